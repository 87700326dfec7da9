# The technical manual: its name, and the pages on the code.

technical-title = Technical manual
technical-about = How the game is built, saved, laid out, tested and shipped, with every formula.

## Table headings

technical-column-case = Case
technical-column-check = Check
technical-column-choice = Choice
technical-column-contents = Contents
technical-column-crate = Crate
technical-column-data-folder = Data folder
technical-column-fails = Fails when
technical-column-formula = Formula
technical-column-holds = What it checks
technical-column-id = Id
technical-column-in-backups = In `backups/`
technical-column-in-intent = In `Intent`
technical-column-in-source = In `game/src`
technical-column-invariant = Invariant
technical-column-job = Job
technical-column-kept = Kept
technical-column-key = Key
technical-column-kit-level = Its level in the kit
technical-column-leads-to = Leads to
technical-column-least = Least
technical-column-made = Made
technical-column-meaning = Meaning
technical-column-most = Most
technical-column-name = Name
technical-column-overlay = Overlay
technical-column-path = Path
technical-column-profile = Profile
technical-column-response = What the game does, besides saying so
technical-column-screen = Screen
technical-column-settings = Settings
technical-column-shows = Shows
technical-column-system = System
technical-column-type = Type
technical-column-upgrade = Upgrade
technical-column-used-by = Used by

## Architecture

technical-architecture-title = Architecture
technical-architecture-about = The crates, what each one promises, and the order of a frame.
technical-architecture-intro =
    The game is a Rust workspace. Its rules know nothing of the engine, and a Bevy app feeds them input and shows
    what happens. To change the code, start from the map of modules in { $contributing }.
technical-architecture-crates = The crates
technical-crate-weeding = The rules and the tuning
technical-invariant-weeding = No engine, clock, file or screen
technical-crate-valley = The Valley's packs, rules and games, and the Workshop's drafts
technical-invariant-valley = The player, the time and the dice are arguments, and a refusal changes nothing.
technical-crate-ranch = Ranch Trouble's levels and rules
technical-invariant-ranch = A `Level` exists only after it has been checked
technical-crate-diorama = Turns Ranch Trouble's solids and rooms into triangles
technical-invariant-diorama = Built at run time, without the engine
technical-crate-replay = Records, reads and checks replays
technical-invariant-replay = A `Replay` exists only after it has been played
technical-crate-save = The profile on disk
technical-invariant-save = Only a `Writer`, which holds the lock, saves
technical-crate-bots = Models of players
technical-invariant-bots = They act through a player's inputs
technical-crate-content = Art, fonts, texts and tuning
technical-invariant-content = All embedded in the executable
technical-crate-art = Turns SVG into the atlas and the backdrops
technical-invariant-art = Drawn at run time, without the engine
technical-crate-synth = Sound effects and music
technical-invariant-synth = Synthesised at run time, without the engine
technical-crate-i18n = Texts, numbers and dates in each language
technical-invariant-i18n = Formatted at run time, without the engine
technical-crate-overrides = `--locales`, `--art` and `--tuning`
technical-invariant-overrides = An edit is checked whole before any of it is used
technical-crate-plumbing = Decoding text, reading files, and “did you mean”
technical-invariant-plumbing = Knows nothing of the game
technical-crate-loopback = Serves the manuals and the web game while they are tried
technical-invariant-loopback = Listens on `127.0.0.1` only
technical-crate-chromium = Steers a browser, for the tests and the package checks
technical-invariant-chromium = No player's program holds it
technical-crate-canvas = Draws pictures, panels and solids, into a window or into memory
technical-invariant-canvas = Knows nothing of the engine
technical-crate-drawable = Lends the engine's window to `canvas`
technical-invariant-drawable = The only crate of these that names the engine
technical-crate-platform = What only Windows, Linux, Android or a browser needs
technical-invariant-platform = No other crate may hold unsafe code, but for the one call in `drawable` that lends the window to `canvas`.
technical-crate-game = The app and its commands
technical-invariant-game = Only it and `drawable` use Bevy directly
technical-crate-farm-bot = The Valley and a ranking of the Daily, on Discord
technical-invariant-farm-bot = Never links Bevy; its handler knows no transport
technical-crate-shots = Captures, audits and compares the screens
technical-invariant-shots = Links the real game, and needs no display
technical-crate-docs-gen = Makes these manuals, and checks the translations
technical-invariant-docs-gen = Never links Bevy: it reads the game's exported data
technical-crate-balance-sim = Plays the rules with bots, and reports
technical-invariant-balance-sim = Never links Bevy
technical-crate-xtask = Set-up, builds, checks and publishing
technical-invariant-xtask = Never links Bevy
technical-crate-packager = Makes the packages and the download page
technical-invariant-packager = A package reaches the site only after passing its checks.
technical-architecture-day = A day is a function
technical-architecture-day-text =
    A day depends only on its `Setup` and one `Input` a tick, and the rules tick { $rate } times a second at any
    frame rate. Maths goes through `libm`, and chance through seeded PCG streams, so the same inputs give the same
    day. Replays rest on that: see { $replays }.

    In the story, `Farm` plans a day and takes back its `Tally`. An Arcade level is planned from its number, and a
    Daily from its date.
