//! Turns the intent into a job's input, and holds the pointer while it is looking.

use bevy::prelude::*;
use ranch::{Input, Job, Look, Tool};
use save::StompMode;

use crate::core::InputMode;
use crate::services::input::{Device, Intent, Pointer, Signal};
use crate::services::viewport::Viewport;
use crate::state::Prefs;
use crate::ui::bounds;

const RADIANS_A_PIXEL: f32 = 0.0024;

/// A finger on it uses what is held.
#[derive(Component)]
pub(super) struct UseButton;

pub(super) struct Controls {
    /// The view follows these at once, without waiting for a tick.
    pub(super) facing: f32,
    pub(super) pitch: f32,
    pub(super) take_out: Option<Tool>,
    walk: Vec2,
    is_down: bool,
    /// By a press that no tick has seen yet, or by the toggle.
    is_latched: bool,
    toggles: bool,
}

impl Controls {
    pub(super) fn new(job: &Job) -> Self {
        let (facing, pitch) = job.look().radians();
        Self {
            facing,
            pitch,
            take_out: None,
            walk: Vec2::ZERO,
            is_down: false,
            is_latched: false,
            toggles: false,
        }
    }

    /// Says whether the player did anything.
    pub(super) fn read(&mut self, world: &mut World, job: &Job) -> bool {
        let mut buttons =
            world.query_filtered::<(&ComputedNode, &UiGlobalTransform), With<UseButton>>();
        let intent = world.resource::<Intent>();
        let comfort = world.resource::<Prefs>().comfort;
        let viewport = world.resource::<Viewport>();
        let is_touched = buttons.iter(world).any(|(node, place)| {
            intent
                .fingers
                .iter()
                .any(|&at| bounds(node, place, viewport).contains(at))
        });
        let turn = intent.look * RADIANS_A_PIXEL * comfort.sensitivity.factor();
        self.facing = (self.facing - turn.x).rem_euclid(std::f32::consts::TAU);
        self.pitch = (self.pitch + if comfort.invert { turn.y } else { -turn.y })
            .clamp(-Look::MAX_PITCH, Look::MAX_PITCH);
        self.walk = intent.steer.clamp_length_max(1.0);

        let was_down = std::mem::replace(&mut self.is_down, intent.attack_held || is_touched);
        self.toggles = comfort.use_mode == StompMode::Toggle;
        if intent.attack_pressed || is_touched && !was_down {
            self.is_latched = !(self.toggles && self.is_latched);
        }
        let slots = job.level().slots();
        let found: Vec<Tool> = slots
            .iter()
            .copied()
            .filter(|&tool| job.has(tool))
            .collect();
        for signal in &intent.signals {
            let index = found
                .iter()
                .position(|&tool| tool == self.take_out.unwrap_or(job.held()))
                .unwrap_or(0);
            let turned = |is_on: bool| {
                found[(index + if is_on { 1 } else { found.len() - 1 }) % found.len()]
            };
            self.take_out = match *signal {
                Signal::Slot(slot) => slots.get(slot).copied(),
                Signal::Tab(by) => Some(turned(by > 0)),
                Signal::Wheel(notches) => Some(turned(notches < 0.0)),
                // A browser gives a wheel's notch as a long pan.
                Signal::Pan(by) if by.y.abs() >= 40.0 => Some(turned(by.y < 0.0)),
                _ => self.take_out,
            };
        }
        self.walk != Vec2::ZERO || turn != Vec2::ZERO || self.is_latched
    }

    /// For one tick.
    pub(super) fn take(&mut self) -> Input {
        let using = self.is_latched || self.is_down && !self.toggles;
        self.is_latched &= self.toggles;
        let walk = self
            .walk
            .to_array()
            .map(|share| (share * 127.0).round() as i8);
        Input {
            walk,
            look: Look::from_radians(self.facing, self.pitch),
            using,
            take_out: self.take_out.take(),
        }
    }

    /// Switches the toggle off, since what it was switched on for is done.
    pub(super) fn let_go(&mut self) {
        self.is_latched = false;
    }
}

pub(super) fn hold_pointer(intent: &mut Intent) {
    if intent.mode == InputMode::FirstPerson && intent.device != Device::Touch {
        intent.pointer = Pointer::Held;
    }
}
