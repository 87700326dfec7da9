//! Seeded random input, in windows of any size. A panic or a hang fails it, as does a screen that
//! keeps growing.

use anyhow::{Result, ensure};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use i18n::Language;
use weeding::Rng;

use crate::harness::catalogue::entries;
use crate::harness::driver::Driver;

const SEED: u64 = 14;
const MOVES: u32 = 6;
/// The busiest screen has under a tenth of this.
const MAX_NODES: usize = 30_000;
const WIDTHS: [u32; 9] = [1, 20, 90, 250, 400, 640, 1280, 2500, 7000];
const HEIGHTS: [u32; 7] = [1, 20, 140, 250, 360, 720, 4000];
const KEYS: [KeyCode; 9] = [
    KeyCode::Enter,
    KeyCode::Escape,
    KeyCode::Space,
    KeyCode::Tab,
    KeyCode::Backspace,
    KeyCode::ArrowLeft,
    KeyCode::ArrowRight,
    KeyCode::ArrowUp,
    KeyCode::ArrowDown,
];

pub(super) fn anything(mut game: Driver) -> Result<()> {
    let mut rng = Rng::new(SEED);
    for entry in entries() {
        game.resize(UVec2::new(1280, 720));
        game.rewind()?;
        game.stage(entry, Language::English.into());
        // Every screen meets the narrowest windows, whatever else it is dealt.
        game.type_text("a b");
        let narrow = [UVec2::new(250, 400), UVec2::ONE];
        for turn in 0..MOVES {
            let random = UVec2::new(*rng.pick(&WIDTHS), *rng.pick(&HEIGHTS));
            if turn % 2 == 0 {
                game.resize(narrow.get(turn as usize / 2).copied().unwrap_or(random));
            }
            game.do_anything(&mut rng);
            let nodes = game.world().query::<&Node>().iter(game.world()).count();
            ensure!(nodes < MAX_NODES, "{} grew to {nodes} nodes", entry.name);
        }
    }
    Ok(())
}

impl Driver {
    fn do_anything(&mut self, rng: &mut Rng) {
        let controls = self.controls();
        let anywhere = Vec2::new(
            rng.between(-50.0, 1300.0) as f32,
            rng.between(-50.0, 800.0) as f32,
        );
        let at = match controls.is_empty() || rng.chance(0.2) {
            true => anywhere,
            false => rng.pick(&controls).1.center(),
        };
        match rng.between(0.0, 8.0) as u8 {
            0 | 1 => self.press(*rng.pick(&KEYS)),
            2 => self.type_text("/é 9"),
            3 => self.wheel(rng.between(-9.0, 9.0) as f32),
            4 => {
                self.touch(1, TouchPhase::Started, at);
                self.touch(1, TouchPhase::Ended, at);
            }
            _ => self.drag(at, Vec2::ZERO),
        }
    }
}
