//! What packs hold and why an operation was refused, in the player's language.

use std::sync::Arc;

use i18n::{Round, Texts};
use jiff::tz::Offset;

use crate::pack::{Reward, Text, ToolNeed};
use crate::{Catalogue, ItemKey, MobKey, MutationKey, Refusal, Window};

/// In characters. A longer name is cut, so that no pack can push the buttons off the screen.
const MAX_NAME_LENGTH: usize = 32;

/// What it gives is plain text, which a host escapes as it needs.
#[derive(Clone)]
pub struct Wording {
    texts: Arc<Texts>,
    catalogue: Arc<Catalogue>,
}

impl Wording {
    pub fn new(texts: Arc<Texts>, catalogue: Arc<Catalogue>) -> Self {
        Self { texts, catalogue }
    }

    pub fn name(&self, text: &Text) -> String {
        self.texts.brief(
            text.in_language(self.texts.language().into()),
            MAX_NAME_LENGTH,
        )
    }

    pub fn prose(&self, text: &Text) -> String {
        self.texts
            .verbatim(text.in_language(self.texts.language().into()))
    }

    /// Its key, if its pack is gone.
    pub fn item(&self, key: &ItemKey) -> String {
        self.named(
            self.catalogue.items.get(key).map(|item| &item.name),
            key.as_str(),
        )
    }

    pub fn mob(&self, key: &MobKey) -> String {
        self.named(
            self.catalogue.mobs.get(key).map(|mob| &mob.name),
            key.as_str(),
        )
    }

    pub fn named(&self, name: Option<&Text>, key: &str) -> String {
        name.map_or_else(
            || self.texts.brief(key, MAX_NAME_LENGTH),
            |name| self.name(name),
        )
    }

    /// The base pack's roles are translated, and any other is shown as it is written.
    pub fn title(&self, role: &str) -> String {
        let key = format!("valley-role-{role}");
        if self.texts.has(&key) {
            self.texts.get(&key)
        } else {
            self.texts.brief(role, MAX_NAME_LENGTH)
        }
    }

    pub fn items(&self, key: &ItemKey, qty: u64) -> String {
        if qty == 1 {
            self.item(key)
        } else {
            self.texts.with(
                "valley-times",
                &[
                    ("item", &self.item(key)),
                    ("n", &self.texts.amount(qty as f64, Round::Down)),
                ],
            )
        }
    }

    pub fn reward(&self, reward: &Reward) -> String {
        match reward {
            Reward::Coins { amount } => self.texts.counted("valley-acorns", *amount),
            Reward::Item { item_key, qty } => self.items(item_key, *qty),
            Reward::Seeds { amount } => self.texts.counted("seeds-count", *amount),
            Reward::Role { role_id } => self
                .texts
                .with("valley-title-won", &[("title", &self.title(role_id))]),
        }
    }

    pub fn need(&self, need: &ToolNeed) -> String {
        let texts = &self.texts;
        let is_enough = |key: &&ItemKey| {
            self.catalogue
                .items
                .get(*key)
                .is_some_and(|item| need.is_met_by(item))
        };
        if let Some(least) = need.allowed_keys.iter().find(is_enough) {
            let others = need.allowed_keys.iter().filter(is_enough).count() as u64 - 1;
            return if others == 0 {
                self.item(least)
            } else {
                texts.counted_with("valley-tool-or", others, &[("item", &self.item(least))])
            };
        }
        let kind = need.tool_type.map_or_else(
            || texts.get("valley-tool-any"),
            |kind| texts.get(&format!("valley-tool-{kind}")),
        );
        if need.min_tier > 1 {
            texts.counted_with("valley-tool-least", need.min_tier, &[("tool", &kind)])
        } else {
            kind
        }
    }

    pub fn window(&self, Window { from, to }: Window) -> Option<String> {
        let date = |at| {
            self.texts
                .date(Offset::UTC.to_datetime(at).date(), "date-medium")
        };
        let key = match (from, to) {
            (None, None) => return None,
            (Some(_), None) => "valley-dates-from",
            (None, Some(_)) => "valley-dates-to",
            _ => "valley-dates",
        };
        let [from, to] =
            [from.map(|it| it.0), to.map(|it| it.0)].map(|at| at.map(date).unwrap_or_default());
        Some(self.texts.with(key, &[("from", &from), ("to", &to)]))
    }

    pub fn refusal(&self, refusal: &Refusal) -> String {
        let texts = &self.texts;
        let about = |key: &str, name: String| texts.with(key, &[("name", &name)]);
        match refusal {
            Refusal::TooPoor { short } => texts.counted("refusal-too-poor", *short),
            Refusal::Missing { item, short } => {
                texts.counted_with("refusal-missing", *short, &[("name", &self.item(item))])
            }
            Refusal::NoRoom { item, room: 0 } => about("refusal-full", self.item(item)),
            Refusal::NoRoom { room, .. } => texts.counted("refusal-no-room", *room),
            Refusal::Closed(window) => {
                about("refusal-closed", self.window(*window).unwrap_or_default())
            }
            Refusal::EventOver(key) => about(
                "refusal-event",
                self.named(
                    self.catalogue.events.get(key).map(|it| &it.name),
                    key.as_str(),
                ),
            ),
            Refusal::SoldOut { left: 0 } => texts.get("refusal-sold-out"),
            Refusal::PastLimit { left: 0 } => texts.get("refusal-past-limit"),
            Refusal::SoldOut { left } | Refusal::PastLimit { left } => {
                texts.counted("valley-left", *left)
            }
            Refusal::CoolingDown { seconds } => about("refusal-cooling", self.wait(*seconds)),
            Refusal::Unhurt => texts.get("refusal-unhurt"),
            Refusal::AlreadyMutated(_) => texts.get("refusal-mutated"),
            Refusal::Locked { first } => texts.counted("refusal-locked", *first),
            Refusal::NeedsTool(need) => about("refusal-tool", self.need(need)),
            Refusal::PurseFull => texts.get("refusal-purse-full"),
            Refusal::Unknown { key, .. } => about("refusal-unknown", self.named(None, key)),
            Refusal::Nothing => texts.get("refusal-nothing"),
            Refusal::NotOwned => texts.get("refusal-not-owned"),
            Refusal::NotOnSale => texts.get("refusal-not-on-sale"),
            Refusal::NotAChest(item) => about("refusal-not-a-chest", self.item(item)),
            Refusal::NotFood(item) => about("refusal-not-food", self.item(item)),
            Refusal::WrongSlot { item, slot } => {
                about(&format!("refusal-slot-{slot}"), self.item(item))
            }
            Refusal::Incompatible { item, mutation } => texts.with(
                "refusal-incompatible",
                &[
                    ("name", &self.item(item)),
                    ("mutation", &self.mutation(mutation)),
                ],
            ),
            Refusal::NoSuchPlace(_) => texts.get("refusal-no-such-place"),
        }
    }

    pub fn wait(&self, seconds: u64) -> String {
        match seconds {
            ..120 => self.texts.seconds(seconds as f64),
            120..7200 => self.texts.counted("valley-minutes", seconds.div_ceil(60)),
            _ => self.texts.counted("valley-hours", seconds.div_ceil(3600)),
        }
    }

    fn mutation(&self, key: &MutationKey) -> String {
        self.named(
            self.catalogue.mutations.get(key).map(|it| &it.name),
            key.as_str(),
        )
    }
}
