## Pages of Grandma's almanac, one for each stage of a site. She is brisk, mischievous and fond of explosions, and the
## player may be of any gender. Each round of six is read in any order: the first tells how she and Grandpa began, the
## second how they made the farm, and the third how they let it go. Only page-bandstand-3, the last, names the Old Bramble.

page-kitchen_garden-1 =
    I dug this bed on our first morning, still in my wedding shoes. By June a carrot had gone clean over the barn. Your grandfather said, "Windy today."

    Two feet down, my spade caught on a root. I tugged. I could swear that it tugged back.
page-kitchen_garden-2 =
    We dug a new bed for every good year, and two for every bad one. The scarecrow wears the shirt that your grandfather courted me in. It frightened my mother, too.

    Odd thing: whatever weed I pull, its root points to the middle of the farm.
page-kitchen_garden-3 =
    One spring he knelt to weed this bed and could not get up. He said that he was admiring the leeks. I sat down, and we admired them until the postman came.

    I left one bed unplanted, for you. Even the thorns have kept off it.
page-porch-1 =
    He built the porch before the house, so that we had somewhere to sit and look at the work.

    Every evening he brought me something from the fields: a button, a spring, once the leg of a piano. I sewed another pocket on my apron and said nothing.
page-porch-2 =
    You cut your first tooth on this rail, and filled my pockets with snails. I had to sew on a spare.

    That was the summer when the boards began to creak with nobody on them. Your grandfather blamed the damp. Damp, dear, does not leave scratches underneath.
page-porch-3 =
    On our last evening we sat here until the coffee was cold. Thorns were coming up through the steps, and we both looked at the sunset.

    Fifty years will not go into a suitcase. I took him, and left the rest in my apron. Try the inside pocket.
page-shed-1 =
    Other girls were courted with roses. Your grandfather walked six miles with a sprinkler, because he had heard that I was often on fire.

    He said that it was only a loan, so that he would have to call again. We spent our first winter in this shed.
page-shed-2 =
    He chalked each day's jobs on this door. I got up early and did them, and he thinks to this day that a good list sees to itself.

    One job was never crossed off: "Find out what is snapping the spades." We lost eleven. One came back chewed.
page-shed-3 =
    Before we left, he oiled every tool and painted its outline on the wall, so that whoever came next could put it all back at once.

    Then he padlocked the floor. "Mice," he said. I have never known a mouse with thorns, but I held the lamp.
page-greenhouse-1 =
    The first time that he proposed, he offered me a goat. I asked what else he had. In the orchard he tried again, with a greenhouse.

    Glass, dear. For me. He has replaced four hundred panes and never once sighed. Always ask to see the other offer.
page-greenhouse-2 =
    In our thirtieth year the weeds won, and we ploughed the whole farm under. I saved one geranium, in the teapot. You can start again from anything, if you keep one thing.

    The plough turned up a thorn as long as my arm. It was warm.
page-greenhouse-3 =
    In this last bed I bred my loudest seeds. Did you think that it was all for fun? It was mostly for fun.

    But the thing under the farm hates a bang, and for fifty years I kept its head down. Then his knees went, and I chose him.
page-mill-1 =
    From the top of the mill you can see trouble a whole day off. We climbed up before we bought the place, and I saw moles, burrs and fifty years of work. Your grandfather was looking at me.

    It was very cheap. The seller left at a run.
page-mill-2 =
    He set the sails backwards by mistake, and at dusk they sucked in every loose coin on the farm, and the vicar's hat. That paid for the roof.

    On still nights the millstone hums. Put your ear to it. Something a long way down is snoring.
page-mill-3 =
    It took him forty-nine years to ask for help. The lad cleared a field before lunch, and your grandfather went behind the mill to have something in his eye.

    Then a root as thick as a cow stopped the sails. The snoring had stopped, too. We packed.
page-bandstand-1 =
    We met here. My prize marrow went off during the waltz, and the whole band ran, except the tuba. He finished his part, picked a seed from his ear, and asked me to dance.

    Go and visit the County Fair, dear. I am banned, but you are not.
page-bandstand-2 =
    After the ban I entered as a Mr Higgins, in a moustache, and won so often that they had to invent more contests. Your grandfather shook my hand every year.

    We danced here each harvest, until the night when something under the floor began to keep time.
page-bandstand-3 =
    Its name is the Old Bramble. Every weed that you pulled was one of its fingers, and the band has woken it.

    I never had the whole farm behind me. You have. Go to the County Fair and face it, dear. Make a noise. We shall be on the porch.

## Grandma's letters that come with a crop's seeds.

note-sunflower =
    Sunflowers, dear. They would not hurt a weed, but they gossip: a bang that reaches one is passed to every ripe crop two plots round.

    Plant one where your chain has a gap. It will fetch your coins in, too.
