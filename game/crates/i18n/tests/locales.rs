//! The three languages say the same things.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use i18n::{Language, Notation, Texts};
use strum::VariantArray;
use weeding::{Kind, Mood, Place, Scenery, Stat, Tier, Upgrade};

#[derive(Default)]
struct Message {
    variables: BTreeSet<String>,
    words: String,
}

fn read(pattern: &Pattern<&str>, message: &mut Message) {
    for element in &pattern.elements {
        let inline = match element {
            PatternElement::TextElement { value } => {
                message.words += value;
                continue;
            }
            PatternElement::Placeable {
                expression: Expression::Inline(inline),
            } => inline,
            PatternElement::Placeable {
                expression: Expression::Select { selector, variants },
            } => {
                variants
                    .iter()
                    .for_each(|variant| read(&variant.value, message));
                selector
            }
        };
        if let InlineExpression::VariableReference { id } = inline {
            message.variables.insert(id.name.into());
        }
    }
}

fn messages(language: Language) -> BTreeMap<&'static str, Message> {
    let mut messages = BTreeMap::new();
    for file in content::texts(language.into()) {
        let resource = fluent_syntax::parser::parse(file.text.trim_start_matches('\u{feff}'))
            .unwrap_or_else(|(_, errors)| panic!("locales/{}.ftl: {errors:?}", file.name));
        for entry in resource.body {
            let Entry::Message(found) = entry else {
                continue;
            };
            let mut message = Message::default();
            read(&found.value.unwrap(), &mut message);
            assert!(
                messages.insert(found.id.name, message).is_none(),
                "{language} has `{}` twice",
                found.id.name
            );
        }
    }
    messages
}

#[test]
fn every_key_exists_in_all_three_with_the_same_variables() {
    let shapes = |language| -> BTreeSet<_> {
        messages(language)
            .into_iter()
            .map(|(key, message)| (key, message.variables))
            .collect()
    };
    let english = shapes(Language::English);
    assert!(english.len() > 100);
    for language in [Language::Portuguese, Language::Spanish] {
        let differences: Vec<_> = english
            .symmetric_difference(&shapes(language))
            .cloned()
            .collect();
        assert!(
            differences.is_empty(),
            "en and {language} differ in {differences:#?}"
        );
    }
}

#[test]
fn the_fonts_have_every_glyph() {
    for font in content::fonts() {
        let face = ttf_parser::Face::parse(&font, 0).unwrap();
        for language in Language::ALL {
            for (key, message) in messages(language) {
                let lacking = message
                    .words
                    .chars()
                    .find(|&c| c != '\n' && face.glyph_index(c).is_none());
                assert_eq!(lacking, None, "in `{key}` of {language}");
            }
        }
    }
}

#[test]
fn everything_in_the_rules_has_a_name() {
    fn keys<T: ToString>(ids: &[T], shapes: &[&str]) -> Vec<String> {
        ids.iter()
            .flat_map(|id| {
                shapes
                    .iter()
                    .map(|shape| shape.replace('*', &id.to_string()))
            })
            .collect()
    }
    let needed = [
        keys(Kind::ALL, &["plant-*", "boss-*"]),
        keys(Upgrade::ALL, &["upgrade-*", "upgrade-*-about"]),
        keys(Stat::ALL, &["stat-*"]),
        keys(&Tier::ALL, &["tier-*"]),
        keys(Scenery::VARIANTS, &["biome-*"]),
        keys(Place::VARIANTS, &["place-*"]),
        keys(Mood::VARIANTS, &["mood-*"]),
    ];
    let english = messages(Language::English);
    for key in needed.concat() {
        assert!(english.contains_key(key.as_str()), "`{key}` is missing");
    }
}

#[test]
fn a_text_that_cannot_be_given_whole_is_noted() {
    let texts = Texts::new(Language::Spanish, Notation::Short);
    assert_eq!(texts.get("field-number"), "field-number");
    assert_eq!(texts.missing(), ["field-number".to_owned()].into());
}
