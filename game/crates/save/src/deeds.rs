//! What a profile has done outside the story, counted for its ribbons.

use valley::Slot;
use valley::story::Traveller;
use weeding::{Deeds, Feat, History, Medal, Trophies};

pub struct Elsewhere<'a> {
    pub arcade: &'a Trophies,
    pub scores: &'a History,
    /// The best of each Daily that has one.
    pub daily_medals: &'a [Medal],
    pub valley: &'a Traveller,
    pub ranch: &'a ranch::Progress,
}

impl Elsewhere<'_> {
    pub fn deeds(&self) -> Deeds {
        let medals = self.daily_medals.iter();
        let golds = medals.clone().filter(|&&medal| medal == Medal::Gold);
        let player = &self.valley.player;
        let worn = Slot::ALL
            .into_iter()
            .filter_map(|slot| player.equipped(slot));
        let stars = self.ranch.stars.values().copied().map(u64::from);
        Deeds::from([
            (Feat::Stars, self.arcade.total_stars()),
            (Feat::Level, self.arcade.frontier().index().into()),
            (Feat::Dailies, self.scores.days.len() as u64),
            (Feat::Streak, self.scores.longest_streak().into()),
            (Feat::DailyGolds, golds.count() as u64),
            (Feat::DailyMedals, medals.map(|&medal| medal as u64).sum()),
            (Feat::Trips, self.valley.trips),
            (Feat::Areas, player.levels_passed()),
            (Feat::Gear, worn.count() as u64),
            (
                Feat::Jobs,
                stars.clone().filter(|&it| it > 0).count() as u64,
            ),
            (Feat::RanchStars, stars.sum()),
        ])
    }
}
