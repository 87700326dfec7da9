//! Autocomplete. It only reads, and what is chosen is checked like anything typed.

use std::collections::BTreeSet;

use jiff::ToSpan;
use twilight_model::guild::Permissions;
use valley::pack::{Item, Offer};
use valley::workshop::{Editor, templates};
use valley::{CopyId, Player, Slot};

use super::Bot;
use super::lookup::{keys_of, spellings};
use super::play::on_sale;
use super::say::Say;
use super::staff::{kind_named, titles_given};
use super::turn::{Glance, is_staff};
use crate::card::Suggestion;
use crate::commands::{Command, Takes, Thing, Use, Who};
use crate::request::{Args, Request};
use crate::store::Measure;
use crate::words::plain;
use crate::world::World;

const MAX_SUGGESTIONS: usize = 25;

struct Search<'a> {
    request: &'a Request,
    args: &'a Args,
    world: &'a World,
    player: Player,
    say: Say,
    /// As [`plain`] gives it.
    wanted: String,
}

impl Bot {
    pub(super) async fn suggest(
        &self,
        request: &Request,
        command: Command,
        args: &Args,
        option: &str,
    ) -> anyhow::Result<Vec<Suggestion>> {
        let mut tx = self.store.peek(request.guild).await?;
        let guild = tx.guild().await?;
        let permissions = request.asker.permissions.unwrap_or(Permissions::empty());
        let may_ask =
            command.who() == Who::Players || is_staff(request, permissions, &guild.settings);
        let parameter = command
            .parameters()
            .into_iter()
            .find(|it| it.name == option);
        let Some(Takes::Thing(thing)) = parameter.map(|it| it.takes).filter(|_| may_ask) else {
            return Ok(Vec::new());
        };
        let world = self.world(&mut tx, request.guild, &guild).await?;
        let asker = tx.member(request.asker.id).await?;
        let search = Search {
            request,
            args,
            world: &world,
            player: asker.map(|it| it.member.player).unwrap_or_default(),
            say: Say::new(request.asker.language.unwrap_or_default(), &world),
            wanted: plain(args.text(option).unwrap_or_default()),
        };
        Ok(search.run(thing))
    }
}

