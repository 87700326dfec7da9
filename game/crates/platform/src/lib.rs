//! What only Windows, Linux, Android or a browser needs, behind safe functions.

#[cfg(target_os = "android")]
pub mod android;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub mod glibc;
#[cfg(all(target_os = "android", no_ndk))]
mod no_unwinder;
#[cfg(target_arch = "wasm32")]
pub mod web;
#[cfg(windows)]
pub mod windows;

#[cfg(target_arch = "wasm32")]
pub use web::clock_offset;
#[cfg(windows)]
pub use windows::clock_offset;
