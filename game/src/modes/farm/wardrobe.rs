//! Hats, circles and fences: what has been unlocked, and what is worn.

use bevy::prelude::*;
use synth::Effect;
use weeding::{Feat, Garment, Look, Unlock};

use super::daily::medals::DailyMedals;
use super::ribbons::deeds;
use crate::core::Overlay;
use crate::graphics::theme::{Length, color, font, size, space};
use crate::menus::dialog;
use crate::services::audio::Sound;
use crate::state::Prefs;
use crate::ui::{Corner, Style, Ui, add_overlay, revision};

pub(super) fn plugin(app: &mut App) {
    add_overlay(app, Overlay::Wardrobe, default(), draw);
}

const SAMPLE: Length = Length::new(72.0, 44.0);
const COLUMNS: u16 = 6;

/// Arcade stars, and Daily medals.
pub(super) fn earnings(world: &World) -> (u64, u64) {
    let deeds = deeds(world);
    (deeds[&Feat::Stars], deeds[&Feat::DailyMedals])
}

/// Those that these stars and medals unlock.
pub(super) fn unlocked(ui: &Ui, (stars, medals): (u64, u64)) -> Vec<Look> {
    let is_open = |look: &Look| {
        look.unlock(&ui.data.rules)
            .is_some_and(|it| it.is_met(stars, medals))
    };
    Look::ALL.iter().copied().filter(is_open).collect()
}

/// One that is worn comes off.
fn wear(world: &mut World, look: Look) {
    let looks = &mut world.resource_mut::<Prefs>().looks;
    if looks.insert(look.garment(), look) == Some(look) {
        looks.remove(&look.garment());
    }
}

fn draw(ui: &mut Ui) {
    dialog(ui, size::DIALOG_XL, |ui| {
        let state = |world: &World| (revision::<Prefs>(world), revision::<DailyMedals>(world));
        ui.column(space::M)
            .yielding()
            .follow(state, |ui, _| contents(ui));
    });
}

fn contents(ui: &mut Ui) {
    let words = &ui.data.words;
    let (stars, medals) = earnings(ui.world);
    let unlocked = unlocked(ui, (stars, medals));
    ui.row(space::L).rigid().with(|ui| {
        ui.title(words.get("wardrobe-title"), font::TITLE).grow();
        for (icon, count) in [("icons/star", stars), ("icons/medal_gold", medals)] {
            let mut pill = ui.pill(space::S).rigid();
            pill.icon(icon, size::ICON_M);
            pill.bold(words.count(count), font::LABEL).one_line();
        }
        ui.button("button-back", Style::Plain, None)
            .closes_dialog()
            .main()
            .way_back();
    });
    ui.scroll("wardrobe", false, space::S, |ui| {
        ui.text(words.get("wardrobe-about"), font::DETAIL);
        for &garment in Garment::ALL {
            ui.caption(&words.get(&format!("garment-{garment}")));
            let mut grid = ui.grid(COLUMNS, space::M).rigid();
            for &look in Look::ALL.iter().filter(|it| it.garment() == garment) {
                peg(&mut grid, look, unlocked.contains(&look));
            }
        }
    });
}

fn peg(ui: &mut Ui, look: Look, is_unlocked: bool) {
    let data = ui.data;
    let Some(unlock) = look.unlock(&data.rules) else {
        return;
    };
    let is_worn = data.prefs.looks.get(&look.garment()) == Some(&look);
    let mut peg = ui
        .inset(space::XXS)
        .pad(space::XS, space::XS)
        .centred()
        .fill(if is_worn { color::REWARD } else { color::INSET })
        .control(&format!("look/{look}"))
        .on_press(move |world| match is_unlocked || is_worn {
            true => wear(world, look),
            false => _ = world.write_message(Sound::of(Effect::Refuse)),
        });
    peg.drawing(SAMPLE, |pixels| art::sample_of(look, pixels).ok())
        .tinted(if is_unlocked {
            color::TINT_NONE
        } else {
            color::TINT_RULED_OUT
        });
    if is_worn {
        peg.icon("icons/check", size::ICON_S)
            .in_corner(Corner::TopRight, space::XXS);
    }
    if is_unlocked {
        peg.bold(data.words.get(&format!("look-{look}")), font::SMALL)
            .text_centred();
        return;
    }
    let (icon, asked) = match unlock {
        Unlock::Stars(asked) => ("icons/star", asked),
        Unlock::Medals(asked) => ("icons/medal_gold", asked),
    };
    let mut price = peg.row(space::XXS);
    price.icon(icon, size::ICON_XS);
    price.bold(data.words.count(asked), font::SMALL).one_line();
}
