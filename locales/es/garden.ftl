# Model-written translation of ../en/garden.ftl.

garden-tin = Lata de la Abuela
stat-lift_time = Tiempo para alzar el pie
stat-ripening = Ritmo de maduración
stat-pest_purse = Monedas por intruso

crop-carrot = Zanahoria
crop-carrot-about = Estalla hacia arriba y hacia abajo.
crop-leek = Puerro
crop-leek-about = Estalla a lo largo de su fila.
crop-radish = Rábano
crop-radish-about = Mecha corta hacia sus cuatro vecinos. No le estorba a nadie.
crop-tomato = Tomate
crop-tomato-about = Estalla con fuerza sobre sus ocho vecinos.
crop-chilli = Chile
crop-chilli-about = Estalla en las dos diagonales.
crop-sunflower = Girasol
crop-sunflower-about = No arranca nada, pero vale dos eslabones, pasa la cadena hasta a dos parcelas y atrae cada moneda.
crop-pea = Arveja
crop-pea-about = Dispara al jefe y a las plantas más duras, estén donde estén. No detona otros cultivos.
crop-watermelon = Sandía
crop-watermelon-about = Estalla sobre sus ocho vecinos y vuelve a regar toda la cadena.

feature-apple_tree = Manzano
feature-apple_tree-about = Dale a un manzano con un estallido y se une a la cadena.
feature-boulder = Roca
feature-boulder-about = Una roca corta la línea del estallido.
feature-puddle = Charco
feature-puddle-about = Un cantero junto a un charco se riega solo, pero madura lento.
feature-fairy_rings = Aros de hadas
feature-fairy_rings-about = La línea que entra por un aro de hadas sale por el otro.
feature-old_plough = Arado viejo
feature-old_plough-about = Un arado viejo hace doblar la línea del estallido.
feature-compost_heap = Pila de abono
feature-compost_heap-about = Un cantero junto al abono madura antes, pero atrae a topos y caracoles.

pest-mole = Topo
pest-mole-about = ¡Un topo! Písalo antes de que robe tu cultivo.
pest-dandelion = Diente de león
pest-dandelion-about = Riega el diente de león y luego písalo: da oro.
pest-snail = Caracol
pest-snail-about = ¡Caracol! Deja de pisar y Bríncale antes de que coma.
pest-puffball = Hongo bola
pest-puffball-about = Riega el hongo bola y se unirá a tu próxima cadena.
pest-magpie = Urraca
pest-magpie-about = ¡La urraca quiere tus monedas! Písala al vuelo.
pest-hedgehog = Erizo
pest-hedgehog-about = ¡Es amigo! No pises cerca y te deja un regalo.
pest-bindweed = Enredadera
pest-bindweed-about = No pises la enredadera: usa un estallido.
pest-rabbit = Conejo
pest-rabbit-about = Deja de pisar y el conejo se acerca. ¡Y Brinca!
pest-goose = Gansa
pest-goose-about = ¡Sal de la fila de la gansa! Si cruza, paga.
pest-raccoon = Mapache
pest-raccoon-about = ¡El mapache tiene tu recuerdo! Písalo y lo soltará.

guard-bearers = ¡Pisa a los abanderados hasta que caigan!
guard-curl = No pises hasta que se asome, ¡y Brinca encima!
guard-caps = ¡Riega los hongos azules y pisa al que estornude!
guard-sugar_cube = ¡Pisa a la hormiga antes de que llegue el azúcar!
guard-roots = Corta raíces: ¡deja de pisar y Brinca en una garra!
guard-crown_toss = ¡Espera su corona en la marca!
guard-swap = ¡Cambió dos cultivos! Riega y estalla los canteros morados.
guard-chain = ¡Estalla { $n } cultivos en cadena!
guard-heading = Rompe el escudo
guard-missed = Ya no se puede romper. Espera a que se vaya el escudo.
guard-down = Rompiste el escudo. ¡Pisa!
guard-faded = El escudo se esfumó: esta vez no hay corona. ¡Pisa!
king-act = Acto { $n }

