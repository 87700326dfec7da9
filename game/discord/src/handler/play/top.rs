//! `/top`.

use crate::action::Action;
use crate::card::{Card, Line};
use crate::commands::Command;
use crate::handler::paging::Page;
use crate::handler::{Outcome, Turn};
use crate::request::Args;
use crate::store::{Measure, Ranked};
use crate::words::{plain, spoken};

/// Counting everybody above a player further down would slow as the guild grows.
pub(super) const PLACES: u32 = 100;

impl Turn<'_> {
    pub(in crate::handler) async fn top_command(&mut self, args: &Args) -> Outcome {
        let typed = plain(args.text("by").unwrap_or("acorns"));
        let is_it = |measure: &Measure| {
            let mut names = spoken().map(|texts| texts.get(&format!("bot-measure-{measure}")));
            measure.to_string() == typed || names.any(|name| plain(&name) == typed)
        };
        let measure = Measure::ALL.into_iter().find(is_it);
        self.top(measure.ok_or_else(|| self.misused(Command::Top))?, 0)
            .await
    }

    pub(in crate::handler) async fn top(&mut self, measure: Measure, page: usize) -> Outcome {
        let ranking = self.tx.top(measure, PLACES).await?;
        let say = &self.say;
        let name = |measure: Measure| format!("bot-measure-{measure}");
        let page = Page::of(&ranking, page);
        let lines = (page.start..)
            .zip(page.rows)
            .map(|(index, it)| self.rank_line(index, it));
        let card = Card::new(
            say.about("bot-top", &say.get(&name(measure))),
            "icons/trophy",
        )
        .lines(ranking.is_empty().then(|| say.get("bot-top-empty")))
        .lines(lines)
        .lines(self.own_place(&ranking));
        let others = Measure::ALL.into_iter().filter(|&it| it != measure);
        Ok(page
            .turning(card, say, |page| Action::Top(measure, page))
            .row(others.map(|it| say.button(&name(it), Action::Top(it, 0)))))
    }

    pub(super) fn rank_line(&self, index: usize, ranked: &Ranked) -> Line {
        let medal = ["🥇", "🥈", "🥉"].get(index).map(ToString::to_string);
        Line::from(medal.unwrap_or_else(|| format!("{}.", index + 1)))
            .span(self.say.member(ranked.id, &ranked.name))
            .details([self.say.texts.count(ranked.value)])
    }

    pub(super) fn own_place(&self, ranking: &[Ranked]) -> Option<Line> {
        let index = ranking
            .iter()
            .position(|it| it.id == self.request.asker.id)?;
        Some(Line::of("icons/flag").text(self.say.counted("bot-your-place", index as u64 + 1)))
    }
}
