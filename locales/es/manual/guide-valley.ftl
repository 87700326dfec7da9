## The Valley

guide-valley-title = { valley-title }
guide-valley-about = Viajes a la mina, la laguna, el bosque y las huertas, y equipo que ayuda en la granja.
guide-valley-intro =
    Más allá del portón de la granja hay una mina, una laguna, un bosque bravo y huertas. El Valle se abre cuando limpias el campo { $field }. Desde entonces puedes llegar a él desde el menú principal y desde el granero.

    Todos los objetos, probabilidades y precios están en el { $catalogue }. Para crear los tuyos, usa el { $workshop }.
capture-valley-map = El mapa: cada lugar es un botón, y su cartel muestra los niveles que superaste.
guide-valley-purse = Las bellotas
guide-valley-purse-text = El dinero del Valle son las bellotas, que se guardan aparte: las monedas de la granja no compran nada aquí, y las bellotas no compran nada en el granero. Se ganan con los viajes, los cofres, los pedidos y las ventas.
guide-valley-trips = Expediciones
guide-valley-trips-text = Elige un lugar en el mapa y luego un nivel. Ves la herramienta que pide, su botín y sus enemigos; “{ valley-odds }” agrega las probabilidades exactas. “{ valley-go }” empieza el juego de ese lugar. Solo un viaje superado da botín y abre el nivel siguiente, y puedes volver a cualquiera de los anteriores.
capture-valley-area = Un nivel de la mina: su herramienta, su botín y sus enemigos.
guide-valley-trips-wait = Después de un viaje superado, toda la zona te hace esperar. La espera sigue el reloj real, así que también corre mientras trabajas en la granja o el juego está cerrado. Un viaje fallido no cuesta nada, y puedes reintentarlo enseguida.
guide-valley-trips-quick = Un nivel que ya superaste también ofrece el “{ valley-quick-run }”, que se salta el juego y renuncia a sus hallazgos extra. Más adelante aparecen en el mapa “{ valley-best-mine }” y “{ valley-best-lagoon }”: un viaje rápido al nivel superado más alto al que puedes entrar.
guide-valley-games = Los juegos
guide-valley-games-text = Cada zona tiene un juego de pocos segundos. Llena su barra hasta el visto para superarlo, y hasta la estrella para jugar bien, lo que da un hallazgo extra. Cada juego suma una novedad en el nivel { $first } y otra en el nivel { $second }. Los comandos están en { $controls }.
guide-valley-game-farm = Presiona cada cantero para sembrarlo, y otra vez para cosecharlo cuando esté maduro. Cada uno madura a su ritmo, y el cultivo se pierde si lo cosechas antes o tardas demasiado. Cosecha la mayoría para superar el viaje, y todos para jugar bien.
guide-valley-game-mine = Una marca recorre una barra. Golpea cuando esté en el oro, y la roca se agrieta. Si la marca va y vuelve, pierdes un golpe. Hay que acertar la mayoría de los golpes para superar el viaje, y todos para jugar bien.
guide-valley-game-lagoon = El pez nada hacia arriba y hacia abajo. Mantén presionado para recoger el aro y suelta para hundirlo. Deja al pez dentro del aro la mitad del tiempo para superar el viaje.
capture-valley-lagoon = La pesca: el pez cuenta mientras está dentro del aro.
guide-valley-game-fight = Este juego es la pelea misma. En cada ronda, un cartel dice “{ valley-guard }” o “{ valley-strike }”: responde antes de que se agote su barra. Vence a todos los enemigos para superar el viaje, y hazlo sin errores para jugar bien. Cada error te quita una bandera, y perder la última termina el viaje. Cubrirse detiene la mayor parte de un golpe, pero no todo, así que los enemigos más fuertes siguen exigiendo mejor equipo.
guide-valley-tools = Herramientas y desgaste
guide-valley-tools-text =
    Casi todos los niveles piden un tipo de herramienta, con un grado mínimo. Basta con tenerla en la bolsa. Se usa la mejor que sirva, salvo que presiones “{ valley-other-tool }” en la página del nivel.

    La mayoría de las herramientas se desgastan con cada viaje ganado y desaparecen cuando se acaba su durabilidad; las recompensas de ese viaje siguen siendo tuyas. La forja repara una herramienta gastada a cambio de bellotas, y las mejores nunca se desgastan. Un arma solo se desgasta cuando es la herramienta del nivel, como en el bosque.
