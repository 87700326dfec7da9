# The technical manual: the page of formulas.

technical-formulas-title = Formulas
technical-formulas-about = The arithmetic of every stat, and of strikes, swarms, the garden, goals, Arcade, the Daily, the Valley and Ranch Trouble.
technical-formulas-intro =
    These are the rules with the game's built-in numbers; { $tuning } says how to try others. Times are seconds, and
    distances are pixels of the play area at its base size.
technical-formulas-shape = The shape of a stat
technical-formulas-shape-text =
    Every stat has this shape, in which only `base` is required. Each `v` is an upgrade's level (see { $ids }),
    `field` or `harvest` (both from `0`), or `progress` (from `0` to `1` through the field). Counts are rounded. An
    upgrade does only what the formulas that name it say.

    The game can work them all out for any farm. Its flags count fields and harvests from `1`:
technical-formulas-stats = Every stat
technical-formula-damage = Health that a strike takes, before distance and stillness
technical-formula-strike_interval = Seconds from one automatic strike to the next
technical-formula-radius = The circle's radius
technical-formula-crit_chance = Rolled for each body that a strike, a stomp or a Leap hits, and once for each burst
technical-formula-stomp_radius = A stomp's radius, as a multiple of the circle's
technical-formula-stomp_damage = Health that a stomp takes, the same all over its area
technical-formula-stomp_cooldown = The wait after a stomp. A press during it stomps when it ends.
technical-formula-magnet_radius = How near the circle's centre a fallen coin is drawn in
technical-formula-breath = The length of a story day
technical-formula-spawn_rate = Plants that sprout a second, on average
technical-formula-max_plants = Sprouting stops here, not counting a swarm. Big boards hold more in proportion.
technical-formula-golden_chance = The chance that a sprout, or an ordinary boss, is golden
technical-formula-coin_multiplier = Multiplies the coins that plants and bosses drop
technical-formula-difficulty = Multiplies the health of plants and bosses. It is fixed at dawn.
technical-formula-field_goal = Plants to pull, over any number of days. A surplus carries into the next field.
technical-formula-infestation_chance = Rolled for each day after the first infestation
technical-formula-dawn_plants = Plants standing when the day starts. Big boards have more in proportion.
technical-formula-hens = Hens that peck plants
technical-formula-peck_damage = Health that a hen's peck takes
technical-formula-crows = Crows that fetch coins
technical-formula-coffee_sip = Seconds returned by each plant pulled, unless a hen or a contraption pulled it
technical-formula-coffee_limit = The most seconds returned in a day
technical-formula-dusk_rescue = The share that you keep of the coins left on the ground, and of the crops as far as they have grown
technical-formula-boss_bounty = A boss pays as much as this many plants of its kind
technical-formula-barn_prices = Multiplies the prices in the upgrade tree
technical-formula-goal_reward = Multiplies what a goal's step pays
technical-formula-lift_time = Seconds with no stomp asked for, until the circle waters and the next stomp is a Leap
technical-formula-ripening = Multiplies how fast crops ripen
technical-formula-pest_purse = Multiplies the coins that a mole, a snail or a dandelion drops
technical-formula-sprinkler_damage = Health that a spray takes from each body in the circle's row
technical-formula-goat_damage = Health that the goat's bite takes
technical-formula-scarecrow_damage = Health that the scarecrow's swat takes from each body in reach
technical-formula-spore_hops = The most mushrooms that a stomp or a Leap hops on to. Each loses `stomp_damage`.
technical-formula-quake_damage = Health that a quake takes from each body in reach
technical-formula-scythe_damage = Health that a swing of the scythe takes from each body in reach
technical-formula-bees = Bees that sting plants
technical-formula-tractor_damage = Health that the tractor takes from each body that it passes
technical-formula-truffle_value = A truffle pays as much as this many weeds
technical-formula-rain_rate = Extra plants that sprout a second under the cloud, up to `max_plants`
technical-formula-pop_damage = Health that a pulled burr's pop takes from each body in reach
technical-formula-butterflies = Butterflies that turn plants golden
technical-formula-lemonade_breath = Seconds returned by each glass, apart from `coffee_limit`
technical-formula-gust_seeds = Plants that each of the windmill's gusts sows, up to `max_plants`
technical-formula-pumpkin_damage = Health that a bursting pumpkin takes from each body in reach
technical-formula-grandpa_damage = Health that Grandpa's stomp takes from each body within `stomp_radius`
technical-formulas-others = Seeds, bosses and prices
technical-rule-replant_seeds = Seeds for replanting
technical-formula-replant_seeds = Rare Seeds paid, once replanting has opened
technical-rule-boss_health = Boss health
technical-formula-boss_health = `health` is the base health of a plant of the boss's kind
technical-rule-upgrade_cost = Upgrade price
technical-formula-upgrade_cost = `level` is the level already owned. The seed bank leaves out `barn_prices`.
technical-formulas-strike = Strikes and stomps
technical-formulas-strike-reach =
    A blow hits every body that its circle touches. A plant's body has a radius of { $plant } and a boss's of
    { $boss }, and both shrink with the plots on a big board. With `distance` measured from centre to centre, a
    strike takes:
