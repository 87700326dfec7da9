//! The level's fights, played by hand. In each round the beast either rears up, and must be guarded
//! against, or drops its guard. The first twist adds feints, and the second doubles its attacks.
//!
//! A few strikes stand for all the rounds that [`Fight::finish`] would take, and the beast's blows
//! share out what it would have dealt in them. So gear counts, and a duel is short.

use super::{Beat, Left, Move, Roll, Score, TICK, Twists, shuffled};
use crate::{Blow, Fight, Stance};

/// To beat all the foes, at least. Any foe past as many is fought without the player.
const STRIKES: usize = 4;
/// A blow that is not guarded against does this many shares of the beast's damage, and a guard
/// lets one part in this many through.
const FULL_BLOW: u64 = 2;
const GUARDED: u32 = 5;
/// In seconds.
const CIRCLING: f32 = 0.4;
const WINDOW: f32 = 1.9;
const FURIOUS_WINDOW: f32 = 1.6;
const FEINT: f32 = 1.1;
const RECOVERY: f32 = 0.5;

/// What the beast is about to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tell {
    Attack,
    Opening,
    /// Any answer is a slip.
    Feint,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Duel {
    /// As each began, and as it stands.
    fights: Vec<(Fight, Fight)>,
    is_sparring: bool,
    script: Vec<Tell>,
    window: f32,
    round: usize,
    struck: usize,
    slips: usize,
    /// Since the round began, or since it was answered.
    clock: f32,
    /// Once the round is answered, what it took from each side.
    blow: Option<Blow>,
}

impl Tell {
    fn answer(self) -> Option<Stance> {
        match self {
            Self::Attack => Some(Stance::Guard),
            Self::Opening => Some(Stance::Strike),
            Self::Feint => None,
        }
    }
}

impl Duel {
    /// The slips that end it.
    pub const CHANCES: usize = 3;

    pub(super) fn new(twists: Twists, foes: &[Fight], roll: Roll) -> Self {
        let dummy = [Fight {
            mob: "".into(),
            mob_hp: STRIKES as u32,
            hp: 1,
            hits: Blow { dealt: 1, taken: 0 },
        }];
        let fights = if foes.is_empty() { &dummy } else { foes };
        let fights = fights
            .iter()
            .take(STRIKES)
            .map(|it| (it.clone(), it.clone()));
        let mut duel = Self {
            fights: fights.collect(),
            is_sparring: foes.is_empty(),
            script: Vec::new(),
            window: if twists.second {
                FURIOUS_WINDOW
            } else {
                WINDOW
            },
            round: 0,
            struck: 0,
            slips: 0,
            clock: 0.0,
            blow: None,
        };
        let attacks = if twists.second {
            [2, 2, 0, 0]
        } else {
            [1, 1, 1, 0]
        };
        let attacks = shuffled(attacks, roll);
        let feints = shuffled([twists.first, false, false, false], roll);
        let mut attacks = attacks.to_vec();
        attacks.resize(duel.strikes_each() * duel.fights.len(), 0);
        for one_foes in attacks.chunks_mut(duel.strikes_each()) {
            // Or it would fall without a blow, however strong.
            if one_foes.iter().all(|&it| it == 0) {
                one_foes[0] = 1;
            }
        }
        for (strike, attacks) in attacks.into_iter().enumerate() {
            duel.script
                .extend((feints.get(strike) == Some(&true)).then_some(Tell::Feint));
            duel.script
                .extend(std::iter::repeat_n(Tell::Attack, attacks));
            duel.script.push(Tell::Opening);
        }
        duel
    }

    fn strikes_each(&self) -> usize {
        STRIKES.div_ceil(self.fights.len())
    }

    /// Which foe it is. One that has just fallen stays until the round ends.
    pub fn foe(&self) -> usize {
        let has_just_struck = self.blow.is_some_and(|blow| blow.dealt > 0);
        let struck = self.struck - usize::from(has_just_struck);
        (struck / self.strikes_each()).min(self.fights.len() - 1)
    }

    /// With that foe, as it stands; `None` against the dummy.
    pub fn fight(&self) -> Option<&Fight> {
        (!self.is_sparring).then(|| &self.fights[self.foe()].1)
    }

    /// The share of its health that the foe has left.
    pub fn foe_health(&self) -> f32 {
        let (whole, now) = &self.fights[self.foe()];
        now.mob_hp as f32 / whole.mob_hp as f32
    }

