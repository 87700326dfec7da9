//! Percentiles in bounded memory, and means with their uncertainty.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Values within this many leading bits of each other, or about 0.4%, share a bucket.
const KEPT_BITS: u32 = 8;

/// The distribution of values that are not negative. Infinity stands for "never".
#[derive(Clone, Default)]
pub(crate) struct Sketch {
    /// How many each bucket has, and the least of them.
    buckets: BTreeMap<u32, (u32, f64)>,
    pub(crate) count: u32,
}

/// In JSON, infinity is null.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Spread {
    pub(crate) p10: f64,
    pub(crate) p50: f64,
    pub(crate) p90: f64,
}

impl Sketch {
    pub(crate) fn add(&mut self, value: f64) {
        let value = value.max(0.0) + 0.0;
        let bucket = self
            .buckets
            .entry((value.to_bits() >> (52 - KEPT_BITS)) as u32)
            .or_insert((0, value));
        *bucket = (bucket.0 + 1, bucket.1.min(value));
        self.count += 1;
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        for (&key, &(count, least)) in &other.buckets {
            let bucket = self.buckets.entry(key).or_insert((0, least));
            *bucket = (bucket.0 + count, bucket.1.min(least));
        }
        self.count += other.count;
    }

    /// By nearest rank, so it is a value that was seen.
    pub(crate) fn percentile(&self, percent: u32) -> f64 {
        let rank = (self.count * percent).div_ceil(100);
        let mut seen = 0;
        let found = self.buckets.values().find(|(count, _)| {
            seen += count;
            seen >= rank
        });
        found.map_or(f64::INFINITY, |&(_, least)| least)
    }

    pub(crate) fn spread(&self) -> Spread {
        Spread {
            p10: self.percentile(10),
            p50: self.percentile(50),
            p90: self.percentile(90),
        }
    }
}

impl Spread {
    pub(crate) fn of(values: impl IntoIterator<Item = f64>) -> Self {
        let mut sketch = Sketch::default();
        values.into_iter().for_each(|value| sketch.add(value));
        sketch.spread()
    }

    pub(crate) fn exactly(value: f64) -> Self {
        Self {
            p10: value,
            p50: value,
            p90: value,
        }
    }

    pub(crate) fn map(self, change: impl Fn(f64) -> f64) -> Self {
        Self {
            p10: change(self.p10),
            p50: change(self.p50),
            p90: change(self.p90),
        }
    }
}

/// A mean, and its 95% confidence interval by Student's t. One value gives an endless interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Estimate {
    pub(crate) mean: f64,
    pub(crate) low: f64,
    pub(crate) high: f64,
}

impl Estimate {
    pub(crate) fn of(values: impl IntoIterator<Item = f64>) -> Self {
        let values: Vec<f64> = values.into_iter().collect();
        // Scaled, so that the squares of saturated amounts stay finite.
        let count = values.len() as f64;
        let unit = values.iter().fold(1.0, |most: f64, it| most.max(it.abs()));
        let mean = values.iter().map(|it| it / unit).sum::<f64>() / count;
        let variance = values
            .iter()
            .map(|it| (it / unit - mean).powi(2))
            .sum::<f64>()
            / (count - 1.0);
        let half = if values.len() < 2 {
            f64::INFINITY
        } else {
            student(values.len() - 1) * (variance / count).sqrt()
        };
        Self {
            mean: mean * unit,
            low: (mean - half) * unit,
            high: (mean + half) * unit,
        }
    }

    /// For a difference: whether it might well be none.
    pub(crate) fn is_noise(self) -> bool {
        !(self.low > 0.0 || self.high < 0.0)
    }

    pub(crate) fn scaled(self, factor: f64) -> Self {
        Self {
            mean: self.mean * factor,
            low: self.low * factor,
            high: self.high * factor,
        }
    }
}

/// The 97.5th percentile: from a table at first, and then by Fisher's expansion.
fn student(freedom: usize) -> f64 {
    let z = 1.959_964_f64;
    let v = freedom as f64;
    let expansion = z
        + (z.powi(3) + z) / (4.0 * v)
        + (5.0 * z.powi(5) + 16.0 * z.powi(3) + 3.0 * z) / (96.0 * v * v);
    [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306]
        .get(freedom - 1)
        .copied()
        .unwrap_or(expansion)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_that_never_finish_count_as_the_slowest() {
        let never = f64::INFINITY;
        let days = [never, 40.0, 31.0, never, 35.0, 33.0, 38.0, 36.0, 39.0, 32.0];
        assert_eq!(
            Spread::of(days),
            Spread {
                p10: 31.0,
                p50: 36.0,
                p90: never
            }
        );
    }

    #[test]
    fn a_sketch_of_many_values_is_small_and_within_half_a_percent() {
        let mut sketch = Sketch::default();
        (0..100_000).for_each(|index| sketch.add(1e6 + 10.0 * f64::from(index)));
        assert!(sketch.buckets.len() < 300 && (sketch.percentile(90) / 1.9e6 - 1.0).abs() < 0.005);
    }

    #[test]
    fn the_interval_holds_the_true_mean_nineteen_times_in_twenty() {
        let mut rng = weeding::Rng::new(5);
        for count in [3, 10, 40] {
            let mut bell = || (0..12).map(|_| rng.unit()).sum::<f64>() - 6.0;
            let held = (0..4000)
                .filter(|_| Estimate::of((0..count).map(|_| bell())).is_noise())
                .count();
            assert!(
                (3750..3850).contains(&held),
                "{held} of 4000, with {count} values"
            );
        }
        assert!(Estimate::of([3.0]).is_noise() && !Estimate::of([1e300, 1.01e300]).is_noise());
    }
}
