## Grandma's Garden. To "lift" is to stop stomping for a moment, which turns the circle into a watering can.
## The "Leap" is the double stomp that follows. A ripe crop "bursts", and bursts that set each other off are a "chain".

garden-tin = Grandma's tin
stat-lift_time = Time to lift the boot
stat-ripening = Ripening speed
stat-pest_purse = Coins from pests

crop-carrot = Carrot
crop-carrot-about = Bursts up and down its column.
crop-leek = Leek
crop-leek-about = Bursts along its row.
crop-radish = Radish
crop-radish-about = A quick fuse to its four neighbours. It crowds nobody.
crop-tomato = Tomato
crop-tomato-about = Bursts hard on all eight neighbours.
crop-chilli = Chilli
crop-chilli-about = Bursts along both diagonals.
crop-sunflower = Sunflower
crop-sunflower-about = Pulls nothing, but counts as two links, passes the chain two plots round, and draws in every coin.
crop-pea = Pea
crop-pea-about = Shoots the boss and the toughest plants, wherever they are. It sets off no other crop.
crop-watermelon = Watermelon
crop-watermelon-about = Bursts on all eight neighbours, and waters the whole chain again.

feature-apple_tree = Apple tree
feature-apple_tree-about = Hit an apple tree with a burst, and it joins the chain.
feature-boulder = Boulder
feature-boulder-about = A boulder stops a burst's line.
feature-puddle = Puddle
feature-puddle-about = A bed beside a puddle waters itself, but ripens slowly.
feature-fairy_rings = Fairy rings
feature-fairy_rings-about = A line that enters one fairy ring leaves by the other.
feature-old_plough = Old plough
feature-old_plough-about = An old plough turns a burst's line round a corner.
feature-compost_heap = Compost heap
feature-compost_heap-about = A bed beside the compost ripens faster, but moles and snails go there first.

## Pests and guards are explained in the middle of play, on a narrow card: keep these very short.

pest-mole = Mole
pest-mole-about = A mole! Stomp on it before it takes your crop.
pest-dandelion = Dandelion
pest-dandelion-about = Water the dandelion first, then stomp for its gold.
pest-snail = Snail
pest-snail-about = A snail! Stop stomping, then Leap on it before it eats.
pest-puffball = Puffball
pest-puffball-about = Water the puffball, and it will join your next chain.
pest-magpie = Magpie
pest-magpie-about = A magpie wants your coins! Stomp on her as she flies.
pest-hedgehog = Hedgehog
pest-hedgehog-about = A friend! Don't stomp near him, and he leaves a present.
pest-bindweed = Bindweed
pest-bindweed-about = Don't stomp the bindweed: hit it with a burst.
pest-rabbit = Rabbit
pest-rabbit-about = Stop stomping and the rabbit comes to you. Then Leap!
pest-goose = Goose
pest-goose-about = Get out of the goose's row! She pays if she gets across.
pest-raccoon = Raccoon
pest-raccoon-about = The raccoon has your keepsake! Stomp until he drops it.

guard-bearers = Stomp the flag-bearers until they fall!
guard-curl = Stop stomping until he peeps, then Leap on him!
guard-caps = Water the blue caps, and stomp the one that sneezes!
guard-sugar_cube = Stomp the ant before the sugar reaches her!
guard-roots = Cut the roots: stop stomping, then Leap on a claw!
guard-crown_toss = Be on the mark when his crown lands!
guard-swap = He swapped two crops! Water the purple beds, and burst both.
guard-chain = Burst { $n } crops in one chain!
guard-heading = Break the shield
guard-missed = Nothing can break it now. Wait for the shield to fade.
guard-down = You broke the shield. Stomp!
guard-faded = The shield has faded: no crown this time. Stomp!
# Over the King's bar. $n is 1, 2 or 3.
king-act = Act { $n }

lesson-water = Stop stomping, and your circle pours water. Wet the beds!
lesson-ripen = Now they ripen by themselves. Weed while you wait.
lesson-leap = Ripe! Stop stomping, then stomp here to Leap.
lesson-ants = An ant is after your crop. Stomp on it!
lesson-gather = Dusk is near. Sweep over the coins, or lose them!

## Keepsakes. Where there is an $n, it is a number already written: "8", "0.4 s", "×3" or "25%".

