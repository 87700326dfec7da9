//! Every Cargo command that the tasks run.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use anyhow::Context;
use plumbing::say;
use xshell::{Shell, cmd};

/// Cargo rebuilds the engine when a shared dependency's features change, and the selection decides
/// them. So every build selects all packages, and a kind of target that brings in dev-dependencies.
const SELECTION: [&str; 2] = ["--workspace", "--locked"];

pub(crate) struct Workspace {
    /// In the repository's root.
    pub(crate) shell: Shell,
    /// Where the others are built: beside the folder of this program's own profile.
    programs: PathBuf,
}

impl Workspace {
    pub(crate) fn new() -> anyhow::Result<Self> {
        let shell = Shell::new()?;
        // Read when run, not when built: clones may share a target folder.
        let own_folder =
            std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
        shell.change_dir(
            Path::new(&own_folder)
                .parent()
                .context("xtask is in no workspace")?,
        );
        // Without one, Mesa's search for a display prints errors that are none.
        if shell.var_os("XDG_RUNTIME_DIR").is_none() {
            shell.set_var("XDG_RUNTIME_DIR", std::env::temp_dir());
        }
        let programs = std::env::current_exe()?
            .parent()
            .context("this program is in no folder")?
            .with_file_name("debug");
        Ok(Self { shell, programs })
    }

    pub(crate) fn root(&self) -> PathBuf {
        self.shell.current_dir()
    }

    pub(crate) fn target_folder(&self) -> PathBuf {
        self.programs.parent().unwrap_or(&self.programs).into()
    }

    /// For what a release keeps between runs.
    pub(crate) fn scratch(&self) -> PathBuf {
        self.target_folder().join("packaging")
    }

    /// Clippy runs the compiler's type check too.
    pub(crate) fn check(&self) -> anyhow::Result<()> {
        for (command, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
            if cmd!(self.shell, "cargo {command} --version")
                .quiet()
                .ignore_stderr()
                .read()
                .is_err()
            {
                cmd!(self.shell, "rustup component add {component}").run_aloud()?;
            }
        }
        cmd!(self.shell, "cargo fmt --all --check")
            .run_aloud()
            .context("the code is not formatted: run `cargo fmt --all`")?;
        Ok(cmd!(
            self.shell,
            "cargo clippy {SELECTION...} --all-targets -- --deny warnings"
        )
        .run_aloud()?)
    }

    /// The tests include that generated files are current.
    pub(crate) fn test(&self) -> anyhow::Result<()> {
        Ok(cmd!(self.shell, "cargo test {SELECTION...} --no-fail-fast").run_aloud()?)
    }

    pub(crate) fn smoke(&self) -> anyhow::Result<()> {
        let game = self.build("grandpas-farm")?;
        Ok(cmd!(self.shell, "{game} smoke").run_aloud()?)
    }

    pub(crate) fn build(&self, program: &str) -> anyhow::Result<PathBuf> {
        if !["grandpas-farm", "shots"]
            .iter()
            .any(|name| self.path_of(name).exists())
        {
            say!(
                "The first build compiles the engine, which takes a while: the README says how long. Later ones take seconds."
            );
        }
        self.build_alone(program)
    }

    /// For a tool that needs no engine. Only what the program uses is compiled, whatever is
    /// selected.
    pub(crate) fn build_alone(&self, program: &str) -> anyhow::Result<PathBuf> {
        cmd!(
            self.shell,
            "cargo build {SELECTION...} --bin {program} --examples"
        )
        .run_aloud()?;
        Ok(self.path_of(program))
    }

    fn path_of(&self, program: &str) -> PathBuf {
        self.programs.join(format!("{program}{EXE_SUFFIX}"))
    }
}

pub(crate) trait RunAloud {
    /// Shows the command first. xshell's own way of doing so panics on a closed stderr.
    fn run_aloud(self) -> xshell::Result<()>;
}

impl RunAloud for xshell::Cmd<'_> {
    fn run_aloud(self) -> xshell::Result<()> {
        say!("$ {self}");
        self.quiet().run()
    }
}

/// The program keeps the caller's folder, so that relative paths in its flags work.
pub(crate) fn hand_over(program: &Path, arguments: &[OsString]) -> anyhow::Result<ExitCode> {
    let status = Command::new(program)
        .args(arguments)
        .status()
        .with_context(|| format!("{}: cannot start", program.display()))?;
    Ok(status
        .code()
        .and_then(|code| u8::try_from(code).ok())
        .map_or(ExitCode::FAILURE, ExitCode::from))
}
