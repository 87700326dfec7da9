//! What the player is looking at.

use crate::layout::Lying;
use crate::{Job, RepairId, Rules, Spot, Tool};

/// How far past a ball's edge still counts, in metres.
const SLACK: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Tool(Tool),
    Repair(RepairId),
    Troublemaker,
}

impl Job {
    pub fn eye(&self) -> [f32; 3] {
        self.at.at_height(self.level.layout.hero.build().eye)
    }

    /// The centre and the radius of what must be looked at.
    pub fn ball(&self, target: Target) -> ([f32; 3], f32) {
        let layout = &self.level.layout;
        match target {
            Target::Tool(tool) => (
                layout
                    .tools
                    .iter()
                    .find(|it| it.tool == tool)
                    .map_or(self.eye(), Lying::centre),
                Lying::RADIUS,
            ),
            Target::Repair(id) => (self.level.repair(id).centre(), self.level.repair(id).radius),
            Target::Troublemaker => {
                let height = layout.troublemaker.who.habits().height;
                (
                    self.trouble.at.at_height(height * 0.6),
                    (height * 0.45).max(0.45),
                )
            }
        }
    }

    /// Near enough, and with nothing in the way, wherever the player is looking.
    pub fn is_in_reach(&self, target: Target) -> bool {
        let (centre, radius) = self.ball(target);
        let rules = Rules::get();
        let reach = if target == Target::Troublemaker {
            rules.calming_reach
        } else {
            rules.reach
        };
        self.at.distance(Spot::under(centre)) <= reach + radius
            && self.level.is_in_sight(self.eye(), centre, radius)
    }

    /// Of the things in reach that the gaze passes through, the one that it passes nearest the
    /// middle of.
    pub fn target(&self) -> Option<Target> {
        let eye = self.eye();
        let gaze = self.look.direction();
        let layout = &self.level.layout;
        let can_calm = self.held == layout.troublemaker.who.habits().calmed_by;
        let miss = |target: Target| {
            let (centre, radius) = self.ball(target);
            let offset = [0, 1, 2].map(|axis| centre[axis] - eye[axis]);
            let along = (0..3)
                .map(|axis| offset[axis] * gaze[axis])
                .sum::<f32>()
                .max(0.0);
            let gap = (offset.iter().map(|it| it * it).sum::<f32>() - along * along)
                .max(0.0)
                .sqrt();
            let share = Some(gap / (radius + SLACK))
                .filter(|&share| share <= 1.0 && self.is_in_reach(target))?;
            // A troublemaker comes first for somebody ready to calm it, and otherwise last.
            Some(match target {
                Target::Troublemaker => 2.0 * f32::from(!can_calm),
                Target::Tool(_) => share / 2.0,
                Target::Repair(_) => share,
            })
        };
        let tools = layout
            .tools
            .iter()
            .filter(|it| !self.has(it.tool))
            .map(|it| Target::Tool(it.tool));
        let all = [Target::Troublemaker]
            .into_iter()
            .chain(tools)
            .chain(self.broken().map(Target::Repair));
        all.filter_map(|target| Some((miss(target)?, target)))
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map(|it| it.1)
    }
}
