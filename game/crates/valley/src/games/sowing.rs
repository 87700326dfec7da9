//! Five plots, each sown by hand. They ripen in their own time, and wilt if they are left. The
//! first twist brings crows that must be shooed, and the second bees that must be waited for.

use super::{Beat, Left, Move, Roll, Score, TICK, Twists, shuffled};

const TO_PASS: usize = 3;
const NEEDED: usize = 5;
/// In seconds from sowing, with whether a crow and whether a bee comes to that plot.
const RIPENING: [(f32, bool, bool); Sowing::PLOTS] = [
    (3.0, false, true),
    (4.0, false, false),
    (5.0, false, true),
    (6.0, true, false),
    (7.0, true, false),
];
const RIPE_FOR: f32 = 2.6;
/// So that a double click does not dig a seed up again, or the plant that a crow has just left.
const SPROUTING: f32 = 1.0;
/// How long before its plot is ripe a crow lands, and how long it takes to eat it.
const CROW_LEAD: f32 = 3.4;
const CROW_MEAL: f32 = 2.8;
const BEE_STAY: f32 = 1.2;
const MAX_SECONDS: f32 = 14.9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Growth {
    Empty,
    Sown,
    Growing,
    Ripe,
    Picked,
    /// Picked too soon or too late, or lost to a visitor.
    Wilted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visitor {
    Crow,
    Bee,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Plot {
    growth: Growth,
    age: f32,
    ripens_at: f32,
    awaits_crow: bool,
    awaits_bee: bool,
    /// Its age when it was last sown or saved.
    tended_at: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sowing {
    plots: [Plot; Self::PLOTS],
    elapsed: f32,
}

impl Plot {
    fn visitor(&self) -> Option<Visitor> {
        let ripe_for = self.age - self.ripens_at;
        match self.growth {
            Growth::Growing if self.awaits_crow && ripe_for >= -CROW_LEAD => Some(Visitor::Crow),
            Growth::Ripe if self.awaits_bee && ripe_for < BEE_STAY => Some(Visitor::Bee),
            _ => None,
        }
    }

    fn step(&mut self, is_tended: bool) -> Option<Beat> {
        let visitor = self.visitor();
        self.age += f32::from(self.growth != Growth::Empty) * TICK;
        let ripe_for = self.age - self.ripens_at;
        let is_fresh = self.age - self.tended_at < SPROUTING;
        let keeps_for = RIPE_FOR + f32::from(self.awaits_bee) * BEE_STAY;
        let (growth, beat) = match (self.growth, visitor, is_tended) {
            (Growth::Empty, _, true) => (Growth::Sown, Some(Beat::Sown)),
            (Growth::Sown, ..) if !is_fresh => (Growth::Growing, None),
            (_, Some(Visitor::Crow), true) => {
                self.awaits_crow = false;
                self.tended_at = self.age;
                (Growth::Growing, Some(Beat::Sown))
            }
            (_, Some(Visitor::Crow), _) if ripe_for >= CROW_MEAL - CROW_LEAD => LOST,
            (_, Some(Visitor::Bee), true) => LOST,
            (Growth::Growing, ..) if ripe_for >= 0.0 => (Growth::Ripe, Some(Beat::Cue)),
            (Growth::Growing, _, true) if !is_fresh => LOST,
            (Growth::Ripe, _, true) => (Growth::Picked, Some(Beat::Good)),
            (Growth::Ripe, ..) if ripe_for >= keeps_for => LOST,
            (same, ..) => (same, (self.visitor() != visitor).then_some(Beat::Cue)),
        };
        self.growth = growth;
        beat
    }
}

const LOST: (Growth, Option<Beat>) = (Growth::Wilted, Some(Beat::Bad));

impl Sowing {
    pub const PLOTS: usize = 5;

    pub(super) fn new(twists: Twists, roll: Roll) -> Self {
        let plot = |(ripens_at, has_crow, has_bee)| Plot {
            growth: Growth::Empty,
            age: 0.0,
            ripens_at,
            awaits_crow: has_crow && twists.first,
            awaits_bee: has_bee && twists.second,
            tended_at: 0.0,
        };
        Self {
            plots: shuffled(RIPENING, roll).map(plot),
            elapsed: 0.0,
        }
    }

    pub fn plots(&self) -> [Growth; Self::PLOTS] {
        self.plots.map(|plot| plot.growth)
    }

    pub fn visitors(&self) -> [Option<Visitor>; Self::PLOTS] {
        self.plots.map(|plot| plot.visitor())
    }

    pub(super) fn step(&mut self, made: Move) -> Option<Beat> {
        self.elapsed += TICK;
        let plots = self.plots.iter_mut().enumerate();
        let beats = plots.map(|(index, plot)| plot.step(made == Move::Tend(index)));
        beats.fold(None, Option::or)
    }

    pub(super) fn score(&self) -> Score {
        let count = |growth| self.plots().into_iter().filter(|&it| it == growth).count();
        let is_over = count(Growth::Picked) + count(Growth::Wilted) == Self::PLOTS
            || self.elapsed >= MAX_SECONDS;
        Score::out_of(
            count(Growth::Picked),
            [TO_PASS, NEEDED, Self::PLOTS],
            is_over,
        )
    }

    pub(super) fn left(&self) -> Left {
        Left::seconds(MAX_SECONDS - self.elapsed)
    }

    pub(super) fn best_move(&self) -> Move {
        let first = |wanted: fn(&Plot) -> bool| self.plots.iter().position(wanted);
        first(|plot| plot.visitor() == Some(Visitor::Crow))
            .or(first(|plot| {
                plot.growth == Growth::Ripe && plot.visitor().is_none()
            }))
            .or(first(|plot| plot.growth == Growth::Empty))
            .map_or(Move::Wait, Move::Tend)
    }
}
