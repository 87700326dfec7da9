//! `diff`.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use image::{Rgb, RgbImage, RgbaImage};
use rayon::prelude::*;
use serde::Serialize;

use crate::files::{self, FINDINGS};
use crate::marks::MARK;
use crate::pages;

/// Tells an earlier report, which may be replaced, from any other page.
const REPORT_MARK: &str = "<!-- shots diff -->";

#[derive(clap::Args)]
pub(crate) struct Request {
    old: PathBuf,
    new: PathBuf,
    /// Where the report goes
    #[arg(long, value_name = "DIR", default_value = "dist/diff")]
    pub(crate) out: PathBuf,
    /// Ignore a change of this much or less in a colour channel, as between graphics drivers
    #[arg(long, value_name = "0-255", default_value_t = 0)]
    tolerance: u8,
}

#[derive(Serialize)]
pub(crate) struct Report {
    pub(crate) changes: Vec<Change>,
    pub(crate) unchanged: usize,
}

#[derive(Clone, Copy, PartialEq, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
enum Kind {
    Changed,
    Resized,
    Added,
    Removed,
}

#[derive(Serialize)]
pub(crate) struct Change {
    name: String,
    kind: Kind,
    /// For `changed` only.
    pixels: Option<u64>,
    /// In the report's folder, with `old.png`, `new.png` and `marked.png`.
    folder: String,
}

impl fmt::Display for Change {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:<8} {}", self.kind, self.name)?;
        self.pixels
            .map_or(Ok(()), |pixels| write!(out, " ({pixels} px)"))
    }
}

pub(crate) fn run(request: &Request) -> anyhow::Result<Report> {
    let report = request.out.canonicalize().ok();
    let old = pictures(&request.old, request)?;
    let new = pictures(&request.new, request)?;
    ensure!(
        request.old.is_dir() == request.new.is_dir(),
        "compare two folders or two pictures, not one of each"
    );
    for side in [&request.old, &request.new] {
        ensure!(
            side.canonicalize().ok() != report,
            "{}: the report needs a folder of its own",
            side.display()
        );
    }
    let page = std::fs::read_to_string(request.out.join("index.html"));
    ensure!(
        !page.is_ok_and(|page| !page.contains(REPORT_MARK)),
        "{}: its index.html is not a report of differences; choose another --out",
        request.out.display()
    );
    let names: Vec<&String> = old
        .keys()
        .chain(new.keys())
        .collect::<BTreeSet<_>>()
        .into_iter()
        .collect();
    ensure!(
        !names.is_empty(),
        "{} and {} hold no PNG picture",
        request.old.display(),
        request.new.display()
    );

    // Drawn aside, so that a picture that cannot be read leaves the last report whole.
    let unwritable = || format!("{}: cannot be written", request.out.display());
    let aside = std::fs::create_dir_all(&request.out)
        .and_then(|()| tempfile::tempdir_in(&request.out))
        .with_context(unwritable)?;
    let compared = names.par_iter().enumerate().map(|(index, &name)| {
        let sides = [old.get(name), new.get(name)].map(|path| path.map(PathBuf::as_path));
        let change = compare(
            sides,
            request.tolerance,
            &aside.path().join(index.to_string()),
        )?;
        Ok(change.map(|(kind, pixels)| Change {
            name: name.clone(),
            kind,
            pixels,
            folder: format!("changes/{index}"),
        }))
    });
    let changes: Vec<Change> = compared
        .collect::<anyhow::Result<Vec<_>>>()?
        .into_iter()
        .flatten()
        .collect();
    let earlier = request.out.join("changes");
    if earlier.is_dir() && request.out.join("index.html").exists() {
        files::under(&earlier, "png")?
            .values()
            .try_for_each(|path| files::remove(path))?;
    }
    for (name, path) in files::under(aside.path(), "png")? {
        let target = request.out.join("changes").join(name);
        (target.parent().map_or(Ok(()), std::fs::create_dir_all))
            .and_then(|()| std::fs::rename(path, &target))
            .with_context(unwritable)?;
    }
    let report = Report {
        unchanged: names.len() - changes.len(),
        changes,
    };
    pages::write(&request.out, "diff.html", &report)?;
    Ok(report)
}

/// Outlined copies, and an earlier report inside the folder, are no captures.
fn pictures(side: &Path, request: &Request) -> anyhow::Result<BTreeMap<String, PathBuf>> {
    if side.is_file() {
        let name = request
            .new
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into();
        return Ok([(name, side.into())].into());
    }
    let report = request.out.join("changes").canonicalize().ok();
    let is_in_report = |path: &Path| {
        report
            .as_ref()
            .zip(path.canonicalize().ok())
            .is_some_and(|(it, path)| path.starts_with(it))
    };
    let mut found = files::under(side, "png")?;
    found.retain(|name, path| name.split('/').next() != Some(FINDINGS) && !is_in_report(path));
    Ok(found)
}

fn compare(
    sides: [Option<&Path>; 2],
    tolerance: u8,
    folder: &Path,
) -> anyhow::Result<Option<(Kind, Option<u64>)>> {
    let [old, new] = sides.map(|path| {
        path.map(|path| files::read_png(path).map(|it| it.into_rgba8()))
            .transpose()
    });
    let old = old?;
    let new = new?;
    let change = match (&old, &new) {
        (Some(old), Some(new)) if old.dimensions() == new.dimensions() => {
            let (marked, pixels) = highlight(old, new, tolerance);
            if pixels == 0 {
                return Ok(None);
            }
            files::write_png(&folder.join("marked.png"), marked)?;
            (Kind::Changed, Some(pixels))
        }
        (Some(_), Some(_)) => (Kind::Resized, None),
        (None, _) => (Kind::Added, None),
        (_, None) => (Kind::Removed, None),
    };
    for (name, picture) in [("old.png", old), ("new.png", new)] {
        picture
            .map(|picture| files::write_png(&folder.join(name), picture))
            .transpose()?;
    }
    Ok(Some(change))
}

/// The new picture in pale grey with the changed pixels in colour, and how many they are.
fn highlight(old: &RgbaImage, new: &RgbaImage, tolerance: u8) -> (RgbImage, u64) {
    let mut marked = RgbImage::new(new.width(), new.height());
    let mut count = 0;
    for ((before, after), out) in old.pixels().zip(new.pixels()).zip(marked.pixels_mut()) {
        let is_changed = before
            .0
            .iter()
            .zip(after.0)
            .any(|(a, b)| a.abs_diff(b) > tolerance);
        count += u64::from(is_changed);
        *out = Rgb(if is_changed {
            MARK
        } else {
            [170 + after[1] / 3; 3]
        });
    }
    (marked, count)
}
