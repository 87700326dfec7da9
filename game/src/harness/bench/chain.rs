//! The longest chain of a month of play, shown over and over.

use std::ops::Range;

use bevy::prelude::*;
use bots::{Hand, Player};
use weeding::day::{Day, Input};
use weeding::{Farm, Tuning};

use crate::modes::farm::day::run::{Pilot, Run};
use crate::modes::farm::day::timeline::wind;
use crate::state::{Rules, Story};

const DAYS: u32 = 30;

#[derive(Resource, Default)]
pub(super) struct Chain {
    days_played: u32,
    inputs: Vec<Input>,
    links: u32,
    /// While it bursts.
    ticks: Range<u32>,
}

impl Chain {
    fn longest_in(farm: &Farm, tuning: &Tuning) -> Self {
        let mut day = Day::new(farm.plan_day(tuning));
        let mut hand = Hand::new(Player::Casual.skill(), 1);
        let mut longest = Self {
            days_played: farm.days_played,
            ..default()
        };
        let mut last_quiet_tick = 0;
        while !day.is_over() {
            let input = hand.input(&day);
            longest.inputs.push(input);
            day.step(input);
            match day.garden().chains().iter().map(|it| it.links).max() {
                None => last_quiet_tick = day.ticks(),
                Some(links) if links > longest.links => {
                    longest.links = links;
                    longest.ticks = last_quiet_tick..day.ticks();
                }
                Some(_) => {}
            }
        }
        longest
    }

    /// Makes the story's next day the one that has it.
    pub(super) fn choose(world: &mut World) {
        let farm: &Farm = world.resource::<Story>();
        let of_day = |days_played| {
            let farm = Farm {
                days_played,
                ..farm.clone()
            };
            Self::longest_in(&farm, world.resource::<Rules>())
        };
        let days = farm.days_played..farm.days_played + DAYS;
        let chain = days
            .map(of_day)
            .max_by_key(|it| it.links)
            .unwrap_or_default();
        world.resource_mut::<Story>().days_played = chain.days_played;
        world.insert_resource(chain);
    }

    /// Winds the day back whenever the chain is over.
    pub(super) fn repeat(world: &mut World) {
        let ticks = world.resource::<Self>().ticks.clone();
        if matches!(world.resource::<Run>().pilot, Pilot::Player) {
            let inputs = world.resource::<Self>().inputs.clone();
            let script = move |day: &Day| inputs.get(day.ticks() as usize).copied();
            world.resource_mut::<Run>().pilot = Pilot::Script(Box::new(script));
        }
        let now = world.resource::<Run>().day.ticks();
        if now < ticks.start || now > ticks.end {
            wind(world, ticks.start);
        }
    }
}
