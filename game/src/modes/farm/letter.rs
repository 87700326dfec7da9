//! Grandpa's letters.

use bevy::prelude::*;
use synth::Effect;
use weeding::{Biome, BiomeName, Letter};

use crate::core::{Overlay, Screen, Step, current_screen, go_to, set_overlay};
use crate::graphics::theme::{color, font, size, space};
use crate::menus::{dialog, is_staying};
use crate::services::audio::Sound;
use crate::state::{Notices, Story};
use crate::ui::{Ui, ViewData, add_overlay};

pub(super) fn plugin(app: &mut App) {
    add_overlay(app, Overlay::Letter, default(), draw);
    app.add_systems(
        Update,
        deliver
            .run_if(in_state(Overlay::None).and_then(is_staying))
            .in_set(Step::Derive),
    );
    app.add_systems(
        OnEnter(Overlay::Letter),
        |mut sounds: MessageWriter<Sound>| {
            sounds.write(Sound::of(Effect::Letter));
        },
    );
}

/// How many `letter-wilds-N` there are.
const WILD_LETTERS: u32 = 4;

/// Letters open where there is time to read them, and after any notice.
fn deliver(
    screen: Res<State<Screen>>,
    story: Res<Story>,
    notices: Res<Notices>,
    mut overlay: ResMut<NextState<Overlay>>,
) {
    let has_mail = match screen.get() {
        Screen::Barn => story.next_letter().is_some(),
        Screen::Ending => story.mail.contains(&Letter::Farewell),
        _ => false,
    };
    if has_mail && notices.is_empty() {
        overlay.set(Overlay::Letter);
    }
}

fn put_away(world: &mut World) {
    world.resource_mut::<Story>().read_letter();
    if current_screen(world) == Screen::Title {
        go_to(world, Screen::Day);
    } else {
        set_overlay(world, Overlay::None);
    }
}

fn text_of(data: &ViewData, letter: Letter) -> String {
    data.words.get(match letter {
        Letter::Welcome => "letter-welcome",
        Letter::Replanting => "letter-replanting",
        Letter::KingComing => "letter-king",
        Letter::Farewell => "letter-farewell",
        Letter::SecondHarvest => "letter-second-harvest",
        Letter::NewField(field) => {
            return match Biome::of(&data.rules, data.farm.world_seed, field).name {
                // The meadow is home, and has no letter unless a tuning file moves it.
                BiomeName::Designed(scenery) if scenery != weeding::Scenery::Meadow => {
                    data.words.get(&format!("letter-field-{scenery}"))
                }
                name => {
                    let key = format!(
                        "letter-wilds-{}",
                        (field.number() % WILD_LETTERS + 2) % WILD_LETTERS + 1
                    );
                    data.words.with(&key, &[("field", &data.words.biome(name))])
                }
            };
        }
    })
}

fn draw(ui: &mut Ui) {
    let data = ui.data;
    let letter = data.farm.next_letter().unwrap_or(Letter::Welcome);
    dialog(ui, size::DIALOG_XL, |ui| {
        airmail(ui);
        let mut body = ui.row(space::XXXL).align(AlignItems::Stretch).yielding();
        body.column(space::M)
            .align(AlignItems::Center)
            .justify(JustifyContent::SpaceBetween)
            .rigid()
            .with(|ui| {
                let photo = ui
                    .child()
                    .fill(color::INSET)
                    .round(size::CORNER_M)
                    .pad(space::M, space::M)
                    .insert(UiTransform::from_rotation(Rot2::degrees(-3.0)));
                { photo }.icon("people/grandpa_portrait", size::PICTURE_XXL);
                ui.icon("icons/stamp", size::PICTURE_M)
                    .insert(UiTransform::from_rotation(Rot2::degrees(8.0)));
            });
        body.column(space::NONE)
            .grow()
            .scroll("letter", true, space::L, |ui| {
                ui.title(data.words.get("letter-greeting"), font::TITLE);
                for paragraph in text_of(data, letter).split("\n\n") {
                    ui.text(paragraph, font::LABEL);
                }
                let mut signature = ui.row(space::M).justify(JustifyContent::End);
                signature
                    .title(data.words.get("letter-signature"), font::HEADING)
                    .color(color::TEXT_BAD);
                signature.icon("icons/wax_seal", size::PICTURE_XS);
            });
        let key = if letter == Letter::Welcome {
            "letter-start"
        } else {
            "letter-close"
        };
        ui.row(space::NONE)
            .centred()
            .rigid()
            .main_button(key)
            .named("confirm")
            .on_press(put_away)
            .way_back();
    });
}

/// The red and blue dashes along an envelope's edge.
fn airmail(ui: &mut Ui) {
    let mut edge = ui.row(space::L).rigid();
    for dash in 0..15 {
        edge.child()
            .grow()
            .height(space::M)
            .round(size::CORNER_ROUND)
            .fill(if dash % 2 == 0 {
                color::DANGER
            } else {
                color::ACCENT
            });
    }
}
