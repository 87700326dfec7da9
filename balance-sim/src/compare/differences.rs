//! How each measure differs between the sides, seed by seed, and what can be said of it.

use serde::Serialize;

use super::{ONE_RUN, Side};
use crate::campaigns::{Reading, RunMeasure};
use crate::statistics::Estimate;
use crate::table::{Table, figure};

#[derive(Serialize)]
pub(super) struct Difference {
    measure: String,
    /// Every seed. Leaving out those that a side did not finish would keep only its luckiest.
    pairs: usize,
    a: f64,
    b: f64,
    /// The mean of B less A, and its 95% interval.
    difference: f64,
    low: f64,
    high: f64,
    noise: bool,
    /// Runs that stopped before they got there, and count as they stood on their last day.
    cut_off_a: usize,
    cut_off_b: usize,
}

#[derive(Default)]
pub(super) struct Differences {
    pub(super) rows: Vec<Difference>,
    /// Measures that no run on either side got to.
    pub(super) not_reached: Vec<String>,
    /// Those that a baseline lacks.
    not_stored: Vec<String>,
}

impl Difference {
    fn of(measure: String, a: &[Reading], b: &[Reading]) -> Self {
        let mean = |side: &[Reading]| Estimate::of(side.iter().map(|it| it.value)).mean;
        let cut_off = |side: &[Reading]| side.iter().filter(|it| it.cut_off).count();
        let gap = Estimate::of(a.iter().zip(b).map(|(a, b)| b.value - a.value));
        Self {
            measure,
            pairs: a.len(),
            a: mean(a),
            b: mean(b),
            difference: gap.mean,
            low: gap.low,
            high: gap.high,
            noise: gap.is_noise(),
            cut_off_a: cut_off(a),
            cut_off_b: cut_off(b),
        }
    }

    fn is_cut_off(&self) -> bool {
        self.cut_off_a + self.cut_off_b > 0
    }

    fn cells(&self) -> [String; 7] {
        let verdict = match self.noise {
            true => "noise",
            false if self.difference > 0.0 => "more in B",
            false => "less in B",
        };
        let interval = format!("{} to {}", figure(self.low), figure(self.high));
        let cut_off = format!("cut off: {} in A, {} in B", self.cut_off_a, self.cut_off_b);
        [
            self.measure.clone(),
            figure(self.a),
            figure(self.b),
            figure(self.difference),
            if self.pairs > 1 {
                interval
            } else {
                String::new()
            },
            verdict.into(),
            if self.is_cut_off() {
                cut_off
            } else {
                String::new()
            },
        ]
    }
}

impl Differences {
    pub(super) fn of([a, b]: &[Side; 2], measures: &[RunMeasure]) -> Self {
        let mut found = Self::default();
        for name in measures.iter().map(ToString::to_string) {
            match a.readings.get(&name).zip(b.readings.get(&name)) {
                None => found.not_stored.push(name),
                Some((a, b)) if a.iter().chain(b).all(|it| it.cut_off) => {
                    found.not_reached.push(name);
                }
                Some((a, b)) => found.rows.push(Difference::of(name, a, b)),
            }
        }
        found
    }

    pub(super) fn table(&self) -> Table {
        let headings = ["measure", "A", "B", "B - A", "95% interval", "", ""];
        Table::new("Means", headings, self.rows.iter().map(Difference::cells))
    }

    pub(super) fn findings(&self, sides: &[Side; 2]) -> Vec<String> {
        let runs = sides[0].runs;
        let mut findings = self.conclusions(runs);
        for row in self.rows.iter().filter(|it| it.is_cut_off()) {
            findings.push(format!(
                "{}: of {runs} runs, {} in A and {} in B stopped before they got there. They count \
                 as they stood on their last day, so longer runs may show more of a difference.",
                row.measure, row.cut_off_a, row.cut_off_b
            ));
        }
        let left_out = [
            ("No run on either side got to", &self.not_reached),
            ("The baseline does not hold", &self.not_stored),
        ];
        for (why, names) in left_out.iter().filter(|(_, names)| !names.is_empty()) {
            findings.push(format!("{why}: {}.", names.join(", ")));
        }
        findings
    }

    fn conclusions(&self, runs: u32) -> Vec<String> {
        let is_same = |it: &Difference| it.difference == 0.0 && (runs == 1 || it.high == 0.0);
        if self.rows.iter().all(is_same) {
            let advice = "There is no difference, not even noise: the runs are identical. \
                          If the change is for a later harvest, add --everything.";
            return vec![advice.into()];
        }
        if runs == 1 {
            return vec![ONE_RUN.into()];
        }
        let story = RunMeasure::DaysToFinish.to_string();
        let days = self
            .rows
            .iter()
            .find(|it| it.measure == story && !it.is_cut_off());
        let length = days.map(|days| {
            let size = figure(days.difference.abs());
            let margin = figure(days.high - days.difference);
            let way = if days.difference > 0.0 {
                "longer"
            } else {
                "shorter"
            };
            if days.noise {
                format!("The difference in the story's length, {size} ± {margin} days, is noise.")
            } else {
                format!("B's story is {size} ± {margin} days {way}.")
            }
        });
        let overall = match self.rows.iter().filter(|it| !it.noise).count() {
            0 => "Every difference is noise, as far as these runs can tell.".into(),
            clear => format!(
                "{clear} of {} measures differ by more than noise. By chance alone, one in twenty would.",
                self.rows.len()
            ),
        };
        length.into_iter().chain([overall]).collect()
    }
}
