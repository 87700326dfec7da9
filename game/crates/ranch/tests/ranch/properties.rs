use bots::{Handyman, Player};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use ranch::{Event, Input, Job, Level, LevelNumber, Look, Mood, SavedJob, Spot, Target, WALKER};
use weeding::Rng;

/// Works like a person for a while, and then for a while barges about at random.
fn inputs(seed: u64) -> impl FnMut(&Job) -> Input {
    let mut rng = Rng::new(seed);
    let mut handyman = Handyman::new(Player::Expert, seed);
    let mut wild = None;
    move |job| {
        if rng.chance(0.01) {
            let walk = [rng.bits() as i8, rng.bits() as i8];
            let look = Look {
                facing: rng.bits() as u16,
                pitch: rng.bits() as i16 / 3,
            };
            wild = rng.chance(0.6).then(|| Input {
                walk,
                look,
                using: true,
                take_out: Some(*rng.pick(&job.level().slots())),
            });
        }
        wild.unwrap_or_else(|| handyman.input(job))
    }
}

/// By small steps, and not as the rules work it out.
fn crosses_a_wall(level: &Level, from: Spot, to: Spot) -> bool {
    let along = |step: u16| Spot {
        x: from.x + (to.x - from.x) * f32::from(step) / 300.0,
        z: from.z + (to.z - from.z) * f32::from(step) / 300.0,
    };
    (0..=300).any(|step| {
        level
            .walls
            .iter()
            .any(|wall| !wall.is_doorway && wall.block.touches(along(step), -0.001))
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 12,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn nobody_passes_through_anything_or_runs_and_the_troublemaker_never_sticks(seed: u64) {
        for level in LevelNumber::ALL.map(Level::built_in) {
            let mut job = Job::new(level.clone(), seed);
            let mut input = inputs(seed);
            let mut heading_since = 0.0;
            let mut arrivals = 0;
            let paces = [
                level.layout.hero.build().pace,
                level.layout.troublemaker.who.habits().pace,
            ];
            while job.outcome().is_none() {
                let before = [job.at(), job.trouble().at];
                let mood = job.trouble().mood;
                job.step(input(&job));
                for ((from, to), pace) in before
                    .into_iter()
                    .zip([job.at(), job.trouble().at])
                    .zip(paces)
                {
                    let mut solid = level
                        .walls
                        .iter()
                        .filter(|it| !it.is_doorway)
                        .map(|it| &it.block)
                        .chain(&level.obstacles);
                    prop_assert!(
                        level.room_at(to).is_some()
                            && !solid.any(|block| block.touches(to, WALKER)),
                        "{to:?}",
                    );
                    prop_assert!(from.distance(to) <= pace / 60.0 + 1e-4);
                }
                match (mood, job.trouble().mood) {
                    // Nobody moves in the tick that ends the job.
                    _ if job.outcome().is_some() => {}
                    (Mood::Heading(_), Mood::Heading(_)) => prop_assert!(
                        before[1] != job.trouble().at && job.seconds() - heading_since < 30.0,
                        "{:?}",
                        job.trouble()
                    ),
                    (Mood::Heading(repair), Mood::Warning(_) | Mood::Resting) => {
                        arrivals += 1;
                        let thing = Spot::under(level.repair(repair).centre());
                        prop_assert!(
                            before[1].distance(thing) < 2.5
                                && !crosses_a_wall(&level, before[1], thing)
                        );
                    }
                    _ => heading_since = job.seconds(),
                }
            }
            prop_assert!(arrivals > 0);
        }
    }

    #[test]
    fn nothing_is_mended_or_picked_up_through_a_wall(seed: u64) {
        let level = Level::built_in(LevelNumber::ALL[2]);
        let mut rng = Rng::new(seed);
        let mut hidden = 0;
        let mut seen = 0;
        let mut job = Job::new(level.clone(), seed);
        let targets: Vec<Target> = job
            .broken()
            .map(Target::Repair)
            .chain(level.slots().into_iter().skip(1).map(Target::Tool))
            .collect();
        for _ in 0..3000 {
            let centre = job.ball(*rng.pick(&targets)).0;
            let at = Spot {
                x: centre[0] + rng.between(-1.8, 1.8) as f32,
                z: centre[2] + rng.between(-1.8, 1.8) as f32,
            };
            let look = Look::toward(at.at_height(job.eye()[1]), centre);
            job = job.seen_from(at, look);
            hidden += u32::from(job.at() == at && crosses_a_wall(&level, at, Spot::under(centre)));
            if let Some(target) = job.target() {
                seen += 1;
                prop_assert!(
                    !crosses_a_wall(&level, job.at(), Spot::under(job.ball(target).0)),
                    "{target:?} from {at:?}",
                );
            }
        }
        prop_assert!(hidden > 10 && seen > 500, "{hidden} hidden and {seen} seen");
    }

    #[test]
    fn a_saved_job_goes_on_exactly_as_it_would_have(
        seed: u64,
        level in 0..3_usize,
        ticks in 0..6000,
    ) {
        let number = LevelNumber::ALL[level];
        let mut input = inputs(seed);
        let mut job = Job::new(Level::built_in(number), seed);
        (0..ticks).for_each(|_| drop(job.step(input(&job))));
        let text = serde_json::to_string(&SavedJob::of(number, &job)).unwrap();
        let mut resumed = serde_json::from_str::<SavedJob>(&text).unwrap().resume();
        for _ in 0..3000 {
            let input = input(&job);
            let events: Vec<Event> = job.step(input);
            prop_assert_eq!(events, resumed.step(input));
        }
        prop_assert_eq!(
            (job.at(), job.trouble(), job.held(), job.work()),
            (
                resumed.at(),
                resumed.trouble(),
                resumed.held(),
                resumed.work()
            ),
        );
    }
}
