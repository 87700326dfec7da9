use weeding::day::{Input, Moving};
use weeding::garden::Crop::{Carrot, Leek};
use weeding::{Challenge, Contest, Medal};

use super::*;

fn contest(contest: Contest) -> Day {
    Day::new(Challenge::Contest(contest).setup(&tuning()))
}

fn tap(day: &mut Day, at: Point) {
    day.step(aim(at));
    day.step(stomp(at));
}

#[test]
fn no_contest_gives_a_medal_for_doing_nothing_or_for_holding_the_button() {
    let tuning = tuning();
    for &it in Contest::ALL {
        for stomp in [false, true] {
            let mut day = contest(it);
            while !day.is_over() {
                day.step(Input {
                    stomp,
                    ..Input::default()
                });
            }
            let medal: Option<Medal> = it.medals(&tuning).unwrap().won_by(day.score());
            assert_eq!(medal, None, "{it}: {}", day.score());
        }
    }
}

#[test]
fn in_the_big_bang_boots_pull_nothing() {
    let mut day = contest(Contest::BigBang);
    for plant in day.board().plants().to_vec() {
        hold(&mut day, stomp(plant.at), SECOND);
    }
    assert_eq!(day.tally().total_pulled(), 0);
}

#[test]
fn in_a_drought_the_ninth_bed_stays_dry() {
    let mut day = contest(Contest::Drought);
    water_all(&mut day);
    assert_eq!(day.waterings_left(), Some(0));
    assert_eq!(
        stages(&day).iter().filter(|&&it| it != Stage::Dry).count(),
        8
    );
}

#[test]
fn the_clock_waits_while_the_neighbours_bed_is_moved_once_and_never_onto_the_middle() {
    let mut day = contest(Contest::NeighboursPlot);
    let breath = day.breath();
    let first = bed_at(&day, 0);
    tap(&mut day, first);
    tap(&mut day, Point::CENTRE);
    hold(&mut day, aim(AWAY), 5 * SECOND);
    assert_eq!(day.garden().moving(), Some(Moving::Carrying(0)));
    assert!((day.breath() - breath).abs() < 1e-6);
    tap(&mut day, AWAY);
    assert_eq!(
        (day.garden().moving(), day.garden().beds()[0].spot),
        (None, Spot(6, 6))
    );
    hold(&mut day, aim(Point::CENTRE), SECOND);
    assert!(day.breath() < breath - 0.9);
}

#[test]
fn in_a_hard_year_one_pass_of_the_can_is_not_enough() {
    let mut setup = garden_day(&[(Carrot, 0, 0), (Leek, 0, 3)], &[]);
    garden_of(&mut setup).twists.two_passes = true;
    let mut day = Day::new(setup);
    water_all(&mut day);
    assert_eq!(stages(&day), [Stage::Dry; 2]);
    hold(&mut day, aim(AWAY), SECOND);
    water_all(&mut day);
    assert!(!stages(&day).contains(&Stage::Dry));
}

#[test]
fn a_lasting_guard_stays_up_and_a_missed_trick_begins_again() {
    let mut setup = Challenge::Contest(Contest::Gauntlet).setup(&tuning());
    setup.infestation.as_mut().unwrap().kind = Kind::Anthill;
    setup.infestation.as_mut().unwrap().king = false;
    garden_of(&mut setup).twists = weeding::day::Twists {
        lasting_guards: true,
        ..Default::default()
    };
    let mut day = Day::new(setup);
    hold(&mut day, aim(Point::new(0.0, 290.0)), 30 * SECOND);
    let shield = day.garden().shield().unwrap();
    assert!(!shield.missed && shield.props.len() == 1);
}