note-pea =
    My peas. They go for the boss and the toughest plants, wherever those may be. One once found the tax man in the next county.

    They set off nothing else, so put them at the end of a chain.
note-watermelon =
    Watermelons. Wear a hat.

    They take an age to ripen, but wait for them: with one in the chain, every bed that went off is watered again. So was the postman.

## The almanac's entries, in Grandma's voice. Each boss's and pest's also says how to deal with it: keep that exact.

lore-plant-weed = Comes up anywhere, pulls out easily, and is back by teatime. They had no faces when we bought the place. I believe that they grew them to sulk with.
lore-plant-burr = Tougher than a weed, and far more attached to you. Your grandfather proposed with both socks full of them. I thought that the tears were for me.
lore-plant-mushroom = Rubbery, stubborn and fond of whispering. Do not eat them, do not confide in them, and on no account give one a crown.
lore-plant-anthill = Ten thousand lodgers, and not one pays rent. The ants walk off with any coin left lying about. A stomp reminds them whose it is.
lore-plant-stump = A tree with everything taken away but the grudge. Slow to shift, though it pays well. Your grandfather tried reasoning with them. I recommend a tomato.
lore-plant-golden = Rare, soft and stuffed with money, like my cousin Albert. When you see one, drop everything and pay it a call.
lore-boss-weed = Duke of a ditch, and never seen without three flags to say so. Stomp his flag-bearers until they all fall, and his shield goes with his dignity.
lore-boss-burr = All prickles and no courage. He stays curled up while you stomp, but he is dreadfully nosy. Keep your boot still until he peeps, then Leap on him.
lore-boss-mushroom = He hides his weak spot under one of three blue caps, and he catches cold at the least drop. Water them, and stomp the one that sneezes. Do not say "bless you".
lore-boss-anthill = She does nothing before her sugar, and I sympathise. One ant carries it in from a corner. Stomp him flat before it reaches her, and her shield breaks.
lore-boss-stump = He remembers being an oak, and will tell you so. His roots creep toward your beds. Cut two before they get there, with a Leap or a burst on the claw.
lore-boss-golden = Has never had to pick up anything that he dropped. When he tosses his crown, be on the mark as it lands. Catch it twice, and his shield breaks.
lore-boss-king = Your grandfather's fault, with a bottle cap on top. Three shields: stomp his flag-bearers; water and burst the two purple beds; then burst three crops in one chain.
lore-boss-bramble = Older than the farm, and ruder. It taught the six lords their tricks, and uses each in turn. Break every shield as you did theirs, and hit hard in between. It tires, dear. You don't.
lore-pest-mole = A thief in a velvet coat. He only calls on beds that you have watered. When the earth heaves, stomp on it at once, or the crop goes downstairs.
lore-pest-dandelion = Stomp it dry, and you have sown its whole family. Water it first, then stomp, and it pays five times over. Most of us are nicer after a drink.
lore-pest-snail = Makes for a ripe crop at a furious crawl, and laughs at stomps. Leap on him before he eats, and he pays. A burst shifts him too, but his purse goes with him.
lore-pest-puffball = A pest after my own heart. Stomping it dry only wastes it. Water it until it swells, then let a burst reach it, and it goes off with the rest of the chain.
lore-pest-magpie = She dives for your biggest heap of coins, and she still has my thimble. Stomp on her as she flies off with them, and she pays it all back with interest.
lore-pest-hedgehog = Not a pest, but a gentleman. He eats moles, snails and dandelions. A stomp nearby curls him up, so tread elsewhere. If you never startle him, he leaves a present.
lore-pest-bindweed = Ties three plants together and calls it a family. A stomp tears it, and spoils the prize. Catch any one of them with a burst, and up come all three.
lore-pest-rabbit = Chase him and he bolts. Stop stomping, and he comes over to see what is wrong. Then Leap. I caught your grandfather in much the same way.
lore-pest-goose = Nobody has ever won an argument with her. Get out of her row. She pulls its weeds, sets off its ripe crops, and pays if she gets across without meeting you.
lore-pest-raccoon = Comes ready masked, which saves time. He runs round the fence with a keepsake, and it does nothing for you meanwhile. Three stomps, and he hands it back.

## The ribbon door. A mode's name heads its ribbons.

mode-story = Story
mode-arcade = { arcade-title }
mode-daily = { daily-title }
mode-valley = { valley-title }
mode-ranch = { ranch-title }
# $seeds is seeds-count, such as "1 Rare Seed".
ribbons-about = Each ribbon pays { $seeds }. Four also unlock the keepsake that they show.
ribbon-secret = This one is a secret, for now.
# $name is a ribbon's.
toast-ribbon = Ribbon won: { $name }
# $n is 2 or more.
toast-ribbons = { $n } ribbons won!

