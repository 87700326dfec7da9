## The homestead: six ruined "sites", each mended in three stages by a "basket" of produce from the fields.

homestead-title = Homestead
homestead-tab-mending = Mending
homestead-tab-fair = County Fair
homestead-tab-ribbons = Ribbons
homestead-tab-almanac = Almanac
homestead-tab-statistics = Numbers

site-kitchen_garden = Kitchen garden
site-porch = Porch
site-shed = Shed
site-greenhouse = Greenhouse
site-mill = Mill
site-bandstand = Bandstand

site-kitchen_garden-gift-1 = One more bed to plant
site-kitchen_garden-gift-2 = Another bed to plant
site-kitchen_garden-gift-3 = Yet another bed to plant
site-porch-gift-1 = A third pocket for keepsakes
site-porch-gift-2 = A fourth pocket for keepsakes
site-porch-gift-3 = A fifth pocket for keepsakes
site-shed-gift-1 = A Sprinkler on loan, until the barn sells one
site-shed-gift-2 = Goals claim themselves
site-shed-gift-3 = Buy your last harvest's upgrades again in one press
site-greenhouse-gift-1 = Draw an offer of keepsakes again
site-greenhouse-gift-2 = The keepsake that you put on last survives replanting
site-greenhouse-gift-3 = The last bed to plant
site-mill-gift-1 = The barn shows tomorrow's pests and boss
site-mill-gift-2 = Dusk gathers every coin for you
site-mill-gift-3 = A farmhand clears easy fields at once
site-bandstand-gift-1 = The County Fair opens, with room for four contests
site-bandstand-gift-2 = Room for four more contests at the Fair
site-bandstand-gift-3 = The Fair's grand finale

site-gift = Mend it, and you get
site-richer = And every crop is worth { $n } more.
site-choose = Mend this next
site-in-hand = Crops that you burst and pests that you beat go into this basket.
site-waits = This one waits until the others have caught up.
site-whole = As good as new.
site-needs-tin = Grandma's seeds could mend all this. Her tin is under the meadow somewhere.
basket-crops = Crops burst
basket-crowns = Shields broken
summary-mended = Mended: { $name }
summary-claimed = Goals claimed
hint-homestead = Your crops can mend the homestead. Press the basket to see.
hint-basket = The basket wants a crop that you are not growing. Look in the Garden.
planner-wanted = { $name }: the basket wants some, and no bed grows it.
help-homestead-title = Mend the homestead
help-homestead = Crops that you burst and pests that you beat fill a basket. Each full one mends a place, and brings a gift.
help-ribbons-title = Ribbons and hats
help-ribbons = Every mode has ribbons to win. Arcade stars and Daily medals unlock hats, circles and fences.

## What the homestead does in the barn, and the tree's branches. A branch's name is one short word.

barn-tomorrow = Tomorrow:
barn-rebuy = Buy as before
barn-farmhand = Clear the field
# Between two upgrades, of which only one can be had. Three letters at most.
barn-or = or
toast-farmhand = The farmhand cleared the field: +{ $n }
toast-rebought = Levels bought: { $n }
offer-redraw = Show me three others
branch-hoe = Hoe
branch-yard = Yard
branch-boots = Boots
branch-pantry = Pantry
branch-market = Market
replant-keep-homestead = Homestead and ribbons
replant-keep-valley = All your Valley gear

## The County Fair. `-about` is read before entering; `-rule` stands on a narrow card during play.

