//! The map, whose painted places are its buttons. Areas from packs lie on further pages.

use bevy::prelude::*;
use valley::pack::{Area, AreaType, built_in_picture};
use valley::{Plan, Refusal};

use super::expedition::trip::Trip;
use super::hero::{self, Outfit};
use super::labels::{PackLabels, area_icon, looks};
use super::{Browsing, Choice, ValleyTab, choose, frame, open_tab, visit};
use crate::core::Screen;
use crate::graphics::theme::{color, font, motion, size, space};
use crate::state::{Prefs, ValleyProgress};
use crate::ui::{Corner, Style, Ui};

/// Where the painting's paths lead, in percentages of the page.
const AREAS: [Vec2; 4] = [
    Vec2::new(14.0, 27.0),
    Vec2::new(38.0, 25.0),
    Vec2::new(62.0, 25.0),
    Vec2::new(86.0, 27.0),
];
const VILLAGE: [(ValleyTab, &str, Vec2); 3] = [
    (ValleyTab::Shop, "valley/places/shop", Vec2::new(31.0, 74.0)),
    (
        ValleyTab::Board,
        "valley/places/board",
        Vec2::new(48.5, 74.0),
    ),
    (
        ValleyTab::Forge,
        "valley/places/forge",
        Vec2::new(66.0, 74.0),
    ),
];
/// At the end of a road that leads to no area.
const COUNTRYSIDE: [&str; 2] = ["valley/places/hayfield", "valley/places/pasture"];
const HERO: Vec2 = Vec2::new(13.0, 74.0);
/// Of an area's painting, and of the village's, as shares of the page.
const AREA_SHARE: Vec2 = Vec2::new(0.235, 0.46);
const VILLAGE_SHARE: Vec2 = Vec2::new(0.165, 0.38);
const CORNER_SHARE: f32 = 0.24;
/// A painting's width over its height.
const SHAPE: f32 = 1.2;
const HEADER_AND_FOOT: f32 = 120.0;
const PIP: f32 = 12.0;
const MAX_PIPS: usize = 8;
/// For this many trips, Grandpa says what the Valley is for.
const NEWCOMER_TRIPS: u64 = 3;

pub(super) fn draw(ui: &mut Ui, page: usize) {
    let labels = PackLabels::of(ui.world);
    let mut areas: Vec<&Area> = labels.catalogue.areas.values().collect();
    areas.sort_by_key(|area| (area.key.as_str() != area.kind.usual_icon(), area.kind as u8));
    let pages = areas.len().div_ceil(AREAS.len());
    let page = page.min(pages.saturating_sub(1));
    let mut map = ui.cover();
    for (road, at) in AREAS.into_iter().enumerate() {
        match areas.get(page * AREAS.len() + road) {
            Some(area) => area_place(&mut map, &labels, area, at),
            None => countryside(&mut map, road, at),
        }
    }
    let outfit = Outfit::of(&map.world.resource::<ValleyProgress>().player);
    village_place(&mut map, ValleyTab::Bag, HERO, |ui, height| {
        hero::standing(ui, &labels, &outfit, height);
    });
    for (tab, picture, at) in VILLAGE {
        village_place(&mut map, tab, at, |ui, height| {
            _ = ui.picture(picture, height);
        });
    }
    let player = &map.world.resource::<ValleyProgress>().player;
    let mut further = areas.iter().skip((page + 1) * AREAS.len());
    let has_news = further.any(|area| player.record(&area.key) == 0);
    corner(&mut map, (page, pages), has_news);
}

/// The ground that a painting stands on, and the painting's height.
fn site<'a>(ui: &'a mut Ui, at: Vec2, share: Vec2) -> (Ui<'a>, f32) {
    let space = (ui.data.viewport.room() - Vec2::Y * HEADER_AND_FOOT) * share;
    let height = space.y.min(space.x / SHAPE);
    let site = ui
        .row(space::NONE)
        .size(space.with_y(height))
        .placed(Vec2::ZERO)
        .centred()
        .node(|node| (node.left, node.top) = (percent(at.x), percent(at.y)));
    (site, height)
}

