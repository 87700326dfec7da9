//! What stands for the game elsewhere: the preview of a link, itch.io's cover, and the stores' news.

use std::path::Path;

use i18n::{News, Texts};
use serde_json::{Value, json};

use super::Files;
use crate::{icons, words};

const PREVIEW: (u32, u32) = (1200, 630);
const ITCH_COVER: (u32, u32) = (630, 500);

fn preview_file(texts: &Texts) -> String {
    format!("assets/preview-{}.png", texts.language())
}

pub(super) fn all(root: &Path) -> anyhow::Result<Files> {
    let mut files = Files::new();
    for texts in words::shipped(root)? {
        let [title, tagline] = ["game-title", "title-tagline"].map(|key| texts.get(key));
        let banner = |(width, height)| icons::png(&art::banner(width, height, &title, &tagline)?);
        let folder = format!("stores/{}", texts.language());
        files.insert(preview_file(&texts), banner(PREVIEW)?);
        files.insert(format!("{folder}/itch-cover.png"), banner(ITCH_COVER)?);
        if let Some(news) = News::newest(texts.language()) {
            files.insert(format!("{folder}/whats-new.txt"), news.for_a_store().into());
        }
    }
    Ok(files)
}

/// For `templates/preview.html`. Most apps follow only a whole address, so `up`, the way from the
/// page to the site's top, serves only where the site's address is unknown.
pub(crate) fn link_preview(texts: &Texts, up: &str) -> Value {
    let top = super::address().map_or(up.into(), |site| site + "/");
    json!({
        "picture": top + &preview_file(texts),
        "width": PREVIEW.0,
        "height": PREVIEW.1,
    })
}
