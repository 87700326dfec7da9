## Plants and animals

guide-plants-title = Plants and animals
guide-plants-about = What grows on the farm, what it pays, and who else is after the coins.
guide-plants-intro = Every plant counts the same toward clearing a field, but they differ a great deal in effort and in pay. These are their values at the start of a new game. Both rise as you go: see { $fields }.
guide-plants-kinds = Know your weeds
guide-plant-weed = All scowl and no root. They pay little, but nothing clears a field faster than a thick patch of them.
guide-plant-burr = Pricklier than weeds, and they hold on a little longer. Catch several in the circle at once.
guide-plant-mushroom = Sturdy, and worth the trouble. Keep them near the circle's centre, where the strike is strongest.
guide-plant-anthill = The only plant that works against you: while it stands, it sends out ants to steal your coins. Pull it before you work the patch around it.
guide-plant-stump = Slow to shift, with a good purse underneath. Stomp on one while the circle's edge deals with its neighbours.
guide-plant-golden = A small fortune on a soft stalk. Drop everything, and finish it with a stomp if you can.
guide-plants-grows = Share of each field:
guide-plants-luck = No field grows them unaided. With the { $upgrade } upgrade, any sprout may come up golden. They also appear in { $daily }.
guide-plants-animals = Animals
guide-plants-ants = Ants
guide-plants-ants-text =
    While coins lie on the ground, each anthill sends an ant after one every { $interval }, up to { $most } on the board. A coin that reaches the anthill is gone, and so is one that an ant still holds at dusk.

    Strikes do not bother ants. A stomp squashes them and frees what they carry. Pulling the anthill stops new ants, but those already out still find their way home.
guide-plants-hens-text = Each level of { $upgrade } adds a hen. She picks a plant of her own and pecks it every { $interval } until it is gone. It counts as pulled, but the coins are still yours to gather. Hens leave bosses alone.
guide-plants-hens-eat = They eat:
guide-plants-crows-text = Each level of { $upgrade } adds a crow. It flies to the nearest coin on the ground and collects it for you, then looks for the next. Crows are good company for hens, who leave coins all over the board.
guide-plants-garden = Ants also carry off ripe crops, and hens chase moles and snails: see { $yard }. Once you have beds, a plant that a hen pulls is soon replaced by another, unless it was one of a swarm.

## Fields

guide-fields-title = Fields
guide-fields-about = The farm's fields, what grows in each, and the endless country beyond.
guide-fields-intro = You win the farm back a field at a time. Each is tougher than the last, and pays better.
guide-fields-garden = The story's fields also bring beds, crops and pests, and things to plant round: see { $garden }.
guide-fields-clearing = Clearing a field
guide-fields-clearing-text =
    Pulled plants add up from day to day. The field is cleared at dusk on the day that you reach its goal, and any extra plants count toward the next.

    A field resists as you go: by its end, plants have up to { $toughness }.

    Field { $field } asks for more than its goal. You must also beat { $king }.
guide-fields-story = The story's fields
guide-biome-meadow = Just outside the front door, and mostly soft weeds. A good place to learn the weight of your boot.
guide-biome-orchard = Grandma's orchard has gone to burrs. More damage makes all the difference here.
guide-biome-flats = Dry, open and full of ants. Gather coins as they fall, or somebody else will.
guide-biome-marsh = Wet ground and stubborn stumps. The work is slower, and each pull is worth more.
guide-biome-hollow = Mushrooms as far as you can see, and something with a crown among them.
guide-fields-wilds = Beyond the story
guide-fields-wilds-text =
    From field { $field } on, the game makes up fields without end, each with its own name, colours and plants. They are particular to your farm, and come back the same after replanting.

    Each starts from the mix below. Every kind's weight varies by up to { $spread }, and a favourite kind then gets { $favourite } its weight.
guide-fields-wilds-names = A field looks like its name: the name gives it its scenery, its light and its creatures.
guide-fields-wilds-features = { $count ->
    [one] The name also picks one of the things to plant round, such as apple trees in a grove or puddles by a creek. Each field has only that kind. See { $features }.
   *[other] The name also picks one of the things to plant round, such as apple trees in a grove or puddles by a creek. Each field has { $n } kinds in all. See { $features }.
}
guide-fields-table = Field by field
guide-fields-table-text = These values are for the start of each field, in your first harvest and with no upgrades. { $replanting } raises toughness and pay.

## Infestations

