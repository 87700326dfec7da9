//! The six sites as they stand, and what the next stage of the one in hand asks and gives.

use bevy::prelude::*;
use weeding::Site;

use super::basket;
use crate::graphics::theme::{Length, color, font, motion, size, space};
use crate::state::Story;
use crate::ui::{Style, Ui};

const SIDE_WIDTH: Length = Length::new(340.0, 260.0);
/// The header and the margins round the two rows of cards, and a card's lines under its picture.
const ROUND_THE_CARDS: Length = Length::new(134.0, 104.0);
const UNDER_A_PICTURE: Length = Length::new(104.0, 66.0);
const MAX_PICTURE: f32 = 220.0;

pub(in crate::modes::farm) fn site_picture(site: Site, stage: u8) -> String {
    format!("homestead/{site}_{stage}")
}

/// The one that the side card is about.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct Looked(Option<Site>);

fn shown(ui: &Ui, looked: Looked) -> Site {
    let in_hand = ui.data.farm.site_in_hand(&ui.data.rules);
    looked.0.or(in_hand).unwrap_or(Site::Porch)
}

pub(super) fn draw(ui: &mut Ui) {
    let looked = |world: &World| *world.resource::<Looked>();
    ui.grid(3, space::L).grow().follow(looked, |ui, &looked| {
        for &site in Site::ALL {
            card(ui, site, site == shown(ui, looked));
        }
    });
    let side = ui
        .card(space::M)
        .width(SIDE_WIDTH)
        .entering(motion::FROM_RIGHT);
    side.follow(looked, |ui, &looked| next_stage(ui, shown(ui, looked)));
}

fn card(ui: &mut Ui, site: Site, is_shown: bool) {
    let data = ui.data;
    let stage = data.farm.homestead.stage(site);
    let is_in_hand = data.farm.site_in_hand(&data.rules) == Some(site);
    let spare =
        (data.viewport.room().y - ui.units(ROUND_THE_CARDS)) / 2.0 - ui.units(UNDER_A_PICTURE);
    let mut card = ui
        .card(space::XXS)
        .pad(space::S, space::XS)
        .centred()
        .fill(if is_shown { color::PANEL } else { color::INSET })
        .control(&format!("site/{site}"))
        .on_press(move |world| world.insert_resource(Looked(Some(site))));
    card.picture(&site_picture(site, stage), spare.clamp(1.0, MAX_PICTURE));
    card.title(data.words.get(&format!("site-{site}")), font::CAPTION)
        .text_centred();
    card.row(space::XXS).with(|ui| {
        for step in 1..=Site::STAGES {
            ui.icon(
                if step <= stage {
                    "icons/star"
                } else {
                    "icons/star_empty"
                },
                size::ICON_XS,
            );
        }
    });
    if is_in_hand {
        card.medal("upgrades/basket", size::PICTURE_S, color::REWARD)
            .in_corner(crate::ui::Corner::TopRight, space::XS)
            .pulsing(motion::PULSE);
    }
}

fn next_stage(ui: &mut Ui, site: Site) {
    let data = ui.data;
    let words = &data.words;
    let homestead = &data.farm.homestead;
    let stage = homestead.stage(site);
    let has_begun = data.farm.has_homestead(&data.rules);
    ui.scroll("site", true, space::M_SQUEEZED, |ui| {
        ui.title(words.get(&format!("site-{site}")), font::HEADING);
        if stage < Site::STAGES {
            let mut gift = ui
                .inset(space::XXS)
                .fill(color::PANEL_GOOD)
                .pad(space::M, space::S);
            gift.caption(&words.get("site-gift"));
            gift.bold(
                words.get(&format!("site-{site}-gift-{}", stage + 1)),
                font::DETAIL,
            );
            if let Some(homestead) = &data.rules.homestead {
                let more = words.percent(homestead.richer - 1.0);
                gift.text(words.about("site-richer", &more), font::SMALL);
            }
        }
        for need in data
            .farm
            .basket(&data.rules, site)
            .into_iter()
            .filter(|_| has_begun)
        {
            let mut lines = ui.column(space::NONE);
            lines.bold(basket::produce_name(words, need.produce), font::SMALL);
            basket::line(&mut lines.row(space::S), need, |_, _| 0);
        }
        for step in 1..=stage {
            ui.remark(
                "icons/check",
                words.get(&format!("site-{site}-gift-{step}")),
            );
        }
        if stage < Site::STAGES && !data.viewport.is_compact() {
            let mut spare = ui.row(space::M).centred().stretching();
            spare.picture(&site_picture(site, stage), size::PICTURE_L);
            spare.icon("icons/arrow_right", size::ICON_M);
            spare
                .picture(&site_picture(site, stage + 1), size::PICTURE_L)
                .tinted(color::TINT_SILHOUETTE);
        }
    });
    let remark = match data.farm.site_in_hand(&data.rules) {
        _ if !has_begun => "site-needs-tin",
        Some(in_hand) if in_hand == site => "site-in-hand",
        _ if stage == Site::STAGES => "site-whole",
        _ if !homestead.can_mend(site) => "site-waits",
        _ => {
            ui.button("site-choose", Style::Good, Some("upgrades/basket"))
                .on_press(move |world| {
                    world.resource_mut::<Story>().homestead.chosen = Some(site);
                });
            return;
        }
    };
    ui.bold(words.get(remark), font::DETAIL)
        .color(color::TEXT_MUTED)
        .rigid();
}
