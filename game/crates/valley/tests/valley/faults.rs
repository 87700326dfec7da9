//! What a creator is told of a pack's faults, and its limits.

use i18n::{Language, Notation, Texts};
use serde_json::{Value, json};
use valley::pack::Picture;
use valley::{Catalogue, Fault, Problem};

use crate::png;

fn faults(bytes: &[u8]) -> Vec<Fault> {
    Catalogue::base().with_pack(bytes).faults
}

fn listed(bytes: &[u8]) -> Vec<String> {
    faults(bytes).iter().map(Fault::to_string).collect()
}

#[test]
fn a_material_can_be_dropped_and_a_null_is_an_absent_field() {
    assert_eq!(
        faults(include_bytes!("../samples/faults/crafting-only-ore.json")),
        []
    );
    let null = faults(include_bytes!("../samples/faults/null-field.json"));
    assert!(
        null.iter()
            .all(|it| matches!(it.problem, Problem::Unobtainable { .. }))
    );
}

#[test]
fn the_schema_takes_a_null_wherever_a_field_is_optional() {
    fn check(schema: &Value, seen: &mut usize) {
        let required = schema["required"].as_array().cloned().unwrap_or_default();
        for (name, field) in schema["properties"].as_object().into_iter().flatten() {
            let has =
                |key: &str, what: Value| field[key].as_array().is_some_and(|it| it.contains(&what));
            let takes_null = has("type", json!("null"))
                || has("enum", Value::Null)
                || has("anyOf", json!({ "type": "null" }))
                || *field == json!({});
            assert_eq!(takes_null, !required.contains(&json!(name)), "{name}");
            *seen += 1;
            check(field, seen);
            check(&field["items"], seen);
            check(&field["then"], seen);
        }
    }
    let mut seen = 0;
    check(&valley::schema(), &mut seen);
    assert!(seen > 100, "{seen}");
}

#[test]
fn slips_are_named_for_what_they_are() {
    let all = [
        &include_bytes!("../samples/faults/comment.json")[..],
        include_bytes!("../samples/faults/price-without-item.json"),
        include_bytes!("../samples/faults/wrong-icon.json"),
        b"{ \"items\": [] /* later */ }",
        br#"{ "offers": [{ "id": "a", "itemKey": "bread", "price": {} }] }"#,
    ];
    insta::assert_snapshot!(all.map(|bytes| listed(bytes).join("\n")).join("\n"));
}

#[test]
fn an_icon_that_is_meant_for_discord_is_no_slip() {
    for icon in [
        "⛏️",
        "1️⃣",
        "ℹ️",
        "https://example.org/a.gif",
        ":pick:",
        "<:pick:1>",
        "art/Tin.PNG",
        "iron_pick",
    ] {
        let pack = json!({ "items": [{ "key": "bread", "name": "B", "icon": icon }] });
        assert_eq!(faults(pack.to_string().as_bytes()), [], "{icon}");
    }
}

#[test]
fn past_a_limit_that_error_comes_first_and_alone() {
    let broken = r#""mobs": [{ "key": "no name" }]"#;
    let many = |count: usize, value: &str| vec![value; count].join(",");
    let huge = json!(Picture::given(&png(4000)).unwrap().unwrap_err());
    let cases = [
        (
            format!(r#""items": [{}]"#, many(100_001, "{}")),
            "items",
            "too-many",
        ),
        (
            format!(r#""items": [{{ "tags": [{}] }}]"#, many(1001, "1")),
            "items[0].tags",
            "too-many",
        ),
        (
            format!(r#""areas": [{{ "meta": "{}" }}]"#, "x".repeat(5 << 20)),
            "areas[0].meta",
            "part-too-large",
        ),
        (
            format!(r#""meta": {}{}"#, "[".repeat(200), "]".repeat(200)),
            "meta",
            "too-deep",
        ),
        (
            format!(
                r#""pictures": {{ "a.png": "{}" }}"#,
                crate::base64(&png(4000))
            ),
            "pictures.a.png",
            huge["code"].as_str().unwrap(),
        ),
    ];
    for (part, path, code) in cases {
        let found = faults(format!("{{ {broken},\n{part} }}").as_bytes());
        let found: Vec<_> = found
            .iter()
            .map(|it| (it.line, &it.path[..], json!(it.problem)["code"].clone()))
            .collect();
        assert_eq!(found, [(2, path, json!(code))]);
    }
}

#[test]
fn a_packs_picture_is_a_png_whose_name_stays_in_its_folder() {
    let problem = |name: &str, text: &str| {
        let pack = json!({ "pictures": { name: text } });
        faults(pack.to_string().as_bytes())
            .pop()
            .map(|it| it.problem)
    };
    let good = crate::base64(&png(16));
    assert_eq!(problem("art/pá.png", &good), None);
    for name in [
        "../a.png",
        "/a.png",
        "a\\b.png",
        "C:a.png",
        "a/../../b.png",
        ".a.png",
        "a.json",
    ] {
        assert_eq!(problem(name, &good), Some(Problem::PictureName), "{name}");
    }
    for text in ["", "not Base64!", &crate::base64(b"GIF89a")] {
        assert_eq!(problem("a.png", text), Some(Problem::NotAPicture));
    }
}

#[test]
fn every_code_has_words_in_every_language() {
    let spoilt = json!({
        "items": [{ "key": "a b", "nme": 1, "stackable": "yes", "maxPerInventory": 0, "icon": "iron_pik" }],
        "offers": [{ "id": "", "itemKey": "bred", "price": {}, "startAt": "2030-01-01", "endAt": "2020-01-01" }],
        "areas": [{ "key": "a", "name": {}, "type": "CAVE", "levels": [{ "level": 1, "availableTo": "soon" }, { "level": 1 }] }],
    });
    let found = faults(spoilt.to_string().as_bytes());
    assert!(found.len() > 12, "{found:#?}");
    for language in Language::ALL {
        let texts = Texts::new(language, Notation::Short);
        assert!(
            Problem::CODES
                .iter()
                .all(|code| texts.has(&format!("fault-{code}")))
        );
        let said: Vec<String> = found.iter().map(|fault| fault.in_words(&texts)).collect();
        assert_eq!(texts.missing(), Default::default());
        if language == Language::Spanish {
            insta::assert_snapshot!(said.join("\n"));
        }
    }
}

#[test]
fn a_request_that_wants_nothing_warns_unless_it_is_made_once() {
    let problems = |once: bool| {
        let pack = json!({ "requests": [{ "key": "a", "name": "A", "wants": {}, "once": once }] });
        Vec::from_iter(
            faults(pack.to_string().as_bytes())
                .into_iter()
                .map(|it| it.problem),
        )
    };
    assert_eq!([false, true].map(problems), [vec![Problem::Free], vec![]]);
}
