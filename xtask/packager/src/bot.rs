//! The Discord bot's tarball.

use anyhow::ensure;
use plumbing::say;
use xshell::{Shell, cmd};

use crate::archive::{self, Entry};
use crate::parcel::{Job, Label, read, write};
use crate::{VERSION, licences, linux};

pub(crate) const NAME: &str = "farm-bot";

pub(crate) fn package(job: &Job) -> anyhow::Result<()> {
    let program = job.program()?;
    let label = Label {
        program_bytes: program.len() as u64,
        needs: Some(linux::glibc_needed(&program)?),
        ..Label::default()
    };
    let unit = read("game/discord/hosting/farm-bot.service".as_ref())?;
    let entries = [
        Entry::program(NAME, program),
        Entry::file("farm-bot.service", unit),
        Entry::file("README.md", read("docs/bot.md".as_ref())?),
        Entry::file("LICENSE.txt", content::LICENCES[0]),
        Entry::file(licences::FILE, licences::third_party(NAME, &[&job.triple])?),
    ];
    let folder = format!("{NAME}-{VERSION}");
    let tarball = archive::tarball(&folder, &entries)?;
    play_in_the_console(&tarball, &folder)?;
    let file = format!("{folder}-linux.tar.gz");
    write(&job.out.join(&file), tarball)?;
    job.label("bot", &file, label)
}

fn play_in_the_console(tarball: &[u8], folder: &str) -> anyhow::Result<()> {
    let elsewhere = tempfile::Builder::new().prefix("vale do vovô ").tempdir()?;
    tar::Archive::new(flate2::read::GzDecoder::new(tarball)).unpack(&elsewhere)?;
    let shell = Shell::new()?;
    shell.change_dir(&elsewhere);
    let bot = elsewhere.path().join(folder).join(NAME);
    let database = "--database=sqlite://trial.db";
    let console = cmd!(shell, "{bot} console {database}");
    console.stdin("/claim\n/buy wooden_pick\n").quiet().read()?;
    let player = cmd!(shell, "{bot} player --guild 1 --user 1 {database}");
    let player: serde_json::Value = serde_json::from_str(&player.quiet().read()?)?;
    ensure!(
        player["items"]["wooden_pick"] == 1,
        "a purchase in the console was not kept: {player}"
    );
    say!("    ok  unpacked elsewhere, it plays in the console and keeps the progress");
    Ok(())
}
