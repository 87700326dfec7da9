use weeding::Tuning;

/// The error for the game's tuning with the line that starts `line` replaced. `{n}` is its number.
#[track_caller]
pub(crate) fn check(line: &str, replacement: &str, expected: &str) {
    let mut lines: Vec<&str> = content::TUNING.lines().collect();
    let index = lines
        .iter()
        .position(|found| found.starts_with(line))
        .unwrap();
    lines[index] = replacement;
    let error = Tuning::parse("my.toml", &lines.join("\n")).unwrap_err();
    assert_eq!(
        error.to_string(),
        expected.replace("{n}", &(index + 1).to_string())
    );
}

fn rhythm(keys: &str) -> String {
    format!("rhythm = {{ {keys}, growth = 2, field = 1, at = [-150, -95] }}")
}

#[test]
fn an_unknown_key_suggests_the_nearest() {
    check(
        "plant_body",
        "plant_bodi = 20",
        "my.toml:{n}: day.board.plant_bodi: `plant_bodi` is unknown; did you mean `plant_body`?",
    );
    check(
        "add = { sharp_hoe",
        "add = { sharp_how = 1 }",
        "my.toml:{n}: stats.damage.add.sharp_how: `sharp_how` is unknown; did you mean `sharp_hoe`?",
    );
}

#[test]
fn a_number_out_of_range_names_its_key() {
    let negative = rhythm("parent = 'sharp_hoe', base_cost = -20");
    check(
        "rhythm =",
        &negative,
        "my.toml:{n}: upgrades.rhythm.base_cost: must be more than 0, but is -20",
    );
    check(
        "peck_interval",
        "peck_interval = 0",
        "my.toml:{n}: day.hens.peck_interval: must be more than 0, but is 0",
    );
    check(
        "base = 0.5",
        "base = 0",
        "my.toml:{n}: stats.strike_interval.base: must be more than 0, but is 0",
    );
    check(
        "crit =",
        "crit = nan",
        "my.toml:{n}: day.strike.crit: must be a finite number up to 1e30, but is NaN",
    );
    check(
        "grid = 7",
        "grid = 7.5",
        "my.toml:{n}: day.board.grid: must be a whole number from 3 to 15, but is 7.5",
    );
}

#[test]
fn the_tree_must_be_a_tree() {
    check(
        "rhythm =",
        &rhythm("parent = 'true_strike', base_cost = 1"),
        "my.toml:{n}: upgrades.rhythm.parent: makes a cycle: rhythm -> true_strike -> rhythm",
    );
    check(
        "rhythm =",
        &rhythm("parent = 'sharp_ho', base_cost = 1"),
        "my.toml:{n}: upgrades.rhythm.parent: `sharp_ho` is unknown; did you mean `sharp_hoe`?",
    );
    check(
        "rhythm =",
        &rhythm("parent = 'strong_roots', base_cost = 1"),
        "my.toml:{n}: upgrades.rhythm.parent: `strong_roots` is not in the tree",
    );
    check(
        "rhythm =",
        &rhythm("base_cost = 1"),
        "my.toml:{n}: upgrades.rhythm.parent: is missing: the tree's one root is `sharp_hoe`",
    );
}

#[test]
fn a_missing_entry_is_named() {
    let without_stumps = content::TUNING.replace("\nstump = {", "\n# stump = {");
    let error = Tuning::parse("my.toml", &without_stumps)
        .unwrap_err()
        .to_string();
    assert!(error.ends_with(": plants.stump: is missing"), "{error}");
}

#[test]
fn a_decimal_comma_is_explained() {
    let error = Tuning::parse(
        "my.toml",
        &content::TUNING.replace("rim = 0.8", "rim = 0,8"),
    )
    .unwrap_err()
    .to_string();
    assert!(
        error.ends_with("in `rim = 0,8` (decimals take a point, as in 1.5)"),
        "{error}"
    );
}

#[test]
fn an_editors_marks_change_nothing() {
    let edited = format!(
        "\u{feff}{}",
        content::TUNING.trim_end().replace('\n', "\r\n")
    );
    assert_eq!(
        Tuning::read("my.toml", edited.as_bytes()),
        Ok(crate::tuning())
    );
}

#[test]
fn an_endless_file_is_refused_at_the_limit() {
    let error = Tuning::read("my.toml", std::io::repeat(b'#')).unwrap_err();
    assert_eq!(
        error.to_string(),
        "my.toml: is over 1 MiB, the limit for a tuning file"
    );
}

#[test]
fn values_that_would_break_the_game_together_are_refused() {
    check(
        "earliest",
        "earliest = 60",
        "my.toml:{n}: infestation.earliest: must be before dusk, at 10 s",
    );
    let on_the_root = rhythm("parent = 'sharp_hoe', base_cost = 1").replace("-150, -95", "5, 0");
    check(
        "rhythm =",
        &on_the_root,
        "my.toml:{n}: upgrades.rhythm.at: would hide `sharp_hoe`",
    );
}
