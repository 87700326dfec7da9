//! The villagers' notice board.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Visit;
use crate::pack::{Request, Reward};
use crate::stored::BoardV1;
use crate::{Refusal, RequestKey};

/// One player's dealings with the villagers.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "BoardV1", into = "BoardV1")]
pub struct Board {
    /// They stay up until they are dealt with, whatever else has opened since.
    pub(crate) pinned: Vec<RequestKey>,
    pub(crate) delivered: BTreeMap<RequestKey, u64>,
    /// When each was last taken down, counted in requests taken down.
    pub(crate) taken_down: BTreeMap<RequestKey, u64>,
}

impl Board {
    pub const PLACES: usize = 3;

    pub fn delivered(&self, key: &RequestKey) -> u64 {
        self.delivered.get(key).copied().unwrap_or(0)
    }
}

impl<'a> Visit<'a> {
    /// What is on the board.
    pub fn requests(&self, board: &Board) -> Vec<&'a Request> {
        let waiting = self.open_requests(board);
        let still_open = |key: &RequestKey| waiting.iter().find(|it| it.key == *key);
        let mut shown: Vec<&Request> = Vec::new();
        for request in board.pinned.iter().filter_map(still_open).chain(&waiting) {
            if shown.len() < Board::PLACES && shown.iter().all(|it| it.key != request.key) {
                shown.push(request);
            }
        }
        shown
    }

    /// Whether the player has all that some request on the board wants.
    pub fn can_deliver(&self, board: &Board) -> bool {
        let is_met = |it: &&Request| {
            it.wants.coins <= self.player.coins && self.player.has_all(&it.wants.items)
        };
        self.requests(board).iter().any(is_met)
    }

    /// Those that suit the player, in their turn: the new ones first, and then the longest unseen.
    fn open_requests(&self, board: &Board) -> Vec<&'a Request> {
        let level = self.standing().level;
        let is_open = |it: &&Request| {
            let is_outgrown = it.max_level.is_some_and(|max| level > max);
            let is_done = it.once && board.delivered(&it.key) > 0;
            it.min_level.is_none_or(|min| level >= min)
                && (!is_outgrown || board.pinned.contains(&it.key))
                && !is_done
                && it.rewards.iter().all(|reward| self.is_in_season(reward))
        };
        let mut open: Vec<_> = self.catalogue.requests.values().filter(is_open).collect();
        open.sort_by_key(|it| (board.taken_down.get(&it.key), it.min_level, it.xp));
        open
    }

    /// Hands over what a request wants, and gives the villager's thanks.
    pub fn deliver(&mut self, board: &mut Board, key: &RequestKey) -> Result<Vec<Reward>, Refusal> {
        let shown = self.requests(board);
        let request = on_board(&shown, key)?;
        self.all_or_nothing(|visit| visit.pay(&request.wants, 1))?;
        let thanks = self.grant_in_season(&request.rewards, 1);
        self.gain_xp(request.xp);
        board
            .delivered
            .insert(key.clone(), board.delivered(key) + 1);
        self.take_down(board, &shown, key);
        Ok(thanks)
    }

    /// Sends a request to the back of the queue, and pins up the next.
    pub fn put_off(&mut self, board: &mut Board, key: &RequestKey) -> Result<(), Refusal> {
        let shown = self.requests(board);
        on_board(&shown, key)?;
        if self.open_requests(board).len() == shown.len() {
            return Err(Refusal::NoOtherRequest);
        }
        self.take_down(board, &shown, key);
        Ok(())
    }

    /// The next takes its very place, so that the others do not move.
    fn take_down(&self, board: &mut Board, shown: &[&Request], key: &RequestKey) {
        let turn = board.taken_down.values().max().map_or(1, |last| last + 1);
        board.taken_down.insert(key.clone(), turn);
        board.pinned = shown.iter().map(|it| it.key.clone()).collect();
        let place = board.pinned.iter().position(|it| it == key).unwrap_or(0);
        board.pinned.remove(place);
        let open = self.open_requests(board);
        if let Some(next) = open.iter().find(|it| !board.pinned.contains(&it.key)) {
            board.pinned.insert(place, next.key.clone());
        }
    }
}

fn on_board<'a>(shown: &[&'a Request], key: &RequestKey) -> Result<&'a Request, Refusal> {
    let found = shown.iter().find(|it| it.key == *key);
    found.copied().ok_or(Refusal::NotOnTheBoard)
}
