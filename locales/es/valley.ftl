# Model-written translation of ../en/valley.ftl.

valley-item-stone = Piedra
valley-item-stone-about = Afila hojas y sirve para un pico. Siempre tropiezo con la misma.
valley-item-copper_ore = Mineral de Cobre
valley-item-copper_ore-about = Para picos, cañas y remaches. Aquí sí está bien mostrar el cobre.
valley-item-iron_ore = Mineral de Hierro
valley-item-iron_ore-about = Da para pico, espada o cota de malla. Tiene más hierro que mis lentejas.
valley-item-silver_ore = Mineral de Plata
valley-item-silver_ore-about = Para equipo fino y para templar armas. Por fin alguien con plata en la familia.
valley-item-moonstone = Piedra Lunar
valley-item-moonstone-about = Va en el mejor pico, la mejor espada y el mejor manto. Se la prometí a tu abuela.
valley-item-wood = Madera
valley-item-wood-about = Para picos, cañas y arcos. Si algo puede salir mal, tócala.
valley-item-hardwood = Madera Dura
valley-item-hardwood-about = Da los mangos de las mejores herramientas. Casi tan dura como mi cabeza.
valley-item-fibre = Fibra
valley-item-fibre-about = Para sedales, redes y rellenos. Con ella amarré media granja, y ahí sigue.
valley-item-hide = Cuero
valley-item-hide-about = Para abrigos, cotas y empuñaduras. Mejor arriesgar este pellejo que el tuyo.
valley-item-feather = Pluma
valley-item-feather-about = Para arcos, capas y acolchados. El ganso no olvida una cara.
valley-item-pearl = Perla
valley-item-pearl-about = Adorna cañas y redes, y bendice capas. A tu equipo le viene de perlas.
valley-item-honeycomb = Panal
valley-item-honeycomb-about = Endulza pasteles y tartas. Pídelo por favor, y luego corre.

valley-item-minnow = Mojarrita
valley-item-minnow-about = Con un puñado empieza el guiso. Crece cada vez que lo cuentas.
valley-item-carp = Carpa
valley-item-carp-about = Le da cuerpo al guiso de pescado. Para acampar no sirve: ya probé.
valley-item-catfish = Bagre
valley-item-catfish-about = Va en la Tarta de Cosecha. Ese bigote me lo copió a mí.
valley-item-golden_koi = Koi Dorado
valley-item-golden_koi-about = Con unas bellotas, la tienda lo cambia por un Sobre de Semillas. Ni se te ocurra freírlo.

valley-item-carrot = Zanahoria
valley-item-carrot-about = Buena para la sopa y para la vista. Eso dicen, yo no lo veo.
valley-item-turnip = Nabo
valley-item-turnip-about = El secreto de mi sopa de zanahoria. Hasta hay quien los roba, figúrate.
valley-item-squash = Zapallo
valley-item-squash-about = Rellena la Tarta de Cosecha. Calladito y redondo, como yo en la siesta.

valley-item-bread = Pan
valley-item-bread-about = Un bocado que cura un poco. Las penas con pan son menos.
valley-item-carrot_soup = Sopa de Zanahoria
valley-item-carrot_soup-about = Comida caliente que devuelve vida. Y no te levantas hasta terminarla.
valley-item-fish_stew = Guiso de Pescado
valley-item-fish_stew-about = Cuanto más fuerte eres, más cura. Si te mira, revuelve.
valley-item-honey_cake = Pastel de Miel
valley-item-honey_cake-about = Un antojo que devuelve buena tajada de vida. Yo lo tomo por receta.
valley-item-harvest_pie = Tarta de Cosecha
valley-item-harvest_pie-about = Te cura del todo y te llena un buen rato. Barriga llena, corazón contento.
valley-item-everlasting_jam = Mermelada Eterna
valley-item-everlasting_jam-about = Una cucharada cura bastante. Tiene vencimiento, pero eso lo verán tus bisnietos.

valley-item-wooden_pick = Pico de Madera
valley-item-wooden_pick-about = Sirve para empezar en la mina y dura poco. A las rocas les da cosquillas.
valley-item-copper_pick = Pico de Cobre
valley-item-copper_pick-about = Llega hasta el hierro y dura algo más. De tu espalda no respondo.
valley-item-iron_pick = Pico de Hierro
valley-item-iron_pick-about = Te lleva al fondo de la mina. Por una vez, tocar fondo es bueno.
valley-item-moon_pick = Pico Lunar
valley-item-moon_pick-about = Cava toda la mina y nunca se gasta. Ojalá hicieran rodillas así.
valley-item-cane_rod = Caña de Carrizo
valley-item-cane_rod-about = Saca mojarritas y carpas hasta que se parte. La paciencia la pones tú.
valley-item-copper_rod = Caña de Cobre
valley-item-copper_rod-about = Alcanza bagres y perlas. Si truena, suéltala y silba.
valley-item-pearl_rod = Caña de Perla
valley-item-pearl_rod-about = Nunca se rompe y tienta al Koi Dorado. Se te acabaron las excusas.
valley-item-garden_net = Red de Huerta
valley-item-garden_net-about = Te lleva más adentro en las huertas. Puro agujero, y la cobran entera.
valley-item-silk_net = Red de Seda
valley-item-silk_net-about = Dura más y abre las últimas huertas. Más fina que mi corbata de boda.

