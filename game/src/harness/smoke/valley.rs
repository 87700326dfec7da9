use anyhow::{Context, Result, ensure};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use valley::games::{Game, Move};
use valley::pack::Reward;
use valley::{Player, Stance};
use weeding::{Challenge, Level};

use crate::core::{Calendar, Overlay, Screen};
use crate::harness::catalogue::is_into;
use crate::harness::driver::Driver;
use crate::modes::farm::day::run::Run;
use crate::modes::valley::expedition::trip::Trip;
use crate::services::viewport::Viewport;
use crate::state::{Packs, Story, ValleyProgress};
use crate::ui::bounds;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Hand {
    Mouse,
    Finger,
    Pad(Entity),
}

impl Driver {
    pub(super) fn player(&self) -> &Player {
        &self.get::<ValleyProgress>().player
    }

    pub(in crate::harness) fn give(&mut self, reward: Reward) {
        let catalogue = Packs::catalogue_of(self.world());
        let now = self.get::<Calendar>().now;
        catalogue
            .visit(
                &mut self.world().resource_mut::<ValleyProgress>().player,
                now,
            )
            .grant(&reward);
        self.frames(2);
    }

    /// Past every cooldown.
    pub(super) fn sleep(&mut self) -> Result<()> {
        let mut calendar = self.world().resource_mut::<Calendar>();
        calendar.today.date = calendar.today.date.tomorrow()?;
        self.frames(2);
        Ok(())
    }

    fn set_down(&mut self, hand: Hand, at: Vec2, down: bool) {
        match hand {
            Hand::Mouse => {
                self.point_at(at);
                self.set_button(MouseButton::Left, down);
            }
            Hand::Finger => self.touch(
                1,
                if down {
                    TouchPhase::Started
                } else {
                    TouchPhase::Ended
                },
                at,
            ),
            Hand::Pad(pad) => self.set_pad(pad, GamepadButton::South, down),
        }
    }

    /// Makes each best move through real events, and comes home.
    pub(super) fn play_trip(&mut self, hand: Hand) -> Result<()> {
        self.expect(Screen::Expedition, Overlay::None)?;
        self.set_frame_time(1.0 / 60.0);
        let mut is_down = false;
        let middle = Vec2::new(640.0, 300.0);
        let mut plot = 0;
        while !self.get::<Trip>().game.score().is_over {
            let best = self.get::<Trip>().game.best_move();
            let control = match (best, hand) {
                (Move::Take(stance), Hand::Pad(pad)) => {
                    self.tap_pad(
                        pad,
                        if stance == Stance::Guard {
                            GamepadButton::DPadLeft
                        } else {
                            GamepadButton::DPadRight
                        },
                    );
                    None
                }
                (Move::Tend(index), Hand::Pad(pad)) => {
                    let way = if index > plot {
                        GamepadButton::DPadRight
                    } else {
                        GamepadButton::DPadLeft
                    };
                    (0..index.abs_diff(std::mem::replace(&mut plot, index)))
                        .for_each(|_| self.tap_pad(pad, way));
                    self.tap_pad(pad, GamepadButton::South);
                    None
                }
                (Move::Take(Stance::Guard), _) => Some("valley-guard".to_owned()),
                (Move::Take(Stance::Strike), _) => Some("valley-strike".to_owned()),
                (Move::Tend(index), _) => Some(format!("plot/{index}")),
                _ => None,
            };
            if let Some(at) = control.map(|name| self.find(&name)).transpose()? {
                [true, false]
                    .into_iter()
                    .for_each(|down| self.set_down(hand, at.center(), down));
                self.frames(2);
            }
            let is_recovering = matches!(&self.get::<Trip>().game, Game::Mining(game) if game.recovering().is_some());
            if is_down != (matches!(best, Move::Press | Move::Hold) && !is_recovering) {
                is_down = !is_down;
                self.set_down(hand, middle, is_down);
            }
            self.frames(1);
        }
        if is_down {
            self.set_down(hand, middle, false);
        }
        ensure!(
            self.get::<Trip>().game.score().is_good(),
            "it was not played well: {:?}",
            self.get::<Trip>().game
        );
        self.set_frame_time(1.0 / 30.0);
        self.come_home();
        self.frames(15);
        Ok(())
    }

