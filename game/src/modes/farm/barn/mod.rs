//! The barn: a header, one of its tabs, a side panel, and the way to the next day.

mod bank;
mod chores;
mod goals;
mod node;
mod panel;
pub(crate) mod planner;
pub(crate) mod shopping;
pub(crate) mod tree;

use art::backdrop::Backdrop;
use bevy::prelude::*;
use save::Hint;
use shopping::{Selection, undo_purchase};
use weeding::{Coins, Offer, Shop};

use crate::core::{Screen, ScreenSpec, go_to};
use crate::graphics::theme::{Length, color, font, motion, size, space};
use crate::graphics::{CurrentBackdrop, Shake};
use crate::menus::PauseTab;
use crate::services::viewport::{WIDE_ROOM, WIDEST_ROOM};
use crate::state::{Learned, Receipts, Rules, Story};
use crate::ui::{Handler, Prepare, Shortcut, Style, Tab, Ui, add_screen, header, revision};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BarnTab>()
        .add_plugins((planner::plugin, shopping::plugin, tree::plugin));
    app.add_systems(OnEnter(Screen::Barn), enter.in_set(Prepare));
    add_screen(app, Screen::Barn, ScreenSpec::to(synth::Song::Barn), draw);
}

const SIDE_WIDTH: Length = Length::new(334.0, 300.0);
const MIN_COINS_WIDTH: f32 = 128.0;
const MIN_SEEDS_WIDTH: f32 = 84.0;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum BarnTab {
    #[default]
    Upgrades,
    Garden,
    Goals,
    Bank,
}

/// Where claimed coins fly to.
#[derive(Component)]
struct Purse;

fn enter(mut current_backdrop: ResMut<CurrentBackdrop>) {
    current_backdrop.set_if_neq(CurrentBackdrop(Some(Backdrop::BarnWall)));
}

fn open_tab(world: &mut World, tab: BarnTab) {
    world.insert_resource(tab);
    let can_replant = world
        .resource::<Story>()
        .replant_offer(world.resource::<Rules>())
        .is_some();
    if tab == BarnTab::Bank && can_replant {
        world.resource_mut::<Learned>().insert(Hint::Replanting);
    }
}

fn start_day(world: &mut World) {
    world.resource_mut::<Learned>().insert(Hint::NewDay);
    go_to(world, Screen::Day);
}

fn draw(ui: &mut Ui) {
    let is_planning = |world: &World| {
        *world.resource::<BarnTab>() == BarnTab::Garden
            && world
                .resource::<Story>()
                .has_garden(world.resource::<Rules>())
    };
    let page = ui.cover().as_column(space::NONE);
    page.follow(is_planning, |ui, &is_planning| {
        if !(is_planning && ui.data.viewport.is_compact()) {
            top(ui);
        }
        if is_planning {
            planner::draw(ui);
        } else {
            shop(ui);
        }
    });
}