technical-architecture-tick = A tick runs in this order: the infestation, sprouting, the player's attack, the garden, contraptions, hens, coins, crows and ants. The garden's turn waters, ripens, runs the chains, moves the pests and keeps the boss's shield, which the code calls a guard. A `Setup` with no `garden` skips that turn, as in Arcade and the Daily.
capture-arcade-level = An Arcade level under way: the same rules as a story day, with another set-up.
technical-architecture-beyond = The Valley and Ranch Trouble
technical-architecture-valley = The Valley's content is data: see { $packs }. A `Catalogue` is the packs, layered and checked, and never changes. A `Visit` joins it to one `Player` at one moment, and has the operations, each of them all or nothing. The Workshop edits a `Draft`, whose forms and errors come from the same description of the format as `pack check`.
technical-architecture-ranch = A `Job` of Ranch Trouble is a function like a day: it depends only on its `Level`, a seed and one `Input` a tick. Levels and models are data files. `diorama` turns them into meshes, and the game draws those itself: see { $drawing }.
technical-architecture-frame = A frame
technical-architecture-frame-text =
    `Update` runs the sets of `app::Step` in order, and data flows only forward through them. The autosave follows
    in `Last`. Then `graphics/drawing/` hands the sprites and the interface to the `canvas` crate, which draws them
    with wgpu: the game does not use Bevy's renderer.
technical-step-sense = devices become the intent.
technical-step-point = the intent presses controls.
technical-step-act = presses and ticks change the state.
technical-step-derive = the day is settled, and the language and the layout follow.
technical-step-show = state and events become sprites and sound, placed between the last two ticks.
technical-step-draw = the interface's bindings run.

## Screens

technical-screens-title = Screens
technical-screens-about = Every screen and overlay, and the ways between them.
technical-screens-intro =
    Two states say where the player is: `Screen`, which fills the window, and `Overlay`, which opens over it.
technical-screens-flow = From screen to screen
screen-title = Title
screen-day = Day
screen-summary = Summary
screen-barn = Barn
screen-ending = Ending
screen-arcade = Arcade
screen-daily = Daily
screen-results = Results
screen-valley = Valley
screen-expedition = Expedition
screen-workshop = Workshop
screen-ranch = Ranch
screen-job = Job
screen-homestead = Homestead
screen-evening = Evening
technical-screen-title = The way into each mode
technical-screen-day = The board: a story day, an Arcade level, a Daily, a contest, the finale or a replay
technical-screen-summary = What a story day brought
technical-screen-barn = The tabs “{ barn-tab-upgrades }”, “{ barn-tab-garden }” (once the tin is found), “{ barn-tab-goals }” and “{ barn-tab-bank }”
technical-screen-ending = The story's totals, once the King is beaten
technical-screen-arcade = The map of levels
technical-screen-daily = Today's board, the history and the ranking
technical-screen-results = How an Arcade level, a Daily or a contest went
technical-screen-valley = The tabs “{ valley-tab-map }”, “{ valley-tab-bag }”, “{ valley-tab-forge }”, “{ valley-tab-shop }” and “{ valley-tab-board }”
technical-screen-expedition = An area's game, its fights and the loot
technical-screen-workshop = A pack's entries, or the editor of one
technical-screen-ranch = Ranch Trouble's front door and hall
technical-screen-job = A job: loading, comics, play in first person and the verdict
technical-screen-homestead = The tabs “{ homestead-tab-mending }”, “{ homestead-tab-fair }”, “{ homestead-tab-ribbons }”, “{ homestead-tab-almanac }” and “{ homestead-tab-statistics }”
technical-screen-evening = Part of the finale: see { $ending }
technical-screens-flow-text = A screen fades in, and takes input from its first frame, so the fade swallows nothing.
technical-screens-returns = Besides these ways, the barn opens the Ranch while Grandpa asks, the Valley's map opens the Workshop, and “{ workshop-try }” there starts an expedition. The homestead, the Valley, the Ranch, the Workshop and an expedition each go back to the screen that opened them. Leaving a contest or the finale leads to the homestead.
technical-screens-overlays = Overlays
technical-screens-overlays-text =
    One overlay is open at a time, and any overlay stops the day. A dialog that breaks into a day closes to the
    pause menu, never straight into play.
