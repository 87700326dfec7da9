//! Every screen and overlay, by name, staged on a farm in full swing.

use anyhow::Context;
use bevy::prelude::*;
use bots::{Hand, Player};
use save::{Hint, Profile};
use strum::VariantArray;
use weeding::day::{Day, Machine, Stance};
use weeding::{Challenge, Farm, Field, Gadget, Harvest, Kind, Letter, Level, Tuning, Upgrade};

use super::capture_language::CaptureLanguage;
use super::driver::Driver;
use super::farms::{bot_replay, played_until, records};
use super::stand_ins::TODAY;
use crate::core::{Overlay, Screen};
use crate::menus::PauseTab;
use crate::modes::farm::attempt::{Attempt, NextAttempt, Role};
use crate::modes::farm::barn::BarnTab;
use crate::modes::farm::barn::shopping::Selection;
use crate::modes::farm::daily::medals::find_next;
use crate::modes::farm::day::run::Run;
use crate::modes::farm::replay_dialog::Opened;
use crate::modes::farm::ribbons::pin_ribbons;
use crate::modes::workshop::workbench::Workbench;
use crate::state::{ArcadeProgress, Prefs, Scores, Store, Story, install_profile};
use crate::ui::toast::{CurrentToast, Toast};

pub(super) struct Entry {
    pub(super) name: &'static str,
    stage: fn(&mut Driver),
}

pub(super) const fn entry(name: &'static str, stage: fn(&mut Driver)) -> Entry {
    Entry { name, stage }
}

pub(super) fn entry_named(name: &str) -> anyhow::Result<&'static Entry> {
    let found = entries().find(|entry| entry.name == name);
    found.with_context(|| format!("there is no screen `{name}`"))
}

pub(super) fn entries() -> impl Iterator<Item = &'static Entry> {
    FARM.iter()
        .chain(super::file_entries::ENTRIES)
        .chain(super::garden_entries::ENTRIES)
        .chain(super::homestead_entries::ENTRIES)
        .chain(super::valley_entries::ENTRIES)
        .chain(super::workshop_entries::ENTRIES)
        .chain(super::ranch_entries::ENTRIES)
}

