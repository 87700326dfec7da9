//! `/forget-me`.

use crate::action::Action;
use crate::card::{Card, Tone};
use crate::commands::Command;
use crate::handler::{Outcome, Turn};
use crate::ids;

impl Turn<'_> {
    pub(in crate::handler) fn ask_to_forget(&self) -> Card {
        let say = &self.say;
        Card::new(say.get("bot-forget-title"), "icons/trash")
            .line(say.get("bot-forget-about"))
            .row([
                say.button("bot-forget-yes", Action::Forget).tone(Tone::Bad),
                say.button("button-cancel", Action::run(Command::Help)),
            ])
    }

    pub(in crate::handler) async fn forget(&mut self) -> Outcome {
        self.tx.forget(self.request.asker.id).await?;
        self.tx
            .note_done(&self.forgotten(), self.request.now)
            .await?;
        self.start_me_afresh();
        Ok(Card::default().news(self.say.get("bot-forgotten")))
    }

    /// Being forgotten also ends a player's waits and limits. So for a while nothing may leave
    /// their bag or the shared stock, or doing it over and over would mint goods.
    pub(super) async fn refuse_if_just_forgotten(&mut self) -> Outcome<()> {
        match self.tx.is_done(&self.forgotten()).await? {
            true => Err(self.told("bot-just-forgotten")),
            false => Ok(()),
        }
    }

    fn forgotten(&self) -> String {
        ids::digest(format!(
            "{} {} forgotten",
            self.request.guild, self.request.asker.id
        ))
    }
}