keepsake-dance_card = Dance Card
keepsake-dance_card-about = Keep stomping: one stomp in { $n } is a Leap.
keepsake-wet_wellies = Wet Wellies
keepsake-wet_wellies-about = Stomps water the beds under them.
keepsake-pogo_spring = Pogo Spring
keepsake-pogo_spring-about = A Leap lands again { $n } later, wherever you then are.
keepsake-piano_leg = Piano Leg
keepsake-piano_leg-about = The longer you wait to Leap, the harder it and its chain hit: up to { $n } more blows.
keepsake-cracked_teapot = Cracked Teapot
keepsake-cracked_teapot-about = For { $n }, weeds that you water are softer and richer for a burst.
keepsake-rain_barrel = Rain Barrel
keepsake-rain_barrel-about = Watering a bed also waters those that it links to.
keepsake-hot_water_bottle = Hot-water Bottle
keepsake-hot_water_bottle-about = Crops ripen at { $n } speed while your circle is watering them.
keepsake-umbrella = Umbrella
keepsake-umbrella-about = Each crop shrugs off its first pest.
keepsake-dominoes = Dominoes
keepsake-dominoes-about = Each link of a chain is worth a little more than the last, and hits harder: { $n }.
keepsake-jam_jar = Jam Jar
keepsake-jam_jar-about = A ripe crop is worth { $n } more for each second that it waits, up to a point.
keepsake-recipe_card = Recipe Card
keepsake-recipe_card-about = A chain with { $crops } different crops counts { $n } more links.
keepsake-matching_socks = Matching Socks
keepsake-matching_socks-about = After a chain all of one crop, its beds need only { $n } of the time to ripen.
keepsake-dinner_bell = Dinner Bell
keepsake-dinner_bell-about = A Leap freezes the pests for { $n }, and frozen pests pay more.
keepsake-hopscotch_chalk = Hopscotch Chalk
keepsake-hopscotch_chalk-about = A Leap that bursts nothing repeats the last crop's burst there, at { $n } strength.
keepsake-soap_dish = Soap Dish
keepsake-soap_dish-about = Watering leaves bubbles on weeds. A Leap pops each as hard as { $n } stomps, and they lengthen its chain.
keepsake-gold_pan = Gold Pan
keepsake-gold_pan-about = Once in { $n }, a weed that you water turns golden and gives up a nugget.
keepsake-hand_mirror = Hand Mirror
keepsake-hand_mirror-about = A chain's first crop also bursts on the opposite plot, at { $n } its worth.
keepsake-ball_of_yarn = Ball of Yarn
keepsake-ball_of_yarn-about = A chain that comes back to its first crop bursts it again, at { $n } its worth.
keepsake-egg_cup = Egg Cup
keepsake-egg_cup-about = One plant in { $n } that hens pull leaves an egg, which joins a chain.
keepsake-shiny_button = Shiny Button
keepsake-shiny_button-about = Crows water the beds that they fly over.
keepsake-sugar_bowl = Sugar Bowl
keepsake-sugar_bowl-about = Ants bring you whatever they take, with a present worth { $n } plants.
keepsake-oil_can = Oil Can
keepsake-oil_can-about = Once every bed has been ripe for { $n }, contraptions set off the chain.
keepsake-dog_whistle = Dog Whistle
keepsake-dog_whistle-about = A beaten pest weeds for you for { $n }, and digs up coins as it goes.
keepsake-wedding_photo = Wedding Photo
keepsake-wedding_photo-about = A chain of { $n } or more sets the contraptions to work at once.

keepsakes-title = Keepsakes
keepsakes-none = Break a boss's shield, or clear the field, to find one of Grandma's keepsakes.
keepsakes-empty-slot = An empty pocket
keepsakes-shelf = On the shelf: press one to carry it
offer-title = Choose one of Grandma's keepsakes
offer-full = Your pockets are full. To make room, { $name } will wait on the shelf in the Garden.
offer-take = Take it

## The planner

barn-tab-garden = Garden
planner-suggest = Suggest
planner-beds = Beds: { $done } of { $total }
# $pay is such as "×1.6".
planner-chain = Chain of { $n } · pay { $pay }
planner-no-chain = No chain yet
planner-ripens = Ripens in { $n }
planner-how = Pick a crop, then a plot. Arrows show what sets off what.
planner-start = Leap on this bed for the longest chain.
planner-spare = A spare bed! Plant it where an arrow will reach it.
planner-crowded = Crops that touch grow small. Leave a plot between them.
planner-boss-plot = Bosses land here, so nothing can be planted.
planner-no-bed = No beds left. Press one to change its crop, and again to dig it up.
# $changes is one or more of the three lines below.
planner-mended = Your plan did not fit, so it was mended. { $changes }
planner-moved = Beds moved: { $n }.
planner-resown = Crops changed: { $n }.
planner-removed = Beds taken out: { $n }.
hint-mended = Your beds had to change. Have a look in the Garden.
hint-spare-bed = A bed is waiting to be planted in the Garden.

## The day's end

banner-king = The King is coming!
hud-crown-won = Crown won!
summary-best-chain = Chain of { $n }
summary-crown = Shield broken
summary-crops-lost = Crops stolen
summary-keepsake = A keepsake to choose
summary-pocket-money = A gift from Grandpa
summary-gather = Coins stay where they fall. Sweep your circle over them before dusk.
summary-king-tires = The King is tiring
ending-best-chain = Longest chain
replant-lose-keepsakes = Keepsakes: { $n }
replant-keep-garden = Beds, crops and plans

help-leap-title = Water and Leap
help-leap = Stop stomping and your circle waters the beds. Your next stomp is a Leap, which bursts a ripe crop.
help-chain-title = Plan chains
help-chain = A burst sets off every ripe crop in its way, and each link pays more. Lay out the beds in the barn.

## Grandma's letters. She is brisk, mischievous and fond of explosions. The player may be of any gender.

note-greeting = My dear,
note-signature = Kisses, Grandma
note-close = Thanks, Grandma
note-tin =
    So that pompous weed has dug up my seed tin. Good. Grandpa never knew why my vegetables were banned from the fair.

    They go bang, dear. I have planted you two. Stop stomping for a moment and your circle will water them. Let them ripen, and then land on the carrot with both feet.
note-field-2 =
    Here is another bed, and my radishes. Lay them out in the barn so that each bang sets off the next.

    Do aim at the apple trees. I always did.
note-field-3 =
    One more bed, and tomatoes. Stand well back.

    The boulders will stop a burst dead, so plant round them. I have tried shouting.
note-field-4 =
    Another bed, and the chillies that took the roof off the shed. They go off corner to corner.

    A puddle will do the watering for you, if you are in no hurry.
note-field-5 =
    The last bed in the tin. Whatever goes into one fairy ring comes out of the other. We lost a goat that way, and got her back on a Tuesday.
note-field-more =
    There was more in the tin than I remembered. Have a look at the plan in the barn.
note-king =
    That mushroom has three tricks: his flag-bearers, a curse on your beds, and a sulk that only a chain will end.

    Crops ripen slowly in his shadow, and he keeps moles. If he outlasts you, come back tomorrow. He tires, and you don't.
