## Upgrades

guide-upgrades-title = Upgrades
guide-upgrades-about = The whole tree, with the cost and effect of every level.
guide-upgrades-intro = Coins go into the barn's tree of upgrades. It starts with a sharper hoe, and branches out into wider swings, longer days, better prices and a few birds.
guide-upgrades-buying = Buying
guide-upgrades-buying-text =
    An upgrade opens once you have reached its field and own a level of its parent, the one before it on the branch. Those that you can afford glow gold.

    Select one to see its effect now and after buying. With a mouse, point to select and click to buy. On a touch screen, tap to select and tap again to buy.
guide-upgrades-bulk = When you can afford several levels, buttons beside the price buy them in one press: ten, or the most that you can.
guide-upgrades-reading = Reading the tree
guide-upgrades-reading-price = Under each upgrade is the price of its next level, in green if you can afford it. A finished one is dim, with a tick.
guide-upgrades-reading-lock = A locked one shows the field or the harvest that opens it. With no label, it waits for its parent.
guide-upgrades-reading-or = “{ barn-or }” stands between rivals. Buy one, and the other is crossed out until you replant.
guide-upgrades-branches = In the barn, each branch has its own colour.
guide-column-branch = Branch
guide-column-colour = Colour
guide-column-starts-with = Starts with
guide-branch-hoe = Red
guide-branch-yard = Green
guide-branch-boots = Purple
guide-branch-pantry = Blue
guide-branch-market = Yellow
capture-barn-upgrades = The tree, with an upgrade selected.
guide-upgrades-undo = Changing your mind
guide-upgrades-undo-text = “{ barn-undo }” refunds this visit's purchases in full, newest first, so try things freely. Once you play a day or replant, they are final.
guide-upgrades-tiers = Tiers
guide-upgrades-tiers-text = As an upgrade grows, it earns stars: { tier-bronze }, { tier-silver } and then { tier-gold }. { $name } gets there at levels { $bronze }, { $silver } and { $gold }. Tiers are for pride alone, and change no numbers.
guide-upgrades-tip-damage = Stomps, bursts and pecks are multiples of your damage, so a better hoe improves them too.
guide-upgrades-tip-soil = Is the board bare before dusk? Buy { upgrade-wild_soil }. Is it still crowded? Buy damage or a wider circle.
guide-upgrades-tip-coins = If the summary shows many coins left on the ground, try { upgrade-deep_pockets } or { upgrade-crows }.
guide-upgrades-tip-critical = A critical hit from { upgrade-true_strike } does { $crit }, and shows in orange with a “!”. Stomps, Leaps and bursts can be critical too.
guide-upgrades-all = Every upgrade
guide-upgrades-all-text = Costs are in coins, and each row's cost buys that level. Effects are shown for a new game with no other upgrade. On your farm they combine, and the barn shows your own numbers.

## The facts under an upgrade's name, in the tree and the seed bank. They are joined into a paragraph.

guide-upgrade-root = The root of the tree.
guide-upgrade-parent = Needs { $parent }.
guide-upgrade-field = Opens at field { $field }.
guide-upgrade-harvest = One of the { $contraptions }, for sale from harvest { $harvest }.
guide-upgrade-contraptions = contraptions
guide-upgrade-rivals = Until you replant, it rules out:
guide-upgrade-max = Top level: { $level }.
guide-upgrade-endless = Endless: the table stops at level { $level }, but you need not.
guide-upgrade-cost = The cost starts at { $cost }, and { $growth } with each level.

## Goals

guide-goals-title = Goals
guide-goals-about = Extra coins for pulling each kind of plant, step after step.
guide-goals-intro = Each kind of plant has a goal, which appears in the barn once you pull your first. Every plant pulled in the story counts, the hens' included. A red badge on the “{ barn-tab-goals }” tab means that there are coins to claim.
capture-barn-goals = Goals, some of them ready to claim.
guide-goals-steps = Steps
guide-goals-steps-text =
    Each step counts afresh, and only surplus pulls carry into the next. Take { $kind }: the first step asks for { $first } and the second for { $second } more, which makes { $total } in all.

    Rarer kinds ask for fewer. The steps go on past this table, without end.
