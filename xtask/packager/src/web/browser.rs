//! Plays the web game in Chromium, as a phone would.

use std::ffi::OsStr;

use std::path::Path;
use std::sync::Arc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use headless_chrome::protocol::cdp::{Emulation, Input, Page};
use headless_chrome::{Browser, LaunchOptions, Tab};
use loopback::{Reply, Server};
use serde_json::{Value, from_value, json};

use super::Files;
use crate::parcel::{read, write};
use crate::trials;

/// Only a game that is stuck takes this long, however busy the machine.
const PATIENCE: Duration = Duration::from_secs(300);
const SCREEN: (f64, f64) = (844.0, 390.0);
const DENSITY: f64 = 1.5;
const SAVE: &str = "localStorage['grandpas-farm/save.json']";

/// What it saw goes in `pictures`.
pub(super) fn try_out(files: &Files, pictures: &Path) -> anyhow::Result<()> {
    let files = files.clone();
    let reply = move |path: &str| {
        files
            .get(path)
            .cloned()
            .map_or(Reply::NotFound(String::new()), Reply::Found)
    };
    let server = Server::start(0, reply).context("cannot listen on loopback")?;
    let phone = Phone::new(pictures)?;
    let played = phone.play(&format!("{}index.html", server.url()));
    phone
        .photograph("last")
        .and(played)
        .with_context(|| format!("see the pictures in {}", pictures.display()))
}

struct Phone<'a> {
    tab: Arc<Tab>,
    pictures: &'a Path,
    _browser: Browser,
}

impl<'a> Phone<'a> {
    fn new(pictures: &'a Path) -> anyhow::Result<Self> {
        let args = [
            "--use-angle=swiftshader",
            "--enable-unsafe-swiftshader",
            "--disable-component-update",
        ]
        .map(OsStr::new)
        .into();
        // The sandbox cannot start as root.
        let sandbox = trials::run(std::process::Command::new("id").arg("-u"))?.trim() != "0";
        let browser = Browser::new(LaunchOptions {
            args,
            sandbox,
            enable_gpu: true,
            idle_browser_timeout: PATIENCE,
            ..Default::default()
        })?;
        let tab = browser.new_tab()?;
        tab.set_default_timeout(PATIENCE);
        let screen = json!({
            "width": SCREEN.0 as u32,
            "height": SCREEN.1 as u32,
            "deviceScaleFactor": DENSITY,
            "mobile": true,
        });
        tab.call_method(from_value::<Emulation::SetDeviceMetricsOverride>(screen)?)?;
        tab.call_method(from_value::<Emulation::SetTouchEmulationEnabled>(
            json!({ "enabled": true }),
        )?)?;
        Ok(Self {
            tab,
            pictures,
            _browser: browser,
        })
    }

    fn play(&self, address: &str) -> anyhow::Result<()> {
        self.tab.navigate_to(address)?;
        self.press_on_to("Day None")?;
        let width = self.ask("document.getElementById('game').width")?;
        ensure!(
            width.as_f64() == Some(SCREEN.0 * DENSITY),
            "the game is drawn {width} pixels wide, not at the screen's density"
        );
        self.weed()?;
        self.until("the day's coins are saved", || {
            Ok(self.save()?["farm"]["days_played"] == 1)
        })?;
        let before = self.save()?;
        let pulled = before["farm"]["pulled"].as_u64().unwrap_or(0);
        ensure!(pulled > 0, "a day of touches pulled no plant");
        self.photograph("summary")?;

        // On one line, so that the game can be seen to have read it and written it back.
        self.ask(&format!("{SAVE} = JSON.stringify(JSON.parse({SAVE}))"))?;
        self.tab.reload(false, None)?;
        self.until("the game saves after a reload", || {
            Ok(self
                .ask(&format!("{SAVE}.includes('\\n')"))
                .is_ok_and(|it| it == true))
        })?;
        ensure!(
            self.save()?["farm"] == before["farm"],
            "the farm changed with the reload"
        );
        self.press_on_to("Barn None")?;
        eprintln!("    ok  a day played by touch pulled {pulled} plants, and a reload found it");
        trials::replays("in Chromium", |file| {
            let text = Value::from(String::from_utf8(read(file)?)?);
            Ok(self
                .ask(&format!("farmGame.stateHash({text})"))?
                .as_str()
                .unwrap_or_default()
                .into())
        })
    }

