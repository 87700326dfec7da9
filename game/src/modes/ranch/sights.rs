//! The middle of the screen: the dot, and beside it, what is being looked at.

use bevy::prelude::*;
use ranch::{Job, Lesson, RepairId, Target, Tool};

use super::hud::{damage, job, tool_icon, tool_name, whereabouts};
use crate::graphics::theme::{color, font, size, space};
use crate::services::locale::Words;
use crate::state::Prefs;
use crate::ui::Ui;

const CENTRE_DOT: f32 = 9.0;
const WORK_BAR_WIDTH: f32 = 190.0;
/// From the middle, so that the label hides neither the mess nor the floor.
const LABEL_OFFSET: f32 = 70.0;
const LABEL_WIDTH: f32 = 280.0;

/// What stands between the player and using it.
#[derive(Clone, Copy, PartialEq)]
enum Snag {
    None,
    TooFar,
    NotHeld(Tool),
    NotFound(Tool),
    Working,
}

fn looked_at(world: &World) -> Option<(Target, Option<Tool>, Snag)> {
    let job = job(world);
    let in_reach = job.target();
    // The first thing to read is how to walk.
    let too_far = || job.too_far().filter(|_| job.lesson() != Some(Lesson::Walk));
    let target = in_reach.or_else(too_far)?;
    let needed = job.tool_for(target);
    let comes_out = world.resource::<Prefs>().comfort.auto_tool;
    let snag = match needed {
        _ if job.work().is_some() => Snag::Working,
        Some(tool) if !job.has(tool) => Snag::NotFound(tool),
        _ if in_reach.is_none() => Snag::TooFar,
        Some(tool) if tool != job.held() && !comes_out => Snag::NotHeld(tool),
        _ => Snag::None,
    };
    Some((target, needed, snag))
}

pub(super) fn draw(ui: &mut Ui) {
    let dot = ui
        .child()
        .square(CENTRE_DOT)
        .placed(Vec2::ZERO)
        .round(size::CORNER_ROUND);
    let dot = dot
        .fill(color::TINT_NONE)
        .border(size::BORDER_THIN, color::OUTLINE);
    dot.bind(
        |world| world.resource::<Prefs>().comfort.centre_dot,
        |&is_shown, dot| {
            dot.insert(if is_shown {
                Visibility::Inherited
            } else {
                Visibility::Hidden
            });
        },
    );
    let beside = ui
        .row(space::NONE)
        .width(LABEL_WIDTH)
        .height(size::PICTURE_L);
    let beside = beside.placed(Vec2::X * (LABEL_OFFSET + LABEL_WIDTH / 2.0));
    beside.follow(looked_at, |ui, &looked_at| match looked_at {
        Some((_, _, Snag::Working)) => {
            let share = |world: &World| job(world).work().map_or(1.0, |work| work.1.into());
            ui.column(space::NONE).width(WORK_BAR_WIDTH).bar(
                color::PROGRESS,
                size::BAR_MEDIUM,
                share,
            );
        }
        Some((target, needed, snag)) => label(ui, target, needed, snag),
        None => {}
    });
}

/// A mess that takes several steps says which is next.
fn stage(words: &Words, job: &Job, repair: RepairId) -> String {
    let name = damage(words, job, repair);
    let steps = job.level().repair(repair).steps.len();
    if steps == 1 {
        return name;
    }
    let [step, steps] = [job.steps_done(repair) + 1, steps].map(|it| words.count(it as u64));
    words.with(
        "ranch-step",
        &[("damage", &name), ("step", &step), ("steps", &steps)],
    )
}

fn label(ui: &mut Ui, target: Target, needed: Option<Tool>, snag: Snag) {
    let words = &ui.data.words;
    let job = job(ui.world);
    let about = |key, tool| {
        let (name, place) = (tool_name(words, tool), whereabouts(words, job, tool));
        words.with(key, &[("tool", &name), ("place", &place)])
    };
    let name = match target {
        Target::Tool(tool) => about("ranch-pick-up", tool),
        Target::Repair(repair) => stage(words, job, repair),
        Target::Troublemaker => words.get(&format!(
            "ranch-who-{}",
            job.level().layout.troublemaker.who
        )),
    };
    let snag = match snag {
        Snag::None | Snag::Working => None,
        Snag::TooFar => Some(words.get("ranch-too-far")),
        Snag::NotHeld(tool) => Some(about("ranch-needs", tool)),
        Snag::NotFound(tool) => Some(about("ranch-needs-finding", tool)),
    };
    let card = ui
        .card(space::NONE)
        .as_row(space::M)
        .yielding()
        .pad(space::M, space::XXS);
    let mut card = card.fill(if snag.is_some() {
        color::PANEL_BAD
    } else {
        color::PANEL_GOOD
    });
    needed.inspect(|&tool| _ = card.picture(&tool_icon(tool), size::ICON_L));
    let mut lines = card.column(space::NONE).yielding();
    lines.title(name, font::PROSE);
    if let Some(text) = snag {
        lines.bold(text, font::SMALL).color(color::TEXT_BAD);
    }
}
