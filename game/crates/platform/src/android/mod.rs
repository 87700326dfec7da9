//! The share sheet, the clipboard and the screen's edges, which only Java can reach.

use android_activity::AndroidApp;
use jni::errors::Result;
use jni::objects::{JObject, JString};
use jni::refs::Global;
use jni::{Env, JValue, JavaVM, jni_sig, jni_str};

/// The first version with notches.
const PIE: i32 = 28;
/// `View`'s flags for a stable layout under hidden bars, which a swipe shows for a moment.
const IMMERSIVE: i32 = 0x1706;

macro_rules! call {
    ($env:expr, $object:expr, $name:literal, $signature:literal $(, $argument:expr)*) => {
        $env.call_method($object, jni_str!($name), jni_sig!($signature), &[$(JValue::from($argument)),*])
    };
}

// After the macro, which it uses.
pub mod documents;

/// A Java exception comes back as an error.
#[expect(unsafe_code)]
fn with_activity<T>(
    app: &AndroidApp,
    work: impl FnOnce(&mut Env, &JObject) -> Result<T>,
) -> Result<T> {
    // SAFETY: the app holds the process's one virtual machine.
    let machine = unsafe { JavaVM::from_raw(app.vm_as_ptr().cast()) };
    machine.attach_current_thread(|env| {
        let raw: jni::sys::jobject = app.activity_as_ptr().cast();
        // SAFETY: it is a global reference that lives as long as `app`, and the cast does not own
        // it.
        let activity = unsafe { env.as_cast_raw::<Global<JObject>>(&raw) }?;
        work(env, &activity)
    })
}

fn string<'local>(env: &mut Env<'local>, text: &str) -> Result<JObject<'local>> {
    env.new_string(text).map(Into::into)
}

/// For content of this media type, with a text under a key if there is one.
fn intent<'local>(
    env: &mut Env<'local>,
    action: &str,
    kind: &str,
    extra: Option<(&str, &str)>,
) -> Result<JObject<'local>> {
    let action = string(env, action)?;
    let intent = env.new_object(
        jni_str!("android/content/Intent"),
        jni_sig!("(Ljava/lang/String;)V"),
        &[(&action).into()],
    )?;
    let kind = string(env, kind)?;
    call!(
        env,
        &intent,
        "setType",
        "(Ljava/lang/String;)Landroid/content/Intent;",
        &kind
    )?;
    if let Some((key, text)) = extra {
        let key = string(env, key)?;
        let text = string(env, text)?;
        call!(
            env,
            &intent,
            "putExtra",
            "(Ljava/lang/String;Ljava/lang/String;)Landroid/content/Intent;",
            &key,
            &text
        )?;
    }
    Ok(intent)
}

/// Offers the text to the other apps.
pub fn share(app: &AndroidApp, text: &str) -> Result<()> {
    with_activity(app, |env, activity| {
        let text = Some(("android.intent.extra.TEXT", text));
        let intent = intent(env, "android.intent.action.SEND", "text/plain", text)?;
        let class = jni_str!("android/content/Intent");
        let signature =
            jni_sig!("(Landroid/content/Intent;Ljava/lang/CharSequence;)Landroid/content/Intent;");
        let no_title = JObject::null();
        let arguments = [(&intent).into(), (&no_title).into()];
        let chooser = env
            .call_static_method(class, jni_str!("createChooser"), signature, &arguments)?
            .l()?;
        call!(
            env,
            activity,
            "startActivity",
            "(Landroid/content/Intent;)V",
            &chooser
        )
        .map(drop)
    })
}

fn clipboard<'local>(env: &mut Env<'local>, activity: &JObject) -> Result<JObject<'local>> {
    let name = string(env, "clipboard")?;
    call!(
        env,
        activity,
        "getSystemService",
        "(Ljava/lang/String;)Ljava/lang/Object;",
        &name
    )?
    .l()
}

pub fn copy(app: &AndroidApp, text: &str) -> Result<()> {
    with_activity(app, |env, activity| {
        let clipboard = clipboard(env, activity)?;
        let text = string(env, text)?;
        call!(
            env,
            &clipboard,
            "setText",
            "(Ljava/lang/CharSequence;)V",
            &text
        )
        .map(drop)
    })
}

/// An error if it holds no text.
pub fn paste(app: &AndroidApp) -> Result<String> {
    with_activity(app, |env, activity| {
        let clipboard = clipboard(env, activity)?;
        let held = call!(env, &clipboard, "getText", "()Ljava/lang/CharSequence;")?.l()?;
        let text = call!(env, &held, "toString", "()Ljava/lang/String;")?.l()?;
        env.cast_local::<JString>(text)?.try_to_string(env)
    })
}

fn root_view<'local>(env: &mut Env<'local>, activity: &JObject) -> Result<JObject<'local>> {
    let window = call!(env, activity, "getWindow", "()Landroid/view/Window;")?.l()?;
    call!(env, &window, "getDecorView", "()Landroid/view/View;")?.l()
}

/// The system shows them again whenever the game loses the focus.
pub fn hide_system_bars(app: &AndroidApp) {
    let own = app.clone();
    app.run_on_java_main_thread(Box::new(move || {
        // Where this fails, the bars just stay.
        let _ = with_activity(&own, |env, activity| {
            // Android 8 can make the clipboard only on this thread, and then keeps it for the
            // others.
            clipboard(env, activity)?;
            let view = root_view(env, activity)?;
            call!(env, &view, "setSystemUiVisibility", "(I)V", IMMERSIVE).map(drop)
        });
    }));
}

/// Android would keep the process, and a window can be made only once in each. Destructors are
/// skipped, since the system's own threads still use what they would free.
#[expect(unsafe_code)]
pub fn end_process() -> ! {
    unsafe extern "C" {
        safe fn _exit(status: i32) -> !;
    }
    _exit(0)
}

/// The event loop never hears of it, and the system would wait for the loop for ever.
pub fn end_process_when_destroyed(app: &AndroidApp) {
    let app = app.clone();
    std::thread::spawn(move || {
        while !with_activity(&app, |env, activity| {
            call!(env, activity, "isDestroyed", "()Z")?.z()
        })
        .unwrap_or(false)
        {
            std::thread::sleep(std::time::Duration::from_secs(1));
        }
        end_process()
    });
}

/// How far a notch reaches in from the left, top, right and bottom, in physical pixels.
pub fn insets(app: &AndroidApp) -> Result<[i32; 4]> {
    with_activity(app, |env, activity| {
        let view = root_view(env, activity)?;
        let insets = call!(
            env,
            &view,
            "getRootWindowInsets",
            "()Landroid/view/WindowInsets;"
        )?
        .l()?;
        if AndroidApp::sdk_version() < PIE {
            return Ok([0; 4]);
        }
        let notch = call!(
            env,
            &insets,
            "getDisplayCutout",
            "()Landroid/view/DisplayCutout;"
        )?
        .l()?;
        if notch.is_null() {
            return Ok([0; 4]);
        }
        Ok([
            call!(env, &notch, "getSafeInsetLeft", "()I")?.i()?,
            call!(env, &notch, "getSafeInsetTop", "()I")?.i()?,
            call!(env, &notch, "getSafeInsetRight", "()I")?.i()?,
            call!(env, &notch, "getSafeInsetBottom", "()I")?.i()?,
        ])
    })
}
