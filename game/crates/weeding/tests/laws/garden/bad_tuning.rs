use weeding::Tuning;

use crate::bad_tuning::check;

#[test]
fn a_slip_in_the_garden_names_its_line_and_key() {
    check(
        "carrot =",
        "carot = { ripens = 5, worth = 1, damage = 1 }",
        "my.toml:{n}: garden.day.crops.carot: `carot` is unknown; did you mean `carrot`?",
    );
    check(
        "leek =",
        "leek = { ripens = 0, worth = 1, damage = 1 }",
        "my.toml:{n}: garden.day.crops.leek.ripens: must be from 0.01 to 1000, but is 0",
    );
    check(
        "soak =",
        "soak = 75",
        "my.toml:{n}: garden.day.guards.soak: must be from 0 to 1, but is 75",
    );
    check(
        "cuts =",
        "cuts = 5",
        "my.toml:{n}: garden.day.guards.cuts: is more than there are `roots`",
    );
    check(
        "starter =",
        "starter = [{ crop = 'leek', at = [3, 3] }]",
        "my.toml:{n}: garden.starter: has a bed off the board, on a boss's plot or on another bed",
    );
    check(
        "grid = 7",
        "grid = 5",
        "my.toml:{n}: day.board.grid: must be from 7 to 11 with a garden, but is 5",
    );
}

#[test]
fn what_the_garden_names_must_be_there() {
    for (from, to, fault) in [
        (
            "\ntomato =",
            "\n#",
            "garden.day.crops.tomato: is missing, and field 3 gives it",
        ),
        (
            "\nsnail =",
            "\n#",
            "garden.day.pests.snail: is missing, and `[garden]` names it",
        ),
        (
            r#"["fairy_rings", "fairy_rings","#,
            r#"["fairy_rings","#,
            "field 5 must name `fairy_rings` twice",
        ),
    ] {
        let error = Tuning::parse("my.toml", &content::TUNING.replacen(from, to, 1)).unwrap_err();
        assert!(error.to_string().contains(fault), "{error}");
    }
}

#[test]
fn a_guard_that_could_never_be_broken_or_outlasted_is_refused() {
    check(
        "peep =",
        "peep = 7",
        "my.toml:{n}: garden.day.guards.peep: must be less than `lasts`",
    );
    check(
        "chain =",
        "chain = 7",
        "my.toml:{n}: garden.day.king.chain: is more than there are beds in his field",
    );
    check(
        "king_tires =",
        "king_tires = 1",
        "my.toml:{n}: garden.king_tires: must be less than 1, or he may never fall",
    );
}
