//! The pseudo-language.

use std::borrow::Cow;

/// Two characters are added for every five.
const GROWTH: (usize, usize) = (2, 5);

/// Accents every vowel, and doubles letters evenly until the text is 40% longer. Words grow as a
/// language's would, so lines still break only between them.
pub(crate) fn stretch(text: &str) -> Cow<'_, str> {
    let letters = text.chars().filter(char::is_ascii_alphabetic).count();
    // A unit or a lone word such as "s" or "of" is no longer in any language.
    if letters <= 2 {
        return text.into();
    }
    let extra = (text.chars().count() * GROWTH.0).div_ceil(GROWTH.1);
    let mut out = String::new();
    let mut seen = 0;
    for c in text.chars() {
        let accented = "aeiouAEIOU"
            .find(c)
            .and_then(|at| "áéíõüÁÉÍÕÜ".chars().nth(at))
            .unwrap_or(c);
        out.push(accented);
        if c.is_ascii_alphabetic() {
            seen += 1;
            let copies = extra * seen / letters - extra * (seen - 1) / letters;
            out.extend(std::iter::repeat_n(accented.to_lowercase(), copies).flatten());
        }
    }
    out.into()
}
