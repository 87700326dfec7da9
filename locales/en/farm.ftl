## Plants, and the crowned boss of each

plant-weed = Weeds
plant-burr = Burrs
plant-mushroom = Mushrooms
plant-anthill = Anthills
plant-stump = Stumps
plant-golden = Golden mushrooms

boss-weed = Duke of Weeds
boss-burr = Baron Burr
boss-mushroom = Count Toadstool
boss-anthill = Queen Anthill
boss-stump = Old Lord Stump
boss-golden = Prince Goldcap
boss-king = The Mushroom King

## The designed fields

biome-meadow = Home Meadow
biome-orchard = Bramble Orchard
biome-flats = Anthill Flats
biome-marsh = Stumpy Marsh
biome-hollow = Mushroom Hollow

## Later fields are named by putting any place into any mood, so a mood must be
## grammatical with every place: where nouns have gender, use "of the mist", not "misty".

place-grove = Grove
place-hill = Hill
place-glade = Glade
place-pasture = Pasture
place-creek = Creek
place-valley = Valley
place-thicket = Thicket
place-ridge = Ridge
place-corner = Corner
place-slope = Slope
place-trail = Trail

mood-mist = Misty { $place }
mood-frogs = Bullfrog { $place }
mood-moon = Moonlit { $place }
mood-wind = Windy { $place }
mood-owls = Owl { $place }
mood-honey = Honey { $place }
mood-thunder = Thunder { $place }
mood-fireflies = Firefly { $place }
mood-dew = Dewdrop { $place }
mood-foxes = Fox { $place }
mood-echoes = Echo { $place }
mood-crickets = Cricket { $place }
mood-dawn = Sunrise { $place }

## Stats

stat-damage = Damage per strike
stat-strike_interval = Time between strikes
stat-radius = Circle size
stat-crit_chance = Critical chance
stat-stomp_radius = Stomp size
stat-stomp_damage = Stomp damage
stat-stomp_cooldown = Time between stomps
stat-magnet_radius = Coin reach
stat-breath = Breath
stat-spawn_rate = Sprouting speed
stat-max_plants = Most plants at once
stat-golden_chance = Golden chance
stat-coin_multiplier = Coin value
stat-difficulty = Plant toughness
stat-field_goal = Plants to clear the field
stat-infestation_chance = Infestation chance
stat-dawn_plants = Plants at dawn
stat-hens = Hens
stat-peck_damage = Damage per peck
stat-crows = Crows
stat-coffee_sip = Breath per plant
stat-coffee_limit = Most extra breath a day
stat-dusk_rescue = Coins saved at dusk
stat-boss_bounty = Boss bounty
stat-barn_prices = Barn prices
stat-goal_reward = Goal rewards