guide-valley-combat = Combate
guide-valley-combat-text =
    Fuera del bosque, y en un viaje rápido, las peleas se resuelven solas, sin azar. Golpeas tú primero y luego el enemigo, por turnos. Un golpe quita el daño de quien ataca menos la defensa del otro, y siempre quita algo: consulta { $formulas }. Un enemigo vencido deja su botín y experiencia.

    Si se te acaba la vida, vuelves a casa sin el botín de ese viaje, y el nivel no cuenta como superado. No pierdes nada más: tu vida y tu herramienta quedan como estaban al partir.
guide-valley-combat-health = Tienes { $health } de vida, más lo que sumen tu capa y tus ventajas. Las heridas de las peleas ganadas se quedan contigo. La comida las cura, y un día de la historia en la granja las cura todas.
guide-valley-bag = La bolsa y el equipo
guide-valley-bag-text = La “{ valley-tab-bag }” muestra lo que tienes, junto a tu vida, tu daño y tu defensa. Elige un objeto para usarlo, o encuéntralo con “{ valley-find }”.
guide-valley-bag-gear = Llevas un arma para el daño, una armadura para la defensa y una capa para la vida. El equipo solo cuenta mientras lo llevas puesto, y la ficha de cualquier otra pieza muestra qué cambiaría, también en la granja.
guide-valley-bag-food = Puedes comer cuando te falta vida. Los refrigerios comparten una espera, y las comidas, otra.
guide-valley-bag-chests = Un cofre da todo lo que figura en su lista, y “{ valley-open-all }” los abre todos. Casi todos se gastan, pero la “{ valley-item-grandpas_tin }” vuelve a abrirse cada día real.
guide-valley-bag-titles = Algunas recompensas son títulos. Ponte uno en la bolsa, solo para lucirlo.
guide-valley-bag-crate = En la bolsa cabe una cantidad limitada de cada objeto. El botín que no cabe espera en el cajón, y entra a medida que haces lugar.
guide-valley-forge = Fabricación y mutaciones
guide-valley-forge-text =
    La “{ valley-tab-forge }” convierte materiales en herramientas, equipo y comida, sin cobrar bellotas. Una marca señala las recetas para las que ya tienes todo, y un ingrediente que te falta dice dónde se encuentra. Consulta { $recipes }.

    En “{ valley-category-improving }”, una mutación mejora un arma, armadura o capa tuya, a cambio de bellotas y materiales. Cada pieza acepta una vez cada mutación que le corresponde, y la conserva mientras dure: consulta { $mutations }.
guide-valley-shop = La tienda
guide-valley-shop-text = La tienda vende las primeras herramientas y piezas de equipo, comida y el mejor equipo de todos, que se desbloquea con tu nivel de experiencia. Algunas ofertas tienen un límite, que nunca se repone. No se te cobra lo que no cabe en la bolsa. En “{ valley-selling }” compra casi todo, y paga menos por una herramienta gastada. Consulta { $offers }.
guide-valley-requests-text = El tablero tiene notas de algunos aldeanos, una de cada uno. Lleva lo que pide alguno y presiona “{ valley-deliver }” para ganar bellotas, objetos y experiencia; los primeros pedidos se pagan con equipo. Las flechas de una nota la mandan al final de la fila. Más adelante, el pueblo pide bellotas para sus propias obras. Consulta { $requests }.
guide-valley-perks-text = Superar viajes, vencer enemigos y cumplir pedidos da experiencia. La barra al pie de la pantalla muestra cuánto falta para tu próximo nivel, y cada nivel da una ventaja para siempre. Pausa para verlas todas.
guide-valley-event-yearly = Cada año, del { $from } al { $to }, en UTC, la tienda tiene ofertas extra.
guide-valley-event-once = Del { $from } al { $to }, en UTC, la tienda tiene ofertas extra.
guide-valley-event-currency = Su moneda es el objeto { $item }, que aparece junto a tus bellotas durante el evento. Puedes juntarlo todo el año.
guide-date-yearly = { $day } de { $month }
guide-valley-farm = El Valle y la granja
guide-valley-farm-gear = Casi todo el equipo que llevas puesto también sube un atributo en los días de la historia, como el daño, el aliento o las monedas. El Arcade y el Reto diario nunca se ven afectados.
guide-valley-farm-seeds = La tienda vende algunas Semillas Raras: abre un { $packet } y gasta lo que trae en el { $bank }.
guide-valley-farm-chest = Cada jefe que vences en la historia deja un { $chest } en tu bolsa, incluso los vencidos antes de que se abriera el Valle.
guide-valley-farm-replant = Replantar deja el Valle abierto, con todo lo que tienes en él. “{ profile-new }”, en los ajustes, lo reinicia desde cero.
guide-valley-tip-wield = Tener un arma basta para entrar al bosque, pero solo la que empuñas hace su daño. La primera se empuña sola; para otra mejor, elige “{ valley-equip-weapon }” en la bolsa.
guide-valley-tip-round = Cada zona tiene su propia espera, así que visítalas por turnos.
guide-valley-tip-broke = No puedes quedarte sin salida: las primeras huertas no piden herramienta y dan bellotas para comprar otra.