fn countryside(ui: &mut Ui, road: usize, at: Vec2) {
    let (mut site, height) = site(ui, at, AREA_SHARE);
    site.picture(COUNTRYSIDE[road % COUNTRYSIDE.len()], height);
}

/// A button that is a painting with a sign at its foot.
fn place<'a>(
    ui: &'a mut Ui,
    name: &str,
    (at, share): (Vec2, Vec2),
    painting: impl FnOnce(&mut Ui, f32),
    sign: impl FnOnce(&mut Ui),
) -> Ui<'a> {
    let (place, height) = site(ui, at, share);
    place.round(size::CORNER_XL).control(name).with(|ui| {
        painting(ui, height);
        let mut foot = ui.row(space::NONE).centred().along_bottom(-12.0);
        let board = foot.column(space::XXS).yielding().align(AlignItems::Center);
        (board.fill(color::PANEL).round(size::CORNER_S))
            .border(size::BORDER_THIN, color::OUTLINE)
            .pad(space::M, space::XXS)
            .with(sign);
    })
}

fn village_place(ui: &mut Ui, tab: ValleyTab, at: Vec2, painting: impl FnOnce(&mut Ui, f32)) {
    let name = ui.data.words.get(&format!("valley-tab-{tab}"));
    let has_news = frame::has_news(ui.world, tab);
    let painting = |ui: &mut Ui, height| {
        let mut frame = ui.child();
        painting(&mut frame, height);
        if has_news {
            frame.badge("!");
        }
    };
    let sign = |ui: &mut Ui| _ = ui.title(name, font::PROSE).text_centred();
    place(
        ui,
        &format!("place/{tab}"),
        (at, VILLAGE_SHARE),
        painting,
        sign,
    )
    .on_press(move |world| open_tab(world, tab));
}

/// The first that is not finished, or else the last.
fn next_level(area: &Area, record: u32) -> u32 {
    area.level_after(record)
        .or(area.levels.last().map(|it| it.level))
        .unwrap_or(0)
}

fn area_place(ui: &mut Ui, labels: &PackLabels, area: &Area, at: Vec2) {
    let progress = ui.world.resource::<ValleyProgress>();
    let record = progress.player.record(&area.key);
    let is_new = progress.trips == 0;
    let choice = Choice::Level(area.key.clone(), next_level(area, record));
    let easiest = Plan {
        area: area.key.clone(),
        level: next_level(area, 0),
        tool: None,
        played_well: false,
    };
    let refusal =
        move |world: &World| visit::preview(world, |visit, _| visit.can_go(&easiest)).err();
    let painting = |ui: &mut Ui, height| {
        ui.picture(looks(area.kind).place, height);
        let own_icon = area.config.icon.as_deref();
        let usual = built_in_picture(area.kind.usual_icon());
        if own_icon.is_some_and(|icon| built_in_picture(icon) != usual) {
            area_icon(ui, area, size::PICTURE_M).in_corner(Corner::TopLeft, space::NONE);
        }
        let flag = ui.row(space::NONE).centred().along_top(space::XS);
        flag.follow(refusal, move |ui, refusal| {
            state(ui, refusal.as_ref(), is_new);
        });
    };
    let sign = |ui: &mut Ui| {
        ui.title(labels.name(&area.name), font::PROSE)
            .text_centred()
            .breaking_anywhere();
        pips(ui, area, record);
    };
    place(
        ui,
        &format!("area/{}", area.key),
        (at, AREA_SHARE),
        painting,
        sign,
    )
    .on_press(move |world| choose(world, Some(choice.clone())));
}

