use valley::games::{Beat, Game, Growth, Move, TICK, Tell, Visitor};
use valley::pack::AreaType::{self, Farm, Fight, Lagoon, Mine};
use valley::pack::Reward;
use valley::{Catalogue, Grade, Player, Slot, Stance};
use weeding::Rng;

use crate::{at, item, trip};

/// How long it took.
fn play(game: &mut Game, mut choose: impl FnMut(&Game, u32) -> Move) -> f32 {
    let mut ticks = 0;
    while !game.score().is_over {
        game.step(choose(game, ticks));
        ticks += 1;
    }
    ticks as f32 * TICK
}

fn game(kind: AreaType, level: u32, seed: u64) -> Game {
    Game::at_level(kind, level, &[], &mut Rng::new(seed))
}

fn every_game() -> impl Iterator<Item = (String, Game)> {
    let kinds = [Mine, Lagoon, Fight, Farm].into_iter();
    let levels = kinds.flat_map(|kind| [1, 3, 5].map(|level| (kind, level)));
    levels.flat_map(|(kind, level)| {
        (0..30).map(move |seed| {
            (
                format!("{kind} {level} on seed {seed}"),
                game(kind, level, seed),
            )
        })
    })
}

#[test]
fn attention_always_plays_well_in_five_to_fifteen_seconds() {
    for (name, mut game) in every_game() {
        let seconds = play(&mut game, |game, _| game.best_move());
        assert_eq!(game.played().grade, Grade::Well, "{name}");
        assert!((5.0..15.0).contains(&seconds), "{name} took {seconds} s");
    }
}

#[test]
fn waiting_holding_or_mashing_always_fails_and_still_ends() {
    let habits: [fn(u32) -> Move; 6] = [
        |_| Move::Wait,
        |_| Move::Hold,
        |_| Move::Press,
        |_| Move::Take(Stance::Strike),
        |_| Move::Take(Stance::Guard),
        |tick| Move::Tend(tick as usize % 5),
    ];
    for (name, game) in every_game() {
        for habit in habits {
            let mut game = game.clone();
            let seconds = play(&mut game, |_, tick| habit(tick));
            assert_eq!(
                game.played().grade,
                Grade::Failed,
                "{name}, by {:?}",
                habit(0)
            );
            assert!(
                seconds <= 16.0,
                "{name}, by {:?}, took {seconds} s",
                habit(0)
            );
        }
    }
}

/// The levels from 1 to 6 on which a perfect game ever shows this.
fn levels_with(kind: AreaType, shows: fn(&Game) -> bool) -> Vec<u32> {
    let has_it = |&level: &u32| {
        let mut is_seen = false;
        play(&mut game(kind, level, 1), |game, _| {
            is_seen |= shows(game);
            game.best_move()
        });
        is_seen
    };
    (1..=6).filter(has_it).collect()
}

#[test]
fn each_game_gains_a_twist_at_levels_three_and_five() {
    let first: [(AreaType, fn(&Game) -> bool); 3] = [
        (
            Lagoon,
            |it| matches!(it, Game::Fishing(it) if it.is_darting()),
        ),
        (
            Fight,
            |it| matches!(it, Game::Duel(it) if matches!(it.sign(), Some((Tell::Feint, _)))),
        ),
        (
            Farm,
            |it| matches!(it, Game::Sowing(it) if it.visitors().contains(&Some(Visitor::Crow))),
        ),
    ];
    let second: [(AreaType, fn(&Game) -> bool); 3] = [
        (
            Mine,
            |it| matches!(it, Game::Mining(it) if it.keg().is_some()),
        ),
        (
            Lagoon,
            |it| matches!(it, Game::Fishing(it) if it.reach() < valley::games::Fishing::REACH),
        ),
        (
            Farm,
            |it| matches!(it, Game::Sowing(it) if it.visitors().contains(&Some(Visitor::Bee))),
        ),
    ];
    for (kind, shows) in first {
        assert_eq!(levels_with(kind, shows), [3, 4, 5, 6], "{kind}");
    }
    for (kind, shows) in second {
        assert_eq!(levels_with(kind, shows), [5, 6], "{kind}");
    }
    let seam = |level, ticks| {
        let mut game = game(Mine, level, 1);
        (0..ticks).for_each(|_| _ = game.step(Move::Wait));
        let Game::Mining(game) = game else {
            unreachable!()
        };
        game.seam()
    };
    assert!(seam(2, 0) == seam(2, 30) && seam(3, 0) != seam(3, 30));
    let guards = |level| {
        let mut count = 0;
        play(&mut game(Fight, level, 1), |game, _| {
            count += usize::from(game.best_move() == Move::Take(Stance::Guard));
            game.best_move()
        });
        count
    };
    assert_eq!([4, 5].map(guards), [3, 4]);
}

