# Model-written translation of ../en/almanac.ftl.

page-kitchen_garden-1 =
    Cavé este cantero nuestra primera mañana, aún con los zapatos de la boda. Meses después, una zanahoria pasó volando sobre el granero. Tu abuelo dijo: “Hay viento hoy”.

    A medio metro, la pala se trabó en una raíz. Tiré. Juraría que ella también tiró.
page-kitchen_garden-2 =
    Abríamos un cantero por cada año bueno, y dos por cada año malo. El espantajo lleva la camisa con que tu abuelo venía a cortejarme. También espantaba a mi madre.

    Qué raro: toda maleza que arranco tiene la raíz apuntando al centro de la granja.
page-kitchen_garden-3 =
    Un día se arrodilló a desherbar y no pudo levantarse. Dijo que estaba admirando los puerros. Me senté a su lado, y los admiramos hasta que llegó el cartero.

    Dejé un cantero sin sembrar, para ti. Ni las espinas se han atrevido a tocarlo.
page-porch-1 =
    Construyó el porche antes que la casa, para tener dónde sentarnos a mirar lo que faltaba.

    Cada tarde me traía algo del campo: un botón, un resorte, una vez la pata de un piano. Le cosí otro bolsillo al delantal y no dije nada.
page-porch-2 =
    Estrenaste tu primer diente en esta baranda, y me llenaste los bolsillos de caracoles. Tuve que coser uno de repuesto.

    Ese verano las tablas empezaron a crujir sin nadie encima. Tu abuelo culpó a la humedad. La humedad, mi cielo, no araña por debajo.
page-porch-3 =
    La última tarde nos quedamos aquí hasta que se enfrió el café. Las espinas ya atravesaban los escalones, y los dos mirábamos el atardecer.

    Cincuenta años no caben en una maleta. Me llevé a tu abuelo y dejé lo demás en el delantal. Busca en el bolsillo de adentro.
page-shed-1 =
    A otras muchachas les llevaban rosas. Tu abuelo caminó diez kilómetros con un aspersor, porque le contaron que yo vivía prendiéndome fuego.

    Aclaró que era solo prestado, para tener que volver. Pasamos nuestro primer invierno en este cobertizo.
page-shed-2 =
    Él anotaba con tiza, en esta puerta, las tareas del día. Yo madrugaba y las hacía. Todavía cree que una buena lista se cumple sola.

    Solo una quedó sin tachar: “Averiguar qué rompe las palas”. Perdimos once. Una volvió masticada.
page-shed-3 =
    Antes de irnos, aceitó cada herramienta y pintó su silueta en la pared, para que quien viniera pudiera acomodarlo todo de una vez.

    Luego le puso candado al piso. “Ratones”, dijo. Nunca vi un ratón con espinas, pero le sostuve el farol.
page-greenhouse-1 =
    La primera vez que me pidió matrimonio, me ofreció una cabra. Pregunté qué más tenía. En el huerto volvió a intentarlo, con un invernadero.

    De vidrio, mi cielo. A mí. Lleva cuatrocientos cristales cambiados sin un suspiro. Pide siempre ver la otra oferta.
page-greenhouse-2 =
    A los treinta años de llegar nos ganó la maleza, y aramos la granja entera. Salvé un geranio, en la tetera. Siempre se puede volver a empezar, si guardas una sola cosa.

    El arado desenterró una espina del largo de mi brazo. Estaba tibia.
page-greenhouse-3 =
    En este último cantero crié mis semillas más ruidosas. ¿Creías que era todo por diversión? Casi todo.

    Pero lo que hay bajo la granja odia los estallidos, y en cincuenta años no lo dejé asomarse. Luego a tu abuelo le fallaron las rodillas, y lo elegí a él.
page-mill-1 =
    Desde lo alto del molino los problemas se ven venir un día antes. Subimos antes de comprar la granja, y yo vi topos, abrojos y cincuenta años de trabajo. Tu abuelo me miraba a mí.

    Salió baratísima. El vendedor se fue corriendo.
