//! What the homestead does in the barn: the mill's forecast, the farmhand, and buying again.

use bevy::prelude::*;
use synth::Effect;
use weeding::Boon;

use super::shopping::rebuy;
use crate::graphics::theme::{color, font, size, space};
use crate::modes::farm::widgets::pest_icon;
use crate::services::audio::Sound;
use crate::services::locale::Words;
use crate::state::{Story, boosted_rules};
use crate::ui::{Style, Toast, Ui};

fn send_farmhand(world: &mut World) {
    let rules = boosted_rules(world);
    if let Some((coins, _)) = world.resource_mut::<Story>().send_farmhand(&rules) {
        let words = world.resource::<Words>();
        let text = words.about("toast-farmhand", &words.coins(coins));
        world.write_message(Toast::new("icons/farmhand", text));
        world.write_message(Sound::of(Effect::Fanfare));
    }
}

pub(super) fn buttons(ui: &mut Ui) {
    let farm = &ui.data.farm;
    if farm.next_rebuy(&ui.data.rules).is_some() {
        ui.brief_button("barn-rebuy", Style::Good, "icons/tree")
            .without_click()
            .on_press(rebuy);
    }
    if farm.is_outgrown(&boosted_rules(ui.world)) {
        ui.brief_button("barn-farmhand", Style::Good, "icons/farmhand")
            .on_press(send_farmhand);
    }
}

/// Tomorrow's pests and boss.
pub(super) fn forecast(ui: &mut Ui) {
    let data = ui.data;
    if !data.farm.homestead.gives(Boon::Forecast) {
        return;
    }
    let setup = data.farm.plan_day(&boosted_rules(ui.world));
    let pests = setup
        .garden
        .iter()
        .flat_map(|it| &it.pests)
        .copied()
        .map(pest_icon);
    let boss = setup.infestation.map(|it| match it.king {
        true => "bosses/king".into(),
        false => format!("bosses/{}", it.kind),
    });
    let coming: Vec<String> = pests.chain(boss).collect();
    let mut pill = ui
        .pill(space::XXS)
        .fill(color::PANEL_INFO)
        .pad(space::M, space::NONE);
    pill.bold(data.words.get("barn-tomorrow"), font::SMALL)
        .one_line();
    for icon in &coming {
        pill.icon(icon, size::ICON_L);
    }
    if coming.is_empty() {
        pill.icon("icons/sun", size::ICON_M);
    }
}
