//! What the environment says of the Discord application. No message quotes any of it.

use anyhow::{Context, Result, ensure};
use ed25519_dalek::VerifyingKey;

use crate::discord::endpoint;

/// As people paste it: perhaps in quotes, or with a line end.
fn variable(name: &str, page: &str) -> Result<String> {
    let value = std::env::var(name).unwrap_or_default();
    let value = value.trim().trim_matches(['"', '\'']);
    ensure!(
        !value.is_empty(),
        "{name} is not set: copy it from the developer portal's {page} page"
    );
    Ok(value.into())
}

pub(super) fn token() -> Result<String> {
    let token = variable("DISCORD_TOKEN", "Bot")?;
    let token = token.trim_start_matches("Bot ");
    let is_plain = token.chars().all(|it| it.is_ascii_graphic());
    ensure!(
        is_plain,
        "DISCORD_TOKEN is not a token: it has a space or an odd character"
    );
    Ok(token.into())
}

pub(super) fn application() -> Result<String> {
    let id = variable("DISCORD_APPLICATION_ID", "General Information")?;
    id.parse::<u64>()
        .ok()
        .context("DISCORD_APPLICATION_ID is not a number")?;
    Ok(id)
}

pub(super) fn public_key() -> Result<VerifyingKey> {
    endpoint::public_key(&variable("DISCORD_PUBLIC_KEY", "General Information")?)
}
