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
notice-play-unsaved = Play without saving
toast-saved-again = Saved!
toast-reloaded = Reloaded
notice-reload-failed-title = That change could not be used
notice-reload-failed = Mend the file and save it again. Until then, the game keeps the last good version.
toast-not-saving = Not saving
notice-quit-unsaved-title = Your latest progress is not saved
notice-quit-unsaved = The game could not write its save. Fix that and wait a moment, or export your profile, before you quit.
notice-quit-anyway = Quit anyway
