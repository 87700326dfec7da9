//! Archives whose bytes depend on their contents alone: no clock, owner or file order of the
//! builder's.

use std::io::{Cursor, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipWriter};

/// The start of 1980, the earliest time that a zip can hold.
const EPOCH: u64 = 315_532_800;

pub(crate) struct Entry {
    name: String,
    bytes: Vec<u8>,
    mode: u32,
}

impl Entry {
    pub(crate) fn file(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self {
            name: name.into(),
            bytes: bytes.into(),
            mode: 0o644,
        }
    }

    pub(crate) fn program(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self {
            mode: 0o755,
            ..Self::file(name, bytes)
        }
    }
}

pub(crate) fn gzip(bytes: &[u8], level: Compression) -> anyhow::Result<Vec<u8>> {
    let mut encoder = GzEncoder::new(Vec::new(), level);
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

pub(crate) fn tarball(folder: &str, entries: &[Entry]) -> anyhow::Result<Vec<u8>> {
    let mut tar = tar::Builder::new(Vec::new());
    for entry in entries {
        let mut header = tar::Header::new_gnu();
        header.set_size(entry.bytes.len() as u64);
        header.set_mode(entry.mode);
        header.set_mtime(EPOCH);
        header.set_uid(0);
        header.set_gid(0);
        tar.append_data(
            &mut header,
            format!("{folder}/{}", entry.name),
            &entry.bytes[..],
        )?;
    }
    gzip(&tar.into_inner()?, Compression::best())
}

/// The entries of `base`, a zip, come first, compressed or not as they are.
pub(crate) fn zip(base: Option<&[u8]>, entries: &[Entry]) -> anyhow::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    if let Some(mut base) = base
        .map(|base| zip::ZipArchive::new(Cursor::new(base)))
        .transpose()?
    {
        for index in 0..base.len() {
            zip.raw_copy_file_touch(base.by_index_raw(index)?, DateTime::default(), None)?;
        }
    }
    for entry in entries {
        let options = SimpleFileOptions::default()
            .last_modified_time(DateTime::default())
            .compression_level(Some(9));
        zip.start_file(&entry.name, options.unix_permissions(entry.mode))?;
        zip.write_all(&entry.bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn archives_hold_their_files_and_no_trace_of_the_clock() {
        let entries = [Entry::program("game", "1"), Entry::file("notes.txt", "2")];
        let tarball = tarball("farm", &entries).unwrap();
        assert_eq!(tarball[4..8], [0; 4], "gzip's own time");
        let mut tar = tar::Archive::new(flate2::read::GzDecoder::new(&tarball[..]));
        let describe = |it: tar::Entry<_>| {
            (
                it.path().unwrap().display().to_string(),
                it.header().mode().unwrap(),
                it.header().mtime().unwrap(),
            )
        };
        let listed: Vec<_> = tar.entries().unwrap().flatten().map(describe).collect();
        assert_eq!(
            listed,
            [
                ("farm/game".into(), 0o755, EPOCH),
                ("farm/notes.txt".into(), 0o644, EPOCH)
            ]
        );

        let both = zip(Some(&zip(None, &entries[..1]).unwrap()), &entries[1..]).unwrap();
        let mut both = ::zip::ZipArchive::new(Cursor::new(both)).unwrap();
        for name in ["game", "notes.txt"] {
            assert_eq!(
                both.by_name(name).unwrap().last_modified().unwrap().year(),
                1980
            );
        }
    }
}
