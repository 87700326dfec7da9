//! The parts that many cards share, in the asker's language.

use std::ops::Deref;
use std::sync::Arc;

use i18n::{Language, Texts};
use jiff::{SignedDuration, Timestamp};
use valley::pack::{Area, Price, Request, Reward, built_in_picture, category_of};
use valley::workshop::Editor;
use valley::{Catalogue, ItemKey, MobKey, Wording};

use super::lookup::name_of;
use crate::action::Action;
use crate::card::{Button, Icon, Line, Span};
use crate::commands::Command;
use crate::ids::{RoleId, UserId};
use crate::words::texts;
use crate::world::World;

/// Rare Seeds belong to a farm, and there is none here.
pub(super) const ACORNS_A_SEED: u64 = 100;
/// Of a list that a pack can make as long as it likes.
pub(super) const MAX_LISTED: usize = 10;
/// A shorter number is a title, such as 1984, and no id of Discord's.
const MIN_ID_LENGTH: usize = 15;

#[derive(Clone)]
pub(super) struct Say {
    pub(super) texts: Arc<Texts>,
    wording: Wording,
    pub(super) catalogue: Arc<Catalogue>,
}

impl Deref for Say {
    type Target = Wording;

    fn deref(&self) -> &Wording {
        &self.wording
    }
}

impl Say {
    pub(super) fn new(language: Language, world: &World) -> Self {
        Self::of(texts(language).clone(), world.catalogue().clone())
    }

    pub(super) fn of(texts: Arc<Texts>, catalogue: Arc<Catalogue>) -> Self {
        Self {
            wording: Wording::new(texts.clone(), catalogue.clone()),
            texts,
            catalogue,
        }
    }

