//! Explains, instead of a panic, that there is nowhere to draw.

use plumbing::say;

pub(crate) const WITHOUT: &str = "These commands need none: export, stats, smoke, verify, save, pack. See `grandpas-farm --help`.";

#[cfg(target_os = "linux")]
pub(crate) fn require() -> anyhow::Result<()> {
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

/// Bevy reports a missing graphics device only by panicking.
pub(crate) fn explain_missing_graphics(advice: &'static str) {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if panic
            .payload_as_str()
            .is_some_and(|message| message.contains("Unable to find a GPU"))
        {
            say!(
                "error: there is no graphics device. On Debian, `mesa-vulkan-drivers` has one in software.\n{advice}"
            );
            std::process::exit(1);
        }
        usual(panic);
    }));
}
