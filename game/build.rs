//! Names the kind of platform, and gives the Windows executable its icon and version.

use std::{env, io};

/// Set by `cargo xtask build windows`, which draws the icon.
const ICON: &str = "GRANDPAS_FARM_ICON";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed={ICON}");
    println!("cargo::rustc-check-cfg=cfg(desktop)");
    let [os, arch] =
        ["OS", "ARCH"].map(|part| env::var(format!("CARGO_CFG_TARGET_{part}")).unwrap_or_default());
    if os != "android" && arch != "wasm32" {
        println!("cargo::rustc-cfg=desktop");
    }
    if let (true, Ok(icon)) = (os == "windows", env::var(ICON)) {
        println!("cargo::rerun-if-changed={icon}");
        let mut resource = winresource::WindowsResource::new();
        resource
            .set_icon(&icon)
            .set("ProductName", "Grandpa's Farm")
            .set("FileDescription", "Grandpa's Farm");
        resource
            .set("OriginalFilename", "grandpas-farm.exe")
            .set("LegalCopyright", "MIT licence")
            .compile()?;
    }
    Ok(())
}
