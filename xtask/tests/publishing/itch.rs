//! `publish --itch`, with a script standing in for butler. Nothing else is on the path.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

use serde_json::json;
use sha2::{Digest, Sha256};
use tempfile::TempDir;
use xshell::{Shell, cmd};

use crate::{check_refused, said};

/// It notes its arguments, with what is in a folder in place of the folder.
const BUTLER: &str = r#"#!/bin/sh
[ "$1" = push ] || exit 0
[ ! -e "${0%/*}/fail" ] || exit 1
if [ -d "$2" ]; then source=$(cd "$2" && echo *); else source=${2##*/}; fi
echo "$source $3 $4 $5" >>"${0%/*}/calls"
"#;

fn site(version: &str, commit: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let shell = Shell::new().unwrap();
    shell.change_dir(&folder);
    let write = |name: &str, text: &str| shell.write_file(name, text).unwrap();
    write("farm/grandpas-farm", "");
    write("dist/web-1.zip", "web");
    write("dist/download/web.zip", "web");
    write("dist/play/game.wasm", "wasm");
    write("dist/bot.tar.gz", "bot");
    cmd!(shell, "tar -czf dist/linux.tar.gz farm")
        .quiet()
        .run()
        .unwrap();
    write(
        "dist/SHA256SUMS",
        &format!("{:x}  web-1.zip", Sha256::digest("web")),
    );
    let packages = json!([
        { "target": "linux", "file": "linux.tar.gz" },
        { "target": "web", "file": "play/game.wasm", "link": "download/web.zip" },
        { "target": "bot", "file": "bot.tar.gz" },
    ]);
    let manifest = json!({ "version": version, "commit": commit, "packages": packages });
    write("dist/manifest.json", &manifest.to_string());

    write("bin/butler", BUTLER);
    let bin = folder.path().join("bin");
    fs::set_permissions(bin.join("butler"), Permissions::from_mode(0o755)).unwrap();
    for tool in ["tar", "gzip"] {
        symlink(Path::new("/bin").join(tool), bin.join(tool)).unwrap();
    }
    folder
}

fn pushing(site: &TempDir, page: &str) -> Command {
    let mut xtask = Command::new(env!("CARGO_BIN_EXE_xtask"));
    xtask.args(["publish", "--dist", "dist", "--itch", page]);
    xtask.current_dir(site).env("PATH", site.path().join("bin"));
    xtask
}

fn calls(site: &TempDir) -> String {
    fs::read_to_string(site.path().join("bin/calls")).unwrap_or_default()
}

#[test]
fn each_package_of_the_game_goes_to_its_channel_and_a_prerelease_to_others() {
    for (version, ending) in [("1.0.0", ""), ("1.1.0-rc.1", "-beta")] {
        let site = site(version, "0123abc");
        said(&mut pushing(&site, "Us/our-farm"), true);
        let expected = format!(
            "web-1.zip us/our-farm:html5{ending} --userversion {version}\n\
             grandpas-farm us/our-farm:linux{ending} --userversion {version}\n"
        );
        assert_eq!(calls(&site), expected);
    }
}

#[test]
fn a_bad_page_a_dirty_build_and_a_failing_or_missing_butler_are_told() {
    let dirty = site("1.0.0", "0123abc-dirty");
    check_refused(&mut pushing(&dirty, "us/farm"), "pass --allow dirty");
    let site = site("1.0.0", "0123abc");
    for page in [
        "farm",
        "-us/farm",
        "us/farm:web",
        "us/a b",
        "https://us.itch.io/farm",
    ] {
        check_refused(&mut pushing(&site, page), "write USER/GAME");
    }
    fs::write(site.path().join("bin/fail"), "").unwrap();
    check_refused(
        &mut pushing(&site, "us/farm"),
        "could not push us/farm:html5",
    );
    fs::remove_file(site.path().join("bin/butler")).unwrap();
    check_refused(&mut pushing(&site, "us/farm"), "butler is not on the path");
    assert_eq!(calls(&dirty) + &calls(&site), "");
}
