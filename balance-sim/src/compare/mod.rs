//! `compare`: two tunings, commits or players on the same seeds, so that luck cancels out.

pub(crate) mod baseline;
mod differences;
mod revision;
mod side;

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use differences::Differences;
use revision::Revision;
use serde_json::json;
pub(crate) use side::Side;
use weeding::Tuning;

use crate::campaigns::{Length, RunMeasure};
use crate::charts::Words;
use crate::document::{Change, Document};
use crate::lab::{Lab, edited};
use crate::output::Report;
use crate::table::Table;
use crate::targets::{self, BeforeAndAfter};

pub(crate) const ONE_RUN: &str = "One run cannot tell a difference from noise: use --runs 20.";
/// The findings name this many keys that differ. The table has all.
const MAX_NAMED_KEYS: usize = 12;

#[derive(clap::Args)]
pub(crate) struct Request {
    /// Two tunings; or one, against the game's own; or none, for the game's own against it with
    /// --set
    #[arg(value_name = "TUNING.toml", num_args = 0..=2)]
    files: Vec<PathBuf>,
    /// A is the tuning of this commit or tag, or the runs in this file from `baseline`
    #[arg(long, value_name = "REV|FILE.json")]
    against: Option<String>,
    /// B is played by this player, and A by --player
    #[arg(long, value_name = "NAME")]
    against_player: Option<String>,
    /// Compare this too, such as wallet_on_day_10 or days_to_buy_hens; repeat it for more
    #[arg(long = "measure", value_name = "NAME")]
    measures: Vec<RunMeasure>,
    #[command(flatten)]
    targets: targets::Request,
    #[command(flatten)]
    length: Length,
}

/// What B is compared with.
enum Earlier {
    Played(Box<Lab>),
    Stored(Box<Side>),
}

struct Match {
    a: Earlier,
    b: Lab,
    length: Length,
    /// What a reader must know of how the sides were had.
    notes: Vec<String>,
}

fn measures(tuning: &Tuning, asked: &[RunMeasure]) -> Vec<RunMeasure> {
    let mut measures = RunMeasure::usual(tuning);
    for measure in asked {
        if !measures.contains(measure) {
            measures.push(*measure);
        }
    }
    measures
}

impl Request {
    fn arrange(&self, lab: &Lab) -> anyhow::Result<Match> {
        let open = |path: &PathBuf| edited(Document::open(Some(path))?, &lab.sets);
        let is_other_pair = self.against.is_some() || self.against_player.is_some();
        let [a, b] = match &self.files[..] {
            [a, b] => {
                ensure!(
                    self.against.is_none(),
                    "--against takes the place of the first tuning"
                );
                [open(a)?, open(b)?]
            }
            [b] => [lab.document.clone(), open(b)?],
            _ if is_other_pair => [lab.document.clone(), lab.document.clone()],
            _ if lab.sets.is_empty() && lab.tuning != Document::open(None)?.tuning()? => {
                [Document::open(None)?, lab.document.clone()]
            }
            _ => {
                ensure!(
                    !lab.sets.is_empty(),
                    "there is nothing to compare: name a tuning file or two, \
                     or use --set, --against or --against-player"
                );
                let sets = lab.sets.iter().map(|(key, value)| format!("{key}={value}"));
                let mut changed = lab.document.clone();
                changed.name = Vec::from_iter(sets).join(", ");
                [lab.original.clone(), changed]
            }
        };
        let mut arranged = Match {
            a: Earlier::Played(lab.with_document(a)?.into()),
            b: lab.with_document(b)?,
            length: self.length,
            notes: Vec::new(),
        };
        let is_shared = !self.files.is_empty() || self.against_player.is_some();
        if is_shared && self.against.is_none() && !lab.sets.is_empty() {
            arranged
                .notes
                .push("--set applies to both sides here.".into());
        }
        match self.against.as_deref() {
            Some(file) if file.ends_with(".json") || Path::new(file).is_file() => {
                arranged.against_baseline(Path::new(file))?;
            }
            Some(revision) => arranged.against_revision(revision)?,
            None => {}
        }
        if let Some(player) = &self.against_player {
            arranged.b = arranged.b.with_player(player).context("--against-player")?;
        }
        Ok(arranged)
    }
}

impl Match {
    fn against_revision(&mut self, name: &str) -> anyhow::Result<()> {
        let Revision {
            tuning,
            changed_files,
        } = Revision::read(name)?;
        self.a = Earlier::Played(self.b.with_document(tuning)?.into());
        if changed_files > 0 {
            self.notes.push(format!(
                "Both sides have today's rules and bots. Files of those that have changed since \
                 {name}: {changed_files}. Only a baseline stored then can show what they changed."
            ));
        }
        Ok(())
    }

