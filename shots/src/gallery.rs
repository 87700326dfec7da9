//! The gallery: whatever a folder of captures holds, from however many runs, with languages side by
//! side.

use std::path::Path;

use anyhow::Context;
use grandpas_farm::studio::{self, CaptureLanguage, Finding, Resolution};
use serde::Serialize;
use serde_json::json;

use crate::capture::Subject;
use crate::files::FINDINGS;
use crate::pages;

#[derive(Serialize)]
struct Cell {
    language: String,
    /// Outlined, if there are findings.
    picture: String,
    findings: Vec<Finding>,
}

pub(crate) fn write(folder: &Path) -> anyhow::Result<()> {
    let entries = std::fs::read_dir(folder)
        .with_context(|| format!("{}: cannot be read", folder.display()))?;
    let mut resolutions: Vec<Resolution> = entries
        .filter_map(|it| it.ok()?.file_name().to_str()?.parse().ok())
        .collect();
    resolutions.sort_by_key(|it| (*it != Resolution::default(), it.width(), it.height()));
    resolutions.dedup();

    let mut sections = Vec::new();
    let mut found = 0;
    for resolution in resolutions {
        let mut rows = Vec::new();
        for screen in studio::screens() {
            let subject = |it: CaptureLanguage| Subject {
                resolution: resolution.to_string(),
                language: it.to_string(),
                screen: screen.into(),
            };
            let taken = CaptureLanguage::spoken()
                .into_iter()
                .map(subject)
                .filter(|it| folder.join(it.file("png")).is_file());
            let cells: Vec<Cell> = taken
                .map(|it| cell(folder, it))
                .collect::<anyhow::Result<_>>()?;
            let findings: usize = cells.iter().map(|cell| cell.findings.len()).sum();
            found += findings;
            rows.extend(
                (!cells.is_empty())
                    .then(|| json!({ "screen": screen, "findings": findings, "cells": cells })),
            );
        }
        let (width, height) = (resolution.width(), resolution.height());
        sections.push(json!({
            "resolution": resolution.to_string(),
            "width": width,
            "height": height,
            "rows": rows,
        }));
    }
    pages::write(
        folder,
        "gallery.html",
        &json!({ "sections": sections, "findings": found }),
    )
}

fn cell(folder: &Path, subject: Subject) -> anyhow::Result<Cell> {
    let list = folder.join(FINDINGS).join(subject.file("json"));
    let Ok(bytes) = std::fs::read(&list) else {
        return Ok(Cell {
            picture: subject.file("png"),
            language: subject.language,
            findings: Vec::new(),
        });
    };
    let findings = serde_json::from_slice(&bytes)
        .with_context(|| format!("{}: is damaged; delete it", list.display()))?;
    Ok(Cell {
        picture: format!("{FINDINGS}/{}", subject.file("png")),
        language: subject.language,
        findings,
    })
}
