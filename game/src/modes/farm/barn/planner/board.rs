//! The plan: a plot to press for each of the field's, and arrows for the links.

use bevy::prelude::*;
use weeding::garden::{Allotment, Ground, Plan, Spot, Step};

use super::{Planner, press_plot};
use crate::graphics::theme::{color, motion, size, space};
use crate::modes::farm::widgets::{CROWDED_SIZE, crop_icon, feature_icon};
use crate::ui::{ControlId, Focus, Ui};

const FENCE: f32 = 3.0;
/// As shares of a plot's side.
const ARROW: f32 = 0.36;
const FUSE: f32 = 0.09;
const ARROW_ASIDE: f32 = 0.14;
const SOIL: f32 = 0.94;

fn control_of(spot: Spot) -> String {
    format!("plot/{}/{}", spot.0, spot.1)
}

/// Draws in units from the board's centre.
#[derive(Clone, Copy)]
struct Plots {
    grid: u32,
    side: f32,
}

impl Plots {
    fn place(self, spot: Spot) -> Vec2 {
        (Vec2::new(spot.0.into(), spot.1.into()) - (self.grid - 1) as f32 / 2.0) * self.side
    }
}

pub(super) fn draw(ui: &mut Ui, planner: &Planner, side: f32) {
    let data = ui.data;
    let Some(allotment) = data.farm.allotment(&data.rules) else {
        return;
    };
    let ground = &allotment.ground;
    let plan = data.farm.plan(&data.rules);
    let plots = Plots {
        grid: ground.grid,
        side: ((side - 2.0 * FENCE) / ground.grid as f32).floor(),
    };
    let [red, green, blue] = data.farm.biome(&data.rules).palette.soil.0;
    let soil = Color::srgb_u8(red, green, blue);
    let mut board = ui
        .child()
        .square(plots.side * ground.grid as f32 + 2.0 * FENCE)
        .rigid()
        .fill(soil.darker(0.05))
        .round(size::CORNER_M)
        .border(FENCE, color::OUTLINE);
    for spot in ground.spots() {
        let shade = if ground.is_boss_plot(spot) {
            soil.darker(0.035)
        } else {
            soil.lighter(0.03)
        };
        board
            .icon("fx/plot", plots.side * 1.04)
            .tinted(shade)
            .placed(plots.place(spot));
    }
    board
        .icon("bosses/weed", plots.side * 2.4)
        .tinted(color::TINT_SILHOUETTE)
        .placed(Vec2::Y * -0.2 * plots.side);
    preview(&mut board, planner, &allotment, &plan, plots);
    let arrows = plan.arrows(ground);
    for &step in &arrows {
        fuse(&mut board, step, plots);
    }
    for spot in ground.spots() {
        plot(&mut board, ground, &plan, spot, plots);
    }
    for step in arrows.into_iter().filter(|it| plan.is_link(ground, it.to)) {
        arrow(&mut board, step, plots);
    }
    if let [first, _, ..] = plan.longest_chain(ground)[..] {
        let corner = plots.place(first) - Vec2::splat(0.36 * plots.side);
        board
            .medal("fx/boot", 0.5 * plots.side, color::REWARD)
            .placed(corner)
            .pulsing(motion::PULSE_STRONG);
    }
}

/// Lights the plots that would be hit from the one that is pointed at.
fn preview(ui: &mut Ui, planner: &Planner, allotment: &Allotment, plan: &Plan, plots: Plots) {
    let ground = allotment.ground.clone();
    let plan = plan.clone();
    let crop = planner.crop(allotment);
    let controls: Vec<_> = ground
        .spots()
        .map(|it| (ControlId::of(&control_of(it)), it))
        .collect();
    let pointed_at = move |world: &World| {
        let focus = world.resource::<Focus>();
        let id = focus.hovered.or(focus.ring())?;
        Some(controls.iter().find(|it| it.0 == id)?.1)
    };
    ui.cover().follow(pointed_at, move |ui, &spot| {
        let Some(spot) = spot else { return };
        let is_bare = ground.is_free(spot) && plan.crop_at(spot).is_none();
        let shape = if is_bare {
            ground.shape(crop, spot)
        } else {
            plan.shape_at(&ground, spot)
        };
        for step in shape {
            ui.icon("fx/plot", plots.side * 1.04)
                .tinted(color::REWARD.with_alpha(0.45))
                .placed(plots.place(step.to));
        }
        if is_bare {
            ui.icon(&crop_icon(crop), plots.side * SOIL)
                .tinted(color::TINT_NONE.with_alpha(0.6))
                .placed(plots.place(spot));
        }
    });
}

fn plot(ui: &mut Ui, ground: &Ground, plan: &Plan, spot: Spot, plots: Plots) {
    let mut plot = ui
        .column(space::NONE)
        .square(plots.side)
        .placed(plots.place(spot))
        .round(size::CORNER_S)
        .control(&control_of(spot))
        .without_click()
        .on_press(move |world| press_plot(world, spot));
    if let Some(feature) = ground.feature_at(spot) {
        plot.icon(&feature_icon(feature), plots.side * SOIL)
            .placed(Vec2::ZERO);
    } else if let Some(crop) = plan.crop_at(spot) {
        let is_crowded = plan.is_crowded(spot);
        let size = if is_crowded { CROWDED_SIZE } else { 1.0 };
        let soil = if ground.is_by_puddle(spot) {
            "garden/bed_wet"
        } else {
            "garden/bed_dry"
        };
        plot.icon(soil, plots.side).placed(Vec2::ZERO);
        plot.icon(&crop_icon(crop), plots.side * SOIL * size)
            .placed(Vec2::ZERO);
        if is_crowded {
            plot.icon("fx/alarm", plots.side * 0.36)
                .placed(Vec2::new(0.3, -0.3) * plots.side);
        }
    }
}

fn fuse(ui: &mut Ui, step: Step, plots: Plots) {
    let [from, to] = [step.from, step.to].map(|spot| plots.place(spot));
    let way = to - from;
    ui.child()
        .size(Vec2::new(way.length(), FUSE * plots.side))
        .fill(color::STAGE_LINK)
        .placed(from.midpoint(to))
        .insert(UiTransform::from_rotation(Rot2::radians(way.to_angle())));
}

fn arrow(ui: &mut Ui, step: Step, plots: Plots) {
    let [from, to] = [step.from, step.to].map(|spot| plots.place(spot));
    let way = to - from;
    // To one side, so that an arrow coming back does not hide it.
    let at = from.midpoint(to) - way.normalize_or_zero().perp() * ARROW_ASIDE * plots.side;
    ui.icon("fx/link_arrow", ARROW * plots.side)
        .placed(at)
        .insert(UiTransform::from_rotation(Rot2::radians(way.to_angle())));
}
