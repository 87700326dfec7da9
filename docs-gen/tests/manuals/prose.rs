//! Markup in the manuals' prose, release notes, and numbers inside sentences.

use crate::{Checkout, repository, tree};

#[test]
fn release_notes_are_a_page_in_each_language_with_markup_and_frozen_numbers() {
    let copy = Checkout::new();
    copy.replace("locales/en/barn.ftl", "= The Barn", "= The **Barn**");
    let notes = |title: &str, hens: &str, page: &str| {
        format!(
            "notes-0-10-0-about = {title}!\nnotes-0-10-0-hens-title = {title}\nnotes-0-10-0-hens =\n    \
             - __{hens}__ {{ barn-title }}\n    - [{title}]({page})\n"
        )
    };
    let write = |language: &str, text: String| {
        copy.write(&format!("locales/{language}/manual/notes/0.10.0.ftl"), text);
    };
    write("en", notes("Hens", "1,200", "guide/bank"));
    write("pt", notes("Galinhas", "1.200", "guide/bank"));
    write("es", notes("Gallinas", "1,300", "guide/fair"));
    let ran = copy.run("locales check").fails();
    let ran = ran
        .saying("number (es): `notes-0-10-0-hens` has the numbers [1300], but the English [1200]");
    let ran = ran.saying("markup (es): `notes-0-10-0-hens` links to [guide/fair]");
    assert!(!ran.said.contains("number (pt)") && !ran.said.contains("unused"));

    copy.run("build --out site").passes();
    let page = copy.read("site/en/notes/0.10.0.html");
    assert!(page.contains("<h2 id=\"hens\">Hens</h2>"));
    assert!(page.contains("<li><strong>1,200</strong> The **Barn**</li>"));
    assert!(page.contains("<li><a href=\"../guide/bank.html\">Hens</a></li>"));
    assert!(
        copy.read("docs/pt/notes/0.10.0.md")
            .contains("- **1.200** ")
    );
    let index = copy.read("docs/en/index.md");
    assert!(index.find("notes/0.10.0.md").unwrap() < index.find("notes/0.1.0.md").unwrap());

    write("en", notes("Hens", "1,200", "guide/bonk"));
    copy.run("build --out site")
        .fails()
        .saying("notes/0.10.0.ftl:3: the link to ../guide/bonk.md leads nowhere");
    write("en", notes("Hens", "{ $hens }", "guide/bank"));
    copy.run("locales check")
        .fails()
        .saying("a release note's numbers are frozen");
}

#[test]
fn no_sentence_of_the_guide_has_a_factor_in_place_of_words() {
    let pages = tree(&repository().join("docs"));
    let guide = Vec::from_iter(pages.iter().filter(|(name, _)| name.contains("/guide/")));
    assert!(guide.len() > 60);
    for (name, page) in guide {
        let lines = str::from_utf8(page).unwrap().lines();
        for line in lines.filter(|line| !line.starts_with('|')) {
            let prose: String = line.split('`').step_by(2).collect();
            let is_a_factor =
                |word: &str| word.trim_start_matches('(').starts_with('×') && word != "×";
            assert!(!prose.split(' ').any(is_a_factor), "{name}: {line}");
        }
    }
}
