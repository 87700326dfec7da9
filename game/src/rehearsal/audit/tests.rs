//! Each kind of fault is planted in the real layout, and must be found.

use bevy::prelude::*;
use i18n::{Language, Notation, Texts};

use super::{Fault, Finding};
use crate::action::Action;
use crate::app::Host;
use crate::locale::Words;
use crate::overlays::Overlay;
use crate::profile::official;
use crate::rehearsal::driver::Driver;
use crate::screens::Screen;
use crate::ui::{Layer, Style, Ui, view};

fn corner<'a>(ui: &'a mut Ui) -> Ui<'a> {
    ui.column(0.0)
        .pinned(UiRect {
            left: px(20),
            top: px(20),
            ..UiRect::AUTO
        })
        .align(AlignItems::Start)
}

fn plant(game: &mut Driver, draw: fn(&mut Ui)) -> Vec<Finding> {
    game.go(Screen::Title, Overlay::None);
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
    let mut game = Driver::new(Host::Blind, &official().clone().into()).unwrap();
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
        let text = ui.kit.words.get("barn-undo");
        ui.text(text, 17.0)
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
        |ui| _ = undo(&mut corner(ui).card(0.0).width(2000.0).align(AlignItems::Start)),
        Fault::Cut,
        Some("barn-undo"),
    );
    check(
        |ui| (0..2).for_each(|_| _ = undo(&mut corner(ui))),
        Fault::Overlap,
        Some("barn-undo"),
    );
    check(|ui| _ = corner(ui).text("1 ☃", 17.0), Fault::Glyph, None);
    check(
        |ui| _ = corner(ui).text("Typed in the code", 17.0),
        Fault::Untranslated,
        None,
    );
    check(
        |ui| {
            let small = |node: &mut Node| {
                (node.min_height, node.max_height, node.padding) = (px(0), px(36), UiRect::ZERO);
            };
            corner(ui)
                .button(Action::Undo, Style::Plain, None, "barn-undo")
                .node(small);
        },
        Fault::SmallTarget,
        Some("barn-undo"),
    );
}

#[test]
fn a_missing_or_copied_translation_is_found() {
    let mut game = Driver::new(Host::Blind, &official().clone().into()).unwrap();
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
    game.world().insert_resource(Words::from(texts.traced()));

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
