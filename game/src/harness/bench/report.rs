use std::collections::BTreeMap;
use std::time::Duration;

use serde_json::{Value, json};

use super::scenes::Workload;

/// One frame, in milliseconds.
#[derive(Clone, Copy, Default)]
pub(super) struct Sample {
    /// From one frame's start to the next's.
    pub(super) frame: f64,
    /// The game's own systems.
    pub(super) update: f64,
    /// Those and the engine's, such as layout: everything but drawing.
    pub(super) main: f64,
}

#[derive(Clone, Default)]
pub(super) struct Report {
    pub(super) startup: Duration,
    scenes: BTreeMap<Workload, Vec<Sample>>,
    /// Before the Workshop's large pack is loaded.
    game_peak: Option<f64>,
    /// Megabytes after so many days.
    memory_by_day: Vec<(u32, f64)>,
    /// In percent of one core: during a day, and paused.
    pub(super) processor: Option<[f64; 2]>,
}

/// A line of `/proc/self/status`, in megabytes. Only on Linux: under Wine that file is another
/// process's.
fn memory(key: &str) -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status")
        .ok()
        .filter(|_| cfg!(target_os = "linux"))?;
    let kibibytes: f64 = status
        .lines()
        .find_map(|line| line.strip_prefix(key))?
        .split_whitespace()
        .next()?
        .parse()
        .ok()?;
    Some((kibibytes * 1024.0 / 1e6).round())
}

fn percentile(samples: &[Sample], part: fn(&Sample) -> f64, percent: usize) -> f64 {
    let mut values: Vec<f64> = samples.iter().map(part).collect();
    values.sort_by(f64::total_cmp);
    (values[(values.len() * percent).div_ceil(100) - 1] * 100.0).round() / 100.0
}

type Column = (&'static str, fn(&Sample) -> f64, usize);

const COLUMNS: [Column; 5] = [
    ("frame_ms_p50", |sample| sample.frame, 50),
    ("frame_ms_p99", |sample| sample.frame, 99),
    ("update_ms_p50", |sample| sample.update, 50),
    ("update_ms_p99", |sample| sample.update, 99),
    ("main_ms_p50", |sample| sample.main, 50),
];

impl Report {
    pub(super) fn add(&mut self, scene: Workload, sample: Sample) {
        self.scenes.entry(scene).or_default().push(sample);
    }

    pub(super) fn note_memory(&mut self, day: u32) {
        self.memory_by_day
            .extend(memory("VmRSS:").map(|megabytes| (day, megabytes)));
    }

    pub(super) fn note_peak(&mut self) {
        self.game_peak = memory("VmHWM:");
    }

    pub(super) fn json(&self) -> Value {
        let figures = |samples: &[Sample]| {
            BTreeMap::from(
                COLUMNS.map(|(name, part, percent)| (name, percentile(samples, part, percent))),
            )
        };
        json!({
            "scenes": self.scenes.iter().map(
                |(scene, samples)| (scene.to_string(), figures(samples))
            ).collect::<BTreeMap<_,
            _>>(),
            "startup_ms": self.startup.as_millis() as u64,
            "cpu_percent_day": self.processor.map(|[day, _]| day),
            "cpu_percent_paused": self.processor.map(|[_, paused]| paused),
            "peak_memory_mb": self.game_peak,
            "peak_memory_with_pack_mb": memory("VmHWM:"),
            "memory_by_day": self.memory_by_day.iter().map(
                |(day, megabytes)| json!({ "day": day, "mb": megabytes })
            ).collect::<Vec<_>>(),
        })
    }

    pub(super) fn table(&self) -> String {
        let mut lines = vec![format!(
            "{:14}{}",
            "scene",
            COLUMNS.map(|(name, ..)| format!("{name:>15}")).concat()
        )];
        for (scene, samples) in &self.scenes {
            let figures = COLUMNS
                .map(|(_, part, percent)| format!("{:15.2}", percentile(samples, part, percent)));
            lines.push(format!("{:14}{}", scene.to_string(), figures.concat()));
        }
        lines.push(format!(
            "\nThe title took input after {} ms.",
            self.startup.as_millis()
        ));
        lines.extend(self.processor.map(|[day, paused]| {
            let share = 100.0 * paused / day;
            format!("A day takes {day}% of a core, and a pause {paused}%: {share:.1}% as much.")
        }));
        lines.extend(
            self.game_peak
                .zip(memory("VmHWM:"))
                .map(|(peak, with_pack)| {
                    format!("Peak memory: {peak} MB, and {with_pack} MB with the large pack")
                }),
        );
        lines.extend(
            self.memory_by_day
                .iter()
                .map(|(day, megabytes)| format!("After day {day}: {megabytes} MB")),
        );
        lines.join("\n") + "\n"
    }
}
