//! The Daily's ranking, behind the interface that an online service would fill: see
//! `docs/RANKING.md`.

use bevy::prelude::*;
use jiff::civil::Date;
use weeding::{History, Standing};

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(Rankings(Box::new(LocalRanking)));
}

/// Neither method may block. `kept` is the part of the profile that a ranking may store in.
pub(crate) trait Ranking: Send + Sync {
    /// Takes a run of that date's official board, whose score has been recomputed from its inputs.
    fn submit(&mut self, kept: &mut History, date: Date, run: Standing);

    /// What is known so far, best first. The Daily screen asks every frame, and redraws on a
    /// change.
    fn standings(&self, kept: &History, date: Date) -> Vec<Standing>;
}

#[derive(Resource, Deref, DerefMut)]
pub(crate) struct Rankings(Box<dyn Ranking>);

/// The player's runs and the friends' replays that they have opened.
struct LocalRanking;

impl LocalRanking {
    const PLACES: usize = 10;
}

impl Ranking for LocalRanking {
    fn submit(&mut self, kept: &mut History, date: Date, run: Standing) {
        let standings = kept.standings.entry(date).or_default();
        // One line each, so that retries cannot crowd friends out. Friends with no name are told
        // apart by run.
        let is_same =
            |known: &Standing| known.guest == run.guest && run.guest.as_deref() != Some("");
        if standings
            .iter()
            .all(|known| known.run != run.run && !(is_same(known) && known.score >= run.score))
        {
            standings.retain(|known| !is_same(known));
            standings.insert(
                standings.partition_point(|known| known.score >= run.score),
                run,
            );
            standings.truncate(Self::PLACES);
        }
    }

    fn standings(&self, kept: &History, date: Date) -> Vec<Standing> {
        kept.standings.get(&date).cloned().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_keeps_each_players_best_run_once_and_a_tie_goes_to_the_earlier() {
        let mut kept = History::default();
        let date = jiff::civil::date(2026, 12, 25);
        let ana = Some("Ana");
        let nobody = Some("");
        let runs = [
            (1, None, 10),
            (2, ana, 50),
            (3, None, 50),
            (4, None, 5),
            (5, nobody, 70),
            (6, nobody, 20),
            (3, nobody, 50),
        ];
        for (run, guest, score) in runs {
            LocalRanking.submit(
                &mut kept,
                date,
                Standing {
                    guest: guest.map(Into::into),
                    score,
                    run,
                },
            );
        }
        assert_eq!(
            LocalRanking
                .standings(&kept, date)
                .iter()
                .map(|line| line.run)
                .collect::<Vec<_>>(),
            [5, 2, 3, 6]
        );
    }
}
