//! `bench --screens`: every screen of the catalogue against an infestation, drawn into memory.

use std::sync::Arc;
use std::time::Instant;

use i18n::Language;
use serde_json::json;
use weeding::Tuning;

use super::scenes::{self, Workload};
use crate::harness::catalogue::entries;
use crate::harness::resolution::Resolution;
use crate::harness::studio::Studio;

/// Frames for the textures to be sent and the shaders to be compiled.
const WARM_UP: u32 = 3;

/// In milliseconds.
fn median_frame(studio: &mut Studio, frames: u32) -> anyhow::Result<f64> {
    studio.game.set_frame_time(1.0 / 60.0);
    let mut times = Vec::new();
    for _ in 0..WARM_UP + frames {
        let started = Instant::now();
        studio.next_frame()?;
        times.push(started.elapsed());
    }
    let times = &mut times[WARM_UP as usize..];
    times.sort();
    Ok((times[times.len() / 2].as_secs_f64() * 1e4).round() / 10.0)
}

pub(super) fn compare(tuning: &Arc<Tuning>, frames: u32, as_json: bool) -> anyhow::Result<String> {
    let mut studio = Studio::with(tuning, Resolution::default(), Default::default())?;
    let mut screens = Vec::new();
    for entry in entries() {
        studio.game.rewind()?;
        studio.game.stage(entry, Language::English.into());
        screens.push((entry.name, median_frame(&mut studio, frames)?));
    }
    screens.sort_by(|a, b| b.1.total_cmp(&a.1));

    studio.game.rewind()?;
    scenes::plugin(&mut studio.game.app);
    for age in 1..=super::WARM_UP {
        Workload::Infestation.hold(studio.game.world(), age);
        studio.game.frames(1);
    }
    let infestation = median_frame(&mut studio, frames)?;

    if as_json {
        let screens = std::collections::BTreeMap::from_iter(screens);
        let report = json!({ "infestation_ms": infestation, "screens_ms": screens });
        return Ok(format!("{report:#}\n"));
    }
    let line =
        |(name, time): &(&str, f64)| format!("{name:28}{time:8.1} ms{:7.2}\n", time / infestation);
    let lines = String::from_iter(screens.iter().map(line));
    Ok(format!(
        "{lines}\nThe last column is against the benchmark's infestation: {infestation} ms.\n"
    ))
}
