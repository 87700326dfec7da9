//! The smoke test: scenes played through real window events, each checking what came of them.

mod barn;
mod challenges;
mod controls;
mod devices;
mod files;
mod garden;
mod homestead;
mod monkey;
mod one_game;
mod pace;
mod platforms;
mod ranch;
mod screens;
mod story;
mod valley;
mod workshop;

use std::sync::Arc;

use anyhow::ensure;
use plumbing::say;
use weeding::Tuning;

use super::driver::Driver;
use crate::core::Host;

type Scenario = fn(Driver) -> anyhow::Result<()>;

const SCENARIOS: &[(&str, Scenario)] = &[
    (
        "a new player reaches day one, plays it, buys and comes back",
        story::first_day,
    ),
    (
        "leaving mid-day keeps what the day brought",
        story::leaving_early,
    ),
    (
        "the King falls, the ending shows, and replanting starts over",
        story::ending,
    ),
    (
        "the first chain is taught, and set off on every device and on toggle",
        garden::first_chain,
    ),
    (
        "a letter, a keepsake and a mended plan lead to the planner, whose plan is kept",
        garden::planning,
    ),
    (
        "a chosen site is mended by play, and its page outlasts a crash",
        homestead::mending,
    ),
    (
        "a contest wins its keepsake, and leaves a replay",
        homestead::contest,
    ),
    (
        "a ribbon is won in another mode, and paid once",
        homestead::ribbon,
    ),
    (
        "the finale leads to the last weed, the credits and a hard year",
        homestead::ending,
    ),
    (
        "the most is bought, the farmhand clears, and the tree is bought again",
        homestead::chores,
    ),
    (
        "three farms keep apart, and share the settings",
        one_game::slots,
    ),
    (
        "Grandpa is raced, and a medal unlocks a hat",
        one_game::grandpa,
    ),
    (
        "a replay winds both ways, and ends the same",
        one_game::timeline,
    ),
    ("movement keys are rebound", one_game::movement_keys),
    ("the tree pans, zooms, buys and undoes", barn::tree),
    ("goals pay and the seed bank sells", barn::goals_and_bank),
    ("keys steer, stomp and work the menus", controls::keys),
    (
        "losing focus pauses and releases everything",
        controls::losing_focus,
    ),
    (
        "an input held or tapped through dusk presses nothing",
        controls::held_at_dusk,
    ),
    ("settings apply at once and are kept", controls::settings),
    (
        "damaged, newer and shared saves lose nothing",
        files::trouble,
    ),
    ("a returning player is told the news, once", files::news),
    ("a profile goes out and comes back in", files::transfer),
    (
        "starting over and importing are taken back from the backups",
        files::restoring,
    ),
    (
        "saves are written aside, in order, and rescued mid-day",
        files::aside,
    ),
    (
        "days are logged, but only once the player asks",
        files::day_log,
    ),
    (
        "a failing save is reported, retried, and asked about on quitting",
        files::failing,
    ),
    (
        "replacing the farm mid-day carries nothing over",
        files::replacing_mid_day,
    ),
    ("an Arcade level is won, kept and raced", challenges::arcade),
    (
        "a Daily keeps its date through midnight, and is shared",
        challenges::daily,
    ),
    (
        "a friend's replay opens by drop or paste",
        challenges::friends,
    ),
    (
        "a run is the same at 30, 60 and 240 frames a second, and after a stall",
        challenges::frame_rates,
    ),
    (
        "only touch, on a phone, reaches every screen and buys",
        devices::touch,
    ),
    ("no finger ever makes the circle jump", devices::fingers),
    (
        "only a gamepad reaches every screen and buys",
        devices::gamepad,
    ),
    (
        "AZERTY keys keep their places and show their labels",
        devices::azerty,
    ),
    (
        "a phone saves on suspend, resumes, shares, and leaves on Back",
        platforms::phone,
    ),
    ("a phone exports and imports files", platforms::phone_files),
    (
        "a browser has no button to quit, zooms by wheel, and pauses when turned",
        platforms::browser,
    ),
    (
        "a browser's clipboard may refuse, and its storage may be cleared",
        platforms::browser_files,
    ),
    (
        "a shared link opens its Daily with its ghost, and a bad one is refused",
        challenges::links,
    ),
    (
        "an unused game rests, a hidden one draws nothing, and both wake",
        pace::resting,
    ),
    (
        "keys move the circle evenly at 90 and 144 frames a second",
        pace::steering,
    ),
    (
        "the Valley opens, and each of its games is played well by mouse",
        valley::games,
    ),
    (
        "the Valley's games are played by touch and by gamepad",
        valley::devices,
    ),
    (
        "the Valley's gear, chests and seeds reach the farm, and not Arcade",
        valley::farm,
    ),
    (
        "with no input each of the Valley's games is failed, and tapping hides no report",
        valley::idling,
    ),
    (
        "in the Valley's village a request is met, boxes opened, pearls sold and a pick mended",
        valley::village,
    ),
    (
        "a copy made in the Workshop travels to a friend with its picture",
        workshop::sharing,
    ),
    (
        "a pickaxe, a mob, a mine and an offer are made in the Workshop, bought and worn out",
        workshop::making,
    ),
    (
        "the Workshop undoes, refuses errors, and asks before work is lost",
        workshop::caution,
    ),
    (
        "a broken pack is skipped, and a removed pack's items come back with it",
        workshop::packs,
    ),
    (
        "a job is reached through the porch, won by mouse and keys, and pays once",
        ranch::winning,
    ),
    (
        "a job pauses, frees the pointer, resumes exactly, and is lost",
        ranch::losing,
    ),
    (
        "a job is walked by touch and by gamepad, and a flashback stops the clock",
        ranch::devices,
    ),
    (
        "Grandpa sends the player to a job, whose practice pays nothing",
        ranch::practice,
    ),
    (
        "no screen hangs or fails under random input, in a window of any size",
        monkey::anything,
    ),
    (
        "every way between screens that the manuals draw can be taken",
        screens::ways,
    ),
    (
        "every screen fits in every language and shape",
        screens::layouts,
    ),
];

pub(crate) fn smoke(tuning: &Arc<Tuning>, only: &str) -> anyhow::Result<()> {
    let mut failed = 0;
    let scenes: Vec<_> = SCENARIOS
        .iter()
        .filter(|(name, _)| name.contains(only))
        .collect();
    ensure!(
        !scenes.is_empty(),
        "no smoke scene has `{only}` in its name"
    );
    for (name, scene) in &scenes {
        match Driver::new(Host::Headless, tuning).and_then(scene) {
            Ok(()) => say!("ok      {name}"),
            Err(error) => {
                failed += 1;
                say!("FAILED  {name}: {error:#}");
            }
        }
    }
    ensure!(
        failed == 0,
        "{failed} of {} smoke scenes failed",
        scenes.len()
    );
    Ok(())
}
