//! The log of what a guild's staff have done.

use anyhow::Result;
use jiff::Timestamp;
use sqlx::{query, query_as};

use super::{Tx, id, number};
use crate::ids::UserId;

/// For one guild. The oldest makes room.
const MAX_DEEDS: i64 = 1000;

pub(crate) struct Deed {
    pub(crate) at: Timestamp,
    pub(crate) staff: UserId,
    /// The id of the command.
    pub(crate) kind: String,
    /// In keys and numbers, so that it reads in any language.
    pub(crate) subject: String,
    pub(crate) member: Option<UserId>,
    pub(crate) reason: String,
}

impl Tx {
    pub(crate) async fn log(&mut self, interaction: u64, deed: &Deed) -> Result<()> {
        query("INSERT INTO deeds VALUES ($1, $2, $3, $4, $5, $6, $7, $8)")
            .bind(number(self.guild))
            .bind(interaction.cast_signed())
            .bind(deed.at.as_second())
            .bind(number(deed.staff))
            .bind(&deed.kind)
            .bind(&deed.subject)
            .bind(deed.member.map(number))
            .bind(&deed.reason)
            .execute(&mut *self.sql)
            .await?;
        query(
            "DELETE FROM deeds WHERE guild = $1 AND id NOT IN (
                SELECT id FROM deeds WHERE guild = $1 ORDER BY done_at DESC, id DESC LIMIT $2)",
        )
        .bind(number(self.guild))
        .bind(MAX_DEEDS)
        .execute(&mut *self.sql)
        .await?;
        Ok(())
    }

    /// The latest first.
    pub(crate) async fn deeds(&mut self) -> Result<Vec<Deed>> {
        let rows: Vec<(i64, i64, String, String, Option<i64>, String)> = query_as(
            "SELECT done_at, staff, kind, subject, member, reason FROM deeds WHERE guild = $1
             ORDER BY done_at DESC, id DESC",
        )
        .bind(number(self.guild))
        .fetch_all(&mut *self.sql)
        .await?;
        let deed = |(at, staff, kind, subject, member, reason): (_, _, _, _, Option<i64>, _)| {
            Ok(Deed {
                at: Timestamp::from_second(at)?,
                staff: id(staff)?,
                kind,
                subject,
                member: member.map(id).transpose()?,
                reason,
            })
        };
        rows.into_iter().map(deed).collect()
    }
}
