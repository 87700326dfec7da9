//! A trip's state. Nothing happens to the player until its game is over, so leaving early costs
//! nothing.

use bevy::math::CompassQuadrant::{East, North, South, West};
use bevy::prelude::*;
use jiff::Timestamp;
use synth::Effect;
use valley::games::{Beat, Game, Move, TICK};
use valley::pack::AreaType;
use valley::workshop::Trial;
use valley::{Plan, Played, Player, Refusal, Report, Stance, Stats, Visit};
use weeding::Rng;

use super::{fights, place_of};
use crate::core::{Calendar, InputMode, Screen};
use crate::modes::valley::hero::Outfit;
use crate::modes::valley::labels::PackLabels;
use crate::modes::valley::{Choice, choose, visit};
use crate::services::audio::Sound;
use crate::services::input::{Device, Intent, Signal};
use crate::services::pace::Pace;
use crate::state::{Story, ValleyProgress};

/// In seconds: to read what to do, on a level that has been passed and on a new one; and to see
/// how it went.
const LEAD_IN: f32 = 1.5;
const FIRST_LEAD_IN: f32 = 4.5;
pub(crate) const VERDICT: f32 = 1.1;
/// How long each number of the count shows.
const COUNT: f32 = 1.5;
/// How long a beat moves things, and how long it shows on the hero's face.
const ECHO: f32 = 0.35;
const FEELING: f32 = 0.7;
/// How long the controls must have been left alone before the loot can be dismissed.
const CALM: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Playing,
    Fighting(usize),
    Home,
}

#[derive(Resource)]
pub(crate) struct Trip {
    pub(super) labels: PackLabels,
    pub(super) plan: Plan,
    pub(super) kind: AreaType,
    pub(crate) stage: Stage,
    /// Of the stage, in seconds.
    pub(crate) age: f32,
    pub(crate) game: Game,
    /// Until the game is over it is a preview, which has the same tool and mobs.
    pub(crate) report: Report,
    /// On setting out.
    pub(super) stats: Stats,
    /// The last that was good or bad, and the stage's age then.
    pub(super) beat: Option<(Beat, f32)>,
    /// Each with its place on the stage.
    pub(super) unheard: Vec<(Beat, Vec2)>,
    /// From a control, until a tick takes it.
    pub(super) asked: Move,
    pub(super) is_trial: bool,
    pub(crate) lead_in: f32,
    pub(super) extra_draws: u64,
    /// The level that passing this one has opened.
    pub(super) opened: Option<u32>,
    /// At home: whether the hand has come to rest, and for how long it has been still.
    pub(crate) is_calm: bool,
    still_for: f32,
    /// As the player was, and when. A trial has only this one.
    before: (Player, Timestamp),
    dice: Rng,
    ticks: u32,
}

impl Trip {
    /// `go` is tried on a copy of the player.
    fn new(
        labels: PackLabels,
        before: (Player, Timestamp),
        dice: Rng,
        go: &dyn Fn(&mut Visit, &mut Rng) -> Result<Report, Refusal>,
    ) -> Result<Self, Refusal> {
        let mut copy = before.0.clone();
        let mut visit = labels.catalogue.visit(&mut copy, before.1);
        let stats = visit.stats();
        let report = go(&mut visit, &mut dice.clone())?;
        let kind = labels.catalogue.areas[&report.area].kind;
        let plan = Plan {
            area: report.area.clone(),
            level: report.level,
            tool: report.tool.clone(),
            played_well: false,
        };
        let mut untouched = before.0.clone();
        let visit = labels.catalogue.visit(&mut untouched, before.1);
        let game = visit.game(&plan, &dice)?;
        let extra_draws = visit.extra_draws();
        let is_known = visit.may_run_quickly(&plan.area, plan.level);
        Ok(Self {
            labels,
            plan,
            kind,
            stage: Stage::Playing,
            age: 0.0,
            game,
            report,
            stats,
            beat: None,
            unheard: Vec::new(),
            asked: Move::Wait,
            is_trial: false,
            lead_in: if is_known { LEAD_IN } else { FIRST_LEAD_IN },
            extra_draws,
            opened: None,
            is_calm: false,
            still_for: 0.0,
            before,
            dice,
            ticks: 0,
        })
    }

