//! Who the boss is, how it is doing, and how to break its guard.

use bevy::prelude::*;
use weeding::Kind;
use weeding::garden::Guard;

use super::outing::Outing;
use super::run::Run;
use crate::graphics::theme::{color, font, motion, size, space};
use crate::services::locale::Words;
use crate::ui::Ui;

/// Who a boss is shown as.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Foe {
    Lord(Kind),
    King,
    Bramble,
}

impl Foe {
    pub(super) fn of(run: &Run, kind: Kind, king: bool) -> Self {
        match run.day.garden().shield() {
            _ if run.outing == Outing::Bramble => Self::Bramble,
            Some(shield) if run.day.twists().lords_in_turn => Self::behind(shield.guard),
            _ if king && !run.day.twists().lords_in_turn => Self::King,
            _ => Self::Lord(kind),
        }
    }

    /// The lord whose guard it is.
    pub(super) fn behind(guard: Guard) -> Self {
        let mut kinds = Kind::ALL.iter().copied();
        kinds
            .find(|&kind| Guard::of(kind, false) == [guard])
            .map_or(Self::King, Self::Lord)
    }

    pub(super) fn sprite(self) -> String {
        match self {
            Self::Lord(kind) => format!("bosses/{kind}"),
            Self::King => "bosses/king".into(),
            Self::Bramble => "bosses/bramble".into(),
        }
    }

    fn name(self, words: &Words) -> String {
        match self {
            Self::Lord(kind) => words.boss(kind, false),
            Self::King => words.get("boss-king"),
            Self::Bramble => words.get("boss-bramble"),
        }
    }
}

fn run(world: &World) -> &Run {
    world.resource()
}

fn health(world: &World) -> f64 {
    let boss = run(world).day.boss();
    boss.map_or(0.0, |boss| boss.health / boss.full_health)
}

pub(super) fn card(ui: &mut Ui) {
    let visitor = |world: &World| {
        run(world)
            .day
            .boss()
            .map(|boss| Foe::of(run(world), boss.kind, boss.king))
    };
    ui.column(space::NONE).follow(visitor, |ui, &visitor| {
        let Some(foe) = visitor else { return };
        let words = &ui.data.words;
        let compact = ui.data.viewport.is_compact();
        let has_guards = run(ui.world).day.setup().garden.is_some();
        let mut card = ui
            .card(space::S)
            .fill(color::PANEL_BAD)
            .pad(space::L, space::M)
            .popping();
        card.row(space::M).with(|ui| {
            ui.icon("icons/crown", size::PICTURE_XS);
            let mut names = ui.column(space::NONE).grow();
            if !compact {
                names.caption(&words.get("hud-infestation"));
            }
            names
                .title(foe.name(words), font::NAMEPLATE)
                .color(color::TEXT_BAD);
        });
        if !run(card.world).is_kings_day() {
            card.bar(color::DANGER, size::BAR_MEDIUM, health);
        }
        if has_guards {
            guard(&mut card);
        } else if !compact {
            card.text(words.get("hud-swarm-tip"), font::BODY);
        }
    });
}

fn guard(ui: &mut Ui) {
    let state = |world: &World| {
        let shield = run(world).day.garden().shield()?;
        Some((shield.guard, shield.done, shield.needed, shield.missed))
    };
    ui.column(space::S).follow(state, move |ui, &state| {
        let words = &ui.data.words;
        let Some((guard, done, needed, missed)) = state else {
            let was_broken = run(ui.world).day.garden().has_crown();
            if was_broken {
                let mut row = ui.row(space::S).popping();
                row.icon("guards/crown", size::PICTURE_XS);
                row.title(words.get("hud-crown-won"), font::NAMEPLATE)
                    .color(color::TEXT_GOOD)
                    .grow();
            }
            ui.bold(
                words.get(if was_broken {
                    "guard-down"
                } else {
                    "guard-faded"
                }),
                font::PROSE,
            );
            return;
        };
        let setup = run(ui.world).day.setup().garden.as_ref();
        let crops = setup.map_or(0, |it| it.rules.king.chain);
        let text = if missed {
            words.get("guard-missed")
        } else {
            words.counted(&format!("guard-{guard}"), crops)
        };
        let mut inset = ui
            .inset(space::XS)
            .pad(space::M, space::S)
            .fill(color::REWARD)
            .pulsing(motion::PULSE_FAINT);
        let acts = run(inset.world).day.guards();
        let heading = match acts.iter().position(|&it| it == guard) {
            Some(act) if acts.len() > 1 => words.counted("king-act", act as u64 + 1),
            _ => words.get("guard-heading"),
        };
        inset.caption(&heading).color(color::TEXT);
        inset.bold(text, font::PROSE);
        progress(ui, done, needed);
    });
}

/// A tick for each step, and the seconds until the guard drops by itself.
fn progress(ui: &mut Ui, done: u32, needed: u32) {
    let mut row = ui.row(space::XS);
    for step in 0..needed {
        let icon = if step < done {
            "icons/check"
        } else {
            "icons/shield"
        };
        row.icon(icon, size::ICON_S);
    }
    if run(row.world).day.twists().lasting_guards {
        return;
    }
    row.spacer();
    row.icon("icons/clock", size::ICON_S);
    let left = |world: &World| {
        run(world)
            .day
            .garden()
            .shield()
            .map_or(0.0, |it| it.left.ceil())
    };
    row.bold("", font::BODY)
        .one_line()
        .saying(left, |words, &left| words.seconds(left));
}

/// One part for each act, the first on the right. It fills as he enters.
pub(super) fn kings_bar(ui: &mut Ui) {
    let acts = if run(ui.world).day.twists().lords_in_turn {
        Guard::LORDS.len()
    } else {
        Guard::of(Kind::Mushroom, true).len()
    };
    ui.icon("icons/crown", size::PICTURE_XS);
    for part in 0..acts {
        ui.bar(color::DANGER, size::BAR_MEDIUM, move |world| {
            let day = &run(world).day;
            let starts = day.setup().infestation.map_or(0.0, |it| it.starts);
            let share = if day.tally().boss_came {
                health(world)
            } else {
                day.elapsed() / starts
            };
            share * acts as f64 - part as f64
        })
        .grow();
    }
}
