//! The farm in numbers: its records, its takings day by day, and where its coins came from.

use bevy::prelude::*;
use weeding::Coins;
use weeding::day::Source;

use crate::graphics::theme::{Length, color, font, motion, size, space};
use crate::modes::farm::widgets::record_facts;
use crate::ui::Ui;

const RECORDS_WIDTH: Length = Length::new(420.0, 300.0);
const CHART_HEIGHT: Length = Length::new(150.0, 90.0);
const SOURCE_NAME: Length = Length::new(170.0, 146.0);
/// In percent, so that the poorest day still shows.
const LOWEST_BAR: f32 = 6.0;

fn source_icon(source: Source) -> &'static str {
    match source {
        Source::Strikes => "upgrades/sharp_hoe",
        Source::Stomps => "fx/boot",
        Source::Leaps => "icons/leap",
        Source::Bursts => "icons/chain",
        Source::Crops => "crops/carrot",
        Source::Pests => "pests/mole",
        Source::Hens => "animals/hen_stand",
        Source::Contraptions => "upgrades/tractor",
        Source::Bosses => "icons/crown",
    }
}

pub(super) fn draw(ui: &mut Ui) {
    let left = ui.card(space::NONE).width(RECORDS_WIDTH);
    left.entering(motion::FROM_LEFT)
        .scroll("records", true, space::M, records);
    ui.card(space::NONE)
        .grow()
        .scroll("charts", true, space::S, |ui| {
            if ui.data.farm.journal.takings.is_empty() {
                let mut empty = ui.column(space::L).centred().stretching();
                empty.icon("people/grandpa_portrait", size::PICTURE_XXL);
                empty
                    .text(empty.data.words.get("statistics-none"), font::PROSE)
                    .text_centred();
            } else {
                takings(ui);
                sources(ui);
            }
        });
}

fn records(ui: &mut Ui) {
    let words = &ui.data.words;
    let farm = &ui.data.farm;
    let journal = &farm.journal;
    let minutes = (journal.seconds / 60.0) as u64;
    let time = words.with(
        "statistics-hours",
        &[
            ("hours", &words.count(minutes / 60)),
            ("minutes", &words.count(minutes % 60)),
        ],
    );
    ui.title(words.get("statistics-records"), font::SUBHEADING);
    ui.fact("icons/clock", words.get("statistics-time"), time);
    record_facts(ui);
    ui.fact(
        "icons/star",
        words.get("statistics-best-day"),
        words.coins(farm.records.best_day),
    );
    if let Some(days) = journal.fastest_harvest {
        ui.fact(
            "icons/speed",
            words.get("statistics-fastest"),
            words.counted("daily-streak-days", days),
        );
    }
    let crops = journal
        .crops_burst
        .values()
        .copied()
        .map(u64::from)
        .sum::<u64>();
    for (icon, key, count) in [
        (
            "icons/flag",
            "statistics-furthest",
            farm.records.furthest_field.number().into(),
        ),
        ("crops/carrot", "basket-crops", crops),
        ("icons/leap", "source-leaps", journal.leaps.into()),
        ("guards/crown", "basket-crowns", journal.crowns.into()),
        (
            "icons/ribbon",
            "homestead-tab-ribbons",
            farm.ribbons.len() as u64,
        ),
    ] {
        ui.fact(icon, words.get(key), words.count(count));
    }
}

/// On a scale of ratios: a replanting divides a day's takings by thousands.
fn takings(ui: &mut Ui) {
    let words = &ui.data.words;
    let takings = &ui.data.farm.journal.takings;
    let most = takings
        .iter()
        .copied()
        .fold(Coins::ZERO, |a, b| if b > a { b } else { a });
    ui.title(
        words.counted("statistics-takings", takings.len() as u64),
        font::SUBHEADING,
    );
    let mut chart = ui
        .inset(space::NONE)
        .as_row(space::M)
        .align(AlignItems::Stretch)
        .rigid();
    let mut scale = chart
        .column(space::NONE)
        .justify(JustifyContent::SpaceBetween)
        .rigid();
    for coins in [most, Coins::ZERO] {
        scale.bold(words.coins(coins), font::SMALL).one_line();
    }
    let mut bars = chart
        .row(space::XXS)
        .grow()
        .align(AlignItems::End)
        .height(CHART_HEIGHT);
    for coins in takings {
        let share = (coins.get() / most.get().max(1.0)) as f32;
        bars.child()
            .grow()
            .round(size::CORNER_XS)
            .fill(if *coins == most {
                color::REWARD
            } else {
                color::PROGRESS
            })
            .node(|node| node.height = percent(LOWEST_BAR.lerp(100.0, share)));
    }
}

fn sources(ui: &mut Ui) {
    let words = &ui.data.words;
    let by_source = &ui.data.farm.journal.coins_by_source;
    let all = by_source.values().copied().sum::<Coins>().get();
    let mut shares: Vec<_> = by_source
        .iter()
        .map(|(&it, coins)| (it, coins.get() / all))
        .collect();
    shares.retain(|it| it.1 > 0.0);
    shares.sort_by(|a, b| b.1.total_cmp(&a.1));
    ui.title(words.get("statistics-sources"), font::SUBHEADING);
    for (source, share) in shares {
        let mut row = ui.row(space::M).rigid();
        row.row(space::NONE)
            .centred()
            .width(size::ICON_M)
            .icon(source_icon(source), size::ICON_M);
        row.column(space::NONE)
            .width(SOURCE_NAME)
            .text(words.get(&format!("source-{source}")), font::DETAIL);
        row.bar(color::REWARD, size::BAR_SLIM, move |_| share)
            .grow();
        row.row(space::NONE)
            .justify(JustifyContent::End)
            .width(size::PERCENT_COLUMN)
            .bold(words.percent((share * 100.0).round() / 100.0), font::DETAIL)
            .one_line();
    }
}
