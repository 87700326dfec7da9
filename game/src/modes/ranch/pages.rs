//! A job's end, and its pages in the pause menu.

use bevy::prelude::*;
use ranch::{Job, Level, LevelNumber, Outcome, Tool};
use weeding::day::Stars;

use super::hud::{self, clock, tool_icon};
use super::shift::Shift;
use super::{porch, tutorial};
use crate::core::{Overlay, Screen};
use crate::graphics::theme::{color, font, motion, size, space};
use crate::menus::Question;
use crate::ui::{Style, Ui, news_pills, report_page, stars};

const THREE_COLUMNS_FROM: f32 = 900.0;

pub(super) fn job_exits(ui: &mut Ui) {
    ui.button("pause-leave", Style::Plain, Some("icons/door"))
        .leads_to(Screen::Ranch);
    ui.button("pause-restart", Style::Plain, Some("icons/undo"))
        .on_press(restart_job);
}

fn restart_job(world: &mut World) {
    let restart = |world: &mut World| {
        porch::begin(world, world.resource::<Shift>().number);
        NextState::set_if_neq(&mut world.resource_mut(), Overlay::None);
    };
    match world.resource::<Shift>().saved() {
        Some(_) => Question::ask(world, "restart", "", restart),
        None => restart(world),
    }
}

/// With the stars, if it was won.
fn headline(ui: &Ui) -> (String, Option<u8>) {
    match ui.world.resource::<Shift>().job.outcome() {
        Some(Outcome::Won { stars }) => (ui.data.words.get("ranch-won"), Some(stars)),
        _ => (ui.data.words.get("ranch-lost"), None),
    }
}

pub(super) fn announcement(ui: &mut Ui) {
    let (text, stars) = headline(ui);
    ui.cover()
        .centred()
        .title(text, font::HERO)
        .outlined(if stars.is_some() {
            color::REWARD
        } else {
            color::TEXT_BAD_ON_DARK
        })
        .text_centred()
        .popping();
}

pub(super) fn verdict(ui: &mut Ui) {
    let words = &ui.data.words;
    let (title, won) = headline(ui);
    let earned = won.unwrap_or(0);
    let shift = ui.world.resource::<Shift>();
    let left = shift.job.seconds_left();
    let broken = shift.job.broken().count();
    let paid = shift.paid;
    let is_practice = shift.job.is_practice();
    let next = LevelNumber::new(shift.number.get() + 1);
    let content = |ui: &mut Ui| {
        if is_practice {
            ui.advice(words.get("ranch-practised"));
            return;
        }
        stars(
            &mut ui.row(space::NONE).centred(),
            Stars::new(earned),
            size::PICTURE_L,
        )
        .popping_after(2.0 * motion::BEAT);
        ui.grid(2, space::L).with(|ui| {
            let mut facts = ui.inset(space::XS).justify(JustifyContent::Center);
            facts.fact("icons/clock", words.get("ranch-time-left"), clock(left));
            facts.fact(
                "icons/wrench",
                words.get("ranch-still-broken"),
                words.count(broken as u64),
            );
            ui.inset(space::XS).with(deadlines);
        });
        news_pills(
            ui,
            [(
                paid.get() > 0,
                "icons/seed",
                words.about("number-gain", &words.seeds(paid)),
                color::PANEL_GOOD,
            )],
        );
    };
    report_page(ui, "icons/house", title, content, |ui| {
        let next = next.filter(|_| earned > 0);
        let is_lost = won.is_none();
        let style = |is_main| if is_main { Style::Main } else { Style::Plain };
        let hall = ui
            .button(
                "ranch-to-hall",
                style(!is_lost && next.is_none()),
                Some("icons/door"),
            )
            .leads_to(Screen::Ranch)
            .height(size::BUTTON_ROW);
        if !is_lost && next.is_none() {
            hall.main()
        } else {
            hall
        }
        .way_back();
        let again = ui
            .button("pause-restart", style(is_lost), Some("icons/undo"))
            .on_press(restart_job);
        if is_lost {
            again.main();
        } else if let Some(next) = next {
            ui.button("ranch-next-job", Style::Main, Some("icons/play"))
                .main()
                .on_press(move |world| porch::begin(world, next));
        }
    });
}

/// The time that must be left for three stars, and for two.
fn deadlines(ui: &mut Ui) {
    let [two, three] = ui.world.resource::<Shift>().job.level().seconds_for_stars();
    for (count, seconds) in [(3, three), (2, two)] {
        let mut row = ui.row(space::M).justify(JustifyContent::SpaceBetween);
        stars(&mut row, Stars::new(count), size::ICON_S);
        row.text(
            row.data
                .words
                .with("ranch-to-spare", &[("time", &clock(seconds))]),
            font::BODY,
        );
    }
}

/// A list of what is left, with the tool that each needs next.
pub(super) fn job_status(ui: &mut Ui) {
    let words = &ui.data.words;
    let job = ui.world.resource::<Shift>().job.clone();
    ui.scroll("job", false, space::M, |ui| {
        if !job.is_practice() {
            let mut times = ui.grid(2, space::L);
            let mut left = times.inset(space::XS).justify(JustifyContent::Center);
            left.fact(
                "icons/clock",
                words.get("ranch-time-left"),
                clock(job.seconds_left()),
            );
            times.inset(space::XS).with(deadlines);
        }
        for (room, broken) in job
            .level()
            .layout
            .rooms
            .iter()
            .zip(hud::broken(&job))
            .filter(|it| !it.1.is_empty())
        {
            let mut inset = ui.inset(space::XS);
            inset.caption(&words.get(&format!("ranch-room-{}", room.id)));
            let mut grid = inset.grid(
                if inset.data.viewport.room().x < THREE_COLUMNS_FROM {
                    2
                } else {
                    3
                },
                space::XS,
            );
            for (repair, step) in broken
                .into_iter()
                .filter_map(|repair| Some((repair, job.next_step(repair)?)))
            {
                let mut row = grid.row(space::M);
                row.picture(&tool_icon(step.tool), size::ICON_L);
                row.text(hud::damage(words, &job, repair), font::BODY)
                    .grow();
            }
        }
    });
}

/// At the door it tells of the first job.
pub(super) fn job_help(ui: &mut Ui) {
    let first = || Job::new(Level::built_in(LevelNumber::FIRST), 0);
    let job = ui
        .world
        .get_resource::<Shift>()
        .map_or_else(first, |shift| shift.job.clone());
    let layout = &job.level().layout;
    let calmed_by = layout.troublemaker.who.habits().calmed_by;
    let any_tool = layout.tools.first().map(|it| it.tool).unwrap_or_default();
    let topics = [
        ("goal", "icons/clock".into(), any_tool),
        ("walk", "fx/boot".into(), any_tool),
        ("find", tool_icon(any_tool), any_tool),
        ("mend", tool_icon(Tool::Hands), any_tool),
        ("switch", "icons/bag".into(), any_tool),
        ("arm", tool_icon(calmed_by), calmed_by),
    ];
    ui.scroll("job-help", true, space::NONE, |ui| {
        let mut cards = ui.grid(2, space::L).stretching();
        for (lesson, icon, tool) in topics {
            let mut card = cards.inset(space::NONE).as_row(space::L);
            card.emblem(&icon, "", size::ICON_XXXL);
            card.text(tutorial::wording(&card, lesson, &job, tool), font::LABEL)
                .grow();
        }
    });
}
