## The Valley's screens

valley-title = The Valley
valley-shut = Clear field { $n } to open the Valley
valley-tab-map = Map
valley-tab-bag = Bag
valley-tab-forge = Forge
valley-tab-shop = Shop
valley-tab-board = Requests
valley-start-here = Start here
valley-further = More places
valley-nearer = Back
valley-level = Level { $n }
valley-next-perk = Next perk: { $perk }
valley-back = Back to the Valley
valley-welcome = Gear helps on the farm. Bring the villagers what they ask for, and they will give you some!
valley-best-mine = Quick dig
valley-best-lagoon = Quick catch
valley-no-levels = This area has no levels yet.
valley-bare-hands = No tool is needed
valley-fights =
    { $count ->
        [one] { $n } foe from these
       *[other] { $n } foes from these
    }
valley-finds =
    { $count ->
        [one] { $n } find from these
       *[other] { $n } finds from these
    }
valley-odds = Odds
valley-other-tool = Another tool
valley-quick-run = Quick run
valley-go = Set out
valley-place = { $area }, level { $n }

## Things

valley-acorns =
    { $count ->
        [one] { $n } acorn
       *[other] { $n } acorns
    }
valley-purse = Acorns
valley-times = { $item } ×{ $n }
valley-title-won = Title: { $title }
valley-role-prospector = Prospector
valley-role-angler = Angler
valley-role-ranger = Ranger
valley-role-legend = Legend of the Valley
valley-tool-any = Any tool
valley-tool-pickaxe = Pickaxe
valley-tool-rod = Rod
valley-tool-sword = Sword
valley-tool-bow = Bow
valley-tool-halberd = Halberd
valley-tool-net = Net
valley-tool-least = { $tool }, tier { $n } or more
valley-tool-or-better = { $item } or better
list-or = { $first } or { $last }
list-and = { $first } and { $last }
valley-found-in = From: { $places }
valley-makes = Makes
valley-worth = Sells for
valley-instead-of = In place of: { $item }
valley-tier = Tier { $n }
valley-durability = Durability
valley-damage = Damage
valley-defence = Defence
valley-health = Health
valley-heals = Heals
valley-on-farm = On the farm
valley-dates = From { $from } to { $to }
valley-dates-from = From { $from }
valley-dates-to = Until { $to }
valley-minutes = { $n } min
valley-hours = { $n } h

## The bag, the forge and the shop

valley-you = You
valley-find = Find
valley-no-match = Nothing here matches “{ $name }”. Press “{ valley-find }” and leave it empty to see everything.
valley-bag-empty = Nothing here. The allotments will fix that.
valley-crate = In the crate, until there is room
valley-titles = Titles
valley-equip-weapon = Wield
valley-equip-armour = Wear as armour
valley-equip-cape = Wear as a cape
valley-take-off = Take off
valley-eat = Eat
valley-healed = +{ $n } health
valley-open = Open
valley-craft = Make
valley-mutate = Add it
valley-left =
    { $count ->
        [one] { $n } left
       *[other] { $n } left
    }
valley-owned = In your bag
valley-buy = Buy
valley-buying = Buy
valley-selling = Sell
valley-sell = Sell
valley-sells-for =
    { $count ->
        [one] I will give you { $n } acorn
       *[other] I will give you { $n } acorns
    }
valley-sold =
    { $count ->
        [one] Sold for { $n } acorn
       *[other] Sold for { $n } acorns
    }
valley-keeper-buying = Acorns only, friend. Good gear helps on the farm: look for the green!
valley-keeper-selling = Let me see what you have found.
valley-nothing-to-sell = You have nothing that the shop buys.
valley-open-all = Open all
valley-opened = Inside you find
valley-no-bonus = Nothing helps on the farm yet. A vest or a cape would.
valley-mend = Repair
valley-mended = Good as new: { $item }
valley-nothing-to-mend = None of your tools is worn.
valley-nothing-to-improve = Bring a weapon, armour or a cape to improve.
valley-category-everything = Everything
valley-category-improving = Improve gear
valley-category-mending = Repairs
valley-category-chests = Chests
valley-category-weapons = Weapons
valley-category-armour = Armour
valley-category-capes = Capes
valley-category-tools = Tools
valley-category-food = Food
valley-category-festival = Festival
valley-category-fish = Fish
valley-category-crops = Crops
valley-category-materials = Materials

## Experience, and the villagers' requests

valley-perks = Your perks
valley-no-perks = Every trip that you pass gives experience, and every level of it a perk.
valley-at-level = At level { $n }
valley-xp-to-go = { $n } XP to go
valley-level-up = You have reached level { $n }!
valley-gift-finds = Finds for playing well
valley-gift-rest = Wait between trips
valley-gift-sell = What the shop pays
valley-gift-repair = Price of repairs
valley-thanks = In return
valley-deliver = Hand over
valley-thank-you = Thank you!
valley-now-wearing = You now wear it: { $item }
valley-more-requests = Back to the board
valley-no-requests = Nobody needs anything today.
valley-request-ready = A request is ready
valley-role-patron = Patron

