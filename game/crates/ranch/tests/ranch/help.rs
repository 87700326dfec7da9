//! What makes a job kinder: lessons, practice, automatic tools and forgiving aim.

use ranch::{
    Event, Input, Job, Lesson, Level, LevelNumber, Look, Outcome, Progress, Spot, Target, Tool,
};

fn first_job() -> Job {
    Job::new(Level::built_in(LevelNumber::FIRST), 1)
}

/// Standing about a metre from it and looking at it, then turned by this many radians.
fn facing(job: Job, target: Target, turned: f32) -> Job {
    let [x, _, z] = job.ball(target).0;
    let around = (0..16).map(|step| (step as f32 * 0.4).sin_cos());
    let mut places = around.map(|(sin, cos)| {
        let moved = job.clone().seen_from(
            Spot {
                x: x + 1.2 * sin,
                z: z + 1.2 * cos,
            },
            Look::default(),
        );
        let look = Look::toward(moved.eye(), moved.ball(target).0);
        moved.clone().seen_from(moved.at(), look)
    });
    let job = places.find(|it| it.target() == Some(target)).unwrap();
    let (facing, pitch) = job.look().radians();
    job.clone()
        .seen_from(job.at(), Look::from_radians(facing + turned, pitch))
}

fn hold(job: &mut Job, ticks: u32) -> Vec<Event> {
    let input = Input {
        look: job.look(),
        using: true,
        ..Default::default()
    };
    let events = (0..ticks).flat_map(|_| job.step(input)).collect();
    job.step(Input {
        using: false,
        ..input
    });
    events
}

fn needing(job: &Job, tool: Tool) -> Target {
    let is_it = |&id: &ranch::RepairId| {
        job.level()
            .repair(id)
            .steps
            .iter()
            .all(|it| it.tool == tool)
    };
    Target::Repair(job.broken().find(is_it).unwrap())
}

#[test]
fn the_clock_and_the_cat_wait_until_each_lesson_is_learned() {
    let mut job = first_job().with_lessons();
    let cat = *job.trouble();
    (0..20_000).for_each(|_| {
        _ = job.step(Input {
            look: job.look(),
            ..Default::default()
        });
    });
    assert_eq!(job.lesson(), Some(Lesson::Walk));
    (0..40).for_each(|_| {
        _ = job.step(Input {
            look: job.look(),
            walk: [0, 127],
            ..Default::default()
        });
    });
    assert_eq!(job.lesson(), Some(Lesson::Find));
    let tool = job.tool_to_find().unwrap().tool;
    let mut job = facing(job, Target::Tool(tool), 0.0);
    hold(&mut job, 1);
    assert_eq!(
        (job.lesson(), job.seconds(), *job.trouble()),
        (Some(Lesson::Mend), 0.0, cat)
    );

    let mess = needing(&job, Tool::Hands);
    let mut job = facing(job, mess, 0.0);
    job.choose_tools(true);
    hold(&mut job, 900);
    assert!(job.lesson().is_none() && job.seconds() > 5.0 && *job.trouble() != cat);
}

#[test]
fn practice_is_never_lost_and_changes_no_progress() {
    let mut job = first_job().for_practice();
    (0..10_000).for_each(|_| _ = job.step(Input::default()));
    assert_eq!(job.outcome(), None);
    let unfinished = Some(ranch::SavedJob::of(LevelNumber::FIRST, &first_job()));
    let mut progress = Progress {
        unfinished,
        ..Default::default()
    };
    let before = progress.clone();
    assert_eq!(
        progress
            .finish(LevelNumber::FIRST, Outcome::Won { stars: 0 })
            .get(),
        0
    );
    assert_eq!(progress, before);
}

#[test]
fn a_tool_that_was_asked_for_is_pointed_out_and_once_found_comes_out_by_itself() {
    let job = first_job();
    assert!(job.tool_to_find().is_none());
    let tear = needing(&job, Tool::Needle);
    let mut job = facing(job, tear, 0.0);
    job.choose_tools(true);
    assert!(hold(&mut job, 1).contains(&Event::WrongTool(Tool::Needle)));
    assert_eq!(job.tool_to_find().map(|it| it.tool), Some(Tool::Needle));
    for tool in [Tool::Needle, Tool::Glue] {
        job = facing(job, Target::Tool(tool), 0.0);
        hold(&mut job, 1);
    }
    let held_after = |chooses| {
        let mut job = facing(job.clone(), tear, 0.0);
        job.choose_tools(chooses);
        hold(&mut job, 1);
        job.held()
    };
    assert_eq!([true, false].map(held_after), [Tool::Needle, Tool::Glue]);
}

#[test]
fn an_aim_that_is_well_off_still_takes_a_tool() {
    let needle = Target::Tool(Tool::Needle);
    let is_taken = |turned| facing(first_job(), needle, turned).target() == Some(needle);
    assert_eq!([0.42, 1.2].map(is_taken), [true, false]);
}

#[test]
fn a_mess_at_hand_does_not_steal_the_aim_from_a_tool_beyond_it() {
    let needle = Target::Tool(Tool::Needle);
    let beside_the_armchair = first_job().seen_from(Spot { x: 4.0, z: 1.9 }, Look::default());
    let look = Look::toward(
        beside_the_armchair.eye(),
        beside_the_armchair.ball(needle).0,
    );
    let job = first_job().seen_from(beside_the_armchair.at(), look);
    assert_eq!((job.target(), job.too_far()), (None, Some(needle)));
}
