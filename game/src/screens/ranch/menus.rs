//! A job's end, and its pages in the pause menu.

use bevy::prelude::*;
use ranch::{LevelNumber, Outcome};
use weeding::day::Stars;

use super::hud::{self, clock, tool_icon};
use super::{Shift, porch};
use crate::action::Action;
use crate::input::{Intent, KeyLabels, MOVE_KEYS};
use crate::look::palette::{BLUSH, GOLD, MINT};
use crate::overlays::{Overlay, Question};
use crate::screens::summary::{frame, news_pills};
use crate::screens::{Screen, stars};
use crate::ui::{Style, Ui};

pub(crate) fn restart_job(world: &mut World) {
    let restart = |world: &mut World| {
        porch::begin(world, world.resource::<Shift>().number);
        NextState::set_if_neq(&mut world.resource_mut(), Overlay::None);
    };
    match world.resource::<Shift>().saved() {
        Some(_) => Question::ask(world, "restart", "", restart),
        None => restart(world),
    }
}

fn headline(ui: &Ui) -> (String, u8) {
    match ui.world.resource::<Shift>().job.outcome() {
        Some(Outcome::Won { stars }) => (ui.kit.words.get("ranch-won"), stars),
        _ => (ui.kit.words.get("ranch-lost"), 0),
    }
}

pub(super) fn announcement(ui: &mut Ui) {
    let (text, stars) = headline(ui);
    ui.cover()
        .centred()
        .title(text, 62.0)
        .outlined(if stars > 0 { GOLD } else { BLUSH }, 5.0)
        .text_centred()
        .popping(0.0);
}

pub(super) fn verdict(ui: &mut Ui) {
    let (words, (title, earned), shift) =
        (&ui.kit.words, headline(ui), ui.world.resource::<Shift>());
    let (left, broken, paid, next) = (
        shift.job.seconds_left(),
        shift.job.broken().count(),
        shift.paid,
        LevelNumber::new(shift.number.get() + 1),
    );
    let content = |ui: &mut Ui| {
        let size = if ui.kit.viewport.is_compact() {
            56.0
        } else {
            96.0
        };
        stars(&mut ui.row(0.0).centred(), Stars::new(earned), size).popping(0.4);
        ui.grid(2, 14.0).with(|ui| {
            let mut facts = ui.inset(4.0).justify(JustifyContent::Center);
            facts.fact("icons/clock", words.get("ranch-time-left"), clock(left));
            facts.fact(
                "icons/wrench",
                words.get("ranch-still-broken"),
                words.count(broken as u64),
            );
            ui.inset(4.0).with(deadlines);
        });
        news_pills(
            ui,
            [(
                paid.get() > 0,
                "icons/seed",
                words.about("number-gain", &words.seeds(paid)),
                MINT,
            )],
        );
    };
    frame(ui, "icons/house", title, content, |ui| {
        let (next, is_lost) = (next.filter(|_| earned > 0), earned == 0);
        let style = |is_main| if is_main { Style::Main } else { Style::Plain };
        let hall = ui
            .button(
                Action::Go(Screen::Ranch),
                style(!is_lost && next.is_none()),
                Some("icons/door"),
                "ranch-to-hall",
            )
            .height(60.0);
        if !is_lost && next.is_none() {
            hall.main()
        } else {
            hall
        }
        .way_back();
        let again = ui
            .key_button("pause-restart", style(is_lost), Some("icons/undo"))
            .does(restart_job);
        if is_lost {
            again.main();
        } else if let Some(next) = next {
            ui.key_button("ranch-next-job", Style::Main, Some("icons/play"))
                .main()
                .does(move |world| porch::begin(world, next));
        }
    });
}

/// The time that must be left for three stars, and for two.
fn deadlines(ui: &mut Ui) {
    let [two, three] = ui.world.resource::<Shift>().job.level().seconds_for_stars();
    for (count, seconds) in [(3, three), (2, two)] {
        let mut row = ui.row(8.0).justify(JustifyContent::SpaceBetween);
        stars(&mut row, Stars::new(count), 24.0);
        row.text(
            row.kit
                .words
                .with("ranch-to-spare", &[("time", &clock(seconds))]),
            17.0,
        );
    }
}

/// A list of what is left, with the tool that each needs next.
pub(crate) fn job_status(ui: &mut Ui) {
    let (words, job) = (&ui.kit.words, ui.world.resource::<Shift>().job.clone());
    ui.scroll("job", false, 8.0, |ui| {
        ui.grid(2, 12.0).with(|ui| {
            ui.inset(4.0).justify(JustifyContent::Center).fact(
                "icons/clock",
                words.get("ranch-time-left"),
                clock(job.seconds_left()),
            );
            ui.inset(4.0).with(deadlines);
        });
        for (room, broken) in job
            .level()
            .layout
            .rooms
            .iter()
            .zip(hud::broken(&job))
            .filter(|it| !it.1.is_empty())
        {
            let mut inset = ui.inset(4.0);
            inset.caption(&words.get(&format!("ranch-room-{}", room.id)));
            let mut grid = inset.grid(
                if inset.kit.viewport.room().x < 900.0 {
                    2
                } else {
                    3
                },
                4.0,
            );
            for (repair, step) in broken
                .into_iter()
                .filter_map(|repair| Some((repair, job.next_step(repair)?)))
            {
                let mut row = grid.row(8.0);
                row.picture(&tool_icon(step.tool), 36.0);
                row.text(hud::damage(words, &job, repair), 17.0).grow();
            }
        }
    });
}

pub(crate) fn job_help(ui: &mut Ui) {
    let (words, device) = (
        &ui.kit.words,
        ui.world.resource::<Intent>().device.to_string(),
    );
    let keys = MOVE_KEYS
        .map(|key| ui.world.resource::<KeyLabels>().key(key, words))
        .join("\u{a0}");
    let topics = [
        ("goal", "icons/clock"),
        ("walk", "fx/boot"),
        ("mend", "ranch/tools/hands"),
        ("find", "ranch/tools/hammer"),
        ("switch", "icons/bag"),
        ("calm", "ranch/tools/spray_bottle"),
    ];
    ui.scroll("job-help", true, 0.0, |ui| {
        let mut cards = ui.grid(2, 12.0).node(|node| node.flex_grow = 1.0);
        for (lesson, icon) in topics {
            let mut card = cards.inset(0.0).as_row(14.0);
            card.emblem(icon, "", 64.0);
            card.text(
                words.with(
                    &format!("ranch-lesson-{lesson}"),
                    &[("device", &device), ("move", &keys)],
                ),
                20.0,
            )
            .grow();
        }
    });
}
