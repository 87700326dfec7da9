//! `/profile` and `/cooldowns`.

use valley::{Awaited, Player, Slot};

use super::trip::destination;
use crate::action::Action;
use crate::card::{Button, Card, Line, Span};
use crate::commands::Command;
use crate::handler::paging::Page;
use crate::handler::say::{MAX_LISTED, bar};
use crate::handler::turn::Glance;
use crate::handler::{Outcome, Turn};
use crate::ids::UserId;

impl Turn<'_> {
    pub(in crate::handler) async fn profile(&mut self, of: Option<UserId>) -> Outcome {
        let asker = &self.request.asker;
        let Some(id) = of.filter(|&id| id != asker.id) else {
            let say = &self.say;
            let has_titles = !self.me.player.titles().is_empty();
            return Ok(self
                .profile_card(&say.named(None, &asker.name), &self.me.player)
                .row([
                    Some(say.button_to(Command::Bag)),
                    Some(say.button_to(Command::Cooldowns)),
                    Some(say.button_to(Command::Requests)),
                    has_titles.then(|| say.button_to(Command::Title)),
                    Some(say.button_to(Command::Top)),
                ]));
        };
        let other = self.other(id).await?;
        let mut card = self.profile_card(&other.name, &other.member.player);
        card.lines.insert(0, Span::Member(id).into());
        Ok(card)
    }

    fn profile_card(&self, name: &str, player: &Player) -> Card {
        let say = &self.say;
        let mut glance = Glance::new(&self.world, player, self.request.now);
        let visit = glance.visit();
        let (stats, standing) = (visit.stats(), visit.standing());
        let (done, total) = standing.progress;
        let to_go = standing
            .next
            .map(|_| say.counted("valley-xp-to-go", total - done));
        let level = Line::of("icons/crown")
            .bold(say.counted("valley-level", standing.level))
            .text(bar(done, total))
            .details(to_go);
        let gear = Slot::ALL
            .into_iter()
            .filter_map(|slot| player.equipped(slot));
        let areas = self.catalogue().areas.values();
        let areas: Vec<_> = areas.filter(|area| player.record(&area.key) > 0).collect();
        let records = say.first_of(&areas, MAX_LISTED, |area| {
            Line::of(say.area_icon(area)).text(say.place(&area.key, player.record(&area.key)))
        });
        let fact = |icon: &'static str, text: String| Line::of(icon).text(text);
        let picture = gear.clone().next().map(|key| say.item_icon(key));
        Card::new(name.into(), picture.unwrap_or("icons/valley".into()))
            .lines(
                player
                    .title()
                    .map(|title| Line::of("icons/ribbon").span(say.title_span(title))),
            )
            .line(level)
            .fact(
                say.get("valley-purse"),
                fact("icons/acorn", say.texts.count(player.coins())),
            )
            .fact(
                say.get("valley-health"),
                fact("icons/heart", say.out_of(stats.hp, stats.max_hp)),
            )
            .fact(
                say.get("valley-damage"),
                fact("icons/sword", say.texts.count(stats.damage)),
            )
            .fact(
                say.get("valley-defence"),
                fact("icons/shield", say.texts.count(stats.defense)),
            )
            .field(say.get("bot-gear"), gear.map(|key| say.item_line(key, 1)))
            .field(
                say.get("workshop-all-perk"),
                say.gifts(&visit.gifts()).into_iter().map(Line::from),
            )
            .field(say.get("bot-records"), records)
    }

    pub(in crate::handler) fn cooldowns(&self, page: usize) -> Card {
        let (say, catalogue) = (&self.say, self.catalogue());
        let mut glance = self.glance();
        let visit = glance.visit();
        let when = |line: Line, seconds| match seconds {
            0 => line.details([say.get("bot-ready")]),
            seconds => line
                .text("·")
                .span(say.countdown(self.request.now, seconds)),
        };
        let to_gift = visit.seconds_to_gift(self.streak());
        let gift = Line::of("icons/calendar").bold(say.get("bot-gift"));
        let waits = visit.waits();
        let page = Page::of(&waits, page);
        let lines = page.rows.iter().map(|(awaited, seconds)| {
            let line = match awaited {
                Awaited::Item(key) => Line::of(say.item_icon(key)).bold(say.item(key)),
                Awaited::Area(key) => {
                    let area = &catalogue.areas[key];
                    let line = Line::of(say.area_icon(area)).bold(say.name(&area.name));
                    let plan = self.best_plan(area, None, None).filter(|_| *seconds == 0);
                    if let Some(Err(refusal)) = plan.map(|plan| visit.can_go(&plan)) {
                        return line.details([say.refusal(&refusal)]);
                    }
                    line
                }
            };
            when(line, *seconds)
        });
        let ready = page.rows.iter().filter_map(|wait| match wait {
            (Awaited::Area(key), 0) => self.best_plan(&catalogue.areas[key], None, None),
            _ => None,
        });
        let ready = ready
            .filter(|plan| visit.can_go(plan).is_ok())
            .take(5)
            .map(|plan| {
                let area = &catalogue.areas[&plan.area];
                let to = destination(&plan);
                Button::new(say.name(&area.name), Action::Go(to)).icon(say.area_icon(area))
            });
        let card = Card::new(say.get("bot-to-cooldowns"), "icons/clock")
            .line(when(gift, to_gift.unwrap_or(0)))
            .lines(lines)
            .row(ready);
        page.turning(card, say, |page| Action::Run(Command::Cooldowns, page))
            .row([
                to_gift
                    .is_none()
                    .then(|| say.button_to(Command::Claim).main()),
                Some(say.button("bot-refresh", Action::run(Command::Cooldowns))),
            ])
    }
}
