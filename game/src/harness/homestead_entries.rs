//! The catalogue's entries for the long game.

use save::Profile;
use weeding::garden::{Crop, Keepsake, Pest};
use weeding::{Challenge, Coins, Contest, Farm, GrandpasRun, Harvest, Look, Site, Tuning};

use super::catalogue::{DAILY, Entry, SEED, entry, hand, is_into, seasoned};
use super::driver::Driver;
use super::farms::played_until;
use crate::core::{Overlay, Screen};
use crate::menus::rebind::{Job, Rebinding};
use crate::modes::farm::attempt::Role;
use crate::modes::farm::barn::BarnTab;
use crate::modes::farm::day::outing::Outing;
use crate::modes::farm::day::run::Run;
use crate::modes::farm::evening::Moment;
use crate::modes::farm::homestead::HomesteadTab;
use crate::modes::farm::homestead::almanac::{Opened, Subject};
use crate::state::{Prefs, Story};

pub(super) const HALF_MENDED: usize = 9;
pub(super) const WHOLE: usize = 18;

pub(super) const ENTRIES: &[Entry] = &[
    entry("title-mended", |game| {
        game.load_mended(WHOLE);
        game.go(Screen::Title, Overlay::None);
    }),
    entry("slots", |game| game.go(Screen::Title, Overlay::Slots)),
    entry("wardrobe", |game| {
        game.wear(&[Look::StrawHat, Look::DaisyCircle]);
        game.go(Screen::Title, Overlay::Wardrobe);
    }),
    entry("rebind-move", |game| {
        game.world()
            .insert_resource(Rebinding::of(Job::Move(Vec::new())));
        game.go(Screen::Title, Overlay::Rebind);
    }),
    entry("homestead-ruins", |game| {
        game.load(Profile::new(SEED));
        game.go(Screen::Homestead, Overlay::None);
    }),
    entry("homestead", |game| {
        game.look_round(HALF_MENDED, HomesteadTab::Mending);
    }),
    entry("fair", |game| {
        game.look_round(HALF_MENDED, HomesteadTab::Fair);
    }),
    entry("fair-finale", |game| {
        game.look_round(WHOLE, HomesteadTab::Fair);
    }),
    entry("ribbons", |game| {
        game.look_round(HALF_MENDED, HomesteadTab::Ribbons);
    }),
    entry("almanac", |game| {
        game.world()
            .insert_resource(Opened(Subject::Pest(Pest::Mole)));
        game.look_round(HALF_MENDED, HomesteadTab::Almanac);
    }),
    entry("statistics", |game| {
        game.look_round(HALF_MENDED, HomesteadTab::Statistics);
    }),
    entry("letter-page", |game| {
        game.load_mended(HALF_MENDED);
        game.world().resource_mut::<Story>().homestead.unread = vec![(Site::Porch, 2)];
        game.go(Screen::Barn, Overlay::Letter);
    }),
    entry("barn-chores", |game| {
        game.load_mended(WHOLE);
        let tuning = game.tuning.clone();
        let mut story = game.world().resource_mut::<Story>();
        story.replant(&tuning);
        story.mail.clear();
        story.levels.set(weeding::Upgrade::StrongRoots, 20);
        story.coins = Coins::new(900.0);
        game.catch_up();
        game.go(Screen::Barn, Overlay::None);
    }),
    entry("barn-garden-full", |game| {
        game.load_mended(WHOLE);
        game.go(Screen::Barn, Overlay::None);
        game.world().insert_resource(BarnTab::Garden);
    }),
    entry("day-wildlife", |game| {
        game.load_mended(WHOLE);
        game.wear(&[Look::CowboyHat, Look::CandyCircle, Look::HedgeFence]);
        game.play_until(|day| {
            let visitors = || day.garden().visitors().iter();
            let has_goose = visitors().any(|it| it.pest == Pest::Goose && it.warning > 0.9);
            has_goose && visitors().filter(|it| it.pest > Pest::Puffball).count() >= 3
        });
    }),
    entry("contest-bed", |game| {
        game.enter(Contest::NeighboursPlot, 20);
    }),
    entry("contest-night", |game| {
        game.enter(Contest::LanternNight, 640);
    }),
    entry("contest-hedgehogs", |game| {
        game.enter(Contest::HedgehogParade, 300);
    }),
    entry("contest-gauntlet", |game| {
        game.enter(Contest::Gauntlet, 150);
    }),
    entry("contest-results", |game| {
        game.enter(Contest::MoleRush, u32::MAX);
        game.catch_up();
        game.go(Screen::Results, Overlay::None);
    }),
    entry("daily-grandpa", |game| {
        let setup = DAILY.setup(&game.tuning);
        let inputs = GrandpasRun::on(setup.clone()).inputs;
        let his = replay::Replay::record(DAILY, setup, inputs);
        game.attempt(DAILY, Role::RaceGrandpa(his.into()), 500);
    }),
    entry("bramble", |game| {
        game.load_mended(WHOLE);
        // The novice who plays for the camera needs it tired.
        game.world().resource_mut::<Story>().finale.tries = 7;
        game.world().insert_resource(Outing::Bramble);
        game.go(Screen::Day, Overlay::None);
        let mut run = game.world().resource_mut::<Run>();
        run.hand_over(hand());
        run.skip(150);
    }),
    entry("evening", |game| {
        game.load_victorious();
        game.go(Screen::Evening, Overlay::None);
        game.world().insert_resource(Moment(3));
    }),
    entry("credits", |game| {
        game.load_victorious();
        game.world().insert_resource(Outing::Credits);
        game.go(Screen::Day, Overlay::None);
        game.world().resource_mut::<Run>().skip(1030);
    }),
    entry("replant-hard", |game| {
        game.load_victorious();
        game.world().resource_mut::<Story>().pull_last_weed();
        game.go(Screen::Barn, Overlay::Replant);
    }),
];

