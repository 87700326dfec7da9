//! What the page lends the game: `game/web/host.js` has the other side of each function.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = farmHost)]
extern "C" {
    /// Whether this tab is the one that may save.
    #[wasm_bindgen(js_name = ownsStorage)]
    pub fn owns_storage() -> bool;
    /// An error where the browser forbids storage.
    #[wasm_bindgen(catch)]
    pub fn load(key: &str) -> Result<Option<String>, JsValue>;
    /// An error where it is full, too.
    #[wasm_bindgen(catch)]
    pub fn store(key: &str, text: &str) -> Result<(), JsValue>;
    pub fn forget(key: &str);
    pub fn keys() -> Vec<String>;

    pub fn download(name: &str, bytes: &[u8]);
    /// Says whether the browser has a clipboard to offer.
    pub fn copy(text: &str) -> bool;
    /// Reads the clipboard, or failing that lets the player choose a file. [`received`] gives it
    /// later.
    #[wasm_bindgen(js_name = askForText)]
    pub fn ask_for_text();
    /// The name and the text of the next thing that was pasted, dropped or chosen; or nothing.
    pub fn received() -> Vec<String>;
    /// Asks for the pointer to be locked, or gives it back.
    #[wasm_bindgen(js_name = wantPointer)]
    pub fn want_pointer(is_wanted: bool);
    /// Tells the page what is on screen, and where its main button is.
    pub fn describe(place: &str, x: f32, y: f32);
}
