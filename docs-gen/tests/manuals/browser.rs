//! The site in Chromium: from a folder, and from `serve`.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use chromium::{Browser, Tab};
use serde_json::{Value, json};

use crate::Checkout;

struct Reader {
    tab: Tab,
}

impl Reader {
    fn new(width: u32) -> Self {
        let tab = Browser::start(&["--disable-gpu"])
            .unwrap()
            .new_tab()
            .unwrap();
        let screen = json!({
            "width": width,
            "height": 800,
            "deviceScaleFactor": 1,
            "mobile": width < 500,
        });
        tab.call("Emulation.setDeviceMetricsOverride", screen)
            .unwrap();
        Self { tab }
    }

    fn open(&self, address: &str) {
        // A served page polls for ever, so the network need never fall quiet.
        self.ask("window.isOld = true");
        self.tab.open(address).unwrap();
        self.until("!window.isOld");
    }

    fn ask(&self, script: &str) -> Value {
        self.tab.ask(script).unwrap_or_default()
    }

    #[track_caller]
    fn until(&self, condition: &str) {
        for _ in 0..600 {
            if self.ask(&format!(
                "document.readyState == 'complete' && Boolean({condition})"
            )) == true
            {
                return;
            }
            std::thread::sleep(Duration::from_millis(100));
        }
        panic!("never true at {}: {condition}", self.ask("location.href"));
    }

    fn click(&self, selector: &str) {
        self.until(&format!("document.querySelector({selector:?})"));
        self.tab.click(selector).unwrap();
    }

    /// Puts the query in the search field at one stroke, so that no result is for a part of it.
    fn search(&self, query: &str) {
        self.ask(&format!(
            "{{
                document.getElementById('search-results').replaceChildren();
                document.getElementById('search-status').replaceChildren();
                const field = document.getElementById('search');
                field.value = {query:?};
                field.dispatchEvent(new Event('input'));
            }}"
        ));
        self.until("document.getElementById('search-status').textContent");
    }
}

fn built() -> (Checkout, String) {
    let copy = Checkout::new();
    copy.run("build --out site").passes();
    let address = format!("file://{}", copy.path("site").display());
    (copy, address)
}

#[test]
fn a_reader_searches_without_accents_switches_language_and_explores_the_tree() {
    let (_copy, site) = built();
    let reader = Reader::new(1280);
    reader.open(&format!("{site}/index.html"));
    reader.click("a[href='pt/index.html']");
    reader.until("document.documentElement.lang.startsWith('pt')");

    reader.click("#search");
    let typed = json!({ "text": "RAIZES fortes" });
    reader.tab.call("Input.insertText", typed).unwrap();
    reader.until(
        "document.querySelector('#search-results a')?.textContent.includes('Raízes Fortes')",
    );
    reader.click("#search-results a");
    reader.until("location.pathname.endsWith('pt/guide/bank.html') && document.querySelector(':target').textContent == 'Raízes Fortes'");

    reader.click("#languages a[hreflang^='en']");
    reader.until("location.pathname.endsWith('en/guide/bank.html')");
    reader.until(
        "Math.abs(document.getElementById('strong-roots').getBoundingClientRect().top - 100) < 100",
    );

    reader.open(&format!("{site}/en/guide/upgrades.html"));
    reader.click("[data-node='hens'] image");
    reader.until("document.querySelector('#tree-panel').textContent.includes('Hens')");
    let first = reader.ask("document.querySelector('#tree-panel').textContent");
    reader.ask("document.getElementById('tree-level').focus()");
    let end = json!({ "type": "rawKeyDown", "key": "End", "windowsVirtualKeyCode": 35 });
    reader.tab.call("Input.dispatchKeyEvent", end).unwrap();
    assert_ne!(
        reader.ask("document.querySelector('#tree-panel').textContent"),
        first
    );

    let paper = "getComputedStyle(document.querySelector('h1')).color";
    let light = reader.ask(paper);
    reader.click("#theme");
    reader.open(&format!("{site}/es/guide/start.html"));
    assert_ne!(reader.ask(paper), light);
}

#[test]
fn search_takes_questions_typos_and_synonyms_and_recovers_from_a_failed_load() {
    let (copy, site) = built();
    let reader = Reader::new(1280);
    let status = "document.getElementById('search-status').textContent";
    let first = "document.querySelector('#search-results a')?.getAttribute('href')";
    let marked = "document.querySelector('#search-results mark')?.textContent";

    let index = copy.read("site/en/search-index.js");
    std::fs::remove_file(copy.path("site/en/search-index.js")).unwrap();
    reader.open(&format!("{site}/en/index.html"));
    reader.search("stmop");
    assert_eq!(reader.ask(status), "The search index could not be loaded.");
    copy.write("site/en/search-index.js", index);
    reader.search("stmop");
    assert_eq!(reader.ask(marked), "Stomp");

    // Both pages tell how to export a farm.
    reader.search("transfer save");
    reader.until(&format!(
        "/guide.(install.html|settings.html#profile)/.test({first})"
    ));

    reader.search("xyzzy qwfpgj");
    assert_eq!(reader.ask(status), "Nothing found. Try fewer words.");

    for (language, query, place) in [
        ("en", "Sharp Hoe?", "upgrades.html#sharp-hoe"),
        (
            "en",
            "how much does sharp hoe cost",
            "upgrades.html#sharp-hoe",
        ),
        ("en", "stmop", "upgrades.html#stomp"),
        ("en", "chicken", "plants.html#hens"),
        (
            "pt",
            "Quanto custa a enxada afiada?",
            "upgrades.html#enxada-afiada",
        ),
        (
            "es",
            "¿Cómo vencer al Rey Hongo?",
            "infestations.html#el-rey-hongo",
        ),
    ] {
        reader.open(&format!("{site}/{language}/index.html"));
        reader.search(query);
        let expected = format!("../{language}/guide/{place}");
        assert_eq!(reader.ask(first), expected, "{query}");
    }
}

#[test]
fn on_a_phone_no_page_scrolls_sideways_and_the_menu_leads_on() {
    let (copy, site) = built();
    let reader = Reader::new(360);
    for page in copy
        .tree("site/pt")
        .keys()
        .filter(|name| name.ends_with(".html"))
    {
        reader.open(&format!("{site}/pt/{page}"));
        assert_eq!(
            reader.ask("document.documentElement.scrollWidth"),
            360,
            "{page}"
        );
    }
    for language in ["en", "pt", "es"] {
        reader.open(&format!("{site}/{language}/guide/controls.html"));
        reader.until("document.querySelector('td.touch')");
        reader.until(
            "[...document.querySelectorAll('td.touch, #play')]
                .map((element) => element.getBoundingClientRect())
                .every((box) => box.width > 0 && box.left >= 0 && box.right <= 360)",
        );
    }
    reader.open(&format!("{site}/pt/guide/start.html"));
    reader.click("#menu");
    reader.until(
        "document.querySelector('nav a[href$=\"guide/plants.html\"]').getBoundingClientRect().left > 0",
    );
    reader.click("nav a[href$='guide/plants.html']");
    reader.until("location.pathname.endsWith('plants.html')");
}

struct Server(Child);

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

fn serve(copy: &Checkout) -> (Server, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_docs-gen"));
    command
        .args(["serve", "--port", "0"])
        .current_dir(copy.path(""))
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut server = Server(command.spawn().unwrap());
    let address = BufReader::new(server.0.stdout.take().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    assert!(address.starts_with("http://127.0.0.1:"));
    (server, address)
}

#[test]
fn serve_answers_every_connection_of_a_burst() {
    let copy = Checkout::new();
    let (_server, address) = serve(&copy);
    let connect = |_| {
        let mut stream =
            TcpStream::connect(address.trim_start_matches("http://").trim_end_matches('/'))
                .unwrap();
        stream
            .write_all(b"GET /state.json HTTP/1.1\r\nHost: localhost\r\n\r\n")
            .unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(60)))
            .unwrap();
        std::thread::spawn(move || {
            let status = BufReader::new(&stream).lines().next().unwrap().unwrap();
            // As a browser does, it keeps the connection open.
            (status, stream)
        })
    };
    let readers: Vec<_> = (0..24).map(connect).collect();
    let answers: Vec<_> = readers
        .into_iter()
        .map(|reader| reader.join().unwrap())
        .collect();
    assert!(
        answers
            .iter()
            .all(|(status, _)| status == "HTTP/1.1 200 OK")
    );
}

#[test]
fn serve_reloads_on_a_change_and_shows_a_fault_over_the_last_good_page() {
    let copy = Checkout::new();
    let (_server, address) = serve(&copy);
    let reader = Reader::new(1280);
    reader.open(&format!("{address}en/guide/bank.html"));
    copy.replace("locales/en/upgrades.ftl", "= Strong Roots", "= Deep Roots");
    reader.until("document.getElementById('deep-roots')");
    let line = copy.append("locales/en/upgrades.ftl", "broken");
    reader.until(&format!(
        "document.getElementById('build-error')?.textContent.includes('upgrades.ftl:{line}')"
    ));
    assert_eq!(
        reader.ask("document.getElementById('deep-roots').textContent"),
        "Deep Roots"
    );
}