guide-goals-rewards = Rewards
guide-goals-rewards-text =
    A step pays { $share } of the basic coin value of the plants that it asked for. The reward { $field } with each field, and { $harvest } with each harvest. { $ribbon } raises it further.

    The reward is fixed when the step is met. Unclaimed rewards pile up, and never expire.
guide-goals-shed = Once the shed has its second stage, goals claim themselves at dusk: see { $homestead }.
guide-goals-tip-claim = Claim before you shop. Waiting for a richer field does not raise a reward that you have already earned.
guide-goals-tip-replant = There is a good time to wait, though: unclaimed rewards survive { $replanting }, and coins do not.
guide-goals-tip-swarm = Swarm plants count too, so an infestation of a rare kind can finish a step in a day.

## Replanting

guide-replanting-title = Replanting
guide-replanting-about = Trade your fields for Rare Seeds and richer soil, and grow back stronger.
guide-replanting-intro = Replanting takes you back to the first field for a new harvest, with Rare Seeds in your pocket. It opens at field { $field }, in the barn's “{ barn-tab-bank }” tab. It is never required, and the game shows you the whole bargain before you agree.
capture-replant = What you lose, keep and gain, shown before you decide.
guide-replanting-trade = The bargain
guide-replanting-lose-coins = Your coins
guide-replanting-lose-upgrades = The upgrade tree's levels
guide-replanting-lose-fields = Your field, and its progress
guide-replanting-lose-keepsakes = Your keepsakes, carried or on the shelf
guide-replanting-keep-bank = Seeds and seed bank upgrades
guide-replanting-keep-goals = Goals, and their unclaimed rewards
guide-replanting-keep-records = Records, the Valley, Ranch Trouble, Arcade and the Daily
guide-replanting-keep-homestead = The homestead and its basket, the Fair's medals and your ribbons
guide-replanting-trade-text = Pay and toughness are multiplied again with every harvest. The number of plants that clears each field stays the same.
guide-replanting-contraptions = Each harvest up to harvest { $last } also opens new { $contraptions } in the barn, and every replanting lets you choose among the rival ones afresh.
guide-replanting-homestead = A mended homestead makes starting again quicker. The greenhouse saves a keepsake, the shed buys your upgrades again, and the mill's farmhand clears easy fields. See { $homestead }.
guide-replanting-seeds = How many seeds
guide-replanting-seeds-text = The further the field that you are in, the more seeds you get. The table is for your first harvest. Each harvest after it adds { $bonus } of these amounts, give or take the rounding.
guide-replanting-tip-when = Replant when the days begin to drag. But if a field is nearly clear, finish it first: only the field's number counts, not your progress through it.
guide-replanting-tip-spend = Visit the { $bank } before your first new day. The plants are tougher now, and your hoe is blunt again.
guide-replanting-tip-goals = Until goals claim themselves, leave yours unclaimed until after you replant, and start the harvest with a full purse.

## The seed bank

guide-bank-title = Seed bank
guide-bank-about = Upgrades that last through every harvest, paid in Rare Seeds.
guide-bank-intro =
    Rare Seeds come from beating bosses (see { $infestations }) and from { $replanting }. What they buy stays with you through every harvest.

    Spend them at any time: you need not replant first, and nothing here waits for a field or a parent. “{ barn-undo }” works as it does in the tree.
guide-bank-beyond = A few more seeds come from the shop in { $valley } and from the stars of { $ranch }.
guide-bank-ribbons = Every ribbon pays too: see { $ribbons }.
capture-barn-bank = The seed bank, with the offer to replant.
guide-bank-tip-first = { upgrade-strong_roots } and { upgrade-family_breath } help on every day of every harvest, which makes them a sound start.
guide-bank-tip-hens = { upgrade-prize_hens } does nothing until you have hens, and replanting sends them away with the rest of the tree.
guide-bank-tip-ribbon = Buy { upgrade-gold_ribbon } before you meet a big goal. It does not raise rewards that are already waiting.
guide-bank-all = What seeds buy
guide-bank-all-text = Costs are in Rare Seeds, and each row's cost buys that level. Effects are shown for a new game with no other upgrade.
