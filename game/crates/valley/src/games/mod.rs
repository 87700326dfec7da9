//! The short game of each type of area. It gives a trip its [`Grade`].

mod duel;
mod fishing;
mod mining;
mod sowing;
mod spotting;

pub use duel::{Duel, Tell};
pub use fishing::Fishing;
pub use mining::Mining;
pub use sowing::{Growth, Sowing, Visitor};
pub use spotting::{Sign, Spot, Spotting};

use crate::pack::AreaType;
use crate::{Dice, Fight, Grade, Played, Stance};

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

/// What makes an area's higher levels different. Each game says what its two are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Twists {
    pub first: bool,
    pub second: bool,
}

impl Twists {
    /// The levels that bring them.
    pub const LEVELS: [u32; 2] = [3, 5];

    pub fn of_level(level: u32) -> Self {
        let [first, second] = Self::LEVELS.map(|from| level >= from);
        Self { first, second }
    }
}

/// What the player has before the game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Left {
    Seconds(u32),
    Swings(usize),
    Chances(usize),
}

impl Left {
    fn seconds(exactly: f32) -> Self {
        Self::Seconds(exactly.ceil() as u32)
    }
}

/// How a game stands. Its shares are of a perfect game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    pub earned: f32,
    pub to_pass: f32,
    /// To have played well.
    pub needed: f32,
    pub is_over: bool,
}

impl Score {
    pub fn is_good(self) -> bool {
        self.earned >= self.needed
    }

    pub fn grade(self) -> Grade {
        match self.earned {
            _ if self.is_good() => Grade::Well,
            earned if earned >= self.to_pass => Grade::Passed,
            _ => Grade::Failed,
        }
    }

    fn out_of(good: usize, [to_pass, needed, all]: [usize; 3], is_over: bool) -> Self {
        Self {
            earned: good as f32 / all as f32,
            to_pass: to_pass as f32 / all as f32,
            needed: needed as f32 / all as f32,
            is_over,
        }
    }
}

impl Game {
    /// Of a first level with no mobs.
    pub fn new(kind: AreaType, dice: &mut impl Dice) -> Self {
        Self::at_level(kind, 1, &[], dice)
    }

    /// `foes` are the trip's fights before their first round. Only a duel plays them.
    pub fn at_level(kind: AreaType, level: u32, foes: &[Fight], dice: &mut impl Dice) -> Self {
        let twists = Twists::of_level(level);
        let mut roll = || dice.unit() as f32;
        match kind {
            AreaType::Mine => Self::Mining(Mining::new(twists, &mut roll)),
            AreaType::Lagoon => Self::Fishing(Fishing::new(twists, &mut roll)),
            AreaType::Fight => Self::Duel(Duel::new(twists, foes, &mut roll)),
            AreaType::Farm => Self::Sowing(Sowing::new(twists, &mut roll)),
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

    pub fn left(&self) -> Left {
        match self {
            Self::Mining(game) => game.left(),
            Self::Fishing(game) => game.left(),
            Self::Duel(game) => game.left(),
            Self::Sowing(game) => game.left(),
        }
    }

    /// For [`crate::Visit::come_back`], once it is over.
    pub fn played(&self) -> Played {
        let grade = self.score().grade();
        match self {
            Self::Duel(duel) => Played {
                grade,
                fights: duel.fights(),
            },
            _ => grade.into(),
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
