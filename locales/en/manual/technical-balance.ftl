# The technical manual: the page of balance curves.

technical-balance-title = Balance
technical-balance-about = How income, prices and difficulty grow as bots play the game.
technical-balance-intro =
    These curves come from `balance-sim`, whose bots play the game's real rules. The bots are models of players, not measurements of people.

    A line is the median of the runs, and a band spans { $low } to { $high } of them. The method and the figures are in { $method }.
technical-balance-story = The story
technical-balance-income = Each day's income and the coins left after shopping are on a logarithmic scale, so a straight line is growth at a steady rate.
technical-balance-progress = The line is the field reached by each day, so a flat stretch is a field that holds the player up.
technical-balance-damage = Where stomp damage is above the average plant's health, one stomp pulls that plant; the further below, the more stomps it takes.
technical-balance-barn = The barn
technical-balance-purchases = Each dot is the day on which an upgrade is first bought, so an even staircase is a steady supply of new ones.
technical-balance-payback = Each dot is the days that an upgrade takes to earn its price back, so further left is a better buy; these bars are confidence intervals.
technical-balance-harvests = Later harvests
technical-balance-replanting = The lines are the days taken to reach a field the first time, and again after replanting there, so the gap between them is what replanting gains.
technical-balance-novelty = Each dot is the minute of play at which a casual player first meets Grandma's tin, a field, a pest or a contraption, so a wide gap is a stretch with nothing new.
technical-balance-levels = Arcade
technical-balance-arcade = Each line is the stars that one model of player usually earns along the map. The lines part where skill begins to matter.
technical-balance-beyond = The first has bots live in the Valley, with any packs, and reports income and gear, what cannot be obtained, and loops that make something from nothing. The second walks Ranch Trouble's levels, with and without calming the troublemaker. See { $method }.
