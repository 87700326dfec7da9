## The pause menu

pause-tab-status = Status
pause-tab-help = How to play
pause-tab-settings = Settings
pause-resume = Resume
pause-end-day = End the day
pause-to-title = Title screen
pause-end-and-title = End it and leave

status-harvest = Harvest { $n }
status-kit = Your kit
status-records = Records
status-valley = From the Valley: gear and perks
status-best-day = Best day
status-furthest = Farthest field

## How to play

help-circle-title = Move the circle
help-circle = It strikes everything inside it by itself, hardest in the gold ring. Standing still weakens it.
help-stomp-title = Stomp
help-stomp = A stomp hits harder and wider, and what it destroys drops more coins. Hold to keep stomping.
help-coins-title = Gather coins
help-coins = Pass near them to draw them in. Ants steal them, and those left at dusk are lost.
help-breath-title = Mind your breath
help-breath = The day ends when it runs out. Pull enough plants, over as many days as you need, to clear the field.
help-boss-title = Beat the bosses
help-boss = Pulling the swarm takes up to half of a boss's health. Beat it by dusk for Rare Seeds, and break its shield for a crown.
help-barn-title = Visit the barn
help-barn = Spend coins on upgrades and claim your goals. Drag the tree to look round, and scroll or pinch to zoom.
help-valley-title = Beyond the farm
help-valley = Win gear for the farm in the Valley, and Rare Seeds by mending the neighbours' houses in { ranch-title }.
help-workshop-title = Make your own
help-workshop = Turn on { setting-creator-mode } in the settings, and make mines, foes and items to share in the Workshop.
help-keys-title = Mouse and keys
# $move is such as "W A S D"; $first and $second are the attack inputs; $pause is a key.
help-keys = Move with the mouse, the arrows or { $move }. Stomp with a click, { $first } or { $second }. Esc or { $pause } pauses.
help-pads-title = Touch and gamepad
help-pads = Drag anywhere, or use the stick. Stomp with a tap, a second finger, a trigger or the bottom button.
help-no-pads-title = Touch
help-no-pads = Drag anywhere, and stomp with a tap or a second finger. Gamepads do not work in this app.

## Settings

settings-group-general = General
settings-group-sound = Sound
settings-group-controls = Controls
settings-group-comfort = Comfort
settings-group-profile = Profile
setting-language = Language
setting-interface-size = Interface size
setting-full-screen = Full screen
setting-frame-cap = Frames a second
frame-cap-none = No limit
setting-number-style = Large numbers
setting-master-volume = Volume
setting-music-volume = Music
setting-effects-volume = Effects
setting-first-attack = Stomp input
setting-second-attack = Other stomp input
setting-stomp-mode = Keep stomping
setting-shake = Screen shake
setting-reduced-effects = Fewer flashes and particles
setting-damage-numbers = Damage numbers
setting-story-speed = Story speed
setting-on = On
setting-off = Off
stomp-mode-hold = Hold
stomp-mode-toggle = Toggle
profile-export = Export
profile-import = Import
profile-new = Start over

rebind-title = Choose a stomp input
rebind-text = Press a key or a mouse button. Esc cancels.
rebind-taken = That key already has another job. Try another.

input-space = Space
input-mouse-left = Left click
input-mouse-right = Right click
input-mouse-middle = Middle click
input-mouse-back = Mouse back
input-mouse-forward = Mouse forward

import-title = Replace your profile?
import-text = The one here is kept as a backup.
import-packs =
    { $count ->
        [one] It brings { $n } pack too.
       *[other] It brings { $n } packs too.
    }
import-replaces = It has other versions of these packs, which will take the place of yours: { $packs }
import-current = Now
import-incoming = Imported
import-confirm = Replace
toast-imported = Profile imported
import-broken-replays =
    { $count ->
        [one] { $n } of its replays is damaged, and is left out. Its record stays.
       *[other] { $n } of its replays are damaged, and are left out. Their records stay.
    }
toast-file-saved = The file is saved
bring-in-profile = Bring in a farm
bring-in-replay = Open a replay
bring-in-pack = Add a pack
bring-in-file = Choose a file
bring-in-file-about = One that you saved or were sent
bring-in-paste = Paste
bring-in-paste-about = Text that you have copied
backups-title = Backups
backups-none = No backups yet. Each day that you play leaves one here.
backup-day = An earlier day
backup-before-replant = Before replanting
backup-before-import = Before it was replaced
backup-before-new-game = Before starting over
backup-restore = Restore
restore-title = Go back to this backup?
restore-incoming = Backup
toast-restored = Your farm is back
question-remove-backup-title = Delete this backup?
question-remove-backup = “{ $name }” will be gone for good.
question-remove-backup-yes = Delete
start-over-title = Start a new farm?
start-over-text = Your fields, upgrades, seeds and goals, the homestead, the ribbons, the Valley and the Ranch go back to nothing. The old farm is kept as a backup, and your settings, Arcade and the Daily stay, with their ribbons.

## Settings of the Valley and the Ranch

settings-group-valley = The Valley
settings-group-ranch-view = Ranch Trouble: view
settings-group-ranch-controls = Ranch Trouble: controls
setting-creator-mode = Creator mode
setting-creator-mode-about = Puts the Workshop on the title screen and the map, to make your own mines, foes and items.
settings-group-playtest = Help the makers
setting-day-log = Keep a log of my days
setting-day-log-about = Notes how each day went, in a file beside your save. Nothing is sent anywhere: it is yours to hand over.
setting-field-of-view = Field of view
setting-sensitivity = Look sensitivity
setting-invert = Invert up and down
setting-head-bob = Head bob
setting-centre-dot = Centre dot
setting-use-mode = Using a tool
setting-auto-tool = Automatic tools

## What's new

# Also a button's label, so keep it very short.
news-title = What's new
news-version = Version { $version }
news-close = Let's go!
