//! The entry point in a browser, and what the page is told.

use std::process::ExitCode;

use bevy::prelude::*;
use bevy::ui::CalculatedClip;
use platform::web;
use replay::Replay;
use save::Folder;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::app::{self, Launch};
use crate::core::{Current, Step};
use crate::services::crash;
use crate::services::locale::Words;
use crate::services::pace::{Gait, Pace};
use crate::services::system::Errand;
use crate::services::viewport::{self, Viewport};
use crate::ui::{Control, Focus, bounds};

/// It returns at once, and the browser then calls for each frame.
pub fn run() -> ExitCode {
    let folder = Folder::usual().expect("a browser has no home to lack");
    crash::report_crashes(folder.clone());
    let mut app = app::build(Launch::usual(folder)).expect("the tests draw the same art");
    if let [width, height, density] = web::window_shape()[..] {
        viewport::foresee(app.world_mut(), Vec2::new(width, height), density);
    }
    app.add_systems(Update, (describe, list_controls).after(Step::Draw));
    app.run();
    ExitCode::SUCCESS
}

fn describe(current: Current, words: Res<Words>, pace: Res<Pace>) {
    let place = format!("{:?} {:?}", current.screen.get(), current.overlay.get());
    let language = words.language().to_string();
    web::describe(&place, &language, pace.gait == Gait::Playing);
}

/// Those that take input, with the part of each that is in view.
fn list_controls(
    controls: Query<(
        Entity,
        &Control,
        &Name,
        (&ComputedNode, &UiGlobalTransform, Option<&CalculatedClip>),
        Option<&Errand>,
    )>,
    (focus, viewport): (Res<Focus>, Res<Viewport>),
    mut listed: Local<Vec<(Entity, IRect)>>,
) {
    let live = controls.iter().filter(|it| Some(it.1.layer) == focus.layer);
    let in_view = live.filter_map(|(entity, _, _, (node, transform, clip), _)| {
        let whole = bounds(node, transform, &viewport);
        let seen = clip.map_or(whole, |it| {
            let [min, max] = [it.clip.min, it.clip.max].map(|at| at / viewport.density);
            whole.intersect(Rect { min, max })
        });
        (!seen.is_empty()).then(|| (entity, seen.as_irect()))
    });
    let in_view = Vec::from_iter(in_view);
    if in_view == *listed {
        return;
    }
    let entries = in_view.iter().filter_map(|&(entity, IRect { min, max })| {
        let (_, control, name, _, errand) = controls.get(entity).ok()?;
        Some(json!({
            "name": name.as_str(),
            "box": [min.x, min.y, max.x, max.y],
            "isMain": control.is_main(),
            "errand": errand,
        }))
    });
    web::list_controls(&serde_json::Value::from_iter(entries).to_string());
    *listed = in_view;
}

/// For a page that is being left or hidden, and so may get no more frames. Says whether it saved.
#[wasm_bindgen]
pub fn rescue() -> bool {
    crate::state::rescue()
}

/// The web's `crash`.
#[wasm_bindgen(js_name = crashOnPurpose)]
pub fn crash_on_purpose() {
    crash::on_purpose();
}

/// A replay's state hash, or why it is refused: the web's `verify`.
#[wasm_bindgen(js_name = stateHash)]
pub fn state_hash(text: &str) -> String {
    Replay::parse(text.as_bytes()).map_or_else(
        |refusal| refusal.to_string(),
        |it| format!("{:016x}", it.outcome().state_hash),
    )
}
