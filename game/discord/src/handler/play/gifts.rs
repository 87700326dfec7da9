//! `/claim` and `/give`.

use valley::{Present, Refusal, Streak};

use crate::card::{Card, Line, Span, Tone};
use crate::commands::Command;
use crate::handler::stop::Stop;
use crate::handler::{Outcome, Turn};
use crate::ids::{self, UserId};
use crate::request::Args;

impl Turn<'_> {
    pub(super) fn streak(&self) -> Streak {
        Streak {
            last: self.me.last_gift,
            days: self.me.gift_streak,
        }
    }

    pub(in crate::handler) async fn claim(&mut self) -> Outcome {
        let mut streak = self.streak();
        let gift = self.perform(|visit| visit.claim_gift(&mut streak))?;
        // Or giving it away and being forgotten would earn it again.
        let request = self.request;
        let token = ids::digest(format!(
            "{} {} {:?}",
            request.guild, request.asker.id, streak.last
        ));
        if !self.tx.is_first(&token, request.now).await? {
            return Err(self.told("bot-claimed-already"));
        }
        self.me.last_gift = streak.last;
        self.me.gift_streak = streak.days;
        let lines = self.won(&gift);
        let say = &self.say;
        let days = say.counted("daily-streak-days", streak.days);
        Ok(Card::new(say.get("bot-gift"), "people/grandpa_portrait")
            .tone(Tone::Good)
            .lines(lines)
            .line(Line::of("icons/heart").text(say.get("bot-gift-heals")))
            .line(Line::of("icons/flame").text(say.about("bot-gift-streak", &days)))
            .row([
                say.button_to(Command::Plant).main(),
                say.button_to(Command::Shop),
            ]))
    }

    /// The member whom the asker means to hand something to.
    pub(super) async fn partner(&mut self, command: Command, args: &Args) -> Outcome<UserId> {
        let partner = args.member().ok_or_else(|| self.misused(command))?;
        if partner == self.request.asker.id {
            return Err(self.told("bot-not-to-yourself"));
        }
        self.refuse_if_just_forgotten().await?;
        Ok(partner)
    }

    /// A wait alone would not say why a present is held up.
    pub(super) fn not_handed_over(&self, refusal: Refusal) -> Stop {
        let Refusal::CoolingDown { seconds } = refusal else {
            return refusal.into();
        };
        let until = self.say.countdown(self.request.now, seconds);
        Card::refusal(Line::from(self.say.get("bot-opened-today")).span(until)).into()
    }

    pub(in crate::handler) async fn give(&mut self, args: &Args) -> Outcome {
        let to = self.partner(Command::Give, args).await?;
        let piece = self.maybe_named_piece(args)?;
        let player = &self.me.player;
        let qty = args.amount(
            piece
                .as_ref()
                .map_or(player.coins(), |it| player.count(&it.item)),
        );
        let say = &self.say;
        let (present, line) = match (piece, qty) {
            (None, None) => return Err(self.misused(Command::Give)),
            (None, Some(coins)) => (
                Present::Coins(coins),
                Line::of("icons/acorn").text(say.acorns(coins)),
            ),
            (Some(piece), qty) => {
                let qty = qty.unwrap_or(1);
                let line = say.item_line(&piece.item, qty);
                let copy = piece.copy.filter(|_| qty == 1);
                (
                    copy.map_or(Present::Items(piece.item, qty), Present::Copy),
                    line,
                )
            }
        };
        let mut taker = self.other(to).await?;
        let before = taker.member.player.clone();
        match self.perform(|visit| visit.give(&present, &mut taker.member.player)) {
            Err(Stop::Refused(Refusal::NoRoom { .. } | Refusal::PurseFull)) => {
                return Err(self.told("bot-taker-full"));
            }
            Err(Stop::Refused(refusal)) => return Err(self.not_handed_over(refusal)),
            given => given?,
        }
        self.save(taker, &before).await?;
        let between = Line::from(Span::Member(self.request.asker.id))
            .text("→")
            .span(Span::Member(to));
        let picture = line.icon.clone().unwrap_or("icons/heart".into());
        Ok(Card::new(self.say.get("bot-given"), picture)
            .tone(Tone::Good)
            .lines([between, line])
            .row([self.say.button_to(Command::Bag)]))
    }
}