guide-infestations-title = Infestations
guide-infestations-about = The crowned bosses, their swarms and shields, and how to topple the Mushroom King.
guide-infestations-intro = Now and then a crowned boss lands in the middle of the board, with a swarm of its own kind. Beat it before dusk for a heap of coins and { $seeds } to spend in the { $bank }. A boss still standing at dusk leaves, and pays nothing.
guide-infestations-when = When they come
guide-infestations-when-text =
    The first comes between day { $first } and day { $last }. After that, the chance each day is { $chance }. Every further field adds { $field }, and { $nose } adds more, up to { $most } in all.

    The boss lands no sooner than { $earliest } into the day, and while you still have at least { $left } of breath.
guide-infestations-first = Your very first boss is the { boss-weed }, who digs up Grandma's tin: see { $garden }. The next waits until you have burst a crop, or left the first field.
guide-infestations-swarm = The swarm
guide-infestations-swarm-text = { $count ->
    [one] The swarm starts with { $n } plant, and grows by { $rate } a second for { $duration }. Nothing else sprouts meanwhile. On a full board, the rest wait for free plots.
   *[other] The swarm starts with { $n } plants, and grows by { $rate } a second for { $duration }. Nothing else sprouts meanwhile. On a full board, the rest wait for free plots.
}
guide-infestations-swarm-hurts = Each swarm plant pulled hurts the boss, and the whole swarm is worth { $share } of its health. The rest is up to your hoe and your boot.
guide-infestations-shields = Shields and crowns
capture-guard-caps = A boss behind its shield. The card says how to break it.
guide-infestations-shields-text =
    In the story, a boss lands behind a shield that soaks up { $soak } of every blow. Pulling its swarm still hurts it in full. The shield fades by itself after { $lasts }, but each has a trick that breaks it sooner.

    Break it and you win a crown, with a purse worth { $worth } of the field's average plants. Once you have Grandma's tin, the first crown in each field also earns one of her { $keepsakes }.
guide-guard-bearers = There are { $bearers }, and each takes { $stomps }.
guide-guard-curl = He peeps after { $peep } without a stomp.
guide-guard-caps = There are { $caps } to try.
guide-guard-sugar_cube = It takes { $stomps }, and arrives in { $walk }.
guide-guard-roots = Cut { $cuts } of the { $roots } within { $creep }, before they rob your beds. A burst cuts one too.
guide-guard-crown_toss = { $count ->
    [2] It flies for { $flight }, and you need to catch it twice.
    [one] It flies for { $flight }, and you need to catch it once.
   *[other] It flies for { $flight }, and you need to catch it { $n } times.
}
guide-guard-swap = Both are left dry. They get their own crops back when the act ends.
guide-guard-chain = He dries every bed first, so water them again. Only crops count.
guide-infestations-bosses = The bosses
guide-infestations-bosses-text = The more common a plant is in the field, the likelier its boss. These are the values of a new game: health rises with plant toughness, and the bounty with coin value.
guide-infestations-big = Big boards
guide-infestations-big-text = From field { $field } on, { $chance } of infestations come on a board of { $side }×{ $side } plots. The plots are smaller and the plants more numerous, so your circle covers more of them. The boss has { $health }, and drops { $seeds }. If the day dawns on a big board, you know what is coming.
guide-infestations-king-text = Meet the goal of field { $field }, and the King comes every day until you beat him. He lands { $start } after dawn on a board of { $side }×{ $side } plots, with { $health } the health of { $boss }. He heals overnight, but you keep what you earn, so visit the barn and try again.
guide-infestations-king-acts = He fights in acts, each with an equal share of his health and a shield of its own. His shields stop all damage, and last up to { $lasts }. While one is up, crops ripen at { $gloom } of their speed. He keeps moles, too.
guide-column-act = Act
guide-infestations-king-tires = He tires. After each day that he outlasts you, his shields last only { $share } as long as the day before, until you replant. When he falls, every coin on the ground flies to you and the day ends.
guide-infestations-king-end = His fall pays { $seeds } and clears the field. Then the choice is yours: start a new harvest (see { $replanting }), or keep going (see { $wilds }).
capture-king = The Mushroom King and his court.
guide-infestations-tip-both = Once the shield is down, circle close round the boss, so that each blow hits it and its swarm together.
guide-infestations-tip-burst = Plan a line that crosses the middle of the board, and its burst hits the boss too.
guide-infestations-tip-stomp = If a stomp or a Leap lands the last blow on the boss, it drops { $coins }.
guide-infestations-tip-coins = The seeds are yours at once, but the bounty falls on the ground. Save a little breath to gather it.
