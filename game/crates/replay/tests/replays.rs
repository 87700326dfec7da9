use std::fmt::Write as _;

use bots::{Campaign, Hand, Player};
use jiff::civil::date;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use replay::{Link, LinkRefusal, MAX_BYTES, Referee, Refusal, Rejection, Replay};
use weeding::day::{Aim, Day, Input};
use weeding::{Challenge, Contest, Level, Rng, Trophies, Tuning};

const SATURDAY: Challenge = Challenge::Daily(date(2026, 12, 26));

fn tuning() -> Tuning {
    Tuning::parse("tuning.toml", content::TUNING).unwrap()
}

fn played(challenge: Challenge, seed: u64) -> Replay {
    let setup = challenge.setup(&tuning());
    let inputs = Hand::new(Player::Casual.skill(), seed).play(&mut Day::new(setup.clone()));
    Replay::record(challenge, setup, inputs)
}

/// Every file in the folder is a released replay, which must play the same for ever.
#[test]
fn the_regression_replays_keep_their_state_hashes() {
    let folder = std::fs::read_dir("tests/regression").unwrap();
    let mut files: Vec<_> = folder.map(|entry| entry.unwrap().path()).collect();
    files.sort();
    assert!(files.len() >= 6);
    let mut table = String::new();
    for file in files {
        let outcome = Replay::parse(&std::fs::read(&file).unwrap())
            .unwrap_or_else(|refusal| panic!("{file:?} {refusal}"))
            .outcome();
        let name = file.file_name().unwrap().display();
        let stars = outcome.stars.count();
        writeln!(
            table,
            "{:016x}  {name}: score {}, {stars} stars, {} ticks",
            outcome.state_hash, outcome.score, outcome.ticks
        )
        .unwrap();
    }
    insta::assert_snapshot!(table);
}

#[test]
fn only_a_set_up_with_a_garden_is_written_as_version_2() {
    let released = std::fs::read_to_string("tests/regression/arcade-23.txt").unwrap();
    assert_eq!(
        Replay::parse(released.as_bytes()).unwrap().to_text(),
        released
    );

    let tuning = tuning();
    let mut campaign = Campaign::new(&tuning, Player::Casual.skill(), 1);
    while !campaign.farm.king_is_due(&tuning) {
        campaign.play_day();
    }
    let mut setup = campaign.farm.plan_day(&tuning);
    // The shed's helper: no replay holds contraptions.
    setup.outfit = None;
    let inputs = Hand::new(Player::Expert.skill(), 1).play(&mut Day::new(setup.clone()));
    let replay = Replay::record(SATURDAY, setup, inputs);
    let text = replay.to_text();
    assert!(text.starts_with("GRANDPAS-FARM-REPLAY.2."));
    assert_eq!(Replay::parse(text.as_bytes()), Ok(replay));
}

#[test]
fn every_contest_leaves_a_replay_that_opens_whole_and_is_official() {
    for &contest in Contest::ALL {
        let replay = played(Challenge::Contest(contest), 1);
        let opened = Replay::parse(replay.to_text().as_bytes()).unwrap();
        assert!(
            opened == replay && opened.is_official(&tuning()),
            "{contest}"
        );
    }
}

#[test]
fn even_a_wild_fifty_second_run_fits_in_16_kb() {
    let mut rng = Rng::new(1);
    let mut anywhere = || rng.below(589) as i16 - 294;
    let inputs = (0..3000)
        .map(|_| Input {
            aim: Aim {
                x: anywhere(),
                y: anywhere(),
            },
            stomp: anywhere() > 0,
        })
        .collect();
    let wild = Replay::record(SATURDAY, SATURDAY.setup(&tuning()), inputs);
    assert_eq!(wild.outcome().ticks, 3000);
    assert!(
        wild.to_text().len() < 16_000,
        "{} bytes",
        wild.to_text().len()
    );
}

