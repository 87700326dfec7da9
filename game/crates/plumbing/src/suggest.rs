//! "Did you mean": the known name that is nearest to a misspelt one.

use std::cell::Cell;

/// In characters. No name is longer, and comparing more would only take time.
const MAX_COMPARED: usize = 100;

fn comparable(name: &str) -> String {
    name.chars()
        .take(MAX_COMPARED)
        .flat_map(char::to_lowercase)
        .collect()
}

/// With the number of edits between them. Of several that are as near, the first.
fn closest<S: AsRef<str>>(unknown: &str, known: impl Iterator<Item = S>) -> Option<(usize, S)> {
    known
        .map(|name| {
            (
                strsim::osa_distance(unknown, &comparable(name.as_ref())),
                name,
            )
        })
        .min_by_key(|(edits, _)| *edits)
}

/// However far off it is; `None` only when nothing is known.
pub fn nearest<S: AsRef<str>>(unknown: &str, known: impl IntoIterator<Item = S>) -> Option<S> {
    closest(&comparable(unknown), known.into_iter()).map(|(_, name)| name)
}

/// Words to end a message with; empty when nothing is [`near`].
pub fn did_you_mean<S: AsRef<str>>(unknown: &str, known: impl IntoIterator<Item = S>) -> String {
    near(unknown, known).map_or_else(String::new, |name| hint(name.as_ref()))
}

/// `None` when nothing is near enough to be a slip of the hand.
pub fn near<S: AsRef<str>>(unknown: &str, known: impl IntoIterator<Item = S>) -> Option<S> {
    let unknown = comparable(unknown);
    let max_edits = (unknown.len() / 3).max(2);
    let candidates = known
        .into_iter()
        .filter(|name| name.as_ref().len().abs_diff(unknown.len()) <= max_edits);
    closest(&unknown, candidates)
        .filter(|(edits, _)| *edits <= max_edits)
        .map(|(_, name)| name)
}

/// A known name that is one letter off, or has two swapped. Strict enough to refuse a name by.
pub fn one_edit_from<S: AsRef<str>>(
    unknown: &str,
    known: impl IntoIterator<Item = S>,
) -> Option<S> {
    // One edit leaves a half alone, which is far quicker to look for.
    let half = unknown.len().saturating_sub(4) / 2;
    let start = &unknown.as_bytes()[..half];
    let end = &unknown.as_bytes()[unknown.len() - half..];
    let shares_a_half = |name: &S| {
        let name = name.as_ref().as_bytes();
        name.len().abs_diff(unknown.len()) <= 2
            && name.len() >= half
            && (name[..half].eq_ignore_ascii_case(start)
                || name[name.len() - half..].eq_ignore_ascii_case(end))
    };
    closest(
        &comparable(unknown),
        known.into_iter().filter(shares_a_half),
    )
    .filter(|(edits, _)| *edits <= 1)
    .map(|(_, name)| name)
}

/// [`did_you_mean`] for a long list of faults. Each hint reads every known name, so only the first
/// few faults get one.
#[derive(Default)]
pub struct Hints {
    given: Cell<usize>,
}

impl Hints {
    const MAX: usize = 20;

    pub fn did_you_mean<S: AsRef<str>>(
        &self,
        unknown: &str,
        known: impl IntoIterator<Item = S>,
    ) -> String {
        if self.given.replace(self.given.get() + 1) < Self::MAX {
            did_you_mean(unknown, known)
        } else {
            String::new()
        }
    }
}

/// Words to end a message with, that suggest this name.
pub fn hint(name: &str) -> String {
    format!("; did you mean `{name}`?")
}

/// From serde's message about an unknown key or variant: that name, and those that it expected.
pub fn names_in(message: &str) -> Option<(&str, impl Iterator<Item = &str>)> {
    let mut quoted = message
        .strip_prefix("unknown ")?
        .split('`')
        .skip(1)
        .step_by(2);
    Some((quoted.next()?, quoted))
}

/// Words to end any message of serde's with; empty unless it is about an unknown name.
pub fn for_serde(message: &str) -> String {
    names_in(message)
        .and_then(|(unknown, known)| nearest(unknown, known))
        .map(hint)
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_near_name_is_taken_for_a_slip() {
        let known = ["radius", "maxDurability"];
        assert_eq!(did_you_mean("raduis", known), "; did you mean `radius`?");
        assert_eq!(
            did_you_mean("MAX_DURABILITY", known),
            "; did you mean `maxDurability`?"
        );
        assert_eq!(did_you_mean("colour", known), "");
        assert_eq!(nearest("colour", known), Some("radius"));
    }

    #[test]
    fn one_edit_is_found_wherever_it_is() {
        let name = "barn-tab-upgrades";
        for at in 0..name.len() - 1 {
            let (before, after) = name.split_at(at);
            let swapped = format!("{before}{}{}{}", &after[1..2], &after[..1], &after[2..]);
            let dropped = format!("{before}{}", &after[1..]);
            for slip in [swapped, dropped, format!("{before}é{after}")] {
                assert_eq!(one_edit_from(&slip, [name]), Some(name), "{slip}");
            }
        }
        assert_eq!(one_edit_from("bern-tab-upgrodes", [name]), None);
    }

    #[test]
    fn serdes_list_of_names_is_searched() {
        let message = "unknown field `prot`, expected one of `to`, `port`";
        assert_eq!(for_serde(message), "; did you mean `port`?");
        assert_eq!(for_serde("missing field `to`"), "");
    }
}
