//! Files that the player picks, anywhere that the system can reach. It needs no permission.
//!
//! The picker answers only to a subclass of the activity. The packager's `dex.rs` writes one that
//! keeps the answer in a field.

use android_activity::AndroidApp;
use jni::errors::Result;
use jni::objects::{JObject, JString};
use jni::{Env, JValue, jni_sig, jni_str};

use super::{intent, string, with_activity};

pub fn pick_to_read(app: &AndroidApp) -> Result<()> {
    // Chat apps give a file whatever type they like.
    pick(app, "android.intent.action.OPEN_DOCUMENT", "*/*", None)
}

pub fn pick_to_write(app: &AndroidApp, name: &str) -> Result<()> {
    let kind = match name.ends_with(".json") {
        true => "application/json",
        false => "text/plain",
    };
    pick(
        app,
        "android.intent.action.CREATE_DOCUMENT",
        kind,
        Some(name),
    )
}

fn pick(app: &AndroidApp, action: &str, kind: &str, name: Option<&str>) -> Result<()> {
    with_activity(app, |env, activity| {
        // An answer that nobody took must not pass for this one's.
        forget_answer(env, activity)?;
        let title = name.map(|name| ("android.intent.extra.TITLE", name));
        let intent = intent(env, action, kind, title)?;
        let openable = string(env, "android.intent.category.OPENABLE")?;
        call!(
            env,
            &intent,
            "addCategory",
            "(Ljava/lang/String;)Landroid/content/Intent;",
            &openable
        )?;
        call!(
            env,
            activity,
            "startActivityForResult",
            "(Landroid/content/Intent;I)V",
            &intent,
            1_i32
        )
        .map(drop)
    })
}

/// Null until a file has been picked, and so for good if the player gives up.
fn answer<'local>(env: &mut Env<'local>, activity: &JObject) -> Result<JObject<'local>> {
    let kind = jni_sig!("Landroid/content/Intent;");
    env.get_field(activity, jni_str!("answer"), kind)?.l()
}

fn forget_answer(env: &mut Env, activity: &JObject) -> Result<()> {
    let kind = jni_sig!("Landroid/content/Intent;");
    env.set_field(
        activity,
        jni_str!("answer"),
        kind,
        (&JObject::null()).into(),
    )
}

pub fn is_picked(app: &AndroidApp) -> Result<bool> {
    with_activity(app, |env, activity| Ok(!answer(env, activity)?.is_null()))
}

/// For once the picked file has been dealt with.
pub fn forget(app: &AndroidApp) -> Result<()> {
    with_activity(app, forget_answer)
}

/// What opens the picked file, and its address.
fn picked<'local>(env: &mut Env<'local>, activity: &JObject) -> Result<[JObject<'local>; 2]> {
    let answer = answer(env, activity)?;
    let file = call!(env, &answer, "getData", "()Landroid/net/Uri;")?.l()?;
    let resolver = call!(
        env,
        activity,
        "getContentResolver",
        "()Landroid/content/ContentResolver;"
    )?;
    Ok([resolver.l()?, file])
}

pub fn write(app: &AndroidApp, bytes: &[u8]) -> Result<()> {
    // Without the `t` a longer file keeps its tail, but some providers refuse it.
    write_in_mode(app, bytes, "wt").or_else(|_| write_in_mode(app, bytes, "w"))
}

fn write_in_mode(app: &AndroidApp, bytes: &[u8], mode: &str) -> Result<()> {
    with_activity(app, |env, activity| {
        let [resolver, file] = picked(env, activity)?;
        let mode = string(env, mode)?;
        let stream = call!(
            env,
            &resolver,
            "openOutputStream",
            "(Landroid/net/Uri;Ljava/lang/String;)Ljava/io/OutputStream;",
            &file,
            &mode
        )?
        .l()?;
        let bytes: JObject = env.byte_array_from_slice(bytes)?.into();
        call!(env, &stream, "write", "([B)V", &bytes)?;
        call!(env, &stream, "close", "()V").map(drop)
    })
}

/// As far as just past the limit.
pub fn read(app: &AndroidApp, max_bytes: usize) -> Result<Vec<u8>> {
    with_activity(app, |env, activity| {
        let [resolver, file] = picked(env, activity)?;
        let stream = call!(
            env,
            &resolver,
            "openInputStream",
            "(Landroid/net/Uri;)Ljava/io/InputStream;",
            &file
        )?
        .l()?;
        let block = env.new_byte_array(1 << 16)?;
        let mut bytes = Vec::new();
        while bytes.len() <= max_bytes {
            let count = call!(env, &stream, "read", "([B)I", &*block)?.i()?;
            let Ok(count) = usize::try_from(count) else {
                break;
            };
            bytes.extend(&env.convert_byte_array(&block)?[..count]);
        }
        call!(env, &stream, "close", "()V")?;
        Ok(bytes)
    })
}

pub fn name(app: &AndroidApp) -> Result<String> {
    with_activity(app, name_of_picked)
}

fn name_of_picked(env: &mut Env, activity: &JObject) -> Result<String> {
    let [resolver, file] = picked(env, activity)?;
    let none = JObject::null();
    let row = call!(
        env,
        &resolver,
        "query",
        "(Landroid/net/Uri;[Ljava/lang/String;Landroid/os/Bundle;Landroid/os/CancellationSignal;)Landroid/database/Cursor;",
        &file,
        &none,
        &none,
        &none
    )?
    .l()?;
    call!(env, &row, "moveToFirst", "()Z")?;
    let key = string(env, "_display_name")?;
    let column = call!(env, &row, "getColumnIndex", "(Ljava/lang/String;)I", &key)?.i()?;
    let name = call!(env, &row, "getString", "(I)Ljava/lang/String;", column)?.l()?;
    call!(env, &row, "close", "()V")?;
    env.cast_local::<JString>(name)?.try_to_string(env)
}
