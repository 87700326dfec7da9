//! What `build` makes of good sources, awkward ones and broken ones.

use std::collections::{BTreeMap, BTreeSet};

use html5gum::{Token, Tokenizer};
use unicode_normalization::UnicodeNormalization;

use crate::{Checkout, assert_same, repository, run_in, tree};

#[test]
fn the_committed_manuals_and_translations_are_current() {
    assert_eq!(
        run_in(&repository(), "build --check").passes().said,
        "The manuals are up to date.\n"
    );
    run_in(&repository(), "locales check --strict").passes();
    let is_picture = |name: &str| {
        [".webp", ".svg", ".png"]
            .iter()
            .any(|suffix| name.ends_with(suffix))
    };
    let docs = tree(&repository().join("docs"));
    let (films, pictures): (Vec<_>, Vec<_>) = docs
        .iter()
        .filter(|(name, _)| is_picture(name))
        .partition(|(name, _)| name.starts_with("pictures/films/"));
    let languages = docs
        .keys()
        .filter(|it| it.ends_with("taken-from.txt"))
        .count();
    let total: usize = pictures.iter().map(|(_, bytes)| bytes.len()).sum();
    assert!(total <= 4_000_000 * languages / 3);
    assert_eq!(films.len(), languages);
    assert!(films.iter().all(|(_, bytes)| bytes.len() < 3_000_000));
}

#[test]
fn check_fails_on_an_edited_a_missing_or_a_leftover_page_and_build_mends_it() {
    let copy = Checkout::new();
    copy.write("docs/notes.md", "# Notes\n");
    copy.run("build --out site").passes();
    copy.write("site/CNAME", "not made by docs-gen");
    copy.append("docs/pt/guide/bank.md", "By hand.");
    for gone in ["site/es/index.html", "docs/notes.md"] {
        std::fs::remove_file(copy.path(gone)).unwrap();
    }
    let before = copy.tree("docs");
    let check = copy
        .run("build --check --out site")
        .fails()
        .saying("cargo xtask docs");
    check
        .saying("docs/pt/guide/bank.md")
        .saying("site/es/index.html")
        .saying("site/en/reference/notes.html");
    assert_same(&before, &copy.tree("docs"));

    copy.run("build --out site").passes();
    copy.run("build --check --out site").passes();
    assert!(
        copy.path("site/CNAME").exists() && !copy.path("site/en/reference/notes.html").exists()
    );
}

#[test]
fn a_what_if_leaves_the_committed_manuals_alone() {
    let copy = Checkout::new();
    copy.write(
        "other.json",
        copy.read("docs/game_data.json")
            .replace("\"base_cost\": 4.0", "\"base_cost\": 4321.5"),
    );
    let before = copy.tree("docs");
    copy.run("build --data other.json --out site").passes();
    assert!(copy.read("site/pt/guide/upgrades.html").contains("4.321,5"));
    assert_same(&before, &copy.tree("docs"));
    copy.run("build --data other.json --check").fails();
}

#[test]
fn any_editors_files_give_the_same_output() {
    let copy = Checkout::new();
    copy.run("build --out plain").passes();
    let markdown = copy.tree("docs/pt");
    for folder in ["locales", "docs-gen/templates"] {
        for (name, bytes) in copy.tree(folder) {
            let decomposed: String = String::from_utf8(bytes).unwrap().trim_end().nfd().collect();
            copy.write(
                &format!("{folder}/{name}"),
                format!("\u{feff}{}", decomposed.replace('\n', "\r\n")),
            );
        }
    }
    assert!(
        !copy
            .run("build --out awkward")
            .passes()
            .said
            .contains("warning")
    );
    assert_same(&copy.tree("plain"), &copy.tree("awkward"));
    assert_same(&markdown, &copy.tree("docs/pt"));
    copy.run("locales check --strict").passes();
}

/// Its text, its tags' names, its ids and the addresses that it refers to.
#[derive(Default)]
struct Html {
    text: String,
    tags: BTreeSet<String>,
    ids: BTreeSet<String>,
    addresses: Vec<(String, String)>,
}

fn parse(page: &[u8]) -> Html {
    let mut html = Html::default();
    let string = |bytes: &[u8]| String::from_utf8(bytes.into()).unwrap();
    for token in Tokenizer::new(page).flatten() {
        match token {
            Token::String(text) => html.text += &string(&text),
            Token::StartTag(tag) => {
                html.tags.insert(string(&tag.name));
                for (name, value) in &tag.attributes {
                    match &name[..] {
                        b"id" => {
                            assert!(html.ids.insert(string(value)), "two of #{}", string(value));
                        }
                        b"href" | b"src" => html.addresses.push((string(&tag.name), string(value))),
                        _ => {}
                    }
                }
            }
            _ => {}
        }
    }
    html
}

