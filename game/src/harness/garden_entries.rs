//! The catalogue's entries for the garden.

use save::{Hint, Profile};
use weeding::day::{Day, Stage};
use weeding::garden::{Guard, Keepsake, Pest};
use weeding::{Farm, Field, Note};

use super::catalogue::{Entry, SEED, entry, is_into};
use super::driver::Driver;
use super::farms::played_until;
use crate::core::{Overlay, Screen};
use crate::modes::farm::barn::BarnTab;
use crate::state::{Learned, Story};

pub(super) const ENTRIES: &[Entry] = &[
    entry("barn-first", |game| {
        let mut farm = Farm::new(SEED);
        farm.mail.clear();
        farm.finish_day(&game.tuning, &Default::default());
        game.load(Profile {
            farm,
            ..Profile::new(SEED)
        });
        game.go(Screen::Barn, Overlay::None);
    }),
    entry("letter-grandma", |game| {
        game.load_farm(|farm, _| farm.tin.found);
        game.world()
            .resource_mut::<Story>()
            .tin
            .notes_read
            .remove(&Note::Tin);
        game.go(Screen::Barn, Overlay::Letter);
    }),
    entry("day-lesson", |game| {
        game.load_farm(|farm, _| farm.tin.found);
        game.world().resource_mut::<Learned>().remove(&Hint::Leap);
        let is_ripe = |day: &Day| {
            day.garden()
                .beds()
                .iter()
                .all(|bed| bed.stage == Stage::Ripe)
        };
        game.play_until(|day| day.setup().infestation.is_none() && is_ripe(day));
    }),
    entry("day-chain", |game| {
        game.load_farm(is_into(5));
        let is_grand = |day: &Day| day.garden().chains().iter().any(|chain| chain.links == 6);
        game.play_until_before(34, |day| day.boss().is_none() && is_grand(day));
    }),
    entry("day-pests", |game| {
        game.load_farm(|farm, _| farm.tin.pests_met.contains(&Pest::Puffball));
        game.world().resource_mut::<Learned>().remove(&Hint::Mole);
        game.play_until(|day| {
            let visitors = day.garden().visitors();
            let has_mole = visitors
                .iter()
                .any(|it| it.pest == Pest::Mole && it.warning > 0.7);
            day.boss().is_none() && visitors.len() >= 3 && has_mole
        });
    }),
    entry("guard-curl", |game| game.face(2, Guard::Curl)),
    entry("guard-caps", |game| game.face(5, Guard::Caps)),
    entry("guard-sugar", |game| game.face(3, Guard::SugarCube)),
    entry("guard-roots", |game| game.face(4, Guard::Roots)),
    entry("guard-crown", |game| game.face(4, Guard::CrownToss)),
    entry("king-curse", |game| {
        game.load_farm(|farm, tuning| farm.king_is_due(tuning));
        game.play_until(|day| has_guard_for_a_while(day, Guard::Swap));
    }),
    entry("barn-garden", |game| {
        game.load_farm(is_into(5));
        game.go(Screen::Barn, Overlay::None);
        game.world().insert_resource(BarnTab::Garden);
    }),
    entry("barn-garden-first", |game| {
        let mut farm = played_until(&game.tuning, |farm, _| farm.field > Field::FIRST);
        farm.tin.plans.clear();
        farm.tin.worn.clear();
        farm.mend_plan(&game.tuning);
        game.load(super::catalogue::seasoned(farm));
        game.go(Screen::Barn, Overlay::None);
        game.world().insert_resource(BarnTab::Garden);
    }),
    entry("keepsake-offer", |game| {
        game.load_farm(is_into(3));
        let mut story = game.world().resource_mut::<Story>();
        story.tin.worn = vec![Keepsake::Umbrella, Keepsake::RainBarrel];
        story.tin.offers = 1;
        game.go(Screen::Barn, Overlay::Keepsake);
    }),
];

fn has_guard_for_a_while(day: &Day, guard: Guard) -> bool {
    let shield = day.garden().shield();
    shield.is_some_and(|it| it.guard == guard && it.lasts - it.left > 0.3)
}

impl Driver {
    fn face(&mut self, field: u32, guard: Guard) {
        self.load_farm(is_into(field));
        self.play_until(|day| has_guard_for_a_while(day, guard));
    }
}