const FARM: &[Entry] = &[
    entry("title", |game| game.go(Screen::Title, Overlay::None)),
    entry("letter", |game| {
        game.load(Profile::new(SEED));
        game.go(Screen::Title, Overlay::Letter);
    }),
    entry("first-day", |game| {
        game.load(Profile::new(SEED));
        game.go(Screen::Day, Overlay::None);
    }),
    entry("day", |game| game.work(1, |day| day.elapsed() > 5.0)),
    entry("day-orchard", |game| {
        game.work(2, |day| day.elapsed() > 3.0);
    }),
    entry("day-flats", |game| game.work(3, |day| day.ants().len() > 1)),
    entry("day-marsh", |game| game.work(4, |day| day.elapsed() > 0.5)),
    entry("day-wilds", |game| game.work(7, |day| day.elapsed() > 0.5)),
    entry("infestation", |game| game.work(2, has_boss_for_a_while)),
    entry("king", |game| {
        game.load_farm(|farm, tuning| farm.king_is_due(tuning));
        game.play_until(has_boss_for_a_while);
    }),
    entry("contraptions-herder", |game| {
        use Upgrade::*;
        game.load_contraptions(
            4,
            &[Goat, SporeChain, Beehive, TrufflePig, RainCloud, Butterfly],
        );
        game.play_until(|day| day.machines().iter().any(|it| it.stance == Stance::Ripe));
    }),
    entry("contraptions-engineer", |game| {
        use Upgrade::*;
        game.load_contraptions(
            2,
            &[
                Sprinkler,
                QuakeBoots,
                Tractor,
                GiantPumpkin,
                Windmill,
                Grandpa,
            ],
        );
        let is_mowing = |it: &Machine| {
            it.stance == Stance::Moving && it.gadget == Gadget::Tractor && it.at.x < -250.0
        };
        game.play_until(move |day| day.elapsed() > 4.0 && day.machines().iter().any(is_mowing));
    }),
    entry("contraptions-reaper", |game| {
        use Upgrade::*;
        game.load_contraptions(3, &[Scarecrow, Scythe, PoppingBurrs, Lemonade]);
        game.play_until(|day| day.elapsed() > 2.0);
    }),
    entry("summary", |game| {
        game.work(3, |day| day.is_over() && day.tally().boss_beaten);
        game.go(Screen::Summary, Overlay::None);
    }),
    entry("summary-king", |game| {
        game.load_farm(|farm, tuning| farm.king_is_due(tuning));
        // The novice who plays for the camera needs him tired.
        game.world().resource_mut::<Story>().tin.king_tries = 10;
        game.play_until(|day| day.is_over() && day.tally().boss_beaten);
        game.go(Screen::Summary, Overlay::None);
    }),
    entry("barn-upgrades", |game| {
        game.visit_barn(BarnTab::Upgrades, Overlay::None);
    }),
    entry("barn-contraptions", |game| {
        use Upgrade::*;
        game.load_contraptions(
            7,
            &[Goat, RainCloud, TrufflePig, PoppingBurrs, Lemonade, Beehive],
        );
        game.go(Screen::Barn, Overlay::None);
        game.world().insert_resource(BarnTab::Upgrades);
        game.world().resource_mut::<Selection>().set(Scythe);
    }),
    entry("barn-goals", |game| {
        game.visit_barn(BarnTab::Goals, Overlay::None);
    }),
    entry("barn-bank", |game| {
        game.visit_barn(BarnTab::Bank, Overlay::None);
    }),
    entry("replant", |game| {
        game.visit_barn(BarnTab::Bank, Overlay::Replant);
    }),
    entry("ending", |game| {
        game.load_farm(|farm, _| farm.ending_due);
        game.go(Screen::Ending, Overlay::None);
    }),
    entry("letter-farewell", |game| {
        game.load_farm(|farm, _| farm.ending_due);
        game.world().resource_mut::<Story>().mail = vec![Letter::Farewell];
        game.go(Screen::Ending, Overlay::Letter);
    }),
    entry("pause-status", |game| {
        game.pause(PauseTab::Status, Overlay::Pause);
    }),
    entry("pause-help", |game| {
        game.pause(PauseTab::Help, Overlay::Pause);
    }),
    entry("pause-settings", |game| {
        game.pause(PauseTab::Settings, Overlay::Pause);
    }),
    entry("arcade", |game| game.go(Screen::Arcade, Overlay::None)),
    entry("arcade-level", |game| {
        game.attempt(Challenge::Arcade(Level::new(16)), Role::Play, 420);
    }),
    entry("arcade-race", |game| {
        let boss = Challenge::Arcade(Level::new(10));
        game.attempt(
            boss,
            Role::Race(bot_replay(&game.tuning, boss, Player::Expert).into()),
            240,
        );
    }),
    entry("arcade-results", |game| {
        game.attempt(Challenge::Arcade(Level::new(16)), Role::Play, u32::MAX);
        game.go(Screen::Results, Overlay::None);
    }),
    entry("pause-mission", |game| {
        game.attempt(Challenge::Arcade(Level::new(16)), Role::Play, 420);
        game.world().insert_resource(PauseTab::Status);
        game.world()
            .resource_mut::<NextState<Overlay>>()
            .set(Overlay::Pause);
    }),
    entry("daily", |game| game.go(Screen::Daily, Overlay::None)),
    entry("daily-run", |game| game.attempt(DAILY, Role::Play, 500)),
    entry("daily-results", |game| {
        game.attempt(DAILY, Role::Play, u32::MAX);
        game.go(Screen::Results, Overlay::None);
    }),
    entry("share", |game| {
        let best = bot_replay(&game.tuning, DAILY, Player::Novice).into();
        game.world().resource_mut::<Store>().keep_replay(best);
        game.go(Screen::Daily, Overlay::Share);
    }),
    entry("replay", |game| {
        let replay = bot_replay(
            &game.tuning,
            Challenge::Arcade(Level::new(12)),
            Player::Casual,
        )
        .into();
        game.world().insert_resource(Opened { replay, dare: None });
        game.go(Screen::Arcade, Overlay::Replay);
    }),
    entry("link", |game| {
        let replay = bot_replay(&game.tuning, DAILY, Player::Casual).into();
        let dare = Some("link-dare");
        game.world().insert_resource(Opened { replay, dare });
        game.go(Screen::Daily, Overlay::Replay);
    }),
    entry("replay-watch", |game| {
        game.attempt(
            DAILY,
            Role::Watch(bot_replay(&game.tuning, DAILY, Player::Novice).into()),
            930,
        );
    }),
    entry("rebind", |game| game.go(Screen::Title, Overlay::Rebind)),
];

