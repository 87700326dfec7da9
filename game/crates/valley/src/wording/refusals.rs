//! Why an operation was refused.

use super::Wording;
use crate::Refusal;

impl Wording {
    pub fn refusal(&self, refusal: &Refusal) -> String {
        let texts = &self.texts;
        let about = |key: &str, name: String| texts.with(key, &[("name", &name)]);
        match refusal {
            Refusal::TooPoor { short } => texts.counted("refusal-too-poor", *short),
            Refusal::Missing { item, short } => {
                texts.counted_with("refusal-missing", *short, &[("name", &self.item(item))])
            }
            Refusal::MissingSeveral(lacking) => {
                let names: Vec<_> = lacking
                    .iter()
                    .map(|it| self.items(&it.item_key, it.qty))
                    .collect();
                about("refusal-missing-several", self.listed("list-and", &names))
            }
            Refusal::NoRoom { item, room: 0 } => about("refusal-full", self.item(item)),
            Refusal::NoRoom { room, .. } => texts.counted("refusal-no-room", *room),
            Refusal::Closed(window) => {
                about("refusal-closed", self.window(*window).unwrap_or_default())
            }
            Refusal::EventOver(key) => about(
                "refusal-event",
                self.named(
                    self.catalogue.events.get(key).map(|it| &it.name),
                    key.as_str(),
                ),
            ),
            Refusal::SoldOut { left: 0 } => texts.get("refusal-sold-out"),
            Refusal::PastLimit { left: 0 } => texts.get("refusal-past-limit"),
            Refusal::SoldOut { left } | Refusal::PastLimit { left } => {
                texts.counted("valley-left", *left)
            }
            Refusal::CoolingDown { seconds } => about("refusal-cooling", self.wait(*seconds)),
            Refusal::Unhurt => texts.get("refusal-unhurt"),
            Refusal::AlreadyMutated(_) => texts.get("refusal-mutated"),
            Refusal::Locked { first } => texts.counted("refusal-locked", *first),
            Refusal::NeedsTool(need) => about("refusal-tool", self.need(need)),
            Refusal::PurseFull => texts.get("refusal-purse-full"),
            Refusal::Unknown { key, .. } => about("refusal-unknown", self.named(None, key)),
            Refusal::Nothing => texts.get("refusal-nothing"),
            Refusal::NotOwned => texts.get("refusal-not-owned"),
            Refusal::NotOnSale => texts.get("refusal-not-on-sale"),
            Refusal::NotAChest(item) => about("refusal-not-a-chest", self.item(item)),
            Refusal::NotFood(item) => about("refusal-not-food", self.item(item)),
            Refusal::WrongSlot { item, slot } => {
                about(&format!("refusal-slot-{slot}"), self.item(item))
            }
            Refusal::Incompatible { item, mutation } => texts.with(
                "refusal-incompatible",
                &[
                    ("name", &self.item(item)),
                    ("mutation", &self.mutation(mutation)),
                ],
            ),
            Refusal::Inexperienced { level } => texts.counted("refusal-inexperienced", *level),
            Refusal::NotWanted(item) => about("refusal-not-wanted", self.item(item)),
            Refusal::PastRepair(item) => about("refusal-past-repair", self.item(item)),
            Refusal::Unworn => texts.get("refusal-unworn"),
            Refusal::NothingToOpen => texts.get("refusal-nothing-to-open"),
            Refusal::NotOnTheBoard => texts.get("refusal-not-on-the-board"),
            Refusal::NoOtherRequest => texts.get("refusal-no-other-request"),
            Refusal::NoSuchPlace(_) => texts.get("refusal-no-such-place"),
        }
    }
}
