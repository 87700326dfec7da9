//! Setting out on a trip, and its game of two picks.

use valley::games::{Sign, Spot, Twists};
use valley::pack::{Area, AreaType};
use valley::workshop::Editor;
use valley::{ItemKey, Plan, Refusal, ShortId};

use crate::action::{Action, Destination};
use crate::card::{Button, Card, Line};
use crate::handler::lookup::keys_of;
use crate::handler::{Outcome, Turn};
use crate::member::Trip;
use crate::request::Args;

const MAX_ODDS: usize = 6;
const MAX_OTHER_AREAS: usize = 10;

fn picture(kind: AreaType, sign: Sign) -> &'static str {
    let [bare, find, prize, hazard] = match kind {
        AreaType::Mine => ["⬛", "🟡", "💎", "🧨"],
        AreaType::Lagoon => ["🌊", "🐟", "🐠", "🦀"],
        AreaType::Fight => ["🌿", "🎯", "⭐", "🌵"],
        AreaType::Farm => ["🌱", "🥕", "🎃", "🐝"],
    };
    match sign {
        Sign::Bare => bare,
        Sign::Find => find,
        Sign::Prize => prize,
        Sign::Hazard => hazard,
    }
}

pub(super) fn destination(plan: &Plan) -> Destination {
    let tool = plan.tool.as_ref().map(ShortId::of);
    Destination(ShortId::of(&plan.area), plan.level, tool)
}

