//! Lives in the Valley: goes on trips, opens chests, and buys or makes whatever takes it further.

mod errands;

use std::collections::BTreeMap;

use errands::Errands;
use jiff::{SignedDuration, Timestamp};
use valley::{Board, Catalogue, ItemKey, Plan, Player, Stock};
use weeding::Rng;

use crate::play_game;

/// A trip's game, its fights and the menus round them, in seconds.
const TRIP: i64 = 20;
/// It goes home for a story day, which heals, this often and for this long.
const DAY_EVERY: i64 = 300;
const DAY: i64 = 45;

#[derive(Clone, Debug)]
pub struct Rambler<'a> {
    catalogue: &'a Catalogue,
    pub player: Player,
    stock: Stock,
    rng: Rng,
    pub board: Board,
    hand: crate::Player,
    start: Timestamp,
    /// Since the start.
    pub seconds: i64,
    last_day: i64,
    pub coins_earned: u64,
    pub defeats: u32,
    /// When each item was first owned.
    pub firsts: BTreeMap<ItemKey, i64>,
    /// When it first wore something that helps on the farm.
    pub first_farm_gear: Option<i64>,
    /// Each thing that lasts which it paid acorns for, and when.
    pub treats: Vec<(i64, String)>,
}

impl<'a> Rambler<'a> {
    pub fn new(catalogue: &'a Catalogue, hand: crate::Player, start: Timestamp, seed: u64) -> Self {
        let player = Player::default();
        let stock = Stock::default();
        let rng = Rng::new(seed);
        Self {
            catalogue,
            player,
            stock,
            rng,
            board: Board::default(),
            hand,
            start,
            seconds: 0,
            last_day: 0,
            coins_earned: 0,
            defeats: 0,
            firsts: BTreeMap::new(),
            first_farm_gear: None,
            treats: Vec::new(),
        }
    }

    pub fn stats(&self) -> valley::Stats {
        self.catalogue
            .visit(&mut self.player.clone(), self.now())
            .stats()
    }

    fn now(&self) -> Timestamp {
        self.start + SignedDuration::from_secs(self.seconds)
    }

    /// One trip, or one wait, and the errands after it.
    pub fn go_on(&mut self) {
        let catalogue = self.catalogue;
        let now = self.now();
        let plan = self.choose_trip();
        let coins_before = self.player.coins();
        let mut visit = catalogue.visit(&mut self.player, now);
        let report = plan.and_then(|plan| {
            let mut dice = Rng::new((self.rng.unit() * 1e15) as u64);
            let played = play_game(self.hand, visit.game(&plan, &dice).ok()?, &mut self.rng);
            visit.come_back(&plan, &played, &mut dice).ok()
        });
        self.defeats += u32::from(report.is_some_and(|report| !report.won));
        for item in visit.find("", "") {
            self.firsts.entry(item.key.clone()).or_insert(self.seconds);
            if visit.stats().hp * 2 < visit.stats().max_hp {
                visit.eat(&item.key).ok();
            }
        }
        visit.open_all_chests().ok();
        visit.unpack_crate();
        let mut errands = Errands {
            catalogue,
            visit: &mut visit,
            stock: &mut self.stock,
            board: &mut self.board,
            treats: Vec::new(),
            coins_spent: 0,
        };
        errands.run();
        let Errands {
            treats,
            coins_spent,
            ..
        } = errands;
        self.seconds += TRIP;
        self.treats
            .extend(treats.into_iter().map(|treat| (self.seconds, treat)));
        let earned = visit.player().coins() + coins_spent - coins_before;
        self.coins_earned = self.coins_earned.saturating_add(earned);
        let mut worn = valley::Slot::ALL
            .into_iter()
            .filter_map(|slot| visit.player().equipped(slot));
        if worn.any(|key| !catalogue.items[key].props.passive_effects.is_empty()) {
            self.first_farm_gear.get_or_insert(self.seconds);
        }
        if self.seconds - self.last_day >= DAY_EVERY {
            visit.adjust_hp(i64::MAX);
            self.seconds += DAY;
            self.last_day = self.seconds;
        }
    }

    /// In any area that is ready, mostly the highest level that a trial run with other dice
    /// survives.
    fn choose_trip(&mut self) -> Option<Plan> {
        let now = self.now();
        let mut open = Vec::new();
        for area in self.catalogue.areas.values() {
            let plans = area.levels.iter().rev().map(|it| Plan {
                area: area.key.clone(),
                level: it.level,
                tool: None,
                played_well: false,
            });
            let below = usize::from(self.rng.chance(0.25)) + usize::from(self.rng.chance(0.1));
            let survives = |plan: &Plan| {
                self.catalogue
                    .visit(&mut self.player.clone(), now)
                    .go(plan, &mut self.rng)
                    .is_ok_and(|it| it.won)
            };
            open.extend(plans.filter(survives).take(1 + below).last());
        }
        (!open.is_empty()).then(|| self.rng.pick(&open).clone())
    }
}
