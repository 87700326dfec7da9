//! A table for the terminal and for the report.

use std::fmt;

use serde::Serialize;

#[derive(Serialize)]
pub(crate) struct Table {
    pub(crate) title: String,
    headings: Vec<&'static str>,
    rows: Vec<Vec<String>>,
    /// Whether each column holds words, and so is set to the left.
    worded: Vec<bool>,
    /// It is shown in the terminal too, and above the plots.
    pub(crate) is_prominent: bool,
}

impl Table {
    pub(crate) fn new<const N: usize>(
        title: &str,
        headings: [&'static str; N],
        rows: impl IntoIterator<Item = [String; N]>,
    ) -> Self {
        let rows: Vec<Vec<String>> = rows.into_iter().map(Vec::from).collect();
        let is_worded = |column: usize| {
            headings[column].is_empty()
                || rows
                    .iter()
                    .all(|row| row[column].chars().next().is_none_or(char::is_alphabetic))
        };
        Self {
            title: title.into(),
            headings: headings.into(),
            worded: (0..N).map(is_worded).collect(),
            rows,
            is_prominent: false,
        }
    }

    pub(crate) fn prominent(self) -> Self {
        Self {
            is_prominent: true,
            ..self
        }
    }
}

impl fmt::Display for Table {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let headings: Vec<String> = self.headings.iter().map(ToString::to_string).collect();
        let rows = || [&headings].into_iter().chain(&self.rows);
        let widths: Vec<usize> = (0..headings.len())
            .map(|column| {
                rows()
                    .map(|row| row[column].chars().count())
                    .max()
                    .unwrap_or(0)
            })
            .collect();
        for row in rows() {
            let cells = row.iter().zip(&widths).zip(&self.worded);
            let cells = cells.map(|((cell, &width), &left)| {
                if left {
                    format!("{cell:width$}")
                } else {
                    format!("{cell:>width$}")
                }
            });
            writeln!(out, "{}", cells.collect::<Vec<_>>().join("  ").trim_end())?;
        }
        Ok(())
    }
}

/// To about three digits, and whole amounts in full up to a billion.
pub(crate) fn figure(value: f64) -> String {
    match value.abs() {
        size if !size.is_finite() => "never".into(),
        1e9.. => format!("{value:.2e}"),
        100.0.. => format!("{value:.0}"),
        size => {
            let text = format!(
                "{:.*}",
                if size < 0.1 {
                    3
                } else if size < 10.0 {
                    2
                } else {
                    1
                },
                value + 0.0
            );
            text.trim_end_matches('0').trim_end_matches('.').into()
        }
    }
}

pub(crate) fn percent(share: f64) -> String {
    format!("{}%", figure((1000.0 * share).round() / 10.0))
}
