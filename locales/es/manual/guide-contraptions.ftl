# Model-written translation of ../../en/manual/guide-contraptions.ftl.

guide-contraptions-title = Artilugios
guide-contraptions-about = Los animales, las máquinas y los trucos que las siguientes cosechas sacan del cobertizo del Abuelo.
guide-contraptions-intro = Los artilugios son mejoras que ponen algo nuevo en el campo: un animal, una máquina o un truco para tus botas. Están en el árbol del granero y cuestan monedas como las demás, pero solo aparecen después de { $replanting }.
capture-contraptions-herder = Un día con la cabra, las abejas, la cadena de esporas, la cerdita y la nube.
capture-barn-contraptions = El árbol ya crecido, con sus artilugios.
guide-contraptions-when = Cuándo se abren
guide-contraptions-when-text =
    Cada uno espera su cosecha, su campo y un nivel de la mejora anterior en su rama. Desde la segunda cosecha, el árbol también muestra lo que traerá la siguiente.

    Replantar se lleva sus niveles con el resto del árbol, pero puedes volver a comprarlos en todas las cosechas posteriores.
guide-column-contraption = Artilugio
guide-column-harvest = Cosecha
guide-column-needs = Requiere
guide-contraptions-choices = Elecciones
guide-contraptions-choices-text = Algunos son rivales: comprar uno descarta los otros hasta que replantes, así que cada cosecha puede jugarse distinto. “{ barn-undo }” anula la elección durante la misma visita. Puedes tener uno de cada línea:
guide-contraptions-rules = Reglas para todos
guide-contraptions-rule-coins = Una planta arrancada por un artilugio suelta { $coins }, y cuenta para el campo y para las metas.
guide-contraptions-rule-regrowth = Remueven la tierra al trabajar: cada planta que arrancan tiene un { $chance } de probabilidad de hacer brotar otra al instante, si hay lugar en el campo.
guide-contraptions-rule-damage = Su daño es un múltiplo del de tu pisotón, así que un mejor azadón o mejores botas también los refuerzan. Nunca es crítico.
guide-contraptions-rule-coffee = El { upgrade-coffee } no devuelve aliento por las plantas que arrancan.
guide-contraptions-rule-garden = Para todos ellos, el Brinco cuenta como un pisotón, y algunos ayudan con los canteros: consulta { $yard }.
guide-contraptions-rule-story = Solo trabajan en la historia. En { $arcade } y en el { $daily } no hay ninguno.
guide-contraptions-all = Todos los artilugios
guide-contraptions-all-text = Estos números valen en todos los niveles. Las distancias están en píxeles de un campo de { $side } de ancho, sea cual sea el tamaño de tu pantalla.
guide-contraptions-levels = { $name }: niveles y costos

## How each works, and then how to play it

guide-contraption-sprinkler =
    Corre por la cerca a la altura de tu círculo y, cada { $interval }, rocía toda esa fila, incluso a un jefe.

    Lo apuntas al subir y bajar. Trabaja a lo largo de la fila más llena, y ablandará las plantas que tienes por delante.
guide-contraption-goat =
    Camina hasta la planta más dura, un tocón si lo hay, y la muerde cada { $interval } hasta acabarla. No se mete con los jefes.

    Déjale el trabajo lento mientras barres las zonas fáciles, y pasa luego por sus monedas.
guide-contraption-scarecrow =
    Tu primer pisotón del día lo clava. Cada { $interval } golpea todo en un radio de { $reach } píxeles y junta las monedas de ahí. Cuando lleva { $stays } en su sitio, tu siguiente pisotón lo mueve.

    Clávalo en una zona tupida o junto a un jefe, y vete a trabajar a otro lado.
guide-contraption-spore_chain =
    Un pisotón que alcanza un hongo salta al más cercano que se salvó, hasta a { $reach } píxeles, y de ahí al siguiente. Cada salto hace el daño de un pisotón completo, y los dorados también cuentan. Los niveles suman saltos.

    Pisa al borde de un grupo y deja el resto a las esporas. Donde no crecen hongos, no hacen nada.
guide-contraption-quake_boots =
    Uno de cada { $stomps } pisotones provoca un temblor, que golpea todo en un radio de { $reach } píxeles.

    Un pisotón en tierra pelada también cuenta. El temblor abarca más desde el centro del campo.
guide-contraption-scythe =
    Da un tajo cada { $travel } píxeles que recorre tu círculo, y golpea todo en un radio de { $reach }.

    Da vueltas largas y parejas. Sin moverte no hay tajos, y un salto brusco solo cuenta como un paso corto.
guide-contraption-beehive =
    Cada abeja elige una planta débil cercana, de preferencia lejos de tus pisotones, y la pica cada { $interval } con el { $damage } del daño de un pisotón. Los niveles suman abejas.

    No te quedes para el último golpe. Debilita una zona, sigue adelante y deja que terminen ellas.
guide-contraption-tractor =
    Recorre la fila más llena de cerca a cerca, golpea una vez todo lo que encuentra y junta las monedas a su paso. Vuelve { $interval } después de irse.

    Déjale esa fila y trabaja en las otras.
guide-contraption-truffle_pig =
    Trota hasta un lugar, escarba durante { $interval } y se para sobre una trufa. Un pisotón que llegue hasta ella convierte la trufa en monedas. Los niveles suben su valor.

    No busca otra hasta que llegues, así que ve pronto y quédate a juntar las monedas.
guide-contraption-rain_cloud =
    Sigue a tu círculo a { $speed } píxeles por segundo, y brotan plantas extra en los lugares libres más cercanos a ella, mientras quepan en el campo. Los niveles aceleran los brotes.

    Rinde más cuando limpias el campo más rápido de lo que crece. Quédate en una zona, y las plantas vendrán a ti.
guide-contraption-popping_burrs =
    Todo abrojo arrancado, por quien sea, revienta y golpea todo en un radio de { $reach } píxeles, o menos en un campo grande. Un abrojo arrancado por un estallido también revienta.

    Debilita un montón de abrojos y arranca uno del centro. Con una horda de ellos es todavía mejor.
guide-contraption-butterfly =
    Se posa en una planta lejos de tu círculo, la convierte en hongo dorado y descansa { $interval }. No toca las plantas de una horda. Los niveles suman mariposas.

    Mira dónde se posa y ábrete paso hasta allá antes del anochecer.
guide-contraption-lemonade =
    Aparece un vaso en el campo. Ponlo dentro de tu círculo para recuperar aliento, sin necesidad de pisotón. El siguiente llega { $interval } después de beber.

    Bebe pronto, y cabrán más vasos en el día. No cuentan para el límite del { upgrade-coffee }.
guide-contraption-windmill =
    Cada { $interval }, una ráfaga sopla hacia ti todas las monedas del suelo y siembra plantas donde haya lugar. Los niveles siembran más.

    Deja de perseguir monedas y sigue con la maleza. Solo hay que buscar las que caen después de la última ráfaga del día.
guide-contraption-giant_pumpkin =
    Madura en { $interval }. Entonces, un pisotón que la alcance la revienta: golpea todo en un radio de { $reach } píxeles y siembra hasta { $seeds } plantas. Otra empieza a crecer enseguida.

    Reviéntala en cuanto madure, salvo que esté brotando una horda: ya madura, aguanta hasta el anochecer.
guide-contraption-grandpa =
    Se mantiene del lado opuesto al tuyo, respecto al centro del campo, y pisa cada vez que pisas. Su pisotón abarca lo mismo que el tuyo, y junta las monedas a su alrededor.

    Trabaja una mitad del campo, y él hace la otra. En el centro quedan juntos, y los dos golpean al jefe.
