//! Controls that are too small for a finger.

use super::{Fault, Finding, Label, key_within};
use crate::harness::driver::Driver;
use crate::services::viewport::{TOUCH_TARGET, Viewport};

impl Driver {
    /// Once touched, a screen is laid out again with larger targets. That layout is the one
    /// measured, and each finding is placed where its control is now.
    pub(super) fn small_targets(&mut self, labels: &[Label]) -> Vec<Finding> {
        let shown = self.controls();
        let was_touched = self.get::<Viewport>().touch;
        self.set_touch(true);
        let touched = self.controls();
        self.set_touch(was_touched);
        // Layout rounds to whole pixels.
        let small = touched
            .into_iter()
            .filter(|(_, area)| area.size().min_element() < TOUCH_TARGET - 1.0);
        let finding = |(name, area): (String, bevy::math::Rect)| {
            let detail = format!(
                "`{name}` is {:.0}×{:.0} px, under {TOUCH_TARGET}",
                area.width(),
                area.height()
            );
            let place = shown
                .iter()
                .find(|control| control.0 == name)
                .map_or(area, |control| control.1);
            Finding::new(Fault::SmallTarget, key_within(place, labels), detail, place)
        };
        let mut findings: Vec<Finding> = small.map(finding).collect();
        findings.sort_by_key(|found| found.area);
        findings
    }
}
