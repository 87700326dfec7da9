//! The stand-in's REST API.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use axum::Router;
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Request};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::net::TcpListener;

use super::{APPLICATION, Discord, Received, State, TOKEN, contract, guild, log};

/// Discord's own limit on a bot's upload.
const MAX_UPLOAD: usize = 10 << 20;

pub(super) async fn serve(listener: TcpListener, discord: Discord) {
    let routes = Router::new().fallback(move |request| handle(discord.clone(), request));
    axum::serve(listener, routes.layer(DefaultBodyLimit::max(MAX_UPLOAD)))
        .await
        .unwrap();
}

async fn handle(discord: Discord, request: Request) -> Response {
    if let Some(name) = request.uri().path().strip_prefix("/attachments/") {
        let file = discord.state().files.get(name).cloned();
        return file.ok_or(StatusCode::NOT_FOUND).into_response();
    }
    let token = request.headers().get("Authorization").cloned();
    // A bot that was killed leaves a request half sent.
    let Ok(received) = read(request).await else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    let is_authorised = token.is_some_and(|it| it == format!("Bot {TOKEN}"));
    let (status, body) = discord.receive(received, is_authorised);
    (StatusCode::from_u16(status).unwrap(), body.to_string()).into_response()
}

async fn read(request: Request) -> Result<Received> {
    let mut received = Received {
        method: request.method().to_string(),
        path: request.uri().path().into(),
        body: Value::Null,
        files: Vec::new(),
    };
    let kind = request.headers().get("Content-Type");
    if kind.is_some_and(|it| it.as_bytes().starts_with(b"multipart/")) {
        let mut parts = Multipart::from_request(request, &()).await?;
        while let Some(part) = parts.next_field().await? {
            let is_next_file = part.name() == Some(&format!("files[{}]", received.files.len()));
            match part.file_name().filter(|_| is_next_file).map(String::from) {
                Some(name) => received.files.push((name, part.bytes().await?.into())),
                None => received.body = serde_json::from_slice(&part.bytes().await?)?,
            }
        }
    } else if kind.is_some() {
        let bytes = axum::body::to_bytes(request.into_body(), MAX_UPLOAD).await?;
        received.body = serde_json::from_slice(&bytes)?;
    }
    Ok(received)
}

impl Discord {
    pub(crate) fn receive(&self, request: Received, is_authorised: bool) -> (u16, Value) {
        log(&request);
        let mut state = self.state();
        state.requests.push(request.clone());
        state
            .answer(&request, is_authorised)
            .unwrap_or_else(|fault| {
                state
                    .faults
                    .push(format!("{} {}: {fault:#}", request.method, request.path));
                (
                    400,
                    json!({ "code": 50035, "message": "Invalid Form Body" }),
                )
            })
    }
}

