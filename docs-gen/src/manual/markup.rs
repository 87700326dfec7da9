//! Bold, lists, links and code in the manuals' prose.
//!
//! They are swapped for private characters before Fluent fills anything in, so that the same signs
//! in a name of the game's stay text.

use super::escape;

const CODE: char = '\u{f8f0}';
/// Goes round the number of a variable that is Markdown already, such as a link.
const INSERT: char = '\u{f8f1}';
const STARS: char = '\u{f8f2}';
const UNDERSCORES: char = '\u{f8f3}';
const LINK: char = '\u{f8f4}';
const TARGET: char = '\u{f8f5}';
const LINK_END: char = '\u{f8f6}';
/// Each goes before what was typed to start the item.
const BULLET: char = '\u{f8f7}';
const NUMBERED: char = '\u{f8f8}';

/// Those that are typed on both sides of their words.
const PAIRED: [(char, &str); 3] = [(CODE, "`"), (STARS, "**"), (UNDERSCORES, "__")];

fn is_mark(c: char) -> bool {
    (CODE..=NUMBERED).contains(&c)
}

/// For text that has no markup: it cannot pass for any.
pub(super) fn disarmed(text: &str) -> String {
    text.replace(is_mark, "")
}

/// A variable's stand-in, for the Markdown at this place among the inserts.
pub(super) fn insert(place: usize) -> String {
    format!("{INSERT}{place}{INSERT}")
}

/// For a Fluent file of prose.
pub(super) fn marked(source: &str) -> String {
    let mut out = String::with_capacity(source.len());
    for line in with_links_marked(&disarmed(source)).split_inclusive('\n') {
        let words = line.trim_start_matches(' ');
        out += &line[..line.len() - words.len()];
        out.extend(item(words).map(|(mark, _)| mark).filter(|_| words != line));
        out += words;
    }
    PAIRED.iter().fold(out, |out, (mark, typed)| {
        out.replace(typed, mark.encode_utf8(&mut [0; 4]))
    })
}

/// Of a line that starts an item of a list: the kind, and its words.
fn item(line: &str) -> Option<(char, &str)> {
    let (start, words) = line.split_once(' ')?;
    let is_number = |it: &str| it.parse::<u8>().is_ok();
    match start.strip_suffix('.') {
        Some(number) if is_number(number) => Some((NUMBERED, words)),
        _ => (start == "-").then_some((BULLET, words)),
    }
}

/// What comes before the first link, its words, its target, and what follows.
fn first_link(text: &str) -> Option<[&str; 4]> {
    text.match_indices("](").find_map(|(middle, _)| {
        let (before, words) = text[..middle].rsplit_once('[')?;
        let is_in_target = |c: char| c.is_alphanumeric() || "-_./#:?=&%~+@".contains(c);
        let rest = &text[middle + 2..];
        let after = rest.trim_start_matches(is_in_target);
        let target = &rest[..rest.len() - after.len()];
        let is_sound = !target.is_empty() && !words.contains(']');
        is_sound.then_some([before, words, target, after.strip_prefix(')')?])
    })
}

fn with_links_marked(mut text: &str) -> String {
    let mut out = String::new();
    while let Some([before, words, target, after]) = first_link(text) {
        out += &format!("{before}{LINK}{words}{TARGET}{target}{LINK_END}");
        text = after;
    }
    out + text
}

/// Sorted, since a translation may put them in another order.
pub(crate) fn link_targets(mut prose: &str) -> Vec<&str> {
    let mut targets = Vec::new();
    while let Some([_, _, target, after]) = first_link(prose) {
        targets.push(target);
        prose = after;
    }
    targets.sort_unstable();
    targets
}

pub(crate) fn item_count(prose: &str) -> usize {
    prose.lines().filter_map(|it| item(it.trim_start())).count()
}

/// A sign that is typed an odd number of times.
pub(crate) fn unclosed(prose: &str) -> Option<&'static str> {
    let outside_code: String = prose.split('`').step_by(2).collect();
    let is_odd = |typed: &&str| {
        let text = if *typed == "`" { prose } else { &outside_code };
        text.matches(typed).count() % 2 == 1
    };
    PAIRED.into_iter().map(|(_, typed)| typed).find(is_odd)
}

/// Prose without its lists' numbers and its links' targets.
pub(crate) fn words_alone(prose: &str) -> String {
    let lines = prose
        .lines()
        .map(|it| item(it).map_or(it, |(_, words)| words));
    plain(&with_links_marked(&Vec::from_iter(lines).join("\n")))
}

/// Marked text on one line, for where no markup can go.
pub(super) fn plain(text: &str) -> String {
    let without_target = |part: &str| part.split(TARGET).next().map(disarmed);
    one_line(&String::from_iter(
        text.split(LINK_END).filter_map(without_target),
    ))
}

fn one_line(text: &str) -> String {
    Vec::from_iter(text.split_ascii_whitespace()).join(" ")
}