## Ribbons' names: 22 characters at most. A saying of your own language is better than a translation.
## They must suit a player of any gender.

ribbon-green_thumb = Green Thumb
ribbon-scourge_of_weeds = Scourge of Weeds
ribbon-over_the_gate = Over the Gate
ribbon-off_the_map = Off the Map
ribbon-lord_toppler = Lord Toppler
ribbon-whos_who = Who's Who
ribbon-kingfall = Kingfall
ribbon-fresh_start = Fresh Start
ribbon-old_hand = Old Hand
ribbon-first_bang = First Bang
ribbon-fireworks = Fireworks
ribbon-showstopper = Showstopper
ribbon-market_gardener = Market Gardener
ribbon-full_tin = The Whole Tin
ribbon-mole_patrol = Mole Patrol
ribbon-naturalist = Naturalist
ribbon-crown_collector = Crown Collector
ribbon-treasure_hunter = Treasure Hunter
ribbon-full_attic = Full Attic
ribbon-millionaire = Millionaire
ribbon-tinkerer = Tinkerer
ribbon-spring_heeled = Spring-heeled
ribbon-handy = Handy
ribbon-home_again = Home Again
ribbon-fairgoer = Fairgoer
ribbon-best_in_show = Best in Show
ribbon-missed_a_bit = Missed a Bit
ribbon-hard_winter = Hard Winter
ribbon-five_winters = Five Winters
ribbon-first_stars = First Stars
ribbon-constellation = Constellation
ribbon-milky_way = Milky Way
ribbon-gatecrasher = Gatecrasher
ribbon-halfway_house = Halfway House
ribbon-end_of_the_road = End of the Road
ribbon-early_bird = Early Bird
ribbon-regular = Regular
ribbon-rain_or_shine = Rain or Shine
ribbon-beat_grandpa = Sorry, Grandpa
ribbon-mantelpiece = Full Mantelpiece
ribbon-day_tripper = Day Tripper
ribbon-well_travelled = Well Travelled
ribbon-pathfinder = Pathfinder
ribbon-valley_legend = Valley Legend
ribbon-dressed_to_till = Dressed to Till
ribbon-good_neighbour = A Helping Hand
ribbon-odd_jobs = Odd Jobs
ribbon-spotless = Spotless

## What a ribbon asks for, on a small card beneath its name. $n is more than 1, unless there is a form for 1.

feat-pulled = Pull { $n } plants
feat-field = Reach field { $n }
feat-bosses = Beat { $n } bosses
# The lords are the six bosses other than the King.
feat-lords = Beat { $n } different lords
feat-kings = { $count ->
    [one] Beat the Mushroom King
   *[other] Beat the Mushroom King { $n } times
}
feat-harvest = Replant your way to harvest { $n }
feat-chain = Set off a chain of { $n }
feat-crops = Burst { $n } crops
feat-crop_kinds = Burst { $n } kinds of crop
feat-moles = Beat { $n } moles
feat-pest_kinds = Meet { $n } kinds of pest
feat-crowns = Break { $n } shields
feat-keepsakes = Find { $n } different keepsakes
feat-best_day = Earn { $n } coins in one day
feat-contraptions = Own { $n } contraptions at once
feat-leaps = Leap { $n } times
feat-mended = Mend { $n } stages of the homestead
feat-fair_medals = Win a medal in { $n } contests at the Fair
feat-fair_golds = Win gold in { $n } contests at the Fair
# This and the next are hidden until the finale is won.
feat-finale = { $count ->
    [one] Uproot the Old Bramble
   *[other] Uproot the Old Bramble { $n } times
}
feat-hard_years = { $count ->
    [one] Beat the King in a hard year
   *[other] Beat the King in hard year { $n }
}
feat-stars = Earn { $n } Arcade stars
feat-level = Win Arcade level { $n }
feat-dailies = { $count ->
    [one] Play a Daily
   *[other] Play the Daily on { $n } days
}
feat-streak = Play the Daily { $n } days in a row
feat-daily_golds = { $count ->
    [one] Beat Grandpa's score in a Daily
   *[other] Beat Grandpa's score in { $n } Dailies
}
feat-daily_medals = Win { $n } medals: silver counts two, gold three
feat-trips = Pass { $n } trips in the Valley
# Levels of all the Valley's areas, added up.
feat-areas = Pass { $n } different levels in the Valley
feat-gear = Wear { $n } pieces of gear at once
feat-jobs = { $count ->
    [one] Finish a job at the Ranch
   *[other] Finish { $n } different jobs at the Ranch
}
feat-ranch_stars = Earn { $n } stars at the Ranch
