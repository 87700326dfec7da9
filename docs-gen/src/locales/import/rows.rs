//! What a sheet's rows ask for.

use std::collections::BTreeMap;

use anyhow::{Context, anyhow, ensure};
use i18n::Language;
use plumbing::suggest::Hints;

use crate::locales::export::revisions;
use crate::locales::ledger::Fingerprint;
use crate::locales::sheet::{self, Column, Row, Sheet};
use crate::locales::{Locales, cell, file};

/// What a translator may put under `still correct`, in lower case.
const MARKS: [&str; 13] = [
    "x",
    "✓",
    "✔",
    "1",
    "ok",
    "y",
    "yes",
    "true",
    "s",
    "sim",
    "sí",
    "si",
    "verdadeiro",
];
const NO_MARKS: [&str; 8] = ["-", "0", "n", "no", "não", "nao", "false", "falso"];

pub(super) struct Edit {
    pub(super) line: u64,
    /// `None` for a text that stays, and is marked as still correct.
    pub(super) cell: Option<String>,
    pub(super) is_vouched: bool,
    /// The English that the translator was looking at.
    pub(super) made_from: Fingerprint,
    /// Whether somebody else wrote in the file after the export.
    pub(super) is_contested: bool,
}

#[derive(Default)]
pub(super) struct Reading {
    pub(super) edits: BTreeMap<(Language, String), Edit>,
    /// Each with its line.
    pub(super) faults: Vec<(u64, String)>,
    hints: Hints,
}

impl Reading {
    pub(super) fn of(sheet: &Sheet, locales: &Locales) -> Self {
        let mut reading = Self::default();
        let mut seen = BTreeMap::new();
        for row in &sheet.rows {
            let key = row.cells.get(&Column::Key);
            let first: &Row = seen.entry(key).or_insert(row);
            let result = match (&row.flaw, key) {
                (Some(flaw), _) => Err(anyhow!("{flaw}")),
                (_, None) => Err(anyhow!("this row has no key")),
                (_, Some(key)) if first.cells != row.cells => Err(anyhow!(
                    "`{key}` is on line {} too, with other texts",
                    first.line
                )),
                (_, Some(key)) => reading.row(locales, sheet, row, key),
            };
            let fault = result.err().map(|fault| (row.line, format!("{fault:#}")));
            reading.faults.extend(fault);
        }
        reading
    }

    fn row(
        &mut self,
        locales: &Locales,
        sheet: &Sheet,
        row: &Row,
        key: &str,
    ) -> anyhow::Result<()> {
        let (_, english) = locales.english().find(key).with_context(|| {
            let hint = self.hints.did_you_mean(key, locales.english().keys());
            format!("there is no text `{key}`{hint}")
        })?;
        let revision = row.cells.get(&Column::Revision).map_or("", String::as_str);
        let exported: BTreeMap<Language, Fingerprint> = revisions(revision).collect();
        let english_then = exported.get(&Language::English).copied();
        let mut made_from = english_then.unwrap_or(Fingerprint::of(&english.cell));

        for language in locales.languages() {
            let Some(typed) = row.cells.get(&Column::Text(language)) else {
                continue;
            };
            let now = locales.of(language).cell(key);
            let then = exported.get(&language).copied();
            let has_moved_on = !now.is_empty() && then.is_some_and(|it| it != Fingerprint::of(now));
            // A cell that its translator left alone must not undo what others have written since.
            if has_moved_on && then == Some(Fingerprint::of(typed)) {
                continue;
            }
            let cell = changed_cell(locales, sheet, key, typed, now)
                .map_err(|fault| anyhow!("{language} of `{key}`{fault}"))?;
            let is_vouched = language != Language::English && is_marked(row, language)?;
            if language == Language::English {
                made_from = cell.as_deref().map_or(made_from, Fingerprint::of);
            }
            if cell.is_some() || is_vouched {
                let edit = Edit {
                    line: row.line,
                    is_contested: has_moved_on && cell.is_some(),
                    cell,
                    is_vouched,
                    made_from,
                };
                self.edits.insert((language, key.into()), edit);
            }
        }
        Ok(())
    }
}

fn is_marked(row: &Row, language: Language) -> anyhow::Result<bool> {
    let mark = |column| row.cells.get(&Column::StillCorrect(column));
    let Some(mark) = mark(Some(language)).or(mark(None)) else {
        return Ok(false);
    };
    let is_among = |marks: &[&str]| marks.contains(&mark.to_lowercase().as_str());
    ensure!(
        is_among(&MARKS) || is_among(&NO_MARKS),
        "`{mark}` is under `still correct`, which takes an x or nothing"
    );
    Ok(is_among(&MARKS))
}

/// As it will stand in the file; `None` if that is as it stands `now`. An error follows the key.
fn changed_cell(
    locales: &Locales,
    sheet: &Sheet,
    key: &str,
    typed: &str,
    now: &str,
) -> anyhow::Result<Option<String>> {
    let saved = sheet.after_saving(now);
    if cell::tidy(&saved) == typed {
        return Ok(None);
    }
    ensure!(
        !sheet::is_misread(typed, now),
        " has garbled accents; open the sheet as UTF-8, and save it as UTF-8"
    );
    ensure!(
        saved == now || typed.matches('?').count() <= now.matches('?').count(),
        " has lost letters to Windows-1252; save the sheet as UTF-8"
    );
    let starts_a_row = |line: &str| {
        line.split_once([',', ';', '\t'])
            .is_some_and(|it| locales.english().find(it.0).is_some())
    };
    ensure!(
        !typed.lines().skip(1).any(starts_a_row),
        " has swallowed the next row; is a quote left open?"
    );
    let mut parsed =
        file::parse(&cell::to_source(key, typed)).map_err(|(_, cause)| anyhow!(": {cause}"))?;
    ensure!(parsed.len() == 1, " is more than one text");
    Ok(parsed.pop().map(|it| it.cell).filter(|cell| cell != now))
}
