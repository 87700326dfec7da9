//! A villager's thanks: what they gave, and the hero wearing it.

use bevy::prelude::*;
use valley::RequestKey;
use valley::pack::Reward;

use super::hero::{self, Face, Outfit};
use super::labels::{PackLabels, villager_picture};
use super::{choose, gear, item, traveller};
use crate::graphics::theme::{Length, color, font, size, space};
use crate::state::ValleyProgress;
use crate::ui::{Style, Ui};

const CARD_WIDTH: f32 = 420.0;
const HERO_HEIGHT: Length = Length::new(340.0, 200.0);
/// Clockwise from straight ahead, in radians.
const ARM_RAISED: f32 = -0.7;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Thanks {
    pub(super) request: RequestKey,
    pub(super) rewards: Vec<Reward>,
    pub(super) xp_before: u64,
}

pub(super) fn draw(ui: &mut Ui, thanks: &Thanks) {
    let labels = PackLabels::of(ui.world);
    let player = ui.world.resource::<ValleyProgress>().player.clone();
    let outfit = Outfit::of(&player);
    let mut square = ui.row(space::XXL).grow().centred().align(AlignItems::End);
    let height = square.units(HERO_HEIGHT);
    let (arm, face) = (|_: &World| ARM_RAISED, |_: &World| Face::Glad);
    hero::acting(&mut square, &labels, &outfit, height, arm, face).popping();

    let card = square.card(space::S).width(CARD_WIDTH).yielding();
    let mut card = card
        .pad(space::XL, space::L)
        .node(|node| node.max_height = percent(100));
    let mut top = card.row(space::M).rigid();
    if let Some(request) = labels.catalogue.requests.get(&thanks.request) {
        villager_picture(request).draw(&mut top, size::PICTURE_M);
    }
    top.title(labels.words.get("valley-thank-you"), font::HEADING)
        .grow();
    card.scroll("thanks", false, space::XS, |ui| {
        item::rewards(ui, &labels, &thanks.rewards);
        for reward in &thanks.rewards {
            if let Reward::Item { item_key, .. } = reward
                && outfit.has(item_key)
                && let Some(worn) = labels.catalogue.items.get(item_key)
            {
                let name = labels.item(item_key);
                let text = labels.words.with("valley-now-wearing", &[("item", &name)]);
                ui.bold(text, font::DETAIL).color(color::TEXT_GOOD);
                gear::passive_effects(ui, &worn.props.passive_effects);
            }
        }
        let perks = labels
            .catalogue
            .perks_between(thanks.xp_before, player.xp());
        if let Some(perk) = perks.last() {
            let level = labels.catalogue.standing(player.xp()).level;
            ui.caption(&labels.words.counted("valley-level-up", level));
            traveller::perk(ui, &labels, perk);
        }
    });
    card.button("valley-more-requests", Style::Main, None)
        .main()
        .on_press(|world| choose(world, None));
}