#[test]
fn retuning_leaves_a_replay_playable_but_unofficial() {
    let text = played(SATURDAY, 1).to_text();
    let mut retuned = tuning();
    retuned.day.strike.centre = 2.0;
    let replay = Replay::parse(text.as_bytes()).unwrap();
    assert!(replay.is_official(&tuning()) && !replay.is_official(&retuned));
}

#[test]
fn released_replays_stay_official_and_a_new_field_changes_no_challenge() {
    let mut grown = tuning();
    grown.biomes.push(grown.biomes[2].clone());
    for file in std::fs::read_dir("tests/regression").unwrap() {
        let file = file.unwrap().path();
        let replay = Replay::parse(&std::fs::read(&file).unwrap()).unwrap();
        // No Arcade level and no Daily has a garden.
        let is_contest = matches!(replay.challenge(), Challenge::Contest(_));
        let is_released = is_contest || replay.setup().garden.is_none();
        assert_eq!(
            [&tuning(), &grown].map(|it| replay.is_official(it)),
            [is_released; 2],
            "{file:?}"
        );
    }
}

#[test]
fn a_daily_is_ranked_from_its_date_on_and_never_before() {
    let official = tuning();
    let replay = played(SATURDAY, 1);
    let text = replay.to_text();
    let on = |day| Referee {
        official: &official,
        today: date(2026, 12, day),
    };
    let saturday = date(2026, 12, 26);
    assert_eq!(
        [25, 26, 27].map(|day| on(day).ranks(&replay)),
        [None, Some(saturday), Some(saturday)]
    );
    assert_eq!(
        on(25).check(text.as_bytes()),
        Err(Rejection::Future(saturday))
    );
    assert_eq!(on(26).check(text.as_bytes()), Ok(replay));
}

#[test]
fn only_an_open_challenge_on_its_official_set_up_counts() {
    let official = tuning();
    let mut retuned = tuning();
    retuned.day.strike.centre = 2.0;
    let referee = Referee {
        official: &official,
        today: date(2026, 12, 26),
    };
    let counts = |challenge: Challenge, tuning| {
        referee.counts(challenge, &challenge.setup(tuning), &Trophies::default())
    };
    assert!(counts(SATURDAY, &official) && counts(Challenge::Arcade(Level::FIRST), &official));
    assert!(!counts(SATURDAY, &retuned));
    assert!(!counts(Challenge::Daily(date(2026, 12, 25)), &official));
    assert!(!counts(Challenge::Arcade(Level::new(2)), &official));
}

#[test]
fn it_opens_as_editors_and_chat_apps_leave_it() {
    let replay = played(Challenge::Arcade(Level::new(7)), 1);
    let text = replay.to_text();
    let rewrapped = |width| {
        text.replace('\n', "")
            .as_bytes()
            .chunks(width)
            .collect::<Vec<_>>()
            .join(&b'\n')
    };
    let marked = [
        format!("\u{feff}{}", text.replace('\n', "\r\n")),
        format!("  \n\t{text}  "),
        text.replace('\n', " "),
        text.replace('\n', "\n> "),
    ];
    for variant in marked
        .map(String::into_bytes)
        .into_iter()
        .chain([11, 40, 9999].map(rewrapped))
    {
        assert_eq!(Replay::parse(&variant).as_ref(), Ok(&replay));
    }
    let message = format!("Beat this! {text} See you on Sunday.");
    assert_eq!(Replay::parse(message.as_bytes()).as_ref(), Ok(&replay));
    let utf16: Vec<u8> = format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(Replay::parse(&utf16), Ok(replay));
}

