notes-0-2-0-about = Grandma's garden comes to the farm, with new music and smoother play on slow devices.
notes-0-2-0-card-crops-tomato = Grow vegetables that go bang, and burst them in chains
notes-0-2-0-card-homestead-porch_3 = Mend the homestead, and win medals at the County Fair
notes-0-2-0-card-hats-straw_hat = Race Grandpa in the Daily, and win hats to wear
notes-0-2-0-card-icons-valley = Help the Valley's villagers, and earn perks for good
notes-0-2-0-garden-title = Grandma's Garden
notes-0-2-0-garden =
    Your first boss digs up Grandma's seed tin. Water the beds, Leap on a ripe crop, and watch one burst set off the next. There are 8 crops to plan your chains with, and 10 pests to outwit, from a mole to a raccoon.

    Bosses now land behind shields, each with a trick that breaks it. Along the way you find Grandma's **keepsakes**: 24 odds and ends that bend the garden's rules.
notes-0-2-0-homestead-title = The homestead and the Fair
notes-0-2-0-homestead =
    Your produce mends the 6 ruins of the homestead, for more beds, more pockets and help with the chores. The **County Fair** has 8 contests to win and, once everything is mended, a finale.

    There are 48 ribbons to earn all over the game, an almanac to fill, and 10 new tunes that grow as you play.
notes-0-2-0-beyond-title = Beyond the gate
notes-0-2-0-beyond =
    Every other mode has something new:

    - __The Valley__ has villagers' requests, perks, new gear and new twists in its games. You can sell your finds and repair your tools, and the Workshop has templates to start from.
    - __Ranch Trouble__ has Practice, with no clock, and can pick the right tool for you.
    - __The Daily__ lets you race Grandpa for medals. They unlock hats, circles and fences, and so do your stars in **Arcade**.
notes-0-2-0-friends-title = With friends
notes-0-2-0-friends =
    Share your Daily as a link, and a friend can race your ghost in their browser. While you watch a replay, you can wind it to any moment.

    A new **Discord bot** brings the Valley and a ranking of the Daily to your server. It has not yet been tried on the real Discord.
notes-0-2-0-play-title = Your farm, wherever you play
notes-0-2-0-play =
    Your farm, replays and packs all carry over.

    - The game draws much more smoothly on slow devices, and is a smaller download for Windows.
    - In the browser it works offline, and can go on your home screen.
    - You can keep 3 farms side by side, and go back to a backup from the settings.
