//! Fills a hidden folder on the server with a site, sending only what the server has nowhere.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::IsTerminal;
use std::path::PathBuf;
use std::process::Stdio;

use anyhow::{Context, ensure};
use plumbing::say;

use super::Route;
use super::server::{self, Server};
use super::site::{Hashes, Site, parse_hashes};

/// `upload` is the folder's name, under `releases/`.
pub(super) fn fill(
    server: &mut Server,
    route: &Route,
    site: &Site,
    upload: &str,
) -> anyhow::Result<()> {
    server.ask("adopt", &[upload])?;
    let published = hashes(&server.ask("holdings", &[])?)?;
    let kept = complete_from(&published, server, site, upload)?;

    // One of each: a file that has two names is given its second on the server.
    let mut seen = BTreeSet::new();
    let wanted: Vec<&String> = (site.files.iter())
        .filter(|(name, hash)| !kept.contains_key(*name) && seen.insert(*hash))
        .map(|(name, _)| name)
        .collect();
    say!(
        "Copying {} files to {}; {} are there already",
        wanted.len(),
        route.destination,
        kept.len()
    );
    copy(route, site, &wanted, upload)?;

    let arrived = complete_from(&Hashes::new(), server, site, upload)?;
    let damaged: Vec<&str> = (site.files.keys())
        .filter(|name| !arrived.contains_key(*name))
        .map(String::as_str)
        .collect();
    ensure!(
        damaged.is_empty(),
        "the checksum on the server is wrong for {} of the files, which were damaged on the way: {}. Run this again to send only those",
        damaged.len(),
        damaged[..damaged.len().min(5)].join(", ")
    );
    Ok(())
}

fn hashes(lines: &[String]) -> anyhow::Result<Hashes> {
    parse_hashes(lines.iter().map(String::as_str)).context("the server's checksums cannot be read")
}

/// Adds what the upload lacks and has a twin of, in itself or in `published`. Gives what it then has.
fn complete_from(
    published: &Hashes,
    server: &mut Server,
    site: &Site,
    upload: &str,
) -> anyhow::Result<Hashes> {
    let kept = keep_what_is_right(server, site, upload)?;
    let inside = |name: &String| format!("{upload}/{name}");
    let twins: BTreeMap<&String, String> = (published.iter())
        .map(|(path, hash)| (hash, path.clone()))
        .chain(kept.iter().map(|(name, hash)| (hash, inside(name))))
        .collect();
    let shared: Vec<[String; 2]> = (site.files.iter())
        .filter(|(name, _)| !kept.contains_key(*name))
        .filter_map(|(name, hash)| Some([twins.get(hash)?.clone(), inside(name)]))
        .collect();
    if shared.is_empty() {
        return Ok(kept);
    }
    server.tell_each("share", &shared)?;
    // An old release may have rotted since its hashes were taken.
    keep_what_is_right(server, site, upload)
}

/// Removes from the upload whatever is not the site's, byte for byte, and gives the rest.
fn keep_what_is_right(server: &mut Server, site: &Site, upload: &str) -> anyhow::Result<Hashes> {
    let (right, wrong): (Hashes, Hashes) = hashes(&server.ask("hashes", &[upload])?)?
        .into_iter()
        .partition(|(name, hash)| site.files.get(name) == Some(hash));
    for name in wrong.keys() {
        server.ask("rm -f", &[&format!("releases/{upload}/{name}")])?;
    }
    server.ask("drop_empty_folders", &[upload])?;
    Ok(right)
}

fn copy(route: &Route, site: &Site, names: &[&String], upload: &str) -> anyhow::Result<()> {
    if names.is_empty() {
        return Ok(());
    }
    // scp takes whole folders, so it is given ones that hold only what is wanted.
    let parcel = tempfile::tempdir().context("cannot make a scratch folder")?;
    for name in names {
        let (from, to) = (site.folder.join(name), parcel.path().join(name));
        to.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::hard_link(&from, &to)
            .or_else(|_| fs::copy(&from, &to).map(drop))
            .with_context(|| format!("{}: cannot be read", from.display()))?;
    }
    let sources: Vec<PathBuf> = fs::read_dir(&parcel)?
        .map(|entry| Ok(entry?.path()))
        .collect::<std::io::Result<_>>()?;
    let mut scp = route.copy(
        &sources,
        &format!("{}/releases/{upload}", route.destination.folder),
    )?;
    // It shows its progress only where its output is a terminal.
    let progress = if std::io::stderr().is_terminal() {
        std::io::stderr().into()
    } else {
        Stdio::null()
    };
    let ran = scp
        .stdin(Stdio::null())
        .stdout(progress)
        .output()
        .context("scp cannot be started: install openssh-client")?;
    if ran.status.success() {
        Ok(())
    } else {
        Err(server::explain(
            route,
            &String::from_utf8_lossy(&ran.stderr),
        ))
    }
}
