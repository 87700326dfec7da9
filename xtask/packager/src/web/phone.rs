//! Chromium, held and touched as a phone is.

use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{bail, ensure};
use chromium::{Browser, Tab};
use serde_json::{Value, json};

use crate::parcel::write;

/// Only a game that is stuck takes this long, however busy the machine.
const PATIENCE: Duration = Duration::from_secs(300);
const SOME_FRAMES: &str =
    "(async () => { for (let n = 0; n < 6; n++) await new Promise(requestAnimationFrame) })()";
pub(super) const SCREEN: (f64, f64) = (844.0, 390.0);
pub(super) const DENSITY: f64 = 1.5;

pub(super) struct Phone<'a> {
    /// What is touched and seen.
    pub(super) tab: Tab,
    /// Where the game is: the tab, or a frame that fills it.
    pub(super) page: Tab,
    pictures: &'a Path,
}

impl<'a> Phone<'a> {
    /// What it sees goes in `pictures`.
    pub(super) fn new(pictures: &'a Path, more_flags: &[&str]) -> anyhow::Result<Self> {
        let drawing = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
        Self::open_tab(&Browser::start(&[&drawing, more_flags].concat())?, pictures)
    }

    pub(super) fn other_tab(&self) -> anyhow::Result<Self> {
        Self::open_tab(self.tab.browser(), self.pictures)
    }

    fn open_tab(browser: &Browser, pictures: &'a Path) -> anyhow::Result<Self> {
        let tab = browser.new_tab()?;
        tab.call(
            "Emulation.setTouchEmulationEnabled",
            json!({ "enabled": true }),
        )?;
        let zone = json!({ "timezoneId": "America/Sao_Paulo" });
        tab.call("Emulation.setTimezoneOverride", zone)?;
        let phone = Self {
            page: tab.clone(),
            tab,
            pictures,
        };
        phone.hold(SCREEN)?;
        phone.before_each_page(include_str!("strict.js"))?;
        Ok(phone)
    }

    pub(super) fn hold(&self, (width, height): (f64, f64)) -> anyhow::Result<()> {
        let screen = json!({
            "width": width as u32,
            "height": height as u32,
            "deviceScaleFactor": DENSITY,
            "mobile": true,
        });
        self.tab
            .call("Emulation.setDeviceMetricsOverride", screen)
            .map(drop)
    }

    pub(super) fn before_each_page(&self, script: &str) -> anyhow::Result<()> {
        let script = json!({ "source": script });
        self.tab
            .call("Page.addScriptToEvaluateOnNewDocument", script)
            .map(drop)
    }

    pub(super) fn ask(&self, script: &str) -> anyhow::Result<Value> {
        self.page.ask(script)
    }

    /// Empty while the page is changing.
    pub(super) fn text(&self, script: &str) -> String {
        let answer = self.ask(script).unwrap_or_default();
        answer.as_str().unwrap_or_default().into()
    }

    pub(super) fn place(&self) -> String {
        self.text("document.body.dataset.place")
    }

    /// One of the profile's files.
    pub(super) fn stored(&self, name: &str) -> Value {
        let text = self.text(&format!("localStorage['grandpas-farm/{name}']"));
        serde_json::from_str(&text).unwrap_or_default()
    }

    pub(super) fn until(
        &self,
        what: &str,
        mut is_so: impl FnMut() -> anyhow::Result<bool>,
    ) -> anyhow::Result<()> {
        let started = Instant::now();
        while !is_so()? {
            match self.text("document.getElementById('game').dataset.fault") {
                fault if !fault.is_empty() => bail!("the game stopped: {fault}"),
                _ => ensure!(
                    started.elapsed() < PATIENCE,
                    "waited in vain until {what}; it shows {}",
                    self.place()
                ),
            }
            sleep(Duration::from_millis(60));
        }
        Ok(())
    }

    pub(super) fn until_true(&self, script: &str) -> anyhow::Result<()> {
        self.until(script, || Ok(self.ask(script).is_ok_and(|it| it == true)))
    }

