//! What stands above and below every page of the Valley.

use bevy::prelude::*;

use super::labels::{PackLabels, amount};
use super::{Browsing, Choice, Gate, ValleyTab, choose, open_tab, visit};
use crate::graphics::theme::{Length, color, font, size, space};
use crate::menus::PauseTab;
use crate::services::viewport::WIDEST_ROOM;
use crate::state::ValleyProgress;
use crate::ui::{Handler, Tab, Ui, footer, header};

/// Of the tabs together. Past it the header has room for only the open tab's name.
const MAX_TAB_LETTERS: usize = 32;
const XP_BAR_WIDTH: Length = Length::new(200.0, 90.0);

/// Whether something there is waiting for the player.
pub(super) fn has_news(world: &World, tab: ValleyTab) -> bool {
    let board = &world.resource::<ValleyProgress>().board;
    visit::preview(world, |visit, _| match tab {
        ValleyTab::Bag => !visit.player().in_crate().is_empty() || visit.open_all_chests().is_ok(),
        ValleyTab::Board => visit.can_deliver(board),
        ValleyTab::Map | ValleyTab::Forge | ValleyTab::Shop => false,
    })
}

pub(super) fn top(ui: &mut Ui, browsing: &Browsing) {
    let words = &ui.data.words;
    let coins = ui.world.resource::<ValleyProgress>().player.coins();
    header(ui, |ui| {
        let gate = ui.world.resource::<Gate>().0;
        let room = ui.data.viewport.room().x;
        let back = ui.icon_button("icons/arrow_left").way_back();
        match (browsing.tab, &browsing.chosen) {
            (_, Some(Choice::Level(..))) => {
                back.named("to-map").on_press(|world| choose(world, None))
            }
            (ValleyTab::Map, _) => back.leads_to(gate),
            _ => back
                .named("to-map")
                .on_press(|world| open_tab(world, ValleyTab::Map)),
        };
        let all = [
            (ValleyTab::Map, "icons/map"),
            (ValleyTab::Bag, "icons/bag"),
            (ValleyTab::Forge, "icons/anvil"),
            (ValleyTab::Shop, "icons/stall"),
            (ValleyTab::Board, "icons/letter"),
        ];
        let tabs = all.map(|(tab, icon)| Tab {
            name: format!("tab/{tab}"),
            icon,
            label: words.get(&format!("valley-tab-{tab}")),
            open: tab == browsing.tab,
            badge: has_news(ui.world, tab).then(|| "!".into()),
            on_press: Handler::new(move |world| open_tab(world, tab)),
        });
        let letters: usize = tabs.iter().map(|tab| tab.label.chars().count()).sum();
        ui.tabs(tabs, room >= WIDEST_ROOM && letters <= MAX_TAB_LETTERS);
        ui.spacer();
        let mut purse = ui.pill(space::XS).pad(space::M, space::XXS).rigid();
        purse.icon("icons/acorn", size::ICON_M);
        purse.bold(amount(words, coins), font::LABEL).one_line();
        ui.icon_button("icons/pause").opens_pause(PauseTab::Status);
    });
}

/// The level of experience and the perk to come, any festival's purse, and health.
pub(super) fn foot(ui: &mut Ui) {
    let labels = PackLabels::of(ui.world);
    let words = &labels.words;
    let xp = ui.world.resource::<ValleyProgress>().player.xp();
    let standing = labels.catalogue.standing(xp);
    let (stats, purse) = visit::preview(ui.world, |visit, _| {
        let purses = visit.event_purses();
        (
            visit.stats(),
            purses
                .first()
                .map(|(item, count)| (item.key.clone(), *count)),
        )
    });
    let say = |ui: &mut Ui, text| {
        _ = ui
            .bold(text, font::DETAIL)
            .color(color::TEXT_ON_DARK)
            .one_line();
    };
    footer(ui, |ui| {
        ui.icon("icons/star", size::ICON_S);
        say(ui, words.counted("valley-level", standing.level));
        let mut middle = ui.row(space::M).grow().clipping();
        if let Some(next) = standing.next {
            let share = standing.progress.0 as f64 / standing.progress.1 as f64;
            (middle.column(space::NONE).width(XP_BAR_WIDTH)).bar(
                color::REWARD,
                size::BAR_SLIM,
                move |_| share,
            );
            say(
                &mut middle,
                words.with("valley-next-perk", &[("perk", &labels.name(&next.name))]),
            );
        }
        if let Some((key, count)) = purse {
            labels.item_icon(ui, &key, size::ICON_S);
            say(ui, amount(words, count));
        }
        ui.icon("icons/heart", size::ICON_S);
        say(
            ui,
            words.progress("number-of", stats.hp.into(), stats.max_hp.into()),
        );
    });
}
