//! What every experiment has to work with: the tuning, the players, the seeds and the threads.

use std::path::Path;
use std::sync::Arc;

use anyhow::Context;
use bots::{Models, Player, Skill};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use weeding::Tuning;

use crate::document::{self, Document};
use crate::options::Shared;
use crate::output::Output;
use crate::provenance::{Provenance, Source};

/// Results are held this many at a time, so that memory does not grow with the runs.
const BATCH: u32 = 32;

#[derive(Clone)]
pub(crate) struct Lab {
    /// As given, and with every `--set` applied.
    pub(crate) original: Document,
    pub(crate) document: Document,
    pub(crate) sets: Vec<(String, String)>,
    pub(crate) tuning: Tuning,
    pub(crate) models: Models,
    pub(crate) player: String,
    skill: Skill,
    pub(crate) seed: u64,
    pub(crate) runs: u32,
    pub(crate) output: Output,
    pool: Arc<rayon::ThreadPool>,
}

impl Lab {
    pub(crate) fn new(shared: &Shared) -> anyhow::Result<Self> {
        let original = Document::open(shared.tuning.as_deref())?;
        let document = edited(original.clone(), &shared.sets)?;
        let models =
            document::settings(shared.players.as_deref(), Models::BUILT_IN, Models::fault)?;
        let player = shared.player.clone();
        let skill = skill_of(&models, &player).context("--player")?;
        let made_from = Provenance::new(&document, players_source(shared.players.as_deref())?)?;
        Ok(Self {
            tuning: document.tuning()?,
            original,
            document,
            sets: shared.sets.clone(),
            models,
            player,
            skill,
            seed: shared.seed,
            runs: shared.runs,
            output: Output::new(shared, made_from)?,
            pool: pool(shared.threads.unwrap_or(0).into())?,
        })
    }

    pub(crate) fn with_tuning(&self, tuning: Tuning) -> Self {
        Self {
            tuning,
            ..self.clone()
        }
    }

    /// Its reports name the new tuning.
    pub(crate) fn with_document(&self, document: Document) -> anyhow::Result<Self> {
        let mut lab = self.with_tuning(document.tuning()?);
        let players = self.output.made_from.players.clone();
        lab.output.made_from = Provenance::new(&document, players)?;
        lab.document = document;
        Ok(lab)
    }

    pub(crate) fn with_player(&self, player: &str) -> anyhow::Result<Self> {
        Ok(Self {
            skill: skill_of(&self.models, player)?,
            player: player.into(),
            ..self.clone()
        })
    }

    pub(crate) fn with_threads(&self, threads: usize) -> anyhow::Result<Self> {
        Ok(Self {
            pool: pool(threads)?,
            ..self.clone()
        })
    }

    pub(crate) fn threads(&self) -> usize {
        self.pool.current_num_threads()
    }

    pub(crate) fn skill(&self) -> Skill {
        self.skill
    }

    /// For the Valley and the Ranch, which have models of their own.
    pub(crate) fn usual_player(&self) -> anyhow::Result<Player> {
        let player = &self.player;
        let context =
            || format!("--player: `{player}` only weeds; choose novice, casual or expert");
        player.parse().ok().with_context(context)
    }

    pub(crate) fn seed_of(&self, run: u32) -> u64 {
        self.seed.wrapping_add(run.into())
    }

    /// Does `count` jobs in parallel, and hands over their results in order, whatever the threads.
    pub(crate) fn stream<T: Send>(
        &self,
        what: &'static str,
        count: u32,
        job: impl Fn(u32) -> T + Sync,
        mut take: impl FnMut(T),
    ) {
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}")
            .expect("a fixed, valid template");
        let progress = ProgressBar::new(count.into())
            .with_style(style)
            .with_message(what)
            .with_finish(ProgressFinish::AndClear);
        let batch = BATCH * self.threads() as u32;
        for first in (0..count).step_by(batch as usize) {
            let jobs = (first..count.min(first + batch))
                .into_par_iter()
                .with_max_len(1)
                .map(&job);
            let results: Vec<T> = self
                .pool
                .install(|| jobs.inspect(|_| progress.inc(1)).collect());
            results.into_iter().for_each(&mut take);
        }
    }

    pub(crate) fn each<T: Send>(
        &self,
        what: &'static str,
        count: u32,
        job: impl Fn(u32) -> T + Sync,
    ) -> Vec<T> {
        let mut results = Vec::new();
        self.stream(what, count, job, |result| results.push(result));
        results
    }

    /// What every report says of its method.
    pub(crate) fn caveat(&self) -> String {
        let runs = self.runs;
        let seed = self.seed;
        let player = &self.player;
        format!(
            "Runs: {runs}, from seed {seed}, by the {player} player: a model, not a measurement of people."
        )
    }
}

fn skill_of(models: &Models, player: &str) -> anyhow::Result<Skill> {
    models.named(player).with_context(|| {
        let known = Vec::from_iter(models.names()).join(", ");
        format!("`{player}` is not one of {known}")
    })
}

fn players_source(file: Option<&Path>) -> anyhow::Result<Source> {
    let name = file.map_or("players.toml".into(), |it| it.display().to_string());
    let text = file.map(document::read_text).transpose()?;
    let values: toml::Table = text.as_deref().unwrap_or(Models::BUILT_IN).parse()?;
    Source::new(&name, &values)
}

pub(crate) fn edited(
    mut document: Document,
    sets: &[(String, String)],
) -> anyhow::Result<Document> {
    for (key, value) in sets {
        document
            .set(key, value)
            .with_context(|| format!("--set {key}={value}"))?;
    }
    document.tuning().context("with the values of --set")?;
    Ok(document)
}

fn pool(threads: usize) -> anyhow::Result<Arc<rayon::ThreadPool>> {
    Ok(rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()?
        .into())
}