    fn tour_areas(&mut self, hand: Hand) -> Result<()> {
        for area in ["allotments", "old_mine", "lagoon", "wild_woods"] {
            self.sleep()?;
            self.click(&format!("area/{area}"))?;
            self.click("level/1")?;
            self.click("valley-go")?;
            self.play_trip(hand).context(area)?;
            ensure!(
                self.shows("1 extra find") && self.saved()?.valley.player.record(&area.into()) == 1,
                "{area} is not kept"
            );
            self.click("go/valley")?;
            self.click("to-map")?;
        }
        Ok(())
    }

    /// Buys a first tool for each area.
    fn outfit(&mut self) -> Result<()> {
        self.load_farm(is_into(3));
        self.give(Reward::Coins { amount: 105 });
        self.go(Screen::Barn, Overlay::None);
        self.frames(15);
        self.click("go/valley")?;
        self.click("tab/shop")?;
        for offer in ["wooden_pick", "cane_rod", "wooden_sword", "bread"] {
            self.scroll_and_click(&format!("offer/{offer}"))?;
            self.click("buy")?;
        }
        ensure!(
            self.player().coins() == 0 && self.shows("You need 10 more acorns"),
            "the bread was not refused"
        );
        ensure!(
            self.player().equipped(valley::Slot::Weapon) == Some(&"wooden_sword".into()),
            "the first sword stayed in the bag"
        );
        self.click("tab/map")
    }
}

pub(super) fn games(mut game: Driver) -> Result<()> {
    game.frames(15);
    game.click("valley-title")?;
    game.expect(Screen::Title, Overlay::None)?;
    game.outfit()?;
    game.tour_areas(Hand::Mouse)?;

    game.click("area/wild_woods")?;
    ensure!(
        game.find("valley-quick-run").is_err(),
        "a level that is not finished has a quick run"
    );
    game.click("level/1")?;
    let before = game.player().clone();
    game.click("valley-quick-run")?;
    ensure!(
        game.shows("Ready in") && *game.player() == before,
        "the cooldown did not hold"
    );
    // A clock that is set back a year adds nothing to the wait.
    game.world().resource_mut::<Calendar>().today.date -= jiff::Span::new().years(1);
    game.frames(2);
    game.sleep()?;
    game.click("valley-quick-run")?;
    ensure!(
        game.get::<Trip>().is_home() && game.player().xp() > before.xp(),
        "the quick run brought nothing"
    );
    let kept = game.player().clone();
    ensure!(
        *game.restart(|_| Ok(()))?.player() == kept,
        "the player changed in a restart"
    );
    Ok(())
}

pub(super) fn devices(mut game: Driver) -> Result<()> {
    game.outfit()?;
    game.tour_areas(Hand::Finger)?;
    let pad = game.connect_pad();
    game.tour_areas(Hand::Pad(pad))
}

pub(super) fn farm(mut game: Driver) -> Result<()> {
    game.outfit()?;
    let boxes = game.player().count(&"garden_box".into());
    let seeds = game.farm().seeds.get();
    game.world().resource_mut::<Story>().records.bosses_beaten += 1;
    for key in ["seed_packet", "iron_sword"] {
        game.give(Reward::Item {
            item_key: key.into(),
            qty: 1,
        });
    }
    ensure!(
        game.player().count(&"garden_box".into()) == boxes + 1,
        "the boss left no chest"
    );
    game.click("tab/bag")?;
    [
        "owned/seed_packet",
        "open",
        "owned/iron_sword/0",
        "equip/weapon",
    ]
    .into_iter()
    .try_for_each(|name| game.scroll_and_click(name))?;
    ensure!(
        game.saved()?.farm.seeds.get() == seeds + 1,
        "the seed did not reach the farm"
    );

    let plain = game.farm().plan_day(&game.tuning).kit.damage;
    game.click("to-map")?;
    game.click("go/barn")?;
    game.click("new-day")?;
    let damage = game.get::<Run>().day.setup().kit.damage;
    ensure!(
        (damage / plain - 1.05).abs() < 1e-9,
        "the sword makes {plain} damage {damage}"
    );
    game.go(Screen::Arcade, Overlay::None);
    game.frames(15);
    game.click("play-level")?;
    ensure!(
        *game.get::<Run>().day.setup() == Challenge::Arcade(Level::new(1)).setup(&game.tuning),
        "gear reached Arcade"
    );
    Ok(())
}

