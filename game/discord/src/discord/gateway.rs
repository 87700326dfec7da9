//! The gateway. twilight keeps each shard connected, and resumes it.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail};
use futures_util::StreamExt;
use futures_util::future::try_join_all;
use serde::Deserialize;
use twilight_gateway::queue::InMemoryQueue;
use twilight_gateway::{CloseFrame, ConfigBuilder, Intents, Message, Shard, ShardId};

use super::api::Failure;
use super::service::Service;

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
