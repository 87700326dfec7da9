//! Bytes into text, however an editor saved them.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("is not UTF-8 text: save it as UTF-8")]
pub struct NotText {
    /// Of the first byte that is wrong.
    pub line: usize,
}

/// UTF-8, or the encoding that a byte order mark names. The mark is no part of the text.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, NotText> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed {
        let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or_default();
        return Err(NotText {
            line: line_at(&text, offset),
        });
    }
    Ok(text)
}

/// Like [`decode`], with a replacement character for whatever is malformed.
pub fn decode_lossy(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// With Unix line ends, and with composed accents, since the fonts have no combining ones.
pub fn normalise(text: &str) -> String {
    let text = text.replace("\r\n", "\n");
    if unicode_normalization::is_nfc(&text) {
        text
    } else {
        text.nfc().collect()
    }
}

/// In lower case and without accents, with this between its words: `Pá de Ouro` is `pa_de_ouro`.
pub fn slug(text: &str, between: &str) -> String {
    let is_accent = unicode_normalization::char::is_combining_mark;
    let plain: String = text
        .to_lowercase()
        .nfd()
        .filter(|&c| !is_accent(c) && !['\'', '’'].contains(&c))
        .collect();
    let words = plain.split(|c: char| !c.is_alphanumeric());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join(between)
}

/// For a terminal: control characters and marks that turn the text round are written as escapes.
/// Line breaks stay.
pub fn printable(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for c in text.chars() {
        let turns_text = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if c != '\n' && c.is_control() || turns_text {
            out.extend(c.escape_default());
        } else {
            out.push(c);
        }
    }
    out
}

/// The line of a byte, counted from 1.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text
        .bytes()
        .take(offset)
        .filter(|&byte| byte == b'\n')
        .count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_byte_order_mark_chooses_the_encoding_and_is_dropped() {
        let marked = "\u{feff}vovô";
        let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in ["vovô".as_bytes(), marked.as_bytes(), &little, &big] {
            assert_eq!(decode(bytes).as_deref(), Ok("vovô"));
        }
    }

    #[test]
    fn another_encoding_is_refused_at_its_line() {
        assert_eq!(decode(b"a\r\nb\r\nvov\xf4\r\n"), Err(NotText { line: 3 }));
    }
}
