//! The zip that itch.io takes, and a day played as it shows one: in a frame from another site.

use std::io::{Cursor, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use loopback::{Reply, Server};
use plumbing::say;

use super::folder::Build;
use super::phone::Phone;
use crate::archive::{self, Entry};
use crate::licences;

/// It serves each upload from a folder of its own.
const FOLDER: &str = "html/1234/";

/// With `index.html` at its top.
pub(super) fn zip(build: &Build, triple: &str) -> Result<Vec<u8>> {
    let game = build
        .files
        .iter()
        .map(|(name, bytes)| Entry::file(name, bytes.clone()));
    let notices = [
        Entry::file("LICENSE.txt", content::LICENCES[0]),
        Entry::file(
            licences::FILE,
            licences::third_party(crate::NAME, &[triple])?,
        ),
    ];
    archive::zip(None, &Vec::from_iter(game.chain(notices)))
}

pub(super) fn try_out(zip: &[u8], pictures: &Path) -> Result<()> {
    let contents = zip::ZipArchive::new(Cursor::new(zip.to_vec()))?;
    let files = Server::start(0, move |path| {
        let unpacked = || {
            let mut bytes = Vec::new();
            let mut contents = contents.clone();
            let mut file = contents.by_name(path.strip_prefix(FOLDER)?).ok()?;
            file.read_to_end(&mut bytes).ok().map(|_| bytes)
        };
        unpacked().map_or(Reply::NotFound(String::new()), Reply::Found)
    })?;
    let game = format!("{}{FOLDER}index.html", files.url());
    let page = format!(
        r#"<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1">
        <iframe src="{game}" allow="autoplay; fullscreen; gamepad"
            style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>"#
    );
    let shop = Server::start(0, move |_| Reply::Found(page.clone().into()))?;

    let mut phone = Phone::new(pictures, &[])?;
    // Under another name, so that the frame is a third party's and has storage apart.
    phone
        .tab
        .open(&shop.url().replace("127.0.0.1", "localhost"))?;
    let mut frame = None;
    phone.until("the frame opens", || {
        frame = phone.tab.browser().frame(&game)?;
        Ok(frame.is_some())
    })?;
    phone.page = frame.context("there is no frame")?;
    play_and_come_back(&phone)
        .with_context(|| format!("it does not play in a frame: see {}", pictures.display()))?;
    say!("    ok  its zip plays a day in another site's frame, and keeps it");
    Ok(())
}

fn play_and_come_back(phone: &Phone) -> Result<()> {
    phone.until_it_shows("Title None")?;
    ensure!(phone.ask("window.top == window")? == false);
    phone.press_on_to("Day None")?;
    phone.weed(|| phone.place() == "Summary None")?;
    phone.reload()?;
    phone.press_on_to("Barn None")?;
    let farm = phone.stored("save.json")["farm"].take();
    ensure!(farm["pulled"].as_u64() > Some(0), "no plant was pulled");
    Ok(())
}
