//! Grandpa's letters.

use bevy::prelude::*;
use synth::Effect;
use weeding::{Biome, BiomeName, Letter};

use super::{Overlay, add_view, dialog, on_confirm};
use crate::action::Action;
use crate::audio::Sound;
use crate::look::palette::{DEEP_RED, RED, SKY, STRAW};
use crate::profile::Story;
use crate::screens::Screen;
use crate::ui::{Kit, Ui};

pub(super) fn plugin(app: &mut App) {
    add_view(app, Overlay::Letter, draw);
    on_confirm(app, Overlay::Letter, put_away);
    app.add_systems(
        OnEnter(Overlay::Letter),
        |mut sounds: MessageWriter<Sound>| {
            sounds.write(Sound::of(Effect::Letter));
        },
    );
}

/// How many `letter-wilds-N` there are.
const WILD_LETTERS: u32 = 4;

fn put_away(
    mut story: ResMut<Story>,
    screen: Res<State<Screen>>,
    mut next: (ResMut<NextState<Overlay>>, ResMut<NextState<Screen>>),
) {
    story.read_letter();
    next.0.set(Overlay::None);
    if *screen.get() == Screen::Title {
        next.1.set(Screen::Day);
    }
}

fn text_of(kit: &Kit, letter: Letter) -> String {
    kit.words.get(match letter {
        Letter::Welcome => "letter-welcome",
        Letter::Replanting => "letter-replanting",
        Letter::KingComing => "letter-king",
        Letter::Farewell => "letter-farewell",
        Letter::SecondHarvest => "letter-second-harvest",
        Letter::NewField(field) => {
            return match Biome::of(&kit.rules, kit.farm.world_seed, field).name {
                // The meadow is home, and has no letter unless a tuning file moves it.
                BiomeName::Designed(scenery) if scenery != weeding::Scenery::Meadow => {
                    kit.words.get(&format!("letter-field-{scenery}"))
                }
                name => {
                    let key = format!(
                        "letter-wilds-{}",
                        (field.number() % WILD_LETTERS + 2) % WILD_LETTERS + 1
                    );
                    kit.words.with(&key, &[("field", &kit.words.biome(name))])
                }
            };
        }
    })
}

fn draw(ui: &mut Ui) {
    let (kit, compact) = (ui.kit, ui.kit.viewport.is_compact());
    let letter = kit.farm.next_letter().unwrap_or(Letter::Welcome);
    dialog(ui, 860.0, |ui| {
        airmail(ui);
        let mut body = ui
            .row(if compact { 16.0 } else { 28.0 })
            .align(AlignItems::Stretch)
            .yielding();
        body.column(10.0)
            .align(AlignItems::Center)
            .justify(JustifyContent::SpaceBetween)
            .rigid()
            .with(|ui| {
                let photo = ui
                    .child()
                    .fill(STRAW)
                    .round(14.0)
                    .pad(8.0, 8.0)
                    .insert(UiTransform::from_rotation(Rot2::degrees(-3.0)));
                { photo }.icon(
                    "people/grandpa_portrait",
                    if compact { 104.0 } else { 168.0 },
                );
                ui.icon("icons/stamp", if compact { 56.0 } else { 84.0 })
                    .insert(UiTransform::from_rotation(Rot2::degrees(8.0)));
            });
        body.column(0.0)
            .grow()
            .scroll("letter", true, if compact { 7.0 } else { 12.0 }, |ui| {
                ui.title(
                    kit.words.get("letter-greeting"),
                    if compact { 24.0 } else { 31.0 },
                );
                for paragraph in text_of(kit, letter).split("\n\n") {
                    ui.text(paragraph, 20.0);
                }
                let mut signature = ui.row(10.0).justify(JustifyContent::End);
                signature
                    .title(kit.words.get("letter-signature"), 25.0)
                    .color(DEEP_RED);
                signature.icon("icons/wax_seal", if compact { 32.0 } else { 48.0 });
            });
        let key = if letter == Letter::Welcome {
            "letter-start"
        } else {
            "letter-close"
        };
        ui.row(0.0)
            .centred()
            .rigid()
            .main_button(Action::Confirm, key)
            .way_back();
    });
}

/// The red and blue dashes along an envelope's edge.
fn airmail(ui: &mut Ui) {
    let mut edge = ui.row(12.0).rigid();
    for dash in 0..15 {
        edge.child()
            .grow()
            .height(8.0)
            .round(4.0)
            .fill(if dash % 2 == 0 { RED } else { SKY });
    }
}
