//! Keeps what people wrote as text in Markdown.

/// One line of text that Markdown reads as nothing else, in a paragraph, a heading, a link or a
/// table.
pub(super) fn text(plain: &str) -> String {
    let mut out = String::with_capacity(plain.len() + 8);
    // Whether only digits have come so far, as at the start of a numbered list.
    let mut is_leading = true;
    let mut chars = plain.chars().peekable();
    while let Some(c) = chars.next() {
        let starts_a_block = match c {
            '-' | '+' | '=' => out.trim_start().is_empty(),
            '.' | ')' => {
                is_leading
                    && !out.trim_start().is_empty()
                    && chars.peek().is_none_or(|next| *next == ' ')
            }
            _ => false,
        };
        if starts_a_block || "\\`*_[]<>&|~#$".contains(c) {
            out.push('\\');
        }
        is_leading &= c.is_ascii_digit() || c == ' ';
        out.push(if c.is_ascii_whitespace() { ' ' } else { c });
    }
    out
}

/// A code span. Backticks cannot hold a `|` both inside a table and outside one, so that takes a
/// tag.
pub(super) fn code(plain: &str) -> String {
    if plain.contains(['|', '`', '\n']) || plain.trim().is_empty() {
        format!("<code>{}</code>", text(plain))
    } else {
        format!("`{plain}`")
    }
}

/// A heading's anchor as GitHub makes it, accents kept.
pub(crate) fn slug(heading: &str) -> String {
    let kept = heading
        .trim()
        .chars()
        .filter(|&c| c.is_alphanumeric() || [' ', '-', '_'].contains(&c));
    let slug: String = kept
        .flat_map(char::to_lowercase)
        .map(|c| if c == ' ' { '-' } else { c })
        .collect();
    if slug.is_empty() {
        "section".into()
    } else {
        slug
    }
}

/// Without the blanks that a template's tags leave behind.
pub(super) fn tidy(rendered: &str) -> String {
    let mut out = String::with_capacity(rendered.len());
    for line in rendered.trim().lines().map(str::trim_end) {
        if !line.is_empty() || !out.ends_with("\n\n") {
            out.extend([line, "\n"]);
        }
    }
    out
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;
    use pulldown_cmark::{Event, Options, Parser, Tag};

    /// The text of the last block or cell, or `None` if there is any markup in it.
    fn read_back(markdown: &str) -> Option<String> {
        let mut text = String::new();
        for event in Parser::new_ext(markdown, Options::all() - Options::ENABLE_SMART_PUNCTUATION) {
            match event {
                Event::Text(part) => text += &part,
                Event::Start(Tag::TableCell) => text.clear(),
                Event::Start(
                    Tag::Paragraph
                    | Tag::Heading { .. }
                    | Tag::Table(_)
                    | Tag::TableHead
                    | Tag::TableRow,
                )
                | Event::End(_) => {}
                _ => return None,
            }
        }
        Some(text)
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Default::default()
        })]

        #[test]
        fn any_name_stays_text(name in r"[a1é<>&|*_`#=+~$!.()\[\]\\-]{1,3}( ?[ab1;<>&|*_`#=+~$!.()\[\]\\-]){0,6}") {
            let escaped = super::text(&name);
            for markdown in [escaped.clone(), format!("## {escaped}"), format!("| a |\n|---|\n| {escaped} |")] {
                prop_assert_eq!(read_back(&markdown), Some(name.clone()), "in {}", markdown);
            }
        }
    }
}
