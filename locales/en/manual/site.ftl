## The site

site-home-title = Manuals
site-home-about = How to play, what every upgrade does, and how the game is built.
site-home-start = Start reading
site-home-picture = The game's title screen
site-reference-title = Reference
site-reference-about = The developers' pages: commands, file formats and measurements.
site-english-only = In English only
site-model-written = The Portuguese and Spanish texts are model-written translations.
# Shown on every page of a language that is partly translated. $share is a percentage, with its sign.
site-partial = This language is { $share } translated. The rest is shown in English.
# The button that leads to the game. A phone has room for one short word.
site-play = Play
site-get-the-game = Get the game
site-skip = Skip to the content
site-menu = Menu
site-languages = Language
site-theme = Dark theme
site-on-this-page = On this page
site-neighbours = Previous and next pages
site-previous = Previous
site-next = Next
site-search = Search
site-search-found = Results:
site-search-none = Nothing found. Try fewer words.
site-search-failed = The search index could not be loaded.
# Never shown. Do not translate word for word: list the small words that the search should skip in a
# question in your language, as in "how much does it cost". Part them with spaces. Accents and capitals
# do not matter. Leave out any word that names something in the game.
site-search-ignored =
    a about am an and any anything are at be by can change could did do does doesn don for from get gets go got
    has have how i if in into is isn it its long m make many me mean means more much my need of off on or please s
    should so some t that the their them there these they this to turn use want was way we what whats when
    where which who why will with won work works would you your
# Never shown. Do not translate word for word: group the words that players of your language would type
# with the words that your manual uses. Each finds the others of its group. Part the groups with ";" and
# their words with ",". Use single words, not phrases, in each form that the manual has (hen, hens).
# A word may be in several groups.
site-search-synonyms =
    chicken, chickens, hen, hens, rooster;
    transfer, migrate, move, moving;
    transfer, export;
    save, saves, profile, progress;
    save, progress, farm;
    lost, corrupt, corrupted, damaged;
    cost, costs, price;
    money, cash, coin, coins;
    controller, joystick, gamepad;
    phone, mobile, tablet, android, touch;
    phone, computer, pc, device;
    computer, pc, desktop, laptop, windows;
    options, preferences, settings;
    prestige, rebirth, ascend, replant, replanting;
    achievement, trophy, badge, ribbon, ribbons;
    skin, cosmetic, outfit, wardrobe;
    boss, bosses;
    enemy, enemies, monster, foe, pest, pests;
    beat, defeat, kill;
    mute, audio, volume, sound;
    rebind, remap, keybind, hotkey, keys;
    refund, respec, undo;
    reset, restart, wipe, erase, afresh;
    unlock, open, opens;
    download, install, installing;
    mod, modding, editor, workshop;
    leaderboard, ranking;
    fishing, lagoon;
    nausea, dizzy, motion, sickness, comfort;
    grandfather, granddad, grandpa;
    grandmother, granny, grandma
site-tree-hint = Pick an upgrade to see its levels. The arrow keys work too.
site-tree-more = See all its levels

## Diagrams

diagram-tree = The upgrade tree. A rope ties each upgrade to the one that comes before it.
diagram-flow = The game's screens, with an arrow for each way from one to another.
diagram-crates = The main crates, with arrows to those that each one uses. Only the game and its photographer link Bevy.
diagram-crates-engine = Links Bevy
diagram-crates-tools = Tool, without Bevy
diagram-crates-libraries = Library, without Bevy
diagram-crates-arrows = An arrow means “uses”. Arrows that follow from others are left out.

## A crate's job. Its box has room for about eighteen letters.

diagram-crate-xtask = Builds and checks
diagram-crate-farm-bot = Discord bot
diagram-crate-shots = Screenshots
diagram-crate-balance-sim = Bot reports
diagram-crate-docs-gen = These manuals
diagram-crate-grandpas-farm = The game
diagram-crate-save = The profile on disk
diagram-crate-bots = Models of players
diagram-crate-i18n = Words
diagram-crate-art = Pixels
diagram-crate-synth = Sound
diagram-crate-replay = Recorded days
diagram-crate-weeding = The farm's rules
diagram-crate-valley = The Valley's rules
diagram-crate-ranch = The Ranch's rules
diagram-crate-diorama = Triangles
diagram-crate-content = Embedded files
diagram-crate-plumbing = Text and files

## The steps of a frame

diagram-frame = The steps of a frame, in order: Sense, Point, Act, Derive, Show and Draw.
diagram-frame-next = Next frame
diagram-step-sense = Devices become the player's intent
diagram-step-point = The intent presses controls
diagram-step-act = Presses and ticks change the state
diagram-step-derive = Saves, language and layout follow
diagram-step-show = The state becomes pictures and sound
diagram-step-draw = The interface catches up
