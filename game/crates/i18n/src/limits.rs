//! Fluent's parser calls itself for each brace and bracket, so they are counted before it runs.

/// Of braces, and of round brackets, in one text. Fluent itself fills in no more than this.
const MAX_OPENINGS: usize = 100;

/// The first text of a Fluent file that is past the limit: its offset, and the cause.
pub fn too_intricate(source: &str) -> Option<(usize, String)> {
    let mut text_start = 0;
    let mut offset = 0;
    let mut counts = [('{', 0), ('(', 0)];
    for line in source.split_inclusive('\n') {
        if starts_a_text(line) {
            text_start = offset;
            counts.iter_mut().for_each(|(_, count)| *count = 0);
        }
        offset += line.len();
        if line.starts_with('#') {
            continue;
        }
        for (opening, count) in &mut counts {
            *count += line.matches(*opening).count();
            if *count > MAX_OPENINGS {
                let cause = format!("this text has over {MAX_OPENINGS} of `{opening}`, the limit");
                return Some((text_start, cause));
            }
        }
    }
    None
}

/// No brace can stay open across such a line.
fn starts_a_text(line: &str) -> bool {
    let is_in_key = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    let rest = line.trim_start_matches(is_in_key);
    rest.len() < line.len() && rest.trim_start_matches(' ').starts_with('=')
}
