//! Giving, taking, restocking and resetting. Each goes in the log with its reason.

use std::collections::BTreeMap;

use serde_json::json;
use valley::workshop::Editor;
use valley::{OfferId, Refusal, Visit};

use crate::action::Action;
use crate::card::{Card, Form, Line, Question, Reply, Span};
use crate::commands::Command;
use crate::handler::{Outcome, Turn};
use crate::request::Args;

impl Turn<'_> {
    fn reason<'t>(&self, typed: Option<&'t str>) -> Outcome<&'t str> {
        let reason = typed.map(str::trim).filter(|text| !text.is_empty());
        reason.ok_or_else(|| self.told("bot-needs-reason"))
    }

    /// For `/staff-give` and `/staff-take`. With no item, it is acorns.
    pub(in crate::handler) async fn adjust(&mut self, command: Command, args: &Args) -> Outcome {
        let reason = self.reason(args.text("reason"))?;
        let item = self.maybe_named_item(args)?;
        let qty = args.count("amount").or(item.as_ref().map(|_| 1));
        let (id, qty) = args
            .member()
            .zip(qty)
            .ok_or_else(|| self.misused(command))?;
        let gives = command == Command::StaffGive;
        if let Some(key) = item.as_ref().filter(|_| gives) {
            self.vet_role_rewards(&json!({ "itemKey": key.as_str() }))?;
        }
        let change = |visit: &mut Visit| match &item {
            _ if qty == 0 => Err(Refusal::Nothing),
            Some(key) if gives => visit.add(key, qty),
            Some(key) => visit.consume(key, qty),
            None => visit.adjust_purse(qty.cast_signed() * if gives { 1 } else { -1 }),
        };
        if id == self.request.asker.id {
            self.perform(change)?;
        } else {
            let mut other = self.other(id).await?;
            let before = other.member.player.clone();
            let mut visit = self
                .catalogue()
                .visit(&mut other.member.player, self.request.now);
            visit.perform(change).map_err(|refusal| match refusal {
                Refusal::TooPoor { .. } => Card::refusal(
                    self.say
                        .about("bot-has-only", &self.say.acorns(before.coins())),
                ),
                refusal => Card::refusal(self.say.refusal(&refusal)),
            })?;
            self.save(other, &before).await?;
        }
        let subject = format!("{} ×{qty}", item.as_ref().map_or("🌰", |key| key.as_str()));
        self.log(command, &subject, Some(id), reason).await?;
        let say = &self.say;
        let what = item.map_or_else(
            || Line::of("icons/acorn").text(say.acorns(qty)),
            |key| say.item_line(&key, qty),
        );
        let line = what
            .text(if gives { "→" } else { "←" })
            .span(Span::Member(id));
        Ok(self.logged(Card::default().line(line)))
    }

    pub(in crate::handler) async fn restock(&mut self, args: &Args) -> Outcome {
        let reason = self.reason(args.text("reason"))?;
        let key = self.find_entry(Editor::Offer, args.text("offer").unwrap_or_default())?;
        let offer = self.catalogue().offers[&key.as_str().into()].clone();
        let whole = offer
            .stock
            .ok_or_else(|| self.told_about("bot-no-stock", &key))?;
        self.refill(&offer.id).await?;
        self.log(Command::Restock, &key, None, reason).await?;
        let line = self
            .say
            .item_line(&offer.item_key, 1)
            .details([self.say.counted("valley-left", whole)]);
        Ok(self.logged(Card::default().line(line)))
    }

    pub(super) async fn refill(&mut self, offer: &OfferId) -> Outcome<()> {
        let mut stock = self.tx.hold_stock().await?;
        stock.restock(offer);
        Ok(self.tx.save_stock(&stock).await?)
    }

    pub(in crate::handler) async fn reset(&mut self, args: &Args) -> Outcome {
        let reason = self.reason(args.text("reason"))?;
        let id = args.member().ok_or_else(|| self.misused(Command::Reset))?;
        self.tx.reset(id).await?;
        if id == self.request.asker.id {
            self.start_me_afresh();
        }
        self.log(Command::Reset, "", Some(id), reason).await?;
        let line = Line::from(Span::Member(id)).text(self.say.get("bot-reset-one"));
        Ok(self.logged(Card::default().line(line)))
    }

    /// Having to type the reason here keeps a slip from wiping a guild.
    pub(in crate::handler) fn reset_form(&self) -> Reply {
        let question = Question {
            name: "reason",
            label: self.say.get("bot-reason"),
            help: Some(self.say.get("bot-reset-all-about")),
            is_required: true,
            ..Question::default()
        };
        Reply::Form(Form {
            title: self.say.get("bot-reset-all"),
            action: Action::ResetForm,
            questions: vec![question],
            opener: self.say.get("bot-go-on"),
        })
    }

    pub(in crate::handler) async fn reset_everybody(
        &mut self,
        answers: &BTreeMap<String, String>,
    ) -> Outcome {
        let reason = self.reason(answers.get("reason").map(String::as_str))?;
        self.tx.reset_everybody().await?;
        self.start_me_afresh();
        self.log(Command::ResetAll, "", None, reason).await?;
        Ok(self.logged(Card::default().line(self.say.get("bot-reset-everybody"))))
    }

    fn logged(&self, card: Card) -> Card {
        card.news(self.say.get("bot-logged"))
            .row([self.say.button_to(Command::StaffLog)])
    }
}
