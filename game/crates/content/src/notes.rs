//! Release notes: a Fluent file for each version. The build script and the tools all ask here.

use std::path::Path;

use plumbing::files;

/// In a language's folder.
pub const FOLDER: &str = "manual/notes/";

/// Sorts a prerelease before its release.
pub fn order(version: &str) -> impl Ord + use<> {
    let (release, prerelease) = version.split_once('-').unwrap_or((version, "~"));
    let parts = release.split('.').chain(prerelease.split('.'));
    let part = |it: &str| it.parse::<u32>().map_err(|_| it.to_owned());
    Vec::from_iter(parts.map(part))
}

/// The last version that has notes in English.
pub fn newest(locales: &Path) -> Result<Option<String>, files::Error> {
    let all = files::under(locales)?;
    let versions = all.iter().filter_map(|(name, _)| {
        name.strip_prefix("en/")?
            .strip_prefix(FOLDER)?
            .strip_suffix(".ftl")
    });
    Ok(versions.max_by_key(|it| order(it)).map(String::from))
}

/// Of the sentence that sums a version up.
pub fn about_key(version: &str) -> String {
    format!("notes-{}-about", version.replace('.', "-"))
}

/// A highlight's key goes on to name a picture: `crops-tomato` is `crops/tomato`.
pub fn card_prefix(version: &str) -> String {
    format!("notes-{}-card-", version.replace('.', "-"))
}

/// Each one's key and picture, from the file's text.
pub fn highlights<'a>(
    version: &str,
    source: &'a str,
) -> impl Iterator<Item = (&'a str, String)> + use<'a> {
    let prefix = card_prefix(version);
    super::languages::keys(source)
        .filter_map(move |key| Some((key, key.strip_prefix(&prefix)?.replace('-', "/"))))
}
