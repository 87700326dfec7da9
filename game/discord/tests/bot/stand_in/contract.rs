//! Discord's limits on messages, forms and commands.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use serde_json::{Value, json};

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn length(value: &Value) -> usize {
    value.as_str().map_or(0, |text| text.encode_utf16().count())
}

fn needed(value: &Value, most: usize) -> Result<()> {
    let is_blank = value.as_str().is_none_or(|text| text.trim().is_empty());
    ensure!(
        !is_blank && length(value) <= most,
        "not 1 to {most} characters: {value}"
    );
    Ok(())
}

fn optional(value: &Value, most: usize) -> Result<()> {
    if value.is_null() {
        Ok(())
    } else {
        needed(value, most)
    }
}

fn counted(value: &Value, least: usize, most: usize) -> Result<&[Value]> {
    ensure!(
        (least..=most).contains(&list(value).len()),
        "not {least} to {most} of them: {value}"
    );
    Ok(list(value))
}

fn unique<'a>(values: impl IntoIterator<Item = &'a Value>) -> Result<()> {
    let mut seen = HashSet::new();
    for value in values {
        ensure!(seen.insert(value.to_string()), "twice: {value}");
    }
    Ok(())
}

pub(super) fn message(message: &Value, files: &[(String, Vec<u8>)]) -> Result<()> {
    ensure!(
        message["allowed_mentions"] == json!({ "parse": [] }),
        "it may ping somebody"
    );
    optional(&message["content"], 2000)?;
    let listed = list(&message["attachments"])
        .iter()
        .map(|it| it["filename"].as_str());
    ensure!(
        listed.eq(files.iter().map(|it| Some(&it.0[..]))),
        "its attachments are not its files"
    );
    let mut total = 0;
    for embed in counted(&message["embeds"], 1, 10)? {
        let mut texts = vec![
            (&embed["title"], 256),
            (&embed["description"], 4096),
            (&embed["footer"]["text"], 2048),
        ];
        for field in counted(&embed["fields"], 0, 25)? {
            ensure!(field["name"].is_string() && field["value"].is_string());
            texts.extend([(&field["name"], 256), (&field["value"], 1024)]);
        }
        texts
            .iter()
            .try_for_each(|(text, most)| optional(text, *most))?;
        total += texts.iter().map(|(text, _)| length(text)).sum::<usize>();
        let picture = embed["thumbnail"]["url"].as_str().unwrap_or_default();
        if let Some(name) = picture.strip_prefix("attachment://") {
            ensure!(
                files
                    .iter()
                    .any(|it| it.0 == name && it.1.starts_with(b"\x89PNG")),
                "no {name}"
            );
        }
    }
    ensure!(
        (1..=6000).contains(&total),
        "its embeds have {total} characters"
    );
    let rows = counted(&message["components"], 0, 5)?;
    for row in rows {
        let components = counted(&row["components"], 1, 5)?;
        for component in components {
            needed(&component["custom_id"], 100)?;
            if component["type"] == 2 {
                needed(&component["label"], 80)?;
            } else {
                ensure!(components.len() == 1, "a menu shares its row");
                menu(component)?;
            }
        }
    }
    unique(
        rows.iter()
            .flat_map(|row| list(&row["components"]))
            .map(|it| &it["custom_id"]),
    )
}

fn menu(menu: &Value) -> Result<()> {
    optional(&menu["placeholder"], 150)?;
    for option in counted(&menu["options"], 1, 25)? {
        needed(&option["label"], 100)?;
        needed(&option["value"], 100)?;
    }
    unique(list(&menu["options"]).iter().map(|it| &it["value"]))
}

pub(super) fn form(form: &Value) -> Result<()> {
    needed(&form["custom_id"], 100)?;
    needed(&form["title"], 45)?;
    for label in counted(&form["components"], 1, 5)? {
        ensure!(label["type"] == 18, "it is in no label: {label}");
        needed(&label["label"], 45)?;
        optional(&label["description"], 100)?;
        let input = &label["component"];
        needed(&input["custom_id"], 100)?;
        if input["type"] == 3 {
            menu(input)?;
        } else {
            optional(&input["value"], 4000)?;
            optional(&input["placeholder"], 100)?;
        }
    }
    unique(
        list(&form["components"])
            .iter()
            .map(|it| &it["component"]["custom_id"]),
    )
}

pub(super) fn choices(data: &Value) -> Result<()> {
    for choice in counted(&data["choices"], 0, 25)? {
        needed(&choice["name"], 100)?;
        needed(&choice["value"], 100)?;
    }
    Ok(())
}

pub(super) fn commands(commands: &Value) -> Result<()> {
    named(counted(commands, 1, 100)?)?;
    for command in list(commands) {
        let options = counted(&command["options"], 0, 25)?;
        named(options)?;
        ensure!(
            options.is_sorted_by_key(|it| it["required"] != true),
            "a required option comes late"
        );
    }
    Ok(())
}

/// Commands, or one command's options.
fn named(all: &[Value]) -> Result<()> {
    for locale in ["", "pt-BR", "es-ES", "es-419"] {
        let text = |it: &'_ Value, field: &str| match locale {
            "" => it[field].clone(),
            _ => it[format!("{field}_localizations")][locale].clone(),
        };
        let names: Vec<_> = all.iter().map(|it| text(it, "name")).collect();
        for name in &names {
            needed(name, 32)?;
            let is_plain = |c: char| c.is_lowercase() || c.is_numeric() || "-_".contains(c);
            ensure!(
                name.as_str().unwrap().chars().all(is_plain),
                "{name} is no name"
            );
        }
        unique(&names)?;
        all.iter()
            .try_for_each(|it| needed(&text(it, "description"), 100))?;
    }
    Ok(())
}
