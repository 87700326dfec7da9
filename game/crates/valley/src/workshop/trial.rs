//! "Try it": a level as it is drafted, and a throwaway player who can enter it.

use jiff::Timestamp;

use super::{Draft, Editor};
use crate::pack::{Item, Level, Reward};
use crate::{Catalogue, Plan, Player, Shelf, Slot};

pub struct Trial {
    pub catalogue: Catalogue,
    pub player: Player,
    pub plan: Plan,
    /// Inside the level's window, whatever today is.
    pub now: Timestamp,
}

impl Draft {
    /// `None` unless it is a level, or an area with one, and has no error.
    /// The player has the least tool that will do, and
    /// middling gear.
    pub fn trial(&self, shelf: &Shelf, today: Timestamp) -> Option<Trial> {
        let catalogue = self.preview(shelf)?;
        let mut player = Player::default();
        let is_a_place = self.editor().outer() == Editor::Area;
        let area = catalogue
            .areas
            .get(&self.key().into())
            .filter(|_| is_a_place)?;
        let is_meant = |it: &&Level| self.address.level.is_none_or(|number| it.level == number);
        let level = area.levels.iter().find(is_meant)?;
        let plan = Plan {
            area: area.key.clone(),
            level: level.level,
            tool: None,
            played_well: false,
        };
        let now = level.available_from.map_or(today, |from| today.max(from.0));
        let now = level.available_to.map_or(now, |to| now.min(to.0));
        player.records.insert(plan.area.clone(), plan.level - 1);

        let mut visit = catalogue.visit(&mut player, now);
        let usable = || {
            catalogue
                .items
                .values()
                .filter(|item| item.usable().holds(now))
        };
        let one = |item: &Item| Reward::Item {
            item_key: item.key.clone(),
            qty: 1,
        };
        let tools =
            usable().filter(|item| level.tool_needed().is_some_and(|need| need.is_met_by(item)));
        let tool = tools.min_by_key(|item| item.props.tool.map(|tool| tool.tier));
        tool.inspect(|tool| visit.grant(&one(tool)));
        for slot in Slot::ALL {
            let mut gear: Vec<&Item> = usable().filter(|item| item.fits(slot)).collect();
            gear.sort_by_key(|item| {
                (
                    item.props.damage,
                    item.props.defense,
                    item.props.max_hp_bonus,
                )
            });
            if let Some(item) = gear.get(gear.len() / 2) {
                visit.grant(&one(item));
                visit.equip(slot, &item.key, None).ok()?;
            }
        }
        visit.adjust_hp(i64::MAX);
        let plan = Plan {
            tool: tool.map(|tool| tool.key.clone()),
            ..plan
        };
        Some(Trial {
            catalogue,
            player,
            plan,
            now,
        })
    }
}