technical-formulas-strike-text =
    Staying within { $distance } pixels of one spot is standing still. After { $grace } of that, `fade` rises from
    `0` to `1` over { $fade }; on moving it falls back over { $recovery }.

    A stomp takes `stomp_damage`, whatever the distance and the fade, and what it destroys pays { $coins }. A
    critical hit of either kind does { $crit } damage.
technical-formulas-swarm = Bosses and swarms
technical-formulas-swarm-boss =
    The story's first infestation comes on a day from { $first } to { $last }, drawn from the world's seed. A boss
    lands at a random moment between { $earliest } after dawn and { $left } before dusk; the King always takes the
    earliest. `boss_health` counts { $big } in a big infestation, and { $king } for the King.
technical-formulas-swarm-text =
    A swarm is { $first } plants at once, then { $rate } a second for { $duration }, while nothing else sprouts.
    That is on the usual { $side }×{ $side } board, and it grows in proportion to the plots. Each swarm plant pulled
    takes this from the boss:
technical-formulas-shield = A shield multiplies every other blow by { $through } for up to { $lasts }. The King's stop everything, the swarm's share included, and his health cannot fall past the start of an act before its shield has risen. With `king_tries` from the save, each of his lasts this long, though tiring never takes it under a second:
technical-formulas-garden = The garden
technical-formulas-garden-ripening = `ripens`, `worth` and `crop_damage` are each crop's own: see { $crops }. These formulas leave keepsakes out. `pace` starts at `1`, and is multiplied by { $puddle } beside a puddle and by { $gloom } while one of the King's shields is up. A watered bed is ripe after:
technical-formulas-garden-damage = A Leap starts a chain at the nearest ripe bed within `stomp_radius`. Links burst { $gap } apart, each at most once. A burst hits the plant on each plot of its shape, and a boss once if the shape crosses the middle plots. An apple tree and a puffball have a `crop_damage` of `1`.
technical-formulas-garden-pay = `plant_worth` is what the field's average plant pays, and a pest has a `worth` as a crop does. `size` is { $crowded } for a crowded crop, and otherwise `1`. A critical burst does { $crit } damage, and its link is worth { $prize }. `plant_coins` is the usual pay of the plants that the chain pulls. Their plots stay bare for { $bare }, and then as many plants sprout, not counting a swarm's.
technical-formulas-goals = Goal steps
technical-formulas-goals-text =
    `step` comes from one list that every kind shares, and past its end rises by a fixed amount. `rarity` and
    `coins` are the kind's own, and `goal_reward` is taken when the step is met. The results are in { $goals }.
technical-formulas-arcade = Arcade levels
technical-formulas-arcade-text =
    Level `n` works out the stats of a new farm with the kit below. It then multiplies all damage by one factor, and
    all health by another:
technical-formulas-arcade-stars =
    Breath is { $breath }. The last level of each region of { $region } is a boss, with { $extra } more. A win gives
    a star; a second needs { $two } of the breath left, and a third { $three }.
technical-formulas-arcade-amounts =
    What the first { $listed } levels ask for is listed, as { $calibration } explains. A later level starts from the
    level at the same place in the last listed region, marked `_then`, and asks for:
technical-formulas-arcade-mercy =
    `strength` is `damage_factor / health_factor`, and falls, since health grows faster than damage. The exponent is
    `arcade.mercy`: at `1` the amount would shrink by the whole loss, and at `0` it would stay as it was.
technical-formulas-daily = The Daily's board
technical-formulas-daily-text =
    The date alone gives the seed, the mix of plants and the boss. The kit and both factors are those of Arcade
    level { $level }, with { $breath } of breath and { $golden } added to `golden_chance`. The boss lands at
    { $boss }. On Saturdays and Sundays the board is { $side }×{ $side }, with { $extra } more breath. The score is
    the coins collected, rounded down.
technical-formulas-valley-odds = A table's draws are independent, with replacement. An item that is out of its dates is left out of `total_weight`, and good play adds one, and what perks give, to the `draws` of a level's rewards. The base pack's chances are in the { $catalogue }.
technical-formulas-valley-combat = A fight has no chance in it. The player's `attack` is the weapon's damage and their `defense` the armour's, each with its mutations and any perks, or `0` with none. The player hits first, and wins if `hp_lost` is less than the health left. Health carries from one fight to the next. A duel played by hand shares `hp_lost` among the foe's blows: a blow that is not guarded takes two shares, and a guard lets a fifth of that through.
technical-formulas-valley-health = `cape` is the cape's bonus with its mutations and any perks. Food heals no further than `max_hp`.
technical-formulas-valley-gear = In a story day, the percentages of worn gear and of perks for a stat are added up. The stat's `base` and `add` terms are then multiplied by this, and its `max` still holds:
technical-formulas-ranch = A win gives a star. A second needs `needed` seconds on the clock as it is shown, with a `share` of { $two }, and a third with { $three }. Rare Seeds are paid for the stars beyond that level's best. For the times that this gives, see { $times }.
technical-formulas-ids = Upgrade ids
