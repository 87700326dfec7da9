# The player guide: the pages on the garden and on keepsakes.

## The garden

guide-garden-title = Grandma's Garden
guide-garden-about = Water the beds, Leap on a ripe crop, and plan chains that go off across the field.
guide-garden-absent = This edition of the game has no garden.
guide-garden-intro = Your first boss digs up Grandma's seed tin, whether you beat it or not. From then on, every story day has beds among the weeds, and her vegetables go bang. { $arcade } and { $daily } have no garden.
capture-day-chain = A chain going off, with its links counted as they burst.
guide-garden-leap = Water, wait, Leap
guide-garden-step-water = Lift your boot: stop stomping for { $lift }, and your circle pours water. Pass it over the dry beds. It goes on striking all the while.
guide-garden-step-wait = A wet bed ripens by itself. Go and stomp some weeds.
guide-garden-step-leap = Lift your boot again, and stomp on a ripe crop. That stomp is a Leap: it does { $blows } a stomp's damage, and bursts the crop. The bed is left dry, ready for more water.
guide-garden-leap-text = A plain stomp neither bursts a crop nor harms it. Every bed starts the day dry, and what is still in the beds at dusk is lost, except for the share that { $lantern } saves.
guide-garden-chains = Bursts and chains
guide-garden-chains-text =
    A burst hits every plant in its way, and a boss too, for { $damage } a stomp's damage. It also sets off every ripe crop that it reaches, and those set off others. That is a chain.

    Each link after the first adds { $bonus } to the pay of the whole chain: its crops, and the plants that it pulls. The coins shower down where it ends, so be there to gather them.
guide-column-links = Links
guide-column-pay = Pay
guide-garden-crops = Crops
diagram-crops = The plots that each crop's burst hits.
guide-garden-crops-text = Lines run all the way to the fence. Worth is counted in the field's average plants, so crops pay more wherever weeds do.
guide-garden-crops-late = These come with { $homestead }, and every stage mended there makes all crops richer. A fraction of a stage means that share of its basket.
guide-garden-mended = Stages mended: { $n }
guide-crop-pea = It fires { $shots } shots at targets of its own, so the picture marks no plots.
guide-column-crop = Crop
guide-column-ripens = Ripens in
guide-column-plant-worth = Worth, in plants
guide-column-burst = Damage, in stomps
guide-garden-crowding = Give them room. Crops that touch, even at a corner, grow small and are worth only { $share } as much. These neither mind a neighbour nor bother one:
guide-garden-planner = Planning the beds
capture-barn-garden = The planner. Arrows show what sets off what, and the boot marks the best bed to Leap on.
guide-garden-planner-text =
    In the barn's “{ barn-tab-garden }” tab, pick a crop and then a plot. Press a bed to change its crop, and again to dig it up. It all costs nothing. The middle of the board is kept for bosses.

    “{ planner-suggest }” lays out a good plan for you, to keep or to improve.

    Each field remembers its own plan, and starts from the one before. A bed that does not fit is moved, and the barn tells you so. Grandma adds to the tin as you go, and replanting takes none of it away:
guide-column-beds = Beds
guide-column-crops-added = Crops added
guide-garden-more-beds = Mending the kitchen garden and the greenhouse adds more beds: see { $homestead }.
guide-garden-features = In the field
guide-garden-features-text = These hold a plot for good, and stand in the same places every harvest. Fields beyond the story draw their own.
guide-feature-apple_tree = It bursts on every plot around it, is worth { $worth }, and has apples again after { $regrow }.
guide-feature-puddle = It grows at { $pace } of the usual speed.
guide-feature-old_plough = Its blade leans like `/`. A row or a column glances off it, and a diagonal turns to its right.
guide-feature-compost_heap = It grows at { $speed }.
guide-feature-wilds = Found only beyond the story's fields.
guide-garden-pests = Pests
guide-garden-pests-text = Pests turn up partway through the fields below, and each gives { $warning } of warning. Deal with one in the right way, and it pays better than any crop.
guide-garden-pests-late = The later ones come as the homestead is mended: see { $newcomers }.
capture-day-wildlife = A busy day, with a goose charging along her row.
guide-column-comes = Comes
guide-column-pest = Pest
guide-column-what-to-do = What to do
guide-pest-mole = It comes up under a wet bed, and needs only { $stays } more.
guide-pest-dandelion = Stomped dry, it pays only { $dry } of that, and sows weeds.
guide-pest-snail = Plain stomps bounce off its shell. A burst blows it away, but that pays nothing, and nor does a snail that has eaten.
guide-pest-puffball = It bursts on every plot around it. Stomped dry, it is wasted.
guide-pest-magpie = She makes for your biggest heap. Hit her once she has it, and she drops it with { $interest } more.
guide-pest-hedgehog = He eats moles, snails and dandelions, and you get their coins. A stomp curls him up for { $curl }, and loses the present.
guide-pest-bindweed = It ties plants in a line, and a burst on any of them pulls them all. Stomping tears it, and pays no purse.
guide-pest-rabbit = Any stomp sends him running. He stays only { $stays }.
guide-pest-goose = She pulls the plants in her row, and sets off its ripe crops. If she runs into your circle, she pays nothing.
guide-pest-raccoon = He runs round the fence, and the keepsake does nothing meanwhile. It takes { $stomps } to stop him. You get it back at dusk anyway.
guide-garden-yard = Help and hindrance
guide-garden-yard-hens = Hens run at a mole or a snail that comes near them, and you still get its coins.
guide-garden-yard-ants = An anthill near a ripe crop sends an ant to carry it off. Stomp on the ant, and it drops the crop as coins.
guide-garden-yard-sprinkler = The { $name } waters the beds in the row that it sprays.
guide-garden-yard-rain_cloud = The { $name } waters the beds that it passes over.
guide-garden-yard-giant_pumpkin = A burst sets off a ripe { $name }, which counts as a link.
guide-garden-yard-beehive = A bed with a bee from the { $name } beside it ripens { $boost } faster.
guide-garden-yard-grandpa = { $name } Leaps when you do, and bursts a ripe crop on his side, unless a chain is already going off.
guide-garden-yard-heavy = These flatten the moles and snails that they hit, and you get the coins:
guide-garden-yard-keepsakes = Some { $keepsakes } give hens, crows, ants and contraptions more to do.
guide-garden-tip-dawn = Your boot is up until your first stomp, so start the day by watering.
guide-garden-tip-wait = An unripe crop breaks the chain. Wait for the slowest before you Leap.
guide-garden-tip-upgrades = { $rhythm } lifts your boot sooner, and { $watch } hurries the crops. For stranger help, see { $keepsakes }.

## Keepsakes

guide-keepsakes-title = { keepsakes-title }
guide-keepsakes-about = Grandma's odds and ends, each of which bends a rule of the garden.
guide-keepsakes-intro = Each keepsake bends a rule of { $garden }. Once you have the tin, every field holds one. Break a boss's shield there to find it early (see { $shields }), or else it comes when you clear the field.
capture-keepsake-offer = Choosing a keepsake.
guide-keepsakes-pockets = Pockets and shelf
guide-keepsakes-pockets-text =
    You choose one of { $offer }, and your pockets hold { $slots }. Only those that you carry work. The rest wait on the shelf in the barn's “{ barn-tab-garden }” tab, where you can swap them for free.

    { $replanting } empties both pockets and shelf, so every harvest finds its own.
guide-keepsakes-new = An offer always includes one that you have never had, if any such is unlocked.
guide-keepsakes-homestead = Gifts from the homestead
guide-keepsakes-homestead-text = These come with the mending: see { $homestead }.
guide-keepsakes-porch = Each stage of the porch adds a pocket, up to { $slots } in all.
guide-keepsakes-redraw = With the greenhouse's first stage, “{ offer-redraw }” draws an offer again, once for each offer.
guide-keepsakes-heirloom = With its second, the keepsake that you put in a pocket last survives replanting. To choose which, shelve it and take it again.
guide-keepsakes-all = Every keepsake
guide-keepsakes-all-text = There are { $all }, and { $open } of them can be offered from the start.
guide-keepsakes-prizes = Prizes
guide-keepsakes-prizes-text = These are offered only once you have won them, with a medal in a contest or with a ribbon. They then stay unlocked in every harvest.
guide-column-won-by = Won with
guide-column-keepsake = Keepsake
