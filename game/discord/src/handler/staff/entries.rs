//! `/entry-list` and `/entry-delete`.

use serde_json::json;
use valley::workshop::{Address, Editor};
use valley::{Fault, Objection, ShortId};

use crate::action::Action;
use crate::card::{Button, Card, Icon, Line};
use crate::commands::Command;
use crate::handler::lookup::spellings;
use crate::handler::paging::Page;
use crate::handler::say::{MAX_LISTED, Say};
use crate::handler::{Outcome, Turn, slowly};
use crate::request::Args;
use crate::words::{plain, spoken};
use crate::world::{MAX_ENTRIES, PACK};

/// By its id, or by its name in any language, singular or plural.
pub(in crate::handler) fn kind_named(typed: &str) -> Option<Editor> {
    let is_it = |editor: &Editor| {
        let keys = [
            format!("workshop-one-{editor}"),
            format!("workshop-all-{editor}"),
        ];
        let names = spoken().flat_map(|texts| keys.iter().map(|key| texts.get(key)));
        let mut names = names.chain([editor.to_string(), format!("{editor}s")]);
        names.any(|name| plain(&name) == plain(typed))
    };
    Editor::ALL.iter().copied().find(is_it)
}

/// Its key, and a level's number.
pub(super) fn written(address: &Address) -> String {
    match address.level {
        Some(level) => format!("{} {level}", address.key),
        None => address.key.clone(),
    }
}

impl Say {
    pub(super) fn entry_icon(&self, address: &Address) -> Icon {
        let (catalogue, key) = (&self.catalogue, address.key.as_str());
        let icon = match address.editor {
            Editor::Item | Editor::Recipe => Some(self.item_icon(&key.into())),
            Editor::Mob => Some(self.mob_icon(&key.into())),
            Editor::Offer => catalogue
                .offers
                .get(&key.into())
                .map(|it| self.item_icon(&it.item_key)),
            Editor::Area | Editor::Level => catalogue
                .areas
                .get(&key.into())
                .map(|it| self.area_icon(it)),
            Editor::Request => catalogue
                .requests
                .get(&key.into())
                .map(|it| self.villager_icon(it)),
            Editor::Mutation => Some("icons/potion".into()),
            Editor::Event => Some("icons/calendar".into()),
            Editor::Perk => Some("icons/crown".into()),
        };
        icon.unwrap_or("icons/pencil".into())
    }
}

