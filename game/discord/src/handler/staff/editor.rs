//! An editor's life: opened, kept in the database between forms, and saved or cancelled.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use valley::workshop::{Address, Draft, Editor, templates};
use valley::{ItemKey, ShortId};

use crate::action::{Action, DraftId};
use crate::card::{Button, Card, Tone};
use crate::commands::Command;
use crate::handler::{Outcome, Turn, slowly};
use crate::request::Args;
use crate::world::PACK;

/// A draft as it is stored: add only fields with defaults.
#[derive(Serialize, Deserialize)]
pub(super) struct Kept {
    address: Address,
    pub(super) entry: Map<String, Value>,
    /// The entry when the editor was opened; `None` for a new one.
    opened: Option<Value>,
    /// What was typed in each field that is not yet JSON.
    pub(super) unread: BTreeMap<String, String>,
}

/// An area's levels have editors of their own, so they are no part of its draft.
fn without_levels(entry: &Value) -> Map<String, Value> {
    let mut entry = entry.as_object().cloned().unwrap_or_default();
    entry.remove("levels");
    entry
}

impl Kept {
    pub(super) fn take(&mut self, draft: &Draft) {
        let levels = self.entry.remove("levels");
        self.entry = without_levels(draft.entry());
        self.entry
            .extend(levels.map(|levels| ("levels".into(), levels)));
    }
}

