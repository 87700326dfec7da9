//! The queue of Discord roles that have been won and not yet granted.

use anyhow::Result;
use jiff::Timestamp;
use sqlx::{query, query_as};

use super::{Store, Tx, id, number};
use crate::ids::{GuildId, RoleId, UserId};

pub(crate) struct Grant {
    pub(crate) guild: GuildId,
    pub(crate) member: UserId,
    pub(crate) role: RoleId,
    pub(crate) tries: i64,
}

impl Tx {
    pub(crate) async fn queue_grant(&mut self, member: UserId, role: RoleId) -> Result<()> {
        query("INSERT INTO grants VALUES ($1, $2, $3, 0, 0) ON CONFLICT DO NOTHING")
            .bind(number(self.guild))
            .bind(number(member))
            .bind(number(role))
            .execute(&mut *self.sql)
            .await?;
        Ok(())
    }
}

impl Store {
    pub(crate) async fn due_grants(&self, now: Timestamp, count: i64) -> Result<Vec<Grant>> {
        let rows: Vec<(i64, i64, i64, i64)> = query_as(
            "SELECT guild, member, role, tries FROM grants JOIN guilds USING (guild)
             WHERE due_at <= $1 AND left_at IS NULL ORDER BY due_at LIMIT $2",
        )
        .bind(now.as_second())
        .bind(count)
        .fetch_all(&self.readers)
        .await?;
        let grant = |(guild, member, role, tries)| {
            Ok(Grant {
                guild: id(guild)?,
                member: id(member)?,
                role: id(role)?,
                tries,
            })
        };
        rows.into_iter().map(grant).collect()
    }

    /// Books the next try before this one is made. `false` if another copy has got there first.
    pub(crate) async fn take_grant(&self, grant: &Grant, next_try: Timestamp) -> Result<bool> {
        let taken = query(
            "UPDATE grants SET tries = tries + 1, due_at = $5
             WHERE guild = $1 AND member = $2 AND role = $3 AND tries = $4",
        )
        .bind(number(grant.guild))
        .bind(number(grant.member))
        .bind(number(grant.role))
        .bind(grant.tries)
        .bind(next_try.as_second())
        .execute(&self.writers)
        .await?;
        Ok(taken.rows_affected() == 1)
    }

    pub(crate) async fn finish_grant(&self, grant: &Grant) -> Result<()> {
        query("DELETE FROM grants WHERE guild = $1 AND member = $2 AND role = $3")
            .bind(number(grant.guild))
            .bind(number(grant.member))
            .bind(number(grant.role))
            .execute(&self.writers)
            .await?;
        Ok(())
    }
}
