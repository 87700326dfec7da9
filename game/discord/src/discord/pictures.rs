//! The game's art, as the application's own emoji.
//!
//! They are uploaded once. After that they stand beside names and on buttons, and a card's picture
//! is only a link.

use std::collections::{BTreeSet, HashMap};
use std::io::Cursor;
use std::sync::{Mutex, PoisonError, RwLock};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use reqwest::Method;
use serde::{Deserialize, Serialize};
use serde_json::json;
use valley::pack::{built_in_icons, built_in_picture};

use super::api::Api;
use crate::card::Icon;
use crate::ids;

/// In pixels, as Discord keeps an emoji.
const HEIGHT: u32 = 128;
/// The one picture on a card that is not among those that suit a pack.
const GRANDPA: &str = "people/grandpa_portrait";

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Emoji {
    pub(super) id: String,
    pub(super) name: String,
}

#[derive(Default)]
pub(super) struct Pictures {
    emoji: RwLock<HashMap<&'static str, Emoji>>,
    drawn: Mutex<HashMap<&'static str, Vec<u8>>>,
}

impl Pictures {
    pub(super) fn emoji(&self, icon: &Icon) -> Option<Emoji> {
        let emoji = self.emoji.read().unwrap_or_else(PoisonError::into_inner);
        emoji.get(icon.built_in).cloned()
    }

    pub(super) fn png(&self, icon: &Icon) -> anyhow::Result<Vec<u8>> {
        if let Some(own) = &icon.own {
            return Ok(own.png().into());
        }
        let mut drawn = self.drawn.lock().unwrap_or_else(PoisonError::into_inner);
        if !drawn.contains_key(icon.built_in) {
            drawn.insert(icon.built_in, draw(icon.built_in)?);
        }
        Ok(drawn[icon.built_in].clone())
    }

    /// Learns the emoji that are there, and uploads the rest.
    pub(super) async fn upload(&self, api: &Api, application: &str) -> anyhow::Result<()> {
        #[derive(Deserialize)]
        struct List {
            items: Vec<Emoji>,
        }
        let path = format!("/applications/{application}/emojis");
        let there = api.get::<List>(&path).await?.items;
        let all: BTreeSet<_> = built_in_icons()
            .filter_map(built_in_picture)
            .chain([GRANDPA])
            .collect();
        let mut missing = Vec::new();
        for picture in all {
            let name = emoji_name(picture);
            match there.iter().find(|emoji| emoji.name == name) {
                Some(emoji) => self.learn(picture, emoji.clone()),
                None => missing.push((picture, name)),
            }
        }
        for (picture, name) in missing {
            let image = format!("data:image/png;base64,{}", STANDARD.encode(draw(picture)?));
            let emoji = json!({ "name": name, "image": image }).into();
            let made = api.send(Method::POST, &path, Some(&emoji)).await?;
            self.learn(picture, serde_json::from_value(made)?);
        }
        Ok(())
    }

    fn learn(&self, picture: &'static str, emoji: Emoji) {
        let mut known = self.emoji.write().unwrap_or_else(PoisonError::into_inner);
        known.insert(picture, emoji);
    }
}

/// It changes when the picture is redrawn.
fn emoji_name(picture: &str) -> String {
    let file = content::art().iter().find(|file| file.name == picture);
    let version = ids::digest([picture, file.map_or("", |file| file.text)].concat());
    let stem = picture.rsplit('/').next().unwrap_or(picture);
    format!("{stem:.25}_{version:.6}")
}

fn draw(picture: &str) -> anyhow::Result<Vec<u8>> {
    let drawn = art::sprite_of_height(picture, HEIGHT)?;
    let mut png = Cursor::new(Vec::new());
    image::write_buffer_with_format(
        &mut png,
        drawn.pixels.as_flattened(),
        drawn.width,
        drawn.height,
        image::ColorType::Rgba8,
        image::ImageFormat::Png,
    )?;
    Ok(png.into_inner())
}
