//! A stand-in for Discord. Whatever breaks Discord's contract is a fault, which fails the test.

mod contract;
mod gateway;
mod rest;

use std::collections::HashMap;
use std::fs::File;
use std::io::Write;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

pub(crate) const TOKEN: &str = "a-token.that.must-stay-secret";
pub(crate) const APPLICATION: &str = "424242424242424242";
pub(crate) const GUILD: u64 = 100_000_000_000_000_000;
pub(crate) const OWNER: u64 = 200_000_000_000_000_001;
/// The guild's roles, from the lowest. `KEEPER` may manage roles, and `MODERATOR` ban.
pub(crate) const PRIZE: u64 = 300_000_000_000_000_001;
pub(crate) const HELPER: u64 = 300_000_000_000_000_002;
pub(crate) const MODERATOR: u64 = 300_000_000_000_000_003;
pub(crate) const KEEPER: u64 = 300_000_000_000_000_004;
pub(crate) const ELDER: u64 = 300_000_000_000_000_005;
pub(crate) const MANAGE_ROLES: u64 = 1 << 28;

#[derive(Clone)]
pub(crate) struct Discord {
    pub(crate) address: String,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
pub(crate) struct State {
    pub(crate) requests: Vec<Received>,
    pub(crate) commands: Vec<Value>,
    /// With `None`, the application may have no emoji.
    pub(crate) emoji: Option<Vec<Value>>,
    pub(crate) guilds: Vec<u64>,
    pub(crate) shard_count: u64,
    pub(crate) allows_message_content: bool,
    /// Each is given once, to the next request whose path has the text.
    pub(crate) refusals: Vec<(&'static str, u16, Value)>,
    pub(crate) files: HashMap<String, Vec<u8>>,
    pub(crate) sessions: Vec<gateway::Session>,
    gateway: String,
    faults: Vec<String>,
    /// By an interaction's token, or a message's id.
    exchanges: HashMap<String, Exchange>,
    /// Until when a 429 holds for each path; the empty one is for all.
    holds: HashMap<String, Instant>,
}

#[derive(Clone, Debug)]
pub(crate) struct Received {
    pub(crate) method: String,
    pub(crate) path: String,
    pub(crate) body: Value,
    pub(crate) files: Vec<(String, Vec<u8>)>,
}

struct Exchange {
    event: Value,
    sent: Instant,
    is_acknowledged: bool,
    answers: UnboundedSender<Received>,
}

impl Discord {
    pub(crate) async fn start() -> Self {
        let api = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let sockets = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let state = State {
            gateway: format!("ws://{}", sockets.local_addr().unwrap()),
            guilds: vec![GUILD],
            shard_count: 1,
            allows_message_content: true,
            ..State::default()
        };
        let discord = Self {
            address: format!("http://{}", api.local_addr().unwrap()),
            state: Arc::new(state.into()),
        };
        tokio::spawn(rest::serve(api, discord.clone()));
        tokio::spawn(gateway::serve(sockets, discord.clone()));
        discord
    }

    pub(crate) fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub(crate) fn gateway(&self) -> String {
        self.state().gateway.clone()
    }

    /// Gives where the answers to an interaction or a message will come.
    pub(crate) fn expect(&self, event: &Value) -> UnboundedReceiver<Received> {
        let (answers, receiver) = unbounded_channel();
        let key = event["token"].as_str().or(event["id"].as_str()).unwrap();
        let exchange = Exchange {
            event: event.clone(),
            sent: Instant::now(),
            is_acknowledged: false,
            answers,
        };
        self.state().exchanges.insert(key.into(), exchange);
        receiver
    }

    pub(crate) fn count(&self, method: &str, part_of_path: &str) -> usize {
        let is_it = |it: &&Received| it.method == method && it.path.contains(part_of_path);
        self.state().requests.iter().filter(is_it).count()
    }

    #[track_caller]
    pub(crate) fn assert_no_faults(&self) {
        assert_eq!(self.state().faults, [""; 0]);
    }

    pub(crate) async fn until(&self, is_so: impl Fn(&Self) -> bool) {
        for _ in 0..3000 {
            if is_so(self) {
                return;
            }
            self.assert_no_faults();
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        panic!("it never came about");
    }
}

fn guild(id: u64) -> Value {
    let roles = [
        (id, 0),
        (PRIZE, 0),
        (HELPER, 0),
        (MODERATOR, 1 << 2),
        (KEEPER, MANAGE_ROLES),
        (ELDER, 0),
    ];
    let role = |(position, (id, permissions)): (usize, (u64, u64))| {
        json!({
            "id": id.to_string(),
            "position": position,
            "permissions": permissions.to_string(),
        })
    };
    json!({
        "id": id.to_string(),
        "owner_id": OWNER.to_string(),
        "preferred_locale": "en-US",
        "channels": [{ "id": "77" }, { "id": "88" }],
        "threads": [{ "id": "89", "parent_id": "88" }],
        "roles": Value::from_iter(roles.into_iter().enumerate().map(role)),
    })
}

fn log(request: &Received) {
    static LOG: LazyLock<Mutex<File>> = LazyLock::new(|| {
        let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/discord-requests.jsonl");
        File::create(path).unwrap().into()
    });
    let line = json!({ "method": request.method, "path": request.path, "body": request.body });
    LOG.lock()
        .unwrap()
        .write_all(format!("{line}\n").as_bytes())
        .unwrap();
}
