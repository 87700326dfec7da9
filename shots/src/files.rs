//! Pictures to and from the disk. A file is replaced whole or not at all.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use atomic_write_file::AtomicWriteFile;
use image::{DynamicImage, ImageFormat, ImageReader, RgbaImage};

/// In a folder of captures, the one that holds the findings and the outlined pictures.
pub(crate) const FINDINGS: &str = "findings";

pub(crate) fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<PathBuf> {
    let write = || {
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().with_context(|| format!("{}: cannot be written", path.display()))?;
    Ok(path.into())
}

pub(crate) fn write_png(path: &Path, picture: impl Into<DynamicImage>) -> anyhow::Result<PathBuf> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, ImageFormat::Png)?;
    write(path, bytes.get_ref())
}

pub(crate) fn remove(path: &Path) -> anyhow::Result<()> {
    if path.exists() {
        std::fs::remove_file(path)
            .with_context(|| format!("{}: cannot be removed", path.display()))?;
    }
    Ok(())
}

pub(crate) fn read_png(path: &Path) -> anyhow::Result<DynamicImage> {
    let mut reader =
        ImageReader::open(path).with_context(|| format!("{}: cannot be read", path.display()))?;
    reader.set_format(ImageFormat::Png);
    reader
        .decode()
        .with_context(|| format!("{}: is not a PNG that can be read", path.display()))
}

/// The files with this extension, by their paths from the folder, written with `/`.
pub(crate) fn under(folder: &Path, extension: &str) -> anyhow::Result<BTreeMap<String, PathBuf>> {
    let mut files = BTreeMap::new();
    for entry in walkdir::WalkDir::new(folder).follow_links(true) {
        let entry = entry.map_err(|error| {
            let cause = error
                .io_error()
                .map_or("it links to itself".into(), ToString::to_string);
            anyhow!(
                "{}: cannot be read: {cause}",
                error.path().unwrap_or(folder).display()
            )
        });
        let path = entry?.into_path();
        if path.is_file()
            && path
                .extension()
                .is_some_and(|found| found.eq_ignore_ascii_case(extension))
        {
            files.insert(
                path.strip_prefix(folder)?
                    .to_string_lossy()
                    .replace('\\', "/"),
                path,
            );
        }
    }
    Ok(files)
}

pub(crate) fn image_of(picture: art::Picture) -> DynamicImage {
    let image = RgbaImage::from_raw(
        picture.width,
        picture.height,
        picture.pixels.into_flattened(),
    );
    image.expect("a picture has width × height pixels").into()
}
