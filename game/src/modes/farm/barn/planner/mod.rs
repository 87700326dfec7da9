//! The garden tab: the crops, the field's plan and the keepsakes, side by side.

mod board;
mod crops;
mod shelf;

use bevy::prelude::*;
use synth::{Effect, GardenEffect};
use weeding::garden::{Allotment, Crop, Feature, Mending, Planting, Refusal, Spot};

use super::{BarnTab, new_day_button, open_tab};
use crate::core::Screen;
use crate::graphics::theme::{Length, motion, space};
use crate::services::audio::Sound;
use crate::state::{Rules, Story};
use crate::ui::{Prepare, Style, Ui, revision};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Planner>();
    app.add_systems(OnEnter(Screen::Barn), mend_plan.in_set(Prepare));
}

const MARGIN: Length = Length::new(20.0, 6.0);
/// The header, on a screen that has room for it.
const HEADER_HEIGHT: Length = Length::new(86.0, 0.0);
const MIN_SIDE_WIDTH: Length = Length::new(270.0, 174.0);

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct Planner {
    /// What a press on a plot plants; until one is picked, the newest.
    picked: Option<Crop>,
    /// What the last press has to say.
    remark: Option<Remark>,
    /// "Suggest" has another idea each time.
    suggestions: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Remark {
    Mended(Mending),
    Feature(Feature),
    BossPlot,
    NoBedLeft,
}

impl Planner {
    pub(super) fn has_mended(&self) -> bool {
        matches!(self.remark, Some(Remark::Mended(_)))
    }

    fn crop(&self, allotment: &Allotment) -> Crop {
        let owned = self.picked.filter(|crop| allotment.crops.contains(crop));
        owned.unwrap_or(allotment.crops[allotment.crops.len() - 1])
    }
}

fn mend_plan(mut story: ResMut<Story>, rules: Res<Rules>, mut planner: ResMut<Planner>) {
    planner.remark = None;
    if story.plan_needs_mending(&rules) {
        planner.remark = story.mend_plan(&rules).map(Remark::Mended);
    }
}

fn allotment_of(world: &World) -> Option<Allotment> {
    world
        .resource::<Story>()
        .allotment(world.resource::<Rules>())
}

/// A bed of the picked crop is dug up. Any other plot takes that crop, if it can.
fn press_plot(world: &mut World, at: Spot) {
    let Some(allotment) = allotment_of(world) else {
        return;
    };
    let crop = world.resource::<Planner>().crop(&allotment);
    let mut plan = world.resource::<Story>().plan(world.resource::<Rules>());
    let outcome = if plan.crop_at(at) == Some(crop) {
        plan.dig_up(at);
        Ok(Sound::of(Effect::Pull))
    } else {
        allotment
            .plant(&mut plan, Planting { crop, at })
            .map(|()| Sound::of(GardenEffect::Ripe))
    };
    world.resource_mut::<Planner>().remark = match outcome {
        Ok(_) | Err(Refusal::Unknown) => None,
        Err(Refusal::BossPlot) => Some(Remark::BossPlot),
        Err(Refusal::Feature(feature)) => Some(Remark::Feature(feature)),
        Err(Refusal::NoBedLeft) => Some(Remark::NoBedLeft),
    };
    world.write_message(outcome.unwrap_or(Sound::of(Effect::Refuse)));
    if outcome.is_ok() {
        world.resource_mut::<Story>().set_plan(plan);
    }
}

fn suggest(world: &mut World) {
    let rules = world.resource::<Rules>().clone();
    let (Some(allotment), Some(garden)) = (allotment_of(world), &rules.garden) else {
        return;
    };
    let mut planner = world.resource_mut::<Planner>();
    planner.suggestions += 1;
    planner.remark = None;
    let plan = allotment.suggest(garden, planner.suggestions);
    world.resource_mut::<Story>().set_plan(plan);
    world.write_message(Sound::of(Effect::Star));
}

fn clear(world: &mut World) {
    world.resource_mut::<Planner>().remark = None;
    world.resource_mut::<Story>().set_plan(default());
}

pub(super) fn draw(ui: &mut Ui) {
    let room = ui.data.viewport.room();
    let margin = ui.units(MARGIN);
    let tallest = room.y - ui.units(HEADER_HEIGHT) - 2.0 * margin;
    let widest = room.x - 2.0 * ui.units(MIN_SIDE_WIDTH) - 4.0 * margin;
    let side = tallest.min(widest);
    let beside = (room.x - side - 4.0 * margin) / 2.0;
    let state = |world: &World| (revision::<Story>(world), *world.resource::<Planner>());

    let mut body = ui
        .row(MARGIN)
        .grow()
        .align(AlignItems::Stretch)
        .pad(MARGIN, MARGIN);
    let left = body.card(space::M_SQUEEZED).grow().pad(space::L, space::L);
    left.entering(motion::FROM_LEFT)
        .follow(state, move |ui, (_, planner)| {
            crops::draw(ui, planner, beside);
        });
    let middle = body.column(space::NONE).centred().width(side);
    middle.follow(state, move |ui, (_, planner)| {
        board::draw(ui, planner, side);
    });

    let mut right = body.column(space::M).grow().entering(motion::FROM_RIGHT);
    // The plots need the header's room to be large enough for a thumb.
    if right.data.viewport.is_compact() {
        right
            .button("barn-title", Style::Plain, Some("icons/arrow_left"))
            .named("tab/upgrades")
            .on_press(|world| open_tab(world, BarnTab::Upgrades))
            .way_back();
    }
    let keepsakes = right.card(space::M).grow().pad(space::M, space::L);
    keepsakes.follow(revision::<Story>, |ui, _| shelf::draw(ui));
    new_day_button(&mut right.row(space::NONE).rigid());
}
