//! `locales export` and `locales import`.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail, ensure};
use i18n::Language;
use plumbing::suggest::did_you_mean;

use super::ledger::{Fingerprint, Standing};
use super::sheet::{self, Row, Sheet};
use super::{LocaleFile, Locales, Message, TRANSLATIONS, cell, check, file};
use crate::{output, text_file};

pub(crate) fn export(locales: &Locales, path: &Path) -> anyhow::Result<()> {
    let row = |(file, english): (&LocaleFile, &Message)| {
        let key = &english.key;
        let [en, pt, es] = Language::ALL.map(|it| {
            locales
                .of(it)
                .find(key)
                .map(|it| it.1.cell.clone())
                .unwrap_or_default()
        });
        let to_do =
            TRANSLATIONS
                .into_iter()
                .filter_map(|language| match locales.standing(language, key) {
                    Standing::Missing => Some(format!("{language} missing")),
                    Standing::Outdated => Some(format!("{language} outdated")),
                    Standing::Current | Standing::Unrecorded => None,
                });
        let status = to_do.collect::<Vec<_>>().join(", ");
        let revision = [&en, &pt, &es]
            .map(|cell| Fingerprint::of(cell).to_string())
            .join(" ");
        [
            key.clone(),
            en,
            pt,
            es,
            status,
            english.comment.clone(),
            file.name.clone(),
            revision,
        ]
    };
    output::replace([(
        path.into(),
        sheet::write(locales.english().messages().map(row))?,
    )])
}

/// A cell that differs from its file.
struct Edit {
    cell: String,
    /// The English that the translator was looking at.
    made_from: Fingerprint,
    /// What somebody else wrote in the file after the export.
    replaces: Option<String>,
}

type Edits = BTreeMap<(Language, String), Edit>;

/// Gives what it changed. With any fault in the sheet, it changes nothing and lists them all.
pub(crate) fn import(locales: &Locales, path: &Path) -> anyhow::Result<Vec<(Language, String)>> {
    let sheet = Sheet::read(path)?;
    let mut edits = Edits::new();
    let mut faults = Vec::new();
    let mut seen = BTreeMap::new();
    for row in &sheet.rows {
        let first: &Row = seen.entry(row.cells.get("key")).or_insert(row);
        let result = if first.cells == row.cells || !row.cells.contains_key("key") {
            read_row(locales, &sheet, row, &mut edits)
        } else {
            Err(anyhow!(
                "`{}` is on line {} too, with other texts",
                row.cells["key"],
                first.line
            ))
        };
        faults.extend(
            result
                .err()
                .map(|fault| format!("{}:{}: {fault:#}", path.display(), row.line)),
        );
    }
    ensure!(
        faults.is_empty(),
        "{}\nNothing was imported.",
        faults.join("\n")
    );

    let mut files: Vec<_> = Language::ALL
        .into_iter()
        .flat_map(|it| edited_files(locales, it, &edits))
        .collect();
    for language in TRANSLATIONS {
        let mut own = edits
            .iter()
            .filter(|((edited, _), _)| *edited == language)
            .peekable();
        if own.peek().is_some() {
            let mut ledger = locales.of(language).ledger.clone();
            own.for_each(|((_, key), edit)| ledger.record(key, edit.made_from, &edit.cell));
            files.push(ledger.file());
        }
    }
    output::replace(files)?;
    for name in &sheet.ignored_columns {
        eprintln!(
            "warning: {}: the column `{name}` is not imported",
            path.display()
        );
    }
    for ((language, key), newer) in edits
        .iter()
        .filter_map(|(at, edit)| Some((at, edit.replaces.as_ref()?)))
    {
        eprintln!(
            "warning: {language} of `{key}` had changed since the export too. It was: {newer}"
        );
    }
    Ok(edits.into_keys().collect())
}

