//! `bump`, in a small checkout of its own.

use std::process::Command;

use tempfile::TempDir;
use xshell::{Shell, cmd};

const MANIFEST: &str = r#"[workspace]
members = ["game"]

[workspace.package]
version = "0.1.0" # Of every crate.
"#;
const GAME: &str = "[package]\nname = 'game'\nedition = '2024'\nversion.workspace = true\n";
const NOTES: &str = "notes-0-2-0-about = Hens!\nnotes-0-2-0-card-icons-star = They fly\n";

struct Checkout {
    shell: Shell,
    _folder: TempDir,
}

impl Checkout {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let shell = Shell::new().unwrap();
        shell.change_dir(&folder);
        let checkout = Self {
            shell,
            _folder: folder,
        };
        checkout.git("init --quiet");
        checkout.git("config user.name Tests");
        checkout.git("config user.email tests@example.org");
        checkout.write("Cargo.toml", MANIFEST);
        checkout.write("game/Cargo.toml", GAME);
        checkout.write("game/src/lib.rs", "");
        checkout.write(
            "docs/game_data.json",
            r#"{ "game_version": "0.1.0", "other": "0.1.0" }"#,
        );
        for code in ["en", "pt"] {
            checkout.write(&format!("locales/{code}/menu.ftl"), "play = Play\n");
            checkout.write(&format!("locales/{code}/manual/notes/0.2.0.ftl"), NOTES);
        }
        cmd!(checkout.shell, "cargo generate-lockfile --offline --quiet")
            .quiet()
            .run()
            .unwrap();
        checkout.commit();
        checkout
    }

    fn write(&self, name: &str, text: &str) {
        self.shell.write_file(name, text).unwrap();
    }

    fn git(&self, words: &str) -> String {
        cmd!(self.shell, "git")
            .args(words.split(' '))
            .read()
            .unwrap()
    }

    fn commit(&self) {
        self.git("add --all");
        self.git("commit --quiet --message Work");
    }

    fn bump(&self, version: &str) -> Result<(), String> {
        let mut xtask = Command::new(env!("CARGO_BIN_EXE_xtask"));
        xtask.env("CARGO_MANIFEST_DIR", self.shell.current_dir().join("xtask"));
        xtask.env_remove("GIT_AUTHOR_NAME");
        let ran = xtask.args(["bump", version]).output().unwrap();
        let said = String::from_utf8_lossy(&ran.stderr).into_owned();
        if ran.status.success() {
            Ok(())
        } else {
            Err(said)
        }
    }

    #[track_caller]
    fn check_refused(&self, version: &str, advice: &str) {
        let before = self.git("status --porcelain") + &self.git("log --oneline --decorate");
        let said = self.bump(version).unwrap_err().replace('\\', "/");
        assert!(said.contains(advice), "no “{advice}” in:\n{said}");
        assert_eq!(
            self.git("status --porcelain") + &self.git("log --oneline --decorate"),
            before
        );
    }
}

#[test]
fn a_prerelease_and_then_its_release_are_written_everywhere_committed_and_tagged() {
    let checkout = Checkout::new();
    for version in ["0.2.0-rc.1", "0.2.0"] {
        checkout.bump(version).unwrap();
        assert_eq!(checkout.git("describe --dirty"), format!("v{version}"));
        let read = |name| checkout.shell.read_file(name).unwrap();
        assert_eq!(read("Cargo.toml"), MANIFEST.replace("0.1.0", version));
        let export = format!(r#"{{ "game_version": "{version}", "other": "0.1.0" }}"#);
        assert_eq!(read("docs/game_data.json"), export);
        let tree = cmd!(checkout.shell, "cargo tree --locked --offline")
            .read()
            .unwrap();
        assert!(tree.starts_with(&format!("game v{version} ")), "{tree}");
    }
}

#[test]
fn nothing_changes_without_a_later_version_whole_notes_and_a_clean_tree() {
    let checkout = Checkout::new();
    checkout.check_refused("0.1.0", "choose a later one");
    checkout.check_refused("0.2", "write three numbers");
    checkout.check_refused("0.3.0", "write locales/en/manual/notes/0.3.0.ftl");
    checkout.write("game/src/lib.rs", "// Not yet.");
    checkout.check_refused("0.2.0", "the tree is not clean");
    checkout.commit();

    checkout.git("config user.name ");
    checkout.check_refused("0.2.0", "could not be committed");
    checkout.git("tag v0.2.0");
    checkout.check_refused("0.2.0", "the tag v0.2.0 exists");

    let portuguese = "locales/pt/manual/notes/0.2.0.ftl";
    checkout.write(portuguese, "notes-0-2-0-about = Galinhas!");
    checkout.check_refused("0.2.0", "it has only 1 of the 2 texts");
    checkout.shell.remove_path(portuguese).unwrap();
    checkout.check_refused("0.2.0", portuguese);
}
