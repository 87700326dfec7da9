//! The Valley: the map and its areas, the bag, the forge, the shop and the notice board.

mod area;
mod bag;
pub(crate) mod board;
pub(crate) mod expedition;
pub(crate) mod forge;
mod frame;
pub(crate) mod gear;
mod hero;
pub(crate) mod item;
pub(crate) mod labels;
mod map;
mod pause;
pub(crate) mod price;
pub(crate) mod prospects;
mod room;
mod shop;
mod thanks;
mod traveller;
mod visit;

use art::backdrop::Backdrop;
use bevy::prelude::*;
use valley::pack::Reward;
use valley::{AreaKey, CopyId, ItemKey, OfferId};

use crate::core::{Screen, ScreenSpec, Step};
use crate::graphics::CurrentBackdrop;
use crate::graphics::theme::space;
use crate::state::{Packs, Prefs, ValleyProgress};
use crate::ui::{Prepare, Ui, add_screen, revision, scroll_to_top};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Browsing>()
        .init_resource::<Gate>()
        .add_plugins((visit::plugin, expedition::plugin, pause::plugin));
    for screen in [Screen::Title, Screen::Barn] {
        app.add_systems(OnEnter(screen), move |world: &mut World| {
            world.insert_resource(Gate(screen));
            world.insert_resource(Browsing::default());
        });
    }
    app.add_systems(OnEnter(Screen::Valley), Packs::refresh.in_set(Prepare));
    let spec = ScreenSpec {
        restores_focus: true,
        ..ScreenSpec::to(synth::Song::Valley)
    };
    add_screen(app, Screen::Valley, spec, draw);
    app.add_systems(
        Update,
        set_scene
            .run_if(in_state(Screen::Valley))
            .in_set(Step::Show),
    );
}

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
    Board,
}

/// What the player is looking at.
#[derive(Resource, Clone, Default, PartialEq)]
pub(crate) struct Browsing {
    pub(crate) tab: ValleyTab,
    pub(crate) chosen: Option<Choice>,
    /// Of the map, where packs add areas.
    pub(crate) page: usize,
    pub(crate) shows_odds: bool,
    pub(crate) is_selling: bool,
    pub(crate) bench: forge::Bench,
    /// How many beyond one to buy, to sell or to make.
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
    /// What has just come out of some chests.
    Opened(Vec<Reward>),
    Thanked(thanks::Thanks),
}

fn choose(world: &mut World, chosen: Option<Choice>) {
    let mut browsing = world.resource_mut::<Browsing>();
    browsing.chosen = chosen;
    browsing.extra = 0;
    browsing.tool = None;
}

fn open_tab(world: &mut World, tab: ValleyTab) {
    world.insert_resource(Browsing { tab, ..default() });
    scroll_to_top(world);
}

fn set_scene(browsing: Res<Browsing>, packs: Res<Packs>, mut backdrop: ResMut<CurrentBackdrop>) {
    let area = match &browsing.chosen {
        Some(Choice::Level(key, _)) => packs.catalogue().areas.get(key),
        _ => None,
    };
    let scene = match browsing.tab {
        ValleyTab::Map => area.map_or("valley/scenes/map", |it| labels::looks(it.kind).threshold),
        ValleyTab::Bag => "valley/scenes/camp",
        ValleyTab::Forge => "valley/scenes/forge",
        ValleyTab::Shop => "valley/scenes/shop",
        ValleyTab::Board => "valley/scenes/square",
    };
    backdrop.set_if_neq(CurrentBackdrop(Some(Backdrop::Painted(scene))));
}

fn draw(ui: &mut Ui) {
    let all = |world: &World| {
        (
            world.resource::<Browsing>().clone(),
            revision::<ValleyProgress>(world),
            revision::<Packs>(world),
            world.resource::<Prefs>().creator_mode,
        )
    };
    ui.cover()
        .as_column(space::NONE)
        .follow(all, |ui, (browsing, ..)| {
            frame::top(ui, browsing);
            let mut body = ui
                .row(space::XL)
                .grow()
                .align(AlignItems::Stretch)
                .pad(space::XXL, space::L);
            match (browsing.tab, &browsing.chosen) {
                (ValleyTab::Map, Some(Choice::Level(key, level)))
                    if Packs::catalogue_of(body.world).areas.contains_key(key) =>
                {
                    area::draw(&mut body, browsing, key, *level);
                }
                (ValleyTab::Map, _) => map::draw(&mut body, browsing.page),
                (ValleyTab::Bag, _) => bag::draw(&mut body, browsing),
                (ValleyTab::Forge, _) => forge::draw(&mut body, browsing),
                (ValleyTab::Shop, _) => shop::draw(&mut body, browsing),
                (ValleyTab::Board, Some(Choice::Thanked(given))) => thanks::draw(&mut body, given),
                (ValleyTab::Board, _) => board::draw(&mut body),
            }
            frame::foot(ui);
        });
}
