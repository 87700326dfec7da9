//! Releases on a server of one's own, and on itch.io. Visitors see `current` and `beta`, links that
//! change in one rename or not at all.

mod destination;
mod guards;
mod host_keys;
mod itch;
mod server;
mod shelf;
mod site;
mod upload;

use std::path::Path;
use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::Context;
pub(crate) use destination::{Destination, Route};
pub(crate) use guards::{Allowed, Candidate};
pub(crate) use itch::Page;
use plumbing::say;
use server::Server;
pub(crate) use shelf::{list, prune, rollback};
use site::Site;
pub(crate) use site::plain_version;

const UNCHANGED: &str = "Nothing was published, and the live site is as it was";

/// What a web server serves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Link {
    Current,
    Beta,
}

impl Link {
    const BOTH: [Self; 2] = [Self::Current, Self::Beta];

    fn name(self) -> &'static str {
        match self {
            Self::Current => "current",
            Self::Beta => "beta",
        }
    }
}

/// Where a release goes, and what may go there. It has a route, a page, or both.
pub(crate) struct Outlets {
    pub(crate) route: Option<Route>,
    pub(crate) itch: Option<Page>,
    pub(crate) allowed: Allowed,
}

impl Outlets {
    /// Whether this would be let in. It changes nothing anywhere.
    pub(crate) fn check(&self, candidate: &Candidate) -> anyhow::Result<()> {
        self.check_here(candidate)?;
        let Some(route) = &self.route else {
            return Ok(());
        };
        let mut server = Server::connect(route)?;
        server.ask("can_write", &[])?;
        self.links_for(&mut server, &candidate.version).map(drop)
    }

    pub(crate) fn publish(&self, dist: &Path) -> anyhow::Result<()> {
        let site = Site::read(dist)?;
        self.check_here(&site.candidate).context(UNCHANGED)?;
        if let Some(route) = &self.route {
            self.publish_to(route, &site)?;
        }
        self.itch.as_ref().map_or(Ok(()), |page| page.push(&site))
    }

    fn check_here(&self, candidate: &Candidate) -> anyhow::Result<()> {
        self.allowed.admit(candidate)?;
        self.itch
            .as_ref()
            .map_or(Ok(()), |_| itch::require_butler())
    }

    fn links_for(&self, server: &mut Server, version: &str) -> anyhow::Result<Vec<Link>> {
        server.ask("is_new", &[version])?;
        let current = server.live(Link::Current)?;
        let beta = server.live(Link::Beta)?;
        self.allowed
            .links(version, current.as_deref(), beta.as_deref())
    }

    fn publish_to(&self, route: &Route, site: &Site) -> anyhow::Result<()> {
        let version = &site.candidate.version;
        let now = SystemTime::now().duration_since(UNIX_EPOCH)?;
        let upload = format!(".upload-{}", now.as_nanos());
        let mut server = Server::connect(route)?;
        let mut stage = || {
            server.lock()?;
            let links = self.links_for(&mut server, version)?;
            upload::fill(&mut server, route, site, &upload)?;
            anyhow::Ok(links)
        };
        let links = stage().context(UNCHANGED)?;

        let mut arguments = vec![&upload[..], version];
        arguments.extend(links.iter().map(|link| link.name()));
        server.ask("finish", &arguments)?;
        for link in &links {
            say!(
                "Version {version} is live at {}/{}",
                route.destination,
                link.name()
            );
        }
        if !links.contains(&Link::Current) {
            say!(
                "A prerelease does not replace a stable release, unless you pass --allow prerelease"
            );
        }
        Ok(())
    }
}
