## Arcade

guide-arcade-title = Arcade
guide-arcade-about = Endless levels with a borrowed kit, a mission and stars to win.
guide-arcade-intro = Arcade is a road of levels with no end, where each win opens the next. Every level has its own fixed board and kit, the same for everybody. Your barn plays no part, there is no garden, and bosses have no shields.
capture-arcade = The Arcade map.
guide-arcade-missions = Missions
guide-arcade-missions-text = You have { $breath } of breath to pull a number of plants, to pull a number of a certain kind, or to gather coins. When a mission names a kind, that kind gets { $favour } its usual weight in the mix. The run ends the moment that you succeed.
guide-arcade-boss-text = { $count ->
    [one] Each region of the map has { $n } level, which is a boss. It lands after { $start } on a board of { $side }×{ $side } plots, and you get { $extra } of extra breath. It drops no Rare Seeds.
   *[other] Each region of the map has { $n } levels, and the last is a boss. It lands after { $start } on a board of { $side }×{ $side } plots, and you get { $extra } of extra breath. It drops no Rare Seeds.
}
guide-arcade-stars = Stars
guide-arcade-stars-text = The more breath you have left, the more stars you win. The mission card counts down to the next star that you would lose. A level's record is the most stars, then the least time, and that run is kept: see { $replays }.
capture-arcade-results = The results of a level.
guide-arcade-kit = The kit
guide-arcade-kit-text = Each level adds { $damage } of the first level's damage, while the plants' toughness { $health } from one level to the next. Sooner or later, the plants pull ahead. You are also lent these upgrades:
guide-arcade-every = { $count ->
    [one] Every Arcade level
   *[other] Every { $n } Arcade levels
}
guide-arcade-tip-plants = When any plant will do, a weed counts as much as a stump. Leave the tough ones standing.
guide-arcade-tip-coins = Coins count only once you gather them, and stomps make plants drop more.
guide-arcade-tip-retry = A level always starts the same way. Learn where its patches are, and be there when the clock starts.
guide-arcade-levels = The levels
guide-arcade-levels-text = Here is the road as far as level { $last }. It goes on from there, and keeps getting harder.
guide-arcade-region = Levels { $first } to { $last }: { $biome }
guide-arcade-boss = { $boss }, with { $health } health

## The Daily

guide-daily-title = The Daily
guide-daily-about = A new board each day for everybody, with a streak to keep and a score to share.
guide-daily-intro = Every date has its own board, the same for everybody, with no garden and no shield on its boss. Your score is the whole coins that you gather. Retry as often as you like: the best run counts. The Daily's screen shows your history, your streak and today's ranking.
capture-daily = Today's board, with your records and history.
guide-daily-board = Today's board
guide-daily-board-text = The board follows your local date, so it changes at your own midnight. You get the kit and the plant toughness of level { $level } of { $arcade }, plus an extra { $golden } chance that a sprout is golden. A boss lands after { $start }.
guide-daily-weekdays = Monday to Friday
guide-daily-weekend = Saturday and Sunday
guide-daily-medals = Medals, and racing Grandpa
guide-daily-medals-text = Grandpa plays every board too, and his score sets the medals. The Daily's screen shows what each asks for today. Your best run of each date keeps its medal, and medals unlock things to wear: see { $wardrobe }.
guide-daily-grandpa = “{ daily-race-grandpa }” plays today's board beside his ghost. Your run counts like any other.
guide-column-medal = Medal
guide-column-pass = Pass this share of his score
guide-daily-streaks = Streaks
guide-daily-streaks-text = Play on consecutive days to build a streak. Any finished run counts, and so does one that you leave early after scoring. The streak is worked out from the dates that you have played, so travel and wrong clocks erase nothing.
guide-streak-run = You play across midnight
guide-streak-run-then = The run belongs to the local date on which it started.
guide-streak-yesterday = You played yesterday, and not yet today
guide-streak-yesterday-then = The streak stands.
guide-streak-missed = You miss a whole date
guide-streak-missed-then = The streak ends.
guide-streak-date-line = You cross the date line, and your time zone jumps ahead by { $hours } h or more
guide-streak-date-line-then = The date that you skipped is forgiven.
guide-streak-twice = You live the same date twice
guide-streak-twice-then = It counts as a single day, with the better score.
guide-streak-back = Your clock is set back
guide-streak-back-then = Nothing is lost. A streak that ends after today still stands.
guide-streak-forward = Your clock is set forward
guide-streak-forward-then = The streak looks ended until the clock is put right.
guide-daily-friends = Playing with friends
guide-daily-friends-text =
    “{ share-button }” opens WhatsApp or X with your score. “{ share-copy }” copies the text instead, and saves a picture of the board. “{ share-discord }” hands over your best run, for the ranking of a server that has the bot.

    If the game knows its address on the web, your score comes with a link. A friend who opens it gets that date's board in their browser, and races your ghost. They can also copy the link and choose “{ replay-open }”, in the game on any device. On X a long link leaves your ghost out. **The links have not been tried in the real WhatsApp or X.**

    The ranking lives on your device. To add a friend, open their replay of that Daily: see { $replays }. The file's name becomes theirs, so `Ana.txt` ranks as Ana. There is more in { $ranking }.
guide-daily-tip-golden = Only coins count. Go for golden mushrooms first, and finish them with a stomp.
guide-daily-tip-boss = The card counts down to the infestation. Be near the middle when the boss lands.
guide-daily-tip-sweep = Use a first run to scout, and end every run by sweeping up coins.

## Replays

guide-replays-title = Replays
guide-replays-about = Watch your best runs, race their ghosts and swap them with friends.
guide-replays-intro = The game keeps your best run of every Arcade level, every Daily and every contest at the Fair as a replay. Story days are not recorded.
guide-replays-yours = Watch, race, export
guide-replays-watch = Plays the run back. You can speed it up or slow it down.
guide-replays-race = You play the same board, beside a ghost circle that repeats the run. The ghost cannot touch your plants or coins.
guide-replays-export = Saves the run as a small text file. Except on Android, it also copies it to the clipboard.
guide-replays-timeline = While you watch, drag the timeline to any moment, or hold left or right on the keys or the stick to wind. The buttons under it go back to the start and hold the picture still.
guide-replays-friends = Opening a friend's
guide-replays-friends-text =
    Drop the file on the game's window. Or copy its text, even with the rest of the message around it, and press Ctrl+V or choose “{ replay-open }”. In a browser or on Android, that button lets you choose a file too.

    The game plays the run through before it shows the result, so the score is always what those moves really earn.
capture-replay = An opened replay, ready to watch or race.
guide-replays-records = What counts
guide-replays-records-text = Watching never sets a record. In a race, your own run counts if the board is the official one for an Arcade level or a contest that you have opened, or for today's Daily. Any other race is just for fun. The exact rules are in { $records }.
guide-replays-trouble = If it will not open
guide-replays-trouble-text = The game says why. If the text was cut short, copy it again, down to `.END`. If it comes from a newer version of the game, update yours. Replays from older versions keep working. Every message is listed in { $refusals }.
