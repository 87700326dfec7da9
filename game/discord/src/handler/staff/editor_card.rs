//! What an open editor shows.

use serde_json::Value;
use valley::workshop::{Blank, Draft, Editor, Flaw, Holds};
use valley::{Severity, ShortId};

use super::editor::Kept;
use super::forms::{Part, compact};
use crate::action::{Action, DraftId};
use crate::card::{Button, Card, Icon, Line, Span, Tone};
use crate::handler::Turn;
use crate::handler::say::Say;

const MAX_FLAWS: usize = 5;
/// In characters, of a field's value on the card. Its form has all of it.
const MAX_JSON: usize = 400;
const MAX_WORDS: usize = 100;
const MAX_ODDS: usize = 8;
const MAX_LEVELS: usize = 25;

fn field_of(flaw: &Flaw) -> &str {
    flaw.pointer.split('/').nth(1).unwrap_or_default()
}

impl Turn<'_> {
    pub(super) fn editor_card(&self, id: DraftId, kept: &Kept, draft: &Draft) -> Card {
        let say = &self.say;
        let is_base = self.world.0.home_of(draft.address()) == Some(None);
        let has_errors = !kept.unread.is_empty() || draft.errors().next().is_some();
        let mut card = Card::new(self.entry_title(draft), self.entry_icon(draft))
            .tone(if has_errors { Tone::Bad } else { Tone::Main })
            .lines(is_base.then(|| say.get("bot-replaces-base")))
            .lines(
                kept.unread
                    .iter()
                    .map(|(field, text)| say.not_json(field, text)),
            )
            .lines(self.flaw_lines(draft))
            .footer(say.about("bot-unsaved", draft.key()));
        let mut buttons = Vec::new();
        for (index, Part { name, blanks }) in say.parts(draft).into_iter().enumerate() {
            let is_wrong = blanks.iter().any(|blank| {
                let mut errors = draft.errors();
                kept.unread.contains_key(blank.field)
                    || errors.any(|it| field_of(it) == blank.field)
            });
            let button = Button::new(name.clone(), Action::DraftForm(id, index));
            buttons.push(button.tone(if is_wrong { Tone::Bad } else { Tone::Main }));
            let is_alone = blanks.len() == 1;
            card = card.field(
                name,
                blanks
                    .iter()
                    .flat_map(|it| say.value_lines(it, kept, is_alone)),
            );
        }
        card.field(say.get("valley-odds"), self.odds(draft))
            .menu(say.get("workshop-all-level"), self.levels(draft))
            .row(buttons)
            .row([
                say.button("workshop-save", Action::SaveDraft(id))
                    .tone(Tone::Good),
                say.button("button-cancel", Action::CancelDraft(id)),
            ])
    }

    /// The world as the draft would make it; as it is, while the draft has an error.
    fn likeness(&self, draft: &Draft) -> Say {
        let catalogue = draft.likeness().map_or(self.world.catalogue(), |it| it.0);
        Say::of(self.say.texts.clone(), catalogue.clone())
    }

    pub(super) fn entry_title(&self, draft: &Draft) -> String {
        let (address, say) = (draft.address(), self.likeness(draft));
        let name = match (address.level, draft.entry()["name"].as_str()) {
            (Some(level), _) => say.place(&address.key.as_str().into(), level),
            (None, Some(typed)) => say.named(None, typed),
            (None, None) => say.entry_name(address.editor, &address.key),
        };
        let kind = say.get(&format!("workshop-one-{}", address.editor));
        format!("{kind}: {name}")
    }

    pub(super) fn entry_icon(&self, draft: &Draft) -> Icon {
        self.likeness(draft).entry_icon(draft.address())
    }

    /// Errors come before warnings.
    pub(super) fn flaw_lines(&self, draft: &Draft) -> Vec<Line> {
        let mut flaws: Vec<_> = draft.flaws().iter().collect();
        flaws.sort_by_key(|flaw| flaw.severity != Severity::Error);
        let lines = self.say.first_of(&flaws, MAX_FLAWS, |flaw| {
            let is_error = flaw.severity == Severity::Error;
            let mut place = vec![self.say.field_name(field_of(flaw))];
            place.extend(flaw.pointer.split('/').skip(2).map(String::from));
            let line = Line::from(String::from(if is_error { "❌" } else { "⚠️" }));
            let is_of_the_whole = ["", draft.editor().key_field()].contains(&field_of(flaw));
            let line = if is_of_the_whole {
                line
            } else {
                line.bold(self.say.texts.brief(&place.join(" › "), MAX_WORDS) + ":")
            };
            line.text(self.say.fault(&flaw.fault))
        });
        let caution = self
            .caution(draft)
            .map(|key| format!("⚠️ {}", self.say.get(key)).into());
        lines.into_iter().chain(caution).collect()
    }

    /// What is harmless in one player's game, and would ruin a shared economy.
    fn caution(&self, draft: &Draft) -> Option<&'static str> {
        let (catalogue, key) = draft.likeness()?;
        let mut profitable = catalogue
            .offers
            .values()
            .filter(|it| catalogue.resells_at_a_profit(it));
        match draft.editor() {
            Editor::Item => profitable
                .any(|it| it.item_key.as_str() == key)
                .then_some("bot-caution-profit"),
            Editor::Offer if profitable.any(|it| it.id.as_str() == key) => {
                Some("bot-caution-profit")
            }
            Editor::Offer => {
                let item = &catalogue.offers.get(&key.into())?.item_key;
                let all = catalogue.offers.values();
                let mut others = all.filter(|it| it.enabled && it.id.as_str() != key);
                others
                    .any(|it| it.item_key == *item)
                    .then_some("bot-caution-sold-already")
            }
            Editor::Area => {
                let wait = catalogue.areas.get(&key.into())?.config.cooldown_seconds;
                (wait == 0).then_some("bot-caution-no-wait")
            }
            _ => None,
        }
    }

    /// Of a level's rewards, or a mob's drops.
    fn odds(&self, draft: &Draft) -> Vec<Line> {
        let address = draft.address();
        let table = || {
            let (catalogue, key) = draft
                .likeness()
                .filter(|_| draft.errors().next().is_none())?;
            match address.editor {
                Editor::Mob => Some(&catalogue.mobs.get(&key.into())?.drops),
                Editor::Level => {
                    let mut levels = catalogue.areas.get(&key.into())?.levels.iter();
                    Some(&levels.find(|it| Some(it.level) == address.level)?.rewards)
                }
                _ => None,
            }
        };
        let odds: Vec<_> = table().into_iter().flat_map(|table| table.odds()).collect();
        self.say.first_of(&odds, MAX_ODDS, |(reward, chance)| {
            self.say
                .reward_line(reward)
                .details([self.say.texts.percent(*chance)])
        })
    }

    /// An area's saved levels, each of which opens its own editor.
    fn levels(&self, draft: &Draft) -> Vec<Button> {
        let area = self.catalogue().areas.get(&draft.key().into());
        let area = area.filter(|_| draft.editor() == Editor::Area);
        let levels = area.iter().flat_map(|area| &area.levels).take(MAX_LEVELS);
        let button = |level: u32| {
            let action = Action::EditEntry(Editor::Level, ShortId::of(draft.key()), Some(level));
            Button::new(self.say.counted("valley-level", level), action)
        };
        levels.map(|it| button(it.level)).collect()
    }
}

