//! The sound device. It is opened again when it fails or another becomes the usual one, as when
//! headphones come or go, and it is closed while the app is suspended.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;
use bevy::window::{AppLifecycle, WindowEvent};
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, DeviceId, StreamError};
use rodio::mixer::Mixer;
use rodio::{DeviceSinkBuilder, MixerDeviceSink};

/// Seconds between two looks at the devices.
const LOOK_EVERY: f32 = 1.0;
/// A new device may take a moment to appear. Each try in vain makes ALSA print, so they end.
const TRIES: u32 = 5;

/// What has opened a sound device, or a stand-in for it.
pub(super) trait Speakers: Sized + Send + Sync + 'static {
    /// It sets the flag when it can play no more. Only the last try settles for any device but the
    /// usual one, since it would keep that one from a sound server that is starting again.
    fn open(failed: Arc<AtomicBool>, is_last_try: bool) -> Option<Self>;
    /// Tells one usual device from the next.
    fn usual() -> Option<DeviceId>;
}

impl Speakers for MixerDeviceSink {
    fn open(failed: Arc<AtomicBool>, is_last_try: bool) -> Option<Self> {
        let on_error = move |error| {
            if !matches!(error, StreamError::BufferUnderrun) {
                failed.store(true, Ordering::Relaxed);
            }
        };
        let open = |device| {
            let builder = DeviceSinkBuilder::from_device(device).ok()?;
            let builder = builder.with_error_callback(on_error.clone());
            builder.open_sink_or_fallback().ok()
        };
        let host = cpal::default_host();
        let is_heard = |device: &cpal::Device| {
            let about = device.description();
            about.is_ok_and(|it| it.driver().is_some_and(|driver| driver != "null"))
        };
        let any_other = || host.output_devices().ok()?.filter(is_heard).find_map(open);
        let mut sink = host
            .default_output_device()
            .and_then(open)
            .or_else(|| is_last_try.then(any_other)?)?;
        sink.log_on_drop(false);
        Some(sink)
    }

    fn usual() -> Option<DeviceId> {
        cpal::default_host().default_output_device()?.id().ok()
    }
}

#[derive(Resource)]
pub(super) struct Output<S: Speakers = MixerDeviceSink> {
    speakers: Option<S>,
    failed: Arc<AtomicBool>,
    /// How many have been opened. What played on an earlier one is gone.
    pub(super) opened: u32,
    usual: Option<DeviceId>,
    tries_left: u32,
    next_look: f32,
    is_suspended: bool,
}

impl<S: Speakers> Default for Output<S> {
    fn default() -> Self {
        Self {
            speakers: None,
            failed: default(),
            opened: 0,
            usual: S::usual(),
            tries_left: 1,
            next_look: 0.0,
            is_suspended: false,
        }
    }
}

impl Output {
    pub(super) fn mixer(&self) -> Option<&Mixer> {
        self.speakers.as_ref().map(MixerDeviceSink::mixer)
    }
}

impl<S: Speakers> Output<S> {
    fn hear(&mut self, event: &WindowEvent) {
        let is_away = match event {
            WindowEvent::AppLifecycle(AppLifecycle::WillSuspend | AppLifecycle::Suspended) => true,
            WindowEvent::AppLifecycle(AppLifecycle::Running) => false,
            // A phone that locks may stop the game's frames without suspending it.
            WindowEvent::WindowFocused(change) if cfg!(target_os = "android") => !change.focused,
            // The player may have been away to plug something in.
            WindowEvent::WindowFocused(change) if change.focused => {
                return self.tries_left = self.tries_left.max(1);
            }
            _ => return,
        };
        if is_away {
            self.speakers = None;
        } else if self.is_suspended {
            self.tries_left = TRIES;
            self.next_look = 0.0;
        }
        self.is_suspended = is_away;
    }

    fn look(&mut self, now: f32) {
        // At once: a broken stream may report its error in a tight loop.
        if self.failed.swap(false, Ordering::Relaxed) {
            self.speakers = None;
            self.tries_left = TRIES;
        }
        if self.is_suspended || now < self.next_look {
            return;
        }
        self.next_look = now + LOOK_EVERY;
        let usual = S::usual();
        if usual != self.usual {
            self.usual = usual;
            self.speakers = None;
            self.tries_left = TRIES;
        }
        if self.speakers.is_none() && self.tries_left > 0 {
            self.tries_left -= 1;
            self.failed = default();
            self.speakers = S::open(self.failed.clone(), self.tries_left == 0);
            self.opened += u32::from(self.speakers.is_some());
        }
    }
}

pub(super) fn keep_open(
    mut output: ResMut<Output>,
    mut events: MessageReader<WindowEvent>,
    time: Res<Time<Real>>,
) {
    events.read().for_each(|event| output.hear(event));
    output.look(time.elapsed_secs());
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use bevy::window::WindowFocused;

    use super::*;

    thread_local! {
        static PLUGGED_IN: Cell<Option<&'static str>> = const { Cell::new(None) };
    }

    struct StandIn(&'static str, Arc<AtomicBool>);

    impl Speakers for StandIn {
        fn open(failed: Arc<AtomicBool>, _: bool) -> Option<Self> {
            let name = PLUGGED_IN.get().filter(|&name| name != "busy")?;
            Some(Self(name, failed))
        }

        fn usual() -> Option<DeviceId> {
            let name = PLUGGED_IN.get()?.replace("busy", "speakers");
            Some(DeviceId(cpal::default_host().id(), name))
        }
    }

    #[test]
    fn sound_follows_the_headphones_outlives_an_error_and_is_closed_while_suspended() {
        let mut output = Output::<StandIn>::default();
        let mut now = 0.0;
        let mut heard_after = |output: &mut Output<StandIn>, device, seconds| {
            PLUGGED_IN.set(device);
            for _ in 0..seconds {
                now += 1.0;
                output.look(now);
            }
            output.speakers.as_ref().map(|it| it.0)
        };
        let fail = |output: &Output<StandIn>| {
            let failed = &output.speakers.as_ref().unwrap().1;
            failed.store(true, Ordering::Relaxed);
        };
        assert_eq!(heard_after(&mut output, None, 9), None);
        for device in [Some("speakers"), Some("headphones"), Some("speakers")] {
            assert_eq!(heard_after(&mut output, device, 9), device);
        }
        assert_eq!(output.opened, 3);

        fail(&output);
        assert_eq!(heard_after(&mut output, Some("busy"), 2), None);
        assert!(heard_after(&mut output, Some("speakers"), 1).is_some());

        fail(&output);
        heard_after(&mut output, Some("busy"), 9);
        assert_eq!(heard_after(&mut output, Some("speakers"), 9), None);
        output.hear(&WindowEvent::WindowFocused(WindowFocused {
            window: Entity::PLACEHOLDER,
            focused: true,
        }));
        assert!(heard_after(&mut output, Some("speakers"), 1).is_some());

        output.hear(&AppLifecycle::Suspended.into());
        assert_eq!(heard_after(&mut output, Some("speakers"), 9), None);
        output.hear(&AppLifecycle::Running.into());
        assert!(heard_after(&mut output, Some("speakers"), 1).is_some());
    }
}
