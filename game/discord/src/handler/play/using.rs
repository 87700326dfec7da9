//! `/open`, `/eat` and `/equip`.

use valley::{ItemKey, Refusal, ShortId, Slot};

use crate::action::Action;
use crate::card::{Card, Line, Tone};
use crate::commands::Command;
use crate::handler::lookup::Piece;
use crate::handler::say::bar;
use crate::handler::{Outcome, Turn};

impl Turn<'_> {
    /// With none named, all that will open.
    pub(in crate::handler) fn open(&mut self, chest: Option<ItemKey>) -> Outcome {
        let inside = self.perform(|visit| match &chest {
            Some(key) => visit.open_chest(key),
            None => visit.open_all_chests(),
        })?;
        let lines = self.won(&inside);
        let say = &self.say;
        let icon = chest
            .as_ref()
            .map_or("icons/chest".into(), |key| say.item_icon(key));
        let another = chest.filter(|key| self.glance().visit().open_chest(key).is_ok());
        let another = another.map(|key| {
            say.button("bot-again", Action::Open(ShortId::of(&key)))
                .main()
        });
        Ok(Card::new(say.get("valley-opened"), icon)
            .tone(Tone::Good)
            .lines(lines)
            .row([another, Some(say.button_to(Command::Bag))]))
    }

    /// With none named, the food that heals most.
    pub(in crate::handler) fn eat(&mut self, food: Option<ItemKey>) -> Outcome {
        let food = food.or_else(|| self.best_food()).ok_or_else(|| {
            let ways = [Command::Shop, Command::Claim].map(|it| self.say.button_to(it));
            Card::refusal(self.say.get("bot-no-food")).row(ways)
        })?;
        let healed = self.perform(|visit| visit.eat(&food))?;
        let stats = self.glance().visit().stats();
        let is_hurt = stats.hp < stats.max_hp;
        let say = &self.say;
        Ok(Card::new(say.item(&food), say.item_icon(&food))
            .line(self.health())
            .news(say.counted("valley-healed", healed))
            .row([
                is_hurt.then(|| say.button_to(Command::Eat)),
                Some(say.button_to(Command::Bag)),
                Some(say.button_to(Command::Cooldowns)),
            ]))
    }

    fn best_food(&self) -> Option<ItemKey> {
        let mut glance = self.glance();
        let owned = glance.visit().find("", "").into_iter();
        let foods = owned.filter(|item| item.props.food.is_some());
        let best = foods.max_by_key(|item| self.glance().visit().eat(&item.key).ok());
        best.map(|item| item.key.clone())
    }

    pub(super) fn health(&self) -> Line {
        let stats = self.glance().visit().stats();
        Line::of("icons/heart")
            .text(bar(stats.hp.into(), stats.max_hp.into()))
            .text(self.say.out_of(stats.hp, stats.max_hp))
    }

    /// A button takes off what is on. The command only ever puts on, since new gear is often on
    /// already.
    pub(in crate::handler) fn equip(&mut self, piece: &Piece, may_take_off: bool) -> Outcome {
        let name = self.say.item(&piece.item);
        if let Some(slot) = self.slot_holding(piece).filter(|_| may_take_off) {
            self.perform(|visit| {
                visit.unequip(slot);
                Ok::<_, Refusal>(())
            })?;
            return Ok(self
                .item_card(piece)?
                .news(self.say.about("bot-taken-off", &name)));
        }
        let item = self.still_there(self.catalogue().items.get(&piece.item))?;
        let slot = Slot::ALL.into_iter().find(|&slot| item.fits(slot));
        let slot = slot.ok_or_else(|| self.told_about("bot-not-gear", &name))?;
        self.perform(|visit| visit.equip(slot, &piece.item, piece.copy))?;
        let worn = Piece {
            item: piece.item.clone(),
            copy: self.me.player.equipped_copy(slot),
        };
        let news = self
            .say
            .texts
            .with("valley-now-wearing", &[("item", &name)]);
        Ok(self.item_card(&worn)?.news(news))
    }
}
