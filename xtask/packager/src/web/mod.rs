//! The web game: a folder for any static host, and a zip for itch.io.

mod checks;
mod folder;
mod itch;
mod nginx;
mod phone;

use std::path::Path;

use flate2::Compression;
use wasm_bindgen_cli_support::Bindgen;

use self::folder::Build;
use crate::parcel::{Job, Label, within_budget, write};
use crate::symbols::Symbols;
use crate::{NAME, VERSION, archive};

const BUDGET: usize = 6_000_000;
pub(crate) const FOLDER: &str = "play";

pub(crate) fn package(job: &Job) -> anyhow::Result<()> {
    let mut bindgen = Bindgen::new();
    bindgen
        .input_bytes("game", job.program()?)
        .web(true)?
        .remove_producers_section(true);
    let mut bound = bindgen.generate_output()?;
    let (wasm, symbols) = Symbols::take_from_wasm(&bound.wasm_mut().emit_wasm())?;
    let build = Build::new(Path::new("."), &wasm, bound.js())?;

    // At the level that servers use.
    let gzipped = (build.files.values())
        .map(|bytes| Ok(archive::gzip(bytes, Compression::default())?.len()))
        .sum::<anyhow::Result<usize>>()?;
    within_budget("the web game, gzipped,", gzipped, BUDGET)?;
    // First, so that a build that fails a check can be looked at. It is no package without a label.
    for (name, bytes) in &build.files {
        write(&job.out.join(FOLDER).join(name), bytes)?;
    }
    let next = Build::new(
        Path::new("."),
        &wasm,
        &format!("{}\n// The next.", bound.js()),
    )?;
    let pictures = job.scratch.join("web-pictures");
    nginx::try_out(&build, &pictures)?;
    let zip = itch::zip(&build, &job.triple)?;
    itch::try_out(&zip, &pictures.join("in-a-frame"))?;
    checks::try_out([&build, &next], &symbols, &pictures)?;

    let archive = format!("{NAME}-{VERSION}-web.zip");
    write(&job.out.join(&archive), zip)?;
    symbols.keep(job, "web")?;
    let label = Label {
        program_bytes: wasm.len() as u64,
        gzipped_bytes: Some(gzipped as u64),
        archive: Some(archive),
        ..Label::default()
    };
    job.label(
        "web",
        &format!("{FOLDER}/{}", build.name_of("game.wasm")),
        label,
    )
}
