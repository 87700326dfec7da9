//! `publish` and `rollback`, against a real server. After every fault, the live site must be whole.
#![cfg(target_os = "linux")]

mod guards;
mod itch;
mod rig;
mod shelf;

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use rig::{Rig, free_port, wait_until};

#[track_caller]
fn said(command: &mut Command, succeeds: bool) -> String {
    let ran = command.output().unwrap();
    let said = String::from_utf8_lossy(&ran.stderr).into_owned();
    assert!(
        ran.status.success() == succeeds && ran.stdout.is_empty(),
        "{said}"
    );
    assert!(
        !said.contains("panicked") && !said.contains("PRIVATE KEY"),
        "{said}"
    );
    said
}

#[track_caller]
fn check_refused(command: &mut Command, advice: &str) {
    let said = said(command, false);
    assert!(said.contains(advice), "no “{advice}” in:\n{said}");
}

fn with_a_live_site() -> Rig {
    let rig = Rig::start();
    said(&mut rig.publishing("1.0.0"), true);
    rig.assert_live("1.0.0");
    rig
}

/// Starts a publisher whose upload stops partway through the package, until the file `resume`
/// exists.
fn stalled(rig: &Rig, version: &str) -> Child {
    let [stalled, resume] = ["stalled", "resume"].map(|name| rig.path(name).display().to_string());
    let wait = format!("while [ -e {stalled} ] && [ ! -e {resume} ]; do sleep 0.1; done");
    rig.write(
        "meddle",
        format!("dd bs=1 count=200000 2>/dev/null; touch {stalled}; {wait}; exec cat\n"),
    );
    let publisher = rig
        .publishing(version)
        .process_group(0)
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    wait_until(|| rig.path("stalled").exists());
    publisher
}

#[test]
fn rollback_goes_to_whatever_was_live_before_and_old_releases_stay() {
    let rig = with_a_live_site();
    check_refused(&mut rig.xtask("rollback"), "no earlier release");
    for (version, then) in [
        ("1.9.0", None),
        ("1.10.0", Some("1.9.0")),
        ("2.0.0", Some("1.9.0")),
    ] {
        said(&mut rig.publishing(version), true);
        rig.assert_live(version);
        if let Some(earlier) = then {
            said(&mut rig.xtask("rollback"), true);
            rig.assert_live(earlier);
        }
    }
    said(&mut rig.xtask("rollback"), true);
    rig.assert_live("1.0.0");
    said(rig.xtask("rollback").args(["--version", "2.0.0"]), true);
    check_refused(
        rig.xtask("rollback").args(["--version", "7"]),
        "1.0.0, 1.10.0, 1.9.0, 2.0.0",
    );
    rig.write("www/farm/releases/1.9.0/index.html", "rot");
    check_refused(
        &mut rig.xtask("rollback"),
        "no longer matches its checksums",
    );
    rig.assert_live("2.0.0");
}

#[test]
fn an_upload_that_is_killed_halfway_is_finished_by_the_next_run() {
    let rig = with_a_live_site();
    let mut publisher = stalled(&rig, "1.1.0");
    assert!(
        Command::new("sh")
            .args(["-c", &format!("kill -9 -{}", publisher.id())])
            .status()
            .unwrap()
            .success()
    );
    publisher.wait().unwrap();
    rig.assert_live("1.0.0");
    check_refused(&mut rig.xtask("rollback"), "no earlier release");

    rig.write("meddle", "exec cat\n");
    said(&mut rig.publishing("1.1.0"), true);
    rig.assert_live("1.1.0");
    assert_eq!(
        fs::read_dir(rig.path("www/farm/releases")).unwrap().count(),
        2
    );
}

#[test]
fn a_file_that_is_damaged_on_the_way_is_caught_and_alone_sent_again() {
    let rig = with_a_live_site();
    // One byte, well inside the package.
    rig.write(
        "meddle",
        "dd bs=1 count=100000 2>/dev/null; dd bs=1 count=1 of=/dev/null 2>/dev/null; printf '!'; exec cat\n",
    );
    check_refused(
        &mut rig.publishing("1.1.0"),
        "damaged on the way: download/linux.tar.gz, grandpas-farm-1.1.0-linux.tar.gz. Run this again",
    );
    rig.assert_live("1.0.0");

    rig.write("meddle", "exec cat\n");
    assert!(said(&mut rig.publishing("1.1.0"), true).contains("Copying 1 files"));
    rig.assert_live("1.1.0");
}