    pub(super) fn language(&self) -> &'static str {
        self.texts.language().into()
    }

    pub(super) fn get(&self, key: &str) -> String {
        self.texts.get(key)
    }

    /// For a text whose one variable is `$name`.
    pub(super) fn about(&self, key: &str, name: &str) -> String {
        self.texts.with(key, &[("name", name)])
    }

    pub(super) fn counted(&self, key: &str, count: impl Into<u64>) -> String {
        self.texts.counted(key, count)
    }

    pub(super) fn acorns(&self, count: u64) -> String {
        self.counted("valley-acorns", count)
    }

    pub(super) fn out_of(&self, done: impl Into<u64>, total: impl Into<u64>) -> String {
        let (done, total) = (self.texts.count(done), self.texts.count(total));
        self.texts
            .with("number-of", &[("done", &done), ("total", &total)])
    }

    pub(super) fn button(&self, key: &str, action: Action) -> Button {
        Button::new(self.get(key), action)
    }

    pub(super) fn button_to(&self, command: Command) -> Button {
        let label = self.get(&format!("bot-to-{}", command.id()));
        Button::new(label, Action::run(command))
    }

    pub(super) fn countdown(&self, now: Timestamp, seconds: u64) -> Span {
        let then = now + SignedDuration::from_secs(seconds.cast_signed());
        Span::Time(then, self.about("bot-in", &self.wait(seconds)))
    }

    /// A phone shows a mention as a number unless it has met the member, so a name is better.
    pub(super) fn member(&self, id: UserId, name: &str) -> Span {
        match name {
            "" => Span::Member(id),
            name => Span::Bold(name.into()),
        }
    }

    pub(super) fn entry_name(&self, editor: Editor, key: &str) -> String {
        self.named(name_of(&self.catalogue, editor, key), key)
    }

    pub(super) fn icon(&self, name: Option<&str>, usual: &'static str) -> Icon {
        let built_in = name.and_then(built_in_picture);
        Icon {
            built_in: built_in
                .or_else(|| built_in_picture(usual))
                .unwrap_or(usual),
            own: name.and_then(|name| self.catalogue.pictures.get(name).cloned()),
        }
    }

    pub(super) fn item_icon(&self, key: &ItemKey) -> Icon {
        match self.catalogue.items.get(key) {
            Some(item) => self.icon(item.icon.as_deref(), category_of(item).icon),
            None => "icons/crate".into(),
        }
    }

    pub(super) fn mob_icon(&self, key: &MobKey) -> Icon {
        let own = self.catalogue.mobs.get(key).map(|mob| mob.picture());
        let usual = built_in_picture(&format!("valley/mobs/{key}"));
        self.icon(own.as_deref(), usual.unwrap_or("icons/paw"))
    }

    pub(super) fn area_icon(&self, area: &Area) -> Icon {
        self.icon(area.config.icon.as_deref(), area.kind.usual_icon())
    }

    pub(super) fn villager_icon(&self, request: &Request) -> Icon {
        self.icon(request.icon.as_deref(), "valley/people/mayor")
    }

    pub(super) fn item_line(&self, key: &ItemKey, qty: u64) -> Line {
        Line::of(self.item_icon(key)).text(self.items(key, qty))
    }

    pub(super) fn title_span(&self, title: &str) -> Span {
        match role_in(title) {
            Some(role) => Span::Role(role),
            None => Span::Bold(self.title(title)),
        }
    }

    pub(super) fn reward_line(&self, reward: &Reward) -> Line {
        match reward {
            Reward::Item { item_key, qty } => self.item_line(item_key, *qty),
            Reward::Coins { amount } => Line::of("icons/acorn").text(self.acorns(*amount)),
            Reward::Seeds { amount } => {
                let amount = amount.saturating_mul(ACORNS_A_SEED);
                self.reward_line(&Reward::Coins { amount })
            }
            Reward::Role { role_id } => Line::of("icons/ribbon")
                .text(self.get("bot-title"))
                .span(self.title_span(role_id)),
        }
    }

    pub(super) fn rewards(&self, rewards: &[Reward]) -> Vec<Line> {
        let heaps = Reward::heaped(rewards);
        self.first_of(&heaps, 2 * MAX_LISTED, |it| self.reward_line(it))
    }

    /// The first few, and how many more there are.
    pub(super) fn first_of<T>(
        &self,
        all: &[T],
        most: usize,
        line: impl Fn(&T) -> Line,
    ) -> Vec<Line> {
        let more = all.len().saturating_sub(most) as u64;
        let more = (more > 0).then(|| self.counted("bot-and-more", more).into());
        all.iter().take(most).map(line).chain(more).collect()
    }

    pub(super) fn price(&self, price: &Price) -> String {
        const MAX_NAMED: usize = 4;
        let coins = (price.coins > 0).then(|| self.acorns(price.coins));
        let items = price.items.iter().take(MAX_NAMED);
        let items = items.map(|it| self.items(&it.item_key, it.qty));
        let more = (price.items.len() > MAX_NAMED).then(|| "…".into());
        match Vec::from_iter(coins.into_iter().chain(items).chain(more)) {
            parts if parts.is_empty() => self.get("bot-free"),
            parts => parts.join(" + "),
        }
    }

    /// Such as `Damage +3`, for those of damage, defence and health that are not 0.
    pub(super) fn bonuses(&self, values: [i64; 3]) -> Vec<String> {
        let names = ["valley-damage", "valley-defence", "valley-health"];
        let given = names.into_iter().zip(values).filter(|it| it.1 != 0);
        let bonus = |(name, value): (&str, i64)| format!("{} {value:+}", self.get(name));
        given.map(bonus).collect()
    }
}

fn role_in(title: &str) -> Option<RoleId> {
    title.parse().ok().filter(|_| title.len() >= MIN_ID_LENGTH)
}

pub(super) fn bar(done: u64, total: u64) -> String {
    const WIDTH: usize = 10;
    let share = done as f64 / total.max(1) as f64;
    let full = ((share * WIDTH as f64) as usize).min(WIDTH);
    "▰".repeat(full) + &"▱".repeat(WIDTH - full)
}