impl Turn<'_> {
    pub(in crate::handler) fn trip_command(&mut self, kind: AreaType, args: &Args) -> Outcome {
        let mut areas = self.areas_of(kind);
        let (tool, area) = self.tool_and_area(args, &areas);
        if let Some(typed) = area {
            areas = vec![self.find(Editor::Area, &areas, &typed)?];
        }
        let tool = tool.map(|typed| self.find_item(&typed)).transpose()?;
        let plans = areas.iter().map(|key| {
            let area = &self.catalogue().areas[&key.as_str().into()];
            self.best_plan(area, args.level(), tool.as_ref())
        });
        let plans: Vec<_> = plans.flatten().collect();
        let mut glance = self.glance();
        let visit = glance.visit();
        let can_go = |plan: &&Plan| visit.can_go(plan).is_ok();
        let is_waiting = |it: &&Plan| matches!(visit.can_go(it), Err(Refusal::CoolingDown { .. }));
        let plan = (plans.iter().find(|it| can_go(it) || is_waiting(it))).or(plans.first());
        let plan = plan.ok_or_else(|| match args.level() {
            Some(level) => Card::refusal(self.say.counted("bot-no-level", level)).into(),
            None => self.told("refusal-no-such-place"),
        })?;
        self.set_out(plan)
    }

    /// As text the area comes after the tool, but is often given without one.
    fn tool_and_area(&self, args: &Args, areas: &[String]) -> (Option<String>, Option<String>) {
        let area = args.text("area");
        let Some(tool) = args.text("tool") else {
            return (None, area.map(String::from));
        };
        let both = Vec::from_iter([tool].into_iter().chain(area)).join(" ");
        let is_owned = |key| self.me.player.count(&key) > 0;
        if self.find(Editor::Area, areas, &both).is_ok()
            && !self.find_item(&both).is_ok_and(is_owned)
        {
            return (None, Some(both));
        }
        let (tool, area) = self.item_and_rest(tool, area);
        (Some(tool), area)
    }

    /// Where the player last went comes first, and then the guild's own.
    fn areas_of(&self, kind: AreaType) -> Vec<String> {
        let mut keys = keys_of(&self.world, Editor::Area);
        keys.retain(|key| self.catalogue().areas[&key.as_str().into()].kind == kind);
        let last = self.me.trip.as_ref().map(|trip| &trip.area);
        keys.sort_by_key(|key| Some(key) != last);
        keys
    }

    /// With no level asked for, the highest that the player can enter and would come back from.
    pub(super) fn best_plan(
        &self,
        area: &Area,
        level: Option<u32>,
        tool: Option<&ItemKey>,
    ) -> Option<Plan> {
        let open = area.level_after(self.me.player.record(&area.key));
        let levels = area
            .levels
            .iter()
            .map(|it| it.level)
            .filter(|&it| match level {
                Some(level) => it == level,
                None => open.is_none_or(|open| it <= open),
            });
        let plan = |level| Plan {
            area: area.key.clone(),
            level,
            tool: tool.cloned(),
            played_well: false,
        };
        let plans: Vec<_> = levels.map(plan).collect();
        let mut glance = self.glance();
        let visit = glance.visit();
        let enterable: Vec<_> = plans.iter().filter(|it| visit.can_go(it).is_ok()).collect();
        let is_safe = |plan: &&&Plan| self.would_come_back(plan);
        let best = enterable
            .iter()
            .rfind(is_safe)
            .or(enterable.first())
            .copied();
        best.or(plans.first()).cloned()
    }

    fn would_come_back(&self, plan: &Plan) -> bool {
        let report = self.glance().visit().go(plan, &mut self.me.dice());
        report.is_ok_and(|report| report.won)
    }

    pub(in crate::handler) fn plan_for(&self, to: &Destination) -> Outcome<Plan> {
        let Destination(area, level, tool) = to;
        Ok(Plan {
            area: self.still_there(area.among(self.catalogue().areas.keys()).cloned())?,
            level: *level,
            tool: tool.as_ref().map(|tool| self.item_for(tool)).transpose()?,
            played_well: false,
        })
    }

    pub(in crate::handler) fn set_out(&mut self, plan: &Plan) -> Outcome {
        self.glance().visit().can_go(plan)?;
        let trip = Trip::new(plan);
        let card = self.round_card(&trip)?;
        self.me.trip = Some(trip);
        Ok(card)
    }

    pub(in crate::handler) fn quick_run(&mut self, plan: &Plan) -> Outcome {
        let mut dice = self.me.dice();
        self.end_trip(plan, |visit| visit.quick_run(plan, &mut dice))
    }

    pub(in crate::handler) fn pick(&mut self, seed: u32, round: usize, spot: usize) -> Outcome {
        let is_current = |trip: &Trip| trip.seed == seed && trip.picks.len() == round;
        let trip = self.me.trip.clone().filter(is_current);
        let mut trip = trip.ok_or_else(|| self.told("bot-trip-over"))?;
        trip.picks.push(spot);
        self.me.trip = Some(trip.clone());
        let Some(grade) = trip.game().grade(&trip.picks) else {
            return self.round_card(&trip);
        };
        let (plan, mut dice) = (trip.plan(), self.me.dice());
        self.end_trip(&plan, |visit| {
            visit.come_back(&plan, &grade.into(), &mut dice)
        })
    }

    fn round_card(&self, trip: &Trip) -> Outcome {
        let say = &self.say;
        let plan = trip.plan();
        let area = self.still_there(self.catalogue().areas.get(&plan.area))?;
        let game = trip.game();
        let round = trip.picks.len();
        let spots = self.still_there(game.rounds.get(round))?;
        let about = |key: &str, sign| say.about(key, picture(area.kind, sign));
        let last_pick = trip
            .picks
            .last()
            .map(|&spot| match game.is_best(round - 1, spot) {
                true => Line::of("icons/check").text(say.get("bot-pick-right")),
                false => Line::of("icons/cross").text(say.get("bot-pick-wrong")),
            });
        let twists = Twists::of_level(trip.level);
        let button = |(spot, Spot(signs)): (usize, &Spot)| {
            let label = signs.map(|sign| picture(area.kind, sign)).concat();
            let seed = trip.seed;
            Button::new(label, Action::Pick { seed, round, spot })
        };
        let buttons: Vec<_> = spots.iter().enumerate().map(button).collect();
        let mut buttons = buttons.into_iter();
        let place = say.out_of(round as u64 + 1, game.rounds.len() as u64);
        let card = Card::new(say.place(&plan.area, plan.level), say.area_icon(area))
            .lines(last_pick)
            .line(Line::default().bold(about(&format!("bot-pick-{}", area.kind), Sign::Find)))
            .lines(twists.first.then(|| about("bot-pick-hazard", Sign::Hazard)))
            .lines(twists.second.then(|| about("bot-pick-prize", Sign::Prize)))
            .footer(say.about("bot-round", &place))
            .row(buttons.by_ref().take(2))
            .row(buttons);
        Ok(match round {
            0 => self
                .with_prospects(card, area, &plan)
                .menu(say.get("bot-choose-an-area"), self.other_areas(area)),
            _ => card,
        })
    }

    /// The command chose one of its kind, and a player may not know of the rest.
    fn other_areas(&self, here: &Area) -> Vec<Button> {
        let keys = self.areas_of(here.kind).into_iter();
        let others = keys.filter(|key| key != here.key.as_str());
        let choice = |key: String| {
            let area = &self.catalogue().areas[&key.as_str().into()];
            let action = Action::Go(destination(&self.best_plan(area, None, None)?));
            Some(Button::new(self.say.name(&area.name), action).icon(self.say.area_icon(area)))
        };
        others.filter_map(choice).take(MAX_OTHER_AREAS).collect()
    }

    /// What the level may bring, and a way past its game for one who has been there.
    fn with_prospects(&self, card: Card, area: &Area, plan: &Plan) -> Card {
        let say = &self.say;
        let Some(level) = area.levels.iter().find(|it| it.level == plan.level) else {
            return card;
        };
        let mut glance = self.glance();
        let visit = glance.visit();
        let finds = say.first_of(&visit.odds(&level.rewards), MAX_ODDS, |(reward, chance)| {
            say.reward_line(reward)
                .details([say.texts.percent(*chance)])
        });
        let foes: Vec<_> = level.mobs.odds().filter(|_| level.mobs.draws > 0).collect();
        let foes = say.first_of(&foes, MAX_ODDS, |(it, _)| {
            Line::of(say.mob_icon(&it.mob_key)).text(say.mob(&it.mob_key))
        });
        let is_unarmed = !foes.is_empty() && visit.stats().damage == 0;
        let quick = say.button("valley-quick-run", Action::QuickRun(destination(plan)));
        let warning = |key| Line::of("icons/warning").text(say.get(key));
        card.lines((!foes.is_empty()).then(|| self.health()))
            .lines(is_unarmed.then(|| warning("valley-unarmed")))
            .lines((!self.would_come_back(plan)).then(|| warning("bot-trip-deadly")))
            .field(say.counted("valley-finds", level.rewards.draws), finds)
            .field(say.counted("valley-fights", level.mobs.draws), foes)
            .row(
                visit
                    .may_run_quickly(&plan.area, plan.level)
                    .then_some(quick),
            )
    }
}