    pub(crate) fn set_out(world: &mut World, plan: Plan, is_quick: bool) {
        Self::begin(world, is_quick, &|visit, dice| {
            if is_quick {
                visit.quick_run(&plan, dice)
            } else {
                visit.go(&plan, dice)
            }
        });
    }

    pub(crate) fn to_best(world: &mut World, kind: AreaType) {
        Self::begin(world, true, &|visit, dice| visit.go_to_best(kind, dice));
    }

    fn begin(
        world: &mut World,
        is_quick: bool,
        go: &dyn Fn(&mut Visit, &mut Rng) -> Result<Report, Refusal>,
    ) {
        let progress = world.resource::<ValleyProgress>();
        let before = (progress.player.clone(), world.resource::<Calendar>().now);
        match Self::new(
            PackLabels::of(world),
            before,
            progress.dice(world.resource::<Story>()),
            go,
        ) {
            Ok(mut trip) => {
                if is_quick {
                    trip.settle(world, &valley::Grade::Passed.into());
                    trip.enter(world, Stage::Home);
                }
                trip.show(world);
            }
            Err(refusal) => visit::refuse(world, &refusal),
        }
    }

    pub(crate) fn try_out(
        world: &mut World,
        Trial {
            catalogue,
            player,
            plan,
            now,
        }: Trial,
    ) {
        let labels = PackLabels::with(world, catalogue.into());
        let seed = world.resource::<Time>().elapsed().as_millis();
        match Self::new(
            labels,
            (player, now),
            Rng::new(seed as u64),
            &|visit, dice| visit.go(&plan, dice),
        ) {
            Ok(trip) => Self {
                is_trial: true,
                ..trip
            }
            .show(world),
            Err(refusal) => visit::refuse(world, &refusal),
        }
    }

    fn show(self, world: &mut World) {
        world.insert_resource(self);
        world
            .resource_mut::<NextState<Screen>>()
            .set(Screen::Expedition);
    }

    /// At the moment of setting out, so that a window that has closed since cannot take the trip
    /// away.
    fn settle(&mut self, world: &mut World, played: &Played) {
        let (mut player, now) = self.before.clone();
        let mut visit = self.labels.catalogue.visit(&mut player, now);
        if let Ok(report) =
            visit.perform(|visit| visit.come_back(&self.plan, played, &mut self.dice))
        {
            self.report = report;
        }

        if !self.is_trial {
            let mut progress = world.resource_mut::<ValleyProgress>();
            let is_new = player.record(&self.plan.area) > progress.player.record(&self.plan.area);
            progress.player = player;
            progress.count_trip(played.grade);
            let area = &self.labels.catalogue.areas[&self.plan.area];
            self.opened = area.level_after(self.plan.level).filter(|_| is_new);
            if let Some(next) = self.opened {
                choose(world, Some(Choice::Level(self.plan.area.clone(), next)));
            }
        }
    }

    pub(super) fn enter(&mut self, world: &mut World, stage: Stage) {
        let is_past = matches!(stage, Stage::Fighting(index) if index >= self.report.fights.len());
        self.stage = if is_past { Stage::Home } else { stage };
        self.age = 0.0;
        self.beat = None;
        if self.stage == Stage::Home {
            world.write_message(Sound::of(if self.report.won {
                Effect::Star
            } else {
                Effect::Dusk
            }));
        }
    }

    pub(super) fn hear(&mut self, beat: Beat, at: Vec2) {
        self.unheard.push((beat, at));
        self.beat = if matches!(beat, Beat::Good | Beat::Bad) {
            Some((beat, self.age))
        } else {
            self.beat
        };
    }

    /// From 1 down to 0 over a moment after such a beat.
    pub(super) fn echo(&self, wanted: Beat) -> f32 {
        self.beat
            .filter(|it| it.0 == wanted)
            .map_or(0.0, |(_, then)| (1.0 - (self.age - then) / ECHO).max(0.0))
    }

    pub(super) fn recent_beat(&self) -> Option<Beat> {
        self.beat
            .filter(|(_, then)| self.age - then < FEELING)
            .map(|it| it.0)
    }

    /// Down to 1, before the game begins.
    pub(super) fn countdown(&self) -> Option<u32> {
        let left = self.lead_in - self.age;
        (left > 0.0 && self.age >= 0.0).then(|| (left / COUNT).ceil() as u32)
    }

