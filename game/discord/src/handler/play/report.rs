//! How a trip ended.

use valley::pack::Gifts;
use valley::{Awaited, Grade, Plan, Player, Refusal, Report, Visit};

use super::trip::destination;
use crate::action::Action;
use crate::card::{Button, Card, Line, Tone};
use crate::commands::Command;
use crate::handler::say::{MAX_LISTED, Say};
use crate::handler::{Outcome, Turn};

impl Turn<'_> {
    pub(super) fn end_trip(
        &mut self,
        plan: &Plan,
        come_back: impl FnOnce(&mut Visit) -> Result<Report, Refusal>,
    ) -> Outcome {
        let before = self.me.player.clone();
        let report = self.perform(come_back)?;
        if report.grade != Grade::Failed {
            self.me.change_luck();
        }
        let loot = if report.won {
            self.won(&report.loot)
        } else {
            Vec::new()
        };
        let say = &self.say;
        let area = &self.catalogue().areas[&plan.area];
        let card = Card::new(
            say.get(&format!("valley-grade-{}", report.grade)),
            say.area_icon(area),
        )
        .line(Line::default().bold(say.place(&plan.area, plan.level)));
        let card = match report.grade {
            Grade::Failed => card.tone(Tone::Bad).line(say.get("bot-trip-failed")),
            _ if report.won => card.tone(Tone::Good).lines(self.news_of(&report, &before)),
            _ => Card {
                title: say.get("valley-defeat"),
                ..card.tone(Tone::Bad).line(say.get("valley-defeat-about"))
            },
        };
        let fights = say.first_of(&report.fights, MAX_LISTED, |fight| {
            let key = if fight.is_won() {
                "bot-foe-beaten"
            } else {
                "bot-foe-won"
            };
            Line::of(say.mob_icon(&fight.mob)).text(say.about(key, &say.mob(&fight.mob)))
        });
        Ok(card
            .lines(self.next_trip(plan))
            .field(say.get("bot-loot"), loot)
            .field(say.get("workshop-all-mob"), fights)
            .row(self.trip_buttons(plan, &report))
            .row(self.errand_buttons()))
    }

    fn news_of(&self, report: &Report, before: &Player) -> Vec<Line> {
        let (say, player) = (&self.say, &self.me.player);
        let mut glance = self.glance();
        let visit = glance.visit();
        let stats = visit.stats();
        let line = |icon: &'static str, text: String| Line::of(icon).text(text);
        let extra = (report.grade == Grade::Well).then(|| visit.extra_draws());
        let health = format!(
            "{}: {}",
            say.get("valley-health"),
            say.out_of(stats.hp, stats.max_hp)
        );
        let broken = report
            .tool
            .as_ref()
            .filter(|_| report.tool_broke)
            .map(|tool| {
                let text = say
                    .texts
                    .with("valley-tool-broke", &[("item", &say.item(tool))]);
                Line::of(say.item_icon(tool)).bold(text)
            });
        let opened = self.catalogue().areas[&report.area].level_after(report.level);
        let opened = opened.filter(|_| report.level > before.record(&report.area));
        let is_crated = player.in_crate() != before.in_crate() && !player.in_crate().is_empty();
        let news = [
            extra.map(|count| line("icons/star", say.counted("valley-extra-finds", count))),
            (report.xp > 0).then(|| line("icons/sparkle", say.counted("valley-xp", report.xp))),
            (!report.fights.is_empty()).then(|| line("icons/heart", health)),
            broken,
            opened.map(|level| line("icons/flag", say.counted("valley-level-open", level))),
            is_crated.then(|| line("icons/crate", say.get("valley-crated"))),
        ];
        news.into_iter()
            .flatten()
            .chain(self.level_ups(before))
            .collect()
    }

    pub(super) fn level_ups(&self, before: &Player) -> Vec<Line> {
        let (say, xp) = (&self.say, self.me.player.xp());
        let mut perks = self.catalogue().perks_between(before.xp(), xp);
        let level = say.counted("valley-level-up", self.catalogue().standing(xp).level);
        let heading = (!perks.is_empty()).then(|| Line::of("icons/crown").bold(level));
        // One that only helps on a farm does nothing here.
        perks.retain(|perk| !say.gifts(&perk.gifts).is_empty());
        let perks = say.first_of(&perks, 3, |perk| {
            Line::from(say.name(&perk.name)).details(say.gifts(&perk.gifts))
        });
        heading.into_iter().chain(perks).collect()
    }

    fn next_trip(&self, plan: &Plan) -> Option<Line> {
        let here = Awaited::Area(plan.area.clone());
        let waits = self.glance().visit().waits();
        let (_, seconds) = waits.into_iter().find(|it| it.0 == here && it.1 > 0)?;
        let line = Line::of("icons/clock").text(self.say.get("bot-next-trip"));
        Some(line.span(self.say.countdown(self.request.now, seconds)))
    }

    fn trip_buttons(&self, plan: &Plan, report: &Report) -> [Option<Button>; 3] {
        let say = &self.say;
        // The tool that was asked for may just have broken.
        let tool = plan.tool.clone().filter(|it| self.me.player.count(it) > 0);
        let again = destination(&Plan {
            tool,
            ..plan.clone()
        });
        let has_been = self
            .glance()
            .visit()
            .may_run_quickly(&plan.area, plan.level);
        let next = self.catalogue().areas[&plan.area].level_after(plan.level);
        let next = next.filter(|_| report.won).map(|level| {
            let to = destination(&Plan {
                level,
                tool: None,
                ..plan.clone()
            });
            Button::new(say.counted("valley-level", level), Action::Go(to))
        });
        [
            Some(say.button("bot-again", Action::Go(again.clone())).main()),
            has_been.then(|| say.button("valley-quick-run", Action::QuickRun(again))),
            next,
        ]
    }

    /// Whatever is worth doing while the area rests.
    fn errand_buttons(&self) -> [Option<Button>; 4] {
        let mut glance = self.glance();
        let visit = glance.visit();
        let stats = visit.stats();
        let can_deliver = visit.can_deliver(&self.me.board);
        let is_weak = stats.hp <= stats.max_hp / 2;
        [
            can_deliver.then(|| {
                self.say
                    .button("valley-request-ready", Action::run(Command::Requests))
                    .tone(Tone::Good)
            }),
            is_weak.then(|| self.say.button_to(Command::Eat)),
            Some(self.say.button_to(Command::Bag)),
            Some(self.say.button_to(Command::Cooldowns)),
        ]
    }
}

impl Say {
    /// What a perk does here: its bonuses on the farm are left out.
    pub(super) fn gifts(&self, gifts: &Gifts) -> Vec<String> {
        let fighting = [gifts.damage_bonus, gifts.defense_bonus, gifts.max_hp_bonus];
        let percent = |value: u32| self.texts.percent(f64::from(value) / 100.0);
        let others = [
            (
                gifts.extra_draws,
                "valley-gift-finds",
                format!("+{}", gifts.extra_draws),
            ),
            (
                gifts.rest_percent,
                "valley-gift-rest",
                format!("−{}", percent(gifts.rest_percent)),
            ),
            (
                gifts.sell_percent,
                "valley-gift-sell",
                format!("+{}", percent(gifts.sell_percent)),
            ),
            (
                gifts.repair_percent,
                "valley-gift-repair",
                format!("−{}", percent(gifts.repair_percent)),
            ),
        ];
        let others = others.into_iter().filter(|it| it.0 > 0);
        let others = others.map(|(_, name, value)| format!("{} {value}", self.get(name)));
        self.bonuses(fighting.map(i64::from))
            .into_iter()
            .chain(others)
            .collect()
    }
}
