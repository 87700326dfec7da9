guide-discord-title = On Discord
guide-discord-about = The Valley in your community's server, and a ranking of the Daily.
guide-discord-intro =
    A server that has the bot is a Valley of its own, with the rules of { $valley }. Your acorns, bag and progress there belong to that server, and not to your farm. Whoever runs the server can add the bot: see { $hosting }.
guide-discord-start = Your first minutes
guide-discord-start-claim = Take Grandpa's gift with `/{ slash-claim }`. It heals you too, and grows while you come back every day.
guide-discord-start-plant = Work the allotments with `/{ slash-plant }`. Press the row with the most carrots, twice. One right pick passes the trip, and two bring extra loot.
guide-discord-start-shop = Buy a pickaxe in `/{ slash-shop }`, and `/{ slash-mine }` opens. Look at `/{ slash-requests }`: the villagers pay in gear.
guide-discord-differences = A trip goes to the highest level that you can enter and would come back from, unless you name one. Rare Seeds are paid in acorns, and bonuses on the farm do not count. A present keeps its wear and its mutations.
guide-discord-daily = Ranking your Daily
guide-discord-daily-text =
    Play { $daily } in the game, press “{ share-button }” and then “{ share-discord }”. In the server, use `/{ slash-score }` and paste, or attach the file. The bot plays your run again to find its score, and keeps your best. That proves the score, but not who played.

    A Daily is open for as long as it is that date anywhere on Earth. A run belongs to whoever sends it first, and a tie goes to the earlier. `/{ slash-daily }` shows the ranking and the streaks, and hands out anybody's run for you to race.
guide-discord-players = Commands for players
guide-discord-players-text = Discord shows them in your own language. What is in square brackets may be left out. Where the host allows it, each also works as a message, in any of the languages: `!{ slash-mine }`. There, put quotes round a name of several words if more words follow it.
guide-discord-staff = Commands for staff
guide-discord-staff-text =
    Staff are those who can manage the server, or have a role chosen with `/{ slash-setup }`. An editor has a button for each section, as in { $workshop }, and takes JSON as it is written in { $packs }. Nothing changes until you save, and what you save takes the place of any entry of the base pack with the same key.

    A reward whose `roleId` is the id of a Discord role grants that role. Saving it needs Manage Roles and a higher role, and a role that can moderate is refused.
