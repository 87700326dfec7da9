//! The short game of each type of area. It decides only whether a trip was [played
//! well](crate::Plan).

mod duel;
mod fishing;
mod mining;
mod sowing;

pub use duel::Duel;
pub use fishing::Fishing;
pub use mining::Mining;
pub use sowing::{Growth, Sowing};

use crate::pack::AreaType;
use crate::{Dice, Stance};

/// In seconds.
pub const TICK: f32 = 1.0 / 60.0;

/// What the player does in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Move {
    #[default]
    Wait,
    /// The one button has just gone down.
    Press,
    /// It is still down.
    Hold,
    Take(Stance),
    /// Sows or picks the plot with this index.
    Tend(usize),
}

/// Something worth a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    Good,
    Bad,
    /// Something needs an answer now.
    Cue,
    Sown,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Game {
    Mining(Mining),
    Fishing(Fishing),
    Duel(Duel),
    Sowing(Sowing),
}

/// How a game stands. Both shares are of a perfect game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    pub earned: f32,
    pub needed: f32,
    pub is_over: bool,
}

impl Score {
    pub fn is_good(self) -> bool {
        self.earned >= self.needed
    }

    fn out_of(good: usize, needed: usize, all: usize, is_over: bool) -> Self {
        Self {
            earned: good as f32 / all as f32,
            needed: needed as f32 / all as f32,
            is_over,
        }
    }
}

impl Game {
    pub fn new(kind: AreaType, dice: &mut impl Dice) -> Self {
        let mut roll = || dice.unit() as f32;
        match kind {
            AreaType::Mine => Self::Mining(Mining::new(&mut roll)),
            AreaType::Lagoon => Self::Fishing(Fishing::new(&mut roll)),
            AreaType::Fight => Self::Duel(Duel::new(&mut roll)),
            AreaType::Farm => Self::Sowing(Sowing::new(&mut roll)),
        }
    }

    pub fn step(&mut self, made: Move) -> Option<Beat> {
        match self {
            _ if self.score().is_over => None,
            Self::Mining(game) => game.step(made),
            Self::Fishing(game) => game.step(made),
            Self::Duel(game) => game.step(made),
            Self::Sowing(game) => game.step(made),
        }
    }

    pub fn score(&self) -> Score {
        match self {
            Self::Mining(game) => game.score(),
            Self::Fishing(game) => game.score(),
            Self::Duel(game) => game.score(),
            Self::Sowing(game) => game.score(),
        }
    }

    /// What a player who sees everything at once would do now.
    pub fn best_move(&self) -> Move {
        match self {
            Self::Mining(game) => game.best_move(),
            Self::Fishing(game) => game.best_move(),
            Self::Duel(game) => game.best_move(),
            Self::Sowing(game) => game.best_move(),
        }
    }
}

/// Gives numbers from 0 up to 1.
type Roll<'a> = &'a mut dyn FnMut() -> f32;

fn shuffled<T, const N: usize>(mut items: [T; N], roll: Roll) -> [T; N] {
    (1..N).for_each(|last| items.swap(last, ((roll() * (last + 1) as f32) as usize).min(last)));
    items
}
