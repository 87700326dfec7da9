//! The day teaches itself: one line at a time, when it first matters, until it has been followed.

use std::collections::BTreeSet;

use bevy::prelude::*;
use save::Hint;
use weeding::Point;
use weeding::day::{Blow, CoinState, Collector, Day, Event, GardenEvent, Link, PropKind, Stage};
use weeding::garden::{Feature, Guard, Pest, Spot};

use super::run::{Phase, Run};
use super::{Happened, Showing};
use crate::core::Screen;
use crate::state::Learned;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lesson>();
    app.add_systems(OnEnter(Screen::Day), |mut lesson: ResMut<Lesson>| {
        lesson.due = None;
    });
    app.add_systems(
        Update,
        (learn, learn_from_dusk, choose).chain().in_set(Showing),
    );
}

/// The circle starts at the centre; a hit this far from it took some moving.
const MOVED: f64 = 20.0;
/// In seconds: how long before dusk coins are pointed out, and for how long a new feature is.
const LAST_CALL: f64 = 4.0;
const FEATURE_SECONDS: f32 = 5.0;
/// Gathering is learnt by a day that leaves no more than this share of at least this many coins.
const TIDY: (f64, f64) = (0.2, 10.0);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Topic {
    /// Moving, stomping and collecting, which every mode teaches.
    Basic(Hint),
    Gather,
    Water,
    Rewater,
    Ripen,
    Leap,
    Ants,
    Pest(Pest),
    Guard(Guard),
    Feature(Feature),
}

#[derive(Resource, Default)]
pub(crate) struct Lesson {
    /// With the place that it is about.
    due: Option<(Topic, Option<Point>)>,
    /// In seconds.
    shown_for: f32,
    /// Those that have slowed the day since the game was started.
    introduced: BTreeSet<Hint>,
    /// Asks the day to slow down for a moment.
    pub(super) is_new: bool,
}

impl Lesson {
    pub(super) fn topic(&self) -> Option<Topic> {
        self.due.map(|(topic, _)| topic)
    }

    pub(super) fn points_at(&self) -> Option<Point> {
        self.due?.1
    }
}

impl Topic {
    fn hint(self) -> Hint {
        match self {
            Self::Basic(hint) => hint,
            Self::Gather => Hint::Gather,
            Self::Water => Hint::Water,
            Self::Rewater | Self::Ripen | Self::Leap => Hint::Leap,
            Self::Ants => Hint::Ants,
            Self::Pest(Pest::Mole) => Hint::Mole,
            Self::Pest(Pest::Dandelion) => Hint::Dandelion,
            Self::Pest(Pest::Snail) => Hint::Snail,
            Self::Pest(Pest::Puffball) => Hint::Puffball,
            Self::Pest(Pest::Magpie) => Hint::Magpie,
            Self::Pest(Pest::Hedgehog) => Hint::Hedgehog,
            Self::Pest(Pest::Bindweed) => Hint::Bindweed,
            Self::Pest(Pest::Rabbit) => Hint::Rabbit,
            Self::Pest(Pest::Goose) => Hint::Goose,
            Self::Pest(Pest::Raccoon) => Hint::Raccoon,
            Self::Guard(Guard::Bearers) => Hint::Bearers,
            Self::Guard(Guard::Curl) => Hint::Curl,
            Self::Guard(Guard::Caps) => Hint::Caps,
            Self::Guard(Guard::SugarCube) => Hint::SugarCube,
            Self::Guard(Guard::Roots) => Hint::Roots,
            Self::Guard(Guard::CrownToss) => Hint::CrownToss,
            Self::Guard(Guard::Swap) => Hint::Swap,
            Self::Guard(Guard::Chain) => Hint::Chain,
            Self::Feature(Feature::AppleTree) => Hint::AppleTree,
            Self::Feature(Feature::Boulder) => Hint::Boulder,
            Self::Feature(Feature::Puddle) => Hint::Puddle,
            Self::Feature(Feature::FairyRings) => Hint::FairyRings,
            Self::Feature(Feature::OldPlough) => Hint::OldPlough,
            Self::Feature(Feature::CompostHeap) => Hint::CompostHeap,
        }
    }

