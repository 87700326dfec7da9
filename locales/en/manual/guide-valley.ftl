## The Valley

guide-valley-title = { valley-title }
guide-valley-about = Trips to the mine, the lagoon, the woods and the allotments, and gear that helps on the farm.
guide-valley-intro =
    Beyond the farm gate lie a mine, a lagoon, wild woods and allotments. The Valley opens when you clear field { $field }. From then on you can reach it from the title screen and from the barn.

    Every item, chance and price is in the { $catalogue }. To add your own, use the { $workshop }.
capture-valley-map = The map: each place is a button, and its sign shows the levels that you have passed.
guide-valley-purse = The purse
guide-valley-purse-text = The Valley's money is acorns, and it has a purse of its own: the farm's coins buy nothing here, and acorns buy nothing in the barn. Acorns come from trips, chests, requests and selling.
guide-valley-trips = Expeditions
guide-valley-trips-text = Pick a place on the map, then a level. You see the tool that it needs, its loot and its foes; “{ valley-odds }” adds the exact chances. “{ valley-go }” starts the game of that place. Only a pass brings loot and opens the next level, and you can go back to any earlier one.
capture-valley-area = A level of the mine: its tool, its loot and its foes.
guide-valley-trips-wait = After a trip that you pass, the whole area makes you wait. The wait goes by the real clock, so it also passes while you farm or the game is closed. A failed trip costs nothing, and you can try again at once.
guide-valley-trips-quick = A level that you have passed also offers “{ valley-quick-run }”, which skips the game and gives up its extra finds. Later, “{ valley-best-mine }” and “{ valley-best-lagoon }” appear on the map: a quick run to the highest passed level that you can enter.
guide-valley-games = The games
guide-valley-games-text = Each area has a game that lasts a few seconds. Fill its bar to the tick to pass, and to the star to play well, which earns an extra find. Each game gains a twist at level { $first } and another at level { $second }. The inputs are in { $controls }.
guide-valley-game-farm = Press each plot to sow it, and again to pick it when it is ripe. The plots ripen at different speeds, and a crop is spoilt if you pick it early or leave it too long. Pick most of them to pass, and all of them to play well.
guide-valley-game-mine = A marker sweeps along a bar. Swing when it is on the gold, and the rock cracks. A swing is lost if the marker goes there and back. Most swings must land to pass, and all of them to play well.
guide-valley-game-lagoon = The fish swims up and down. Hold to reel the ring up, and let go to sink it. Keep the fish in the ring for half the time to pass.
capture-valley-lagoon = Fishing: the fish counts while it is inside the ring.
guide-valley-game-fight = This game is the fight itself. In each round a sign says “{ valley-guard }” or “{ valley-strike }”: answer before its bar runs out. Beat every foe to pass, and do it with no slip to play well. Each slip takes a flag, and the last flag ends the trip. A guard stops most of a blow but not all of it, so stronger foes still call for better gear.
guide-valley-tools = Tools and wear
guide-valley-tools-text =
    Most levels need a kind of tool, of at least some tier. It only has to be in your bag. The best one that will do is taken, unless you press “{ valley-other-tool }” on the level's page.

    Most tools wear with each trip that they win, and are gone when their durability runs out; you still get that trip's rewards. The forge repairs a worn one for acorns, and the finest never wear. A weapon wears only when it is the level's tool, as in the woods.
guide-valley-combat = Combat
guide-valley-combat-text =
    Outside the woods, and on a quick run, fights play themselves, with no luck in them. You hit first, then the foe, in turns. A hit takes the attacker's damage less the other's defence, and always takes something: see { $formulas }. A beaten foe gives its drops and experience.

    If your health runs out you are sent home without that trip's loot, and the level is not passed. You lose nothing else: your health and your tool are as they were when you set out.
guide-valley-combat-health = You have { $health } health, plus what your cape and your perks add. Wounds from fights that you win stay with you. Food heals them, and a story day on the farm heals them all.
guide-valley-bag = The bag and your gear
guide-valley-bag-text = “{ valley-tab-bag }” shows what you own, beside your health, damage and defence. Pick an item to use it, or search with “{ valley-find }”.
guide-valley-bag-gear = You wear a weapon for damage, armour for defence and a cape for health. Gear counts only while it is worn, and the card of any other piece shows what would change, on the farm too.
guide-valley-bag-food = Food can be eaten when you are hurt. Snacks share one wait, and meals another.
guide-valley-bag-chests = A chest gives everything that it lists, and “{ valley-open-all }” opens every one. Most are used up, but “{ valley-item-grandpas_tin }” opens again after each real day.
guide-valley-bag-titles = Some rewards are titles. Wear one in the bag, for show.
guide-valley-bag-crate = The bag holds only so many of each item. Loot that does not fit waits in the crate, and moves in as you make room.
guide-valley-forge = Crafting and mutations
guide-valley-forge-text =
    “{ valley-tab-forge }” turns materials into tools, gear and food, and costs no acorns. A tick marks the recipes that you have everything for, and an ingredient that you lack says where it is found. See { $recipes }.

    Under “{ valley-category-improving }”, a mutation improves one weapon, armour or cape that you own, for acorns and materials. Each piece takes each mutation that suits it once, and keeps it for as long as the piece lasts: see { $mutations }.
