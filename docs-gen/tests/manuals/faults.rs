//! Translations that would reach players wrong: none gets in by a sheet, or past the check.

use std::fmt::Write;

use crate::{Checkout, assert_same, tree};

#[test]
fn every_faulty_sheet_is_refused_with_its_row_and_its_cause() {
    let copy = Checkout::new();
    let before = copy.tree("locales");
    let mut refusals = String::new();
    for (name, sheet) in tree("tests/manuals/cases".as_ref()) {
        if !name.starts_with("column-") {
            copy.write(&name, sheet);
            refusals += &copy.run(&format!("locales import {name}")).fails().said;
        }
    }
    assert_same(&before, &copy.tree("locales"));
    insta::assert_snapshot!(refusals);

    copy.run("locales import docs-gen/tests/manuals/cases/column-id.csv")
        .passes()
        .saying("the column `id` is not imported");
    copy.run("locales import docs-gen/tests/manuals/cases/column-pt-br.csv")
        .passes();
    assert!(
        copy.read("locales/es/common.ftl")
            .contains("button-ok = Vale\n")
    );
    assert!(
        copy.read("locales/pt/common.ftl")
            .contains("button-ok = Certo\n")
    );
    copy.write("french.csv", "key,en,fr\nbutton-ok,OK,Bien\n");
    copy.run("locales import french.csv")
        .fails()
        .saying("docs-gen locales add fr");
}

const PLURAL: &str = "{ $count ->\n [one] { $n } hen\n *[other] { $n } hens\n}";
const DEVICE: &str = "{ $device ->\n [touch] Tap it\n *[other] Click it\n}";

/// Each a key, its English, and its Portuguese.
const TYPED: [(&str, &str, &str); 17] = [
    ("backslash", "Two lines", r"Uma\nduas"),
    ("blank", "Some words", r#"{ "" }"#),
    ("choice-lost", DEVICE, "Clique { $device }"),
    (
        "choice-renamed",
        DEVICE,
        "{ $device ->\n [toque] Toque\n *[outro] Clique\n}",
    ),
    (
        "choice-starred",
        DEVICE,
        "{ $device ->\n *[touch] Toque\n [other] Clique\n}",
    ),
    ("control", "Quiet", "Psiu \u{1b}[2J"),
    ("english", "Left as it was", "Left as it was"),
    ("formula", "Name", "#NOME?"),
    ("function", "Field { $n }", "Campo { NUMBER($n) }"),
    ("garbled", "Action", "AÃ§Ã£o"),
    ("letter", "Tomorrow", "Mañana"),
    ("one-word", "Barn", "Barn"),
    (
        "plural-on-text",
        PLURAL,
        "{ $n ->\n [one] { $count } galinha\n *[other] { $count } galinhas\n}",
    ),
    ("quotes-a-variable", "Go on", "Vá ao { field-number }"),
    (
        "quotes-an-attribute",
        "Press it",
        "Aperte { button-ok.label }",
    ),
    (
        "quotes-in-a-variant",
        DEVICE,
        "{ $device ->\n [touch] { field-number }\n *[other] Clique\n}",
    ),
    (
        "zero",
        PLURAL,
        "{ $count ->\n [one] { $n } galinha\n *[other] { $n } galinhas\n}",
    ),
];

#[test]
fn the_check_finds_the_same_faults_typed_into_a_file_even_once_they_are_accepted() {
    let copy = Checkout::new();
    let file = |text: fn(&(&str, &'static str, &'static str)) -> &'static str| {
        TYPED
            .map(|it| format!("bad-{} = {}\n", it.0, text(&it)))
            .concat()
    };
    copy.write("locales/en/bad.ftl", file(|it| it.1));
    copy.write("locales/pt/bad.ftl", file(|it| it.2));
    copy.run("locales accept").passes();
    let said = copy.run("locales check").fails().said;
    let found = said
        .lines()
        .filter(|line| line.contains("locales/pt/bad.ftl") && !line.contains("unrecorded"));
    insta::assert_snapshot!(Vec::from_iter(found).join("\n"));
    assert!(!said.contains('\u{1b}'));

    copy.run("locales accept bad-english").passes();
    let said = copy.run("locales check").fails().said;
    assert!(!said.contains("(pt): `bad-english`") && said.contains("(pt): `bad-one-word`"));
}

#[test]
fn a_text_past_a_limit_is_refused_and_thousands_of_faults_are_only_counted() {
    let copy = Checkout::new();
    let braces = format!("{}1{}", "{".repeat(10_000), "}".repeat(10_000));
    copy.write("deep.csv", format!("key,pt\nbutton-ok,{braces}\n"));
    copy.run("locales import deep.csv")
        .fails()
        .saying("deep.csv:2: pt of `button-ok`: this text has over 100 of `{`, the limit");

    let mut unknown = "key,pt\n\u{1b}[2J,a\n".to_owned();
    (0..20_000).for_each(|number| _ = writeln!(unknown, "no-such-text-{number},a"));
    copy.write("unknown.csv", unknown);
    copy.run("locales import unknown.csv")
        .fails()
        .saying(r"unknown.csv:2: there is no text `\u{1b}[2J`")
        .saying("And 19801 more.");

    let mut chain = "link-12 = End\n".to_owned();
    (0..12).for_each(|number| _ = writeln!(chain, "link-{number} = {{ link-{} }}", number + 1));
    copy.write("locales/en/chain.ftl", chain);
    let said = copy.run("locales check").fails().said;
    assert_eq!(
        said.matches("quotes over 10 texts deep").count(),
        2,
        "{said}"
    );

    let calls = format!("{}{}", "F(\n".repeat(10_000), ")".repeat(10_000));
    copy.write(
        "locales/en/chain.ftl",
        format!("a = b\nc = {{ {calls} }}\n"),
    );
    copy.run("locales check")
        .fails()
        .saying("chain.ftl:2: this text has over 100 of `(`");
}
