//! The one formatter of numbers and dates.

use fixed_decimal::Decimal;

use crate::Texts;

/// How amounts from a million up are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Notation {
    /// 1.23M, and an exponent past the trillions.
    #[default]
    Short,
    /// 1.23e6
    Scientific,
}

/// Wallets round down and prices up, so that when the two look equal the purchase works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Round {
    Down,
    Up,
}

/// Amounts of this many digits or fewer are written in full.
const FULL_DIGITS: i16 = 6;
/// How many digits a larger one keeps.
const KEPT_DIGITS: i16 = 3;
const TYPED_DIGITS: i16 = 12;

impl Texts {
    /// A whole amount, such as coins.
    pub fn amount(&self, value: f64, round: Round) -> String {
        // Rounding decimal digits, not binary ones, keeps the order of any two amounts.
        let mut number = decimal(value);
        let digits = number.nonzero_magnitude_start() + 1;
        let position = if digits > FULL_DIGITS {
            digits - KEPT_DIGITS
        } else {
            0
        };
        match round {
            Round::Down => number.floor(position),
            Round::Up => number.ceil(position),
        }
        let magnitude = number.nonzero_magnitude_start();
        let word = match (self.notation, magnitude) {
            (_, ..FULL_DIGITS) => return self.written(&number),
            (Notation::Short, 6..9) => Some("number-million"),
            (Notation::Short, 9..12) => Some("number-billion"),
            (Notation::Short, 12..15) => Some("number-trillion"),
            _ => None,
        };
        let exponent = if word.is_some() {
            magnitude / 3 * 3
        } else {
            magnitude
        };
        number.multiply_pow10(-exponent);
        number.trim_start();
        number.trim_end();
        let leading = self.written(&number);
        word.map_or_else(
            || format!("{leading}e{exponent}"),
            |key| self.with(key, &[("n", &leading)]),
        )
    }

    pub fn count(&self, count: impl Into<u64>) -> String {
        self.amount(count.into() as f64, Round::Down)
    }

    /// With exactly this many decimals, for a value that must not jitter, such as a clock.
    pub fn fixed(&self, value: f64, decimals: u8) -> String {
        let mut number = decimal(value).rounded(-i16::from(decimals));
        number.pad_end(-i16::from(decimals));
        self.written(&number)
    }

    /// A measure of any size, to about three digits and without trailing zeros.
    pub fn measure(&self, value: f64) -> String {
        let mut number = decimal(value);
        let digits = number.nonzero_magnitude_start() + 1;
        if digits > KEPT_DIGITS {
            return self.amount(value.round(), Round::Down);
        }
        number.round(digits.max(0) - KEPT_DIGITS);
        number.trim_end();
        self.written(&number)
    }

    /// With every digit that a designer can have typed, and none of the noise of binary fractions.
    pub fn exact(&self, value: f64) -> String {
        let mut number = decimal(value);
        number.round(number.nonzero_magnitude_start() + 1 - TYPED_DIGITS);
        number.trim_end();
        self.written(&number)
    }

    pub fn seconds(&self, value: f64) -> String {
        self.with("number-seconds", &[("n", &self.measure(value))])
    }

    /// A share from 0 to 1, as a percentage.
    pub fn percent(&self, share: f64) -> String {
        self.with("number-percent", &[("n", &self.measure(share * 100.0))])
    }

    pub fn factor(&self, value: f64) -> String {
        self.with("number-factor", &[("n", &self.measure(value))])
    }

    /// `style` is `date-long`, `date-medium` or `date-short`.
    pub fn date(&self, date: jiff::civil::Date, style: &str) -> String {
        let weekday = self.get(&format!(
            "weekday-{}",
            date.weekday().to_monday_one_offset()
        ));
        let (day, month) = match style {
            "date-short" => (format!("{:02}", date.day()), format!("{:02}", date.month())),
            _ => (
                date.day().to_string(),
                self.get(&format!("month-{}", date.month())),
            ),
        };
        self.with(
            style,
            &[
                ("weekday", &weekday),
                ("day", &day),
                ("month", &month),
                ("year", &date.year().to_string()),
            ],
        )
    }

    fn written(&self, number: &Decimal) -> String {
        let written = self.decimal_formatter().format(number).to_string();
        // The fonts lack the narrow space that parts thousands in French.
        written.replace('\u{202f}', "\u{a0}")
    }
}

fn decimal(value: f64) -> Decimal {
    // Adding zero turns a negative zero into the plain one.
    Decimal::try_from_str(&(value + 0.0).to_string()).unwrap_or_default()
}
