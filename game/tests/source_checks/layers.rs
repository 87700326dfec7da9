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
            (["modes", _, ..], ["modes"]) => true,
            _ => false,
        };
        if height(theirs[0]) > height(own[0]) || crosses_modes {
            faults.push(format!("{} imports {}", file.name, theirs.join("::")));
        }
    }
    if SCREEN_BLIND.contains(&own[0]) {
        let named = screens_in(&file.code);
        faults.extend(named.map(|screen| format!("{} names {screen}", file.name)));
    }
    faults.dedup();
    faults
}

fn screens_in(code: &str) -> impl Iterator<Item = String> {
    let paths = code.split(|it: char| !it.is_alphanumeric() && !"_:".contains(it));
    paths.filter_map(|path| {
        let mut names = path.split("::");
        let state = names.find(|name| ["Screen", "Overlay"].contains(name))?;
        let variant = names.next().filter(|name| *name != "None")?;
        Some(format!("{state}::{variant}"))
    })
}

/// The methods that a file adds to the toolkit's `Ui`. They are called without an import.
fn ui_methods(file: &Source) -> impl Iterator<Item = &str> {
    let blocks = file.code.split("impl Ui<'_> {").skip(1);
    blocks
        .filter_map(|rest| rest.split("\n}").next())
        .flat_map(|block| block.split("fn ").skip(1))
        .filter_map(|rest| rest.split(['(', '<']).next())
}

fn upward_calls(files: &[Source]) -> Vec<String> {
    let mut faults = Vec::new();
    for owner in files {
        let is_below = |file: &&Source| height(&file.module[0]) < height(&owner.module[0]);
        let can_draw = |file: &&Source| height(&file.module[0]) >= height("ui");
        for method in ui_methods(owner) {
            let call = format!(".{method}(");
            let lower = files.iter().filter(is_below).filter(can_draw);
            let callers = lower.filter(|file| file.code.contains(&call));
            faults.extend(callers.map(|file| format!("{} calls {method}", file.name)));
        }
    }
    faults
}

#[test]
fn no_layer_imports_upward_and_the_lower_ones_name_no_screen() {
    let files = source::all();
    let mut faults: Vec<String> = files.iter().flat_map(faults).collect();
    faults.extend(upward_calls(&files));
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
    check(
        "ui/a.rs",
        "open(crate::core::Overlay::Pause, Overlay::None)",
        &["ui/a.rs names Overlay::Pause"],
    );
    check(
        "modes/farm/a.rs",
        "use crate::modes;",
        &["modes/farm/a.rs imports modes"],
    );

    let files = [
        Source::new("menus/a.rs", "impl Ui<'_> {\n    fn closes(self) {}\n}"),
        Source::new("modes/farm/a.rs", "ui.closes()"),
        Source::new("ui/a.rs", "ui.closes()"),
    ];
    assert_eq!(upward_calls(&files), ["ui/a.rs calls closes"]);
}
