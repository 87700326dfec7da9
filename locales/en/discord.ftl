## The bot's cards. They are plain text. A button's label is best under 20 characters.

bot-to-claim = Daily gift
bot-to-plant = Plant
bot-to-mine = Go mining
bot-to-fish = Go fishing
bot-to-fight = Go fighting
bot-to-profile = Profile
bot-to-bag = Bag
bot-to-cooldowns = What is ready
bot-to-shop = Shop
bot-to-craft = Forge
bot-to-eat = Eat
bot-to-requests = Requests
bot-to-title = Titles
bot-to-top = Ranking
bot-to-score = Send my run
bot-to-entry-list = See the entries
bot-to-staff-log = Staff log
bot-again = Again
bot-refresh = Refresh
bot-previous = Previous
bot-next = Next
bot-go-on = Go on
bot-yes = Yes
bot-no = No
# $name is such as "2 / 5".
bot-page = Page { $name }
bot-and-more = And { $n } more
bot-nothing-here = There is nothing here yet.
# $name is such as "20 s".
bot-in = in { $name }
bot-help-about = Go on trips for loot, and spend it on better tools and gear. Start with the daily gift and the allotments: they pay for your first pickaxe.
bot-help-staff = For staff
bot-help-staff-about = To add a mine: make its items, then the area, then its levels, and put a pickaxe on sale. Each command opens an editor.

## When nothing is done

bot-usage = Use it like this:
bot-no-command = There is no such command. The nearest is “{ $name }”.
bot-did-you-mean = Did you mean { $name }?
bot-guilds-only = The Valley is played in a server, not in private messages.
bot-wrong-channel = Here, the Valley is played in:
bot-staff-only = This is for the staff: those who can manage the server, or have a staff role.
bot-managers-only = This needs the permission Manage Server.
bot-not-yours = That button is somebody else's. Use the command yourself to get your own.
bot-gone = That is no longer in the Valley. Use the command again.
bot-done-already = That is done already.
bot-too-fast = Not so fast! Catch your breath for a few seconds.
bot-broken = The bot has had a mishap. Look in your bag before you try again.
bot-not-a-bot = Bots do not play.

## Trips. $name is a small picture.

bot-pick-MINE = Strike the seam with the most { $name }
bot-pick-LAGOON = Cast where there are the most { $name }
bot-pick-FIGHT = Strike where there are the most { $name }
bot-pick-FARM = Pick the row with the most { $name }
bot-pick-hazard = Keep away from { $name }: it spoils the lot.
bot-pick-prize = { $name } counts as two.
bot-pick-right = Well spotted! One more for extra loot.
bot-pick-wrong = Not that one. One chance left.
# $name is such as "1 / 2".
bot-round = Pick { $name }
bot-no-level = There is no level { $n } there.
bot-choose-an-area = Go somewhere else…
bot-trip-over = That pick is made, or you have set out again since.
bot-trip-deadly = As you are, these foes would send you home. Eat first, or find better gear.
bot-trip-failed = Both picks were wrong, and you found nothing. You can try again at once.
bot-loot = Loot
bot-foe-beaten = Beaten: { $name }
bot-foe-won = Too strong: { $name }
# Followed by such as "in 20 s".
bot-next-trip = Next trip here:

## Things

bot-you-have = You have { $name }
bot-title = Title:
bot-free = Free
bot-worn = in use
bot-gear = Gear
bot-records = Furthest trips
bot-ready = Ready
bot-look-at = Look at, use or sell…
bot-choose-to-buy = Choose something to buy…
bot-choose-to-make = Choose something to make…
bot-choose-to-add = Choose one to add…
bot-choose-to-wear = Choose one to wear…
bot-buy = Buy { $n }
bot-sell = Sell { $n }
bot-sell-in-use = You are using this. Press { valley-sell } if you mean it.
bot-bought = Bought: { $name }
bot-paid = You paid { $name }.
bot-price-changed = The price has changed, so nothing was spent or sold. Here is the new one.
bot-made = Made: { $name }
bot-now-owned = In your bag now: { $n }
bot-mutated = Added: { $name }
bot-no-mutations = The forge can add nothing more to it.
bot-taken-off = Taken off: { $name }
bot-not-gear = { $name } cannot be worn. A trip takes your best tool by itself.
bot-no-food = You have nothing to eat. The shop sells food, and the daily gift heals too.
bot-shop-empty = Nothing is on sale today.
bot-bag-too-large = That bag cannot hold any more things. Sell some first.
bot-no-titles = You have won none yet. Some are hidden in chests.
# $name is a villager.
bot-deliver = Hand over: { $name }
bot-put-off = Later
bot-was-put-off = { $name } will ask again, after the others.

