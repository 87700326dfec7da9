//! Steers a headless Chromium, for tests and package checks. The crates that do this generate the
//! whole DevTools protocol as types, and download it with a TLS library: minutes of a first build.

mod browser;
mod tab;

pub use browser::Browser;
pub use tab::Tab;
