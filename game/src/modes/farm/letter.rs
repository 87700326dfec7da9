//! Grandpa's letters, Grandma's, and the pages of her almanac.

use bevy::prelude::*;
use synth::Effect;
use weeding::{Biome, BiomeName, Letter, Note, Site};

use super::barn::BarnTab;
use super::homestead::sites::site_picture;
use super::widgets::{crop_icon, feature_icon};
use crate::core::{Overlay, Screen, Step, current_screen, go_to, set_overlay};
use crate::graphics::theme::{color, font, motion, size, space};
use crate::menus::{dialog, is_staying};
use crate::services::audio::Sound;
use crate::state::{Notices, Rules, Story};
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
pub(super) const WILD_LETTERS: u32 = 4;

#[derive(Clone, Copy)]
pub(super) enum Mail {
    Letter(Letter),
    Note(Note),
    /// It comes with a stage of the homestead.
    Page(Site, u8),
}

impl Mail {
    fn next(farm: &weeding::Farm, rules: &Rules) -> Option<Self> {
        let page = || {
            farm.homestead
                .unread
                .first()
                .map(|&(site, stage)| Self::Page(site, stage))
        };
        let letter = farm.next_letter().map(Self::Letter);
        letter
            .or_else(page)
            .or_else(|| farm.next_note(rules).map(Self::Note))
    }

    pub(super) fn sheet(self, data: &ViewData) -> Sheet {
        match self {
            Self::Letter(letter) => from_grandpa(data, letter),
            Self::Note(note) => from_grandma(data, note),
            Self::Page(site, stage) => Sheet {
                portrait: site_picture(site, stage),
                text: data.words.get(&format!("page-{site}-{stage}")),
                gift: Some(data.words.get(&format!("site-{site}-gift-{stage}"))),
                greeting: "page-greeting",
                ..from_grandma(data, Note::King)
            },
        }
    }
}

/// Letters open where there is time to read them, after any notice. A keepsake comes last.
fn deliver(
    screen: Res<State<Screen>>,
    (story, rules): (Res<Story>, Res<Rules>),
    notices: Res<Notices>,
    mut overlay: ResMut<NextState<Overlay>>,
) {
    let has_mail = match screen.get() {
        Screen::Barn => Mail::next(&story, &rules).is_some(),
        Screen::Ending => story.mail.contains(&Letter::Farewell),
        _ => false,
    };
    if !notices.is_empty() {
        return;
    }
    if has_mail {
        overlay.set(Overlay::Letter);
    } else if *screen.get() == Screen::Barn && !story.keepsake_offer(&rules).is_empty() {
        overlay.set(Overlay::Keepsake);
    }
}

fn put_away(world: &mut World) {
    let rules = world.resource::<Rules>().clone();
    let mut story = world.resource_mut::<Story>();
    let mail = Mail::next(&story, &rules);
    match mail {
        Some(Mail::Letter(_)) => _ = story.read_letter(),
        Some(Mail::Note(_)) => _ = story.read_note(&rules),
        Some(Mail::Page(..)) => _ = story.homestead.unread.remove(0),
        None => {}
    }
    if let Some(Mail::Note(Note::Field(_) | Note::Crop(_))) = mail {
        // She has just given a bed, or seeds.
        world.insert_resource(BarnTab::Garden);
    }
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

/// All that differs between two letters.
pub(super) struct Sheet {
    pub(super) greeting: &'static str,
    signature: &'static str,
    portrait: String,
    pub(super) text: String,
    /// What the farm has gained.
    gift: Option<String>,
    button: &'static str,
    /// Pictures of what comes with it.
    enclosed: Vec<String>,
}

fn from_grandpa(data: &ViewData, letter: Letter) -> Sheet {
    Sheet {
        greeting: "letter-greeting",
        signature: "letter-signature",
        portrait: "people/grandpa_portrait".into(),
        gift: None,
        text: text_of(data, letter),
        button: if letter == Letter::Welcome {
            "letter-start"
        } else {
            "letter-close"
        },
        enclosed: Vec::new(),
    }
}

fn from_grandma(data: &ViewData, note: Note) -> Sheet {
    let (key, field) = match note {
        Note::Tin => ("note-tin".into(), Some(0)),
        Note::King => ("note-king".into(), None),
        Note::Crop(crop) => {
            let own = Some(format!("note-{crop}")).filter(|it| data.words.has(it));
            (own.unwrap_or("note-field-more".into()), None)
        }
        Note::Field(field) => {
            let own =
                Some(format!("note-field-{}", field.number())).filter(|it| data.words.has(it));
            (
                own.unwrap_or("note-field-more".into()),
                Some(field.index() as usize),
            )
        }
    };
    let fields = data.rules.garden.as_ref().map_or(&[][..], |it| &it.fields);
    let mut enclosed = Vec::new();
    if let Note::Crop(crop) = note {
        enclosed.push(crop_icon(crop));
    }
    if let Some((gift, earlier)) = field.and_then(|index| fields.get(..=index)?.split_last()) {
        let is_new = |feature: &&_| earlier.iter().all(|it| !it.features.contains(feature));
        enclosed.push(
            if earlier.is_empty() {
                "icons/tin"
            } else {
                "garden/bed_wet"
            }
            .into(),
        );
        enclosed.extend(gift.crops.iter().copied().map(crop_icon));
        enclosed.extend(
            gift.features
                .iter()
                .filter(is_new)
                .copied()
                .map(feature_icon),
        );
        enclosed.dedup();
    }
    Sheet {
        greeting: "note-greeting",
        signature: "note-signature",
        portrait: "people/grandma_portrait".into(),
        gift: None,
        text: data.words.get(&key),
        button: "note-close",
        enclosed,
    }
}

fn draw(ui: &mut Ui) {
    let data = ui.data;
    let mail = Mail::next(&data.farm, &data.rules).unwrap_or(Mail::Letter(Letter::Welcome));
    let sheet = mail.sheet(data);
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
                { photo }.picture(&sheet.portrait, size::PICTURE_XXL);
                enclosures(ui, &sheet.enclosed);
            });
        body.column(space::NONE)
            .grow()
            .scroll("letter", true, space::L, |ui| {
                ui.title(data.words.get(sheet.greeting), font::TITLE);
                for paragraph in sheet.text.split("\n\n") {
                    ui.text(paragraph, font::LABEL);
                }
                if let Some(gift) = &sheet.gift {
                    let mut row = ui
                        .inset(space::NONE)
                        .as_row(space::M)
                        .fill(color::PANEL_GOOD);
                    row.icon("icons/sparkle", size::ICON_M);
                    row.bold(gift, font::PROSE).grow();
                }
                let mut signature = ui.row(space::M).justify(JustifyContent::End);

                signature
                    .title(data.words.get(sheet.signature), font::HEADING)
                    .color(color::TEXT_BAD);
                signature.icon("icons/wax_seal", size::PICTURE_XS);
            });
        ui.row(space::NONE)
            .centred()
            .rigid()
            .main_button(sheet.button)
            .named("confirm")
            .on_press(put_away)
            .way_back();
    });
}

/// A letter that brings nothing shows its stamp.
fn enclosures(ui: &mut Ui, icons: &[String]) {
    if icons.is_empty() {
        ui.icon("icons/stamp", size::PICTURE_M)
            .insert(UiTransform::from_rotation(Rot2::degrees(8.0)));
        return;
    }
    let mut row = ui.row(space::XS);
    for (order, icon) in icons.iter().enumerate() {
        row.icon(icon, size::PICTURE_S)
            .popping_after(motion::in_turn(order));
    }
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
