//! Grandma's almanac: a tile for all that there is to meet, and a page for each that has been met.

use bevy::prelude::*;
use weeding::garden::{Crop, Feature, Keepsake, Pest};
use weeding::{Kind, Letter, Note, Site};

use super::sites::site_picture;
use crate::graphics::theme::{Length, color, font, motion, size, space};
use crate::modes::farm::keepsake_offer::{about_keepsake, keepsake_icon};
use crate::modes::farm::letter::{Mail, WILD_LETTERS};
use crate::modes::farm::widgets::{crop_icon, feature_icon, pest_icon, plant_icon};
use crate::ui::{Ui, ViewData};

const PAGE_WIDTH: Length = Length::new(400.0, 280.0);
const TILE: Length = Length::new(66.0, 56.0);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Subject {
    Plant(Kind),
    Lord(Kind),
    King,
    Bramble,
    Crop(Crop),
    Feature(Feature),
    Pest(Pest),
    Keepsake(Keepsake),
    Letter(Letter),
    Note(Note),
    Page(Site, u8),
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub(crate) struct Opened(pub(crate) Subject);

impl Default for Opened {
    fn default() -> Self {
        Self(Subject::Plant(Kind::Weed))
    }
}

/// A heading's key, and each subject with whether it has been met.
type Chapter = (&'static str, Vec<(Subject, bool)>);

fn chapters(data: &ViewData) -> [Chapter; 8] {
    let farm = &data.farm;
    let journal = &farm.journal;
    let kinds = || Kind::ALL.iter().copied();
    let crops = farm
        .allotment(&data.rules)
        .map_or(Vec::new(), |it| it.crops);
    let features = farm.features_met(&data.rules);
    let lords = kinds().map(|it| (Subject::Lord(it), journal.lords_beaten.contains(&it)));
    let royalty = [
        (Subject::King, farm.records.kings_beaten > 0),
        (Subject::Bramble, farm.finale.won),
    ];
    let letters = farm
        .letters_read(&data.rules, WILD_LETTERS)
        .into_iter()
        .map(Subject::Letter);
    let notes = farm.tin.notes_read.iter().copied().map(Subject::Note);
    let stages =
        (1..=Site::STAGES).flat_map(|stage| Site::ALL.iter().map(move |&site| (site, stage)));
    [
        (
            "almanac-plants",
            kinds()
                .map(|it| {
                    (
                        Subject::Plant(it),
                        it == Kind::Weed || farm.goals.contains_key(&it),
                    )
                })
                .collect(),
        ),
        ("almanac-bosses", lords.chain(royalty).collect()),
        (
            "almanac-crops",
            Crop::ALL
                .iter()
                .map(|it| (Subject::Crop(*it), crops.contains(it)))
                .collect(),
        ),
        (
            "almanac-features",
            Feature::ALL
                .iter()
                .map(|it| (Subject::Feature(*it), features.contains(it)))
                .collect(),
        ),
        (
            "almanac-pests",
            Pest::ALL
                .iter()
                .map(|it| (Subject::Pest(*it), farm.tin.pests_met.contains(it)))
                .collect(),
        ),
        (
            "keepsakes-title",
            Keepsake::ALL
                .iter()
                .map(|it| (Subject::Keepsake(*it), journal.keepsakes_found.contains(it)))
                .collect(),
        ),
        (
            "almanac-letters",
            letters.chain(notes).map(|it| (it, true)).collect(),
        ),
        (
            "almanac-pages",
            stages
                .map(|(site, stage)| {
                    (
                        Subject::Page(site, stage),
                        farm.homestead.stage(site) >= stage,
                    )
                })
                .collect(),
        ),
    ]
}

impl Subject {
    fn draw<'a>(self, ui: &'a mut Ui, height: Length) -> Ui<'a> {
        let icon = match self {
            Self::Page(site, stage) => return ui.picture(&site_picture(site, stage), height),
            Self::Plant(kind) => plant_icon(kind),
            Self::Lord(kind) => format!("bosses/{kind}"),
            Self::King | Self::Letter(Letter::KingComing) => "bosses/king".into(),
            Self::Bramble => "bosses/bramble".into(),
            Self::Crop(crop) => crop_icon(crop),
            Self::Feature(feature) => feature_icon(feature),
            Self::Pest(pest) => pest_icon(pest),
            Self::Keepsake(keepsake) => keepsake_icon(keepsake),
            Self::Letter(_) => "people/grandpa_portrait".into(),
            Self::Note(_) => "people/grandma_portrait".into(),
        };
        // The atlas is too coarse for a page's portrait.
        match ui.units(height) > ui.units(TILE) {
            true => ui.picture(&icon, height),
            false => ui.icon(&icon, height),
        }
    }

    /// A name and a text.
    fn told(self, data: &ViewData) -> (String, String) {
        let words = &data.words;
        let both = |name: String, about: String| (words.get(&name), words.get(&about));
        let from = |mail: Mail| {
            let sheet = mail.sheet(data);
            (words.get(sheet.greeting), sheet.text)
        };
        match self {
            Self::Plant(kind) => both(format!("plant-{kind}"), format!("lore-plant-{kind}")),
            Self::Lord(kind) => both(format!("boss-{kind}"), format!("lore-boss-{kind}")),
            Self::King => both("boss-king".into(), "lore-boss-king".into()),
            Self::Bramble => both("boss-bramble".into(), "lore-boss-bramble".into()),
            Self::Crop(crop) => both(format!("crop-{crop}"), format!("crop-{crop}-about")),
            Self::Feature(it) => both(format!("feature-{it}"), format!("feature-{it}-about")),
            Self::Pest(pest) => both(format!("pest-{pest}"), format!("lore-pest-{pest}")),
            Self::Keepsake(it) => (
                words.get(&format!("keepsake-{it}")),
                about_keepsake(data, it),
            ),
            Self::Letter(letter) => from(Mail::Letter(letter)),
            Self::Note(note) => from(Mail::Note(note)),
            Self::Page(site, stage) => both(format!("site-{site}"), format!("page-{site}-{stage}")),
        }
    }

    /// A text's key, and a count.
    fn tally(self, data: &ViewData) -> Option<(&'static str, u64)> {
        let farm = &data.farm;
        Some(match self {
            Self::Plant(kind) => ("almanac-pulled", farm.goals.get(&kind)?.total),
            Self::King => ("almanac-beaten", farm.records.kings_beaten.into()),
            Self::Crop(crop) => (
                "almanac-burst",
                (*farm.journal.crops_burst.get(&crop)?).into(),
            ),
            Self::Pest(pest) => (
                "almanac-handled",
                (*farm.journal.pests_beaten.get(&pest)?).into(),
            ),
            _ => return None,
        })
    }
}