lesson-water = Deja de pisar y tu círculo echa agua. ¡Riega los canteros!
lesson-ripen = Ahora maduran solos. Mientras, arranca maleza.
lesson-leap = ¡Maduró! Para, y luego pisa aquí: es el Brinco.
lesson-ants = Una hormiga quiere tu cultivo. ¡Písala!
lesson-gather = Ya anochece. ¡Pasa por las monedas o las pierdes!

keepsake-dance_card = Carné de Baile
keepsake-dance_card-about = Sigue pisando: uno de cada { $n } pisotones es un Brinco.
keepsake-wet_wellies = Botas Mojadas
keepsake-wet_wellies-about = Los pisotones riegan los canteros que tocan.
keepsake-pogo_spring = Resorte Saltarín
keepsake-pogo_spring-about = El Brinco se repite { $n } después, estés donde estés.
keepsake-piano_leg = Pata de Piano
keepsake-piano_leg-about = Cuanto más esperas, más fuertes el Brinco y su cadena: hasta { $n } golpes más.
keepsake-cracked_teapot = Tetera Agrietada
keepsake-cracked_teapot-about = Por { $n }, la maleza que riegas sufre más y rinde más con los estallidos.
keepsake-rain_barrel = Barril de Lluvia
keepsake-rain_barrel-about = Regar un cantero también riega los que este alcanza.
keepsake-hot_water_bottle = Bolsa Térmica
keepsake-hot_water_bottle-about = Los cultivos maduran a ritmo { $n } mientras tu círculo los riega.
keepsake-umbrella = Paraguas
keepsake-umbrella-about = Cada cultivo se libra de su primer intruso.
keepsake-dominoes = Dominó
keepsake-dominoes-about = Cada eslabón vale un poco más que el anterior y golpea más fuerte: { $n }.
keepsake-jam_jar = Frasco de Jalea
keepsake-jam_jar-about = Un cultivo maduro vale { $n } más por cada segundo de espera, hasta cierto punto.
keepsake-recipe_card = Ficha de Receta
keepsake-recipe_card-about = Una cadena con { $crops } cultivos distintos cuenta { $n } eslabones más.
keepsake-matching_socks = Par de Calcetines
keepsake-matching_socks-about = Tras una cadena de un solo cultivo, sus canteros maduran en el { $n } del tiempo.
keepsake-dinner_bell = Campanita
keepsake-dinner_bell-about = Un Brinco paraliza a los intrusos por { $n }, y paralizados pagan más.
keepsake-hopscotch_chalk = Tiza de Rayuela
keepsake-hopscotch_chalk-about = Un Brinco que no detona nada repite ahí el último estallido, con el { $n } de su fuerza.
keepsake-soap_dish = Jabonera
keepsake-soap_dish-about = Regar deja burbujas en la maleza. Un Brinco revienta cada una como { $n } pisotones, y alargan su cadena.
keepsake-gold_pan = Batea de Oro
keepsake-gold_pan-about = Cada { $n }, una maleza que riegas se vuelve dorada y suelta una pepita.
keepsake-hand_mirror = Espejo de Mano
keepsake-hand_mirror-about = El primer cultivo de la cadena también estalla en la parcela opuesta, y vale { $n }.
keepsake-ball_of_yarn = Ovillo de Lana
keepsake-ball_of_yarn-about = La cadena que vuelve a su primer cultivo lo estalla otra vez, y vale { $n }.
keepsake-egg_cup = Huevera
keepsake-egg_cup-about = Cada { $n } plantas que arrancan las gallinas, queda un huevo, que se une a la cadena.
keepsake-shiny_button = Botón Brillante
keepsake-shiny_button-about = Los cuervos riegan los canteros que sobrevuelan.
keepsake-sugar_bowl = Azucarera
keepsake-sugar_bowl-about = Las hormigas te traen lo que toman, con un regalo que vale { $n } plantas.
keepsake-oil_can = Aceitera
keepsake-oil_can-about = Si todos los canteros llevan { $n } maduros, los artilugios detonan la cadena.
keepsake-dog_whistle = Silbato de Perro
keepsake-dog_whistle-about = Un intruso vencido arranca maleza para ti por { $n } y va desenterrando monedas.
keepsake-wedding_photo = Foto de Boda
keepsake-wedding_photo-about = Una cadena de { $n } o más pone a trabajar los artilugios a la vez.