impl Say {
    fn not_json(&self, field: &str, text: &str) -> Line {
        let error = serde_json::from_str::<Value>(text).err();
        let (line, column) = error.map_or((1, 1), |it| (it.line(), it.column()));
        let place = [
            ("line", &line.to_string()[..]),
            ("column", &column.to_string()),
        ];
        Line::from(String::from("❌"))
            .bold(format!("{} ({field}):", self.field_name(field)))
            .text(self.texts.with("workshop-not-json", &place))
            .text(self.get("bot-typing-kept"))
    }

    /// `is_alone` in its section, whose name then does for it.
    fn value_lines(&self, blank: &Blank, kept: &Kept, is_alone: bool) -> Vec<Line> {
        let text = kept.unread.get(blank.field).unwrap_or(&blank.text);
        let name = Line::from(format!("{}:", self.field_name(blank.field)));
        let choice = self
            .choices(blank.holds)
            .into_iter()
            .find(|it| it.value == *text);
        match blank.holds {
            _ if text.is_empty() => Vec::new(),
            Holds::Json => {
                let block = Span::Block(self.texts.brief(&compact(text), MAX_JSON));
                (!is_alone)
                    .then_some(name)
                    .into_iter()
                    .chain([block.into()])
                    .collect()
            }
            _ if is_alone => vec![self.texts.brief(text, MAX_WORDS).into()],
            _ => vec![
                name.bold(choice.map_or_else(|| self.texts.brief(text, MAX_WORDS), |it| it.label)),
            ],
        }
    }
}
