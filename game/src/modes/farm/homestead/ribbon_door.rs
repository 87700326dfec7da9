//! The barn door: every ribbon, won or with how far along it is.

use bevy::prelude::*;
use weeding::{Deeds, Feat, Mode, Ribbon};

use crate::graphics::theme::{color, font, size, space};
use crate::modes::farm::keepsake_offer::keepsake_icon;
use crate::modes::farm::ribbons::deeds;
use crate::ui::Ui;

const NARROWEST_CARD: f32 = 290.0;
const ROSETTE: f32 = 78.0;
/// Of the rosette's height: its disc's size, and how far above the middle that is.
const DISC: f32 = 0.37;
const DISC_RISE: f32 = 0.13;

fn feat_icon(feat: Feat) -> &'static str {
    match feat {
        Feat::Pulled => "plants/weed",
        Feat::Field | Feat::Level => "icons/flag",
        Feat::Bosses => "bosses/weed",
        Feat::Lords => "bosses/burr",
        Feat::Kings => "bosses/king",
        Feat::Harvest => "icons/sprout",
        Feat::Chain => "icons/chain",
        Feat::Crops => "crops/carrot",
        Feat::CropKinds => "icons/tin",
        Feat::Moles => "pests/mole",
        Feat::PestKinds => "pests/snail",
        Feat::Crowns => "guards/crown",
        Feat::Keepsakes => "icons/keepsake",
        Feat::BestDay => "icons/coin",
        Feat::Contraptions => "upgrades/tractor",
        Feat::Leaps => "icons/leap",
        Feat::Mended | Feat::Jobs => "icons/house",
        Feat::FairMedals => "icons/tent",
        Feat::FairGolds | Feat::DailyGolds => "icons/medal_gold",
        Feat::Finale => "plants/last_weed",
        Feat::HardYears => "icons/snowflake",
        Feat::Stars | Feat::RanchStars => "icons/star",
        Feat::Dailies => "icons/calendar",
        Feat::Streak => "icons/flame",
        Feat::DailyMedals => "icons/medal_silver",
        Feat::Trips => "icons/valley",
        Feat::Areas => "icons/pickaxe",
        Feat::Gear => "icons/cape",
    }
}

pub(super) fn draw(ui: &mut Ui) {
    let data = ui.data;
    let words = &data.words;
    let deeds = deeds(ui.world);
    let Some(tuning) = &data.rules.ribbons else {
        return;
    };
    let columns =
        ((data.viewport.room().x - ui.units(space::XXXL)) / NARROWEST_CARD).max(1.0) as u16;
    let mut door = ui
        .column(space::NONE)
        .grow()
        .fill(color::STAGE)
        .round(size::CORNER_XL)
        .pad(space::L, space::L);
    door.scroll("ribbons", false, space::M, |ui| {
        let seeds = words.seeds(u64::from(tuning.seeds).into());
        ui.bold(
            words.with("ribbons-about", &[("seeds", &seeds)]),
            font::DETAIL,
        )
        .color(color::TEXT_MUTED_ON_DARK);
        for &mode in Mode::ALL {
            let own = || {
                tuning
                    .asks
                    .iter()
                    .filter(move |it| it.0.feat().mode() == mode)
            };
            let won = own().filter(|it| data.farm.ribbons.contains(it.0)).count();
            let mut heading = ui.row(space::L).rigid();
            heading
                .title(words.get(&format!("mode-{mode}")), font::SUBHEADING)
                .color(color::TEXT_ON_DARK);
            heading
                .bold(
                    words.progress("number-of", won as u64, own().count() as u64),
                    font::BODY,
                )
                .color(color::TEXT_MUTED_ON_DARK)
                .one_line();
            let mut grid = ui.grid(columns, space::M).rigid();
            for (&ribbon, &asked) in own() {
                card(&mut grid, ribbon, asked, &deeds);
            }
        }
    });
}

fn card(ui: &mut Ui, ribbon: Ribbon, asked: u32, deeds: &Deeds) {
    let data = ui.data;
    let words = &data.words;
    let feat = ribbon.feat();
    let is_won = data.farm.ribbons.contains(&ribbon);
    let is_hidden = feat.is_secret() && !data.farm.finale.won;
    let (paper, ink) = match is_won {
        true => (color::PANEL, color::TEXT),
        false => (color::STAGE_CARD, color::TEXT_ON_DARK),
    };
    let mut card = ui
        .row(space::M)
        .fill(paper)
        .round(size::CORNER_M)
        .pad(space::M, space::S);
    let cloth = if is_won {
        feat.mode().to_string()
    } else {
        "empty".into()
    };
    card.picture(&format!("ribbons/{cloth}"), ROSETTE)
        .icon(
            if is_hidden {
                "icons/help"
            } else {
                feat_icon(feat)
            },
            ROSETTE * DISC,
        )
        .placed(Vec2::Y * -ROSETTE * DISC_RISE);
    let mut lines = card.column(space::XXS).grow();
    if is_hidden {
        lines
            .text(words.get("ribbon-secret"), font::SMALL)
            .color(ink);
        return;
    }
    lines
        .title(words.get(&format!("ribbon-{ribbon}")), font::BODY)
        .color(ink);
    lines
        .text(words.counted(&format!("feat-{feat}"), asked), font::SMALL)
        .color(ink);
    if !is_won {
        let done = data.farm.feat(&data.rules, deeds, feat).min(asked.into());
        let mut row = lines.row(space::S);
        row.bar(color::PROGRESS, size::BAR_THIN, move |_| {
            done as f64 / f64::from(asked)
        })
        .grow();
        row.bold(words.count(done), font::SMALL)
            .color(color::TEXT_MUTED_ON_DARK)
            .one_line();
    }
    if let Some(&prize) = data
        .rules
        .ribbons
        .as_ref()
        .and_then(|it| it.prizes.get(&ribbon))
    {
        card.icon(&keepsake_icon(prize), size::ICON_L);
    }
}
