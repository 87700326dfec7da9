//! The compiler, and where each platform's standard library comes from.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use xshell::{Shell, cmd};

use crate::workspace::RunAloud;

use crate::packages::is_on_path;

const SOURCE: &str = "lib/rustlib/src/rust";

pub(crate) struct Toolchain {
    pub(super) sysroot: PathBuf,
    /// Such as `1.95.0`.
    release: String,
    host: String,
    /// All that `rustc -vV` says.
    pub(super) identity: String,
}

impl Toolchain {
    pub(crate) fn find(shell: &Shell) -> anyhow::Result<Self> {
        let identity = cmd!(shell, "rustc -vV").quiet().read()?;
        let field = |name: &str| {
            identity
                .lines()
                .find_map(|line| line.strip_prefix(name))
                .map(String::from)
        };
        let (release, host) = field("release: ")
            .zip(field("host: "))
            .context("rustc does not say its version")?;
        Ok(Self {
            sysroot: cmd!(shell, "rustc --print sysroot").quiet().read()?.into(),
            release,
            host,
            identity,
        })
    }

    pub(super) fn has_target(&self, triple: &str) -> bool {
        self.sysroot
            .join("lib/rustlib")
            .join(triple)
            .join("lib")
            .is_dir()
    }

    pub(super) fn has_source(&self) -> bool {
        self.sysroot
            .join(SOURCE)
            .join("library/Cargo.toml")
            .is_file()
    }

    pub(super) fn lld(&self) -> PathBuf {
        self.sysroot
            .join("lib/rustlib")
            .join(&self.host)
            .join("bin/rust-lld")
    }

    pub(super) fn install_target(&self, shell: &Shell, triple: &str) -> anyhow::Result<()> {
        if cmd!(shell, "rustup target add {triple}")
            .run_aloud()
            .is_ok()
        {
            Ok(())
        } else {
            self.install_source(shell)
        }
    }

    pub(super) fn install_source(&self, shell: &Shell) -> anyhow::Result<()> {
        if self.has_source()
            || cmd!(shell, "rustup component add rust-src")
                .run_aloud()
                .is_ok()
        {
            return Ok(());
        }
        ensure!(
            is_on_path("micromamba"),
            "rustup cannot add rust-src: install it by hand, or install micromamba and run this again"
        );
        let folder = self.sysroot.join("conda-rust-src");
        let release = &self.release;
        cmd!(
            shell,
            "micromamba create --yes -p {folder} -c conda-forge --no-deps rust-src={release}"
        )
        .run_aloud()?;
        let source = folder.join(SOURCE);
        let link = self.sysroot.join(SOURCE);
        shell.create_dir(link.with_file_name(""))?;
        Ok(cmd!(shell, "ln -s {source} {link}").run_aloud()?)
    }
}
