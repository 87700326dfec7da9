## The day's cards. They are narrow: keep these short.

hud-breath = Breath
hud-today = +{ $n } today
hud-field-done = Goal met!
hud-beat-the-king = Beat the King!
hud-infestation = Infestation!
hud-swarm-tip = Pull the swarm to hurt the boss
hud-move = Move!
hud-toggle-on = Stomping

## Large words across the board

banner-day = Day { $n }
banner-dusk = Dusk
banner-boss-beaten = Boss beaten!
banner-king-beaten = The King has fallen!

## Hints on the first days. $input is a key or button, such as Space.

hint-move-mouse = Move the circle over the weeds. It strikes by itself!
hint-move-touch = Drag anywhere to move the circle over the weeds.
hint-move-gamepad = Use the stick to move the circle over the weeds.
hint-stomp-mouse = Click or press { $input } to stomp, and hold to keep going. Stomps pay more!
hint-stomp-touch = Tap, or use a second finger, to stomp. Stomps pay more!
hint-stomp-gamepad = Press a trigger to stomp. Stomps pay more!
hint-collect = Pass over the coins before dusk, or they are lost.
hint-buy = Buy a glowing upgrade to make tomorrow easier.
hint-new-day = When you are done, start a new day.

## The day's summary

summary-title = Day { $n } is done
summary-pulled = Pulled
summary-nothing-pulled = Not one weed. They are delighted.
summary-earned = Earned
summary-carried-off = Carried off
summary-lost = Left on the ground
summary-boss-beaten = Boss beaten
summary-boss-left = The boss got away
summary-cleared = Field cleared!
summary-best-day = Best day yet!
summary-goals = { $count ->
    [one] { $n } goal to claim
   *[other] { $n } goals to claim
}
summary-king-next = The King comes tomorrow
summary-to-barn = To the barn
summary-next-day = Next day
summary-onward = Go on
summary-valley-open = The Valley is open!
summary-valley-chest = A chest waits in the Valley

## The ending

ending-title = The farm is yours!
ending-text = The Mushroom King has hung up his crown. But the homestead is still in ruins, and the weeds keep coming from somewhere.
ending-days = Days worked
ending-plants = Plants pulled
ending-coins = Coins earned
ending-bosses = Bosses beaten
ending-replant = Replant
ending-keep-going = Keep going
