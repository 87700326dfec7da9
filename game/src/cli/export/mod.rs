//! `export`: everything that documents and plots need to know of the game. Ids and numbers only.

mod controls;
mod garden;
mod long_game;
mod ranch;
mod valley;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use controls::{CONTROLS, ControlEntry};
use save::{Binding, Percent, Settings};
use serde_json::{Value, json};
use strum::VariantArray;
use weeding::day::{Objective, TICKS_PER_SECOND};
use weeding::tuning::Formula;
use weeding::{
    Challenge, Field, Goal, History, Kind, Level, Price, Shop, Situation, Stat, Tier, Tuning,
    Upgrade,
};

use super::stats::number;
use crate::core::{Overlay, Screen};
use crate::graphics::theme::TYPE_SCALE;
use crate::harness::audit::layout::SMALLEST_TEXT;
use crate::harness::flow::WAYS;
use crate::services::viewport::{BASE, MIN_ROOM, SMALLEST_WINDOW, TOUCH_TARGET};
use crate::state::autosave::RETRY_SECONDS;

const VERSION: u32 = 1;
/// How far the tables of endless things go.
const ENDLESS_LEVELS: u32 = 20;
const FIELDS: u32 = 10;

pub(super) fn game_data(tuning: &Tuning) -> String {
    let upgrades = |shop: Shop| {
        shop.upgrades()
            .filter(|&id| tuning.sells(id))
            .map(|id| upgrade(tuning, id))
            .collect::<Vec<_>>()
    };
    let plants = tuning
        .plants
        .iter()
        .map(|(id, plant)| with(json!(plant), json!({ "id": id })));
    let biomes = (1..)
        .zip(&tuning.biomes)
        .map(|(field, biome)| with(json!(biome), json!({ "field": field })));
    let levels = (1..=tuning.arcade.amounts.len() as u32).map(Level::new);
    let data = json!({
        "version": VERSION,
        "game_version": env!("CARGO_PKG_VERSION"),
        "plants": Value::from_iter(plants),
        "biomes": Value::from_iter(biomes),
        "wilds": tuning.wilds,
        "fields": (1..=FIELDS).map(|number| field(tuning, Field::new(number))).collect::<Vec<_>>(),
        "upgrades": upgrades(Shop::Tree),
        "bank_upgrades": upgrades(Shop::Bank),
        "goals": tuning.plants.keys().map(|&kind| goal(tuning, kind)).collect::<Vec<_>>(),
        "formulas": formulas(tuning),
        "day": tuning.day,
        "gadgets": tuning.gadgets,
        "garden": tuning.garden.as_ref().map(garden::data),
        "homestead": long_game::homestead(tuning),
        "fair": long_game::fair(tuning),
        "finale": long_game::finale(tuning),
        "ribbons": long_game::ribbons(tuning),
        "wardrobe": long_game::wardrobe(tuning),
        "infestation": tuning.infestation,
        "replant": tuning.replant,
        "arcade": tuning.arcade,
        "arcade_levels": Value::from_iter(levels.map(|level| arcade_level(tuning, level))),
        "daily": tuning.daily,
        "valley": valley::data(),
        "ranch": ranch::data(),
        "controls": controls(),
        "save_fields": save::fields(),
        "saves": with(json!(save::LIMITS), json!({ "retry_seconds": RETRY_SECONDS })),
        "settings": {
            "interface_size": range(Settings::INTERFACE_SIZES),
            "story_speed": range(Settings::STORY_SPEEDS),
        },
        "daily_date_line_hours": History::DATE_LINE_HOURS,
        "tick_rate": TICKS_PER_SECOND,
        "layout": layout(),
        "screens": Screen::VARIANTS.iter().map(screen).collect::<Vec<_>>(),
        "overlays": Overlay::VARIANTS.iter().filter(|&&it| it != Overlay::None).collect::<Vec<_>>(),
    });
    format!("{data:#}\n")
}

fn with(mut object: Value, more: Value) -> Value {
    if let (Value::Object(entries), Value::Object(more)) = (&mut object, more) {
        entries.extend(more);
    }
    object
}

fn field(tuning: &Tuning, field: Field) -> Value {
    let situation = Situation {
        field,
        ..Situation::default()
    };
    let stats = [
        Stat::FieldGoal,
        Stat::Difficulty,
        Stat::CoinMultiplier,
        Stat::InfestationChance,
    ];
    let stats =
        BTreeMap::from(stats.map(|stat| (stat, number(stat, situation.stat(tuning, stat)))));
    with(
        json!(stats),
        json!({ "field": field, "replant_seeds": situation.replant_seeds(tuning) }),
    )
}

/// `costs[n]` buys level n + 1, and `effects[stat][n]` is the stat at level n, in a new game.
fn upgrade(tuning: &Tuning, id: Upgrade) -> Value {
    let top = tuning.max_level(id).unwrap_or(ENDLESS_LEVELS);
    let at = |level| Situation::default().with_level(id, level);
    let by_level = |stat| {
        (
            stat,
            (0..=top)
                .map(|level| number(stat, at(level).stat(tuning, stat)))
                .collect::<Vec<_>>(),
        )
    };
    let entry = tuning
        .upgrades
        .get(&id)
        .map_or_else(|| json!(tuning.bank[&id]), |node| json!(node));
    let derived = json!({
        "id": id,
        "costs": (0..top).map(
            |level| Price::of(tuning, &at(level), id).amount()
        ).collect::<Vec<_>>(),
        "effects": tuning.stats_changed_by(id).map(by_level).collect::<BTreeMap<_, _>>(),
        "tiers": BTreeMap::from(Tier::ALL.map(|tier| (tier.to_string(), tier.level(tuning, id)))),
    });
    with(entry, derived)
}

