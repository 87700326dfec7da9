//! Why a turn did nothing, and how that is told.

use valley::Refusal;

use super::Turn;
use crate::card::{Card, Line};
use crate::commands::{Command, Parameter, Takes, Thing};

pub(super) enum Stop {
    Refused(Refusal),
    Told(Box<Card>),
    /// No fault of the asker's.
    Broken(anyhow::Error),
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Card> for Stop {
    fn from(card: Card) -> Self {
        Self::Told(card.into())
    }
}

impl From<anyhow::Error> for Stop {
    fn from(error: anyhow::Error) -> Self {
        Self::Broken(error)
    }
}

impl Turn<'_> {
    pub(super) fn told(&self, key: &str) -> Stop {
        Card::refusal(self.say.get(key)).into()
    }

    pub(super) fn told_about(&self, key: &str, name: &str) -> Stop {
        Card::refusal(self.say.about(key, name)).into()
    }

    pub(super) fn misused(&self, command: Command) -> Stop {
        let usage = Line::default()
            .text(self.say.get("bot-usage"))
            .bold(command.usage(&self.say.texts));
        let about = command.about(&self.say.texts);
        let is_for_an_owned = |it: &Parameter| matches!(it.takes, Takes::Thing(Thing::Owned(_)));
        let to_bag = command.parameters().first().is_some_and(is_for_an_owned);
        let to_bag = to_bag.then(|| self.say.button_to(Command::Bag));
        Card::refusal(usage).line(about).row([to_bag]).into()
    }

    /// With buttons for the way out, where there is one.
    pub(super) fn explain(&self, stop: Stop) -> anyhow::Result<Card> {
        let refusal = match stop {
            Stop::Refused(refusal) => refusal,
            Stop::Told(card) => return Ok(*card),
            Stop::Broken(error) => return Err(error),
        };
        let ways: &[Command] = match refusal {
            Refusal::NeedsTool(_) => &[Command::Shop, Command::Craft, Command::Claim],
            Refusal::TooPoor { .. } => &[Command::Claim, Command::Plant, Command::Bag],
            Refusal::Missing { .. } | Refusal::MissingSeveral(_) => &[Command::Shop, Command::Bag],
            Refusal::CoolingDown { .. } => &[Command::Cooldowns],
            Refusal::NoRoom { .. } | Refusal::NotOwned => &[Command::Bag],
            _ => &[],
        };
        let buttons = ways.iter().map(|&command| self.say.button_to(command));
        let lacking = match &refusal {
            Refusal::Missing { item, .. } => vec![item],
            Refusal::MissingSeveral(all) => all.iter().take(3).map(|it| &it.item_key).collect(),
            _ => Vec::new(),
        };
        let sources = lacking.into_iter().filter_map(|key| {
            let places = self.say.sources(key)?;
            Some(self.say.item_line(key, 1).details([places]))
        });
        Ok(Card::refusal(self.say.refusal(&refusal))
            .lines(sources)
            .row(buttons))
    }
}
