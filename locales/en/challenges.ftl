## Dates. $weekday and $month are the names below.

date-long = { $weekday }, { $month } { $day }, { $year }
date-medium = { $month } { $day }, { $year }
# All in digits.
date-short = { $month }/{ $day }/{ $year }
weekday-1 = Monday
weekday-2 = Tuesday
weekday-3 = Wednesday
weekday-4 = Thursday
weekday-5 = Friday
weekday-6 = Saturday
weekday-7 = Sunday
month-1 = January
month-2 = February
month-3 = March
month-4 = April
month-5 = May
month-6 = June
month-7 = July
month-8 = August
month-9 = September
month-10 = October
month-11 = November
month-12 = December

## Arcade

arcade-title = Arcade
arcade-about = Every level lends you its own kit, so only skill counts.
arcade-level = Level { $n }
arcade-locked = Win level { $n } first
arcade-play = Play
arcade-best-time = Best time
# $time is such as "16.5 s".
arcade-within = Within { $time }
arcade-kit = This level's kit
mission-title = Mission
mission-plants = { $count ->
    [one] Pull { $n } plant
   *[other] Pull { $n } plants
}
# $kind is a plural name, such as Burrs.
mission-kind = { $kind }: pull { $n }
mission-coins = { $count ->
    [one] Gather { $n } coin
   *[other] Gather { $n } coins
}
# $boss is a name that may start with its article.
mission-boss = To beat: { $boss }
mission-star-lost-in = A star goes in { $n } s
mission-time-left = { $n } s to finish
banner-mission-done = Mission done!
results-won = Level { $n } won!
results-lost = Out of breath
results-lost-tip = Hold the stomp, keep moving, and aim where plants crowd together.
results-time = Time
results-garden = In the garden
results-new-record = New record!
results-not-counted = Just for fun: this run sets no record
results-retry = Try again
results-next = Next level
results-to-map = Map
results-done = Done

## The Daily

daily-title = Daily
daily-about = One board for everybody, new every day. Gather all the coins that you can. Retry as often as you like: your best counts.
# $time is such as "15 s".
daily-boss-at = Comes at { $time }
daily-board = { $side }×{ $side } board
daily-weekend = Weekend board!
daily-play = Play today's
daily-best-today = Today's best
daily-best-ever = Best ever
daily-streak = Streak
daily-days-played = Days played
daily-attempts-today = Attempts today
daily-chart = Last { $n } days
daily-history = Every day played
daily-history-none = Play today's board to start a streak.
daily-attempts = { $count ->
    [one] { $n } try
   *[other] { $n } tries
}
daily-streak-days = { $count ->
    [one] { $n } day
   *[other] { $n } days
}
daily-score = Score
daily-record = Record: { $n }
daily-infestation-in = Infestation in { $n } s
ranking-title = Today's ranking
ranking-you = You
ranking-guest = A friend
ranking-none = Your runs, and your friends' replays, are ranked here.

## Sharing

share-button = Share
share-title = Share your score
# $game is the game's title, $date a date, and $streak is daily-streak-days. Under 200 characters.
share-message = I gathered { $score } coins in the { $game } Daily of { $date }. Streak: { $streak }. Can you beat that?
share-whatsapp = WhatsApp
share-x = X
share-discord = Rank it on Discord
share-copy = Copy
share-copy-about = Copy takes the text, and saves a picture of the board.
notice-shared-title = Copied
notice-shared = The text is on the clipboard, and the picture of the board is in the file below.
notice-score-handed-title = Your run is ready for Discord
notice-score-handed = It is on the clipboard, and in the file below. In a server that has the Valley's bot, type /score and paste it, or attach the file.
notice-no-browser-title = The link did not open
notice-no-browser = No browser answered. Use Copy instead.
notice-no-clipboard = The clipboard could not be used, but the file below was saved.
notice-not-copied-title = Only the picture was saved
share-link-about = It comes with a link, where a friend can race your ghost.
link-dare = A friend dares you to beat this! You both get the same field, and their ghost weeds beside you.
link-dare-grandpa = A friend sent you this field. Grandpa's ghost will race you on it.
notice-link-refused-title = This link cannot be opened
link-refused-broken = It was cut short or changed on its way. Ask your friend to send all of it again.
link-refused-too-large = It is far longer than any link that the game makes.
link-refused-other-version = It was played with other rules. One of you may need a newer version of the game.
link-refused-future = Its Daily has not begun yet. Check your device's date.

## Replays

replay-title = Replay
replay-watch = Watch
replay-race = Race
replay-export = Export
replay-open = Open a replay
replay-best = Best run
replay-ghost = Ghost
replay-checked = Played again from its inputs: the result is real.
replay-official = The official board.
replay-unofficial = Not the official board, so it counts for no record.
replay-ends-day = Watching or racing ends the day that you are playing.
replay-unfinished = Mission not done
replay-ghost-beaten = You beat the ghost!
replay-ghost-won = The ghost is still ahead
notice-replay-exported-title = Replay exported
notice-replay-exported = It is in the file below, and on the clipboard. A friend can drop the file on the game's window, or paste the text.
notice-replay-refused-title = This replay cannot be opened
replay-refused-not-a-replay = This is not a replay. Drop a replay file on this window, or copy its text and paste it.
replay-refused-cut-short = It is cut short. Copy all of it, down to the word END.
replay-refused-edited = It has been changed since it was recorded.
replay-refused-newer = It comes from a newer version of the game. Update to watch it.
replay-refused-too-large = It is far larger than any replay.
replay-refused-unreadable = Its file is missing or cannot be read.

## Elsewhere

pause-restart = Start again
pause-leave = Leave
replant-keep-challenges = Arcade and Daily
help-arcade-title = Arcade and Daily
help-arcade = Levels and daily boards with a fixed kit. Finish a level with breath to spare for more stars.
help-replays-title = Replays
help-replays = Your best runs are kept. Watch one, race its ghost, or drop a friend's on this window.
