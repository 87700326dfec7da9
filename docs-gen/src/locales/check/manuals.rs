//! What only the manuals' prose can get wrong: its numbers and its markup.

use super::wording::prose;
use super::{Fault, Kind, Text};
use crate::manual::markup;

pub(super) fn faults(text: Text) -> Vec<Fault> {
    let number = if text.file.is_release_notes() {
        thawed_number(text)
    } else {
        typed_number(&markup::words_alone(&prose(text))).map(|it| {
            format!("has the number {it} typed in; pass it from the export as a variable")
        })
    };
    let links = [text.own, text.english].map(|it| markup::link_targets(&it.cell));
    let items = [text.own, text.english].map(|it| markup::item_count(&it.cell));
    let markup = match markup::unclosed(&text.own.cell) {
        Some(mark) => Some(format!("opens {mark} and never closes it")),
        None if links[0] != links[1] => Some(format!(
            "links to [{}], but the English to [{}]",
            links[0].join(", "),
            links[1].join(", ")
        )),
        None if items[0] != items[1] => Some(format!(
            "has {} items of a list, but the English {}: start each with `- `, or a number",
            items[0], items[1]
        )),
        None => None,
    };
    let number = number.map(|detail| Kind::Number.error(detail));
    let markup = markup.map(|detail| Kind::Markup.error(detail));
    number.into_iter().chain(markup).collect()
}

/// Release notes tell of their own version for good, so a later tuning must not change them.
fn thawed_number(Text { own, english, .. }: Text) -> Option<String> {
    if let Some(name) = own.shape.variables.first() {
        return Some(format!(
            "has ${name}, but a release note's numbers are frozen: type it in"
        ));
    }
    let [own, english] = [own, english].map(|it| numbers(&it.shape.words));
    (own != english).then(|| {
        format!(
            "has the numbers [{}], but the English [{}]",
            own.join(", "),
            english.join(", ")
        )
    })
}

/// However a language parts thousands and marks decimals: `1.200,5` is `1200.5`.
fn numbers(text: &str) -> Vec<String> {
    let is_separator = |c: char| ".,\u{a0}".contains(c);
    let plain = |written: &str| {
        let mut groups = written.split(is_separator).filter(|it| !it.is_empty());
        let first = groups.next()?.to_owned();
        let between = |group: &str| if group.len() == 3 { "" } else { "." };
        Some(groups.fold(first, |number, group| number + between(group) + group))
    };
    let runs = text.split(|c: char| !c.is_ascii_digit() && !is_separator(c));
    let mut numbers = Vec::from_iter(runs.filter_map(plain));
    numbers.sort();
    numbers
}

/// Digits in a name, as in X11, UTF-8 or 3D, are no number; those in 10s, 7x7 and x2 are.
fn typed_number(text: &str) -> Option<String> {
    let is_number = |word: &&str| {
        let digits = word.trim_start_matches(['-', 'x']);
        digits.starts_with(|c: char| c.is_ascii_digit())
            && !word.ends_with('D')
            && !word.starts_with("x86")
    };
    let mut words = text.split(|c: char| !c.is_alphanumeric() && c != '-');
    words.find(is_number).map(String::from)
}

#[cfg(test)]
mod tests {
    use super::{numbers, typed_number};

    #[test]
    fn numbers_are_the_same_in_any_languages_notation_and_keep_their_decimals() {
        assert_eq!(numbers("1,200.5, or 1.5."), ["1.5", "1200.5"]);
        assert_eq!(numbers("1,5 ou 1.200,5"), ["1.5", "1200.5"]);
    }

    #[test]
    fn a_number_is_found_with_its_unit_but_not_in_a_name() {
        assert!(
            ["in 10s", "a 7x7 board", "x2 coins", "×3", "-4"]
                .iter()
                .all(|it| typed_number(it).is_some())
        );
        assert!(
            ["X11", "UTF-8", "in 3D", "x86-64", "SHA256"]
                .iter()
                .all(|it| typed_number(it).is_none())
        );
    }
}
