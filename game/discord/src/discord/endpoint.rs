//! The interactions endpoint, to which Discord posts signed requests.

use std::sync::Arc;

use anyhow::Context;
use axum::Router;
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use ed25519_dalek::{Signature, VerifyingKey};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::sync::oneshot;
use twilight_model::http::interaction::InteractionResponseType;

use super::answering::Transport;
use super::incoming::Interaction;
use super::outgoing::Payload;
use super::service::Service;

const PING: u8 = 1;

type Shared = State<(Arc<Service>, VerifyingKey)>;

pub(crate) fn public_key(text: &str) -> anyhow::Result<VerifyingKey> {
    let bytes = hex::decode(text).unwrap_or_default();
    VerifyingKey::try_from(&bytes[..]).ok().context(
        "DISCORD_PUBLIC_KEY is not a key: copy it from the portal's General Information page",
    )
}

/// Until the service is stopped.
pub(crate) async fn serve(
    service: Arc<Service>,
    listener: TcpListener,
    key: VerifyingKey,
) -> anyhow::Result<()> {
    let stopped = service.stop.clone().cancelled_owned();
    let routes = Router::new()
        .route("/interactions", post(interactions))
        .route("/healthz", get(health))
        .with_state((service, key));
    Ok(axum::serve(listener, routes)
        .with_graceful_shutdown(stopped)
        .await?)
}

async fn health(State((service, _)): Shared) -> (StatusCode, &'static str) {
    let patience = std::time::Duration::from_secs(2);
    match tokio::time::timeout(patience, service.bot.store.count_guilds()).await {
        Ok(Ok(_)) => (StatusCode::OK, "ok\n"),
        _ => (
            StatusCode::SERVICE_UNAVAILABLE,
            "the database does not answer\n",
        ),
    }
}

fn verify(key: &VerifyingKey, headers: &HeaderMap, body: &[u8]) -> Option<()> {
    let signature = hex::decode(headers.get("X-Signature-Ed25519")?).ok()?;
    let signed = [headers.get("X-Signature-Timestamp")?.as_bytes(), body].concat();
    key.verify_strict(&signed, &Signature::from_slice(&signature).ok()?)
        .ok()
}

fn json_response(json: &Value) -> Response {
    (
        [(header::CONTENT_TYPE, "application/json")],
        json.to_string(),
    )
        .into_response()
}

async fn interactions(State((service, key)): Shared, headers: HeaderMap, body: Bytes) -> Response {
    if verify(&key, &headers, &body).is_none() {
        return (StatusCode::UNAUTHORIZED, "invalid request signature\n").into_response();
    }
    let json: Value = serde_json::from_slice(&body).unwrap_or_default();
    if json["type"] == PING {
        return json_response(&json!({ "type": InteractionResponseType::Pong }));
    }
    let Ok(interaction) = serde_json::from_value::<Interaction>(json) else {
        return (StatusCode::BAD_REQUEST, "it is not an interaction\n").into_response();
    };
    let (respond, response) = oneshot::channel();
    // It outlives this request, for what follows a deferral.
    service.tasks.clone().spawn(async move {
        let send_first = async |payload: Payload| {
            if payload.files.is_empty() {
                _ = respond.send(json_response(&payload.json));
            } else {
                service.call_back(&interaction, payload).await;
                _ = respond.send(StatusCode::ACCEPTED.into_response());
            }
        };
        service
            .answer(&interaction, Transport::Endpoint, send_first)
            .await;
    });
    let failed = |_| StatusCode::INTERNAL_SERVER_ERROR.into_response();
    response.await.unwrap_or_else(failed)
}