    /// Whether it must be read and acted on at once.
    fn is_urgent(self) -> bool {
        matches!(
            self,
            Self::Water | Self::Leap | Self::Pest(_) | Self::Guard(_)
        )
    }
}

fn followed(event: Event, day: &Day, lesson: &Lesson) -> Option<Topic> {
    let shown = lesson.topic();
    Some(match event {
        Event::Hit {
            blow: Blow::Strike | Blow::Stomp,
            ..
        } if shown == Some(Topic::Basic(Hint::Move)) => {
            (!day.circle().is_within(MOVED, default())).then_some(Topic::Basic(Hint::Move))?
        }
        Event::Stomped { hits: 1.., .. } => Topic::Basic(Hint::Stomp),
        // These happen by chance too, so they count only once they have been asked for.
        Event::Collected {
            by: Collector::Magnet,
            ..
        } => shown.filter(|&it| it == Topic::Basic(Hint::Collect))?,
        Event::AntSquashed { .. } => shown.filter(|&it| it == Topic::Ants)?,
        Event::Garden(GardenEvent::Watered { .. })
            if day
                .garden()
                .beds()
                .iter()
                .all(|bed| bed.stage != Stage::Dry) =>
        {
            Topic::Water
        }
        Event::Garden(GardenEvent::ChainPaid { links, .. })
            if links > 1 || longest_chain(day).len() == 1 =>
        {
            Topic::Leap
        }
        Event::Garden(GardenEvent::Burst {
            link: Link::Puffball,
            ..
        }) => Topic::Pest(Pest::Puffball),
        // These are won by keeping away.
        Event::Garden(GardenEvent::PestBeaten {
            pest: pest @ (Pest::Hedgehog | Pest::Bindweed | Pest::Goose),
            ..
        }) => Topic::Pest(pest),
        Event::Garden(GardenEvent::PestBeaten { pest, at })
            if day
                .circle()
                .is_within(2.0 * day.setup().kit.stomp_radius, at) =>
        {
            Topic::Pest(pest)
        }
        Event::Garden(GardenEvent::GuardBroken { guard }) => Topic::Guard(guard),
        _ => return None,
    })
}

fn learn(
    mut happened: MessageReader<Happened>,
    (run, lesson): (Res<Run>, Res<Lesson>),
    mut learned: ResMut<Learned>,
) {
    let day = &run.day;
    let events = happened.read().filter(|_| !run.is_watched());
    // There is nothing to do about a feature but to read of it.
    let read = lesson
        .topic()
        .filter(|it| matches!(it, Topic::Feature(_)) && lesson.shown_for > FEATURE_SECONDS);
    for topic in events
        .filter_map(|it| followed(it.0, day, &lesson))
        .chain(read)
    {
        if !learned.contains(&topic.hint()) {
            learned.insert(topic.hint());
        }
    }
}

fn learn_from_dusk(run: Res<Run>, mut learned: ResMut<Learned>) {
    let tally = run.day.tally();
    let is_tidy = tally.dropped.get() >= TIDY.1 && tally.lost <= tally.dropped * TIDY.0;
    if run.attempt.is_none() && run.day.is_over() && is_tidy && !learned.contains(&Hint::Gather) {
        learned.insert(Hint::Gather);
    }
}

