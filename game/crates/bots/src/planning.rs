//! The garden's corner of the barn: take a keepsake, and plant the beds.

use weeding::day::GardenSetup;
use weeding::garden::{Allotment, Plan, Planting, Spot};
use weeding::{Farm, Rng, Tuning};

use crate::gardener::Gardening;

/// One who does not garden takes what is offered too, but leaves the plan as it is.
pub(crate) fn visit(farm: &mut Farm, tuning: &Tuning, ways: Option<Gardening>, rng: &mut Rng) {
    while let offer @ [_, ..] = &farm.keepsake_offer(tuning)[..] {
        let any = *rng.pick(offer);
        let is_new = |it: &&_| !farm.journal.keepsakes_found.contains(it);
        let keepsake = *[any].iter().chain(offer).find(is_new).unwrap_or(&any);
        farm.take_keepsake(tuning, keepsake);
    }
    while farm.tin.worn.len() < farm.keepsake_slots(tuning)
        && let Some(&keepsake) = farm.tin.shelf.last()
    {
        farm.swap_keepsake(tuning, keepsake);
    }
    let (Some(ways), Some(garden)) = (ways, &tuning.garden) else {
        return;
    };
    // The beds that came with the tin are left alone until the Leap has been tried.
    let Some(allotment) = farm.allotment(tuning).filter(|_| farm.tin.best_chain > 0) else {
        return;
    };
    let is_good = |plan: &Plan| {
        plan.0.len() == allotment.beds && allotment.wanted.iter().all(|&crop| plan.grows(crop))
    };
    if !farm.tin.plans.get(&farm.field).is_some_and(is_good) {
        farm.set_plan(if ways.suggests {
            allotment.suggest(garden, rng.bits().into())
        } else {
            filled(farm.plan(tuning), &allotment, rng)
        });
    }
}

/// Each spare bed goes somewhere that an older one's burst passes.
fn filled(mut plan: Plan, allotment: &Allotment, rng: &mut Rng) -> Plan {
    let ground = &allotment.ground;
    for _ in plan.0.len()..allotment.beds {
        let swept = plan.0.iter().flat_map(|bed| ground.shape(bed.crop, bed.at));
        let open: Vec<_> = swept
            .map(|step| step.to)
            .filter(|&spot| ground.is_free(spot) && plan.crop_at(spot).is_none())
            .collect();
        if !open.is_empty() {
            plan.0.push(Planting {
                crop: *rng.pick(&allotment.crops),
                at: *rng.pick(&open),
            });
        }
    }
    for &crop in &allotment.wanted {
        if !plan.grows(crop) && !plan.0.is_empty() {
            let bed = rng.below(plan.0.len() as u32) as usize;
            plan.0[bed].crop = crop;
        }
    }
    plan
}

/// The bed to move, and the plot to move it to, for the longest chain.
pub(crate) fn best_move(setup: &GardenSetup) -> Option<(usize, Spot)> {
    let GardenSetup { plan, ground, .. } = setup;
    let open = || {
        ground
            .free_spots()
            .filter(|&spot| plan.crop_at(spot).is_none())
    };
    let moves = (0..plan.0.len()).flat_map(|bed| open().map(move |spot| (bed, spot)));
    moves.max_by_key(|&(bed, spot)| {
        let mut moved = plan.clone();
        moved.0[bed].at = spot;
        (moved.longest_chain(ground).len(), !moved.is_crowded(spot))
    })
}
