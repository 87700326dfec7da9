//! The versions that can be released, and Android's number for each.

use anyhow::{Context, ensure};
use semver::Version;

/// In their order. Each has this many numbers to itself, and the release comes after them all.
const STAGES: [&str; 3] = ["alpha", "beta", "rc"];
const A_STAGE: u64 = 33;
/// Google Play's limit.
const MAX_CODE: u64 = 2_100_000_000;

/// For a flag.
pub(crate) fn releasable(text: &str) -> anyhow::Result<Version> {
    let version = Version::parse(text.strip_prefix('v').unwrap_or(text))
        .ok()
        .context("write three numbers, as in 1.2.0 or 1.2.0-beta.1")?;
    android_code(&version).map(|_| version)
}

/// A phone installs an update only if this has risen.
pub(crate) fn android_code(version: &Version) -> anyhow::Result<u64> {
    ensure!(
        version.build.is_empty(),
        "a phone could not tell versions apart by what follows `+`"
    );
    let stage = if version.pre.is_empty() {
        Some(A_STAGE * STAGES.len() as u64)
    } else {
        step_of(&version.pre)
    };
    let stage = stage.with_context(|| {
        format!("a prerelease ends in -alpha.N, -beta.N or -rc.N, with N under {A_STAGE}")
    })?;
    let parts = [version.major, version.minor, version.patch];
    ensure!(
        parts.iter().all(|&it| it < 1000),
        "each part of the version must be under 1000"
    );
    let code = parts.iter().fold(0, |code, part| code * 1000 + part) * 100 + stage;
    ensure!(
        code <= MAX_CODE,
        "Android has no version code for a version past 20"
    );
    Ok(code)
}

fn step_of(prerelease: &str) -> Option<u64> {
    let (name, number) = prerelease.split_once('.')?;
    let stage = STAGES.iter().position(|it| *it == name)? as u64;
    let number = number.parse::<u64>().ok().filter(|&it| it < A_STAGE)?;
    Some(stage * A_STAGE + number)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn android_codes_rise_with_versions_from_the_one_that_the_first_release_had() {
        let versions = [
            "0.1.1",
            "0.2.0-alpha.0",
            "0.2.0-alpha.32",
            "0.2.0-beta.0",
            "0.2.0-rc.2",
            "0.2.0-rc.32",
            "0.2.0",
            "0.2.1-alpha.0",
            "0.999.999",
            "20.0.0",
        ]
        .map(|it| releasable(it).unwrap());
        assert!(versions.is_sorted());
        let codes = versions.map(|it| android_code(&it).unwrap());
        assert!(
            codes[0] > 1000 && codes.is_sorted_by(|a, b| a < b),
            "{codes:?}"
        );
        assert_eq!(codes[6], 200_099);
    }

    #[test]
    fn a_version_with_no_code_of_its_own_is_refused() {
        for text in [
            "1.0",
            "1.1000.0",
            "21.0.0",
            "1.0.0-rc",
            "1.0.0-rc.33",
            "1.0.0-pre.1",
            "1.0.0+a",
        ] {
            assert!(releasable(text).is_err(), "{text}");
        }
    }
}