    pub(super) fn fights(&self) -> Vec<Fight> {
        let real = self.fights.iter().filter(|_| !self.is_sparring);
        real.map(|(_, now)| now.clone()).collect()
    }

    /// What the beast is about to do, and the share of the time to answer that is left.
    pub fn sign(&self) -> Option<(Tell, f32)> {
        let tell = *self.script.get(self.round)?;
        let window = if tell == Tell::Feint {
            FEINT
        } else {
            self.window
        };
        (self.blow.is_none() && self.clock >= CIRCLING)
            .then(|| (tell, 1.0 - (self.clock - CIRCLING) / window))
    }

    /// As [`Duel::sign`], with the stance that it calls for.
    pub fn tell(&self) -> Option<(Stance, f32)> {
        self.sign()
            .and_then(|(tell, left)| Some((tell.answer()?, left)))
    }

    /// What the last round called for, while its blow lands.
    pub fn exchange(&self) -> Option<Stance> {
        self.blow.and_then(|_| self.script[self.round].answer())
    }

    /// What the last round took from each side, while it lands.
    pub fn blow(&self) -> Option<Blow> {
        self.blow
    }

    pub(super) fn step(&mut self, made: Move) -> Option<Beat> {
        let before = self.sign();
        self.clock += TICK;
        if let Some(blow) = self.blow.filter(|_| self.clock >= RECOVERY) {
            // An opening that was missed comes again.
            self.round += usize::from(self.script[self.round] != Tell::Opening || blow.dealt > 0);
            self.clock = 0.0;
            self.blow = None;
        }
        let Some((tell, left)) = before else {
            return self.sign().map(|_| Beat::Cue);
        };
        let taken = match made {
            Move::Take(stance) => Some(stance),
            _ if left > 0.0 => return None,
            _ => None,
        };
        let is_right = taken == tell.answer();
        self.slips += usize::from(!is_right);
        self.blow = Some(self.exchange_blows(tell, is_right));
        self.clock = 0.0;
        Some(if is_right { Beat::Good } else { Beat::Bad })
    }

    fn exchange_blows(&mut self, tell: Tell, is_right: bool) -> Blow {
        let (index, strikes) = (self.foe(), self.strikes_each());
        let (whole, now) = &self.fights[index];
        let rounds = (whole.mob_hp.div_ceil(whole.hits.dealt) - 1).max(1);
        let in_all = u64::from(rounds) * u64::from(whole.hits.taken);
        let full = (FULL_BLOW * in_all).div_ceil(strikes as u64);
        let full = u32::try_from(full).unwrap_or(u32::MAX);
        let mut blow = Blow { dealt: 0, taken: 0 };
        let to_come = (strikes - self.struck % strikes) as u32;
        match (tell, is_right) {
            (Tell::Opening, true) => {
                blow.dealt = (now.mob_hp / to_come).max(1);
                self.struck += 1;
            }
            (Tell::Attack, true) => blow.taken = full.div_ceil(GUARDED),
            (Tell::Attack | Tell::Feint, false) => blow.taken = full,
            (Tell::Opening, false) | (Tell::Feint, true) => {}
        }
        // However weak, it stands until its last strike.
        let least = u32::from(to_come > 1);
        self.fights[index].1.mob_hp = now.mob_hp.saturating_sub(blow.dealt).max(least);
        for (_, fight) in &mut self.fights[index..] {
            fight.hp = fight.hp.saturating_sub(blow.taken);
        }
        blow
    }

    pub(super) fn score(&self) -> Score {
        let is_lost = self.slips == Self::CHANCES || self.fights[self.foe()].1.hp == 0;
        let is_won = self.round == self.script.len();
        let kept = if is_won {
            Self::CHANCES - self.slips
        } else {
            0
        };
        let is_over = self.blow.is_none() && (is_won || is_lost);
        Score::out_of(kept, [1, Self::CHANCES, Self::CHANCES], is_over)
    }

    pub(super) fn left(&self) -> Left {
        Left::Chances(Self::CHANCES - self.slips)
    }

    pub(super) fn best_move(&self) -> Move {
        self.tell()
            .filter(|tell| tell.1 < 0.85)
            .map_or(Move::Wait, |(answer, _)| Move::Take(answer))
    }
}
