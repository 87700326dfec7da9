//! The catalogue's dialogs about the player's files, and the news.

use save::Milestone;

use super::catalogue::{Entry, entry, is_into, seasoned};
use super::driver::Driver;
use super::farms::played_until;
use crate::core::{Overlay, Screen};
use crate::menus::replace_profile::Incoming;
use crate::state::{Notice, back_up, notify};

pub(super) const ENTRIES: &[Entry] = &[
    entry("start-over", |game| {
        game.go(Screen::Title, Overlay::StartOver);
    }),
    entry("import", |game| {
        let farm = played_until(&game.tuning, |farm, _| farm.field.number() == 4);
        let incoming = Incoming::imported(seasoned(farm).into());
        game.world().insert_resource(incoming);
        game.go(Screen::Title, Overlay::Import);
    }),
    entry("news", |game| game.go(Screen::Title, Overlay::News)),
    entry("bring-in", |game| game.go(Screen::Title, Overlay::BringIn)),
    entry("backups", |game| {
        game.load_farm(is_into(5));
        game.frames(1);
        back_up(game.world(), Milestone::NewGame);
        for field in 1..=2 {
            game.load_farm(is_into(field));
            game.frames(1);
        }
        game.go(Screen::Title, Overlay::Backups);
    }),
    entry("notice", |game| {
        game.tell(Notice::Damaged {
            recovered: true,
            set_aside: Some("save-damaged-1.json".into()),
        });
    }),
    entry("reminder", |game| game.tell(Notice::AtRisk)),
];

impl Driver {
    fn tell(&mut self, notice: Notice) {
        notify(self.world(), notice);
        self.go(Screen::Title, Overlay::Notice);
    }
}
