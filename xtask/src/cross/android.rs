//! Android's tools, from an SDK and an NDK where there are any; and the key that signs.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use xshell::{Shell, cmd};

use crate::fingerprint::{Fingerprint, hash_file};
use crate::packages::DEBIAN_FRAMEWORK;

/// Sound needs it. The packager writes the same in the manifest, and checks the imports against it.
const MINIMUM_SDK: u32 = 26;

pub(crate) struct AndroidKit {
    /// `None` for Debian's, on the path.
    pub(crate) build_tools: Option<PathBuf>,
    pub(crate) framework: PathBuf,
    /// The NDK's.
    pub(super) linker: Option<PathBuf>,
}

/// Of the folders there that hold this file, the one with the highest version in its name.
fn newest(parent: &Path, holding: &str) -> Option<PathBuf> {
    let version = |folder: &PathBuf| -> Vec<u32> {
        folder
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .split(['.', '-'])
            .filter_map(|part| part.parse().ok())
            .collect()
    };
    parent
        .read_dir()
        .ok()?
        .flatten()
        .map(|entry| entry.path())
        .filter(|folder| folder.join(holding).is_file())
        .max_by_key(version)
}

impl AndroidKit {
    pub(crate) fn find() -> Self {
        let folder = |names: [&str; 2]| {
            names
                .into_iter()
                .filter_map(env::var_os)
                .map(PathBuf::from)
                .find(|it| it.is_dir())
        };
        Self::within(
            folder(["ANDROID_HOME", "ANDROID_SDK_ROOT"]),
            folder(["ANDROID_NDK_HOME", "ANDROID_NDK_ROOT"]),
        )
    }

    fn within(sdk: Option<PathBuf>, ndk: Option<PathBuf>) -> Self {
        let clang = format!(
            "toolchains/llvm/prebuilt/linux-x86_64/bin/aarch64-linux-android{MINIMUM_SDK}-clang"
        );
        let in_sdk = |folder: &str, file: &str| newest(&sdk.as_ref()?.join(folder), file);
        let tools = in_sdk("build-tools", "apksigner").zip(in_sdk("platforms", "android.jar"));
        Self {
            framework: tools
                .as_ref()
                .map_or(DEBIAN_FRAMEWORK.into(), |(_, platform)| {
                    platform.join("android.jar")
                }),
            build_tools: tools.map(|(folder, _)| folder),
            linker: ndk
                .or_else(|| in_sdk("ndk", &clang))
                .map(|ndk| ndk.join(&clang))
                .filter(|linker| linker.is_file()),
        }
    }
}

/// A release key. Its password stays in the environment, where the signing tools read it
/// themselves.
pub(crate) struct SigningKey {
    pub(crate) store: PathBuf,
    pub(crate) alias: String,
}

impl SigningKey {
    const STORE: &str = "GRANDPAS_FARM_KEYSTORE";
    const ALIAS: &str = "GRANDPAS_FARM_KEY_ALIAS";
    pub(crate) const PASSWORD: &str = "GRANDPAS_FARM_KEYSTORE_PASSWORD";

    /// Adds the key that the environment names, unopened: building another package needs no
    /// password, but must know whether the waiting APK is still the right one.
    pub(crate) fn add_to(inputs: Fingerprint, shell: &Shell) -> Fingerprint {
        let store = shell.var_os(Self::STORE).unwrap_or_default();
        if store.is_empty() {
            return inputs;
        }
        inputs
            .text(&hash_file(Path::new(&store)).unwrap_or_default())
            .text(&shell.var(Self::ALIAS).unwrap_or_default())
    }

    /// `None` where the environment names none.
    pub(crate) fn find(shell: &Shell) -> anyhow::Result<Option<Self>> {
        let Some(store) = env::var_os(Self::STORE).filter(|store| !store.is_empty()) else {
            return Ok(None);
        };
        let name = Self::STORE;
        let password = Self::PASSWORD;
        let store = Path::new(&store)
            .canonicalize()
            .with_context(|| format!("{name} names {}, which cannot be read", store.display()))?;
        ensure!(
            !store.starts_with(shell.current_dir().canonicalize()?),
            "{}: move the key out of the checkout, so that it can never be committed",
            store.display()
        );
        let alias = env::var(Self::ALIAS)
            .with_context(|| format!("{name} is set, so set {} too", Self::ALIAS))?;
        ensure!(
            env::var_os(password).is_some(),
            "{name} is set, so set {password} too"
        );
        let listing = cmd!(
            shell,
            "keytool -list -keystore {store} -alias {alias} -storepass:env {password}"
        );
        ensure!(
            listing.quiet().ignore_status().output()?.status.success(),
            "{}: it has no key `{alias}` that {password} opens: check the alias and the password",
            store.display()
        );
        Ok(Some(Self { store, alias }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_newest_whole_parts_of_an_sdk_are_used_and_debians_without_one() {
        let sdk = tempfile::tempdir().unwrap();
        let shell = Shell::new().unwrap();
        let clang =
            "ndk/27.1.0/toolchains/llvm/prebuilt/linux-x86_64/bin/aarch64-linux-android26-clang";
        let files = [
            "build-tools/9.0.0/apksigner",
            "build-tools/35.0.1/apksigner",
            "build-tools/36.0.0/other",
        ];
        for file in files
            .into_iter()
            .chain(["platforms/android-36/android.jar", clang])
        {
            shell.write_file(sdk.path().join(file), "").unwrap();
        }
        let kit = AndroidKit::within(Some(sdk.path().into()), None);
        assert_eq!(kit.build_tools, Some(sdk.path().join("build-tools/35.0.1")));
        assert_eq!(
            (kit.framework, kit.linker),
            (
                sdk.path().join("platforms/android-36/android.jar"),
                Some(sdk.path().join(clang))
            )
        );

        let kit = AndroidKit::within(Some(sdk.path().join("ndk")), None);
        assert_eq!(
            (kit.build_tools, kit.framework, kit.linker),
            (None, DEBIAN_FRAMEWORK.into(), None)
        );
    }
}
