//! The pack format: every field, and its limits.

use strum::VariantNames;

use super::joint::{
    ends_after_starting, has_weight, is_a_sound_offer, is_a_sound_request, names_one_item,
    numbers_each_level_once, wears_only_if_single,
};
use super::shape::Shape::{self, *};
use super::shape::{Field, Kind, needed, optional};
use crate::pack::{AreaType, ToolType};

pub(crate) const VERSION: i64 = 2;
pub(super) const MAX_ENTRIES: usize = 100_000;
const MAX_ROWS: usize = 1000;

const AMOUNT: Shape = Whole(0, 1_000_000_000);
const QUANTITY: Shape = Whole(1, 1_000_000);
const POINTS: Shape = Whole(0, 1_000_000);
const BONUS: Shape = Whole(-1_000_000, 1_000_000);
const TIER: Shape = Whole(0, 1000);
/// Up to a year.
const SECONDS: Shape = Whole(0, 31_622_400);
const PLAYER_LEVEL: Shape = Whole(1, 1000);
const ICON: Field = optional("icon", Icon);
const XP: Field = optional("xp", AMOUNT).or("0");
const NAME: Field = needed("name", Text);
const WEIGHT: Field = optional("weight", Number(0.0, 1e9)).or("1");
const DRAWS: Field = optional("draws", Whole(0, 100)).or("1");

const REWARDS: &[(&str, &[Field])] = &[
    ("coins", &[needed("amount", AMOUNT)]),
    (
        "item",
        &[
            needed("itemKey", Refers(Kind::Item)),
            optional("qty", QUANTITY).or("1"),
        ],
    ),
    ("seeds", &[needed("amount", AMOUNT)]),
    ("role", &[needed("roleId", Word)]),
];
const REWARD_TABLE: Shape = Object(
    &[
        DRAWS,
        needed("table", List(&Tagged(REWARDS, &[WEIGHT]), MAX_ROWS)),
    ],
    Some(has_weight),
);
const MOB_ROW: Shape = Object(&[needed("mobKey", Refers(Kind::Mob)), WEIGHT], None);
const MOB_TABLE: Shape = Object(
    &[DRAWS, needed("table", List(&MOB_ROW, MAX_ROWS))],
    Some(has_weight),
);

const ITEM_AMOUNT: Shape = Object(
    &[
        optional("itemKey", Refers(Kind::Item)),
        optional("itemId", Refers(Kind::Item)),
        optional("qty", QUANTITY).or("1"),
    ],
    Some(names_one_item),
);
const PRICE: Shape = Object(
    &[
        optional("coins", AMOUNT).or("0"),
        optional("items", List(&ITEM_AMOUNT, MAX_ROWS)),
    ],
    None,
);
const MUTATION_KEYS: Shape = List(&Refers(Kind::Mutation), MAX_ROWS);

const FOOD: &[Field] = &[
    optional("healHp", POINTS).or("0"),
    optional("healPercent", Number(0.0, 100.0)).or("0"),
    optional("cooldownKey", Word),
    optional("cooldownSeconds", SECONDS).or("0"),
];
const EFFECT: Shape = Object(
    &[
        needed("stat", StoryStat),
        needed("percent", Number(-90.0, 1000.0)),
    ],
    None,
);
const PROPS: &[Field] = &[
    optional(
        "tool",
        Object(
            &[
                needed("type", OneOf(ToolType::VARIANTS)),
                optional("tier", TIER).or("1"),
            ],
            None,
        ),
    ),
    optional(
        "breakable",
        Switched(&[
            needed("maxDurability", QUANTITY),
            optional("durabilityPerUse", POINTS).or("1"),
            optional("repairPrice", AMOUNT),
        ]),
    ),
    optional(
        "chest",
        Switched(&[
            needed("rewards", List(&Tagged(REWARDS, &[]), MAX_ROWS)),
            optional("consumeOnOpen", Flag).or("true"),
        ]),
    ),
    optional("food", Object(FOOD, None)),
    optional("damage", POINTS),
    optional("defense", POINTS),
    optional("maxHpBonus", POINTS),
    optional(
        "mutationPolicy",
        Object(
            &[
                optional("allowedKeys", MUTATION_KEYS),
                optional("deniedKeys", MUTATION_KEYS),
            ],
            None,
        ),
    ),
    optional("craftingOnly", Flag).or("false"),
    optional(
        "eventCurrency",
        Switched(&[needed("eventKey", Refers(Kind::Event))]),
    ),
    optional("passiveEffects", List(&EFFECT, MAX_ROWS)),
    optional("availableFrom", Date(false)),
    optional("availableTo", Date(true)),
    optional("usableFrom", Date(false)),
    optional("usableTo", Date(true)),
];
pub(crate) const ITEM: &[Field] = &[
    needed("key", Names(Kind::Item)),
    NAME,
    optional("description", Text),
    optional("category", Word),
    ICON,
    optional("stackable", Flag).or("false"),
    optional("maxPerInventory", Whole(1, 1_000_000_000)),
    optional("sellPrice", AMOUNT),
    optional("tags", List(&Word, MAX_ROWS)),
    optional("props", Object(PROPS, Some(ends_after_starting))),
];

