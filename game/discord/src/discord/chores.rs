//! What the bot does unasked: it grants the roles that were won, and tidies up.

use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::Result;
use jiff::{SignedDuration, Timestamp};
use reqwest::Method;
use serde::Deserialize;
use tokio::time::sleep;

use super::api::Failure;
use super::service::Service;
use crate::ids::GuildId;
use crate::request::Outside;
use crate::store::Grant;

/// Each second. With every one refused, that is still well short of a ban.
const GRANTS_AT_ONCE: i64 = 5;
const MAX_RETRY_SECONDS: i64 = 3600;
const UNKNOWN_ROLE: u64 = 10011;
const TIDY_EVERY: Duration = Duration::from_secs(3600);
const GUILDS_A_PAGE: usize = 200;

impl Service {
    /// It never ends. Being cut short at any point loses nothing.
    pub(crate) async fn do_chores(&self, application: &str) {
        let has_token = self.api.token().is_some();
        let granting = async {
            if !has_token {
                return;
            }
            loop {
                report("granting roles", self.grant_due_roles().await);
                sleep(Duration::from_secs(1)).await;
            }
        };
        let tidying = async {
            loop {
                self.bot.tidy();
                // First, so that a guild that took the bot back while it was off is not erased.
                if has_token {
                    report("listing the guilds", self.note_guilds().await);
                }
                report(
                    "tidying the database",
                    self.bot.store.expire(Timestamp::now()).await,
                );
                if has_token {
                    report(
                        "uploading the emoji",
                        self.pictures.upload(&self.api, application).await,
                    );
                }
                sleep(TIDY_EVERY).await;
            }
        };
        tokio::join!(granting, tidying);
    }

    async fn grant_due_roles(&self) -> Result<()> {
        let store = &self.bot.store;
        for grant in store.due_grants(Timestamp::now(), GRANTS_AT_ONCE).await? {
            let wait = (2 << grant.tries.min(20)).min(MAX_RETRY_SECONDS);
            let next_try = Timestamp::now() + SignedDuration::from_secs(wait);
            if store.take_grant(&grant, next_try).await? && self.is_settled(&grant).await {
                store.finish_grant(&grant).await?;
            }
        }
        Ok(())
    }

    /// Tries to grant it, and says whether there is no more to do.
    async fn is_settled(&self, grant: &Grant) -> bool {
        let Grant {
            guild,
            member,
            role,
            ..
        } = *grant;
        let Some(roles) = self.roles(guild).await else {
            return false;
        };
        // A title that only looks like an id.
        let Some(found) = roles.get(role) else {
            return true;
        };
        if !roles.is_harmless(found) {
            tracing::warn!(%guild, %role, "not granted: the role can moderate");
            return true;
        }
        let path = format!("/guilds/{guild}/members/{member}/roles/{role}");
        match self.api.send(Method::PUT, &path, None).await {
            Ok(_)
            | Err(Failure::Refused {
                code: UNKNOWN_ROLE, ..
            }) => true,
            Err(failure) => {
                let hint = "is the bot's own role above it?";
                tracing::warn!(%guild, %role, "not granted yet; {hint} {failure}");
                false
            }
        }
    }

    /// The endpoint hears of no leaving, nor does a gateway that is off.
    async fn note_guilds(&self) -> Result<()> {
        #[derive(Deserialize)]
        struct Listed {
            id: GuildId,
        }
        let mut all = BTreeSet::new();
        loop {
            let after = all.last().map_or(0, |id: &GuildId| id.get());
            let path = format!("/users/@me/guilds?limit={GUILDS_A_PAGE}&after={after}");
            let page: Vec<Listed> = self.api.get(&path).await?;
            let known = all.len();
            all.extend(page.iter().map(|guild| guild.id));
            if all.len() - known < GUILDS_A_PAGE {
                return self.bot.store.note_guilds(&all, Timestamp::now()).await;
            }
        }
    }
}

fn report(chore: &str, result: Result<()>) {
    result.unwrap_or_else(|error| tracing::warn!("{chore}: {error:#}"));
}
