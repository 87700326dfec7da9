//! From what somebody typed, or what a button holds, to the thing that it means.

use valley::pack::Text;
use valley::workshop::Editor;
use valley::{Catalogue, CopyId, ItemKey, OfferId, Refusal, ShortId};

use super::{Outcome, Turn};
use crate::card::Card;
use crate::commands::text;
use crate::request::{Args, Input};
use crate::words::{plain, spoken};
use crate::world::World;

const MAX_NAME_WORDS: usize = 5;

/// An item, or one very copy of it.
#[derive(Clone)]
pub(super) struct Piece {
    pub(super) item: ItemKey,
    pub(super) copy: Option<CopyId>,
}

/// What an entry is called. An offer and a recipe are called after their item.
pub(super) fn name_of<'a>(catalogue: &'a Catalogue, editor: Editor, key: &str) -> Option<&'a Text> {
    let item = |key: &ItemKey| catalogue.items.get(key).map(|it| &it.name);
    match editor {
        Editor::Item | Editor::Recipe => item(&key.into()),
        Editor::Offer => item(&catalogue.offers.get(&key.into())?.item_key),
        Editor::Mob => Some(&catalogue.mobs.get(&key.into())?.name),
        Editor::Area | Editor::Level => Some(&catalogue.areas.get(&key.into())?.name),
        Editor::Mutation => Some(&catalogue.mutations.get(&key.into())?.name),
        Editor::Event => Some(&catalogue.events.get(&key.into())?.name),
        Editor::Request => Some(&catalogue.requests.get(&key.into())?.name),
        Editor::Perk => Some(&catalogue.perks.get(&key.into())?.name),
    }
}

/// The guild's own first.
pub(super) fn keys_of(world: &World, editor: Editor) -> Vec<String> {
    let addresses = world.addresses(editor).into_iter();
    addresses.map(|address| address.key).collect()
}

/// Its key, an offer's item's key, and its name in every language, in the form that [`plain`] gives.
pub(super) fn spellings(catalogue: &Catalogue, editor: Editor, key: &str) -> Vec<String> {
    let names: Vec<&str> = match name_of(catalogue, editor, key) {
        Some(Text::Everywhere(name)) => vec![name],
        Some(Text::Translated(names)) => names.values().map(String::as_str).collect(),
        None => Vec::new(),
    };
    let offer = catalogue.offers.get(&key.into());
    let sold = offer.filter(|_| editor == Editor::Offer);
    let keys = [key].into_iter().chain(sold.map(|it| it.item_key.as_str()));
    names.into_iter().chain(keys).map(plain).collect()
}

