//! Gets a reply to Discord in time: at once if it can, and otherwise after a deferral.

use std::sync::Arc;
use std::time::Duration;

use reqwest::{Method, StatusCode};
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};
use twilight_model::application::interaction::InteractionType;
use twilight_model::channel::message::MessageFlags;
use twilight_model::http::interaction::InteractionResponseType as Kind;

use super::api::Failure;
use super::incoming::{Interaction, Message};
use super::outgoing::{self, Payload, Writer};
use super::service::Service;
use crate::card::{Card, Reply};
use crate::ids::UserId;
use crate::request::Input;
use crate::words::{language_of, texts};

/// Discord allows 3 s, and the network needs some of them.
const DEADLINE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Transport {
    Gateway,
    /// Its first answer is its response, which carries no picture.
    Endpoint,
}

fn response(kind: Kind, Payload { json, files }: Payload) -> Payload {
    let json = json!({ "type": kind, "data": json });
    Payload { json, files }
}

fn private(mut payload: Payload) -> Payload {
    payload.json["flags"] = json!(MessageFlags::EPHEMERAL);
    payload
}

impl Service {
    /// `send_first` gets the first answer, unless a repeated event needs none.
    pub(super) async fn answer<Sent: Future<Output = ()>>(
        self: &Arc<Self>,
        interaction: &Interaction,
        transport: Transport,
        send_first: impl FnOnce(Payload) -> Sent,
    ) {
        let request = interaction.request();
        let writer = Writer {
            pictures: &self.pictures,
            asker: request.as_ref().map_or(UserId::new(1), |it| it.asker.id),
            attaches_pictures: transport == Transport::Gateway,
        };
        let told = |key| {
            let language = language_of(interaction.locale.as_deref().unwrap_or_default());
            Reply::Aside(Card::refusal(texts(language).get(key)))
        };
        let request = match request {
            Ok(request) => request,
            Err(key) => return send_first(first(interaction, &writer, told(key))).await,
        };
        let deferral = deferral(interaction, &request.input);
        // A task of its own, so that its transaction never waits for the network.
        let service = self.clone();
        let mut work = self
            .tasks
            .spawn(async move { service.bot.handle(&request, &*service).await });
        match timeout(DEADLINE, &mut work).await {
            Ok(Ok(Reply::Repeated(_))) if transport == Transport::Gateway => {}
            Ok(reply) => {
                let reply = reply.unwrap_or_else(|_| told("bot-broken"));
                send_first(first(interaction, &writer, reply)).await;
            }
            Err(_) => {
                send_first(deferral.into()).await;
                let reply = work.await.unwrap_or_else(|_| told("bot-broken"));
                self.follow_up(interaction, &writer, reply).await;
            }
        }
    }

    pub(super) async fn call_back(&self, interaction: &Interaction, payload: Payload) {
        let path = format!(
            "/interactions/{}/{}/callback",
            interaction.id, interaction.token
        );
        self.deliver(Method::POST, &path, payload).await;
    }

    /// What was done is stored by now, so an answer that cannot be sent is only logged.
    async fn deliver(&self, method: Method, path: &str, payload: Payload) {
        let mut sent = self.api.send(method.clone(), path, Some(&payload)).await;
        let again = match &sent {
            Err(failure) if failure.is(StatusCode::UNAUTHORIZED) => None,
            // The endpoint's deferral may not have reached Discord yet.
            Err(failure) if failure.is(StatusCode::NOT_FOUND) => {
                sleep(Duration::from_secs(1)).await;
                Some(payload).filter(|_| path.starts_with("/webhooks/"))
            }
            // The channel may forbid files, and the words matter more than the picture.
            Err(Failure::Refused { .. }) => payload.without_picture(),
            _ => None,
        };
        if let Some(payload) = again {
            sent = self.api.send(method, path, Some(&payload)).await;
        }
        if let Err(failure) = sent {
            tracing::warn!("an answer was lost: {failure}");
        }
    }

    async fn follow_up(&self, interaction: &Interaction, writer: &Writer<'_>, reply: Reply) {
        if interaction.kind == InteractionType::ApplicationCommandAutocomplete {
            return;
        }
        let webhook = format!(
            "/webhooks/{}/{}",
            interaction.application_id, interaction.token
        );
        let replaces = matches!(reply, Reply::Card(_)) || interaction.message.is_none();
        let Some(message) = reply.into_card().map(|card| writer.message(card)) else {
            return;
        };
        let (method, path, message) = if replaces {
            (
                Method::PATCH,
                format!("{webhook}/messages/@original"),
                message,
            )
        } else {
            (Method::POST, webhook, private(message))
        };
        self.deliver(method, &path, message).await;
    }

    /// A text command. Its answer is public, and a form needs a button first.
    pub(super) async fn answer_message(&self, message: Message) -> Option<()> {
        let guild = message.guild_id.filter(|_| message.is_from_a_person())?;
        let text = self.bot.command_in(guild, &message.content).await?;
        let locale = self
            .guilds()
            .get(&guild)
            .and_then(|it| it.preferred_locale.clone());
        let mut request = message.request(text, locale.as_deref())?;
        let parent = self.parents.of(guild, message.channel_id);
        request.channels.extend(parent);
        let card = match self.bot.handle(&request, self).await {
            Reply::Repeated(_) | Reply::TooFast(_) => return None,
            reply => reply.into_card()?,
        };
        let writer = Writer {
            pictures: &self.pictures,
            asker: request.asker.id,
            attaches_pictures: true,
        };
        let mut reply = writer.message(card);
        reply.json["message_reference"] =
            json!({ "message_id": message.id, "fail_if_not_exists": false });
        // A second try then cannot post it twice.
        reply.json["nonce"] = json!(message.id);
        reply.json["enforce_nonce"] = true.into();
        let path = format!("/channels/{}/messages", message.channel_id);
        self.deliver(Method::POST, &path, reply).await;
        Some(())
    }
}

fn first(interaction: &Interaction, writer: &Writer, reply: Reply) -> Payload {
    let suggest = |all| {
        response(
            Kind::ApplicationCommandAutocompleteResult,
            outgoing::suggestions(all).into(),
        )
    };
    match reply {
        Reply::Suggestions(all) => suggest(&all),
        _ if interaction.kind == InteractionType::ApplicationCommandAutocomplete => suggest(&[]),
        Reply::Form(form) => response(Kind::Modal, writer.form(&form).into()),
        Reply::Card(card) if interaction.message.is_some() => {
            response(Kind::UpdateMessage, writer.message(card))
        }
        Reply::Card(card) => response(Kind::ChannelMessageWithSource, writer.message(card)),
        Reply::Aside(card) | Reply::Repeated(card) | Reply::TooFast(card) => response(
            Kind::ChannelMessageWithSource,
            private(writer.message(card)),
        ),
    }
}

/// Autocomplete cannot be deferred, so it gets no choices.
fn deferral(interaction: &Interaction, input: &Input) -> Value {
    match input {
        Input::Suggest(..) => {
            json!({ "type": Kind::ApplicationCommandAutocompleteResult, "data": { "choices": [] } })
        }
        _ if interaction.message.is_some() => json!({ "type": Kind::DeferredUpdateMessage }),
        Input::Command(command, _) if command.is_private() => {
            let data = json!({ "flags": MessageFlags::EPHEMERAL });
            json!({ "type": Kind::DeferredChannelMessageWithSource, "data": data })
        }
        _ => json!({ "type": Kind::DeferredChannelMessageWithSource }),
    }
}
