//! The barn: a header, one of three tabs, a side panel, and the way to the next day.

mod bank;
mod goals;
mod node;
mod panel;
mod shopping;
mod tree;

use art::backdrop::Backdrop;
use bevy::prelude::*;
use save::Hint;
pub(crate) use shopping::Selection;
pub(crate) use tree::TreeView;
use weeding::{Coins, Offer, Shop};

use super::parts::header;
use super::{Prepare, Screen, add_view};
use crate::action::Action;
use crate::look::palette::{LOFT, MINT, WHITE};
use crate::look::{Scene, Shake};
use crate::overlays::PauseTab;
use crate::profile::{Learned, Receipts, Rules, Story};
use crate::rewind::Lingering;
use crate::ui::{Style, Tab, Ui, revision};

pub(super) fn plugin(app: &mut App) {
    app.init_lingering::<BarnTab>()
        .add_plugins((shopping::plugin, tree::plugin));
    app.add_systems(OnEnter(Screen::Barn), enter.in_set(Prepare));
    add_view(app, Screen::Barn, draw);
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum BarnTab {
    #[default]
    Upgrades,
    Goals,
    Bank,
}

/// Where claimed coins fly to.
#[derive(Component)]
struct Purse;

fn enter(mut scene: ResMut<Scene>) {
    scene.set_if_neq(Scene(Some(Backdrop::BarnWall)));
}

fn draw(ui: &mut Ui) {
    let compact = ui.kit.viewport.is_compact();
    let gap = if compact { 10.0 } else { 20.0 };
    let mut page = ui.cover().as_column(0.0);
    top(&mut page);
    let mut body = page
        .row(gap)
        .grow()
        .align(AlignItems::Stretch)
        .pad(gap + 2.0, gap);
    let tab = |world: &World| *world.resource::<BarnTab>();
    // Each harvest's tree has more nodes.
    let tab_and_harvest = move |world: &World| (tab(world), world.resource::<Story>().harvest);

    let stage = body
        .column(0.0)
        .grow()
        .fill(LOFT)
        .round(20.0)
        .moving(|world| {
            let offset = world.resource::<Shake>().offset();
            UiTransform::from_xy(px(offset.x), px(offset.y))
        });
    stage.follow(tab_and_harvest, |ui, (tab, _)| match tab {
        BarnTab::Upgrades => tree::draw(ui),
        BarnTab::Goals => goals::draw(ui),
        BarnTab::Bank => bank::draw(ui),
    });
    let mut side = body
        .column(0.0)
        .width(if compact { 300.0 } else { 334.0 })
        .entering(Vec2::new(360.0, 0.0));
    side.card(10.0)
        .grow()
        .pad(16.0, if compact { 10.0 } else { 16.0 })
        .follow(
            move |world| {
                (
                    tab(world),
                    world.resource::<Selection>().of(tab(world)),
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
        .row(8.0)
        .align(AlignItems::Stretch)
        .rigid()
        .node(|node| node.margin.top = px(0.7 * gap));
    if valley::story::is_open(&ways.kit.farm) {
        ways.button_with(Action::Go(Screen::Valley), Style::Good, |ui| {
            _ = ui.icon("icons/valley", 42.0)
        });
    }
    ways.main_button(Action::NewDay, "barn-new-day").grow();
}

fn top(ui: &mut Ui) {
    let (words, room) = (&ui.kit.words, ui.kit.viewport.room().x);
    header(ui, |ui| {
        if room >= 1270.0 {
            ui.title(words.get("barn-title"), 34.0)
                .outlined(WHITE, 3.0)
                .one_line()
                .node(|node| node.margin.right = px(10));
        }
        ui.row(0.0).follow(
            |world| (*world.resource::<BarnTab>(), revision::<Story>(world)),
            move |ui, &(open, _)| tabs(ui, open, room >= 1100.0),
        );
        ui.spacer();
        let start = ui.kit.farm.coins.get();
        ui.pill(6.0)
            .pad(10.0, 3.0)
            .rigid()
            .node(|node| node.min_width = px(128))
            .with(|ui| {
                ui.icon("icons/coin", 34.0).insert(Purse);
                ui.bold("", 23.0).one_line().counting(
                    start,
                    |world| world.resource::<Story>().coins.get(),
                    |words, amount| words.coins(Coins::new(amount)),
                );
            });
        ui.pill(4.0)
            .pad(10.0, 3.0)
            .rigid()
            .node(|node| node.min_width = px(84))
            .with(|ui| {
                ui.icon("icons/seed", 34.0);
                ui.bold("", 23.0).one_line().saying(
                    |world| world.resource::<Story>().seeds,
                    |words, seeds| words.count(seeds.get()),
                );
            });
        ui.icon_button(Action::Pause(PauseTab::Status), "icons/gear");
    });
}

fn tabs(ui: &mut Ui, open: BarnTab, all_named: bool) {
    let (words, farm) = (&ui.kit.words, &ui.kit.farm);
    let (ready, is_news) = (
        farm.goals_ready() as u64,
        !ui.world.resource::<Learned>().contains(&Hint::Replanting),
    );
    let all = [
        (BarnTab::Upgrades, "icons/tree", "barn-tab-upgrades", None),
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
            farm.replant_offer(&ui.kit.rules)
                .filter(|_| is_news)
                .map(|_| "!".into()),
        ),
    ];
    ui.tabs(
        all.map(|(tab, icon, key, badge)| Tab {
            action: Action::BarnTab(tab),
            icon,
            label: words.get(key),
            open: tab == open,
            badge,
        }),
        all_named,
    );
}

/// There for as long as this visit has a purchase to take back.
fn undo_button<'a>(ui: &'a mut Ui) -> Ui<'a> {
    let can_undo = |world: &World| {
        world
            .resource::<Receipts>()
            .last(world.resource::<Story>())
            .is_some()
    };
    ui.row(0.0).rigid().follow(can_undo, |ui, &can| {
        if can {
            ui.button(Action::Undo, Style::Plain, Some("icons/undo"), "barn-undo");
        }
    })
}

/// Grandpa points at a first purchase, and then at the way out.
fn hint<'a>(ui: &'a mut Ui) -> Ui<'a> {
    let due = |world: &World| {
        let (learned, story, rules) = (
            world.resource::<Learned>(),
            world.resource::<Story>(),
            world.resource::<Rules>(),
        );
        let is_affordable = |upgrade| matches!(story.offer(rules, upgrade), Offer::Affordable(_));
        let can_buy = !learned.contains(&Hint::Buy) && Shop::Tree.upgrades().any(is_affordable);
        can_buy
            .then_some("hint-buy")
            .or((!learned.contains(&Hint::NewDay)).then_some("hint-new-day"))
    };
    ui.column(0.0).rigid().follow(due, |ui, &due| {
        if let Some(key) = due {
            ui.advice(ui.kit.words.get(key))
                .fill(MINT)
                .popping(0.2)
                .node(|node| node.margin.top = px(8));
        }
    })
}
