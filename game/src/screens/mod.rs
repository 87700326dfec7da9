//! The screens, and the ways between them.

mod arcade;
mod barn;
mod daily;
mod day;
mod ending;
mod parts;
mod ranch;
mod results;
mod summary;
mod title;
mod valley;
mod workshop;

pub(crate) use self::ranch::{
    Porch, Scene as JobScene, Shift, Strip, job_help, job_status, restart_job,
};
pub(crate) use self::valley::{Browsing, Choice, Trip, ValleyTab, boosted_rules};
pub(crate) use barn::{BarnTab, Selection, TreeView};
use bevy::prelude::*;
pub(crate) use day::{BOARD_CENTRE, Pilot, Run};
pub(crate) use parts::{deadlines, field_heading, mission_line, plant_icon, record_facts, stars};
pub(crate) use results::Results;
use strum::VariantArray;
pub(crate) use workshop::Bench;

use crate::action::{Action, Pressed};
use crate::app::Step;
use crate::look::palette::INK;
use crate::overlays::Overlay;
use crate::profile::Story;
use crate::ui::{Edges, Layer, Ui, view};

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<Screen>();
    app.add_plugins((
        title::plugin,
        day::plugin,
        summary::plugin,
        barn::plugin,
        ending::plugin,
        arcade::plugin,
        daily::plugin,
        results::plugin,
        valley::plugin,
        workshop::plugin,
        ranch::plugin,
    ));
    app.add_systems(Update, travel.in_set(Step::Act));
    for &screen in Screen::VARIANTS {
        app.add_systems(OnEnter(screen), move |world: &mut World| {
            view(world, Layer::Curtain, DespawnOnExit(screen), curtain);
        });
    }
}

#[derive(
    States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, VariantArray, serde::Serialize,
)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Screen {
    #[default]
    Title,
    Day,
    Summary,
    Barn,
    Ending,
    Arcade,
    Daily,
    /// The summary of an Arcade or Daily run.
    Results,
    Valley,
    Expedition,
    Workshop,
    /// Ranch Trouble's front door and hall.
    Ranch,
    Job,
}

/// On entering a screen, sets up what its pictures read.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Prepare;

/// Draws `draw` for as long as `screen` is showing.
fn add_view(app: &mut App, screen: Screen, draw: fn(&mut Ui)) {
    let open = move |world: &mut World| view(world, Layer::Screen, DespawnOnExit(screen), draw);
    app.add_systems(OnEnter(screen), open.after(Prepare));
}

fn travel(
    mut pressed: MessageReader<Pressed>,
    mut story: ResMut<Story>,
    (mut screen, mut overlay): (ResMut<NextState<Screen>>, ResMut<NextState<Overlay>>),
) {
    for &Pressed(action) in pressed.read() {
        screen.set(match action {
            Action::Continue if story.days_played == 0 && story.next_letter().is_some() => {
                return overlay.set(Overlay::Letter);
            }
            Action::Continue if story.ending_due => Screen::Ending,
            Action::Continue if story.days_played > 0 => Screen::Barn,
            Action::Continue | Action::NewDay => Screen::Day,
            Action::KeepGoing => {
                story.keep_going();
                Screen::Barn
            }
            Action::Go(screen) => screen,
            _ => continue,
        });
        overlay.set(Overlay::None);
    }
}

/// Every screen fades in. It takes input from its first frame, so the fade swallows nothing.
fn curtain(ui: &mut Ui) {
    const SECONDS: f32 = 0.22;
    let cover = ui.cover().bleeding(Edges::All);
    let opened_at = cover.opened_at();
    let alpha = move |world: &World| {
        (1.0 - (world.resource::<Time>().elapsed_secs() - opened_at) / SECONDS).max(0.0)
    };
    cover.bind(alpha, |&alpha, node| {
        node.insert(BackgroundColor(INK.with_alpha(alpha)));
    });
}
