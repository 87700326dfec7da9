//! A sheet of texts, in either format: its columns and its rows.

mod columns;
mod delimited;
mod workbook;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, bail};
pub(super) use columns::Column;
pub(super) use delimited::is_misread;
use encoding_rs::WINDOWS_1252;

use super::{Locales, cell};
use crate::text_file;

/// How far down the header may be.
const MAX_ROWS_ABOVE: usize = 50;

/// Stands for a cell that a workbook keeps as a date, whose number is not what was typed.
const A_DATE: &str = "#DATE!";

pub(super) type Cells = BTreeMap<Column, String>;

pub(super) struct Sheet {
    pub(super) rows: Vec<Row>,
    /// Those that a translator added for notes.
    pub(super) ignored_columns: Vec<String>,
    is_windows_1252: bool,
}

pub(super) struct Row {
    pub(super) line: u64,
    /// Only those that are not empty.
    pub(super) cells: Cells,
    /// Why its cells cannot be trusted.
    pub(super) flaw: Option<String>,
}

/// A row as a format gives it, before anything is known of its columns.
struct Record {
    line: u64,
    cells: Vec<String>,
    flaw: Option<String>,
}

/// A sheet from its header on.
struct Table {
    records: Vec<Record>,
    is_windows_1252: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Csv,
    Workbook,
}

impl Format {
    pub(super) fn of(path: &Path) -> anyhow::Result<Self> {
        let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
        match ending.to_str() {
            Some("xlsx") => Ok(Self::Workbook),
            Some("xls" | "xlsm" | "ods" | "numbers") => {
                bail!("{}: a sheet must be .xlsx or .csv", path.display())
            }
            _ => Ok(Self::Csv),
        }
    }

    pub(super) fn write(self, columns: &[Column], rows: &[Cells]) -> anyhow::Result<Vec<u8>> {
        match self {
            Self::Csv => delimited::write(columns, rows),
            Self::Workbook => workbook::write(columns, rows),
        }
    }
}

impl Sheet {
    pub(super) fn read(path: &Path, locales: &Locales) -> anyhow::Result<Self> {
        let name = path.display();
        let bytes = text_file::read_bytes(path)?;
        let is_header = |cells: &[String]| columns::is_header(cells, locales);
        let table = match Format::of(path)? {
            Format::Csv => delimited::read(&bytes, is_header),
            Format::Workbook => workbook::read(&bytes, is_header),
        };
        let table = table.with_context(|| name.to_string())?;
        let (header, records) = table.records.split_first().with_context(|| {
            format!("{name}:1: no row names the columns: `key`, and a language such as `pt`")
        })?;
        let columns = columns::of(&header.cells, locales)
            .with_context(|| format!("{name}:{}", header.line))?;

        let rows = records
            .iter()
            .filter(|record| record.cells != header.cells)
            .map(|record| Row::of(record, &header.cells, &columns))
            .filter(|row| !row.cells.is_empty() || row.flaw.is_some());
        let others = header.cells.iter().zip(&columns);
        let ignored = others.filter(|(title, column)| column.is_none() && !title.trim().is_empty());
        Ok(Self {
            rows: rows.collect(),
            ignored_columns: ignored.map(|(title, _)| title.trim().into()).collect(),
            is_windows_1252: table.is_windows_1252,
        })
    }

    /// The text as it comes back from this sheet unedited: a legacy encoding turns what it lacks
    /// into `?`.
    pub(super) fn after_saving(&self, text: &str) -> String {
        let is_lost =
            |c: char| self.is_windows_1252 && WINDOWS_1252.encode(c.encode_utf8(&mut [0; 4])).2;
        text.chars()
            .map(|c| if !c.is_ascii() && is_lost(c) { '?' } else { c })
            .collect()
    }
}

impl Row {
    fn of(record: &Record, titles: &[String], columns: &[Option<Column>]) -> Self {
        let mut row = Self {
            line: record.line,
            cells: Cells::new(),
            flaw: None,
        };
        let tidied = record.cells.iter().map(|it| cell::tidy(it)).enumerate();
        for (index, cell) in tidied.filter(|(_, cell)| !cell.is_empty()) {
            if let Some(&Some(column)) = columns.get(index) {
                if cell == A_DATE && matches!(column, Column::Text(_)) {
                    row.flaw = Some(format!(
                        "the spreadsheet made a date of `{column}`; type it after an apostrophe"
                    ));
                }
                row.cells.insert(column, cell);
            } else if titles.get(index).is_none_or(|it| it.trim().is_empty()) {
                let flaw = format!("the cell `{cell}` is under no column; are quotes missing?");
                row.flaw.get_or_insert(flaw);
            }
        }
        if !row.cells.is_empty() {
            row.flaw = row.flaw.or_else(|| record.flaw.clone());
        }
        row
    }
}

/// Which way of reading a file has the header, and at which of its first rows. One whose languages
/// are misspelt is still the place to complain about, if there is no better.
fn find_header(
    readings: &[Vec<Record>],
    is_header: impl Fn(&[String]) -> bool,
) -> Option<(usize, usize)> {
    let first = |test: &dyn Fn(&[String]) -> bool| {
        readings.iter().enumerate().find_map(|(index, reading)| {
            let mut top = reading.iter().take(MAX_ROWS_ABOVE);
            Some((index, top.position(|record| test(&record.cells))?))
        })
    };
    first(&is_header).or_else(|| first(&|cells| cells.len() > 1 && columns::names_the_key(cells)))
}
