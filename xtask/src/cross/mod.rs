//! Compiling for each platform, and what that needs.

mod android;
mod compile;
pub(crate) mod doctor;
mod toolchain;

pub(crate) use android::{AndroidKit, SigningKey};
pub(crate) use compile::{Build, compile_arm_checker};
pub(crate) use toolchain::Toolchain;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub(crate) enum Target {
    Linux,
    Windows,
    Android,
    Web,
}

/// The rules alone are built for this, since a phone's own build cannot be run here.
const ARM_LINUX: &str = "aarch64-unknown-linux-gnu";

impl Target {
    pub(crate) const ALL: [Self; 4] = [Self::Linux, Self::Windows, Self::Android, Self::Web];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Linux => "linux",
            Self::Windows => "windows",
            Self::Android => "android",
            Self::Web => "web",
        }
    }

    pub(crate) fn triple(self) -> &'static str {
        match self {
            Self::Linux => "x86_64-unknown-linux-gnu",
            Self::Windows => "x86_64-pc-windows-gnu",
            Self::Android => "aarch64-linux-android",
            Self::Web => "wasm32-unknown-unknown",
        }
    }
}
