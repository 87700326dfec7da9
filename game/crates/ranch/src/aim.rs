//! What the player is looking at.

use crate::layout::Lying;
use crate::{Job, RepairId, Rules, Spot, Tool};

/// How far past a ball's edge still counts, in metres.
const SLACK: f32 = 0.1;
/// As a share of the miss that still counts.
const STRAIGHT_AT: f32 = 0.65;
const DEAD_ON: f32 = 0.25;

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

    /// How far from its middle the gaze passes, where 1 is the most that counts.
    fn miss(&self, target: Target) -> f32 {
        let (eye, gaze) = (self.eye(), self.look.direction());
        let (centre, radius) = self.ball(target);
        let offset = [0, 1, 2].map(|axis| centre[axis] - eye[axis]);
        let along = (0..3)
            .map(|axis| offset[axis] * gaze[axis])
            .sum::<f32>()
            .max(0.0);
        let squared = offset.iter().map(|it| it * it).sum::<f32>() - along * along;
        let rules = Rules::get();
        let slack = match target {
            Target::Troublemaker => SLACK,
            _ => SLACK + rules.aim_cone * along,
        };
        squared.max(0.0).sqrt() / (radius + slack)
    }

    fn targets(&self) -> impl Iterator<Item = Target> {
        let tools = self
            .level
            .layout
            .tools
            .iter()
            .filter(|it| !self.has(it.tool));
        [Target::Troublemaker]
            .into_iter()
            .chain(tools.map(|it| Target::Tool(it.tool)))
            .chain(self.broken().map(Target::Repair))
    }

    /// Of the things in reach that the gaze passes through, the one that it passes nearest the
    /// middle of. A repair that is under way is kept through a wobble.
    pub fn target(&self) -> Option<Target> {
        let under_way = self.work.map(|work| Target::Repair(work.0));
        let is_kept = |&it: &Target| self.miss(it) <= Rules::get().aim_kept && self.is_in_reach(it);
        let can_calm = self.held == self.level.layout.troublemaker.who.habits().calmed_by;
        let rank = |target: Target| {
            let share =
                Some(self.miss(target)).filter(|&it| it <= 1.0 && self.is_in_reach(target))?;
            // A troublemaker comes first for somebody ready to calm it, and otherwise last.
            Some(match target {
                Target::Troublemaker => 2.0 * f32::from(!can_calm),
                Target::Tool(_) => share / 2.0,
                Target::Repair(_) => share,
            })
        };
        let ranked = self
            .targets()
            .filter_map(|target| Some((rank(target)?, target)));
        let best = || ranked.min_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1);
        let is_meant = |&it: &Target| !self.looks_past(it);
        under_way
            .filter(is_kept)
            .or_else(|| best().filter(is_meant))
    }

    /// Whether the gaze only brushes this mess, on its way to a tool that is out of reach.
    fn looks_past(&self, near: Target) -> bool {
        let is_eyed = |far: Target| matches!(far, Target::Tool(_)) && self.miss(far) <= DEAD_ON;
        matches!(near, Target::Repair(_))
            && self.miss(near) > 2.0 * DEAD_ON
            && self.too_far().is_some_and(is_eyed)
    }

    /// A mess or a tool that is looked straight at, and that is in sight but out of reach.
    pub fn too_far(&self) -> Option<Target> {
        let is_seen = |&target: &Target| {
            let (centre, radius) = self.ball(target);
            target != Target::Troublemaker
                && self.miss(target) <= STRAIGHT_AT
                && !self.is_in_reach(target)
                && self.level.is_in_sight(self.eye(), centre, radius)
        };
        (self.targets().filter(is_seen)).min_by(|&a, &b| self.miss(a).total_cmp(&self.miss(b)))
    }
}
