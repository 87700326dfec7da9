//! The Cargo command for each target.

use std::env;
use std::path::{Path, PathBuf};

use xshell::{Shell, cmd};

use super::{ARM_LINUX, AndroidKit, SigningKey, Target, Toolchain};
use crate::fingerprint::Fingerprint;
use crate::settings::SITE;
use crate::workspace::Workspace;

const FROM_SOURCE: [&str; 2] = [
    "-Zbuild-std=std,panic_abort",
    "-Zbuild-std-features=optimize_for_size",
];
/// What every phone has, and the game calls.
const ANDROID_LIBRARIES: [&str; 6] = ["c", "m", "dl", "log", "android", "aaudio"];

pub(crate) struct Build<'a> {
    workspace: &'a Workspace,
    toolchain: &'a Toolchain,
    target: Target,
    arguments: Vec<String>,
    flags: Vec<String>,
    /// The folder of Android's libraries, where there is no NDK to have the real ones.
    stand_ins: Option<PathBuf>,
}

impl<'a> Build<'a> {
    pub(crate) fn new(workspace: &'a Workspace, toolchain: &'a Toolchain, target: Target) -> Self {
        let triple = target.triple();
        let linker = AndroidKit::find().linker;
        let stand_ins = (target == Target::Android && linker.is_none())
            .then(|| workspace.scratch().join("stand-ins"));
        let (package, profile) = target.built_as();
        let mut arguments = vec![
            "rustc",
            "--locked",
            "--package",
            package,
            "--profile",
            profile,
            "--target",
            triple,
        ];
        arguments.extend(if target == Target::Android {
            ["--lib", "--crate-type=cdylib"]
        } else {
            ["--bin", package]
        });
        if target == Target::Windows || stand_ins.is_some() || !toolchain.has_target(triple) {
            arguments.extend(FROM_SOURCE);
        }

        // Otherwise the builder's home folder ships, in the places that panics name.
        let cargo_home = env::var_os("CARGO_HOME").map_or_else(
            || env::home_dir().unwrap_or_default().join(".cargo"),
            PathBuf::from,
        );
        let registries = cargo_home
            .join("registry/src")
            .read_dir()
            .into_iter()
            .flatten()
            .flatten()
            .map(|it| (it.path(), "crates"));
        let private = [
            (cargo_home.clone(), "cargo"),
            (toolchain.sysroot.clone(), "rust"),
            (workspace.target_folder(), "target"),
        ];
        let mut flags: Vec<String> = private
            .into_iter()
            .chain(registries)
            .map(|(from, to)| format!("--remap-path-prefix={}={to}", from.display()))
            .collect();
        let is_short_of_room = !matches!(target, Target::Linux | Target::Bot);
        flags.extend(is_short_of_room.then(|| "-Zlocation-detail=none".into()));
        flags.extend(stand_ins.is_some().then(|| "--cfg=no_ndk".into()));
        // A derived `Debug` then prints a name and no fields, which keeps the .exe in its budget.
        flags.extend((target == Target::Windows).then(|| "-Zfmt-debug=shallow".into()));

        // These are for the last crate alone, so that a change to them compiles no other again.
        let mut linking: Vec<String> = match target {
            Target::Linux | Target::Web | Target::Bot => Vec::new(),
            Target::Windows => vec!["-Clink-arg=-Wl,--no-insert-timestamp".into()],
            Target::Android => linker
                .iter()
                .flat_map(|it| {
                    [
                        format!("-Clinker={}", it.display()),
                        "-Clink-arg=-Wl,-zmax-page-size=16384".into(),
                    ]
                })
                .collect(),
        };
        // The packager takes the functions' names out itself, and keeps them for crash logs.
        linking.extend((target != Target::Bot).then(|| "-Cstrip=debuginfo".into()));
        if let Some(folder) = &stand_ins {
            linking.extend([
                format!("-Clinker={}", toolchain.lld().display()),
                "-Clinker-flavor=ld.lld".into(),
            ]);
            // Named again after --no-as-needed, or the library would list none as needed, and fail
            // to load.
            let named = ANDROID_LIBRARIES.map(|name| format!("-l{name}"));
            let before = [
                format!("-L{}", folder.display()),
                "-zmax-page-size=16384".into(),
                "--no-as-needed".into(),
            ];
            linking.extend(
                before
                    .into_iter()
                    .chain(named)
                    .map(|argument| format!("-Clink-arg={argument}")),
            );
        }
        let arguments = arguments
            .into_iter()
            .chain(["--"])
            .map(String::from)
            .chain(linking)
            .collect();
        Self {
            workspace,
            toolchain,
            target,
            arguments,
            flags,
            stand_ins,
        }
    }