const MOB_STATS: &[Field] = &[
    optional("attack", POINTS).or("0"),
    optional("hp", QUANTITY).or("10"),
    optional("defense", POINTS).or("0"),
    optional("xpReward", AMOUNT).or("0"),
];
pub(crate) const MOB: &[Field] = &[
    needed("key", Names(Kind::Mob)),
    NAME,
    optional("category", Word),
    ICON,
    needed("stats", Object(MOB_STATS, None)),
    optional("drops", REWARD_TABLE),
];

const TOOL_NEED: &[Field] = &[
    optional("required", Flag).or("true"),
    optional("toolType", OneOf(ToolType::VARIANTS)),
    optional("minTier", TIER).or("0"),
    optional("allowedKeys", List(&Refers(Kind::Item), MAX_ROWS)),
];
pub(crate) const LEVEL: &[Field] = &[
    needed("level", Whole(1, 1000)),
    optional(
        "requirements",
        Object(&[optional("tool", Object(TOOL_NEED, None))], None),
    ),
    optional("rewards", REWARD_TABLE),
    optional("mobs", MOB_TABLE),
    XP,
    optional("availableFrom", Date(false)),
    optional("availableTo", Date(true)),
];
pub(crate) const AREA: &[Field] = &[
    needed("key", Names(Kind::Area)),
    NAME,
    needed("type", OneOf(AreaType::VARIANTS)),
    optional(
        "config",
        Object(
            &[
                optional("cooldownSeconds", SECONDS).or("0"),
                optional("description", Text),
                ICON,
            ],
            None,
        ),
    ),
    optional("meta", Any),
    optional(
        "levels",
        List(&Object(LEVEL, Some(ends_after_starting)), MAX_ROWS),
    ),
];

pub(crate) const OFFER: &[Field] = &[
    needed("id", Names(Kind::Offer)),
    needed("itemKey", Refers(Kind::Item)),
    optional("enabled", Flag).or("true"),
    needed("price", PRICE),
    optional("startAt", Date(false)),
    optional("endAt", Date(true)),
    optional("eventKey", Refers(Kind::Event)),
    optional("perUserLimit", AMOUNT),
    optional("stock", AMOUNT),
    optional("minLevel", PLAYER_LEVEL).or("1"),
    optional("meta", Any),
];
pub(crate) const EVENT: &[Field] = &[
    needed("key", Names(Kind::Event)),
    NAME,
    optional("startAt", Date(false)),
    optional("endAt", Date(true)),
    optional("yearly", Flag).or("false"),
];
pub(crate) const RECIPE: &[Field] = &[
    needed("productKey", Names(Kind::Recipe)),
    optional("qty", QUANTITY).or("1"),
    needed("ingredients", List(&ITEM_AMOUNT, MAX_ROWS)),
];
pub(crate) const MUTATION: &[Field] = &[
    needed("key", Names(Kind::Mutation)),
    NAME,
    optional("price", PRICE),
    optional("damageBonus", BONUS).or("0"),
    optional("defenseBonus", BONUS).or("0"),
    optional("maxHpBonus", BONUS).or("0"),
];

pub(crate) const PERK: &[Field] = &[
    needed("key", Names(Kind::Perk)),
    NAME,
    needed("xp", Whole(1, 1_000_000_000)),
    optional("damageBonus", BONUS).or("0"),
    optional("defenseBonus", BONUS).or("0"),
    optional("maxHpBonus", BONUS).or("0"),
    optional("extraDraws", Whole(0, 100)).or("0"),
    optional("restPercent", Whole(0, 90)).or("0"),
    optional("sellPercent", Whole(0, 1000)).or("0"),
    optional("repairPercent", Whole(0, 90)).or("0"),
    optional("passiveEffects", List(&EFFECT, MAX_ROWS)),
];
pub(crate) const REQUEST: &[Field] = &[
    needed("key", Names(Kind::Request)),
    NAME,
    ICON,
    optional("description", Text),
    needed("wants", PRICE),
    optional("rewards", List(&Tagged(REWARDS, &[]), MAX_ROWS)),
    XP,
    optional("minLevel", PLAYER_LEVEL).or("1"),
    optional("maxLevel", PLAYER_LEVEL),
    optional("once", Flag).or("false"),
];

pub(crate) const PACK: Shape = Object(
    &[
        optional("$schema", Word),
        optional("format", Whole(1, VERSION)),
        optional("name", Text),
        optional(
            "items",
            List(&Object(ITEM, Some(wears_only_if_single)), MAX_ENTRIES),
        ),
        optional("mobs", List(&Object(MOB, None), MAX_ENTRIES)),
        optional(
            "areas",
            List(&Object(AREA, Some(numbers_each_level_once)), MAX_ENTRIES),
        ),
        optional(
            "offers",
            List(&Object(OFFER, Some(is_a_sound_offer)), MAX_ENTRIES),
        ),
        optional(
            "events",
            List(&Object(EVENT, Some(ends_after_starting)), MAX_ENTRIES),
        ),
        optional("recipes", List(&Object(RECIPE, None), MAX_ENTRIES)),
        optional("mutations", List(&Object(MUTATION, None), MAX_ENTRIES)),
        optional("perks", List(&Object(PERK, None), MAX_ROWS)),
        optional(
            "requests",
            List(&Object(REQUEST, Some(is_a_sound_request)), MAX_ROWS),
        ),
        optional("pictures", Pictures),
    ],
    None,
);
