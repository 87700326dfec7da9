# The one page that may give the ending away. Its title and its `-about` show elsewhere, and must not.

## The finale

guide-ending-title = The finale (spoilers)
guide-ending-about = Spoilers! Read this once you have seen the end for yourself, or if you do not mind knowing.
guide-ending-warning = This page gives away how the story ends, so the search leaves it out. To keep the surprise, stop here and go back to { $homestead }.
guide-ending-fight = The fight
guide-ending-fight-text =
    { boss-bramble } is the root of every weed. It wakes when the homestead's last stage is mended. Go to the “{ homestead-tab-fair }” tab, and press “{ finale-fight }”.

    You have { $breath } on a board of { $side }×{ $side } plots, with your own upgrades, beds and keepsakes. No pests come, and coffee gives no breath. Its health is { $stomps } of your stomps, so a better hoe is no short cut.
guide-ending-shields = It uses the lords' shields in turn, each for an equal share of its health. A shield stops all damage, and fades after { $lasts }. Break it sooner, then hit hard.
guide-ending-tires =
    Losing costs nothing, and it tires. After each fight that it outlasts, it has only { $share } of the health and the shield time that it had before. Leaving early does not tire it.

    Its first fall pays { $seeds }. The fight is no day of the harvest: you keep no coins from it, and its plants clear no field. You may fight it again, back at full strength.
guide-ending-scene = The last scene and the credits
guide-ending-scene-text =
    Grandpa and Grandma are home, on the mended porch. Grandpa says that you missed a bit: one tiny weed, on the lawn. Keep tugging until it comes up.

    The credits then play beside the garden in which you set off your longest chain. “{ credits-skip }” ends them early. The farm is yours to keep, with everything on it.
guide-ending-years = Hard years
guide-ending-years-text =
    After your win, { $replanting } lets you ask for a hard year. It lasts the whole harvest. Beat the King in it to open the next. You can always choose an ordinary year instead.

    Each year has its own hardship, and those of all the years before it. Replanting at its end pays more seeds.
guide-column-year = Year
guide-column-hardship = Hardship
guide-column-more-seeds = Extra seeds
guide-ending-boulders = Each gets { $n } more.
guide-ending-ribbons = The secret ribbons
guide-ending-saves = In the save file
guide-ending-saves-text = These keys are left out of { $saves }.
technical-key-long_game-finale-hard_year = This harvest's hard year, or `0` for an ordinary one
technical-key-long_game-finale-hard_years_won = The hardest year in which the King has fallen
technical-key-long_game-finale-last_weed_due = The fight is won, and the last scene is still to be played
technical-key-long_game-finale-tries = Fights lost since the last win, each of which weakens the next
technical-key-long_game-finale-won = { boss-bramble } has been beaten