contest-big_bang = Big Bang
contest-big_bang-about = Your hoe and boots do nothing here: only bursts pull weeds. Every chain scores.
contest-big_bang-rule = Only bursts count. Water, wait, Leap!
contest-one_chain = One Chain
contest-one_chain-about = Only your best chain scores. Ripe crops sweeten as they wait, so hold your nerve and keep the snail off.
contest-one_chain-rule = One great chain! Ripe crops gain as they wait.
contest-mole_rush = Mole Rush
contest-mole_rush-about = The beds water themselves, and the moles come three at a time. Each one that you stomp scores.
contest-mole_rush-rule = Stomp every mole!
contest-neighbours_plot = Neighbour's Plot
contest-neighbours_plot-about = The neighbour planted this with his eyes shut. Move one bed to mend the chain, and then set it off. Every chain scores.
contest-neighbours_plot-rule = Now water, and Leap for chains!
contest-drought = Drought
contest-drought-about = The can holds only eight waterings, so spend them well. A watermelon brings its own. Every chain scores.
contest-drought-rule = Water is short!
contest-lantern_night = Lantern Night
contest-lantern_night-about = Only your circle and ripe crops give light. Find the beds, and remember them. Every chain scores.
contest-lantern_night-rule = Find the beds in the dark, and Leap for chains!
contest-hedgehog_parade = Hedgehog Parade
contest-hedgehog_parade-about = Each plant that you pull scores one for every hedgehog that is awake. A stomp beside one curls it up.
contest-hedgehog_parade-rule = Pull plants, but never stomp beside a hedgehog!
contest-gauntlet = The Gauntlet
contest-gauntlet-about = All six lords, one shield after another. The sooner you break each, the more it scores.
contest-gauntlet-rule = Break each shield fast, then stomp the lord!
contest-pick-bed = Stomp on a bed to pick it up. The clock is waiting.
contest-place-bed = Stomp where it makes the longest chain.
contest-waterings = Waterings left: { $n }
contest-enter = Enter
contest-best = Your best
contest-prize = Any medal wins a keepsake: { $name }
contest-prize-won = Won: { $name }
contest-prize-shelved = Your prize is on the shelf in the Garden: { $name }
# $n is 1 or 2.
contest-shut = Opens when the bandstand has reached stage { $n }.
contest-coming = Its tent is going up. It opens by the time the homestead has { $n } stars.
summary-fair = Something new at the Fair
summary-helped = The neighbours filled the basket
bot-score-contest = That is a run of the County Fair. Only the Daily is ranked.

## The finale, which no text elsewhere may give away

boss-bramble = The Old Bramble
finale-about = The root of every weed has woken. Bring your own garden, and all that the lords have taught you.
finale-tires = It outlasted you, but it is tiring. Go again!
toast-finale-lost = Shields broken: { $done } of { $total }. The sooner each breaks, the more time you have.
finale-won = It has grown back a little. It always does.
finale-fight = Face it
hud-bramble = Six tricks, and you know them all!
banner-bramble-beaten = Uprooted!
# The last scene. Grandma says the second and the fifth, and Grandpa the rest. The player tugs at a tiny weed during the fourth to the sixth.
evening-1 = Well. The porch doesn't creak, the mill turns, and the coffee is hot. I hardly know the place.
evening-2 = Fifty years I told him that it only wanted a few explosions.
evening-3 = You did what I never could, sprout. Every field, every stump, every last…
evening-4 = You missed a bit. There, on the lawn. Go on, pull it.
evening-5 = Put your back into it, dear.
evening-6 = One more.
evening-7 = There. Now it's finished. Come and sit down.
credits-skip = Skip
credits-family = Grandpa's Farm
credits-family-text = With Grandpa, who let it slide, and Grandma, who lit the fuse.
credits-crops = The fireworks
credits-crops-text = This is the garden in which you set off your longest chain.
credits-pests = The wildlife
credits-pests-text = No hedgehog was more than briefly curled.
credits-lords = The nobility
credits-lords-text = They have all asked us to say that they let you win.
credits-you = And you
credits-makers = Made with
credits-makers-text = Rust and the Bevy engine, and the Fredoka and Nunito typefaces. Code, pictures, tunes and words were written by language models.
credits-thanks = Thank you for playing
credits-thanks-text = The farm is yours to keep. If it is ever too quiet, replant, and ask for a hard year.