#[test]
fn each_refusal_gives_its_reason() {
    let text = played(Challenge::Arcade(Level::FIRST), 1).to_text();
    for length in 1..text.trim_end().len() {
        assert_eq!(
            Replay::parse(&text.as_bytes()[..length]),
            Err(Refusal::CutShort),
            "at {length}"
        );
    }
    assert_eq!(Replay::parse(b"Dear sprout,"), Err(Refusal::NotAReplay));
    assert!(matches!(
        Replay::parse(text.replace("REPLAY.1.", "REPLAY.3.").as_bytes()),
        Err(Refusal::Newer(_))
    ));
    assert_eq!(
        Replay::parse(&vec![b' '; MAX_BYTES + 1]),
        Err(Refusal::TooLarge)
    );
    assert_eq!(Replay::read(std::io::repeat(b'A')), Err(Refusal::TooLarge));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn any_inputs_survive_a_round_trip(
        level in 1..400_u32,
        moves in prop::collection::vec(any::<(i16, i16, bool)>(), 0..300),
    ) {
        let challenge = Challenge::Arcade(Level::new(level));
        let inputs = moves
            .into_iter()
            .map(|(x, y, stomp)| Input {
                aim: Aim { x, y },
                stomp,
            })
            .collect();
        let replay = Replay::record(challenge, challenge.setup(&tuning()), inputs);
        prop_assert_eq!(Replay::parse(replay.to_text().as_bytes()), Ok(replay));
    }

    #[test]
    fn changing_any_character_is_noticed(place in 0.0..1.0_f64) {
        let mut text = played(SATURDAY, 2).to_text().replace('\n', "").into_bytes();
        let index = 23 + (place * (text.len() - 27) as f64) as usize;
        text[index] = if text[index] == b'A' { b'B' } else { b'A' };
        prop_assert!(matches!(Replay::parse(&text), Err(Refusal::Edited(_))));
    }
}

#[test]
fn a_daily_is_open_from_ten_the_day_before_until_noon_the_day_after() {
    let is_open = |now: &str| {
        let open = replay::open_dailies(now.parse().unwrap());
        open.contains(&date(2026, 12, 26))
    };
    let instants = [
        "2026-12-25T09:59:59Z",
        "2026-12-25T10:00:00Z",
        "2026-12-27T11:59:59Z",
        "2026-12-27T12:00:00Z",
    ];
    assert_eq!(instants.map(is_open), [false, true, true, false]);
}

#[test]
fn a_link_carries_its_daily_and_its_ghost_and_a_bad_one_is_refused_for_its_reason() {
    let official = tuning();
    let today = date(2026, 12, 26);
    let find = |text: &str| {
        let official = &official;
        Link::find(text, Referee { official, today })
    };
    let with = |ghost| Link { date: today, ghost };
    for link in [with(Some(played(SATURDAY, 1))), with(None)] {
        let fragment = link.to_fragment();
        let is_safe = |c: char| c.is_ascii_alphanumeric() || "#=&-_.".contains(c);
        assert!(fragment.chars().all(is_safe), "{fragment}");
        let message = format!("Beat this (https://example.org/play/{fragment}&from=chat). Bye");
        assert_eq!(find(&message), Some(Ok(link)));
    }
    assert_eq!(find("https://example.org/play/#top"), None);

    let good = with(Some(played(SATURDAY, 1))).to_fragment();
    let mut easy = SATURDAY.setup(&official);
    easy.kit.radius *= 2.0;
    let unofficial = with(Some(Replay::record(SATURDAY, easy, Vec::new())));
    for (text, expected) in [
        (good[..good.len() / 2].into(), LinkRefusal::Broken),
        (good.replacen('A', "B", 1), LinkRefusal::Broken),
        (good.replace("12-26", "12-25"), LinkRefusal::Broken),
        ("#daily=2026-02-30".into(), LinkRefusal::Broken),
        ("#daily=ééééé1".into(), LinkRefusal::Broken),
        (good.replace("12-26", "12-27"), LinkRefusal::Future),
        (good.replace("=1.", "=9."), LinkRefusal::OtherVersion),
        (unofficial.to_fragment(), LinkRefusal::OtherVersion),
        (
            good.clone() + &"A".repeat(Link::MAX_BYTES),
            LinkRefusal::TooLarge,
        ),
    ] {
        assert_eq!(find(&text), Some(Err(expected)), "{text:.60}");
    }
}
