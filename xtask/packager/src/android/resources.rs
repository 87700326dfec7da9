//! The manifest, the name in each language, and the adaptive icon.

use std::path::Path;
use std::sync::Arc;

use art::IconShape;
use i18n::Texts;

use super::MINIMUM_SDK;
use crate::parcel::write;
use crate::{VERSION, icons, words};

pub(super) const BACK_ATTRIBUTE_SINCE: u32 = 33;
/// A layer is 108 dp, and this density has four pixels to each.
const LAYER: (&str, u32) = ("xxxhdpi", 432);

/// Gives the lines in which `aapt` should name the app.
pub(super) fn write_all(
    root: &Path,
    folder: &Path,
    target_sdk: u32,
    version_code: u32,
) -> anyhow::Result<Vec<String>> {
    let data = serde_json::json!({
        "version": VERSION,
        "version_code": version_code,
        "minimum_sdk": MINIMUM_SDK,
        "target_sdk": target_sdk,
    });
    let spoken = words::shipped(root)?;
    let manifest = words::render(
        include_str!("../../templates/AndroidManifest.xml"),
        &spoken[0],
        &data,
    )?;
    write(&folder.join("AndroidManifest.xml"), manifest)?;

    write(
        &folder.join("res/mipmap-anydpi-v26/icon.xml"),
        include_str!("../../templates/adaptive-icon.xml"),
    )?;
    for (name, shape) in [
        ("background", IconShape::Background),
        ("foreground", IconShape::Foreground),
        ("monochrome", IconShape::Monochrome),
    ] {
        write(
            &folder.join(format!("res/mipmap-{}/{name}.png", LAYER.0)),
            icons::icon(shape, LAYER.1)?,
        )?;
    }
    let name_in = |texts: Arc<Texts>| {
        let name = texts.get("game-title");
        let code = texts.language().to_string();
        // Android has a spelling of its own for a variety, in a folder's name.
        let (suffix, qualifier) = match code.as_str() {
            "en" => (String::new(), String::new()),
            plain if !plain.contains('-') => (format!("-{code}"), format!("-{code}")),
            _ => (format!("-{code}"), format!("-b+{}", code.replace('-', "+"))),
        };
        let strings = format!(
            r#"<resources><string name="name">{}</string></resources>"#,
            escaped(&name)
        );
        write(
            &folder.join(format!("res/values{qualifier}/strings.xml")),
            strings,
        )?;
        Ok(format!(
            "application-label{suffix}:'{}'",
            name.replace('"', "\\\"")
        ))
    };
    spoken.into_iter().map(name_in).collect()
}

/// For XML, and then for Android's own reading of a string.
fn escaped(text: &str) -> String {
    let mark = |c: char| match c {
        '&' => "&amp;".into(),
        '<' => "&lt;".into(),
        '\'' | '"' | '\\' | '@' | '?' => format!("\\{c}"),
        _ => c.to_string(),
    };
    text.chars().map(mark).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_stays_text() {
        assert_eq!(
            escaped("@Grandpa's <Farm> & co"),
            r"\@Grandpa\'s &lt;Farm> &amp; co"
        );
    }
}
