//! A trip to one level of an area.

use std::cmp::Reverse;

use super::{Dice, Fight, Visit};
use crate::games::Game;
use crate::pack::{Area, AreaType, Item, Level, Mob, Reward, Table, ToolNeed};
use crate::player::Cooldown;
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

/// How an area's game went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Grade {
    Failed,
    Passed,
    /// It earns more draws of the rewards.
    Well,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    pub grade: Grade,
    /// The first of the level's fights as they ended, where the game was those fights.
    pub fights: Vec<Fight>,
}

impl From<Grade> for Played {
    fn from(grade: Grade) -> Self {
        let fights = Vec::new();
        Self { grade, fights }
    }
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
    pub grade: Grade,
    /// It was passed, and every fight was survived.
    pub won: bool,
    pub tool: Option<ItemKey>,
    pub tool_broke: bool,
}

impl<'a> Visit<'a> {
    /// Whether the player could set out, without doing so.
    pub fn can_go(&self, plan: &Plan) -> Result<(), Refusal> {
        self.prepare(plan).map(drop)
    }

    /// Whether the player may take the rewards without playing the area's game: only where they
    /// have been.
    pub fn may_run_quickly(&self, area: &AreaKey, level: u32) -> bool {
        level <= self.player.record(area)
    }

    /// Whether any area of this type has a level for a quick run.
    pub fn has_quick_run(&self, kind: AreaType) -> bool {
        let mut areas = self
            .catalogue
            .areas
            .values()
            .filter(|area| area.kind == kind);
        areas.any(|area| {
            area.levels
                .iter()
                .any(|it| self.may_run_quickly(&area.key, it.level))
        })
    }

    /// A trip with no game, and so with no extra draw.
    pub fn quick_run(&mut self, plan: &Plan, dice: &mut impl Dice) -> Result<Report, Refusal> {
        self.can_go(plan)?;
        if !self.may_run_quickly(&plan.area, plan.level) {
            return Err(Refusal::Locked { first: plan.level });
        }
        self.go(
            &Plan {
                played_well: false,
                ..plan.clone()
            },
            dice,
        )
    }

