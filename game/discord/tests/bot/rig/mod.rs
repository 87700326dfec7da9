//! A stand-in, a database, and copies of the bot between them.

mod card;
#[cfg(unix)]
mod postgres;
mod user;

use std::fs::File;
use std::process::Stdio;
use std::sync::{Arc, Mutex};

pub(crate) use card::Card;
use ed25519_dalek::SigningKey;
use serde_json::{Value, json};
use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::{Child, Command};
pub(crate) use user::User;

use crate::stand_in::{APPLICATION, Discord, OWNER, TOKEN};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Engine {
    Sqlite,
    Postgres,
}

pub(crate) struct Rig {
    pub(crate) discord: Discord,
    pub(crate) engine: Engine,
    pub(crate) database: String,
    pub(crate) folder: TempDir,
    pub(crate) copies: Vec<Child>,
    /// One for each copy. With none, interactions go by the gateway.
    pub(crate) endpoints: Arc<Mutex<Vec<String>>>,
}

pub(crate) fn signing_key() -> SigningKey {
    SigningKey::from_bytes(&[7; 32])
}

pub(crate) fn client() -> reqwest::Client {
    #[expect(deprecated, reason = "the bot's own")]
    let cryptography = rustls::crypto::ring::default_provider();
    _ = cryptography.install_default();
    reqwest::Client::builder().no_proxy().build().unwrap()
}

impl Rig {
    pub(crate) async fn new(engine: Engine) -> Self {
        sqlx::any::install_default_drivers();
        let folder = tempfile::tempdir().unwrap();
        let database = match engine {
            Engine::Sqlite => format!("sqlite://{}/bot.db?mode=rwc", folder.path().display()),
            #[cfg(unix)]
            Engine::Postgres => postgres::database().await,
            #[cfg(not(unix))]
            Engine::Postgres => panic!("the tests start PostgreSQL only on Unix"),
        };
        Self {
            discord: Discord::start().await,
            engine,
            database,
            folder,
            copies: Vec::new(),
            endpoints: Arc::default(),
        }
    }

    /// The program, with both of Discord's addresses set to the stand-in's.
    pub(crate) fn program(&self, arguments: &[&str]) -> Command {
        let mut program = Command::new(env!("CARGO_BIN_EXE_farm-bot"));
        program
            .args([
                "--api",
                &self.discord.address,
                "--gateway",
                &self.discord.gateway(),
            ])
            .args(["--database", &self.database])
            .args(arguments)
            .env("DISCORD_TOKEN", TOKEN)
            .env("DISCORD_APPLICATION_ID", APPLICATION)
            .env(
                "DISCORD_PUBLIC_KEY",
                hex::encode(signing_key().verifying_key()),
            )
            .env("NO_PROXY", "127.0.0.1")
            .env("LC_ALL", "C")
            .current_dir(&self.folder)
            .kill_on_drop(true);
        program
    }

    /// Gives its first line of output.
    pub(crate) async fn launch(&mut self, mut program: Command) -> String {
        let log = File::options()
            .create(true)
            .append(true)
            .open(self.folder.path().join("log"));
        let mut copy = program
            .stdout(Stdio::piped())
            .stderr(log.unwrap())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(copy.stdout.take().unwrap()).lines();
        let first = lines
            .next_line()
            .await
            .unwrap()
            .unwrap_or_else(|| panic!("{}", self.log()));
        tokio::spawn(async move { while let Ok(Some(_)) = lines.next_line().await {} });
        self.copies.push(copy);
        first
    }

