//! `locales import`: makes the edits in memory, checks the result, and only then writes.

mod rows;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::ensure;
use i18n::Language;
use rows::{Edit, Reading};

use super::check::{self, Finding, is_left_in_english};
use super::ledger::Fingerprint;
use super::places::Places;
use super::sheet::Sheet;
use super::{Locales, splice};
use crate::text_file;

/// An error lists this many faults, and counts the rest.
const MAX_LISTED: usize = 200;

/// What a sheet would do.
pub(super) struct Import {
    /// For the one who imports it, a line or a few each.
    pub(super) report: Vec<String>,
    pub(super) files: Vec<(PathBuf, String)>,
}

/// With any fault in the sheet, the error lists them all.
pub(super) fn prepare(before: &Locales, path: &Path, places: &Places) -> anyhow::Result<Import> {
    let sheet = Sheet::read(path, before)?;
    let mut reading = Reading::of(&sheet, before);
    let (after, mut files) = edited(before, &reading)?;

    let mut warnings = Vec::new();
    for (line, found) in new_findings(before, &after, &reading) {
        let words = format!(
            "{} of `{}` {}",
            found.language, found.key, found.fault.detail
        );
        if found.is_error() {
            reading.faults.push((line, words));
        } else {
            warnings.push(format!("{}:{line}: {words}", path.display()));
        }
    }
    reading.faults.sort_by_key(|(line, _)| *line);
    ensure!(reading.faults.is_empty(), refusal(path, &reading.faults));

    for ((language, key), edit) in reading
        .edits
        .iter()
        .filter(|it| it.0.0 != Language::English)
    {
        let doubts = doubts(&after, (*language, key), edit, places);
        warnings.extend(doubts.map(|it| {
            format!(
                "{}:{}: {language} of `{key}` {it}",
                path.display(),
                edit.line
            )
        }));
    }
    let ignored = sheet.ignored_columns.iter();
    warnings.extend(
        ignored.map(|name| format!("{}: the column `{name}` is not imported", path.display())),
    );
    if !reading.edits.is_empty() {
        files.extend(after.records(before)?);
    }
    let report = report(before, &reading, warnings);
    Ok(Import { report, files })
}

/// The locales as the sheet leaves them, and the Fluent files that differ.
fn edited(
    before: &Locales,
    reading: &Reading,
) -> anyhow::Result<(Locales, Vec<(PathBuf, String)>)> {
    let mut after = before.clone();
    let mut written = Vec::new();
    for (&language, locale) in &mut after.languages {
        let cell = |key: &str| reading.edits.get(&(language, key.into()))?.cell.as_deref();
        let files = splice::edited_files(before, language, cell)?;
        written.extend(files.iter().map(|file| {
            let mark = text_file::mark_of(&file.path);
            (file.path.clone(), format!("{mark}{}", file.raw))
        }));
        locale.put(files)?;
    }
    for ((language, key), edit) in &reading.edits {
        let texts = after.of(*language).find(key).zip(after.english().find(key));
        // Left unrecorded, it stays a finding until somebody vouches for it.
        let is_suspect = texts.is_some_and(|(own, english)| is_left_in_english(own.1, english.1));
        if *language != Language::English && (edit.is_vouched || !is_suspect) {
            after.record(*language, key, edit.made_from);
        }
    }
    Ok((after, written))
}

/// All that the check says of the sheet's texts, and what they break in others; each with the line
/// to blame.
fn new_findings(before: &Locales, after: &Locales, reading: &Reading) -> Vec<(u64, Finding)> {
    let Some(first_line) = reading.edits.values().map(|edit| edit.line).min() else {
        return Vec::new();
    };
    let edit_of = |language: &str, key: &str| -> Option<&Edit> {
        reading.edits.get(&(Language::named(language)?, key.into()))
    };
    let known = check::faulty_texts(before, before);
    let known = BTreeSet::from_iter(known.iter().map(|it| (it.language, &it.key)));
    let findings = check::faulty_texts(after, before);
    // What a faulty text breaks in others would only bury its own fault.
    let is_own_error = |it: &Finding| it.is_error() && edit_of(it.language, &it.key).is_some();
    let has_own_errors = findings.iter().any(is_own_error);
    let blamed = |found: Finding| {
        if let Some(edit) = edit_of(found.language, &found.key) {
            return Some((edit.line, found));
        }
        let is_new = found.is_error() && !known.contains(&(found.language, &found.key));
        let english = edit_of(Language::English.into(), &found.key);
        let line = english.map_or(first_line, |edit| edit.line);
        (is_new && !has_own_errors).then_some((line, found))
    };
    findings.into_iter().filter_map(blamed).collect()
}

/// What only a person can judge.
fn doubts(
    after: &Locales,
    (language, key): (Language, &str),
    edit: &Edit,
    places: &Places,
) -> impl Iterator<Item = String> {
    let is_stale = edit.made_from != Fingerprint::of(after.english().cell(key));
    let stale = is_stale.then(|| "stays outdated: its English has changed since the export".into());
    let shapes = after.of(language).find(key).map(|(_, it)| &it.shape);
    // A choice holds several texts.
    let plain = shapes.filter(|shape| shape.choices.is_empty() && edit.cell.is_some());
    let length = plain.map_or(0, |shape| shape.words.trim().chars().count());
    let room = places.get(key).and_then(|place| place.room);
    let long = room.filter(|&room| length > room).map(|room| {
        format!(
            "has {length} characters, and room for about {room}: look at it with `shots capture`"
        )
    });
    stale.into_iter().chain(long)
}

fn refusal(path: &Path, faults: &[(u64, String)]) -> String {
    let listed = faults.iter().take(MAX_LISTED);
    let mut lines =
        Vec::from_iter(listed.map(|(line, it)| format!("{}:{line}: {it}", path.display())));
    if faults.len() > MAX_LISTED {
        lines.push(format!("And {} more.", faults.len() - MAX_LISTED));
    }
    format!("{}\nNothing was imported.", lines.join("\n"))
}

fn report(before: &Locales, reading: &Reading, mut warnings: Vec<String>) -> Vec<String> {
    let mut lines = Vec::new();
    let mut english = Vec::new();
    for ((language, key), edit) in &reading.edits {
        let was = before.of(*language).cell(key);
        let one_line = |text: &str| Vec::from_iter(text.split_whitespace()).join(" ");
        let Some(cell) = &edit.cell else {
            lines.push(format!("{language}: {key} is still correct"));
            continue;
        };
        let change = match was {
            "" => format!("{language}: {key}\n  + {}", one_line(cell)),
            _ => format!(
                "{language}: {key}\n  - {}\n  + {}",
                one_line(was),
                one_line(cell)
            ),
        };
        if *language == Language::English {
            english.push(change);
        } else {
            lines.push(change);
        }
        if edit.is_contested {
            warnings.push(format!(
                "{language} of `{key}` had changed since the export too. It was: {was}"
            ));
        }
    }
    lines.extend(warnings.iter().map(|it| format!("warning: {it}")));
    // Last, where it is seen however long the list.
    if !english.is_empty() {
        lines.push(format!(
            "\nWARNING: THIS SHEET CHANGES THE ENGLISH. Texts: {}. Every translation of them that \
             it leaves alone becomes outdated.\n{}\n",
            english.len(),
            english.join("\n")
        ));
    }
    let changed = reading
        .edits
        .values()
        .filter(|it| it.cell.is_some())
        .count();
    lines.push(match reading.edits.len() - changed {
        0 => format!("Texts changed: {changed}."),
        marked => format!("Texts changed: {changed}. Marked as still correct: {marked}."),
    });
    lines
}