fn read_row(locales: &Locales, sheet: &Sheet, row: &Row, edits: &mut Edits) -> anyhow::Result<()> {
    let key = row.cells.get("key").context("this row has no key")?;
    let (english_file, english) = (locales.english().find(key)).with_context(|| {
        format!(
            "there is no text `{key}`{}",
            did_you_mean(key, locales.english().keys())
        )
    })?;
    let revision = row
        .cells
        .get("revision")
        .map_or("", String::as_str)
        .split(' ');
    let exported: BTreeMap<Language, Fingerprint> = Language::ALL
        .into_iter()
        .zip(revision.map_while(Fingerprint::parse))
        .collect();
    let mut made_from = exported
        .get(&Language::English)
        .copied()
        .unwrap_or(Fingerprint::of(&english.cell));

    for language in Language::ALL {
        let Some(cell) = row.cells.get(<&str>::from(language)) else {
            continue;
        };
        let now = locales
            .of(language)
            .find(key)
            .map_or("", |(_, message)| &message.cell);
        let saved = sheet.after_saving(now);
        let then = exported.get(&language).copied();
        let has_moved_on = !now.is_empty() && then.is_some_and(|then| then != Fingerprint::of(now));
        // A cell that its translator left alone must not undo what others have written since.
        if cell::tidy(&saved) == *cell || has_moved_on && then == Some(Fingerprint::of(cell)) {
            continue;
        }
        ensure!(
            !sheet::is_misread(cell, now),
            "{language} of `{key}` has garbled accents; open the sheet as UTF-8, and save it as UTF-8"
        );
        ensure!(
            saved == now || cell.matches('?').count() <= now.matches('?').count(),
            "{language} of `{key}` has lost letters to Windows-1252; save the sheet as UTF-8"
        );
        ensure!(
            !["#NAME?", "#VALUE!", "#REF!", "#ERROR!"].contains(&cell.as_str()),
            "{language} of `{key}` is a formula's error; type the text after an apostrophe"
        );
        let starts_a_row = |line: &str| {
            line.split_once([',', ';', '\t'])
                .is_some_and(|it| locales.english().find(it.0).is_some())
        };
        ensure!(
            !cell.lines().skip(1).any(starts_a_row),
            "{language} of `{key}` has swallowed the next row; is a quote left open?"
        );
        let parsed = file::parse(&cell::to_source(key, cell)).map_err(|(_, cause)| {
            let marked = cell
                .lines()
                .skip(1)
                .find_map(|line| line.chars().next().filter(|c| "*[.".contains(*c)));
            let hint = marked.map(|c| format!("; to start a line with {c}, write {{ \"{c}\" }}"));
            anyhow!("{language} of `{key}`: {cause}{}", hint.unwrap_or_default())
        })?;
        let [message] = &parsed[..] else {
            bail!("{language} of `{key}` is more than one text")
        };
        let mut faults = check::faults_of(&message.shape, &english.shape);
        // This same sheet may bring a text that is quoted, so the English is asked too.
        if !check::broken_references(locales, Language::English, english_file, message).is_empty() {
            faults.extend(check::broken_references(
                locales,
                language,
                english_file,
                message,
            ));
        }
        if let Some((_, fault)) = faults.first() {
            bail!("{language} of `{key}` {fault}");
        }
        if language == Language::English {
            made_from = Fingerprint::of(cell);
        }
        if message.cell != now {
            let replaces = has_moved_on.then(|| now.to_owned());
            edits.insert(
                (language, key.clone()),
                Edit {
                    cell: message.cell.clone(),
                    made_from,
                    replaces,
                },
            );
        }
    }
    Ok(())
}

/// Each edit replaces its own message and nothing else. A new one goes after the one before it in
/// the English.
fn edited_files(locales: &Locales, language: Language, edits: &Edits) -> Vec<(PathBuf, String)> {
    let locale = locales.of(language);
    let mut splices: BTreeMap<&str, Vec<(Range<usize>, String)>> = BTreeMap::new();
    let stored = |name: &str| {
        locale
            .files
            .iter()
            .find(|file| file.name == name)
            .map_or("", |file| &file.raw)
    };
    for english in locales.files(Language::English) {
        let mut previous_end = None;
        for key in english.messages.iter().map(|message| &message.key) {
            let existing = locale.find(key);
            let source = edits
                .get(&(language, key.clone()))
                .map(|edit| cell::to_source(key, &edit.cell));
            if let Some((file, message)) = existing {
                previous_end = (file.name == english.name)
                    .then_some(message.span.end)
                    .or(previous_end);
                splices
                    .entry(&file.name)
                    .or_default()
                    .extend(source.map(|source| (message.span.clone(), source)));
            } else if let Some(source) = source {
                let raw = stored(&english.name);
                let (at, text) = match previous_end {
                    Some(end) => (end, format!("\n{source}")),
                    None if raw.is_empty() || raw.ends_with('\n') => {
                        (raw.len(), format!("{source}\n"))
                    }
                    None => (raw.len(), format!("\n{source}")),
                };
                splices
                    .entry(&english.name)
                    .or_default()
                    .push((at..at, text));
            }
        }
    }
    let spliced = |(name, mut splices): (&str, Vec<(Range<usize>, String)>)| {
        let mut text = stored(name).to_owned();
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        splices.sort_by_key(|(span, _)| span.start);
        for (span, source) in splices.into_iter().rev() {
            text.replace_range(span, &source.replace('\n', line_end));
        }
        let path = locale.folder.join(name);
        text.insert_str(0, text_file::mark_of(&path));
        (path, text)
    };
    splices
        .into_iter()
        .filter(|(_, splices)| !splices.is_empty())
        .map(spliced)
        .collect()
}
