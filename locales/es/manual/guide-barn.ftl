# Model-written translation of ../../en/manual/guide-barn.ftl.

## Upgrades

guide-upgrades-title = Mejoras
guide-upgrades-about = El árbol completo, con el costo y el efecto de cada nivel.
guide-upgrades-intro = Las monedas van al árbol de mejoras del granero. Empieza con un azadón más afilado y se ramifica en golpes más amplios, días más largos, mejores precios y algunas aves.
guide-upgrades-buying = Cómo comprar
guide-upgrades-buying-text =
    Una mejora se abre cuando llegas a su campo y tienes un nivel de la anterior en su rama. Las que puedes pagar tienen un brillo dorado.

    Selecciona una para ver su efecto de ahora y el de después de comprarla. Con el mouse, apunta para seleccionar y haz clic para comprar. En una pantalla táctil, toca para seleccionar y toca otra vez para comprar.
guide-upgrades-bulk = Cuando te alcanza para varios niveles, los botones junto al precio los compran de una vez: diez, o todos los que puedas.
guide-upgrades-reading = Cómo leer el árbol
guide-upgrades-reading-price = Bajo cada mejora está el precio de su siguiente nivel, en verde si puedes pagarlo. La que está completa se ve apagada, con una marca.
guide-upgrades-reading-lock = La que está bloqueada muestra el campo o la cosecha en que se abre. Sin etiqueta, espera a la anterior.
guide-upgrades-reading-or = “{ barn-or }” aparece entre rivales. Compra una, y la otra queda tachada hasta que replantes.
guide-upgrades-branches = En el granero, cada rama tiene su color.
guide-column-branch = Rama
guide-column-colour = Color
guide-column-starts-with = Empieza en
guide-branch-hoe = Rojo
guide-branch-yard = Verde
guide-branch-boots = Morado
guide-branch-pantry = Azul
guide-branch-market = Amarillo
capture-barn-upgrades = El árbol, con una mejora seleccionada.
guide-upgrades-undo = Si cambias de idea
guide-upgrades-undo-text = “{ barn-undo }” devuelve todo lo pagado por las compras de esta visita, empezando por la última, así que prueba sin miedo. En cuanto juegas un día o replantas, son definitivas.
guide-upgrades-tiers = Rangos
guide-upgrades-tiers-text = A medida que una mejora crece, gana estrellas: { tier-bronze }, { tier-silver } y luego { tier-gold }. { $name } los alcanza en los niveles { $bronze }, { $silver } y { $gold }. Los rangos son solo para presumir, y no cambian ningún número.
guide-upgrades-tip-damage = Los pisotones, los estallidos y los picotazos son múltiplos de tu daño, así que un mejor azadón también los refuerza.
guide-upgrades-tip-soil = ¿El campo queda vacío antes del anochecer? Compra { upgrade-wild_soil }. ¿Sigue repleto? Compra daño o un círculo más grande.
guide-upgrades-tip-coins = Si el resumen muestra que quedaron muchas monedas en el suelo, prueba con { upgrade-deep_pockets } o { upgrade-crows }.
guide-upgrades-tip-critical = Un crítico de { upgrade-true_strike } hace { $crit } y aparece en naranja, con “!”. Los pisotones, Brincos y estallidos también pueden ser críticos.
guide-upgrades-all = Todas las mejoras
guide-upgrades-all-text = Los costos están en monedas, y el de cada fila compra ese nivel. Los efectos son los de una partida nueva, sin ninguna otra mejora. En tu granja se combinan, y el granero muestra tus propios números.

## The facts under an upgrade's name, in the tree and the seed bank. They are joined into a paragraph.

guide-upgrade-root = La raíz del árbol.
guide-upgrade-parent = Requiere { $parent }.
guide-upgrade-field = Se abre en el campo { $field }.
guide-upgrade-harvest = Uno de los { $contraptions }, en venta desde la cosecha { $harvest }.
guide-upgrade-contraptions = artilugios
guide-upgrade-rivals = Hasta que replantes, descarta:
guide-upgrade-max = Nivel máximo: { $level }.
guide-upgrade-endless = Sin fin: la tabla se detiene en el nivel { $level }, pero tú puedes seguir.
guide-upgrade-cost = El costo empieza en { $cost } y { $growth } con cada nivel.

## Goals

guide-goals-title = Metas
guide-goals-about = Monedas extra por arrancar cada tipo de planta, etapa tras etapa.
guide-goals-intro = Cada tipo de planta tiene una meta, que aparece en el granero cuando arrancas la primera. Cuentan todas las plantas arrancadas en la historia, incluso las de las gallinas. Una marca roja en la pestaña “{ barn-tab-goals }” avisa que hay monedas por cobrar.
capture-barn-goals = Las metas, algunas listas para cobrar.
guide-goals-steps = Etapas
guide-goals-steps-text =
    Cada etapa empieza la cuenta de nuevo, y solo lo que sobra pasa a la siguiente. En el caso de “{ $kind }”, la primera etapa pide { $first } y la segunda { $second } más, lo que da { $total } en total.

    Los tipos más raros piden menos. Las etapas siguen más allá de esta tabla, sin fin.
