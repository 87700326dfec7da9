//! Forgets what earlier screens left behind, so that a photograph is the same whatever was taken
//! before it.

use bevy::prelude::*;

use crate::graphics::Shake;
use crate::graphics::particles::Budget;
use crate::menus::PauseTab;
use crate::menus::rebind::Rebinding;
use crate::modes::farm::arcade::Chosen;
use crate::modes::farm::arcade::map::MapView;
use crate::modes::farm::barn::BarnTab;
use crate::modes::farm::barn::planner::Planner;
use crate::modes::farm::barn::shopping::Selection;
use crate::modes::farm::barn::tree::TreeView;
use crate::modes::farm::daily::record::HistoryPage;
use crate::modes::farm::day::effects::Timing;
use crate::modes::farm::day::lessons::Lesson;
use crate::modes::farm::ending::ConfettiOwed;
use crate::modes::farm::homestead::almanac::Opened;
use crate::modes::farm::homestead::fair::Picked;
use crate::modes::ranch::porch::{Errand, Porch};
use crate::modes::valley::{Browsing, Gate};
use crate::modes::workshop::workbench::Workbench;
use crate::services::input::Intent;
use crate::ui::Focus;
use crate::ui::toast::CurrentToast;

fn reset<R: Resource + Default>(world: &mut World) {
    world.insert_resource(R::default());
}

/// Whatever outlives its screen and shows in a later one belongs here: a timer, a selection, a
/// random stream.
pub(super) fn forget_earlier_screens(world: &mut World) {
    reset::<Intent>(world);
    reset::<Focus>(world);
    reset::<CurrentToast>(world);
    reset::<Shake>(world);
    reset::<Budget>(world);
    reset::<PauseTab>(world);
    reset::<ConfettiOwed>(world);
    reset::<MapView>(world);
    reset::<Chosen>(world);
    reset::<BarnTab>(world);
    reset::<Selection>(world);
    reset::<TreeView>(world);
    reset::<HistoryPage>(world);
    reset::<Planner>(world);
    reset::<Rebinding>(world);
    reset::<Picked>(world);
    reset::<Opened>(world);
    reset::<Lesson>(world);
    reset::<Timing>(world);
    reset::<Browsing>(world);
    reset::<Gate>(world);
    reset::<Workbench>(world);
    reset::<Porch>(world);
    reset::<Errand>(world);
}
