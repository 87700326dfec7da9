//! Plays the Valley's games. It knows the right move, and makes it late.

use std::collections::VecDeque;

use valley::games::{Game, Move, TICK};
use valley::{Played, Stance};
use weeding::Rng;

use crate::Player;

/// How much longer it takes to choose between buttons than to follow something that moves.
const CHOOSING: f64 = 2.0;

pub fn play_game(player: Player, mut game: Game, rng: &mut Rng) -> Played {
    // The least and the most that it is late by, in seconds, and how often it mixes up two buttons.
    let (quickest, slowest, muddled) = match player {
        Player::Novice => (0.25, 0.6, 0.1),
        Player::Casual => (0.15, 0.5, 0.04),
        Player::Expert => (0.1, 0.3, 0.005),
    };
    let is_choosing = matches!(game, Game::Duel(_) | Game::Sowing(_));
    let slowness = if is_choosing { CHOOSING } else { 1.0 };
    let mut due: VecDeque<(f64, Move)> = VecDeque::new();
    let mut meant = Move::Wait;
    let mut held = Move::Wait;
    let mut now = 0.0;
    while !game.score().is_over {
        now += f64::from(TICK);
        let best = game.best_move();
        let is_busy = is_choosing && !due.is_empty();
        if best != meant && !is_busy {
            meant = best;
            let made = match best {
                Move::Take(Stance::Guard) if rng.chance(muddled) => Move::Take(Stance::Strike),
                Move::Take(Stance::Strike) if rng.chance(muddled) => Move::Take(Stance::Guard),
                _ => best,
            };
            let is_nothing = is_choosing && made == Move::Wait;
            let at = now + slowness * rng.between(quickest, slowest);
            due.extend((!is_nothing).then_some((at, made)));
        }
        let made = due
            .pop_front_if(|(at, _)| *at <= now)
            .map_or(held, |it| it.1);
        held = if made == Move::Hold { made } else { Move::Wait };
        game.step(made);
    }
    game.played()
}

#[cfg(test)]
mod tests {
    use valley::Grade;
    use valley::pack::AreaType;

    use super::*;

    const KINDS: [AreaType; 4] = [
        AreaType::Mine,
        AreaType::Lagoon,
        AreaType::Fight,
        AreaType::Farm,
    ];

    /// Out of a hundred games.
    fn reaching(grade: Grade, player: Player, kind: AreaType, level: u32) -> usize {
        let mut rng = Rng::new(1);
        let mut play = || play_game(player, Game::at_level(kind, level, &[], &mut rng), &mut rng);
        (0..100).filter(|_| play().grade >= grade).count()
    }

    #[test]
    fn a_slow_hand_passes_and_a_quick_one_is_told_apart_from_it() {
        for kind in KINDS {
            for (level, least) in [(1, 85), (3, 70), (5, 60)] {
                let passed = reaching(Grade::Passed, Player::Novice, kind, level);
                let [slow, quick] = [Player::Novice, Player::Expert]
                    .map(|it| reaching(Grade::Well, it, kind, level));
                assert!(
                    passed >= least && slow + 10 < quick,
                    "{kind} {level}: {passed}, {slow}, {quick}"
                );
            }
        }
    }
}
