use serde_json::{Value, json};
use valley::{Catalogue, Severity};

use crate::{QUARRY, item, quarry_json};

fn faults(text: &[u8]) -> String {
    let checked = Catalogue::base().with_pack(text);
    assert_eq!(
        checked.catalogue.is_none(),
        checked
            .faults
            .iter()
            .any(|fault| fault.severity == Severity::Error)
    );
    checked
        .faults
        .iter()
        .map(|fault| format!("{fault}\n"))
        .collect()
}

fn faults_of(pack: Value) -> String {
    faults(format!("{pack:#}").as_bytes())
}

#[test]
fn the_sample_is_valid_however_an_editor_saved_it() {
    for text in [
        QUARRY.into(),
        format!("\u{feff}{}\r\n", QUARRY.replace('\n', "\r\n")),
        QUARRY.replace("60,", "60.0,"),
    ] {
        assert_eq!(faults(text.as_bytes()), "");
    }
}

#[test]
fn every_error_is_listed_in_one_pass_with_its_line_and_path() {
    let changes = [
        (
            "\"itemKey\": \"slate\",\n              \"qty\": 3",
            "\"itemKey\": \"slat\",\n              \"qty\": 3",
        ),
        ("maxDurability", "maxDurabilty"),
        ("\"key\": \"quarry_stew\"", "\"key\": \"slate\""),
        ("\"weight\": 3", "\"weight\": -3"),
        (
            "\"weight\": 1\n              }\n            ]\n          },\n          \"avail",
            "\"weight\": 0\n              }\n            ]\n          },\n          \"avail",
        ),
        ("2036-01-01", "2025-01-01"),
        ("\"MINE\"", "\"CAVE\""),
        ("\"draws\": 2", "\"draws\": 4000000000"),
        ("\"stock\": 50", "\"stock\": 50, \"stock\": \"5\""),
    ];
    let broken = changes.iter().fold(QUARRY.to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replacen(old, new, 1)
    });
    insta::assert_snapshot!(faults(broken.as_bytes()));
}

