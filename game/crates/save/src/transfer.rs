//! A whole profile as one file, to move between devices.

use std::path::Path;

use serde_json::json;

use crate::document::{self, Document};
use crate::{Error, Profile};

const FORMAT: &str = "grandpas-farm-profile";
const VERSION: u64 = 1;

pub fn export(profile: &Profile) -> String {
    document::encode(&json!({ "format": FORMAT, "version": VERSION, "save": profile.to_json() }))
}

/// Checks an export and gives its profile; nothing is replaced. `source` is only for the error.
pub fn import(source: &Path, bytes: &[u8]) -> Result<Profile, Error> {
    let mut json = document::parse(source, bytes)?;
    // A `save.json` or a backup, copied by hand, is as good as an export.
    if json.get("farm").is_some() {
        return document::decode(source, json);
    }
    if json.get("format").is_none_or(|format| format != FORMAT) {
        return Err(Error::damaged(source, "it is not a Grandpa's Farm profile"));
    }
    document::version_of(source, &json, VERSION)?;
    document::decode(source, json["save"].take())
}

/// The bytes of a file for [`import`], without reading far past the size limit.
pub fn read_export(file: &Path) -> Result<Vec<u8>, Error> {
    document::read_bytes(file)
}
