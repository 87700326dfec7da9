# The player guide: the pages on the homestead, the County Fair and the ribbons.

## The homestead

guide-homestead-title = The homestead
guide-homestead-about = Mend the ruins with baskets of produce, for more beds, more pockets and help with the chores.
guide-absent = This edition of the game does not have this.
guide-homestead-intro =
    The homestead has { $sites } places in ruins, and each is mended in { $stages } stages. The work begins once you have the tin: see { $garden }. It costs no coins, and replanting undoes none of it.

    Open “{ homestead-title }” on the title screen, or press the basket in the barn.
capture-homestead = The homestead, partly mended. The basket marks the place being worked on.
guide-homestead-baskets = Filling a basket
guide-homestead-baskets-fill = Each stage asks for a basket. It fills by itself on story days, with the crops that you burst, the pests that you deal with and the shields that you break. A full basket mends the stage at dusk.
guide-homestead-baskets-choose = Only one basket fills at a time, and nothing spills over into the next. To change it, pick a place and press “{ site-choose }”. The basket that you leave keeps what it holds.
guide-homestead-baskets-rounds = The work goes in rounds: all { $sites } places finish a stage before any starts the next. The bandstand's last stage comes last of all.
guide-homestead-baskets-pest = If the basket is furthest behind on a pest that you have met, that pest is sure to come. Only the King's days and a new pest's first day are exceptions.
guide-homestead-stages = What each stage gives
guide-homestead-stages-text = Every stage brings a gift, and the worth of all your crops { $richer } with each. In the end they are worth { $all } what they were. Unless you choose otherwise, the work follows the order below.
guide-homestead-round = Stage { $n }
guide-column-site = Place
guide-column-basket = Basket
guide-column-gift = Gift
guide-homestead-chores = Help with the chores
guide-homestead-chores-loan = The shed lends its { $name } through your first harvest. In later ones, it is yours until field { $field }, where the barn sells it.
guide-homestead-chores-rebuy = “{ barn-rebuy }”, in the barn, buys your last harvest's upgrades again, cheapest first, as far as your coins and your field allow.
guide-homestead-chores-farmhand = “{ barn-farmhand }”, also in the barn, sends the farmhand. He takes a field that you have cleared before, unless it is the King's, once its average plant takes no more than { $stomps }. Each plant that was left pays { $pay } the field's average, but fills no basket and counts toward no goal.
guide-homestead-chores-more = For the porch and the greenhouse, see { $keepsakes }. For the bandstand, see { $fair }.
guide-homestead-newcomers = What the mending brings
guide-homestead-newcomers-text =
    New crops, pests and contests arrive as the stages add up, whichever places you mend. A fraction means that share of the next basket.

    After your first stage, they also come early in a dull spell: play for about { $dull } with nothing new, and the next one arrives. A contest still waits for the bandstand. Once they have all come, the neighbours end such a spell by finishing your basket, if you have brought { $share } of it yourself. Each stage makes crowns worth more, too.
guide-column-mended = Stages mended
guide-column-arrives = Arrives
guide-homestead-contest = A contest: { $name }
guide-homestead-almanac = The almanac and the numbers
guide-homestead-almanac-text =
    The “{ homestead-tab-almanac }” tab has an entry for each plant, crop, pest and keepsake that you have met, each thing that stands in the fields, and each boss that you have beaten. It keeps your letters too. Every stage adds one of Grandma's own pages.

    The “{ homestead-tab-statistics }” tab shows your records, your latest days' coins, and where your coins have come from.
guide-homestead-tip-crop = Plant what the basket asks for. The planner warns you when no bed grows it.
guide-homestead-tip-count = A basket counts crops, not their worth, so quick ones fill it soonest.

## The County Fair

guide-fair-title = The County Fair
guide-fair-about = Garden contests with a twist each, medals to win and keepsakes for prizes.
guide-fair-intro =
    The Fair has { $contests } contests, in the homestead's “{ homestead-tab-fair }” tab. It opens when you first mend the bandstand: see { $homestead }.

    A contest has its own board, beds and kit, the same for everybody. Your upgrades and keepsakes stay at home. Entering is free, and you may try as often as you like. It pays no coins and fills no basket.
capture-fair = The Fair's posters, and the medals and prize of one contest.
guide-fair-medals = Medals and prizes
guide-fair-medals-text =
    Your best score sets your medal, and replanting takes neither away.

    Your first medal in a contest, of any colour, puts its prize on your shelf. From then on, that keepsake can also turn up in any harvest's offers: see { $keepsakes }.
guide-column-contest = Contest
guide-column-prize = Prize
guide-fair-contests = The contests
guide-fair-contests-text = Where chains score, the score is what they pay. You need not gather the coins. Some contests wait for more of the homestead to be mended: see { $newcomers }.
guide-fair-facts = { stat-breath }: { $breath } · Bandstand stage: { $stage }
guide-fair-lent = On loan: { $name }
guide-fair-moves = Stomp on a bed to pick it up, and on a free plot to put it down. The clock waits a while for you.
guide-fair-lords = Their tricks are in { $shields }.
guide-fair-replays = Watching and sharing
guide-fair-replays-text = Your best run of each contest is kept. Press the film button beside “{ contest-enter }” to watch it, race it or send it to a friend: see { $replays }.
guide-fair-finale = Once the whole homestead is mended, the Fair holds its finale. To have it spoiled, see { $ending }.

## Ribbons and the wardrobe

guide-ribbons-title = Ribbons and hats
guide-ribbons-about = The ribbons to win in every mode, and the hats, circles and fences to unlock.
guide-ribbons-intro =
    There are { $ribbons } ribbons, and each pays { $seeds } for the { $bank }. The homestead's “{ homestead-tab-ribbons }” tab shows how close you are to each.

    A ribbon is pinned on by itself, at the first menu after you earn it. None can be missed for good, and replanting keeps them all. An older farm gets those that its records prove.
capture-ribbons = The ribbons: some won, and the rest with their progress.
guide-ribbons-all = The ribbons
guide-ribbons-all-text = A ribbon that shows a keepsake adds it to those that you may be offered: see { $keepsakes }.
guide-ribbons-secret = { $count ->
    [one] One secret ribbon is left out here. It is in { $ending }.
   *[other] The { $n } secret ribbons are left out here. They are in { $ending }.
}
guide-column-ribbon = Ribbon
guide-column-feat = To win it
guide-ribbons-wardrobe-text =
    Open “{ wardrobe-title }” on the title screen, or press the hat in { $arcade } or { $daily }. You can wear a hat, a circle and a fence at once. Press one again to take it off. They change no rule.

    { wardrobe-about } Unlocking spends nothing, and each date counts only its best medal.
guide-column-look = Look
guide-column-arcade-stars = Arcade stars
guide-column-daily-medals = Daily medals
