//! `locales check` and `locales accept`.

use crate::Checkout;

#[test]
fn every_kind_of_fault_is_found_in_one_pass() {
    let copy = Checkout::new();
    for (language, text) in [
        (
            "en",
            "bad-missing = Here\nbad-unused = Nobody asks\nbad-variable = { $n } hens\nbad-glyph = Snow\nbad-quote = { barn-title }\nbad-no-plural = { $count ->\n [one] a\n *[other] b\n}\nbad-form = { $count ->\n [one] a\n *[other] b\n}\nplant-triffid = Triffids\n",
        ),
        (
            "pt",
            "bad-unused = Ninguém\nbad-variable = { $m } galinhas\nbad-glyph = Neve ☃\nbad-quote = { barn-titulo }\nbad-no-plural = { $count }\nbad-form = { $count ->\n [um] a\n *[other] b\n}\nplant-triffid = Trífides\nbad-extra = Só aqui\n",
        ),
        (
            "es",
            "bad-missing = Aquí\nbad-unused = Nadie\nbad-variable = { $n } gallinas\nbad-glyph = Nieve\nbad-quote = { bad-quote }\nbad-no-plural = { $count ->\n [one] a\n *[other] b\n}\nbad-form = { $count ->\n [one] a\n *[other] b\n}\nplant-triffid = Trífidos\n",
        ),
    ] {
        copy.write(&format!("locales/{language}/bad.ftl"), text);
        copy.write(
            &format!("locales/{language}/manual/bad.ftl"),
            if language == "en" {
                "bad-number = X11 takes 12 s, `or 13`\n"
            } else {
                "bad-number = X11\n"
            },
        );
    }
    let asked = r#"["bad-missing", "bad-variable", "bad-glyph", "bad-quote", "bad-no-plural", "bad-form", "bad-number"]"#;
    copy.write("game/src/bad.rs", asked);
    copy.run("locales accept").passes();
    let said = copy.run("locales check").fails().said;
    insta::assert_snapshot!(
        said.lines()
            .filter(|line| line.starts_with("error"))
            .collect::<Vec<_>>()
            .join("\n")
    );
}

#[test]
fn a_translation_is_outdated_until_it_is_edited_or_accepted() {
    let copy = Checkout::new();
    copy.replace(
        "locales/en/barn.ftl",
        "= Start over with richer soil",
        "=\n    Start over\n    with richer soil",
    );
    copy.run("locales check --strict").passes();

    copy.replace("locales/en/barn.ftl", "= The Barn", "= The Shed");
    copy.run("locales check")
        .fails()
        .saying("outdated (pt): `barn-title`")
        .saying("outdated (es): `barn-title`");
    copy.replace("locales/pt/barn.ftl", "barn-title =", "barn-title = Outro");
    copy.run("locales accept").passes();
    assert!(
        !copy
            .run("locales check")
            .fails()
            .saying("outdated (es)")
            .said
            .contains("(pt)")
    );
    copy.run("locales accept barn-titel")
        .fails()
        .saying("did you mean `barn-title`?");
    copy.run("locales accept barn-title").passes();
    copy.run("locales check --strict").passes();

    copy.replace("locales/es/barn.ftl", "barn-title =", "barn-title = Otro");
    copy.run("locales check").passes().saying("unrecorded (es)");
    copy.run("locales check --strict").fails();
}