/// A first harvest's last field, with as much of the homestead and the garden as hours would bring.
/// Playing those hours for each picture would take too long.
fn mended(tuning: &Tuning, stages: usize) -> Farm {
    let mut farm = played_until(tuning, is_into(5));
    farm.harvest = Harvest::new(2);
    farm.homestead = Default::default();
    for stage in tuning
        .homestead
        .iter()
        .flat_map(|it| &it.stages)
        .take(stages)
    {
        *farm.homestead.stages.entry(stage.site).or_default() += 1;
    }
    let share = |all: usize| all * stages / WHOLE;
    farm.tin
        .pests_met
        .extend(&Pest::ALL[..share(Pest::ALL.len())]);
    farm.journal
        .keepsakes_found
        .extend(&Keepsake::ALL[..share(Keepsake::ALL.len())]);
    farm.tin.worn = [
        Keepsake::Umbrella,
        Keepsake::RainBarrel,
        Keepsake::SoapDish,
        Keepsake::HandMirror,
        Keepsake::EggCup,
    ]
    .into();
    farm.tin.shelf = farm
        .tin
        .worn
        .split_off(farm.keepsake_slots(tuning).min(farm.tin.worn.len()));
    if let Some(site) = farm.site_in_hand(tuning) {
        let needs = farm.needs(tuning).into_iter().zip(2..);
        let partly = needs.map(|(need, part)| (need.produce, need.asks / part));
        farm.homestead.baskets.insert(site, partly.collect());
    }
    if let (Some(mut allotment), Some(garden)) = (farm.allotment(tuning), &tuning.garden) {
        allotment.wanted = allotment
            .crops
            .iter()
            .copied()
            .filter(|&it| it > Crop::Chilli)
            .collect();
        farm.set_plan(allotment.suggest(garden, SEED));
        farm.journal.best_garden = Some((farm.field, farm.plan(tuning)));
    }
    for (contest, medal) in [(Contest::BigBang, 2), (Contest::OneChain, 0)] {
        if let Some(entry) = tuning.fair.get(&contest) {
            farm.enter_contest(tuning, contest, u64::from(entry.medals[medal]) + 7);
        }
    }
    while farm.read_note(tuning).is_some() {}
    farm
}

impl Driver {
    pub(super) fn load_mended(&mut self, stages: usize) {
        self.load(seasoned(mended(&self.tuning, stages)));
    }

    pub(super) fn load_victorious(&mut self) {
        let mut farm = mended(&self.tuning, WHOLE);
        farm.finale.won = true;
        farm.finale.last_weed_due = true;
        self.load(seasoned(farm));
    }

    pub(super) fn look_round(&mut self, stages: usize, tab: HomesteadTab) {
        self.load_mended(stages);
        self.go(Screen::Homestead, Overlay::None);
        self.world().insert_resource(tab);
    }

    fn enter(&mut self, contest: Contest, ticks: u32) {
        self.load_mended(WHOLE);
        self.attempt(Challenge::Contest(contest), Role::Play, ticks);
    }

    fn wear(&mut self, looks: &[Look]) {
        let worn = looks.iter().map(|&look| (look.garment(), look));
        self.world().resource_mut::<Prefs>().looks = worn.collect();
    }
}
