//! The tasks that run several of the project's programs in turn.

use std::io::{self, Write};
use std::process::Command;

use anyhow::ensure;
use plumbing::say;
use xshell::cmd;

use crate::javascript;
use crate::workspace::{RunAloud, Workspace};

/// What the README and the download page open with.
const CHAIN_FILM: [&str; 5] = [
    "day-chain",
    "--from=-1.6",
    "--seconds=3.5",
    "--width=704",
    "--quality=40",
];

pub(crate) fn shots(workspace: &Workspace) -> anyhow::Result<()> {
    let shell = &workspace.shell;
    let shots = workspace.build("shots")?;
    Ok(cmd!(shell, "{shots} capture --lang all --strict").run_aloud()?)
}

pub(crate) fn docs(workspace: &Workspace) -> anyhow::Result<()> {
    let shell = &workspace.shell;
    let game = workspace.build("grandpas-farm")?;
    let shots = workspace.build("shots")?;
    let docs_gen = workspace.build_alone("docs-gen")?;
    // From the folder, so that a language that does not ship yet is in the manuals too.
    let drafts = ["--locales", "locales"];
    cmd!(shell, "{game} export --out docs/game_data.json").run_aloud()?;

    let bot = workspace.build_alone("farm-bot")?;
    let commands = cmd!(shell, "{bot} commands --guide {drafts...}").read()?;
    shell.write_file("docs/bot_commands.json", commands + "\n")?;

    let balance_sim = workspace.build_alone("balance-sim")?;
    cmd!(shell, "{balance_sim} curves --out docs/pictures").run_aloud()?;

    let shown = cmd!(shell, "{docs_gen} captures").read()?;
    let screens = &shown
        .lines()
        .flat_map(|name| ["--screen", name])
        .collect::<Vec<_>>();
    say!(
        "Photographing the {} screens that the manuals show",
        shown.lines().count()
    );
    cmd!(shell, "{shots} capture {screens...} {drafts...}")
        .quiet()
        .run()?;
    cmd!(shell, "{shots} manual {screens...} --prune {drafts...}")
        .quiet()
        .run()?;
    for folder in shell.read_dir("locales")?.iter().filter(|it| it.is_dir()) {
        let code = folder.file_name().unwrap_or_default();
        let out = format!("docs/pictures/films/chain-{}.webp", code.display());
        cmd!(
            shell,
            "{shots} film {CHAIN_FILM...} --lang {code} --out {out} {drafts...}"
        )
        .quiet()
        .run()?;
    }
    cmd!(shell, "{shots} texts --out docs/text_places.json").run_aloud()?;
    cmd!(shell, "{docs_gen} captures --record").run_aloud()?;

    cmd!(shell, "{docs_gen} locales accept").run_aloud()?;
    cmd!(shell, "{docs_gen} build").run_aloud()?;
    say!(
        "The site is at {}",
        shell.current_dir().join("dist/manual/index.html").display()
    );
    Ok(())
}

pub(crate) fn test(workspace: &Workspace) -> anyhow::Result<()> {
    javascript::check(workspace)?;
    workspace.check()?;
    workspace.test()?;
    let balance_sim = workspace.build_alone("balance-sim")?;
    // The smoke test leaves a core idle, so the two go side by side.
    let mut check = Command::from(cmd!(workspace.shell, "{balance_sim} check --runs 6"));
    let checking = std::thread::spawn(move || check.output());
    let smoked = workspace.smoke();
    let checked = checking
        .join()
        .expect("waiting for a program does not panic")?;
    io::stdout().write_all(&checked.stdout)?;
    io::stderr().write_all(&checked.stderr)?;
    ensure!(checked.status.success(), "`balance-sim check` failed");
    smoked
}
