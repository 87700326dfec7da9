guide-title = Player guide
guide-about = Everything about the farm, from your first weed to the Mushroom King, the Valley and Ranch Trouble.
guide-tips = Tips

## Table headings

guide-column-action = Action
guide-column-board = Board
guide-column-boss = Boss
guide-column-breath-left = Breath left
guide-column-button = Button
guide-column-case = If
guide-column-chance = Chance
guide-column-clock = Clock
guide-column-coins = Coins
guide-column-command = Command
guide-column-cost = Cost
guide-column-days = Days
guide-column-does = What it does
guide-column-editor = Editor
guide-column-field = Field
guide-column-form-field = Field
guide-column-gamepad = Gamepad
guide-column-health = Health
guide-column-job = Job
guide-column-keys = Keys
guide-column-level = Level
guide-column-mouse = Mouse
guide-column-plant = Plant
guide-column-rises = Gains a level
guide-column-section = Section
guide-column-sections = Sections
guide-column-setting = Setting
guide-column-share = Share
guide-column-start = Starts at level
guide-column-step = Step
guide-column-steps = Steps
guide-column-stunned = Stun
guide-column-sulks = Sulk
guide-column-swarm = Swarm
guide-column-tab = Tab
guide-column-then = Then
guide-column-touch = Touch
guide-column-upgrade = Upgrade
guide-column-value = Value
guide-column-wait = Wait
guide-column-warning = Warning
guide-column-weed-health = A weed's health
guide-column-who = Who
guide-column-within = Finish within
guide-column-within-boss = On a boss level
guide-column-worth = Coins per point of health

## Getting started

guide-start-title = Getting started
guide-start-about = How a day goes, and what to do with the coins that it brings.
guide-start-intro = Grandpa has gone to the seaside and left you his farm, weeds and all. You work it in short days: pull what you can, gather the coins, and spend them in the barn so that tomorrow goes better.
guide-start-modes = That is the story. The title screen also leads to { $arcade } and { $daily }, which lend you a kit and leave the rest to your skill.
guide-start-beyond = { $valley } opens after field { $field }, with gear that helps on the farm. { $ranch } is open from the start, and pays in Rare Seeds.
guide-start-homestead = In the long run, your crops mend { $homestead }, which opens { $fair }. Every mode also has something to win in { $ribbons }.
guide-start-day = A day in the field
guide-start-day-text = You steer a circle over a board of { $side }×{ $side } plots until your breath runs out. At first you have only { $breath } of it, so make it count. A mouse, keys, a finger or a gamepad will do: see { $controls }.
capture-day = A day's work: the circle, the plants and the coins that they drop.
guide-start-strike = The strike
guide-start-strike-text =
    The circle strikes every plant that it touches, all by itself, at first every { $interval }. It does { $centre } of its usual damage at the very centre, and { $rim } at the rim. The gold ring marks the strong part.

    Stand still and the strike fades to { $floor }, while the circle says “{ hud-move }”. A small wiggle brings it back.
guide-start-stomp = The stomp
guide-start-stomp-text =
    Click, tap or press a stomp key to bring your boot down. Compared with a strike, a stomp has { $radius } and at first does { $damage }. It is as strong at the edge as in the middle, moving or not. Whatever it finishes off drops { $coins }.

    Hold the input to stomp again every { $cooldown }.
guide-start-garden-text = Your first boss digs up a tin of Grandma's exploding vegetables. After that it pays to stop stomping now and then: your circle waters her beds, and your next stomp is a Leap that bursts a ripe crop. See { $garden }.
guide-start-numbers = Damage numbers
guide-start-numbers-text = Hits that land near each other add up into one number. It turns orange and ends in “!” when one of them is critical.
guide-start-coins = Coins
guide-start-coins-text = A pulled plant scatters its coins on the ground, and they are not yours yet. Pass close and they fly to you. Ants steal the ones that you leave lying, and dusk takes the rest. Hens and crows are on your side: see { $animals }.
guide-start-dusk = Dusk
guide-start-dusk-text = When your breath is gone, a summary shows what you pulled, earned and lost. No day is wasted: the plants add up until they clear the field, as { $fields } explains. Some days also bring a boss: see { $infestations }.
capture-summary = The summary of a day on which a boss was beaten.
guide-start-barn = The barn
guide-start-barn-text = Between days you are in the barn, where Grandpa's and Grandma's letters arrive. No clock runs here. Choose “{ barn-new-day }” when you are ready.
guide-start-barn-gift = The first upgrade, { $name }, costs { $cost }. If your very first earnings fall short, Grandpa makes up the difference.
guide-start-barn-upgrades = A tree of tools, lunches and helpers, paid in coins.
guide-start-barn-garden = The plan of your beds, and your keepsakes. It opens once you have Grandma's tin.
guide-start-barn-goals = Extra coins for pulling enough of each kind of plant.
guide-start-barn-bank = Lasting upgrades paid in Rare Seeds, and the place to replant.
guide-start-leaving = Taking a break
guide-start-leaving-text =
    The game saves by itself, and pauses when its window loses focus. In a browser, turning your phone upright pauses it too.

    Leaving in the middle of a day counts the day so far, whether you end it from the pause menu, go to the title screen, close the window or reload the page. Leaving before the clock starts costs nothing.
