# The player guide: the page of contraptions.

guide-contraptions-title = Contraptions
guide-contraptions-about = The animals, machines and tricks that later harvests bring out of Grandpa's shed.
guide-contraptions-intro = Contraptions are upgrades that put something new in the field: an animal, a machine, or a trick for your boots. They grow on the barn's tree and cost coins like the rest, but only after { $replanting }.
capture-contraptions-herder = A day with the goat, the bees, the spore chain, the pig and the cloud.
capture-barn-contraptions = The tree, fully grown with its contraptions.
guide-contraptions-when = When they open
guide-contraptions-when-text =
    Each waits for its harvest, its field and a level of its parent. From your second harvest on, the tree also shows what the next one will bring.

    Replanting takes their levels with the rest of the tree, but you can buy them again in every later harvest.
guide-column-contraption = Contraption
guide-column-harvest = Harvest
guide-column-needs = Needs
guide-contraptions-choices = Choices
guide-contraptions-choices-text = Some are rivals: buying one rules out the others until you replant, so each harvest can play differently. “{ barn-undo }” takes a choice back during the same visit. You may own one from each line:
guide-contraptions-rules = Rules for them all
guide-contraptions-rule-coins = A plant that a contraption pulls drops { $coins }, and counts toward the field and your goals.
guide-contraptions-rule-regrowth = They turn the soil as they work: { $chance } of the time, a plant that they pull brings up another at once, if the field has room.
guide-contraptions-rule-damage = Their damage is a multiple of your stomp's, so a better hoe or boot improves them too. It is never critical.
guide-contraptions-rule-coffee = { upgrade-coffee } gives no breath for the plants that they pull.
guide-contraptions-rule-garden = A Leap counts as a stomp for them all, and a few of them help with the beds: see { $yard }.
guide-contraptions-rule-story = They work only in the story. { $arcade } and { $daily } have none.
guide-contraptions-all = Every contraption
guide-contraptions-all-text = The numbers here hold at every level. Distances are in pixels of a field { $side } wide, whatever the size of your screen.
guide-contraptions-levels = { $name }: levels and costs

## How each works, and then how to play it

guide-contraption-sprinkler =
    It rides the fence level with your circle, and every { $interval } sprays that whole row, a boss included.

    You aim it by moving up and down. Work along the fullest row, and it softens the plants ahead of you.
guide-contraption-goat =
    She walks to the toughest plant, a stump if there is one, and bites it every { $interval } until it is gone. She leaves bosses alone.

    Let her have the slow work while you sweep the easy patches, and come by for her coins.
guide-contraption-scarecrow =
    Your first stomp of the day plants him. Every { $interval } he hits everything within { $reach } pixels, and picks up the coins there. Once he has stood for { $stays }, your next stomp moves him.

    Plant him in a thick patch or beside a boss, then go and work somewhere else.
guide-contraption-spore_chain =
    A stomp that hits a mushroom hops to the nearest one that it missed, up to { $reach } pixels away, and on from there. Each hop does a full stomp's damage, and golden mushrooms count too. Levels add hops.

    Stomp at the edge of a cluster, and let the spores take the rest. They do nothing where no mushrooms grow.
guide-contraption-quake_boots =
    One stomp in every { $stomps } sets off a quake, which hits everything within { $reach } pixels.

    A stomp on bare ground counts too. A quake covers the most from the middle of the field.
guide-contraption-scythe =
    It swings each time that your circle has travelled { $travel } pixels, and hits everything within { $reach }.

    Sweep in long, steady loops. Standing still earns no swings, and a sudden jump counts for only a short step.
guide-contraption-beehive =
    Each bee picks a weak plant near it, away from your stomps if it can, and stings it every { $interval } for { $damage } of a stomp's damage. Levels add bees.

    Do not stay for the last blow. Wound a patch, move on, and let them finish.
guide-contraption-tractor =
    It drives down the fullest row from fence to fence, hits everything in its way once, and picks up the coins that it passes. It comes back { $interval } after it leaves.

    Leave that row to it, and work the others.
guide-contraption-truffle_pig =
    She trots to a spot, roots about for { $interval }, and then stands over a truffle. A stomp that reaches her turns it into coins. Levels make it worth more.

    She looks for no other until you come, so go promptly, and stay to pick up the coins.
guide-contraption-rain_cloud =
    It trails your circle at { $speed } pixels a second, and extra plants sprout on the free plots nearest to it, while the field has room. Levels make them come faster.

    It is best once you clear the field faster than it grows. Stay in one area, and the plants come to you.
guide-contraption-popping_burrs =
    Every burr that is pulled, by anyone, pops and hits everything within { $reach } pixels, or less on a big board. A burr that a pop pulls pops in its turn.

    Weaken a crowd of burrs, then pull one in the middle. A swarm of them is best of all.
guide-contraption-butterfly =
    It lands on a plant far from your circle, turns it into a golden mushroom, and rests for { $interval }. It leaves a swarm's plants as they are. Levels add butterflies.

    Watch where it lands, and weed your way there before dusk.
guide-contraption-lemonade =
    A glass appears in the field. Bring it inside your circle to get some breath back, with no stomp needed. The next comes { $interval } after you drink.

    Drink early, and more glasses fit in the day. They do not count toward the limit of { upgrade-coffee }.
guide-contraption-windmill =
    Every { $interval }, a gust blows all the coins on the ground to you, and sows plants where there is room. Levels sow more.

    Stop chasing coins, and stay with the weeds. Only those that fall after the day's last gust still need fetching.
guide-contraption-giant_pumpkin =
    It ripens in { $interval }. A stomp that reaches it then bursts it, hitting everything within { $reach } pixels and sowing up to { $seeds } plants. Another starts to grow at once.

    Burst it as soon as it is ripe, unless a swarm is just coming up: a ripe one keeps until dusk.
guide-contraption-grandpa =
    He keeps opposite you, across the middle of the field, and stomps whenever you do. His stomp is as wide as yours, and picks up the coins around him.

    Work one half of the field, and he does the other. In the middle you stand together, and both hit a boss.
