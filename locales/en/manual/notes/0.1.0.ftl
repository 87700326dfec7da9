notes-0-1-0-about = The first release: a farm full of weeds, and plenty to do beyond its gate.
notes-0-1-0-farm-title = On the farm
notes-0-1-0-farm =
    Grandpa has left you a farm where the weeds have faces. Clear its 5 fields in short, frantic days, beat the crowned bosses, and spend your coins on 24 upgrades in the barn.

    Then carry on through endless fields, or replant for Rare Seeds. Later harvests bring 16 contraptions, from a goat to a tractor.
notes-0-1-0-beyond-title = Beyond the gate
notes-0-1-0-beyond =
    There is more to do between days:

    - __The Valley__ has 4 places to dig, fish, grow and fight in, 52 items, and a Workshop for making your own.
    - __Ranch Trouble__ gives you 3 wrecked houses to put right, in first person.
    - __Arcade__ is a road of levels with no end, and **the Daily** is a new board every day. Both keep replays to watch, race and share.
notes-0-1-0-play-title = Ways to play
notes-0-1-0-play = Play in English, Portuguese or Spanish, with a mouse, keys, touch or, outside the Android app, a gamepad. The game is made for the browser, Windows, Linux and Android, but is untried on real Windows and on phones.