## The catalogue

guide-catalogue-title = Catálogo
guide-catalogue-about = Todos los niveles, enemigos, objetos, recetas, ofertas y pedidos del Valle, con sus probabilidades.
guide-catalogue-intro = Aquí está todo lo que trae el paquete base del juego; para las reglas, consulta { $valley }. El número entre paréntesis después de un objeto es la cantidad. Cada probabilidad vale para un solo sorteo. Los sorteos son independientes, así que la misma recompensa puede salir más de una vez, y jugar bien el juego de la zona suma un sorteo de recompensas.
guide-catalogue-needs = Requiere uno de estos, de grado { $tier } o más:
guide-catalogue-no-tool = No requiere herramienta.
guide-catalogue-draws =
    { $count ->
        [one] Recompensas: { $n } sorteo
       *[other] Recompensas: { $n } sorteos
    }
guide-catalogue-drops =
    { $count ->
        [one] Botín: { $n } sorteo
       *[other] Botín: { $n } sorteos
    }
guide-catalogue-mob = Vida { $health }, ataque { $attack }, defensa { $defence }. Da { $xp } de experiencia.
guide-catalogue-category-materials = Materiales
guide-catalogue-category-fish = Peces
guide-catalogue-category-crops = Cultivos
guide-catalogue-category-food = Comida
guide-catalogue-category-tools = Herramientas
guide-catalogue-category-weapons = Armas
guide-catalogue-category-armour = Armaduras
guide-catalogue-category-capes = Capas
guide-catalogue-category-chests = Cofres
guide-catalogue-category-festival = Fiesta
guide-catalogue-tool = { $kind } de grado { $tier }.
guide-catalogue-lasts = Dura { $trips }.
guide-catalogue-never-wears = Nunca se desgasta.
guide-catalogue-heals = Cura { $health } de vida.
guide-catalogue-heals-share = Cura el { $share } de tu vida máxima.
guide-catalogue-heals-both = Cura { $health } de vida, más el { $share } de tu vida máxima.
guide-catalogue-food-snack = Es un refrigerio: el siguiente debe esperar { $wait }.
guide-catalogue-food-meal = Es una comida: la siguiente debe esperar { $wait }.
guide-catalogue-currency = Es la moneda de un evento: { $event }.
guide-catalogue-available = Se consigue del { $from } al { $to }.
guide-catalogue-usable = Se puede usar del { $from } al { $to }.
guide-catalogue-most = Límite en la bolsa: { $n }.
guide-catalogue-sells = La tienda paga { $price }.
guide-catalogue-chest = Se abre una vez y da:
guide-catalogue-chest-daily = Se abre una vez al día y da:
guide-catalogue-sources = Dónde se consigue:
# After the name of a place, a foe, a chest, the forge or the requests. $n is how many of the item.
guide-catalogue-source-chance = { $chance } de probabilidad de obtener { $n }
guide-catalogue-source-chest = contiene { $n }
guide-catalogue-source-recipe = rinde { $n }
guide-catalogue-source-request = { $n } como agradecimiento
guide-catalogue-boss = Cada jefe vencido en la historia
guide-catalogue-fits = Sirve para:
guide-catalogue-limit = Solo { $n } en total
