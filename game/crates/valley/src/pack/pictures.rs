//! The pictures that travel inside a pack, as PNG files in Base64. They are never written out.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::Deserialize;

use crate::Problem;

/// A PNG file whose header is within the limits.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Picture(Arc<[u8]>);

impl Picture {
    pub const MAX_BYTES: usize = 4 << 20;
    /// Of all that one pack holds, as they are written in it.
    pub(crate) const MAX_MEBIBYTES_A_PACK: usize = 24;
    /// In pixels. It bounds what one unpacks to, at 32 MiB.
    pub const MAX_SIDE: u32 = 2048;
    /// What every PNG file begins with: its signature, and the start of its header.
    const BEGINNING: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR";
    /// How a browser hands over a PNG file as text.
    const AS_URL: &str = "data:image/png;base64,";

    pub fn new(png: Vec<u8>) -> Result<Self, Problem> {
        let header = png.strip_prefix(Self::BEGINNING).unwrap_or_default();
        let [width, height, ..] = header.as_chunks().0 else {
            return Err(Problem::NotAPicture);
        };
        let side = u32::from_be_bytes(*width).max(u32::from_be_bytes(*height));
        if png.len() > Self::MAX_BYTES || side > Self::MAX_SIDE {
            return Err(Problem::PictureTooLarge {
                mebibytes: Self::MAX_BYTES >> 20,
                side: Self::MAX_SIDE,
            });
        }
        Ok(Self(png.into()))
    }

    /// From a PNG file or its `data:` URL; `None` for anything else.
    pub fn given(bytes: &[u8]) -> Option<Result<Self, Problem>> {
        match bytes.strip_prefix(Self::AS_URL.as_bytes()) {
            Some(encoded) => Some(Self::decode(encoded)),
            None => (bytes.starts_with(Self::BEGINNING)).then(|| Self::new(bytes.into())),
        }
    }

    pub(crate) fn decode(encoded: &[u8]) -> Result<Self, Problem> {
        Self::new(STANDARD.decode(encoded).or(Err(Problem::NotAPicture))?)
    }

    pub(crate) fn encode(&self) -> String {
        STANDARD.encode(&self.0)
    }

    pub fn png(&self) -> &[u8] {
        &self.0
    }
}

impl TryFrom<String> for Picture {
    type Error = Problem;

    fn try_from(encoded: String) -> Result<Self, Problem> {
        Self::decode(encoded.as_bytes())
    }
}

/// Whether a path stays inside the folder that it starts from. The same ones are refused on every
/// system, so that a pack means the same on each.
pub fn is_plain_path(path: &str) -> bool {
    let is_plain = |step: &str| {
        !step.is_empty() && !step.starts_with('.') && !step.contains(['\\', ':', '\0'])
    };
    path.split('/').all(is_plain)
}

pub(crate) fn is_png_path(path: &str) -> bool {
    path.to_lowercase().ends_with(".png") && is_plain_path(path)
}

/// Where a built-in picture's bare name is looked for.
const FOLDERS: [&str; 6] = [
    "",
    "valley/items/",
    "valley/areas/",
    "valley/mobs/",
    "valley/people/",
    "icons/",
];

/// The whole name of the game's own picture that an `icon` names.
pub fn built_in_picture(icon: &str) -> Option<&'static str> {
    FOLDERS.iter().find_map(|folder| {
        let mut names = content::art().iter().map(|file| file.name);
        names.find(|name| name.strip_prefix(folder) == Some(icon))
    })
}

/// The bare names of the game's own pictures that suit an `icon`, folder by folder.
pub fn built_in_icons() -> impl Iterator<Item = &'static str> {
    FOLDERS[1..].iter().flat_map(|folder| {
        let names = content::art().iter().map(|file| file.name);
        names.filter_map(move |name| name.strip_prefix(folder))
    })
}