impl State {
    fn answer(&mut self, request: &Received, is_authorised: bool) -> Result<(u16, Value)> {
        let path = request
            .path
            .strip_prefix("/api/v10/")
            .context("it is not API v10")?;
        let is_as_bot = !path.starts_with("interactions/") && !path.starts_with("webhooks/");
        let is_held = |path: &str| {
            self.holds
                .get(path)
                .is_some_and(|until| Instant::now() < *until)
        };
        ensure!(
            !(is_held(path) || is_as_bot && is_held("")),
            "it did not wait out a 429"
        );
        if let Some(index) = self.refusals.iter().position(|it| path.contains(it.0)) {
            let (_, status, body) = self.refusals.remove(index);
            if let Some(seconds) = body["retry_after"].as_f64() {
                let held = if body["global"] == true { "" } else { path };
                self.holds.insert(
                    held.into(),
                    Instant::now() + Duration::from_secs_f64(seconds),
                );
            }
            return Ok((status, body));
        }
        if is_as_bot && !is_authorised {
            return Ok((401, json!({ "code": 0, "message": "401: Unauthorized" })));
        }
        let steps: Vec<_> = path.split('/').collect();
        let body = match (request.method.as_str(), &steps[..]) {
            ("POST", ["interactions", _, token, "callback"]) => self.callback(token, request)?,
            ("POST", ["webhooks", APPLICATION, token])
            | ("PATCH", ["webhooks", APPLICATION, token, "messages", "@original"]) => {
                let exchange = self.exchanges.get(*token).context("no such token")?;
                // The endpoint's response may still be on its way.
                if !exchange.is_acknowledged {
                    return Ok((404, json!({ "code": 10015, "message": "Unknown Webhook" })));
                }
                self.deliver(token, request)?
            }
            ("POST", ["channels", _, "messages"]) => {
                ensure!(
                    request.body["flags"].is_null(),
                    "a message cannot be private"
                );
                let asked = request.body["message_reference"]["message_id"].as_str();
                self.deliver(asked.context("it replies to nothing")?, request)?
            }
            ("PUT", ["applications", APPLICATION, "commands"]) => {
                contract::commands(&request.body)?;
                self.commands = request.body.as_array().cloned().unwrap_or_default();
                request.body.clone()
            }
            ("GET", ["applications", APPLICATION, "commands"]) => json!(self.commands),
            (method, ["applications", APPLICATION, "emojis"]) => {
                return self.emoji(method, &request.body);
            }
            ("GET", ["applications", "@me"]) => {
                let flags = u64::from(self.allows_message_content) << 19;
                json!({ "id": APPLICATION, "name": "Valley", "flags": flags })
            }
            ("GET", ["gateway", "bot"]) => json!({
                "url": self.gateway,
                "shards": self.shard_count,
                "session_start_limit": { "total": 1000, "remaining": 1000, "reset_after": 60_000, "max_concurrency": 16 },
            }),
            ("GET", ["users", "@me", "guilds"]) => {
                self.guilds.iter().map(|&id| guild(id)).collect()
            }
            ("GET", ["guilds", id]) => guild(id.parse()?),
            ("PUT", ["guilds", _, "members", _, "roles", _]) => Value::Null,
            _ => bail!("the stand-in has no such route"),
        };
        Ok((200, body))
    }

    fn callback(&mut self, token: &str, request: &Received) -> Result<Value> {
        let exchange = self.exchanges.get_mut(token).context("no such token")?;
        ensure!(!exchange.is_acknowledged, "it is answered twice");
        ensure!(
            exchange.sent.elapsed() < Duration::from_secs(3),
            "it is answered too late"
        );
        exchange.is_acknowledged = true;
        let (event, data) = (&exchange.event, &request.body["data"]);
        let has_message = !event["message"].is_null();
        match (
            event["type"].as_u64().unwrap(),
            request.body["type"].as_u64(),
        ) {
            (4, Some(8)) => contract::choices(data)?,
            (2 | 3, Some(9)) => contract::form(data)?,
            (2 | 3 | 5, Some(4)) => contract::message(data, &request.files)?,
            (3 | 5, Some(7)) if has_message => contract::message(data, &request.files)?,
            (2 | 3 | 5, Some(5)) => {}
            (3 | 5, Some(6)) if has_message => {}
            (asked, answer) => bail!("{answer:?} cannot answer an interaction of type {asked}"),
        }
        _ = exchange.answers.send(request.clone());
        Ok(Value::Null)
    }

    fn deliver(&self, key: &str, request: &Received) -> Result<Value> {
        contract::message(&request.body, &request.files)?;
        let exchange = self.exchanges.get(key).context("nobody asked")?;
        _ = exchange.answers.send(request.clone());
        Ok(json!({ "id": "1" }))
    }

    fn emoji(&mut self, method: &str, body: &Value) -> Result<(u16, Value)> {
        let Some(all) = &mut self.emoji else {
            return Ok((403, json!({ "code": 50001, "message": "Missing Access" })));
        };
        if method == "GET" {
            return Ok((200, json!({ "items": all })));
        }
        let name = body["name"].as_str().unwrap_or_default();
        let is_plain = name
            .chars()
            .all(|it| it.is_ascii_alphanumeric() || it == '_');
        ensure!(
            is_plain && (2..=32).contains(&name.len()),
            "{name} is no emoji's name"
        );
        ensure!(
            all.iter().all(|it| it["name"] != name),
            "{name} is there already"
        );
        ensure!(
            body["image"].to_string().len() < (256 << 10) * 4 / 3,
            "{name} is too large"
        );
        let emoji =
            json!({ "id": (1_400_000_000_000_000_000 + all.len()).to_string(), "name": name });
        all.push(emoji.clone());
        Ok((201, emoji))
    }
}
