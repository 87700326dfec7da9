//! `/title`.

use valley::ShortId;

use crate::action::Action;
use crate::card::{Button, Card, Line};
use crate::commands::Command;
use crate::handler::paging::Page;
use crate::handler::{Outcome, Turn};
use crate::request::Args;
use crate::words::plain;

impl Turn<'_> {
    pub(in crate::handler) fn title_command(&mut self, args: &Args, page: usize) -> Outcome {
        let Some(typed) = args.text("title") else {
            return Ok(self.titles(page));
        };
        let is_it = |it: &&String| *it == typed || plain(&self.say.title(it)) == plain(typed);
        let title = self.me.player.titles().iter().find(is_it).cloned();
        self.wear_title(Some(title.unwrap_or_else(|| typed.into())))
    }

    pub(in crate::handler) fn title_pressed(&mut self, id: Option<&ShortId>) -> Outcome {
        let title = id.map(|id| self.still_there(id.among(self.me.player.titles()).cloned()));
        self.wear_title(title.transpose()?)
    }

    fn wear_title(&mut self, title: Option<String>) -> Outcome {
        self.perform(|visit| visit.wear_title(title.as_deref()))?;
        Ok(self.titles(0))
    }

    /// The one that is worn comes first.
    fn titles(&self, page: usize) -> Card {
        let (say, worn) = (&self.say, self.me.player.title());
        let mut titles: Vec<_> = self.me.player.titles().iter().map(String::as_str).collect();
        titles.sort_by_key(|&title| Some(title) != worn);
        let page = Page::of(&titles, page);
        // A menu cannot show a role, so it goes by the numbers.
        let numbered = || (page.start + 1..).zip(page.rows);
        let lines = numbered().map(|(number, &title)| {
            Line::from(format!("{number}."))
                .span(say.title_span(title))
                .details((Some(title) == worn).then(|| say.get("bot-worn")))
        });
        let choices = numbered().map(|(number, title)| {
            let label = format!("{number}. {}", say.title(title));
            Button::new(label, Action::WearTitle(Some(ShortId::of(title))))
        });
        let card = Card::new(say.get("valley-titles"), "icons/ribbon")
            .lines(titles.is_empty().then(|| say.get("bot-no-titles")))
            .lines(lines)
            .menu(say.get("bot-choose-to-wear"), choices);
        page.turning(card, say, |page| Action::Run(Command::Title, page))
            .row([
                worn.map(|_| say.button("valley-take-off", Action::WearTitle(None))),
                Some(say.button_to(Command::Profile)),
            ])
    }
}
