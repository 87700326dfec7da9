//! A trip to one level of an area.

use std::cmp::Reverse;

use super::{Dice, Fight, Visit};
use crate::pack::{Area, AreaType, Item, Level, Reward, ToolNeed};
use crate::player::{Cooldown, MOST};
use crate::{AreaKey, CopyId, ItemKey, Refusal};

#[derive(Clone, Debug)]
pub struct Plan {
    pub area: AreaKey,
    pub level: u32,
    /// `None` takes the best that will do.
    pub tool: Option<ItemKey>,
    /// It earns one more draw of the rewards.
    pub played_well: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub area: AreaKey,
    pub level: u32,
    /// Each as it ended.
    pub fights: Vec<Fight>,
    /// After a defeat it is what was lost, and there is no XP.
    pub loot: Vec<Reward>,
    pub xp: u64,
    pub won: bool,
    pub tool: Option<ItemKey>,
    pub tool_broke: bool,
}

impl<'a> Visit<'a> {
    /// Whether the player could set out, without doing so.
    pub fn can_go(&self, plan: &Plan) -> Result<(), Refusal> {
        self.prepare(plan).map(drop)
    }

    /// A defeat loses that run's loot and nothing else: the tool does not wear, and health is as at the start.
    pub fn go(&mut self, plan: &Plan, dice: &mut impl Dice) -> Result<Report, Refusal> {
        let (area, level, tool) = self.prepare(plan)?;
        let in_season = |reward: &Reward| self.is_in_season(reward);
        // The mobs come first, so that they are the same however well the game is played.
        let met = level.mobs.draw(0, dice, |_| true);
        let mut loot: Vec<Reward> = level
            .rewards
            .draw(plan.played_well.into(), dice, in_season)
            .into_iter()
            .cloned()
            .collect();
        let (mut stats, mut fights, mut xp) = (self.stats(), Vec::<Fight>::new(), 0);
        let hp_at_start = stats.hp;
        for mob in met
            .into_iter()
            .filter_map(|it| self.catalogue.mobs.get(&it.mob_key))
        {
            let mut fight = Fight::new(&stats, mob);
            fight.finish();
            stats.hp = fight.hp;
            fights.push(fight);
            if stats.hp == 0 {
                break;
            }
            loot.extend(mob.drops.draw(0, dice, in_season).into_iter().cloned());
            xp += mob.stats.xp_reward;
        }
        self.start(
            Cooldown::Area(area.key.clone()),
            area.config.cooldown_seconds,
        );
        let (won, tool_key) = (stats.hp > 0, tool.map(|tool| tool.key.clone()));
        let mut report = Report {
            area: area.key.clone(),
            level: level.level,
            fights,
            loot,
            xp: 0,
            won,
            tool: tool_key,
            tool_broke: false,
        };
        if won {
            let used = tool.and_then(|tool| Some((tool, self.copy_to_use(tool)?)));
            self.adjust_hp(i64::from(stats.hp) - i64::from(hp_at_start));
            report.loot.iter().for_each(|reward| self.grant(reward));
            (report.xp, self.player.xp) = (xp, (self.player.xp + xp).min(MOST));
            report.tool_broke = used.is_some_and(|(tool, id)| self.wear(tool, id));
            self.player.records.insert(
                area.key.clone(),
                self.player.record(&area.key).max(level.level),
            );
        }
        Ok(report)
    }

    /// Goes to the highest finished level that the player can enter in any area of this type. Where none is
    /// finished, it goes to the lowest.
    pub fn go_to_best(&mut self, kind: AreaType, dice: &mut impl Dice) -> Result<Report, Refusal> {
        let areas = self
            .catalogue
            .areas
            .values()
            .filter(|area| area.kind == kind);
        let plan = |area: &Area, level: &Level| Plan {
            area: area.key.clone(),
            level: level.level,
            tool: None,
            played_well: false,
        };
        let mut plans: Vec<Plan> = areas
            .flat_map(|area| area.levels.iter().map(move |level| plan(area, level)))
            .collect();
        plans.sort_by_key(|plan| Reverse(plan.level));
        let lowest = plans.last().cloned();
        plans.retain(|plan| plan.level <= self.player.record(&plan.area));
        // If none is open, the easiest one's refusal is the useful one.
        let best = plans
            .iter()
            .find(|plan| self.can_go(plan).is_ok())
            .or(plans.last())
            .or(lowest.as_ref());
        self.go(best.ok_or(Refusal::NoSuchPlace(kind))?, dice)
    }

    fn prepare(&self, plan: &Plan) -> Result<(&'a Area, &'a Level, Option<&'a Item>), Refusal> {
        let area = self
            .catalogue
            .areas
            .get(&plan.area)
            .ok_or_else(|| Refusal::unknown("area", &plan.area))?;
        let index = area
            .levels
            .iter()
            .position(|it| it.level == plan.level)
            .ok_or_else(|| Refusal::unknown("level", &plan.level))?;
        if let Some(first) = area.levels[..index]
            .iter()
            .find(|it| it.level > self.player.record(&area.key))
        {
            return Err(Refusal::Locked { first: first.level });
        }
        let level = &area.levels[index];
        self.within(level.available())?;
        self.cooled(&Cooldown::Area(area.key.clone()))?;
        Ok((
            area,
            level,
            level
                .tool_needed()
                .map(|need| self.tool_for(need, plan.tool.as_ref()))
                .transpose()?,
        ))
    }

    fn tool_for(&self, need: &ToolNeed, picked: Option<&ItemKey>) -> Result<&'a Item, Refusal> {
        let candidates = match picked {
            Some(key) => vec![self.in_hand(key)?],
            None => self
                .find("", "")
                .into_iter()
                .filter(|item| item.usable().holds(self.now))
                .collect(),
        };
        let merit = |item: &&Item| {
            (
                item.props.tool.map(|tool| tool.tier),
                item.props.breakable.is_none(),
            )
        };
        candidates
            .into_iter()
            .filter(|item| need.is_met_by(item))
            .max_by_key(merit)
            .ok_or_else(|| Refusal::NeedsTool(need.clone()))
    }

    /// The plainest and most worn, so that one copy is used up before another is begun.
    fn copy_to_use(&self, tool: &Item) -> Option<CopyId> {
        self.player
            .copies_of(&tool.key)
            .min_by_key(|(_, copy)| (copy.mutations.len(), Reverse(copy.wear)))
            .map(|(id, _)| id)
    }

    /// Says whether it broke.
    fn wear(&mut self, tool: &Item, id: CopyId) -> bool {
        let Some((breakable, copy)) = tool.props.breakable.zip(self.player.copies.get_mut(&id))
        else {
            return false;
        };
        copy.wear += breakable.durability_per_use;
        let broke = copy.wear >= breakable.max_durability;
        if broke {
            self.player.copies.remove(&id);
            self.take_off_what_is_gone();
        }
        broke
    }
}
