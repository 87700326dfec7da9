//! What the bag, the forge and the shop share: a figure, goods to pick from, and a card.

use bevy::prelude::*;
use valley::{CopyId, ItemKey, Player, Slot};

use super::labels::PackLabels;
use super::{Choice, choose};
use crate::graphics::theme::{Length, color, font, material, size, space};
use crate::ui::{Corner, Kept, Ui};

pub(super) const FIGURE_WIDTH: Length = Length::new(250.0, 140.0);
const CARD_WIDTH: Length = Length::new(390.0, 310.0);
const TILE: Length = Length::new(92.0, 70.0);
const PLANK: f32 = 28.0;
const WORN_OUT: f64 = 0.25;

/// The card is as tall as what it holds, so that the room shows round it.
pub(super) fn room(
    ui: &mut Ui,
    figure: impl FnOnce(&mut Ui),
    goods: impl FnOnce(&mut Ui),
    card: impl FnOnce(&mut Ui),
) {
    let stand = ui.column(space::S).width(FIGURE_WIDTH);
    stand.justify(JustifyContent::End).with(figure);
    ui.column(space::M).grow().with(goods);
    let mut side = ui
        .column(space::NONE)
        .width(CARD_WIDTH)
        .justify(JustifyContent::Center);
    side.card(space::M)
        .yielding()
        .pad(space::XL, space::L)
        .with(card);
}

/// One thing to pick.
#[derive(Clone)]
pub(super) struct Good {
    pub(super) name: String,
    pub(super) choice: Choice,
    pub(super) item: ItemKey,
    /// It is out of reach for now.
    pub(super) is_dim: bool,
    pub(super) mark: Option<&'static str>,
    /// The share of its durability that is left.
    pub(super) wear: Option<f64>,
}

impl Good {
    pub(super) fn new(name: String, choice: Choice, item: &ItemKey) -> Self {
        Self {
            name,
            choice,
            item: item.clone(),
            is_dim: false,
            mark: None,
            wear: None,
        }
    }

    /// The item's stack, and each of its copies.
    pub(super) fn owned(labels: &PackLabels, player: &Player, key: &ItemKey) -> Vec<Self> {
        let good = |name, copy: Option<CopyId>| {
            let wear = copy.and_then(|id| {
                let breakable = labels.catalogue.items.get(key)?.props.breakable?;
                Some(1.0 - player.copies()[&id].wear as f64 / breakable.max_durability as f64)
            });
            let is_worn = Slot::ALL
                .into_iter()
                .any(|slot| player.wears(slot, key, copy));
            Self {
                mark: is_worn.then_some("icons/check"),
                wear,
                ..Self::new(name, Choice::Owned(key.clone(), copy), key)
            }
        };
        let stack = player
            .stacks()
            .get(key)
            .map(|_| good(format!("owned/{key}"), None));
        let copies = player.copies_of(key).enumerate();
        let copies = copies.map(|(order, (id, _))| good(format!("owned/{key}/{order}"), Some(id)));
        stack.into_iter().chain(copies).collect()
    }
}

/// The one that was picked, or else the first, so that the card is never empty.
pub(super) fn picked(goods: &[Good], chosen: Option<&Choice>) -> Option<Choice> {
    let picked = goods.iter().find(|it| Some(&it.choice) == chosen);
    picked.or(goods.first()).map(|it| it.choice.clone())
}

/// Goods standing on planks. `label` writes on the plank's edge beneath each.
pub(super) fn shelves(
    ui: &mut Ui,
    name: &'static str,
    goods: Vec<Good>,
    chosen: Option<Choice>,
    label: impl Fn(&mut Ui, &Good) + Kept,
) {
    let labels = PackLabels::of(ui.world);
    let beside = [
        FIGURE_WIDTH,
        CARD_WIDTH,
        space::XXL.times(2.0),
        space::XL.times(2.0),
    ];
    let width = ui.data.viewport.room().x - beside.map(|it| ui.units(it)).iter().sum::<f32>();
    let columns = (width / (ui.units(TILE) + ui.units(space::S))).max(1.0) as usize;
    let height = ui.units(TILE) + PLANK;
    ui.rows(
        name,
        goods.len().div_ceil(columns),
        height,
        move |ui, row| {
            let plank = ui
                .child()
                .along_bottom(space::NONE)
                .height(PLANK)
                .fill(material::WOOD);
            plank
                .round(size::CORNER_XS)
                .border(size::BORDER_THIN, color::OUTLINE);
            let mut shelf = ui.grid(columns as u16, space::S).grow();
            for good in goods.iter().skip(row * columns).take(columns) {
                let choice = good.choice.clone();
                let cell = shelf.column(space::NONE).yielding().round(size::CORNER_M);
                let mut cell = (cell.control(&good.name))
                    .on_press(move |world| choose(world, Some(choice.clone())));
                stand(
                    &mut cell,
                    &labels,
                    good,
                    chosen.as_ref() == Some(&good.choice),
                );
                label(&mut cell.row(space::XXS).centred().height(PLANK), good);
            }
        },
    );
}

fn stand(ui: &mut Ui, labels: &PackLabels, good: &Good, is_chosen: bool) {
    let glow = match (is_chosen, good.is_dim) {
        (true, _) => color::REWARD,
        (false, false) => color::INSET,
        (false, true) => color::STAGE_OUTLINE,
    };
    let mut niche = ui
        .row(space::NONE)
        .centred()
        .height(TILE)
        .fill(glow)
        .round(size::CORNER_M);
    niche = niche.border(size::BORDER_THIN, color::OUTLINE);
    labels.item_icon(&mut niche, &good.item, TILE.times(0.84));

    if let Some(left) = good.wear {
        let color = if left > WORN_OUT {
            color::PROGRESS
        } else {
            color::DANGER
        };
        niche
            .bar(color, size::BAR_THIN, move |_| left)
            .along_bottom(space::NONE);
    }
    if let Some(mark) = good.mark {
        niche
            .icon(mark, size::ICON_S)
            .in_corner(Corner::TopLeft, space::XXS);
    }
}

/// What somebody in the room says.
pub(super) fn speech(ui: &mut Ui, text: String) {
    ui.card(space::NONE)
        .pad(space::L, space::M)
        .rigid()
        .bold(text, font::DETAIL)
        .text_centred();
}
