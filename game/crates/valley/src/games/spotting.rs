//! A trip's game for a host that has only buttons: twice, pick the richest of a few spots.

use super::{Twists, shuffled};
use crate::{Dice, Grade};

const SIGNS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Bare,
    Find,
    /// It counts as two finds. The second twist brings it.
    Prize,
    /// It spoils its whole spot. The first twist brings it.
    Hazard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot(pub [Sign; SIGNS]);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spotting {
    /// In each, one spot is worth more than any other.
    pub rounds: [[Spot; 4]; 2],
}

impl Spot {
    pub fn worth(&self) -> usize {
        let count = |sign| self.0.iter().filter(|&&it| it == sign).count();
        if count(Sign::Hazard) > 0 {
            return 0;
        }
        count(Sign::Find) + 2 * count(Sign::Prize)
    }
}

impl Spotting {
    pub fn new(level: u32, dice: &mut impl Dice) -> Self {
        let twists = Twists::of_level(level);
        let rounds = [round(twists, dice), round(twists, dice)];
        Self { rounds }
    }

    pub fn is_best(&self, round: usize, spot: usize) -> bool {
        let spots = self.rounds.get(round).into_iter().flatten().enumerate();
        spots.max_by_key(|(_, it)| it.worth()).map(|it| it.0) == Some(spot)
    }

    /// One right pick passes, and two are played well. `None` until each round has its pick.
    pub fn grade(&self, picks: &[usize]) -> Option<Grade> {
        let picked = picks.iter().enumerate();
        let right = picked.filter(|&(round, &spot)| self.is_best(round, spot));
        let grade = match right.count() {
            0 => Grade::Failed,
            1 => Grade::Passed,
            _ => Grade::Well,
        };
        (picks.len() >= self.rounds.len()).then_some(grade)
    }
}

fn round(twists: Twists, dice: &mut impl Dice) -> [Spot; 4] {
    let mut roll = || dice.unit() as f32;
    let most = if roll() < 0.5 { 3 } else { 4 };
    // Each is its finds, and one other sign. The first is the best, and the twists' decoys look
    // as rich as it does.
    let mut spots = [most, most - 1, most - 2, most - 1].map(|finds| (finds, Sign::Bare));
    if twists.first {
        spots[3] = (most + 1, Sign::Hazard);
    }
    if twists.second && roll() < 0.5 {
        spots[0] = (most - 2, Sign::Prize);
    } else if twists.second {
        spots[2] = (most - 3, Sign::Prize);
    }
    let spots = spots.map(|(finds, other)| {
        let mut signs = [Sign::Bare; SIGNS];
        signs[..finds].fill(Sign::Find);
        signs[finds] = other;
        Spot(shuffled(signs, &mut roll))
    });
    shuffled(spots, &mut roll)
}
