//! The database: SQLite or PostgreSQL, through the same statements.

mod address;
mod deeds;
mod drafts;
mod grants;
mod guilds;
mod members;
mod scores;
mod upkeep;

use std::time::Duration;

pub(crate) use address::Address;
use anyhow::{Context, Result};
pub(crate) use deeds::Deed;
pub(crate) use grants::Grant;
pub(crate) use guilds::Guild;
use jiff::Timestamp;
pub(crate) use members::{Measure, Ranked, Saved};
use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{Any, AnyConnection, AnyPool, Connection, Executor, SqlSafeStr, Transaction, query};
use twilight_model::id::Id;

use crate::ids::{GuildId, UserId};

/// A released one is never edited: a change is one more.
const MIGRATIONS: [&str; 1] = [include_str!("../../migrations/1.sql")];
/// By then the asker has long been told to wait.
const PATIENCE: Duration = Duration::from_secs(60);
const SQLITE_SETTINGS: &str =
    "PRAGMA busy_timeout = 60000; PRAGMA journal_mode = WAL; PRAGMA secure_delete = ON";
/// A copy that freezes must not hold its locks against the others for ever.
const POSTGRES_SETTINGS: &str = "SET lock_timeout = '60s';
    SET idle_in_transaction_session_timeout = '60s'; SET client_min_messages = warning";

#[derive(Clone)]
pub(crate) struct Store {
    /// SQLite has one writer, so there this is one connection, and the queue for it is fair.
    writers: AnyPool,
    readers: AnyPool,
    is_postgres: bool,
}

/// One transaction, on one guild's data. Dropping it undoes everything.
pub(crate) struct Tx {
    sql: Transaction<'static, Any>,
    guild: GuildId,
    is_postgres: bool,
}

/// What nobody else may change until a transaction ends.
pub(crate) enum Hold {
    Guild,
    Members(Vec<UserId>),
}

impl Store {
    /// Makes the database if it is SQLite's and is not there, and brings its schema up to date.
    pub(crate) async fn open(address: &Address) -> Result<Self> {
        let opened = Self::connect(address).await;
        opened.with_context(|| format!("{address}: cannot be opened"))
    }

    async fn connect(address: &Address) -> Result<Self> {
        sqlx::any::install_default_drivers();
        let is_postgres = address.file().is_none();
        let url = address.prepare()?;
        let (settings, writers) = if is_postgres {
            (POSTGRES_SETTINGS, 10)
        } else {
            (SQLITE_SETTINGS, 1)
        };
        // By itself, since a pool would keep trying instead of saying what is wrong.
        let mut first = AnyConnection::connect(&url).await?;
        first.execute(settings).await?;
        migrator()
            .run(&mut first)
            .await
            .map_err(|error| match error {
                MigrateError::VersionMissing(_) => anyhow::anyhow!("it is from a newer farm-bot"),
                other => other.into(),
            })?;
        first.close().await?;
        let pool = |size| {
            AnyPoolOptions::new()
                .max_connections(size)
                .acquire_timeout(PATIENCE)
                .test_before_acquire(is_postgres)
                .after_connect(move |new, _| {
                    Box::pin(async move { new.execute(settings).await.map(drop) })
                })
                .connect_lazy(&url)
        };
        Ok(Self {
            writers: pool(writers)?,
            readers: pool(2)?,
            is_postgres,
        })
    }

    pub(crate) async fn close(&self) {
        self.readers.close().await;
        self.writers.close().await;
    }

    /// Locks are taken in one order, the guild, its members and its stock, so that none deadlock.
    pub(crate) async fn begin(&self, guild: GuildId, hold: Hold) -> Result<Tx> {
        if !self.is_postgres {
            return Ok(self.tx(self.writers.begin_with("BEGIN IMMEDIATE").await?, guild));
        }
        let mut tx = self.tx(self.writers.begin().await?, guild);
        let Hold::Members(mut members) = hold else {
            tx.lock(0).await?;
            return Ok(tx);
        };
        query("SELECT pg_advisory_xact_lock_shared($1)")
            .bind(number(guild))
            .execute(&mut *tx.sql)
            .await?;
        members.sort();
        for member in members {
            tx.lock(number(member).rotate_left(32)).await?;
        }
        Ok(tx)
    }

    /// For looking only. It waits for no writer.
    pub(crate) async fn peek(&self, guild: GuildId) -> Result<Tx> {
        Ok(self.tx(self.readers.begin().await?, guild))
    }

    fn tx(&self, sql: Transaction<'static, Any>, guild: GuildId) -> Tx {
        Tx {
            sql,
            guild,
            is_postgres: self.is_postgres,
        }
    }
}

impl Tx {
    pub(crate) async fn commit(self) -> Result<()> {
        Ok(self.sql.commit().await?)
    }

    /// Records that something is done, and says whether it is the first time.
    pub(crate) async fn is_first(&mut self, token: &str, now: Timestamp) -> Result<bool> {
        let inserted = query("INSERT INTO done VALUES ($1, $2) ON CONFLICT DO NOTHING")
            .bind(token)
            .bind(now.as_second())
            .execute(&mut *self.sql)
            .await?;
        Ok(inserted.rows_affected() == 1)
    }

    /// Records it afresh, even if it was done before.
    pub(crate) async fn note_done(&mut self, token: &str, now: Timestamp) -> Result<()> {
        query("INSERT INTO done VALUES ($1, $2) ON CONFLICT (token) DO UPDATE SET done_at = $2")
            .bind(token)
            .bind(now.as_second())
            .execute(&mut *self.sql)
            .await?;
        Ok(())
    }

    pub(crate) async fn is_done(&mut self, token: &str) -> Result<bool> {
        let found = query("SELECT 1 FROM done WHERE token = $1").bind(token);
        Ok(found.fetch_optional(&mut *self.sql).await?.is_some())
    }

    pub(crate) async fn mark(&mut self) -> Result<()> {
        query("SAVEPOINT mark").execute(&mut *self.sql).await?;
        Ok(())
    }

    pub(crate) async fn undo_to_mark(&mut self) -> Result<()> {
        let undo = query("ROLLBACK TO SAVEPOINT mark");
        undo.execute(&mut *self.sql).await?;
        Ok(())
    }

    /// `part` is 0 for the whole guild.
    async fn lock(&mut self, part: i64) -> Result<()> {
        if self.is_postgres {
            query("SELECT pg_advisory_xact_lock($1)")
                .bind(number(self.guild) ^ part)
                .execute(&mut *self.sql)
                .await?;
        }
        Ok(())
    }
}

fn migrator() -> Migrator {
    let migration = |(version, sql): (i64, &'static str)| {
        let kind = MigrationType::Simple;
        Migration::new(version, "".into(), kind, sql.into_sql_str(), false)
    };
    Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect())
}

/// SQL has no unsigned numbers.
fn number<T>(id: Id<T>) -> i64 {
    id.get().cast_signed()
}

fn id<T>(number: i64) -> Result<Id<T>> {
    Id::new_checked(number.cast_unsigned()).context("the database holds an id of 0")
}
