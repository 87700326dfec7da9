//! The farms and records that screens are staged on. Bots play them once for each tuning.

use std::sync::{Arc, Mutex, PoisonError};

use bots::{Campaign, Hand, Player};
use jiff::ToSpan;
use replay::Replay;
use weeding::day::Day;
use weeding::{Challenge, Farm, History, Level, Standing, Today, Trophies, Tuning};

use super::catalogue::{DAILY, SEED};
use super::stand_ins::TODAY;

/// However a tuning file slows the story, staging gives up and shows what it has by then.
const MAX_DAYS: u32 = 120;

struct Played {
    tuning: Tuning,
    /// A casual player's, at each dawn.
    farms: Vec<Farm>,
    trophies: Trophies,
    history: History,
}

fn played(tuning: &Tuning) -> Arc<Played> {
    static KEPT: Mutex<Option<Arc<Played>>> = Mutex::new(None);
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    kept.take_if(|played| played.tuning != *tuning);
    let play = || {
        let (trophies, history) = play_records(tuning);
        Played {
            tuning: tuning.clone(),
            farms: play_story(tuning),
            trophies,
            history,
        }
    };
    kept.get_or_insert_with(|| play().into()).clone()
}

fn play_story(tuning: &Tuning) -> Vec<Farm> {
    let mut campaign = Campaign::new(tuning, Player::Casual.skill(), SEED);
    let mut farms = vec![campaign.farm.clone()];
    while campaign.farm.days_played < MAX_DAYS {
        if campaign.farm.ending_due {
            campaign.keep_going();
        }
        campaign.play_day();
        farms.push(campaign.farm.clone());
    }
    farms
}

/// A casual player's farm, with no mail waiting.
pub(super) fn played_until(tuning: &Tuning, reached: impl Fn(&Farm, &Tuning) -> bool) -> Farm {
    let farms = &played(tuning).farms;
    let found = farms.iter().find(|farm| reached(farm, tuning));
    let mut farm = found.unwrap_or(&farms[farms.len() - 1]).clone();
    farm.mail.clear();
    farm.tin.offers = 0;
    farm.homestead.unread.clear();
    farm
}

pub(super) fn records(tuning: &Tuning) -> (Trophies, History) {
    let played = played(tuning);
    (played.trophies.clone(), played.history.clone())
}

pub(super) fn bot_replay(tuning: &Tuning, challenge: Challenge, player: Player) -> Replay {
    let setup = challenge.setup(tuning);
    let inputs = Hand::new(player.skill(), SEED).play(&mut Day::new(setup.clone()));
    Replay::record(challenge, setup, inputs)
}

/// Fifteen levels won, and three weeks of the Daily with a few days missed.
fn play_records(tuning: &Tuning) -> (Trophies, History) {
    let mut trophies = Trophies::default();
    let mut history = History::default();
    for level in (1..=15).map(Level::new) {
        trophies.enter(
            level,
            bot_replay(tuning, Challenge::Arcade(level), Player::Novice)
                .outcome()
                .record(),
        );
    }
    for ago in [20, 19, 13, 12, 11, 9, 8, 6, 5, 4, 3, 2, 1, 0, 0] {
        let today = Today {
            date: TODAY.date - ago.days(),
            ..TODAY
        };
        history.enter(
            today,
            bot_replay(tuning, Challenge::Daily(today.date), Player::Novice)
                .outcome()
                .score,
        );
    }
    let run = |(guest, player): (Option<&str>, _)| {
        let outcome = bot_replay(tuning, DAILY, player).outcome();
        Standing {
            guest: guest.map(Into::into),
            score: outcome.score,
            run: outcome.state_hash,
        }
    };
    history.standings.insert(
        TODAY.date,
        [(Some(""), Player::Expert), (None, Player::Novice)]
            .map(run)
            .into(),
    );
    (trophies, history)
}
