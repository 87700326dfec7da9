# The technical manual: the pages on files and saves.

## Files

technical-files-title = Files
technical-files-about = Where things are: in the repository, in the profile folder and among the backups.
technical-files-intro =
    What the game is made from is in the repository, and is compiled in. What it remembers of a player is in one
    profile folder.
technical-files-repository = The repository
technical-files-source = The app, mapped in { $map }
technical-files-crates = The libraries, of which only `drawable` uses the engine: see { $crates }
technical-files-tuning = The numbers of the rules: see { $tuning }
technical-files-base-pack = The Valley's base pack, without its texts: see { $packs }
technical-files-ranch = Ranch Trouble's rules, levels and models: see { $levels }
technical-files-art = The art, as SVG, and the fonts with their licences
technical-files-locales = The game's text in Fluent, and the manuals' under `manual/`
technical-files-tools = The tools: see { $commands }
technical-files-hand-written = Pages for contributors, in English
technical-files-generated = These manuals, generated: see { $manuals }
technical-files-data = Every id and number, exported by the game
technical-files-output = What builds make. Git ignores both.
technical-files-profile = The profile folder
technical-files-profile-text =
    It is the folder given by `--save-dir`, or else `grandpas-farm` in the user's data folder.
technical-files-linux = `$XDG_DATA_HOME`, or else `~/.local/share`
technical-files-android = The app's private folder. Exports and imports go through the system's file picker.
technical-files-web = The browser's `localStorage`, with each file's path as its key. An export is a download.
technical-files-profile-holds = It holds the following. The keys of the JSON files are in { $saves }.
technical-files-save = The story, the homestead, the Fair, the ribbons, the Valley, Ranch Trouble, Arcade records, settings and hints already followed
technical-files-scores = The Daily's history and its local ranking
technical-files-replays = The best run of each level, date and contest, in the format of { $format }
technical-files-packs = The player's packs for the Valley, and their pictures: see { $workshop }
technical-files-draft = The Workshop's unsaved entry, while there is one
technical-files-damaged = Files that could not be read
technical-files-exports = Exported profiles, replays, packs and pictures. With the default folder they go to Downloads or Documents instead, where the system has one.
technical-files-lock = Held by the copy of the game that may write
technical-files-importing = The files of an import that is under way
technical-files-exported = Only in a browser: how much had been played at the last export, or the last reminder to export
technical-files-slots = The other farms. Each is a whole profile folder, with all of the above; the first farm is the folder itself.
technical-files-day-log = Only if the player has turned on “{ setting-day-log }”: a line of JSON for each story day. A full one is put aside with a number.
technical-files-last-slot = The number of the farm played last. If it is missing or unreadable, the first opens.
technical-files-window = The size of a desktop's window, and whether it was maximised. Beside it, on any device, `news.txt` holds the last version announced by “{ news-title }”.
technical-files-crash = The log of the last crash: see { $reading }
technical-files-untold-crash = There if the player could not be told of that crash, so that the next start tells
technical-files-backups = Backups
technical-files-each-day = For each story day
technical-files-each-date = For each new Daily date
technical-files-before-replant = Before replanting
technical-files-before-new-game = Before “{ profile-new }”
technical-files-before-import = Before an import or a restore
technical-files-whole = With that one, if scores or replays were replaced too: an export of the old profile, without its packs
technical-files-newest = The newest { $n }
technical-files-always = Until the player deletes it
technical-files-backups-text =
    Other saves rewrite the newest backup, so it matches the live file; one that fails is tried again at the next
    save. If the backup before a replanting, a new game or an import cannot be written, that step does not happen.

    “{ backup-restore }” imports a `save-` backup, or the `profile-` file beside it if there is one, and keeps the current settings. Either file can be imported by hand too: see { $import }.

## Saves

technical-saves-title = Saves
technical-saves-about = When the game saves, every key that it writes, and what it does when something goes wrong.
technical-saves-intro =
    A profile is kept as JSON, in `save.json` and `scores.json`. For where they are, see { $folder }.