impl Turn<'_> {
    /// By its key, else by its name, else by a part of a name that only it has. Of equals, the
    /// first.
    pub(super) fn find(&self, editor: Editor, keys: &[String], typed: &str) -> Outcome<String> {
        if keys.iter().any(|key| key == typed) {
            return Ok(typed.into());
        }
        let wanted = plain(typed);
        let catalogue = self.catalogue();
        let having = |fits: &dyn Fn(&String) -> bool| -> Vec<&String> {
            let is_called = |key: &&String| spellings(catalogue, editor, key).iter().any(fits);
            keys.iter()
                .filter(is_called)
                .filter(|_| !wanted.is_empty())
                .collect()
        };
        if let [first, ..] = having(&|it| *it == wanted)[..] {
            return Ok(first.clone());
        }
        let partly = having(&|it| it.contains(&wanted));
        let is_after_an_item = matches!(editor, Editor::Offer | Editor::Recipe);
        // Somebody who asks for a Gem, which cannot be had, does not mean a Gem Sword.
        if let [only] = partly[..]
            && !(is_after_an_item && self.is_an_items_name(&wanted))
        {
            return Ok(only.clone());
        }
        let name = |key: &String| self.say.entry_name(editor, key);
        let mut near: Vec<_> = partly.into_iter().take(5).map(name).collect();
        near.dedup();
        if near.is_empty() {
            near.extend(plumbing::suggest::near(typed, keys.iter().map(name)));
        }
        let unknown = self
            .say
            .about("refusal-unknown", &self.say.named(None, typed));
        let hint = self
            .say
            .about("bot-did-you-mean", &self.say.listed("list-or", &near));
        Err(Card::refusal(unknown)
            .lines((!near.is_empty()).then_some(hint))
            .into())
    }

    fn is_an_items_name(&self, wanted: &String) -> bool {
        let catalogue = self.catalogue();
        let mut keys = catalogue.items.keys();
        keys.any(|key| spellings(catalogue, Editor::Item, key.as_str()).contains(wanted))
    }

    pub(super) fn find_entry(&self, editor: Editor, typed: &str) -> Outcome<String> {
        if editor == Editor::Item && self.catalogue().items.contains_key(&typed.into()) {
            return Ok(typed.into());
        }
        self.find(editor, &keys_of(&self.world, editor), typed)
    }

    pub(super) fn find_item(&self, typed: &str) -> Outcome<ItemKey> {
        Ok(self.find_entry(Editor::Item, typed)?.as_str().into())
    }

    /// `None` too for "acorns" and "all", which people type where no item is needed.
    pub(super) fn maybe_named_piece(&self, args: &Args) -> Outcome<Option<Piece>> {
        let acorns = Vec::from_iter(spoken().map(|texts| plain(&texts.get("valley-purse"))));
        let is_an_item = |typed: &&str| {
            let is_a_key = self.catalogue().items.contains_key(&(*typed).into());
            is_a_key || !text::means_all(typed) && !acorns.contains(&plain(typed))
        };
        let typed = args.text("item").filter(is_an_item);
        typed.map(|typed| self.piece_called(typed)).transpose()
    }

    pub(super) fn maybe_named_item(&self, args: &Args) -> Outcome<Option<ItemKey>> {
        Ok(self.maybe_named_piece(args)?.map(|piece| piece.item))
    }

    /// As text, the first of two names gets only one word. This gives it the most words that name
    /// an item.
    pub(super) fn item_and_rest(&self, item: &str, rest: Option<&str>) -> (String, Option<String>) {
        let is_typed = matches!(self.request.input, Input::Typed(_));
        let words: Vec<_> = [item]
            .into_iter()
            .chain(rest.unwrap_or_default().split_whitespace())
            .collect();
        let mut lengths = (2..=words.len().min(MAX_NAME_WORDS))
            .rev()
            .filter(|_| is_typed);
        let length = lengths.find(|&length| self.find_item(&words[..length].join(" ")).is_ok());
        let (item, rest) = words.split_at(length.unwrap_or(1));
        (item.join(" "), (!rest.is_empty()).then(|| rest.join(" ")))
    }

    pub(super) fn named_piece(&self, args: &Args) -> Outcome<Piece> {
        self.piece_called(args.text("item").unwrap_or_default())
    }

    /// `iron_pick#12` is one copy.
    pub(super) fn piece_called(&self, typed: &str) -> Outcome<Piece> {
        let is_a_key = self.catalogue().items.contains_key(&typed.into());
        let numbered = typed.rsplit_once('#').filter(|_| !is_a_key);
        let Some((name, Ok(number))) = numbered.map(|(name, it)| (name, it.parse::<u64>())) else {
            let item = self.find_item(typed)?;
            return Ok(Piece { item, copy: None });
        };
        let item = self.find_item(name.trim())?;
        let copy = self
            .me
            .player
            .copies_of(&item)
            .find(|it| it.0.number() == number);
        self.piece_of(copy.ok_or(Refusal::NotOwned)?.0)
    }

    pub(super) fn piece_of(&self, id: CopyId) -> Outcome<Piece> {
        let copy = self.me.player.copies().get(&id).ok_or(Refusal::NotOwned)?;
        Ok(Piece {
            item: copy.item.clone(),
            copy: Some(id),
        })
    }

    pub(super) fn piece_for(&self, item: &ShortId, copy: Option<CopyId>) -> Outcome<Piece> {
        let item = self.item_for(item)?;
        let is_owned = |id| self.me.player.copies_of(&item).any(|it| it.0 == id);
        if copy.is_some_and(|id| !is_owned(id)) {
            return Err(Refusal::NotOwned.into());
        }
        Ok(Piece { item, copy })
    }

    pub(super) fn item_for(&self, id: &ShortId) -> Outcome<ItemKey> {
        self.still_there(id.among(self.catalogue().items.keys()).cloned())
    }

    pub(super) fn offer_for(&self, id: &ShortId) -> Outcome<OfferId> {
        self.still_there(id.among(self.catalogue().offers.keys()).cloned())
    }

    /// For what a button names, which staff may have deleted since.
    pub(super) fn still_there<T>(&self, found: Option<T>) -> Outcome<T> {
        found.ok_or_else(|| self.told("bot-gone"))
    }
}