    pub(super) fn player_before(&self) -> &Player {
        &self.before.0
    }

    /// With the tool for the game, and the weapon for a fight after it.
    pub(super) fn outfit(&self) -> Outfit {
        let outfit = Outfit::of(self.player_before());
        match self.stage {
            Stage::Fighting(_) => outfit,
            _ if self.kind == AreaType::Fight && outfit.held.is_some() => outfit,
            _ => outfit.holding(self.report.tool.clone()),
        }
    }

    pub(super) fn was_knocked_out(&self) -> bool {
        self.game.played().fights.iter().any(|fight| fight.hp == 0)
    }

    pub(crate) fn home(&self) -> Screen {
        if self.is_trial {
            Screen::Workshop
        } else {
            Screen::Valley
        }
    }

    /// A key or a finger that is still down, or still tapping, from the game presses nothing.
    fn calm_down(&mut self, intent: &Intent, seconds: f32) {
        let is_press =
            |signal: &Signal| matches!(signal, Signal::Confirm | Signal::Go | Signal::PointerDown);
        let is_busy =
            intent.attack_held || !intent.fingers.is_empty() || intent.signals.iter().any(is_press);
        self.still_for = if is_busy {
            0.0
        } else {
            self.still_for + seconds
        };
        self.is_calm |= self.still_for >= CALM;
    }

    fn play(&mut self, world: &mut World) {
        let intent = world.resource::<Intent>();
        let is_held = intent.attack_held || !intent.fingers.is_empty();
        self.asked = wanted(intent, &self.game).unwrap_or(self.asked);
        let clock = self.age - self.lead_in;
        while self.ticks as f32 * TICK < clock && !self.game.score().is_over {
            self.ticks += 1;
            let asked = std::mem::take(&mut self.asked);
            let made = if asked == Move::Wait && is_held {
                Move::Hold
            } else {
                asked
            };
            if let Some(beat) = self.game.step(made) {
                self.hear(beat, place_of(&self.game, made));
            }
        }
        if clock < 0.0 {
            self.asked = Move::Wait;
        } else if clock > self.ticks as f32 * TICK + VERDICT {
            let played = self.game.played();
            self.settle(world, &played);
            self.enter(world, Stage::Fighting(played.fights.len()));
        }
    }
}

fn wanted(intent: &Intent, game: &Game) -> Option<Move> {
    let is_pressed = intent.attack_pressed && intent.device != Device::Touch;
    let from_signal = |signal: &Signal| match (game, signal) {
        (Game::Mining(_), Signal::PointerDown) => Some(Move::Press),
        (Game::Mining(_), Signal::Confirm) if intent.device == Device::Keys => Some(Move::Press),
        (Game::Duel(_), Signal::Navigate(West | South) | Signal::Tab(-1)) => {
            Some(Move::Take(Stance::Guard))
        }
        (Game::Duel(_), Signal::Navigate(East | North) | Signal::Tab(1)) => {
            Some(Move::Take(Stance::Strike))
        }
        _ => None,
    };
    intent
        .signals
        .iter()
        .find_map(from_signal)
        .or((is_pressed && matches!(game, Game::Mining(_))).then_some(Move::Press))
}

pub(super) fn advance(world: &mut World) {
    world.resource_scope(|world, mut trip: Mut<Trip>| {
        let before = trip.age;
        let seconds = world.resource::<Time>().delta_secs().min(0.1);
        trip.age += seconds;
        match trip.stage {
            Stage::Playing => trip.play(world),
            Stage::Fighting(index) if trip.age > fights::SECONDS => {
                trip.enter(world, Stage::Fighting(index + 1));
            }
            Stage::Fighting(_) => fights::exchange_blows(&mut trip, before),
            Stage::Home => trip.calm_down(world.resource(), seconds),
        }
        world.resource_mut::<Pace>().is_timed = trip.stage != Stage::Home;
        // Plots are picked like any other buttons.
        let reads_keys = trip.stage == Stage::Playing && trip.kind != AreaType::Farm;
        world.resource_mut::<Intent>().mode = if reads_keys {
            InputMode::Minigame
        } else {
            InputMode::Menus
        };
    });
}