technical-saves-when = When it saves
technical-saves-when-text =
    The game saves as soon as progress or a setting changes, and on pause, suspend and exit. A save made during a story day counts that day as far as it has got. Each file is written under a temporary name, synced and renamed, so it is always wholly old or wholly new. Temporary files that a kill leaves behind go at the next start.

    Except in a browser, another thread does the writing, so no frame waits for it. Exiting, suspending, saving a pack, a backup before replanting or starting over, and an import do wait for the disk.

    Several times a second, the game notes the profile in memory. A crash, or a web page that is hidden or closed, writes that note, and so keeps the day so far.
technical-saves-versions = Versions
technical-saves-versions-text =
    This game writes version { $save } of `save.json` and version { $scores } of `scores.json`. A format never
    changes once released: a new version comes with a conversion from the one before, so an old save always opens.
    The steps are in { $adding }.
technical-saves-versions-contraptions = Version `2` of `save.json` has the same keys as version `1`, but `farm.levels` may name contraptions. A version `1` file opens unchanged, and an older game leaves a version `2` file untouched.
technical-saves-versions-beyond = Version `3` adds `valley` and `ranch`, each with its own settings. An older file opens with both unplayed.
technical-saves-versions-garden = Version `4` adds `garden`, `long_game`, `board`, `auto_tool`, `looks`, `move_keys`, `frame_cap` and `day_log`. An older farm that has played a day opens with Grandma's tin already found; one that has not finds it in play, like any other. Its homestead starts in ruins, and its journal with what its records prove.
technical-saves-versions-replays = Replays have a format version of their own. Format `2` adds `garden` to the set-up, and is written only for a set-up that has one, as a contest's does. Every other replay, Arcade's and the Daily's included, is written as format `1`. See { $replays }.
technical-saves-keys = The keys of { $file }
technical-key-version = The version of the file's format
technical-key-arcade = By level number, the best win: its `stars` and `ticks`
technical-key-farm-best_day = The most coins collected in a day
technical-key-farm-bosses_beaten = Bosses beaten in the story, Kings included
technical-key-farm-coins = Coins to spend, fractions included
technical-key-farm-coins_earned = All the coins ever collected or claimed from goals
technical-key-farm-days_played = Story days finished, over every harvest
technical-key-farm-ending_due = The King has fallen, and the choice at the ending is still to be made
technical-key-farm-field = The field being worked, counted from `1`
technical-key-farm-furthest_field = The farthest field reached in any harvest
technical-key-farm-goals = By plant id: `steps_met`, `progress` toward the next step, the `total` ever pulled, and `unclaimed` coins
technical-key-farm-harvest = The harvest, counted from `1`
technical-key-farm-king_announced = The letter that warns of the King has been sent
technical-key-farm-kings_beaten = How often the King has been beaten
technical-key-farm-levels = By upgrade id, its level, for the tree and the seed bank alike
technical-key-farm-mail = Grandpa's unread letters, oldest first
technical-key-farm-pulled = Plants pulled toward clearing this field
technical-key-farm-seeds = Rare Seeds to spend
technical-key-farm-world_seed = The random seed of every story day and generated field
technical-key-garden-best_chain = The most links in one chain, over every harvest
technical-key-garden-field_rewarded = This field's keepsake has been earned
technical-key-garden-king_tries = Days of this harvest that the King has outlasted, each of which shortens his shields
technical-key-garden-notes_read = Grandma's letters already read: `tin`, `king`, or an object with a `field` or a `crop`
technical-key-garden-offers = Keepsakes earned and not yet chosen
technical-key-garden-pests_met = The ids of the pests already met
technical-key-garden-plans = By field number, its beds, oldest first: each a `crop`, a `column` and a `row`, from `0` at the top left. A field with none takes the nearest earlier plan. One that does not fit is mended, and is not damage.
technical-key-garden-shelf = The ids of the keepsakes owned and not carried
technical-key-garden-tin_found = Grandma's tin has been found, so story days have beds
technical-key-garden-worn = The ids of the keepsakes carried, the longest carried first
technical-key-learned = The hints already followed, which no longer show
technical-saves-finale = Progress in the finale. Its keys would give it away, so they are in { $ending }.
technical-key-long_game-baskets = By site id, what its basket holds: a count for `crops`, for `crowns`, or by crop or pest id
technical-key-long_game-chosen_site = The site chosen to be mended next, or `null` to follow the usual order
technical-key-long_game-fair = By contest id, the best score. Medals and prizes are worked out from it, and never stored.
technical-key-long_game-journal-best_garden = The field and the beds of the longest chain, or `null`
technical-key-long_game-journal-coins_by_source = By source id, the coins dropped, whether or not they were gathered
technical-key-long_game-journal-contraptions_tried = The ids of the contraptions ever owned
technical-key-long_game-journal-crops_burst = By crop id, how many have burst
technical-key-long_game-journal-crowns = Shields broken
technical-key-long_game-journal-fastest_harvest = The fewest days from a harvest's start to the King's fall, or `null`
technical-key-long_game-journal-harvest_began = `farm.days_played` when this harvest began, or `null` if that was before there was a journal
technical-key-long_game-journal-keepsakes_found = The ids of the keepsakes ever owned
technical-key-long_game-journal-leaps = Leaps made
technical-key-long_game-journal-lords_beaten = The plant ids of the bosses beaten, the King aside
technical-key-long_game-journal-pests_beaten = By pest id, how many have been dealt with
technical-key-long_game-journal-seconds = Seconds spent in the fields and in contests
technical-key-long_game-journal-takings = The coins of each of the latest days, oldest first
technical-key-long_game-last_tree = By upgrade id, the level that it had when the last harvest ended, for “{ barn-rebuy }”
technical-key-long_game-redrawn = The waiting offer of keepsakes has already been drawn again
technical-key-long_game-ribbons = The ids of the ribbons won, which have been paid for
technical-key-long_game-spell-met = How many things had been met when the dull spell began. Any change ends it.
technical-key-long_game-spell-seconds = Seconds of play with nothing new, with an allowance for each visit to the barn or the Fair
technical-key-long_game-spell-sent_for = Whatever is due by this many stages has come early
technical-key-long_game-stages = By site id, the stages mended
technical-key-long_game-unread_pages = Grandma's unread almanac pages, oldest first: each a site id and a stage
technical-key-looks = The ids of the hat, the circle and the fence being worn
technical-key-day_log = “{ setting-day-log }”
technical-key-frame_cap = “{ setting-frame-cap }”, or `null` to follow the display. A number under `20` is raised to that.
technical-key-move_keys = “{ setting-move-keys }”: up, left, down and right, each a `key` with its `code` and `label`
technical-key-ranch-centre_dot = Whether “{ setting-centre-dot }” is on
technical-key-ranch-field_of_view = “{ setting-field-of-view }”, in degrees
technical-key-ranch-head_bob = Whether “{ setting-head-bob }” is on
technical-key-ranch-invert = Whether “{ setting-invert }” is on
technical-key-ranch-job = The unfinished job, or `null`: its `level`, `seed` and `ticks`, the player, the tools `found`, the `steps_done` by repair id, and the troublemaker
technical-key-ranch-sensitivity = “{ setting-sensitivity }”, in percent
technical-key-ranch-stars = By level number, the most stars won, which have been paid for
technical-key-ranch-use_mode = “{ setting-use-mode }”: `hold` or `toggle`
technical-key-settings-attack_inputs = Both stomp inputs: each a `key`, with its `code` and `label`, or a `mouse` button
technical-key-settings-damage_numbers = Whether “{ setting-damage-numbers }” is on
technical-key-settings-effects_volume = “{ setting-effects-volume }”, in percent
technical-key-settings-full_screen = Whether “{ setting-full-screen }” is on
technical-key-settings-interface_size = “{ setting-interface-size }”, in percent
technical-key-settings-language = A language's code, or `null` to follow the system
technical-key-settings-master_volume = “{ setting-master-volume }”, in percent
technical-key-settings-music_volume = “{ setting-music-volume }”, in percent
technical-key-settings-number_style = “{ setting-number-style }”: `short` or `scientific`
technical-key-settings-reduced_effects = Whether “{ setting-reduced-effects }” is on
technical-key-settings-shake = “{ setting-shake }”, in percent
technical-key-settings-stomp_mode = “{ setting-stomp-mode }”: `hold` or `toggle`
technical-key-settings-story_speed = “{ setting-story-speed }”, in percent
technical-key-valley-bosses_seen = The story's bosses that have already left their chest
technical-key-valley-creator_mode = Whether “{ setting-creator-mode }” is on
technical-key-valley-days_seen = The story's days that have already healed the player
technical-key-valley-player = Acorns (`coins`), `hp`, `xp`, the bag's `stacks` and `copies`, what is `equipped` or `in_crate`, `titles`, each area's record, what was `bought`, and `cooldowns`. Maximum health is worked out, and never stored.
technical-key-valley-sold = By offer id, how much of its stock has gone
technical-key-valley-trips = Trips passed. With `farm.world_seed` it seeds the next, so leaving halfway rerolls nothing.
technical-key-auto_tool = Whether “{ setting-auto-tool }” is on
technical-key-board-delivered = By request, how often it has been met
technical-key-board-pinned = The requests on the Valley's notice board
technical-key-board-taken_down = By request, the turn on which it last left the board. The longest unseen comes next.
technical-key-days = By date: the `best` score, the `attempts`, and `utc_offsets`, the least and greatest played in, in seconds. The streak is worked out from these, and never stored.
technical-key-ranking = By date, the ranking's lines: `guest` (`null` for the player), `score`, and `run`, the state hash in hexadecimal
technical-saves-trouble = When something is wrong
technical-saves-damaged = A file is damaged
technical-saves-damaged-then = Moves it aside and loads the newest readable backup; with none, starts afresh
technical-saves-missing = A file is missing
technical-saves-missing-then = Loads the newest readable backup
technical-saves-newer = Either file is from a newer version, or has a key or an id that this one does not know
technical-saves-newer-then = Plays without saving, and tries no older backup in its place
technical-saves-locked = Another copy holds the lock
technical-saves-locked-then = Loads the profile, and plays without saving
technical-saves-failing = A write fails
technical-saves-failing-then = Retries every { $wait } and at each advance, and asks before quitting
technical-saves-lock =
    The lock is the operating system's, so a crash releases it and the file needs no deleting. `save show` and
    `save export` work while the game runs; `save import` needs the lock. In a browser it is a Web Lock; over plain HTTP, which has none, the tabs ask each other.
