//! The system packages that Linux needs. Other systems need none.

use std::io::{self, IsTerminal, Write};

use anyhow::{Context, bail, ensure};
use plumbing::say;
use xshell::{Shell, cmd};

/// A Debian package, and how to tell on any distribution that its contents are there.
#[derive(Clone, Copy)]
pub(crate) struct Package(&'static str, Probe);

#[derive(Clone, Copy)]
enum Probe {
    Program(&'static str),
    PkgConfig(&'static str),
    Library(&'static str),
    /// For a program with no `--version`, or one in `sbin`.
    OnPath(&'static str),
    File(&'static str),
    VulkanDriver,
    Browser,
    Postgres,
}

pub(crate) const TO_BUILD: &[Package] = &[
    Package("pkg-config", Probe::Program("pkg-config")),
    Package("libasound2-dev", Probe::PkgConfig("alsa")),
    Package("libudev-dev", Probe::PkgConfig("libudev")),
];

pub(crate) const TO_DRAW: &[Package] = &[
    Package("libvulkan1", Probe::Library("libvulkan.so.1")),
    Package("mesa-vulkan-drivers", Probe::VulkanDriver),
];

pub(crate) const TO_BROWSE: &[Package] = &[Package("chromium", Probe::Browser)];

pub(crate) const TO_PLAY: &[Package] = &[
    Package(
        "libxkbcommon-x11-0",
        Probe::Library("libxkbcommon-x11.so.0"),
    ),
    Package("libxcursor1", Probe::Library("libXcursor.so.1")),
    Package("libxi6", Probe::Library("libXi.so.6")),
    Package("libxrandr2", Probe::Library("libXrandr.so.2")),
    Package("libx11-xcb1", Probe::Library("libX11-xcb.so.1")),
];

const TO_PUBLISH: &[Package] = &[Package("openssh-client", Probe::OnPath("scp"))];
const TO_TEST_PUBLISHING: &[Package] = &[Package("openssh-server", Probe::OnPath("sshd"))];
const TO_TEST_THE_BOT: &[Package] = &[Package("postgresql", Probe::Postgres)];
const TO_CHECK_JAVASCRIPT: &[Package] = &[
    Package("nodejs", Probe::Program("node")),
    Package("npm", Probe::Program("npm")),
];
pub(crate) const TO_TEST: [&[Package]; 7] = [
    TO_CHECK_JAVASCRIPT,
    TO_BUILD,
    TO_DRAW,
    TO_BROWSE,
    TO_PUBLISH,
    TO_TEST_PUBLISHING,
    TO_TEST_THE_BOT,
];

pub(crate) const FOR_WINDOWS: &[Package] = &[
    Package(
        "gcc-mingw-w64-x86-64",
        Probe::OnPath("x86_64-w64-mingw32-gcc"),
    ),
    Package("wine", Probe::OnPath("wine")),
    Package("wine64", Probe::OnPath("wine")),
];

pub(crate) const TO_TRY_HOSTING: &[Package] = &[
    Package("nginx", Probe::OnPath("nginx")),
    Package("openssl", Probe::OnPath("openssl")),
];

pub(crate) const FOR_ARM: &[Package] = &[
    Package(
        "gcc-aarch64-linux-gnu",
        Probe::OnPath("aarch64-linux-gnu-gcc"),
    ),
    Package(
        "libc6-dev-arm64-cross",
        Probe::File("/usr/aarch64-linux-gnu/lib/libc.so"),
    ),
    Package("qemu-user", Probe::OnPath("qemu-aarch64")),
];

pub(crate) const FOR_SIGNING: &[Package] =
    &[Package("default-jre-headless", Probe::OnPath("keytool"))];

pub(crate) const DEBIAN_FRAMEWORK: &str = "/usr/share/android-framework-res/framework-res.apk";
pub(crate) const WITHOUT_ANDROID_SDK: &[Package] = &[
    Package("aapt", Probe::OnPath("aapt2")),
    Package("zipalign", Probe::OnPath("zipalign")),
    Package("apksigner", Probe::OnPath("apksigner")),
    Package("dexdump", Probe::OnPath("dexdump")),
    Package("android-framework-res", Probe::File(DEBIAN_FRAMEWORK)),
];

impl Package {
    pub(crate) fn name(self) -> &'static str {
        self.0
    }

    pub(crate) fn is_there(self, shell: &Shell) -> bool {
        self.1.finds(shell)
    }
}

pub(crate) fn is_on_path(program: &str) -> bool {
    let path = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&path)
        .chain(["/usr/sbin".into()])
        .any(|folder| folder.join(program).is_file())
}

/// How packages can be installed here.
#[derive(Debug, PartialEq)]
enum Route {
    Directly,
    SudoAfterAsking,
    ByTheUser,
}

impl Route {
    fn choose(has_apt: bool, is_root: bool, has_sudo: bool, can_ask: bool) -> Self {
        match (has_apt, is_root) {
            (true, true) => Self::Directly,
            (true, false) if has_sudo && can_ask => Self::SudoAfterAsking,
            _ => Self::ByTheUser,
        }
    }
}

pub(crate) fn install_missing(packages: &[Package]) -> anyhow::Result<()> {
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    let shell = Shell::new()?;
    let missing: Vec<&str> = packages
        .iter()
        .filter(|package| !package.1.finds(&shell))
        .map(|package| package.0)
        .collect();
    let missing: Vec<&str> = std::collections::BTreeSet::from_iter(missing)
        .into_iter()
        .collect();
    if missing.is_empty() {
        return Ok(());
    }
    let has = |program| Probe::Program(program).finds(&shell);
    let is_root = cmd!(shell, "id -u")
        .quiet()
        .read()
        .is_ok_and(|id| id == "0");
    let list = missing.join(" ");
    let sudo = match Route::choose(
        has("apt-get"),
        is_root,
        has("sudo"),
        io::stdin().is_terminal(),
    ) {
        Route::Directly => None,
        Route::SudoAfterAsking if agrees(&format!("Install {list} with sudo apt-get?"))? => {
            Some("sudo")
        }
        _ => bail!(
            "system packages are missing. Install them, or your distribution's equivalents, and run this again:\n  \
             sudo apt-get install {list}"
        ),
    };
    let apt = |arguments: &[&str]| {
        // What apt prints is no part of this command's own output.
        let apt = cmd!(
            shell,
            "env {sudo...} env DEBIAN_FRONTEND=noninteractive apt-get {arguments...}"
        );
        say!("$ {apt}");
        let status = std::process::Command::from(apt)
            .stdout(io::stderr())
            .status()?;
        ensure!(status.success(), "apt-get failed: see above");
        Ok(())
    };
    // One unreachable repository fails the update, yet the packages may well install.
    if let Err(error) = apt(&["update"]) {
        say!("warning: {error}");
    }
    // A machine that has just started is often installing its own updates.
    let install = [
        "install",
        "--yes",
        "--no-install-recommends",
        "--option=DPkg::Lock::Timeout=600",
    ];
    apt(&[&install, &missing[..]].concat()).with_context(|| format!("cannot install {list}"))
}

fn agrees(question: &str) -> io::Result<bool> {
    write!(io::stderr(), "{question} [y/N] ")?;
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    Ok(answer.trim().to_lowercase().starts_with('y'))
}

impl Probe {
    fn finds(self, shell: &Shell) -> bool {
        let output = |command: xshell::Cmd| command.quiet().ignore_stderr().read().ok();
        match self {
            Self::Program(program) => output(cmd!(shell, "{program} --version")).is_some(),
            Self::OnPath(program) => is_on_path(program),
            Self::File(path) => shell.path_exists(path),
            Self::PkgConfig(name) => output(cmd!(shell, "pkg-config --exists {name}")).is_some(),
            // Where there is no such list, as on NixOS, let the game find out.
            Self::Library(name) => {
                output(cmd!(shell, "/sbin/ldconfig -p")).is_none_or(|list| list.contains(name))
            }
            Self::Browser => ["chromium", "chromium-browser", "google-chrome"]
                .iter()
                .any(|name| Self::Program(name).finds(shell)),
            // Debian keeps each version's server off the path.
            Self::Postgres => {
                let versions = shell.read_dir("/usr/lib/postgresql").unwrap_or_default();
                is_on_path("initdb") || versions.iter().any(|it| it.join("bin/initdb").exists())
            }
            Self::VulkanDriver => [
                "/usr/share",
                "/etc",
                "/usr/local/share",
                "/run/opengl-driver/share",
            ]
            .iter()
            .any(|base| {
                shell
                    .read_dir(format!("{base}/vulkan/icd.d"))
                    .is_ok_and(|drivers| !drivers.is_empty())
            }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Route;

    #[test]
    fn sudo_is_used_only_where_somebody_can_be_asked() {
        assert_eq!(Route::choose(true, true, false, false), Route::Directly);
        assert_eq!(
            Route::choose(true, false, true, true),
            Route::SudoAfterAsking
        );
        assert_eq!(Route::choose(true, false, true, false), Route::ByTheUser);
        assert_eq!(Route::choose(false, true, true, true), Route::ByTheUser);
    }
}
