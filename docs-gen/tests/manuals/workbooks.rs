//! `locales export` and `locales import`, with XLSX.

use calamine::{Reader, Xlsx};

use crate::{Checkout, assert_same};

pub(crate) struct Book(pub(crate) Vec<Vec<String>>);

impl Book {
    pub(crate) fn export(copy: &Checkout, flags: &str) -> Self {
        copy.run(format!("locales export out.xlsx {flags}").trim())
            .passes();
        let mut workbook: Xlsx<_> = calamine::open_workbook(copy.path("out.xlsx")).unwrap();
        let sheet = workbook.worksheet_range_at(0).unwrap().unwrap();
        let texts = |row: &[calamine::Data]| row.iter().map(ToString::to_string).collect();
        Self(sheet.rows().map(texts).collect())
    }

    pub(crate) fn column(&self, title: &str) -> usize {
        self.0[0].iter().position(|it| it == title).expect(title)
    }

    pub(crate) fn cell(&mut self, key: &str, title: &str) -> &mut String {
        let column = self.column(title);
        &mut self.0.iter_mut().find(|row| row[0] == key).expect(key)[column]
    }

    /// As `back.xlsx`, behind a sheet of the translator's own.
    pub(crate) fn save(&self, copy: &Checkout) {
        let mut workbook = rust_xlsxwriter::Workbook::new();
        workbook.add_worksheet().write(0, 0, "My notes").unwrap();
        workbook
            .add_worksheet()
            .write_row_matrix(0, 0, &self.0)
            .unwrap();
        workbook.save(copy.path("back.xlsx")).unwrap();
    }
}

#[test]
fn a_translator_gets_only_what_changed_and_edits_it_or_marks_it_as_still_correct() {
    let copy = Checkout::new();
    copy.replace("locales/en/barn.ftl", "= The Barn", "= The Shed");
    copy.replace(
        "locales/en/common.ftl",
        "title-play = Play",
        "title-play = Start",
    );
    let mut book = Book::export(&copy, "--lang pt-BR --only outdated");
    assert_eq!(
        book.0[0].join(","),
        "key,previous English (pt),en,pt,still correct (pt),status,room,screens,comment,file,revision"
    );
    assert_eq!(book.0.len(), 3);
    assert_eq!(book.cell("barn-title", "previous English (pt)"), "The Barn");
    assert_eq!(book.cell("barn-title", "en"), "The Shed");
    assert_eq!(book.cell("title-play", "status"), "pt outdated");

    *book.cell("barn-title", "pt") = "=O Galpão".into();
    *book.cell("title-play", "still correct (pt)") = "talvez".into();
    book.save(&copy);
    copy.run("locales import back.xlsx")
        .fails()
        .saying("back.xlsx:3: `talvez` is under `still correct`");

    *book.cell("title-play", "still correct (pt)") = "X".into();
    book.save(&copy);
    let before = copy.tree("locales");
    copy.run("locales import back.xlsx --dry-run")
        .passes()
        .saying("  + =O Galpão")
        .saying("Texts changed: 1. Marked as still correct: 1.");
    assert_same(&before, &copy.tree("locales"));

    copy.run("locales export back.xlsx --lang pt")
        .fails()
        .saying("back.xlsx:2: this edit has not been imported");
    copy.run("locales import back.xlsx").passes();
    copy.run("locales export back.xlsx --lang pt --only outdated")
        .passes();
    let said = copy
        .run("locales check")
        .fails()
        .saying("outdated (es)")
        .said;
    assert!(!said.contains("(pt)"), "{said}");
    assert_eq!(Book::export(&copy, "--lang pt --only outdated").0.len(), 1);
    let mut spanish = Book::export(&copy, "--lang es --only outdated");
    assert_eq!(
        spanish.cell("barn-title", "previous English (es)"),
        "The Barn"
    );
}

#[test]
fn a_whole_workbook_comes_back_unchanged_and_a_change_to_its_english_is_shouted() {
    let copy = Checkout::new();
    let before = copy.tree("locales");
    let mut book = Book::export(&copy, "");
    copy.run("locales import out.xlsx")
        .passes()
        .saying("Texts changed: 0.");
    assert_same(&before, &copy.tree("locales"));
    assert!(book.cell("title-tagline", "screens").contains("title"));
    assert!(book.cell("title-tagline", "room").ends_with(" characters"));

    *book.cell("barn-title", "en") = "The Shed".into();
    book.save(&copy);
    copy.run("locales import back.xlsx")
        .passes()
        .saying("WARNING: THIS SHEET CHANGES THE ENGLISH")
        .saying("  - The Barn\n  + The Shed");
    let mut outdated = Book::export(&copy, "--only outdated");
    assert_eq!(
        outdated.cell("barn-title", "previous English (es)"),
        "The Barn"
    );

    copy.write("broken.xlsx", "key,pt\n");
    copy.run("locales import broken.xlsx")
        .fails()
        .saying("broken.xlsx: is not a workbook");
    copy.run("locales export texts.ods")
        .fails()
        .saying("must be .xlsx or .csv");
}

#[test]
fn work_that_might_be_lost_or_not_fit_is_never_passed_over_in_silence() {
    let copy = Checkout::new();
    copy.replace("locales/en/barn.ftl", "= The Barn", "= The Shed");
    let mut book = Book::export(&copy, "--lang es --only outdated");
    copy.replace("locales/en/barn.ftl", "= The Shed", "= The Hut");
    *book.cell("barn-title", "es") = "Un granero ".repeat(20);
    book.save(&copy);
    copy.run("locales import back.xlsx --dry-run")
        .passes()
        .saying("back.xlsx:2: es of `barn-title` stays outdated")
        .saying("has 219 characters, and room for about");

    let spanish = book.column("es");
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let sheet = workbook
        .add_worksheet()
        .write_row_matrix(0, 0, &book.0)
        .unwrap();
    let as_a_date = rust_xlsxwriter::Format::new().set_num_format("yyyy-mm-dd");
    sheet
        .write_with_format(1, spanish as u16, 46_000, &as_a_date)
        .unwrap();
    let check_refused = |workbook: &mut rust_xlsxwriter::Workbook, cause: &str| {
        workbook.save(copy.path("back.xlsx")).unwrap();
        copy.run("locales import back.xlsx").fails().saying(cause);
    };
    check_refused(
        &mut workbook,
        "back.xlsx:2: the spreadsheet made a date of `es`",
    );
    workbook
        .add_worksheet()
        .write_row_matrix(0, 0, &book.0)
        .unwrap();
    check_refused(&mut workbook, "more than one of its sheets has texts");

    book.0[0][spanish] = "Spanish".into();
    book.save(&copy);
    copy.run("locales import back.xlsx")
        .fails()
        .saying("no column is named `es`");
}