#[test]
fn the_site_stands_alone_and_every_link_in_it_leads_somewhere() {
    const GAME: &str = "https://farm.example/play";
    let copy = Checkout::new();
    copy.run(&format!("build --out site --game {GAME}"))
        .passes();
    let site = copy.tree("site");
    let pages: BTreeMap<_, _> = site
        .iter()
        .filter(|it| it.0.ends_with(".html"))
        .map(|(name, page)| (name.clone(), parse(page)))
        .collect();
    let mut accented = 0;
    for (name, page) in &pages {
        assert!(
            !String::from_utf8_lossy(&site[name]).contains("fazenda do vovô "),
            "{name} has a local path"
        );
        assert!(
            page.addresses.iter().any(|it| it.1 == GAME),
            "{name} has no way to the game"
        );
        for (tag, address) in page
            .addresses
            .iter()
            .filter(|it| !it.1.starts_with("data:"))
        {
            if address.starts_with("https://") {
                assert_eq!(tag, "a", "{name} loads {address}");
                continue;
            }
            let address = percent_encoding::percent_decode_str(address)
                .decode_utf8()
                .unwrap();
            let (path, anchor) = address.split_once('#').unwrap_or((&address, ""));
            let mut parts: Vec<&str> = name.split('/').collect();
            if !path.is_empty() {
                parts.pop();
                path.split('/').for_each(|part| {
                    if part == ".." {
                        _ = parts.pop().unwrap();
                    } else {
                        parts.push(part);
                    }
                });
            }
            let target = parts.join("/");
            assert!(site.contains_key(&target), "{name} leads to {address}");
            assert!(
                anchor.is_empty() || pages[&target].ids.contains(anchor),
                "{name} leads to {address}"
            );
            accented += usize::from(!anchor.is_ascii());
        }
    }
    assert!(accented > 50);
}

#[test]
fn a_name_full_of_markup_stays_text() {
    const NAME: &str = "<blink>Hoe</blink> & *Sons* | [x](y) `z` </script>";
    let copy = Checkout::new();
    copy.replace(
        "locales/en/upgrades.ftl",
        "= Sharp Hoe",
        &format!("= {NAME}"),
    );
    copy.replace(
        "locales/en/farm.ftl",
        "= Damage per strike",
        &format!("= {NAME}"),
    );
    copy.run("build --out site").passes();

    for (name, page) in copy
        .tree("site/en")
        .iter()
        .filter(|it| it.0.ends_with(".html"))
    {
        assert!(!parse(page).tags.contains("blink"), "in {name}");
    }
    let page = copy.read("site/en/guide/upgrades.html");
    assert!(parse(page.as_bytes()).text.matches(NAME).count() > 5);
    let escaped = "&lt;blink&gt;Hoe&lt;/blink&gt; &amp; *Sons* | [x](y) `z` &lt;/script&gt;";
    assert!(
        page.contains(&format!(">{escaped}</th>")),
        "the table's heading is one cell"
    );

    let index = copy.read("site/en/search-index.js");
    let entries: Vec<serde_json::Value> = serde_json::from_str(
        index
            .split_once('=')
            .unwrap()
            .1
            .trim_end()
            .trim_end_matches(';'),
    )
    .unwrap();
    assert!(!index.contains('<') && entries.iter().any(|entry| entry["heading"] == NAME));
}

#[test]
fn a_fault_names_its_file_and_line_and_leaves_the_last_output_whole() {
    let copy = Checkout::new();
    copy.run("build --out site").passes();
    let good = [copy.tree("site"), copy.tree("docs/es")];
    copy.replace(
        "locales/es/upgrades.ftl",
        "upgrade-stomp =",
        "upgrade-stomp = Otro",
    );
    let page = "docs-gen/templates/pages/guide/bank.md";
    let faults = [
        (
            "locales/pt/barn.ftl",
            "broken = { $open",
            "not valid Fluent",
        ),
        (
            "locales/pt/menu.ftl",
            "barn-undo = De novo",
            "already defined at locales/pt/barn.ftl",
        ),
        (page, "{{ data.replant.nothing }}", "nothing"),
        (page, "{% if %}", ""),
        (
            page,
            r#"{{ t(key="barn-titel") }}"#,
            "did you mean `barn-title`?",
        ),
        (page, r#"{{ t(key="field-number") }}"#, "$n"),
        (
            page,
            r#"{{ link(page="guide/plant") }}"#,
            "did you mean `guide/plants`?",
        ),
        (page, "[x](plants.md#não-há)", "names no heading"),
        ("docs/tuning.md", "[x](nowhere.md)", "leads nowhere"),
        (
            "docs-gen/templates/contents.toml",
            "icno = 1",
            "did you mean `icon`?",
        ),
        ("docs/game_data.json", "and more", "not JSON"),
    ];
    for (file, fault, cause) in faults {
        let sound = copy.read(file);
        let line = copy.append(file, fault);
        copy.run("build --out site")
            .fails()
            .saying(&format!("{file}:{line}"))
            .saying(cause);
        copy.write(file, sound);
    }
    assert_same(&good[0], &copy.tree("site"));
    assert_same(&good[1], &copy.tree("docs/es"));
}

#[test]
fn a_missing_capture_or_an_outdated_translation_is_only_a_warning() {
    let copy = Checkout::new();
    std::fs::remove_file(copy.path("docs/pictures/es/barn-bank.webp")).unwrap();
    copy.replace("locales/en/barn.ftl", "= The Barn", "= The Shed");
    let ran = copy
        .run("build --out site")
        .passes()
        .saying("warning: the picture es/barn-bank.webp is missing");
    ran.saying("outdated (pt): `barn-title`")
        .saying("the captures in en are older");
    assert!(
        !copy
            .read("site/es/guide/bank.html")
            .contains("barn-bank.webp")
    );
}

#[test]
fn the_site_is_never_written_over_the_markdown() {
    let copy = Checkout::new();
    let before = copy.tree("docs");
    for out in ["docs", "./docs", "locales/../docs"] {
        copy.run(&format!("build --out {out}"))
            .fails()
            .saying("the site needs a folder of its own");
    }
    assert_same(&before, &copy.tree("docs"));
}

#[test]
fn a_file_that_it_did_not_make_is_never_replaced() {
    let copy = Checkout::new();
    copy.write("site/index.html", "My own page");
    let before = copy.tree("site");
    copy.run("build --out site")
        .fails()
        .saying("site/index.html: docs-gen did not make this file");
    assert_same(&before, &copy.tree("site"));
}