pub(super) const SEED: u64 = 3;
pub(super) const DAILY: Challenge = Challenge::Daily(TODAY.date);

fn has_boss_for_a_while(day: &Day) -> bool {
    day.boss().is_some()
        && day
            .setup()
            .infestation
            .is_some_and(|plan| day.elapsed() > plan.starts + 0.7)
}

pub(super) fn hand() -> Hand {
    Hand::new(Player::Novice.skill(), SEED)
}

pub(super) fn is_into(field: u32) -> impl Fn(&Farm, &Tuning) -> bool {
    move |farm, tuning| farm.field >= Field::new(field) && farm.situation(tuning).progress > 0.45
}

/// A profile that needs no hints.
pub(super) fn seasoned(farm: Farm) -> Profile {
    let learned = Hint::VARIANTS
        .iter()
        .copied()
        .filter(|&hint| hint != Hint::Replanting)
        .collect();
    Profile {
        farm,
        learned,
        ..Profile::new(SEED)
    }
}

impl Driver {
    /// Shows an entry, at rest, in this language.
    pub(super) fn stage(&mut self, entry: &Entry, language: CaptureLanguage) {
        self.stage_with(language, entry.stage);
    }

    pub(super) fn stage_with(&mut self, language: CaptureLanguage, stage: impl FnOnce(&mut Self)) {
        self.speak(language);
        self.world().insert_resource(Workbench::default());
        self.go(Screen::Title, Overlay::None);
        self.load_farm(is_into(2));
        let (trophies, history) = records(&self.tuning);
        self.world().insert_resource(ArcadeProgress(trophies));
        self.world().insert_resource(Scores(history));
        self.catch_up();
        stage(self);
        // What the staging earned is no news, and would lie over the picture.
        self.catch_up();
        self.world().resource_mut::<Messages<Toast>>().clear();
        self.world().insert_resource(CurrentToast::default());
        self.set_frame_time(0.1);
        let is_moving = matches!(self.place(), (Screen::Day | Screen::Ranch, Overlay::None));
        self.frames(if is_moving { 4 } else { 12 });
        self.set_frame_time(1.0 / 30.0);
        self.frames(8);
    }

    pub(super) fn go(&mut self, screen: Screen, overlay: Overlay) {
        self.world().resource_mut::<NextState<Screen>>().set(screen);
        self.world()
            .resource_mut::<NextState<Overlay>>()
            .set(overlay);
        self.frames(1);
    }

    /// Replaces the progress, and keeps the settings.
    pub(super) fn load(&mut self, profile: Profile) {
        let settings = self.get::<Prefs>().0.clone();
        install_profile(
            self.world(),
            Profile {
                settings,
                ..profile
            },
        );
        self.catch_up();
    }

    /// Pins on the ribbons that a staged profile has earned, so that they are no news.
    pub(super) fn catch_up(&mut self) {
        while find_next(self.world()) {}
        pin_ribbons(self.world());
    }

    pub(super) fn load_farm(&mut self, reached: impl Fn(&Farm, &Tuning) -> bool) {
        let farm = played_until(&self.tuning, reached);
        self.load(seasoned(farm));
    }

