//! What is not published unless somebody says so, and which links a version takes.

use anyhow::ensure;
use semver::Version;

use super::Link;

/// What is known of a release before it is built, and after.
pub(crate) struct Candidate {
    pub(crate) version: String,
    /// It was not built from a commit as that stands.
    pub(crate) is_dirty: bool,
    pub(crate) has_debug_key: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
enum Risk {
    /// A build with changes that are not committed
    Dirty,
    /// A version below the live one
    Older,
    /// A prerelease in place of a stable release, and not only at the beta address
    Prerelease,
    /// An APK signed with a debug key
    DebugKey,
}

#[derive(clap::Args)]
pub(crate) struct Allowed {
    /// Publish these even so
    #[arg(long, value_name = "WHAT", value_delimiter = ',')]
    allow: Vec<Risk>,
}

impl Allowed {
    pub(super) fn admit(&self, candidate: &Candidate) -> anyhow::Result<()> {
        ensure!(
            !candidate.is_dirty || self.allow.contains(&Risk::Dirty),
            "the tree is not clean, or was not when this was built, so nobody could build it again: \
             commit and build it afresh, or pass --allow dirty"
        );
        ensure!(
            !candidate.has_debug_key || self.allow.contains(&Risk::DebugKey),
            "the APK has a debug key, so no later release could update it: \
             sign it as docs/release.md says, leave it out with --targets, or pass --allow debug-key"
        );
        Ok(())
    }

    /// Given the versions that the links lead to now. The first is the one that matters most.
    pub(super) fn links(
        &self,
        version: &str,
        current: Option<&str>,
        beta: Option<&str>,
    ) -> anyhow::Result<Vec<Link>> {
        let is_trial = is_prerelease(version);
        for live in current.into_iter().chain(beta.filter(|_| is_trial)) {
            ensure!(
                !is_older(version, live) || self.allow.contains(&Risk::Older),
                "version {version} is older than {live}, which is live, and may not open its saves: \
                 raise it with `cargo xtask bump`, or pass --allow older"
            );
        }
        let spares_current = is_trial
            && current.is_some_and(|live| !is_prerelease(live))
            && !self.allow.contains(&Risk::Prerelease);
        // Testers are never left behind everybody else.
        let takes_beta = is_trial || beta.is_some_and(|live| is_older(live, version));
        let current = (!spares_current).then_some(Link::Current);
        Ok(current
            .into_iter()
            .chain(takes_beta.then_some(Link::Beta))
            .collect())
    }
}

pub(super) fn is_prerelease(version: &str) -> bool {
    Version::parse(version).is_ok_and(|it| !it.pre.is_empty())
}

/// A site's manifest may hold any plain name, and those have no order.
fn is_older(version: &str, other: &str) -> bool {
    let both = Version::parse(version).ok().zip(Version::parse(other).ok());
    both.is_some_and(|(version, other)| version < other)
}

#[cfg(test)]
mod tests {
    use super::Link::{Beta, Current};
    use super::*;

    fn links(allow: &[Risk], version: &str, live: [&str; 2]) -> Option<Vec<Link>> {
        let [current, beta] = live.map(|it| Some(it).filter(|it| !it.is_empty()));
        let allow = allow.into();
        Allowed { allow }.links(version, current, beta).ok()
    }

    #[test]
    fn a_version_takes_the_links_that_it_is_ahead_of() {
        for (version, live, taken) in [
            ("1.10.0", ["1.9.0", ""], &[Current][..]),
            ("1.1.0-rc.1", ["1.0.0", ""], &[Beta]),
            ("1.1.0-rc.10", ["1.0.0", "1.1.0-rc.9"], &[Beta]),
            ("1.0.0-rc.1", ["", ""], &[Current, Beta]),
            ("1.0.0-rc.2", ["1.0.0-rc.1", "1.0.0-rc.1"], &[Current, Beta]),
            ("1.1.0", ["1.0.0", "1.1.0-rc.1"], &[Current, Beta]),
            ("1.0.1", ["1.0.0", "1.1.0-rc.1"], &[Current]),
        ] {
            assert_eq!(links(&[], version, live).unwrap(), taken, "{version}");
        }
        let told = links(&[Risk::Prerelease], "1.1.0-rc.1", ["1.0.0", ""]);
        assert_eq!(told.unwrap(), [Current, Beta]);
    }

    #[test]
    fn an_older_version_goes_only_when_told() {
        for (version, live) in [
            ("1.9.0", ["1.10.0", ""]),
            ("1.0.0-rc.1", ["1.0.0", ""]),
            ("1.1.0-beta.1", ["1.0.0", "1.1.0-rc.1"]),
        ] {
            assert_eq!(links(&[Risk::Prerelease], version, live), None, "{version}");
            assert!(links(&[Risk::Older], version, live).is_some(), "{version}");
        }
    }
}
