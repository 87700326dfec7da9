//! The tuning file: every number of the game, checked as it is read.

mod bounds;
mod challenges;
mod changes;
mod check;
mod check_garden;
mod check_long_game;
mod day;
mod error;
mod formula;
mod gadgets;
mod garden;
mod long_game;
mod story;

use std::collections::BTreeMap;

use plumbing::{files, text};
use serde::{Deserialize, Serialize};
use toml::de::DeTable;

pub use bounds::{Modest, NonNegative, Positive};
pub use challenges::{Arcade, Daily, KitGrowth, MissionKind};
pub use day::{
    AntRules, BoardRules, CoinRules, CrowRules, DayRules, HenRules, StrikeRules, SwarmRules,
};
pub use error::TuningError;
pub use formula::{Formula, Variable};
pub use gadgets::GadgetRules;
pub use garden::{GardenRules, GardenTuning};
pub(crate) use garden::{MAX_BEDS, MAX_FEATURES};
pub use long_game::{
    ContestEntry, FairTuning, FinaleTuning, HomesteadTuning, RibbonTuning, WardrobeTuning,
};
pub use plumbing::suggest::nearest;
pub use story::{
    BankEntry, BigBoard, Branch, DesignedBiome, Goals, Infestations, King, Opening, PlantEntry,
    Replanting, Tiers, TreeNode, Wilds,
};

use crate::{Kind, Stat, Upgrade};

/// A file may leave out any upgrade, stat, plant or mechanic that nothing else in it needs, and is
/// then played without it. So a table that is added here needs a default under which it does
/// nothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub stats: BTreeMap<Stat, Formula>,
    pub day: DayRules,
    pub plants: BTreeMap<Kind, PlantEntry>,
    pub infestation: Infestations,
    pub biomes: Vec<DesignedBiome>,
    pub wilds: Wilds,
    pub upgrades: BTreeMap<Upgrade, TreeNode>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gadgets: Option<GadgetRules>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub garden: Option<GardenTuning>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opening: Option<Opening>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub homestead: Option<HomesteadTuning>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub fair: FairTuning,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub finale: Option<FinaleTuning>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ribbons: Option<RibbonTuning>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wardrobe: Option<WardrobeTuning>,
    pub tiers: Tiers,
    #[serde(default)]
    pub bank: BTreeMap<Upgrade, BankEntry>,
    pub goals: Goals,
    pub replant: Replanting,
    pub arcade: Arcade,
    pub daily: Daily,
}

impl Tuning {
    /// The size limit of a tuning file: about a hundred times the game's own.
    pub const MAX_BYTES: u64 = 1 << 20;
    /// The earlier name of [`Tuning::MAX_BYTES`].
    pub const MOST_BYTES: u64 = Self::MAX_BYTES;

    /// Reads a whole tuning file as an editor left it. `file` is only for the error.
    pub fn read(file: &str, source: impl std::io::Read) -> Result<Self, TuningError> {
        Self::from_bytes(file, &read_within_limit(file, source)?, None)
    }

    /// Also takes a file that [holds only changes](Tuning::holds_only_changes) to `base`, the text
    /// of a whole one.
    pub fn read_over(
        base: &str,
        file: &str,
        source: impl std::io::Read,
    ) -> Result<Self, TuningError> {
        Self::from_bytes(file, &read_within_limit(file, source)?, Some(base))
    }

    pub fn parse(file: &str, text: &str) -> Result<Self, TuningError> {
        Self::from_bytes(file, text.as_bytes(), None)
    }

    /// Whether it lacks a table that every whole tuning has.
    pub fn holds_only_changes(text: &str) -> bool {
        DeTable::parse(text).is_ok_and(|table| changes::is_partial(table.get_ref()))
    }

    fn from_bytes(file: &str, bytes: &[u8], base: Option<&str>) -> Result<Self, TuningError> {
        let text = &text::decode(bytes).map_err(|error| TuningError::not_text(file, error))?;
        let typed = || {
            let mut table = DeTable::parse(text)?;
            if let Some(base) = base.filter(|_| changes::is_partial(table.get_ref())) {
                changes::fill(table.get_mut(), DeTable::parse(base)?.into_inner());
            }
            Self::deserialize(toml::de::Deserializer::from(table))
        };
        let tuning = typed().map_err(|error| TuningError::from_toml(file, text, &error))?;
        check::whole(&tuning)
            .and_then(|()| check_long_game::long_game(&tuning))
            .map_err(|fault| TuningError::at_key(file, text, fault.key, fault.cause))?;
        Ok(tuning)
    }

    /// The stats whose formulas name this upgrade.
    pub fn stats_changed_by(&self, upgrade: Upgrade) -> impl Iterator<Item = Stat> {
        self.stats
            .iter()
            .filter(move |(_, formula)| formula.uses(Variable::Level(upgrade)))
            .map(|(&stat, _)| stat)
    }

    /// With these percentages added to its stats. Their upper limits stay.
    pub fn boosted(&self, percents: &BTreeMap<Stat, f64>) -> Self {
        let mut tuning = self.clone();
        for (stat, formula) in &mut tuning.stats {
            // A stat that fell to nothing could stop a day, or never let it end.
            let factor = percents
                .get(stat)
                .map_or(1.0, |percent| (1.0 + percent / 100.0).max(0.1));
            formula.base *= factor;
            formula.add.values_mut().for_each(|step| step.0 *= factor);
        }
        tuning
    }

    /// Before difficulty and big boards.
    pub(crate) fn boss_health(&self, kind_health: f64) -> f64 {
        self.infestation.boss_base_health + self.infestation.boss_kind_health * kind_health
    }

    /// `None` for an endless upgrade.
    pub fn max_level(&self, upgrade: Upgrade) -> Option<u32> {
        match self.upgrades.get(&upgrade) {
            Some(node) => node.max_level,
            None => self
                .bank
                .get(&upgrade)
                .map_or(Some(0), |entry| entry.max_level),
        }
    }

    /// The upgrades that a level in this one rules out.
    pub fn rivals(&self, upgrade: Upgrade) -> impl Iterator<Item = Upgrade> {
        let choice = self
            .upgrades
            .get(&upgrade)
            .and_then(|node| node.choice.as_ref());
        let sides = choice.into_iter().flat_map(|choice| {
            self.upgrades
                .iter()
                .filter(move |it| it.1.choice.as_ref() == Some(choice))
        });
        sides
            .map(|(&other, _)| other)
            .filter(move |&other| other != upgrade)
    }

    /// `None` at the bank, and in a tree that names no branches.
    pub fn branch_of(&self, upgrade: Upgrade) -> Option<Branch> {
        let node = self.upgrades.get(&upgrade)?;
        node.branch.or_else(|| self.branch_of(node.parent?))
    }

    pub fn sells(&self, upgrade: Upgrade) -> bool {
        self.upgrades.contains_key(&upgrade) || self.bank.contains_key(&upgrade)
    }

    /// In the tree, and then at the bank.
    pub fn for_sale(&self) -> impl Iterator<Item = Upgrade> {
        self.upgrades.keys().chain(self.bank.keys()).copied()
    }
}

fn read_within_limit(file: &str, source: impl std::io::Read) -> Result<Vec<u8>, TuningError> {
    let whole = |cause: String| TuningError::about_file(file, cause);
    let bytes = files::read_past_limit(source, Tuning::MAX_BYTES)
        .map_err(|error| whole(format!("cannot be read: {error}")))?;
    if bytes.len() as u64 > Tuning::MAX_BYTES {
        return Err(whole("is over 1 MiB, the limit for a tuning file".into()));
    }
    Ok(bytes)
}
