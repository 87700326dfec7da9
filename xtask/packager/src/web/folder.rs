//! The web game's files. All but the page and the worker have the build in their names, so that no
//! cache can mix two builds.

use std::collections::BTreeMap;
use std::path::Path;

use art::IconShape;
use i18n::Texts;
use serde_json::{Value, json};

use crate::parcel::{read, sha256};
use crate::site::{Files, link_preview};
use crate::{icons, words};

const PAGE: &str = "index.html";
const WORKER: &str = "worker.js";

pub(super) struct Build {
    pub(super) id: String,
    pub(super) files: Files,
}

impl Build {
    /// `glue` is wasm-bindgen's script.
    pub(super) fn new(root: &Path, wasm: &[u8], glue: &str) -> anyhow::Result<Self> {
        let plain = plain_files(root, wasm, glue)?;
        let hashes: String = plain.values().map(|bytes| sha256(bytes)).collect();
        let mut build = Self {
            id: sha256(hashes.as_bytes())[..12].into(),
            files: Files::new(),
        };
        for (name, bytes) in &plain {
            let contents = match str::from_utf8(bytes) {
                Ok(text) if !name.ends_with(".wasm") => build.linked(text, &plain).into(),
                _ => bytes.clone(),
            };
            build.files.insert(build.name_of(name), contents);
        }
        let hashed = build
            .files
            .iter()
            .filter(|(name, _)| name.contains(&build.id));
        let hashed = BTreeMap::from_iter(hashed.map(|(name, bytes)| (name, sha256(bytes))));
        let contents = json!({ "build": build.id, "files": hashed }).to_string();
        let worker = str::from_utf8(&plain[WORKER])?;
        let worker = worker.replace("\"@CONTENTS@\"", &json!(contents).to_string());
        build.files.insert(WORKER.into(), worker.into());
        Ok(build)
    }

    pub(super) fn name_of(&self, plain: &str) -> String {
        match plain {
            PAGE | WORKER => plain.into(),
            _ => plain.replacen('.', &format!("-{}.", self.id), 1),
        }
    }

    /// The sources name each other as `"./NAME"`.
    fn linked(&self, text: &str, plain: &Files) -> String {
        plain
            .keys()
            .fold(text.replace("@BUILD@", &self.id), |text, name| {
                text.replace(
                    &format!("\"./{name}\""),
                    &format!("\"./{}\"", self.name_of(name)),
                )
            })
    }
}

fn plain_files(root: &Path, wasm: &[u8], glue: &str) -> anyhow::Result<Files> {
    let mut files = Files::from([
        ("game.wasm".into(), wasm.into()),
        ("game.js".into(), glue.into()),
        ("icon.png".into(), icons::icon(IconShape::Framed, 192)?),
        (
            "icon-square.png".into(),
            icons::icon(IconShape::Square, 512)?,
        ),
    ]);
    let sources = root.join("game/web");
    for (name, path) in plumbing::files::under(&sources)? {
        if name.ends_with(".js") {
            files.insert(name, read(&path)?);
        }
    }
    let spoken = words::shipped(root)?;
    for texts in &spoken {
        let name = format!("app-{}.json", texts.language());
        files.insert(name, manifest(texts).to_string().into());
    }
    let languages = Vec::from_iter(spoken.iter().map(|texts| page_texts(texts)));
    let data = json!({
        "languages": languages,
        "build": "@BUILD@",
        "bytes": wasm.len(),
        // A shared Daily's link leads here.
        "preview": link_preview(&spoken[0], "../"),
    });
    let template = String::from_utf8(read(&sources.join(PAGE))?)?;
    files.insert(
        PAGE.into(),
        words::render(&template, &spoken[0], &data)?.into(),
    );
    Ok(files)
}

fn page_texts(texts: &Texts) -> Value {
    let mut all = json!({ "code": texts.language().to_string(), "title": texts.get("game-title") });
    for name in [
        "loading", "failed", "turn", "crashed", "restart", "report", "update",
    ] {
        all[name] = texts.get(&format!("download-web-{name}")).into();
    }
    all
}

/// What makes it an app that can be installed. In every language it is the same app, since it
/// starts at the same address.
fn manifest(texts: &Texts) -> Value {
    json!({
        "name": texts.get("game-title"),
        "description": texts.get("title-tagline"),
        "lang": texts.language().to_string(),
        "start_url": "./index.html",
        "display": "fullscreen",
        "orientation": "landscape",
        "theme_color": "#3b2a1e",
        "background_color": "#8fd4f7",
        "categories": ["games"],
        "icons": [
            { "src": "./icon.png", "sizes": "192x192", "type": "image/png" },
            { "src": "./icon-square.png", "sizes": "512x512", "type": "image/png", "purpose": "any maskable" },
        ],
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_builds_share_only_two_names_and_each_names_only_its_own_files() {
        let [old, new] = [b"1", b"2"].map(|wasm| Build::new(Path::new("../.."), wasm, "").unwrap());
        let shared = old
            .files
            .keys()
            .filter(|name| new.files.contains_key(*name));
        assert_eq!(Vec::from_iter(shared), [PAGE, WORKER]);

        let mut links = 0;
        for (name, bytes) in &new.files {
            let text = str::from_utf8(bytes).unwrap_or_default();
            for link in text
                .split("\"./")
                .skip(1)
                .filter_map(|it| it.split('"').next())
            {
                assert!(new.files.contains_key(link), "{name} names {link}");
                links += 1;
            }
        }
        assert!(links > new.files.len());
        let worker = str::from_utf8(&new.files[WORKER]).unwrap();
        assert!(worker.contains(&sha256(b"2")));
    }
}
