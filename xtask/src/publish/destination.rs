//! Where a site goes, and how to get there.

use std::fmt;
use std::path::PathBuf;
use std::process::Command;
use std::str::FromStr;

use anyhow::{Context, ensure};

use super::host_keys;

/// `user@host:/path`, with nothing in it that a shell or an option parser would act on.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Destination {
    /// With the user, if one was given.
    login: String,
    pub(super) folder: String,
}

impl FromStr for Destination {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const FORM: &str = "write user@host:/path, as in deploy@example.org:/srv/farm";
        let (login, folder) = text
            .split_once(":/")
            .filter(|(_, path)| !path.starts_with('/'))
            .ok_or(FORM)?;
        let (user, host) = login
            .split_once('@')
            .map_or((None, login), |(user, host)| (Some(user), host));
        let is_made_of = |text: &str, marks: &str| {
            text.chars()
                .all(|c| c.is_ascii_alphanumeric() || marks.contains(c))
        };
        let address = host
            .strip_prefix('[')
            .and_then(|host| host.strip_suffix(']'));
        let is_address =
            address.is_some_and(|address| address.parse::<std::net::Ipv6Addr>().is_ok());
        for name in user.into_iter().chain((!is_address).then_some(host)) {
            if name.is_empty() || name.starts_with('-') || !is_made_of(name, "._-") {
                let rule =
                    "a user or a host has only letters, digits and ._- and does not start with -";
                return Err(format!(
                    "`{}` will not do: {rule}. A port goes in --port",
                    name.escape_debug()
                ));
            }
        }
        if !is_made_of(folder, "._-/") {
            return Err("the path may have only letters, digits and ._/-, since the server's shell reads it: choose a plainer folder".into());
        }
        let parts: Vec<&str> = folder
            .split('/')
            .filter(|part| !["", "."].contains(part))
            .collect();
        if parts.is_empty() || parts.contains(&"..") {
            return Err("name a folder of the site's own, without `..`".into());
        }
        Ok(Self {
            login: login.into(),
            folder: format!("/{}", parts.join("/")),
        })
    }
}

impl fmt::Display for Destination {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:{}", self.login, self.folder)
    }
}

#[derive(Clone)]
pub(crate) struct Route {
    pub(crate) destination: Destination,
    pub(crate) port: Option<u16>,
    pub(crate) ssh_config: Option<PathBuf>,
}

impl Route {
    /// A shell on the server that reads its commands from standard input.
    pub(super) fn shell(&self) -> anyhow::Result<Command> {
        let mut ssh = self.guarded("ssh", "-p")?;
        ssh.args(["-T", "--", &self.login(), "sh", "-s"]);
        Ok(ssh)
    }

    pub(super) fn copy(&self, sources: &[PathBuf], folder: &str) -> anyhow::Result<Command> {
        let mut scp = self.guarded("scp", "-P")?;
        scp.args(["-r", "--"])
            .args(sources)
            .arg(format!("{}:{folder}/", self.destination.login));
        Ok(scp)
    }

    /// How a person would log in by hand.
    pub(super) fn by_hand(&self) -> String {
        let config = self
            .ssh_config
            .as_ref()
            .map(|file| format!(" -F '{}'", file.display()));
        let port = self.port.map(|port| format!(" -p {port}"));
        format!(
            "ssh{}{} {}",
            config.unwrap_or_default(),
            port.unwrap_or_default(),
            self.login()
        )
    }

    /// Only scp wants brackets round an IPv6 address.
    fn login(&self) -> String {
        self.destination.login.replace(['[', ']'], "")
    }

    fn plain(&self, program: &str, port_flag: &str) -> anyhow::Result<Command> {
        let mut command = Command::new(program);
        if let Some(file) = &self.ssh_config {
            ensure!(
                file.exists(),
                "{}: there is no such ssh configuration",
                file.display()
            );
            command.arg("-F").arg(std::path::absolute(file)?);
        }
        command.args(
            self.port
                .iter()
                .flat_map(|port| [port_flag.into(), port.to_string()]),
        );
        Ok(command)
    }

    fn guarded(&self, program: &str, port_flag: &str) -> anyhow::Result<Command> {
        let settings = self
            .plain("ssh", "-p")?
            .args(["-G", "--", &self.login()])
            .output();
        let settings = settings.context("ssh cannot be started: install openssh-client")?;
        ensure!(
            settings.status.success(),
            "correct the ssh configuration:\n{}",
            String::from_utf8_lossy(&settings.stderr).trim()
        );
        let about_keys = host_keys::options(&String::from_utf8_lossy(&settings.stdout))?;
        let mut command = self.plain(program, port_flag)?;
        let options = [
            "BatchMode=yes",
            "ConnectTimeout=15",
            "ServerAliveInterval=15",
            "LogLevel=ERROR",
            "RemoteCommand=none",
        ];
        let options = options
            .into_iter()
            .chain(about_keys.iter().map(String::as_str));
        command.args(options.flat_map(|option| ["-o", option]));
        Ok(command)
    }
}

#[cfg(test)]
mod tests {
    use super::Destination;

    #[test]
    fn plain_destinations_are_tidied() {
        for (given, tidy) in [
            ("me@a-b.org:/srv//farm/", "me@a-b.org:/srv/farm"),
            ("web:/x/./y", "web:/x/y"),
            ("me@[::1]:/x", "me@[::1]:/x"),
        ] {
            assert_eq!(given.parse::<Destination>().unwrap().to_string(), tidy);
        }
    }

    #[test]
    fn whatever_a_shell_or_an_option_parser_would_act_on_is_refused() {
        let paths = [
            "/a b", "/a;b", "/$(b)", "/`b`", "/a'b", "/a*", "/a\nb", "/é", "/", "/a/../b", "~/a",
            "a", "//a",
        ];
        let logins = [
            "-v@h", "u@-h", "@h", "u@", "u v@h", "u@h;x", "u@h:22", "u@v@h", "u@[x]",
        ];
        for text in paths
            .map(|path| format!("u@h:{path}"))
            .into_iter()
            .chain(logins.map(|login| format!("{login}:/a")))
        {
            assert!(text.parse::<Destination>().is_err(), "{text}");
        }
    }
}