    /// Pairs must share their seeds, so the baseline says how B is played.
    fn against_baseline(&mut self, file: &Path) -> anyhow::Result<()> {
        let stored = baseline::read(file)?;
        let name = file.display();
        ensure!(
            self.length == Length::USUAL || self.length == stored.length,
            "{name}: its runs went to another length; leave out --days, --harvests and the like"
        );
        self.b = self
            .b
            .with_player(&stored.player)
            .context(name.to_string())?;
        self.b.seed = stored.seed;
        self.b.runs = stored.runs;
        self.length = stored.length;
        self.notes.push(format!(
            "A was played by {}. B has its player, seeds and length, whatever the flags say.",
            stored.made_from.build()
        ));
        if stored.made_from.players.fingerprint != self.b.output.made_from.players.fingerprint {
            self.notes
                .push("The players' file has changed since.".into());
        }
        self.a = Earlier::Stored(stored.into());
        Ok(())
    }
}

pub(crate) fn run(lab: &Lab, request: &Request) -> anyhow::Result<()> {
    let Match {
        a,
        b,
        length,
        notes,
    } = request.arrange(lab)?;
    let played_a = match &a {
        Earlier::Played(lab) => Some(&**lab),
        Earlier::Stored(_) => None,
    };
    let targets = request.targets.before_and_after(played_a, &b)?;
    // So that a target's change has its interval too.
    let aimed_at = targets.iter().flat_map(|it| &it.own_measures);
    let asked = Vec::from_iter(aimed_at.chain(&request.measures).copied());
    let measures = measures(&played_a.unwrap_or(&b).tuning, &asked);
    let play = |lab: &Lab| {
        let name = match &request.against_player {
            Some(_) => format!("the {} player on {}", lab.player, lab.document.name),
            None => lab.document.name.clone(),
        };
        Side::play(lab, name, length, &measures)
    };
    let a = match a {
        Earlier::Played(lab) => play(&lab)?,
        Earlier::Stored(side) => *side,
    };
    let sides = [a, play(&b)?];
    publish(
        &b,
        &sides,
        &Differences::of(&sides, &measures),
        notes,
        targets.as_ref(),
    )
}

fn publish(
    lab: &Lab,
    sides: &[Side; 2],
    differences: &Differences,
    notes: Vec<String>,
    targets: Option<&BeforeAndAfter>,
) -> anyhow::Result<()> {
    let [a, b] = sides;
    let changes = Change::between(&a.tuning, &b.tuning);
    let mut findings = key_findings(&changes);
    findings.extend(targets.iter().flat_map(|it| it.findings()));
    findings.extend(differences.findings(sides));
    findings.extend(notes);

    let mut tables = vec![differences.table().prominent()];
    tables.extend(targets.map(|it| it.table().prominent()));
    if !changes.is_empty() {
        let rows = changes.iter().map(Change::cells);
        tables.push(Table::new("Keys that differ", ["key", "A", "B"], rows));
    }
    let document = json!({
        "a": a.name,
        "b": b.name,
        "player": a.player,
        "player_b": b.player,
        "seed": a.seed,
        "runs": a.runs,
        "finished": [a.finished(), b.finished()],
        "findings": findings,
        "keys": changes,
        "differences": differences.rows,
        "not_reached": differences.not_reached,
        "targets": targets,
        "a_made_from": a.made_from,
    });
    let caveat = if a.player == b.player {
        lab.caveat()
    } else {
        targets::caveat(lab)
    };
    let report = Report {
        name: "compare",
        title: "A against B".into(),
        caveat: format!("A is {}, and B is {}. {caveat}", a.name, b.name),
        findings,
        tables,
        plots: Words::english().comparison_plots(sides),
    };
    lab.output.publish(&report, &document, &differences.rows)
}

fn key_findings(changes: &[Change]) -> Vec<String> {
    if changes.is_empty() {
        return vec!["No key of the tuning differs.".into()];
    }
    if changes.len() <= MAX_NAMED_KEYS {
        return changes.iter().map(|it| format!("{it}.")).collect();
    }
    fn table_of(change: &Change) -> &str {
        change.key.split('.').next().unwrap_or_default()
    }
    let tables = changes.chunk_by(|a, b| table_of(a) == table_of(b));
    let counts = tables.map(|it| format!("{} in {}", it.len(), table_of(&it[0])));
    vec![format!(
        "{} keys differ: {}. --out and --json list them.",
        changes.len(),
        Vec::from_iter(counts).join(", ")
    )]
}
