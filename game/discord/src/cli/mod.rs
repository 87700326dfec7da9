//! The program's commands and flags.

mod bench;
mod console;
mod doctor;
mod secrets;
mod serve;
mod terminal;

use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{Parser, Subcommand};
use jiff::Timestamp;
use plumbing::say;
use reqwest::Url;
use serde_json::{Value, json};
use tracing_subscriber::EnvFilter;

use crate::commands::registration;
use crate::handler::Bot;
use crate::ids::{GuildId, UserId};
use crate::store::{Address, Store};

/// The Valley of Grandpa's Farm, and a ranking of its Daily, on Discord.
#[derive(Parser)]
#[command(
    version,
    after_help = "Secrets come from DISCORD_TOKEN, DISCORD_APPLICATION_ID and \
                  DISCORD_PUBLIC_KEY.\n\n\
                  Example:\n  farm-bot console\n  farm-bot serve --prefix-commands"
)]
struct Cli {
    #[command(subcommand)]
    task: Task,
    #[command(flatten)]
    places: Places,
}

#[derive(clap::Args)]
struct Places {
    /// sqlite://PATH or postgres://… [default: SQLite in your data folder]
    #[arg(long, global = true, value_name = "URL")]
    database: Option<String>,
    /// In place of Discord's API
    #[arg(
        long,
        global = true,
        value_name = "URL",
        default_value = "https://discord.com"
    )]
    api: Url,
    /// In place of the gateway that the API names
    #[arg(long, global = true, value_name = "URL")]
    gateway: Option<Url>,
    /// Use the Fluent files in this folder instead of the built-in ones of the same names
    #[arg(long, global = true, value_name = "DIR")]
    locales: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Task {
    /// Play in the terminal, in a pretend guild, with no account or network
    #[command(after_help = "Example:\n  farm-bot console --lang es")]
    Console(console::Options),
    /// Run the bot, by Discord's gateway or as its interactions endpoint
    #[command(after_help = "Example:\n  farm-bot serve\n  farm-bot serve --http 127.0.0.1:8080")]
    Serve(serve::Options),
    /// Print the JSON array of commands that the bot registers
    #[command(after_help = "Example:\n  farm-bot commands")]
    Commands {
        /// Print what the player guide is made from instead
        #[arg(long)]
        guide: bool,
    },
    /// Print a player's acorns, health and items as JSON
    #[command(after_help = "Example:\n  farm-bot player --guild 1 --user 1")]
    Player {
        #[arg(long, value_name = "ID")]
        guild: GuildId,
        #[arg(long, value_name = "ID")]
        user: UserId,
    },
    /// Copy a SQLite database, even while the bot runs
    #[command(after_help = "Example:\n  farm-bot backup monday.db")]
    Backup { file: PathBuf },
    /// Check the token, the intents and the database, and say what to fix
    #[command(after_help = "Example:\n  farm-bot doctor --prefix-commands")]
    Doctor(doctor::Options),
    /// Measure speed and memory on pretend guilds, in a throwaway database unless one is named
    #[command(
        after_help = "Example:\n  farm-bot bench --database postgres://localhost/scratch --copies 2"
    )]
    Bench(bench::Options),
}

impl Places {
    fn database(&self) -> Result<Address> {
        self.database
            .as_deref()
            .map_or_else(Address::usual, Address::parse)
    }
}

pub(crate) fn run() -> Result<ExitCode> {
    let Cli { task, places } = Cli::parse();
    if let Some(folder) = &places.locales {
        overrides::apply_locales(folder)?;
    }
    let usual = if matches!(task, Task::Serve(_)) {
        "warn,farm_bot=info"
    } else {
        "error"
    };
    tracing_subscriber::fmt()
        .with_env_filter(EnvFilter::try_from_default_env().unwrap_or_else(|_| usual.into()))
        .with_writer(io::stderr)
        // It would report a closed stderr there, and panic.
        .log_internal_errors(false)
        .with_ansi(io::stderr().is_terminal())
        .init();
    #[expect(
        deprecated,
        reason = "aws-lc would add minutes of C to every cold build"
    )]
    let cryptography = rustls::crypto::ring::default_provider();
    _ = cryptography.install_default();
    tokio::runtime::Runtime::new()?.block_on(async {
        match task {
            Task::Console(options) => console::run(&places, options).await?,
            Task::Serve(options) => serve::run(&places, options).await?,
            Task::Commands { guide: false } => print(&registration::for_discord())?,
            Task::Commands { guide: true } => print(&registration::for_the_guide())?,
            Task::Player { guild, user } => print(&player(&places, guild, user).await?)?,
            Task::Backup { file } => backup(&places, &file).await?,
            Task::Doctor(options) => return Ok(doctor::run(&places, &options).await),
            Task::Bench(options) => return bench::run(&places, &options).await,
        }
        Ok(ExitCode::SUCCESS)
    })
}

/// A reader that has had enough, such as `head`, is no error.
fn print(json: &Value) -> io::Result<()> {
    match writeln!(io::stdout(), "{json:#}") {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

/// One who has never played has what a newcomer has.
async fn player(places: &Places, guild: GuildId, user: UserId) -> Result<Value> {
    let store = Store::open(&places.database()?.existing()?).await?;
    let bot = Bot::new(store, NonZeroU32::MAX);
    let mut tx = bot.store.peek(guild).await?;
    let stored = tx.guild().await?;
    let world = bot.world(&mut tx, guild, &stored).await?;
    let mut player = tx
        .member(user)
        .await?
        .map(|it| it.member.player)
        .unwrap_or_default();
    let hp = world
        .catalogue()
        .visit(&mut player, Timestamp::now())
        .stats()
        .hp;
    let keys = player
        .stacks()
        .keys()
        .chain(player.copies().values().map(|copy| &copy.item));
    let items: BTreeMap<_, _> = keys.map(|key| (key.as_str(), player.count(key))).collect();
    Ok(json!({ "acorns": player.coins(), "hp": hp, "items": items }))
}

/// An earlier backup stays whole until the new one is.
async fn backup(places: &Places, file: &Path) -> Result<()> {
    let address = places.database()?.existing()?;
    let source = address
        .file()
        .context("only SQLite is copied: use pg_dump for PostgreSQL")?;
    let is_the_source = file.canonicalize().ok() == Some(source.canonicalize()?);
    ensure!(
        !is_the_source,
        "{}: that is the database itself",
        file.display()
    );
    let store = Store::open(&address).await?;
    let copied = async {
        let file = std::path::absolute(file)?;
        let copy = tempfile::NamedTempFile::new_in(file.parent().context("it is no file")?)?;
        store.copy_to(copy.path()).await?;
        copy.as_file().sync_all()?;
        anyhow::Ok(copy.persist(file)?)
    };
    copied
        .await
        .with_context(|| format!("{}: cannot be written", file.display()))?;
    store.close().await;
    say!("Copied {address} to {}", file.display());
    Ok(())
}
