//! Explains, instead of a panic, that there is nowhere to draw.

#[cfg(target_os = "linux")]
pub(crate) fn require() -> anyhow::Result<()> {
    const WITHOUT: &str = "These commands need none: export, stats, smoke, verify, save, pack. See `grandpas-farm --help`.";
    let cause = match std::env::var("DISPLAY") {
        Ok(name) if !name.is_empty() => x11rb::connect(None)
            .err()
            .map(|error| format!("DISPLAY is {name}: {error}")),
        _ => Some("DISPLAY is not set".into()),
    };
    cause.map_or(Ok(()), |cause| {
        Err(anyhow::anyhow!(
            "there is no display to play on ({cause}). The game needs X11 or XWayland.\n{WITHOUT}"
        ))
    })
}

#[cfg(not(target_os = "linux"))]
pub(crate) fn require() -> anyhow::Result<()> {
    Ok(())
}
