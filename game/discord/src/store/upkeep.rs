//! What is done to the database as a whole: expiry, backups and checks.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};
use sqlx::{query, query_as, query_scalar};

use super::{Hold, Store, Tx, id, number};
use crate::ids::GuildId;

const fn days(count: i64) -> SignedDuration {
    SignedDuration::from_hours(24 * count)
}

/// Longer than a repeat, a double click or a day's gift can matter.
const KEEP_DONE: SignedDuration = days(2);
/// Drafts, replays, and a guild that the bot has left.
const KEEP_IDLE: SignedDuration = days(30);

impl Store {
    pub(crate) async fn expire(&self, now: Timestamp) -> Result<()> {
        let long_ago = now - KEEP_IDLE;
        for (statement, before) in [
            ("DELETE FROM done WHERE done_at < $1", now - KEEP_DONE),
            ("DELETE FROM drafts WHERE changed_at < $1", long_ago),
        ] {
            let statement = query(statement).bind(before.as_second());
            statement.execute(&self.writers).await?;
        }
        for statement in [
            "UPDATE scores SET replay = '' WHERE date < $1 AND replay <> ''",
            "DELETE FROM runs WHERE date < $1",
        ] {
            let before = Offset::UTC.to_datetime(long_ago).date();
            let statement = query(statement).bind(before.to_string());
            statement.execute(&self.writers).await?;
        }
        let gone: Vec<i64> = query_scalar("SELECT guild FROM guilds WHERE left_at < $1")
            .bind(long_ago.as_second())
            .fetch_all(&self.readers)
            .await?;
        for guild in gone {
            let mut tx = self.begin(id(guild)?, Hold::Guild).await?;
            // Somebody may have played there since the list was made.
            if !tx.guild().await?.is_joined {
                tx.erase_guild().await?;
                tx.commit().await?;
                tracing::info!(guild, "erased a guild that the bot left");
            }
        }
        Ok(())
    }

    pub(crate) async fn note_leaving(&self, guild: GuildId, now: Timestamp) -> Result<()> {
        query("UPDATE guilds SET left_at = $2 WHERE guild = $1 AND left_at IS NULL")
            .bind(number(guild))
            .bind(now.as_second())
            .execute(&self.writers)
            .await?;
        Ok(())
    }

    pub(crate) async fn note_return(&self, guild: GuildId) -> Result<()> {
        query("UPDATE guilds SET left_at = NULL WHERE guild = $1 AND left_at IS NOT NULL")
            .bind(number(guild))
            .execute(&self.writers)
            .await?;
        Ok(())
    }

    /// From all the guilds that the bot is in.
    pub(crate) async fn note_guilds(&self, all: &BTreeSet<GuildId>, now: Timestamp) -> Result<()> {
        let stored: Vec<(i64, Option<i64>)> = query_as("SELECT guild, left_at FROM guilds")
            .fetch_all(&self.readers)
            .await?;
        for (guild, left_at) in stored {
            let guild = id(guild)?;
            match left_at {
                None if !all.contains(&guild) => self.note_leaving(guild, now).await?,
                Some(_) if all.contains(&guild) => self.note_return(guild).await?,
                _ => {}
            }
        }
        Ok(())
    }

    pub(crate) async fn registered(&self, application: &str) -> Result<Option<String>> {
        let commands = query_scalar("SELECT commands FROM registrations WHERE application = $1");
        let commands = commands.bind(application).fetch_optional(&self.readers);
        Ok(commands.await?)
    }

    pub(crate) async fn note_registered(&self, application: &str, commands: &str) -> Result<()> {
        query(
            "INSERT INTO registrations VALUES ($1, $2)
             ON CONFLICT (application) DO UPDATE SET commands = $2",
        )
        .bind(application)
        .bind(commands)
        .execute(&self.writers)
        .await?;
        Ok(())
    }

    /// SQLite alone. The copy is of one moment, and the bot goes on meanwhile.
    pub(crate) async fn copy_to(&self, empty_file: &Path) -> Result<()> {
        let path = empty_file.to_str().context("its path is not UTF-8")?;
        let copy = query("VACUUM INTO $1").bind(path);
        copy.execute(&self.readers).await?;
        Ok(())
    }

    /// Gives how many guilds there are.
    pub(crate) async fn count_guilds(&self) -> Result<i64> {
        let count = query_scalar("SELECT COUNT(*) FROM guilds");
        Ok(count.fetch_one(&self.readers).await?)
    }

    pub(crate) async fn check_integrity(&self) -> Result<()> {
        if !self.is_postgres {
            let verdict = query_scalar("SELECT quick_check FROM pragma_quick_check");
            let verdict: String = verdict.fetch_one(&self.readers).await?;
            ensure!(
                verdict == "ok",
                "it is damaged, so restore a backup: {verdict}"
            );
        }
        Ok(())
    }
}

impl Tx {
    pub(crate) async fn erase_guild(&mut self) -> Result<()> {
        self.reset_everybody().await?;
        self.run_for_guild(&[
            "DELETE FROM packs WHERE guild = $1",
            "DELETE FROM drafts WHERE guild = $1",
            "DELETE FROM deeds WHERE guild = $1",
            "DELETE FROM scores WHERE guild = $1",
            "DELETE FROM runs WHERE guild = $1",
            "DELETE FROM guilds WHERE guild = $1",
        ])
        .await
    }
}
