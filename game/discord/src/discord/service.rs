//! What the gateway and the endpoint share.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use reqwest::Method;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::api::Api;
use super::channels::Parents;
use super::pictures::Pictures;
use crate::commands::registration;
use crate::handler::Bot;
use crate::ids::{self, GuildId};
use crate::request::{Outside, Unfetched, Upload};
use crate::roles::Roles;

pub(crate) struct Service {
    pub(crate) bot: Bot,
    pub(crate) api: Api,
    pub(super) pictures: Pictures,
    /// Kept current by the gateway's events. The endpoint gets none, and so keeps none.
    guilds: Mutex<HashMap<GuildId, Arc<Roles>>>,
    pub(super) parents: Parents,
    /// The answers that a clean stop waits for.
    pub(crate) tasks: TaskTracker,
    pub(crate) stop: CancellationToken,
}

impl Service {
    pub(crate) fn new(bot: Bot, api: Api) -> Arc<Self> {
        Arc::new(Self {
            bot,
            api,
            pictures: Pictures::default(),
            guilds: Mutex::default(),
            parents: Parents::default(),
            tasks: TaskTracker::new(),
            stop: CancellationToken::new(),
        })
    }

    pub(super) fn guilds(&self) -> MutexGuard<'_, HashMap<GuildId, Arc<Roles>>> {
        self.guilds.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Only if they have changed, since Discord allows few registrations a day.
    pub(crate) async fn register(&self, application: &str, is_forced: bool) -> anyhow::Result<()> {
        let commands = registration::for_discord();
        let (owner, version) = (ids::digest(application), ids::digest(commands.to_string()));
        if !is_forced && self.bot.store.registered(&owner).await? == Some(version.clone()) {
            return Ok(());
        }
        let path = format!("/applications/{application}/commands");
        self.api
            .send(Method::PUT, &path, Some(&commands.into()))
            .await?;
        tracing::info!("registered the commands");
        self.bot.store.note_registered(&owner, &version).await
    }
}

impl Outside for Service {
    async fn roles(&self, guild: GuildId) -> Option<Arc<Roles>> {
        let known = self.guilds().get(&guild).cloned();
        if known.is_some() {
            return known;
        }
        let fetched = self.api.get::<Roles>(&format!("/guilds/{guild}")).await;
        let fetched = fetched.inspect_err(|failure| tracing::warn!(%guild, "no roles: {failure}"));
        fetched.ok().map(Arc::new)
    }

    async fn download(&self, upload: &Upload, max_bytes: usize) -> Result<Vec<u8>, Unfetched> {
        self.api.download(&upload.address, max_bytes).await
    }
}
