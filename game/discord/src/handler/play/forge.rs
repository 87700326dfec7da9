//! `/craft`, `/mutate` and `/repair`.

use std::cmp::Reverse;

use valley::pack::{Amount, Mutation, Price, category_of};
use valley::workshop::Editor;
use valley::{CopyId, ItemKey, MutationKey, Refusal, ShortId};

use crate::action::{Action, Deal};
use crate::card::{Button, Card, Line, Tone};
use crate::commands::Command;
use crate::handler::lookup::Piece;
use crate::handler::paging::Page;
use crate::handler::say::MAX_LISTED;
use crate::handler::{Outcome, Turn};
use crate::request::Args;

impl Turn<'_> {
    pub(in crate::handler) fn craft_command(&mut self, args: &Args, page: usize) -> Outcome {
        let Some(typed) = args.text("item") else {
            return Ok(self.recipes(page));
        };
        let product = self.find_entry(Editor::Recipe, typed)?;
        self.craft(&product.as_str().into(), args.count("amount").unwrap_or(1))
    }

    /// Those that can be made now come first.
    fn recipes(&self, page: usize) -> Card {
        let (say, catalogue) = (&self.say, self.catalogue());
        let is_ready = |ingredients| self.me.player.has_all(ingredients);
        let mut recipes: Vec<_> = catalogue.recipes.values().collect();
        recipes.sort_by_cached_key(|it| {
            let product = &catalogue.items[&it.product_key];
            (
                !is_ready(&it.ingredients),
                product.sell_price,
                category_of(product),
            )
        });
        let page = Page::of(&recipes, page);
        let lines = page.rows.iter().map(|recipe| {
            let items = recipe.ingredients.clone();
            Line::of(say.item_icon(&recipe.product_key))
                .bold(say.items(&recipe.product_key, recipe.qty))
                .details([say.price(&Price { coins: 0, items })])
                .details(is_ready(&recipe.ingredients).then(|| "✓".into()))
        });
        let choices = page.rows.iter().map(|recipe| {
            let key = &recipe.product_key;
            Button::new(say.item(key), Action::Recipe(ShortId::of(key))).icon(say.item_icon(key))
        });
        let card = Card::new(say.get("valley-tab-forge"), "valley/people/smith")
            .lines(recipes.is_empty().then(|| say.get("bot-nothing-here")))
            .lines(lines)
            .menu(say.get("bot-choose-to-make"), choices);
        page.turning(card, say, |page| Action::Run(Command::Craft, page))
            .row([say.button_to(Command::Bag), say.button_to(Command::Shop)])
    }

    pub(in crate::handler) fn recipe_card(&self, product: &ItemKey) -> Outcome {
        let say = &self.say;
        let recipe = self.still_there(self.catalogue().recipes.get(product))?;
        let piece = Piece {
            item: product.clone(),
            copy: None,
        };
        let needs = say.first_of(&recipe.ingredients, MAX_LISTED, |it| self.need_line(it));
        let make = say.button("valley-craft", self.crafting(product));
        Ok(self
            .facts(&self.catalogue().items[product], &piece)
            .field(say.get("field-name-ingredients"), needs)
            .row([make.main(), say.button_to(Command::Craft)]))
    }

    /// How much of it the player has, and where to get the rest.
    pub(super) fn need_line(&self, Amount { item_key, qty }: &Amount) -> Line {
        let owned = self.me.player.count(item_key);
        let sources = self.say.sources(item_key).filter(|_| owned < *qty);
        self.say
            .item_line(item_key, 1)
            .details([self.say.out_of(owned, *qty)])
            .details(sources)
    }

    fn crafting(&self, product: &ItemKey) -> Action {
        self.dealing(Deal::Craft(ShortId::of(product)))
    }

    pub(super) fn craft(&mut self, product: &ItemKey, times: u64) -> Outcome {
        self.perform(|visit| visit.craft(product, times))?;
        let say = &self.say;
        let made = say.items(product, self.catalogue().recipes[product].qty * times);
        let can_again = self.glance().visit().craft(product, 1).is_ok();
        Ok(
            Card::new(say.about("bot-made", &made), say.item_icon(product))
                .tone(Tone::Good)
                .line(say.counted("bot-now-owned", self.me.player.count(product)))
                .row([
                    self.trip_with(product),
                    can_again.then(|| say.button("bot-again", self.crafting(product))),
                    Some(say.button_to(Command::Craft)),
                    Some(say.button_to(Command::Bag)),
                ]),
        )
    }

    pub(in crate::handler) fn mutate_command(&mut self, args: &Args) -> Outcome {
        let item = args.text("item").unwrap_or_default();
        let (item, mutation) = self.item_and_rest(item, args.text("mutation"));
        let piece = self.piece_called(&item)?;
        let player = &self.me.player;
        let worn = self
            .slot_holding(&piece)
            .and_then(|slot| player.equipped_copy(slot));
        let newest = player
            .copies_of(&piece.item)
            .min_by_key(|it| it.1.wear)
            .map(|it| it.0);
        let copy = piece.copy.or(worn).or(newest).ok_or(Refusal::NotOwned)?;
        match mutation.as_deref() {
            Some(typed) => self.mutate(
                copy,
                &self.find_entry(Editor::Mutation, typed)?.as_str().into(),
            ),
            None => self.mutations(copy, 0),
        }
    }

    pub(in crate::handler) fn mutations(&self, id: CopyId, page: usize) -> Outcome {
        let say = &self.say;
        let key = self.piece_of(id)?.item;
        let item = self.still_there(self.catalogue().items.get(&key))?;
        let copy = &self.me.player.copies()[&id];
        let suits = |it: &&Mutation| {
            item.props.mutation_policy.allows(&it.key) && !copy.mutations.contains(&it.key)
        };
        let all: Vec<_> = self.catalogue().mutations.values().filter(suits).collect();
        let page = Page::of(&all, page);
        let lines = page.rows.iter().map(|it| {
            let bonuses = [it.damage_bonus, it.defense_bonus, it.max_hp_bonus].map(i64::from);
            let line = Line::of("icons/potion").bold(say.name(&it.name));
            line.details(say.bonuses(bonuses))
                .details([say.price(&it.price)])
        });
        let choice = |it: &&Mutation| {
            let deal = Deal::Mutate(id, ShortId::of(&it.key));
            Button::new(say.name(&it.name), self.dealing(deal))
        };
        let card = Card::new(say.copy_label(item, copy), say.item_icon(&key))
            .line(self.purse())
            .lines(all.is_empty().then(|| say.get("bot-no-mutations")))
            .lines(lines)
            .menu(say.get("bot-choose-to-add"), page.rows.iter().map(choice));
        Ok(page
            .turning(card, say, |page| Action::Mutations(id, page))
            .row([say.button_to(Command::Bag)]))
    }

    pub(super) fn mutate(&mut self, copy: CopyId, key: &MutationKey) -> Outcome {
        self.perform(|visit| visit.mutate(copy, key))?;
        let news = self.say.about("bot-mutated", &self.say.mutation(key));
        Ok(self.item_card(&self.piece_of(copy)?)?.news(news))
    }

    pub(in crate::handler) fn repair_command(&mut self, args: &Args) -> Outcome {
        let piece = self.named_piece(args)?;
        let most_worn = self
            .me
            .player
            .copies_of(&piece.item)
            .min_by_key(|it| Reverse(it.1.wear));
        self.repair(
            piece
                .copy
                .or(most_worn.map(|it| it.0))
                .ok_or(Refusal::NotOwned)?,
        )
    }

    pub(super) fn repair(&mut self, copy: CopyId) -> Outcome {
        let price = self.perform(|visit| visit.repair(copy))?;
        let piece = self.piece_of(copy)?;
        let news = self
            .say
            .texts
            .with("valley-mended", &[("item", &self.say.item(&piece.item))]);
        let paid = self.say.about("bot-paid", &self.say.acorns(price));
        let card = self.item_card(&piece)?;
        Ok(card.line(paid).line(self.purse()).news(news))
    }
}
