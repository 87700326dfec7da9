//! The current language, and the names of the things in the rules.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use bevy::prelude::*;
use i18n::{Language, Notation, Round, Texts};
use save::NumberStyle;
use weeding::{BiomeName, Coins, Kind, Price, Seeds, Stat, Unit, Upgrade};

use crate::app::Step;
use crate::profile::Prefs;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_settings.in_set(Step::Derive));
}

#[derive(Resource, Clone, Deref)]
pub(crate) struct Words(Arc<Texts>);

/// `--lang`: it beats the saved language, without replacing it, until the player picks one.
#[derive(Resource)]
pub(crate) struct LanguageFlag(pub(crate) Option<Language>);

impl From<Texts> for Words {
    fn from(texts: Texts) -> Self {
        Self(texts.into())
    }
}

/// What a screen can be photographed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tongue {
    Real(Language),
    /// See [`Texts::pseudo`].
    Pseudo,
}

impl Tongue {
    pub const ALL: [Self; 4] = [
        Self::Real(Language::English),
        Self::Real(Language::Portuguese),
        Self::Real(Language::Spanish),
        Self::Pseudo,
    ];

    pub(crate) fn texts(self) -> Texts {
        match self {
            Self::Real(language) => Texts::new(language, Notation::Short),
            Self::Pseudo => Texts::pseudo(Notation::Short),
        }
    }
}

impl From<Language> for Tongue {
    fn from(language: Language) -> Self {
        Self::Real(language)
    }
}

impl fmt::Display for Tongue {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(if let Self::Real(language) = self {
            language.into()
        } else {
            "pseudo"
        })
    }
}

impl FromStr for Tongue {
    type Err = String;

    fn from_str(code: &str) -> Result<Self, String> {
        let known = Self::ALL
            .into_iter()
            .find(|tongue| tongue.to_string() == code);
        known.ok_or_else(|| {
            format!(
                "choose among {}",
                Self::ALL.map(|it| it.to_string()).join(", ")
            )
        })
    }
}

pub(crate) fn choose(world: &mut World, flag: Option<Language>) {
    let (language, notation) = wanted(world.resource(), flag);
    world.insert_resource(Words(Arc::new(Texts::new(language, notation))));
    world.insert_resource(LanguageFlag(flag));
}

fn wanted(prefs: &Prefs, flag: Option<Language>) -> (Language, Notation) {
    let saved = || prefs.language.as_ref()?.parse().ok();
    let language = flag
        .or_else(saved)
        .unwrap_or_else(|| Language::preferred(sys_locale::get_locales()));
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

    /// Somebody's own text, cut to at most this many characters.
    pub(crate) fn brief(&self, text: &str, most: usize) -> String {
        let is_long = text.chars().nth(most).is_some();
        self.verbatim(&if is_long {
            text.chars().take(most - 1).chain(['…']).collect()
        } else {
            text.to_owned()
        })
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
        match stat.unit() {
            Unit::Health | Unit::Pixels | Unit::Count => self.measure(value),
            Unit::Seconds => self.seconds(value),
            Unit::Share => self.percent(value),
            Unit::PerSecond => self.about("number-per-second", &self.measure(value)),
            Unit::Factor => self.factor(value),
        }
    }
}
