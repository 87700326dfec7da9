//! The garden's corner of the barn: take a keepsake, and plant the beds.

use weeding::garden::{Allotment, Plan, Planting};
use weeding::{Farm, Rng, Tuning};

use crate::gardener::Gardening;

/// One who does not garden takes what is offered too, but leaves the plan as it is.
pub(crate) fn visit(farm: &mut Farm, tuning: &Tuning, ways: Option<Gardening>, rng: &mut Rng) {
    while let offer @ [_, ..] = &farm.keepsake_offer(tuning)[..] {
        let keepsake = *rng.pick(offer);
        farm.take_keepsake(tuning, keepsake);
    }
    let (Some(ways), Some(garden)) = (ways, &tuning.garden) else {
        return;
    };
    // The beds that came with the tin are left alone until the Leap has been tried.
    let Some(allotment) = farm.allotment(tuning).filter(|_| farm.tin.best_chain > 0) else {
        return;
    };
    let planted = farm.tin.plans.get(&farm.field).map(|plan| plan.0.len());
    if planted != Some(allotment.beds) {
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
    plan
}
