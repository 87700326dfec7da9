//! A fingerprint of a day, the same on every platform.

use super::{Day, Stage};
use crate::Point;

/// FNV-1a, over little-endian 64-bit words.
struct Hasher(u64);

impl Hasher {
    fn word(&mut self, word: impl Into<u64>) {
        for byte in word.into().to_le_bytes() {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }

    fn thing(&mut self, at: Point, amount: f64) {
        [at.x, at.y, amount]
            .into_iter()
            .for_each(|number| self.word((number + 0.0).to_bits()));
    }
}

impl Day {
    /// Two plays of a day that differed anywhere almost surely differ here. What it covers is part
    /// of [`RULES_VERSION`](super::RULES_VERSION).
    pub fn state_hash(&self) -> u64 {
        let mut hasher = Hasher(0xcbf2_9ce4_8422_2325);
        let tally = &self.tally;
        for word in [
            self.ticks,
            self.last_id,
            tally.stomps,
            self.combat.clone().bits(),
            self.scatter.clone().bits(),
        ] {
            hasher.word(word);
        }
        hasher.thing(self.circle.at, self.stillness());
        for plant in &self.board.plants {
            hasher.word(plant.kind as u64);
            hasher.thing(plant.at, plant.health);
        }
        self.coins
            .iter()
            .for_each(|coin| hasher.thing(coin.at, coin.value.get()));
        let animals = self
            .hens
            .iter()
            .map(|hen| hen.at)
            .chain(self.crows.iter().map(|crow| crow.at));
        animals
            .chain(self.ants.iter().map(|ant| ant.at))
            .for_each(|at| hasher.thing(at, 0.0));
        for (&kind, &count) in &tally.pulled {
            hasher.word(kind as u64);
            hasher.word(count);
        }
        let coins = [
            tally.dropped,
            tally.collected,
            tally.carried_off,
            tally.lost,
        ]
        .map(|coins| coins.get());
        coins
            .into_iter()
            .chain([tally.boss_worn, tally.breath_returned])
            .for_each(|amount| hasher.word(amount.to_bits()));
        if self.setup.garden.is_some() {
            self.hash_garden(&mut hasher);
        }
        hasher.0
    }

    fn hash_garden(&self, hasher: &mut Hasher) {
        let garden = self.garden();
        for bed in garden.beds() {
            hasher.word(bed.crop as u64);
            hasher.thing(
                bed.at,
                match bed.stage {
                    Stage::Dry => -1.0,
                    Stage::Growing(grown) => grown,
                    Stage::Ripe | Stage::Lit => 1.0,
                },
            );
        }
        for visitor in garden.visitors() {
            hasher.word(visitor.pest as u64);
            hasher.thing(visitor.at, visitor.stay);
        }
        let tally = &self.tally.garden;
        for count in [
            tally.chains,
            tally.links,
            tally.crops_lost,
            tally.pests_beaten,
            tally.guards_broken,
        ] {
            hasher.word(count);
        }
    }
}
