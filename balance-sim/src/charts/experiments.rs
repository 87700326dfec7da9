//! The plots of comparisons, sweeps and people's logs.

use super::Words;
use crate::compare::Side;
use crate::people::Shown;
use crate::plots::{Axis, Body, Grid, Plot, Scale, Series};
use crate::statistics::Spread;

impl Words {
    pub(crate) fn comparison_plots(&self, sides: &[Side; 2]) -> Vec<Plot> {
        let both = |points: fn(&Side) -> &Vec<(f64, Spread)>| {
            let series = |(side, label): (&Side, &str)| Series {
                label: label.into(),
                points: points(side).clone(),
            };
            sides.iter().zip(["A", "B"]).map(series).collect()
        };
        vec![
            self.daily(
                "compared-income",
                ("coins", Scale::Log),
                both(|it| &it.income),
            ),
            self.daily(
                "compared-progress",
                ("field", Scale::Ordinal),
                both(|it| &it.progress),
            ),
        ]
    }

    /// Each value has its days to finish, its last position, and its income a day.
    pub(crate) fn sweep_plots(&self, key: &str, values: &[(f64, [Spread; 3])]) -> Vec<Plot> {
        let plot = |name, column: usize, y: Axis| {
            let series = vec![Series {
                label: String::new(),
                points: values.iter().map(|it| (it.0, it.1[column])).collect(),
            }];
            self.plot(
                name,
                "band",
                Axis {
                    label: key.into(),
                    scale: Scale::Free,
                },
                Body::Curves { y, series },
            )
        };
        let days = plot("swept-days", 0, self.axis("days", Scale::Count));
        let pace = if days.is_empty() {
            plot("swept-progress", 1, self.axis("field", Scale::Count))
        } else {
            days
        };
        vec![
            pace,
            plot("swept-income", 2, self.axis("coins", Scale::Log)),
        ]
    }

    /// Each has its measure's name. One with nothing in it is left out, unless it is the only one.
    pub(crate) fn heat_maps(&self, key: &str, maps: Vec<(String, Grid)>) -> Vec<Plot> {
        let plot = |((measure, grid), name): ((String, Grid), _)| Plot {
            name,
            title: measure,
            note: self.0.get("plot-note-heat"),
            x: Axis {
                label: key.into(),
                scale: Scale::Free,
            },
            body: Body::Heat(grid),
            texts: self.0.clone(),
        };
        let mut plots = Vec::from_iter(
            maps.into_iter()
                .zip(["heat-map", "heat-map-income"])
                .map(plot),
        );
        if !plots.iter().all(Plot::is_empty) {
            plots.retain(|plot| !plot.is_empty());
        }
        plots
    }

    pub(crate) fn people_plot(&self, shown: Shown, series: Vec<Series>) -> Plot {
        match shown {
            Shown::Progress => self.daily("people-progress", ("field", Scale::Ordinal), series),
            Shown::Income => self.daily("people-income", ("coins", Scale::Log), series),
            Shown::Pulled => self.daily("people-pulled", ("pulled", Scale::Count), series),
        }
    }
}
