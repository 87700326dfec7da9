//! A real sshd on loopback, with throwaway keys, and sites to publish to it.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use sha2::{Digest, Sha256};
use tempfile::TempDir;
use xshell::{Shell, cmd};

pub(crate) struct Rig {
    folder: TempDir,
    sshd: Child,
    pub(crate) port: u16,
    user: String,
}

pub(crate) fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .port()
}

#[track_caller]
pub(crate) fn wait_until(mut is_so: impl FnMut() -> bool) {
    let pause = || std::thread::sleep(Duration::from_millis(20));
    assert!(
        (0..6000).any(|_| is_so() || {
            pause();
            false
        }),
        "it never came to be"
    );
}

impl Rig {
    pub(crate) fn start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let shell = Shell::new().unwrap();
        shell.change_dir(&folder);
        for key in ["host", "client", "stranger"] {
            cmd!(shell, "ssh-keygen -q -t ed25519 -N '' -f {key}")
                .quiet()
                .run()
                .unwrap();
        }
        let here = folder.path().display();
        let user = cmd!(shell, "id -un").quiet().read().unwrap();
        // Root may write anywhere, so the server's commands give up that right.
        let as_mortal = if user == "root" {
            "setpriv --bounding-set=-dac_override"
        } else {
            ""
        };
        shell
            .write_file(
                "login",
                format!("echo 'Welcome!' >&2\nexec {as_mortal} sh -c \"$SSH_ORIGINAL_COMMAND\"\n"),
            )
            .unwrap();
        let sftp = ["/usr/lib/openssh", "/usr/libexec/openssh", "/usr/lib/ssh"]
            .map(|it| Path::new(it).join("sftp-server"));
        let sftp = sftp
            .iter()
            .find(|program| program.exists())
            .expect("`cargo xtask test` installs openssh-server")
            .display();
        // `meddle` stands for the network: it is a script that a test may replace.
        shell
            .write_file("sftp", format!("sh {here}/meddle | {sftp}\n"))
            .unwrap();
        shell.write_file("meddle", "exec cat\n").unwrap();
        if user == "root" {
            shell.create_dir("/run/sshd").unwrap();
        }
        let (sshd, port) = (0..20)
            .find_map(|_| listen(folder.path()))
            .expect("sshd does not start");
        let rig = Self {
            folder,
            sshd,
            port,
            user,
        };
        rig.trust("host");
        rig.log_in_with("client", "");
        rig
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        Shell::new()
            .unwrap()
            .write_file(self.path(name), contents)
            .unwrap();
    }

    pub(crate) fn trust(&self, key: &str) {
        let public = fs::read_to_string(self.path(&format!("{key}.pub"))).unwrap();
        self.write("known_hosts", format!("[127.0.0.1]:{} {public}", self.port));
    }

    pub(crate) fn log_in_with(&self, key: &str, more: &str) {
        let [key, known] = [key, "known_hosts"].map(|name| self.path(name).display().to_string());
        self.write("ssh config", format!("IdentityFile {key}\nIdentitiesOnly yes\nIdentityAgent none\nUserKnownHostsFile {known}\n{more}\n"));
    }

    pub(crate) fn destination(&self) -> String {
        format!(
            "{}@127.0.0.1:{}",
            self.user,
            self.path("www/farm").display()
        )
    }

    /// Makes a site whose every file but its font says its version, and gives its folder.
    pub(crate) fn site(&self, version: &str) -> PathBuf {
        let folder = format!("dist é {version}");
        let package = format!("grandpas-farm-{version}-linux.tar.gz");
        let contents = format!("package {version} ").repeat(40_000);
        self.write(&format!("{folder}/{package}"), &contents);
        self.write(&format!("{folder}/download/linux.tar.gz"), &contents);
        self.write(
            &format!("{folder}/manual/font.ttf"),
            "the same in every release",
        );
        self.write(
            &format!("{folder}/SHA256SUMS"),
            format!("{:x}  {package}\n", Sha256::digest(&contents)),
        );
        for page in [
            "index.html",
            "manual/pt/it's $(ação).html",
            "shots/private.png",
        ] {
            self.write(&format!("{folder}/{page}"), version);
        }
        let manifest = serde_json::json!({
            "version": version,
            "site": [package, "SHA256SUMS", "manifest.json", "index.html", "manual", "download"],
        });
        self.write(&format!("{folder}/manifest.json"), manifest.to_string());
        self.path(&folder)
    }

    /// Sets one key of a site's manifest.
    pub(crate) fn amend(&self, version: &str, key: &str, value: serde_json::Value) {
        let file = format!("dist é {version}/manifest.json");
        let text = fs::read(self.path(&file)).unwrap();
        let mut manifest: serde_json::Value = serde_json::from_slice(&text).unwrap();
        manifest[key] = value;
        self.write(&file, manifest.to_string());
    }

    pub(crate) fn xtask(&self, task: &str) -> Command {
        let mut xtask = Command::new(env!("CARGO_BIN_EXE_xtask"));
        xtask.args([
            task,
            "--to",
            &self.destination(),
            "--port",
            &self.port.to_string(),
            "--ssh-config",
            "ssh config",
        ]);
        xtask.current_dir(&self.folder).stdin(Stdio::null());
        xtask.env("HOME", self.path("home"));
        xtask
    }

    pub(crate) fn publishing(&self, version: &str) -> Command {
        let mut xtask = self.xtask("publish");
        xtask.arg("--dist").arg(self.site(version));
        xtask
    }

    /// Every file that a visitor can get is this version's, and whole.
    #[track_caller]
    pub(crate) fn assert_live(&self, version: &str) {
        self.assert_at("current", version);
    }

    #[track_caller]
    pub(crate) fn assert_at(&self, link: &str, version: &str) {
        let files = |folder: PathBuf| -> Vec<(PathBuf, Vec<u8>)> {
            let walk = walkdir::WalkDir::new(&folder)
                .sort_by_file_name()
                .into_iter()
                .flatten()
                .filter(|it| it.path().is_file());
            walk.map(|it| {
                (
                    it.path().strip_prefix(&folder).unwrap().into(),
                    fs::read(it.path()).unwrap(),
                )
            })
            .collect()
        };
        let mut expected = files(self.site(version));
        expected.retain(|(name, _)| !name.starts_with("shots"));
        assert!(
            files(self.path(&format!("www/farm/{link}/"))) == expected,
            "{link} is not {version}"
        );
    }
}

