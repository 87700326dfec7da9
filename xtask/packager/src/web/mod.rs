//! The web game: a folder for any static host.

mod checks;
mod folder;
mod phone;

use std::path::Path;

use flate2::Compression;
use wasm_bindgen_cli_support::Bindgen;

use self::folder::Build;
use crate::archive;
use crate::parcel::{Job, Label, within_budget, write};
use crate::symbols::Symbols;

const BUDGET: usize = 7_000_000;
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
    checks::try_out([&build, &next], &symbols, &job.scratch.join("web-pictures"))?;

    symbols.keep(job, "web")?;
    let label = Label {
        program_bytes: wasm.len() as u64,
        gzipped_bytes: Some(gzipped as u64),
        ..Label::default()
    };
    job.label(
        "web",
        &format!("{FOLDER}/{}", build.name_of("game.wasm")),
        label,
    )
}
