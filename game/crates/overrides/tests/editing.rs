//! The texts are the whole program's, and so is the art: each has one test.

use std::fs;
use std::path::Path;

use i18n::{Language, Notation, Texts};

fn write(folder: &Path, name: &str, text: &str) {
    let file = folder.join(name);
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(file, text).unwrap();
}

#[track_caller]
fn check_refused(result: anyhow::Result<()>, expected: &str) {
    let error = result.unwrap_err().to_string().replace('\\', "/");
    assert!(error.contains(expected), "{error}");
}

#[test]
fn edited_texts_lie_over_the_built_in_ones_and_a_fault_keeps_the_last_good() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let said = |key| Texts::new(Language::Portuguese, Notation::Short).get(key);
    let barn = said("barn-title");
    check_refused(
        overrides::apply_locales(folder),
        "has no .ftl file in en/, pt/ or es/",
    );

    write(
        folder,
        "pt/mine.ftl",
        "\u{feff}# Mine\r\ngame-title = Si\u{301}tio",
    );
    overrides::apply_locales(folder).unwrap();
    assert_eq!(
        [said("game-title"), said("barn-title")],
        ["Sítio".into(), barn]
    );

    write(
        folder,
        "pt/mine.ftl",
        "game-title = Roça\n\nbarn-title = { $open\n",
    );
    check_refused(
        overrides::apply_locales(folder),
        "pt/mine.ftl:3: this is not valid Fluent",
    );
    for (text, expected) in [
        (
            "\nfield-number = Campo { $numero }",
            "mine.ftl:2: field-number: has the variable $numero",
        ),
        (
            "game-title = { barn-titel }",
            "quotes `barn-titel`, which does not exist; did you mean `barn-title`?",
        ),
        (
            "\nbarn-titel = Paiol",
            "mine.ftl:2: the game has no `barn-titel`; did you mean `barn-title`?",
        ),
    ] {
        write(folder, "pt/mine.ftl", text);
        check_refused(overrides::apply_locales(folder), expected);
    }
    write(folder, "pt/mine.ftl", "");
    let common = include_str!("../../../../locales/pt/common.ftl");
    write(
        folder,
        "pt/common.ftl",
        &common.replace("\ntitle-tagline =", "\n#"),
    );
    check_refused(
        overrides::apply_locales(folder),
        "pt/common.ftl: lacks the text `title-tagline`",
    );
    assert_eq!(said("game-title"), "Sítio");

    // A text for a later build does not hold up the rest.
    write(
        folder,
        "pt/common.ftl",
        &format!("{common}\ntitle-taglines = Novo"),
    );
    overrides::apply_locales(folder).unwrap();

    let own = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../locales");
    overrides::apply_locales(&own).unwrap();
}

#[test]
fn edited_art_lies_over_the_built_in_and_a_fault_keeps_the_last_good() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let square = |side: u32| {
        let size = format!(r#"width="{side}" height="{side}""#);
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {size}><rect {size} fill="red"/></svg>"#)
    };
    let weed = || art::sprite("plants/weed", 1.0).unwrap().pixels;
    write(folder, "weed.svg", &square(4));
    check_refused(
        overrides::apply_art(folder),
        "has none of the game's pictures",
    );

    write(folder, "plants/weed.svg", &square(4));
    overrides::apply_art(folder).unwrap();
    assert_eq!(weed(), [[255, 0, 0, 255]; 16]);

    write(folder, "icons/coyn.svg", &square(4));
    check_refused(
        overrides::apply_art(folder),
        "coyn.svg: the game has no `icons/coyn`; did you mean `icons/coin`?",
    );
    // Beside the picture that it resembles, it is a new one.
    write(folder, "icons/coin.svg", &square(4));
    overrides::apply_art(folder).unwrap();
    // Two letters off `icons/cape` is another word.
    write(folder, "icons/rake.svg", &square(4));
    overrides::apply_art(folder).unwrap();

    write(folder, "plants/weed.svg", "<svg>\n<g>\n</svg>");
    check_refused(overrides::apply_art(folder), "plants/weed.svg:3: ");
    write(folder, "plants/weed.svg", &square(5000));
    check_refused(
        overrides::apply_art(folder),
        "weed.svg:1: it is 5000 by 5000",
    );
    for kind in ["weed", "burr", "stump", "golden"] {
        write(folder, &format!("plants/{kind}.svg"), &square(900));
    }
    check_refused(overrides::apply_art(folder), "rows of the atlas");
    assert_eq!(weed(), [[255, 0, 0, 255]; 16]);
}

#[test]
fn a_tuning_may_hold_only_what_it_changes() {
    let folder = tempfile::tempdir().unwrap();
    let read = |text: &str| {
        write(folder.path(), "mine.toml", text);
        overrides::read_tuning(&folder.path().join("mine.toml"))
    };
    let mut expected = read(content::TUNING).unwrap();
    let basket = expected
        .upgrades
        .get_mut(&weeding::Upgrade::Basket)
        .unwrap();
    basket.base_cost = 12.0;
    expected.arcade.amounts[1].0 = 77.0;
    let changes = "\u{feff}upgrades.basket.base_cost = 12\r\n[arcade.amounts]\r\n1 = 77";
    assert_eq!(read(changes).unwrap(), expected);

    for (text, cause) in [
        (
            "\n[upgrades.basket]\nbase_cots = 1",
            "mine.toml:3: upgrades.basket.base_cots: `base_cots` is unknown; did you mean `base_cost`?",
        ),
        (
            "\n\n[upgrades.basket]\nbase_cost = -1",
            "mine.toml:4: upgrades.basket.base_cost: must be more than 0",
        ),
        ("[biomes.99]\nname = 1", "mine.toml:1: biomes"),
        ("# Nothing yet", "is missing"),
    ] {
        check_refused(read(text).map(drop), cause);
    }
}
