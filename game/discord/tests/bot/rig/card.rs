//! An answer of the bot's, as a member sees it.

use serde_json::{Value, json};

use crate::stand_in::Received;

#[derive(Clone, Debug)]
pub(crate) struct Card {
    /// The type of a first answer; `None` for a follow-up or a message.
    pub(crate) kind: Option<u64>,
    pub(crate) data: Value,
    pub(crate) files: Vec<(String, Vec<u8>)>,
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

impl From<Received> for Card {
    fn from(Received { body, files, .. }: Received) -> Self {
        let kind = body["type"].as_u64();
        let data = if kind.is_some() {
            body["data"].clone()
        } else {
            body
        };
        Self { kind, data, files }
    }
}

impl Card {
    pub(crate) fn is_deferral(&self) -> bool {
        matches!(self.kind, Some(5 | 6))
    }

    pub(crate) fn is_private(&self) -> bool {
        self.data["flags"] == 64
    }

    /// Its Markdown, as it was sent.
    pub(crate) fn source(&self) -> String {
        let embed = &self.data["embeds"][0];
        let fields = list(&embed["fields"])
            .iter()
            .flat_map(|it| [&it["name"], &it["value"]]);
        let texts = [&embed["title"], &embed["description"]]
            .into_iter()
            .chain(fields);
        let texts = texts
            .chain([&embed["footer"]["text"]])
            .filter_map(Value::as_str);
        Vec::from_iter(texts).join("\n")
    }

    pub(crate) fn has(&self, text: &str) -> bool {
        self.source()
            .replace("**", "")
            .replace('\\', "")
            .contains(text)
    }

    #[track_caller]
    pub(crate) fn shows(self, text: &str) -> Self {
        assert!(self.has(text), "no “{text}” in:\n{}", self.source());
        self
    }

    #[track_caller]
    pub(crate) fn file(&self, ending: &str) -> Vec<u8> {
        self.files
            .iter()
            .find(|it| it.0.ends_with(ending))
            .expect(ending)
            .1
            .clone()
    }

    /// The label of each button and choice, with what pressing it sends.
    fn controls(&self) -> Vec<(String, Value)> {
        let label = |it: &Value| it["label"].as_str().unwrap().to_owned();
        let mut controls = Vec::new();
        for component in list(&self.data["components"])
            .iter()
            .flat_map(|row| list(&row["components"]))
        {
            let id = &component["custom_id"];
            if component["type"] == 2 {
                controls.push((
                    label(component),
                    json!({ "custom_id": id, "component_type": 2 }),
                ));
            }
            for option in list(&component["options"]) {
                let data =
                    json!({ "custom_id": id, "component_type": 3, "values": [option["value"]] });
                controls.push((label(option), data));
            }
        }
        controls
    }

    pub(crate) fn labels(&self) -> Vec<String> {
        self.controls().into_iter().map(|it| it.0).collect()
    }

    #[track_caller]
    pub(super) fn press_data(&self, label: &str) -> Value {
        let found = self
            .controls()
            .into_iter()
            .find(|it| it.0.starts_with(label));
        found
            .unwrap_or_else(|| {
                panic!(
                    "no “{label}” among {:?} of:\n{}",
                    self.labels(),
                    self.source()
                )
            })
            .1
    }

    /// The label of the richest spot, or of the poorest, by the rules that the card states.
    #[track_caller]
    pub(crate) fn spot(&self, is_right: bool) -> String {
        let worth = |label: &String| {
            let count = |signs: &str| label.matches(|it| signs.contains(it)).count();
            if count("🧨🦀🌵🐝") > 0 {
                0
            } else {
                count("🟡🐟🎯🥕") + 2 * count("💎🐠⭐🎃")
            }
        };
        let mut spots: Vec<_> = self
            .labels()
            .into_iter()
            .filter(|it| !it.contains(char::is_alphabetic))
            .collect();
        assert_eq!(spots.len(), 4, "{}", self.source());
        spots.sort_by_key(worth);
        spots.swap_remove(if is_right { 3 } else { 0 })
    }

    fn inputs(&self) -> impl Iterator<Item = &Value> {
        assert_eq!(self.kind, Some(9), "it is no form:\n{}", self.source());
        list(&self.data["components"])
            .iter()
            .map(|label| &label["component"])
    }

    /// What a form's blank has in it.
    pub(crate) fn value(&self, name: &str) -> &str {
        let input = self
            .inputs()
            .find(|it| it["custom_id"] == name)
            .expect(name);
        let chosen = list(&input["options"])
            .iter()
            .find(|it| it["default"] == true);
        chosen.unwrap_or(input)["value"]
            .as_str()
            .unwrap_or_default()
    }

    /// An answer that is no string is typed as JSON.
    pub(super) fn submit_data(&self, answers: &Value) -> Value {
        answers
            .as_object()
            .unwrap()
            .keys()
            .for_each(|name| _ = self.value(name));
        let labelled = |input: &Value| {
            let name = input["custom_id"].as_str().unwrap();
            let value = match &answers[name] {
                Value::Null => self.value(name).into(),
                Value::String(text) => text.clone(),
                other => other.to_string(),
            };
            let mut given = json!({ "type": input["type"], "id": 2, "custom_id": name });
            match input["type"] == 3 {
                true => given["values"] = json!([value]),
                false => given["value"] = value.into(),
            }
            json!({ "type": 18, "id": 1, "component": given })
        };
        json!({ "custom_id": self.data["custom_id"], "components": Value::from_iter(self.inputs().map(labelled)) })
    }
}
