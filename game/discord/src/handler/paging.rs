//! Long lists, a page at a time.

use super::say::Say;
use crate::action::Action;
use crate::card::{Button, Card};

/// So many of the longest lines still fit in one card.
const ROWS: usize = 10;

pub(super) struct Page<'a, T> {
    pub(super) rows: &'a [T],
    /// The place of its first row in the whole list, from 0.
    pub(super) start: usize,
    count: usize,
}

impl<'a, T> Page<'a, T> {
    /// The list may have shrunk since the button was made, so a page past its end is the last.
    pub(super) fn of(all: &'a [T], wanted: usize) -> Self {
        let count = all.len().div_ceil(ROWS).max(1);
        let start = wanted.min(count - 1) * ROWS;
        let rows = &all[start..all.len().min(start + ROWS)];
        Self { rows, start, count }
    }

    /// Adds the page's number, and buttons that go round the others.
    pub(super) fn turning(&self, card: Card, say: &Say, to: impl Fn(usize) -> Action) -> Card {
        if self.count == 1 {
            return card;
        }
        let number = self.start / ROWS;
        let place = say.out_of(number as u64 + 1, self.count as u64);
        let button = |label: String, by: usize| Button::new(label, to((number + by) % self.count));
        let leap = self.count / 5;
        card.footer(say.about("bot-page", &place)).row([
            (leap > 1).then(|| button(format!("« {leap}"), self.count - leap)),
            Some(button(say.get("bot-previous"), self.count - 1)),
            Some(button(say.get("bot-next"), 1)),
            (leap > 1).then(|| button(format!("{leap} »"), leap)),
        ])
    }
}
