//! One goal for each kind of plant, in steps without end.

use super::Farm;
use crate::day::Tally;
use crate::units::{add_counts, round_up};
use crate::{Coins, Kind, MAX_COUNTED, Stat, Tuning};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Goal {
    pub steps_met: u32,
    /// Pulled toward the next step.
    pub progress: u64,
    /// Pulled ever.
    pub total: u64,
    /// The rewards of steps met and not yet claimed.
    pub unclaimed: Coins,
}

impl Goal {
    pub fn is_ready(&self) -> bool {
        self.unclaimed > Coins::ZERO
    }

    /// How many plants a step asks for; the first is step 0.
    pub fn asked(tuning: &Tuning, kind: Kind, step: u32) -> u64 {
        let steps = &tuning.goals.steps;
        let listed = step.min(steps.len() as u32 - 1);
        let plants = steps[listed as usize].0 + tuning.goals.then_add * f64::from(step - listed);
        let rarity = tuning.plants.get(&kind).map_or(1.0, |plant| plant.rarity);
        (round_up(plants * rarity) as u64).clamp(1, MAX_COUNTED)
    }
}

impl Farm {
    pub fn goals_ready(&self) -> usize {
        self.goals.values().filter(|goal| goal.is_ready()).count()
    }

    /// What a step would pay if it were met today.
    pub fn goal_reward(&self, tuning: &Tuning, kind: Kind, step: u32) -> Coins {
        let coins = tuning.plants.get(&kind).map_or(0.0, |plant| plant.coins);
        let worth = Goal::asked(tuning, kind, step) as f64 * coins;
        Coins::new(worth * self.situation(tuning).stat(tuning, Stat::GoalReward))
    }

    /// Pays out a kind's rewards, and says how much that was.
    pub fn claim(&mut self, kind: Kind) -> Coins {
        let reward = self
            .goals
            .get_mut(&kind)
            .map(|goal| std::mem::take(&mut goal.unclaimed))
            .unwrap_or_default();
        self.coins += reward;
        self.records.coins_earned += reward;
        reward
    }

    pub(super) fn count_toward_goals(&mut self, tuning: &Tuning, tally: &Tally) -> Vec<Kind> {
        let mut met = Vec::new();
        for (&kind, &count) in &tally.pulled {
            let mut goal = self.goals.get(&kind).copied().unwrap_or_default();
            goal.total = add_counts(goal.total, count.into());
            goal.progress = add_counts(goal.progress, count.into());
            // A plant meets one step at most, which also bounds the work for an edited save.
            for _ in 0..count {
                let Some(left) =
                    goal.progress
                        .checked_sub(Goal::asked(tuning, kind, goal.steps_met))
                else {
                    break;
                };
                goal.progress = left;
                goal.unclaimed += self.goal_reward(tuning, kind, goal.steps_met);
                goal.steps_met = goal.steps_met.saturating_add(1);
                met.push(kind);
            }
            self.goals.insert(kind, goal);
        }
        met.dedup();
        met
    }
}
