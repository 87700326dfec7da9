//! What is left in each room, and in this one, what each thing needs.

use bevy::prelude::*;
use ranch::{Job, Tool};

use super::hud::{broken, job, tool_icon};
use crate::graphics::theme::{Length, color, font, size, space};
use crate::ui::{Corner, Ui};

pub(super) const WIDTH: Length = Length::new(250.0, 196.0);
/// Of chores, on a roomy screen and on a compact one.
const MAX_ROWS: [usize; 2] = [9, 4];

/// Things of one kind that need the same tool next.
#[derive(PartialEq)]
struct Chore {
    kind: String,
    tool: Tool,
    /// What the step after that needs.
    then: Option<Tool>,
    is_found: bool,
    count: u64,
}

/// For each room: how much is left, and if the player is in it, the chores, those at hand first.
fn state(job: &Job) -> Vec<(usize, Vec<Chore>)> {
    let here = job.level().room_at(job.at());
    let room = |(index, repairs): (usize, Vec<ranch::RepairId>)| {
        let mut chores: Vec<Chore> = Vec::new();
        for &repair in repairs.iter().filter(|_| here == Some(index)) {
            let (kind, steps) = (
                &job.level().repair(repair).kind,
                &job.level().repair(repair).steps,
            );
            let tool = job
                .next_step(repair)
                .map(|step| step.tool)
                .unwrap_or_default();
            match chores
                .iter_mut()
                .find(|it| it.kind == *kind && it.tool == tool)
            {
                Some(chore) => chore.count += 1,
                None => chores.push(Chore {
                    kind: kind.clone(),
                    tool,
                    then: steps.get(job.steps_done(repair) + 1).map(|it| it.tool),
                    is_found: job.has(tool),
                    count: 1,
                }),
            }
        }
        chores.sort_by_key(|chore| !chore.is_found);
        (repairs.len(), chores)
    };
    broken(job).into_iter().enumerate().map(room).collect()
}

pub(super) fn draw(ui: &mut Ui) {
    let card = ui.card(space::NONE).width(WIDTH).pad(space::M, space::XS);
    let card = card
        .fill(color::PANEL.with_alpha(0.94))
        .in_corner(Corner::TopLeft, space::M);
    card.follow(
        |world| state(job(world)),
        |ui, rooms| {
            let words = &ui.data.words;
            let level = job(ui.world).level().clone();
            let max_rows = MAX_ROWS[usize::from(ui.data.viewport.is_compact())];
            for (room, (left, chores)) in level.layout.rooms.iter().zip(rooms) {
                let mut row = ui.row(space::S);
                let icon = match (left, chores.is_empty()) {
                    (0, _) => "icons/check",
                    (_, true) => "icons/wrench",
                    _ => "icons/flag",
                };
                row.icon(icon, size::ICON_S);
                row.title(words.get(&format!("ranch-room-{}", room.id)), font::BODY)
                    .grow();
                row.bold(words.count(*left as u64), font::SUBHEADING)
                    .one_line();
                chores.iter().take(max_rows).for_each(|it| chore(ui, it));
            }
        },
    );
}

fn chore(ui: &mut Ui, chore: &Chore) {
    let words = &ui.data.words;
    let mut row = ui.row(space::S);
    let (tint, ink) = if chore.is_found {
        (color::TINT_NONE, color::TEXT)
    } else {
        (color::TINT_LOCKED, color::TEXT_MUTED)
    };
    row.picture(&tool_icon(chore.tool), size::ICON_S)
        .tinted(tint);
    if let Some(tool) = chore.then {
        row.picture(&tool_icon(tool), size::ICON_S).tinted(tint);
    }
    row.text(
        words.get(&format!("ranch-repair-{}", chore.kind)),
        font::SMALL,
    )
    .color(ink)
    .grow();
    if chore.count > 1 {
        row.bold(words.count(chore.count), font::SMALL)
            .color(ink)
            .one_line();
    }
}
