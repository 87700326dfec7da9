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
    /// The Discord bot, for Linux
    Bot,
}

/// The rules alone are built for this, since a phone's own build cannot be run here.
const ARM_LINUX: &str = "aarch64-unknown-linux-gnu";

impl Target {
    pub(crate) const ALL: [Self; 5] = [
        Self::Linux,
        Self::Windows,
        Self::Android,
        Self::Web,
        Self::Bot,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Linux => "linux",
            Self::Windows => "windows",
            Self::Android => "android",
            Self::Web => "web",
            Self::Bot => "bot",
        }
    }

    /// Its Cargo package, and the profile. The bot needs speed more than a small size, and must
    /// outlive a panic in one request.
    fn built_as(self) -> (&'static str, &'static str) {
        match self {
            Self::Bot => ("farm-bot", "release"),
            _ => ("grandpas-farm", "slim"),
        }
    }

    pub(crate) fn triple(self) -> &'static str {
        match self {
            Self::Linux | Self::Bot => "x86_64-unknown-linux-gnu",
            Self::Windows => "x86_64-pc-windows-gnu",
            Self::Android => "aarch64-linux-android",
            Self::Web => "wasm32-unknown-unknown",
        }
    }
}
