//! Discord's REST API, within its rate limits.
//!
//! twilight-http is not used: it repeats a global 429 without waiting, and it logs paths, which
//! hold interactions' tokens.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use reqwest::multipart::{Form, Part};
use reqwest::{Client, Method, RequestBuilder, Response, StatusCode, Url, redirect};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::time::{Instant, sleep, sleep_until};

use super::outgoing::Payload;
use crate::request::Unfetched;

const USER_AGENT: &str = concat!("DiscordBot (farm-bot, ", env!("CARGO_PKG_VERSION"), ")");
const ATTACHMENT_HOSTS: [&str; 2] = ["cdn.discordapp.com", "media.discordapp.net"];
const TIMEOUT: Duration = Duration::from_secs(30);
const MAX_TRIES: u32 = 5;
/// An interaction's token lasts no longer.
const MAX_WAIT: Duration = Duration::from_secs(15 * 60);
/// Stands for every path that needs the bot's token.
const GLOBAL: &str = "";

pub(crate) struct Api {
    client: Client,
    /// It ends in `/api/v10`.
    base: Url,
    token: Option<String>,
    /// Each further 401 would count towards a ban.
    is_token_refused: AtomicBool,
    /// When each path may be asked for again.
    holds: Mutex<HashMap<String, Instant>>,
}

/// It never holds a path or a token.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error("Discord does not accept DISCORD_TOKEN: reset it on the portal's Bot page")]
    Token,
    #[error("Discord answered {status}: {message} (code {code})")]
    Refused {
        status: StatusCode,
        code: u64,
        message: String,
    },
    #[error("Discord cannot be reached: {0:#}")]
    Unreachable(anyhow::Error),
    #[error("Discord's answer cannot be read: {0}")]
    Unreadable(#[from] serde_json::Error),
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        Self::Unreachable(error.without_url().into())
    }
}

impl Failure {
    pub(crate) fn is(&self, wanted: StatusCode) -> bool {
        matches!(self, Self::Refused { status, .. } if *status == wanted)
    }
}

impl Api {
    /// `address` may have `/api` or `/api/v10` at its end, or neither.
    pub(crate) fn new(address: &Url, token: Option<String>) -> anyhow::Result<Self> {
        let root = address
            .path()
            .trim_end_matches('/')
            .trim_end_matches("/v10");
        let mut base = address.clone();
        base.set_path(&format!("{}/api/v10", root.trim_end_matches("/api")));
        let client = Client::builder()
            .user_agent(USER_AGENT)
            .redirect(redirect::Policy::none())
            .timeout(TIMEOUT);
        Ok(Self {
            client: client.build()?,
            base,
            token,
            is_token_refused: AtomicBool::new(false),
            holds: Mutex::default(),
        })
    }

    pub(crate) fn token(&self) -> Option<&str> {
        self.token.as_deref()
    }

    pub(crate) async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, Failure> {
        Ok(serde_json::from_value(
            self.send(Method::GET, path, None).await?,
        )?)
    }

    /// Waits as long as a 429 asks, and tries again after a fault that is not the request's.
    pub(super) async fn send(
        &self,
        method: Method,
        path: &str,
        payload: Option<&Payload>,
    ) -> Result<Value, Failure> {
        // An interaction's own token is in these paths, and the global limit spares them.
        let is_as_bot = !path.starts_with("/interactions/") && !path.starts_with("/webhooks/");
        let mut tries = 0;
        loop {
            tries += 1;
            self.wait_for(path).await;
            if is_as_bot {
                self.wait_for(GLOBAL).await;
            }
            let request = self.request(method.clone(), path, payload, is_as_bot)?;
            let answer = match request.send().await {
                Ok(response) => self.read(path, response, is_as_bot).await,
                Err(error) => Err(error.into()),
            };
            match &answer {
                _ if tries == MAX_TRIES => return answer,
                Err(failure) if failure.is(StatusCode::TOO_MANY_REQUESTS) => {}
                Err(Failure::Refused { status, .. }) if !status.is_server_error() => return answer,
                Ok(_) | Err(Failure::Token) => return answer,
                Err(_) => sleep(Duration::from_millis(100) * tries).await,
            }
        }
    }

