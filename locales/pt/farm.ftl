# Model-written translation of ../en/farm.ftl.

plant-weed = Mato
plant-burr = Carrapichos
plant-mushroom = Cogumelos
plant-anthill = Formigueiros
plant-stump = Tocos
plant-golden = Cogumelos dourados

boss-weed = Duque do Mato
boss-burr = Barão Carrapicho
boss-mushroom = Conde Champignon
boss-anthill = Rainha Saúva
boss-stump = Velho Coronel Toco
boss-golden = Príncipe Dourado
boss-king = O Rei Cogumelo

biome-meadow = Prado de Casa
biome-orchard = Pomar dos Espinhos
biome-flats = Várzea das Formigas
biome-marsh = Brejo dos Tocos
biome-hollow = Grota dos Cogumelos

place-grove = Bosque
place-hill = Morro
place-glade = Clareira
place-pasture = Pasto
place-creek = Riacho
place-valley = Vale
place-thicket = Matagal
place-ridge = Serra
place-corner = Recanto
place-slope = Ladeira
place-trail = Trilha

mood-mist = { $place } da Névoa
mood-frogs = { $place } dos Sapos
mood-moon = { $place } do Luar
mood-wind = { $place } dos Ventos
mood-owls = { $place } da Coruja
mood-honey = { $place } do Mel
mood-thunder = { $place } do Trovão
mood-fireflies = { $place } do Vaga-Lume
mood-dew = { $place } do Orvalho
mood-foxes = { $place } da Raposa
mood-echoes = { $place } do Eco
mood-crickets = { $place } dos Grilos
mood-dawn = { $place } da Aurora

stat-damage = Dano por golpe
stat-strike_interval = Tempo entre golpes
stat-radius = Tamanho do círculo
stat-crit_chance = Chance de crítico
stat-stomp_radius = Tamanho do pisão
stat-stomp_damage = Dano do pisão
stat-stomp_cooldown = Tempo entre pisões
stat-magnet_radius = Raio de coleta
stat-breath = Fôlego
stat-spawn_rate = Ritmo dos brotos
stat-max_plants = Máximo de plantas
stat-golden_chance = Chance de dourado
stat-coin_multiplier = Valor da moeda
stat-difficulty = Dureza das plantas
stat-field_goal = Plantas por campo
stat-infestation_chance = Chance de infestação
stat-dawn_plants = Plantas de manhã
stat-hens = Galinhas
stat-peck_damage = Dano por bicada
stat-crows = Corvos
stat-coffee_sip = Fôlego por planta
stat-coffee_limit = Máx. fôlego extra/dia
stat-dusk_rescue = Moedas salvas à noite
stat-boss_bounty = Prêmio por chefe
stat-barn_prices = Preços do celeiro
stat-goal_reward = Prêmio das metas