valley-item-wooden_sword = Espada de Madera
valley-item-wooden_sword-about = Basta para la orilla del bosque, hasta que se rompe. En casa de herrero, ya sabes.
valley-item-hunting_bow = Arco de Caza
valley-item-hunting_bow-about = Agranda tu círculo en la granja, pero se gasta. Las gallinas piden que apuntes bien.
valley-item-iron_sword = Espada de Hierro
valley-item-iron_sword-about = Nunca se rompe y refuerza tus golpes en la granja. No es para el asado.
valley-item-silver_halberd = Alabarda de Plata
valley-item-silver_halberd-about = Golpes más fuertes y un círculo mayor en la granja. También baja aguacates.
valley-item-moon_blade = Espada Lunar
valley-item-moon_blade-about = El mejor filo del Valle, y la maleza también lo nota. De noche ahorra velas.

valley-item-straw_vest = Chaleco de Paja
valley-item-straw_vest-about = Amortigua un poco y atrae monedas de más lejos. Para la cabra, eres el almuerzo.
valley-item-hide_coat = Abrigo de Cuero
valley-item-hide_coat-about = Frena mordidas y atrae monedas de bien lejos. Póntelo, que yo tengo frío.
valley-item-iron_mail = Cota de Malla
valley-item-iron_mail-about = Protege mucho y le da peso a tu pisotón. No la tiendas bajo la lluvia.

valley-item-sack_cape = Capa de Costal
valley-item-sack_cape-about = Algo más de vida y monedas que valen más. A las papas les quedaba igual de bien.
valley-item-feather_cape = Capa de Plumas
valley-item-feather_cape-about = Más vida y más aliento en la granja. No vuela, y no preguntes cómo lo sé.
valley-item-festival_cape = Capa de Fiesta
valley-item-festival_cape-about = Cuesta faroles, da vida y sube el valor de las monedas. Con una así conquisté a tu abuela.
valley-item-moon_cloak = Manto Lunar
valley-item-moon_cloak-about = Mucha vida, más aliento y monedas que valen más. Los perros te darán serenata.

valley-item-garden_box = Cajón de Huerta
valley-item-garden_box-about = Bellotas, pan y fibra. Conque ahí dejé mi almuerzo.
valley-item-miners_chest = Cofre del Minero
valley-item-miners_chest-about = Bellotas, hierro, plata y un título. Y sin pisar la universidad.
valley-item-sunken_chest = Cofre Hundido
valley-item-sunken_chest-about = Bellotas, perlas y un título de pescador. Eso sí que es tener fondos.
valley-item-grandpas_tin = Lata del Abuelo
valley-item-grandpas_tin-about = Cada día trae bellotas y pan. Por fin una lata de galletas sin hilos ni botones.
valley-item-seed_packet = Sobre de Semillas
valley-item-seed_packet-about = Trae una Semilla Rara para el semillero. Ábrelo sin estornudar.

valley-item-paper_lantern = Farol de Papel
valley-item-paper_lantern-about = Compra pastel y capa en la Fiesta de los Faroles. Por fin te luce el dinero.

valley-mob-grumpy_snail = Caracol Gruñón
valley-mob-turnip_thief = Ladrón de Nabos
valley-mob-cave_bat = Murciélago de Cueva
valley-mob-rock_mole = Topo de Roca
valley-mob-crystal_golem = Gólem de Cristal
valley-mob-snappy_crab = Cangrejo Pellizcón
valley-mob-old_pike = Don Lucio el Viejo
valley-mob-angry_goose = Ganso Furioso
valley-mob-wild_boar = Jabalí Salvaje
valley-mob-honey_bear = Oso Goloso
valley-mob-walking_oak = Roble Andante

valley-area-allotments = Las Huertas
valley-area-allotments-about = Verduras, miel y algún ladronzuelo. Empieza a mano limpia; después, lleva una red.
valley-area-old_mine = La Mina Vieja
valley-area-old_mine-about = Piedra arriba, plata y piedra lunar abajo. Lleva un pico, y el otro ciérralo: hay murciélagos.
valley-area-lagoon = La Laguna
valley-area-lagoon-about = Peces, perlas y un lucio que me debe un sombrero. Lleva caña.
valley-area-wild_woods = El Bosque Bravo
valley-area-wild_woods-about = Madera, cuero y mal genio. Lleva un arma, y no te arrimes al roble por buena sombra que dé.

valley-event-lantern_festival = Fiesta de los Faroles

valley-mutation-honed = Buen Filo
valley-mutation-tempered = Temple de Plata
valley-mutation-padded = Relleno Suave
valley-mutation-riveted = Remaches de Cobre
valley-mutation-quilted = Forro de Plumas
valley-mutation-blessed = Bendición de Perla
