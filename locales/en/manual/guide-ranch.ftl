## Ranch Trouble

guide-ranch-title = { ranch-title }
guide-ranch-about = Repair jobs in first person: put the house right before its owner gets home.
guide-ranch-intro = The neighbours' houses are a wreck, and their owners are on the way home. Put everything right in time, in first person, while somebody keeps undoing your work. Grandpa sends you over from the barn early on, but Ranch Trouble is on the title screen from the start, and you can take its jobs in any order.
capture-ranch-hall = The hall has a door for each job, with its clock and your stars.
guide-ranch-play = How to play
guide-ranch-play-start = At the front door, “{ ranch-new-game }” and “{ ranch-levels }” both lead to the hall, and neither erases your stars. Choose a door, and a comic tells you what happened; you can skip it. The clock starts with your first move.
capture-ranch-1-opening = Each job opens with a comic, and ends with a happy one or a sorry one.
guide-ranch-play-text =
    Walk up to something broken, look at it or near it, and use the right tool until the bar fills. Let go or look well away, and that step starts again. Some things take a second step, often with another tool.

    You win the moment that everything is right at once, and lose when the clock runs out. The corner of the screen lists what is left in the room, with the tools that each thing needs. Pause for the whole house.
guide-ranch-helps = The hall has two switches. With “{ setting-auto-tool }”, a tool that you have found comes out by itself when it is needed. “{ ranch-practice }” has no clock and pays no stars; it is not saved, and leaves an unfinished job alone.
guide-ranch-tools = Tools
guide-ranch-tools-text = You start with bare hands, which are enough for some things. The tools lie around the house and twinkle: look at one and press to pick it up. It is yours for the rest of the job, and is never used up. You can reach things up to { $reach } away. With the wrong tool in hand, the label on a broken thing names the right one. If you have not found that yet, the label says where it lies, and trying anyway sets a marker that points to it.
guide-ranch-trouble = Troublemakers
guide-ranch-trouble-text =
    Each house has a troublemaker, who walks to something that you have mended and breaks it again, every step of it. First comes a warning, with a sound and an arrow that points at them.

    Use the spray bottle or the rattle on them, from up to { $reach }, to call off the mischief. They are stunned, and then sulk. Until the sulk ends they break nothing, and cannot be stunned again.
capture-ranch-stunned = July, stunned by the rattle.
guide-ranch-stars = Stars and seeds
guide-ranch-stars-text = Any win gives a star. For more, finish with at least the time below left on the clock. Each new star pays a Rare Seed to your farm, once, to spend in the { $bank }. A worse result never takes a star away.
guide-ranch-jobs = The jobs
guide-ranch-jobs-text = Each room's table lists what to put right, with the tool for each step and how long to use it.
guide-ranch-story-1 = Mirtha is bringing her friends home, and swears that her cat behaves. Her living room says otherwise. Until you first win it, this job teaches the controls, and the clock and the cat wait until you have walked, taken a tool and mended something.
guide-ranch-story-2 = Brian was meant to be minding his little sister. She wanted attention, and found their parents' bedroom instead.
guide-ranch-story-3 = Tincho's parents went away for the weekend, and his party got out of hand. The tools are all kept in one spot. The first time that you enter each room, a flashback shows how it got that way, and the clock waits.
guide-ranch-hero-susana = You are Susana, the elderly housekeeper.
guide-ranch-hero-brian = You are Brian, the big brother.
guide-ranch-hero-tincho = You are Martín, a teenager known as Tincho.
guide-ranch-owner-mirtha = Mirtha is home in { $time }.
guide-ranch-owner-mother = Your mother is home in { $time }.
guide-ranch-owner-parents = Your parents are home in { $time }.
guide-ranch-calm = { $who } makes the trouble, and is calmed by:
guide-ranch-find = Tools to find:
guide-ranch-continue = Leaving and continuing
guide-ranch-continue-text = Pausing stops the clock. If you leave a job or close the game, the job is saved as it stands, and “{ title-continue }” at the front door or in the hall takes it up again. Only one unfinished job is kept, so the game asks before you start another.
guide-ranch-controls-text = During a job the mouse pointer is hidden, and pausing brings it back. The key that uses a tool is your stomp key, so it changes if you choose another. There is no running or jumping.
guide-ranch-comfort-text = If first person makes you queasy, turn off “{ setting-head-bob }”, turn on “{ setting-centre-dot }”, and try a wider “{ setting-field-of-view }”. “{ setting-sensitivity }” and “{ setting-invert }” change how you look round, and “{ setting-use-mode }” can spare you holding the button. They are at the front door and in the pause menu: see { $settings }.
guide-ranch-tip-tool = Do everything nearby that needs the tool in your hand before you change it.
guide-ranch-tip-calm = You need not wait for the warning. Calm the troublemaker whenever they pass, and always before your last few repairs.
guide-ranch-tip-steps = Only finished things get broken, so a repair that is a step short of done is safe.
