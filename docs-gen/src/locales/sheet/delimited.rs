//! CSV, as spreadsheets read it and as they save it.

use anyhow::ensure;
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{Cells, Column, MAX_ROWS_ABOVE, Record, Table, find_header};
use crate::locales::cell;

const DELIMITERS: [u8; 4] = *b",;\t|";
/// What a spreadsheet would take for the start of a formula, or for its own mark of text.
const GUARDED: [char; 7] = ['=', '+', '-', '@', '\t', '\r', '\''];

pub(super) fn write(columns: &[Column], rows: &[Cells]) -> anyhow::Result<Vec<u8>> {
    // The byte order mark is how Excel knows UTF-8.
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    writer.write_record(columns.iter().map(ToString::to_string))?;
    for row in rows {
        writer.write_record(columns.iter().map(|column| match row.get(column) {
            Some(cell) if cell.starts_with(GUARDED) => format!("'{cell}"),
            cell => cell.cloned().unwrap_or_default(),
        }))?;
    }
    Ok(writer.into_inner()?)
}

pub(super) fn read(bytes: &[u8], is_header: impl Fn(&[String]) -> bool) -> anyhow::Result<Table> {
    ensure!(
        !bytes.starts_with(b"PK\x03\x04"),
        "this is a workbook; its name must end in .xlsx"
    );
    let (text, encoding, is_damaged) = unmarked_encoding(bytes).decode(bytes);
    ensure!(
        !is_damaged,
        "it is not valid {}; save it again as CSV in UTF-8",
        encoding.name()
    );
    let text = text.replace("\r\n", "\n").replace('\r', "\n");

    let tops = DELIMITERS.map(|it| records(&text, it).take(MAX_ROWS_ABOVE).collect());
    let mut records: Vec<Record> = find_header(&tops, is_header)
        .map(|(reading, above)| records(&text, DELIMITERS[reading]).skip(above).collect())
        .unwrap_or_default();
    let width = records.first().map_or(0, |header| header.cells.len());
    for record in records.iter_mut().filter(|it| it.cells.len() > width) {
        record.flaw = Some("the row is wider than the header; are quotes missing?".into());
    }
    Ok(Table {
        records,
        is_windows_1252: encoding == WINDOWS_1252,
    })
}

fn records(text: &str, delimiter: u8) -> impl Iterator<Item = Record> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    std::iter::from_fn(move || {
        let start = reader.position().clone();
        let mut record = csv::StringRecord::new();
        // Text that is split at ASCII delimiters, into rows of any width, cannot be misread.
        reader.read_record(&mut record).ok()?.then_some(())?;
        let typed = &text[start.byte() as usize..reader.position().byte() as usize];
        // A record's position is that of the empty lines before it.
        let empty_lines = typed.len() - typed.trim_start_matches('\n').len();
        let is_whole =
            |cell: &str| typed.contains(cell) || typed.contains(&cell.replace('"', "\"\""));
        let flaw = "a quote inside a quoted cell must be doubled, as in \"a \"\"b\"\" c\"";
        Some(Record {
            line: start.line() + empty_lines as u64,
            cells: record.iter().map(unguarded).collect(),
            flaw: (!record.iter().all(is_whole)).then(|| flaw.into()),
        })
    })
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
pub(crate) fn is_misread(cell: &str, stored: &str) -> bool {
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

fn unguarded(cell: &str) -> String {
    let cell = cell::tidy(cell);
    cell.strip_prefix('\'')
        .filter(|rest| rest.starts_with(GUARDED))
        .map_or(cell.clone(), String::from)
}