page-mill-2 =
    Montó las aspas al revés, y al anochecer se tragaron cada moneda suelta de la granja, y el sombrero del cura. Con eso pagamos el techo.

    En noches sin viento, la piedra zumba. Acerca el oído. Algo ronca allá muy abajo.
page-mill-3 =
    Tardó cuarenta y nueve años en pedir ayuda. El muchacho limpió un campo antes del almuerzo, y tu abuelo se fue tras el molino a sacarse una basurita del ojo.

    Luego una raíz gruesa como una vaca frenó las aspas. Los ronquidos también habían parado. Hicimos las maletas.
page-bandstand-1 =
    Aquí nos conocimos. Mi calabacín premiado estalló en pleno vals, y huyó toda la banda, menos la tuba. Él terminó su parte, se sacó una semilla de la oreja y me invitó a bailar.

    Ve a visitar la Feria, mi cielo. Yo tengo prohibida la entrada, pero tú no.
page-bandstand-2 =
    Cuando me vetaron, competí con bigote, como don Fulgencio, y gané tanto que tuvieron que inventar más concursos. Cada año tu abuelo me daba la mano.

    Bailamos aquí cada cosecha, hasta la noche en que algo bajo el piso empezó a llevar el compás.
page-bandstand-3 =
    Se llama la Vieja Zarza. Cada maleza que arrancaste era uno de sus dedos, y la banda acaba de despertarla.

    Yo nunca tuve a toda la granja de mi lado. Tú sí. Ve a la Feria y enfréntala, mi cielo. Haz ruido. Te esperamos en el porche.

note-sunflower =
    Girasoles, mi cielo. No le hacen daño ni a una maleza, pero son chismosos: el estallido que le llega a uno pasa a todo cultivo maduro hasta a dos parcelas.

    Planta uno donde tu cadena tenga un hueco. De paso te junta las monedas.
note-pea =
    Mis arvejas. Van por el jefe y las plantas más duras, estén donde estén. Una vez, una encontró al cobrador en el pueblo de al lado.

    No detonan nada más, así que ponlas al final de la cadena.
note-watermelon =
    Sandías. Ponte sombrero.

    Tardan una eternidad en madurar, pero espéralas: con una en la cadena, cada cantero que estalló queda regado otra vez. El cartero también quedó.