    pub(super) fn until_it_shows(&self, place: &str) -> anyhow::Result<()> {
        self.until(&format!("it shows {place}"), || Ok(self.place() == place))
    }

    /// Runs a script that loads the page again, and waits for the new page's game.
    pub(super) fn load_by(&self, script: &str) -> anyhow::Result<()> {
        self.ask(&format!(
            "window.isOld = true; setTimeout(() => {{ {script} }})"
        ))?;
        let is_new = || self.ask("!window.isOld").is_ok_and(|it| it == true);
        let started = Instant::now();
        while !is_new() {
            ensure!(started.elapsed() < PATIENCE, "`{script}` loaded no page");
            sleep(Duration::from_millis(60));
        }
        self.until("the game starts", || Ok(!self.place().is_empty()))
    }

    pub(super) fn reload(&self) -> anyhow::Result<()> {
        self.load_by("location.reload()")
    }

    fn touch(&self, kind: &str, fingers: &[(f64, f64)]) -> anyhow::Result<()> {
        let points: Vec<Value> = fingers
            .iter()
            .zip(0..)
            .map(|((x, y), id)| json!({ "x": x, "y": y, "id": id }))
            .collect();
        let event = json!({ "type": kind, "touchPoints": points });
        self.tab.call("Input.dispatchTouchEvent", event).map(drop)
    }

    /// The middle of the control that passes this test, in JavaScript, if enough of it is in view.
    fn middle_of(&self, test: &str) -> Option<(f64, f64)> {
        let script = format!("JSON.stringify(farmHost.controls().find((it) => {test})?.box)");
        let [left, top, right, bottom]: [f64; 4] =
            serde_json::from_str(&self.text(&script)).ok()?;
        (bottom - top > 24.0).then_some((left.midpoint(right), top.midpoint(bottom)))
    }

    /// Once the control has come to rest. Says whether it was there.
    fn tap_if_there(&self, test: &str) -> anyhow::Result<bool> {
        let (place, before) = (self.place(), self.middle_of(test));
        sleep(Duration::from_millis(900));
        // On a busy machine that may have been no frame at all. A page that is going has none.
        let _ = self.ask(SOME_FRAMES);
        let now = self.middle_of(test);
        let Some(middle) = now.filter(|_| now == before && self.place() == place) else {
            return Ok(false);
        };
        self.photograph(&place)?;
        self.touch("touchStart", &[middle])?;
        self.touch("touchEnd", &[]).map(|()| true)
    }

    /// It swipes up until the control is in view.
    pub(super) fn tap(&self, name: &str) -> anyhow::Result<()> {
        let test = format!("it.name == '{name}'");
        self.until(&format!("`{name}` can be tapped"), || {
            if self.middle_of(&test).is_none() && self.place().ends_with("Pause") {
                self.touch("touchStart", &[(200.0, 280.0)])?;
                self.touch("touchMove", &[(200.0, 110.0)])?;
                self.touch("touchEnd", &[])?;
            }
            self.tap_if_there(&test)
        })
    }

    /// Taps each screen's main button, and puts off any reminder.
    pub(super) fn press_on_to(&self, place: &str) -> anyhow::Result<()> {
        self.until(&format!("it shows {place}"), || {
            let now = self.place();
            let test = if now.ends_with("Notice") {
                "it.name == 'close'"
            } else {
                "it.isMain"
            };
            if now != place && self.tap_if_there(test)? {
                sleep(Duration::from_secs(1));
            }
            Ok(self.place() == place)
        })
    }

    /// One thumb draws circles, and the other holds the stomp.
    pub(super) fn weed(&self, mut is_enough: impl FnMut() -> bool) -> anyhow::Result<()> {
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
        self.until("enough is weeded", || {
            step += 1;
            self.touch("touchMove", &fingers(step))?;
            if step == 6 {
                self.photograph("day")?;
            }
            Ok(is_enough())
        })?;
        self.touch("touchEnd", &[])
    }

    pub(super) fn photograph(&self, name: &str) -> anyhow::Result<()> {
        let file = format!("{}.png", name.to_lowercase().replace(' ', "-"));
        write(&self.pictures.join(file), self.tab.photograph()?)
    }
}
