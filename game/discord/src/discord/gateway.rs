//! The gateway. twilight keeps each shard connected, and resumes it.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail};
use futures_util::StreamExt;
use futures_util::future::try_join_all;
use jiff::Timestamp;
use serde::Deserialize;
use serde_json::{Value, from_value};
use twilight_gateway::queue::InMemoryQueue;
use twilight_gateway::{CloseFrame, ConfigBuilder, Intents, Message, Shard, ShardId};

use super::answering::Transport;
use super::api::Failure;
use super::incoming::Interaction;
use super::service::Service;
use crate::ids::{GuildId, RoleId};
use crate::roles::{Role, Roles};

pub(crate) struct Options {
    /// In place of the one that Discord names.
    pub(crate) address: Option<String>,
    pub(crate) shards: Option<u32>,
    pub(crate) reads_messages: bool,
}

/// What Discord advises.
#[derive(Deserialize)]
struct Advice {
    url: String,
    shards: u32,
    session_start_limit: Option<StartLimit>,
}

#[derive(Deserialize)]
struct StartLimit {
    max_concurrency: u16,
    remaining: u32,
    reset_after: u64,
    total: u32,
}

/// Until the service is stopped, or Discord closes a shard for good.
pub(crate) async fn serve(service: &Arc<Service>, options: &Options) -> Result<()> {
    let advice = match (service.api.get("/gateway/bot").await, &options.address) {
        // A gateway that was named may be a proxy, whose API gives no advice.
        (Err(Failure::Refused { .. }), Some(url)) => Advice {
            url: url.clone(),
            shards: 1,
            session_start_limit: None,
        },
        (advice, _) => advice?,
    };
    let queue = advice
        .session_start_limit
        .map_or_else(InMemoryQueue::default, |limit| {
            InMemoryQueue::new(
                limit.max_concurrency,
                limit.remaining.min(limit.total),
                Duration::from_millis(limit.reset_after),
                limit.total,
            )
        });
    let mut intents = Intents::GUILDS;
    intents.set(
        Intents::GUILD_MESSAGES | Intents::MESSAGE_CONTENT,
        options.reads_messages,
    );
    let address: reqwest::Url = options.address.as_ref().unwrap_or(&advice.url).parse()?;
    let token = service.api.token().ok_or(Failure::Token)?;
    let config = ConfigBuilder::new(token.into(), intents)
        .proxy_url(address.as_str().trim_end_matches('/').into())
        .queue(queue)
        .build();
    let count = options.shards.unwrap_or(advice.shards).max(1);
    let shards =
        (0..count).map(|index| Shard::with_config(ShardId::new(index, count), config.clone()));
    try_join_all(shards.map(|shard| run(service, shard))).await?;
    Ok(())
}

async fn run(service: &Arc<Service>, mut shard: Shard) -> Result<()> {
    let number = shard.id().number();
    let mut last_code = None;
    while let Some(received) = service.stop.run_until_cancelled(shard.next()).await {
        match received {
            Some(Ok(Message::Text(event))) => {
                if let Err(error) = service.take_event(number, &event) {
                    tracing::warn!(shard = number, "an event cannot be read: {error}");
                }
            }
            Some(Ok(Message::Close(frame))) => {
                last_code = frame.map(|frame| frame.code);
                tracing::info!(shard = number, code = last_code, "disconnected");
            }
            Some(Err(error)) => tracing::warn!(shard = number, "{error}"),
            None => return closed_for_good(last_code),
        }
    }
    shard.close(CloseFrame::NORMAL);
    let closing = async { while let Some(Ok(Message::Text(_))) = shard.next().await {} };
    _ = tokio::time::timeout(Duration::from_secs(2), closing).await;
    Ok(())
}

fn closed_for_good(code: Option<u16>) -> Result<()> {
    match code.unwrap_or_default() {
        4004 => Err(Failure::Token.into()),
        4014 => bail!(
            "Discord refused the message content intent (4014): switch on Message Content Intent \
             on the portal's Bot page, or leave out --prefix-commands"
        ),
        4011 => bail!("Discord wants more shards (4011): raise --shards, or leave it out"),
        code => bail!("Discord closed the gateway for good, with code {code}"),
    }
}

impl Service {
    fn take_event(self: &Arc<Self>, shard: u32, event: &str) -> serde_json::Result<()> {
        let mut event: Value = serde_json::from_str(event)?;
        let mut data = event["d"].take();
        let service = self.clone();
        match event["t"].as_str().unwrap_or_default() {
            "READY" => tracing::info!(shard, "connected"),
            "RESUMED" => tracing::info!(shard, "resumed"),
            "INTERACTION_CREATE" => {
                let interaction: Interaction = from_value(data)?;
                self.tasks.spawn(async move {
                    let send_first = |payload| service.call_back(&interaction, payload);
                    service
                        .answer(&interaction, Transport::Gateway, send_first)
                        .await;
                });
            }
            "MESSAGE_CREATE" => {
                let message = from_value(data)?;
                self.tasks
                    .spawn(async move { service.answer_message(message).await });
            }
            // An outage, and no leaving.
            "GUILD_CREATE" | "GUILD_DELETE" if data["unavailable"] == true => {}
            "GUILD_CREATE" | "GUILD_UPDATE" => {
                let guild: Roles = from_value(data)?;
                self.note_presence(guild.id, true);
                self.guilds().insert(guild.id, guild.into());
            }
            "GUILD_DELETE" => {
                let id = from_value(data["id"].take())?;
                self.note_presence(id, false);
                self.guilds().remove(&id);
            }
            "GUILD_ROLE_CREATE" | "GUILD_ROLE_UPDATE" => {
                let role: Role = from_value(data["role"].take())?;
                self.replace_role(from_value(data["guild_id"].take())?, role.id, Some(role));
            }
            "GUILD_ROLE_DELETE" => {
                let role = from_value(data["role_id"].take())?;
                self.replace_role(from_value(data["guild_id"].take())?, role, None);
            }
            _ => {}
        }
        Ok(())
    }

    fn replace_role(&self, guild: GuildId, id: RoleId, role: Option<Role>) {
        if let Some(guild) = self.guilds().get_mut(&guild) {
            let roles = &mut Arc::make_mut(guild).roles;
            roles.retain(|it| it.id != id);
            roles.extend(role);
        }
    }

    fn note_presence(&self, guild: GuildId, is_there: bool) {
        let store = self.bot.store.clone();
        self.tasks.spawn(async move {
            let noted = match is_there {
                true => store.note_return(guild).await,
                false => store.note_leaving(guild, Timestamp::now()).await,
            };
            noted.unwrap_or_else(|error| tracing::error!(%guild, "{error:#}"));
        });
    }
}
