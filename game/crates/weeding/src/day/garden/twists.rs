//! What a contest, a hard year or the homestead changes about a day, and how a contest is scored.

use serde::{Deserialize, Serialize};

use super::{GardenEvent, GardenSetup};
use crate::day::{Blow, Day, TICK};
use crate::garden::{Pest, Spot};

/// A day waits this long at most for its bed to be moved.
const MAX_MOVING_SECONDS: f64 = 60.0;
/// For breaking a guard, and for each second that it had left.
const GUARD_POINTS: f64 = 100.0;
const POINTS_A_SECOND: f64 = 20.0;

/// Each is off unless it is named.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Twists {
    pub scoring: Scoring,
    pub only_bursts_hurt: bool,
    /// How many times in all the player can water a bed.
    pub waterings: Option<u32>,
    /// The day begins once the player has moved one bed.
    pub moves_a_bed: bool,
    /// Only for the view: little but the circle and ripe crops can be seen.
    pub night: bool,
    /// The boss has the six lords' guards, one after another.
    pub lords_in_turn: bool,
    pub two_passes: bool,
    /// A guard stays up until it is broken, and a trick that was missed begins again.
    pub lasting_guards: bool,
    pub dusk_gathers: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    #[default]
    Coins,
    /// The pay of every chain, or of the best.
    Chains,
    BestChain,
    Pests,
    /// Each plant pulled scores one for each hedgehog that is not curled up.
    Hedgehogs,
    Guards,
}

/// How far along the moving of a bed is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moving {
    Choosing,
    Carrying(usize),
}

impl Day {
    pub fn twists(&self) -> Twists {
        let garden = self.setup.garden.as_ref();
        garden.map(|it| it.twists).unwrap_or_default()
    }

    /// `None` where there is no limit.
    pub fn waterings_left(&self) -> Option<u32> {
        let limit = self.twists().waterings?;
        Some(limit.saturating_sub(self.garden.waterings))
    }

    /// What the day's score counts.
    pub(in crate::day) fn points(&self) -> f64 {
        let garden = &self.tally.garden;
        match self.twists().scoring {
            Scoring::Coins => self.tally.collected.get(),
            Scoring::Chains => garden.chain_pay.get(),
            Scoring::BestChain => garden.best_pay.get(),
            Scoring::Pests => garden.pests_beaten.into(),
            Scoring::Hedgehogs | Scoring::Guards => self.garden.points,
        }
    }

    pub(in crate::day) fn score_pull(&mut self) {
        if self.twists().scoring == Scoring::Hedgehogs {
            let visitors = self.garden.visitors.iter();
            let awake = visitors.filter(|it| it.pest == Pest::Hedgehog && it.fright == 0.0);
            self.garden.points += awake.count() as f64;
        }
    }

    pub(super) fn score_guard(&mut self, seconds_left: f64) {
        if self.twists().scoring == Scoring::Guards {
            self.garden.points += GUARD_POINTS + POINTS_A_SECOND * seconds_left;
        }
    }

    pub(in crate::day) fn is_harmless(&self, blow: Blow) -> bool {
        let twists = self.setup.garden.as_ref().map(|it| &it.twists);
        twists.is_some_and(|it| it.only_bursts_hurt) && blow != Blow::Burst
    }

    /// Thinking where to put the bed takes no breath.
    pub(super) fn wait_for_move(&mut self) {
        if self.garden.moving.is_some() {
            self.tally.breath_sipped += TICK;
            if self.elapsed() >= MAX_MOVING_SECONDS {
                self.garden.moving = None;
            }
        }
    }

    /// One press picks up the bed under the circle, and the next puts it down.
    pub(in crate::day) fn move_bed(&mut self) {
        let (Some(moving), Some(setup)) = (self.garden.moving, self.garden.setup.clone()) else {
            return;
        };
        let spot = self.board.spot_at(self.circle.at);
        let at = self.board.place_of(spot);
        match (moving, self.bed_on(spot)) {
            (Moving::Carrying(carried), Some(bed)) if bed == carried => {
                self.garden.moving = Some(Moving::Choosing);
            }
            (_, Some(bed)) => self.garden.moving = Some(Moving::Carrying(bed)),
            (Moving::Carrying(bed), None) if setup.ground.is_free(spot) => {
                self.set_bed_down(&setup, bed, spot);
            }
            (_, None) => return,
        }
        self.tell(GardenEvent::BedHandled { at });
    }

    fn set_bed_down(&mut self, setup: &GardenSetup, bed: usize, spot: Spot) {
        if let Some(plant) = self.board.index_on(self.board.plot(spot)) {
            self.crush(plant);
        }
        let mut moved = setup.clone();
        moved.plan.0[bed].at = spot;
        self.dig_beds(&moved);
        self.garden.setup = Some(moved.into());
        self.garden.moving = None;
    }
}
