//! Whatever the ssh configuration says, a host key that has changed is refused.

use std::path::Path;

use anyhow::Context;

/// In `~/.ssh`, for a configuration that would remember no key.
const OWN_MEMORY: &str = "known_hosts_grandpas_farm";

/// The options that override it. `settings` is what `ssh -G` prints.
pub(super) fn options(settings: &str) -> anyhow::Result<Vec<String>> {
    let setting = |name: &str| {
        let mut lines = settings.lines();
        lines.find_map(|line| line.strip_prefix(name)?.strip_prefix(' '))
    };
    let mut options = vec!["NoHostAuthenticationForLocalhost=no".to_owned()];
    if !matches!(
        setting("stricthostkeychecking"),
        Some("false" | "accept-new")
    ) {
        return Ok(options);
    }
    options.push("StrictHostKeyChecking=accept-new".into());
    // A connection that is open already may have taken any key.
    options.push("ControlPath=none".into());
    let files = setting("userknownhostsfile").unwrap_or("none");
    if is_forgetful(files.split(' ').next().unwrap_or_default()) {
        let home = std::env::home_dir().context("there is no home folder to keep host keys in")?;
        let folder = home.join(".ssh");
        std::fs::create_dir_all(&folder)
            .with_context(|| format!("{}: cannot be made a folder", folder.display()))?;
        let [own, usual] = [OWN_MEMORY, "known_hosts"].map(|name| folder.join(name));
        options.push(format!(
            r#"UserKnownHostsFile="{}" "{}""#,
            own.display(),
            usual.display()
        ));
    }
    Ok(options)
}

/// Such as `/dev/null`. ssh writes a new key to the first file that is named.
fn is_forgetful(file: &str) -> bool {
    let is_a_sink = |it: std::fs::Metadata| !it.is_file() && !it.is_dir();
    ["none", "NUL"].contains(&file) || Path::new(file).metadata().is_ok_and(is_a_sink)
}