fn goal(tuning: &Tuning, kind: Kind) -> Value {
    let steps =
        (0..tuning.goals.steps.len() as u32 + 2).map(|step| Goal::asked(tuning, kind, step));
    json!({
        "kind": kind,
        "rarity": tuning.plants[&kind].rarity,
        "steps": steps.collect::<Vec<_>>(),
    })
}

fn arcade_level(tuning: &Tuning, level: Level) -> Value {
    let setup = Challenge::Arcade(level).setup(tuning);
    let biome = Challenge::Arcade(level).biome(tuning);
    let kit = setup.kit;
    let boss = setup.infestation;
    let (goal, kind, amount) = match setup.mission.map(|mission| mission.objective) {
        Some(Objective::Plants(count)) => ("plants", None, count),
        Some(Objective::Kind(kind, count)) => ("kind", Some(kind), count),
        Some(Objective::Coins(count)) => ("coins", None, count),
        Some(Objective::Boss) | None => ("boss", boss.map(|boss| boss.kind), 1),
    };
    json!({
        "level": level, "biome": biome.scenery, "goal": goal, "kind": kind, "amount": amount,
        "grid": setup.grid,
        "breath": kit.breath,
        "damage": kit.damage,
        "stomp_damage": kit.stomp_damage,
        "strike_interval": kit.strike_interval,
        "radius": kit.radius,
        "crit_chance": kit.crit_chance,
        "weed_health": setup.plants[&Kind::Weed].health,
        "boss_health": boss.map(|boss| boss.boss_health),
    })
}

fn formulas(tuning: &Tuning) -> Vec<Value> {
    let stat = |(&id, formula): (&Stat, &Formula)| {
        with(
            json!(formula),
            json!({
                "id": id,
                "unit": id.unit(),
                "times": id.times(),
                "expression": expression(id, formula),
            }),
        )
    };
    let replant = &tuning.replant;
    let boss = &tuning.infestation;
    let others = [
        (
            "replant_seeds",
            format!(
                "floor(field^{} * (1 + {}*harvest))",
                replant.exponent, replant.harvest_bonus
            ),
        ),
        (
            "boss_health",
            format!(
                "({} + {}*health) * difficulty",
                boss.boss_base_health, boss.boss_kind_health
            ),
        ),
        (
            "upgrade_cost",
            "ceil(base_cost * growth^level * barn_prices)".into(),
        ),
    ];
    tuning
        .stats
        .iter()
        .map(stat)
        .chain(others.map(|(id, expression)| json!({ "id": id, "expression": expression })))
        .collect()
}

/// The formula as arithmetic, such as `(1 + 0.25*sharp_hoe) * 1.15^steel_hoe`.
fn expression(stat: Stat, formula: &Formula) -> String {
    let terms: String = formula
        .add
        .iter()
        .map(|(variable, step)| format!(" + {}*{variable}", step.0))
        .collect();
    let sum = if terms.is_empty() {
        formula.base.to_string()
    } else {
        format!("({}{terms})", formula.base)
    };
    let factors: Vec<String> = (stat
        .times()
        .map(|other| other.to_string())
        .into_iter()
        .chain([sum]))
    .chain(
        formula
            .boost
            .iter()
            .map(|(variable, step)| format!("(1 + {}*{variable})", step.0)),
    )
    .chain(
        formula
            .multiply
            .iter()
            .map(|(variable, factor)| format!("{}^{variable}", factor.0)),
    )
    .collect();
    let product = factors.join(" * ");
    formula
        .max
        .map_or(product.clone(), |max| format!("min({product}, {max})"))
}

fn controls() -> Vec<Value> {
    let attack_inputs = Settings::default()
        .attack_inputs
        .map(|binding| match binding {
            Binding::Key { code, .. } => code,
            Binding::Mouse(button) => format!("mouse_{button}"),
        });
    let describe = |control: &ControlEntry| {
        with(
            json!(control),
            json!({ "rebindable": if control.id == "stomp" { &attack_inputs[..] } else { &[] } }),
        )
    };
    CONTROLS.iter().map(describe).collect()
}

fn range(percents: RangeInclusive<Percent>) -> Value {
    let [least, most] =
        [percents.start(), percents.end()].map(|percent| f64::from(percent.0) / 100.0);
    json!({ "least": least, "most": most })
}

fn layout() -> Value {
    json!({
        "base": BASE.to_array(),
        "least_room": MIN_ROOM.to_array(),
        "smallest_window": SMALLEST_WINDOW.to_array(),
        "touch_target": TOUCH_TARGET, "smallest_text": SMALLEST_TEXT, "type_scale": TYPE_SCALE,
    })
}

fn screen(id: &Screen) -> Value {
    json!({
        "id": id,
        "leads_to": WAYS.iter().filter(|way| way.from == *id).map(|way| way.to).collect::<Vec<_>>(),
    })
}
