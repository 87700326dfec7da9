//! `valley --bench`: how checking and editing a pack grow with its size.

use std::time::Instant;

use anyhow::{Context, ensure};
use serde::Serialize;
use serde_json::{Value, json};
use valley::workshop::{Address, Draft, Edit, Editor};
use valley::{Catalogue, Shelf};

use crate::lab::Lab;
use crate::output::Report;
use crate::table::{Table, figure};

#[derive(Serialize)]
struct Row {
    items: usize,
    check_ms: f64,
    edit_ms: f64,
    save_ms: f64,
}

/// Every item is a tool that wears, and every tenth is sold.
fn pack(items: usize) -> Vec<u8> {
    let props = json!({
        "tool": { "type": "pickaxe", "tier": 2 },
        "breakable": { "enabled": true, "maxDurability": 9 },
    });
    let item = |index| {
        json!({
            "key": format!("item_{index}"),
            "name": format!("Item {index}"),
            "tags": ["bench"],
            "props": props,
        })
    };
    let offer = |index| {
        json!({
            "id": format!("offer_{index}"),
            "itemKey": format!("item_{index}"),
            "price": { "coins": 5 },
        })
    };
    format!(
        "{:#}",
        json!({
            "items": Value::from_iter((0..items).map(item)),
            "offers": Value::from_iter((0..items).step_by(10).map(offer)),
        }),
    )
    .into()
}

/// The least of five, in milliseconds.
fn timed(mut work: impl FnMut() -> bool) -> anyhow::Result<f64> {
    let once = |_| {
        let started = Instant::now();
        work().then(|| started.elapsed().as_secs_f64() * 1e3)
    };
    (0..5)
        .map(once)
        .try_fold(f64::INFINITY, |least, time| Some(least.min(time?)))
        .context("the benchmark's pack was refused")
}

pub(super) fn run(lab: &Lab) -> anyhow::Result<()> {
    let base = Catalogue::base();
    let mut rows = Vec::new();
    for items in [1000, 10_000, 100_000] {
        let bytes = pack(items);
        let mut names = 0..;
        let shelf = Shelf::of([("bench.json".into(), bytes.clone())].into());
        ensure!(
            shelf.skipped().is_empty(),
            "the benchmark's pack was refused"
        );
        let mut draft = Draft::open(&shelf, Address::of(Editor::Item, "item_500"), "bench.json");
        rows.push(Row {
            items,
            check_ms: timed(|| base.with_pack(&bytes).catalogue.is_some())?,
            edit_ms: timed(|| {
                draft
                    .edit(&shelf, "/name", Edit::Set(&format!("{:?}", names.next())))
                    .is_ok()
            })?,
            save_ms: timed(|| shelf.saving(&draft).is_ok())?,
        });
    }
    let cells = rows
        .iter()
        .map(|it| [it.items as f64, it.check_ms, it.edit_ms, it.save_ms].map(figure));
    let growth = |pair: &[Row]| {
        format!(
            "{} items take {} times as long to check as {}.",
            pair[1].items,
            figure(pair[1].check_ms / pair[0].check_ms),
            pair[0].items
        )
    };
    let report = Report {
        name: "pack-bench",
        title: "Large packs".into(),
        caveat: "Each is the least of five tries.".into(),
        findings: rows.windows(2).map(growth).collect(),
        tables: vec![Table::new(
            "Timings",
            ["items", "check ms", "edit a field ms", "save ms"],
            cells,
        )],
        plots: Vec::new(),
    };
    lab.output
        .publish(&report, &json!({ "cases": rows }), &rows)
}
