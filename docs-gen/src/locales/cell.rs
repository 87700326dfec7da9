//! A message's value without its key and its indentation: what goes in a spreadsheet's cell.

const INDENT: &str = "    ";

/// From what follows the `=`.
pub(super) fn from_source(source: &str) -> String {
    let mut lines = source.lines().map(|line| line.trim_end_matches(' '));
    let first = lines.next().unwrap_or_default().trim_start_matches(' ');
    let rest: Vec<&str> = lines.collect();
    // A closing brace may stand in the margin, and says nothing of the indentation.
    let depth = |line: &&str| line.len() - line.trim_start_matches(' ').len();
    let common = rest
        .iter()
        .filter(|line| !line.is_empty() && !line.starts_with('}'))
        .map(depth)
        .min();
    let common = if opens_a_choice(first) {
        0
    } else {
        common.unwrap_or(0)
    };
    let rest = rest.iter().map(|line| &line[depth(line).min(common)..]);
    [first]
        .into_iter()
        .chain(rest)
        .collect::<Vec<_>>()
        .join("\n")
        .trim_matches(['\n', ' '])
        .into()
}

/// As it will read back from a file, whatever blanks a spreadsheet or a translator left round it.
pub(super) fn tidy(cell: &str) -> String {
    let text = plumbing::text::normalise(cell).replace('\r', "\n");
    let lines: Vec<&str> = text
        .lines()
        .map(|line| line.trim_end_matches([' ', '\t']))
        .collect();
    lines.join("\n").trim_matches(['\n', ' ', '\t']).into()
}

/// The whole message.
pub(super) fn to_source(key: &str, cell: &str) -> String {
    let (first, rest) = cell.split_once('\n').unwrap_or((cell, ""));
    let is_choice = opens_a_choice(first);
    let indented = |line: &str| {
        let stays = line.is_empty() || is_choice && line.starts_with([' ', '}']);
        format!("\n{}{line}", if stays { "" } else { INDENT })
    };
    // Fluent reads `*`, `[` and `.` as text after the `=`, but not at the start of a line.
    if rest.is_empty() || is_choice || first.starts_with(['*', '[', '.']) {
        format!(
            "{key} = {first}{}",
            rest.lines().map(indented).collect::<String>()
        )
    } else {
        format!("{key} ={}", cell.lines().map(indented).collect::<String>())
    }
}

fn opens_a_choice(first_line: &str) -> bool {
    first_line.ends_with("->") && first_line.contains('{')
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::locales::file::parse;

    #[test]
    fn a_choice_keeps_its_layout() {
        let source = "n = { $count ->\n    [one] a\n   *[other] b\n}";
        assert_eq!(to_source("n", &parse(source).unwrap()[0].cell), source);
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Default::default()
        })]

        #[test]
        fn any_text_is_one_message_and_reads_back(
            text in "[a-c*=#@+é<|-][a-c =#é.-]{0,9}(\n{1,2}[a-c=#é-][a-c =*]{0,9}){0,3}"
        ) {
            let cell = tidy(&text);
            let messages = parse(&to_source("key", &cell)).unwrap();
            prop_assert_eq!(messages.len(), 1);
            prop_assert_eq!(&messages[0].cell, &cell);
        }
    }
}
