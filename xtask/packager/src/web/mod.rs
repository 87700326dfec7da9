//! The web game: a folder for any static host.

mod browser;

use std::collections::BTreeMap;
use std::path::Path;

use art::IconShape;
use flate2::Compression;
use serde_json::json;
use wasm_bindgen_cli_support::Bindgen;

use crate::parcel::{Job, Label, read, sha256, within_budget, write};
use crate::{archive, icons, words};

const BUDGET: usize = 7_000_000;
pub(crate) const FOLDER: &str = "play";

type Files = BTreeMap<&'static str, Vec<u8>>;

pub(crate) fn package(job: &Job) -> anyhow::Result<()> {
    let mut bindgen = Bindgen::new();
    bindgen
        .input_bytes("game", job.program()?)
        .web(true)?
        .remove_name_section(true)
        .remove_producers_section(true);
    let mut bound = bindgen.generate_output()?;
    let mut files = Files::from([
        ("game.wasm", bound.wasm_mut().emit_wasm()),
        ("game.js", bound.js().into()),
        ("host.js", read(Path::new("game/web/host.js"))?),
        ("start.js", read(Path::new("game/web/start.js"))?),
        ("icon.png", icons::icon(IconShape::Framed, 192)?),
    ]);
    files.insert("index.html", page(&files)?.into());

    // At the level that servers use.
    let gzipped = files
        .values()
        .map(|bytes| Ok(archive::gzip(bytes, Compression::default())?.len()))
        .sum::<anyhow::Result<usize>>()?;
    within_budget("the web game, gzipped,", gzipped, BUDGET)?;
    browser::try_out(&files, &job.scratch.join("web-pictures"))?;
    files
        .iter()
        .try_for_each(|(name, bytes)| write(&job.out.join(FOLDER).join(name), bytes))?;
    let label = Label {
        program_bytes: files["game.wasm"].len() as u64,
        gzipped_bytes: Some(gzipped as u64),
        ..Label::default()
    };
    job.label("web", &format!("{FOLDER}/game.wasm"), label)
}

fn page(files: &Files) -> anyhow::Result<String> {
    let mut languages = Vec::new();
    let spoken = words::shipped(Path::new("."))?;
    for texts in &spoken {
        let [title, loading, failed, turn] = [
            "game-title",
            "download-web-loading",
            "download-web-failed",
            "download-web-turn",
        ]
        .map(|key| texts.get(key));
        languages.push(json!({
            "code": texts.language().to_string(),
            "title": title,
            "loading": loading,
            "failed": failed,
            "turn": turn,
        }));
    }
    // In each address, so that a browser never mixes a cached file of one release with another's.
    let build = sha256(
        files
            .values()
            .map(|bytes| sha256(bytes))
            .collect::<String>()
            .as_bytes(),
    );
    let data =
        json!({ "languages": languages, "build": build[..12], "bytes": files["game.wasm"].len() });
    let template = String::from_utf8(read(Path::new("game/web/index.html"))?)?;
    words::render(&template, &spoken[0], &data)
}
