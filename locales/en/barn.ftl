barn-title = The Barn
barn-tab-upgrades = Upgrades
barn-tab-goals = Goals
barn-tab-bank = Seed bank
barn-new-day = New day
barn-undo = Undo
# $name is an upgrade.
toast-undone = { $name }: refunded

## An upgrade's panel

level-of = Level { $level } of { $max }
level-endless = Level { $level }
level-and-tier = { $level } · { $tier }
tier-bronze = Bronze
tier-silver = Silver
tier-gold = Gold
tier-next = { $count ->
    [one] { $tier } in { $n } more level
   *[other] { $tier } in { $n } more levels
}
tier-top = Top tier reached
toast-tier = { $name }: { $tier }!
buy = Buy · { $price }
buy-maxed = Fully upgraded
buy-needs-field = Opens at field { $n }
buy-needs-parent = Needs { $name }

## Goals

goal-step = Step { $n }
goal-reward = Reward: { $n }
goal-claim = Claim +{ $n }
goals-none = Pull a plant, and its goal will appear here.
goals-more = Other kinds appear here once you pull one.
goals-about = Every plant that you pull counts toward its kind's goal. Goals carry on after replanting.
goals-growing-here = Growing here

## The seed bank and replanting

bank-about = Bosses drop Rare Seeds. What they buy is yours for good.
replant-title = Replant the farm
replant-locked = Opens at field { $n }.
# $seeds is seeds-count, such as "3 Rare Seeds".
replant-offer = Start over with richer soil and { $seeds }.
replant-button = Replant…
replant-question = Start harvest { $n }?
replant-lose = You lose
replant-lose-coins = Coins: { $n }
replant-lose-upgrades = Upgrade levels: { $n }
replant-lose-fields = Field { $n }: back to the first
replant-keep = You keep
replant-keep-seeds = Rare Seeds
replant-keep-bank = The seed bank
replant-keep-goals = Goals
replant-keep-story = The story so far
replant-gain = You gain
# $factor is such as "×1.5".
replant-gain-coins = Coins worth { $factor }
replant-gain-toughness = Tougher plants, { $factor }
replant-gain-later = Clear one more field first, and it pays { $seeds }.
replant-confirm = Replant
replant-cancel = Not yet
