use ranch::{Event, Input, Job, LevelNumber, Mood, Outcome, Progress, RepairId, Target, Tool};

use crate::{flat, work};

const VASE: RepairId = RepairId(0);
const RUG: RepairId = RepairId(1);

fn wait_for(job: &mut Job, wanted: Event) -> f32 {
    let started = job.seconds();
    while !job.step(Input::default()).contains(&wanted) {
        assert_eq!(job.outcome(), None, "{wanted:?} never came");
    }
    job.seconds() - started
}

#[test]
fn each_step_takes_its_own_tool_and_its_whole_time() {
    let mut job = flat();
    let beside = [5.2, 1.0];
    work(&mut job, beside, Target::Repair(VASE), 59);
    work(&mut job, beside, Target::Repair(VASE), 59);
    assert_eq!(job.steps_done(VASE), 0, "letting go starts the step again");
    assert_eq!(
        work(&mut job, beside, Target::Repair(VASE), 60),
        [Event::Advanced {
            repair: VASE,
            is_mended: false
        }]
    );
    assert_eq!(
        work(&mut job, beside, Target::Repair(VASE), 200),
        [Event::WrongTool(Tool::Glue)]
    );

    job.step(Input {
        take_out: Some(Tool::Glue),
        ..Input::default()
    });
    assert_eq!(job.held(), Tool::Hands, "it has not been found");
    assert!(
        work(&mut job, [1.0, 2.0], Target::Tool(Tool::Glue), 1).contains(&Event::Found(Tool::Glue))
    );
    assert_eq!(
        work(&mut job, beside, Target::Repair(VASE), 120),
        [Event::Advanced {
            repair: VASE,
            is_mended: true
        }]
    );

    job.step(Input {
        take_out: Some(Tool::Hands),
        ..Input::default()
    });
    assert_eq!(
        work(&mut job, [6.5, 2.0], Target::Repair(RUG), 60).last(),
        Some(&Event::Ended(Outcome::Won { stars: 3 }))
    );
}

#[test]
fn a_wall_or_distance_puts_a_thing_out_of_reach() {
    for place in [[3.6, 1.0], [7.5, 1.0]] {
        let mut job = flat();
        work(&mut job, place, Target::Repair(VASE), 100);
        assert_eq!(job.steps_done(VASE), 0, "from {place:?}");
    }
}

#[test]
fn the_troublemaker_warns_before_it_breaks_and_a_stun_stops_it() {
    let mut job = flat();
    work(&mut job, [1.0, 1.0], Target::Tool(Tool::SprayBottle), 1);
    job.step(Input {
        take_out: Some(Tool::Hands),
        ..Input::default()
    });
    work(&mut job, [6.5, 2.0], Target::Repair(RUG), 60);
    wait_for(&mut job, Event::Warned(RUG));
    let mut left_alone = job.clone();
    let habits = job.level().layout.troublemaker.who.habits();
    assert!((wait_for(&mut left_alone, Event::Broke(RUG)) - habits.warning).abs() < 0.02);
    assert_eq!(left_alone.steps_done(RUG), 0);

    assert_eq!(
        work(&mut job, [5.5, 3.0], Target::Troublemaker, 1),
        [Event::WrongTool(Tool::SprayBottle)]
    );
    job.step(Input {
        take_out: Some(Tool::SprayBottle),
        ..Input::default()
    });
    assert_eq!(
        work(&mut job, [5.5, 3.0], Target::Troublemaker, 30),
        [Event::Stunned]
    );
    assert_eq!(job.trouble().mood, Mood::Stunned);
    assert!(wait_for(&mut job, Event::Warned(RUG)) > habits.stun + habits.sulk - 1.0);
}

#[test]
fn the_clock_starts_whole_and_runs_out_on_its_last_tick() {
    let mut job = flat();
    assert_eq!(job.seconds_left(), 100.0);
    assert_eq!(wait_for(&mut job, Event::Ended(Outcome::Lost)), 100.0);
}

#[test]
fn each_star_pays_once() {
    let mut progress = Progress::default();
    let outcomes = [
        Outcome::Won { stars: 2 },
        Outcome::Won { stars: 1 },
        Outcome::Lost,
        Outcome::Won { stars: 3 },
        Outcome::Won { stars: 3 },
    ];
    assert_eq!(
        outcomes.map(|outcome| progress.finish(LevelNumber::FIRST, outcome).get()),
        [2, 0, 0, 1, 0]
    );
}
