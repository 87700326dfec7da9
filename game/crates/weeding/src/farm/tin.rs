//! Grandma's seed tin: the plans, her letters, and each day's garden.

use std::collections::{BTreeMap, BTreeSet};

use super::{Boon, Farm, Hardship, Produce, Site};
use crate::day::{GardenSetup, Setup, TICK, Tally};
use crate::garden::{Allotment, Crop, Ground, Keepsake, Mending, Pest, Plan, Planting};
use crate::rng::{Rng, Stream};
use crate::tuning::GardenTuning;
use crate::{Field, Stat, Tuning};

/// All that a farm keeps of its garden.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tin {
    /// The first boss turns it up, or failing that the first cleared field.
    pub found: bool,
    /// A field that has none takes the plan of the nearest field before it.
    pub plans: BTreeMap<Field, Plan>,
    pub notes_read: BTreeSet<Note>,
    pub pests_met: BTreeSet<Pest>,
    /// In the slots, and waiting on the shelf.
    pub worn: Vec<Keepsake>,
    pub shelf: Vec<Keepsake>,
    /// Keepsakes that are earned and not yet chosen.
    pub offers: u32,
    /// The first of those has been drawn again.
    pub redrawn: bool,
    /// Whether this field's has been earned.
    pub field_rewarded: bool,
    /// Days of this harvest that the King has outlasted.
    pub king_tries: u32,
    pub best_chain: u32,
}

/// One of Grandma's letters. Each comes once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Note {
    Tin,
    /// With what that field adds.
    Field(Field),
    King,
    /// With the seeds of a crop that the homestead has turned up.
    Crop(Crop),
}

