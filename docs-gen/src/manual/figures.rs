//! The templates' pictures. One that is missing is left out, with a warning.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, PoisonError};

use base64::prelude::*;
use i18n::Language;
use plumbing::suggest::did_you_mean;
use tera::{Error, Kwargs, State, Tera, TeraResult, Value};

use super::voice::filled;
use super::{Voice, escape};
use crate::sources::Sources;

pub(super) struct Figures {
    voice: Arc<Voice>,
    pictures: Arc<BTreeMap<String, Vec<u8>>>,
    pub(super) diagrams: BTreeSet<String>,
    captures: Mutex<BTreeSet<String>>,
}

type Function = fn(&Figures, &Kwargs) -> TeraResult<String>;

impl Figures {
    pub(super) fn new(sources: &Sources, voice: Arc<Voice>) -> Self {
        let diagrams = sources
            .templates
            .keys()
            .filter_map(|name| name.strip_prefix("diagrams/")?.strip_suffix(".svg"));
        let diagrams = diagrams.map(String::from).collect();
        Self {
            voice,
            pictures: sources.pictures.clone(),
            diagrams,
            captures: Mutex::default(),
        }
    }

    pub(super) fn captures(&self) -> BTreeSet<String> {
        self.captures
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }

    pub(super) fn register(self: &Arc<Self>, engine: &mut Tera) {
        self.add(engine, "capture", Self::capture);
        self.add(engine, "icon", Self::icon);
        self.add(engine, "picture", Self::picture);
        self.add(engine, "diagram", Self::diagram);
        self.add(engine, "plot", Self::plot);
    }

    pub(super) fn register_for_diagrams(self: &Arc<Self>, engine: &mut Tera) {
        self.add(engine, "embedded", Self::embedded);
        self.add(engine, "anchor", |figures, arguments| {
            Ok(escape::slug(
                &figures
                    .voice
                    .plain(&filled(arguments.must_get("key")?, arguments)?)?,
            ))
        });
    }

    fn add(self: &Arc<Self>, engine: &mut Tera, name: &'static str, function: Function) {
        let figures = self.clone();
        engine.register_function(name, move |arguments: Kwargs, _: &State| {
            function(&figures, &arguments).map(|markup| Value::safe_string(&markup))
        });
    }

    fn find(&self, folder: &str, arguments: &Kwargs) -> TeraResult<Option<(&String, &Vec<u8>)>> {
        Ok(self.file(&format!(
            "{folder}/{}.webp",
            arguments.must_get::<&str>("name")?
        )))
    }

    fn file(&self, name: &str) -> Option<(&String, &Vec<u8>)> {
        let found = self.pictures.get_key_value(name);
        if found.is_none() {
            self.voice.warn(format!(
                "the picture {name} is missing: run `cargo xtask docs`"
            ));
        }
        found
    }

    /// A later language shows the English picture until it has its own.
    fn in_language(&self, name: &str) -> Option<(&String, &Vec<u8>)> {
        let language = self.voice.language;
        let own = format!("{language}/{name}");
        if Language::ALL.contains(&language) || self.pictures.contains_key(&own) {
            self.file(&own)
        } else {
            self.file(&format!("{}/{name}", Language::English))
        }
    }

    fn capture(&self, arguments: &Kwargs) -> TeraResult<String> {
        let name: &str = arguments.must_get("name")?;
        self.captures
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .insert(name.into());
        let caption = escape::text(&self.voice.plain(&format!("capture-{name}"))?);
        let found = self.in_language(&format!("{name}.webp"));
        Ok(found
            .map(|(path, _)| format!("![{caption}](../../pictures/{path})"))
            .unwrap_or_default())
    }

    fn plot(&self, arguments: &Kwargs) -> TeraResult<String> {
        let name: &str = arguments.must_get("name")?;
        let caption = escape::text(&self.voice.plain(&format!("plot-{name}-title"))?);
        let found = self.in_language(&format!("plot-{name}.svg"));
        Ok(found
            .map(|(path, _)| format!("![{caption}](../../pictures/{path})"))
            .unwrap_or_default())
    }

    /// Markdown has no way to give a size.
    fn icon(&self, arguments: &Kwargs) -> TeraResult<String> {
        let size = arguments.get::<u32>("size")?.unwrap_or(32);
        let tag =
            |(path, _)| format!(r#"<img src="../../pictures/{path}" alt="" height="{size}">"#);
        Ok(self.find("art", arguments)?.map(tag).unwrap_or_default())
    }

    fn picture(&self, arguments: &Kwargs) -> TeraResult<String> {
        let alt: &Value = arguments.must_get("alt")?;
        let alt = if alt.is_safe() {
            alt.to_string()
        } else {
            escape::text(&alt.to_string())
        };
        Ok(self
            .find("art", arguments)?
            .map(|(path, _)| format!("![{alt}](../../pictures/{path})"))
            .unwrap_or_default())
    }

    fn diagram(&self, arguments: &Kwargs) -> TeraResult<String> {
        let name: &str = arguments.must_get("name")?;
        if !self.diagrams.contains(name) {
            let hint = did_you_mean(name, self.diagrams.iter().map(String::as_str));
            return Err(Error::message(format!(
                "there is no diagram `{name}`{hint}"
            )));
        }
        let description = escape::text(&self.voice.plain(&format!("diagram-{name}"))?);
        Ok(format!("![{description}](../diagrams/{name}.svg)"))
    }

    /// An SVG that is shown as a picture may load no other file.
    fn embedded(&self, arguments: &Kwargs) -> TeraResult<String> {
        let address =
            |(_, bytes)| format!("data:image/webp;base64,{}", BASE64_STANDARD.encode(bytes));
        Ok(self
            .find("art", arguments)?
            .map(address)
            .unwrap_or_default())
    }
}
