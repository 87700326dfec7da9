game-title = Grandpa's Farm
# This language's name in itself, for the language picker.
language-name = English

## Numbers. Everywhere, $n is a number already written in the language's format,
## and $count is the same number for choosing a plural.

number-million = { $n }M
number-billion = { $n }B
number-trillion = { $n }T
number-seconds = { $n } s
number-percent = { $n }%
number-per-second = { $n }/s
number-factor = ×{ $n }
number-degrees = { $n }°
number-gain = +{ $n }
number-of = { $done } / { $total }

## Shared words

button-ok = OK
button-cancel = Cancel
button-back = Back
button-skip = Skip
button-quit = Quit
field-number = Field { $n }
field-and-day = Field { $field } · Day { $day }
field-progress = { $done } / { $total } pulled
seeds-count = { $count ->
    [one] { $n } Rare Seed
   *[other] { $n } Rare Seeds
}

## The title screen

title-tagline = The weeds have faces. You have a hoe.
title-play = Play
title-continue = Continue

## Trouble with saves. $file is a path, and $cause a technical detail.

notice-recovered-title = Your farm is safe
notice-recovered = The save file was damaged or missing, so the newest good backup was loaded.
notice-unrecovered-title = The save could not be read
notice-unrecovered = The save file is damaged and there is no good backup, so this is a new farm.
notice-set-aside = The damaged file is kept as { $file }
notice-newer-title = This save is from a newer game
notice-newer = Update Grandpa's Farm to carry on with it. It has been left untouched, and nothing that you do now will be saved.
notice-in-use-title = The farm is already open
notice-in-use = Another copy of the game is using this save. You can look round, but nothing that you do here will be saved.
notice-unavailable-title = The save cannot be opened
notice-unavailable = It has been left untouched, and nothing that you do now will be saved.
notice-disk-full-title = The disk is full
notice-disk-full = Your last save is safe. Free some space and keep the game open: it will save as soon as it can.
notice-unsaved-title = The game could not save
notice-unsaved = Your last save is safe. Keep the game open: it will save as soon as it can.
notice-exported-title = Profile exported
notice-exported = It is in the file below, and on the clipboard. On the other device, drop the file on the game's window or paste it there.
notice-export-failed-title = Nothing was exported
notice-export-failed = The file could not be written.
notice-import-failed-title = That is not a profile that can be opened
notice-import-failed = Nothing was changed. Drop an exported profile on this window, or copy its text and choose Import.
notice-import-newer = It comes from a newer version of the game. Nothing was changed.
notice-import-failed-choose = Nothing was changed. Choose a profile that the game exported, or copy all of its text and paste it.
notice-import-curly = An editor or a chat app has changed its quotation marks. Send it as a file instead. Nothing was changed here.
notice-not-replaced-title = Your farm was not replaced
notice-import-no-room = There is no room to keep both farms, so yours is just as it was. Free some space, or delete old backups in the settings.
notice-import-unwritable = The new one could not be written, so yours is just as it was.
notice-no-paste-title = This browser will not paste here
notice-no-paste = Choose a file instead. With a keyboard, Ctrl+V or Cmd+V works too.
notice-storage-full-title = This browser's storage is full
notice-storage-full = Your last save is safe. Export your farm, then delete old backups in the settings or packs in the Workshop. The game will save as soon as it can.
notice-at-risk-title = Keep a copy of your farm
notice-at-risk = This browser has not promised to keep it, and Safari clears it after a week without a visit. Export it now and then, or add the game to your home screen and import it there.
notice-picking-title = That did not finish
notice-picking = The phone closed the game while you were choosing the file. Please do it again: a file that you were saving is still empty.
toast-not-copied = This browser will not copy here
notice-later = Later
notice-crashed-title = The game stopped last time
notice-crashed = Sorry! It left a report. If you send that to whoever gave you the game, it will help to mend it.
# These are in a message box, once the game has ended.
crash-fault = Sorry! Something went wrong, and the game has to stop.
crash-graphics-lost = The graphics card stopped answering, so the game has to stop. If it happens again, update your graphics driver.
crash-no-graphics = The game found no graphics device that it can use. Update your graphics driver, or on Linux install one for Vulkan, such as mesa-vulkan-drivers.
crash-no-display = The game could not open a window. On Linux it needs X11 or XWayland, with their libraries.
crash-saved = Your farm is saved.
crash-log = There is a report in { $file }
notice-play-unsaved = Play without saving
toast-saved-again = Saved!
toast-reloaded = Reloaded
notice-reload-failed-title = That change could not be used
notice-reload-failed = Mend the file and save it again. Until then, the game keeps the last good version.
toast-not-saving = Not saving
notice-quit-unsaved-title = Your latest progress is not saved
notice-quit-unsaved = The game could not write its save. Fix that and wait a moment, or export your profile, before you quit.
notice-quit-anyway = Quit anyway
