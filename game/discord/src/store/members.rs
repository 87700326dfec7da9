//! The players.

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use sqlx::{query, query_as};

use super::{Tx, id, number};
use crate::ids::UserId;
use crate::member::Member;

/// What `/top` ranks by.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Measure {
    Acorns,
    Xp,
}

impl Measure {
    pub(crate) const ALL: [Self; 2] = [Self::Acorns, Self::Xp];
}

/// A member as stored.
#[derive(Clone, PartialEq)]
pub(crate) struct Saved {
    pub(crate) id: UserId,
    /// Empty for one who has only been given things.
    pub(crate) name: String,
    pub(crate) member: Member,
}

/// A line of a ranking.
pub(crate) struct Ranked {
    pub(crate) id: UserId,
    pub(crate) name: String,
    pub(crate) value: u64,
}

pub(super) fn ranked(rows: Vec<(i64, String, i64)>) -> Result<Vec<Ranked>> {
    let line = |(member, name, value): (i64, String, i64)| {
        Ok(Ranked {
            id: id(member)?,
            name,
            value: value.cast_unsigned(),
        })
    };
    rows.into_iter().map(line).collect()
}

impl Tx {
    pub(crate) async fn member(&mut self, id: UserId) -> Result<Option<Saved>> {
        let row: Option<(String, String)> =
            query_as("SELECT name, body FROM members WHERE guild = $1 AND member = $2")
                .bind(number(self.guild))
                .bind(number(id))
                .fetch_optional(&mut *self.sql)
                .await?;
        let Some((name, body)) = row else {
            return Ok(None);
        };
        let member = serde_json::from_str(&body).with_context(|| format!("member {id}"))?;
        Ok(Some(Saved { id, name, member }))
    }

    /// Gives the bytes that it takes.
    pub(crate) async fn save_member(&mut self, saved: &Saved) -> Result<usize> {
        let body = serde_json::to_string(&saved.member)?;
        query(
            "INSERT INTO members VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (guild, member)
             DO UPDATE SET name = $3, acorns = $4, xp = $5, body = $6",
        )
        .bind(number(self.guild))
        .bind(number(saved.id))
        .bind(&saved.name)
        .bind(saved.member.player.coins().cast_signed())
        .bind(saved.member.player.xp().cast_signed())
        .bind(&body)
        .execute(&mut *self.sql)
        .await?;
        Ok(body.len())
    }

    /// It reads an index from its top, so a large guild costs no more than a small one.
    pub(crate) async fn top(&mut self, measure: Measure, count: u32) -> Result<Vec<Ranked>> {
        let statement = match measure {
            Measure::Acorns => {
                "SELECT member, name, acorns FROM members WHERE guild = $1
                 ORDER BY acorns DESC, member LIMIT $2"
            }
            Measure::Xp => {
                "SELECT member, name, xp FROM members WHERE guild = $1
                 ORDER BY xp DESC, member LIMIT $2"
            }
        };
        let top = query_as(statement)
            .bind(number(self.guild))
            .bind(i64::from(count));
        ranked(top.fetch_all(&mut *self.sql).await?)
    }

    /// What a member has done in the Valley. Their scores stay.
    pub(crate) async fn reset(&mut self, member: UserId) -> Result<()> {
        let statements = [
            "DELETE FROM members WHERE guild = $1 AND member = $2",
            "DELETE FROM grants WHERE guild = $1 AND member = $2",
        ];
        self.run_for(member, &statements).await
    }

    pub(crate) async fn reset_everybody(&mut self) -> Result<()> {
        self.run_for_guild(&[
            "DELETE FROM members WHERE guild = $1",
            "DELETE FROM grants WHERE guild = $1",
            "DELETE FROM stocks WHERE guild = $1",
        ])
        .await
    }

    /// What they did as staff stays in the log, or this would hide an abuse. Their runs stay taken,
    /// by nobody.
    pub(crate) async fn forget(&mut self, member: UserId) -> Result<()> {
        self.reset(member).await?;
        let statements = [
            "DELETE FROM drafts WHERE guild = $1 AND member = $2",
            "DELETE FROM scores WHERE guild = $1 AND member = $2",
            "UPDATE runs SET member = NULL WHERE guild = $1 AND member = $2",
            "UPDATE deeds SET member = NULL WHERE guild = $1 AND member = $2",
        ];
        self.run_for(member, &statements).await
    }

    async fn run_for(&mut self, member: UserId, statements: &[&'static str]) -> Result<()> {
        for &statement in statements {
            query(statement)
                .bind(number(self.guild))
                .bind(number(member))
                .execute(&mut *self.sql)
                .await?;
        }
        Ok(())
    }

    pub(super) async fn run_for_guild(&mut self, statements: &[&'static str]) -> Result<()> {
        for &statement in statements {
            let statement = query(statement).bind(number(self.guild));
            statement.execute(&mut *self.sql).await?;
        }
        Ok(())
    }
}
