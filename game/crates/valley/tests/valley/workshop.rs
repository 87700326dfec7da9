use i18n::{Language, Notation, Texts};
use serde_json::json;
use valley::Shelf;
use valley::pack::Picture;
use valley::workshop::{Address, COMMANDS, Command, Draft, Edit, Editor, Input, templates};
use weeding::Rng;

use crate::{at, item, png};

const MINE: &str = "mine.json";

fn shelf() -> Shelf {
    Shelf::of(
        [(
            MINE.into(),
            include_bytes!("../../../../assets/valley/quarry.json").into(),
        )]
        .into(),
    )
}

fn edited(shelf: &Shelf, address: Address, edits: &[(&str, Edit)]) -> Draft {
    let mut draft = Draft::open(shelf, address, MINE);
    edits
        .iter()
        .for_each(|&(pointer, edit)| draft.edit(shelf, pointer, edit).unwrap());
    draft
}

fn errors(draft: &Draft) -> Vec<&str> {
    draft.errors().map(|flaw| flaw.pointer.as_str()).collect()
}

#[test]
fn every_entry_of_the_base_pack_opens_clean_and_saves_as_itself() {
    let shelf = Shelf::of([].into());
    for address in Editor::ALL
        .iter()
        .flat_map(|&editor| shelf.addresses(None, editor))
    {
        let draft = Draft::open(&shelf, address.clone(), MINE);
        assert!(
            errors(&draft).is_empty() && !draft.is_changed(),
            "{address:?}"
        );
        let saved = shelf.saving(&draft).unwrap();
        assert_eq!(
            (saved.entry(&address), saved.home_of(&address)),
            (shelf.entry(&address), Some(Some(MINE)))
        );
    }
}

#[test]
fn the_sections_cover_every_field_of_the_format() {
    let schema = valley::schema();
    for &editor in Editor::ALL {
        let list = |name: &str| &schema["properties"][name]["items"]["properties"];
        let fields = if editor == Editor::Level {
            &list("areas")["levels"]["items"]["properties"]
        } else {
            list(&format!("{editor}s"))
        };
        for name in fields
            .as_object()
            .unwrap()
            .keys()
            .filter(|name| !name.starts_with("level"))
        {
            assert!(
                editor
                    .sections()
                    .iter()
                    .any(|it| it.fields.contains(&name.as_str())),
                "{editor} lacks {name}"
            );
        }
    }
}

#[test]
fn an_error_stands_at_its_field_and_keeps_the_pack_from_being_saved() {
    let shelf = shelf();
    let level = |edits: &[(&str, Edit)]| edited(&shelf, Address::level("quarry", 1), edits);
    let draft = level(&[
        ("/rewards/table/0/itemKey", Edit::Set("slat")),
        ("/rewards/draws", Edit::Set("1,000")),
    ]);
    assert_eq!(
        errors(&draft),
        ["/rewards/table/0/itemKey", "/rewards/draws"]
    );
    assert!(shelf.saving(&draft).is_err() && draft.trial(&shelf, at(0)).is_none());
    assert_eq!(
        errors(&level(&[
            ("/availableFrom", Edit::Set("2030-01-02")),
            ("/availableTo", Edit::Set("2030-01-01"))
        ])),
        ["/availableTo"]
    );
    assert_eq!(
        errors(&edited(
            &shelf,
            Address::of(Editor::Item, "slate_pick"),
            &[("/key", Edit::Set("slate"))]
        )),
        ["/key"]
    );

    let draft = level(&[("/rewards/table/1/weight", Edit::Set("4,5"))]);
    let odds = draft
        .lines(Editor::Level.sections()[1])
        .into_iter()
        .filter_map(|line| {
            if let Input::Row(odds) = line.input {
                odds
            } else {
                None
            }
        });
    assert_eq!(odds.collect::<Vec<_>>(), [0.4, 0.6]);
}