    pub(crate) fn log(&self) -> String {
        std::fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    pub(crate) async fn connect_with(&mut self, program: Command) {
        let wanted = {
            let state = self.discord.state();
            state.sessions.len() + state.shard_count as usize
        };
        assert!(
            self.launch(program)
                .await
                .contains("/oauth2/authorize?client_id=")
        );
        self.discord
            .until(|it| it.state().sessions.len() == wanted)
            .await;
    }

    /// Starts a copy on the gateway, and gives the guild's owner.
    pub(crate) async fn connect(&mut self) -> User {
        self.connect_with(self.program(&["serve", "--prefix-commands", "--rate=100000"]))
            .await;
        self.owner()
    }

    /// Starts a copy as an endpoint, and gives the guild's owner.
    pub(crate) async fn listen(&mut self) -> User {
        let line = self
            .launch(self.program(&["serve", "--http=127.0.0.1:0", "--rate=100000"]))
            .await;
        self.endpoints
            .lock()
            .unwrap()
            .push(line.replace("Listening at ", ""));
        self.discord
            .until(|it| !it.state().commands.is_empty())
            .await;
        self.owner()
    }

    /// The one started first, with no chance to tidy up.
    pub(crate) async fn kill(&mut self) {
        self.copies.remove(0).kill().await.unwrap();
        let mut endpoints = self.endpoints.lock().unwrap();
        if !endpoints.is_empty() {
            endpoints.remove(0);
        }
    }

    pub(crate) fn owner(&self) -> User {
        User {
            id: OWNER,
            permissions: 1 << 3,
            ..self.user(0)
        }
    }

    pub(crate) fn user(&self, number: u64) -> User {
        User::new(self, 200_000_000_000_001_000 + number)
    }

    /// What `farm-bot player` prints.
    pub(crate) async fn player(&self, user: &User) -> Value {
        let (guild, id) = (user.guild.to_string(), user.id.to_string());
        let output = self
            .program(&["player", "--guild", &guild, "--user", &id])
            .output()
            .await
            .unwrap();
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
    }

    pub(crate) async fn sql(&self) -> AnyConnection {
        let url = match self.engine {
            // The program takes a plain path, and on Windows that is no URL.
            Engine::Sqlite => {
                let file = reqwest::Url::from_file_path(self.folder.path().join("bot.db"));
                format!("sqlite://{}?mode=rwc", file.unwrap().path())
            }
            Engine::Postgres => self.database.clone(),
        };
        AnyConnection::connect(&url).await.unwrap()
    }

    pub(crate) async fn run_sql(&self, statements: &str) {
        self.sql()
            .await
            .execute(AssertSqlSafe(statements))
            .await
            .unwrap();
    }

    pub(crate) async fn count_rows(&self, from: &str) -> i64 {
        let count = sqlx::query_scalar(AssertSqlSafe(format!("SELECT COUNT(*) FROM {from}")));
        count.fetch_one(&mut self.sql().await).await.unwrap()
    }

    /// No interaction can finish until the connection is closed.
    pub(crate) async fn jam_the_database(&self) -> AnyConnection {
        let mut connection = self.sql().await;
        let jam = match self.engine {
            Engine::Sqlite => "BEGIN IMMEDIATE",
            Engine::Postgres => "BEGIN; LOCK TABLE done",
        };
        connection.execute(jam).await.unwrap();
        connection
    }

    pub(crate) async fn import(&self, pack: &Value) {
        let owner = self.owner();
        let file = owner.attach("pack.json", pack.to_string());
        owner
            .run("pack-import", json!({ "file": file }))
            .await
            .shows("Imported");
    }

    /// With no item, acorns.
    pub(crate) async fn grant(&self, user: &User, item: Option<&str>, amount: u64) {
        let options = json!({ "user": user.id.to_string(), "item": item, "amount": amount, "reason": "a test" });
        self.owner().run("staff-give", options).await.shows("Done");
    }

    pub(crate) async fn until_there_are(&self, count: i64, rows: &str) {
        for _ in 0..600 {
            if self.count_rows(rows).await == count {
                return;
            }
            tokio::time::sleep(std::time::Duration::from_millis(100)).await;
        }
        panic!("there are never {count} of {rows}");
    }
}
