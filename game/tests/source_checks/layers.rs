//! The layers of `docs/architecture.md`, held by reading the source.

use crate::source::{self, Source};

/// From the lowest. Each may import only from those before it.
const LAYERS: [&[&str]; 10] = [
    &["core"],
    &["state"],
    &["services"],
    &["graphics"],
    &["ui"],
    &["menus"],
    &["modes"],
    &["app"],
    &["harness"],
    &["main", "lib", "android", "web", "cli"],
];

/// These serve every screen alike.
const SCREEN_BLIND: [&str; 4] = ["state", "services", "graphics", "ui"];

fn height(top_module: &str) -> usize {
    let layer = LAYERS.iter().position(|names| names.contains(&top_module));
    layer.unwrap_or_else(|| panic!("`{top_module}` is in no layer"))
}

/// The module paths that follow one `crate::` or `super::`, with braces multiplied out.
fn paths_in(tree: &str) -> Vec<Vec<String>> {
    let mut paths = Vec::new();
    let mut path: Vec<String> = Vec::new();
    let mut open_braces = Vec::new();
    let mut name = String::new();
    for character in tree.chars().chain([';']) {
        if character.is_alphanumeric() || character == '_' {
            name.push(character);
            continue;
        }
        path.extend((!name.is_empty()).then(|| std::mem::take(&mut name)));
        match (character, open_braces.last().copied()) {
            (':', _) => {}
            ('{', _) => open_braces.push(path.len()),
            (',' | '}', Some(shared)) => {
                paths.push(path.clone());
                path.truncate(shared);
                open_braces.truncate(open_braces.len() - usize::from(character == '}'));
            }
            (' ' | '\n' | '*', Some(_)) => {}
            _ => break,
        }
    }
    paths.push(path);
    paths
}

/// Every path that a file takes from elsewhere in the crate, from the crate's root.
fn imports(file: &Source) -> Vec<Vec<String>> {
    let mut found = Vec::new();
    for (start, _) in file.code.match_indices("crate::") {
        found.extend(paths_in(&file.code[start + "crate::".len()..]));
    }
    for (start, _) in file.code.match_indices("super::") {
        if file.code[..start].ends_with("::") {
            continue;
        }
        for path in paths_in(&file.code[start..]) {
            let steps_up = path.iter().take_while(|name| *name == "super").count();
            let base = &file.module[..file.module.len().saturating_sub(steps_up)];
            found.push([base, &path[steps_up..]].concat());
        }
    }
    found.retain(|path| !path.is_empty());
    found
}

fn faults(file: &Source) -> Vec<String> {
    let own: Vec<&str> = file.module.iter().map(String::as_str).collect();
    let mut faults = Vec::new();
    for path in imports(file) {
        let theirs: Vec<&str> = path.iter().map(String::as_str).collect();
        let crosses_modes = match (&own[..], &theirs[..]) {
            (["modes", "workshop", ..], ["modes", "valley", ..]) => false,
            (["modes", mine, ..], ["modes", other, ..]) => mine != other,
            _ => false,
        };
        if height(theirs[0]) > height(own[0]) || crosses_modes {
            faults.push(format!("{} imports {}", file.name, theirs.join("::")));
        }
    }
    if SCREEN_BLIND.contains(&own[0]) {
        let words = file
            .code
            .split(|it: char| !it.is_alphanumeric() && it != ':');
        let named =
            words.filter(|word| word.starts_with("Screen::") || word.starts_with("Overlay::"));
        let named = named.filter(|word| *word != "Overlay::None");
        faults.extend(named.map(|word| format!("{} names {word}", file.name)));
    }
    faults.dedup();
    faults
}

#[test]
fn no_layer_imports_upward_and_the_lower_ones_name_no_screen() {
    let faults: Vec<String> = source::all().iter().flat_map(faults).collect();
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

#[test]
fn each_way_of_breaking_the_layers_is_found() {
    let check = |name: &str, code: &str, expected: &[&str]| {
        assert_eq!(faults(&Source::new(name, code)), expected);
    };
    check("ui/a.rs", "use crate::core::Step; // crate::menus", &[]);
    check(
        "ui/a.rs",
        "use crate::{core::Step,\n menus::{A}};",
        &["ui/a.rs imports menus::A", "ui/a.rs imports menus"],
    );
    check(
        "state/a.rs",
        "fn f() { crate::ui::g() }",
        &["state/a.rs imports ui::g"],
    );
    check(
        "ui/mod.rs",
        "use super::harness;",
        &["ui/mod.rs imports harness"],
    );
    check(
        "modes/farm/a.rs",
        "use super::super::ranch::B;",
        &["modes/farm/a.rs imports modes::ranch::B"],
    );
    check("modes/workshop/a.rs", "use crate::modes::valley::B;", &[]);
    check(
        "services/a.rs",
        "if screen == Screen::Day {}",
        &["services/a.rs names Screen::Day"],
    );
}
