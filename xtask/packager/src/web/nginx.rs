//! Loads the web game through a real nginx on loopback, with the configuration that ships.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command};

use anyhow::{Context, Result, ensure};
use plumbing::say;
use serde_json::json;

use super::FOLDER;
use super::folder::Build;
use super::phone::Phone;
use crate::parcel::write;
use crate::site::{Files, precompress};
use crate::trials;

const CONFIGURATION: &str = include_str!("../../../hosting/nginx.conf");

struct Nginx {
    process: Child,
    plain_port: u16,
    port: u16,
}

impl Drop for Nginx {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

pub(super) fn try_out(build: &Build, pictures: &Path) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let in_site = |(name, bytes): (&String, &Vec<u8>)| (format!("{FOLDER}/{name}"), bytes.clone());
    let mut files: Files = build.files.iter().map(in_site).collect();
    precompress(&mut files)?;
    for (name, bytes) in &files {
        write(&folder.path().join("current").join(name), bytes)?;
    }
    write(
        &folder.path().join("beta/index.html"),
        "<title>The beta</title>",
    )?;
    let mut nginx = Nginx::start(folder.path())?;

    let phone = Phone::new(pictures, &["--ignore-certificate-errors"])?;
    phone.until("nginx listens", || nginx.is_listening())?;
    phone
        .tab
        .open(&format!("https://localhost:{}/{FOLDER}", nginx.port))?;
    phone.until_it_shows("Title None")?;
    phone.photograph("nginx")?;
    let wasm = build.name_of("game.wasm");
    check_headers(&phone, &wasm, files[&format!("{FOLDER}/{wasm}.gz")].len())?;
    phone
        .tab
        .open(&format!("https://beta.localhost:{}/", nginx.port))?;
    phone.until_true("document.title == 'The beta'")?;
    nginx.check_redirection()?;
    say!("    ok  nginx serves it over HTTPS, precompressed, with its types and its caching");
    Ok(())
}

fn check_headers(phone: &Phone, wasm: &str, compressed_bytes: usize) -> Result<()> {
    let length = compressed_bytes.to_string();
    for (file, header, expected) in [
        (wasm, "content-type", "application/wasm"),
        (wasm, "content-encoding", "gzip"),
        (wasm, "content-length", &length),
        (wasm, "cache-control", "public, max-age=31536000, immutable"),
        ("index.html", "cache-control", "no-cache"),
        ("worker.js", "cache-control", "no-cache"),
        ("missing-0123456789ab.js", "cache-control", "no-cache"),
    ] {
        // By a second slash, which nginx drops, so that the game's worker does not answer instead.
        let address = format!("location.origin + '//{FOLDER}/{file}'");
        let found = phone.ask(&format!(
            "fetch({address}).then((it) => it.headers.get('{header}'))"
        ))?;
        ensure!(
            found == json!(expected),
            "nginx gives {file} the {header} {found}, not {expected}"
        );
    }
    Ok(())
}

impl Nginx {
    fn start(folder: &Path) -> Result<Self> {
        let making_a_key = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost \
                            -keyout privkey.pem -out fullchain.pem";
        trials::run(
            Command::new("openssl")
                .args(making_a_key.split(' '))
                .current_dir(folder),
        )?;
        let held = [
            TcpListener::bind("127.0.0.1:0")?,
            TcpListener::bind("127.0.0.1:0")?,
        ];
        let plain_port = held[0].local_addr()?.port();
        let port = held[1].local_addr()?.port();
        drop(held);

        let here = folder.display().to_string();
        let site = CONFIGURATION
            .replace("listen [::]", "# listen [::]")
            .replace("listen 80", &format!("listen 127.0.0.1:{plain_port}"))
            .replace("listen 443", &format!("listen 127.0.0.1:{port}"))
            .replace("/etc/letsencrypt/live/example.org", &here)
            .replace("/srv/farm", &here)
            .replace("example.org", "localhost");
        let scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
        let scratch = scratch
            .map(|kind| format!("{kind}_temp_path {kind};\n"))
            .concat();
        let whole = format!(
            "daemon off; master_process off; pid pid; error_log stderr;\nevents {{}}\nhttp {{\n{scratch}{site}}}\n"
        );
        write(&folder.join("nginx.conf"), whole)?;
        let start = |program| {
            Command::new(program)
                .args(["-c", "nginx.conf", "-p", &here])
                .spawn()
        };
        let process = start("nginx").or_else(|_| start("/usr/sbin/nginx"));
        Ok(Self {
            process: process.context("nginx cannot be started: run `cargo xtask doctor`")?,
            plain_port,
            port,
        })
    }

    fn is_listening(&mut self) -> Result<bool> {
        ensure!(
            self.process.try_wait()?.is_none(),
            "nginx refused its configuration: see above"
        );
        Ok(TcpStream::connect(("127.0.0.1", self.port)).is_ok())
    }

    /// Not in the browser, which would follow it to a port that is not ours.
    fn check_redirection(&self) -> Result<()> {
        let mut plain = TcpStream::connect(("127.0.0.1", self.plain_port))?;
        plain.write_all(b"GET /pt.html HTTP/1.0\r\nHost: localhost\r\n\r\n")?;
        let mut answer = String::new();
        plain.read_to_string(&mut answer)?;
        ensure!(
            answer.contains("Location: https://localhost/pt.html"),
            "plain HTTP is not sent on to HTTPS:\n{answer}"
        );
        Ok(())
    }
}