    fn request(
        &self,
        method: Method,
        path: &str,
        payload: Option<&Payload>,
        is_as_bot: bool,
    ) -> Result<RequestBuilder, Failure> {
        let mut request = self
            .client
            .request(method.clone(), format!("{}{path}", self.base));
        if is_as_bot {
            let token = self
                .token()
                .filter(|_| !self.is_token_refused.load(Ordering::Relaxed));
            request = request.header(
                "Authorization",
                format!("Bot {}", token.ok_or(Failure::Token)?),
            );
        }
        Ok(match payload {
            None if method == Method::GET => request,
            None => request.header("Content-Length", 0),
            Some(Payload { json, files }) if files.is_empty() => request.json(json),
            Some(Payload { json, files }) => {
                let json = Part::text(json.to_string()).mime_str("application/json")?;
                let mut form = Form::new().percent_encode_noop().part("payload_json", json);
                for (index, file) in files.iter().enumerate() {
                    let part = Part::bytes(file.bytes.clone()).file_name(file.name.clone());
                    form = form.part(format!("files[{index}]"), part);
                }
                request.multipart(form)
            }
        })
    }

    async fn read(
        &self,
        path: &str,
        response: Response,
        is_as_bot: bool,
    ) -> Result<Value, Failure> {
        let status = response.status();
        let header = |name| {
            response
                .headers()
                .get(name)?
                .to_str()
                .ok()?
                .parse::<f64>()
                .ok()
        };
        let retry_after = header("Retry-After");
        if header("X-RateLimit-Remaining") == Some(0.0) {
            self.hold(path, header("X-RateLimit-Reset-After"));
        }
        let body: Value = serde_json::from_slice(&response.bytes().await?).unwrap_or_default();
        if status == StatusCode::TOO_MANY_REQUESTS {
            let seconds = body["retry_after"].as_f64().or(retry_after);
            tracing::warn!(seconds, "Discord asks the bot to slow down");
            self.hold(path, seconds);
            if body["global"] == true {
                self.hold(GLOBAL, seconds);
            }
        }
        if status == StatusCode::UNAUTHORIZED && is_as_bot {
            self.is_token_refused.store(true, Ordering::Relaxed);
            return Err(Failure::Token);
        }
        if status.is_success() {
            return Ok(body);
        }
        Err(Failure::Refused {
            status,
            code: body["code"].as_u64().unwrap_or(0),
            message: body["message"].as_str().unwrap_or_default().into(),
        })
    }

    fn hold(&self, path: &str, seconds: Option<f64>) {
        let wait = Duration::try_from_secs_f64(seconds.unwrap_or(1.0)).unwrap_or_default();
        let now = Instant::now();
        let mut holds = self.holds();
        holds.retain(|_, until| *until > now);
        holds.insert(path.into(), now + wait.min(MAX_WAIT));
    }

    async fn wait_for(&self, path: &str) {
        let until = self.holds().get(path).copied();
        if let Some(until) = until {
            sleep_until(until).await;
        }
    }

    fn holds(&self) -> MutexGuard<'_, HashMap<String, Instant>> {
        self.holds.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// From Discord's own hosts or the API's, with no redirect, and only up to the limit.
    pub(super) async fn download(
        &self,
        address: &str,
        max_bytes: usize,
    ) -> Result<Vec<u8>, Unfetched> {
        let url = Url::parse(address)
            .ok()
            .filter(|url| may_download(url, &self.base));
        let response = self.client.get(url.ok_or(Unfetched::Failed)?).send().await;
        let response = response.ok().filter(|it| it.status().is_success());
        let mut response = response.ok_or(Unfetched::Failed)?;
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await.or(Err(Unfetched::Failed))? {
            bytes.extend(chunk);
            if bytes.len() > max_bytes {
                return Err(Unfetched::TooLarge);
            }
        }
        Ok(bytes)
    }
}

fn may_download(url: &Url, api: &Url) -> bool {
    let is_discords = url
        .host_str()
        .is_some_and(|host| ATTACHMENT_HOSTS.contains(&host));
    is_discords && url.scheme() == "https" && url.port().is_none() || url.origin() == api.origin()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Only the addresses are compared: nothing is asked of any.
    #[test]
    fn attachments_come_only_from_discord_or_the_api() {
        let api = Url::parse("http://127.0.0.1:8000/api/v10").unwrap();
        for (address, is_allowed) in [
            ("https://cdn.discordapp.com/attachments/1/2/a.txt", true),
            ("http://127.0.0.1:8000/files/a.txt", true),
            ("http://127.0.0.1:8001/files/a.txt", false),
            ("http://cdn.discordapp.com/a.txt", false),
            ("https://cdn.discordapp.com:444/a.txt", false),
            ("https://cdn.discordapp.com.example.org/a.txt", false),
            ("https://cdn.discordapp.com@example.org/a.txt", false),
            ("file:///a.txt", false),
        ] {
            let url = Url::parse(address).unwrap();
            assert_eq!(may_download(&url, &api), is_allowed, "{address}");
        }
    }
}
