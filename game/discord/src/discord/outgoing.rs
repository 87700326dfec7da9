//! Cards and forms as Discord's JSON, always within its limits.

use serde_json::{Value, json};
use twilight_model::channel::message::component::{ButtonStyle, ComponentType, TextInputStyle};

use super::markdown::{self, cut, escape, length};
use super::pictures::Pictures;
use crate::card::{Button, Card, File, Form, Icon, Menu, Question, Suggestion, Tone};
use crate::ids::{self, UserId};

const MAX_EMBED: usize = 6000;
const MAX_DESCRIPTION: usize = 4096;
const MAX_FIELD: usize = 1024;
/// Before escaping, of a title or a field's name.
const MAX_HEADING: usize = 120;
const MAX_BUTTON: usize = 80;
const MAX_FORM_LABEL: usize = 45;
/// Of a choice, a hint or a line of help.
const MAX_SHORT: usize = 100;
/// Discord refuses an empty label or value.
const BLANK: &str = "·";
const PICTURE: &str = "picture.png";

pub(super) struct Payload {
    pub(super) json: Value,
    pub(super) files: Vec<File>,
}

impl From<Value> for Payload {
    fn from(json: Value) -> Self {
        let files = Vec::new();
        Self { json, files }
    }
}

impl Payload {
    /// `None` where no picture is attached.
    pub(super) fn without_picture(mut self) -> Option<Self> {
        self.files.pop_if(|file| file.name == PICTURE)?;
        // A first answer has its message inside.
        let is_wrapped = self.json.get("data").is_some();
        let message = self
            .json
            .pointer_mut(if is_wrapped { "/data" } else { "" })?;
        message["attachments"].as_array_mut()?.pop();
        message["embeds"][0].as_object_mut()?.remove("thumbnail");
        Some(self)
    }
}

pub(super) struct Writer<'a> {
    pub(super) pictures: &'a Pictures,
    pub(super) asker: UserId,
    /// Whether a picture that is no emoji may go as a file.
    pub(super) attaches_pictures: bool,
}

fn label(text: &str, max_length: usize) -> String {
    filled(cut(text.trim(), max_length))
}

fn filled(text: String) -> String {
    if text.is_empty() { BLANK.into() } else { text }
}

/// Discord takes a null for some absent fields, and not for others.
fn without_nulls(mut json: Value) -> Value {
    if let Some(fields) = json.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    json
}

fn row(components: impl IntoIterator<Item = Value>) -> Value {
    json!({ "type": ComponentType::ActionRow, "components": Value::from_iter(components) })
}

