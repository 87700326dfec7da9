//! Runs the real program, on the project itself and on copies of its sources.

mod browser;
mod building;
mod checking;
mod faults;
mod languages;
mod pages;
mod prose;
mod sheets;
mod workbooks;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

type Tree = BTreeMap<String, Vec<u8>>;

fn repository() -> PathBuf {
    std::env::current_dir().unwrap().parent().unwrap().into()
}

fn tree(folder: &Path) -> Tree {
    let files = walkdir::WalkDir::new(folder)
        .into_iter()
        .filter_entry(|it| it.file_name() != "node_modules")
        .flatten()
        .filter(|it| it.file_type().is_file());
    let named = |path: &Path| {
        path.strip_prefix(folder)
            .unwrap()
            .to_string_lossy()
            .replace('\\', "/")
    };
    files
        .map(|file| (named(file.path()), fs::read(file.path()).unwrap()))
        .collect()
}

/// Names the files that differ, instead of printing megabytes.
#[track_caller]
fn assert_same(a: &Tree, b: &Tree) {
    let different: Vec<_> = a
        .keys()
        .chain(b.keys())
        .filter(|&name| a.get(name) != b.get(name))
        .collect();
    assert!(different.is_empty(), "{different:?}");
}

struct Ran {
    ok: bool,
    /// Standard output, then standard error.
    said: String,
}

impl Ran {
    #[track_caller]
    fn passes(self) -> Self {
        assert!(self.ok, "{}", self.said);
        self
    }

    #[track_caller]
    fn fails(self) -> Self {
        assert!(!self.ok && !self.said.contains("panicked"), "{}", self.said);
        self
    }

    #[track_caller]
    fn saying(self, words: &str) -> Self {
        assert!(self.said.contains(words), "no “{words}” in:\n{}", self.said);
        self
    }
}

/// Writes Windows's paths with `/`. A backslash that follows no name is an escape, and stays.
fn with_slashes(said: String) -> String {
    if !cfg!(windows) {
        return said;
    }
    let mut mended = String::new();
    for character in said.chars() {
        let is_separator = character == '\\' && mended.ends_with(char::is_alphanumeric);
        mended.push(if is_separator { '/' } else { character });
    }
    mended
}

fn run_in(folder: &Path, arguments: &str) -> Ran {
    let output = Command::new(env!("CARGO_BIN_EXE_docs-gen"))
        .args(arguments.split(' '))
        .current_dir(folder)
        .output()
        .unwrap();
    Ran {
        ok: output.status.success(),
        said: with_slashes(String::from_utf8([output.stdout, output.stderr].concat()).unwrap()),
    }
}

/// A checkout to spoil, in a folder with a space and an accent in its name.
struct Checkout(TempDir);

impl Checkout {
    fn new() -> Self {
        let copy = Self(
            tempfile::Builder::new()
                .prefix("fazenda do vovô ")
                .tempdir()
                .unwrap(),
        );
        for folder in [
            ".github",
            "docs",
            "locales",
            "docs-gen",
            "game",
            "shots",
            "balance-sim",
            "xtask",
        ] {
            for (name, bytes) in tree(&repository().join(folder)) {
                copy.write(&format!("{folder}/{name}"), bytes);
            }
        }
        copy.write("README.md", "");
        copy
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    /// Gives the line where it did so.
    #[track_caller]
    fn replace(&self, name: &str, old: &str, new: &str) -> usize {
        let text = self.read(name);
        let at = text
            .find(old)
            .unwrap_or_else(|| panic!("no “{old}” in {name}"));
        self.write(name, text.replacen(old, new, 1));
        1 + text[..at].matches('\n').count()
    }

    /// Gives the line where it starts.
    fn append(&self, name: &str, more: &str) -> usize {
        let text = self.read(name);
        self.write(name, format!("{text}{more}\n"));
        1 + text.matches('\n').count()
    }

    fn tree(&self, folder: &str) -> Tree {
        tree(&self.path(folder))
    }

    fn run(&self, arguments: &str) -> Ran {
        run_in(self.0.path(), arguments)
    }
}
