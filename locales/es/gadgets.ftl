# Model-written translation of ../en/gadgets.ftl.

upgrade-sprinkler = Aspersor
upgrade-sprinkler-about = Empapa toda la fila de tu círculo. Elige una bien llena, y cuidado con los calcetines.
upgrade-goat = Cabra
upgrade-goat-about = Se come la planta más dura del campo. Déjale los tocones y cuida tu sombrero.
upgrade-scarecrow = Espantajo
upgrade-scarecrow-about = Clávalo entre la maleza con un pisotón. Golpea alrededor, junta monedas y nunca se sienta.
upgrade-spore_chain = Cadena de Esporas
upgrade-spore_chain-about = Dale un pisotón a un hongo y el golpe salta a sus vecinos. El chisme corre rápido.
upgrade-quake_boots = Botas Sísmicas
upgrade-quake_boots-about = Sigue pisando: cada tantos pisotones, uno sacude todo alrededor. Adiós a la vajilla.
upgrade-scythe = Guadaña
upgrade-scythe-about = Corta todo alrededor cuando tu círculo avanza, así que muévete. Quieta no siega nada.
upgrade-beehive = Colmena
upgrade-beehive-about = Las abejas rematan plantas débiles fuera del círculo. Tú empieza, que ellas terminan.
upgrade-tractor = Tractor
upgrade-tractor-about = Siega la fila más llena y junta sus monedas. Trabaja en otra: nunca encontré el freno.
upgrade-truffle_pig = Cerdita Trufera
upgrade-truffle_pig-about = Cuando halle una trufa, da un pisotón a su lado y llueven monedas. A su lado, dije.
upgrade-rain_cloud = Nube de Lluvia
upgrade-rain_cloud-about = Sigue a tu círculo, y debajo brotan plantas. Ve despacio. Mi rodilla ya lo sabía.
upgrade-popping_burrs = Abrojos Explosivos
upgrade-popping_burrs-about = Arranca un abrojo y revienta sobre sus vecinos. Empieza por el montón. Solo falta la sal.
upgrade-butterfly = Mariposa
upgrade-butterfly-about = Convierte una planta lejana en hongo dorado. Ve a buscarlo: caminar te hace bien.
upgrade-lemonade = Limonada
upgrade-lemonade-about = Pasa el círculo por el vaso para recuperar aliento. El azúcar se cobra aparte.
upgrade-windmill = Molino de Viento
upgrade-windmill-about = Cada ráfaga te trae las monedas del suelo y siembra plantas. Déjalas ahí y cuida la espalda.
upgrade-giant_pumpkin = Calabaza Gigante
upgrade-giant_pumpkin-about = Ya madura, dale un pisotón: arrasa las plantas de alrededor y siembra más. Adiós al dulce.
upgrade-grandpa = Abuelo
upgrade-grandpa-about = Voy del lado opuesto al tuyo, piso cuando pisas y junto monedas. Jubilarse era aburrido.

stat-sprinkler_damage = Daño del chorro
stat-goat_damage = Daño por mordisco
stat-scarecrow_damage = Daño por manotazo
stat-spore_hops = Saltos por pisotón
stat-quake_damage = Daño del temblor
stat-scythe_damage = Daño de la guadaña
stat-bees = Abejas
stat-tractor_damage = Daño del tractor
stat-truffle_value = Valor de la trufa
stat-rain_rate = Brotes por lluvia
stat-pop_damage = Daño por estallido
stat-butterflies = Mariposas
stat-lemonade_breath = Aliento por vaso
stat-gust_seeds = Plantas por ráfaga
stat-pumpkin_damage = Daño de la calabaza
stat-grandpa_damage = Daño del Abuelo

buy-needs-harvest = Se abre en la cosecha { $n }
buy-ruled-out = Elegiste { $name }
upgrade-rules-out = Hasta replantar, descarta: { $names }
replant-gain-gadgets = { $count ->
    [one] { $n } artilugio nuevo en el granero
   *[other] { $n } artilugios nuevos en el granero
}