fn choose(run: Res<Run>, learned: Res<Learned>, mut lesson: ResMut<Lesson>, time: Res<Time>) {
    let before = lesson.topic();
    // A contest's own card says what to do, and has the room.
    let is_contest = run.attempt.is_some() && run.day.setup().garden.is_some();
    let is_open = !run.is_watched() && !run.day.is_over() && !is_contest;
    let mut topics = candidates(&run).into_iter().filter(|_| is_open);
    lesson.due = topics.find(|(topic, _)| !learned.contains(&topic.hint()));
    lesson.shown_for = if lesson.topic() == before {
        lesson.shown_for + time.delta_secs()
    } else {
        0.0
    };
    if let Some(topic) = lesson
        .topic()
        .filter(|it| it.is_urgent() && run.phase == Phase::Work)
    {
        lesson.is_new |= lesson.introduced.insert(topic.hint());
    }
}

/// All that could be taught just now, the most pressing first.
fn candidates(run: &Run) -> Vec<(Topic, Option<Point>)> {
    let day = &run.day;
    let garden = day.garden();
    let mut lying = day
        .coins()
        .iter()
        .filter(|coin| coin.state == CoinState::Ground);
    // The oldest stays put while others come and go.
    let heap = lying.next().map(|coin| coin.at);

    let mut topics = vec![
        (Topic::Basic(Hint::Move), None),
        (Topic::Basic(Hint::Stomp), None),
    ];
    topics.extend(
        garden
            .shield()
            .filter(|it| !it.missed)
            .map(|it| (Topic::Guard(it.guard), guards_weak_spot(day))),
    );
    let unmet = garden
        .visitors()
        .iter()
        .filter(|it| !(it.pest == Pest::Puffball && it.watered));
    topics.extend(unmet.map(|it| (Topic::Pest(it.pest), Some(it.at))));
    topics.extend(among_beds(day));
    if run.attempt.is_none() && day.breath() < LAST_CALL {
        topics.extend(heap.map(|at| (Topic::Gather, Some(at))));
    }
    topics.extend(heap.map(|at| (Topic::Basic(Hint::Collect), Some(at))));
    topics.extend(
        day.ants()
            .iter()
            .filter(|ant| ant.is_raiding())
            .map(|ant| (Topic::Ants, Some(ant.at))),
    );
    let features = day.setup().garden.iter().flat_map(|it| &it.ground.features);
    let place = |spot| Some(day.board().place_of(spot));
    topics.extend(features.map(|&(feature, spot)| (Topic::Feature(feature), place(spot))));
    topics
}

fn guards_weak_spot(day: &Day) -> Option<Point> {
    let garden = day.garden();
    let props = || garden.shield().into_iter().flat_map(|shield| &shield.props);
    let prop = props().find(|it| it.kind == PropKind::SneezingCap);
    let prop = prop.or_else(|| props().find(|it| it.kind != PropKind::WetCap));
    let place = prop.map(|it| {
        if it.kind == PropKind::Crown {
            it.to
        } else {
            it.at
        }
    });
    place.or_else(|| Some(garden.beds().iter().find(|bed| bed.cursed)?.at))
}

fn longest_chain(day: &Day) -> Vec<Spot> {
    let setup = day.setup().garden.as_ref();
    setup.map_or(Vec::new(), |it| it.plan.longest_chain(&it.ground))
}

/// The next step toward the plan's longest chain.
fn among_beds(day: &Day) -> Vec<(Topic, Option<Point>)> {
    let chain = longest_chain(day);
    let beds = || {
        day.garden()
            .beds()
            .iter()
            .filter(|bed| chain.contains(&bed.spot))
    };
    let dry = beds().find(|bed| bed.stage == Stage::Dry);
    let is_ripe = beds().all(|bed| bed.stage == Stage::Ripe);
    match (dry, chain.first()) {
        // Until a chain has gone off, a dry bed is pointed out even to one who has watered before.
        (Some(bed), _) => vec![(Topic::Water, Some(bed.at)), (Topic::Rewater, Some(bed.at))],
        (None, Some(&first)) if is_ripe => vec![(Topic::Leap, Some(day.board().place_of(first)))],
        (None, Some(_)) => vec![(Topic::Ripen, None)],
        (None, None) => Vec::new(),
    }
}