fn shop(page: &mut Ui) {
    let compact = page.data.viewport.is_compact();
    let mut body = page
        .row(space::XXL)
        .grow()
        .align(AlignItems::Stretch)
        .pad(space::XXL, space::XXL);
    let tab = |world: &World| *world.resource::<BarnTab>();
    // Each harvest's tree has more nodes.
    let tab_and_harvest = move |world: &World| (tab(world), world.resource::<Story>().harvest);

    let stage = body
        .column(space::NONE)
        .grow()
        .fill(color::STAGE)
        .round(size::CORNER_XL)
        .moving(|world| {
            let offset = world.resource::<Shake>().offset();
            UiTransform::from_xy(px(offset.x), px(offset.y))
        });
    stage.follow(tab_and_harvest, |ui, (tab, _)| match tab {
        BarnTab::Upgrades | BarnTab::Garden => tree::draw(ui),
        BarnTab::Goals => goals::draw(ui),
        BarnTab::Bank => bank::draw(ui),
    });
    let mut side = body
        .column(space::NONE)
        .width(SIDE_WIDTH)
        .entering(motion::FROM_RIGHT);
    side.card(space::M).grow().pad(space::XL, space::XL).follow(
        move |world| {
            (
                tab(world),
                world
                    .resource::<Selection>()
                    .of(tab(world), world.resource::<Rules>()),
                revision::<Story>(world),
            )
        },
        |ui, &(_, selected, _)| match selected {
            Some(upgrade) => panel::draw(ui, upgrade),
            None => goals::side(ui),
        },
    );
    if !compact {
        hint(&mut side);
    }
    let mut ways = side
        .row(space::M)
        .align(AlignItems::Stretch)
        .rigid()
        .margin_top(space::L);
    if valley::story::is_open(&ways.data.farm) {
        ways.button_with("valley", Style::Good, |ui| {
            _ = ui.icon("icons/valley", size::ICON_XL);
        })
        .leads_to(Screen::Valley);
    }
    if is_sent_next_door(ways.world) {
        let button = ways.button_with("ranch", Style::Good, |ui| {
            _ = ui.icon("icons/house", size::ICON_XL);
        });
        button.leads_to(Screen::Ranch).badge("!");
    }
    if ways.data.farm.has_homestead(&ways.data.rules) {
        let is_new = !ways.world.resource::<Learned>().contains(&Hint::Homestead);
        let has_news = is_new || super::homestead::has_news(&ways);
        let button = ways.button_with("homestead", Style::Good, |ui| {
            _ = ui.icon("upgrades/basket", size::ICON_XL);
        });
        let mut button = button.leads_to(Screen::Homestead);
        if has_news {
            button.badge("!");
        }
    }
    new_day_button(&mut ways);
}

/// Grandpa asks while the second field is being cleared: before the Valley takes the button's place.
fn is_sent_next_door(world: &World) -> bool {
    let story = world.resource::<Story>();
    let has_been = world.resource::<Learned>().contains(&Hint::Neighbours);
    story.records.furthest_field.number() > 1 && !valley::story::is_open(story) && !has_been
}

fn new_day_button(ui: &mut Ui) {
    ui.main_button("barn-new-day")
        .named("new-day")
        .shortcut(Shortcut::Go)
        .on_press(start_day)
        .grow();
}

fn top(ui: &mut Ui) {
    let words = &ui.data.words;
    let room = ui.data.viewport.room().x;
    let has_garden = ui.data.farm.has_garden(&ui.data.rules);
    // A fourth tab takes the title's room.
    let all_named = room >= if has_garden { WIDEST_ROOM } else { WIDE_ROOM };
    header(ui, |ui| {
        if room >= WIDEST_ROOM && !has_garden {
            ui.title(words.get("barn-title"), font::TITLE)
                .outlined(color::TEXT_ON_COLOR)
                .one_line()
                .margin_right(space::M);
        }
        ui.row(space::NONE).follow(
            |world| (*world.resource::<BarnTab>(), revision::<Story>(world)),
            move |ui, &(open, _)| tabs(ui, open, all_named),
        );
        ui.spacer();
        let start = ui.data.farm.coins.get();
        ui.pill(space::S)
            .pad(space::M, space::XXS)
            .rigid()
            .min_width(MIN_COINS_WIDTH)
            .with(|ui| {
                ui.icon("icons/coin", size::ICON_L).insert(Purse);
                ui.bold("", font::SUBHEADING).one_line().counting(
                    start,
                    |world| world.resource::<Story>().coins.get(),
                    |words, amount| words.coins(Coins::new(amount)),
                );
            });
        ui.pill(space::XS)
            .pad(space::M, space::XXS)
            .rigid()
            .min_width(MIN_SEEDS_WIDTH)
            .with(|ui| {
                ui.icon("icons/seed", size::ICON_L);
                ui.bold("", font::SUBHEADING).one_line().saying(
                    |world| world.resource::<Story>().seeds,
                    |words, seeds| words.count(seeds.get()),
                );
            });
        ui.icon_button("icons/gear").opens_pause(PauseTab::Status);
    });
}

