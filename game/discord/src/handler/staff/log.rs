//! `/staff-log`.

use crate::action::Action;
use crate::card::{Card, Line, Span};
use crate::commands::Command;
use crate::handler::paging::Page;
use crate::handler::{Outcome, Turn};
use crate::ids::UserId;
use crate::store::Deed;

/// In characters.
const MAX_REASON: usize = 150;
const MAX_SUBJECT: usize = 100;

impl Turn<'_> {
    pub(super) async fn log(
        &mut self,
        command: Command,
        subject: &str,
        member: Option<UserId>,
        reason: &str,
    ) -> Outcome<()> {
        let deed = Deed {
            at: self.request.now,
            staff: self.request.asker.id,
            kind: command.id(),
            subject: self.say.texts.brief(subject, MAX_SUBJECT),
            member,
            reason: self.say.texts.brief(reason, MAX_REASON),
        };
        Ok(self.tx.log(self.request.id, &deed).await?)
    }

    pub(in crate::handler) async fn staff_log(&mut self, page: usize) -> Outcome {
        let deeds = self.tx.deeds().await?;
        let say = &self.say;
        let page = Page::of(&deeds, page);
        let lines = page.rows.iter().map(|deed| {
            let command = Command::all().find(|it| it.id() == deed.kind);
            let name = command.map_or_else(|| deed.kind.clone(), |it| it.name(&say.texts));
            let line = Line::from(Span::Time(
                deed.at,
                deed.at.strftime("%F %R UTC").to_string(),
            ))
            .span(Span::Member(deed.staff))
            .bold(format!("/{name}"))
            .text(deed.subject.clone());
            let line = deed
                .member
                .map(Span::Member)
                .into_iter()
                .fold(line, Line::span);
            line.details((!deed.reason.is_empty()).then(|| format!("“{}”", deed.reason)))
        });
        let card = Card::new(say.get("bot-to-staff-log"), "icons/letter")
            .lines(deeds.is_empty().then(|| say.get("bot-nothing-here")))
            .lines(lines);
        Ok(page.turning(card, say, |page| Action::Run(Command::StaffLog, page)))
    }
}
