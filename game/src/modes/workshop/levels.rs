//! The ways between an area and its levels, which are edited apart. Each saves on the way.

use bevy::prelude::*;
use valley::pack::Level;
use valley::workshop::{Address, Draft, Editor};

use super::workbench::Workbench;
use super::{choice, icon_of};
use crate::graphics::theme::{color, space};
use crate::state::Packs;
use crate::ui::{Style, Ui};

const MAX_LISTED: usize = 30;

fn levels_of(draft: &Draft) -> &[Level] {
    let area = draft
        .likeness()
        .and_then(|(catalogue, key)| catalogue.areas.get(&key.into()));
    area.map_or(&[], |area| &area.levels)
}

/// A level opens at its rewards, which is what people come for.
fn go_to(world: &mut World, to: Address) {
    let is_unsaved = world.resource::<Workbench>().unsaved().is_some();
    if is_unsaved || world.resource::<Packs>().home_of(&to).is_none() {
        Workbench::save(world);
        if world.resource::<Workbench>().draft.is_some() {
            return;
        }
    }
    let sections = to.editor.sections();
    let rewards = sections.iter().position(|it| it.name == "rewards");
    Workbench::open(world, to);
    world.resource_mut::<Workbench>().section = rewards.unwrap_or(0);
}

/// From an area to each of its levels and to a new one, and from a level to its area.
pub(super) fn choices(ui: &mut Ui, draft: &Draft) {
    let words = &ui.data.words;
    if draft.editor() == Editor::Level {
        let area = Address::of(Editor::Area, &draft.address().key);
        let label = words.get("workshop-its-area");
        choice(ui, "area", Some(icon_of(Editor::Area)), label, false)
            .on_press(move |world| go_to(world, area.clone()));
    }
    if draft.editor() != Editor::Area {
        return;
    }
    let levels = levels_of(draft);
    let numbers = levels.iter().take(MAX_LISTED).map(|it| it.level);
    let known = numbers.map(|number| (number, "icons/flag", words.counted("valley-level", number)));
    let next = levels.last().map_or(1, |it| it.level + 1);
    let new = (next, "icons/plus", words.get("workshop-one-level"));
    for (number, icon, label) in known.chain([new]) {
        let level = Address::level(draft.key(), number);
        choice(ui, &format!("level/{number}"), Some(icon), label, false)
            .on_press(move |world| go_to(world, level.clone()));
    }
}

/// On an area's first page, where its loot is looked for.
pub(super) fn signpost(ui: &mut Ui, draft: &Draft) {
    let words = &ui.data.words;
    let first = levels_of(draft).first().map_or(1, |it| it.level);
    let level = Address::level(draft.key(), first);
    let mut inset = ui.inset(space::S).fill(color::PANEL_INFO);
    inset.remark("icons/flag", words.get("workshop-loot-is-in-levels"));
    inset
        .button("workshop-to-loot", Style::Main, Some("icons/chest"))
        .on_press(move |world| go_to(world, level.clone()));
}
