//! Bronze, silver and gold.

use jiff::civil::Date;

use super::Challenge;
use super::grandpa::GrandpasRun;
use crate::Tuning;
use crate::garden::ids;

ids! {
    /// The number is how many medals it counts as: winning gold wins the other two.
    Medal {
        Bronze = 1,
        Silver = 2,
        Gold = 3,
    }
}

/// The score that each medal asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Medals(pub(crate) [u64; 3]);

impl Medals {
    /// Shares of what Grandpa scores that day, which takes a few milliseconds to find. `None`
    /// under a tuning with no medals.
    pub fn of_daily(tuning: &Tuning, date: Date) -> Option<Self> {
        let shares = tuning.wardrobe.as_ref()?.daily_medals;
        let his = GrandpasRun::on(Challenge::Daily(date).setup(tuning)).score as f64;
        Some(Self(shares.map(|share| (his * share.0) as u64 + 1)))
    }

    pub fn score_for(self, medal: Medal) -> u64 {
        self.0[medal as usize - 1]
    }

    pub fn won_by(self, score: u64) -> Option<Medal> {
        let mut medals = Medal::ALL.iter().copied();
        medals.rfind(|&medal| score >= self.score_for(medal))
    }

    /// The first that this score has not won.
    pub fn next_after(self, score: u64) -> Option<Medal> {
        let mut medals = Medal::ALL.iter().copied();
        medals.find(|&medal| score < self.score_for(medal))
    }
}
