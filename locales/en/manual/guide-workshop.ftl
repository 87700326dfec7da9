## The Workshop

guide-workshop-title = { workshop-title }
guide-workshop-about = A creator's guide: make your own items, foes, areas and offers for the Valley.
guide-workshop-intro = { $valley } is made of packs: files that list its items, foes, areas and offers. The Workshop edits packs of your own inside the game, with no code. The file format and every field are in { $format }.
guide-workshop-open = Opening the Workshop
guide-workshop-open-text =
    Turn on “{ setting-creator-mode }” in { $settings }. The Workshop then appears on the title screen and on the Valley's map. Your packs are played whether the mode is on or off.

    The button at the top names the pack that is listed, and steps to the next; the plus beside it makes a new pack. “{ workshop-base }” is the game's own, and is read-only: saving one of its entries puts a copy in your pack, which takes its place. Delete the copy to get the original back. If you have no pack yet, the first save makes `my-pack.json`.
guide-workshop-editors = The editors
guide-workshop-editors-text =
    Choose a kind of entry on the left. Then pick an entry to edit it, or press “{ workshop-new }”, start from a template or a copy, and type a name. Its key, by which packs and commands know it, follows the name until you save.

    Each editor is a form in sections, with the entry beside it as players will see it. Every field says what it is for and what it is by default, and nothing is written until you press “{ workshop-save }”. The globe beside a text splits it into one for each language.
capture-workshop-level = A level's rewards, with an error beside a misspelt item, and the level as players will see it.
guide-workshop-errors = Errors
guide-workshop-errors-text =
    Every change is checked at once. A field with an error turns red and says what is wrong, and its section gets a warning sign. An entry with an error cannot be saved. Nor can you delete or rename one that another still uses.

    Some things are only warnings, and still save: an item that players cannot get, an offer that costs nothing, and a picture that does not exist.
guide-workshop-odds = Odds
guide-workshop-odds-text = Rewards, drops and a level's foes are tables. A table is drawn from a number of times, and each row has a weight. The bar and the percentage beside a row are its chance in one draw, and follow every change of weight.
guide-workshop-json = The JSON view
guide-workshop-json-text = “{ workshop-as-json }” shows the open section as it stands in the file, and “{ workshop-edit-json }” lets you type or paste over it. Text that is not JSON is refused, with its line and column. “{ workshop-as-form }” goes back.
guide-workshop-try = Trying a level
guide-workshop-try-text = In the editor of a level or an area, “{ workshop-try }” plays it as it stands, saved or not. You go as a throwaway player, with the least tool that will do and middling gear. Locks, waits and the level's dates do not stop you, and nothing won or lost is kept.
guide-workshop-undo = Undoing
guide-workshop-undo-text = The arrows at the top undo and redo, and Ctrl+Z undoes too. In an editor they step through your changes to that entry. In the list they take back your latest saves and deletions, until you quit the game. “{ button-cancel }” and quitting both ask before they throw unsaved changes away. If the game ends without asking, the Workshop reopens the entry with your changes.
guide-workshop-commands = The command box
guide-workshop-commands-text = Press `/` or `!`, or the “{ workshop-command }” button, and type a command and a key. Tab completes the command, and you are asked for a key that you leave out. Each command has an English and a Spanish form, and both work in any language, with or without the `!`. The other kinds have no command: open them from the list.
guide-workshop-command-create = { $kind }: makes one with a new key
guide-workshop-command-edit = { $kind }: opens the one with that key
guide-workshop-command-level = { $kind }: give the area's key and a number to open or make that level. With no number it adds the next.
guide-workshop-example = Example: a quarry
guide-workshop-example-text = The quickest way to a mine is the template “{ workshop-template-mine }”. This example builds one from nothing, by commands: it makes a pickaxe, a foe, a mine with a level, and an offer. Keep to the order, since an entry can name only what is already saved, and press “{ workshop-save }” at the end of each step.
guide-workshop-name-item = Slate Pick
guide-workshop-name-mob = Slate Beetle
guide-workshop-name-area = The Quarry
guide-workshop-step-item = The pickaxe
guide-workshop-step-item-text = Type { $command } in the command box, and fill in these fields. The warning that players cannot get it stays until the last step.
guide-workshop-step-mob = The foe
guide-workshop-step-mob-text = Type { $command }. It needs no drops.
guide-workshop-step-area = The mine
guide-workshop-step-area-text = Type { $command }. An area's type chooses its game and its scenery.
guide-workshop-step-level = Its first level
guide-workshop-step-level-text = Type { $command }. It begins by asking for any pickaxe: ask for a better one.
guide-workshop-paste-rewards = The tables could be filled in row by row, but pasting is quicker. Open “{ workshop-section-rewards }”, press “{ workshop-as-json }” and “{ workshop-edit-json }”, and replace the text with this:
guide-workshop-paste-mobs = Do the same in “{ workshop-section-mobs }”:
guide-workshop-paste-then = Back in the form, the rewards show { $stone } for stone and { $acorns } for acorns, which a file calls `coins`. Press “{ workshop-try }” before you save.
guide-workshop-step-offer = The offer
guide-workshop-step-offer-text = Type { $command }. An offer may have the same key as its item.
guide-workshop-example-end = The quarry is now on the Valley's map, under “{ valley-further }”, and the pickaxe is in the shop.
guide-workshop-files = Where packs live
guide-workshop-files-text = Each pack is a JSON file in `packs/`, inside your profile's folder (see { $folder }). You can edit it there while the game runs: it is read again when you enter the Valley or the Workshop.
guide-workshop-files-order = Packs are laid over the base pack in the order of their file names. Where keys match, the later entry wins, and it is the one that the Workshop edits. A pack can name only its own entries and those beneath it.
guide-workshop-files-broken = A pack with an error is skipped, with a notice, and the others still work.
guide-workshop-files-removed = The bin above the list removes a whole pack. Its items stay in your save, unused, and come back with it.
guide-workshop-files-pictures = To use a picture of your own, drop a PNG file on the game while the entry is open: it goes inside the pack. Nothing is downloaded.
guide-workshop-files-share = “{ workshop-share }” asks for a name if the pack has none, and writes it to one file, pictures and all. Except on Android, it also copies it. A friend drops the file on their game, or copies it and presses “{ workshop-import }”, which in a browser or on Android can also choose a file. An exported profile carries your packs too.
guide-workshop-check = Checking a pack from a terminal
guide-workshop-check-text = `pack check` lists every error and warning, with its line. `balance-sim` is built from the game's source: its bots live in the Valley with your pack, and it reports their income and gear, what cannot be obtained, and any loop that makes something from nothing. The flags are in { $commands }.
