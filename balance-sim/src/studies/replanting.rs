//! What replanting at each field pays, and how much sooner the next harvest is back there.

use serde::Serialize;
use weeding::Field;

use crate::campaigns::{Plan, Run, Until};
use crate::lab::Lab;
use crate::statistics::Spread;

const FIELDS: u32 = 5;
const MAX_RUNS: u32 = 6;

#[derive(Serialize)]
pub(crate) struct Replanting {
    pub(crate) field: Field,
    pub(crate) seeds: Spread,
    pub(crate) first_days: Spread,
    pub(crate) again_days: Spread,
}

/// A field that no run reaches is left out.
pub(crate) fn replanting(lab: &Lab) -> Vec<Replanting> {
    let first = lab.tuning.replant.from_field.number();
    let fields: Vec<Field> = (first..first.saturating_add(FIELDS))
        .map(Field::new)
        .collect();
    let runs = lab.each("replantings", lab.runs.min(MAX_RUNS), |run| {
        let mut campaign = lab.campaign(lab.skill(), run);
        let at_field = |&field: &Field| {
            let plan = Plan {
                harvests: 1,
                until: Until::Field(field),
            };
            Run::play(&mut campaign, &lab.tuning, plan)
                .is_complete
                .then_some(())?;
            let seeds = campaign.farm.replant_offer(&lab.tuning)?;
            let mut again = campaign.clone();
            again.replant();
            let back = Run::play(&mut again, &lab.tuning, plan);
            Some([
                seeds.get() as f64,
                campaign.farm.days_played.into(),
                if back.is_complete {
                    back.days.len() as f64
                } else {
                    f64::INFINITY
                },
            ])
        };
        fields.iter().map_while(at_field).collect::<Vec<_>>()
    });
    let summed = |(index, &field): (usize, &Field)| {
        let [seeds, first_days, again_days] = [0, 1, 2]
            .map(|column| Spread::of(runs.iter().filter_map(|run| Some(run.get(index)?[column]))));
        first_days.p50.is_finite().then_some(Replanting {
            field,
            seeds,
            first_days,
            again_days,
        })
    };
    fields.iter().enumerate().filter_map(summed).collect()
}
