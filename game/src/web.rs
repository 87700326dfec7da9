//! The entry point in a browser, and what the page is told.

use std::process::ExitCode;

use bevy::prelude::*;
use replay::Replay;
use save::Folder;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::app::{self, Launch};
use crate::core::{Overlay, Screen, Step};
use crate::services::viewport::Viewport;
use crate::ui::{Control, bounds};

/// It returns at once, and the browser then calls for each frame.
pub fn run() -> ExitCode {
    let folder = Folder::usual().expect("a browser has no home to lack");
    let mut app = app::build(Launch::usual(folder)).expect("the tests draw the same art");
    app.add_systems(Update, describe.after(Step::Draw)).run();
    ExitCode::SUCCESS
}

fn describe(
    controls: Query<(&Control, &ComputedNode, &UiGlobalTransform)>,
    (screen, overlay, viewport): (Res<State<Screen>>, Res<State<Overlay>>, Res<Viewport>),
) {
    let main = controls
        .iter()
        .filter(|found| found.0.is_main())
        .max_by_key(|found| found.0.layer);
    let at = main.map_or(Vec2::ZERO, |(_, node, transform)| {
        bounds(node, transform, &viewport).center()
    });
    platform::web::describe(
        &format!("{:?} {:?}", screen.get(), overlay.get()),
        at.x,
        at.y,
    );
}

/// A replay's state hash, or why it is refused: the web's `verify`.
#[wasm_bindgen(js_name = stateHash)]
pub fn state_hash(text: &str) -> String {
    Replay::parse(text.as_bytes()).map_or_else(
        |refusal| refusal.to_string(),
        |it| format!("{:016x}", it.outcome().state_hash),
    )
}
