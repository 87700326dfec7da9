//! XLSX, which every spreadsheet opens the same in every country.

use std::io::{self, Cursor, Read};

use anyhow::{Context, ensure};
use calamine::{DataRef, Reader, Xlsx};
use i18n::Language;
use rust_xlsxwriter::{
    Color, DataValidation, DocProperties, ExcelDateTime, Format, FormatAlign, FormatBorder,
    Workbook, Worksheet,
};

use super::{A_DATE, Cells, Column, Record, Table, find_header};

/// Of all its parts, unpacked.
const MAX_MEBIBYTES: u64 = 64;
const MAX_COLUMNS: u32 = 200;

const HEADER_FILL: Color = Color::RGB(0xb9_3f30);
const EDITABLE_FILL: Color = Color::RGB(0xff_f6e0);
const NOTE_TEXT: Color = Color::RGB(0x66_6666);
const RULE: Color = Color::RGB(0xd9_d9d9);
/// In points.
const LINE_HEIGHT: f64 = 15.0;

const INSTRUCTIONS: [&str; 9] = [
    "Translating Grandpa's Farm",
    "Write in the cream cells, under your language's code. An empty cell changes nothing.",
    "“previous English” is what the old translation was made from; the words that have changed are bold.",
    "If a translation is right as it stands, or is the same as the English, put an x under “still correct”.",
    "Keep whatever is in braces, such as { $n }, and the names in square brackets, such as [one]. You may move them.",
    "“room” is about how many characters fit on screen, with the names and numbers filled in. “screens” names where the text was seen.",
    "For a new line in a cell, press Alt+Enter in Excel, or Ctrl+Enter in LibreOffice.",
    "No line but a cell's first may start with * or [ or a full stop. For three dots, type …",
    "You may sort whole rows, filter, delete rows and add columns of your own. Save as .xlsx.",
];

/// In characters.
fn width(column: Column) -> f64 {
    match column {
        Column::Text(_) | Column::Previous(_) => 42.0,
        Column::Key | Column::Screens | Column::Comment => 26.0,
        _ => 16.0,
    }
}

pub(super) fn write(columns: &[Column], rows: &[Cells]) -> anyhow::Result<Vec<u8>> {
    let mut workbook = Workbook::new();
    // The same texts then give the same bytes.
    let made = ExcelDateTime::from_ymd(2000, 1, 1)?;
    workbook.set_properties(&DocProperties::new().set_creation_datetime(&made));

    let sheet = workbook.add_worksheet().set_name("Texts")?;
    for (index, &column) in (0..).zip(columns) {
        write_column(sheet, index, column, rows)?;
    }
    // LibreOffice would fit the rows by itself, but not every spreadsheet does.
    for (number, row) in (1..).zip(rows) {
        let lines = |(&column, cell): (&Column, &String)| {
            let wrapped = |line: &str| (line.chars().count() as f64 * 1.1 / width(column)).ceil();
            cell.lines().map(|line| wrapped(line).max(1.0)).sum()
        };
        let shown = row
            .iter()
            .filter(|(column, _)| **column != Column::Revision);
        let tallest = shown.map(lines).fold(1.0, f64::max);
        sheet.set_row_height(number, (tallest * LINE_HEIGHT).min(400.0))?;
    }
    sheet.set_freeze_panes(1, 1)?;
    sheet.autofilter(0, 0, rows.len() as u32, columns.len() as u16 - 1)?;

    let help = workbook.add_worksheet().set_name("Read me")?;
    help.set_column_width(0, 130)?;
    help.write_column(0, 0, INSTRUCTIONS)?;
    help.set_row_format(0, &Format::new().set_bold())?;
    Ok(workbook.save_to_buffer()?)
}

