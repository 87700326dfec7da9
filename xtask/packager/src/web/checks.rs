//! What the web game must come through in Chromium. Each check starts where the last one ended.

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use loopback::{Reply, Server};
use plumbing::say;
use serde_json::{Value, json};

use super::FOLDER;
use super::folder::Build;
use super::phone::{DENSITY, Phone, SCREEN};
use crate::parcel::read;
use crate::site::{self, Files};
use crate::symbols::Symbols;
use crate::trials;

/// The clock in `strict.js` is set to its night.
const DATE: &str = "2026-12-26";
const HALF_A_DAY: Duration = Duration::from_secs(5);
const FETCHED_ELSEWHERE: &str = "performance.getEntriesByType('resource')
    .map((it) => it.name).filter((it) => new URL(it).origin != location.origin)";
const A_PROFILE: &str = "game/crates/save/tests/samples/profile-v1.json";

struct Trial<'a> {
    phone: Phone<'a>,
    address: String,
    server: Option<Server>,
    served: Arc<Mutex<Files>>,
    /// The one that is checked, and one to update it to.
    builds: [&'a Build; 2],
    symbols: &'a Symbols,
}

type Check = fn(&mut Trial) -> Result<()>;

const CHECKS: &[(&str, Check)] = &[
    (
        "it starts in the download page's language, and can be installed",
        starting,
    ),
    ("a day is played by touch, and a reload finds it", playing),
    (
        "a day pauses when the phone is turned, and a reload keeps its earnings",
        leaving_mid_day,
    ),
    (
        "a lost context is recovered from, with the day's earnings",
        losing_the_context,
    ),
    (
        "a link opens its ghost on São Paulo's date, and bad ones are refused",
        following_links,
    ),
    ("copying and opening a link happen inside the tap", sharing),
    (
        "a chosen file is imported, or with no room changes nothing",
        importing,
    ),
    ("with no locks, a second tab saves nothing", opening_twice),
    (
        "a crash is told on the page, and its log can be read",
        crashing,
    ),
    (
        "half an update is passed over, and a whole one is offered",
        updating,
    ),
    ("it plays with no server", playing_offline),
];

/// What it saw goes in `pictures`.
pub(super) fn try_out(builds: [&Build; 2], symbols: &Symbols, pictures: &Path) -> Result<()> {
    let served = Arc::new(Mutex::new(builds[0].files.clone()));
    let files = served.clone();
    let reply = move |path: &str| {
        let found = files.lock().ok().and_then(|all| all.get(path).cloned());
        found.map_or(Reply::NotFound(String::new()), Reply::Found)
    };
    let server = Server::start(0, reply).context("cannot listen on loopback")?;
    let mut trial = Trial {
        phone: Phone::new(pictures, &[])?,
        address: server.url(),
        server: Some(server),
        served,
        builds,
        symbols,
    };
    for (claim, check) in CHECKS {
        let checked = check(&mut trial);
        let photographed = trial.phone.photograph("last");
        checked
            .and(photographed)
            .with_context(|| format!("it is not so that {claim}: see {}", pictures.display()))?;
        say!("    ok  {claim}");
    }
    trials::replays("in Chromium", |file| {
        let text = Value::from(String::from_utf8(read(file)?)?);
        Ok(trial.phone.text(&format!("farmGame.stateHash({text})")))
    })
}

impl Trial<'_> {
    fn farm(&self) -> Value {
        self.phone.stored("save.json")["farm"].take()
    }

    /// Begins a day, and has `interrupt` load the page again in the middle of it.
    fn keeps_half_a_day(&self, interrupt: impl FnOnce(&Phone) -> Result<()>) -> Result<()> {
        let before = self.farm();
        self.phone.press_on_to("Day None")?;
        let dawn = Instant::now();
        self.phone.weed(|| dawn.elapsed() > HALF_A_DAY)?;
        ensure!(self.phone.place() == "Day None", "the day ended too soon");
        interrupt(&self.phone)?;
        let after = self.farm();
        let grew = |key: &str| after[key].as_f64() > before[key].as_f64();
        ensure!(
            grew("days_played") && grew("pulled"),
            "{before}\nbecame {after}"
        );
        Ok(())
    }

    fn serve(&self, files: Files) {
        *self.served.lock().expect("serving does not panic") = files;
    }
}

