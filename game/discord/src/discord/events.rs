//! What the bot does with each of the gateway's events.

use std::sync::Arc;

use jiff::Timestamp;
use serde_json::{Value, from_value};

use super::answering::Transport;
use super::channels::Channel;
use super::incoming::Interaction;
use super::service::Service;
use crate::ids::{GuildId, RoleId};
use crate::roles::{Role, Roles};

impl Service {
    pub(super) fn take_event(self: &Arc<Self>, shard: u32, event: &str) -> serde_json::Result<()> {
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
                let channels = listed_channels(&mut data)?;
                let guild: Roles = from_value(data)?;
                self.parents.note(guild.id, channels);
                self.note_presence(guild.id, true);
                self.guilds().insert(guild.id, guild.into());
            }
            "GUILD_DELETE" => {
                let id = from_value(data["id"].take())?;
                self.note_presence(id, false);
                self.guilds().remove(&id);
                self.parents.forget_guild(id);
            }
            "CHANNEL_CREATE" | "CHANNEL_UPDATE" | "THREAD_CREATE" | "THREAD_UPDATE" => {
                let guild = from_value(data["guild_id"].take())?;
                self.parents.note(guild, [from_value(data)?]);
            }
            "THREAD_LIST_SYNC" => {
                let guild = from_value(data["guild_id"].take())?;
                self.parents.note(guild, listed_channels(&mut data)?);
            }
            "CHANNEL_DELETE" | "THREAD_DELETE" => {
                let guild = from_value(data["guild_id"].take())?;
                self.parents.forget(guild, from_value(data["id"].take())?);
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

fn listed_channels(data: &mut Value) -> serde_json::Result<Vec<Channel>> {
    let mut list = |key: &str| from_value::<Option<Vec<Channel>>>(data[key].take());
    let lists = [list("channels")?, list("threads")?];
    Ok(lists.into_iter().flatten().flatten().collect())
}
