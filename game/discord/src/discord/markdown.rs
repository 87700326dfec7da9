//! A card's lines as Discord's Markdown, in which what people wrote stays text.

use super::pictures::Pictures;
use crate::card::{Line, Span};

/// In characters before escaping, which can double them.
const MAX_SPAN: usize = 480;

/// Discord's limits are kept in UTF-16 units, which are never fewer than the characters.
pub(super) fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

pub(super) fn cut(text: &str, max_length: usize) -> String {
    if length(text) <= max_length {
        return text.into();
    }
    let mut used = 1;
    let fits = |character: &char| {
        used += character.len_utf16();
        used <= max_length
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

pub(super) fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for (index, character) in text.char_indices() {
        let (before, after) = (&text[..index], &text[index + character.len_utf8()..]);
        let is_markup = match character {
            '\\' | '*' | '_' | '~' | '`' | '|' | '<' | '>' | '[' | ']' | '#' | '@' => true,
            // These would begin a list, or make a link.
            '-' | '+' => before.trim().is_empty(),
            '.' => before.trim().parse::<u64>().is_ok() && !after.starts_with(char::is_numeric),
            ':' => after.starts_with("//"),
            _ => false,
        };
        escaped.extend(is_markup.then_some('\\'));
        escaped.push(if character.is_control() {
            ' '
        } else {
            character
        });
    }
    escaped
}

fn span(span: &Span) -> String {
    match span {
        Span::Text(text) => escape(&cut(text, MAX_SPAN)),
        Span::Bold(text) if text.trim().is_empty() => String::new(),
        Span::Bold(text) => format!("**{}**", escape(&cut(text.trim(), MAX_SPAN))),
        // Nothing is escaped in a block, so a backtick is kept apart from the next.
        Span::Block(text) => format!(
            "```json\n{}\n```",
            cut(text, MAX_SPAN).replace('`', "`\u{200b}")
        ),
        Span::Member(id) => format!("<@{id}>"),
        Span::Role(id) => format!("<@&{id}>"),
        Span::Channel(id) => format!("<#{id}>"),
        Span::Time(at, _) => format!("<t:{}:R>", at.as_second()),
    }
}

/// As many whole lines as fit, so that no markup is left open.
pub(super) fn lines(lines: &[Line], pictures: &Pictures, max_length: usize) -> String {
    let mut written = Vec::new();
    let mut used = length("\n…");
    for line in lines {
        let emoji = line.icon.as_ref().and_then(|icon| pictures.emoji(icon));
        let emoji = emoji.map(|emoji| format!("<:{}:{}>", emoji.name, emoji.id));
        let text = Vec::from_iter(emoji.into_iter().chain(line.spans.iter().map(span))).join(" ");
        used += length(&text) + 1;
        if used > max_length {
            written.push("…".into());
            break;
        }
        written.push(text);
    }
    written.join("\n").trim().into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_that_people_wrote_is_shown_as_written() {
        for (text, expected) in [
            ("@everyone <@&1>", r"\@everyone \<\@&1\>"),
            ("`a` **b** ||c||", r"\`a\` \*\*b\*\* \|\|c\|\|"),
            (
                "[free](https://example.org)",
                r"\[free\](https\://example.org)",
            ),
            ("# big\n- item", r"\# big - item"),
            ("- 1. a", r"\- 1. a"),
            ("1. a", r"1\. a"),
            ("1.500 bolotas, e-mail", "1.500 bolotas, e-mail"),
        ] {
            assert_eq!(escape(text), expected);
        }
    }

    #[test]
    fn a_cut_counts_as_discord_does() {
        assert_eq!(cut("🥕🥕🥕", 6), "🥕🥕🥕");
        assert_eq!(cut("🥕🥕🥕", 5), "🥕🥕…");
    }
}
