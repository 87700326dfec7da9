//! The catalogue's entries for the Workshop.

use bevy::prelude::*;
use valley::workshop::{Address, Edit, Editor};

use super::catalogue::{Entry, entry};
use super::driver::Driver;
use crate::core::{Overlay, Screen};
use crate::modes::valley::Browsing;
use crate::modes::workshop::workbench::Workbench;
use crate::services::input::{Device, Intent};
use crate::state::{Packs, Prefs, Store};
use crate::ui::ControlId;
use crate::ui::press::Used;

/// The creator's guide shows the same pack.
pub(super) const QUARRY: &str = include_str!("../../assets/valley/quarry.json");

pub(super) const ENTRIES: &[Entry] = &[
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
        game.tinker(Some(Address::of(Editor::Item, "slate_pick")), 0);
        game.frames(12);
        game.world().resource_mut::<Intent>().device = Device::Gamepad;
        game.world()
            .write_message(Used::Pressed(ControlId::of("field/description")));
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
    entry("workshop-templates", |game| {
        game.tinker(None, 0);
        game.world().resource_mut::<Workbench>().is_starting = true;
    }),
    entry("workshop-pictures", |game| game.ask_about("field/icon")),
    entry("workshop-typing", |game| {
        game.ask_about("field/description");
    }),
    entry("workshop-area", |game| {
        game.tinker(Some(Address::of(Editor::Area, "quarry")), 0);
    }),
    entry("workshop-on-the-map", |game| {
        game.tinker(None, 0);
        game.go(Screen::Valley, Overlay::None);
        game.world().resource_mut::<Browsing>().page = 1;
    }),
];

impl Driver {
    fn ask_about(&mut self, field: &str) {
        self.tinker(Some(Address::of(Editor::Item, "slate_pick")), 0);
        self.frames(12);
        self.world()
            .write_message(Used::Pressed(ControlId::of(field)));
        self.frames(3);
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
