//! Numbers and ranges, as people type them.

use std::ops::RangeInclusive;

/// A decimal comma is understood, unless it might be parting thousands.
pub(crate) fn number(text: &str) -> Result<f64, String> {
    let text = text.trim();
    if let Some((whole, fraction)) = text.split_once(',')
        && fraction.len() == 3
        && whole.trim_start_matches('-') != "0"
        && format!("{whole}{fraction}").parse::<i64>().is_ok()
    {
        return Err(format!(
            "`{text}` could be {whole}{fraction} or {whole}.{fraction}: write one of those"
        ));
    }
    let number = text
        .replacen(',', ".", 1)
        .parse::<f64>()
        .ok()
        .filter(|number| number.is_finite());
    number.ok_or_else(|| format!("`{text}` is not a number, such as 3.5"))
}

pub(crate) fn factor(text: &str) -> Result<f64, String> {
    let factor = number(text)?;
    if factor >= 0.0 {
        Ok(factor)
    } else {
        Err("it must be 0 or more".into())
    }
}

pub(crate) fn assignment(text: &str) -> Result<(String, String), String> {
    let (key, value) = text
        .split_once('=')
        .ok_or("write KEY=VALUE, as in upgrades.basket.base_cost=12")?;
    Ok((key.trim().into(), value.trim().into()))
}

pub(crate) fn key_and_range(text: &str) -> Result<(String, RangeInclusive<f64>), String> {
    const FORM: &str = "write KEY=A..B, as in upgrades.basket.base_cost=10..40";
    let (key, range) = text.split_once('=').ok_or(FORM)?;
    let (first, last) = range.split_once("..").ok_or(FORM)?;
    let (first, last) = (number(first)?, number(last)?);
    if first > last {
        return Err(format!(
            "the range is reversed; did you mean {last}..{first}?"
        ));
    }
    Ok((key.trim().into(), first..=last))
}

pub(crate) fn levels(text: &str) -> Result<RangeInclusive<u32>, String> {
    const MAX_LEVELS: u32 = 10_000;
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    match (first.trim().parse::<u32>(), last.trim().parse::<u32>()) {
        (Ok(first @ 1..), Ok(last)) if first > last => Err(format!(
            "the range is reversed; did you mean {last}..{first}?"
        )),
        (Ok(first @ 1..), Ok(last)) if last - first >= MAX_LEVELS => {
            Err(format!("that is more than {MAX_LEVELS} levels"))
        }
        (Ok(first @ 1..), Ok(last)) => Ok(first..=last),
        _ => Err("write the first and last level, from 1, as in 1..100".into()),
    }
}

#[cfg(test)]
mod tests {
    use super::number;

    #[test]
    fn a_decimal_comma_is_understood_where_it_cannot_be_thousands() {
        assert_eq!(
            ["3,5", "0,125", " 1e3", "12,25"].map(number),
            [3.5, 0.125, 1000.0, 12.25].map(Ok)
        );
        assert!(number("1,500").unwrap_err().contains("1500 or 1.500"));
        assert!(
            ["nan", "inf", "1,2,3", ""]
                .map(number)
                .iter()
                .all(Result::is_err)
        );
    }
}
