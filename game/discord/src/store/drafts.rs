//! The open editors.

use anyhow::Result;
use jiff::Timestamp;
use sqlx::{query, query_scalar};

use super::{Tx, number};
use crate::action::DraftId;
use crate::ids::UserId;

/// For one author in one guild. The one longest untouched makes room.
const MAX_DRAFTS: i64 = 25;

impl Tx {
    pub(crate) async fn draft(&mut self, id: DraftId, author: UserId) -> Result<Option<String>> {
        let draft =
            query_scalar("SELECT body FROM drafts WHERE id = $1 AND guild = $2 AND member = $3")
                .bind(id.cast_signed())
                .bind(number(self.guild))
                .bind(number(author));
        Ok(draft.fetch_optional(&mut *self.sql).await?)
    }

    pub(crate) async fn save_draft(
        &mut self,
        id: DraftId,
        author: UserId,
        body: &str,
        now: Timestamp,
    ) -> Result<()> {
        query(
            "INSERT INTO drafts VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (id) DO UPDATE SET body = $4, changed_at = $5",
        )
        .bind(id.cast_signed())
        .bind(number(self.guild))
        .bind(number(author))
        .bind(body)
        .bind(now.as_second())
        .execute(&mut *self.sql)
        .await?;
        query(
            "DELETE FROM drafts WHERE guild = $1 AND member = $2 AND id NOT IN (
                SELECT id FROM drafts WHERE guild = $1 AND member = $2
                ORDER BY changed_at DESC, id DESC LIMIT $3)",
        )
        .bind(number(self.guild))
        .bind(number(author))
        .bind(MAX_DRAFTS)
        .execute(&mut *self.sql)
        .await?;
        Ok(())
    }

    pub(crate) async fn delete_draft(&mut self, id: DraftId) -> Result<()> {
        let delete = query("DELETE FROM drafts WHERE id = $1").bind(id.cast_signed());
        delete.execute(&mut *self.sql).await?;
        Ok(())
    }
}
