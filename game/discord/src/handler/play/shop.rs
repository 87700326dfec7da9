//! `/shop`, `/buy` and `/sell`.

use valley::pack::{Offer, Reward};
use valley::workshop::{Address, Editor};
use valley::{OfferId, ShortId, Stock, Visit};

use crate::action::{Action, Deal};
use crate::card::{Button, Card, Line, Tone};
use crate::commands::Command;
use crate::handler::lookup::{Piece, keys_of};
use crate::handler::paging::Page;
use crate::handler::{Outcome, Turn};
use crate::request::Args;
use crate::world::World;

/// The guild's own come first. The base pack's packets of Rare Seeds are for a farm, so they are
/// left out.
pub(in crate::handler) fn on_sale<'a>(world: &World, visit: &Visit<'a>) -> Vec<&'a Offer> {
    let own: std::collections::BTreeSet<_> = world
        .own(Editor::Offer)
        .into_iter()
        .map(|it| it.key)
        .collect();
    let is_only_seeds = |offer: &Offer| {
        let chest = world.catalogue().items[&offer.item_key]
            .props
            .chest
            .as_ref();
        chest.is_some_and(|it| matches!(it.rewards[..], [Reward::Seeds { .. }]))
    };
    let mut offers = visit.offers_on_sale();
    offers.retain(|offer| own.contains(offer.id.as_str()) || !is_only_seeds(offer));
    offers.sort_by_key(|offer| !own.contains(offer.id.as_str()));
    offers
}

