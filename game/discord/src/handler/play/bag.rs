//! `/bag`.

use valley::pack::{Item, category_of};
use valley::{ItemCopy, ShortId, Slot};

use crate::action::Action;
use crate::card::{Button, Card, Line};
use crate::commands::Command;
use crate::handler::Turn;
use crate::handler::lookup::Piece;
use crate::handler::paging::Page;
use crate::handler::say::Say;

const MAX_CRATED: usize = 5;
const MAX_MUTATIONS: usize = 3;

impl Turn<'_> {
    pub(in crate::handler) fn bag(&self, page: usize) -> Card {
        let (say, player) = (&self.say, &self.me.player);
        let rows = self.bag_rows();
        let page = Page::of(&rows, page);
        let lines = page.rows.iter().map(|(piece, qty)| {
            let line = Line::of(say.item_icon(&piece.item)).bold(say.items(&piece.item, *qty));
            line.details(self.state_of(piece))
        });
        let choices = page.rows.iter().map(|(piece, qty)| {
            let mut label = vec![say.items(&piece.item, *qty)];
            label.extend(self.state_of(piece));
            let action = Action::Item(ShortId::of(&piece.item), piece.copy);
            Button::new(label.join(" · "), action).icon(say.item_icon(&piece.item))
        });
        let crated: Vec<_> = player.in_crate().iter().collect();
        let crated = say.first_of(&crated, MAX_CRATED, |(key, qty)| say.item_line(key, **qty));
        let can_open = self.glance().visit().open_all_chests().is_ok();
        let card = Card::new(say.get("valley-tab-bag"), "icons/bag")
            .line(self.purse())
            .lines(rows.is_empty().then(|| say.get("valley-bag-empty")))
            .lines(lines)
            .field(say.get("valley-crate"), crated)
            .menu(say.get("bot-look-at"), choices);
        page.turning(card, say, |page| Action::Run(Command::Bag, page))
            .row([
                can_open.then(|| {
                    say.button("valley-open-all", Action::run(Command::Open))
                        .main()
                }),
                rows.is_empty()
                    .then(|| say.button_to(Command::Plant).main()),
                Some(say.button_to(Command::Shop)),
                Some(say.button_to(Command::Craft)),
                Some(say.button_to(Command::Profile)),
            ])
    }

    /// With the currencies of the events that are on.
    pub(super) fn purse(&self) -> Line {
        let say = &self.say;
        let mut glance = self.glance();
        let others = glance.visit().event_purses().into_iter().take(3);
        let others = others
            .map(|(item, count)| format!("{}: {}", say.item(&item.key), say.texts.count(count)));
        let acorns = say.about("bot-you-have", &say.acorns(self.me.player.coins()));
        Line::of("icons/acorn").text(acorns).details(others)
    }

    /// Copies that are alike, and not worn, share a row.
    fn bag_rows(&self) -> Vec<(Piece, u64)> {
        let player = &self.me.player;
        let stacks = player.stacks().iter();
        let mut rows: Vec<_> = stacks
            .map(|(item, &qty)| {
                (
                    Piece {
                        item: item.clone(),
                        copy: None,
                    },
                    qty,
                )
            })
            .collect();
        let is_worn = |id| {
            Slot::ALL
                .into_iter()
                .any(|it| player.equipped_copy(it) == Some(id))
        };
        let mut copies: Vec<_> = player
            .copies()
            .iter()
            .map(|(&id, copy)| (id, copy))
            .collect();
        copies.sort_by_key(|&(id, copy)| (&copy.item, !is_worn(id), copy.wear, &copy.mutations));
        for alike in copies.chunk_by(|a, b| a.1 == b.1 && !is_worn(a.0)) {
            let (id, copy) = alike[0];
            rows.push((
                Piece {
                    item: copy.item.clone(),
                    copy: Some(id),
                },
                alike.len() as u64,
            ));
        }
        let items = &self.catalogue().items;
        rows.sort_by_cached_key(|(piece, _)| items.get(&piece.item).map(category_of));
        rows
    }

    fn state_of(&self, piece: &Piece) -> Vec<String> {
        let item = self.catalogue().items.get(&piece.item);
        let copy = piece.copy.and_then(|id| self.me.player.copies().get(&id));
        let condition = item
            .zip(copy)
            .map(|(item, copy)| self.say.condition(item, copy));
        let worn = self.slot_holding(piece).map(|_| self.say.get("bot-worn"));
        condition.into_iter().flatten().chain(worn).collect()
    }

    /// With no copy named, any copy of the item counts.
    pub(super) fn slot_holding(&self, piece: &Piece) -> Option<Slot> {
        let player = &self.me.player;
        Slot::ALL.into_iter().find(|&slot| match piece.copy {
            Some(_) => player.wears(slot, &piece.item, piece.copy),
            None => player.equipped(slot) == Some(&piece.item),
        })
    }
}

impl Say {
    /// What is left of its durability, and its mutations.
    pub(super) fn condition(&self, item: &Item, copy: &ItemCopy) -> Vec<String> {
        let whole = item.props.breakable.map(|it| it.max_durability);
        let left = whole.map(|whole| self.out_of(whole.saturating_sub(copy.wear), whole));
        let mutations = copy.mutations.iter().take(MAX_MUTATIONS);
        let more = (copy.mutations.len() > MAX_MUTATIONS).then(|| "…".into());
        left.into_iter()
            .chain(mutations.map(|key| self.mutation(key)))
            .chain(more)
            .collect()
    }

    pub(in crate::handler) fn copy_label(&self, item: &Item, copy: &ItemCopy) -> String {
        [vec![self.item(&item.key)], self.condition(item, copy)]
            .concat()
            .join(" · ")
    }
}
