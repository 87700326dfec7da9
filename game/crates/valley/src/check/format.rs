//! The pack format: every field, and its limits.

use serde_json::{Map, Value};
use strum::VariantNames;

use super::shape::Shape::{self, *};
use super::shape::{Field, Kind, needed, optional};
use crate::pack::{AreaType, ToolType};
use crate::{End, Start};

pub(crate) const VERSION: i64 = 1;
const MAX_ENTRIES: usize = 100_000;
const MAX_ROWS: usize = 1000;

const AMOUNT: Shape = Whole(0, 1_000_000_000);
const QUANTITY: Shape = Whole(1, 1_000_000);
const POINTS: Shape = Whole(0, 1_000_000);
const BONUS: Shape = Whole(-1_000_000, 1_000_000);
const TIER: Shape = Whole(0, 1000);
/// Up to a year.
const SECONDS: Shape = Whole(0, 31_622_400);
const NAME: Field = needed("name", Text);
const WEIGHT: Field = optional("weight", Number(0.0, 1e9));
const DRAWS: Field = optional("draws", Whole(0, 100));

/// Each window's two fields.
const WINDOWS: [[&str; 2]; 3] = [
    ["availableFrom", "availableTo"],
    ["usableFrom", "usableTo"],
    ["startAt", "endAt"],
];

const REWARDS: &[(&str, &[Field])] = &[
    ("coins", &[needed("amount", AMOUNT)]),
    (
        "item",
        &[needed("itemKey", HandsOut), optional("qty", QUANTITY)],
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
        optional("qty", QUANTITY),
    ],
    Some(names_one_item),
);
const PRICE: Shape = Object(
    &[
        optional("coins", AMOUNT),
        optional("items", List(&ITEM_AMOUNT, MAX_ROWS)),
    ],
    None,
);
const MUTATION_KEYS: Shape = List(&Refers(Kind::Mutation), MAX_ROWS);

const FOOD: &[Field] = &[
    optional("healHp", POINTS),
    optional("healPercent", Number(0.0, 100.0)),
    optional("cooldownKey", Word),
    optional("cooldownSeconds", SECONDS),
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
                optional("tier", TIER),
            ],
            None,
        ),
    ),
    optional(
        "breakable",
        Switched(&[
            needed("maxDurability", QUANTITY),
            optional("durabilityPerUse", POINTS),
        ]),
    ),
    optional(
        "chest",
        Switched(&[
            needed("rewards", List(&Tagged(REWARDS, &[]), MAX_ROWS)),
            optional("consumeOnOpen", Flag),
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
    optional("craftingOnly", Flag),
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
    optional("icon", Word),
    optional("stackable", Flag),
    optional("maxPerInventory", Whole(1, 1_000_000_000)),
    optional("tags", List(&Word, MAX_ROWS)),
    optional("props", Object(PROPS, Some(ends_after_starting))),
];

const MOB_STATS: &[Field] = &[
    optional("attack", POINTS),
    optional("hp", QUANTITY),
    optional("defense", POINTS),
    optional("xpReward", AMOUNT),
];
pub(crate) const MOB: &[Field] = &[
    needed("key", Names(Kind::Mob)),
    NAME,
    optional("category", Word),
    needed("stats", Object(MOB_STATS, None)),
    optional("drops", REWARD_TABLE),
];

const TOOL_NEED: &[Field] = &[
    optional("required", Flag),
    optional("toolType", OneOf(ToolType::VARIANTS)),
    optional("minTier", TIER),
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
                optional("cooldownSeconds", SECONDS),
                optional("description", Text),
                optional("icon", Word),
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
    needed("itemKey", HandsOut),
    optional("enabled", Flag),
    needed("price", PRICE),
    optional("startAt", Date(false)),
    optional("endAt", Date(true)),
    optional("eventKey", Refers(Kind::Event)),
    optional("perUserLimit", AMOUNT),
    optional("stock", AMOUNT),
    optional("meta", Any),
];
pub(crate) const EVENT: &[Field] = &[
    needed("key", Names(Kind::Event)),
    NAME,
    optional("startAt", Date(false)),
    optional("endAt", Date(true)),
    optional("yearly", Flag),
];
pub(crate) const RECIPE: &[Field] = &[
    needed("productKey", Names(Kind::Recipe)),
    optional("qty", QUANTITY),
    needed("ingredients", List(&ITEM_AMOUNT, MAX_ROWS)),
];
pub(crate) const MUTATION: &[Field] = &[
    needed("key", Names(Kind::Mutation)),
    NAME,
    optional("price", PRICE),
    optional("damageBonus", BONUS),
    optional("defenseBonus", BONUS),
    optional("maxHpBonus", BONUS),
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
            List(&Object(OFFER, Some(ends_after_starting)), MAX_ENTRIES),
        ),
        optional(
            "events",
            List(&Object(EVENT, Some(ends_after_starting)), MAX_ENTRIES),
        ),
        optional("recipes", List(&Object(RECIPE, None), MAX_ENTRIES)),
        optional("mutations", List(&Object(MUTATION, None), MAX_ENTRIES)),
    ],
    None,
);

type Blame = Vec<(String, String)>;

fn blame(is_at_fault: bool, field: &str, cause: &str) -> Blame {
    is_at_fault
        .then(|| (field.into(), cause.into()))
        .into_iter()
        .collect()
}

fn has_weight(table: &Map<String, Value>) -> Blame {
    let rows = table
        .get("table")
        .and_then(Value::as_array)
        .map_or(&[][..], Vec::as_slice);
    let is_weightless =
        !rows.is_empty() && rows.iter().all(|row| row["weight"].as_f64() == Some(0.0));
    blame(
        is_weightless,
        "table",
        "every `weight` is 0, so nothing can be drawn",
    )
}

fn names_one_item(amount: &Map<String, Value>) -> Blame {
    blame(
        amount.contains_key("itemKey") == amount.contains_key("itemId"),
        "itemKey",
        "give `itemKey` or `itemId`, and not both",
    )
}

fn wears_only_if_single(item: &Map<String, Value>) -> Blame {
    let wears = item
        .get("props")
        .is_some_and(|props| props.get("breakable").is_some());
    blame(
        wears && item.get("stackable") == Some(&true.into()),
        "stackable",
        "a `breakable` item cannot stack: each copy wears by itself",
    )
}

fn ends_after_starting(entry: &Map<String, Value>) -> Blame {
    let text = |name: &str| entry.get(name)?.as_str().map(String::from);
    let reversed = |[from, to]: [&str; 2]| {
        let (start, end) = (
            Start::try_from(text(from)?).ok()?,
            End::try_from(text(to)?).ok()?,
        );
        (end.0 < start.0).then(|| (to.into(), format!("`{to}` is before `{from}`")))
    };
    WINDOWS.into_iter().filter_map(reversed).collect()
}

fn numbers_each_level_once(area: &Map<String, Value>) -> Blame {
    let mut seen = std::collections::BTreeSet::new();
    let numbers = area
        .get("levels")
        .and_then(Value::as_array)
        .into_iter()
        .flatten()
        .map(|level| level["level"].as_u64());
    let repeated = numbers
        .enumerate()
        .filter_map(|(index, number)| Some((index, number.filter(|&it| !seen.insert(it))?)));
    repeated
        .map(|(index, number)| {
            (
                format!("levels[{index}].level"),
                format!("there is already a level {number}"),
            )
        })
        .collect()
}
