//! `locales export` and `locales import`.

use crate::{Checkout, assert_same};

type Rows = Vec<Vec<String>>;

const PORTUGUESE: usize = 2;
const SPANISH: usize = 3;

fn export(copy: &Checkout) -> Rows {
    copy.run("locales export texts.csv").passes();
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .from_path(copy.path("texts.csv"))
        .unwrap();
    reader
        .records()
        .map(|record| record.unwrap().iter().map(String::from).collect())
        .collect()
}

fn csv(rows: &Rows, delimiter: u8) -> String {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(delimiter)
        .flexible(true)
        .from_writer(Vec::new());
    rows.iter()
        .for_each(|row| writer.write_record(row).unwrap());
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

fn cell<'a>(rows: &'a mut Rows, key: &str, column: usize) -> &'a mut String {
    &mut rows.iter_mut().find(|row| row[0] == key).unwrap()[column]
}

fn import(copy: &Checkout, sheet: impl AsRef<[u8]>) -> crate::Ran {
    copy.write("back.csv", sheet);
    copy.run("locales import back.csv")
}

#[test]
fn an_unedited_sheet_changes_nothing_and_an_edit_only_its_own_text() {
    let copy = Checkout::new();
    let windows = format!(
        "\u{feff}{}",
        copy.read("locales/pt/letters.ftl").replace('\n', "\r\n")
    );
    copy.write("locales/pt/letters.ftl", &windows);
    let before = copy.tree("locales");
    let mut rows = export(&copy);
    copy.run("locales import texts.csv")
        .passes()
        .saying("Texts changed: 0.");
    assert_same(&before, &copy.tree("locales"));

    let old = std::mem::replace(
        cell(&mut rows, "letter-signature", PORTUGUESE),
        "Um beijo,\n\n# \"Vovô\"".into(),
    );
    import(&copy, csv(&rows, b','))
        .passes()
        .saying("Texts changed: 1.");
    let expected = windows.replace(
        &format!("letter-signature = {old}"),
        "letter-signature =\r\n    Um beijo,\r\n\r\n    # \"Vovô\"",
    );
    assert_eq!(copy.read("locales/pt/letters.ftl"), expected);
    copy.run("locales check --strict").passes();
}

#[test]
fn every_way_that_a_spreadsheet_saves_imports_the_same() {
    let copy = Checkout::new();
    copy.replace("locales/es/barn.ftl", "barn-new-day =", "barn-new-day = ő");
    let before = copy.tree("locales");
    let mut rows = export(&copy);
    *cell(&mut rows, "barn-title", PORTUGUESE) = "Galpão; “velho”, ação…".into();
    let plural = cell(&mut rows, "seeds-count", SPANISH);
    *plural = plural.replace("[one]", "[one] sólo");
    import(&copy, csv(&rows, b','))
        .passes()
        .saying("Texts changed: 2.");
    let expected = copy.tree("locales");

    let mut shuffled: Rows = rows
        .iter()
        .map(|row| row.iter().rev().cloned().collect())
        .collect();
    shuffled[0]
        .iter_mut()
        .for_each(|name| *name = format!(" {} ", name.to_uppercase()));
    shuffled[1..].reverse();
    let mut titled = rows.clone();
    titled.insert(5, vec![String::new(); 8]);
    titled.splice(
        0..0,
        [
            vec!["Texts, to translate".to_owned()],
            vec![String::new(); 8],
        ],
    );
    let utf16 = |text: String, unit: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(unit)
            .collect()
    };
    let annotated = |row: &Vec<String>| [row.clone(), vec!["Remarks".into()]].concat();
    let sheets: [Vec<u8>; 9] = [
        csv(&rows.iter().map(annotated).collect(), b',').into(),
        format!("Key,texts of the game\n{}", csv(&rows, b',')).into(),
        csv(&rows, b';').replace('\n', "\r\n").into(),
        encoding_rs::WINDOWS_1252
            .encode(&csv(&rows, b';').replace('ő', "?"))
            .0
            .into(),
        utf16(csv(&rows, b'\t'), u16::to_le_bytes),
        utf16(csv(&rows, b','), u16::to_be_bytes),
        csv(&shuffled, b',').into(),
        csv(&titled, b';').into(),
        format!("sep=;\n{}", csv(&rows, b';').trim_end()).into(),
    ];
    for sheet in sheets {
        before
            .iter()
            .for_each(|(name, bytes)| copy.write(&format!("locales/{name}"), bytes));
        import(&copy, sheet).passes();
        assert_same(&expected, &copy.tree("locales"));
    }
}

