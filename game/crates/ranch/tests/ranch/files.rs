use ranch::{Level, LevelNumber, Tool};
use strum::VariantArray;

use crate::FLAT;

#[track_caller]
fn check(from: &str, to: &str, expected: &str) {
    assert!(FLAT.contains(from));
    let error = Level::parse("flat.toml", FLAT.replacen(from, to, 1).as_bytes())
        .unwrap_err()
        .to_string();
    assert!(error.contains(expected), "{error}");
}

#[test]
fn a_level_that_cannot_be_played_is_refused_by_the_objects_name_and_line() {
    check(
        "at = [1, 3]",
        "at = [4, 1]",
        "flat.toml:3: the start is inside a wall",
    );
    check(
        "at = [1, 3]",
        "at = [2, 2]",
        "flat.toml:3: the start is inside `table`",
    );
    check(
        "at = [1, 3]",
        "at = [20, 2]",
        "the start is outside every room",
    );
    check(
        "at = [0.5, 0, 0.5]",
        "at = [-1, 0, 0.5]",
        "flat.toml:36: the tool `spray_bottle` is unreachable",
    );
    check(
        "width = 1.2",
        "width = 0.4",
        "flat.toml:49: the repair `rug` is unreachable",
    );
    check(
        "width = 1.2",
        "width = 0.4",
        "the troublemaker `cat` starts where it cannot be walked to",
    );
    check(
        "{ tool = \"glue\"",
        "{ tool = \"tape\"",
        "flat.toml:40: the repair `vase` needs `tape`, which is not in the level",
    );
    check(
        "\"cat\"",
        "\"toddler\"",
        "calmed by `rattle`, which is not in the level",
    );
    check(
        "id = \"rug\"",
        "id = 'vase'",
        "flat.toml:49: there are two repairs `vase`",
    );
    check(
        "at = [2, 0.7, 2]",
        "at = [2, 30, 2]",
        "flat.toml:32: the tool `glue` is out of reach",
    );
    check(
        "at = [6.5, 0, 1]",
        "at = [6.5, -20, 1]",
        "the repair `rug` is out of reach",
    );
    check(
        "at = [4, 3]",
        "at = [4.05, 3]",
        "flat.toml:5: the doorway at [4.05, 3] is on no room's edge",
    );
    check(
        "at = [2, 0.7, 2]",
        "at = [2, 0,7, 2]",
        "flat.toml:33: must be three numbers",
    );
}

#[test]
fn a_slip_of_the_pen_is_explained() {
    check(
        "radius = 0.5",
        "raduis = 0.5",
        "flat.toml:44: unknown field `raduis`",
    );
    check("radius = 0.5", "raduis = 0.5", "did you mean `radius`?");
    check(
        "\"spray_bottle\"",
        "\"spray_botle\"",
        "did you mean `spray_bottle`?",
    );
    check(
        "to = [8, 4]",
        "to = [8e9, 4]",
        "the room `east` is not within 40 m",
    );
    check("radius = 0.5", "radius = nan", "the repair `vase` needs");
    check("at = [1, 3]", "at = [1, 0, 3]", "must be two numbers");
    assert!(
        Level::parse("big.toml", &vec![b' '; ranch::MAX_BYTES + 1])
            .unwrap_err()
            .to_string()
            .contains("1 MiB")
    );
}

#[test]
fn a_level_reads_the_same_as_any_editor_leaves_it() {
    let edited = format!("\u{feff}{}", FLAT.trim_end().replace('\n', "\r\n"));
    let [plain, edited] = [FLAT, &edited].map(|text| {
        format!(
            "{:?}",
            Level::parse("flat.toml", text.as_bytes()).unwrap().layout
        )
    });
    assert_eq!(plain, edited);
}

#[test]
fn the_three_levels_have_their_clocks_and_need_every_tool() {
    let levels = LevelNumber::ALL.map(Level::built_in);
    assert_eq!(
        levels.each_ref().map(|level| level.layout.clock),
        [120, 240, 600]
    );
    let needs = |level: &Level, tool| {
        level.layout.troublemaker.who.habits().calmed_by == tool
            || level
                .repairs()
                .any(|it| it.1.steps.iter().any(|step| step.tool == tool))
    };
    assert!(
        Tool::VARIANTS
            .iter()
            .all(|&tool| levels.iter().any(|level| needs(level, tool)))
    );
    assert!(
        levels
            .iter()
            .all(|level| level.slots().into_iter().all(|tool| needs(level, tool)))
    );
}

/// The sample is frozen. If it stops opening, so do the levels that people made.
#[test]
fn a_level_of_the_first_release_opens_whole() {
    let level =
        ranch::Level::parse("level-v1.toml", include_bytes!("../samples/level-v1.toml")).unwrap();
    assert_eq!((level.layout.clock, level.layout.rooms.len()), (120, 1));
    assert_eq!(level.repairs().count(), 9);
}
