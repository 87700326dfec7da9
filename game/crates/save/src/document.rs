//! What every stored file shares: JSON with a top-level `version`, read and written whole.

use std::path::Path;

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{Error, disk};

/// An export with ten years of replays is about half this.
pub(crate) const MOST_BYTES: u64 = 48 << 20;

pub(crate) trait Document: Sized {
    /// The file's name without `.json`.
    const NAME: &str;
    /// The version that is written, and the newest that is read.
    const VERSION: u64;

    fn to_json(&self) -> Value;

    /// Saves with the same era share one rotating backup, so that a spree in the barn cannot flush the rest.
    fn era(&self) -> u64;

    /// Reads any version from 1 to [`Self::VERSION`], migrating the older ones.
    fn from_json(version: u64, json: Value) -> Result<Self, String>;
}

pub(crate) fn encode(json: &Value) -> String {
    format!("{json:#}\n")
}

pub(crate) fn decode<D: Document>(file: &Path, json: Value) -> Result<D, Error> {
    let version = version_of(file, &json, D::VERSION)?;
    D::from_json(version, json).map_err(|cause| Error::damaged(file, cause))
}

pub(crate) fn version_of(file: &Path, json: &Value, known: u64) -> Result<u64, Error> {
    match json
        .get("version")
        .and_then(Value::as_f64)
        .filter(|number| number.fract() == 0.0)
        .map(|number| number as u64)
    {
        Some(found) if found > known => Err(Error::Newer {
            file: file.into(),
            found,
            known,
        }),
        Some(found) if found > 0 => Ok(found),
        _ => Err(Error::damaged(
            file,
            "it has no `version` that is a whole number from 1",
        )),
    }
}

/// Deserialises, naming the key of anything wrong.
pub(crate) fn typed<T: DeserializeOwned>(json: Value) -> Result<T, String> {
    serde_path_to_error::deserialize(json).map_err(|error| error.to_string())
}

pub(crate) fn parse(file: &Path, bytes: &[u8]) -> Result<Value, Error> {
    if bytes.len() as u64 > MOST_BYTES {
        return Err(Error::damaged(
            file,
            "it is over 48 MiB, the limit for a profile",
        ));
    }
    if matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
        return Err(Error::damaged(file, "it is UTF-16 text: save it as UTF-8"));
    }
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    serde_json::from_slice(bytes).map_err(|cause| Error::damaged(file, cause))
}

/// Reads just past the size limit at most.
pub(crate) fn read_bytes(file: &Path) -> Result<Vec<u8>, Error> {
    disk::read(file, MOST_BYTES + 1).map_err(Error::io(file))
}

pub(crate) fn read<D: Document>(file: &Path) -> Result<D, Error> {
    decode(file, parse(file, &read_bytes(file)?)?)
}

pub(crate) fn write(file: &Path, contents: impl AsRef<[u8]>) -> Result<(), Error> {
    disk::write(file, contents.as_ref()).map_err(Error::io(file))
}