## Help

valley-help-trips = Fill a trip's bar to the tick to pass it and open the next level. Reach the star for more loot.
valley-help-gear = Most weapons, armour and capes help on the farm while you wear them. Experience brings perks.
valley-help-board = Three villagers always want something. The arrows on a note swap it for another.
valley-help-village = The shop buys and sells. The forge makes things, improves gear and repairs tools.
valley-help-boxes = Each boss that you beat on the farm leaves a box in your bag.

## Trips

valley-game-mining =
    { $device ->
        [touch] Tap when the marker is on the gold.
        [gamepad] Press A when the marker is on the gold.
       *[other] Click or press Space when the marker is on the gold.
    }
valley-game-fishing =
    { $device ->
        [touch] Hold a finger down to raise the ring, let go to sink it. Follow the fish.
        [gamepad] Hold A to raise the ring, let go to sink it. Follow the fish.
       *[other] Hold the button or Space to raise the ring, let go to sink it. Follow the fish.
    }
valley-game-duel =
    { $device ->
        [touch] Tap the button that the sign shows.
        [gamepad] Do as the sign says: left guards, right strikes.
       *[other] Do as the sign says: click, or use the left and right keys.
    }
valley-game-sowing =
    { $device ->
        [touch] Tap each plot to sow it. Tap again only when it is ripe.
        [gamepad] Press A on each plot to sow it, and again only when it is ripe.
       *[other] Click each plot to sow it. Click again only when it is ripe.
    }
valley-guard = Guard
valley-strike = Strike
valley-wait = Wait…
valley-dummy = Straw dummy
valley-twist-mining-first = The gold wanders along the bar.
valley-twist-mining-second = Swing too early, and the powder keg undoes a hit.
valley-twist-fishing-first = The fish darts. It shows a warning first.
valley-twist-fishing-second = The ring shrinks as the line frays.
valley-twist-duel-first = Beasts feint. When the sign says to wait, press nothing.
valley-twist-duel-second = Beasts attack twice in a row, and faster.
valley-twist-sowing-first = Crows land on the plots. Shoo them off.
valley-twist-sowing-second = Bees sit on ripe crops. Wait until they leave.
valley-grade-failed = Not this time
valley-grade-passed = Passed!
valley-grade-well = Well played!
valley-failed-mining = It takes three good swings to break the rock. Watch the marker, and swing as it crosses the gold.
valley-failed-fishing = It got away. Hold to bring the ring up, let go to sink it, and keep it on the fish.
valley-failed-duel = Three slips, and it chased you off. Wait for the sign, and then do as it says.
valley-failed-sowing = Too few crops. Sow every plot first, and pick one only when it shows a hand.
valley-try-again = Try again
valley-level-open = The way to level { $n } is open
valley-extra-finds =
    { $count ->
        [one] { $n } extra find
       *[other] { $n } extra finds
    }
valley-defeat = Sent home!
valley-defeat-about = You dropped this trip's loot, and nothing else. Eat something, or come back with better gear.
valley-xp = +{ $n } XP
valley-hurt = -{ $n } health
valley-tool-broke = Worn out: { $item }
valley-crated = Some loot is in the crate

## Refusals

refusal-too-poor =
    { $count ->
        [one] You need { $n } more acorn
       *[other] You need { $n } more acorns
    }
refusal-missing = Missing: { $name } ×{ $n }
refusal-missing-several = Missing: { $name }
refusal-full = No room for more: { $name }
refusal-no-room = There is room for only { $n }
refusal-closed = Not today. { $name }
refusal-event = Only during: { $name }
refusal-sold-out = Sold out
refusal-past-limit = You have had your share
refusal-cooling = Ready in { $name }
refusal-unhurt = You are not hurt
refusal-mutated = It has this one already
refusal-locked = Pass level { $n } first
refusal-tool = Needs: { $name }
refusal-purse-full = Your purse is full
refusal-unknown = There is no “{ $name }” in the Valley
refusal-nothing = Choose at least one
refusal-not-owned = That is no longer in your bag
refusal-not-on-sale = That is not on sale
refusal-not-a-chest = { $name } cannot be opened
refusal-not-food = { $name } cannot be eaten
refusal-slot-weapon = { $name } is no weapon
refusal-slot-armour = { $name } is no armour
refusal-slot-cape = { $name } is no cape
refusal-incompatible = { $name } does not take { $mutation }
refusal-no-such-place = The Valley has no such place
refusal-inexperienced = Reach level { $n } first
refusal-not-wanted = The shop does not buy: { $name }
refusal-past-repair = This cannot be repaired: { $name }
refusal-unworn = It is as good as new
refusal-nothing-to-open = There is nothing to open
refusal-not-on-the-board = That request is no longer on the board
refusal-no-other-request = Nobody else needs anything
valley-unarmed = Foes may turn up, and you have no weapon.