#[test]
fn a_second_publisher_is_turned_away_and_the_first_finishes() {
    let rig = with_a_live_site();
    let mut first = stalled(&rig, "1.1.0");
    check_refused(&mut rig.publishing("1.2.0"), "another publisher is at work");
    check_refused(&mut rig.xtask("rollback"), "wait for it to finish");
    rig.assert_live("1.0.0");
    rig.write("resume", "");
    assert!(first.wait().unwrap().success());
    rig.assert_live("1.1.0");
}

#[test]
fn a_version_is_published_only_once() {
    let rig = with_a_live_site();
    let mut again = rig.publishing("1.0.0");
    rig.write("dist é 1.0.0/index.html", "changed");
    check_refused(
        &mut again,
        "already published, and a release never changes: raise the version",
    );
    rig.assert_live("1.0.0");
}

#[test]
fn a_folder_that_cannot_be_written_is_reported() {
    let rig = with_a_live_site();
    for folder in ["www/farm/releases", "www/farm"] {
        fs::set_permissions(rig.path(folder), Permissions::from_mode(0o555)).unwrap();
        check_refused(
            &mut rig.publishing("1.1.0"),
            "cannot be written: give this user the right to",
        );
        fs::set_permissions(rig.path(folder), Permissions::from_mode(0o755)).unwrap();
    }
    rig.assert_live("1.0.0");
}

#[test]
fn a_wrong_key_and_an_unknown_or_changed_host_key_are_refused() {
    let rig = with_a_live_site();
    rig.log_in_with("stranger", "");
    check_refused(
        &mut rig.publishing("1.1.0"),
        "it refused the key: load the right one",
    );

    rig.log_in_with("client", "");
    rig.write("known_hosts", "");
    check_refused(&mut rig.publishing("1.1.0"), "host key is not known yet");
    rig.trust("stranger");
    for laxity in ["", "StrictHostKeyChecking no"] {
        rig.log_in_with("client", laxity);
        check_refused(&mut rig.publishing("1.1.0"), "host key has changed");
    }
    rig.assert_live("1.0.0");
}

#[test]
fn a_changed_host_key_is_refused_even_by_a_configuration_that_remembers_none() {
    let rig = with_a_live_site();
    let configure = |file: &str| {
        let key = rig.path("client").display().to_string();
        let lax = "StrictHostKeyChecking no\nNoHostAuthenticationForLocalhost yes";
        let settings =
            format!("IdentityFile {key}\nIdentityAgent none\nUserKnownHostsFile {file}\n{lax}");
        rig.write("ssh config", settings);
    };
    configure("/dev/null");
    said(&mut rig.publishing("1.1.0"), true);

    // To ssh, a server with a new key is the same as a memory of another key.
    let memory = "home/.ssh/known_hosts_grandpas_farm";
    assert!(
        fs::read_to_string(rig.path(memory))
            .unwrap()
            .contains("ssh-ed25519")
    );
    rig.trust("stranger");
    fs::copy(rig.path("known_hosts"), rig.path(memory)).unwrap();
    for file in ["/dev/null", "none"] {
        configure(file);
        check_refused(&mut rig.publishing("1.2.0"), "host key has changed");
    }
    rig.assert_live("1.1.0");
}

#[test]
fn only_what_the_server_has_nowhere_is_sent() {
    let rig = with_a_live_site();
    // Of seven files, the font is there, and two pairs are twins.
    assert!(said(&mut rig.publishing("1.1.0"), true).contains("Copying 4 files"));
    rig.assert_live("1.1.0");

    rig.write("www/farm/releases/1.1.0/manual/font.ttf", "rot");
    assert!(said(&mut rig.publishing("1.2.0"), true).contains("Copying 5 files"));
    rig.assert_live("1.2.0");
}