    /// A fifth harvest with only these contraptions, and plants that last long enough to be seen.
    fn load_contraptions(&mut self, field: u32, owned: &[Upgrade]) {
        let mut farm = played_until(&self.tuning, is_into(5));
        farm.harvest = Harvest::new(5);
        farm.field = Field::new(field);
        farm.pulled = 280;
        while farm.read_note(&self.tuning).is_some() {}
        farm.mend_plan(&self.tuning);
        farm.levels.set(Upgrade::EarlyRiser, 3);
        owned
            .iter()
            .for_each(|&upgrade| farm.levels.set(upgrade, 2));
        self.load(seasoned(farm));
    }

    /// Finds a day in this field that comes to the wanted moment, and plays up to it.
    fn work(&mut self, field: u32, wanted: fn(&Day) -> bool) {
        self.load_farm(is_into(field));
        self.play_until(wanted);
    }

    pub(super) fn play_until(&mut self, wanted: impl Fn(&Day) -> bool) {
        self.play_until_before(0, wanted);
    }

    /// Stops so many ticks short of the moment, for what only shows while it happens.
    pub(super) fn play_until_before(&mut self, lead: u32, wanted: impl Fn(&Day) -> bool) {
        let moment = |farm: &Farm| {
            let mut day = Day::new(farm.plan_day(&self.tuning));
            let mut hand = hand();
            while !wanted(&day) && !day.is_over() {
                let input = hand.input(&day);
                day.step(input);
            }
            wanted(&day).then(|| (farm.days_played, day.ticks().saturating_sub(lead)))
        };
        let first = self.farm().days_played;
        let found = (first..first + 100).find_map(|days_played| {
            moment(&Farm {
                days_played,
                ending_due: false,
                ..self.farm().clone()
            })
        });
        let (days_played, ticks) = found.unwrap_or((first, 0));
        self.world().resource_mut::<Story>().days_played = days_played;
        self.go(Screen::Day, Overlay::None);
        let head_start = self.head_start;
        let mut run = self.world().resource_mut::<Run>();
        run.hand_over(hand());
        run.skip(ticks.saturating_sub(head_start));
        self.frames(1);
    }

    pub(super) fn attempt(&mut self, challenge: Challenge, role: Role, ticks: u32) {
        let is_watched = matches!(role, Role::Watch(_));
        self.world().insert_resource(NextAttempt(Some(Attempt {
            challenge,
            role,
            today: TODAY,
            counts: !is_watched,
        })));
        self.go(Screen::Day, Overlay::None);
        let head_start = self.head_start;
        let mut run = self.world().resource_mut::<Run>();
        if !is_watched {
            run.hand_over(hand());
        }
        run.skip(ticks.saturating_sub(head_start));
        self.frames(1);
    }

    /// With a day's takings still to spend, and goals to claim.
    pub(super) fn visit_barn(&mut self, tab: BarnTab, overlay: Overlay) {
        self.load_farm(is_into(3));
        let tuning = self.tuning.clone();
        let mut story = self.world().resource_mut::<Story>();
        let mut day = Day::new(story.plan_day(&tuning));
        hand().play(&mut day);
        let mut tally = day.tally().clone();
        tally.seeds = weeding::Seeds::new(4);
        tally.pulled.extend([(Kind::Golden, 12), (Kind::Stump, 20)]);
        story.finish_day(&tuning, &tally);
        story.mail.clear();
        story.tin.offers = 0;
        story.homestead.unread.clear();
        self.catch_up();
        self.go(Screen::Barn, overlay);
        self.world().insert_resource(tab);
        self.world()
            .resource_mut::<Selection>()
            .set(Upgrade::SharpHoe);
    }

    fn pause(&mut self, tab: PauseTab, overlay: Overlay) {
        self.work(3, |day| day.elapsed() > 4.0);
        self.world().insert_resource(tab);
        self.world()
            .resource_mut::<NextState<Overlay>>()
            .set(overlay);
    }
}