impl Turn<'_> {
    pub(in crate::handler) async fn shop(&mut self, page: usize) -> Outcome {
        let stock = self.tx.stock().await?;
        let say = &self.say;
        let mut glance = self.glance();
        let visit = glance.visit();
        let offers = on_sale(&self.world, &visit);
        let page = Page::of(&offers, page);
        let lines = page.rows.iter().map(|offer| {
            Line::of(say.item_icon(&offer.item_key))
                .bold(say.item(&offer.item_key))
                .details([say.price(&offer.price)])
                .details(self.limit_of(&visit, &stock, offer))
        });
        let choices = page.rows.iter().map(|offer| {
            let label = format!(
                "{} · {}",
                say.item(&offer.item_key),
                say.price(&offer.price)
            );
            Button::new(label, Action::Offer(ShortId::of(&offer.id)))
                .icon(say.item_icon(&offer.item_key))
        });
        let card = Card::new(say.get("valley-tab-shop"), "valley/people/keeper")
            .line(self.purse())
            .lines(offers.is_empty().then(|| say.get("bot-shop-empty")))
            .lines(lines)
            .menu(say.get("bot-choose-to-buy"), choices);
        let card = page.turning(card, say, |page| Action::Run(Command::Shop, page));
        Ok(card.row([
            say.button("valley-selling", Action::run(Command::Bag)),
            say.button_to(Command::Craft),
        ]))
    }

    fn limit_of(&self, visit: &Visit, stock: &Stock, offer: &Offer) -> Option<String> {
        if let Some(level) = offer.min_level.filter(|&it| it > visit.standing().level) {
            return Some(self.say.counted("valley-at-level", level));
        }
        Some(match visit.left_to_buy(stock, offer)? {
            0 => self.say.get("refusal-sold-out"),
            left => self.say.counted("valley-left", left),
        })
    }

    pub(in crate::handler) async fn offer_card(&mut self, id: &OfferId) -> Outcome {
        let stock = self.tx.stock().await?;
        let say = &self.say;
        let offer = &self.catalogue().offers[id];
        let item = &self.catalogue().items[&offer.item_key];
        let piece = Piece {
            item: item.key.clone(),
            copy: None,
        };
        let price = Line::of("icons/stall")
            .bold(say.price(&offer.price))
            .details(self.limit_of(&self.glance().visit(), &stock, offer));
        let can_buy = |&qty: &u64| {
            self.glance()
                .visit()
                .buy(&mut stock.clone(), id, qty)
                .is_ok()
        };
        // One is always offered, since its refusal says what is lacking.
        let more = [5, 10]
            .into_iter()
            .filter(|_| item.stackable)
            .filter(can_buy);
        let buy = |qty| Button::new(say.counted("bot-buy", qty), self.buying(offer, qty)).main();
        Ok(self
            .facts(item, &piece)
            .line(price)
            .line(self.purse())
            .row([1].into_iter().chain(more).map(buy))
            .row([say.button_to(Command::Shop), say.button_to(Command::Bag)]))
    }

    pub(in crate::handler) async fn buy_command(&mut self, args: &Args) -> Outcome {
        let typed = args.text("item").unwrap_or_default();
        let id = self.offer_named(typed)?;
        self.buy(&id, args.count("amount").unwrap_or(1)).await
    }

    /// Autocomplete gives `#id`. What is typed may be an id, an item's key or a name, and then the
    /// guild's own offers come first.
    fn offer_named(&self, typed: &str) -> Outcome<OfferId> {
        let mut glance = self.glance();
        let offers = on_sale(&self.world, &glance.visit());
        let is_own = |id: &OfferId| self.world.is_own(&Address::of(Editor::Offer, id.as_str()));
        let is_named = |id: &OfferId| {
            typed.strip_prefix('#') == Some(id.as_str()) || typed == id.as_str() && is_own(id)
        };
        let by_id = offers.iter().find(|offer| is_named(&offer.id));
        if let Some(offer) = by_id.or(offers.iter().find(|it| it.item_key.as_str() == typed)) {
            return Ok(offer.id.clone());
        }
        // One that has ended since it was suggested is not another of the same item.
        if typed.starts_with('#') && !typed.contains(' ') {
            return Err(self.told("refusal-not-on-sale"));
        }
        let ids: Vec<_> = offers.iter().map(|offer| offer.id.to_string()).collect();
        match self.find(Editor::Offer, &ids, typed) {
            Ok(id) => Ok(id.as_str().into()),
            Err(_)
                if keys_of(&self.world, Editor::Offer)
                    .iter()
                    .any(|id| id == typed) =>
            {
                Err(self.told("refusal-not-on-sale"))
            }
            Err(_) if self.find_item(typed).is_ok() => Err(self.told("refusal-not-on-sale")),
            Err(unknown) => Err(unknown),
        }
    }

    fn buying(&self, offer: &Offer, qty: u64) -> Action {
        self.dealing(Deal::Buy(ShortId::of(&offer.id), qty))
    }

    pub(super) async fn buy(&mut self, id: &OfferId, qty: u64) -> Outcome {
        let offer = self.catalogue().offers[id].clone();
        // Only a limited offer makes its buyers queue.
        let mut stock = match offer.stock {
            Some(_) => {
                self.refuse_if_just_forgotten().await?;
                self.tx.hold_stock().await?
            }
            None => Stock::default(),
        };
        self.perform(|visit| visit.buy(&mut stock, id, qty))?;
        if offer.stock.is_some() {
            self.tx.save_stock(&stock).await?;
        }
        let say = &self.say;
        let item = &offer.item_key;
        let another = Button::new(say.counted("bot-buy", 1u64), self.buying(&offer, 1));
        let can_buy_more = self.glance().visit().buy(&mut stock, id, 1).is_ok();
        Ok(Card::new(
            say.about("bot-bought", &say.items(item, qty)),
            say.item_icon(item),
        )
        .tone(Tone::Good)
        .line(self.purse())
        .row([
            self.trip_with(item),
            can_buy_more.then_some(another),
            Some(say.button_to(Command::Shop)),
            Some(say.button_to(Command::Bag)),
        ]))
    }

    /// The trip that a new tool is for.
    pub(super) fn trip_with(&self, key: &valley::ItemKey) -> Option<Button> {
        let item = &self.catalogue().items[key];
        let area = self.catalogue().areas.values().find(|area| {
            let mut needs = area.levels.iter().filter_map(|level| level.tool_needed());
            needs.any(|need| need.is_met_by(item))
        })?;
        Some(self.say.button_to(Command::to(area.kind)).main())
    }

    pub(in crate::handler) fn sell_command(&mut self, args: &Args) -> Outcome {
        let piece = self.named_piece(args)?;
        let owned = self.me.player.count(&piece.item);
        let qty = args.amount(owned);
        let is_the_last_in_use = qty.unwrap_or(1) == owned && self.slot_holding(&piece).is_some();
        if is_the_last_in_use && self.catalogue().items[&piece.item].sell_price.is_some() {
            let card = self.item_command(args)?;
            return Ok(card.alert(self.say.get("bot-sell-in-use")));
        }
        self.sell(&piece, qty)
    }

    pub(super) fn sell(&mut self, piece: &Piece, qty: Option<u64>) -> Outcome {
        let qty = qty.unwrap_or(1);
        let earned = self.perform(|visit| match piece.copy {
            Some(copy) if qty == 1 => visit.sell_copy(copy),
            _ => visit.sell(&piece.item, qty),
        })?;
        let say = &self.say;
        Ok(
            Card::new(say.items(&piece.item, qty), say.item_icon(&piece.item))
                .line(self.purse())
                .news(say.counted("valley-sold", earned))
                .row([say.button_to(Command::Bag), say.button_to(Command::Shop)]),
        )
    }
}
