//! Each guild's ranking of the Daily. Dates are ISO text, which sorts as they do.

use anyhow::Result;
use jiff::Timestamp;
use jiff::civil::Date;
use replay::Replay;
use sqlx::{query, query_as, query_scalar};

use super::members::ranked;
use super::{Ranked, Tx, number};
use crate::ids::UserId;

impl Tx {
    /// The first to send a run owns it. Says whether that is this member.
    pub(crate) async fn claim_run(&mut self, date: Date, run: u64, member: UserId) -> Result<bool> {
        let owner: Option<i64> = query_scalar(
            "INSERT INTO runs VALUES ($1, $2, $3, $4)
             ON CONFLICT (guild, date, run) DO UPDATE SET member = runs.member RETURNING member",
        )
        .bind(number(self.guild))
        .bind(date.to_string())
        .bind(run.cast_signed())
        .bind(number(member))
        .fetch_one(&mut *self.sql)
        .await?;
        Ok(owner == Some(number(member)))
    }

    /// Keeps it only if it beats the member's best of that date, and says whether it did.
    pub(crate) async fn offer_score(
        &mut self,
        date: Date,
        member: UserId,
        replay: &Replay,
        now: Timestamp,
    ) -> Result<bool> {
        let kept = query(
            "INSERT INTO scores VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT (guild, member, date)
             DO UPDATE SET score = $4, sent_at_microsecond = $5, replay = $6
             WHERE scores.score < $4",
        )
        .bind(number(self.guild))
        .bind(date.to_string())
        .bind(number(member))
        .bind(replay.outcome().score.cast_signed())
        .bind(now.as_microsecond())
        .bind(replay.to_text())
        .execute(&mut *self.sql)
        .await?;
        Ok(kept.rows_affected() == 1)
    }

    /// A tie goes to the earlier.
    pub(crate) async fn ranking(&mut self, date: Date, count: u32) -> Result<Vec<Ranked>> {
        let ranking = query_as(
            "SELECT member, COALESCE(name, ''), score
             FROM scores LEFT JOIN members USING (guild, member)
             WHERE guild = $1 AND date = $2 ORDER BY score DESC, sent_at_microsecond LIMIT $3",
        )
        .bind(number(self.guild))
        .bind(date.to_string())
        .bind(i64::from(count));
        ranked(ranking.fetch_all(&mut *self.sql).await?)
    }

    /// The days in a row with a score, that end on this one.
    pub(crate) async fn streak(&mut self, member: UserId, last: Date) -> Result<u64> {
        let dates: Vec<String> = query_scalar(
            "SELECT date FROM scores WHERE guild = $1 AND member = $2 AND date <= $3
             ORDER BY date DESC",
        )
        .bind(number(self.guild))
        .bind(number(member))
        .bind(last.to_string())
        .fetch_all(&mut *self.sql)
        .await?;
        let unbroken = last.series(jiff::Span::new().days(-1)).zip(dates);
        let unbroken = unbroken.take_while(|(expected, date)| expected.to_string() == *date);
        Ok(unbroken.count() as u64)
    }

    /// `None` once it is too old to be kept.
    pub(crate) async fn replay(&mut self, date: Date, member: UserId) -> Result<Option<String>> {
        let replay = query_scalar(
            "SELECT replay FROM scores
             WHERE guild = $1 AND member = $2 AND date = $3 AND replay <> ''",
        )
        .bind(number(self.guild))
        .bind(number(member))
        .bind(date.to_string());
        Ok(replay.fetch_optional(&mut *self.sql).await?)
    }
}
