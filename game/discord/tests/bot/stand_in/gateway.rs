//! The stand-in's gateway: shards, sessions that can be resumed, and close codes.

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio_websockets::{CloseCode, Message, ServerBuilder};

use super::{Discord, State, TOKEN, guild};

const MESSAGE_CONTENT: u64 = 1 << 15;

pub(crate) struct Session {
    pub(crate) shard: u64,
    pub(crate) resumes: u32,
    /// How the bot closed it.
    pub(crate) close_code: Option<u16>,
    intents: u64,
    /// All that it has been sent, or would have been.
    events: Vec<String>,
    socket: UnboundedSender<Message>,
}

fn closing(code: u16) -> Message {
    Message::close(Some(CloseCode::try_from(code).unwrap()), "")
}

impl Session {
    fn dispatch(&mut self, name: &str, data: &Value) {
        let event =
            json!({ "op": 0, "s": self.events.len() + 1, "t": name, "d": data }).to_string();
        self.events.push(event.clone());
        _ = self.socket.send(Message::text(event));
    }

    /// What follows is kept for a resume.
    pub(crate) fn close(&mut self, code: u16) {
        _ = self.socket.send(closing(code));
        self.socket = unbounded_channel().0;
    }
}

impl Discord {
    /// To the latest session of the guild's shard.
    pub(crate) fn dispatch(&self, guild: u64, name: &str, data: &Value) {
        let mut state = self.state();
        let shard = (guild >> 22) % state.shard_count;
        let session = state
            .sessions
            .iter_mut()
            .rfind(|it| it.shard == shard)
            .unwrap();
        if name != "MESSAGE_CREATE" || session.intents & MESSAGE_CONTENT != 0 {
            session.dispatch(name, data);
        }
    }
}

pub(super) async fn serve(listener: TcpListener, discord: Discord) {
    while let Ok((stream, _)) = listener.accept().await {
        tokio::spawn(converse(stream, discord.clone()));
    }
}

async fn converse(stream: TcpStream, discord: Discord) -> Option<()> {
    let (_, mut socket) = ServerBuilder::new().accept(stream).await.ok()?;
    let (sender, mut outbox) = unbounded_channel();
    let hello = json!({ "op": 10, "d": { "heartbeat_interval": 41_250 } });
    _ = sender.send(Message::text(hello.to_string()));
    loop {
        tokio::select! {
            message = outbox.recv() => socket.send(message?).await.ok()?,
            message = socket.next() => discord.state().hear(&message?.ok()?, &sender),
        }
    }
}

impl State {
    fn hear(&mut self, message: &Message, socket: &UnboundedSender<Message>) {
        if let Some((code, _)) = message.as_close() {
            let own = self
                .sessions
                .iter_mut()
                .filter(|it| it.socket.same_channel(socket));
            return own.for_each(|session| session.close_code = Some(code.into()));
        }
        let json: Value = serde_json::from_str(message.as_text().unwrap()).unwrap();
        let data = &json["d"];
        let has_token = data["token"]
            .as_str()
            .is_some_and(|it| it.trim_start_matches("Bot ") == TOKEN);
        match json["op"].as_u64() {
            Some(1) => _ = socket.send(Message::text(r#"{"op":11,"d":null}"#)),
            Some(2 | 6) if !has_token => _ = socket.send(closing(4004)),
            Some(2) => self.identify(data, socket),
            Some(6) => self.resume(data, socket),
            _ => self.faults.push(format!("the gateway was sent {json}")),
        }
    }

    fn identify(&mut self, data: &Value, socket: &UnboundedSender<Message>) {
        let intents = data["intents"].as_u64().unwrap();
        if intents & MESSAGE_CONTENT != 0 && !self.allows_message_content {
            return drop(socket.send(closing(4014)));
        }
        if data["shard"][1] != self.shard_count {
            return drop(socket.send(closing(4010)));
        }
        let mut session = Session {
            shard: data["shard"][0].as_u64().unwrap(),
            resumes: 0,
            close_code: None,
            intents,
            events: Vec::new(),
            socket: socket.clone(),
        };
        let id = self.sessions.len().to_string();
        session.dispatch(
            "READY",
            &json!({ "session_id": id, "resume_gateway_url": self.gateway }),
        );
        for &id in &self.guilds {
            if (id >> 22) % self.shard_count == session.shard {
                session.dispatch("GUILD_CREATE", &guild(id));
            }
        }
        self.sessions.push(session);
    }

    fn resume(&mut self, data: &Value, socket: &UnboundedSender<Message>) {
        let index: usize = data["session_id"].as_str().unwrap().parse().unwrap();
        let session = &mut self.sessions[index];
        session.resumes += 1;
        session.socket = socket.clone();
        for missed in &session.events[data["seq"].as_u64().unwrap() as usize..] {
            _ = socket.send(Message::text(missed.clone()));
        }
        session.dispatch("RESUMED", &json!({}));
    }
}
