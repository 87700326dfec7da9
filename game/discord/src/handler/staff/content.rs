//! The one way that a guild's pack is changed.

use std::sync::Arc;

use valley::{Objection, Shelf};

use crate::card::{Card, Line};
use crate::handler::say::{MAX_LISTED, Say};
use crate::handler::stop::Stop;
use crate::handler::{Outcome, Turn, slowly};
use crate::world::{MAX_ENTRIES, MAX_MEBIBYTES, World};

impl Turn<'_> {
    /// `heading` goes over the errors, if the change would leave any.
    pub(super) async fn change_pack(
        &mut self,
        heading: Line,
        change: impl FnOnce(&Shelf) -> Result<Shelf, Objection>,
    ) -> Outcome<()> {
        let changed = slowly(|| change(&self.world.0));
        let changed = changed.map_err(|it| self.objected(heading, &it))?;
        self.adopt(changed).await
    }

    pub(super) async fn adopt(&mut self, shelf: Shelf) -> Outcome<()> {
        let world = World(shelf);
        let pack = world.pack().unwrap_or_default();
        if world.entry_count() > MAX_ENTRIES || pack.len() > MAX_MEBIBYTES << 20 {
            return Err(self.over_quota());
        }
        self.tx
            .save_pack(&plumbing::text::decode_lossy(pack))
            .await?;
        self.tx.revise(&self.settings, self.request.id).await?;
        self.enter(world.into());
        Ok(())
    }

    pub(super) fn enter(&mut self, world: Arc<World>) {
        self.say = Say::new(self.say.texts.language(), &world);
        self.world = world;
    }

    pub(super) fn over_quota(&self) -> Stop {
        let mebibytes = MAX_MEBIBYTES.to_string();
        let variables = [("mebibytes", &mebibytes[..])];
        Card::refusal(
            self.say
                .texts
                .counted_with("bot-over-quota", MAX_ENTRIES as u64, &variables),
        )
        .into()
    }

    pub(super) fn objected(&self, heading: Line, objection: &Objection) -> Stop {
        let say = &self.say;
        let errors = say.first_of(&objection.errors, MAX_LISTED, |fault| {
            let place =
                say.texts
                    .counted_with("bot-fault-at", fault.line as u64, &[("path", &fault.path)]);
            Line::default().bold(place.trim()).text(say.fault(fault))
        });
        Card::refusal(heading).lines(errors).into()
    }
}
