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

## In a job

ranch-who-cat = Mauricio
ranch-who-toddler = July
ranch-who-guest = The guest
ranch-warning = { $who } is up to something!
ranch-broke = Not again: { $damage }
ranch-pick-up = Pick up: { $tool }
ranch-needs = Switch to: { $tool }
ranch-needs-finding = First find: { $tool }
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
        [touch] Look at the mess from close by, and hold the round button.
        [gamepad] Look at the mess from close by, and hold A or a trigger.
       *[other] Look at the mess from close by, and hold the mouse button.
    }
ranch-lesson-find =
    { $device ->
        [touch] Most things need a tool. Look at one that twinkles, and tap the round button.
        [gamepad] Most things need a tool. Look at one that twinkles, and press A.
       *[other] Most things need a tool. Find one that twinkles, and click on it.
    }
ranch-lesson-switch =
    { $device ->
        [touch] Tap a tool below to take it out.
        [gamepad] Change tools with the shoulder buttons.
       *[other] Change tools with the number keys or the wheel.
    }
ranch-lesson-calm = Use the spray bottle or the rattle on the troublemaker: it buys you a long peace.
question-restart-title = Start again?
question-restart = What you have put right so far will be wrecked again.
question-restart-yes = Start again
