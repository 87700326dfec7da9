//! The plots of the Valley and the Ranch.

use super::Words;
use crate::plots::{Body, Plot, Scale};
use crate::statistics::Spread;
use crate::studies::valley_life::{Life, Moment};

impl Words {
    pub(crate) fn valley_plots(&self, life: &Life) -> Vec<Plot> {
        let series = |name, of: fn(&Moment<Spread>) -> Spread| {
            self.series(
                name,
                life.moments.iter().map(|it| (it.minute, of(it))).collect(),
            )
        };
        let plot = |name, (y, scale), series| {
            self.plot(
                name,
                "band",
                self.axis("minutes", Scale::Count),
                Body::Curves {
                    y: self.axis(y, scale),
                    series,
                },
            )
        };
        vec![
            plot(
                "valley-income",
                ("acorns", Scale::Log),
                vec![
                    series("acorns", |it| it.acorns_a_minute),
                    series("purse", |it| it.purse),
                ],
            ),
            plot(
                "valley-gear",
                ("points", Scale::Log),
                vec![
                    series("weapon", |it| it.damage),
                    series("armour", |it| it.defense),
                    series("hp", |it| it.max_hp),
                ],
            ),
            plot(
                "valley-levels",
                ("finished", Scale::Count),
                vec![series("finished", |it| it.levels_finished)],
            ),
        ]
    }

    /// For each level, the share of the clock that is used with calming and without.
    pub(crate) fn ranch_plot(&self, shares: Vec<[Spread; 2]>) -> Plot {
        let rows = (1_u32..).zip(shares).flat_map(|(level, shares)| {
            ["plot-ranch-calming", "plot-ranch-never-calming"]
                .map(|key| self.0.counted(key, level))
                .into_iter()
                .zip(shares)
        });
        self.plot(
            "ranch",
            "bar",
            self.axis("clock", Scale::Percent),
            Body::Ranges(rows.collect()),
        )
    }
}