fn tabs(ui: &mut Ui, open: BarnTab, all_named: bool) {
    let words = &ui.data.words;
    let farm = &ui.data.farm;
    let has_garden = farm.has_garden(&ui.data.rules);
    let ready = farm.goals_ready() as u64;
    let is_news = !ui.world.resource::<Learned>().contains(&Hint::Replanting);
    let all = [
        (BarnTab::Upgrades, "icons/tree", "barn-tab-upgrades", None),
        (
            BarnTab::Garden,
            "icons/trowel",
            "barn-tab-garden",
            needs_planning(ui.world).then(|| "!".into()),
        ),
        (
            BarnTab::Goals,
            "icons/trophy",
            "barn-tab-goals",
            (ready > 0).then(|| words.count(ready)),
        ),
        (
            BarnTab::Bank,
            "icons/jar",
            "barn-tab-bank",
            farm.replant_offer(&ui.data.rules)
                .filter(|_| is_news)
                .map(|_| "!".into()),
        ),
    ];
    ui.tabs(
        all.into_iter()
            .filter(|it| it.0 != BarnTab::Garden || has_garden)
            .map(|(tab, icon, key, badge)| Tab {
                name: format!("tab/{tab}"),
                icon,
                label: words.get(key),
                open: tab == open,
                badge,
                on_press: Handler::new(move |world| open_tab(world, tab)),
            }),
        all_named,
    );
}

fn needs_planning(world: &World) -> bool {
    world
        .resource::<Story>()
        .spare_beds(world.resource::<Rules>())
        > 0
        || world
            .resource::<Story>()
            .unplanted_need(world.resource::<Rules>())
            .is_some()
        || world.resource::<planner::Planner>().has_mended()
}

/// There for as long as this visit has a purchase to take back.
fn undo_button<'a>(ui: &'a mut Ui) -> Ui<'a> {
    let can_undo = |world: &World| {
        world
            .resource::<Receipts>()
            .last(world.resource::<Story>())
            .is_some()
    };
    ui.row(space::NONE).rigid().follow(can_undo, |ui, &can| {
        if can {
            ui.brief_button("barn-undo", Style::Plain, "icons/undo")
                .named("undo")
                .shortcut(Shortcut::Undo)
                .on_press(undo_purchase);
        }
    })
}

/// Grandpa points at a first purchase, and then at the way out.
fn hint<'a>(ui: &'a mut Ui) -> Ui<'a> {
    let due = |world: &World| {
        let learned = world.resource::<Learned>();
        let story = world.resource::<Story>();
        let rules = world.resource::<Rules>();
        let is_affordable = |upgrade| matches!(story.offer(rules, upgrade), Offer::Affordable(_));
        let can_buy = !learned.contains(&Hint::Buy) && Shop::Tree.upgrades().any(is_affordable);
        can_buy
            .then_some("hint-buy")
            .or((!learned.contains(&Hint::NewDay)).then_some("hint-new-day"))
            .or(world
                .resource::<planner::Planner>()
                .has_mended()
                .then_some("hint-mended"))
            .or((story.spare_beds(rules) > 0).then_some("hint-spare-bed"))
            .or(is_sent_next_door(world).then_some("hint-neighbours"))
            .or(
                (story.has_homestead(rules) && !learned.contains(&Hint::Homestead))
                    .then_some("hint-homestead"),
            )
            .or(story.unplanted_need(rules).map(|_| "hint-basket"))
    };
    ui.column(space::NONE).rigid().follow(due, |ui, &due| {
        if let Some(key) = due {
            ui.advice(ui.data.words.get(key))
                .fill(color::PANEL_GOOD)
                .popping_after(motion::BEAT)
                .margin_top(space::M);
        }
    })
}