#[test]
fn a_file_that_is_no_pack_is_refused_with_its_cause() {
    let deep = "[".repeat(100_000) + &"]".repeat(100_000);
    for (text, cause) in [
        (&b""[..], "1: error: it is not JSON"),
        (b"{\n\"items\": [,]}", "2: error: it is not JSON"),
        (b"[]", "must be an object"),
        (b"{\n\"name\": \"\xe9\"}", "2: error: it is not UTF-8"),
        (br#"{ "format": 3, "pets": [] }"#, "from a newer version"),
        (deep.as_bytes(), "recursion limit"),
    ] {
        assert!(faults(text).contains(cause), "{}", faults(text));
    }
}

#[test]
fn little_is_asked_for_and_a_prop_that_is_off_goes_unchecked() {
    let props = json!({
        "breakable": { "enabled": false, "maxDurability": -1 },
        "chest": { "rewards": "none" },
        "food": null,
    });
    let pack = json!({
        "items": [{
            "key": "a.b",
            "name": { "pt": "Só" },
            "icon": "https://example.org/a.png",
            "props": props,
        }],
        "mobs": [{ "key": "m", "name": "M", "stats": {} }],
    });
    let checked = Catalogue::default().with_pack(pack.to_string().as_bytes());
    assert_eq!(
        checked.faults[0].to_string(),
        "1: warning: items[0].key: `a.b` cannot be obtained by a new player"
    );
    let found = &checked.catalogue.unwrap().items[&item("a.b")];
    assert!(
        !found.stackable && found.props.breakable.is_none() && found.name.in_language("es") == "Só"
    );

    let misspelt = json!({
        "items": [{
            "key": "a",
            "name": "A",
            "props": { "chest": { "enabeld": true, "rewards": [] } },
        }],
    });
    assert!(faults_of(misspelt).contains("did you mean `enabled`?"));
}

#[test]
fn a_pack_names_and_replaces_the_base_packs_entries() {
    let pack = json!({
        "items": [{ "key": "bread", "name": "Rye" }],
        "offers": [{
            "id": "bread",
            "itemKey": "bread",
            "price": { "items": [{ "itemId": "stone" }] },
        }],
    });
    let layered = Catalogue::base()
        .with_pack(pack.to_string().as_bytes())
        .catalogue
        .unwrap();
    assert_eq!(
        (
            layered.items.len(),
            layered.items[&item("bread")].name.in_language("en")
        ),
        (Catalogue::base().items.len(), "Rye")
    );
}

#[test]
fn what_needs_itself_to_be_obtained_is_a_warning() {
    let mut pack = quarry_json();
    pack["offers"][0]["price"] = json!({ "items": [{ "itemKey": "slate" }] });
    let faults = Catalogue::default()
        .with_pack(pack.to_string().as_bytes())
        .faults;
    assert!(
        faults.len() == 5
            && faults
                .iter()
                .all(|fault| fault.severity == Severity::Warning),
        "{faults:#?}"
    );
}

/// Every value in it, by its JSON pointer.
fn pointers(value: &Value, at: String) -> Vec<String> {
    let named = value
        .as_object()
        .into_iter()
        .flatten()
        .map(|(name, inner)| (name.clone(), inner));
    let listed = value
        .as_array()
        .into_iter()
        .flatten()
        .enumerate()
        .map(|(index, inner)| (index.to_string(), inner));
    named
        .chain(listed)
        .flat_map(|(step, inner)| pointers(inner, format!("{at}/{step}")))
        .chain([at.clone()])
        .collect()
}

#[test]
fn any_one_value_that_is_spoilt_is_accepted_or_blamed_by_its_path() {
    for pointer in pointers(&quarry_json(), String::new())
        .iter()
        .filter(|it| !it.is_empty())
    {
        for odd in [
            json!(null),
            json!(-1),
            json!(0),
            json!(0.5),
            json!(1e30),
            json!(""),
            json!(true),
            json!([]),
            json!({}),
        ] {
            let mut pack = quarry_json();
            *pack.pointer_mut(pointer).unwrap() = odd.clone();
            let faults = Catalogue::default()
                .with_pack(pack.to_string().as_bytes())
                .faults;
            assert!(
                faults.iter().all(|fault| !fault.path.is_empty()),
                "{pointer} = {odd}: {faults:?}"
            );
        }
    }
}

#[test]
fn the_schema_has_the_checkers_fields_and_limits() {
    let schema = valley::schema();
    assert_eq!(
        schema["properties"]["items"]["items"]["required"],
        json!(["key", "name"])
    );
    assert_eq!(
        schema.pointer("/properties/mobs/items/properties/drops/properties/draws/maximum"),
        Some(&json!(100))
    );
}

#[test]
fn what_has_ended_or_cannot_fit_in_a_bag_is_not_obtainable() {
    let pack = serde_json::json!({
        "items": [
            { "key": "old", "name": "a" },
            { "key": "once", "name": "a" },
            { "key": "yearly", "name": "a" },
            { "key": "small", "name": "a", "maxPerInventory": 2 }, { "key": "bulky", "name": "a" },
        ],
        "events": [
            { "key": "once", "name": "a", "startAt": "2020-01-01", "endAt": "2020-01-02" },
            {
                "key": "yearly",
                "name": "a",
                "startAt": "2020-01-01",
                "endAt": "2020-01-02",
                "yearly": true,
            },
        ],
        "offers": [
            { "id": "a", "itemKey": "old", "price": { "coins": 1 }, "endAt": "2020-01-01" },
            { "id": "b", "itemKey": "once", "price": { "coins": 1 }, "eventKey": "once" },
            { "id": "c", "itemKey": "yearly", "price": { "coins": 1 }, "eventKey": "yearly" },
            { "id": "d", "itemKey": "small", "price": { "coins": 1 } },
        ],
        "recipes": [{ "productKey": "bulky", "ingredients": [{ "itemKey": "small", "qty": 3 }] }],
    });
    let catalogue = crate::quarry_with(|whole| *whole = pack);
    let obtainable = catalogue.obtainable_after(crate::at(0));
    assert_eq!(
        obtainable
            .iter()
            .map(|key| key.as_str())
            .collect::<Vec<_>>(),
        ["small", "yearly"]
    );
    assert_eq!(catalogue.obtainable().len(), 4);
}

/// The sample is frozen. If it stops opening, so do the packs that people made.
#[test]
fn a_pack_of_the_first_release_opens_whole() {
    let base = Catalogue::base();
    let checked = base.with_pack(include_bytes!("../samples/pack-v1.json"));
    let layered = checked
        .catalogue
        .unwrap_or_else(|| panic!("{:#?}", checked.faults));
    let sizes = |it: &Catalogue| {
        [
            it.items.len(),
            it.mobs.len(),
            it.areas.len(),
            it.offers.len(),
        ]
    };
    let added: Vec<_> = sizes(&layered)
        .into_iter()
        .zip(sizes(&base))
        .map(|(with, without)| with - without)
        .collect();
    assert_eq!(added, [3, 1, 1, 1]);
}