pub(super) fn idling(mut game: Driver) -> Result<()> {
    game.outfit()?;
    let before = game.player().clone();
    for area in ["allotments", "old_mine", "lagoon", "wild_woods"] {
        game.click(&format!("area/{area}"))?;
        game.click("valley-go")?;
        game.set_frame_time(0.1);
        game.until("the way home", |game| game.get::<Trip>().is_home())?;
        game.set_frame_time(1.0 / 30.0);
        // Somebody who is still tapping away sees what came of it.
        for _ in 0..12 {
            game.press(KeyCode::Space);
            game.press(KeyCode::Enter);
        }
        ensure!(
            game.shows("Not this time") && *game.player() == before,
            "{area} was passed with no input, or its report was tapped away"
        );
        game.come_home();
        game.frames(15);
        game.click("valley-try-again")?;
        game.click("pause/help")?;
        ensure!(
            game.shows("Three villagers"),
            "the help is not the Valley's"
        );
        game.click("go/valley")?;
        game.click("to-map")?;
    }
    game.world()
        .resource_mut::<crate::state::Prefs>()
        .creator_mode = true;
    game.frames(5);
    game.click("go/workshop")
}

pub(super) fn village(mut game: Driver) -> Result<()> {
    game.outfit()?;
    for (key, qty) in [("fibre", 2), ("garden_box", 2), ("pearl", 3)] {
        game.give(Reward::Item {
            item_key: key.into(),
            qty,
        });
    }
    game.click("place/board")?;
    game.click("deliver/kite")?;
    ensure!(
        game.player().equipped(valley::Slot::Cape).is_some(),
        "the request brought no cape"
    );
    ensure!(
        game.shows("You now wear") && game.shows("115 / 115"),
        "the cape is not shown off"
    );
    game.click("valley-more-requests")?;
    ensure!(
        game.find("deliver/kite").is_err(),
        "the request is still up"
    );
    game.click("tab/bag")?;
    game.click("valley-open-all")?;
    ensure!(
        game.player().count(&"garden_box".into()) == 0,
        "a box is still shut"
    );
    let coins = game.player().coins();
    ["tab/shop", "valley-selling", "owned/pearl", "fewer", "sell"]
        .into_iter()
        .try_for_each(|it| game.click(it))?;
    ensure!(
        game.player().coins() == coins + 60,
        "three pearls were not sold"
    );
    game.check_toast()?;

    ["tab/map", "area/old_mine", "valley-go"]
        .into_iter()
        .try_for_each(|it| game.click(it))?;
    game.play_trip(Hand::Mouse)?;
    ["go/valley", "tab/forge", "bench/mending", "repair"]
        .into_iter()
        .try_for_each(|it| game.click(it))?;
    game.check_toast()?;
    let saved = game.saved()?.valley;
    ensure!(
        saved.player.copies().values().all(|it| it.wear == 0)
            && saved.board.delivered(&"kite".into()) == 1,
        "the repair or the request was not kept"
    );
    Ok(())
}

impl Driver {
    /// That one is showing, and over no control.
    fn check_toast(&mut self) -> Result<()> {
        let viewport = *self.get::<Viewport>();
        let mut named = self
            .world()
            .query::<(&Name, &ComputedNode, &UiGlobalTransform)>();
        let toast = named.iter(self.world()).find(|it| it.0.as_str() == "toast");
        let toast = toast
            .map(|(_, node, place)| bounds(node, place, &viewport))
            .context("no toast")?;
        for (name, area) in self.controls() {
            let is_covered = !area.intersect(toast).is_empty() && self.is_in_view(&name);
            ensure!(!is_covered, "the toast covers `{name}`");
        }
        Ok(())
    }
}
