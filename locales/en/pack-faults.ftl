## What is wrong with a pack, by each fault's code

fault-with-hint = { $fault } Did you mean “{ $name }”?
fault-file-too-large = The file is over the limit of { $mebibytes } MiB.
fault-part-too-large = All of the pack's “{ $name }” together is over the limit of { $mebibytes } MiB.
fault-too-many-values = The pack holds over { $most } values, which is its limit.
fault-too-many = This list is over the limit of { $most } entries.
fault-too-deep = Brackets go over { $most } deep here.
fault-not-text = The file must be saved as UTF-8 text.
fault-not-json = The JSON breaks off here, at column { $column }. Look for a missing comma, quote or bracket.
fault-comment = JSON has no comments. Take this one out.
fault-newer = The pack has format { $format }, from a newer version of the game.
fault-repeated = This is given twice.
fault-unknown-field = There is no field called “{ $name }”.
fault-missing = This is missing: { $field }.
fault-wrong-kind =
    { $expected ->
        [flag] This must be true or false, and not { $found }.
        [number] This must be a number, and not { $found }.
        [list] This must be a list, and not { $found }.
        [object] This must be a group of fields, and not { $found }.
       *[text] This must be a text, and not { $found }.
    }
fault-not-whole = This must be a whole number from { $least } to { $most }, and not { $found }.
fault-out-of-range = This must be from { $least } to { $most }, and not { $found }.
fault-too-long = This is over the limit of { $most } characters.
fault-no-text = This needs a text in at least one language.
fault-not-a-date = “{ $found }” is not a date. Write one like 2027-03-31.
fault-none-of = “{ $found }” is not one of these: { $options }.
fault-no-type = This needs a type, out of these: { $options }.
fault-empty-key = This cannot be left empty.
fault-not-a-key = “{ $key }” cannot be a key: one has up to { $most } characters, and no spaces.
fault-key-taken = { $kind }: “{ $key }” is in this pack already, at { $first }.
fault-key-in-use = { $kind }: “{ $key }” exists already. Choose another key.
fault-no-such-entry = { $kind }: there is no “{ $key }”.
fault-no-weight = At least one weight must be above 0.
fault-two-items = This names its item twice, as itemKey and as itemId. Keep one.
fault-breakable-stack = An item that wears out cannot stack.
fault-ends-first = “{ $to }” is before “{ $from }”.
fault-no-level-fits = The last level is under the first, so nobody would see this.
fault-level-taken = There is already a level { $level }.
fault-picture-name = A picture's name must end in .png, and stay inside the pack's folder.
fault-not-a-picture = This is not a PNG picture.
fault-picture-too-large = A picture may be up to { $mebibytes } MiB, and { $side } pixels a side.
fault-no-such-icon = There is no picture “{ $icon }”, so the usual one is shown.
fault-unobtainable = Players cannot get this yet. Put it on sale, among a level's rewards, or in a recipe.
fault-free = This is free, so anybody can take as many as they like. Give it a price or a limit.
fault-unreadable = The game cannot read this pack: { $cause }
