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
    /// Asks the browser to keep it for good, and says whether it has agreed so far.
    #[wasm_bindgen(js_name = secureStorage)]
    pub fn secure_storage() -> bool;

    pub fn download(name: &str, bytes: &[u8]);
    /// Copies, pastes, chooses a file or opens a link, unless the last tap has already. Says whether
    /// the browser allowed it.
    #[wasm_bindgen(js_name = runErrand)]
    pub fn run_errand(json: &str) -> bool;
    /// The next thing that was pasted, dropped, chosen or in the address.
    pub fn received() -> Option<Received>;

    /// How far east of UTC the clock is now, in seconds.
    #[wasm_bindgen(js_name = clockOffset)]
    pub fn clock_offset() -> i32;
    /// The best first.
    pub fn languages() -> Vec<String>;
    /// Its width, its height and its density.
    #[wasm_bindgen(js_name = windowShape)]
    pub fn window_shape() -> Vec<f32>;
    /// `None` inside another site's frame, where it is no address to share.
    #[wasm_bindgen(js_name = ownAddress)]
    pub fn own_address() -> Option<String>;

    /// Asks for the pointer to be locked, or gives it back.
    #[wasm_bindgen(js_name = wantPointer)]
    pub fn want_pointer(is_wanted: bool);
    /// Tells the page what is on screen.
    pub fn describe(place: &str, language: &str, is_playing: bool);
    #[wasm_bindgen(js_name = listControls)]
    pub fn list_controls(json: &str);

    /// Of the calls that led here.
    pub fn stack() -> String;
    pub fn crashed(log: &str);
}

#[wasm_bindgen]
extern "C" {
    pub type Received;
    /// Its file's; otherwise empty.
    #[wasm_bindgen(method, getter)]
    pub fn name(this: &Received) -> String;
    /// `None` if the browser would not read it.
    #[wasm_bindgen(method, getter)]
    pub fn bytes(this: &Received) -> Option<Vec<u8>>;
}

#[wasm_bindgen(js_namespace = console)]
extern "C" {
    fn warn(text: &str);
}

/// Each write is one entry in the browser's console.
pub struct Console;

impl std::io::Write for Console {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        warn(&String::from_utf8_lossy(bytes));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}
