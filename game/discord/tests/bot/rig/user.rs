//! A member of the guild, who does what Discord's client would.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;

use ed25519_dalek::Signer;
use serde_json::{Value, json};
use tokio::sync::mpsc::UnboundedReceiver;

use super::{Card, Rig, client, signing_key};
use crate::stand_in::{APPLICATION, Discord, GUILD, Received};

/// Its requests keep no connection, since each test has a runtime of its own.
static CLIENT: LazyLock<reqwest::Client> = LazyLock::new(client);

#[derive(Clone)]
pub(crate) struct User {
    pub(crate) id: u64,
    pub(crate) name: String,
    pub(crate) guild: u64,
    pub(crate) channel: u64,
    pub(crate) roles: Vec<u64>,
    pub(crate) permissions: u64,
    pub(crate) locale: &'static str,
    pub(crate) discord: Discord,
    pub(crate) endpoints: Arc<Mutex<Vec<String>>>,
}

/// What has been sent, and is yet to be answered.
pub(crate) struct Pending(UnboundedReceiver<Received>, Discord);

fn next_id() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1_300_000_000_000_000_000);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl Pending {
    pub(crate) async fn next(&mut self) -> Card {
        for _ in 0..600 {
            if let Ok(answer) =
                tokio::time::timeout(Duration::from_millis(100), self.0.recv()).await
            {
                return Card::from(answer.unwrap());
            }
            self.1.assert_no_faults();
        }
        panic!("it was never answered");
    }

    /// Past any deferral.
    pub(crate) async fn answer(mut self) -> Card {
        match self.next().await {
            deferral if deferral.is_deferral() => self.next().await,
            card => card,
        }
    }

    pub(crate) fn is_unanswered(&self) -> bool {
        self.0.is_empty()
    }
}

impl User {
    pub(super) fn new(rig: &Rig, id: u64) -> Self {
        Self {
            id,
            name: format!("Member {}", id % 1000),
            guild: GUILD,
            channel: 77,
            roles: Vec::new(),
            permissions: 0,
            locale: "en-US",
            discord: rig.discord.clone(),
            endpoints: rig.endpoints.clone(),
        }
    }

    /// Gives an attachment, for a command's option.
    pub(crate) fn attach(&self, name: &str, bytes: impl Into<Vec<u8>>) -> Value {
        let id = next_id().to_string();
        self.discord.state().files.insert(id.clone(), bytes.into());
        json!({ "id": id, "filename": name, "url": format!("{}/attachments/{id}", self.discord.address) })
    }

    fn member(&self) -> Value {
        json!({
            "user": { "id": self.id.to_string(), "username": "someone", "global_name": self.name },
            "roles": Value::from_iter(self.roles.iter().map(u64::to_string)),
            "permissions": self.permissions.to_string(),
        })
    }

    fn interaction(&self, kind: u8, data: Value) -> Value {
        let id = next_id();
        json!({
            "id": id.to_string(),
            "application_id": APPLICATION,
            "token": format!("interaction-token-{id}"),
            "type": kind,
            "guild_id": self.guild.to_string(),
            "channel": { "id": self.channel.to_string(), "type": 0 },
            "member": self.member(),
            "locale": self.locale,
            "data": data,
        })
    }

    /// Only as it is registered. A null option is left out.
    pub(crate) fn command(&self, name: &str, options: Value) -> Value {
        let commands = self.discord.state().commands.clone();
        let command = commands.iter().find(|it| it["name"] == name).expect(name);
        let mut data = json!({ "name": name, "type": 1, "options": [] });
        for (name, value) in options
            .as_object()
            .unwrap()
            .iter()
            .filter(|it| !it.1.is_null())
        {
            let mut known = command["options"].as_array().unwrap().iter();
            let kind = &known.find(|it| it["name"] == *name).expect(name)["type"];
            if let Some(id) = value["id"].as_str() {
                data["resolved"]["attachments"][id] = value.clone();
            }
            let option =
                json!({ "name": name, "type": kind, "value": value.get("id").unwrap_or(value) });
            data["options"].as_array_mut().unwrap().push(option);
        }
        self.interaction(2, data)
    }