impl Turn<'_> {
    fn kind_in(&self, args: &Args) -> Outcome<Editor> {
        let typed = args.text("kind").unwrap_or("item");
        kind_named(typed).ok_or_else(|| {
            let kinds: Vec<_> = Editor::ALL
                .iter()
                .map(|it| self.say.get(&format!("workshop-one-{it}")))
                .collect();
            let variables = [
                ("found", &self.say.named(None, typed)[..]),
                ("options", &kinds.join(", ")),
            ];
            Card::refusal(self.say.texts.with("fault-none-of", &variables)).into()
        })
    }

    pub(in crate::handler) fn list_command(&self, args: &Args) -> Outcome {
        Ok(self.entries(self.kind_in(args)?, 0))
    }

    pub(in crate::handler) fn entries(&self, editor: Editor, page: usize) -> Card {
        let say = &self.say;
        let addresses = self.world.addresses(editor);
        let page = Page::of(&addresses, page);
        let name = |it: &Address| say.entry_name(editor, &it.key);
        let lines = page.rows.iter().map(|it| {
            Line::of(say.entry_icon(it))
                .bold(name(it))
                .details([written(it)])
                .details((!self.world.is_own(it)).then(|| say.get("workshop-base")))
        });
        let choices = page.rows.iter().map(|it| {
            let action = Action::EditEntry(editor, ShortId::of(&it.key), it.level);
            Button::new(format!("{} · {}", name(it), written(it)), action).icon(say.entry_icon(it))
        });
        let used = say.out_of(self.world.entry_count() as u64, MAX_ENTRIES as u64);
        let card = Card::new(say.get(&format!("workshop-all-{editor}")), "icons/wrench")
            .line(say.about("bot-quota-used", &used))
            .lines(addresses.is_empty().then(|| say.get("bot-nothing-here")))
            .lines(lines)
            .menu(say.get("bot-choose-to-edit"), choices);
        let others = Editor::ALL.iter().filter(|&&it| it != editor);
        let mut others =
            others.map(|&it| say.button(&format!("workshop-all-{it}"), Action::Entries(it, 0)));
        page.turning(card, say, |page| Action::Entries(editor, page))
            .row(others.by_ref().take(5))
            .row(others)
    }

    /// The reply carries what was deleted, as a pack that can be imported again.
    pub(in crate::handler) async fn delete(&mut self, args: &Args) -> Outcome {
        let address = self.own_entry_in(args)?;
        let outer = if address.level.is_some() {
            Editor::Area
        } else {
            address.editor
        };
        let copy = json!({ outer.list(): [self.world.0.entry(&Address::of(outer, &address.key))] });
        let without = slowly(|| self.world.0.deleting(PACK, &address));
        let without = without.map_err(|objection| self.still_used(&address, &objection))?;
        if address.editor == Editor::Offer {
            // An imported offer may have its id, and must not begin sold out.
            self.refill(&address.key.as_str().into()).await?;
            self.settings.offers_deleted += 1;
        }
        self.adopt(without).await?;
        let subject = format!("{} {}", address.editor, written(&address));
        self.log(Command::EntryDelete, &subject, None, "").await?;
        Ok(Card::default()
            .line(self.say.get("bot-undo-by-import"))
            .lines((address.editor == Editor::Item).then(|| self.say.get("bot-owners-keep-it")))
            .news(self.say.about("workshop-deleted", &written(&address)))
            .file("deleted.json".into(), format!("{copy:#}\n").into()))
    }

    /// Each error's path begins with an entry's place in the pack that is left, such as `areas[2]`.
    fn still_used(&self, deleted: &Address, objection: &Objection) -> Card {
        let user = |fault: &Fault| {
            let (list, rest) = fault.path.split_once('[')?;
            let editor = *Editor::ALL.iter().find(|it| it.list() == list)?;
            let mut left = self
                .world
                .own(editor)
                .into_iter()
                .filter(|it| it != deleted);
            left.nth(rest.split_once(']')?.0.parse().ok()?)
        };
        let mut users: Vec<_> = objection.errors.iter().filter_map(user).collect();
        users.dedup();
        let say = &self.say;
        Card::refusal(say.get("bot-still-used")).lines(say.first_of(&users, MAX_LISTED, |it| {
            Line::of(say.entry_icon(it))
                .text(say.get(&format!("workshop-one-{}", it.editor)))
                .bold(say.entry_name(it.editor, &it.key))
                .details([written(it)])
        }))
    }

    /// For one who gave a name where a key is needed.
    fn keys_like(&self, typed: &Address) -> Option<String> {
        let wanted = plain(&typed.key);
        let is_called =
            |it: &&Address| spellings(self.catalogue(), it.editor, &it.key).contains(&wanted);
        let own = self.world.own(typed.editor);
        let alike = own.iter().filter(is_called).take(MAX_LISTED);
        let keys: Vec<_> = alike.map(written).collect();
        let listed = self.say.listed("list-or", &keys);
        (!keys.is_empty()).then(|| self.say.about("bot-did-you-mean", &listed))
    }

    /// Only by its whole key, since a guess would delete the wrong thing.
    fn own_entry_in(&self, args: &Args) -> Outcome<Address> {
        let key = args.text("key").unwrap_or_default();
        let address = match (self.kind_in(args)?, args.level()) {
            (Editor::Level | Editor::Area, Some(level)) => Address::level(key, level),
            (Editor::Level, None) => return Err(self.misused(Command::EntryDelete)),
            (editor, _) => Address::of(editor, key),
        };
        let name = self.say.texts.brief(&written(&address), 70);
        match self.world.0.entry(&address) {
            None => {
                let card = Card::refusal(self.say.about("workshop-no-entry", &name));
                Err(card.lines(self.keys_like(&address)).into())
            }
            Some(_) if !self.world.is_own(&address) => {
                Err(self.told_about("bot-base-stays", &name))
            }
            Some(_) => Ok(address),
        }
    }
}