## Gifts

bot-gift = Grandpa's daily gift
bot-gift-heals = You are rested, and in full health.
# $name is such as "3 days".
bot-gift-streak = Streak: { $name }. Come back tomorrow to keep it going.
bot-claimed-already = You have had today's gift.
bot-given = A present!
bot-not-to-yourself = It is yours already.
bot-taker-full = They have no room for that, so you keep it.
bot-trade = An offer to trade
bot-trade-ends = It ends:
bot-trade-accept = Accept
bot-trade-decline = Decline
bot-trade-withdraw = Withdraw
bot-traded = It is a deal!
bot-trade-gone = That offer no longer stands.
bot-trade-not-yours = That answer is somebody else's to give.
bot-trade-too-mixed = Those differ too much to show on one card. Offer fewer at a time.
bot-opened-today = You opened that today. It can change hands when it would open again:

## Rankings

bot-measure-acorns = Acorns
bot-measure-xp = Experience
bot-top = Ranking: { $name }
bot-top-empty = Nobody has played yet. The top is yours for the taking.
bot-your-place = You are number { $n }
# $name is a date.
bot-daily = The Daily of { $name }
bot-daily-empty = No runs yet. Play the Daily in { game-title }, and send yours.
bot-daily-proof = Each run is played again here. That proves its score, but not who played it.
# At most 100 characters.
bot-score-how = In the game, open the Daily, press { share-button } and then Discord, and paste it here.
bot-score-best = Your score is in: { $n }
bot-score-not-best = That run scored { $n }, so your best stands.
bot-score-taken = Somebody else sent that very run first.
bot-score-not-a-replay = That is not a replay.
bot-score-attach = If it is too long to paste, attach its file to /{ slash-score } instead.
bot-score-arcade = That is a run of the Arcade. Only the Daily is ranked.
bot-score-closed = The Daily of { $name } is over.
bot-score-future = The Daily of { $name } has not begun.
bot-score-unplayed = That run was left before anything was gathered.
bot-score-newer = That run is from a newer game than this bot knows. Ask whoever hosts the bot to update it.
bot-choose-to-race = Take a run to race…
bot-race-how = Drop this file on the game, or paste its text there, and choose { replay-race }.
bot-race-gone = That run is no longer kept.

## Being forgotten

bot-forget-title = Erase everything about you?
bot-forget-about = Your acorns, bag, progress and scores in this server will be gone for good.
bot-forget-yes = Erase it all
bot-forgotten = You are forgotten. You are welcome back any time.
bot-just-forgotten = For two days after starting afresh, you cannot give, trade, or buy what is limited in stock.

## Editors

bot-edit = Edit
bot-choose-to-edit = Choose one to edit…
# $name is a key, such as iron_pickaxe.
bot-unsaved = { $name } · Nothing changes until you save
bot-replaces-base = This is the base pack's. Saving makes a copy that takes its place in this server.
bot-typing-kept = What you typed is kept: open it again to mend it.
bot-caution-profit = The shop pays more for this than it asks, so players could make acorns without end. Raise the price, or limit the offer.
bot-caution-sold-already = Another offer sells this item too.
bot-caution-no-wait = There is no wait between trips here. Give it a cooldownSeconds in “{ workshop-section-config }”.
bot-too-long-to-edit = This is too long for a form. Export the pack, change it in the game's Workshop, and import it.
bot-editor-closed = That editor is closed. Use the command again.
bot-changed-meanwhile = This was changed since you opened it, so yours is not saved. Your editor stays open, for you to copy from.
bot-open-theirs = Open the new one
bot-saved = Saved
bot-cancelled = Closed, with nothing changed.
bot-put-on-sale = Put it on sale
bot-add-level = Add level { $n }
# $path is such as items[2].name, or empty.
bot-fault-at = Line { $n } { $path }
bot-quota-used = Made by this server: { $name }
bot-over-quota = A server's pack may have up to { $n } entries and { $mebibytes } MiB. This would pass that.
bot-still-used = It cannot be deleted while something uses it:
bot-base-stays = “{ $name }” is the base pack's, and cannot be deleted. You can edit it instead.
bot-undo-by-import = To bring it back, give this file to /{ slash-pack-import }.
bot-owners-keep-it = Until then, players keep any that they own, but cannot use it.