    pub(crate) fn pressing(&self, card: &Card, label: &str) -> Value {
        let mut interaction = self.interaction(3, card.press_data(label));
        interaction["message"] = json!({ "id": "1" });
        interaction
    }

    /// `None` where the endpoint has gone.
    pub(crate) async fn send(&self, interaction: &Value) -> Option<Pending> {
        let pending = Pending(self.discord.expect(interaction), self.discord.clone());
        let endpoints = self.endpoints.lock().unwrap().clone();
        if endpoints.is_empty() {
            self.discord
                .dispatch(self.guild, "INTERACTION_CREATE", interaction);
            return Some(pending);
        }
        let (id, token) = (interaction["id"].as_str()?, interaction["token"].as_str()?);
        let body = interaction.to_string();
        let signature = signing_key().sign(format!("1800000000{body}").as_bytes());
        let request = CLIENT
            .post(&endpoints[id.parse::<usize>().ok()? % endpoints.len()])
            .header("X-Signature-Ed25519", hex::encode(signature.to_bytes()))
            .header("X-Signature-Timestamp", "1800000000")
            .header("Connection", "close");
        let response = request.body(body).send().await.ok()?;
        if response.status() != 202 {
            let as_a_callback = Received {
                method: "POST".into(),
                path: format!("/api/v10/interactions/{id}/{token}/callback"),
                body: response.json().await.ok()?,
                files: Vec::new(),
            };
            self.discord.receive(as_a_callback, false);
        }
        Some(pending)
    }

    pub(crate) async fn ask(&self, interaction: &Value) -> Card {
        self.send(interaction).await.unwrap().answer().await
    }

    pub(crate) async fn run(&self, name: &str, options: Value) -> Card {
        self.ask(&self.command(name, options)).await
    }

    /// A command with no options.
    pub(crate) async fn slash(&self, name: &str) -> Card {
        self.run(name, json!({})).await
    }

    /// Gives the labels and the values.
    pub(crate) async fn suggest(
        &self,
        name: &str,
        option: &str,
        typed: &str,
    ) -> Vec<(String, String)> {
        let mut interaction = self.command(name, json!({ option: typed }));
        interaction["type"] = 4.into();
        interaction["data"]["options"][0]["focused"] = true.into();
        let choices = self.ask(&interaction).await.data["choices"].take();
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        choices
            .as_array()
            .unwrap()
            .iter()
            .map(|it| (text(&it["name"]), text(&it["value"])))
            .collect()
    }

    /// The first button or choice whose label begins so.
    pub(crate) async fn press(&self, card: &Card, label: &str) -> Card {
        self.ask(&self.pressing(card, label)).await
    }

    /// Blanks with no answer stay as the form has them.
    pub(crate) async fn submit(&self, form: &Card, answers: Value, is_from_a_card: bool) -> Card {
        let mut interaction = self.interaction(5, form.submit_data(&answers));
        interaction["message"] = json!(is_from_a_card.then(|| json!({ "id": "1" })));
        self.ask(&interaction).await
    }

    /// Opens one of an editor's forms, and sends it.
    pub(crate) async fn fill(&self, editor: &Card, section: &str, answers: Value) -> Card {
        self.submit(&self.press(editor, section).await, answers, true)
            .await
    }

    pub(crate) fn write(&self, content: &str, attachments: &[Value]) -> Pending {
        let mut member = self.member();
        let author = member["user"].take();
        member["permissions"].take();
        let message = json!({
            "id": next_id().to_string(),
            "channel_id": self.channel.to_string(),
            "guild_id": self.guild.to_string(),
            "author": author,
            "member": member,
            "content": content,
            "attachments": attachments,
        });
        let pending = Pending(self.discord.expect(&message), self.discord.clone());
        self.discord
            .dispatch(self.guild, "MESSAGE_CREATE", &message);
        pending
    }

    pub(crate) async fn say(&self, content: &str) -> Card {
        self.write(content, &[]).answer().await
    }

    /// Makes both of a trip's picks, rightly or wrongly.
    pub(crate) async fn play(&self, first: &Card, picks: [bool; 2]) -> Card {
        let second = self.press(first, &first.spot(picks[0])).await;
        self.press(&second, &second.spot(picks[1])).await
    }
}
