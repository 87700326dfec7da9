//! The County Fair: a poster for each contest, and the way to the finale.

use bevy::prelude::*;
use weeding::{Boon, Challenge, Contest, Site};

use crate::graphics::theme::{Length, color, font, motion, size, space};
use crate::modes::farm::attempt::{Role, start_attempt};
use crate::modes::farm::day::outing::Outing;
use crate::modes::farm::keepsake_offer::keepsake_icon;
use crate::modes::farm::replay_dialog::open_best_replay;
use crate::modes::farm::widgets::{medal_icon, medal_scores};
use crate::ui::{Corner, Style, Ui};

const SIDE_WIDTH: Length = Length::new(340.0, 260.0);
const COLUMNS: u16 = 4;
/// A poster's height against its width, and the room round it in its column.
const POSTER_SHAPE: f32 = 110.0 / 160.0;
const ROUND_A_POSTER: Length = Length::new(46.0, 32.0);
const MAX_POSTER: Length = Length::new(130.0, 60.0);

#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub(crate) struct Picked(pub(crate) Option<Contest>);

/// Until one is picked, the first that is still to be won.
fn shown(ui: &Ui, picked: Picked) -> Option<Contest> {
    let farm = &ui.data.farm;
    let rules = &ui.data.rules;
    let all = || rules.fair.keys().copied();
    let to_win = all().find(|&it| farm.may_enter(rules, it) && farm.medal(rules, it).is_none());
    picked
        .0
        .filter(|it| rules.fair.contains_key(it))
        .or(to_win)
        .or(all().next())
}

pub(super) fn draw(ui: &mut Ui) {
    let picked = |world: &World| *world.resource::<Picked>();
    let mut left = ui.column(space::L).grow().justify(JustifyContent::Center);
    left.scroll("fair", false, space::L, |ui| {
        finale(ui);
        ui.grid(COLUMNS, space::L)
            .rigid()
            .follow(picked, |ui, &picked| {
                for &contest in ui.data.rules.fair.keys() {
                    poster(ui, contest, shown(ui, picked) == Some(contest));
                }
            });
    });
    let side = ui
        .card(space::M)
        .width(SIDE_WIDTH)
        .entering(motion::FROM_RIGHT);
    side.follow(picked, |ui, &picked| {
        if let Some(contest) = shown(ui, picked) {
            entry_form(ui, contest);
        }
    });
}

fn poster(ui: &mut Ui, contest: Contest, is_shown: bool) {
    let data = ui.data;
    let column = (data.viewport.room().x - ui.units(SIDE_WIDTH)) / f32::from(COLUMNS);
    let height =
        ((column - ui.units(ROUND_A_POSTER)) * POSTER_SHAPE).clamp(1.0, ui.units(MAX_POSTER));
    let mut card = ui
        .card(space::XXS)
        .pad(space::XS, space::M_SQUEEZED)
        .centred()
        .fill(if is_shown { color::PANEL } else { color::INSET })
        .control(&format!("contest/{contest}"))
        .on_press(move |world| world.insert_resource(Picked(Some(contest))));
    let is_open = data.farm.may_enter(&data.rules, contest);
    card.picture(&format!("fair/{contest}"), height)
        .tinted(if is_open {
            color::TINT_NONE
        } else {
            color::TINT_LOCKED
        });
    card.title(data.words.get(&format!("contest-{contest}")), font::CAPTION)
        .text_centred();
    let mark = match is_open {
        true => medal_icon(data.farm.medal(&data.rules, contest)),
        false => "icons/lock".into(),
    };
    card.icon(&mark, size::PICTURE_XS)
        .in_corner(Corner::TopRight, space::XXS);
}

fn entry_form(ui: &mut Ui, contest: Contest) {
    let data = ui.data;
    let words = &data.words;
    let best = data.farm.fair.get(&contest).copied();
    ui.scroll("contest", true, space::M_SQUEEZED, |ui| {
        ui.title(words.get(&format!("contest-{contest}")), font::HEADING);
        ui.text(words.get(&format!("contest-{contest}-about")), font::DETAIL);
        if let Some(medals) = contest.medals(&data.rules) {
            medal_scores(ui, medals, best);
        }
        if let Some(best) = best {
            ui.fact("icons/trophy", words.get("contest-best"), words.count(best));
        }
        let prize = data.rules.fair[&contest].prize;
        let is_won = data.farm.medal(&data.rules, contest).is_some();
        let mut row = ui
            .inset(space::NONE)
            .as_row(space::M)
            .fill(color::PANEL_GOOD)
            .pad(space::M, space::XS);
        row.icon(&keepsake_icon(prize), size::PICTURE_S);
        let key = if is_won {
            "contest-prize-won"
        } else {
            "contest-prize"
        };
        let name = words.get(&format!("keepsake-{prize}"));
        row.bold(words.with(key, &[("name", &name)]), font::DETAIL)
            .grow();
        if !data.viewport.is_compact() {
            let mut spare = ui.row(space::NONE).centred().stretching();
            spare.picture(&format!("fair/{contest}"), size::PICTURE_XXL);
        }
    });
    let challenge = Challenge::Contest(contest);
    if !data.farm.may_enter(&data.rules, contest) {
        let why = match data.farm.homestead.stage(Site::Bandstand) < contest.stage_needed() {
            true => words.counted("contest-shut", contest.stage_needed()),
            false => {
                let stages = data.rules.fair[&contest].from.0.ceil() as u64;
                words.about("contest-coming", &words.count(stages))
            }
        };
        ui.remark("icons/lock", why).rigid();
        return;
    }
    let mut buttons = ui.row(space::M).align(AlignItems::Stretch).rigid();
    if best.is_some() {
        buttons
            .icon_button("icons/film")
            .on_press(move |world| open_best_replay(world, challenge));
    }
    buttons
        .main_button("contest-enter")
        .on_press(move |world| start_attempt(world, challenge, Role::Play))
        .grow();
}

/// Nothing is said of it until the homestead is whole.
fn finale(ui: &mut Ui) {
    let data = ui.data;
    let words = &data.words;
    if !data.farm.homestead.gives(Boon::Finale) || data.rules.finale.is_none() {
        return;
    }
    let mut card = ui
        .card(space::NONE)
        .as_row(space::L)
        .rigid()
        .fill(color::PANEL_BAD)
        .pad(space::L, space::S);
    card.icon("bosses/bramble", size::PICTURE_L)
        .pulsing(motion::PULSE);
    let mut lines = card.column(space::NONE).grow();
    lines
        .title(words.get("boss-bramble"), font::SUBHEADING)
        .color(color::TEXT_BAD);
    let about = match data.farm.finale {
        finale if finale.won => "finale-won",
        finale if finale.tries > 0 => "finale-tires",
        _ => "finale-about",
    };
    lines.text(words.get(about), font::DETAIL);
    card.button("finale-fight", Style::Danger, None)
        .on_press(|world| Outing::Bramble.start(world));
}