    /// The chance of each reward in one draw today, the likeliest first. What is out of its dates
    /// is not drawn, and the rest share its chance.
    pub fn odds<'t>(&self, rewards: &'t Table<Reward>) -> Vec<(&'t Reward, f64)> {
        let mut odds: Vec<_> = rewards
            .odds()
            .filter(|(reward, _)| self.is_in_season(reward))
            .collect();
        let total: f64 = odds.iter().map(|(_, chance)| chance).sum();
        odds.iter_mut().for_each(|(_, chance)| *chance /= total);
        odds.sort_by(|a, b| b.1.total_cmp(&a.1));
        odds
    }

    /// The player's tools that will do, the best first. A plan that names no tool takes that one.
    pub fn tools_for(&self, need: &ToolNeed) -> Vec<&'a Item> {
        let mut tools: Vec<_> = self
            .usable_items()
            .filter(|item| need.is_met_by(item))
            .collect();
        tools.sort_by_key(|item| {
            (
                item.props.tool.map(|tool| tool.tier),
                item.props.breakable.is_none(),
            )
        });
        tools.reverse();
        tools
    }

    /// A trip that is passed, or played well if the plan says so.
    pub fn go(&mut self, plan: &Plan, dice: &mut impl Dice) -> Result<Report, Refusal> {
        let grade = if plan.played_well {
            Grade::Well
        } else {
            Grade::Passed
        };
        self.come_back(plan, &grade.into(), dice)
    }

    /// The trip's game, against the mobs that [`Visit::come_back`] will meet with these dice. It
    /// has dice of its own, or it would give the loot away.
    pub fn game(&self, plan: &Plan, dice: &(impl Dice + Clone)) -> Result<Game, Refusal> {
        let (area, ..) = self.prepare(plan)?;
        let stats = self.stats();
        let foes = self.foes(plan, &mut dice.clone())?;
        let foes: Vec<Fight> = foes.iter().map(|mob| Fight::new(&stats, mob)).collect();
        let mut own = weeding::Rng::new((dice.clone().unit() * 1e9) as u64);
        Ok(Game::at_level(area.kind, plan.level, &foes, &mut own))
    }

    /// They are drawn first, so that they are the same however the game is played.
    fn foes(&self, plan: &Plan, dice: &mut impl Dice) -> Result<Vec<&'a Mob>, Refusal> {
        let (_, level, _) = self.prepare(plan)?;
        let met = level.mobs.draw(0, dice, |_| true).into_iter();
        Ok(met
            .filter_map(|it| self.catalogue.mobs.get(&it.mob_key))
            .collect())
    }

    /// The draws that playing well adds.
    pub fn extra_draws(&self) -> u64 {
        1 + u64::from(self.gifts().extra_draws)
    }

    /// A failed trip changes nothing, so it can be tried again at once. A defeat after a pass loses
    /// that run's loot and nothing else: the tool does not wear, and health is as at the start.
    pub fn come_back(
        &mut self,
        plan: &Plan,
        played: &Played,
        dice: &mut impl Dice,
    ) -> Result<Report, Refusal> {
        let (area, level, tool) = self.prepare(plan)?;
        let foes = self.foes(plan, dice)?;
        let mut report = Report {
            area: area.key.clone(),
            level: level.level,
            fights: Vec::new(),
            loot: Vec::new(),
            xp: 0,
            grade: played.grade,
            won: false,
            tool: tool.map(|tool| tool.key.clone()),
            tool_broke: false,
        };
        if played.grade == Grade::Failed {
            return Ok(report);
        }
        let in_season = |reward: &Reward| self.is_in_season(reward);
        let extra = if played.grade == Grade::Well {
            self.extra_draws()
        } else {
            0
        };
        report.loot.extend(
            level
                .rewards
                .draw(extra, dice, in_season)
                .into_iter()
                .cloned(),
        );
        let mut stats = self.stats();
        let hp_at_start = stats.hp;
        for (index, mob) in foes.iter().enumerate() {
            let fought = played.fights.get(index).cloned();
            let mut fight = fought.unwrap_or_else(|| Fight::new(&stats, mob));
            fight.finish();
            stats.hp = fight.hp;
            report.fights.push(fight);
            if stats.hp == 0 {
                break;
            }
            report
                .loot
                .extend(mob.drops.draw(0, dice, in_season).into_iter().cloned());
        }
        let wait = area.config.cooldown_seconds * (100 - self.gifts().rest_percent) / 100;
        self.start(Cooldown::Area(area.key.clone()), wait);
        report.won = stats.hp > 0;
        if report.won {
            let used = tool.and_then(|tool| Some((tool, self.copy_to_use(tool)?)));
            self.adjust_hp(i64::from(stats.hp) - i64::from(hp_at_start));
            report.loot.iter().for_each(|reward| self.grant(reward));
            report.xp = level.xp + foes.iter().map(|mob| mob.stats.xp_reward).sum::<u64>();
            self.gain_xp(report.xp);
            report.tool_broke = used.is_some_and(|(tool, id)| self.wear(tool, id));
            let record = self.player.record(&area.key).max(level.level);
            self.player.records.insert(area.key.clone(), record);
        }
        Ok(report)
    }

    /// Goes to the highest finished level that the player can enter in any area of this type. Where
    /// none is finished it is refused, since only a pass opens a level.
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
        plans.retain(|plan| self.may_run_quickly(&plan.area, plan.level));
        // If none is open, the easiest one's refusal is the useful one.
        let best = plans
            .iter()
            .find(|plan| self.can_go(plan).is_ok())
            .or(plans.last())
            .or(lowest.as_ref());
        self.quick_run(best.ok_or(Refusal::NoSuchPlace(kind))?, dice)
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
        let tool = match picked {
            Some(key) => Some(self.in_hand(key)?).filter(|item| need.is_met_by(item)),
            None => self.tools_for(need).first().copied(),
        };
        tool.ok_or_else(|| Refusal::NeedsTool(need.clone()))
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
            let before = self.player.clone();
            self.player.copies.remove(&id);
            self.take_off_what_is_gone();
            // Its spare may have been waiting for room.
            self.unpack_crate();
            self.replace_lost_gear(&before);
        }
        broke
    }
}