#[test]
fn what_is_named_elsewhere_cannot_be_renamed_or_deleted_even_from_another_pack() {
    let shelf = shelf()
        .with(
            "other.json",
            Some(
                json!({
                    "recipes": [{
                        "productKey": "bread",
                        "ingredients": [{ "itemKey": "slate_pick" }],
                    }],
                })
                .to_string()
                .into(),
            ),
        )
        .unwrap();
    let pick = Address::of(Editor::Item, "slate_pick");
    let offer = Address::of(Editor::Offer, "slate_pick");
    assert_eq!(
        shelf
            .saving(&edited(
                &shelf,
                pick.clone(),
                &[("/key", Edit::Set("pick"))]
            ))
            .err()
            .unwrap()
            .pack,
        MINE
    );
    assert_eq!(
        shelf
            .deleting(MINE, &offer)
            .unwrap()
            .deleting(MINE, &pick)
            .err()
            .unwrap()
            .pack,
        "other.json"
    );
}

#[test]
fn a_broken_pack_is_skipped_and_never_written_over() {
    let shelf = Shelf::of(
        [
            ("a.json".into(), b"{".into()),
            (
                "b.json".into(),
                br#"{"items": [{"key": "x", "name": "X"}]}"#.into(),
            ),
        ]
        .into(),
    );
    assert!(shelf.names().eq(["b.json"]) && shelf.catalogue().items.contains_key(&item("x")));
    assert_eq!(
        shelf
            .saving(&Draft::open(
                &shelf,
                Address::of(Editor::Item, "y"),
                "a.json"
            ))
            .err(),
        shelf.skipped().pop()
    );
}

#[test]
fn any_edits_to_any_form_can_be_undone_and_done_again() {
    let shelf = shelf();
    let mut rng = Rng::new(1);
    let texts = [
        "",
        "3",
        "-1",
        "0,5",
        "slate",
        "2027-01-01",
        "<b>é</b>",
        "1e99",
        "{}",
    ];
    for &editor in Editor::ALL {
        let address = if editor == Editor::Level {
            Address::level("quarry", 2)
        } else {
            Address::of(editor, "new")
        };
        let mut draft = Draft::open(&shelf, address, MINE);
        for _ in 0..80 {
            let section = *rng.pick(&editor.sections());
            let line = rng.pick(&draft.lines(section)).clone();
            let edit = match line.input {
                _ if line.row.is_some() && rng.chance(0.3) => Edit::RemoveRow,
                Input::Typed(..) => {
                    if rng.chance(0.1) {
                        Edit::Translate
                    } else {
                        Edit::Set(rng.pick::<&str>(&texts))
                    }
                }
                Input::Choice(options, _) => Edit::Set(rng.pick::<&str>(&options)),
                Input::Flag(on) | Input::Part(on) => Edit::Switch(!on),
                Input::List | Input::Row(_) => Edit::AddRow,
            };
            draft.edit(&shelf, &line.pointer, edit).ok();
            assert_eq!(
                shelf.saving(&draft).is_ok(),
                errors(&draft).is_empty(),
                "{:#}",
                draft.entry()
            );
            draft
                .set_json(&shelf, section, &draft.json(section))
                .unwrap();
        }
        let last = draft.entry().clone();
        (0..200).for_each(|_| draft.step(&shelf, -1));
        assert!(!draft.is_changed());
        (0..200).for_each(|_| draft.step(&shelf, 1));
        assert_eq!(*draft.entry(), last);
    }
}

#[test]
fn a_trial_enters_a_level_that_is_locked_shut_and_needs_a_tool() {
    let shelf = shelf();
    let draft = edited(
        &shelf,
        Address::level("old_mine", 4),
        &[("/availableFrom", Edit::Set("2099-01-01"))],
    );
    let mut trial = draft.trial(&shelf, at(0)).unwrap();
    let report = trial
        .catalogue
        .visit(&mut trial.player, trial.now)
        .go(&trial.plan, &mut Rng::new(1))
        .unwrap();
    assert_eq!((report.level, report.tool), (4, Some(item("iron_pick"))));
}