/// `None` if another program took the port first.
fn listen(folder: &Path) -> Option<(Child, u16)> {
    let here = folder.display();
    let port = free_port();
    let settings = format!(
        "ListenAddress 127.0.0.1:{port}\nHostKey {here}/host\nAuthorizedKeysFile {here}/client.pub\nPidFile {here}/pid\n\
         StrictModes no\nUsePAM no\nPasswordAuthentication no\nKbdInteractiveAuthentication no\n\
         Subsystem sftp /bin/sh {here}/sftp\nForceCommand /bin/sh {here}/login\n"
    );
    fs::write(folder.join("sshd_config"), settings).unwrap();
    let mut sshd = Command::new("/usr/sbin/sshd");
    sshd.args(["-D", "-f"])
        .arg(folder.join("sshd_config"))
        .arg("-E")
        .arg(folder.join("log"));
    let mut sshd = sshd
        .spawn()
        .expect("`cargo xtask test` installs openssh-server");
    // It writes this once it is listening.
    wait_until(|| folder.join("pid").exists() || sshd.try_wait().unwrap().is_some());
    (sshd.try_wait().unwrap().is_none() && TcpStream::connect(("127.0.0.1", port)).is_ok())
        .then_some((sshd, port))
}

impl Drop for Rig {
    fn drop(&mut self) {
        // Lets go an upload that a failed test left waiting.
        self.write("resume", "");
        let _ = self.sshd.kill().and_then(|()| self.sshd.wait());
    }
}
