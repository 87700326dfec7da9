//! What ripens somewhere on the board, and is worth leaving the weeds for.

use super::{Machine, Reach, Stance, Turn};
use crate::Kind;
use crate::day::{Event, MAX_BREATH, Source, TICK, wait_is_over};

impl Turn<'_> {
    /// She trots off, roots about, and stands over a truffle until a stomp turns it up.
    pub(super) fn pig(&mut self, pig: &mut Machine) {
        let rules = self.rules.truffle_pig;
        match pig.stance {
            Stance::Resting => (pig.goal, pig.stance) = (self.corner(), Stance::Moving),
            Stance::Moving if pig.at.approach(pig.goal, rules.speed * TICK) => {
                pig.wait = rules.interval;
                pig.stance = Stance::Working;
            }
            Stance::Working if wait_is_over(&mut pig.wait) => pig.stance = Stance::Ripe,
            Stance::Ripe if self.is_stomped(pig.at) => {
                let plants = &self.day.setup.plants;
                let coins = &self.day.setup.rules.coins;
                let value = plants[&Kind::Weed].coins * pig.power;
                let scatter = coins.scatter_max;
                self.day.drop_coins(
                    pig.at,
                    value,
                    plants[&Kind::Golden].pieces,
                    scatter,
                    Source::Contraptions,
                );
                self.show(pig, pig.at, Reach::Spot);
                pig.stance = Stance::Resting;
            }
            _ => {}
        }
    }

    pub(super) fn lemonade(&mut self, glass: &mut Machine) {
        if glass.stance == Stance::Away {
            if wait_is_over(&mut glass.wait) {
                glass.at = self.corner();
                glass.stance = Stance::Ripe;
            }
        } else if self
            .day
            .circle()
            .is_within(self.day.setup.kit.radius, glass.at)
        {
            let seconds = glass.power.min(MAX_BREATH - self.day.tally.breath_sipped);
            self.day.tally.breath_sipped += seconds;
            self.day.events.push(Event::BreathReturned { seconds });
            self.show(glass, glass.at, Reach::Spot);
            glass.wait = self.rules.lemonade.interval;
            glass.stance = Stance::Away;
        }
    }

    /// Once it is ripe, a stomp bursts it over much of the board, and its seeds come up.
    pub(super) fn pumpkin(&mut self, pumpkin: &mut Machine) {
        let rules = self.rules.giant_pumpkin;
        match pumpkin.stance {
            Stance::Away => {
                pumpkin.at = self.corner();
                pumpkin.wait = rules.interval;
                pumpkin.stance = Stance::Resting;
            }
            Stance::Resting if wait_is_over(&mut pumpkin.wait) => pumpkin.stance = Stance::Ripe,
            // A burst has set it off, or a stomp does.
            Stance::Working | Stance::Ripe
                if pumpkin.stance == Stance::Working || self.is_stomped(pumpkin.at) =>
            {
                self.blast(pumpkin, pumpkin.at, rules.reach);
                self.sow(rules.seeds);
                pumpkin.stance = Stance::Away;
            }
            _ => {}
        }
    }
}
