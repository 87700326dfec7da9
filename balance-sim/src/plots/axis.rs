//! An axis that is always finite and never of no length, whatever its values.

use std::ops::Range;

use i18n::{Round, Texts};
use plotters::coord::ranged1d::{KeyPointHint, NoDefaultFormatting, Ranged, ValueFormatter};
use plotters::coord::types::RangedCoordf64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Scale {
    /// From zero, in whole numbers.
    Count,
    /// From its least value, in whole numbers.
    Ordinal,
    /// From its least value.
    Free,
    Percent,
    /// Zero has a mark of its own, one step below the least power of ten.
    Log,
}

pub(crate) struct Axis {
    pub(crate) label: String,
    pub(crate) scale: Scale,
}

/// An axis fitted to its values. Plotters sees only places along it.
#[derive(Clone, Debug)]
pub(super) struct Ruler {
    scale: Scale,
    range: Range<f64>,
    has_zero: bool,
}

/// Smaller values are drawn at this power of ten.
const MIN_POWER: f64 = -3.0;

impl Ruler {
    pub(super) fn fitted(scale: Scale, values: impl Iterator<Item = f64>) -> Self {
        let values: Vec<f64> = values.filter(|value| value.is_finite()).collect();
        let has_zero = scale == Scale::Log && values.iter().any(|&value| value <= 0.0);
        let places = values.iter().filter(|&&it| scale != Scale::Log || it > 0.0);
        let places = places.map(|&it| {
            if scale == Scale::Log {
                it.log10().max(MIN_POWER)
            } else {
                it
            }
        });
        let (least, most) = places
            .fold(None, |ends, it| {
                Some(ends.map_or((it, it), |(a, b): (f64, f64)| (a.min(it), b.max(it))))
            })
            .unwrap_or((0.0, 0.0));
        let range = match scale {
            Scale::Log => least.floor() - f64::from(has_zero)..most.ceil().max(least.floor() + 1.0),
            Scale::Count => 0.0..(most * 1.03).max(1.0),
            Scale::Percent => 0.0..(most * 1.05).clamp(0.05, 1.0),
            _ if least == most => {
                least - least.abs().max(2.0) / 2.0..most + most.abs().max(2.0) / 2.0
            }
            Scale::Ordinal => least.floor()..most.ceil(),
            Scale::Free => least..most,
        };
        Self {
            scale,
            range,
            has_zero,
        }
    }

    /// Infinity is at the far end.
    pub(super) fn place(&self, value: f64) -> f64 {
        let place = if self.scale == Scale::Log {
            value.max(0.0).log10()
        } else {
            value
        };
        let floor = self.range.start + f64::from(self.has_zero && value > 0.0);
        place.clamp(floor, self.range.end)
    }

    pub(super) fn label(&self, place: f64, texts: &Texts) -> String {
        let written = |value: f64| {
            if value.abs() >= 1e6 {
                texts.amount(value * (1.0 + 1e-12), Round::Down)
            } else {
                texts.exact(value)
            }
        };
        match self.scale {
            Scale::Log if self.has_zero && place == self.range.start => written(0.0),
            Scale::Log => written(10_f64.powi(place as i32)),
            Scale::Percent => texts.percent(place),
            _ => written(place),
        }
    }
}

impl Ranged for Ruler {
    type FormatOption = NoDefaultFormatting;
    type ValueType = f64;

    fn map(&self, place: &f64, limit: (i32, i32)) -> i32 {
        RangedCoordf64::from(self.range.clone()).map(place, limit)
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        let is_whole = !matches!(self.scale, Scale::Free | Scale::Percent);
        let rough = (self.range.end - self.range.start) / hint.max_num_points().max(1) as f64;
        let power = 10_f64.powf(rough.log10().floor());
        let step = [1.0, 2.0, 5.0]
            .into_iter()
            .map(|it| it * power)
            .find(|&step| step >= rough)
            .unwrap_or(10.0 * power);
        let step = if is_whole { step.max(1.0) } else { step };
        let first = (self.range.start / step).ceil();
        let marks = (0..hint.max_num_points() + 1).map(|index| (first + index as f64) * step);
        marks
            .filter(|&mark| mark <= self.range.end + step * 1e-9 && hint.max_num_points() > 0)
            .collect()
    }

    fn range(&self) -> Range<f64> {
        self.range.clone()
    }
}

/// The plots always give a formatter of their own.
impl ValueFormatter<f64> for Ruler {}

#[cfg(test)]
mod tests {
    use i18n::{Language, Notation};

    use super::*;

    fn marks(scale: Scale, values: &[f64]) -> Vec<String> {
        let ruler = Ruler::fitted(scale, values.iter().copied());
        let texts = Texts::new(Language::English, Notation::Short);
        assert!(
            values
                .iter()
                .all(|&value| (ruler.range.start..=ruler.range.end).contains(&ruler.place(value)))
        );
        ruler
            .key_points(6)
            .into_iter()
            .map(|place| ruler.label(place, &texts))
            .collect()
    }

    #[test]
    fn zeros_and_saturated_amounts_fit_a_log_axis() {
        assert_eq!(
            marks(Scale::Log, &[0.0, 30.0, 4000.0]),
            ["0", "10", "100", "1,000", "10,000"]
        );
        assert_eq!(marks(Scale::Log, &[0.0, 0.0]), ["0", "1", "10"]);
        assert_eq!(
            marks(Scale::Log, &[1e300, f64::INFINITY]),
            ["1e300", "1e301"]
        );
        assert_eq!(
            marks(Scale::Log, &[1.0, 1e300]),
            ["1", "1e50", "1e100", "1e150", "1e200", "1e250", "1e300"]
        );
        assert_eq!(marks(Scale::Ordinal, &[1.0]), ["0", "1", "2"]);
    }
}
