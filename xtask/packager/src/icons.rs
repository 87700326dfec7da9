//! The game's art, as files.

use std::io::Cursor;
use std::path::Path;

use art::{IconShape, Picture};

pub(crate) fn png(picture: &Picture) -> anyhow::Result<Vec<u8>> {
    use image::codecs::png::{CompressionType, FilterType, PngEncoder};
    let mut bytes = Cursor::new(Vec::new());
    let encoder =
        PngEncoder::new_with_quality(&mut bytes, CompressionType::Best, FilterType::Adaptive);
    let pixels = picture.pixels.as_flattened();
    image::ImageEncoder::write_image(
        encoder,
        pixels,
        picture.width,
        picture.height,
        image::ExtendedColorType::Rgba8,
    )?;
    Ok(bytes.into_inner())
}

pub(crate) fn icon(shape: IconShape, side: u32) -> anyhow::Result<Vec<u8>> {
    png(&art::app_icon(shape, side)?)
}

pub(crate) fn write_windows_icon(file: &Path) -> anyhow::Result<()> {
    let mut sizes = ico::IconDir::new(ico::ResourceType::Icon);
    let mut bytes = Vec::new();
    for side in [16, 24, 32, 48, 64, 256] {
        let pixels = art::app_icon(IconShape::Framed, side)?
            .pixels
            .into_flattened();
        sizes.add_entry(ico::IconDirEntry::encode(&ico::IconImage::from_rgba_data(
            side, side, pixels,
        ))?);
    }
    sizes.write(&mut bytes)?;
    // Left alone if it is the same, or Cargo would link the game again.
    if std::fs::read(file).is_ok_and(|old| old == bytes) {
        Ok(())
    } else {
        crate::parcel::write(file, bytes)
    }
}
