//! Each kind of fault is planted in the real layout, and must be found.

use bevy::prelude::*;
use i18n::{Language, Notation, Texts};

use super::{Fault, Finding};
use crate::core::{Host, Overlay, Screen};
use crate::graphics::Layer;
use crate::graphics::theme::{font, size, space};
use crate::harness::driver::Driver;
use crate::services::locale::Words;
use crate::state::official;
use crate::ui::builder::view;
use crate::ui::{Corner, Style, Ui};

fn corner<'a>(ui: &'a mut Ui) -> Ui<'a> {
    ui.column(space::NONE)
        .in_corner(Corner::TopLeft, space::XXL)
        .align(AlignItems::Start)
}

fn plant(game: &mut Driver, draw: fn(&mut Ui)) -> Vec<Finding> {
    game.go(Screen::Title, Overlay::None);
    // The faults are planted where this button stands.
    let world = game.world();
    let mut named = world.query::<(Entity, &Name)>();
    let button = named.iter(world).find(|it| it.1.as_str() == "open/slots");
    button.map(|it| it.0).map(|it| world.despawn(it));
    view(
        game.world(),
        Layer::Screen,
        DespawnOnExit(Screen::Title),
        draw,
    );
    game.frames(20);
    game.audit()
}

#[test]
fn each_planted_fault_is_found_and_named_by_its_key() {
    let mut game = Driver::new(Host::Headless, &official().clone().into()).unwrap();
    game.speak(Language::Portuguese.into());
    assert_eq!(plant(&mut game, |_| {}), []);
    let mut check = |draw: fn(&mut Ui), fault: Fault, key: Option<&str>| {
        let found = plant(&mut game, draw);
        assert_eq!(
            found
                .iter()
                .map(|it| (it.fault, it.key.as_deref()))
                .collect::<Vec<_>>(),
            [(fault, key)],
            "{found:?}"
        );
        assert!(
            found[0].area[0] >= 20 && found[0].area[2] > found[0].area[0],
            "{found:?}"
        );
    };
    fn undo<'a>(ui: &'a mut Ui) -> Ui<'a> {
        let text = ui.data.words.get("barn-undo");
        ui.text(text, font::BODY)
    }

    check(
        |ui| _ = undo(&mut corner(ui)).one_line().width(20.0),
        Fault::Cut,
        Some("barn-undo"),
    );
    check(
        |ui| {
            undo(&mut corner(ui)).bind(
                |_| (),
                |(), node| node.get_mut::<TextFont>().unwrap().font_size = FontSize::Px(9.0),
            );
        },
        Fault::SmallText,
        Some("barn-undo"),
    );
    check(
        |ui| {
            _ = undo(
                &mut corner(ui)
                    .card(space::NONE)
                    .width(2000.0)
                    .align(AlignItems::Start),
            );
        },
        Fault::Cut,
        Some("barn-undo"),
    );
    check(
        |ui| (0..2).for_each(|_| _ = undo(&mut corner(ui))),
        Fault::Overlap,
        Some("barn-undo"),
    );
    check(
        |ui| {
            undo(&mut corner(ui));
            corner(ui).icon("icons/coin", size::ICON_M);
        },
        Fault::Covered,
        Some("barn-undo"),
    );
    check(
        |ui| _ = corner(ui).text("1 ☃", font::BODY),
        Fault::Glyph,
        None,
    );
    check(
        |ui| _ = corner(ui).text("Typed in the code", font::BODY),
        Fault::Untranslated,
        None,
    );
    check(
        |ui| {
            let small = |node: &mut Node| {
                node.min_height = px(0);
                node.max_height = px(36);
                node.padding = UiRect::ZERO;
            };
            corner(ui)
                .button("barn-undo", Style::Plain, None)
                .node(small);
        },
        Fault::SmallTarget,
        Some("barn-undo"),
    );
}

#[test]
fn a_missing_or_copied_translation_is_found() {
    let mut game = Driver::new(Host::Headless, &official().clone().into()).unwrap();
    let files = |language| content::texts(language).map(|file| file.text.to_owned());
    let tagline = files("en").flat_map(|text| {
        text.lines()
            .find(|it| it.starts_with("title-tagline"))
            .map(String::from)
    });
    let spanish = files("es")
        .map(|text| text.replace("\nbutton-quit =", "\nbutton-gone ="))
        .chain(tagline);
    game.speak(Language::Spanish.into());
    let texts = Texts::from_sources(Language::Spanish, Notation::Short, spanish, files("en"));
    game.world().insert_resource(Words(texts.traced().into()));

    let found = plant(&mut game, |_| {});
    let named: Vec<_> = found
        .iter()
        .map(|it| (it.fault, it.key.as_deref().unwrap()))
        .collect();
    assert_eq!(
        named,
        [
            (Fault::Untranslated, "title-tagline"),
            (Fault::Untranslated, "button-quit")
        ]
    );
}

#[test]
fn a_picture_that_does_not_exist_is_found_and_ends_no_game() {
    let mut game = Driver::new(Host::Headless, &official().clone().into()).unwrap();
    game.speak(Language::English.into());
    let found = plant(&mut game, |ui| {
        ui.icon("icons/coyn", size::ICON_M);
        ui.picture("ranch/flaim", size::ICON_M);
    });
    let details: Vec<_> = found.iter().map(|it| it.detail.as_str()).collect();
    assert_eq!(
        details,
        [
            "there is no picture `icons/coyn`",
            "there is no picture `ranch/flaim`"
        ]
    );
}