guide-start-tip-stomp = Stomping uses no breath, so stomp freely while you weed.
guide-start-tip-lift = Once you have beds, let go of the stomp to water them and to Leap. While you hold it down, they stay dry.
guide-start-tip-patches = Plants sprout in patches. Work where they crowd together, since every plant in reach takes the full blow.
guide-start-tip-sweep = Spend your last moments sweeping up coins. Those already flying to you at dusk are safe.

## Controls

guide-controls-title = Controls
guide-controls-about = Every input for mouse, keyboard, touch screen and gamepad.
guide-controls-intro = Play with a mouse, a keyboard, a touch screen or a gamepad, and swap whenever you like. Gamepads do not work in the Android app.
guide-controls-all = The farm and the menus
guide-controls-buttons = Pause, the tabs, replay speed, “{ barn-new-day }” and “{ barn-undo }” also have buttons on the screen, to click or tap.
guide-controls-garden = Watering and the Leap need no input of their own: stop stomping to water, and stomp again to Leap. See { $garden }.
control-move = Move the circle
control-stomp = Stomp
control-pause = Pause
control-focus = Choose a button
control-press = Press it
control-back = Go back
control-switch_tab = Change tab, or replay speed
control-new_day = New day, from the barn
control-undo = Undo a purchase
control-pan = Move round the tree
control-zoom = Zoom the tree
control-valley_game = Swing, or hold to reel
control-walk = Walk
control-look = Look round
control-use_tool = Pick up or use a tool
control-switch_tool = Change tool
input-name-pointer = Pointer
input-name-left = { input-mouse-left }
input-name-wheel = Wheel
input-name-drag = Drag
input-name-drag_left = Drag on the left
input-name-drag_right = Drag on the right
input-name-use_button = Round button
input-name-tap = Tap
input-name-second_finger = Second finger
input-name-pinch = Pinch
input-name-back = Device's Back button
input-name-KeyW = W
input-name-KeyA = A
input-name-KeyS = S
input-name-KeyD = D
input-name-KeyE = E
input-name-KeyP = P
input-name-KeyQ = Q
input-name-KeyX = X
input-name-Digits = Number keys
input-name-ArrowUp = Up
input-name-ArrowLeft = Left
input-name-ArrowDown = Down
input-name-ArrowRight = Right
input-name-Space = { input-space }
input-name-Enter = Enter
input-name-Escape = Esc
input-name-Tab = Tab
input-name-Backspace = Backspace
input-name-Minus = `-`
input-name-Equal = `+`
input-name-left_stick = Left stick
input-name-right_stick = Right stick
input-name-dpad = D-pad
input-name-south = Bottom button
input-name-east = Right button
input-name-west = Left button
input-name-north = Top button
input-name-start = Start
input-name-left_bumper = Left bumper
input-name-right_bumper = Right bumper
input-name-left_trigger = Left trigger
input-name-right_trigger = Right trigger
guide-controls-valley-text =
    Your stomp inputs swing and reel too. In the woods, left guards and right strikes, on the keys, the D-pad or the buttons on the screen. The allotments' plots are chosen and pressed like any other buttons.

    In the { $workshop }, `/` or `!` opens the command box.
guide-controls-keys = On a keyboard
guide-controls-keys-position = Keys go by position, so an AZERTY keyboard moves with Z Q S D. Only zoom and the Ctrl (or Cmd) shortcuts go by the character on the key.
guide-controls-keys-rebind = The movement keys and the stomp keys are yours to change, in { $settings }. The tables show those that you start with. The arrows always move.
guide-controls-keys-shortcuts = Ctrl+Z undoes a purchase too, and Shift+Tab goes back a tab.
guide-controls-keys-paste = Ctrl+V opens a replay, a profile, a pack or a friend's link that you have copied. Dropping a file on the window opens it too.
guide-controls-keys-tree = The tree follows the upgrade that you choose, so there is no need to drag it.
guide-controls-touch = On a touch screen
guide-controls-touch-text =
    Drag anywhere: the circle follows your finger's movement, so your hand need not hide the plants. Use a second finger to stomp as you steer.

    In the barn, the first tap on an upgrade selects it and the second buys it.