    pub(crate) fn inputs(&self) -> anyhow::Result<Fingerprint> {
        let sources = ["Cargo.toml", "Cargo.lock", "LICENSE", "game", "locales"];
        let how = [
            self.toolchain.identity.clone(),
            self.arguments.join(" "),
            self.flags.join(" "),
            self.workspace.shell.var(SITE).unwrap_or_default(),
        ]
        .join("\n");
        let root = self.workspace.root();
        let skipped = ["tests", "manual", "translated-from.txt", "web"];
        let mut inputs = Fingerprint::default()
            .text(&how)
            .files(&root, &sources, &skipped)?;
        // Of the manuals, the game holds the release notes.
        for language in self.workspace.shell.read_dir("locales")? {
            if language.join("manual/notes").is_dir() {
                inputs = inputs.files(&language, &["manual/notes"], &[])?;
            }
        }
        Ok(inputs)
    }

    pub(crate) fn product(&self) -> PathBuf {
        self.workspace
            .target_folder()
            .join(self.target.triple())
            .join(self.target.built_as().1)
            .join(match self.target {
                Target::Linux => "grandpas-farm",
                Target::Windows => "grandpas-farm.exe",
                Target::Android => "libgrandpas_farm.so",
                Target::Web => "grandpas-farm.wasm",
                Target::Bot => "farm-bot",
            })
    }

    pub(crate) fn run(&self, packager: &Path) -> anyhow::Result<()> {
        let shell = &self.workspace.shell;
        let arguments = &self.arguments;
        let mut cargo = cargo(shell, self.workspace)
            .args(arguments)
            .env("CARGO_ENCODED_RUSTFLAGS", self.flags.join("\x1f"));
        if self.target == Target::Windows {
            let icon = self.workspace.scratch().join("icon.ico");
            cmd!(shell, "{packager} icon {icon}").quiet().run()?;
            cargo = cargo.env("GRANDPAS_FARM_ICON", icon);
        }
        if let Some(folder) = &self.stand_ins {
            let lld = self.toolchain.lld();
            let empty = folder.join("libunwind.a");
            shell.write_file(&empty, "!<arch>\n")?;
            for name in ANDROID_LIBRARIES.map(|name| format!("lib{name}.so")) {
                cmd!(
                    shell,
                    "{lld} -flavor gnu -m aarch64linux -shared -soname {name} -o {folder}/{name} {empty}"
                )
                .quiet()
                .run()?;
            }
        }
        cargo.run().map_err(|_| {
            anyhow::anyhow!("it does not compile for {}: see above", self.target.name())
        })
    }
}

fn cargo<'a>(shell: &'a Shell, workspace: &Workspace) -> xshell::Cmd<'a> {
    // Set for every target alike: build scripts watch it, and a change would compile everything
    // again.
    let cargo = cmd!(shell, "cargo").quiet().env("RUSTC_BOOTSTRAP", "1");
    cargo
        .env("CARGO_TARGET_DIR", workspace.target_folder())
        .env_remove(SigningKey::PASSWORD)
}

/// Gives the program that prints replays' state hashes, for arm64.
pub(crate) fn compile_arm_checker(
    workspace: &Workspace,
    toolchain: &Toolchain,
) -> anyhow::Result<PathBuf> {
    let arguments = [
        "build",
        "--locked",
        "--package=replay",
        "--bin=state-hashes",
        "--profile=slim",
        "--target",
        ARM_LINUX,
    ];
    cargo(&workspace.shell, workspace)
        .args(arguments)
        .args(
            FROM_SOURCE
                .iter()
                .filter(|_| !toolchain.has_target(ARM_LINUX)),
        )
        .env(
            "CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER",
            "aarch64-linux-gnu-gcc",
        )
        .run()?;
    Ok(workspace
        .target_folder()
        .join(ARM_LINUX)
        .join("slim/state-hashes"))
}