/// Marked text as Markdown. Only prose has paragraphs.
pub(super) fn to_markdown(text: &str, is_prose: bool, inserts: &[&str]) -> String {
    if !is_prose {
        return inline(&one_line(text), inserts);
    }
    let mut blocks = Vec::new();
    for paragraph in text.split("\n\n") {
        let mut parts = paragraph.split([BULLET, NUMBERED]).map(one_line);
        let lead = parts.next().unwrap_or_default();
        let write_item = |part: String| {
            let (start, words) = part.split_once(' ').unwrap_or(("-", ""));
            format!("{start} {}", inline(words, inserts))
        };
        blocks.push(inline(&lead, inserts));
        blocks.push(Vec::from_iter(parts.map(write_item)).join("\n"));
    }
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n\n")
}

fn inline(mut text: &str, inserts: &[&str]) -> String {
    let mut out = String::new();
    while let Some((at, mark)) = text.char_indices().find(|&(_, c)| is_mark(c)) {
        out += &escape::text(&text[..at]);
        let opened = &text[at + mark.len_utf8()..];
        let closing = if mark == LINK { LINK_END } else { mark };
        let Some((inner, after)) = opened.split_once(closing) else {
            out += &escape::text(&as_typed(&mark.to_string()));
            text = opened;
            continue;
        };
        // "!" before a link would make it a picture.
        if matches!(mark, LINK | INSERT) && out.ends_with('!') {
            out.insert(out.len() - 1, '\\');
        }
        out += &match mark {
            CODE => code(inner, inserts),
            INSERT => inserted(inner, inserts).into(),
            LINK => link(inner, inserts),
            _ => bold(&out, &inline(inner, inserts), after),
        };
        text = after;
    }
    out + &escape::text(text)
}

fn inserted<'a>(place: &str, inserts: &[&'a str]) -> &'a str {
    let found = place.parse().ok().and_then(|it: usize| inserts.get(it));
    found.copied().unwrap_or_default()
}

fn code(marked: &str, inserts: &[&str]) -> String {
    let parts = marked.split(INSERT).enumerate();
    let write = |(index, part): (usize, &str)| match index % 2 {
        0 => escape::code(&as_typed(part)),
        _ => inserted(part, inserts).into(),
    };
    parts.filter(|(_, it)| !it.is_empty()).map(write).collect()
}

fn as_typed(marked: &str) -> String {
    let link = [(LINK, "["), (TARGET, "]("), (LINK_END, ")")];
    let signs = PAIRED.into_iter().chain(link);
    disarmed(&signs.fold(marked.to_owned(), |text, (mark, typed)| {
        text.replace(mark, typed)
    }))
}

/// Every page is one folder down, so the way to another never varies.
fn link(marked: &str, inserts: &[&str]) -> String {
    let (words, target) = marked.rsplit_once(TARGET).unwrap_or((marked, ""));
    let target = as_typed(target);
    let address = if ["https://", "http://", "mailto:"]
        .iter()
        .any(|it| target.starts_with(it))
    {
        target
    } else if target.contains(".md") {
        format!("../../{target}")
    } else {
        format!("../{target}.md")
    };
    format!("[{}]({address})", inline(words, inserts))
}

/// Markdown's stars do not work against a letter outside them, or a blank inside.
fn bold(before: &str, words: &str, after: &str) -> String {
    let is_clear = |c: char| c == ' ' || ".,:;!?()“”«»".contains(c);
    let has_room =
        before.chars().last().is_none_or(is_clear) && after.chars().next().is_none_or(is_clear);
    if has_room && !words.is_empty() && words == words.trim() {
        format!("**{words}**")
    } else {
        format!("<strong>{words}</strong>")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `NAME` stands for a text of the game's, which Fluent fills in after the marking.
    #[track_caller]
    fn check(prose: &str, expected: &str) {
        let filled = marked(prose).replace("NAME", "**a** [b](c)");
        assert_eq!(to_markdown(&filled, true, &[]), expected);
    }

    #[test]
    fn prose_has_markup_and_a_name_in_it_has_none() {
        check("Buy **NAME**.", r"Buy **\*\*a\*\* \[b\](c)**.");
        check(
            "__Now__, un**real**ly",
            "**Now**, un<strong>real</strong>ly",
        );
        check(
            "Hey![the\n bank](guide/bank)",
            r"Hey\![the bank](../guide/bank.md)",
        );
        check(
            "a [b](balance.md#targets)",
            "a [b](../../balance.md#targets)",
        );
        check("`a**b` or `x[i](j)`", "`a**b` or `x[i](j)`");
        check("2 ** 3 <b> [x] (y)", r"2 \*\* 3 \<b\> \[x\] (y)");
    }

    #[test]
    fn a_list_may_follow_a_line_and_its_items_may_wrap() {
        check(
            "So:\n  - one\n    long\n  - **two**",
            "So:\n\n- one long\n- **two**",
        );
        check("  1. a\n  2. - b\n\nEnd", "1. a\n2. \\- b\n\nEnd");
    }
}