#[test]
fn each_command_has_two_forms_and_a_wrong_one_gets_the_nearest() {
    for (english, spanish, editor, _) in COMMANDS {
        let rest = if editor == Editor::Level {
            "mine.iron 3"
        } else {
            "key"
        };
        assert_eq!(
            Command::parse(&format!("{english} {rest}")).unwrap(),
            Command::parse(&format!("  {}  {rest}", spanish.to_uppercase())).unwrap()
        );
    }
    assert_eq!(
        Command::parse("!area-nivel mine.iron 3"),
        Ok(Command::Level(Address::level("mine.iron", 3)))
    );
    assert_eq!(
        Command::parse("offer-create"),
        Ok(Command::Create(Editor::Offer, None))
    );
    assert_eq!(
        ["mob-edti x", "area-level a 0", "item-create a b"].map(Command::parse),
        ["mob-edit", "area-level", "item-create"].map(Err)
    );
}

#[test]
fn a_draft_cannot_name_what_only_a_later_pack_has() {
    let offer = |pack| {
        let mut draft = Draft::open(&shelf(), Address::of(Editor::Offer, "new"), pack);
        draft
            .edit(&shelf(), "/itemKey", Edit::Set("slate"))
            .unwrap();
        (errors(&draft).is_empty(), shelf().saving(&draft).is_ok())
    };
    assert_eq!(
        ["earlier.json", MINE, "next.json"].map(offer),
        [(false, false), (true, true), (true, true)]
    );
}

fn from_template(shelf: &Shelf, editor: Editor, id: &str, name: &str) -> Draft {
    let template = templates(editor).find(|it| it.id == id).unwrap();
    Draft::modelled(shelf, editor, &template.entry, name, MINE)
}

#[test]
fn every_template_saves_as_it_is_and_has_its_name_and_picture() {
    let shelf = shelf();
    let texts = Texts::new(Language::English, Notation::Short);
    for &editor in Editor::ALL.iter().filter(|&&it| it != Editor::Level) {
        assert!(templates(editor).next().is_some(), "{editor}");
        for template in templates(editor) {
            let draft = from_template(&shelf, editor, &template.id, "slate");
            assert!(
                shelf.saving(&draft).is_ok() && draft.likeness().is_some(),
                "{:?}",
                draft.flaws()
            );
            assert!(texts.has(&format!("workshop-template-{}", template.id)));
            assert!(valley::pack::built_in_picture(&template.icon).is_some());
        }
    }
}

#[test]
fn a_key_follows_the_name_until_it_is_typed_or_saved() {
    let shelf = shelf();
    let mut draft = from_template(&shelf, Editor::Item, "tool", "Pá de Ouro!");
    let mut after = |pointer, text| {
        let before = draft.key().to_owned();
        draft.edit(&shelf, pointer, Edit::Set(text)).unwrap();
        [before, draft.key().to_owned()]
    };
    assert_eq!(after("/name", "Bread"), ["pa_de_ouro", "bread_2"]);
    assert_eq!(after("/name", "???"), ["bread_2", "item"]);
    assert_eq!(after("/key", "mine"), ["item", "mine"]);
    assert_eq!(after("/name", "Spade"), ["mine", "mine"]);
    let saved = edited(
        &shelf,
        Address::of(Editor::Item, "slate"),
        &[("/name", Edit::Set("Flint"))],
    );
    assert_eq!(saved.key(), "slate");
}

#[test]
fn a_key_given_to_a_command_outlasts_the_naming() {
    let shelf = shelf();
    for editor in [Editor::Item, Editor::Mob, Editor::Area] {
        let naming = [("/name", Edit::Set("Something Else"))];
        let draft = edited(&shelf, Address::of(editor, "tin"), &naming);
        assert_eq!(draft.key(), "tin");
    }
}

#[test]
fn a_mines_level_asks_for_a_pickaxe_and_the_next_begins_as_the_one_below() {
    let shelf = shelf();
    let shelf = shelf
        .saving(&Draft::open(&shelf, Address::of(Editor::Area, "pit"), MINE))
        .unwrap();
    let tool = |area, level| {
        Draft::open(&shelf, Address::level(area, level), MINE).entry()["requirements"]["tool"]
            .clone()
    };
    assert_eq!(tool("pit", 1), json!({ "toolType": "pickaxe" }));
    assert_eq!(
        tool("quarry", 2),
        json!({ "toolType": "pickaxe", "minTier": 2 })
    );
}

