//! The releases that a server holds: `releases`, `rollback` and `prune`.

use anyhow::Context;
use plumbing::{answer, say};
use semver::Version;
use serde::Serialize;

use super::server::Server;
use super::{Link, Route};

#[derive(Serialize)]
struct Release {
    version: String,
    /// Counting the files that it shares with others.
    bytes: u64,
    published: String,
    /// The links that lead to it.
    live: Vec<&'static str>,
    /// The links that a rollback would turn to it.
    rollback: Vec<&'static str>,
}

/// The newest first.
fn releases(server: &mut Server) -> anyhow::Result<Vec<Release>> {
    let read = |line: &String| {
        let mut words = line.rsplitn(3, ' ');
        Some(Release {
            published: words.next()?.into(),
            bytes: words.next()?.parse().ok()?,
            version: words.next()?.into(),
            live: Vec::new(),
            rollback: Vec::new(),
        })
    };
    let all: Option<Vec<Release>> = server.ask("list", &[])?.iter().map(read).collect();
    let mut all = all.context("the server's list of releases cannot be read")?;
    for link in Link::BOTH {
        let live = server.live(link)?;
        let before = server.before(link)?;
        for release in &mut all {
            let if_it_is = |other: &Option<String>| {
                (other.as_ref() == Some(&release.version)).then_some(link.name())
            };
            release.live.extend(if_it_is(&live));
            release.rollback.extend(if_it_is(&before));
        }
    }
    all.sort_by_key(|it| std::cmp::Reverse(Version::parse(&it.version).ok()));
    Ok(all)
}

pub(crate) fn list(route: &Route, as_json: bool) -> anyhow::Result<()> {
    let mut server = Server::connect(route)?;
    server.ask("has_releases", &[])?;
    let all = releases(&mut server)?;
    if as_json {
        answer!("{:#}", serde_json::json!({ "releases": all }));
        return Ok(());
    }
    for release in all {
        let live = release.live.iter().map(|link| format!("live at {link}"));
        let next = release
            .rollback
            .iter()
            .map(|link| format!("{link} rolls back to it"));
        let line = format!(
            "{:<16} {}  {:>7.1} MB  {}",
            release.version,
            release.published,
            release.bytes as f64 / 1e6,
            Vec::from_iter(live.chain(next)).join(", ")
        );
        answer!("{}", line.trim_end());
    }
    Ok(())
}

/// To `version`, or else to the release that was live there before this one.
pub(crate) fn rollback(route: &Route, link: Link, version: Option<String>) -> anyhow::Result<()> {
    let mut server = Server::connect(route)?;
    server.ask("has_releases", &[])?;
    server.lock()?;
    let live = server.live(link)?.unwrap_or("nothing".into());
    let version = version.or(server.before(link)?).with_context(|| {
        format!(
            "{}: there is no earlier release to go back to; name one with --version, or publish a new one",
            route.destination
        )
    })?;
    server.ask("is_whole", &[&version])?;
    server.ask("switch", &[&version, link.name()])?;
    let place = format!("{}/{}", route.destination, link.name());
    say!("Version {version} is live at {place}, instead of {live}");
    Ok(())
}

/// Spares the `keep` newest, those that are live, those that a rollback would go to, and any
/// folder that is not named for a version.
pub(crate) fn prune(route: &Route, keep: usize, is_dry_run: bool) -> anyhow::Result<()> {
    let mut server = Server::connect(route)?;
    server.ask("has_releases", &[])?;
    if !is_dry_run {
        server.lock()?;
    }
    let mut spare = releases(&mut server)?
        .into_iter()
        .skip(keep)
        .collect::<Vec<_>>();
    spare.retain(|it| {
        it.live.is_empty() && it.rollback.is_empty() && Version::parse(&it.version).is_ok()
    });
    if spare.is_empty() {
        say!("There is nothing to remove");
    }
    for Release { version, .. } in spare {
        if is_dry_run {
            say!("Version {version} would be removed");
        } else {
            server.ask("remove", &[&version])?;
            say!("Version {version} is removed");
        }
    }
    Ok(())
}
