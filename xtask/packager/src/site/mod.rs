//! The download site: the packages, their checksums, a manifest, and a page in each language.

mod pages;
mod previews;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::Context;
use flate2::Compression;
use plumbing::say;
pub(crate) use previews::link_preview;
use serde_json::{Value, json};

use crate::parcel::{Label, read, sha256, write};
use crate::{VERSION, archive, licences, web};

const MANIFEST: &str = "manifest.json";
/// `docs-gen` puts it there, and the page borrows its pictures.
const MANUAL: &str = "manual";

#[derive(clap::Args)]
pub(crate) struct Request {
    #[arg(long)]
    commit: String,
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The folders that the other commands made
    #[arg(required = true)]
    parcels: Vec<PathBuf>,
}

pub(crate) type Files = BTreeMap<String, Vec<u8>>;

/// Where players will reach it, if `cargo xtask` was told.
pub(crate) fn address() -> Option<String> {
    std::env::var("GRANDPAS_FARM_SITE")
        .ok()
        .filter(|it| !it.is_empty())
}

pub(crate) fn write_site(request: &Request) -> anyhow::Result<()> {
    let mut files = Files::new();
    let mut labels = Vec::new();
    for parcel in &request.parcels {
        labels.push(Label::of(parcel)?);
        for entry in walkdir::WalkDir::new(parcel) {
            let path = entry?.into_path();
            let name = path.strip_prefix(parcel)?.to_string_lossy();
            if path.is_file() && !name.starts_with('.') {
                files.insert(name.into(), read(&path)?);
            }
        }
    }
    for label in &labels {
        let download = files[label.archive.as_ref().unwrap_or(&label.file)].clone();
        files.insert(label.link.clone(), download);
    }
    let triples: Vec<&str> = labels.iter().map(|label| &label.triple[..]).collect();
    files.insert(
        licences::FILE.into(),
        licences::third_party(crate::NAME, &triples)?.into(),
    );
    let sums: String = files
        .iter()
        .map(|(name, bytes)| format!("{}  {name}\n", sha256(bytes)))
        .collect();
    files.insert("SHA256SUMS".into(), sums.into());
    files.insert("LICENSE.txt".into(), content::LICENCES[0].into());
    files.extend(pages::all(Path::new("."), &labels)?);
    files.extend(previews::all(Path::new("."))?);
    precompress(&mut files)?;

    let mut site: Vec<&str> = files
        .keys()
        .filter_map(|name| name.split('/').next())
        .chain([MANIFEST, MANUAL])
        .collect();
    site.sort_unstable();
    site.dedup();
    let manifest =
        json!({ "version": VERSION, "commit": request.commit, "packages": labels, "site": site });
    clear(&request.out)?;
    files
        .iter()
        .try_for_each(|(name, bytes)| write(&request.out.join(name), bytes))?;
    // Last, since `publish` takes it to mean that the rest is there.
    write(&request.out.join(MANIFEST), format!("{manifest:#}\n"))?;
    labels
        .iter()
        .for_each(|label| say!("    {}", request.out.join(&label.file).display()));
    Ok(())
}

/// Gives the web game's larger files a `.gz` twin, for a server to send as it is.
pub(crate) fn precompress(files: &mut Files) -> anyhow::Result<()> {
    let mut twins = Files::new();
    for (name, bytes) in &*files {
        if name.starts_with(web::FOLDER) && (name.ends_with(".wasm") || name.ends_with(".js")) {
            twins.insert(
                format!("{name}.gz"),
                archive::gzip(bytes, Compression::best())?,
            );
        }
    }
    files.extend(twins);
    Ok(())
}

/// Removes the last site, and nothing that other tools left beside it.
fn clear(folder: &Path) -> anyhow::Result<()> {
    let earlier: Value = fs::read(folder.join(MANIFEST))
        .ok()
        .and_then(|text| serde_json::from_slice(&text).ok())
        .unwrap_or_default();
    let names = earlier["site"]
        .as_array()
        .into_iter()
        .flatten()
        .filter_map(Value::as_str);
    let is_ours = |name: &&str| {
        *name != MANUAL
            && matches!(
                Path::new(name).components().collect::<Vec<_>>()[..],
                [Component::Normal(_)]
            )
    };
    for path in [MANIFEST]
        .into_iter()
        .chain(names)
        .filter(is_ours)
        .map(|name| folder.join(name))
        .filter(|path| path.exists())
    {
        let removed = if path.is_dir() {
            fs::remove_dir_all(&path)
        } else {
            fs::remove_file(&path)
        };
        removed.with_context(|| format!("{}: cannot be removed", path.display()))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clearing_removes_the_last_site_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name: &str| folder.path().join(name);
        for name in [
            "dist/old.zip",
            "dist/play/a",
            "dist/shots/a",
            "dist/manual/a",
            "outside",
        ] {
            write(&at(name), "").unwrap();
        }
        write(
            &at("dist/manifest.json"),
            r#"{ "site": ["old.zip", "play", "manual", "../outside", "."] }"#,
        )
        .unwrap();
        clear(&at("dist")).unwrap();
        let exists = [
            "dist/old.zip",
            "dist/play",
            "dist/shots/a",
            "dist/manual/a",
            "outside",
        ]
        .map(|name| at(name).exists());
        assert_eq!(exists, [false, false, true, true, true]);
    }
}