/// Typing a field's default must change nothing, or the form would be telling a lie.
#[test]
fn every_field_has_a_helpful_line_and_a_true_default() {
    let shelf = shelf();
    let texts = Texts::new(Language::English, Notation::Short);
    let mut defaults = 0;
    for &editor in Editor::ALL {
        let modelled = templates(editor).map(|it| from_template(&shelf, editor, &it.id, "slate"));
        let own = shelf.addresses(Some(MINE), editor).into_iter();
        for draft in modelled.chain(own.map(|address| Draft::open(&shelf, address, MINE))) {
            for line in editor.sections().into_iter().flat_map(|it| draft.lines(it)) {
                assert!(
                    line.row.is_some() || texts.has(&format!("field-help-{}", line.field)),
                    "{}",
                    line.field
                );
                let edit = match (line.usual, &line.input) {
                    _ if draft.entry().pointer(&line.pointer).is_some() => continue,
                    (Some(usual), Input::Flag(_)) => Edit::Switch(usual == "true"),
                    // A level is 1 at least, so this is another way to say none.
                    (Some(usual), _) if line.field != "minLevel" => Edit::Set(usual),
                    _ => continue,
                };
                let mut typed = draft.clone();
                typed.edit(&shelf, &line.pointer, edit).unwrap();
                let [before, after] =
                    [&draft, &typed].map(|it| format!("{:?}", it.likeness().unwrap().0));
                assert!(before == after, "{editor}{}", line.pointer);
                defaults += 1;
            }
        }
    }
    assert!(defaults > 40, "{defaults}");
}

#[test]
fn a_pack_travels_with_the_pictures_that_it_names_and_no_others() {
    let shelf = shelf();
    let icon = [("/icon", Edit::Set("art/slate.png"))];
    let shelf = shelf
        .saving(&edited(&shelf, Address::of(Editor::Item, "slate"), &icon))
        .unwrap();
    let file = shelf.travelling(MINE, &|_| Some(png(8))).unwrap();
    let friend = Shelf::of([("gift.json".into(), file.clone())].into());
    assert!(
        friend
            .catalogue()
            .pictures
            .keys()
            .eq(["art/slate.png", "quarry_toad.png"])
    );
    assert_eq!(friend.catalogue().pictures["art/slate.png"].png(), png(8));
    assert_eq!(friend.travelling("gift.json", &|_| None), Some(file));
}

#[test]
fn a_pack_never_grows_past_its_limit_on_the_way_to_a_friend() {
    let item = |n| json!({ "key": format!("i{n}"), "name": "I", "icon": format!("{n}.png") });
    let pack = json!({ "items": Vec::from_iter((0..5).map(item)) });
    let shelf = Shelf::of([(MINE.into(), pack.to_string().into())].into());
    let mut heavy = png(8);
    heavy.resize(Picture::MAX_BYTES, 0);
    let file = shelf.travelling(MINE, &|_| Some(heavy.clone())).unwrap();
    let friend = Shelf::of([(MINE.into(), file)].into());
    assert_eq!(friend.catalogue().pictures.len(), 4);
}

#[test]
fn a_save_takes_out_a_dropped_picture_that_nothing_names() {
    let [used, spare] = [8, 9].map(|side| Picture::new(png(side)).unwrap());
    let used_name = used.name_for("used");
    let pictures = [
        (used_name.clone(), &used),
        (spare.name_for("spare"), &spare),
        ("by-hand.png".into(), &spare),
    ];
    let shelf = pictures.iter().fold(shelf(), |shelf, (name, picture)| {
        shelf.adding_picture(MINE, name, picture).unwrap()
    });
    let icon = [("/icon", Edit::Set(&used_name))];
    let draft = edited(&shelf, Address::of(Editor::Item, "slate"), &icon);
    let saved = shelf.saving(&draft).unwrap();
    assert!(
        saved
            .catalogue()
            .pictures
            .keys()
            .eq(["by-hand.png", &used_name])
    );
}
