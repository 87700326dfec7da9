use anyhow::{Context, Result, bail, ensure};
use bevy::prelude::*;
use bots::{Hand, Player};
use jiff::ToSpan;
use replay::{LinkRefusal, Refusal};
use weeding::day::Stars;
use weeding::{Challenge, Level};

use crate::core::{Calendar, Host, Overlay, Screen};
use crate::harness::driver::Driver;
use crate::harness::farms::bot_replay;
use crate::harness::stand_ins::StandIns;
use crate::modes::farm::attempt::Role;
use crate::modes::farm::day::run::Run;
use crate::modes::farm::results::Results;
use crate::services::system::{Replies, Reply};
use crate::state::{ArcadeProgress, Notice, Notices, Scores, Store};

impl Driver {
    /// Has a bot play the run that is starting, and waits for its results.
    pub(super) fn let_a_bot_play(&mut self, player: Player) -> Result<()> {
        self.let_a_bot_finish(player, Screen::Results)
    }

    pub(super) fn let_a_bot_finish(&mut self, player: Player, then: Screen) -> Result<()> {
        self.expect(Screen::Day, Overlay::None)?;
        let mut run = self.world().resource_mut::<Run>();
        run.hand_over(Hand::new(player.skill(), 1));
        run.skip(u16::MAX.into());
        self.wait_for(then)
    }

    pub(super) fn notice(&self) -> Result<Notice> {
        self.get::<Notices>()
            .front()
            .cloned()
            .context("there is no notice")
    }
}

pub(super) fn arcade(mut game: Driver) -> Result<()> {
    let (first, second) = (Level::FIRST, Level::new(2));
    game.frames(12);
    game.click("go/arcade")?;
    game.click("level/2")?;
    game.click("level/2")?;
    game.expect(Screen::Arcade, Overlay::None)
        .context("a locked level can be played")?;
    game.click("level/1")?;
    game.press(KeyCode::Enter);
    ensure!(game.shows("A star goes in"), "the mission card is missing");
    game.weed(f64::MAX)?;
    game.wait_for(Screen::Results)?;
    let won = game.get::<Results>().replay.clone();
    ensure!(
        won.outcome().state_hash == game.get::<Run>().day.state_hash(),
        "the recording differs from what was played"
    );
    ensure!(
        won.outcome().stars > Stars::NONE && game.farm().days_played == 0,
        "level 1 was lost, or touched the story"
    );

    game.click("retry")?;
    game.press(KeyCode::Escape);
    game.frames(10);
    game.click("retry")?;
    game.expect(Screen::Day, Overlay::None)?;
    let mut game = game.restart(|_| Ok(()))?;
    ensure!(
        game.get::<ArcadeProgress>().frontier() == second,
        "the win did not come back"
    );
    ensure!(
        game.get::<Store>().best_replay(Challenge::Arcade(first)) == Some(won.clone()),
        "the best run was not kept"
    );

    game.go(Screen::Arcade, Overlay::None);
    game.frames(12);
    game.click("level/1")?;
    game.click("replay-best")?;
    game.click("replay-race")?;
    game.let_a_bot_play(Player::Expert)?;
    let run = game.get::<Run>();
    ensure!(
        run.ghost
            .as_ref()
            .is_some_and(|ghost| ghost.day.ticks() > 0),
        "the ghost did not run"
    );
    let beaten = game
        .get::<Results>()
        .replay
        .outcome()
        .beats(won.outcome(), Challenge::Arcade(first));
    ensure!(
        game.shows("You beat the ghost") == beaten && game.shows("New record") == beaten,
        "the race's result is wrong"
    );
    Ok(())
}

pub(super) fn daily(mut game: Driver) -> Result<()> {
    let started = game.get::<Calendar>().today;
    game.frames(12);
    game.click("go/daily")?;
    game.press(KeyCode::Enter);
    game.world().resource_mut::<Calendar>().today.date += 1.day();
    game.let_a_bot_play(Player::Novice)?;
    let score = game.get::<Results>().replay.outcome().score;
    let kept = game
        .get::<Store>()
        .folder
        .peek_scores()?
        .value
        .context("scores.json is missing")?;
    ensure!(
        kept.days
            .iter()
            .map(|(&date, day)| (date, day.best))
            .eq([(started.date, score)]),
        "midnight moved the run to another date"
    );

    game.click("open/share")?;
    for button in ["share-whatsapp", "share-x", "share-copy"] {
        game.click(button)?;
    }
    let StandIns {
        clipboard, opened, ..
    } = game.get();
    ensure!(
        clipboard.contains("December 25, 2026")
            && opened.len() == 2
            && opened.iter().all(|link| link.contains("December%2025")),
        "the wrong thing was shared"
    );
    let Notice::Handed { file, .. } = game.notice()? else {
        bail!("the picture was not announced")
    };
    ensure!(
        image::open(file)?.width() == 1080,
        "the picture is not a PNG of the board"
    );
    game.click("close")?;
    game.expect(Screen::Results, Overlay::Share)?;
    game.click("share-discord")?;
    let handed = replay::Replay::parse(game.get::<StandIns>().clipboard.as_bytes())?;
    ensure!(
        handed.outcome().score == score && game.shows("/score"),
        "the run was not handed over for Discord"
    );
    game.click("close")?;
    game.click("close")?;

    game.click("retry")?;
    game.let_a_bot_play(Player::Novice)?;
    let today = game.get::<Calendar>().today;
    ensure!(
        game.get::<Scores>().streak(today) == 2,
        "playing on after midnight did not grow the streak"
    );
    Ok(())
}