    fn ask(&self, script: &str) -> anyhow::Result<Value> {
        Ok(self.tab.evaluate(script, true)?.value.unwrap_or_default())
    }

    /// Of what the game tells the page.
    fn told(&self, name: &str) -> String {
        let answer = self.ask(&format!("document.getElementById('game').dataset.{name}"));
        answer
            .ok()
            .and_then(|it| it.as_str().map(String::from))
            .unwrap_or_default()
    }

    fn save(&self) -> anyhow::Result<Value> {
        Ok(serde_json::from_str(
            self.ask(SAVE)?.as_str().unwrap_or("null"),
        )?)
    }

    fn until(
        &self,
        what: &str,
        mut is_so: impl FnMut() -> anyhow::Result<bool>,
    ) -> anyhow::Result<()> {
        let started = Instant::now();
        while !is_so()? {
            match self.told("fault") {
                fault if !fault.is_empty() => bail!("the game stopped: {fault}"),
                _ => ensure!(
                    started.elapsed() < PATIENCE,
                    "waited in vain until {what}; it shows {}",
                    self.told("place")
                ),
            }
            sleep(Duration::from_millis(60));
        }
        Ok(())
    }

    fn touch(&self, kind: &str, fingers: &[(f64, f64)]) -> anyhow::Result<()> {
        let points: Vec<Value> = fingers
            .iter()
            .zip(0..)
            .map(|((x, y), id)| json!({ "x": x, "y": y, "id": id }))
            .collect();
        self.tab
            .call_method(from_value::<Input::DispatchTouchEvent>(
                json!({ "type": kind, "touchPoints": points }),
            )?)
            .map(drop)
    }

    /// Taps each screen's main button, once that has come to rest.
    fn press_on_to(&self, place: &str) -> anyhow::Result<()> {
        let mut seen = (String::new(), Instant::now());
        self.until(&format!("it shows {place}"), || {
            let now = self.told("place");
            let button = self.told("main");
            if now == place {
                return Ok(true);
            }
            if seen.0 != format!("{now} {button}") {
                seen = (format!("{now} {button}"), Instant::now());
            } else if let Some((x, y)) = button
                .split_once(',')
                .filter(|_| seen.1.elapsed() > Duration::from_secs(2))
            {
                self.photograph(&now)?;
                self.touch("touchStart", &[(x.parse()?, y.parse()?)])?;
                self.touch("touchEnd", &[])?;
                seen.1 = Instant::now();
            }
            Ok(false)
        })
    }

    /// One thumb draws circles, and the other holds the stomp.
    fn weed(&self) -> anyhow::Result<()> {
        let fingers = |step: u32| {
            let angle = f64::from(step) * 0.15;
            [
                (
                    SCREEN.0 / 2.0 + 60.0 * angle.sin(),
                    SCREEN.1 / 2.0 + 80.0 * (angle * 0.7).sin(),
                ),
                (SCREEN.0 - 90.0, SCREEN.1 - 90.0),
            ]
        };
        self.touch("touchStart", &fingers(0)[..1])?;
        self.touch("touchStart", &fingers(0))?;
        let mut step = 0;
        self.until("dusk", || {
            step += 1;
            self.touch("touchMove", &fingers(step))?;
            if step == 25 {
                self.photograph("day")?;
            }
            Ok(self.told("place") == "Summary None")
        })?;
        self.touch("touchEnd", &[])
    }

    fn photograph(&self, name: &str) -> anyhow::Result<()> {
        let picture = self.tab.capture_screenshot(
            Page::CaptureScreenshotFormatOption::Png,
            None,
            None,
            true,
        )?;
        write(
            &self
                .pictures
                .join(format!("{}.png", name.to_lowercase().replace(' ', "-"))),
            picture,
        )
    }
}
