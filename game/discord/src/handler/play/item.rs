//! An item's card, with all that can be done with it.

use valley::pack::Item;
use valley::{ShortId, Slot};

use crate::action::{Action, Deal};
use crate::card::{Button, Card, Line};
use crate::commands::Command;
use crate::handler::lookup::Piece;
use crate::handler::say::MAX_LISTED;
use crate::handler::{Outcome, Turn};
use crate::request::Args;

impl Turn<'_> {
    /// Of several copies, the one that most needs repair, or else the one in use.
    pub(in crate::handler) fn item_command(&self, args: &Args) -> Outcome {
        let mut piece = self.named_piece(args)?;
        let player = &self.me.player;
        let in_use = self
            .slot_holding(&piece)
            .and_then(|slot| player.equipped_copy(slot));
        let copies = player.copies_of(&piece.item);
        let shown = copies.max_by_key(|&(id, copy)| (copy.wear, Some(id) == in_use));
        piece.copy = piece.copy.or(shown.map(|it| it.0));
        self.item_card(&piece)
    }

    pub(in crate::handler) fn item_card(&self, piece: &Piece) -> Outcome {
        let item = self.still_there(self.catalogue().items.get(&piece.item))?;
        let say = &self.say;
        let sources = say.sources(&item.key);
        let sources =
            sources.map(|places| say.texts.with("valley-found-in", &[("places", &places)]));
        Ok(self
            .facts(item, piece)
            .lines(sources)
            .row(self.uses(item, piece))
            .row(self.sales(item, piece))
            .row([say.button_to(Command::Bag)]))
    }

    /// What it is, wherever it is shown.
    pub(super) fn facts(&self, item: &Item, piece: &Piece) -> Card {
        let (say, props) = (&self.say, &item.props);
        let copy = piece.copy.and_then(|id| self.me.player.copies().get(&id));
        let about = Some(say.prose(&item.description)).filter(|text| !text.is_empty());
        let strengths = Slot::ALL.map(|slot| props.strength(slot).unwrap_or(0).into());
        let strengths = say.bonuses(strengths).into_iter();
        let mut card = Card::new(say.item(&item.key), say.item_icon(&item.key))
            .lines(about)
            .lines(strengths.map(|text| Line::default().bold(text)))
            .lines(self.comparison(piece))
            .lines(
                say.window(item.usable())
                    .map(|it| Line::of("icons/calendar").text(it)),
            );
        if let Some(tool) = props.tool {
            let kind = say.get(&format!("valley-tool-{}", tool.kind));
            card = card.fact(kind, say.counted("valley-tier", tool.tier));
        }
        if let Some(whole) = props.breakable.map(|it| it.max_durability) {
            let left = whole.saturating_sub(copy.map_or(0, |copy| copy.wear));
            card = card.fact(say.get("valley-durability"), say.out_of(left, whole));
        }
        if let Some(food) = &props.food {
            let points = (food.heal_hp > 0).then(|| say.texts.count(food.heal_hp));
            let share =
                (food.heal_percent > 0.0).then(|| say.texts.percent(food.heal_percent / 100.0));
            let heals = Vec::from_iter(points.into_iter().chain(share)).join(" + ");
            card = card.fact(say.get("valley-heals"), heals);
        }
        if let Ok(price) = self.glance().visit().sell_price(item) {
            card = card.fact(say.get("valley-worth"), say.acorns(price));
        }
        let mutations: Vec<_> = copy.iter().flat_map(|copy| &copy.mutations).collect();
        let inside = props
            .chest
            .as_ref()
            .map(|chest| say.rewards(&chest.rewards));
        let products = self.catalogue().made_from(&item.key);
        let products = say.first_of(&products, MAX_LISTED, |it| say.item_line(it, 1));
        let mutations = say.first_of(&mutations, MAX_LISTED, |it| say.mutation(it).into());
        let owned = say.texts.count(self.me.player.count(&item.key));
        card.fact(say.get("valley-owned"), owned)
            .field(say.get("workshop-all-mutation"), mutations)
            .field(say.get("valley-opened"), inside.unwrap_or_default())
            .field(say.get("valley-makes"), products)
    }

    /// What would change, against the piece that is worn now.
    fn comparison(&self, piece: &Piece) -> Option<Line> {
        let compared = self.glance().visit().compare(&piece.item, piece.copy)?;
        let worn = self
            .say
            .item(compared.worn.as_ref().filter(|it| **it != piece.item)?);
        let (now, then) = (compared.now, compared.then);
        let changes = [
            (now.damage, then.damage),
            (now.defense, then.defense),
            (now.max_hp, then.max_hp),
        ];
        let changes = changes.map(|(now, then)| i64::from(then) - i64::from(now));
        let text = self.say.texts.with("valley-instead-of", &[("item", &worn)]);
        Some(
            Line::of("icons/chart")
                .text(text)
                .details(self.say.bonuses(changes)),
        )
    }

    fn uses(&self, item: &Item, piece: &Piece) -> Vec<Option<Button>> {
        if self.me.player.count(&item.key) == 0 {
            return Vec::new();
        }
        let (say, id) = (&self.say, || ShortId::of(&item.key));
        let (is_a_chest, is_food) = (item.props.chest.is_some(), item.props.food.is_some());
        let slot = Slot::ALL.into_iter().find(|&slot| item.fits(slot));
        let wear = slot.map(|slot| match self.slot_holding(piece) {
            Some(_) => "valley-take-off".into(),
            None => format!("valley-equip-{slot}"),
        });
        let mutable = piece
            .copy
            .filter(|_| self.catalogue().can_mutate(&item.key));
        let repair = piece.copy.and_then(|copy| {
            let price = say.acorns(self.glance().visit().repair_price(copy).ok()?);
            Some(Button::new(
                format!("{} · {price}", say.get("valley-mend")),
                self.dealing(Deal::Repair(copy)),
            ))
        });
        vec![
            is_a_chest.then(|| say.button("valley-open", Action::Open(id())).main()),
            is_food.then(|| say.button("valley-eat", Action::Eat(id())).main()),
            wear.map(|key: String| say.button(&key, Action::Equip(id(), piece.copy)).main()),
            mutable.map(|copy| say.button("valley-category-improving", Action::Mutations(copy, 0))),
            repair,
        ]
    }

    fn sales(&self, item: &Item, piece: &Piece) -> Vec<Button> {
        let owned = self.me.player.count(&item.key);
        let sell = |qty| {
            Button::new(
                self.say.counted("bot-sell", qty),
                self.dealing(Deal::Sell(ShortId::of(&item.key), qty)),
            )
        };
        match piece.copy {
            _ if item.sell_price.is_none() || owned == 0 => Vec::new(),
            Some(copy) => {
                // Wear takes its share off what the item is worth.
                let price = self.glance().visit().sell_copy(copy).unwrap_or(0);
                let label = [self.say.get("valley-sell"), self.say.acorns(price)].join(" · ");
                vec![Button::new(label, self.dealing(Deal::SellCopy(copy)))]
            }
            None => [1, 10]
                .into_iter()
                .filter(|&qty| qty < owned)
                .chain([owned])
                .map(sell)
                .collect(),
        }
    }
}
