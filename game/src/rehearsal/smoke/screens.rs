use anyhow::{Result, ensure};
use bevy::prelude::*;
use i18n::Language;
use strum::VariantArray;

use crate::locale::{LanguageFlag, Words};
use crate::overlays::Overlay;
use crate::rehearsal::catalogue::CATALOGUE;
use crate::rehearsal::driver::Driver;
use crate::screens::Screen;

/// The base, 4:3, a wide phone in pixels, and the same phone in dp.
const SHAPES: [UVec2; 4] =
    [UVec2::new(1280, 720), UVec2::new(1024, 768), UVec2::new(1800, 810), UVec2::new(800, 360)];

pub(super) fn layouts(mut game: Driver) -> Result<()> {
    let (mut faults, mut reached) = (Vec::new(), Vec::new());
    for entry in CATALOGUE {
        game.stage(entry, Language::English);
        reached.push(game.place());
        for language in Language::ALL {
            game.world().insert_resource(LanguageFlag(Some(language)));
            for shape in SHAPES {
                game.resize(shape);
                let place = format!("{} in {language} at {}x{}", entry.name, shape.x, shape.y);
                faults.extend(game.layout_faults().into_iter().map(|fault| format!("{place}: {fault}")));
            }
            faults.extend(
                game.get::<Words>()
                    .missing()
                    .into_iter()
                    .map(|key| format!("{} in {language}: `{key}` is missing", entry.name)),
            );
        }
    }
    ensure!(faults.is_empty(), "\n  {}", faults.join("\n  "));
    for screen in Screen::VARIANTS {
        ensure!(reached.iter().any(|place| place.0 == *screen), "the catalogue has no entry for {screen:?}");
    }
    for overlay in Overlay::VARIANTS {
        ensure!(
            reached.iter().any(|place| place.1 == *overlay),
            "the catalogue has no entry for {overlay:?}"
        );
    }
    Ok(())
}
