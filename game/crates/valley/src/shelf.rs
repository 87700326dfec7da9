//! A player's packs, laid over the base pack in the order of their names.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value;

use crate::base::Base;
use crate::{Catalogue, Fault, Severity, check};

#[derive(Clone)]
pub struct Shelf {
    base: Arc<Base>,
    packs: BTreeMap<String, Arc<Shelved>>,
    catalogue: Arc<Catalogue>,
}

struct Shelved {
    bytes: Vec<u8>,
    /// The errors, for a pack that is skipped.
    json: Result<Value, Vec<Fault>>,
    /// With the packs beneath it.
    layered: Arc<Catalogue>,
}

/// A pack's errors.
#[derive(Clone, Debug, PartialEq)]
pub struct Objection {
    pub pack: String,
    pub errors: Vec<Fault>,
}

impl Shelf {
    /// From each file's name and contents. A pack with an error is skipped, and the others still
    /// count.
    pub fn of(files: BTreeMap<String, Vec<u8>>) -> Self {
        Self::over(Base::current(), files)
    }

    /// As [`Shelf::of`], with nothing beneath the packs.
    pub fn without_base(files: BTreeMap<String, Vec<u8>>) -> Self {
        Self::over(Base::default().into(), files)
    }

    fn over(base: Arc<Base>, files: BTreeMap<String, Vec<u8>>) -> Self {
        let mut catalogue = Arc::new(base.catalogue.clone());
        let mut packs = BTreeMap::new();
        for (name, bytes) in files {
            let mut checked = catalogue.with_pack(&bytes);
            checked
                .faults
                .retain(|fault| fault.severity == Severity::Error);
            let json = checked.catalogue.and_then(|layered| {
                catalogue = layered.into();
                check::parse(&bytes).ok().map(|(_, json)| json)
            });
            packs.insert(
                name,
                Shelved {
                    json: json.ok_or(checked.faults),
                    bytes,
                    layered: catalogue.clone(),
                }
                .into(),
            );
        }
        Self {
            base,
            packs,
            catalogue,
        }
    }

    pub fn catalogue(&self) -> &Arc<Catalogue> {
        &self.catalogue
    }

    /// What an entry of this pack may name: the pack's own entries, and those beneath it.
    pub(crate) fn seen_from(&self, pack: &str) -> &Catalogue {
        self.packs
            .iter()
            .rfind(|(name, _)| name.as_str() <= pack)
            .map_or(&self.base.catalogue, |(_, it)| &it.layered)
    }

    /// Whether it was made from just these files, and the texts of today.
    pub fn is_of(&self, files: &BTreeMap<String, Vec<u8>>) -> bool {
        Arc::ptr_eq(&self.base, &Base::current())
            && self
                .packs
                .iter()
                .map(|(name, pack)| (name, &pack.bytes))
                .eq(files)
    }

    /// The packs that count, from the lowest.
    pub fn names(&self) -> impl DoubleEndedIterator<Item = &str> {
        self.packs
            .iter()
            .filter(|(_, pack)| pack.json.is_ok())
            .map(|(name, _)| name.as_str())
    }

    pub fn skipped(&self) -> Vec<Objection> {
        let objection = |(name, pack): (&String, &Arc<Shelved>)| {
            Some(Objection {
                pack: name.clone(),
                errors: pack.json.as_ref().err()?.clone(),
            })
        };
        self.packs.iter().filter_map(objection).collect()
    }

    /// What a pack calls itself: in English, if it has a name for each language.
    pub fn title(&self, pack: &str) -> Option<String> {
        let name = &self.json(Some(pack))?["name"];
        let first = || name.as_object()?.values().next()?.as_str();
        name.as_str().or_else(first).map(String::from)
    }

    /// A pack's file, skipped or not.
    pub fn bytes(&self, pack: &str) -> Option<&[u8]> {
        self.packs.get(pack).map(|pack| &pack.bytes[..])
    }

    /// With one pack's file replaced, or for `None` removed, unless that would break it or another.
    pub fn with(&self, pack: &str, bytes: Option<Vec<u8>>) -> Result<Self, Objection> {
        let others = self.packs.iter().filter(|(name, _)| *name != pack);
        let files = others.map(|(name, pack)| (name.clone(), pack.bytes.clone()));
        let shelf = Self::over(
            self.base.clone(),
            files
                .chain(bytes.map(|bytes| (pack.into(), bytes)))
                .collect(),
        );
        let is_news = |it: &Objection| it.pack == pack || self.names().any(|name| name == it.pack);
        shelf
            .skipped()
            .into_iter()
            .find(is_news)
            .map_or(Ok(shelf), Err)
    }

    /// `None` is the base pack.
    pub(crate) fn json(&self, pack: Option<&str>) -> Option<&Value> {
        pack.map_or(Some(&self.base.json), |name| {
            self.packs.get(name)?.json.as_ref().ok()
        })
    }
}
