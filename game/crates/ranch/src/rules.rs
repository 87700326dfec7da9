//! `rules.toml`, and the names that it and the levels use.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

macro_rules! names {
    ($(#[$about:meta])* $name:ident { $($(#[$own:meta])* $variant:ident),* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, VariantArray)]
        #[serde(rename_all = "snake_case")]
        #[strum(serialize_all = "snake_case")]
        pub enum $name { $($(#[$own])* $variant),* }
    };
}

names!(
    #[derive(Default)]
    Tool {
        #[default]
        Hands,
        Needle,
        Tape,
        Glue,
        Screwdriver,
        Rag,
        Bucket,
        Broom,
        Hammer,
        Paint,
        SprayBottle,
        Rattle
    }
);
names!(Hero {
    Susana,
    Brian,
    Tincho
});
names!(Troublemaker {
    Cat,
    Toddler,
    Guest
});

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    pub reach: f32,
    pub calming_reach: f32,
    pub aim_cone: f32,
    pub aim_kept: f32,
    pub stars: [f32; 2],
    heroes: BTreeMap<Hero, Build>,
    troublemakers: BTreeMap<Troublemaker, Habits>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Build {
    pub eye: f32,
    pub pace: f32,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Habits {
    pub calmed_by: Tool,
    pub height: f32,
    pub pace: f32,
    pub rest: f32,
    pub warning: f32,
    pub stun: f32,
    pub sulk: f32,
}

impl Rules {
    pub fn get() -> &'static Self {
        static RULES: LazyLock<Rules> = LazyLock::new(|| {
            toml::from_str(content::ranch("rules").unwrap_or_default())
                .expect("the tests read the same rules")
        });
        &RULES
    }
}

impl Hero {
    pub fn build(self) -> &'static Build {
        &Rules::get().heroes[&self]
    }
}

impl Troublemaker {
    pub fn habits(self) -> &'static Habits {
        &Rules::get().troublemakers[&self]
    }
}
