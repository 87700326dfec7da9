//! `doctor`: what each target needs, and whether it is there.

use anyhow::ensure;
use plumbing::{answer, say};
use serde_json::json;
use xshell::Shell;

use super::{ARM_LINUX, AndroidKit, SigningKey, Target, Toolchain};
use crate::packages::{
    self, FOR_ARM, FOR_SIGNING, FOR_WINDOWS, Package, TO_BROWSE, TO_BUILD, TO_TEST, TO_TRY_HOSTING,
    WITHOUT_ANDROID_SDK,
};

#[derive(Clone, Copy)]
pub(crate) enum Need {
    Package(Package),
    /// Ready made for this platform, or else its source.
    Library(&'static str),
    /// The standard library's, to build it smaller or with no unwinder.
    Source,
}

impl Need {
    pub(crate) fn of(target: Target) -> Vec<Self> {
        let kit = AndroidKit::find();
        let library = Self::Library(target.triple());
        let (rust, packages) = match target {
            Target::Linux => (vec![library], TO_BUILD.to_vec()),
            Target::Windows => (vec![Self::Source], FOR_WINDOWS.to_vec()),
            Target::Android => (
                vec![
                    if kit.linker.is_some() {
                        library
                    } else {
                        Self::Source
                    },
                    Self::Library(ARM_LINUX),
                ],
                [
                    if kit.build_tools.is_some() {
                        &[]
                    } else {
                        WITHOUT_ANDROID_SDK
                    },
                    FOR_SIGNING,
                    FOR_ARM,
                ]
                .concat(),
            ),
            Target::Web => (vec![library], [TO_BROWSE, TO_TRY_HOSTING].concat()),
            Target::Bot => (vec![library], Vec::new()),
        };
        rust.into_iter()
            .chain(packages.into_iter().map(Self::Package))
            .collect()
    }

    fn name(self) -> String {
        match self {
            Self::Package(package) => package.name().into(),
            Self::Library(triple) => format!("Rust target {triple}, or rust-src"),
            Self::Source => "rust-src".into(),
        }
    }

    fn is_met(self, shell: &Shell, toolchain: &Toolchain) -> bool {
        match self {
            Self::Package(package) => package.is_there(shell),
            Self::Library(triple) => toolchain.has_target(triple) || toolchain.has_source(),
            Self::Source => toolchain.has_source(),
        }
    }
}

/// Fails, before anything long has started, with all that is missing.
pub(crate) fn require(shell: &Shell, needs: impl Iterator<Item = Need>) -> anyhow::Result<()> {
    let toolchain = Toolchain::find(shell)?;
    let missing: std::collections::BTreeSet<String> = needs
        .filter(|need| !need.is_met(shell, &toolchain))
        .map(Need::name)
        .collect();
    let list: String = missing.iter().map(|name| format!("\n  {name}")).collect();
    ensure!(
        missing.is_empty(),
        "these are missing; `cargo xtask doctor --fix` installs them:{list}"
    );
    Ok(())
}

pub(crate) fn run(
    shell: &Shell,
    targets: &[Target],
    fix: bool,
    as_json: bool,
) -> anyhow::Result<()> {
    let toolchain = Toolchain::find(shell)?;
    let publishing = (
        "release",
        TO_TEST.concat().into_iter().map(Need::Package).collect(),
    );
    let groups: Vec<(&str, Vec<Need>)> = targets
        .iter()
        .map(|&target| (target.name(), Need::of(target)))
        .chain([publishing])
        .collect();
    let all = || groups.iter().flat_map(|(_, needs)| needs.iter().copied());
    if fix {
        install(
            shell,
            &toolchain,
            all()
                .filter(|need| !need.is_met(shell, &toolchain))
                .collect(),
        );
    }
    let notes = if targets.contains(&Target::Android) {
        android_notes(shell)
    } else {
        Vec::new()
    };
    let mut rows = Vec::new();
    for (group, needs) in &groups {
        rows.extend(
            needs
                .iter()
                .map(|need| (*group, need.name(), need.is_met(shell, &toolchain))),
        );
    }
    let is_ready = rows.iter().all(|row| row.2);
    if as_json {
        let needs: Vec<_> = rows
            .iter()
            .map(|(target, need, found)| json!({ "target": target, "need": need, "found": found }))
            .collect();
        answer!(
            "{:#}",
            json!({ "ready": is_ready, "needs": needs, "notes": notes })
        );
    } else {
        rows.iter().for_each(|(target, need, found)| {
            answer!(
                "{target:<8} {:<8} {need}",
                if *found { "ok" } else { "MISSING" }
            );
        });
        notes
            .iter()
            .for_each(|note| answer!("android  note     {note}"));
    }
    let remedy = if fix {
        "install it by hand"
    } else {
        "`cargo xtask doctor --fix` installs what it can"
    };
    ensure!(is_ready, "something is missing: {remedy}");
    Ok(())
}

/// One failure does not stop the rest; the report then shows what is still missing.
fn install(shell: &Shell, toolchain: &Toolchain, missing: Vec<Need>) {
    let mut system = Vec::new();
    let mut results = Vec::new();
    for need in missing {
        match need {
            Need::Package(package) => system.push(package),
            Need::Library(triple) => results.push(toolchain.install_target(shell, triple)),
            Need::Source => results.push(toolchain.install_source(shell)),
        }
    }
    results.push(packages::install_missing(&system));
    results
        .into_iter()
        .filter_map(Result::err)
        .for_each(|error| say!("warning: {error:#}"));
}

fn android_notes(shell: &Shell) -> Vec<String> {
    let kit = AndroidKit::find();
    vec![
        kit.build_tools
            .map_or("no SDK: Debian's tools make the APK".into(), |it| {
                format!("the SDK's tools: {}", it.display())
            }),
        kit.linker
            .map_or("no NDK: rust-lld links against stand-ins".into(), |it| {
                format!("the NDK's linker: {}", it.display())
            }),
        match SigningKey::find(shell) {
            Ok(Some(key)) => format!("signed with the key `{}`", key.alias),
            Ok(None) => {
                "no release key: the APK is signed with a debug key (see docs/release.md)".into()
            }
            Err(error) => format!("{error:#}"),
        },
    ]
}