guide-valley-shop = The shop
guide-valley-shop-text = The shop sells the first tools and gear, food, and the finest gear of all, which opens as your level of experience rises. Some offers have a limit, which never refills. You are not charged for anything that will not fit in the bag. Under “{ valley-selling }” it buys most things, and pays less for a worn tool. See { $offers }.
guide-valley-requests-text = The notice board has a note from each of a few villagers. Bring what one wants and press “{ valley-deliver }”, for acorns, goods and experience; the first ones pay in gear. The arrows on a note send it to the back of the queue. Later, the village asks for acorns towards its own works. See { $requests }.
guide-valley-perks-text = Passing trips, beating foes and meeting requests give experience. The bar at the foot of the screen shows the way to your next level, and each level gives a perk for good. Pause to see them all.
guide-valley-event-yearly = Every year from { $from } to { $to }, in UTC, the shop has extra offers.
guide-valley-event-once = From { $from } to { $to }, in UTC, the shop has extra offers.
guide-valley-event-currency = Their currency is the { $item }, shown beside your acorns while the event is on. You can gather it all year.
guide-date-yearly = { $month } { $day }
guide-valley-farm = The Valley and the farm
guide-valley-farm-gear = Most gear that you wear also raises a stat in story days, such as damage, breath or coins. Arcade and the Daily are never affected.
guide-valley-farm-seeds = The shop sells a few Rare Seeds: open a { $packet }, and spend what it holds in the { $bank }.
guide-valley-farm-chest = Each boss that you beat in the story leaves a { $chest } in your bag, even those beaten before the Valley opened.
guide-valley-farm-replant = Replanting leaves the Valley open, and all that you own in it. “{ profile-new }” in the settings begins it afresh.
guide-valley-tip-wield = Owning a weapon gets you into the woods, but only one that you wield does its damage. Your first is wielded for you; for a better one, choose “{ valley-equip-weapon }” in the bag.
guide-valley-tip-round = Each area has its own wait, so visit them in turn.
guide-valley-tip-broke = You cannot get stuck: the first allotments need no tool, and pay acorns for a new one.

## The catalogue

guide-catalogue-title = Catalogue
guide-catalogue-about = Every level, foe, item, recipe, offer and request of the Valley, with the odds.
guide-catalogue-intro = This is everything that the game's base pack holds; for the rules, see { $valley }. A number in brackets after an item is how many. Each chance is for a single draw. Draws are independent, so the same reward can come more than once, and playing an area's game well adds a draw of its rewards.
guide-catalogue-needs = Needs one of these, of tier { $tier } or more:
guide-catalogue-no-tool = Needs no tool.
guide-catalogue-draws =
    { $count ->
        [one] Rewards: { $n } draw
       *[other] Rewards: { $n } draws
    }
guide-catalogue-drops =
    { $count ->
        [one] Drops: { $n } draw
       *[other] Drops: { $n } draws
    }
guide-catalogue-mob = Health { $health }, attack { $attack }, defence { $defence }. Worth { $xp } experience.
guide-catalogue-category-materials = Materials
guide-catalogue-category-fish = Fish
guide-catalogue-category-crops = Crops
guide-catalogue-category-food = Food
guide-catalogue-category-tools = Tools
guide-catalogue-category-weapons = Weapons
guide-catalogue-category-armour = Armour
guide-catalogue-category-capes = Capes
guide-catalogue-category-chests = Chests
guide-catalogue-category-festival = Festival
guide-catalogue-tool = { $kind }, tier { $tier }.
guide-catalogue-lasts = Lasts { $trips }.
guide-catalogue-never-wears = Never wears.
guide-catalogue-heals = Heals { $health } health.
guide-catalogue-heals-share = Heals { $share } of your full health.
guide-catalogue-heals-both = Heals { $health } health, plus { $share } of your full health.
guide-catalogue-food-snack = A snack: the next must wait { $wait }.
guide-catalogue-food-meal = A meal: the next must wait { $wait }.
guide-catalogue-currency = The currency of an event: { $event }.
guide-catalogue-available = Found from { $from } to { $to }.
guide-catalogue-usable = Usable from { $from } to { $to }.
guide-catalogue-most = The bag holds { $n }.
guide-catalogue-sells = The shop pays { $price }.
guide-catalogue-chest = Opens once, and gives:
guide-catalogue-chest-daily = Opens once a day, and gives:
guide-catalogue-sources = Where to get it:
# After the name of a place, a foe, a chest, the forge or the requests. $n is how many of the item.
guide-catalogue-source-chance = { $chance } chance of getting { $n }
guide-catalogue-source-chest = holds { $n }
guide-catalogue-source-recipe = makes { $n }
guide-catalogue-source-request = { $n } as thanks
guide-catalogue-boss = Every boss beaten in the story
guide-catalogue-fits = Fits:
guide-catalogue-limit = Only { $n } in all