hard-year = { $count ->
    [0] An ordinary year
    [one] Hard year { $n }
   *[other] Hard year { $n }
    }
hard-year-about = Ask for a hard year, and beat the King in it to open the next.
# $n is such as "+30%".
hard-year-bonus = Replanting after it pays { $n } in seeds.
hardship-two_passes = Beds need watering twice.
hardship-twice_pests = Pests come twice as often.
hardship-more_boulders = Every field has more boulders.
hardship-lasting_guards = Shields never fade: you must break them.
hardship-slot_fewer = You have one pocket fewer for keepsakes.
ending-hard-year = The King has fallen in hard year { $n }. Even Grandma is impressed.
ending-again-1 = He says that the first time was a fluke, and so was this.
ending-again-2 = He has asked for a smaller crown, so that it has less far to fall.
ending-again-3 = "I only take orders," he mutters, and glances at the ground. Something down there has thorns.
ending-again-4 = He has started leaving the gate open for you.

## The almanac and the numbers

almanac-plants = Plants
almanac-bosses = Bosses
almanac-crops = Crops
almanac-features = In the fields
almanac-pests = Pests
almanac-letters = Letters
almanac-pages = Grandma's pages
almanac-pulled = Pulled
almanac-beaten = Beaten
almanac-burst = Burst
almanac-handled = Dealt with
page-greeting = From my almanac
statistics-records = Records
statistics-time = Time in the fields
statistics-hours = { $hours } h { $minutes } min
statistics-best-day = Best day
statistics-fastest = Fastest harvest
statistics-furthest = Furthest field
statistics-takings = { $count ->
    [one] Coins on the last day
   *[other] Coins on the last { $n } days
    }
statistics-sources = Where the coins came from
statistics-none = Work a day in the fields, and I shall start on the charts.
source-strikes = Hoe
source-stomps = Stomps
source-leaps = Leaps
source-bursts = Bursts
source-crops = Crops and chains
source-pests = Pests
source-hens = Hens
source-contraptions = Contraptions
source-bosses = Bosses

## The title's modes: each `-about` is a few words on a button.

# Such as "Harvest 2 · Field 3 · Day 41".
title-progress = Harvest { $harvest } · Field { $field } · Day { $day }
title-story-about = Bring the farm back to life
title-arcade-about = Quick levels for stars
title-daily-about = One board for everybody
title-valley-about = Mine, fish and trade
title-ranch-about = Odd jobs next door, in 3D
slots-title = Your farms
slot-name = Farm { $n }
slot-empty = Nobody has weeded here yet.
slot-unreadable = This farm cannot be read. Open it to see why.
slot-open = Open
slot-begin = Begin
slot-current = Playing

setting-move-keys = Movement keys
rebind-move-title = Choose four movement keys
rebind-up = Press the key for up. Esc cancels.
rebind-left = Now the key for left.
rebind-down = Now the key for down.
rebind-right = And the key for right.

daily-race-grandpa = Race Grandpa
ghost-grandpa = Grandpa
results-grandpa-beaten = You beat Grandpa's { $n }!
results-grandpa-won = Grandpa is still ahead, with { $n }
results-new-look = Something new to wear

wardrobe-title = Wardrobe
wardrobe-about = Arcade stars and Daily medals unlock these. A silver counts as two medals, and a gold as three.
garment-hat = Hats
garment-circle = Circles
garment-fence = Fences
look-straw_hat = Straw
look-bobble_hat = Bobble
look-cowboy_hat = Cowboy
look-flowers_hat = Flowers
look-chef_hat = Chef
look-wizard_hat = Wizard
look-daisy_circle = Daisies
look-rope_circle = Rope
look-candy_circle = Candy
look-rainbow_circle = Rainbow
look-golden_circle = Gold
look-picket_fence = Picket
look-hedge_fence = Hedge
look-stone_fence = Stone
look-painted_fence = Painted
look-gilded_fence = Gilded