fn starting(Trial { phone, address, .. }: &mut Trial) -> Result<()> {
    phone.tab.open(&format!("{address}index.html?lang=es"))?;
    phone.until_it_shows("Title None")?;
    ensure!(phone.text("document.documentElement.lang") == "es");
    let width = phone.ask("document.getElementById('game').width")?;
    ensure!(
        width.as_f64() == Some(SCREEN.0 * DENSITY),
        "the game is drawn {width} pixels wide, not at the screen's density"
    );
    phone.until_true("Boolean(navigator.serviceWorker.controller)")?;
    let asked = phone.tab.call("Page.getInstallabilityErrors", json!({}))?;
    ensure!(asked["installabilityErrors"] == json!([]), "{asked}");
    Ok(())
}

fn playing(trial: &mut Trial) -> Result<()> {
    const SAVE: &str = "localStorage['grandpas-farm/save.json']";
    let phone = &trial.phone;
    phone.press_on_to("Day None")?;
    phone.weed(|| phone.place() == "Summary None")?;
    phone.until("the day is saved", || Ok(trial.farm()["days_played"] == 1))?;
    let mut before = trial.farm();
    ensure!(before["pulled"].as_u64() > Some(0), "no plant was pulled");
    phone.photograph("summary")?;
    let strangers = phone.ask(FETCHED_ELSEWHERE)?;
    ensure!(
        strangers == json!([]),
        "the privacy page knows nothing of {strangers}"
    );

    // With tools that are sure to pull something in half a day. And on one line, so that the game
    // can be seen to have read it and written it back.
    before["levels"] = json!({ "sharp_hoe": 10, "wide_swing": 4 });
    let mut save = phone.stored("save.json");
    save["farm"] = before.clone();
    let replace = format!("() => {SAVE} = {}", json!(save.to_string()));
    phone.load_by(&format!(
        "addEventListener('pagehide', {replace}); location.reload()"
    ))?;
    phone.until_true(&format!("{SAVE}.includes('\\n')"))?;
    ensure!(trial.farm() == before, "the farm changed with the reload");
    Ok(())
}

fn leaving_mid_day(trial: &mut Trial) -> Result<()> {
    trial.keeps_half_a_day(|phone| phone.reload())?;
    let phone = &trial.phone;
    phone.press_on_to("Day None")?;
    phone.hold((SCREEN.1, SCREEN.0))?;
    phone.until("it pauses", || match &phone.place()[..] {
        "Day None" => Ok(false),
        "Day Pause" => Ok(true),
        other => anyhow::bail!("the day ran on to {other}"),
    })?;
    sleep(Duration::from_secs(2));
    phone.photograph("upright")?;
    phone.hold(SCREEN)?;
    phone.tap("go/title")?;
    phone.until_it_shows("Title None")
}

fn losing_the_context(trial: &mut Trial) -> Result<()> {
    let context = "document.getElementById('game').getContext('webgl2')";
    let lose = format!("{context}.getExtension('WEBGL_lose_context').loseContext()");
    trial.keeps_half_a_day(|phone| phone.load_by(&lose))
}

fn following_links(Trial { phone, address, .. }: &mut Trial) -> Result<()> {
    let run = read(&Path::new(trials::REPLAYS).join(format!("daily-{DATE}.txt")))?;
    let run = String::from_utf8(run)?.replace(['\n'], "");
    let ghost = run.split_once('.').context("it is no replay")?.1;
    let link = format!(
        "#daily={DATE}&ghost={}",
        ghost.replace('+', "-").replace('/', "_")
    );
    for bad in [
        link[..link.len() / 2].into(),
        link.clone() + &"A".repeat(1 << 20),
    ] {
        phone.ask(&format!("location.hash = '{bad}'; 0"))?;
        phone.until_it_shows("Title Notice")?;
        phone.press_on_to("Title None")?;
    }
    phone.load_by(&format!("location.href = '{address}{link}'"))?;
    phone.until_it_shows("Daily Replay")?;
    ensure!(
        phone.text("location.hash").is_empty(),
        "a reload would open it again"
    );
    phone.press_on_to("Day None")?;
    phone.weed(|| phone.place() == "Results None")?;
    let days = phone.stored("scores.json")["days"].take();
    ensure!(
        days[DATE]["utc_offsets"][0] == -3 * 3600,
        "it recorded {days}"
    );
    Ok(())
}

fn sharing(Trial { phone, address, .. }: &mut Trial) -> Result<()> {
    phone.tap("open/share")?;
    phone.tap("share-whatsapp")?;
    phone.until_true("Boolean(allowed.open?.includes('ghost'))")?;
    phone.tap("share-copy")?;
    phone.until_it_shows("Results Notice")?;
    let copied = phone.text("allowed.copy");
    let address = site::address().map_or(address.clone(), |site| format!("{site}/{FOLDER}/"));
    ensure!(
        copied.contains(&format!("{address}#daily={DATE}&ghost=")),
        "it copied `{copied}`"
    );
    phone.tap("close")?;
    phone.reload()
}

fn importing(trial: &mut Trial) -> Result<()> {
    const FILL: &str = "for (let size = 1 << 22, n = 0; size > 2000; n++) \
        try { localStorage['junk' + n] = 'x'.repeat(size) } catch { size >>= 1 }";
    const EMPTY: &str =
        "for (const key in localStorage) if (key.startsWith('junk')) delete localStorage[key]";
    let phone = &trial.phone;
    let file = Path::new(A_PROFILE).canonicalize()?;
    let theirs: Value = serde_json::from_slice(&read(&file)?)?;
    let ours = trial.farm();
    let import = || {
        phone.tap("import")?;
        phone.ask("delete allowed.choose")?;
        phone.tap("choose-file")?;
        phone.until_true("Boolean(allowed.choose)")?;
        phone.tab.choose_file("input[type=file]", &file)?;
        phone.tap("confirm")
    };
    phone.press_on_to("Title None")?;
    phone.tap("pause/settings")?;
    phone.ask(FILL)?;
    import()?;
    phone.until_it_shows("Title Notice")?;
    ensure!(trial.farm() == ours, "a failed import changed the farm");
    phone.ask(EMPTY)?;
    phone.tap("close")?;
    import()?;
    let seed = &theirs["save"]["farm"]["world_seed"];
    phone.until("it is imported", || Ok(trial.farm()["world_seed"] == *seed))
}

fn opening_twice(Trial { phone, address, .. }: &mut Trial) -> Result<()> {
    const NO_LOCKS: &str = "delete Navigator.prototype.locks";
    const OWNER: &str = "localStorage['grandpas-farm-tab']";
    phone.before_each_page(NO_LOCKS)?;
    phone.reload()?;
    phone.press_on_to("Title None")?;
    let owner = phone.text(OWNER);
    let second = phone.other_tab()?;
    second.before_each_page(NO_LOCKS)?;
    second.tab.open(address)?;
    second.until("the second tab starts", || Ok(!second.place().is_empty()))?;
    ensure!(second.ask("farmHost.ownsStorage()")? == false && second.text(OWNER) == owner);
    second.until_it_shows("Title Notice")?;
    second.tab.call("Page.close", json!({}))?;
    phone.tab.call("Page.bringToFront", json!({})).map(drop)
}

fn crashing(Trial { phone, symbols, .. }: &mut Trial) -> Result<()> {
    phone.ask("try { farmGame.crashOnPurpose() } catch {}")?;
    ensure!(phone.text("document.getElementById('curtain').dataset.state") == "crashed");
    phone.photograph("crashed")?;
    trials::crash_log(
        symbols,
        &phone.text("localStorage['grandpas-farm/crash.txt']"),
    )?;
    phone.load_by("document.querySelector('#curtain button').click()")
}

fn updating(trial: &mut Trial) -> Result<()> {
    const BUILD: &str = "document.body.dataset.build";
    const UPDATE: &str = "navigator.serviceWorker.ready.then((it) => it.update()).then((it) => new Promise((done) => {
        const worker = it.installing;
        worker.onstatechange = () => ['redundant', 'activated'].includes(worker.state) && done(worker.state);
    }))";
    let (phone, [old, new]) = (&trial.phone, trial.builds);
    let mut half = new.files.clone();
    half.insert(new.name_of("game.wasm"), b"an error page".into());
    trial.serve(half);
    ensure!(
        phone.text(UPDATE) == "redundant",
        "half a build was installed"
    );
    phone.reload()?;
    ensure!(phone.text(BUILD) == old.id);

    phone.press_on_to("Title None")?;
    trial.serve(new.files.clone());
    ensure!(
        phone.text(UPDATE) == "activated",
        "the new build was not installed"
    );
    phone.until_true("document.getElementById('update').offsetWidth > 0")?;
    phone.photograph("update")?;
    phone.load_by("document.querySelector('#update button').click()")?;
    ensure!(
        phone.text(BUILD) == new.id && phone.ask("caches.keys().then((all) => all.length)")? == 1
    );
    Ok(())
}

fn playing_offline(trial: &mut Trial) -> Result<()> {
    trial.server = None;
    trial
        .phone
        .until_true("fetch('nothing').then(() => false, () => true)")?;
    trial.phone.reload()?;
    trial.keeps_half_a_day(|phone| phone.reload())
}