keepsakes-title = Recuerdos
keepsakes-none = Rompe el escudo de un jefe o limpia el campo para hallar un recuerdo de la Abuela.
keepsakes-empty-slot = Un bolsillo vacío
keepsakes-shelf = En la repisa: elige uno para llevarlo
offer-title = Elige un recuerdo de la Abuela
offer-full = Tienes los bolsillos llenos. Para hacer lugar, { $name } esperará en la repisa de la Huerta.
offer-take = Llevar

barn-tab-garden = Huerta
planner-suggest = Sugerir
planner-beds = Canteros: { $done } de { $total }
planner-chain = Cadena de { $n } · rinde { $pay }
planner-no-chain = Aún sin cadena
planner-ripens = Madura en { $n }
planner-how = Elige un cultivo y luego una parcela. Las flechas muestran cuál detona a cuál.
planner-start = Brinca en este cantero para la cadena más larga.
planner-spare = ¡Sobra un cantero! Ponlo donde le llegue una flecha.
planner-crowded = Los cultivos pegados crecen poco. Deja una parcela entre ellos.
planner-boss-plot = Aquí caen los jefes, así que no se puede plantar.
planner-no-bed = No quedan canteros. Presiona uno para cambiar su cultivo, y otra vez para quitarlo.
planner-mended = Tu plan no cabía y hubo que ajustarlo. { $changes }
planner-moved = Canteros movidos: { $n }.
planner-resown = Cultivos cambiados: { $n }.
planner-removed = Canteros quitados: { $n }.
hint-mended = Hubo que cambiar tus canteros. Date una vuelta por la Huerta.
hint-spare-bed = Hay un cantero por plantar en la Huerta.

banner-king = ¡Ahí viene el Rey!
hud-crown-won = ¡Corona ganada!
summary-best-chain = Cadena de { $n }
summary-crown = Escudo roto
summary-crops-lost = Cultivos robados
summary-keepsake = Recuerdo por elegir
summary-pocket-money = Regalo del Abuelo
summary-gather = Las monedas se quedan donde caen. Pasa el círculo por ellas antes del anochecer.
summary-king-tires = El Rey se va cansando
ending-best-chain = Cadena más larga
replant-lose-keepsakes = Recuerdos: { $n }
replant-keep-garden = Canteros, cultivos y planes

help-leap-title = Riega y Brinca
help-leap = Deja de pisar y tu círculo riega los canteros. El siguiente pisotón es un Brinco, que hace estallar un cultivo maduro.
help-chain-title = Planea cadenas
help-chain = Un estallido detona todo cultivo maduro a su paso, y cada eslabón rinde más. Ordena los canteros en el granero.

note-greeting = Mi cielo:
note-signature = Besitos, Abuela
note-close = Gracias, Abuela
note-tin =
    Conque esa maleza presumida desenterró mi lata de semillas. Mejor. Tu abuelo nunca supo por qué prohibieron mis verduras en la feria.

    Hacen pum, mi cielo. Te planté dos. Deja de pisar un momento y tu círculo las regará. Espera a que maduren y cáele a la zanahoria con los dos pies.
note-field-2 =
    Aquí tienes otro cantero, y mis rábanos. Acomódalos en el granero para que cada estallido encienda el siguiente.

    Hazme el favor de apuntar a los manzanos. Yo siempre lo hice.
note-field-3 =
    Un cantero más, y tomates. Ponte bien lejos.

    Las rocas paran en seco cualquier estallido, así que planta alrededor. Ya probé gritarles.
note-field-4 =
    Otro cantero, y los chiles que le volaron el techo al cobertizo. Estallan de esquina a esquina.

    Un charco riega por ti, si no tienes prisa.
note-field-5 =
    El último cantero de la lata. Todo lo que entra por un aro de hadas sale por el otro. Así perdimos una cabra, y la recuperamos un martes.
note-field-more =
    En la lata había más de lo que recordaba. Échale un ojo al plan, en el granero.
note-king =
    Ese hongo tiene tres trucos: sus abanderados, una maldición para tus canteros y un berrinche que solo se le pasa con una cadena.

    A su sombra todo madura lento, y encima cría topos. Si aguanta más que tú, vuelve mañana. Él se cansa, y tú no.