technical-saves-transfer = Export and import
technical-saves-transfer-text = An export is one JSON file with the keys `format` (always `grandpas-farm-profile`), `version`, `save`, `scores`, `replays` and, from version `2`, `packs`. For the buttons on each platform, see { $moving }.
capture-import = The game shows both farms, and asks before replacing anything.
technical-saves-import-text =
    An import is checked first, and replaces rather than merges.

    - It may stand inside a message or a code fence. If an editor has curled its quotation marks, the error says so.
    - If it, or any replay in it, is from a newer version, nothing changes.
    - Damaged replays are left out, and the player is told how many.
    - A bare `save.json` is accepted as well. It leaves the Daily's scores and replays as they are, and the replay of each record that it does not change.

    It is all or nothing. The new files and the backups are written to `importing/`, and last a list of where they go. Until that list exists, nothing has changed. Once it does, the rest needs no more space, and whatever next reads the profile finishes it, even `save show`.
technical-saves-slots = The `save` commands work on the farm that was played last. A folder under `slots/` can also be given as `--save-dir`.
technical-saves-packs = An export holds each pack with its pictures inside it, as far as the size limit allows, and names any that it leaves out. An import adds them to those that are there: a different pack that already has the name is moved to `packs/replaced/`. Backups hold no packs. An item whose pack is missing is not damage: it stays in `valley.player`, inert, until the pack returns.
technical-saves-limits = Limits
technical-saves-limits-text =
    A file or an import may be up to { $size } MiB of UTF-8, or of UTF-16 with a byte order mark. A missing key or a
    negative amount counts as damage. A setting outside its range is clamped:
