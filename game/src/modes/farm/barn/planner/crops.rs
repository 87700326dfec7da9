//! The seed packets, how good the plan is, and what the planner has to say.

use std::collections::BTreeSet;

use bevy::prelude::*;
use weeding::garden::{Allotment, Crop, Feature, Ground, Mending, Plan, Spot};

use super::{Planner, Remark, clear, suggest};
use crate::graphics::theme::{Length, color, font, size, space};
use crate::modes::farm::widgets::{crop_icon, feature_icon};
use crate::services::locale::Words;
use crate::ui::{Corner, Style, Ui};

const PACKET_ICON: Length = Length::new(54.0, 40.0);
/// The card's padding and the gaps, round a row of three.
const PACKETS_MARGIN: f32 = 36.0;
/// One plot of the little picture of a burst's shape.
const DOT: Length = Length::new(13.0, 9.0);

pub(super) fn draw(ui: &mut Ui, planner: &Planner, width: f32) {
    let data = ui.data;
    let Some(allotment) = data.farm.allotment(&data.rules) else {
        return;
    };
    let plan = data.farm.plan(&data.rules);
    let picked = planner.crop(&allotment);
    let has_room = width >= 3.0 * data.viewport.target() + PACKETS_MARGIN;
    let mut packets = ui.grid(if has_room { 3 } else { 2 }, space::S).rigid();
    for &crop in &allotment.crops {
        let style = if crop == picked {
            Style::Main
        } else {
            Style::Plain
        };
        packets
            .button_with(&format!("crop/{crop}"), style, |ui| {
                ui.icon(&crop_icon(crop), PACKET_ICON);
                if allotment.wanted.contains(&crop) {
                    ui.icon("upgrades/basket", size::ICON_S)
                        .in_corner(Corner::TopRight, space::NONE);
                }
            })
            .on_press(move |world| {
                let mut planner = world.resource_mut::<Planner>();
                planner.picked = Some(crop);
                planner.remark = None;
            });
    }
    packets
        .icon_button("icons/trash")
        .named("planner-clear")
        .on_press(clear);
    ui.scroll("planner", true, space::M, |ui| {
        advice(ui, planner, &allotment, &plan);
        merit(ui, &allotment, &plan);
        about(ui, picked);
        if plan.longest_chain(&allotment.ground).len() > 1 {
            legend(ui, "fx/boot", "planner-start");
        }
        features(ui, &allotment.ground);
    });
    ui.button("planner-suggest", Style::Good, Some("icons/wand"))
        .without_click()
        .on_press(suggest);
}

fn about(ui: &mut Ui, crop: Crop) {
    let data = ui.data;
    let words = &data.words;
    let mut row = ui.row(space::M).rigid();
    shape(&mut row, crop);
    let mut lines = row.column(space::NONE).grow();
    lines.title(words.get(&format!("crop-{crop}")), font::CAPTION);
    if let Some(garden) = data.farm.plan_day(&data.rules).garden {
        let seconds = (garden.time_to_ripen(crop) * 10.0).round() / 10.0;
        lines
            .bold(
                words.about("planner-ripens", &words.seconds(seconds)),
                font::DETAIL,
            )
            .color(color::TEXT_MUTED);
    }
    ui.text(words.get(&format!("crop-{crop}-about")), font::DETAIL);
}

fn features(ui: &mut Ui, ground: &Ground) {
    let kinds: BTreeSet<Feature> = ground.features.iter().map(|it| it.0).collect();
    for feature in kinds {
        legend(
            ui,
            &feature_icon(feature),
            &format!("feature-{feature}-about"),
        );
    }
}

fn legend(ui: &mut Ui, icon: &str, key: &str) {
    let text = ui.data.words.get(key);
    let mut row = ui.row(space::M).rigid();
    row.icon(icon, size::PICTURE_XS);
    row.text(text, font::SMALL).grow();
}

