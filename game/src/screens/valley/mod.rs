//! The Valley: a header, and the map, the bag, the forge or the shop.

mod area;
mod bag;
mod expedition;
mod forge;
mod item;
pub(super) mod lore;
mod map;
mod shop;
mod visit;

use art::backdrop::Backdrop;
use bevy::prelude::*;
pub(crate) use expedition::Trip;
use valley::{AreaKey, CopyId, ItemKey, OfferId};
pub(crate) use visit::boosted_rules;

use super::parts::header;
use super::{Prepare, Screen, add_view};
use crate::action::Action;
use crate::look::Scene;
use crate::overlays::PauseTab;
use crate::profile::{Packs, ValleyProgress};
use crate::rewind::Lingering;
use crate::ui::{Tab, Ui, revision, scroll_to_top};

pub(super) fn plugin(app: &mut App) {
    app.init_lingering::<Browsing>()
        .init_lingering::<Gate>()
        .add_plugins((visit::plugin, expedition::plugin));
    for screen in [Screen::Title, Screen::Barn] {
        app.add_systems(OnEnter(screen), move |world: &mut World| {
            world.insert_resource(Gate(screen));
            world.insert_resource(Browsing::default());
        });
    }
    let enter = |world: &mut World| {
        Packs::refresh(world);
        world
            .resource_mut::<Scene>()
            .set_if_neq(Scene(Some(Backdrop::Painted("valley/scenes/map"))));
    };
    app.add_systems(OnEnter(Screen::Valley), enter.in_set(Prepare));
    add_view(app, Screen::Valley, draw);
}

/// The screen that the player came by, and goes back to.
#[derive(Resource, Default)]
struct Gate(Screen);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ValleyTab {
    #[default]
    Map,
    Bag,
    Forge,
    Shop,
}

/// What the player is looking at.
#[derive(Resource, Clone, Default, PartialEq)]
pub(crate) struct Browsing {
    pub(crate) tab: ValleyTab,
    pub(crate) chosen: Option<Choice>,
    /// How many beyond one to buy or to make.
    extra: u64,
    /// `None` takes the best that will do.
    tool: Option<ItemKey>,
    search: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Choice {
    Level(AreaKey, u32),
    Owned(ItemKey, Option<CopyId>),
    Recipe(ItemKey),
    Offer(OfferId),
}

fn choose(world: &mut World, chosen: Option<Choice>) {
    let mut browsing = world.resource_mut::<Browsing>();
    (browsing.chosen, browsing.extra, browsing.tool) = (chosen, 0, None);
}

fn draw(ui: &mut Ui) {
    let gap = if ui.kit.viewport.is_compact() {
        8.0
    } else {
        18.0
    };
    let all = |world: &World| {
        (
            world.resource::<Browsing>().clone(),
            revision::<ValleyProgress>(world),
            revision::<Packs>(world),
        )
    };
    let mut page = ui.cover().as_column(0.0);
    page.column(0.0)
        .rigid()
        .follow(all, |ui, (browsing, ..)| top(ui, browsing));
    page.row(gap)
        .grow()
        .align(AlignItems::Stretch)
        .pad(gap + 2.0, gap)
        .follow(all, |ui, (browsing, ..)| {
            match (browsing.tab, &browsing.chosen) {
                (ValleyTab::Map, Some(Choice::Level(key, level)))
                    if Packs::catalogue_of(ui.world).areas.contains_key(key) =>
                {
                    area::draw(ui, key, *level);
                }
                (ValleyTab::Map, _) => map::draw(ui),
                (ValleyTab::Bag, _) => bag::draw(ui, browsing),
                (ValleyTab::Forge, _) => forge::draw(ui, browsing),
                (ValleyTab::Shop, _) => shop::draw(ui, browsing),
            }
        });
}

fn top(ui: &mut Ui, browsing: &Browsing) {
    let (words, room) = (&ui.kit.words, ui.kit.viewport.room().x);
    let (stats, coins, purses) = visit::rehearse(ui.world, |visit, _| {
        let purses = visit
            .event_purses()
            .into_iter()
            .take(if room >= 1100.0 { 2 } else { 1 });
        (
            visit.stats(),
            visit.player().coins(),
            purses
                .map(|(item, count)| (item.clone(), count))
                .collect::<Vec<_>>(),
        )
    });
    let waiting = !ui
        .world
        .resource::<ValleyProgress>()
        .player
        .in_crate()
        .is_empty();
    header(ui, |ui| {
        if let Some(Choice::Level(..)) = browsing.chosen {
            ui.icon_button(Action::Named("to-map"), "icons/arrow_left")
                .way_back()
                .does(|world| choose(world, None));
        } else {
            ui.icon_button(
                Action::Go(ui.world.resource::<Gate>().0),
                "icons/arrow_left",
            )
            .way_back();
        }
        let all = [
            (ValleyTab::Map, "icons/map", "valley-tab-map"),
            (ValleyTab::Bag, "icons/bag", "valley-tab-bag"),
            (ValleyTab::Forge, "icons/anvil", "valley-tab-forge"),
            (ValleyTab::Shop, "icons/stall", "valley-tab-shop"),
        ];
        let tabs = all.map(|(tab, icon, key)| Tab {
            action: Action::ValleyTab(tab),
            icon,
            label: words.get(key),
            open: tab == browsing.tab,
            badge: (tab == ValleyTab::Bag && waiting).then(|| "!".into()),
        });
        ui.tabs(
            tabs,
            room >= 1270.0 && purses.is_empty() && !words.is_pseudo(),
        );
        ui.spacer();
        let count = |ui: &mut Ui, icon: &str, fallback: &str, text: String| {
            let mut pill = ui.pill(4.0).pad(8.0, 3.0).rigid();
            pill.emblem(icon, fallback, 30.0);
            pill.bold(text, 20.0).one_line();
        };
        let hp = if room >= 1100.0 {
            words.progress("number-of", stats.hp.into(), stats.max_hp.into())
        } else {
            words.count(stats.hp)
        };
        count(ui, "icons/heart", "", hp);
        for (item, owned) in &purses {
            count(
                ui,
                item.icon.as_deref().unwrap_or_default(),
                "icons/star",
                lore::amount(words, *owned),
            );
        }
        count(ui, "icons/acorn", "", lore::amount(words, coins));
        if room >= 1100.0 {
            ui.icon_button(Action::Pause(PauseTab::Settings), "icons/gear");
        }
    });
}

fn open_tab(world: &mut World, tab: ValleyTab) {
    world.insert_resource(Browsing { tab, ..default() });
    scroll_to_top(world);
}

/// A list on the left, and what is chosen from it on the right.
fn panes(ui: &mut Ui, list: impl FnOnce(&mut Ui), detail: impl FnOnce(&mut Ui)) {
    let (pad, side) = (
        if ui.kit.viewport.is_compact() {
            10.0
        } else {
            16.0
        },
        side_width(ui),
    );
    ui.card(10.0).grow().pad(pad, pad).with(list);
    ui.card(8.0).width(side).pad(pad, pad).with(detail);
}

fn side_width(ui: &Ui) -> f32 {
    if ui.kit.viewport.is_compact() {
        360.0
    } else {
        420.0
    }
}
