//! What every stored file shares: JSON with a top-level `version`, read and written whole.

use std::borrow::Cow;
use std::path::Path;

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::Segment;

use crate::error::Fault;
use crate::{Error, disk};

/// An export with ten years of replays is about half this.
pub const MAX_BYTES: u64 = 48 << 20;

pub(crate) trait Document: Sized {
    /// The file's name without `.json`.
    const NAME: &str;
    /// The version that is written, and the newest that is read.
    const VERSION: u64;

    fn to_json(&self) -> Value;

    /// Saves with the same era share one rotating backup, so that a spree in the barn cannot flush
    /// the rest.
    fn era(&self) -> u64;

    /// Reads any version from 1 to [`Self::VERSION`], migrating the older ones.
    fn from_json(version: u64, json: Value) -> Result<Self, Fault>;
}

pub(crate) fn encode(json: &Value) -> String {
    format!("{json:#}\n")
}

pub(crate) fn decode<D: Document>(file: &Path, json: Value) -> Result<D, Error> {
    let version = version_of(file, &json, D::VERSION)?;
    D::from_json(version, json).map_err(|fault| fault.in_file(file))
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
pub(crate) fn typed<T: DeserializeOwned>(json: Value) -> Result<T, Fault> {
    serde_path_to_error::deserialize(&json).map_err(|error| {
        let message = error.inner().to_string();
        let Some((name, mut expected)) = plumbing::suggest::names_in(&message) else {
            return Fault::Invalid(error.to_string());
        };
        // A newer game adds keys. One that stands in the place of another is a slip or damage.
        let is_key = message.starts_with("unknown field");
        let object = parent_of(error.path(), &json).filter(|_| is_key);
        match object.and_then(|object| expected.find(|key| object.get(key).is_none())) {
            Some(missing) => Fault::Invalid(format!(
                "{}: is unknown, and `{missing}` is missing",
                error.path().to_string().escape_debug()
            )),
            None => Fault::unknown(&error.path().to_string(), name),
        }
    })
}

/// What holds the last key of a path.
fn parent_of<'a>(path: &serde_path_to_error::Path, json: &'a Value) -> Option<&'a Value> {
    let mut segments = path.iter();
    segments.next_back();
    segments.try_fold(json, |outer, segment| match segment {
        Segment::Seq { index } => outer.get(index),
        Segment::Map { key } | Segment::Enum { variant: key } => outer.get(key),
        Segment::Unknown => None,
    })
}

pub(crate) fn text<'a>(file: &Path, bytes: &'a [u8]) -> Result<Cow<'a, str>, Error> {
    if bytes.len() as u64 > MAX_BYTES {
        return Err(Error::damaged(
            file,
            "it is over 48 MiB, the limit for a profile",
        ));
    }
    plumbing::text::decode(bytes)
        .map_err(|error| Error::damaged(file, format!("line {} {error}", error.line)))
}

/// Reads just past the size limit at most.
pub(crate) fn read_bytes(file: &Path) -> Result<Vec<u8>, Error> {
    disk::read(file, MAX_BYTES + 1).map_err(Error::io(file))
}

pub(crate) fn read<D: Document>(file: &Path) -> Result<D, Error> {
    let json = serde_json::from_str(&text(file, &read_bytes(file)?)?);
    decode(file, json.map_err(|cause| Error::damaged(file, cause))?)
}

pub(crate) fn write(file: &Path, contents: impl AsRef<[u8]>) -> Result<(), Error> {
    disk::write(file, contents.as_ref()).map_err(Error::io(file))
}