#[test]
fn the_keg_undoes_a_hit_and_an_unshooed_crow_eats_its_plot() {
    let mut mine = game(Mine, 5, 1);
    while mine.step(mine.best_move()) != Some(Beat::Good) {}
    let is_on_the_keg = |game: &Game| matches!(game, Game::Mining(it) if it.recovering().is_none() && it.marker() >= it.keg().unwrap());
    while !is_on_the_keg(&mine) {
        mine.step(Move::Wait);
    }
    mine.step(Move::Press);
    assert_eq!(mine.score().earned, 0.0);

    let mut farm = game(Farm, 3, 1);
    play(&mut farm, |game, _| {
        let Game::Sowing(sowing) = game else {
            unreachable!()
        };
        let wanted = |it: &Growth| matches!(it, Growth::Empty | Growth::Ripe);
        sowing
            .plots()
            .iter()
            .position(wanted)
            .map_or(Move::Wait, Move::Tend)
    });
    assert_eq!(
        (farm.score().earned, farm.played().grade),
        (0.6, Grade::Passed)
    );
}

fn swordsman(base: &Catalogue) -> Player {
    let mut player = Player::default();
    let mut visit = base.visit(&mut player, at(0));
    visit.grant(&Reward::Item {
        item_key: item("wooden_sword"),
        qty: 1,
    });
    visit
        .equip(Slot::Weapon, &item("wooden_sword"), None)
        .unwrap();
    player
}

#[test]
fn only_a_pass_brings_loot_and_opens_the_next_level() {
    let base = Catalogue::base();
    let come_back = |grade: Grade| {
        let mut player = Player::default();
        let mut visit = base.visit(&mut player, at(0));
        let report = visit.come_back(&trip("allotments", 1), &grade.into(), &mut Rng::new(1));
        (
            report.unwrap().loot.len(),
            player.record(&"allotments".into()),
            player == Player::default(),
        )
    };
    assert_eq!(
        [Grade::Failed, Grade::Passed, Grade::Well].map(come_back),
        [(0, 0, true), (3, 1, false), (4, 1, false)]
    );
}

#[test]
fn the_duel_is_the_fight_and_a_slip_costs_health() {
    let base = Catalogue::base();
    let health_after = |mut slips: u32| {
        let mut player = swordsman(&base);
        let mut visit = base.visit(&mut player, at(0));
        let mut dice = Rng::new(2);
        let mut game = visit.game(&trip("wild_woods", 1), &dice).unwrap();
        play(&mut game, |game, _| match game.best_move() {
            Move::Take(Stance::Guard) if slips > 0 => {
                slips -= 1;
                Move::Take(Stance::Strike)
            }
            best => best,
        });
        let played = game.played();
        let report = visit
            .come_back(&trip("wild_woods", 1), &played, &mut dice)
            .unwrap();
        assert!(report.fights == played.fights || !report.won);
        (
            played.fights[0].mob.to_string(),
            report.grade,
            visit.stats().hp,
        )
    };
    let goose = || "angry_goose".to_owned();
    assert_eq!(
        [0, 2, 3].map(health_after),
        [
            (goose(), Grade::Well, 97),
            (goose(), Grade::Passed, 89),
            (goose(), Grade::Failed, 100)
        ]
    );
}

#[test]
fn no_hand_wins_a_duel_that_its_gear_is_far_too_weak_for() {
    let base = Catalogue::base();
    let stats = base.visit(&mut swordsman(&base), at(0)).stats();
    let oak = valley::Fight::new(&stats, &base.mobs[&"walking_oak".into()]);
    let mut game = Game::at_level(Fight, 5, &[oak], &mut Rng::new(1));
    play(&mut game, |game, _| game.best_move());
    assert_eq!(
        (game.played().grade, game.played().fights[0].hp),
        (Grade::Failed, 0)
    );
}

#[test]
fn every_foe_of_a_duel_attacks_and_stands_until_its_last_strike() {
    let snail = valley::Fight {
        mob: "snail".into(),
        mob_hp: 1,
        hp: 1000,
        hits: valley::Blow { dealt: 5, taken: 5 },
    };
    for (count, level) in (1..=4).flat_map(|count| [(count, 1), (count, 5)]) {
        let foes = vec![snail.clone(); count];
        let mut game = Game::at_level(Fight, level, &foes, &mut Rng::new(3));
        let mut has_attacked = vec![false; count];
        play(&mut game, |game, _| {
            if let Game::Duel(duel) = game
                && let Some((Tell::Attack, _)) = duel.sign()
            {
                has_attacked[duel.foe()] = true;
                assert!(duel.foe_health() > 0.0);
            }
            game.best_move()
        });
        assert_eq!(has_attacked, vec![true; count], "level {level}");
        assert!(game.played().fights.iter().all(|it| it.mob_hp == 0));
    }
}

#[test]
fn no_short_cut_passes_a_level_and_no_failure_rerolls_one() {
    let base = Catalogue::base();
    let mut traveller = valley::story::Traveller::default();
    let mut visit = base.visit(&mut traveller.player, at(0));
    let short_cut = visit.go_to_best(Farm, &mut Rng::new(1));
    assert_eq!(short_cut, Err(valley::Refusal::Locked { first: 1 }));
    for grade in [Grade::Failed, Grade::Passed, Grade::Well] {
        traveller.count_trip(grade);
    }
    assert_eq!(traveller.trips, 2);
}