fn shape(ui: &mut Ui, crop: Crop) {
    const MIDDLE: Spot = Spot(2, 2);
    let patch = Ground::bare(5);
    let shape = patch.shape(crop, MIDDLE);
    let mut dots = ui.grid(5, 1.0).rigid();
    for spot in patch.spots() {
        let fill = match spot {
            MIDDLE => color::DONE,
            // A pea has no shape of its own, so this is one that it might take.
            Spot(0, 1) | Spot(1, 4) | Spot(3, 0) | Spot(4, 2) | Spot(4, 4) if shape.is_empty() => {
                color::CURRENT
            }
            _ if shape.iter().any(|step| step.to == spot) => color::CURRENT,
            _ => color::INSET,
        };
        dots.child().square(DOT).round(space::XXS).fill(fill);
    }
}

fn merit(ui: &mut Ui, allotment: &Allotment, plan: &Plan) {
    let words = &ui.data.words;
    let links = plan.links_in(&plan.longest_chain(&allotment.ground));
    let burst = ui.data.rules.garden.as_ref().map(|garden| garden.day.burst);
    let chain = match burst.filter(|_| links > 1) {
        Some(burst) => words.counted_with(
            "planner-chain",
            links,
            &[("pay", &words.factor(burst.multiplier(links)))],
        ),
        None => words.get("planner-no-chain"),
    };
    let beds = words.progress("planner-beds", plan.0.len() as u64, allotment.beds as u64);
    let mut inset = ui.inset(space::XXS).rigid().pad(space::M, space::XS);
    for (icon, text) in [("garden/bed_wet", beds), ("icons/chain", chain)] {
        let mut row = inset.row(space::M);
        row.icon(icon, size::ICON_S);
        row.bold(text, font::DETAIL).grow();
    }
}

/// The most pressing thing to say, if there is any.
fn advice(ui: &mut Ui, planner: &Planner, allotment: &Allotment, plan: &Plan) {
    let words = &ui.data.words;
    let grandma = || "people/grandma_portrait".to_owned();
    let has_own_plan = !ui.data.farm.tin.plans.is_empty();
    let (icon, text) = match planner.remark {
        Some(Remark::Mended(mending)) => ("icons/trowel".into(), mended(words, mending)),
        Some(Remark::Feature(feature)) => (
            feature_icon(feature),
            words.get(&format!("feature-{feature}-about")),
        ),
        Some(Remark::BossPlot) => ("icons/crown".into(), words.get("planner-boss-plot")),
        Some(Remark::NoBedLeft) => ("icons/trowel".into(), words.get("planner-no-bed")),
        None if plan.0.iter().any(|bed| plan.is_crowded(bed.at)) => {
            ("fx/alarm".into(), words.get("planner-crowded"))
        }
        None if let Some(crop) = ui.data.farm.unplanted_need(&ui.data.rules) => {
            let name = words.get(&format!("crop-{crop}"));
            (
                crop_icon(crop),
                words.with("planner-wanted", &[("name", &name)]),
            )
        }
        None if !has_own_plan => (grandma(), words.get("planner-how")),
        None if plan.0.len() < allotment.beds => (grandma(), words.get("planner-spare")),
        None => return,
    };
    let mut row = ui
        .inset(space::NONE)
        .as_row(space::M)
        .rigid()
        .pad(space::M, space::XS)
        .fill(color::PANEL_GOOD);
    row.icon(&icon, size::PICTURE_XS);
    row.bold(text, font::DETAIL).grow();
}

fn mended(words: &Words, mending: Mending) -> String {
    let changes = [
        ("planner-moved", mending.moved),
        ("planner-resown", mending.resown),
        ("planner-removed", mending.removed),
    ];
    let changes = changes.into_iter().filter(|&(_, count)| count > 0);
    let told: Vec<String> = changes
        .map(|(key, count)| words.counted(key, count))
        .collect();
    words.with("planner-mended", &[("changes", &told.join(" "))])
}
