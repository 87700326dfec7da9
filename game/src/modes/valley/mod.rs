//! The Valley: a header, and the map, the bag, the forge or the shop.

mod area;
mod bag;
pub(crate) mod expedition;
mod forge;
mod item;
pub(crate) mod labels;
mod map;
mod shop;
mod visit;

use art::backdrop::Backdrop;
use bevy::prelude::*;
use labels::amount;
use valley::{AreaKey, CopyId, ItemKey, OfferId};

use crate::core::{Screen, ScreenSpec};
use crate::graphics::CurrentBackdrop;
use crate::graphics::theme::{Length, font, size, space};
use crate::menus::PauseTab;
use crate::services::viewport::{WIDE_ROOM, WIDEST_ROOM};
use crate::state::{Packs, ValleyProgress};
use crate::ui::{Handler, Prepare, Tab, Ui, add_screen, header, revision, scroll_to_top};

/// Of the four tabs together. Past it the header has room for only the open tab's name.
const MAX_TAB_LETTERS: usize = 21;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Browsing>()
        .init_resource::<Gate>()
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
            .resource_mut::<CurrentBackdrop>()
            .set_if_neq(CurrentBackdrop(Some(Backdrop::Painted(
                "valley/scenes/map",
            ))));
    };
    app.add_systems(OnEnter(Screen::Valley), enter.in_set(Prepare));
    add_screen(
        app,
        Screen::Valley,
        ScreenSpec {
            restores_focus: true,
            ..default()
        },
        draw,
    );
}

const DETAIL_WIDTH: Length = Length::new(420.0, 360.0);

/// The screen that the player came by, and goes back to.
#[derive(Resource, Default)]
pub(crate) struct Gate(Screen);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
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
    browsing.chosen = chosen;
    browsing.extra = 0;
    browsing.tool = None;
}

fn draw(ui: &mut Ui) {
    let all = |world: &World| {
        (
            world.resource::<Browsing>().clone(),
            revision::<ValleyProgress>(world),
            revision::<Packs>(world),
        )
    };
    let mut page = ui.cover().as_column(space::NONE);
    page.column(space::NONE)
        .rigid()
        .follow(all, |ui, (browsing, ..)| top(ui, browsing));
    page.row(space::XL)
        .grow()
        .align(AlignItems::Stretch)
        .pad(space::XXL, space::XL)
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
    let words = &ui.data.words;
    let room = ui.data.viewport.room().x;
    let (stats, coins, purses) = visit::preview(ui.world, |visit, _| {
        let purses = visit
            .event_purses()
            .into_iter()
            .take(if room >= WIDE_ROOM { 2 } else { 1 });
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
            ui.icon_button("icons/arrow_left")
                .named("to-map")
                .way_back()
                .on_press(|world| choose(world, None));
        } else {
            let gate = ui.world.resource::<Gate>().0;
            ui.icon_button("icons/arrow_left").leads_to(gate).way_back();
        }
        let all = [
            (ValleyTab::Map, "icons/map", "valley-tab-map"),
            (ValleyTab::Bag, "icons/bag", "valley-tab-bag"),
            (ValleyTab::Forge, "icons/anvil", "valley-tab-forge"),
            (ValleyTab::Shop, "icons/stall", "valley-tab-shop"),
        ];
        let tabs = all.map(|(tab, icon, key)| Tab {
            name: format!("tab/{tab}"),
            icon,
            label: words.get(key),
            open: tab == browsing.tab,
            badge: (tab == ValleyTab::Bag && waiting).then(|| "!".into()),
            on_press: Handler::new(move |world| open_tab(world, tab)),
        });
        let letters: usize = tabs.iter().map(|tab| tab.label.chars().count()).sum();
        let names_fit = room >= WIDEST_ROOM && purses.is_empty() && letters <= MAX_TAB_LETTERS;
        ui.tabs(tabs, names_fit);
        ui.spacer();
        let count = |ui: &mut Ui, icon: &str, fallback: &str, text: String| {
            let mut pill = ui.pill(space::XS).pad(space::M, space::XXS).rigid();
            pill.emblem(icon, fallback, size::ICON_M);
            pill.bold(text, font::LABEL).one_line();
        };
        let hp = if room >= WIDE_ROOM {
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
                amount(words, *owned),
            );
        }
        count(ui, "icons/acorn", "", amount(words, coins));
        if room >= WIDE_ROOM {
            ui.icon_button("icons/gear").opens_pause(PauseTab::Settings);
        }
    });
}

fn open_tab(world: &mut World, tab: ValleyTab) {
    world.insert_resource(Browsing { tab, ..default() });
    scroll_to_top(world);
}

/// A list on the left, and what is chosen from it on the right.
fn panes(ui: &mut Ui, list: impl FnOnce(&mut Ui), detail: impl FnOnce(&mut Ui)) {
    ui.card(space::M)
        .grow()
        .pad(space::XL, space::XL)
        .with(list);
    ui.card(space::M)
        .width(DETAIL_WIDTH)
        .pad(space::XL, space::XL)
        .with(detail);
}
