//! The meshes, made when they are first wanted.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use bevy::prelude::*;
use diorama::{Mesh, Models, Set};
use ranch::{Level, LevelNumber};

/// What is in no one level: tools, hands, troublemakers, the porch and the hall.
pub(super) struct Cast {
    meshes: BTreeMap<String, Arc<Mesh>>,
    models: Models,
}

pub(super) static CAST: LazyLock<Cast> = LazyLock::new(|| {
    let models = sure(Models::built_in("cast"));
    let right = models
        .names()
        .map(|name| (name.into(), sure(models.mesh(name)).into()));
    let left = models
        .names()
        .filter(|name| name.ends_with("_hand_open"))
        .map(|name| (format!("{name}_left"), sure(models.mirrored(name)).into()));
    Cast {
        meshes: right.chain(left).collect(),
        models,
    }
});

/// The tests build the same files.
fn sure<T>(built: Result<T, String>) -> T {
    built.unwrap_or_else(|fault| panic!("{fault}"))
}

pub(crate) fn set_of(number: LevelNumber) -> Set {
    sure(Set::build(
        &Level::built_in(number),
        &sure(Models::built_in(&number.get().to_string())),
    ))
}

impl Cast {
    pub(super) fn mesh(&self, name: &str) -> &Arc<Mesh> {
        self.meshes
            .get(name)
            .unwrap_or_else(|| panic!("game/assets/ranch/models/cast.toml has no `{name}`"))
    }

    pub(super) fn parts(&self, figure: &str) -> Vec<(String, Vec3)> {
        self.models.parts(figure)
    }
}