impl Search<'_> {
    fn run(&self, thing: Thing) -> Vec<Suggestion> {
        let (say, catalogue) = (&self.say, self.world.catalogue());
        match thing {
            Thing::Entry(editor) => self.entries(editor, keys_of(self.world, editor)),
            Thing::OwnEntry => {
                let editor = self.args.text("kind").and_then(kind_named);
                let editor = editor.unwrap_or_default();
                let keys: BTreeSet<_> = self
                    .world
                    .own(editor)
                    .into_iter()
                    .map(|it| it.key)
                    .collect();
                self.entries(editor, keys)
            }
            Thing::Area(kind) => {
                let is_of_kind = |key: &String| catalogue.areas[&key.as_str().into()].kind == kind;
                let keys = keys_of(self.world, Editor::Area).into_iter();
                self.entries(Editor::Area, keys.filter(is_of_kind))
            }
            Thing::OnSale => self.offers(),
            Thing::Owned(purpose) => self.owned(purpose),
            Thing::Template(editor) => {
                let named = |id: &String| (say.get(&format!("workshop-template-{id}")), id.clone());
                let mut found = self.listed(templates(editor).map(|it| named(&it.id)));
                found.extend(self.run(Thing::Entry(editor)));
                found.truncate(MAX_SUGGESTIONS);
                found
            }
            Thing::Kind => {
                let named = |it: &Editor| (say.get(&format!("workshop-all-{it}")), it.to_string());
                self.listed(Editor::ALL.iter().map(named))
            }
            Thing::Measure => {
                let named = |it: Measure| (say.get(&format!("bot-measure-{it}")), it.to_string());
                self.listed(Measure::ALL.map(named))
            }
            Thing::Title => self.titles(self.player.titles().iter()),
            Thing::AnyTitle => self.titles(titles_given(catalogue).into_iter()),
            Thing::Date => {
                let latest = *replay::open_dailies(self.request.now).end();
                let dates = latest.series((-1).day()).take(MAX_SUGGESTIONS);
                self.listed(dates.map(|it| (say.texts.date(it, "date-long"), it.to_string())))
            }
        }
    }

    /// From labels and values.
    fn listed(&self, all: impl IntoIterator<Item = (String, String)>) -> Vec<Suggestion> {
        let fits = |text: &str| plain(text).contains(&self.wanted);
        (all.into_iter())
            .filter(|(label, value)| fits(label) || fits(value))
            .map(|(label, value)| Suggestion { label, value })
            .take(MAX_SUGGESTIONS)
            .collect()
    }

    fn titles<'t>(&self, titles: impl Iterator<Item = &'t String>) -> Vec<Suggestion> {
        self.listed(titles.map(|title| (self.say.title(title), title.clone())))
    }

    fn matches(&self, editor: Editor, key: &str) -> bool {
        let spellings = || spellings(self.world.catalogue(), editor, key);
        self.wanted.is_empty() || spellings().iter().any(|it| it.contains(&self.wanted))
    }

    fn entries(&self, editor: Editor, keys: impl IntoIterator<Item = String>) -> Vec<Suggestion> {
        let suggestion = |key: String| Suggestion {
            label: self.say.entry_name(editor, &key),
            value: key,
        };
        let found = keys.into_iter().filter(|key| self.matches(editor, key));
        let mut found: Vec<_> = found.take(MAX_SUGGESTIONS).map(suggestion).collect();
        // Only its key tells one from another of the same name.
        let labels: Vec<_> = found.iter().map(|it| it.label.clone()).collect();
        for it in &mut found {
            if labels.iter().filter(|label| **label == it.label).count() > 1 {
                it.label = format!("{} ({})", it.label, it.value);
            }
        }
        found
    }

    fn offers(&self) -> Vec<Suggestion> {
        let mut glance = Glance::new(self.world, &self.player, self.request.now);
        let offers = on_sale(self.world, &glance.visit()).into_iter();
        let found = offers.filter(|offer| self.matches(Editor::Offer, offer.id.as_str()));
        let suggestion = |offer: &Offer| Suggestion {
            label: format!(
                "{} · {}",
                self.say.item(&offer.item_key),
                self.say.price(&offer.price)
            ),
            value: format!("#{}", offer.id),
        };
        found.take(MAX_SUGGESTIONS).map(suggestion).collect()
    }

    fn owned(&self, purpose: Use) -> Vec<Suggestion> {
        let catalogue = self.world.catalogue();
        let suits = |item: &&Item| match purpose {
            Use::Giving => true,
            Use::Tool => item.props.tool.is_some(),
            Use::Selling => item.sell_price.is_some(),
            Use::Opening => item.props.chest.is_some(),
            Use::Eating => item.props.food.is_some(),
            Use::Wearing => Slot::ALL.into_iter().any(|slot| item.fits(slot)),
            Use::Mutating => catalogue.can_mutate(&item.key),
            Use::Repairing => item.props.breakable.is_some(),
        };
        let mut glance = Glance::new(self.world, &self.player, self.request.now);
        let items = glance.visit().find("", "").into_iter().filter(suits);
        let found = items.filter(|item| self.matches(Editor::Item, item.key.as_str()));
        let suggestions = found.flat_map(|item| self.pieces(item, purpose));
        suggestions.take(MAX_SUGGESTIONS).collect()
    }

    /// Each copy by itself, where they differ and it matters which.
    fn pieces(&self, item: &Item, purpose: Use) -> Vec<Suggestion> {
        let copies: Vec<_> = self.player.copies_of(&item.key).collect();
        let do_differ = copies.windows(2).any(|pair| pair[0].1 != pair[1].1);
        if !do_differ || matches!(purpose, Use::Tool | Use::Opening | Use::Eating) {
            return vec![Suggestion {
                label: self.say.items(&item.key, self.player.count(&item.key)),
                value: item.key.to_string(),
            }];
        }
        let suggestion = |(id, copy): (CopyId, _)| Suggestion {
            label: self.say.copy_label(item, copy),
            value: format!("{}#{}", item.key, id.number()),
        };
        copies
            .into_iter()
            .take(MAX_SUGGESTIONS)
            .map(suggestion)
            .collect()
    }
}