impl Turn<'_> {
    pub(in crate::handler) async fn create(&mut self, editor: Editor, args: &Args) -> Outcome {
        let item = self.maybe_named_item(args)?;
        let key = match (editor, &item) {
            (Editor::Offer, _) => return self.new_offer(item).await,
            (_, Some(product)) => product.as_str(),
            (_, None) => args.text("key").unwrap_or_default(),
        };
        let address = Address::of(editor, key);
        if self.world.is_own(&address) {
            let edit = Action::EditEntry(editor, ShortId::of(key), None);
            let taken = self.say.about("workshop-key-taken", key);
            return Err(Card::refusal(taken)
                .row([self.say.button("bot-edit", edit).main()])
                .into());
        }
        let model = args
            .text("like")
            .map(|typed| self.model(editor, typed, key));
        self.open_editor(address, model.transpose()?).await
    }

    /// A template or another entry, under the new key.
    fn model(&self, editor: Editor, typed: &str, key: &str) -> Outcome<Value> {
        let mut model = match templates(editor).find(|it| it.id == typed) {
            Some(template) => template.entry.clone(),
            None => {
                let like = self.find_entry(editor, typed).map_err(|_| {
                    // As text, this is mostly a name of several words given as the key.
                    let unknown = self
                        .say
                        .about("workshop-no-entry", &self.say.named(None, typed));
                    Card::refusal(unknown).line(self.say.get("workshop-takes-new-key"))
                })?;
                let address = Address::of(editor, &like);
                self.still_there(self.world.0.entry(&address))?.clone()
            }
        };
        model[editor.key_field()] = key.into();
        model["name"] = key.into();
        Ok(model)
    }

    /// Its id is made from its item's key when it is saved.
    pub(in crate::handler) async fn new_offer(&mut self, item: Option<ItemKey>) -> Outcome {
        let item = item.map(|key| key.to_string()).unwrap_or_default();
        let id = self.new_offer_id(&item);
        let mut model = templates(Editor::Offer)
            .next()
            .map(|it| it.entry.clone())
            .unwrap_or_default();
        model["id"] = id.as_str().into();
        model["itemKey"] = item.into();
        self.open_editor(Address::of(Editor::Offer, &id), Some(model))
            .await
    }

    fn new_offer_id(&self, item: &str) -> String {
        let name = match self.settings.offers_deleted {
            0 => item.into(),
            // Cut short, so that the number is still there in the longest id.
            deleted => format!("{item:.32} v{}", deleted + 1),
        };
        self.world.0.key_for(Editor::Offer, &name)
    }

    pub(in crate::handler) async fn edit_command(
        &mut self,
        editor: Editor,
        args: &Args,
    ) -> Outcome {
        let key = self.find_entry(editor, args.text("key").unwrap_or_default())?;
        self.open_editor(Address::of(editor, &key), None).await
    }

    pub(in crate::handler) async fn level_command(&mut self, args: &Args) -> Outcome {
        let area = self.find_entry(Editor::Area, args.text("key").unwrap_or_default())?;
        let level = args.level().filter(|level| (1..=1000).contains(level));
        let level = level.ok_or_else(|| self.misused(Command::AreaLevel))?;
        self.open_editor(Address::level(&area, level), None).await
    }

    pub(in crate::handler) async fn open_editor(
        &mut self,
        address: Address,
        model: Option<Value>,
    ) -> Outcome {
        let shelf = &self.world.0;
        let draft = slowly(|| Draft::open(shelf, address.clone(), PACK));
        let key_field = format!("/{}", address.editor.key_field());
        // No form changes the key, so a bad one could never be saved.
        if let Some(flaw) = draft.errors().find(|flaw| flaw.pointer == key_field) {
            return Err(Card::refusal(self.say.fault(&flaw.fault)).into());
        }
        let entry = model.as_ref().unwrap_or(draft.entry());
        let kept = Kept {
            entry: entry.as_object().cloned().unwrap_or_default(),
            opened: shelf.entry(&address).map(|it| without_levels(it).into()),
            address,
            unread: BTreeMap::new(),
        };
        self.keep(self.request.id, &kept).await
    }

    /// Stores it, and gives its card.
    pub(super) async fn keep(&mut self, id: DraftId, kept: &Kept) -> Outcome {
        let body = serde_json::to_string(kept).map_err(anyhow::Error::from)?;
        self.tx
            .save_draft(id, self.request.asker.id, &body, self.request.now)
            .await?;
        Ok(self.editor_card(id, kept, &self.draft_of(kept)))
    }

    pub(super) async fn kept(&mut self, id: DraftId) -> Outcome<Kept> {
        let body = self.tx.draft(id, self.request.asker.id).await?;
        let body = body.ok_or_else(|| self.told("bot-editor-closed"))?;
        Ok(serde_json::from_str(&body).map_err(anyhow::Error::from)?)
    }

    pub(super) fn draft_of(&self, kept: &Kept) -> Draft {
        let shelf = &self.world.0;
        let (mut address, mut entry) = (kept.address.clone(), kept.entry.clone());
        if address.editor == Editor::Offer && kept.opened.is_none() {
            let item = entry.get("itemKey").and_then(Value::as_str);
            address.key = self.new_offer_id(item.unwrap_or_default());
            entry.insert("id".into(), address.key.as_str().into());
        }
        if let Some(levels) = shelf.entry(&address).and_then(|area| area.get("levels")) {
            entry.insert("levels".into(), levels.clone());
        }
        slowly(|| Draft::resume(shelf, address, PACK, entry))
    }

    pub(in crate::handler) async fn save_draft(&mut self, id: DraftId) -> Outcome {
        let kept = self.kept(id).await?;
        let draft = self.draft_of(&kept);
        let address = draft.address().clone();
        let key = ShortId::of(&address.key);
        let current = self
            .world
            .0
            .entry(&address)
            .map(|it| Value::from(without_levels(it)));
        if current != kept.opened {
            let theirs = Action::EditEntry(address.editor, key, address.level);
            let theirs = self.say.button("bot-open-theirs", theirs).main();
            return Err(Card::refusal(self.say.get("bot-changed-meanwhile"))
                .row([theirs])
                .into());
        }
        if !kept.unread.is_empty() || draft.errors().next().is_some() {
            let card = self.editor_card(id, &kept, &draft);
            return Ok(card.alert(self.say.get("workshop-has-errors")));
        }
        self.vet_role_rewards(draft.entry())?;
        let heading = self.say.get("notice-pack-refused-title").into();
        self.change_pack(heading, |shelf| shelf.saving(&draft))
            .await?;
        self.tx.delete_draft(id).await?;
        let command = match address.editor {
            Editor::Level => Command::AreaLevel,
            editor if kept.opened.is_none() => Command::Create(editor),
            editor => Command::Edit(editor),
        };
        self.log(command, &super::entries::written(&address), None, "")
            .await?;
        let edit = Action::EditEntry(address.editor, key, address.level);
        Ok(Card::new(self.entry_title(&draft), self.entry_icon(&draft))
            .lines(self.flaw_lines(&draft))
            .news(self.say.get("bot-saved"))
            .row([
                self.next_step(&address),
                Some(self.say.button("bot-edit", edit)),
            ]))
    }

    /// What a creator usually does next.
    fn next_step(&self, address: &Address) -> Option<Button> {
        let key = ShortId::of(&address.key);
        let button = match address.editor {
            Editor::Item => self.say.button("bot-put-on-sale", Action::NewOffer(key)),
            Editor::Offer => self.say.button_to(Command::Shop),
            Editor::Area | Editor::Level => {
                let area = self.catalogue().areas.get(&address.key.as_str().into())?;
                let level = area.levels.last().map_or(1, |last| last.level + 1);
                let action = Action::EditEntry(Editor::Level, key, Some(level));
                Button::new(self.say.counted("bot-add-level", level), action)
            }
            _ => return None,
        };
        Some(button.tone(Tone::Main))
    }

    pub(in crate::handler) async fn cancel_draft(&mut self, id: DraftId) -> Outcome {
        self.kept(id).await?;
        self.tx.delete_draft(id).await?;
        Ok(Card::default().line(self.say.get("bot-cancelled")))
    }
}
