//! The built-in pack. Its entries are in `game/assets/valley/base.json`, and its texts in
//! `locales/`.

use std::sync::{Arc, Mutex, PoisonError};

use i18n::{Language, Notation, Texts};
use serde_json::{Map, Value};

use crate::Catalogue;
use crate::check::shape::MAX_TEXT;

impl Catalogue {
    pub fn base() -> Self {
        Base::current().catalogue.clone()
    }
}

#[derive(Default)]
pub(crate) struct Base {
    /// With its texts filled in.
    pub(crate) json: Value,
    pub(crate) catalogue: Catalogue,
    texts_revision: u64,
}

impl Base {
    /// Built once, and again only after the texts have been replaced.
    pub(crate) fn current() -> Arc<Self> {
        static KEPT: Mutex<Option<Arc<Base>>> = Mutex::new(None);
        let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
        kept.take_if(|base| base.texts_revision != content::texts_revision());
        kept.get_or_insert_with(|| build().into()).clone()
    }
}

fn build() -> Base {
    let texts_revision = content::texts_revision();
    let load = |language| Texts::new(language, Notation::Short);
    let languages: Vec<Texts> = Language::spoken().into_iter().map(load).collect();
    let text = |key: String| {
        let in_language = |texts: &Texts| {
            // An edited text may be longer than a pack's.
            let text: String = texts.get(&key).chars().take(MAX_TEXT).collect();
            (texts.language().to_string(), text.into())
        };
        Map::from_iter(languages.iter().map(in_language)).into()
    };
    let mut pack: Value =
        serde_json::from_str(content::VALLEY).expect("the tests read the same pack");
    for kind in [
        "item", "mob", "area", "event", "mutation", "perk", "request",
    ] {
        for entry in pack[format!("{kind}s")]
            .as_array_mut()
            .into_iter()
            .flatten()
        {
            let key = entry["key"].as_str().unwrap_or_default().to_owned();
            let own = || text(format!("valley-{kind}-{key}"));
            // A request is named after its villager, whose portrait it has.
            entry["name"] = match entry["icon"].as_str() {
                Some(villager) if kind == "request" => text(format!("valley-villager-{villager}")),
                _ => own(),
            };
            let about = || text(format!("valley-{kind}-{key}-about"));
            match kind {
                "item" => entry["description"] = about(),
                "request" => entry["description"] = own(),
                "area" => entry["config"]["description"] = about(),
                _ => {}
            }
        }
    }
    let checked = Catalogue::default().with_pack(pack.to_string().as_bytes());
    let catalogue = checked
        .catalogue
        .unwrap_or_else(|| panic!("game/assets/valley/base.json: {:#?}", checked.faults));
    Base {
        json: pack,
        catalogue,
        texts_revision,
    }
}