guide-controls-help = Help in the game
guide-controls-help-text = Forgotten something in the middle of a day? Pause, and open “{ pause-tab-help }”.

## Settings

guide-settings-title = Settings
guide-settings-about = Language, sound, keys, comfort, and keeping several farms.
guide-settings-intro = The settings are on the title screen and in the pause menu. Every change applies at once.
capture-pause-settings = The settings, in the pause menu.
guide-settings-language = English, Portuguese or Spanish. The translations are model-written.
guide-settings-interface-size = Makes text and buttons smaller or larger, from { $least } to { $most }.
guide-settings-full-screen = Fills the screen with a borderless window. When it is off on Windows or Linux, the window opens at the size that you left it.
guide-settings-frame-cap = How often the picture may be drawn. A lower number saves battery, and “{ frame-cap-none }” keeps up with your screen.
guide-settings-number-style = Short, like `1.2M`, or scientific, like `1.2e6`.
guide-settings-master-volume = How loud the whole game is.
guide-settings-music-volume = How loud the music is. The tune changes with the place, and grows tenser with pests, a boss or the coming of dusk.
guide-settings-effects-volume = How loud the strikes, coins and other sounds are.
guide-settings-move-keys = Asks for a key for up, left, down and right, in turn. It refuses the arrows, Enter, Space and any key that stomps or pauses. A key that moves gives up its other job, such as changing tab.
guide-settings-first-attack = Any key or mouse button that does not move or pause.
guide-settings-second-attack = Another one, chosen in the same way.
guide-settings-stomp-mode = “{ stomp-mode-hold }” stomps while the input is down. “{ stomp-mode-toggle }” starts with a press and stops with the next, which rests your hand.
guide-settings-story-speed = Slower or faster days, from { $least } to { $most }. Arcade, the Daily and the Fair's contests ignore it.
guide-settings-shake = How much the screen shakes, down to not at all.
guide-settings-reduced-effects = A calmer picture, with the same rules.
guide-settings-damage-numbers = Shows or hides the damage done, with nearby hits added up. When it is hidden, a critical hit still shows its multiplier, in orange with a “!”.
guide-settings-field-of-view = How wide you see, from { $least }° to { $most }°.
guide-settings-head-bob = Whether the view sways as you walk.
guide-settings-centre-dot = Shows a dot where you are aiming, which also steadies the eye.
guide-settings-sensitivity = How fast you turn, from { $least } to { $most }.
guide-settings-invert = Swaps looking up and looking down.
guide-settings-use-mode = “{ stomp-mode-hold }” works while the input is down. “{ stomp-mode-toggle }” starts with a press, and stops with the next or when the step is done.
guide-settings-auto-tool = Using something takes out the tool that it needs, if you have found it.
guide-settings-day-log = On Windows and Linux only, and off at first. Each story day that you play adds a line to `days.jsonl`, beside your save, which you can hand to the game's makers if you like; nothing is sent anywhere.
guide-settings-creator-mode = Shows the { $workshop }, where you make your own content for the Valley.
guide-settings-export = Saves your profile and your packs as one file. Except on Android, it also copies it to the clipboard.
guide-settings-import = Brings in an exported profile. You see both farms before yours is replaced, and yours is kept as a backup.
guide-settings-backups = Lists your farm as it was earlier: see { $backups }.
guide-settings-start-over = Begins the story, the homestead, the ribbons, the Valley and Ranch Trouble afresh, and keeps the old farm as a backup. Settings and packs stay. So do Arcade and the Daily, with their ribbons.
guide-settings-saves = For the steps, see { $move }. To find your save and its backups, see { $files }.
guide-settings-slots =
    You can keep three farms side by side. Press the button in the title screen's top left corner to change farm, or to begin another. The game opens the one that you played last.

    Each farm has its own progress in every mode, with its own replays, packs and wardrobe. Your settings come along when you change. Exporting, importing and starting over touch only the farm that you are playing.

## Release notes

notes-title = What's new
notes-about = What each version of the game brought.
notes-version = Version { $version }
