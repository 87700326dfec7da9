//! `publish` and `rollback`. Visitors see `current`, a link that changes in one rename or not at
//! all.

mod destination;
mod server;
mod site;

use std::fs;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, ensure};
pub(crate) use destination::{Destination, Route};
use plumbing::say;
use server::Server;
pub(crate) use site::plain_version;
use site::{Hashes, Site, parse_hashes};

const UNCHANGED: &str = "Nothing was published, and the live site is as it was";

/// Whether publishing this version would be let in. It changes nothing there.
pub(crate) fn check(route: &Route, version: &str) -> anyhow::Result<()> {
    let mut server = Server::connect(route)?;
    server.ask("can_write", &[])?;
    server.ask("is_new", &[version]).map(drop)
}

pub(crate) fn publish(route: &Route, dist: &Path) -> anyhow::Result<()> {
    let site = Site::read(dist)?;
    let mut server = Server::connect(route)?;
    let upload = format!(
        ".upload-{}",
        SystemTime::now().duration_since(UNIX_EPOCH)?.as_nanos()
    );
    stage(&mut server, route, &site, &upload).context(UNCHANGED)?;
    server.ask("finish", &[&upload, &site.version])?;
    say!(
        "Version {} is live at {}/current",
        site.version,
        route.destination
    );
    Ok(())
}

fn stage(server: &mut Server, route: &Route, site: &Site, upload: &str) -> anyhow::Result<()> {
    server.ask("can_write", &[])?;
    server.ask("lock", &[])?;
    server.ask("is_new", &[&site.version])?;
    server.ask("adopt", &[upload])?;
    let kept = keep_what_is_right(server, site, upload)?;
    let wanted: Vec<&String> = site
        .files
        .keys()
        .filter(|name| !kept.contains_key(*name))
        .collect();
    say!(
        "Copying {} files to {}; {} are there already",
        wanted.len(),
        route.destination,
        kept.len()
    );
    copy(route, site, &wanted, upload)?;

    let arrived = keep_what_is_right(server, site, upload)?;
    let damaged: Vec<&str> = site
        .files
        .keys()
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

/// Removes from the upload whatever is not the site's, byte for byte, and gives the rest.
fn keep_what_is_right(server: &mut Server, site: &Site, upload: &str) -> anyhow::Result<Hashes> {
    let lines = server.ask("hashes", &[upload])?;
    let found = parse_hashes(lines.iter().map(String::as_str))
        .context("the server's checksums cannot be read")?;
    let (right, wrong): (Hashes, Hashes) = found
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

/// To `version`, or else to the release that was live before this one.
pub(crate) fn rollback(route: &Route, version: Option<String>) -> anyhow::Result<()> {
    let mut server = Server::connect(route)?;
    for step in ["has_releases", "can_write", "lock"] {
        server.ask(step, &[])?;
    }
    let live = server.ask("live", &[])?.concat();
    let before = server.ask("before", &[])?.pop();
    let version = version.or(before).with_context(|| {
        format!(
            "{}: there is no earlier release to go back to; name one with --version, or publish a new one",
            route.destination
        )
    })?;
    server.ask("is_whole", &[&version])?;
    server.ask("switch", &[&version])?;
    say!(
        "Version {version} is live at {}/current, instead of {live}",
        route.destination
    );
    Ok(())
}