#[test]
fn a_cell_like_a_formula_stays_text_and_comes_back_unchanged() {
    let copy = Checkout::new();
    let risky = "a = =1+1\nb = +{ $n }\nc = -x\nd = @SUM(A1)\ne = '=already\nf = 'Tis\n";
    copy.write("locales/en/risky.ftl", risky);
    let mut rows = export(&copy);
    assert!(
        rows.iter()
            .flatten()
            .all(|cell| !cell.starts_with(['=', '+', '-', '@']))
    );
    for key in ["a", "b", "c", "d", "e", "f"] {
        *cell(&mut rows, key, SPANISH) = cell(&mut rows, key, 1).clone();
    }
    import(&copy, csv(&rows, b','))
        .passes()
        .saying("Texts changed: 6.");
    assert_eq!(
        [
            copy.read("locales/en/risky.ftl"),
            copy.read("locales/es/risky.ftl")
        ],
        [risky; 2]
    );
}

#[test]
fn a_missing_translation_is_put_where_the_english_has_it() {
    let copy = Checkout::new();
    let whole = copy.read("locales/es/barn.ftl");
    let rows = export(&copy);
    let line = whole
        .lines()
        .find(|line| line.starts_with("barn-tab-goals"))
        .unwrap();
    copy.replace("locales/es/barn.ftl", &format!("{line}\n"), "");
    assert_eq!(cell(&mut export(&copy), "barn-tab-goals", 4), "es missing");
    import(&copy, csv(&rows, b',')).passes();
    assert_eq!(copy.read("locales/es/barn.ftl"), whole);
}

#[test]
fn english_that_moved_on_since_the_export_is_kept_and_its_translation_is_outdated() {
    let copy = Checkout::new();
    let mut rows = export(&copy);
    *cell(&mut rows, "barn-title", PORTUGUESE) = "O Paiol".into();
    copy.replace("locales/en/barn.ftl", "= The Barn", "= The Shed");
    import(&copy, csv(&rows, b','))
        .passes()
        .saying("Texts changed: 1.");
    assert!(copy.read("locales/en/barn.ftl").contains("= The Shed"));
    copy.run("locales check")
        .fails()
        .saying("outdated (pt): `barn-title`");
}

#[test]
fn a_bad_sheet_lists_every_fault_by_line_and_changes_nothing() {
    let copy = Checkout::new();
    let before = copy.tree("locales");
    let sheet = "key,pt\nbarn-title,Bom\n\nbarn-titel,x\nfield-number,Campo\nbarn-undo,{ aberto\nbarn-title,Outro\n,solto\nbutton-ok,#NAME?\n";
    insta::assert_snapshot!(import(&copy, sheet).fails().said);
    import(&copy, "key,ptt\n")
        .fails()
        .saying("back.csv:1: the column `ptt`")
        .saying("did you mean `pt`?");
    import(&copy, "key,pt\nbarn-title,Um, dois\n")
        .fails()
        .saying("back.csv:2: the cell `dois` is under no column");
    import(&copy, "key,pt\nbarn-title,\"Aberto\nbarn-undo,Voltar\n")
        .fails()
        .saying("back.csv:2");
    import(&copy, "").fails().saying("no row names the columns");
    assert_same(&before, &copy.tree("locales"));
}

#[test]
fn two_translators_with_copies_of_one_sheet_keep_each_others_work() {
    let copy = Checkout::new();
    let (mut first, mut second) = (export(&copy), export(&copy));
    *cell(&mut first, "barn-title", PORTUGUESE) = "O Paiol".into();
    *cell(&mut second, "barn-title", SPANISH) = "El Pajar".into();
    import(&copy, csv(&first, b','))
        .passes()
        .saying("Texts changed: 1.");
    import(&copy, csv(&second, b','))
        .passes()
        .saying("Texts changed: 1.");
    assert!(copy.read("locales/pt/barn.ftl").contains("= O Paiol"));

    *cell(&mut second, "barn-title", PORTUGUESE) = "O Galpão".into();
    import(&copy, csv(&second, b','))
        .passes()
        .saying("had changed since the export too. It was: O Paiol");
}

#[test]
fn garbled_accents_and_broken_quotations_are_refused() {
    let copy = Checkout::new();
    let before = copy.tree("locales");
    let sheet = csv(&export(&copy), b',');
    import(&copy, encoding_rs::MACINTOSH.encode(&sheet).0)
        .fails()
        .saying("garbled accents");
    import(
        &copy,
        encoding_rs::WINDOWS_1252
            .decode(sheet.as_bytes())
            .0
            .as_ref(),
    )
    .fails()
    .saying("garbled accents");
    import(&copy, "key,pt\nbarn-title,{ barn-titulo }\n")
        .fails()
        .saying("quotes `barn-titulo`, which does not");
    import(&copy, "key,pt\nbarn-title,{ barn-title }\n")
        .fails()
        .saying("quotes itself");
    import(&copy, "key,pt\nbarn-title,\"a\n* b\"\n")
        .fails()
        .saying("write { \"*\" }");
    assert_same(&before, &copy.tree("locales"));
}
