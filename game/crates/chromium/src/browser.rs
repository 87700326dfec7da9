//! The browser's process, and calls to it.

use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::WebSocket;
use tungstenite::stream::MaybeTlsStream;

use crate::Tab;

/// The first of these that starts is used, unless `CHROME` names another.
const PROGRAMS: [&str; 6] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
];

/// Only a browser that is stuck takes this long, however busy the machine.
const PATIENCE: Duration = Duration::from_secs(300);
const FLAGS: [&str; 11] = [
    "--headless",
    "--remote-debugging-port=0",
    "--no-first-run",
    "--password-store=basic",
    "--disable-dev-shm-usage",
    // Nothing leaves this machine.
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    // A tab that is not in front still runs at full speed.
    "--disable-background-timer-throttling",
    "--disable-backgrounding-occluded-windows",
    "--disable-renderer-backgrounding",
];

/// It runs on a throwaway profile until its last copy, and its last tab, is dropped.
#[derive(Clone)]
pub struct Browser(Arc<Mutex<Connection>>);

struct Connection {
    socket: WebSocket<MaybeTlsStream<TcpStream>>,
    calls: u64,
    _process: Process,
}

struct Process {
    child: Child,
    _profile: TempDir,
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

impl Browser {
    pub fn start(more_flags: &[&str]) -> Result<Self> {
        let mut process = launch(more_flags)?;
        let (socket, _) = tungstenite::connect(address_of(&mut process.child)?)?;
        if let MaybeTlsStream::Plain(stream) = socket.get_ref() {
            stream.set_read_timeout(Some(PATIENCE))?;
        }
        Ok(Self(Arc::new(Mutex::new(Connection {
            socket,
            calls: 0,
            _process: process,
        }))))
    }

    pub fn new_tab(&self) -> Result<Tab> {
        let made = self.call(None, "Target.createTarget", json!({ "url": "about:blank" }))?;
        Tab::attach(self, &made["targetId"])
    }

    /// The frame from another site whose address begins so, once there is one.
    pub fn frame(&self, address: &str) -> Result<Option<Tab>> {
        let all = self.call(None, "Target.getTargets", json!({}))?;
        let is_it = |target: &&Value| {
            target["type"] == "iframe"
                && target["url"]
                    .as_str()
                    .is_some_and(|it| it.starts_with(address))
        };
        let found = all["targetInfos"]
            .as_array()
            .and_then(|it| it.iter().find(is_it));
        found
            .map(|it| Tab::attach(self, &it["targetId"]))
            .transpose()
    }

    /// Events that come before the answer are passed over.
    pub(crate) fn call(&self, session: Option<&Value>, method: &str, with: Value) -> Result<Value> {
        let mut connection = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        connection.calls += 1;
        let mut call = json!({ "id": connection.calls, "method": method, "params": with });
        if let Some(session) = session {
            call["sessionId"] = session.clone();
        }
        connection.socket.send(call.to_string().into())?;
        loop {
            let message = connection.socket.read();
            let message = message.with_context(|| format!("Chromium did not answer {method}"))?;
            let mut answer: Value = serde_json::from_slice(&message.into_data())?;
            if answer["id"] == connection.calls {
                if let Some(error) = answer["error"]["message"].as_str() {
                    bail!("Chromium refused {method}: {error}");
                }
                return Ok(answer["result"].take());
            }
        }
    }
}

fn launch(more_flags: &[&str]) -> Result<Process> {
    let profile = tempfile::tempdir()?;
    // The sandbox cannot start as root.
    let user = Command::new("id").arg("-u").output();
    let is_root = user.is_ok_and(|it| it.stdout == b"0\n");
    let start = |program: String| {
        Command::new(program)
            .args(FLAGS)
            .args(more_flags)
            .args(is_root.then_some("--no-sandbox"))
            .arg(format!("--user-data-dir={}", profile.path().display()))
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()
            .ok()
    };
    let chosen = std::env::var("CHROME").ok();
    let mut programs = chosen.into_iter().chain(PROGRAMS.map(String::from));
    let child = programs
        .find_map(start)
        .context("Chromium is not on the path: install it, or name it in CHROME")?;
    Ok(Process {
        child,
        _profile: profile,
    })
}

fn address_of(browser: &mut Child) -> Result<String> {
    let mut output = BufReader::new(browser.stderr.take().context("it has no output")?);
    let mut said = String::new();
    while output.read_line(&mut said)? > 0 {
        if let Some((_, address)) = said.split_once("DevTools listening on ") {
            // A pipe that nobody reads would fill, and stall it.
            std::thread::spawn(move || std::io::copy(&mut output, &mut std::io::sink()));
            return Ok(address.trim().into());
        }
    }
    bail!("Chromium did not start:\n{said}")
}