## Help in forms: at most 100 characters.

bot-field-icon = The name of one of the game's pictures, such as iron_pick, pearl or cave_bat.
bot-field-itemKey = The item's key, as it was given when the item was made.
bot-field-eventKey = An event's key. It is on sale only during that event.
bot-field-tags = Words that describe it, with commas between them.
bot-field-props = JSON: tool, breakable, chest, food, damage, defense, maxHpBonus and the rest.
bot-field-stats = JSON: attack, hp, defense and xpReward.
bot-field-drops = JSON: how many draws, and a table of coins, items and roles, by weight.
bot-field-rewards = JSON: coins, items and roles. A role is a title, or the id of a Discord role.
bot-field-config = JSON: cooldownSeconds, description and icon.
bot-field-requirements = JSON: the tool to bring. Leave it empty for bare hands.
bot-field-mobs = JSON: how many foes, and a table of them by weight. Leave it empty for none.
bot-field-price = A number of acorns, or JSON: coins are acorns, and items are handed over too.
bot-field-wants = JSON: coins are acorns, and items are handed over too.
bot-field-ingredients = JSON: a list of items, all of which are used up.

## Packs

bot-pack = This server's pack
bot-no-pack = This server has made nothing of its own yet.
bot-exported = Drop this file on the game to play it there, or import it in another server.
bot-imported = Imported: { $name }
bot-former-pack = The file below is the pack as it was before.
bot-pack-has-errors = Nothing was imported: { $name } has errors.
bot-not-fetched = { $name } could not be fetched. Attach it again.

## Roles. The first two follow a role's name.

bot-role-powerful = cannot be a reward: it has moderation powers, or is not one that can be handed out.
bot-role-above = can be made a reward only by somebody with Manage Roles and a higher role than it.
bot-roles-unknown = Discord did not say what this server's roles are. Try again in a moment.

## Giving, taking and resetting

bot-reason = Reason
bot-needs-reason = Give a reason, for the log.
bot-logged = Done, and written in the log
bot-has-only = They have only { $name }.
bot-no-stock = “{ $name }” has no limit to its stock.
# Follows a member's name.
bot-reset-one = starts again with nothing.
# At most 45 characters.
bot-reset-all = Make everybody start again?
# At most 100 characters.
bot-reset-all-about = Sending this erases every member's acorns, bag and progress. It cannot be undone.
bot-reset-everybody = Everybody starts again with nothing.

## Settings

bot-settings = This server's settings
bot-settings-about = Use the command's options to change them. Name a role or a channel again to take it off its list.
bot-staff-roles = Staff roles
bot-no-staff-roles = None: only those who can manage the server
bot-channels = Channels for playing
bot-any-channel = Any
bot-prefix = Prefix of text commands
bot-bad-prefix = A prefix has up to { $n } characters, and no spaces.
bot-too-many = Each list holds up to { $n }.
bot-not-everyone = Everybody cannot be staff. Choose another role.
bot-role-needs-title = Name the title that grants that role too.
bot-no-such-title = Nothing in the Valley gives the title “{ $name }”.
bot-needs-base = This server's own entries still need the base pack:

## The console. Its orders, such as :as, are the same in every language.

console-welcome =
    The Valley, in a pretend server that you own. Type a command, such as /help, or a button's number.
    :as 2          be member @2 (:as 2 7 also gives them role @&7)
    :wait 30s      let time pass (30s, 5m, 24h)
    :lang es       change the language (en, pt, es)
    /score < FILE  attach a file to a command
    :quit          leave
console-player = Player { $name }
console-no-button = No button has that number.
console-form = Enter keeps what is in the brackets, and a dash empties it.
console-example = For example: { $name }