lore-plant-weed = Sale en cualquier parte, se arranca fácil y vuelve antes de la merienda. No tenía cara cuando compramos la granja. Creo que le salió solo para hacer pucheros.
lore-plant-burr = Más duros que la maleza, y mucho más apegados. Tu abuelo me pidió matrimonio con los calcetines llenos de ellos. Yo creí que las lágrimas eran por mí.
lore-plant-mushroom = Gomosos, tercos y dados al cuchicheo. No te los comas, no les cuentes secretos y por nada del mundo le regales a uno una corona.
lore-plant-anthill = Diez mil inquilinas, y ninguna paga alquiler. Las hormigas se llevan cualquier moneda tirada. Un pisotón les recuerda de quién es.
lore-plant-stump = Un árbol al que solo le quedó el rencor. Cuesta sacarlo, pero paga bien. Tu abuelo intentó razonar con ellos. Yo recomiendo un tomate.
lore-plant-golden = Escasos, blandos y forrados de dinero, como mi primo Alberto. Cuando veas uno, deja todo y ve a hacerle una visita.
lore-boss-weed = Duque de una zanja, y no sale sin tres banderas que lo anuncien. Pisa a sus abanderados hasta que caigan todos, y el escudo se irá junto con su dignidad.
lore-boss-burr = Mucha púa y poco valor. Se queda enroscado mientras pisas, pero es un gran curioso. Deja de pisar hasta que se asome, y Brinca encima.
lore-boss-mushroom = Esconde su punto débil bajo uno de tres hongos azules, y se resfría con una gota. Riégalos y pisa al que estornude. No le digas “salud”.
lore-boss-anthill = No hace nada antes de su azúcar, y la comprendo. Una hormiga se lo trae desde una esquina. Písala hasta que caiga, antes de que llegue, y el escudo se rompe.
lore-boss-stump = Alguna vez fue roble, y se lo cuenta a todos. Sus raíces reptan hacia tus canteros. Corta dos antes de que lleguen, con un Brinco o un estallido en la garra.
lore-boss-golden = Jamás tuvo que recoger nada de lo que tiró. Cuando lance su corona, espérala en la marca. Atrápala dos veces y su escudo se rompe.
lore-boss-king = Culpa de tu abuelo, con una tapa de botella encima. Tres escudos: pisa a sus abanderados; riega y estalla los dos canteros morados; luego, estalla tres cultivos en cadena.
lore-boss-bramble = Más vieja que la granja, y más grosera. Les enseñó sus trucos a los seis nobles, y los usa por turno. Rompe cada escudo como ya sabes, y pega fuerte entre uno y otro. Ella se cansa. Tú no.
lore-pest-mole = Un ladrón con abrigo de terciopelo. Solo visita canteros regados. Cuando la tierra se abulte, pisa ahí de inmediato, o el cultivo se va al sótano.
lore-pest-dandelion = Písalo seco y habrás sembrado a toda su familia. Riégalo primero, písalo después, y paga cinco veces más. Casi todos mejoramos con un baño.
lore-pest-snail = Va por tu cultivo maduro a toda lentitud, y se ríe de los pisotones. Bríncale antes de que coma, y paga. Un estallido también lo saca, pero con monedas y todo.
lore-pest-puffball = Un intruso de los míos. Pisarlo seco es un desperdicio. Riégalo para que se hinche, deja que un estallido lo alcance, y vuela con el resto de la cadena.
lore-pest-magpie = Se lanza sobre tu mayor montón de monedas, y todavía tiene mi dedal. Písala en plena huida, y te lo devuelve todo con intereses.
lore-pest-hedgehog = Intruso no: un caballero. Come topos, caracoles y dientes de león. Un pisotón cerca lo enrosca, así que pisa lejos. Si nunca lo asustas, te deja un regalo.
lore-pest-bindweed = Amarra tres plantas y a eso le llama familia. Un pisotón la rompe, y pierdes el premio. Dale a cualquiera con un estallido, y salen las tres.
lore-pest-rabbit = Si lo persigues, huye. Deja de pisar, y viene a ver qué pasa. Entonces Brinca. Más o menos así atrapé a tu abuelo.
lore-pest-goose = Nadie le ha ganado jamás una discusión. Sal de su fila. Arranca la maleza, detona los cultivos maduros y encima paga, si cruza sin toparse contigo.
lore-pest-raccoon = Ya viene con antifaz, para ahorrar tiempo. Corre junto a la cerca con un recuerdo tuyo, que mientras tanto no funciona. Tres pisotones y lo devuelve.

mode-story = Historia
mode-arcade = { arcade-title }
mode-daily = { daily-title }
mode-valley = { valley-title }
mode-ranch = { ranch-title }
ribbons-about = Cada cinta da { $seeds }. Cuatro también desbloquean el recuerdo que muestran.
ribbon-secret = Esta es un secreto, por ahora.
toast-ribbon = Nueva cinta: { $name }
toast-ribbons = ¡{ $n } cintas nuevas!

