//! The catalogue's entries for the Valley.

use bots::{Player, Rambler};
use valley::games::{Game, Move, Visitor};
use valley::pack::Reward;
use valley::{Catalogue, Plan, Slot};

use super::catalogue::{Entry, entry, is_into};
use super::driver::Driver;
use crate::core::{Calendar, Overlay, Screen};
use crate::menus::PauseTab;
use crate::modes::valley::expedition::trip::Trip;
use crate::modes::valley::forge::Bench;
use crate::modes::valley::{Browsing, Choice, ValleyTab};
use crate::state::ValleyProgress;

pub(super) const ENTRIES: &[Entry] =
    &[
        entry("valley-map", |game| game.browse(ValleyTab::Map, None)),
        entry("valley-arrival", |game| {
            game.load_farm(is_into(3));
            game.go(Screen::Valley, Overlay::None);
        }),
        entry("valley-area", |game| {
            game.browse(ValleyTab::Map, Some(Choice::Level("old_mine".into(), 3)));
        }),
        entry("valley-bag", |game| game.browse(ValleyTab::Bag, None)),
        entry("valley-forge", |game| {
            game.browse(
                ValleyTab::Forge,
                Some(Choice::Recipe("silver_halberd".into())),
            );
        }),
        entry("valley-mutations", |game| {
            game.browse(ValleyTab::Forge, None);
            let player = &game.get::<ValleyProgress>().player;
            let weapon = player
                .equipped(Slot::Weapon)
                .map(|key| Choice::Owned(key.clone(), player.equipped_copy(Slot::Weapon)));
            let mut browsing = game.world().resource_mut::<Browsing>();
            browsing.chosen = weapon;
            browsing.bench = Bench::Improving;
        }),
        entry("valley-shop", |game| {
            game.browse(
                ValleyTab::Shop,
                Some(Choice::Offer("beekeepers_suit".into())),
            );
        }),
        entry("valley-selling", |game| {
            game.browse(ValleyTab::Shop, None);
            game.world().resource_mut::<Browsing>().is_selling = true;
        }),
        entry("valley-odds", |game| {
            game.browse(ValleyTab::Map, Some(Choice::Level("wild_woods".into(), 4)));
            game.world().resource_mut::<Browsing>().shows_odds = true;
        }),
        entry("valley-board", |game| {
            game.load_farm(is_into(3));
            game.go(Screen::Valley, Overlay::None);
            game.world().resource_mut::<Browsing>().tab = ValleyTab::Board;
        }),
        entry("valley-thanks", |game| {
            game.load_farm(is_into(3));
            game.go(Screen::Valley, Overlay::None);
            game.give(Reward::Item {
                item_key: "fibre".into(),
                qty: 2,
            });
            game.world().resource_mut::<Browsing>().tab = ValleyTab::Board;
            game.frames(15);
            game.click("deliver/kite")
                .expect("a new board asks for fibre");
        }),
        entry("valley-status", |game| {
            game.pause_in_the_valley(PauseTab::Status);
        }),
        entry("valley-help", |game| {
            game.pause_in_the_valley(PauseTab::Help);
        }),
        entry("valley-mine", |game| {
            game.set_out("old_mine", 5, |game| game.score().earned > 0.5);
        }),
        entry("valley-lagoon", |game| {
            game.set_out("lagoon", 3, |game| game.score().earned > 0.3);
        }),
        entry("valley-woods", |game| {
            game.set_out("wild_woods", 3, |game| {
            matches!(game, Game::Duel(duel) if duel.tell().is_some() && duel.foe_health() < 1.0)
        });
        }),
        entry("valley-allotments", |game| {
            game.set_out("allotments", 5, |game| {
            matches!(game, Game::Sowing(it) if it.visitors().contains(&Some(Visitor::Bee)))
        });
        }),
        entry("valley-fight", |game| {
            game.set_out("old_mine", 2, |game| game.score().is_over);
        }),
        entry("valley-report", |game| {
            game.set_out("wild_woods", 2, |game| game.score().is_over);
            game.come_home();
        }),
        entry("valley-failed", |game| {
            game.set_out("lagoon", 1, |_| true);
            let mut trip = game.world().resource_mut::<Trip>();
            while !trip.game.score().is_over {
                trip.game.step(Move::Wait);
            }
            trip.hurry();
            game.come_home();
        }),
    ];

const SECONDS_PLAYED: i64 = 1500;

impl Driver {
    /// A farm on which the Valley is open, and a player who knows it a little.
    pub(super) fn load_valley(&mut self) {
        self.load_farm(is_into(3));
        self.frames(1);
        let catalogue = Catalogue::base();
        let now = self.get::<Calendar>().now;
        let mut rambler = Rambler::new(
            &catalogue,
            Player::Casual,
            now - jiff::SignedDuration::from_hours(48),
            3,
        );
        while rambler.seconds < SECONDS_PLAYED {
            rambler.go_on();
        }
        let mut visit = catalogue.visit(&mut rambler.player, now);
        for (key, qty) in [
            ("iron_pick", 1),
            ("pearl_rod", 1),
            ("silk_net", 1),
            ("silver_halberd", 1),
            ("iron_sword", 1),
            ("garden_box", 2),
        ] {
            visit.grant(&Reward::Item {
                item_key: key.into(),
                qty,
            });
        }
        visit.grant(&Reward::Role {
            role_id: "prospector".into(),
        });
        let mut progress = self.world().resource_mut::<ValleyProgress>();
        progress.player = rambler.player;
        progress.board = rambler.board;
        progress.trips = 60;
    }

    /// By passing those below it, on the days before.
    fn open_level(&mut self, area: &str, level: u32) {
        let catalogue = Catalogue::base();
        let now = self.get::<Calendar>().now;
        let player = &mut self
            .world()
            .resource_mut::<ValleyProgress>()
            .into_inner()
            .player;
        for below in player.record(&area.into()) + 1..level {
            let then = now - jiff::SignedDuration::from_hours((level - below).into());
            let mut visit = catalogue.visit(player, then);
            visit.adjust_hp(i64::MAX);
            let plan = Plan {
                area: area.into(),
                level: below,
                tool: None,
                played_well: false,
            };
            visit.go(&plan, &mut weeding::Rng::new(1)).ok();
        }
    }

    fn browse(&mut self, tab: ValleyTab, chosen: Option<Choice>) {
        self.load_valley();
        self.go(Screen::Valley, Overlay::None);
        let mut browsing = self.world().resource_mut::<Browsing>();
        browsing.tab = tab;
        browsing.chosen = chosen;
    }

    fn pause_in_the_valley(&mut self, tab: PauseTab) {
        self.load_valley();
        self.world().insert_resource(tab);
        self.go(Screen::Valley, Overlay::Pause);
    }

    pub(super) fn come_home(&mut self) {
        self.until("the way home", |game| game.get::<Trip>().is_calm)
            .ok();
    }

    /// Plays well, up to a moment, and stops the game there.
    fn set_out(&mut self, area: &str, level: u32, wanted: fn(&Game) -> bool) {
        self.load_valley();
        self.open_level(area, level);
        Trip::set_out(
            self.world(),
            Plan {
                area: area.into(),
                level,
                tool: None,
                played_well: false,
            },
            false,
        );
        self.frames(1);
        let mut trip = self.world().resource_mut::<Trip>();
        while !wanted(&trip.game) && !trip.game.score().is_over {
            let best = trip.game.best_move();
            trip.game.step(best);
        }
        trip.hurry();
    }
}
