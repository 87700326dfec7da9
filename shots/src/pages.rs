//! The HTML reports. Each is one page that needs no network.

use std::path::Path;

use serde::Serialize;

use crate::files;

const TEMPLATES: [(&str, &str); 4] = [
    ("report.js", include_str!("../templates/report.js")),
    ("report.html", include_str!("../templates/report.html")),
    ("gallery.html", include_str!("../templates/gallery.html")),
    ("diff.html", include_str!("../templates/diff.html")),
];

pub(crate) fn write(folder: &Path, template: &str, context: &impl Serialize) -> anyhow::Result<()> {
    let mut engine = tera::Tera::new();
    engine.autoescape_on([".html"]);
    engine.add_raw_templates(TEMPLATES)?;
    let page = engine.render(template, &tera::Context::from_serialize(context)?)?;
    files::write(&folder.join("index.html"), page.as_bytes()).map(drop)
}