fn write_column(
    sheet: &mut Worksheet,
    index: u16,
    column: Column,
    rows: &[Cells],
) -> anyhow::Result<()> {
    // As text, so that what is typed there never becomes a formula or a date.
    let plain = Format::new()
        .set_num_format("@")
        .set_text_wrap()
        .set_align(FormatAlign::Top)
        .set_border(FormatBorder::Thin)
        .set_border_color(RULE);
    let header = plain.clone().set_bold().set_font_color(Color::White);
    let header = header.set_background_color(HEADER_FILL);
    let format = match column {
        Column::Text(Language::English) => plain,
        Column::Text(_) | Column::StillCorrect(_) => plain.set_background_color(EDITABLE_FILL),
        _ => plain.set_font_color(NOTE_TEXT),
    };
    sheet.write_string_with_format(0, index, column.to_string(), &header)?;
    sheet.set_row_height(0, 2.0 * LINE_HEIGHT)?;
    sheet.set_column_width(index, width(column))?;
    for (number, row) in (1..).zip(rows) {
        let cell = |column| row.get(&column).map_or("", String::as_str);
        let english = Column::Text(Language::English);
        let previous = row.keys().find(|it| matches!(it, Column::Previous(_)));
        let stretches = match (column, previous) {
            (Column::Previous(_), _) => changes(cell(column), cell(english)),
            (_, Some(&previous)) if column == english => changes(cell(english), cell(previous)),
            _ => Vec::new(),
        };
        if stretches.len() > 1 {
            let stretches = Vec::from_iter(stretches.iter().map(|(font, text)| (font, &text[..])));
            sheet.write_rich_string_with_format(number, index, &stretches, &format)
        } else {
            sheet.write_string_with_format(number, index, cell(column), &format)
        }
        .with_context(|| format!("`{}` does not fit in a cell", cell(Column::Key)))?;
    }
    match column {
        Column::Revision => _ = sheet.set_column_hidden(index)?,
        Column::StillCorrect(_) if !rows.is_empty() => {
            let mark = DataValidation::new().allow_list_strings(&["x"])?;
            let mark = mark.show_error_message(false);
            sheet.add_data_validation(1, index, rows.len() as u32, index, &mark)?;
        }
        _ => {}
    }
    Ok(())
}

/// A text word by word, bold where the other lacks the word.
fn changes(text: &str, other: &str) -> Vec<(Format, String)> {
    fn bare(word: &str) -> &str {
        word.trim_matches(|c: char| !c.is_alphanumeric())
    }
    let stretch = |word: &str| {
        let font = if other.split_whitespace().any(|it| bare(it) == bare(word)) {
            Format::new()
        } else {
            Format::new().set_font_color(HEADER_FILL).set_bold()
        };
        (font, word.to_owned())
    };
    text.split_inclusive([' ', '\n']).map(stretch).collect()
}

/// From the one of its sheets that has a header.
pub(super) fn read(bytes: &[u8], is_header: impl Fn(&[String]) -> bool) -> anyhow::Result<Table> {
    let unreadable = "is not a workbook that can be read; save it again as .xlsx, with no password";
    let is_small = unpacks_within_limit(bytes).context(unreadable)?;
    ensure!(is_small, "is over {MAX_MEBIBYTES} MiB unpacked, the limit");
    let mut workbook = Xlsx::new(Cursor::new(bytes)).context(unreadable)?;
    let mut sheets = Vec::new();
    for name in workbook.sheet_names() {
        sheets.push(records(&mut workbook, &name).with_context(|| format!("sheet `{name}`"))?);
    }
    let has_header = |records: &&Vec<Record>| records.iter().any(|it| is_header(&it.cells));
    ensure!(
        sheets.iter().filter(has_header).count() <= 1,
        "more than one of its sheets has texts; delete all but the one that was worked in"
    );
    let header = find_header(&sheets, is_header);
    let records = header.map(|(sheet, above)| sheets[sheet].split_off(above));
    Ok(Table {
        records: records.unwrap_or_default(),
        is_windows_1252: false,
    })
}

fn unpacks_within_limit(bytes: &[u8]) -> anyhow::Result<bool> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes))?;
    let mut room = MAX_MEBIBYTES << 20;
    for index in 0..archive.len() {
        room -= io::copy(&mut archive.by_index(index)?.take(room), &mut io::sink())?;
    }
    Ok(room > 0)
}

/// Cell by cell, since one stray cell far away would make a whole range enormous.
fn records(workbook: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> anyhow::Result<Vec<Record>> {
    let mut reader = match workbook.worksheet_cells_reader(name) {
        Err(calamine::XlsxError::NotAWorksheet(_)) => return Ok(Vec::new()),
        reader => reader?,
    };
    let mut records = Vec::<Record>::new();
    while let Some(cell) = reader.next_cell()? {
        let (row, column) = cell.get_position();
        let line = u64::from(row) + 1;
        let text = calamine::Data::from(cell.get_value().clone()).to_string();
        if text.is_empty() {
            continue;
        }
        ensure!(
            column < MAX_COLUMNS,
            "row {line} has a cell past column {MAX_COLUMNS}, the limit"
        );
        if records.last().is_none_or(|record| record.line != line) {
            records.push(Record {
                line,
                cells: Vec::new(),
                flaw: None,
            });
        }
        let last = records.len() - 1;
        let cells = &mut records[last].cells;
        cells.resize(cells.len().max(column as usize + 1), String::new());
        let is_a_date = matches!(
            cell.get_value(),
            DataRef::DateTime(_) | DataRef::DateTimeIso(_)
        );
        cells[column as usize] = if is_a_date { A_DATE.into() } else { text };
    }
    Ok(records)
}
