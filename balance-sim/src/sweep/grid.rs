//! A sweep of two keys, as heat maps.

use anyhow::{Context, ensure};
use serde::Serialize;
use serde_json::json;

use super::{KeyRange, Request, variants};
use crate::campaigns::{Daily, RunMeasure};
use crate::charts::Words;
use crate::compare::ONE_RUN;
use crate::lab::Lab;
use crate::output::Report;
use crate::plots::Grid;
use crate::statistics::{Estimate, Spread};
use crate::table::{Table, figure};

/// Of each key. A heat map's cells could not hold their figures with more.
const MAX_STEPS: u32 = 12;
const HEADINGS: [&str; 6] = ["value", "second_value", "measure", "p10", "p50", "p90"];

#[derive(Serialize)]
struct Cell {
    value: f64,
    second_value: f64,
    measure: String,
    #[serde(flatten)]
    spread: Spread,
    /// By seed.
    #[serde(skip)]
    runs: Vec<f64>,
}

pub(super) fn run(lab: &Lab, request: &Request, second: &KeyRange) -> anyhow::Result<()> {
    let keys = [request.range.0.as_str(), second.0.as_str()];
    ensure!(keys[0] != keys[1], "`{}` is given twice", keys[0]);
    ensure!(
        request.steps <= MAX_STEPS,
        "two keys take {MAX_STEPS} --steps at most"
    );
    let usual = vec![RunMeasure::DaysToFinish, RunMeasure::ADay(Daily::Income)];
    let measures = request.measure.map_or(usual, |measure| vec![measure]);
    let maps = play(lab, request, second, &measures)?;

    let drawn = Vec::from_iter(measures.iter().zip(&maps).map(|(measure, cells)| {
        let cells = cells
            .iter()
            .map(|it| ([it.value, it.second_value], it.spread));
        (measure.to_string(), Grid::of(keys[1], cells))
    }));
    let cells = Vec::from_iter(maps.iter().flatten());
    let row = |cell: &Cell, written: fn(f64) -> String| {
        let Spread { p10, p50, p90 } = cell.spread;
        let [p10, p50, p90] = [p10, p50, p90].map(written);
        let [value, second_value] = [cell.value, cell.second_value].map(|it| it.to_string());
        [value, second_value, cell.measure.clone(), p10, p50, p90]
    };
    let exact = |it: f64| {
        if it.is_finite() {
            it.to_string()
        } else {
            String::new()
        }
    };
    let rows = cells.iter().map(|cell| row(cell, exact));
    let rows = Vec::from_iter([HEADINGS.map(String::from)].into_iter().chain(rows));
    let shown = cells.iter().map(|cell| row(cell, figure));
    let report = Report {
        name: "sweep",
        title: format!("{} against {}", keys[0], keys[1]),
        caveat: lab.caveat(),
        findings: maps
            .iter()
            .flat_map(|cells| findings(keys, cells))
            .collect(),
        tables: vec![Table::new(
            &format!("Each value of {}, and second value of {}", keys[0], keys[1]),
            HEADINGS,
            shown,
        )],
        plots: Words::english().heat_maps(keys[0], drawn),
    };
    let document = json!({
        "key": keys[0],
        "second_key": keys[1],
        "player": lab.player,
        "seed": lab.seed,
        "runs": lab.runs,
        "findings": report.findings,
        "cells": cells,
    });
    lab.output.publish(&report, &document, &rows)
}

/// For each measure, its cells, by the first key's value and then by the second's.
fn play(
    lab: &Lab,
    request: &Request,
    second: &KeyRange,
    measures: &[RunMeasure],
) -> anyhow::Result<Vec<Vec<Cell>>> {
    let mut tunings = Vec::new();
    for (value, document, _) in variants(&lab.document, &request.range, request.steps)? {
        let column = variants(&document, second, request.steps)
            .with_context(|| format!("with {}={value}", request.range.0))?;
        tunings.extend(
            column
                .into_iter()
                .map(|it| (value, it.0, lab.with_tuning(it.2))),
        );
    }
    let plan = request.length.plan(&lab.tuning);
    let readings = lab.each("campaigns", tunings.len() as u32 * lab.runs, |job| {
        let (.., lab) = &tunings[(job / lab.runs) as usize];
        let run = lab.play(plan, job % lab.runs);
        Vec::from_iter(measures.iter().map(|it| it.read(&run, plan).or_never()))
    });
    let map = |(index, measure): (usize, &RunMeasure)| {
        let each = tunings.iter().zip(readings.chunks(lab.runs as usize));
        let cells = each.map(|(&(value, second_value, _), runs)| {
            let runs = Vec::from_iter(runs.iter().map(|run| run[index]));
            Cell {
                value,
                second_value,
                measure: measure.to_string(),
                spread: Spread::of(runs.iter().copied()),
                runs,
            }
        });
        cells.collect()
    };
    Ok(measures.iter().enumerate().map(map).collect())
}

fn findings(keys: [&str; 2], cells: &[Cell]) -> Vec<String> {
    let measure = &cells[0].measure;
    let is_cut_off = |cell: &&Cell| cell.runs.iter().any(|it| it.is_infinite());
    let cut_off = cells.iter().filter(is_cut_off).count();
    if cut_off > 0 {
        let total = cells.len();
        return vec![format!(
            "In {cut_off} of {total} cells, some runs stopped before {measure} could be measured, \
             so no mean is given."
        )];
    }
    if cells[0].runs.len() == 1 {
        return vec![ONE_RUN.into()];
    }
    let (first, last) = (&cells[0], &cells[cells.len() - 1]);
    let at = |value: f64, second_value: f64| {
        let found = cells
            .iter()
            .find(|it| (it.value, it.second_value) == (value, second_value));
        found.map(|cell| &cell.runs)
    };
    let Some((across, up)) =
        at(last.value, first.second_value).zip(at(first.value, last.second_value))
    else {
        return Vec::new();
    };
    // The four corners, seed by seed: each key's effect is the mean of its two edges.
    let told = |weights: [f64; 4]| {
        let corners = [&first.runs, across, up, &last.runs];
        let of_seed = |seed: usize| {
            corners
                .iter()
                .zip(weights)
                .map(|(it, by)| it[seed] * by)
                .sum()
        };
        let effect = Estimate::of((0..first.runs.len()).map(of_seed));
        let noise = if effect.is_noise() {
            ", which is noise"
        } else {
            ""
        };
        format!(
            "{} ± {}{noise}",
            figure(effect.mean),
            figure(effect.high - effect.mean)
        )
    };
    vec![format!(
        "Over its range, {} changes {measure} by {}; and {} by {}. At the top of one's range, \
         the other's effect differs by {}.",
        keys[0],
        told([-0.5, 0.5, -0.5, 0.5]),
        keys[1],
        told([-0.5, -0.5, 0.5, 0.5]),
        told([1.0, -1.0, -1.0, 1.0])
    )]
}
