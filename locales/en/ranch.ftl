## Ranch Trouble

ranch-title = Ranch Trouble
ranch-loading = Stoking the fire…
ranch-new-game = New game
ranch-levels = Levels
ranch-level-1 = The Cat
ranch-level-2 = The Little Angel
ranch-level-3 = The Morning After
question-abandon-title = Leave the other job?
question-abandon = You have a job half done. Starting a new one gives it up.
question-abandon-yes = Start anew
ranch-next = Next
ranch-flashback = Last night…
ranch-happy-ending = A happy ending
ranch-bad-ending = Oh dear
ranch-won = Spotless!
ranch-lost = They are home!
ranch-time-left = Time left
ranch-still-broken = Left to put right
ranch-to-spare = { $time } to spare
ranch-to-hall = The hall
ranch-next-job = Next job
ranch-practice = Practice
ranch-practice-untimed = Practice: no clock, no stars
ranch-practised = That is how it is done! Now switch practice off in the hall, and race the clock for Rare Seeds.

## Grandpa sends the player there

hint-neighbours = Mirtha next door is in a fix. Lend a hand: the neighbours pay in Rare Seeds!
ranch-errand-1 = I promised Mirtha's housekeeper a hand with that cat. In you go: every star is a Rare Seed for our farm.
ranch-errand-2 = Word gets round! Young Brian is minding his sister, and losing.
ranch-errand-3 = Tincho threw a party. I could hear it from the barn. Help the boy before his parents get home.
ranch-errand-done = The whole lane is spotless. If any stars are left, there are seeds in them yet.

## In a job

ranch-who-cat = Mauricio
ranch-who-toddler = July
ranch-who-guest = The guest
ranch-warning = { $who } is up to something!
ranch-broke = Not again: { $damage }
ranch-pick-up = Pick up: { $tool }
ranch-needs = Switch to: { $tool }
ranch-needs-finding = First find: { $tool } ({ $place })
ranch-too-far = Go closer
ranch-step = { $damage }: step { $step } of { $steps }
ranch-clock-waits = The clock waits
ranch-tool-hands = Bare hands
ranch-tool-needle = Needle and thread
ranch-tool-tape = Tape
ranch-tool-glue = Glue
ranch-tool-screwdriver = Screwdriver
ranch-tool-rag = Rag
ranch-tool-bucket = Bucket
ranch-tool-broom = Broom
ranch-tool-hammer = Hammer and nails
ranch-tool-paint = Paint
ranch-tool-spray_bottle = Spray bottle
ranch-tool-rattle = Rattle
ranch-place-by-armchair = beside the armchair
ranch-place-piano-stool = on the piano stool
ranch-place-under-mirror = under the mirror
ranch-place-sofa-window = between the sofa and the window
ranch-place-sofa = on the sofa
ranch-place-play-table = on the play table
ranch-place-by-door = beside the door
ranch-place-by-toy-chest = beside the toy chest
ranch-place-by-window = by the window
ranch-place-bedside = on the bedside table
ranch-place-toy-chest = on the toy chest
ranch-place-workbench = on the patio's workbench

## Lessons

ranch-lesson-goal = Have everything right at once before the clock runs out. Each new star pays a Rare Seed.
ranch-lesson-walk =
    { $device ->
        [touch] Drag on the left to walk, and on the right to look round.
        [gamepad] Walk with the left stick, and look round with the right.
       *[other] Walk with { $move }, and look round with the mouse.
    }
ranch-lesson-mend =
    { $device ->
        [touch] Look at the mess from close by, and hold the round button until the bar fills.
        [gamepad] Look at the mess from close by, and hold A or a trigger until the bar fills.
       *[other] Look at the mess from close by, and hold the mouse button until the bar fills.
    }
ranch-lesson-find =
    { $device ->
        [touch] Take a tool: { $tool } ({ $place }). Walk up, look at it and tap the round button.
        [gamepad] Take a tool: { $tool } ({ $place }). Walk up, look at it and press A.
       *[other] Take a tool: { $tool } ({ $place }). Walk up, look at it and click.
    }
ranch-lesson-switch =
    { $device ->
        [touch] Tap a tool below to take it out.
        [gamepad] Change tools with the shoulder buttons.
       *[other] Change tools with the number keys or the wheel.
    }
ranch-lesson-calm = { $who } is about to wreck it again! Quick, use this: { $tool }.
ranch-lesson-arm = { $who } wrecks what you mend. This buys a long peace: { $tool } ({ $place }).
question-restart-title = Start again?
question-restart = What you have put right so far will be wrecked again.
question-restart-yes = Start again
