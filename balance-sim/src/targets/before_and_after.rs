//! The targets on both sides of a comparison: whether a change did what it was meant to.

use serde::Serialize;

use super::{Request, Subject, Target, Verdict};
use crate::campaigns::RunMeasure;
use crate::lab::Lab;
use crate::table::{Table, figure};

#[derive(Serialize)]
pub(crate) struct BeforeAndAfter {
    /// Empty for a stored baseline, which cannot be played again.
    a: Vec<Verdict>,
    b: Vec<Verdict>,
    #[serde(skip)]
    conclusion: Vec<String>,
    #[serde(skip)]
    pub(crate) own_measures: Vec<RunMeasure>,
}

impl Request {
    /// `None` unless a flag asks for them.
    pub(crate) fn before_and_after(
        &self,
        a: Option<&Lab>,
        b: &Lab,
    ) -> anyhow::Result<Option<BeforeAndAfter>> {
        if self.targets.is_none() && self.only.is_empty() {
            return Ok(None);
        }
        let targets = self.load(b)?;
        let a = a.map(|lab| targets.judge(lab)).transpose()?;
        let b = targets.judge(b)?;
        let own_measure = |target: &Target| match &target.subject {
            Subject::Own(own) => Some(own.measure),
            Subject::BuiltIn(_) => None,
        };
        Ok(Some(BeforeAndAfter {
            own_measures: targets.chosen.iter().filter_map(own_measure).collect(),
            a: a.unwrap_or_default(),
            conclusion: targets.conclusion(&b),
            b,
        }))
    }
}

impl BeforeAndAfter {
    pub(crate) fn findings(&self) -> Vec<String> {
        let turned = self.a.iter().zip(&self.b).filter(|(a, b)| a.met != b.met);
        let told = turned.map(|(a, b)| {
            format!(
                "B {} {}, which A {}: {} against {}, and {} is wanted.",
                if b.met { "meets" } else { "misses" },
                b.target,
                if a.met { "meets" } else { "misses" },
                figure(b.value),
                figure(a.value),
                b.wanted()
            )
        });
        told.chain([format!("With B: {}", self.conclusion.join(" "))])
            .collect()
    }

    pub(crate) fn table(&self) -> Table {
        let row = |(index, b): (usize, &Verdict)| {
            let a = self.a.get(index);
            [
                b.target.clone(),
                b.wanted(),
                a.map(|it| figure(it.value)).unwrap_or_default(),
                a.map_or("not stored", Verdict::word).into(),
                figure(b.value),
                b.word().into(),
            ]
        };
        let rows = self.b.iter().enumerate().map(row);
        Table::new("Targets", ["target", "wanted", "A", "", "B", ""], rows)
    }
}
