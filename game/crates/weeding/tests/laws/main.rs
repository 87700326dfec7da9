//! What the rules promise, tested through their public interface.

mod animals;
mod attack;
mod bad_tuning;
mod barn;
mod challenges;
mod gadgets;
mod garden;
mod growing;
mod infestations;
mod long_game;
mod properties;
mod stats;
mod story;
mod streaks;

use weeding::day::{Aim, Day, Event, Input, Setup, Tally};
use weeding::{Farm, Field, Kind, Point, Tuning, Upgrade};

fn tuning() -> Tuning {
    Tuning::parse("tuning.toml", content::TUNING).unwrap()
}

fn farm_at(field: u32, levels: &[(Upgrade, u32)]) -> Farm {
    Farm {
        field: Field::new(field),
        levels: levels.iter().copied().collect(),
        ..Farm::new(1)
    }
}

/// A long day with no boss, on which only `kind` grows.
fn day_of(kind: Kind, levels: &[(Upgrade, u32)]) -> Setup {
    let mut setup = farm_at(1, levels).plan_day(&tuning());
    setup.mix = serde_json::from_value(serde_json::json!({ kind.to_string(): 1 })).unwrap();
    setup.kit.breath = 60.0;
    setup
}

fn pulling(kind: Kind, count: u32) -> Tally {
    Tally {
        pulled: [(kind, count)].into(),
        ..Tally::default()
    }
}

fn aim(at: Point) -> Input {
    Input {
        aim: Aim::from(at),
        stomp: false,
    }
}

fn stomp(at: Point) -> Input {
    Input {
        stomp: true,
        ..aim(at)
    }
}

fn hold(day: &mut Day, input: Input, ticks: u32) -> Vec<Event> {
    (0..ticks).flat_map(|_| day.step(input).to_vec()).collect()
}

#[track_caller]
fn assert_close(actual: f64, expected: f64) {
    assert!(
        (actual - expected).abs() <= 1e-8 * expected.abs().max(1.0),
        "{actual} is not {expected}"
    );
}