guide-goals-rewards = Premios
guide-goals-rewards-text =
    Una etapa paga el { $share } del valor básico, en monedas, de las plantas que pidió. El premio { $field } con cada campo, y { $harvest } con cada cosecha. La { $ribbon } lo aumenta aún más.

    El premio se fija al cumplir la etapa. Los premios sin cobrar se acumulan, y nunca vencen.
guide-goals-shed = Con la segunda etapa del cobertizo, las metas se cobran solas al anochecer: consulta { $homestead }.
guide-goals-tip-claim = Cobra antes de comprar. Esperar a un campo más rico no sube un premio que ya ganaste.
guide-goals-tip-replant = Pero hay un buen momento para esperar: al { $replanting }, los premios sin cobrar se conservan, y las monedas no.
guide-goals-tip-swarm = Las plantas de la horda también cuentan, así que una plaga de un tipo raro puede cerrar una etapa en un solo día.

## Replanting

guide-replanting-title = Replantar
guide-replanting-about = Cambia tus campos por Semillas Raras y mejor tierra, y vuelve con más fuerza.
guide-replanting-intro = Replantar te devuelve al primer campo para una nueva cosecha, con Semillas Raras en el bolsillo. Se abre en el campo { $field }, en la pestaña “{ barn-tab-bank }” del granero. Nunca es obligatorio, y el juego te muestra el trato completo antes de que aceptes.
capture-replant = Lo que pierdes, conservas y ganas, antes de decidir.
guide-replanting-trade = El trato
guide-replanting-lose-coins = Tus monedas
guide-replanting-lose-upgrades = Los niveles del árbol de mejoras
guide-replanting-lose-fields = Tu campo y su avance
guide-replanting-lose-keepsakes = Tus recuerdos, en los bolsillos o en la repisa
guide-replanting-keep-bank = Semillas y mejoras del semillero
guide-replanting-keep-goals = Metas y sus premios sin cobrar
guide-replanting-keep-records = Los récords, el Valle, Problemas en el Rancho, el Arcade y el Reto diario
guide-replanting-keep-homestead = El caserío y su canasta, las medallas de la Feria y tus cintas
guide-replanting-trade-text = La paga y la dureza se multiplican otra vez con cada cosecha. La cantidad de plantas que limpia cada campo no cambia.
guide-replanting-contraptions = Hasta la cosecha { $last }, cada una abre además nuevos { $contraptions } en el granero, y siempre que replantas puedes volver a elegir entre los rivales.
guide-replanting-homestead = Con el caserío reparado, volver a empezar es más rápido. El invernadero salva un recuerdo, el cobertizo recompra tus mejoras, y el peón del molino limpia los campos fáciles. Consulta { $homestead }.
guide-replanting-seeds = Cuántas semillas
guide-replanting-seeds-text = Cuanto más lejano el campo en que estás, más semillas recibes. La tabla es para tu primera cosecha. Cada cosecha posterior suma un { $bonus } de estas cantidades, salvo por el redondeo.
guide-replanting-tip-when = Replanta cuando los días empiecen a hacerse lentos. Pero si un campo está casi limpio, termínalo antes: solo cuenta el número del campo, no tu avance en él.
guide-replanting-tip-spend = Pasa por el { $bank } antes del primer día. Las plantas son más duras, y tu azadón volvió a perder el filo.
guide-replanting-tip-goals = Mientras las metas no se cobren solas, cóbralas después de replantar, y empieza la cosecha con los bolsillos llenos.

## The seed bank

guide-bank-title = Semillero
guide-bank-about = Mejoras que duran todas las cosechas, pagadas con Semillas Raras.
guide-bank-intro =
    Ganas Semillas Raras al vencer jefes (consulta { $infestations }) y al { $replanting }. Lo que compran te acompaña en todas las cosechas.

    Gástalas cuando quieras: no hace falta replantar antes, y aquí nada depende de un campo ni de otra mejora. “{ barn-undo }” funciona igual que en el árbol.
guide-bank-beyond = Hay algunas semillas más en la tienda del Valle (consulta { $valley }) y en las estrellas de { $ranch }.
guide-bank-ribbons = Cada cinta también paga: consulta { $ribbons }.
capture-barn-bank = El semillero, con la oferta de replantar.
guide-bank-tip-first = { upgrade-strong_roots } y { upgrade-family_breath } ayudan cada día de cada cosecha, y por eso son un buen comienzo.
guide-bank-tip-hens = { upgrade-prize_hens } no hace nada hasta que tengas gallinas, y replantar se las lleva con el resto del árbol.
guide-bank-tip-ribbon = Compra la { upgrade-gold_ribbon } antes de cumplir una meta grande. No sube los premios que ya están esperando.
guide-bank-all = Qué compran las semillas
guide-bank-all-text = Los costos están en Semillas Raras, y el de cada fila compra ese nivel. Los efectos son los de una partida nueva, sin ninguna otra mejora.
