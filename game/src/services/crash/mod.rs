//! When the game cannot go on, it saves, writes a log, and tells the player where that is.

#[cfg_attr(desktop, path = "desktop.rs")]
#[cfg_attr(target_os = "android", path = "android.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod native;

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;
use i18n::{Notation, Texts};
#[cfg(desktop)]
pub(crate) use native::tell;
use save::{Folder, Memo};

use super::locale::{Words, system_language};
use crate::core::this_instant;
use crate::state::{Notice, Notices, Slots, note_profile, rescue};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, tell_of_the_last);
    app.add_systems(Last, follow.run_if(resource_changed::<Words>));
}

/// What a report needs, since a panic cannot reach the world.
struct Context {
    home: Folder,
    texts: Option<Arc<Texts>>,
    graphics: String,
}

static CONTEXT: Mutex<Option<Context>> = Mutex::new(None);

fn context() -> MutexGuard<'static, Option<Context>> {
    CONTEXT.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Its text is `crash-NAME`.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
enum Cause {
    Fault,
    GraphicsLost,
    NoGraphics,
    NoDisplay,
}

impl Cause {
    /// The engine tells of these only by panicking.
    fn of_panic(message: &str) -> Self {
        let has = |signs: &[&str]| signs.iter().any(|sign| message.contains(sign));
        if has(&["Failed to build event loop", "could not be loaded"]) {
            Self::NoDisplay
        } else if has(&["device is lost"]) {
            Self::GraphicsLost
        } else {
            Self::Fault
        }
    }
}

/// For a game that somebody is playing. It comes before the engine starts, which may fail too.
pub(crate) fn report_crashes(home: Folder) {
    *context() = Some(Context {
        home,
        texts: None,
        graphics: String::new(),
    });
    std::panic::set_hook(Box::new(|panic| {
        let message = panic.payload_as_str().unwrap_or_default();
        report(Cause::of_panic(message), &panic.to_string());
    }));
}

/// So that a package's check can look for its name in the log's stack.
#[cfg(not(target_os = "android"))]
#[inline(never)]
pub(crate) fn on_purpose() {
    panic!("this crash was asked for");
}

fn follow(words: Res<Words>) {
    if let Some(context) = &mut *context() {
        context.texts = Some(words.0.clone());
    }
}

pub(crate) fn note_graphics(description: String) {
    if let Some(context) = &mut *context() {
        context.graphics = description;
    }
}

pub(crate) fn graphics_failed(world: &mut World, error: &canvas::Error) {
    if context().is_none() {
        // Nobody is playing: it is the benchmark.
        error!("{error}");
        world.write_message(AppExit::error());
        return;
    }
    note_profile(world);
    let cause = match error {
        canvas::Error::NoDevice(_) => Cause::NoGraphics,
        canvas::Error::Lost(_) => Cause::GraphicsLost,
        canvas::Error::Refused(_) => Cause::Fault,
    };
    report(cause, &format!("graphics error: {error}"));
}

fn report(cause: Cause, detail: &str) {
    static HAS_BEGUN: AtomicBool = AtomicBool::new(false);
    if HAS_BEGUN.swap(true, Ordering::SeqCst) {
        return native::wait_for_the_end();
    }
    let Some(context) = context().take() else {
        return;
    };
    let is_saved = rescue_in_time();
    let log = log_text(&context, detail);
    let is_logged = context.home.log_crash(&log).is_ok();

    let first = || Arc::new(Texts::new(system_language(), Notation::Short));
    let texts = context.texts.clone().unwrap_or_else(first);
    let file = context.home.crash_log().display().to_string();
    let mut lines = vec![texts.get(&format!("crash-{cause}"))];
    lines.extend(is_saved.then(|| texts.get("crash-saved")));
    lines.push(match is_logged {
        true => texts.with("crash-log", &[("file", &file)]),
        false => detail.into(),
    });
    let is_told = native::report(&texts.get("game-title"), &lines.join("\n\n"), &log);
    // A failure to start is no news once the game does start.
    if !is_told && is_logged && !context.graphics.is_empty() {
        let _ = context.home.remember(Memo::UntoldCrash, this_instant());
    }
    native::end();
}

/// The thread that panicked may be holding the save, for good.
fn rescue_in_time() -> bool {
    if cfg!(target_arch = "wasm32") {
        return rescue();
    }
    let (done, outcome) = std::sync::mpsc::channel();
    let _ = std::thread::Builder::new().spawn(move || done.send(rescue()));
    outcome.recv_timeout(std::time::Duration::from_secs(5)) == Ok(true)
}

/// `cargo xtask crash` looks for this function's name, to learn where the program was loaded.
#[inline(never)]
fn log_text(context: &Context, detail: &str) -> String {
    use std::env::consts::{ARCH, OS};
    let landmark: fn(&Context, &str) -> String = log_text;
    format!(
        "Grandpa's Farm {} {OS} {ARCH}\n{}\n{}\n\n{detail}\n\nlandmark {landmark:p}\n{}\n",
        env!("CARGO_PKG_VERSION"),
        this_instant(),
        context.graphics,
        native::stack(),
    )
}

fn tell_of_the_last(slots: Res<Slots>, mut notices: ResMut<Notices>) {
    if slots.home.recall::<String>(Memo::UntoldCrash).is_some()
        && slots.home.forget(Memo::UntoldCrash).is_ok()
    {
        notices.push_back(Notice::Crashed(slots.home.crash_log()));
    }
}