overlay-pause = Pause
overlay-letter = Letter
overlay-keepsake = Keepsake
overlay-replant = Replant
overlay-rebind = Rebind
overlay-start_over = Start over
overlay-import = Import
overlay-bring_in = Bring in
overlay-backups = { backups-title }
overlay-news = { news-title }
overlay-replay = Replay
overlay-share = Share
overlay-notice = Notice
overlay-question = Question
overlay-typing = Typing
overlay-slots = Farms
overlay-wardrobe = { wardrobe-title }
technical-overlay-pause = The tabs “{ pause-tab-status }”, “{ pause-tab-help }” and “{ pause-tab-settings }”
technical-overlay-letter = A letter from Grandpa, before the first day, in the barn or at the ending; or a letter or an almanac page from Grandma, in the barn
technical-overlay-keepsake = The keepsakes on offer, of which the player takes one
technical-overlay-replant = What replanting loses, keeps and gains
technical-overlay-rebind = A prompt for a new stomp input, or for the movement keys
technical-overlay-start_over = The question before a new story
technical-overlay-import = The current farm beside the imported one, or beside a backup
technical-overlay-bring_in = In a browser and on Android, the choice of “{ bring-in-file }” or “{ bring-in-paste }”, for a profile, a replay or a pack
technical-overlay-backups = The farm's backups, to restore or delete
technical-overlay-news = The newest release's highlights. It opens by itself once, for a returning player.
technical-overlay-replay = A checked replay, to watch, race or export
technical-overlay-share = The ways to share a Daily score
technical-overlay-notice = News of a save, an export, a crash or a refusal. It opens over any screen.
technical-overlay-question = A confirmation before something is lost: a draft, an entry, a pack, a backup or an unfinished job
technical-overlay-typing = A text box with suggestions, for a field, a search or a command
technical-overlay-slots = The farms side by side, to open one or begin another
technical-overlay-wardrobe = The hats, circles and fences: which are unlocked, and which are worn
capture-pause-status = The pause overlay, over a day that stands still.
technical-screens-catalogue = The catalogue
technical-screens-catalogue-text =
    The catalogue stages every screen and overlay by name, such as `barn-bank` or `king`, on a farm that a bot has
    played from a fixed seed. The layout checks walk through it (see { $tests }), and the screenshots in these
    manuals are taken from it (see { $shots }).

## Layout and input

technical-layout-title = Layout and input
technical-layout-about = How one design fits any window, and how every device becomes one intent.
technical-layout-intro =
    The same screens serve a monitor and a phone, with a mouse, keys, fingers or a gamepad. Pixels on this page are
    logical ones, like a phone's dp.
technical-layout-scaling = Scaling
technical-layout-world =
    The play area is { $base } world units. It is scaled to fit, so it is always wholly in view, and scenery fills
    the rest of a wider or taller window. The smallest window is { $smallest } pixels.
technical-layout-interface =
    The interface has a scale of its own: the world's, times “{ setting-interface-size }”, which runs from
    { $least } to { $most }. It grows only as far as leaves { $room } interface units, in which every screen fits,
    and it has a floor that keeps text readable. Where room is short, screens turn compact and secondary panels give
    way.
technical-layout-safe-area = The safe area
technical-layout-safe-area-text =
    Controls and text keep clear of a notch, rounded corners and a gesture bar, while backdrops reach the window's
    edge. The insets come from `--safe-area`, as the game does not ask the system for them. This imitates a small
    phone with a notch on the left:
technical-layout-targets = Touch targets
technical-layout-targets-text =
    From the first touch, every control is at least { $size } pixels each way. It stays so until the game closes, so
    that the layout never jumps between devices.
technical-layout-type = The type scale
technical-layout-type-text =
    Titles are set in Fredoka and the rest in Nunito, and no text is drawn under { $smallest } pixels. Every text
    has one of these sizes, in interface units:
technical-layout-intent = From devices to one intent
technical-layout-intent-text =
    Each frame, `game/src/services/input/` turns every device into one `Intent`, and nothing else reads a device. The
    bindings are in { $controls }.
