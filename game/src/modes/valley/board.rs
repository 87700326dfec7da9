//! The notice board, with a note from each of three villagers.

use bevy::prelude::*;
use synth::Effect;
use valley::Visit;
use valley::pack::{Request, Reward};

use super::labels::{PackLabels, villager_picture};
use super::thanks::Thanks;
use super::visit::{self, Ledgers, attempt};
use super::{Choice, choose, gear, item, price};
use crate::graphics::theme::{Length, color, font, material, size, space};
use crate::services::audio::Sound;
use crate::state::ValleyProgress;
use crate::ui::Ui;

const NOTE_WIDTH: f32 = 320.0;
const PIN: f32 = 18.0;
const FRAME: Length = Length::new(8.0, 4.0);
/// Each note scrolls by itself.
const SCROLLS: [&str; 3] = ["left", "middle", "right"];

pub(super) fn draw(ui: &mut Ui) {
    let labels = PackLabels::of(ui.world);
    let requests: Vec<Request> = visit::preview(ui.world, |visit, ledgers| {
        visit.requests(ledgers.board).into_iter().cloned().collect()
    });
    let mut square = ui.column(space::NONE).grow().centred();
    let board = square
        .row(space::L)
        .yielding()
        .align(AlignItems::Stretch)
        .fill(material::WOOD);
    let board = board
        .round(size::CORNER_XL)
        .border(FRAME, color::STAGE_CARD);
    let mut board = board
        .pad(space::L, space::L)
        .node(|node| node.max_width = percent(100));
    if requests.is_empty() {
        board.advice(labels.words.get("valley-no-requests"));
    }
    for (request, scroll) in requests.iter().zip(SCROLLS) {
        let paper = board
            .card(space::S)
            .round(size::CORNER_XS)
            .width(NOTE_WIDTH)
            .yielding();
        let mut paper = paper.pad(space::L, space::M);
        let mut top = paper.row(space::NONE).centred().along_top(-PIN / 2.0);
        let pin = top
            .child()
            .square(PIN)
            .round(size::CORNER_ROUND)
            .fill(color::DANGER);
        pin.border(size::BORDER_THIN, color::OUTLINE);
        paper.scroll(scroll, false, space::XS, |ui| note(ui, &labels, request));
        answers(&mut paper, &labels, request);
    }
}

pub(crate) fn note(ui: &mut Ui, labels: &PackLabels, request: &Request) {
    let words = &labels.words;
    let mut top = ui.row(space::M).rigid();
    villager_picture(request).draw(&mut top, size::PICTURE_M);
    top.title(labels.name(&request.name), font::NAMEPLATE)
        .breaking_anywhere()
        .grow();
    if !ui.data.viewport.is_compact() {
        ui.text(labels.prose(&request.description), font::DETAIL);
    }
    price::cost(ui, labels, request.wants.coins, &request.wants.items, 1);
    ui.caption(&words.get("valley-thanks"));
    item::rewards(ui, labels, &request.rewards);
    for reward in request.rewards.iter().take(1) {
        if let Reward::Item { item_key, .. } = reward {
            gear::passive_effects(ui, &labels.catalogue.items[item_key].props.passive_effects);
        }
    }
    if request.xp > 0 {
        ui.remark("icons/star", words.counted("valley-xp", request.xp));
    }
}

fn answers(ui: &mut Ui, labels: &PackLabels, request: &Request) {
    let words = &labels.words;
    let key = request.key.clone();
    let put_off = move |visit: &mut Visit, ledgers: Ledgers| visit.put_off(ledgers.board, &key);
    let mut row = ui.row(space::S).rigid().align(AlignItems::End);
    if visit::preview(row.world, &put_off).is_ok() {
        let button = row
            .icon_button("icons/swap")
            .named(&format!("put-off/{}", request.key));
        button.on_press(move |world| _ = visit::perform(world, &put_off));
    }
    let key = request.key.clone();
    let deliver = move |visit: &mut Visit, ledgers: Ledgers| visit.deliver(ledgers.board, &key);
    let xp_before = row.world.resource::<ValleyProgress>().player.xp();
    let key = request.key.clone();
    let done = move |world: &mut World, rewards: Vec<Reward>| {
        let thanks = Thanks {
            request: key.clone(),
            rewards,
            xp_before,
        };
        world.write_message(Sound::of(Effect::Star));
        choose(world, Some(Choice::Thanked(thanks)));
    };
    let name = format!("deliver/{}", request.key);
    attempt(&mut row, &name, words.get("valley-deliver"), deliver, done).grow();
}
