//! The catalogue's entries for the Valley and the Workshop.

use bevy::prelude::*;
use bots::{Player, Rambler};
use valley::games::{Game, Growth};
use valley::pack::Reward;
use valley::workshop::{Address, Edit, Editor};
use valley::{Catalogue, Plan, Slot};

use super::catalogue::{Entry, entry, is_into};
use super::driver::Driver;
use crate::core::{Calendar, Overlay, Screen};
use crate::modes::valley::expedition::trip::Trip;
use crate::modes::valley::{Browsing, Choice, ValleyTab};
use crate::modes::workshop::workbench::Workbench;
use crate::services::input::{Device, Intent};
use crate::state::{Packs, Prefs, Store, ValleyProgress};
use crate::ui::ControlId;
use crate::ui::press::Used;

pub(super) const ENTRIES: &[Entry] = &[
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
        game.world().resource_mut::<Browsing>().chosen = weapon;
    }),
    entry("valley-shop", |game| {
        game.browse(ValleyTab::Shop, Some(Choice::Offer("copper_pick".into())));
    }),
    entry("valley-mine", |game| {
        game.set_out("old_mine", |game| game.score().earned > 0.5);
    }),
    entry("valley-lagoon", |game| {
        game.set_out("lagoon", |game| game.score().earned > 0.4);
    }),
    entry("valley-woods", |game| {
        game.set_out("wild_woods", |game| {
            matches!(game, Game::Duel(duel) if duel.tell().is_some()) && game.score().earned > 0.3
        });
    }),
    entry("valley-allotments", |game| {
        game.set_out("allotments", |game| {
            matches!(game, Game::Sowing(it) if it.plots().contains(&Growth::Ripe))
                && game.score().earned > 0.3
        });
    }),
    entry("valley-fight", |game| {
        game.set_out("old_mine", |game| game.score().is_over);
    }),
    entry("valley-report", |game| {
        game.set_out("wild_woods", |game| game.score().is_over);
        game.until("the way home", |game| game.get::<Trip>().is_home())
            .ok();
    }),
    entry("workshop", |game| game.tinker(None, 0)),
    entry("workshop-item", |game| {
        game.tinker(Some(Address::of(Editor::Item, "slate_pick")), 2);
    }),
    entry("workshop-level", |game| {
        game.tinker(Some(Address::level("quarry", 1)), 1);
        Workbench::with_draft(game.world(), |draft, shelf| {
            draft.edit(shelf, "/rewards/table/0/itemKey", Edit::Set("slat"))
        });
    }),
    entry("workshop-json", |game| {
        game.tinker(Some(Address::of(Editor::Mob, "quarry_toad")), 2);
        game.world().resource_mut::<Workbench>().as_json = true;
    }),
    entry("workshop-command", |game| {
        game.tinker(None, 0);
        game.frames(12);
        game.click("workshop-command").ok();
    }),
    entry("workshop-keys", |game| {
        game.tinker(Some(Address::of(Editor::Offer, "slate_pick")), 0);
        game.frames(12);
        game.world().resource_mut::<Intent>().device = Device::Gamepad;
        game.world()
            .write_message(Used::Pressed(ControlId::of("field/itemKey")));
        game.frames(3);
        game.world().resource_mut::<Intent>().device = default();
    }),
    entry("workshop-question", |game| {
        game.tinker(Some(Address::of(Editor::Item, "slate")), 0);
        Workbench::with_draft(game.world(), |draft, shelf| {
            draft.edit(shelf, "/stackable", Edit::Switch(false))
        });
        game.frames(12);
        game.click("button-cancel").ok();
    }),
];

/// The creator's guide shows the same pack.
pub(super) const QUARRY: &str = include_str!("../../assets/valley/quarry.json");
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
            ("copper_rod", 1),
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
        progress.trips = 60;
    }

    fn browse(&mut self, tab: ValleyTab, chosen: Option<Choice>) {
        self.load_valley();
        self.go(Screen::Valley, Overlay::None);
        let mut browsing = self.world().resource_mut::<Browsing>();
        browsing.tab = tab;
        browsing.chosen = chosen;
    }

    /// Plays well, up to a moment, and stops the game there.
    fn set_out(&mut self, area: &str, wanted: fn(&Game) -> bool) {
        self.load_valley();
        Trip::set_out(
            self.world(),
            Plan {
                area: area.into(),
                level: 2,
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

    fn tinker(&mut self, address: Option<Address>, section: usize) {
        self.get::<Store>()
            .folder
            .write_pack("quarry.json", Some(QUARRY.as_bytes()))
            .ok();
        self.world().resource_mut::<Prefs>().creator_mode = true;
        Packs::refresh(self.world());
        self.go(Screen::Workshop, Overlay::None);
        address
            .into_iter()
            .for_each(|address| Workbench::open(self.world(), address));
        self.world().resource_mut::<Workbench>().section = section;
    }
}
