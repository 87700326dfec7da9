//! The built-in pack. Its entries are in `game/assets/valley/base.json`, and its texts in `locales/`.

use std::sync::LazyLock;

use i18n::{Language, Notation, Texts};
use serde_json::{Map, Value};

use crate::Catalogue;

impl Catalogue {
    pub fn base() -> Self {
        BASE.1.clone()
    }
}

/// As JSON with its texts filled in, and checked.
pub(crate) static BASE: LazyLock<(Value, Catalogue)> = LazyLock::new(|| {
    let languages = Language::ALL.map(|language| Texts::new(language, Notation::Short));
    let text = |key: String| {
        Map::from_iter(
            languages
                .iter()
                .map(|it| (it.language().to_string(), it.get(&key).into())),
        )
        .into()
    };
    let mut pack: Value =
        serde_json::from_str(content::VALLEY).expect("the tests read the same pack");
    for kind in ["item", "mob", "area", "event", "mutation"] {
        for entry in pack[format!("{kind}s")]
            .as_array_mut()
            .into_iter()
            .flatten()
        {
            let key = entry["key"].as_str().unwrap_or_default().to_owned();
            entry["name"] = text(format!("valley-{kind}-{key}"));
            let about = || text(format!("valley-{kind}-{key}-about"));
            match kind {
                "item" => entry["description"] = about(),
                "area" => entry["config"]["description"] = about(),
                _ => {}
            }
        }
    }
    let checked = Catalogue::default().with_pack(pack.to_string().as_bytes());
    (
        pack,
        checked
            .catalogue
            .unwrap_or_else(|| panic!("game/assets/valley/base.json: {:#?}", checked.faults)),
    )
});
