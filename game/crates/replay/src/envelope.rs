//! The text round a replay's bytes: `GRANDPAS-FARM-REPLAY.`, the version, `.`, base64, `.END`. White space means
//! nothing, and no character in it is one that chat apps take for formatting.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use crate::{MAX_BYTES, Refusal};

pub(crate) const BEGIN: &str = "GRANDPAS-FARM-REPLAY.";
const END: &str = ".END";
/// The newest that is read.
const VERSION: u64 = 2;
const LINE: usize = 76;
const MAX_UNPACKED: usize = 4 * MAX_BYTES;

pub(crate) fn seal(version: u32, contents: &[u8]) -> String {
    let mut packed = miniz_oxide::deflate::compress_to_vec(contents, 9);
    packed.extend(crc32fast::hash(&packed).to_le_bytes());
    let body = BASE64.encode(packed);
    let lines: Vec<_> = body
        .as_bytes()
        .chunks(LINE)
        .map(String::from_utf8_lossy)
        .collect();
    format!("{BEGIN}{version}.\n{}\n{END}\n", lines.join("\n"))
}

/// What an editor, a mail program or a chat app may add: it is never part of a replay.
fn is_padding(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{ad}' | '>' | '`'
        )
}

pub(crate) fn open(text: &[u8]) -> Result<Vec<u8>, Refusal> {
    if text.len() > MAX_BYTES {
        return Err(Refusal::TooLarge);
    }
    let edited = |cause: &str| Refusal::Edited(cause.into());
    let text = plumbing::text::decode_lossy(text).replace(is_padding, "");
    // The message that it came in may be on either side.
    let Some((_, rest)) = text.split_once(BEGIN) else {
        return Err(match () {
            () if text.ends_with(END) => edited("its first line is wrong or missing"),
            () if !text.is_empty() && BEGIN.starts_with(&text) => Refusal::CutShort,
            () => Refusal::NotAReplay,
        });
    };
    let (version, rest) = rest.split_once('.').ok_or(Refusal::CutShort)?;
    match version.parse::<u64>() {
        Ok(1..=VERSION) => {}
        Ok(found) if found > VERSION => {
            return Err(Refusal::Newer(format!(
                "format {found}; this one reads up to {VERSION}"
            )));
        }
        _ => return Err(edited("its version is not one that there has been")),
    }
    let (body, _) = rest.split_once(END).ok_or(Refusal::CutShort)?;
    let packed = BASE64.decode(body).unwrap_or_default();
    let checked = packed
        .split_last_chunk()
        .filter(|(packed, sum)| crc32fast::hash(packed).to_le_bytes() == **sum);
    let (packed, _) = checked.ok_or_else(|| edited("its checksum does not match"))?;
    decompress_to_vec_with_limit(packed, MAX_UNPACKED).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => Refusal::TooLarge,
        _ => edited("it does not unpack"),
    })
}
