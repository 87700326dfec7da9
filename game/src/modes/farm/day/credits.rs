//! The credits, beside the farm's best chain going off again and again.

use bevy::prelude::*;
use weeding::Kind;
use weeding::day::{Day, Input, TICKS_PER_SECOND};
use weeding::garden::{Crop, Pest, Spot};

use super::run::Run;
use crate::core::Screen;
use crate::graphics::theme::{color, font, motion, size, space};
use crate::modes::farm::widgets::{crop_icon, pest_icon, record_facts};
use crate::ui::{Corner, Style, Ui};

/// Each card stays for two chains.
const CHAIN_TICKS: u32 = 4 * TICKS_PER_SECOND;
const CARD_TICKS: u32 = 2 * CHAIN_TICKS;
/// Of each round, the tick at which the chain goes off.
const FUSE: u32 = TICKS_PER_SECOND;

#[derive(Clone, Copy, PartialEq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
enum Card {
    Family,
    Crops,
    Pests,
    Lords,
    You,
    Makers,
    Thanks,
}

const CARDS: &[Card] = <Card as strum::VariantArray>::VARIANTS;

fn first_bed(day: &Day) -> Option<Spot> {
    let garden = day.setup().garden.as_ref()?;
    garden.plan.longest_chain(&garden.ground).first().copied()
}

/// The circle waits over the first bed, and the day ends with the last card.
pub(super) fn pilot(day: &Day) -> Option<Input> {
    let at = first_bed(day).map(|spot| day.board().place_of(spot));
    (day.ticks() < CARD_TICKS * CARDS.len() as u32).then(|| Input {
        aim: at.unwrap_or_default().into(),
        stomp: false,
    })
}

pub(super) fn light_fuse(day: &mut Day) {
    if day.ticks() % CHAIN_TICKS == FUSE
        && let Some(first) = first_bed(day)
    {
        day.show_off(first);
    }
}

/// `width` is that of the room on each side of the board.
pub(super) fn draw(ui: &mut Ui, width: f32) {
    let turn = |world: &World| (world.resource::<Run>().day.ticks() / CARD_TICKS) as usize;
    ui.cover().follow(turn, move |ui, &turn| {
        let turn = turn.min(CARDS.len() - 1);
        let margin = ui.px(space::XXL);
        // The right has the button, so the left has what is tallest.
        let is_left = turn % 2 == 0;
        let side = UiRect {
            left: if is_left { margin } else { Val::Auto },
            right: if is_left { Val::Auto } else { margin },
            top: margin,
            bottom: if is_left {
                margin
            } else {
                px(ui.units(size::MAIN_BUTTON) + ui.units(space::XXXL))
            },
        };
        let mut column = ui
            .column(space::NONE)
            .width(width)
            .justify(JustifyContent::Center)
            .pinned(side);
        let mut card = column
            .card(space::NONE)
            .pad(space::L, space::L)
            .yielding()
            .popping();
        card.scroll("credits", true, space::M, |ui| content(ui, CARDS[turn]));
    });
    ui.button("credits-skip", Style::Plain, Some("icons/door"))
        .leads_to(Screen::Title)
        .way_back()
        .in_corner(Corner::BottomRight, space::XXL);
}

fn content(ui: &mut Ui, card: Card) {
    let words = &ui.data.words;
    ui.title(words.get(&format!("credits-{card}")), font::NAMEPLATE)
        .color(color::TEXT_BAD)
        .text_centred();
    let lords = Kind::ALL.iter().map(|kind| format!("bosses/{kind}"));
    let cast: Vec<String> = match card {
        Card::Family => vec![
            "people/grandpa_portrait".into(),
            "people/grandma_portrait".into(),
        ],
        Card::Crops => Crop::ALL.iter().copied().map(crop_icon).collect(),
        Card::Pests => Pest::ALL.iter().copied().map(pest_icon).collect(),
        Card::Lords => lords
            .chain(["bosses/king".into(), "bosses/bramble_hurt".into()])
            .collect(),
        Card::You => return record_facts(ui),
        Card::Makers => vec![
            "icons/code".into(),
            "icons/pencil".into(),
            "icons/music".into(),
        ],
        Card::Thanks => vec!["plants/last_weed".into()],
    };
    let height = if cast.len() > 3 {
        size::PICTURE_S
    } else {
        size::PICTURE_M
    };
    let mut row = ui.row(space::XS).centred().wrapping();
    for (order, icon) in cast.iter().enumerate() {
        row.icon(icon, height).popping_after(motion::in_turn(order));
    }
    ui.text(words.get(&format!("credits-{card}-text")), font::DETAIL)
        .text_centred();
}
