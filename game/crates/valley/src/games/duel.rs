//! In each round the beast either rears up, and must be guarded against, or drops its guard.

use super::{Beat, Move, Roll, Score, TICK, shuffled};
use crate::Stance::{self, Guard, Strike};

const ROUNDS: usize = 6;
const NEEDED: usize = 5;
/// In seconds.
const CIRCLING: f32 = 0.5;
const WINDOW: f32 = 1.2;
const RECOVERY: f32 = 0.55;

#[derive(Clone, Debug, PartialEq)]
pub struct Duel {
    answers: [Stance; ROUNDS],
    round: usize,
    right: usize,
    /// Since the round began, or since it was answered.
    clock: f32,
    is_answered: bool,
}

impl Duel {
    pub(super) fn new(roll: Roll) -> Self {
        let answers = shuffled([Strike, Strike, Strike, Guard, Guard, Guard], roll);
        Self {
            answers,
            round: 0,
            right: 0,
            clock: 0.0,
            is_answered: false,
        }
    }

    /// The stance that the beast's move calls for, and the share of the time to answer that is
    /// left.
    pub fn tell(&self) -> Option<(Stance, f32)> {
        let answer = *self.answers.get(self.round)?;
        (!self.is_answered && self.clock >= CIRCLING)
            .then(|| (answer, 1.0 - (self.clock - CIRCLING) / WINDOW))
    }

    /// What the last round called for, while its blow lands.
    pub fn exchange(&self) -> Option<Stance> {
        self.is_answered.then(|| self.answers[self.round])
    }

    pub(super) fn step(&mut self, made: Move) -> Option<Beat> {
        let before = self.tell();
        self.clock += TICK;
        if self.is_answered && self.clock >= RECOVERY {
            self.round += 1;
            self.clock = 0.0;
            self.is_answered = false;
        }
        let Some((answer, left)) = before else {
            return self.tell().map(|_| Beat::Cue);
        };
        if left > 0.0 && !matches!(made, Move::Take(_)) {
            return None;
        }
        let is_right = made == Move::Take(answer);
        self.right += usize::from(is_right);
        self.clock = 0.0;
        self.is_answered = true;
        Some(if is_right { Beat::Good } else { Beat::Bad })
    }

    pub(super) fn score(&self) -> Score {
        Score::out_of(self.right, NEEDED, ROUNDS, self.round == ROUNDS)
    }

    pub(super) fn best_move(&self) -> Move {
        self.tell()
            .filter(|tell| tell.1 < 0.6)
            .map_or(Move::Wait, |(answer, _)| Move::Take(answer))
    }
}