impl Writer<'_> {
    pub(super) fn message(&self, mut card: Card) -> Payload {
        let mut files = Vec::from_iter(card.file.take());
        let picture = card
            .picture
            .as_ref()
            .and_then(|icon| self.picture(icon, &mut files));
        let menu = card.menu.iter().map(|menu| row([self.menu(menu)]));
        let rows = card
            .rows
            .iter()
            .map(|buttons| row(buttons.iter().map(|it| self.button(it))));
        let attachment =
            |(id, file): (usize, &File)| json!({ "id": id.to_string(), "filename": file.name });
        let json = json!({
            "embeds": [self.embed(&card, picture)],
            "components": Value::from_iter(menu.chain(rows)),
            // Listing them also drops those of the card that this one replaces.
            "attachments": Value::from_iter(files.iter().enumerate().map(attachment)),
            "allowed_mentions": { "parse": [] },
        });
        Payload { json, files }
    }

    /// Gives its address.
    fn picture(&self, icon: &Icon, files: &mut Vec<File>) -> Option<String> {
        let emoji = self.pictures.emoji(icon);
        if !self.attaches_pictures || emoji.is_some() && icon.own.is_none() {
            return Some(format!(
                "https://cdn.discordapp.com/emojis/{}.png",
                emoji?.id
            ));
        }
        let drawn = self
            .pictures
            .png(icon)
            .inspect_err(|error| tracing::warn!("{error:#}"));
        let (name, bytes) = (PICTURE.to_owned(), drawn.ok()?);
        let address = format!("attachment://{name}");
        files.push(File { name, bytes });
        Some(address)
    }

    fn embed(&self, card: &Card, picture: Option<String>) -> Value {
        let title = escape(&cut(card.title.trim(), MAX_HEADING));
        let footer = card.footer.as_ref().map(|text| cut(text, 2 * MAX_SHORT));
        let description = markdown::lines(&card.lines, self.pictures, MAX_DESCRIPTION);
        let texts = [&title, &description].into_iter().chain(&footer);
        let mut room = MAX_EMBED - texts.map(|text| length(text)).sum::<usize>();
        let mut fields = Vec::new();
        for field in &card.fields {
            let name = filled(escape(&cut(field.name.trim(), MAX_HEADING)));
            let Some(left) = room.checked_sub(length(&name)).filter(|&left| left > 0) else {
                break;
            };
            let value = filled(markdown::lines(
                &field.lines,
                self.pictures,
                left.min(MAX_FIELD),
            ));
            room = left - length(&value);
            fields.push(json!({ "name": name, "value": value, "inline": field.is_narrow }));
        }
        let colour = match card.tone {
            Tone::Plain => 0xc8_9b5a,
            Tone::Main => 0x5b_8fd6,
            Tone::Good => 0x6c_b33f,
            Tone::Bad => 0xd9_5a43,
        };
        without_nulls(json!({
            "title": (!title.is_empty()).then_some(title),
            "description": (!description.is_empty()).then_some(description),
            "color": colour,
            "thumbnail": picture.map(|url| json!({ "url": url })),
            "fields": fields,
            "footer": footer.map(|text| json!({ "text": text })),
        }))
    }

    fn button(&self, button: &Button) -> Value {
        let style = match button.tone {
            Tone::Plain => ButtonStyle::Secondary,
            Tone::Main => ButtonStyle::Primary,
            Tone::Good => ButtonStyle::Success,
            Tone::Bad => ButtonStyle::Danger,
        };
        without_nulls(json!({
            "type": ComponentType::Button,
            "style": style,
            "label": label(&button.label, MAX_BUTTON),
            "emoji": button.icon.as_ref().and_then(|icon| self.pictures.emoji(icon)),
            "custom_id": button.id(self.asker),
        }))
    }

    /// Each choice's value is an id like a button's.
    fn menu(&self, menu: &Menu) -> Value {
        let option = |choice: &Button| {
            without_nulls(json!({
                "label": label(&choice.label, MAX_SHORT),
                "emoji": choice.icon.as_ref().and_then(|icon| self.pictures.emoji(icon)),
                "value": choice.id(self.asker),
            }))
        };
        json!({
            "type": ComponentType::TextSelectMenu,
            "custom_id": format!("menu {:x}", ids::random()),
            "placeholder": label(&menu.hint, MAX_SHORT),
            "options": Value::from_iter(menu.choices.iter().map(option)),
        })
    }

    pub(super) fn form(&self, form: &Form) -> Value {
        let labelled = |question: &Question| {
            without_nulls(json!({
                "type": ComponentType::Label,
                "label": label(&question.label, MAX_FORM_LABEL),
                "description": question.help.as_ref().map(|help| cut(help, MAX_SHORT)),
                "component": input(question),
            }))
        };
        json!({
            "custom_id": form.action.id_for(self.asker),
            "title": label(&form.title, MAX_FORM_LABEL),
            "components": Value::from_iter(form.questions.iter().map(labelled)),
        })
    }
}

fn input(question: &Question) -> Value {
    if !question.choices.is_empty() {
        let option = |it: &Suggestion| {
            let is_chosen = it.value == question.value;
            json!({ "label": it.label, "value": it.value, "default": is_chosen })
        };
        return json!({
            "type": ComponentType::TextSelectMenu,
            "custom_id": question.name,
            "options": Value::from_iter(question.choices.iter().map(option)),
        });
    }
    without_nulls(json!({
        "type": ComponentType::TextInput,
        "custom_id": question.name,
        "style": if question.is_long { TextInputStyle::Paragraph } else { TextInputStyle::Short },
        "required": question.is_required,
        "max_length": Form::MAX_ANSWER,
        "placeholder": question.example,
        "value": (!question.value.is_empty()).then_some(&question.value),
    }))
}

/// One whose value is too long to offer can still be typed.
pub(super) fn suggestions(suggestions: &[Suggestion]) -> Value {
    let offered = suggestions
        .iter()
        .filter(|it| (1..=MAX_SHORT).contains(&length(&it.value)));
    let choices =
        offered.map(|it| json!({ "name": label(&it.label, MAX_SHORT), "value": it.value }));
    json!({ "choices": Value::from_iter(choices) })
}
