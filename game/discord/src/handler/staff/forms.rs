//! The forms that an editor's buttons open.

use std::collections::BTreeMap;

use valley::workshop::{Blank, Draft, Editor, Holds};

use super::editor::Kept;
use crate::action::{Action, DraftId};
use crate::card::{Form, Question, Reply, Suggestion};
use crate::commands::text;
use crate::handler::say::Say;
use crate::handler::{Outcome, Turn, slowly};

/// A section, or as much of one as a form holds.
pub(super) struct Part {
    pub(super) name: String,
    pub(super) blanks: Vec<Blank>,
}

/// What goes in a field that takes JSON, in at most 100 characters.
fn example(editor: Editor, field: &str) -> Option<&'static str> {
    Some(match field {
        "tags" => "ore, shiny",
        "props" => {
            r#"{"tool": {"type": "pickaxe", "tier": 1}, "breakable": {"enabled": true, "maxDurability": 20}}"#
        }
        "stats" => r#"{"attack": 4, "hp": 15, "defense": 0, "xpReward": 6}"#,
        "rewards" if editor == Editor::Request => r#"[{"type": "coins", "amount": 50}]"#,
        "drops" | "rewards" => {
            r#"{"draws": 2, "table": [{"type": "item", "itemKey": "stone", "qty": 1, "weight": 3}]}"#
        }
        "config" => r#"{"cooldownSeconds": 30, "description": "…", "icon": "old_mine"}"#,
        "requirements" => r#"{"tool": {"required": true, "toolType": "pickaxe", "minTier": 1}}"#,
        "mobs" => r#"{"draws": 1, "table": [{"mobKey": "cave_bat", "weight": 1}]}"#,
        "price" | "wants" => r#"{"coins": 100, "items": [{"itemKey": "stone", "qty": 2}]}"#,
        "ingredients" => r#"[{"itemKey": "wood", "qty": 3}]"#,
        "passiveEffects" => r#"[{"stat": "damage", "percent": 5}]"#,
        "icon" => "iron_pick",
        "itemKey" => "iron_pickaxe",
        _ => return None,
    })
}

pub(super) fn compact(json: &str) -> String {
    serde_json::from_str::<serde_json::Value>(json)
        .map_or_else(|_| json.into(), |it| it.to_string())
}

/// As it is shown in a form; `None` where it is too long for one.
fn fitting(blank: &Blank) -> Option<String> {
    let fits = |text: &String| text.encode_utf16().count() <= Form::MAX_ANSWER;
    [blank.text.clone(), compact(&blank.text)]
        .into_iter()
        .find(fits)
}

impl Say {
    /// The key is given by the command, and never changes: players' bags hold it.
    pub(super) fn parts(&self, draft: &Draft) -> Vec<Part> {
        let mut parts = Vec::new();
        for section in draft.editor().sections() {
            let mut blanks = draft.blanks(section, self.language());
            blanks.retain(|blank| blank.field != draft.editor().key_field());
            let name = self.get(&format!("workshop-section-{}", section.name));
            for (index, blanks) in blanks.chunks(Form::MAX_QUESTIONS).enumerate() {
                let name = if index == 0 {
                    name.clone()
                } else {
                    format!("{name} {}", index + 1)
                };
                let blanks = blanks.into();
                parts.push(Part { name, blanks });
            }
        }
        parts
    }

    /// One that is a whole section is called after that.
    pub(super) fn field_name(&self, field: &str) -> String {
        let keys = [
            format!("field-name-{field}"),
            format!("workshop-section-{field}"),
        ];
        let key = keys.into_iter().find(|key| self.texts.has(key));
        key.map_or_else(|| field.into(), |key| self.get(&key))
    }

    pub(super) fn choices(&self, holds: Holds) -> Vec<Suggestion> {
        let choice = |key: String, value: &str| Suggestion {
            label: self.get(&key),
            value: value.into(),
        };
        match holds {
            Holds::Flag => vec![
                choice("bot-yes".into(), "true"),
                choice("bot-no".into(), "false"),
            ],
            Holds::Choice(names) => names
                .iter()
                .map(|it| choice(format!("workshop-option-{it}"), it))
                .collect(),
            _ => Vec::new(),
        }
    }

    fn question(&self, editor: Editor, blank: &Blank, kept: &Kept) -> Option<Question> {
        let field = blank.field;
        // The Workshop's help for some fields speaks of its own pickers.
        let helps = [format!("bot-field-{field}"), format!("field-help-{field}")];
        let help = helps
            .iter()
            .find(|key| self.texts.has(key))
            .map(|key| self.get(key));
        Some(Question {
            name: field,
            label: self.field_name(field),
            help,
            example: example(editor, field)
                .or((blank.holds == Holds::Date).then_some("2027-03-31")),
            value: kept.unread.get(field).cloned().or_else(|| fitting(blank))?,
            is_required: blank.is_needed,
            is_long: blank.holds == Holds::Json || field == "description",
            choices: self.choices(blank.holds),
        })
    }
}

impl Turn<'_> {
    pub(in crate::handler) async fn draft_form(
        &mut self,
        id: DraftId,
        index: usize,
    ) -> Outcome<Reply> {
        let kept = self.kept(id).await?;
        let draft = self.draft_of(&kept);
        let part = self.still_there(self.say.parts(&draft).into_iter().nth(index))?;
        let questions = part
            .blanks
            .iter()
            .filter_map(|it| self.say.question(draft.editor(), it, &kept));
        let questions: Vec<_> = questions.collect();
        if questions.is_empty() {
            return Err(self.told("bot-too-long-to-edit"));
        }
        Ok(Reply::Form(Form {
            title: format!("{} · {}", part.name, self.entry_title(&draft)),
            action: Action::DraftForm(id, index),
            questions,
            opener: part.name,
        }))
    }

    /// What is not JSON is kept as it was typed, and the rest of the form still counts.
    pub(in crate::handler) async fn fill_draft(
        &mut self,
        id: DraftId,
        index: usize,
        answers: &BTreeMap<String, String>,
    ) -> Outcome {
        let mut kept = self.kept(id).await?;
        let mut draft = self.draft_of(&kept);
        let part = self.still_there(self.say.parts(&draft).into_iter().nth(index))?;
        for blank in part.blanks {
            let Some(typed) = answers.get(blank.field) else {
                continue;
            };
            kept.unread.remove(blank.field);
            let flag = text::flag(typed).filter(|_| blank.holds == Holds::Flag);
            let text = flag.map_or_else(|| typed.clone(), |flag| flag.to_string());
            let fill = || draft.fill(&self.world.0, blank.field, &text, self.say.language());
            if text != blank.text && slowly(fill).is_err() {
                kept.unread.insert(blank.field.into(), text);
            }
        }
        kept.take(&draft);
        self.keep(id, &kept).await
    }
}