technical-layout-point = Put the circle here: the mouse.
technical-layout-nudge = Move it by this much: a finger. Only movement counts, so a finger that lands never makes it jump.
technical-layout-steer = Move it this way: keys, a stick or the D-pad. It is applied by the tick, so the frame rate does not matter.
technical-layout-attack = A stomp input is down, or went down even if it is already up again.
technical-layout-look = In first person, turn the head by this much: the mouse, the right stick or a finger on the right.
technical-layout-fingers = Where each finger that is down landed, so that one can hold a button while others walk and look.
technical-layout-mode = Set by the screen: `Menus`, `Steering`, `Typing`, `ChoosingKey`, `Minigame` when a game of the Valley reads the signals itself, or `FirstPerson` in first person, where `steer` walks.
technical-layout-pointer = Set by the screen each frame: the system's pointer is `Shown`, `Hidden`, or `Held` in place to look round with.
technical-layout-signals = What menus need, in order: the pointer, focus moves, confirm, back, tabs, zoom, a paste or a dropped file.
technical-layout-device = The device used last, which chooses the hints.
technical-layout-order =
    At most one signal that could change the screen is handed out a frame, so each reaches the screen that the one
    before it opened. Stomps that run on past dusk press nothing on the next screen. Losing the window's focus
    releases every input and pauses the day.
technical-layout-typing = While a text box is open, keys become typed strokes instead of shortcuts.

## Performance

technical-performance-title = Performance
technical-performance-about = What keeps a frame fast, and how to measure one.
technical-performance-intro =
    The game is drawn with a weak device in mind, where the pixels covered cost far more than the rules do. The
    measured figures, and the machine that gave them, are in { $figures }.
technical-performance-choices = What keeps it fast
technical-performance-backdrop = Ground, scenery and board are one baked picture, drawn with no filtering or blending
technical-performance-atlas = Sprites come from one atlas, trimmed to their outline, at half size in a small window
technical-performance-numbers = Damage numbers are sprites, not text
technical-performance-borders = Each kind of paint has the cheapest shader that will do: only the rim of a large panel needs the one that finds edges
technical-performance-type = Text has only { $sizes } sizes, since each font at each size needs its own textures
technical-performance-thread = One pass in 2D, straight into the window, with no MSAA and colours blended in sRGB; and every schedule on one thread
technical-performance-rest = A menu that nobody uses slows down, and then is not drawn again until something changes: see { $resting }
technical-performance-tinted = The backdrop is filtered like any sprite when its texels do not fall on pixels: while the window is being resized, or when it is wider than the largest baked picture.
technical-performance-solids = How 3D is drawn
technical-performance-solids-text = For Ranch Trouble, the `canvas` crate adds a small pass, which draws coloured triangles with a depth buffer, before the sprites and the interface.
technical-performance-solids-baked = `diorama` bakes light and contact shading into the vertex colours, so there are no lights, shadow maps or textures.
technical-performance-solids-culled = A mesh that is out of view is skipped, and so is a distant outline. The rest are drawn nearest first, so that what they hide costs no colouring.
technical-performance-solids-smooth = Edges are smoothed with MSAA where the graphics adapter offers it, except on a software renderer or with “{ setting-reduced-effects }”.
technical-performance-measuring = Measuring
technical-performance-measuring-text = The benchmark opens a real window, so it needs a display. It times a blank frame, the busiest infestation, a chain in the garden, the barn, Ranch Trouble's busiest view and the Workshop scrolling a huge pack. On Linux it also measures the processor time of a day and of a pause.
technical-performance-reading =
    Compare each scene with the blank one from the same run: that is the cost of showing anything at all on your
    machine. `--breakdown` shows where a frame goes, and `--days` whether memory grows. `--screens` times every
    screen instead, with no window; { $commands } has every
    flag.

## Tests

technical-tests-title = Tests
technical-tests-about = What one command checks, from the laws of the rules to the pages of this site.
technical-tests-intro =
    One command runs every check, and needs no display. Continuous integration runs the same one, through `.ci/run`. For what it needs on each system, see { $needs }.
