//! The current language, and the names of the things in the rules.

use std::sync::Arc;

use bevy::prelude::*;
use i18n::{Language, Notation, Round, Texts};
use save::NumberStyle;
use weeding::{BiomeName, Coins, Kind, Price, Seeds, Stat, Unit, Upgrade};

use crate::core::Step;
use crate::state::Prefs;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_settings.in_set(Step::Derive));
}

#[derive(Resource, Clone, Deref)]
pub(crate) struct Words(pub(crate) Arc<Texts>);

/// `--lang`: it beats the saved language, without replacing it, until the player picks one.
#[derive(Resource)]
pub(crate) struct LanguageFlag(pub(crate) Option<Language>);

pub(crate) fn choose_language(world: &mut World, flag: Option<Language>) {
    let (language, notation) = wanted(world.resource(), flag);
    world.insert_resource(Words(Arc::new(Texts::new(language, notation))));
    world.insert_resource(LanguageFlag(flag));
}

pub(crate) fn system_language() -> Language {
    Language::preferred(super::system::native::languages())
}

fn wanted(prefs: &Prefs, flag: Option<Language>) -> (Language, Notation) {
    let saved = || prefs.language.as_ref()?.parse().ok();
    let language = flag.or_else(saved).unwrap_or_else(system_language);
    let notation = match prefs.number_style {
        NumberStyle::Short => Notation::Short,
        NumberStyle::Scientific => Notation::Scientific,
    };
    (language, notation)
}

fn follow_settings(prefs: Res<Prefs>, flag: Res<LanguageFlag>, mut words: ResMut<Words>) {
    if prefs.is_changed() || flag.is_changed() {
        let (language, notation) = wanted(&prefs, flag.0);
        if (language, notation) != (words.language(), words.notation()) {
            words.0 = Arc::new(Texts::new(language, notation));
        }
    }
}

impl Words {
    pub(crate) fn coins(&self, coins: Coins) -> String {
        self.amount(coins.get(), Round::Down)
    }

    /// From a percentage, and not a share.
    pub(crate) fn signed_percent(&self, percent: f64) -> String {
        let sign = if percent < 0.0 { '-' } else { '+' };
        format!("{sign}{}", self.percent(percent.abs() / 100.0))
    }

    pub(crate) fn price(&self, price: Price) -> String {
        self.amount(price.amount(), Round::Up)
    }

    pub(crate) fn seeds(&self, seeds: Seeds) -> String {
        self.counted("seeds-count", seeds.get())
    }

    /// A text whose only variable is a number already written.
    pub(crate) fn about(&self, key: &str, number: &str) -> String {
        self.with(key, &[("n", number)])
    }

    pub(crate) fn progress(&self, key: &str, done: u64, total: u64) -> String {
        self.with(
            key,
            &[("done", &self.count(done)), ("total", &self.count(total))],
        )
    }

    pub(crate) fn plant(&self, kind: Kind) -> String {
        self.get(&format!("plant-{kind}"))
    }

    pub(crate) fn boss(&self, kind: Kind, king: bool) -> String {
        if king {
            self.get("boss-king")
        } else {
            self.get(&format!("boss-{kind}"))
        }
    }

    pub(crate) fn upgrade(&self, upgrade: Upgrade) -> String {
        self.get(&format!("upgrade-{upgrade}"))
    }

    pub(crate) fn biome(&self, name: BiomeName) -> String {
        match name {
            BiomeName::Designed(scenery) => self.get(&format!("biome-{scenery}")),
            BiomeName::Generated(place, mood) => self.with(
                &format!("mood-{mood}"),
                &[("place", &self.get(&format!("place-{place}")))],
            ),
        }
    }

    pub(crate) fn stat_name(&self, stat: Stat) -> String {
        self.get(&format!("stat-{stat}"))
    }

    pub(crate) fn stat(&self, stat: Stat, value: f64) -> String {
        self.in_unit(stat.unit(), value)
    }

    pub(crate) fn in_unit(&self, unit: Unit, value: f64) -> String {
        match unit {
            Unit::Health | Unit::Pixels | Unit::Count => self.measure(value),
            Unit::Seconds => self.seconds(value),
            Unit::Share => self.percent(value),
            Unit::PerSecond => self.about("number-per-second", &self.measure(value)),
            Unit::Factor => self.factor(value),
        }
    }
}
