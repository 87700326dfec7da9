## The Valley's screens

valley-title = The Valley
valley-shut = Clear field { $n } to open the Valley
valley-tab-map = Map
valley-tab-bag = Bag
valley-tab-forge = Forge
valley-tab-shop = Shop
valley-welcome = The allotments need only your hands. Spend the acorns on tools: what you wear here helps on the farm.
valley-ready = Ready!
valley-best-mine = Best dig
valley-best-lagoon = Best catch
valley-no-levels = This area has no levels yet.
valley-needs = You need
valley-bare-hands = Only your hands
valley-fights =
    { $count ->
        [one] { $n } fight, against
       *[other] { $n } fights, against
    }
valley-draws =
    { $count ->
        [one] { $n } draw; 1 more for good play
       *[other] { $n } draws; 1 more for good play
    }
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
valley-tool-any = Any tool
valley-tool-pickaxe = Pickaxe
valley-tool-rod = Rod
valley-tool-sword = Sword
valley-tool-bow = Bow
valley-tool-halberd = Halberd
valley-tool-net = Net
valley-tool-least = { $tool }, tier { $n } or more
valley-tool-or =
    { $count ->
        [one] { $item } or { $n } other
       *[other] { $item } or { $n } others
    }
valley-tier = Tier { $n }
valley-durability = Durability
valley-damage = Damage
valley-defence = Defence
valley-health = Health
valley-heals = Heals
valley-on-farm = On the farm: { $stat }
valley-dates = From { $from } to { $to }
valley-dates-from = From { $from }
valley-dates-to = Until { $to }
valley-minutes = { $n } min
valley-hours = { $n } h

## The bag, the forge and the shop

valley-you = You
valley-find = Find
valley-bag-empty = Nothing here. The allotments will fix that.
valley-experience = Experience
valley-crate = In the crate, until there is room
valley-titles = Titles
valley-equip-weapon = Wield
valley-equip-armour = Wear as armour
valley-equip-cape = Wear as a cape
valley-take-off = Take off
valley-eat = Eat
valley-healed = +{ $n } health
valley-open = Open
valley-cost = You have / it takes
valley-forge-about = Pick a recipe. Weapons, armour and capes that you own can be mutated here too.
valley-craft = Make
valley-mutate = Mutate
valley-shop-about = Your coins are no good here: bring acorns. Keep an eye on the seed packets: those are Rare Seeds.
valley-left =
    { $count ->
        [one] { $n } left
       *[other] { $n } left
    }
valley-owned = In your bag
valley-buy = Buy

## Trips

valley-game-mining =
    { $device ->
        [touch] Tap when the marker is on the gold.
        [gamepad] Press A when the marker is on the gold.
       *[other] Click or press Space when the marker is on the gold.
    }
valley-game-fishing =
    { $device ->
        [touch] Hold a finger down to reel up. Keep the fish in the ring.
        [gamepad] Hold A to reel up. Keep the fish in the ring.
       *[other] Hold the button or Space to reel up. Keep the fish in the ring.
    }
valley-game-duel =
    { $device ->
        [touch] Guard on red. Strike on green.
        [gamepad] Red: guard (left). Green: strike (right).
       *[other] Red: guard (left key). Green: strike (right key).
    }
valley-game-sowing = Sow every plot, and pick each one when it is ripe.
valley-guard = Guard
valley-strike = Strike
valley-played-well = Well played!
valley-played = That will do
valley-home = What you brought home
valley-defeat = Sent home!
valley-defeat-about = You dropped this trip's loot, and nothing else. Eat something, or come back with better gear.
valley-extra-draw = An extra draw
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
refusal-full = No room for more: { $name }
refusal-no-room = There is room for only { $n }
refusal-closed = Not today. { $name }
refusal-event = Only during: { $name }
refusal-sold-out = Sold out
refusal-past-limit = You have had your share
refusal-cooling = Ready in { $name }
refusal-unhurt = You are not hurt
refusal-mutated = It has this one already
refusal-locked = Finish level { $n } first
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
valley-unarmed = You have no weapon equipped.
