use valley::Stance;
use valley::games::{Game, Move, TICK};
use valley::pack::AreaType::{self, Farm, Fight, Lagoon, Mine};
use weeding::Rng;

/// Whether it was played well, and how long it took.
fn play(kind: AreaType, seed: u64, mut choose: impl FnMut(&Game, u32) -> Move) -> (bool, f32) {
    let mut game = Game::new(kind, &mut Rng::new(seed));
    let mut ticks = 0;
    while !game.score().is_over {
        game.step(choose(&game, ticks));
        ticks += 1;
    }
    (game.score().is_good(), ticks as f32 / TICK.recip().round())
}

#[test]
fn attention_always_earns_the_extra_draw_in_five_to_fifteen_seconds() {
    for (kind, seed) in [Mine, Lagoon, Fight, Farm]
        .into_iter()
        .flat_map(|kind| (0..50).map(move |seed| (kind, seed)))
    {
        let (is_good, seconds) = play(kind, seed, |game, _| game.best_move());
        assert!(
            is_good && (5.0..15.0).contains(&seconds),
            "{kind} on seed {seed} took {seconds} s"
        );
    }
}

#[test]
fn waiting_holding_or_mashing_never_does_and_still_ends() {
    let habits: [fn(u32) -> Move; 5] = [
        |_| Move::Wait,
        |_| Move::Hold,
        |_| Move::Press,
        |_| Move::Take(Stance::Strike),
        |tick| Move::Tend(tick as usize % 5),
    ];
    for (kind, seed) in [Mine, Lagoon, Fight, Farm]
        .into_iter()
        .flat_map(|kind| (0..50).map(move |seed| (kind, seed)))
    {
        for habit in habits {
            let (is_good, seconds) = play(kind, seed, |_, tick| habit(tick));
            assert!(
                !is_good && seconds <= 15.0,
                "{kind} on seed {seed}, by {:?}, took {seconds} s",
                habit(0)
            );
        }
    }
}
