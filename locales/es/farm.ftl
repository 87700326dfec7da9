# Model-written translation of ../en/farm.ftl.

plant-weed = Maleza
plant-burr = Abrojos
plant-mushroom = Hongos
plant-anthill = Hormigueros
plant-stump = Tocones
plant-golden = Hongos dorados

boss-weed = Duque de la Maleza
boss-burr = Barón Abrojo
boss-mushroom = Conde Champiñón
boss-anthill = Reina Hormiguero
boss-stump = Don Tocón el Viejo
boss-golden = Príncipe Dorado
boss-king = El Rey Hongo

biome-meadow = Prado de Casa
biome-orchard = Huerto de Zarzas
biome-flats = Llano de Hormigas
biome-marsh = Pantano de Tocones
biome-hollow = Cañada de Hongos

place-grove = Arboleda
place-hill = Colina
place-glade = Claro
place-pasture = Pastizal
place-creek = Arroyo
place-valley = Valle
place-thicket = Matorral
place-ridge = Sierra
place-corner = Rincón
place-slope = Ladera
place-trail = Sendero

mood-mist = { $place } de la Niebla
mood-frogs = { $place } de las Ranas
mood-moon = { $place } de la Luna
mood-wind = { $place } del Viento
mood-owls = { $place } del Búho
mood-honey = { $place } de la Miel
mood-thunder = { $place } del Trueno
mood-fireflies = { $place } de Luciérnagas
mood-dew = { $place } del Rocío
mood-foxes = { $place } del Zorro
mood-echoes = { $place } del Eco
mood-crickets = { $place } del Grillo
mood-dawn = { $place } del Alba

stat-damage = Daño por golpe
stat-strike_interval = Tiempo entre golpes
stat-radius = Tamaño del círculo
stat-crit_chance = Prob. de crítico
stat-stomp_radius = Tamaño del pisotón
stat-stomp_damage = Daño del pisotón
stat-stomp_cooldown = Tiempo entre pisotones
stat-magnet_radius = Radio del imán
stat-breath = Aliento
stat-spawn_rate = Ritmo de brote
stat-max_plants = Máximo de plantas
stat-golden_chance = Prob. de dorado
stat-coin_multiplier = Valor de moneda
stat-difficulty = Dureza de plantas
stat-field_goal = Plantas por campo
stat-infestation_chance = Prob. de plaga
stat-dawn_plants = Plantas al alba
stat-hens = Gallinas
stat-peck_damage = Daño por picotazo
stat-crows = Cuervos
stat-coffee_sip = Aliento por planta
stat-coffee_limit = Máx. aliento extra/día
stat-dusk_rescue = Monedas rescatadas
stat-boss_bounty = Premio por jefe
stat-barn_prices = Precios del granero
stat-goal_reward = Premio por meta
