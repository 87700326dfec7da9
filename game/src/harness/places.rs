//! Where each text is seen, and how much room it has there: for translators' sheets.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use bevy::prelude::*;
use serde::Serialize;
use weeding::Tuning;

use super::audit::Label;
use super::capture_language::CaptureLanguage;
use super::catalogue::entries;
use super::driver::Driver;
use crate::core::Host;

/// The usual window, and a phone, which leaves some texts out. Each says whether it is for fingers.
const SHAPES: [(UVec2, bool); 2] = [(UVec2::new(1280, 720), false), (UVec2::new(800, 360), true)];

/// No room is looked for past twice a text's length and this many characters.
const SPARE: usize = 20;

#[derive(Default, Serialize)]
pub struct Place {
    screens: BTreeSet<&'static str>,
    /// In characters, on the first screen that shows it. A text that is only seen inside another
    /// has none.
    room: Option<usize>,
}

/// By key. It draws nothing, so it needs no graphics device.
pub fn places(tuning: Tuning) -> anyhow::Result<BTreeMap<String, Place>> {
    let mut game = Driver::new(Host::Headless, &Arc::new(tuning))?;
    let mut places = BTreeMap::<String, Place>::new();
    let mut measured = BTreeSet::new();
    for entry in entries() {
        game.rewind()?;
        // So that a text's neighbours are wordy too.
        game.stage(entry, CaptureLanguage::Pseudo);
        game.set_frame_time(0.0);
        for (shape, is_touch) in SHAPES {
            game.set_touch(is_touch);
            game.resize(shape);
            for label in game.labels() {
                for key in &label.origin.parts {
                    let place = places.entry(key.clone()).or_default();
                    place.screens.insert(entry.name);
                }
                if let Some(key) = &label.origin.whole
                    && measured.insert((key.clone(), is_touch))
                {
                    let here = room(&mut game, &label);
                    let place = places.entry(key.clone()).or_default();
                    place.room = Some(place.room.map_or(here, |room| room.min(here)));
                }
            }
        }
    }
    // What has no key, such as a pack's own text.
    places.retain(|key, _| !key.starts_with('('));
    Ok(places)
}

/// Lengthens the text, by halves, to the most at which everything on the screen still fits.
fn room(game: &mut Driver, label: &Label) -> usize {
    let mut show = |text: String| {
        if let Some(mut shown) = game.world().get_mut::<Text>(label.entity) {
            shown.0 = text;
        }
        game.frames(1);
        game.all_fits()
    };
    let words = Vec::from_iter(label.text.split_whitespace()).join(" ") + " ";
    let mut fits = label.text.chars().count();
    let mut fails = 2 * fits + SPARE;
    let mut length = fails;
    while fails - fits > 1 + fits / 10 {
        if show(words.chars().cycle().take(length).collect()) {
            fits = length;
        } else {
            fails = length;
        }
        length = fits.midpoint(fails);
    }
    show(label.text.clone());
    fits
}
