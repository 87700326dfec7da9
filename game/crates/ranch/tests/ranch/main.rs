//! What the Ranch's rules and level files promise.

mod files;
mod help;
mod jobs;
mod properties;

use std::sync::Arc;

use ranch::{Event, Input, Job, Level, Look, Spot, Target};

/// Two rooms and a doorway. The vase stands just behind the wall between them.
const FLAT: &str = include_str!("flat.toml");

fn flat() -> Job {
    Job::new(
        Arc::new(Level::parse("flat.toml", FLAT.as_bytes()).unwrap()),
        1,
    )
}

/// Stands somewhere, looks at something, and uses what is held for some ticks.
fn work(job: &mut Job, [x, z]: [f32; 2], target: Target, ticks: u32) -> Vec<Event> {
    let at = Spot { x, z };
    let look = Look::toward(at.at_height(job.eye()[1]), job.ball(target).0);
    *job = job.clone().seen_from(at, look);
    assert_eq!(job.at(), at);
    (0..=ticks)
        .flat_map(|tick| {
            job.step(Input {
                look,
                using: tick > 0,
                ..Input::default()
            })
        })
        .collect()
}
