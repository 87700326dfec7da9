//! The filters that write the export's numbers in the language's format.

use std::collections::BTreeMap;
use std::sync::Arc;

use i18n::{Round, Texts};
use tera::{Error, Kwargs, State, Tera, Value};

use super::{Voice, escape};

pub(super) fn register(engine: &mut Tera, voice: &Arc<Voice>, data: &Value) {
    let filters: [(&str, fn(&Texts, f64) -> String); 6] = [
        ("exact", Texts::exact),
        ("measure", Texts::measure),
        ("amount", |texts, value| texts.amount(value, Round::Up)),
        ("seconds", Texts::seconds),
        ("percent", Texts::percent),
        ("factor", Texts::factor),
    ];
    for (name, write) in filters {
        let voice = voice.clone();
        engine.register_filter(name, move |value: f64, _: Kwargs, _: &State| {
            write(&voice.texts, value)
        });
    }

    let formulas = data
        .get_from_path("formulas")
        .and_then(Value::as_array)
        .unwrap_or_default();
    let field = |formula: &Value, name| Some(formula.get_from_path(name)?.as_str()?.to_owned());
    let units: BTreeMap<_, _> = formulas
        .iter()
        .filter_map(|it| field(it, "id").zip(field(it, "unit")))
        .collect();
    let speaker = voice.clone();
    engine.register_filter("stat", move |value: f64, arguments: Kwargs, _: &State| {
        let id = arguments.must_get::<&str>("id")?;
        let texts = &speaker.texts;
        match units.get(id).map(String::as_str) {
            Some("seconds") => Ok(texts.seconds(value)),
            Some("share") => Ok(texts.percent(value)),
            Some("factor") => Ok(texts.factor(value)),
            Some("per_second") => {
                Ok(texts.with("number-per-second", &[("n", &texts.measure(value))]))
            }
            Some(_) => Ok(texts.measure(value)),
            None => Err(Error::message(format!("the export has no stat `{id}`"))),
        }
    });

    let has_decimal_comma = voice.texts.exact(0.5).contains(',');
    engine.register_filter("formula", move |expression: &str, _: Kwargs, _: &State| {
        let spaced = expression.replace(" * ", "*").replace('*', " × ");
        // With a decimal comma, arguments are parted by semicolons, as in a spreadsheet.
        let local = if has_decimal_comma {
            spaced.replace(',', ";").replace('.', ",")
        } else {
            spaced
        };
        Value::safe_string(&escape::code(&local))
    });
    engine.register_filter("code", |value: &Value, _: Kwargs, _: &State| {
        Value::safe_string(&escape::code(&value.to_string()))
    });
}