ribbon-green_thumb = Buena Mano
ribbon-scourge_of_weeds = Terror de la Maleza
ribbon-over_the_gate = Más Allá del Portón
ribbon-off_the_map = Fuera del Mapa
ribbon-lord_toppler = Tumbanobles
ribbon-whos_who = Alta Sociedad
ribbon-kingfall = Jaque Mate
ribbon-fresh_start = Borrón y Cuenta Nueva
ribbon-old_hand = Vieja Guardia
ribbon-first_bang = Primer Pum
ribbon-fireworks = Fuegos Artificiales
ribbon-showstopper = Broche de Oro
ribbon-market_gardener = Verdulería
ribbon-full_tin = Toda la Lata
ribbon-mole_patrol = Patrulla Antitopos
ribbon-naturalist = Naturalista
ribbon-crown_collector = Colección de Coronas
ribbon-treasure_hunter = Cazatesoros
ribbon-full_attic = Desván Repleto
ribbon-millionaire = Mi Primer Millón
ribbon-tinkerer = Puro Ingenio
ribbon-spring_heeled = Pies de Resorte
ribbon-handy = Martillo en Mano
ribbon-home_again = Hogar, Dulce Hogar
ribbon-fairgoer = Alma de la Feria
ribbon-best_in_show = Lo Mejor de la Feria
ribbon-missed_a_bit = Faltó un Pedacito
ribbon-hard_winter = Crudo Invierno
ribbon-five_winters = Cinco Inviernos
ribbon-first_stars = Primeras Estrellas
ribbon-constellation = Constelación
ribbon-milky_way = Vía Láctea
ribbon-gatecrasher = Sin Tocar la Puerta
ribbon-halfway_house = A Medio Camino
ribbon-end_of_the_road = Fin del Camino
ribbon-early_bird = Al Que Madruga
ribbon-regular = Lo de Siempre
ribbon-rain_or_shine = Llueva o Truene
ribbon-beat_grandpa = Perdón, Abuelo
ribbon-mantelpiece = Vitrina Llena
ribbon-day_tripper = Ida y Vuelta
ribbon-well_travelled = Trotamundos
ribbon-pathfinder = Abriendo Camino
ribbon-valley_legend = Leyenda del Valle
ribbon-dressed_to_till = De Punta en Blanco
ribbon-good_neighbour = Una Mano al Vecino
ribbon-odd_jobs = Mil Oficios
ribbon-spotless = Impecable

feat-pulled = Arranca { $n } plantas
feat-field = Llega al campo { $n }
feat-bosses = Vence a { $n } jefes
feat-lords = Vence a { $n } nobles distintos
feat-kings = { $count ->
    [one] Vence al Rey Hongo
   *[other] Vence al Rey Hongo { $n } veces
}
feat-harvest = Replanta hasta llegar a la cosecha { $n }
feat-chain = Detona una cadena de { $n }
feat-crops = Estalla { $n } cultivos
feat-crop_kinds = Estalla { $n } tipos de cultivo
feat-moles = Vence a { $n } topos
feat-pest_kinds = Conoce { $n } tipos de intruso
feat-crowns = Rompe { $n } escudos
feat-keepsakes = Halla { $n } recuerdos distintos
feat-best_day = Gana { $n } monedas en un día
feat-contraptions = Ten { $n } artilugios a la vez
feat-leaps = Da { $n } Brincos
feat-mended = Repara { $n } etapas del caserío
feat-fair_medals = Gana medalla en { $n } concursos de la Feria
feat-fair_golds = Gana oro en { $n } concursos de la Feria
feat-finale = { $count ->
    [one] Arranca la Vieja Zarza
   *[other] Arranca la Vieja Zarza { $n } veces
}
feat-hard_years = { $count ->
    [one] Vence al Rey en un año duro
   *[other] Vence al Rey en el año duro { $n }
}
feat-stars = Gana { $n } estrellas en Arcade
feat-level = Gana el nivel { $n } de Arcade
feat-dailies = { $count ->
    [one] Juega un Reto diario
   *[other] Juega el Reto diario { $n } días
}
feat-streak = Juega el Reto diario { $n } días seguidos
feat-daily_golds = { $count ->
    [one] Supera al Abuelo en un Reto diario
   *[other] Supera al Abuelo en { $n } Retos diarios
}
feat-daily_medals = Gana { $n } medallas: la plata vale dos; el oro, tres
feat-trips = Supera { $n } viajes en el Valle
feat-areas = Supera { $n } niveles distintos en el Valle
feat-gear = Lleva { $n } piezas de equipo a la vez
feat-jobs = { $count ->
    [one] Termina un trabajo en el Rancho
   *[other] Termina { $n } trabajos distintos en el Rancho
}
feat-ranch_stars = Gana { $n } estrellas en el Rancho
