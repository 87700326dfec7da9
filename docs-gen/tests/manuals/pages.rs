//! The pages themselves, from a small fixed export, so that retuning the game leaves these
//! snapshots alone.

use serde_json::{Value, json};

use crate::Checkout;

/// Gives the export to change.
fn with_data(change: impl FnOnce(&mut Value)) -> Checkout {
    let copy = Checkout::new();
    let mut data: Value = serde_json::from_str(&copy.read("docs/game_data.json")).unwrap();
    change(&mut data);
    copy.write("docs/game_data.json", data.to_string());
    copy.run("build --out site").passes();
    copy
}

/// Two levels of each, with numbers that every language writes in its own way.
fn small_bank(data: &mut Value) {
    for upgrade in data["bank_upgrades"].as_array_mut().unwrap() {
        *upgrade = json!({
            "id": upgrade["id"],
            "base_cost": 1200.0,
            "growth": 1.25,
            "max_level": 2,
            "costs": [1200.0, 1500.0],
            "effects": { "dusk_rescue": [0.0, 0.125, 0.25] },
            "tiers": { "bronze": 1, "silver": 2, "gold": 2 },
        });
    }
}

/// Up to the end of the first upgrade, since the others have its shape.
fn opening<'a>(page: &'a str, heading: &str) -> &'a str {
    &page[..page.match_indices(heading).nth(1).unwrap().0]
}

#[test]
fn a_page_in_each_language() {
    let copy = with_data(small_bank);
    for language in ["en", "pt", "es"] {
        insta::assert_snapshot!(
            format!("bank_{language}"),
            opening(
                &copy.read(&format!("docs/{language}/guide/bank.md")),
                "\n### "
            )
        );
    }
    insta::assert_snapshot!(
        "bank_html",
        opening(
            copy.read("site/pt/guide/bank.html")
                .split_once("<main")
                .unwrap()
                .1,
            "<h3"
        )
    );
}

/// The committed Markdown is the snapshot of every word; this one is short enough to read whole.
#[test]
fn the_outline_of_every_page() {
    let copy = with_data(|_| {});
    let mut outline = String::new();
    for (name, page) in copy
        .tree("docs/en")
        .iter()
        .filter(|it| it.0.ends_with(".md"))
    {
        let shape = |page: &str| {
            let kinds = page.lines().filter_map(|line| {
                ["# ", "## ", "### ", "![", "|", "- "]
                    .into_iter()
                    .find(|it| line.starts_with(it))
            });
            kinds.collect::<Vec<_>>().concat()
        };
        let page = str::from_utf8(page).unwrap();
        for language in ["pt", "es"] {
            assert_eq!(
                shape(page),
                shape(&copy.read(&format!("docs/{language}/{name}"))),
                "{language}/{name}"
            );
        }
        let parts = page.lines().filter_map(|line| {
            line.strip_prefix("## ").or_else(|| {
                line.strip_prefix("![")?
                    .trim_end_matches(')')
                    .rsplit('/')
                    .next()
            })
        });
        outline += &format!("{name}: {}\n", parts.collect::<Vec<_>>().join(" | "));
    }
    insta::assert_snapshot!(outline);
}

#[test]
fn the_ending_has_a_page_but_no_search_gives_it_away() {
    let copy = with_data(|_| {});
    for language in i18n::Language::ALL {
        let texts = copy.read(&format!("locales/{language}/homestead.ftl"));
        let named = texts
            .lines()
            .find_map(|it| it.strip_prefix("boss-bramble = "));
        // Without its article, which a sentence may change.
        let (_, name) = named.unwrap().split_once(' ').unwrap();
        assert!(
            copy.read(&format!("site/{language}/guide/ending.html"))
                .contains(name)
        );
        let index = copy.read(&format!("site/{language}/search-index.js"));
        assert!(
            !index.contains(name) && !index.contains("guide/ending"),
            "{language}"
        );
        assert!(index.contains("guide/homestead"));
    }
}