#[test]
fn a_closed_port_is_reported() {
    let mut rig = with_a_live_site();
    rig.port = free_port();
    check_refused(
        &mut rig.publishing("1.1.0"),
        "cannot connect: check the host, the --port",
    );
    rig.assert_live("1.0.0");
}

fn publishing_with(rig: &Rig, flags: &[&str]) -> Command {
    let mut xtask = Command::new(env!("CARGO_BIN_EXE_xtask"));
    xtask
        .arg("publish")
        .args(flags)
        .arg("--dist")
        .arg(rig.site("1.1.0"))
        .current_dir(rig.path("."));
    xtask
}

#[test]
fn a_destination_with_spaces_or_shell_characters_never_reaches_the_server() {
    let rig = with_a_live_site();
    let log = fs::read_to_string(rig.path("log"))
        .unwrap()
        .matches("Accepted")
        .count();
    let port = rig.port.to_string();
    for ending in [" 2", ";true", "$(true)", "`true`", "'", "/../x"] {
        let flags = [
            "--to",
            &(rig.destination() + ending),
            "--port",
            &port,
            "--ssh-config",
            "ssh config",
        ];
        check_refused(&mut publishing_with(&rig, &flags), "invalid value");
    }
    assert_eq!(
        fs::read_to_string(rig.path("log"))
            .unwrap()
            .matches("Accepted")
            .count(),
        log
    );
    rig.assert_live("1.0.0");
}

#[test]
fn the_live_release_is_no_destination_and_a_broken_configuration_is_named() {
    let rig = with_a_live_site();
    let flags = [
        "--to",
        &(rig.destination() + "/current"),
        "--port",
        &rig.port.to_string(),
        "--ssh-config",
        "ssh config",
    ];
    check_refused(
        &mut publishing_with(&rig, &flags),
        "name the folder above it",
    );
    rig.log_in_with("client", "Identityfil x");
    check_refused(
        &mut rig.publishing("1.1.0"),
        "correct the ssh configuration",
    );
    rig.assert_live("1.0.0");
}

#[test]
fn a_site_that_does_not_match_its_own_checksums_is_not_sent() {
    let rig = with_a_live_site();
    let mut publishing = rig.publishing("1.1.0");
    rig.write("dist é 1.1.0/grandpas-farm-1.1.0-linux.tar.gz", "cut short");
    check_refused(&mut publishing, "does not match its checksum");
    rig.assert_live("1.0.0");
}

#[test]
fn the_destination_may_come_from_a_file_however_an_editor_saved_it() {
    let rig = with_a_live_site();
    let publishing = || publishing_with(&rig, &["--settings", "mine.toml"]);
    for (settings, advice) in [
        ("", "there is no destination"),
        ("\nprot = 22", "mine.toml:2: unknown field `prot`"),
        ("\nprot = 22", "did you mean `port`?"),
        ("port = 0", "mine.toml:1"),
        (
            "\n\nto = 'nowhere'",
            "mine.toml:3: to: write user@host:/path",
        ),
    ] {
        rig.write("mine.toml", settings);
        check_refused(&mut publishing(), advice);
    }
    rig.write(
        "mine.toml",
        format!(
            "\u{feff}to = '{}'\r\nport = {}\r\nssh_config = 'ssh config'",
            rig.destination(),
            rig.port
        ),
    );
    said(&mut publishing(), true);
    rig.assert_live("1.1.0");
}

#[test]
fn a_missing_tool_is_reported_before_anything_is_built() {
    let tools = tempfile::tempdir().unwrap();
    let cargo = std::path::Path::new(env!("CARGO"));
    std::os::unix::fs::symlink(cargo.with_file_name("rustc"), tools.path().join("rustc")).unwrap();
    for task in [&["build", "windows"][..], &["release", "--dry-run"]] {
        let said = said(
            Command::new(env!("CARGO_BIN_EXE_xtask"))
                .args(task)
                .env("PATH", tools.path()),
            false,
        );
        assert!(
            said.contains("gcc-mingw-w64-x86-64") && said.contains("doctor --fix"),
            "{said}"
        );
    }
}
