//! `/trade`: goods for acorns, which change hands together or not at all.

use jiff::SignedDuration;
use valley::{ItemKey, Player, Present, Refusal};

use crate::action::Action;
use crate::card::{Card, Line, Span, Tone};
use crate::commands::Command;
use crate::handler::{Outcome, Turn};
use crate::ids::{self, UserId};
use crate::member::Trade;
use crate::request::Args;

const LASTS: SignedDuration = SignedDuration::from_mins(15);
/// Of copies that differ in wear or mutations. The buyer must see them all.
const MAX_CONDITIONS: usize = 5;

fn goods(trade: &Trade) -> Present {
    match trade.copy {
        Some(copy) => Present::Copy(copy),
        None => Present::Items(trade.item.as_str().into(), trade.qty),
    }
}

/// Changes if any of the copies is worn further, or swapped for another.
fn condition(bag: &Player) -> String {
    let copies = bag.copies().values();
    let each = copies.map(|copy| {
        (
            copy.wear,
            Vec::from_iter(copy.mutations.iter().map(|it| it.as_str())),
        )
    });
    ids::digest(serde_json::json!(Vec::from_iter(each)).to_string())
}

impl Turn<'_> {
    /// A bag with just what the seller would hand over now.
    fn parcel(&self, seller: &Player, trade: &Trade) -> Result<Player, Refusal> {
        let (mut seller, mut parcel) = (seller.clone(), Player::default());
        let mut visit = self.catalogue().visit(&mut seller, self.request.now);
        visit.give(&goods(trade), &mut parcel).map(|()| parcel)
    }

    /// Nothing is set aside: the goods must still be there when the offer is accepted.
    pub(in crate::handler) async fn propose(&mut self, args: &Args) -> Outcome {
        let buyer = self.partner(Command::Trade, args).await?;
        let piece = self.named_piece(args)?;
        let qty = args.amount(self.me.player.count(&piece.item)).unwrap_or(1);
        let price = args.count("price").filter(|&price| price > 0);
        let mut trade = Trade {
            number: ids::random() as u32,
            item: piece.item.to_string(),
            copy: piece.copy.filter(|_| qty == 1),
            qty,
            price: price.ok_or_else(|| self.misused(Command::Trade))?,
            condition: String::new(),
            ends: self.request.now + LASTS,
        };
        let parcel = self.parcel(&self.me.player, &trade);
        let parcel = parcel.map_err(|refusal| self.not_handed_over(refusal))?;
        trade.condition = condition(&parcel);
        let (say, seller) = (&self.say, self.request.asker.id);
        let ends = say.countdown(self.request.now, LASTS.as_secs().cast_unsigned());
        let ends = Line::of("icons/clock")
            .text(say.get("bot-trade-ends"))
            .span(ends);
        let accept = Action::Accept(seller, trade.number);
        let end = Action::EndTrade(seller, trade.number);
        let card = self
            .trade_card("bot-trade", seller, buyer, &trade)
            .lines(self.conditions(&parcel)?)
            .line(ends)
            .row([
                say.button("bot-trade-accept", accept)
                    .tone(Tone::Good)
                    .owned_by(buyer),
                say.button("bot-trade-decline", end.clone()).owned_by(buyer),
                say.button("bot-trade-withdraw", end),
            ]);
        self.me.trade = Some(trade);
        Ok(card)
    }

    /// A line for each set of copies that are alike.
    fn conditions(&self, parcel: &Player) -> Outcome<Vec<Line>> {
        let mut copies: Vec<_> = parcel.copies().values().collect();
        copies.sort_by_key(|copy| (copy.wear, &copy.mutations));
        let sets: Vec<_> = copies.chunk_by(|one, next| one == next).collect();
        if sets.len() > MAX_CONDITIONS {
            return Err(self.told("bot-trade-too-mixed"));
        }
        let lines = sets.iter().map(|set| {
            let item = &self.catalogue().items[&set[0].item];
            let count = (set.len() > 1).then(|| format!("×{}", set.len()));
            Line::from(self.say.copy_label(item, set[0])).details(count)
        });
        Ok(lines.collect())
    }

    fn trade_card(&self, title: &str, seller: UserId, buyer: UserId, trade: &Trade) -> Card {
        let (say, item) = (&self.say, ItemKey::from(trade.item.as_str()));
        let to = |line: Line, member| line.text("→").span(Span::Member(member));
        Card::new(say.get(title), say.item_icon(&item))
            .line(to(say.item_line(&item, trade.qty), buyer))
            .line(to(
                Line::of("icons/acorn").text(say.acorns(trade.price)),
                seller,
            ))
    }

    pub(in crate::handler) async fn accept(&mut self, seller: UserId, number: u32) -> Outcome {
        self.refuse_if_just_forgotten().await?;
        let mut seller = self.other(seller).await?;
        let before = seller.member.player.clone();
        let stands = |trade: &Trade| {
            let is_as_shown = self
                .parcel(&before, trade)
                .is_ok_and(|it| condition(&it) == trade.condition);
            trade.number == number && self.request.now <= trade.ends && is_as_shown
        };
        let trade = seller.member.trade.take().filter(stands);
        let trade = trade.ok_or_else(|| self.told("bot-trade-gone"))?;
        let other = &mut seller.member.player;
        // The goods go first, since being paid may unpack other copies from the seller's crate.
        let mut visit = self.world.catalogue().visit(other, self.request.now);
        visit.perform(|visit| visit.give(&goods(&trade), &mut self.me.player))?;
        self.perform(|visit| visit.give(&Present::Coins(trade.price), other))?;
        let card = self.trade_card("bot-traded", seller.id, self.request.asker.id, &trade);
        self.save(seller, &before).await?;
        Ok(card
            .tone(Tone::Good)
            .row([self.say.button_to(Command::Bag)]))
    }

    /// By either of them. One that has ended already keeps its card, which may be a receipt.
    pub(in crate::handler) async fn end_trade(&mut self, seller: UserId, number: u32) -> Outcome {
        let is_it = |trade: &mut Trade| trade.number == number;
        if seller == self.request.asker.id {
            let ended = self.me.trade.take_if(is_it);
            ended.ok_or_else(|| self.told("bot-trade-gone"))?;
        } else {
            let mut seller = self.other(seller).await?;
            let ended = seller.member.trade.take_if(is_it);
            ended.ok_or_else(|| self.told("bot-trade-gone"))?;
            let before = seller.member.player.clone();
            self.save(seller, &before).await?;
        }
        Ok(Card::default().line(self.say.get("bot-trade-gone")))
    }
}
