//! `serve`: the site from memory, on loopback, rebuilt when a source changes.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::{Arc, PoisonError, RwLock};
use std::time::{Duration, Instant};

use anyhow::anyhow;
use loopback::{Reply, Server};
use plumbing::{files, say};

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
    let live = Arc::new(RwLock::new(Live::default()));
    let served = live.clone();
    let reply = move |path: &str| {
        served
            .read()
            .unwrap_or_else(PoisonError::into_inner)
            .reply(path)
    };
    let server = Server::start(port, reply).map_err(|error| {
        anyhow!("cannot listen on port {port}: {error}. Choose another with --port.")
    })?;

    let rebuild = |revision| {
        live.write()
            .unwrap_or_else(PoisonError::into_inner)
            .rebuild(project, revision);
    };
    let mut seen = fingerprint(project);
    rebuild(seen);
    crate::cli::print(&format!("{}\n", server.url()))?;
    loop {
        std::thread::sleep(POLL);
        let now = fingerprint(project);
        if std::mem::replace(&mut seen, now) != now {
            rebuild(now);
        }
    }
}

/// Differs whenever a source has been added, removed or written to.
fn fingerprint(project: &Project) -> u64 {
    let sources = [
        &project.data,
        &project.locales,
        &project.templates,
        &project.pictures,
    ];
    let sources = sources.map(|path| files::fingerprint(path, usize::MAX));
    // The folders in `docs` are the build's own output.
    let reference = files::fingerprint(&project.docs, 1);
    BuildHasherDefault::<DefaultHasher>::new().hash_one((sources, reference))
}

impl Live {
    fn rebuild(&mut self, project: &Project, revision: u64) {
        let started = Instant::now();
        match Sources::load(project).and_then(|sources| build::everything(&sources)) {
            Ok(built) => {
                built
                    .warnings
                    .iter()
                    .for_each(|warning| say!("warning: {warning}"));
                say!("Built in {} ms.", started.elapsed().as_millis());
                *self = Self {
                    site: built.site,
                    revision,
                    error: None,
                };
            }
            Err(error) => {
                say!("error: {error:#}");
                self.error = Some(format!("{error:#}"));
            }
        }
    }

    fn reply(&self, path: &str) -> Reply {
        if path == "state.json" {
            let state =
                serde_json::json!({ "revision": self.revision.to_string(), "error": self.error });
            return Reply::Found(state.to_string().into());
        }
        let watcher = format!(
            "<script data-revision=\"{}\">{RELOAD}</script>",
            self.revision
        );
        match self.site.get(path) {
            Some(page) if path.ends_with(".html") => {
                Reply::Found([page, watcher.as_bytes()].concat())
            }
            Some(bytes) => Reply::Found(bytes.to_vec()),
            None => Reply::NotFound(format!(
                "<!doctype html><p>There is no such page.</p>{watcher}"
            )),
        }
    }
}
