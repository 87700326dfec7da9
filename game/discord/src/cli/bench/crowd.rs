//! The benchmark's copies of the bot, and the players who post to them as Discord would.

use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use ed25519_dalek::{Signer, SigningKey};
use jiff::Timestamp;
use serde_json::{Value, json};
use tokio::net::TcpListener;

use crate::discord::{Api, Service, endpoint};
use crate::handler::Bot;
use crate::ids::{GuildId, UserId};
use crate::store::{Address, Store};

pub(super) struct Crowd {
    client: reqwest::Client,
    key: SigningKey,
    endpoints: Vec<String>,
    next_id: AtomicU64,
}

pub(super) struct Visitor<'a> {
    crowd: &'a Crowd,
    guild: GuildId,
    user: UserId,
    card: Value,
    pub(super) times: Vec<Duration>,
}

impl Crowd {
    pub(super) async fn gather(database: &Address, copies: u8) -> Result<Self> {
        let mut secret = [0; 32];
        getrandom::fill(&mut secret)?;
        let key = SigningKey::from_bytes(&secret);
        let mut endpoints = Vec::new();
        for _ in 0..copies {
            let listener = TcpListener::bind("127.0.0.1:0").await?;
            let own = format!("http://{}", listener.local_addr()?);
            // Its own address stands for Discord's, so that nothing can leave this machine.
            let api = Api::new(&own.parse()?, None)?;
            let bot = Bot::new(Store::open(database).await?, NonZeroU32::MAX);
            tokio::spawn(endpoint::serve(
                Service::new(bot, api),
                listener,
                key.verifying_key(),
            ));
            endpoints.push(own + "/interactions");
        }
        Ok(Self {
            client: reqwest::Client::builder().no_proxy().build()?,
            key,
            endpoints,
            next_id: AtomicU64::new(Timestamp::now().as_microsecond().cast_unsigned()),
        })
    }

    pub(super) fn visitor(&self, guild: GuildId, user: UserId) -> Visitor<'_> {
        Visitor {
            crowd: self,
            guild,
            user,
            card: Value::Null,
            times: Vec::new(),
        }
    }
}

impl Visitor<'_> {
    pub(super) async fn command(&mut self, name: &str, options: Value) -> Result<()> {
        self.post(json!({ "type": 2, "data": { "name": name, "options": options } }))
            .await
    }

    pub(super) async fn press_the_most(&mut self, sign: char) -> Result<()> {
        let rows = self.card["components"].as_array().into_iter().flatten();
        let buttons = rows
            .filter_map(|row| row["components"].as_array())
            .flatten();
        let best = buttons.max_by_key(|it| it["label"].to_string().matches(sign).count());
        let id = &best.context("the card has no button")?["custom_id"];
        self.post(json!({ "type": 3, "message": {}, "data": { "custom_id": id } }))
            .await
    }

    async fn post(&mut self, mut interaction: Value) -> Result<()> {
        let Crowd {
            client,
            key,
            endpoints,
            next_id,
        } = self.crowd;
        let id = next_id.fetch_add(1, Ordering::Relaxed);
        interaction["id"] = id.to_string().into();
        interaction["application_id"] = "1".into();
        interaction["token"] = "bench".into();
        interaction["guild_id"] = json!(self.guild);
        interaction["locale"] = ["en-US", "pt-BR", "es-ES"][self.user.get() as usize % 3].into();
        interaction["member"] =
            json!({ "permissions": "0", "user": { "id": self.user, "username": "Visitor" } });
        let (body, timestamp) = (
            interaction.to_string(),
            Timestamp::now().as_second().to_string(),
        );
        let signature = key.sign(format!("{timestamp}{body}").as_bytes());
        let request = client
            .post(&endpoints[id as usize % endpoints.len()])
            .header("X-Signature-Ed25519", hex::encode(signature.to_bytes()))
            .header("X-Signature-Timestamp", timestamp)
            .body(body);
        let started = Instant::now();
        let mut answer: Value = request.send().await?.error_for_status()?.json().await?;
        self.times.push(started.elapsed());
        self.card = answer["data"].take();
        // A refusal or a deferral would be quicker than the work, and flatter the figures.
        let is_done = self.card["embeds"].is_array() && self.card["flags"].is_null();
        ensure!(
            is_done,
            "{} was not carried out: {}",
            interaction["data"],
            self.card
        );
        Ok(())
    }
}
