//! `farm-bot bench`: pretend players, through real endpoints on loopback.

mod crowd;
mod figure;

use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::value_parser;
use futures_util::{StreamExt, TryStreamExt, stream};
use jiff::Timestamp;
use plumbing::{answer, say};
use serde_json::json;

use self::crowd::{Crowd, Visitor};
use self::figure::Figure;
use super::{Places, print};
use crate::ids::{GuildId, UserId};
use crate::member::Member;
use crate::store::{Address, Hold, Saved, Store};

const MIN_RATE: f64 = 500.0;
const MAX_P99_MS: f64 = 100.0;
const MAX_MEGABYTES: f64 = 200.0;
const MAX_SLOWDOWN: f64 = 2.0;
/// How many trips and rankings are timed at each size of guild.
const SAMPLES: u64 = 200;

#[derive(clap::Args)]
pub(super) struct Options {
    /// Copies of the bot that share the database
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = value_parser!(u8).range(1..=8))]
    copies: u8,
    /// Guilds under load, each with three players who make ten interactions
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = value_parser!(u64).range(1..=100_000))]
    guilds: u64,
    /// Players in the guild that then grows ten times
    #[arg(long, value_name = "N", default_value_t = 5000)]
    #[arg(value_parser = value_parser!(u64).range(1..=100_000))]
    players: u64,
    /// Players who act at the same moment
    #[arg(long, value_name = "N", default_value_t = 16)]
    #[arg(value_parser = value_parser!(u16).range(1..=1000))]
    at_once: u16,
    /// Print one JSON document instead of a table
    #[arg(long)]
    json: bool,
}

pub(super) async fn run(places: &Places, options: &Options) -> Result<ExitCode> {
    if cfg!(debug_assertions) {
        say!("warning: the targets are for a release build, and this is not one");
    }
    let folder = tempfile::tempdir()?;
    let address = match places.database {
        Some(_) => places.database()?,
        None => Address::Sqlite(folder.path().join("bench.db")),
    };
    let store = Store::open(&address).await?;
    ensure!(
        store.count_guilds().await? == 0,
        "{address}: it is in use: give an empty database"
    );
    let crowd = Crowd::gather(&address, options.copies).await?;

    let growing = GuildId::new(options.guilds + 1);
    say!(
        "Timing one guild with {} players, and then ten times as many",
        options.players
    );
    let before = time_at_size(&crowd, &store, growing, 0..options.players).await?;
    let after = time_at_size(
        &crowd,
        &store,
        growing,
        options.players..10 * options.players,
    )
    .await?;
    say!("Playing in {} guilds", options.guilds);
    let started = Instant::now();
    let mut times = load(&crowd, options).await?;
    let rate = times.len() as f64 / started.elapsed().as_secs_f64();
    let p99 = milliseconds(&mut times, 0.99);
    for guild in 1..=growing.get() {
        let mut tx = store.begin(GuildId::new(guild), Hold::Guild).await?;
        tx.erase_guild().await?;
        tx.commit().await?;
    }

    let mut figures = vec![
        Figure::at_least("interactions_per_second", rate, MIN_RATE),
        Figure::under("p99_ms", p99, MAX_P99_MS),
        Figure::under("top_slowdown", after.top / before.top, MAX_SLOWDOWN),
        Figure::under("trip_slowdown", after.trip / before.trip, MAX_SLOWDOWN),
    ];
    figures.extend(peak_megabytes().map(|it| Figure::under("peak_megabytes", it, MAX_MEGABYTES)));
    if options.json {
        let mut json = json!({
            "interactions": times.len(),
            "top_ms": [before.top, after.top],
            "trip_ms": [before.trip, after.trip],
        });
        figures.iter().for_each(|it| json[it.key] = json!(it.value));
        print(&json)?;
    } else {
        figures.iter().for_each(|figure| answer!("{figure}"));
    }
    let has_missed = figures.iter().any(|figure| !figure.is_met);
    Ok(ExitCode::from(u8::from(has_missed)))
}

/// Gives how long each interaction took.
async fn load(crowd: &Crowd, options: &Options) -> Result<Vec<Duration>> {
    let visit = async |index: u64| {
        let guild = GuildId::new(1 + index % options.guilds);
        let mut visitor = crowd.visitor(guild, UserId::new(1 + index));
        visitor.command("claim", json!([])).await?;
        trip(&mut visitor).await?;
        for name in ["bag", "shop", "profile", "top"] {
            visitor.command(name, json!([])).await?;
        }
        for name in ["buy", "sell"] {
            visitor
                .command(name, json!([{ "name": "item", "value": "bread" }]))
                .await?;
        }
        anyhow::Ok(visitor.times)
    };
    let visits = stream::iter(0..3 * options.guilds).map(visit);
    visits
        .buffer_unordered(options.at_once.into())
        .try_concat()
        .await
}

/// Each pick is the row with the most carrots, so that the trip is passed and pays.
async fn trip(visitor: &mut Visitor<'_>) -> Result<()> {
    visitor.command("plant", json!([])).await?;
    visitor.press_the_most('🥕').await?;
    visitor.press_the_most('🥕').await
}

/// Medians, in milliseconds.
struct Timing {
    top: f64,
    trip: f64,
}

async fn time_at_size(
    crowd: &Crowd,
    store: &Store,
    guild: GuildId,
    newcomers: std::ops::Range<u64>,
) -> Result<Timing> {
    let mut tx = store.begin(guild, Hold::Guild).await?;
    let catalogue = valley::Catalogue::default();
    for number in newcomers.clone() {
        let mut member = Member::newcomer();
        let acorns = (number * 7919 % 100_000).cast_signed();
        catalogue
            .visit(&mut member.player, Timestamp::now())
            .adjust_purse(acorns)?;
        let (id, name) = (UserId::new(1 + number), format!("Player {number}"));
        tx.save_member(&Saved { id, name, member }).await?;
    }
    tx.commit().await?;
    let (mut tops, mut trips) = (Vec::new(), Vec::new());
    for number in newcomers.take(SAMPLES as usize) {
        let mut visitor = crowd.visitor(guild, UserId::new(1 + number));
        visitor.command("top", json!([])).await?;
        trip(&mut visitor).await?;
        tops.push(visitor.times[0]);
        trips.push(visitor.times[1..].iter().sum());
    }
    Ok(Timing {
        top: milliseconds(&mut tops, 0.5),
        trip: milliseconds(&mut trips, 0.5),
    })
}

fn milliseconds(times: &mut [Duration], quantile: f64) -> f64 {
    times.sort();
    times[((times.len() - 1) as f64 * quantile).ceil() as usize].as_secs_f64() * 1000.0
}

/// Of this whole process, the pretend players included. Only Linux says.
fn peak_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: f64 = peak.trim().trim_end_matches(" kB").parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}
