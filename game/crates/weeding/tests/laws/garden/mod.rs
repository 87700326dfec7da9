//! Grandma's Garden.

mod bad_tuning;
mod chains;
mod guards;
mod keepsakes;
mod late_crops;
mod late_keepsakes;
mod pests;
mod plans;
mod properties;
mod tin;
mod twists;
mod wildlife;

use weeding::day::{Day, Event, GardenEvent, GardenSetup, Setup, Stage};
use weeding::garden::{Crop, Feature, Plan, Planting, Spot};
use weeding::{Coins, Farm, Kind, Point};

use crate::{aim, day_of, farm_at, hold, stomp, tuning};

/// In ticks.
const LIFT: u32 = 42;
const SECOND: u32 = 60;
/// Out of reach of every bed that these tests plant.
const AWAY: Point = Point::new(290.0, -290.0);

fn farm_with_tin(field: u32) -> Farm {
    let mut farm = farm_at(field, &[]);
    farm.tin.found = true;
    farm
}

fn plan(beds: &[(Crop, u8, u8)]) -> Plan {
    let bed = |&(crop, column, row)| Planting {
        crop,
        at: Spot(column, row),
    };
    Plan(beds.iter().map(bed).collect())
}

/// A long day with these beds, on which nothing else grows, and a plant is worth one coin.
fn garden_day(beds: &[(Crop, u8, u8)], features: &[(Feature, u8, u8)]) -> Setup {
    let mut setup = day_of(Kind::Weed, &[]);
    setup.kit.dawn_plants = 0;
    setup.kit.spawn_rate = 1e-6;
    setup.garden = farm_with_tin(1).plan_day(&tuning()).garden;
    let garden = garden_of(&mut setup);
    garden.plan = plan(beds);
    garden.plant_worth = Coins::new(1.0);
    garden.ground.features = features
        .iter()
        .map(|&(it, column, row)| (it, Spot(column, row)))
        .collect();
    setup
}

fn garden_of(setup: &mut Setup) -> &mut GardenSetup {
    setup.garden.as_mut().unwrap()
}

fn bed_at(day: &Day, bed: usize) -> Point {
    day.garden().beds()[bed].at
}

fn stages(day: &Day) -> Vec<Stage> {
    day.garden().beds().iter().map(|bed| bed.stage).collect()
}

/// Lifts the boot out of everything's way, and passes over each bed.
fn water_all(day: &mut Day) {
    hold(day, aim(AWAY), LIFT);
    for bed in 0..day.garden().beds().len() {
        hold(day, aim(bed_at(day, bed)), 1);
    }
}

fn ripen_all(day: &mut Day) {
    water_all(day);
    while stages(day).iter().any(|&stage| stage != Stage::Ripe) {
        assert!(!day.is_over(), "{:?} at dusk", stages(day));
        day.step(aim(AWAY));
    }
}

/// With the boot already up. It then keeps away for two seconds.
fn leap(day: &mut Day, at: Point) -> Vec<GardenEvent> {
    let mut events = hold(day, stomp(at), 1);
    events.extend(hold(day, aim(AWAY), 2 * SECOND));
    of_garden(events)
}

fn of_garden(events: Vec<Event>) -> Vec<GardenEvent> {
    let of_garden = |event| match event {
        Event::Garden(event) => Some(event),
        _ => None,
    };
    events.into_iter().filter_map(of_garden).collect()
}

/// The links and the pay of each chain that ended.
fn chains(events: &[GardenEvent]) -> Vec<(u32, f64)> {
    let paid = |event: &GardenEvent| match *event {
        GardenEvent::ChainPaid { links, pay, .. } => Some((links, pay.get())),
        _ => None,
    };
    events.iter().filter_map(paid).collect()
}

/// Of a chain that a Leap on the first bed sets off, once all is ripe.
fn first_chain(setup: Setup) -> (u32, f64) {
    let mut day = Day::new(setup);
    ripen_all(&mut day);
    let at = bed_at(&day, 0);
    chains(&leap(&mut day, at))[0]
}

fn worth(crop: Crop) -> f64 {
    tuning().garden.unwrap().day.crops[&crop].worth
}

fn multiplier(links: u32) -> f64 {
    1.0 + tuning().garden.unwrap().day.burst.link_bonus * f64::from(links - 1)
}
