//! A language that is only a folder. `qaa` is a code kept for private use.

use content::languages::{code_of, shipped_texts};

use crate::Checkout;
use crate::workbooks::Book;

fn is_built_in(copy: &Checkout) -> bool {
    let texts = shipped_texts(&copy.path("locales")).unwrap();
    texts.iter().any(|(name, _)| code_of(name) == "qaa")
}

#[test]
fn a_made_up_language_starts_as_a_draft_and_ships_once_its_game_text_is_whole() {
    let copy = Checkout::new();
    copy.run("locales add QAA --name Vovês").passes();
    for (code, cause) in [
        ("qaa", "already"),
        ("pt_BR", "already"),
        ("../x", "not a language's code"),
    ] {
        copy.run(&format!("locales add {code}"))
            .fails()
            .saying(cause);
    }
    let mut book = Book::export(&copy, "--lang qaa --only game --only missing");
    let (english, own) = (book.column("en"), book.column("qaa"));
    let translate = |rows: &mut [Vec<String>]| {
        rows.iter_mut()
            .for_each(|row| row[own] = format!("{} vovo", row[english]));
    };
    let half = book.0.len() * 45 / 100;
    translate(&mut book.0[1..half]);
    book.save(&copy);
    copy.run("locales import back.xlsx").passes();
    copy.run("locales check --strict")
        .passes()
        .saying("qaa: 4")
        .saying("% of the game, 0% of the manuals, 0 outdated; it will ship once");
    assert!(!is_built_in(&copy));

    copy.run("build --out site").passes();
    let page = copy.read("site/qaa/guide/start.html");
    assert!(page.contains("Farm vovo</title>") && page.contains("<h1 id=\"getting-started\">"));
    assert!(page.contains("pictures/en/"));
    assert!(copy.read("docs/qaa/guide/bank.md").contains("\n> "));
    assert!(
        copy.read("docs/en/index.md")
            .contains("[Vovês](../qaa/index.md) (")
    );
    copy.run("build --no-drafts --out site").passes();
    assert!(!copy.path("site/qaa/index.html").exists());
    assert!(!copy.read("site/en/index.html").contains("Vovês"));

    translate(&mut book.0[half..]);
    book.save(&copy);
    copy.run("locales import back.xlsx").passes();
    copy.run("locales check --strict")
        .passes()
        .saying("qaa: 100% of the game, 0% of the manuals, 0 outdated; it ships");
    assert!(is_built_in(&copy));

    // A new English text is then a fault to mend, and no reason to take the language from players.
    copy.append("locales/en/barn.ftl", "barn-novelty = New");
    copy.run("locales check")
        .fails()
        .saying("missing (qaa): `barn-novelty`");
    assert!(is_built_in(&copy));
}

#[test]
fn a_language_needs_its_own_plural_forms_and_no_others() {
    let copy = Checkout::new();
    for code in ["pl", "id"] {
        copy.run(&format!("locales add {code}")).passes();
    }
    let polish = "seeds-count = { $count ->\n [one] { $n } ziarno\n *[other] { $n } ziarna\n}";
    copy.append("locales/pl/common.ftl", polish);
    copy.append("locales/id/common.ftl", "seeds-count = { $n } benih");
    copy.run("locales accept").passes();
    let ran = copy.run("locales check").fails();
    let ran = ran
        .saying("lacks the plural form [few]")
        .saying("lacks the plural form [many]");
    assert!(!ran.said.contains("(id)"), "{}", ran.said);
}