impl Farm {
    /// `None` until the tin is found, and under a tuning with no garden.
    pub(super) fn garden<'a>(&self, tuning: &'a Tuning) -> Option<&'a GardenTuning> {
        tuning.garden.as_ref().filter(|_| self.tin.found)
    }

    pub fn has_garden(&self, tuning: &Tuning) -> bool {
        self.garden(tuning).is_some()
    }

    /// What there is to plan with in this field. Beds and crops outlast a replanting.
    pub fn allotment(&self, tuning: &Tuning) -> Option<Allotment> {
        let garden = self.garden(tuning)?;
        let furthest = self.records.furthest_field.max(self.field);
        let reached = garden.fields.iter().take(furthest.number() as usize);
        let from_fields = reached.clone().flat_map(|it| &it.crops).copied();
        let crops: BTreeSet<_> = from_fields.chain(self.late_crops(tuning)).collect();
        let wanted = self
            .needs(tuning)
            .into_iter()
            .filter_map(|need| match need.produce {
                Produce::Crop(crop) if crops.contains(&crop) => Some(crop),
                _ => None,
            });
        let added = usize::from(self.homestead.stage(Site::KitchenGarden))
            + usize::from(self.homestead.gives(Boon::LastBed));
        Some(Allotment {
            ground: self.ground(tuning, garden),
            beds: reached.map(|field| field.beds).max()? as usize + added,
            wanted: wanted.collect(),
            crops: crops.into_iter().collect(),
        })
    }

    fn ground(&self, tuning: &Tuning, garden: &GardenTuning) -> Ground {
        let place = self.biome(tuning).name.place();
        let grid = tuning.day.board.grid;
        let ground = Ground::draw(garden, grid, self.world_seed, self.field, place);
        match &tuning.finale {
            Some(finale) if self.finale.has(Hardship::MoreBoulders) => {
                ground.strewn(finale.hard_boulders, self.world_seed, self.field)
            }
            _ => ground,
        }
    }

    fn late_crops(&self, tuning: &Tuning) -> impl Iterator<Item = Crop> {
        let late = tuning.homestead.iter().flat_map(|it| &it.crops_from);
        late.filter(|(_, from)| self.has_come(tuning, **from))
            .map(|(&crop, _)| crop)
    }

    /// This field's plan, as it will be planted.
    pub fn plan(&self, tuning: &Tuning) -> Plan {
        self.mended_plan(tuning).unwrap_or_default().0
    }

    pub fn set_plan(&mut self, plan: Plan) {
        self.tin.plans.insert(self.field, plan);
    }

    /// Keeps the plan as it will be planted, and says what that changed, if anything.
    pub fn mend_plan(&mut self, tuning: &Tuning) -> Option<Mending> {
        let (plan, mending) = self.mended_plan(tuning)?;
        (mending != Mending::default()).then(|| {
            self.set_plan(plan);
            mending
        })
    }

    fn mended_plan(&self, tuning: &Tuning) -> Option<(Plan, Mending)> {
        let latest = self.tin.plans.range(..=self.field).next_back();
        let plan = latest.map_or(&self.garden(tuning)?.starter, |(_, plan)| plan);
        Some(self.allotment(tuning)?.mend(plan))
    }

    /// Whether the plan that is kept for this field no longer fits it.
    pub fn plan_needs_mending(&self, tuning: &Tuning) -> bool {
        self.mended_plan(tuning)
            .is_some_and(|(_, mending)| mending != Mending::default())
    }

    /// Beds that are owned and not in the plan.
    pub fn spare_beds(&self, tuning: &Tuning) -> usize {
        let owned = self.allotment(tuning).map_or(0, |it| it.beds);
        owned - self.plan(tuning).0.len()
    }

    /// A crop that the basket is waiting for, and that no bed grows.
    pub fn unplanted_need(&self, tuning: &Tuning) -> Option<Crop> {
        let plan = self.plan(tuning);
        self.allotment(tuning)?
            .wanted
            .into_iter()
            .find(|&crop| !plan.grows(crop))
    }

    pub fn next_note(&self, tuning: &Tuning) -> Option<Note> {
        let garden = self.garden(tuning)?;
        let adds = (2..=garden.fields.len()).contains(&(self.field.number() as usize));
        // A farm that has been further already has what this field adds.
        let adds = adds && self.field >= self.records.furthest_field;
        let due = [
            Some(Note::Tin),
            adds.then_some(Note::Field(self.field)),
            self.king_is_due(tuning).then_some(Note::King),
        ];
        let crops = self.late_crops(tuning).map(Note::Crop);
        let mut due = due.into_iter().flatten().chain(crops);
        due.find(|note| !self.tin.notes_read.contains(note))
    }

    pub fn read_note(&mut self, tuning: &Tuning) -> Option<Note> {
        let note = self.next_note(tuning)?;
        self.tin.notes_read.insert(note);
        Some(note)
    }

    /// For a set-up that is otherwise complete. Before the tin, only a boss's guard needs one.
    pub(super) fn garden_for(&self, tuning: &Tuning, setup: &Setup) -> Option<GardenSetup> {
        let garden = tuning.garden.as_ref()?;
        let mut planned = GardenSetup::bare(&garden.day, setup);
        let Some(Allotment { ground, .. }) = self.allotment(tuning) else {
            return setup.infestation.map(|_| planned);
        };
        let centred = |bed: &Planting| Planting {
            at: bed.at.centred(ground.grid, setup.grid),
            ..*bed
        };
        let situation = self.situation(tuning);
        let stat = |stat| situation.stat(tuning, stat);
        planned.lift = Some(stat(Stat::LiftTime));
        planned.ripening = stat(Stat::Ripening);
        planned.purse = stat(Stat::PestPurse);
        planned.plan = Plan(self.plan(tuning).0.iter().map(centred).collect());
        planned.ground = ground.centred_on(setup.grid);
        planned.pests = self.todays_pests(tuning, garden);
        planned.keepsakes = (self.tin.worn.iter().take(self.keepsake_slots(tuning)))
            .filter_map(|&it| Some((it, *garden.keepsakes.get(&it)?)))
            .collect();
        self.enrich(tuning, &mut planned.rules);
        planned.twists.dusk_gathers = self.homestead.gives(Boon::DuskGathers);
        planned.twists.two_passes = self.finale.has(Hardship::TwoPasses);
        planned.twists.lasting_guards = self.finale.has(Hardship::LastingGuards);
        if self.finale.has(Hardship::TwicePests) {
            for entry in planned.rules.pests.values_mut() {
                entry.interval /= 2.0;
            }
        }
        Some(planned)
    }

    /// He brings pests of his own. And he tires, so that he shuts nobody out, however they play.
    pub(super) fn prepare_king(&self, garden: &GardenTuning, planned: &mut GardenSetup) {
        // He may stand for days, so one of the homestead's that is new does not wait for him.
        let is_new =
            |it: &Pest| !garden.pests_from.contains_key(it) && !self.tin.pests_met.contains(it);
        planned.pests.retain(is_new);
        planned.pests.extend(garden.king_pests.keys());
        for (pest, entry) in &mut planned.rules.pests {
            entry.interval = garden
                .king_pests
                .get(pest)
                .map_or(entry.interval, |it| it.0);
        }
        let king = &mut planned.rules.king;
        let vigour = self.kings_vigour(garden);
        king.lasts = (king.lasts * vigour).max(TICK);
        if self.finale.hard_year > 0 {
            king.gloom = 1.0 - (1.0 - king.gloom) * vigour;
        }
    }

    pub(super) fn kings_vigour(&self, garden: &GardenTuning) -> f64 {
        libm::pow(garden.king_tires, self.tin.king_tries.into())
    }

    fn todays_pests(&self, tuning: &Tuning, garden: &GardenTuning) -> BTreeSet<Pest> {
        let here = f64::from(self.field.number()) + self.situation(tuning).progress;
        let reached = here.max(self.records.furthest_field.number().into());
        let early = (garden.pests_from.iter()).map(|(&pest, from)| (pest, from.0 <= reached));
        let late = tuning.homestead.iter().flat_map(|it| &it.pests_from);
        let late = late.map(|(&pest, &from)| (pest, self.has_come(tuning, from)));
        let pests: Vec<(Pest, bool)> = early.chain(late).collect();
        let is_met = |pest: &Pest| self.tin.pests_met.contains(pest);
        // The first days with the tin are for learning the Leap.
        let may_meet = self.tin.best_chain > 0 || self.tin.notes_read.len() > 1;
        let new = pests
            .iter()
            .find(|(pest, is_due)| may_meet && *is_due && !is_met(pest));
        if let Some(&(pest, _)) = new {
            return [pest].into();
        }
        let mut rng = Rng::stream(self.world_seed, Stream::Pests, self.days_played);
        let mut coming: Vec<Pest> = (pests.iter().map(|it| it.0))
            .filter(|pest| rng.chance(garden.pest_chance) && is_met(pest))
            .collect();
        // One that is holding the basket up is sure to come.
        let awaited = match self.needs(tuning).first().map(|need| need.produce) {
            Some(Produce::Pest(pest)) if is_met(&pest) => Some(pest),
            _ => None,
        };
        coming.retain(|&pest| Some(pest) != awaited);
        let others = garden.pests_a_day - u32::from(awaited.is_some());
        rng.take(&mut coming, others)
            .into_iter()
            .chain(awaited)
            .collect()
    }

    /// Before the field is left. Says whether the day earned a keepsake.
    pub(super) fn keep_garden(
        &mut self,
        tuning: &Tuning,
        tally: &Tally,
        cleared: bool,
        king_was_due: bool,
    ) -> bool {
        if tuning.garden.is_none() {
            return false;
        }
        let king_stood = king_was_due && tally.boss_came && !tally.king_beaten;
        let tin = &mut self.tin;
        let today = &tally.garden;
        let earns =
            (tin.found || cleared) && !tin.field_rewarded && (today.guards_broken > 0 || cleared);
        tin.offers = tin.offers.saturating_add(earns.into());
        tin.field_rewarded = (tin.field_rewarded || earns) && !cleared;
        tin.found |= tally.boss_came || cleared;
        tin.pests_met.extend(&today.pests_met);
        tin.king_tries = tin.king_tries.saturating_add(king_stood.into());
        tin.best_chain = tin.best_chain.max(today.best_chain);
        earns && !self.keepsake_offer(tuning).is_empty()
    }
}