/// What keeps the player out: a wait, or the tool that is lacking.
fn state(ui: &mut Ui, refusal: Option<&Refusal>, is_new: bool) {
    let labels = PackLabels::of(ui.world);
    if refusal.is_none() && !is_new {
        return;
    }
    let mut pill = ui.pill(space::XS).pad(space::M, space::XXS);
    match refusal {
        None => {
            let text = labels.words.get("valley-start-here");
            let mut pill = pill.fill(color::REWARD).pulsing(motion::PULSE_STRONG);
            pill.title(text, font::PROSE).one_line();
        }
        Some(Refusal::CoolingDown { seconds }) => {
            pill.icon("icons/clock", size::ICON_S);
            pill.bold(labels.wait(*seconds), font::BODY).one_line();
        }
        Some(refusal) => {
            pill.icon("icons/lock", size::ICON_S);
            if let Refusal::NeedsTool(need) = refusal {
                labels.need_icon(&mut pill, need, size::ICON_M);
            }
        }
    }
}

fn pips(ui: &mut Ui, area: &Area, record: u32) {
    let done = area.levels.iter().filter(|it| it.level <= record).count();
    if area.levels.len() > MAX_PIPS {
        ui.note(
            ui.data
                .words
                .progress("number-of", done as u64, area.levels.len() as u64),
        );
        return;
    }
    let mut pips = ui.row(space::XS).margin_bottom(space::XXS);
    for index in 0..area.levels.len() {
        (pips.child().square(PIP).round(size::CORNER_ROUND))
            .border(size::BORDER_THIN, color::OUTLINE)
            .fill(if index < done {
                color::REWARD
            } else {
                color::INSET
            });
    }
}

/// Grandpa's welcome, and the ways that are not places.
fn corner(ui: &mut Ui, (page, pages): (usize, usize), has_news: bool) {
    let words = &ui.data.words;
    let compact = ui.data.viewport.is_compact();
    let is_new = ui.world.resource::<ValleyProgress>().trips < NEWCOMER_TRIPS;
    let is_creator = ui.world.resource::<Prefs>().creator_mode;
    let has_buttons = pages > 1 || is_creator;
    let width = CORNER_SHARE * ui.data.viewport.room().x;
    let mut corner = ui
        .column(space::S)
        .width(width)
        .in_corner(Corner::BottomRight, space::M);
    let is_bare = visit::preview(corner.world, |visit, _| visit.stats().story.is_empty());
    if is_new && is_bare && !(compact && has_buttons) {
        let mut card = corner
            .card(space::XS)
            .align(AlignItems::Center)
            .pad(space::M, space::S);
        // On a phone, a taller card would hide the name of the place above it.
        if !compact {
            card.icon("people/grandpa_portrait", size::PICTURE_S);
        }
        card.bold(words.get("valley-welcome"), font::DETAIL)
            .text_centred();
    }
    let mut buttons = corner.row(space::S).justify(JustifyContent::End).wrapping();
    let quick = [
        (AreaType::Mine, "icons/pickaxe", "valley-best-mine"),
        (AreaType::Lagoon, "icons/speed", "valley-best-lagoon"),
    ];
    for (kind, icon, key) in quick.into_iter().filter(|_| !is_new) {
        if visit::preview(buttons.world, |visit, _| visit.has_quick_run(kind)) {
            buttons
                .brief_button(key, Style::Plain, icon)
                .on_press(move |world| Trip::to_best(world, kind));
        }
    }
    if pages > 1 {
        let turn =
            move |world: &mut World| world.resource_mut::<Browsing>().page = (page + 1) % pages;
        let (key, icon) = if page + 1 < pages {
            ("valley-further", "icons/arrow_right")
        } else {
            ("valley-nearer", "icons/arrow_left")
        };
        let mut button = buttons.brief_button(key, Style::Main, icon).on_press(turn);
        if has_news {
            button.badge("!");
        }
    }
    if is_creator {
        buttons
            .brief_button("workshop-title", Style::Plain, "icons/wrench")
            .leads_to(Screen::Workshop);
    }
}
