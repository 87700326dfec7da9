## The Workshop

workshop-title = Workshop
workshop-base = Base pack
workshop-new-pack = Name the new pack
workshop-command = Command
workshop-command-hint = Type a command and a key. Tab completes it.
workshop-no-command = That is no command, or its words are wrong. The nearest is { $name }.
workshop-no-entry = There is no “{ $name }”.
workshop-key-taken = “{ $name }” exists already: edit it, or choose another key.
workshop-count =
    { $count ->
        [one] { $n } entry
       *[other] { $n } entries
    }
workshop-empty = Nothing here yet. Make something new, or change an entry of the base pack to get your own copy.
workshop-new = New
workshop-save = Save
workshop-add = Add
workshop-try = Try it
workshop-trial = A trial: nothing is kept
workshop-as-json = As JSON
workshop-as-form = As a form
workshop-edit-json = Edit or paste
workshop-row = No. { $n }
workshop-too-long = The rest is in the JSON view.
workshop-saved = Saved in { $name }
workshop-deleted = Deleted: { $name }
workshop-undone = Undone in { $name }
workshop-installed = Added as { $pack }
workshop-changed-outside = { $name } was changed outside the game
workshop-has-errors = Fix the errors first
workshop-unobtainable = Players cannot get this yet. Sell it, drop it or give it a recipe.
workshop-mistake = Something here is wrong.
workshop-not-json = That is not the JSON that this needs: see line { $line }, column { $column }.
workshop-cannot-stack = An item that wears out cannot stack.
workshop-no-weight = At least one weight must be above 0.
workshop-takes-words = Any text of ordinary length.
workshop-takes-icon = A built-in icon, or a PNG file beside the pack.
workshop-takes-whole = A whole number from { $least } to { $most }.
workshop-takes-number = A number from { $least } to { $most }.
workshop-takes-date = A date such as 2027-03-31. An end cannot be before its start.
workshop-takes-new-key = A new key with no spaces, such as slate_pick.
workshop-takes-key = The key of something that exists.
workshop-takes-json = JSON. Shift+Enter starts a new line.

## Kinds of entry

workshop-all-item = Items
workshop-all-mob = Mobs
workshop-all-area = Areas
workshop-all-level = Levels
workshop-all-offer = Offers
workshop-all-recipe = Recipes
workshop-all-mutation = Mutations
workshop-all-event = Events
workshop-one-item = Item
workshop-one-mob = Mob
workshop-one-area = Area
workshop-one-level = Level
workshop-one-offer = Offer
workshop-one-recipe = Recipe
workshop-one-mutation = Mutation
workshop-one-event = Event
workshop-option-coins = Acorns
workshop-option-item = Item
workshop-option-seeds = Rare Seeds
workshop-option-role = Title
workshop-option-MINE = Mine
workshop-option-LAGOON = Lagoon
workshop-option-FIGHT = Fight
workshop-option-FARM = Farm

## Sections

workshop-section-base = Base
workshop-section-tags = Tags
workshop-section-props = Props
workshop-section-stats = Stats
workshop-section-drops = Drops
workshop-section-config = Config
workshop-section-meta = Meta
workshop-section-requirements = Requirements
workshop-section-rewards = Rewards
workshop-section-mobs = Mobs
workshop-section-window = Window
workshop-section-price = Price
workshop-section-limits = Limits

## Fields, by their names in a pack

field-name-key = Key
field-name-id = Key
field-name-name = Name
field-name-description = Description
field-name-category = Category
field-name-icon = Icon
field-name-stackable = Stacks
field-name-maxPerInventory = Most in a bag
field-name-tags = Tags
field-name-tool = Tool
field-name-type = Type
field-name-tier = Tier
field-name-breakable = Wears out
field-name-maxDurability = Durability
field-name-durabilityPerUse = Wear for each use
field-name-chest = Chest
field-name-rewards = Rewards
field-name-consumeOnOpen = Used up on opening
field-name-food = Food
field-name-healHp = Health healed
field-name-healPercent = Percentage healed
field-name-cooldownKey = Shares its wait with
field-name-cooldownSeconds = Wait, in seconds
field-name-damage = Damage
field-name-defense = Defence
field-name-maxHpBonus = Extra health
field-name-mutationPolicy = Limits on mutations
field-name-allowedKeys = Only these
field-name-deniedKeys = Never these
field-name-craftingOnly = Only by crafting
field-name-eventCurrency = An event's currency
field-name-eventKey = Event
field-name-passiveEffects = Bonuses on the farm
field-name-stat = Stat
field-name-percent = Percentage
field-name-availableFrom = Available from
field-name-availableTo = Available until
field-name-usableFrom = Usable from
field-name-usableTo = Usable until
field-name-attack = Attack
field-name-hp = Health
field-name-xpReward = Experience
field-name-draws = Draws
field-name-table = Table
field-name-weight = Weight
field-name-amount = Amount
field-name-itemKey = Item
field-name-itemId = Item
field-name-qty = Quantity
field-name-roleId = Title
field-name-mobKey = Mob
field-name-meta = Your own notes, as JSON
field-name-required = Required
field-name-toolType = Type
field-name-minTier = Minimum tier
field-name-enabled = On sale
field-name-coins = Acorns
field-name-items = Items
field-name-startAt = Starts
field-name-endAt = Ends
field-name-perUserLimit = Most for one player
field-name-stock = Stock
field-name-yearly = Every year
field-name-productKey = Product
field-name-ingredients = Ingredients
field-name-damageBonus = Extra damage
field-name-defenseBonus = Extra defence

## Questions and notices

question-discard-title = Throw the changes away?
question-discard = “{ $name }” has changes that are not saved.
question-discard-yes = Throw away
question-quit-title = Quit without saving?
question-quit = In the Workshop, “{ $name }” has changes that are not saved.
question-quit-yes = Quit anyway
question-delete-title = Delete it?
question-delete = “{ $name }” will be taken out of the pack. You can undo this until you quit.
question-delete-yes = Delete
notice-pack-skipped-title = A pack was skipped
notice-pack-skipped = It has errors. Everything else still works, and what you own from it is safe.
notice-pack-refused-title = The pack was not changed
notice-pack-refused = That would leave a pack with errors, or its file cannot be written. Something may still use what you removed or renamed.
notice-pack-exported-title = Pack exported
notice-pack-exported = It is on the clipboard and in this file. A friend can drop it on their game.
workshop-takes-item = The key of an item. What can only be crafted cannot be sold or dropped.
question-remove-pack-title = Remove the whole pack?
question-remove-pack = The file “{ $name }” will be deleted. You can undo this until you quit.
question-remove-pack-yes = Remove
