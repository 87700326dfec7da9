## The garden

guide-garden-title = La Huerta de la Abuela
guide-garden-about = Riega los canteros, brinca sobre un cultivo maduro y planea cadenas que cruzan el campo.
guide-garden-absent = Esta edición del juego no tiene huerta.
guide-garden-intro = Tu primer jefe desentierra la lata de semillas de la Abuela, lo venzas o no. Desde entonces, cada día de la historia tiene canteros entre la maleza, y sus verduras hacen pum. En { $arcade } y en el { $daily } no hay huerta.
capture-day-chain = Una cadena en marcha, con los eslabones contados a cada estallido.
guide-garden-leap = Riega, espera, Brinca
guide-garden-step-water = Alza el pie: deja de pisar durante { $lift } y tu círculo echa agua. Pásalo por los canteros secos. Mientras tanto, sigue golpeando.
guide-garden-step-wait = Un cantero mojado madura solo. Ve a pisar maleza.
guide-garden-step-leap = Alza el pie otra vez y pisa un cultivo maduro. Ese pisotón es un Brinco: hace { $blows } el daño de un pisotón y hace estallar el cultivo. El cantero queda seco, listo para otro riego.
guide-garden-leap-text = Un pisotón común no hace estallar el cultivo ni lo daña. Todos los canteros amanecen secos, y lo que queda en ellos al anochecer se pierde, salvo la parte que rescata el { $lantern }.
guide-garden-chains = Estallidos y cadenas
guide-garden-chains-text =
    Un estallido golpea toda planta a su paso, y también al jefe, con { $damage } el daño de un pisotón. Además detona todo cultivo maduro que alcanza, y esos detonan otros. Eso es una cadena.

    Cada eslabón después del primero suma un { $bonus } a lo que rinde la cadena entera: sus cultivos y las plantas que arranca. Las monedas llueven donde termina, así que espéralas ahí.
guide-column-links = Eslabones
guide-column-pay = Rinde
guide-garden-crops = Cultivos
diagram-crops = Las parcelas que alcanza el estallido de cada cultivo.
guide-garden-crops-text = Las líneas llegan hasta la cerca. El valor se cuenta en plantas promedio del campo, así que los cultivos rinden más donde la maleza rinde más.
guide-garden-crops-late = Estos llegan con las obras (consulta { $homestead }), y cada etapa lista hace que todos los cultivos valgan más. Una fracción de etapa es esa parte de su canasta.
guide-garden-mended = Etapas listas: { $n }
guide-crop-pea = Son { $shots } disparos a blancos que ella elige, por eso el dibujo no marca parcelas.
guide-column-crop = Cultivo
guide-column-ripens = Madura en
guide-column-plant-worth = Valor, en plantas
guide-column-burst = Daño, en pisotones
guide-garden-crowding = Dales espacio. Los cultivos pegados, aunque sea por una esquina, crecen poco y conservan solo el { $share } de su valor. A estos no les molestan los vecinos, ni les estorban:
guide-garden-planner = Cómo planear los canteros
capture-barn-garden = El plan de la huerta. Las flechas muestran cuál detona a cuál, y la bota marca el mejor cantero para el Brinco.
guide-garden-planner-text =
    En la pestaña “{ barn-tab-garden }” del granero, elige un cultivo y luego una parcela. Presiona un cantero para cambiar su cultivo, y otra vez para quitarlo. Todo es gratis. El centro del campo se reserva para los jefes.

    “{ planner-suggest }” arma un buen plan, para que lo uses tal cual o lo mejores.

    Cada campo guarda su propio plan, y parte del plan del anterior. El cantero que no cabe cambia de lugar, y el granero te avisa. La Abuela surte la lata a medida que avanzas, y replantar no le quita nada:
guide-column-beds = Canteros
guide-column-crops-added = Cultivos que llegan
guide-garden-more-beds = Reparar la huerta casera y el invernadero da más canteros: consulta { $homestead }.
guide-garden-features = En el campo
guide-garden-features-text = Estos ocupan una parcela para siempre, y están en el mismo lugar en cada cosecha. Los campos más allá de la historia sortean los suyos.
guide-feature-apple_tree = Estalla sobre todas las parcelas que lo rodean, vale { $worth } y vuelve a tener manzanas en { $regrow }.
guide-feature-puddle = Crece al { $pace } del ritmo normal.
guide-feature-old_plough = Su hoja se inclina como `/`. Una fila o una columna rebota en ella, y una diagonal gira a su derecha.
guide-feature-compost_heap = Crece con { $speed }.
guide-feature-wilds = Solo existe más allá de los campos de la historia.
guide-garden-pests = Intrusos
guide-garden-pests-text = Los intrusos empiezan a aparecer a lo largo de los campos de abajo, siempre con { $warning } de aviso. Trata a cada uno como se debe y rendirá más que cualquier cultivo.
guide-garden-pests-late = Los últimos llegan a medida que reparas el caserío: consulta { $newcomers }.
capture-day-wildlife = Un día movido, con la gansa a la carga por su fila.
guide-column-comes = Llega
guide-column-pest = Intruso
guide-column-what-to-do = Qué hacer
guide-pest-mole = Sale debajo de un cantero mojado, y solo necesita { $stays } más.
guide-pest-dandelion = Si lo pisas seco, rinde solo el { $dry } de eso y siembra maleza.
guide-pest-snail = Un pisotón común rebota en su concha. Un estallido lo manda a volar, pero sin rendir nada, y tampoco rinde un caracol que ya comió.
guide-pest-puffball = Estalla sobre todas las parcelas que lo rodean. Si lo pisas seco, se pierde.
guide-pest-magpie = Va por tu montón más grande. Písala cuando ya lo lleve, y lo suelta con un { $interest } más.
guide-pest-hedgehog = Come topos, caracoles y dientes de león, y sus monedas son tuyas. Un pisotón lo enrosca por { $curl }, y adiós regalo.
guide-pest-bindweed = Ata plantas en línea, y un estallido en cualquiera las arranca todas. Pisarla la rompe, y entonces no rinde nada.
guide-pest-rabbit = Cualquier pisotón lo hace huir. Se queda solo { $stays }.
guide-pest-goose = Arranca las plantas de su fila y detona sus cultivos maduros. Si choca con tu círculo, no paga nada.
guide-pest-raccoon = Corre junto a la cerca, y mientras tanto el recuerdo no hace nada. Aguanta { $stomps }. Al anochecer recuperas el recuerdo de todos modos.
guide-garden-yard = Quién ayuda y quién estorba
guide-garden-yard-hens = Las gallinas corren tras el topo o el caracol que se les acerque, y sus monedas siguen siendo tuyas.
guide-garden-yard-ants = Un hormiguero cerca de un cultivo maduro manda una hormiga a llevárselo. Písala y soltará el cultivo en forma de monedas.
guide-garden-yard-sprinkler = El { $name } riega los canteros de la fila que rocía.
guide-garden-yard-rain_cloud = La { $name } riega los canteros por donde pasa.
guide-garden-yard-giant_pumpkin = Un estallido detona la { $name } madura, que cuenta como un eslabón.
guide-garden-yard-beehive = Un cantero con una abeja de la { $name } al lado madura un { $boost } más rápido.
guide-garden-yard-grandpa = El { $name } brinca cuando tú brincas, y hace estallar un cultivo maduro de su lado, salvo que ya haya una cadena en marcha.
guide-garden-yard-heavy = Estos artilugios aplastan los topos y caracoles que golpean, y las monedas son tuyas:
guide-garden-yard-keepsakes = Algunos { $keepsakes } les dan más trabajo a gallinas, cuervos, hormigas y artilugios.
guide-garden-tip-dawn = El pie sigue alzado hasta tu primer pisotón, así que empieza el día regando.
guide-garden-tip-wait = Un cultivo verde corta la cadena. Espera al más lento antes del Brinco.
guide-garden-tip-upgrades = { $rhythm } alza el pie antes, y el { $watch } apura los cultivos. Para ayudas más raras, consulta { $keepsakes }.

## Keepsakes

guide-keepsakes-title = { keepsakes-title }
guide-keepsakes-about = Los cachivaches de la Abuela, cada uno con su manera de torcer las reglas de la huerta.
guide-keepsakes-intro = Cada recuerdo tuerce una regla de la huerta (consulta { $garden }). Una vez que tienes la lata, cada campo guarda uno. Rompe ahí el escudo de un jefe para hallarlo antes (consulta { $shields }); si no, llega cuando limpias el campo.
capture-keepsake-offer = La elección de un recuerdo.
guide-keepsakes-pockets = Bolsillos y repisa
guide-keepsakes-pockets-text =
    Eliges uno entre { $offer }, y en tus bolsillos caben { $slots }. Solo sirven los que llevas. Los demás esperan en la repisa de la pestaña “{ barn-tab-garden }” del granero, donde los cambias gratis.

    { $replanting } vacía los bolsillos y la repisa, así que cada cosecha encuentra los suyos.
guide-keepsakes-new = La oferta siempre trae uno que nunca tuviste, si queda alguno así desbloqueado.
guide-keepsakes-homestead = Regalos del caserío
guide-keepsakes-homestead-text = Estos llegan con las obras: consulta { $homestead }.
guide-keepsakes-porch = Cada etapa del porche agrega un bolsillo, hasta { $slots } en total.
guide-keepsakes-redraw = Con la primera etapa del invernadero, “{ offer-redraw }” vuelve a sortear la oferta, una vez por oferta.
guide-keepsakes-heirloom = Con la segunda, al replantar conservas el último recuerdo que pusiste en un bolsillo. Para elegir cuál, déjalo en la repisa y tómalo de nuevo.
guide-keepsakes-all = Todos los recuerdos
guide-keepsakes-all-text = Son { $all }, y { $open } de ellos pueden salir en las ofertas desde el principio.
guide-keepsakes-prizes = Premios
guide-keepsakes-prizes-text = Estos solo salen en las ofertas después de que los ganas, con una medalla en un concurso o con una cinta. Luego quedan desbloqueados en todas las cosechas.
guide-column-won-by = Se gana con
guide-column-keepsake = Recuerdo