pub(super) fn friends(mut game: Driver) -> Result<()> {
    let today = game.get::<Calendar>().today;
    let text = bot_replay(&game.tuning, Challenge::Daily(today.date), Player::Expert).to_text();
    let file = game.folder.path().join("Ana.txt");
    std::fs::write(&file, &text)?;
    game.drop_file(&file);
    game.expect(Screen::Title, Overlay::Replay)?;
    game.click("replay-export")?;
    ensure!(
        game.get::<StandIns>().clipboard == text,
        "an exported replay differs from the one opened"
    );
    game.click("close")?;
    game.go(Screen::Daily, Overlay::None);
    ensure!(
        game.shows("Ana") && game.get::<Scores>().days.is_empty(),
        "a friend's run must be ranked, and not be the player's"
    );

    let paste = |game: &mut Driver, text: String| {
        game.world().resource_mut::<StandIns>().clipboard = text;
        game.frames(12);
        game.click("replay-open")
    };
    paste(&mut game, text[..text.len() / 2].into())?;
    ensure!(
        game.notice()? == Notice::ReplayRefused(Refusal::CutShort) && game.shows("cut short"),
        "half a replay was not refused as such"
    );
    game.click("close")?;

    let tomorrow = bot_replay(
        &game.tuning,
        Challenge::Daily(today.date.tomorrow()?),
        Player::Expert,
    );
    paste(&mut game, tomorrow.to_text())?;
    game.expect(Screen::Daily, Overlay::Replay)?;
    ensure!(
        game.get::<Scores>().standings.keys().eq([&today.date]),
        "a Daily that has not begun was ranked"
    );
    game.click("close")?;

    let yesterday = bot_replay(
        &game.tuning,
        Challenge::Daily(today.date.yesterday()?),
        Player::Novice,
    );
    paste(
        &mut game,
        format!("Look! {}", yesterday.to_text().replace('\n', "\r\n")),
    )?;
    game.click("replay-race")?;
    game.let_a_bot_play(Player::Expert)?;
    ensure!(
        game.get::<Scores>().days.is_empty() && game.shows("sets no record"),
        "racing an old Daily filled the streak"
    );
    Ok(())
}

pub(super) fn links(mut game: Driver) -> Result<()> {
    game.go(Screen::Daily, Overlay::None);
    game.frames(12);
    game.click("play-daily")?;
    game.let_a_bot_play(Player::Novice)?;
    game.click("open/share")?;
    game.click("share-copy")?;
    let message = game.get::<StandIns>().clipboard.clone();
    let best = game.get::<Scores>().best_ever().map(|(_, score)| score);

    let mut friend = Driver::new(Host::Headless, &game.tuning)?;
    let follow = |friend: &mut Driver, text: &str| {
        friend.go(Screen::Title, Overlay::None);
        let (file, bytes) = (None, text.into());
        friend
            .world()
            .resource_mut::<Replies>()
            .push_back(Reply::Given { file, bytes });
        friend.frames(12);
    };
    follow(&mut friend, &message[..message.len() - 9]);
    ensure!(friend.notice()? == Notice::LinkRefused(LinkRefusal::Broken));
    follow(&mut friend, "#daily=2026-12-25");
    friend.expect(Screen::Daily, Overlay::None)?;
    follow(&mut friend, "#daily=2026-12-20");
    ensure!(
        friend.shows("Grandpa's ghost") && friend.shows("20"),
        "another day's board is not offered"
    );

    follow(&mut friend, &message);
    friend.expect(Screen::Daily, Overlay::Replay)?;
    friend.press(KeyCode::Enter);
    friend.let_a_bot_play(Player::Expert)?;
    let raced = match &friend.get::<Run>().attempt.as_ref().map(|it| &it.role) {
        Some(Role::Race(ghost)) => Some(ghost.outcome().score),
        _ => None,
    };
    ensure!(raced == best, "the sender's ghost was not raced");
    ensure!(
        friend.get::<Scores>().days.len() == 1,
        "the race did not count as today's Daily"
    );
    Ok(())
}

pub(super) fn frame_rates(mut game: Driver) -> Result<()> {
    let replay = bot_replay(
        &game.tuning,
        Challenge::Arcade(Level::new(2)),
        Player::Expert,
    );
    let file = game.folder.path().join("run.txt");
    std::fs::write(&file, replay.to_text())?;
    for (rate, stalls) in [(30.0, false), (60.0, false), (240.0, false), (60.0, true)] {
        game.drop_file(&file);
        game.click("replay-watch")?;
        game.set_frame_time(1.0 / rate);
        game.until("two seconds of play", |game| {
            game.get::<Run>().day.ticks() >= 120
        })?;
        let before = game.get::<Run>().day.ticks();
        game.frames(rate as u32);
        let played = game.get::<Run>().day.ticks() - before;
        ensure!(
            played.abs_diff(60) <= 1,
            "a second at {rate} frames a second played {played} ticks"
        );
        if stalls {
            game.set_frame_time(2.0);
            game.frames(1);
            ensure!(
                game.get::<Run>().day.ticks() - before - played <= 15,
                "a stall played the day on unseen"
            );
            game.set_frame_time(1.0 / rate);
        }
        game.until("the end", |game| game.get::<Run>().day.is_over())?;
        ensure!(
            replay::Outcome::of(&game.get::<Run>().day) == replay.outcome(),
            "the run differs at {rate} frames a second"
        );
        game.set_frame_time(1.0 / 30.0);
        game.wait_for(Screen::Results)?;
    }
    Ok(())
}
