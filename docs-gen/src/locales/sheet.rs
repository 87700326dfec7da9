//! CSV, as spreadsheets read it and as they save it.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, bail, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use plumbing::suggest::did_you_mean;

use super::cell;
use crate::text_file;

pub(super) const COLUMNS: [&str; 8] = [
    "key", "en", "pt", "es", "status", "comment", "file", "revision",
];
/// What a spreadsheet would take for the start of a formula, or for its own mark of text.
const GUARDED: [char; 7] = ['=', '+', '-', '@', '\t', '\r', '\''];
/// How far down the header may be.
const MAX_ROWS_ABOVE: usize = 50;

pub(super) struct Sheet {
    pub(super) rows: Vec<Row>,
    /// Those that a translator added for notes.
    pub(super) ignored_columns: Vec<String>,
    encoding: &'static Encoding,
}

pub(super) struct Row {
    pub(super) line: u64,
    /// By column, and only those that are not empty.
    pub(super) cells: BTreeMap<&'static str, String>,
}

/// The byte order mark is how Excel knows UTF-8.
pub(super) fn write(rows: impl Iterator<Item = [String; COLUMNS.len()]>) -> anyhow::Result<String> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::new());
    writer.write_record(COLUMNS)?;
    for row in rows {
        writer.write_record(row.map(|cell| {
            if cell.starts_with(GUARDED) {
                format!("'{cell}")
            } else {
                cell
            }
        }))?;
    }
    Ok(format!(
        "\u{feff}{}",
        String::from_utf8(writer.into_inner()?)?
    ))
}

impl Sheet {
    pub(super) fn read(path: &Path) -> anyhow::Result<Self> {
        let bytes = text_file::read_bytes(path)?;
        let name = path.display();
        ensure!(
            !bytes.starts_with(b"PK\x03\x04"),
            "{name}: this is a workbook; save it as CSV"
        );
        let (text, encoding, is_damaged) = unmarked_encoding(&bytes).decode(&bytes);
        ensure!(
            !is_damaged,
            "{name}: it is not valid {}; save it again as CSV in UTF-8",
            encoding.name()
        );
        let text = text.replace("\r\n", "\n").replace('\r', "\n");

        let header_by = |test: fn(&csv::StringRecord) -> bool| {
            b",;\t|".iter().find_map(|&delimiter| {
                let mut reader = csv::ReaderBuilder::new();
                let reader = reader
                    .delimiter(delimiter)
                    .has_headers(false)
                    .flexible(true)
                    .from_reader(text.as_bytes());
                let mut records = reader.into_records();
                let header = records.by_ref().take(MAX_ROWS_ABOVE).flatten().find(test)?;
                Some((header, records))
            })
        };
        // A header with its languages misspelt is still the place to complain about.
        let with_header =
            header_by(is_header).or_else(|| header_by(|row| row.len() > 1 && names(row, "key")));
        let (header, records) = with_header.with_context(|| {
            format!("{name}:1: no row names the columns: `key`, and `en`, `pt` or `es`")
        })?;
        let line_of = |record: &csv::StringRecord| {
            // A record's position is that of the empty lines before it.
            let at = record
                .position()
                .map_or((1, 0), |at| (at.line(), at.byte() as usize));
            at.0 + text
                .bytes()
                .skip(at.1)
                .take_while(|&byte| byte == b'\n')
                .count() as u64
        };
        let columns = columns(&header).with_context(|| format!("{name}:{}", line_of(&header)))?;

        let mut rows = Vec::new();
        for record in records {
            let record = record.with_context(|| format!("{name}: cannot be read"))?;
            let mut row = Row {
                line: line_of(&record),
                cells: BTreeMap::new(),
            };
            for (index, cell) in record
                .iter()
                .map(unguarded)
                .enumerate()
                .filter(|(_, cell)| !cell.is_empty())
            {
                match columns.get(index) {
                    Some(Column::Known(column)) => drop(row.cells.insert(column, cell)),
                    Some(Column::Other(title)) if !title.is_empty() => {}
                    _ => bail!(
                        "{name}:{}: the cell `{cell}` is under no column; are quotes missing?",
                        row.line
                    ),
                }
            }
            rows.extend((!row.cells.is_empty() && !is_header(&record)).then_some(row));
        }
        let ignored_columns = columns.into_iter().filter_map(|column| match column {
            Column::Other(title) if !title.is_empty() => Some(title),
            _ => None,
        });
        Ok(Self {
            rows,
            ignored_columns: ignored_columns.collect(),
            encoding,
        })
    }

    /// The text as it comes back from this sheet unedited: a legacy encoding turns what it lacks
    /// into `?`.
    pub(super) fn after_saving(&self, text: &str) -> String {
        let is_lost = |c: char| {
            self.encoding == WINDOWS_1252 && WINDOWS_1252.encode(c.encode_utf8(&mut [0; 4])).2
        };
        text.chars()
            .map(|c| if !c.is_ascii() && is_lost(c) { '?' } else { c })
            .collect()
    }
}

/// What to take a file for when it has no byte order mark.
fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        // chardetng never answers UTF-16, and such sheets have always opened.
        [0, ..] => UTF_16BE,
        [_, 0, ..] => UTF_16LE,
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            // The domain tells it to expect Western letters, which decides a short sheet.
            detector.guess(Some(b"br"), Utf8Detection::Allow)
        }
    }
}

/// Whether the cell is the stored text after a program took one encoding for another.
pub(super) fn is_misread(cell: &str, stored: &str) -> bool {
    let mix_ups = [
        (UTF_8, WINDOWS_1252),
        (UTF_8, MACINTOSH),
        (MACINTOSH, WINDOWS_1252),
        (WINDOWS_1252, MACINTOSH),
    ];
    !stored.is_ascii()
        && mix_ups
            .iter()
            .any(|(saved, read)| cell::tidy(&read.decode(&saved.encode(stored).0).0) == cell)
}

fn names(record: &csv::StringRecord, column: &str) -> bool {
    record
        .iter()
        .any(|name| name.trim().eq_ignore_ascii_case(column))
}

fn is_header(record: &csv::StringRecord) -> bool {
    names(record, "key") && COLUMNS[1..4].iter().any(|language| names(record, language))
}

#[derive(PartialEq)]
enum Column {
    Known(&'static str),
    Other(String),
}

fn columns(header: &csv::StringRecord) -> anyhow::Result<Vec<Column>> {
    let mut columns = Vec::new();
    for name in header.iter().map(|name| name.trim().to_lowercase()) {
        if let Some(known) = COLUMNS.into_iter().find(|&known| known == name) {
            ensure!(
                !columns.contains(&Column::Known(known)),
                "two columns are named `{name}`"
            );
            columns.push(Column::Known(known));
        } else {
            let hint = did_you_mean(&name, COLUMNS);
            ensure!(
                name.is_empty() || hint.is_empty(),
                "the column `{name}` is none of {}{hint}",
                COLUMNS.join(", ")
            );
            columns.push(Column::Other(name));
        }
    }
    ensure!(is_header(header), "no column is named `en`, `pt` or `es`");
    Ok(columns)
}

fn unguarded(cell: &str) -> String {
    let cell = cell::tidy(cell);
    cell.strip_prefix('\'')
        .filter(|rest| rest.starts_with(GUARDED))
        .map_or(cell.clone(), String::from)
}
