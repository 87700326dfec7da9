//! The app's one class, in Android's own format. Debian has no compiler for that, and the class is
//! only this:
//!
//! ```java
//! public class FarmActivity extends android.app.NativeActivity {
//!     public volatile Intent answer;
//!     public void onActivityResult(int request, int result, Intent data) { answer = data; }
//! }
//! ```

use sha1::{Digest, Sha1};

/// The format wants every table sorted. Each refers to the earlier ones by place.
const STRINGS: [&str; 9] = [
    "<init>",
    "I",
    "Landroid/app/NativeActivity;",
    "Landroid/content/Intent;",
    "Lfarm/grandpas/game/FarmActivity;",
    "V",
    "VIIL",
    "answer",
    "onActivityResult",
];
const TYPES: [&str; 5] = [STRINGS[1], STRINGS[2], STRINGS[3], STRINGS[4], STRINGS[5]];
const INT: u16 = 0;
const PARENT: u16 = 1;
const INTENT: u16 = 2;
const OWN: u16 = 3;
const VOID: u16 = 4;

const PUBLIC: u32 = 0x1;
const VOLATILE: u32 = 0x40;
const CONSTRUCTOR: u32 = 0x1_0000;

/// `invoke-direct {v0}, method 0`, and `return-void`.
const CALL_PARENT: &[u16] = &[0x1070, 0, 0, 0x000e];
/// `iput-object v3, v0, field 0`, and `return-void`.
const KEEP_ANSWER: &[u16] = &[0x035b, 0, 0x000e];

const HEADER_BYTES: u32 = 0x70;
/// Of strings, types, signatures, fields, methods and classes: how many, and the bytes of each.
const TABLES: [(u32, u32); 6] = [(9, 4), (5, 4), (2, 12), (1, 8), (3, 8), (1, 32)];

fn string(text: &str) -> u32 {
    let place = STRINGS.iter().position(|known| *known == text);
    place.expect("it is one of the constants") as u32
}

/// A part of the file, which knows where it will be.
struct Part {
    start: u32,
    bytes: Vec<u8>,
}

impl Part {
    fn at(start: u32) -> Self {
        let bytes = Vec::new();
        Self { start, bytes }
    }

    fn end(&self) -> u32 {
        self.start + self.bytes.len() as u32
    }

    fn aligned_end(&mut self) -> u32 {
        self.bytes.resize(self.bytes.len().next_multiple_of(4), 0);
        self.end()
    }

    fn shorts(&mut self, numbers: &[u16]) {
        self.bytes
            .extend(numbers.iter().flat_map(|it| it.to_le_bytes()));
    }

    fn words(&mut self, numbers: &[u32]) {
        self.bytes
            .extend(numbers.iter().flat_map(|it| it.to_le_bytes()));
    }

    /// LEB128.
    fn packed(&mut self, numbers: &[u32]) {
        for mut number in numbers.iter().copied() {
            while number >= 0x80 {
                self.bytes.push(number as u8 | 0x80);
                number >>= 7;
            }
            self.bytes.push(number as u8);
        }
    }

    /// Its registers are its arguments. It gives where it is.
    fn method(&mut self, arguments: u16, passed_on: u16, code: &[u16]) -> u32 {
        let start = self.aligned_end();
        self.shorts(&[arguments, arguments, passed_on, 0]);
        self.words(&[0, code.len() as u32]);
        self.shorts(code);
        start
    }
}

pub(super) fn activity() -> Vec<u8> {
    let mut next = HEADER_BYTES;
    let tables = TABLES.map(|(count, each)| {
        next += count * each;
        [count, next - count * each]
    });

    let mut data = Part::at(next);
    let constructor = data.method(1, 1, CALL_PARENT);
    let on_result = data.method(4, 0, KEEP_ANSWER);
    let parameters = data.aligned_end();
    data.words(&[3]);
    data.shorts(&[INT, INT, INTENT]);
    let texts = STRINGS.map(|text| {
        let start = data.end();
        data.packed(&[text.len() as u32]);
        data.bytes.extend(text.bytes().chain([0]));
        start
    });
    // How many static and other fields, and direct and virtual methods; and then each of them.
    let members = data.end();
    data.packed(&[0, 1, 1, 1]);
    data.packed(&[0, PUBLIC | VOLATILE]);
    data.packed(&[1, PUBLIC | CONSTRUCTOR, constructor]);
    data.packed(&[2, PUBLIC, on_result]);
    // Every part's kind, count and place.
    let map = data.aligned_end();
    let mut parts = vec![[0, 1, 0]];
    parts.extend(
        (1..)
            .zip(tables)
            .map(|(kind, [count, start])| [kind, count, start]),
    );
    parts.extend([
        [0x2001, 2, constructor],
        [0x1001, 1, parameters],
        [0x2002, STRINGS.len() as u32, texts[0]],
        [0x2000, 1, members],
        [0x1000, 1, map],
    ]);
    data.words(&[parts.len() as u32]);
    data.words(parts.as_flattened());

    // From the end of the two checksums.
    let mut rest = Part::at(32);
    const LITTLE_ENDIAN: u32 = 0x1234_5678;
    rest.words(&[data.end(), HEADER_BYTES, LITTLE_ENDIAN, 0, 0, map]);
    rest.words(tables.as_flattened());
    rest.words(&[data.bytes.len() as u32, data.start]);
    rest.words(&texts);
    rest.words(&TYPES.map(string));
    rest.words(&[string("V"), VOID.into(), 0]);
    rest.words(&[string("VIIL"), VOID.into(), parameters]);
    // The field's class, type and name, and then each method's class, signature and name.
    for (class, kind, name) in [
        (OWN, INTENT, "answer"),
        (PARENT, 0, "<init>"),
        (OWN, 0, "<init>"),
        (OWN, 1, "onActivityResult"),
    ] {
        rest.shorts(&[class, kind]);
        rest.words(&[string(name)]);
    }
    const NO_SOURCE: u32 = u32::MAX;
    rest.words(&[
        OWN.into(),
        PUBLIC,
        PARENT.into(),
        0,
        NO_SOURCE,
        0,
        members,
        0,
    ]);
    rest.bytes.extend(data.bytes);

    let signed = [&Sha1::digest(&rest.bytes)[..], &rest.bytes].concat();
    let checksum = adler2::adler32_slice(&signed).to_le_bytes();
    [b"dex\n035\0", &checksum[..], &signed].concat()
}
