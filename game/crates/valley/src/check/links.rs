//! The faults that show only across entries.

use std::collections::{HashMap, HashSet};

use plumbing::suggest::near;

use super::shape::Kind;
use super::walk::{MAX_HINTS, Mention, Walk};
use super::{Fault, Problem};
use crate::Catalogue;

impl Catalogue {
    pub(super) fn broken_links(&self, walk: &Walk) -> Vec<Fault> {
        let mut faults = Vec::new();
        let mut own = HashMap::new();
        for Mention { kind, key, path } in &walk.defined {
            let first = *own.entry((*kind, &key[..])).or_insert(path);
            if first != path {
                let problem = Problem::KeyTaken {
                    kind: kind.to_string(),
                    key: key.clone(),
                    first: first.clone(),
                };
                faults.push(Fault::new(path, problem));
            }
        }
        let known: HashSet<(Kind, &str)> = (own.keys().copied())
            .chain(self.items.keys().map(|key| (Kind::Item, key.as_str())))
            .chain(self.mobs.keys().map(|key| (Kind::Mob, key.as_str())))
            .chain(self.events.keys().map(|key| (Kind::Event, key.as_str())))
            .chain(
                self.mutations
                    .keys()
                    .map(|key| (Kind::Mutation, key.as_str())),
            )
            .collect();
        for Mention { kind, key, path } in &walk.referred {
            if !known.contains(&(*kind, key)) {
                let others = known.iter().filter(|it| it.0 == *kind).map(|it| it.1);
                let nearest = (faults.len() < MAX_HINTS).then(|| near(key, others));
                let problem = Problem::NoSuchEntry {
                    kind: kind.to_string(),
                    key: key.clone(),
                };
                faults.push(Fault::new(path, problem).suggesting(nearest.flatten()));
            }
        }
        faults
    }

    /// A warning for each of a pack's items that nobody can come by, now that it is layered.
    pub(super) fn out_of_reach(&self, defined: &[Mention]) -> Vec<Fault> {
        let obtainable = self.obtainable();
        let items = defined.iter().filter(|it| it.kind == Kind::Item);
        items
            .filter(|it| !obtainable.contains(&crate::ItemKey::from(&it.key[..])))
            .map(|it| {
                Fault::new(
                    &it.path,
                    Problem::Unobtainable {
                        key: it.key.clone(),
                    },
                )
            })
            .collect()
    }
}
