//! `/pack-import` and `/pack-export`.

use serde_json::Value;

use crate::card::Card;
use crate::commands::Command;
use crate::handler::{Outcome, Turn};
use crate::request::{Args, Unfetched};
use crate::world::PACK;

impl Turn<'_> {
    /// The reply carries the pack as it was before.
    pub(in crate::handler) async fn import(&mut self, args: &Args) -> Outcome {
        let name = args.upload().map_or("", |upload| &upload.name);
        let name = self.say.texts.brief(name, 100);
        let given = match self.fetched.pack.take() {
            Some(Ok(bytes)) => bytes,
            Some(Err(Unfetched::TooLarge)) => return Err(self.over_quota()),
            _ => return Err(self.told_about("bot-not-fetched", &name)),
        };
        let former = self.world.pack().map(Vec::from);
        let heading = self.say.about("bot-pack-has-errors", &name).into();
        let replaces = args.flag("replace") == Some(true);
        self.change_pack(heading, |shelf| match replaces {
            // Written out as any later change would, so that the quota is measured alike.
            true => shelf
                .with(PACK, Some(given.clone()))?
                .rewriting(PACK, &|_| {}),
            false => shelf.merging(PACK, &given),
        })
        .await?;
        let json: Value = serde_json::from_str(&plumbing::text::decode_lossy(&given))
            .map_err(anyhow::Error::from)?;
        self.vet_role_rewards(&json)?;
        self.log(Command::PackImport, &name, None, "").await?;
        let card = self.pack_card().news(self.say.about("bot-imported", &name));
        Ok(match former {
            Some(former) => card
                .line(self.say.get("bot-former-pack"))
                .file("before.json".into(), former),
            None => card,
        })
    }

    pub(in crate::handler) fn export(&self) -> Outcome {
        let pack = self.world.pack().ok_or_else(|| self.told("bot-no-pack"))?;
        let name = format!("valley-{}.json", self.request.guild);
        Ok(self
            .pack_card()
            .line(self.say.get("bot-exported"))
            .file(name, pack.into()))
    }

    fn pack_card(&self) -> Card {
        let count = self
            .say
            .counted("workshop-count", self.world.entry_count() as u64);
        Card::new(self.say.get("bot-pack"), "icons/crate")
            .line(count)
            .row([self.say.button_to(Command::EntryList)])
    }
}
