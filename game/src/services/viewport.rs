//! How the 1280×720 design fits the window that there is.

use bevy::prelude::*;

use super::input::{Device, Intent};
use crate::core::Step;
use crate::state::Prefs;

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(Viewport::new(BASE, 1.0, default(), 1.0, false));
    app.add_systems(Update, measure.in_set(Step::Derive));
}

/// The play area, in world units. It is always wholly in view.
pub(crate) const BASE: Vec2 = Vec2::new(1280.0, 720.0);
/// Every screen's layout works in this much room, in interface units.
pub(crate) const MIN_ROOM: Vec2 = Vec2::new(860.0, 440.0);
/// With less room than either of these, a screen is compact.
pub(crate) const WIDE_ROOM: f32 = 1100.0;
pub(crate) const TALL_ROOM: f32 = 620.0;
/// A header this wide has room for a title and for every name.
pub(crate) const WIDEST_ROOM: f32 = 1270.0;
pub(crate) const SMALLEST_WINDOW: UVec2 = UVec2::new(640, 360);
/// The smallest text, 15 units, is then 12 pixels.
const MIN_UI_SCALE: f32 = 0.8;
/// What the smallest window has. A browser's can be smaller still: the interface then shrinks to
/// keep this much room, as far as the last scale.
const SMALLEST_ROOM: Vec2 = Vec2::new(800.0, 450.0);
const LAST_UI_SCALE: f32 = 0.2;
/// Less than a phone's notches leave of that. With less still, the interface is cropped.
pub(crate) const CROPPED_ROOM: Vec2 = Vec2::new(640.0, 380.0);
/// In world units. A sliver of a window is endless one way, and would be filled with scenery for
/// ever.
const MAX_WORLD: Vec2 = Vec2::new(5.0 * BASE.x, 5.0 * BASE.y);
pub(crate) const TOUCH_TARGET: f32 = 48.0;

/// How far a phone's notch, corners and gesture bar reach in from each edge, in pixels.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct SafeArea {
    pub(crate) top_left: Vec2,
    pub(crate) bottom_right: Vec2,
}

/// "Pixels" are logical ones: a phone's dp.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Viewport {
    pub(crate) window: Vec2,
    /// Physical pixels to a pixel.
    pub(crate) density: f32,
    /// Pixels to a world unit.
    pub(crate) scale: f32,
    /// Pixels to an interface unit.
    pub(crate) ui_scale: f32,
    pub(crate) touch: bool,
    pub(crate) safe: SafeArea,
}

impl Viewport {
    fn new(window: Vec2, density: f32, safe: SafeArea, interface_size: f32, touch: bool) -> Self {
        let scale = (window / BASE).min_element();
        let usable = window - safe.top_left - safe.bottom_right;
        let wanted = (scale * interface_size).min((usable / MIN_ROOM).min_element());
        let least = (window / SMALLEST_ROOM)
            .min_element()
            .clamp(LAST_UI_SCALE, MIN_UI_SCALE);
        // In steps, or dragging the window's corner would rasterise every font at every size.
        let ui_scale = (wanted.max(least) * 40.0 + 0.01).floor() / 40.0;
        Self {
            window,
            density,
            scale,
            ui_scale,
            touch,
            safe,
        }
    }

    /// Physical pixels to a world unit.
    pub(crate) fn sharpness(&self) -> f32 {
        self.scale * self.density
    }

    pub(crate) fn has_shape_of(&self, other: &Self) -> bool {
        (self.window, self.density) == (other.window, other.density)
    }

    /// The window in world units.
    pub(crate) fn world(&self) -> Vec2 {
        (self.window / self.scale).min(MAX_WORLD)
    }

    /// The safe part of the window, in interface units.
    pub(crate) fn room(&self) -> Vec2 {
        ((self.window - self.safe.top_left - self.safe.bottom_right) / self.ui_scale)
            .max(CROPPED_ROOM)
    }

    /// The unsafe edges in interface units, times `sign`: inward for 1, and outward for -1.
    pub(crate) fn insets(&self, sign: f32) -> UiRect {
        let [near, far] = [self.safe.top_left, self.safe.bottom_right]
            .map(|pixels| sign * pixels / self.ui_scale);
        UiRect::px(near.x, far.x, near.y, far.y)
    }

    /// A phone, or a large interface: secondary panels give way.
    pub(crate) fn is_compact(&self) -> bool {
        self.room().y < TALL_ROOM || self.room().x < WIDE_ROOM
    }

    /// The least side of a control, in interface units.
    pub(crate) fn target(&self) -> f32 {
        if self.touch {
            (TOUCH_TARGET / self.ui_scale.max(MIN_UI_SCALE)).max(44.0)
        } else {
            44.0
        }
    }

    /// From pixels, with y down from the top left, to the world, with y up from the centre.
    pub(crate) fn pixel_to_world(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.window / 2.0) / self.scale * Vec2::new(1.0, -1.0)
    }

    pub(crate) fn world_to_pixel(&self, world: Vec2) -> Vec2 {
        world * Vec2::new(1.0, -1.0) * self.scale + self.window / 2.0
    }
}

/// For the work that comes before the first frame, by when the window may not know its own size.
pub(crate) fn foresee(world: &mut World, window: Vec2, density: f32) {
    let interface_size = world.resource::<Prefs>().interface_size.factor();
    let window = window.max(Vec2::ONE);
    world.insert_resource(Viewport::new(
        window,
        density,
        default(),
        interface_size,
        false,
    ));
}

fn measure(
    window: Single<&Window>,
    (prefs, safe): (Res<Prefs>, Res<SafeArea>),
    intent: Res<Intent>,
    mut viewport: ResMut<Viewport>,
    mut ui: ResMut<UiScale>,
) {
    // A minimised window has no size.
    if window.size().min_element() >= 1.0 {
        // Once touched, a screen keeps its large targets: a layout must not jump between devices.
        let touch = viewport.touch || intent.device == Device::Touch;
        viewport.set_if_neq(Viewport::new(
            window.size(),
            window.scale_factor(),
            *safe,
            prefs.interface_size.factor(),
            touch,
        ));
    }
    if ui.0 != viewport.ui_scale {
        ui.0 = viewport.ui_scale;
    }
}
