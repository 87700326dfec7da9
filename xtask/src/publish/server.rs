//! A conversation with `server.sh`, and what to do when it goes wrong.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Stdio};

use anyhow::{Context, anyhow};

use super::{Link, Route};

pub(super) struct Server<'a> {
    route: &'a Route,
    ssh: Child,
    answers: BufReader<ChildStdout>,
    /// What ssh and the server's commands complain of. A pipe could fill, and stall them.
    complaints: tempfile::NamedTempFile,
}

impl<'a> Server<'a> {
    pub(super) fn connect(route: &'a Route) -> anyhow::Result<Self> {
        let complaints = tempfile::NamedTempFile::new().context("cannot make a scratch file")?;
        let mut shell = route.shell()?;
        shell
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(complaints.reopen()?);
        let mut ssh = shell
            .spawn()
            .context("ssh cannot be started: install openssh-client")?;
        let answers = BufReader::new(ssh.stdout.take().expect("it is piped"));
        let mut server = Self {
            route,
            ssh,
            answers,
            complaints,
        };
        // Whatever the server's login scripts print ends up in this answer, and is dropped.
        server.run(&format!(
            "root={}\n{}true",
            route.destination.folder,
            include_str!("server.sh")
        ))?;
        server.ask("has_tools", &[])?;
        Ok(server)
    }

    /// Calls one of the script's functions, and gives the lines that it printed.
    pub(super) fn ask(
        &mut self,
        function: &str,
        arguments: &[&str],
    ) -> anyhow::Result<Vec<String>> {
        let (lines, succeeded) = self.run(&call(function, arguments))?;
        if succeeded {
            return Ok(lines);
        }
        let reason = lines
            .last()
            .and_then(|line| line.strip_prefix("@refused "))
            .unwrap_or_default();
        let listed = lines[..lines.len().saturating_sub(1)].join(", ");
        let version = arguments.first().unwrap_or(&"");
        let advice = match reason {
            "tool" => format!("the server lacks `{listed}`: install coreutils, findutils, sed and util-linux there"),
            "unwritable" => "the folder cannot be written: give this user the right to, free some space, or choose another".into(),
            "inside" => "that is the live release itself: name the folder above it".into(),
            "not_a_link" => format!("`{listed}` there is not a link: move it away, and publish again"),
            "published" => format!(
                "version {version} is already published, and a release never changes: raise the version with `cargo xtask bump`, \
                 or make that one live with `cargo xtask rollback --version {version}`"
            ),
            "pruned" => format!("version {version} was published once, and a release never changes: raise the version with `cargo xtask bump`"),
            "busy" => "another publisher is at work there and holds the lock: wait for it to finish, and run this again".into(),
            "empty" => "nothing has been published there: check the path".into(),
            "unknown" => format!("there is no release {version}; choose one of these with --version: {listed}"),
            "damaged" => format!("release {version} no longer matches its checksums: choose another with --version"),
            _ => format!("`{function}` failed on the server"),
        };
        Err(anyhow!(
            "{}: {advice}{}",
            self.route.destination,
            indented(&self.complaints())
        ))
    }

    /// Calls a function that prints nothing and cannot fail, many times, without waiting between.
    pub(super) fn tell_each(
        &mut self,
        function: &str,
        calls: &[[String; 2]],
    ) -> anyhow::Result<()> {
        let line = |[first, second]: &[String; 2]| call(function, &[first, second]) + "\n";
        self.run(&calls.iter().map(line).collect::<String>())
            .map(drop)
    }

    /// The version that this link leads to.
    pub(super) fn live(&mut self, link: Link) -> anyhow::Result<Option<String>> {
        Ok(self.ask("live", &[link.name()])?.pop())
    }

    /// Where a rollback of this link would go.
    pub(super) fn before(&mut self, link: Link) -> anyhow::Result<Option<String>> {
        Ok(self.ask("before", &[link.name()])?.pop())
    }

    /// Nobody else can then change anything, until this connection ends.
    pub(super) fn lock(&mut self) -> anyhow::Result<()> {
        self.ask("can_write", &[])?;
        self.ask("lock", &[]).map(drop)
    }

    fn run(&mut self, command: &str) -> anyhow::Result<(Vec<String>, bool)> {
        let input = self.ssh.stdin.as_mut().expect("it is piped");
        // If ssh has gone, the end of its answers says so better.
        let _ = writeln!(input, "{command}\nprintf '\\n@done %s\\n' $?");
        let mut lines = Vec::new();
        for line in self.answers.by_ref().split(b'\n') {
            let line = String::from_utf8_lossy(&line?).into_owned();
            if let Some(status) = line.strip_prefix("@done ") {
                return Ok((lines, status == "0"));
            }
            lines.extend((!line.is_empty()).then_some(line));
        }
        self.ssh.wait()?;
        Err(explain(
            self.route,
            &(self.complaints() + &lines.join("\n")),
        ))
    }

    fn complaints(&self) -> String {
        String::from_utf8_lossy(&std::fs::read(self.complaints.path()).unwrap_or_default()).into()
    }
}

fn call(function: &str, arguments: &[&str]) -> String {
    let quoted = |text: &&str| format!(" '{}'", text.replace('\'', r"'\''"));
    let arguments: String = arguments.iter().map(quoted).collect();
    format!("{function}{arguments} </dev/null")
}

impl Drop for Server<'_> {
    /// The end of its input ends the shell, and so frees the lock.
    fn drop(&mut self) {
        drop(self.ssh.stdin.take());
        let _ = self.ssh.wait();
    }
}

/// From what ssh or scp said.
pub(super) fn explain(route: &Route, said: &str) -> anyhow::Error {
    let says = |words: &[&str]| words.iter().any(|words| said.contains(words));
    let ssh = route.by_hand();
    let advice = if says(&["IDENTIFICATION HAS CHANGED"]) {
        "its host key has changed, so this may not be your server. Ask its owner, and only if the new key is right \
         remove the old one with `ssh-keygen -R`"
            .into()
    } else if says(&["Host key verification failed"]) {
        format!(
            "its host key is not known yet: run `{ssh}` once, and compare the fingerprint with the server's"
        )
    } else if says(&["Permission denied (", "Too many authentication failures"]) {
        format!(
            "it refused the key: load the right one with `ssh-add`, or name it in --ssh-config, and try `{ssh}`"
        )
    } else if says(&[
        "Connection refused",
        "timed out",
        "No route to host",
        "Network is unreachable",
    ]) {
        "cannot connect: check the host, the --port, and that sshd is running there".into()
    } else if says(&["Could not resolve"]) {
        "there is no such host: check its name".into()
    } else if says(&["message too long"]) {
        "its login scripts print something, which breaks scp: have them print only in interactive shells"
            .into()
    } else if says(&[
        "sftp connections only",
        "not available",
        "subsystem request failed",
    ]) {
        "the account needs both a shell and SFTP: ask the server's owner for them".into()
    } else if says(&["Permission denied", "No space left", "quota", "Failure"]) {
        "the files cannot be written: check the folder's rights and the free space, and run this again".into()
    } else {
        format!(
            "the connection ended early: run this again, and it carries on. If it keeps ending, check that `{ssh}` gives a shell, and that SFTP works"
        )
    };
    anyhow!("{}: {advice}{}", route.destination, indented(said))
}

fn indented(said: &str) -> String {
    let lines: Vec<&str> = said
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with('@'))
        .collect();
    lines[lines.len().saturating_sub(6)..]
        .iter()
        .map(|line| format!("\n  | {line}"))
        .collect()
}
