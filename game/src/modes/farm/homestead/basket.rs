//! A basket's lines, wherever one is shown.

use bevy::prelude::*;
use weeding::{Need, Produce, Site};

use crate::graphics::theme::{color, font, size, space};
use crate::modes::farm::widgets::{crop_icon, pest_icon};
use crate::services::locale::Words;
use crate::ui::{Kept, Ui};

const BAR_HEIGHT: f32 = 22.0;

pub(in crate::modes::farm) fn produce_icon(produce: Produce) -> String {
    match produce {
        Produce::Crops => "upgrades/basket".into(),
        Produce::Crop(crop) => crop_icon(crop),
        Produce::Pest(pest) => pest_icon(pest),
        Produce::Crowns => "guards/crown".into(),
    }
}

pub(in crate::modes::farm) fn produce_name(words: &Words, produce: Produce) -> String {
    words.get(&match produce {
        Produce::Crops => "basket-crops".into(),
        Produce::Crop(crop) => format!("crop-{crop}"),
        Produce::Pest(pest) => format!("pest-{pest}"),
        Produce::Crowns => "basket-crowns".into(),
    })
}

/// A picture and a bar for each. `on_top` is what has been gathered and not yet counted.
pub(in crate::modes::farm) fn lines(
    ui: &mut Ui,
    site: Site,
    on_top: impl Fn(&World, Produce) -> u32 + Copy + Kept,
) {
    for need in ui.data.farm.basket(&ui.data.rules, site) {
        line(&mut ui.row(space::S), need, on_top);
    }
}

pub(in crate::modes::farm) fn line(
    ui: &mut Ui,
    need: Need,
    on_top: impl Fn(&World, Produce) -> u32 + Copy + Kept,
) {
    let Need { produce, has, asks } = need;
    let now = move |world: &World| has.saturating_add(on_top(world, produce)).min(asks);
    ui.row(space::NONE)
        .centred()
        .width(size::ICON_M)
        .icon(&produce_icon(produce), size::ICON_M);
    let mut bar = ui
        .bar(color::REWARD, BAR_HEIGHT, move |world| {
            f64::from(now(world)) / f64::from(asks)
        })
        .grow();
    bar.cover()
        .centred()
        .bold("", font::SMALL)
        .one_line()
        .saying(now, move |words, &now| {
            words.progress("number-of", now.into(), asks.into())
        });
}