technical-tests-checks = What it runs
technical-tests-lints = The code is not formatted, or has any warning
technical-tests-javascript = A script of the web game or the sites has a warning, or does not fit the types in its JSDoc
technical-tests-cargo = A test of any crate fails
technical-tests-scene = A scene played in the real app goes wrong
technical-tests-balance = The bots, playing a few seeds, miss a balance target: see { $balance }
technical-tests-alone = Those include the checks of the screens and the manuals, which also have commands of their own:
technical-tests-audit = The audit finds a fault, such as text that is untranslated, cut, overlapping or under { $smallest } pixels: see { $shots }
technical-tests-manuals = The generated manuals in `docs/` are out of date
technical-tests-locales = A text or a translation has an error, or even a warning: see { $manuals }
technical-tests-suites = The crates' tests
technical-tests-suites-text =
    Each crate with logic has a `tests/` folder, and the programs' tests run the real executables. Those of `canvas` draw
    on a graphics device, which may be in software, and read the pixels back.
technical-tests-laws = The laws of the rules: attacks, animals, infestations, the barn, the story, streaks and bad tuning files
technical-tests-properties = Properties of random days: the same inputs give the same state, coins are conserved, and plants never share a plot
technical-tests-valley = Each operation, alone and in random sequences; the checker's errors; the games; the Workshop's drafts; and that a player with nothing can finish the base pack
technical-tests-ranch = Repairs, the troublemaker, the clock and stars; that nobody walks through a wall; and that a level that cannot be played is refused
technical-tests-diorama = Every step of every repair looks different, and solids face outward
technical-tests-regression = Recorded runs keep their state hash, score, stars and ticks. To add one, see { $adding }.
technical-tests-saves = A sample of each format opens whole, and damage, a newer file or a failed write loses nothing. An import that is killed leaves the old profile or the new, whole.
technical-tests-pacing = The story's length and Arcade's difficulty stay in their ranges
technical-tests-assets = Every SVG draws, every sound is audible, and every text exists in each language
technical-tests-commands = The game's commands, and that `game_data.json` is current
technical-tests-bot = The bot, against a strict stand-in for Discord, on SQLite and on a PostgreSQL that the tests start
technical-tests-shots = Capturing and comparing screens
technical-tests-site = The generator, and the built site in a headless Chromium, steered by the `chromium` crate
technical-tests-smoke = The smoke test
technical-tests-smoke-text =
    It sends window events to the real app, on a fixed clock and a throwaway profile, with no display or graphics
    device. Its scenes, in `game/src/harness/smoke/`, play each mode, use each kind of device, take each way
    between screens, and meet damaged saves.

    The last scene audits every entry (see { $catalogue }) in each language, in windows from a small phone with a
    notch to an ultra-wide monitor. It draws nothing. `--only` picks scenes by name:

## Builds and publishing

technical-builds-title = Builds and publishing
technical-builds-about = How to build the executable, this site and the store pictures.
technical-builds-intro = One command on Linux makes the packages for Linux, Windows, Android and the web, and publishes them with a download page and these manuals. The steps, the sizes and what is untested are in { $release }.
technical-builds-profiles = Cargo profiles
technical-builds-dev = No debug information. The game and its dependencies get `opt-level = 1`, the dependencies without debug checks. The rules, bots, art and sound get `opt-level = 3`. Dependencies that do little in a frame, and the Discord bot, are not optimised.
technical-builds-xtask = Unoptimised, and apart from what it builds, since Windows cannot replace a running program
technical-builds-itself = The `xtask` program itself
technical-builds-release = Cargo's default, stripped of symbols
technical-builds-slim = Optimised for size as one unit, and a panic ends the program. The art and sound keep `opt-level = 3`.
technical-builds-profiles-text =
    `dev` is optimised because people play it, the tests run whole campaigns, and art and sound are made at
    start-up. The profiles are measured in { $figures }.
technical-builds-selection = One package selection
technical-builds-selection-text =
    Cargo resolves features from the packages and targets selected, and a different result rebuilds the engine. So
    `xtask` always passes `--workspace --locked` and a kind of target that brings in dev-dependencies. A plain
    `cargo build` or `cargo run` of the game may compile the engine a second time. The engine's own features are
    listed in { $features }.
technical-builds-executable = The executable
technical-builds-executable-text =
    This puts an optimised `grandpas-farm` in Cargo's `bin` folder. It needs no files beside it, and
    `grandpas-farm licences` prints the licences that must go with a copy.
technical-builds-site = The manuals' site
technical-builds-site-text =
    The site is left in `dist/manual`. It is plain files: open it from the folder, or copy the folder to any static
    host.
technical-builds-store = Store pictures
technical-builds-store-text =
    This leaves an icon, and a feature graphic and screenshots in each language, in `dist/store`. It uploads
    nothing. See { $shots }. itch.io's cover and the stores' news are made by a release, in `dist/stores`.
