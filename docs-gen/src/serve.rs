//! `serve`: the site from memory, on loopback, rebuilt when a source changes.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;
use std::net::Ipv4Addr;
use std::time::{Duration, Instant};

use anyhow::anyhow;
use tiny_http::{Request, Server};

use crate::build;
use crate::output::Files;
use crate::project::Project;
use crate::sources::Sources;

const POLL: Duration = Duration::from_millis(250);
const RELOAD: &str = include_str!("reload.js");

#[derive(Default)]
struct Live {
    /// The last good build.
    site: Files,
    revision: u64,
    error: Option<String>,
}

pub(crate) fn run(project: &Project, port: u16) -> anyhow::Result<()> {
    let server = Server::http((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
        anyhow!("cannot listen on port {port}: {error}. Choose another with --port.")
    })?;
    let (mut live, mut seen, mut looked) = (Live::default(), fingerprint(project), Instant::now());
    live.rebuild(project, seen);
    crate::cli::print(&format!("http://{}/\n", server.server_addr()))?;
    loop {
        if let Some(request) = server.recv_timeout(POLL)? {
            let response = live.answer(&request);
            // A browser that has gone away is no fault of ours.
            let mut line = request.into_writer();
            let _ = line.write_all(&response).and_then(|()| line.flush());
        }
        if looked.elapsed() >= POLL {
            let now = fingerprint(project);
            if std::mem::replace(&mut seen, now) != now {
                live.rebuild(project, now);
            }
            looked = Instant::now();
        }
    }
}

/// Differs whenever a source has been added, removed or written to.
fn fingerprint(project: &Project) -> u64 {
    let mut hasher = DefaultHasher::new();
    let everything = [
        &project.data,
        &project.locales,
        &project.templates,
        &project.pictures,
    ]
    .map(walkdir::WalkDir::new);
    for walk in everything
        .into_iter()
        .chain([walkdir::WalkDir::new(&project.docs).max_depth(1)])
    {
        for entry in walk
            .follow_links(true)
            .sort_by_file_name()
            .into_iter()
            .flatten()
        {
            let found = entry.metadata().ok().filter(|found| found.is_file());
            (
                entry.path(),
                found.map(|found| (found.len(), found.modified().ok())),
            )
                .hash(&mut hasher);
        }
    }
    hasher.finish()
}

impl Live {
    fn rebuild(&mut self, project: &Project, revision: u64) {
        let started = Instant::now();
        match Sources::load(project).and_then(|sources| build::everything(&sources)) {
            Ok(built) => {
                built
                    .warnings
                    .iter()
                    .for_each(|warning| eprintln!("warning: {warning}"));
                eprintln!("Built in {} ms.", started.elapsed().as_millis());
                *self = Self {
                    site: built.site,
                    revision,
                    error: None,
                };
            }
            Err(error) => {
                eprintln!("error: {error:#}");
                self.error = Some(format!("{error:#}"));
            }
        }
    }

    fn answer(&self, request: &Request) -> Vec<u8> {
        // Another site could point its own name at this address, and so read these pages.
        let host = request
            .headers()
            .iter()
            .find(|header| header.field.equiv("host"));
        let name = host.and_then(|host| host.value.as_str().split(':').next());
        if name.is_some_and(|name| !["localhost", "127.0.0.1"].contains(&name)) {
            return reply(403, "txt", b"Use 127.0.0.1 or localhost.".into());
        }
        let path = request
            .url()
            .split(['?', '#'])
            .next()
            .unwrap_or_default()
            .trim_start_matches('/');
        let mut path = percent_encoding::percent_decode_str(path)
            .decode_utf8_lossy()
            .into_owned();
        if path == "state.json" {
            let state =
                serde_json::json!({ "revision": self.revision.to_string(), "error": self.error });
            return reply(200, "json", state.to_string().into());
        }
        if path.is_empty() || path.ends_with('/') {
            path += "index.html";
        }
        let watcher = format!(
            "<script data-revision=\"{}\">{RELOAD}</script>",
            self.revision
        );
        match (
            self.site.get(&path),
            path.rsplit('.').next().unwrap_or_default(),
        ) {
            (Some(page), "html") => reply(200, "html", [page, watcher.as_bytes()].concat()),
            (Some(bytes), extension) => reply(200, extension, bytes.into()),
            (None, _) => reply(
                404,
                "html",
                format!("<!doctype html><p>There is no such page.</p>{watcher}").into(),
            ),
        }
    }
}

/// Written out here to close the connection, which `tiny_http` will not do. Of connections that arrive
/// together it can leave one waiting until another ends, and a browser keeps them open.
fn reply(status: u16, extension: &str, body: Vec<u8>) -> Vec<u8> {
    let kind = match extension {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "json" => "application/json",
        "svg" => "image/svg+xml",
        "webp" => "image/webp",
        "png" => "image/png",
        "ttf" => "font/ttf",
        _ => "text/plain; charset=utf-8",
    };
    let (length, always) = (body.len(), "Cache-Control: no-store\r\nConnection: close");
    let head = format!(
        "HTTP/1.1 {status} \r\nContent-Type: {kind}\r\nContent-Length: {length}\r\n{always}\r\n\r\n"
    );
    [head.into_bytes(), body].concat()
}
