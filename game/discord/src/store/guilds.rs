//! A guild's settings, pack and stock.

use anyhow::Result;
use sqlx::{query, query_as, query_scalar};
use valley::Stock;

use super::{Tx, number};
use crate::settings::Settings;

/// Among a guild's locks.
const STOCK: i64 = i64::MIN;

#[derive(Default)]
pub(crate) struct Guild {
    pub(crate) settings: Settings,
    pub(crate) revision: u64,
    /// Whether it is stored, and the bot is thought to be in it.
    pub(crate) is_joined: bool,
}

impl Tx {
    pub(crate) async fn guild(&mut self) -> Result<Guild> {
        let row: Option<(String, i64, Option<i64>)> =
            query_as("SELECT settings, revision, left_at FROM guilds WHERE guild = $1")
                .bind(number(self.guild))
                .fetch_optional(&mut *self.sql)
                .await?;
        let Some((settings, revision, left_at)) = row else {
            return Ok(Guild::default());
        };
        Ok(Guild {
            settings: serde_json::from_str(&settings)?,
            revision: revision.cast_unsigned(),
            is_joined: left_at.is_none(),
        })
    }

    pub(crate) async fn join(&mut self) -> Result<()> {
        query(
            "INSERT INTO guilds VALUES ($1, '{}', 0, NULL)
             ON CONFLICT (guild) DO UPDATE SET left_at = NULL",
        )
        .bind(number(self.guild))
        .execute(&mut *self.sql)
        .await?;
        Ok(())
    }

    /// The new revision tells every copy of the bot to read the pack again.
    pub(crate) async fn revise(&mut self, settings: &Settings, revision: u64) -> Result<()> {
        query("UPDATE guilds SET settings = $2, revision = $3 WHERE guild = $1")
            .bind(number(self.guild))
            .bind(serde_json::to_string(settings)?)
            .bind(revision.cast_signed())
            .execute(&mut *self.sql)
            .await?;
        Ok(())
    }

    pub(crate) async fn pack(&mut self) -> Result<Option<String>> {
        let pack = query_scalar("SELECT body FROM packs WHERE guild = $1").bind(number(self.guild));
        Ok(pack.fetch_optional(&mut *self.sql).await?)
    }

    pub(crate) async fn save_pack(&mut self, pack: &str) -> Result<()> {
        query("INSERT INTO packs VALUES ($1, $2) ON CONFLICT (guild) DO UPDATE SET body = $2")
            .bind(number(self.guild))
            .bind(pack)
            .execute(&mut *self.sql)
            .await?;
        Ok(())
    }

    pub(crate) async fn stock(&mut self) -> Result<Stock> {
        let stock: Option<String> = query_scalar("SELECT body FROM stocks WHERE guild = $1")
            .bind(number(self.guild))
            .fetch_optional(&mut *self.sql)
            .await?;
        Ok(serde_json::from_str(stock.as_deref().unwrap_or("{}"))?)
    }

    /// Nobody else can change it until this transaction ends.
    pub(crate) async fn hold_stock(&mut self) -> Result<Stock> {
        self.lock(STOCK).await?;
        self.stock().await
    }

    pub(crate) async fn save_stock(&mut self, stock: &Stock) -> Result<()> {
        query("INSERT INTO stocks VALUES ($1, $2) ON CONFLICT (guild) DO UPDATE SET body = $2")
            .bind(number(self.guild))
            .bind(serde_json::to_string(stock)?)
            .execute(&mut *self.sql)
            .await?;
        Ok(())
    }
}