pub(super) fn draw(ui: &mut Ui) {
    let data = ui.data;
    let chapters = chapters(data);
    let met: Vec<Subject> = chapters
        .iter()
        .flat_map(|it| &it.1)
        .filter(|it| it.1)
        .map(|it| it.0)
        .collect();
    ui.card(space::NONE)
        .grow()
        .scroll("almanac", false, space::S, |ui| {
            for (title, subjects) in &chapters {
                let count = subjects.iter().filter(|it| it.1).count() as u64;
                let mut heading = ui.row(space::M).rigid();
                heading.title(data.words.get(title), font::CAPTION);
                heading
                    .note(
                        data.words
                            .progress("number-of", count, subjects.len() as u64),
                    )
                    .one_line();
                let mut tiles = ui.row(space::XS).wrapping().rigid();
                for (number, &(subject, is_met)) in subjects.iter().enumerate() {
                    tile(&mut tiles, &format!("{title}/{number}"), subject, is_met);
                }
            }
        });
    let page = ui
        .card(space::NONE)
        .width(PAGE_WIDTH)
        .entering(motion::FROM_RIGHT);
    page.follow(
        |world| *world.resource::<Opened>(),
        move |ui, &Opened(subject)| {
            // It may have been opened on another farm.
            let subject = if met.contains(&subject) {
                subject
            } else {
                Opened::default().0
            };
            self::page(ui, subject);
        },
    );
}

fn tile(ui: &mut Ui, name: &str, subject: Subject, is_met: bool) {
    let side = ui.units(TILE).max(ui.data.viewport.target());
    let mut tile = ui
        .child()
        .square(side)
        .centred()
        .round(size::CORNER_M)
        .fill(color::INSET);
    if !is_met {
        subject
            .draw(&mut tile, TILE.times(0.8))
            .tinted(color::TINT_SILHOUETTE);
        return;
    }
    subject.draw(&mut tile, TILE.times(0.88));
    tile.control(name)
        .on_press(move |world| world.insert_resource(Opened(subject)))
        .bind(
            move |world| world.resource::<Opened>().0 == subject,
            |&is_open, tile| {
                tile.insert(BackgroundColor(if is_open {
                    color::REWARD
                } else {
                    color::INSET
                }));
            },
        );
}

fn page(ui: &mut Ui, subject: Subject) {
    let data = ui.data;
    let (name, text) = subject.told(data);
    let is_mail = matches!(subject, Subject::Letter(_) | Subject::Note(_));
    ui.scroll("almanac-page", true, space::M, |ui| {
        let mut frame = ui.row(space::NONE).centred().rigid().popping();
        subject.draw(
            &mut frame,
            if is_mail {
                size::PICTURE_L
            } else {
                size::PICTURE_XXL
            },
        );
        ui.title(name, font::HEADING).text_centred();
        for paragraph in text.split("\n\n") {
            ui.text(paragraph, font::PROSE);
        }
        if let Some((key, count)) = subject.tally(data) {
            ui.inset(space::NONE)
                .fact("icons/chart", data.words.get(key), data.words.count(count));
        }
    });
}
