//! From the fire to the front door, and through it to a door for each level.

use bevy::prelude::*;
use ranch::layout::Layout;
use ranch::{Job, Level, LevelNumber};
use synth::Effect;
use weeding::day::Stars;

use super::cast::CAST;
use super::{Shift, fire, veil};
use crate::action::Action;
use crate::audio::Sound;
use crate::look::palette::{GOLD, LOFT};
use crate::look::{Lens, Shot};
use crate::overlays::{PauseTab, Question};
use crate::profile::{Prefs, RanchProgress, Story};
use crate::screens::parts::{shy_page, top_left};
use crate::screens::{Screen, stars};
use crate::ui::{Focus, Style, Ui};
use crate::viewport::Viewport;

const OUTSIDE: Vec3 = Vec3::new(1.5, 1.5, 4.4);
const THRESHOLD: Vec3 = Vec3::new(0.0, 1.4, 1.2);
const INSIDE: Vec3 = Vec3::new(0.0, 1.5, -1.9);
/// In seconds.
const ENTERING: f32 = 2.2;
const OPENING: f32 = 1.2;
const FADE: f32 = 0.4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Place {
    #[default]
    Fire,
    Door,
    Entering,
    Hall,
    Opening(LevelNumber),
}

#[derive(Resource, Default)]
pub(crate) struct Porch {
    place: Place,
    age: f32,
}

impl Porch {
    pub(crate) fn at_the_door() -> Self {
        Self {
            place: Place::Door,
            age: FADE,
        }
    }

    pub(crate) fn in_the_hall() -> Self {
        Self {
            place: Place::Hall,
            age: 0.0,
        }
    }
}

fn go(world: &mut World, place: Place) {
    world.insert_resource(Porch { place, age: 0.0 });
    world.resource_mut::<Focus>().forget();
    world.write_message_batch(
        matches!(place, Place::Entering | Place::Opening(_)).then(|| Sound::of(Effect::Creak)),
    );
}

pub(super) fn advance(world: &mut World) {
    let seconds = world.resource::<Time>().delta_secs().min(0.1);
    let Porch { place, age } = *world.resource();
    world.resource_mut::<Porch>().age += seconds;
    match place {
        Place::Fire if age == 0.0 => _ = world.write_message(Sound::of(Effect::Crackle)),
        Place::Fire if age > fire::SECONDS => go(world, Place::Door),
        // The fire has been seen by now, and is still there to cover the wait.
        Place::Fire if age > FADE => _ = std::sync::LazyLock::force(&CAST),
        Place::Entering if age > ENTERING => go(world, Place::Hall),
        Place::Opening(number) if age > OPENING => begin(world, number),
        _ => {}
    }
}

pub(super) fn begin(world: &mut World, number: LevelNumber) {
    let seed = world.resource::<Story>().world_seed
        ^ world.resource::<Time>().elapsed().as_millis() as u64;
    world.resource_mut::<RanchProgress>().unfinished = None;
    Shift::new(number, Job::new(Level::built_in(number), seed)).begin(world);
}

fn resume(world: &mut World) {
    match world.resource::<RanchProgress>().unfinished.clone() {
        Some(saved) => Shift::new(saved.level(), saved.resume()).begin(world),
        None => _ = world.write_message(Sound::of(Effect::Refuse)),
    }
}

fn door_x(number: LevelNumber) -> f32 {
    2.0 * (f32::from(number.get()) - 2.0)
}

pub(super) fn shot(world: &World) -> Option<Shot> {
    let (&Porch { place, age }, window) = (world.resource(), world.resource::<Viewport>().window);
    let eased =
        |from: f32, to: f32| EaseFunction::SmoothStep.sample_clamped((age - from) / (to - from));
    let (eye, front_door) = match place {
        Place::Fire => return None,
        Place::Door => (OUTSIDE, 0.0),
        Place::Entering => {
            let through = eased(0.2, ENTERING);
            (
                OUTSIDE
                    .lerp(THRESHOLD, (through * 1.8).min(1.0))
                    .with_z(OUTSIDE.z.lerp(INSIDE.z, through))
                    .with_y(INSIDE.y),
                eased(0.0, 0.9),
            )
        }
        Place::Hall => (INSIDE, 1.0),
        Place::Opening(number) => (
            INSIDE.lerp(Vec3::new(door_x(number), 1.3, -5.0), eased(0.1, OPENING)),
            1.0,
        ),
    };
    // A very wide window sees less above and below, and not past the ends of the house.
    let aspect = window.x / window.y;
    let lens = Lens {
        eye: Transform::from_translation(eye),
        angle: 2.0 * (0.6_f32.min(1.4 / aspect)).atan(),
        aspect,
    };
    let mut shot = Shot::new(LOFT, !world.resource::<Prefs>().reduced_effects);
    let mut door = |name: &str, hinge: Vec3, open: f32| {
        shot.add(
            &lens,
            CAST.mesh(name),
            Transform::from_translation(hinge).with_rotation(Quat::from_rotation_y(1.65 * open)),
        );
    };
    door("front_door", Vec3::new(-0.5, 0.0, -0.05), front_door);
    if place != Place::Door {
        for number in LevelNumber::ALL {
            let open = if place == Place::Opening(number) {
                eased(0.0, 0.7)
            } else {
                0.0
            };
            door(
                &format!("door_{}", number.get()),
                Vec3::new(door_x(number) - 0.5, 0.0, -6.05),
                open,
            );
        }
        shot.add(&lens, CAST.mesh("hall"), Transform::IDENTITY);
    }
    if eye.z > -0.3 {
        shot.add(&lens, CAST.mesh("porch"), Transform::IDENTITY);
    }
    Some(shot)
}

pub(super) fn draw(ui: &mut Ui) {
    shy_page(ui).follow(
        |world| world.resource::<Porch>().place,
        |ui, place| match place {
            Place::Fire => fire::draw(ui),
            Place::Door => menu(ui),
            Place::Hall => hall(ui),
            Place::Entering | Place::Opening(_) => {}
        },
    );
    veil(ui, |world| match *world.resource() {
        Porch {
            place: Place::Fire,
            age,
        } => (age - fire::SECONDS) / FADE + 1.0,
        Porch {
            place: Place::Door,
            age,
        } => 1.0 - age / FADE,
        Porch {
            place: Place::Opening(_),
            age,
        } => (age - OPENING) / FADE + 1.0,
        _ => 0.0,
    });
}

fn menu(ui: &mut Ui) {
    let (compact, can_resume) = (
        ui.kit.viewport.is_compact(),
        ui.world.resource::<RanchProgress>().unfinished.is_some(),
    );
    ui.icon_button(Action::Go(Screen::Title), "icons/arrow_left")
        .pinned(top_left(14.0, 18.0))
        .way_back();
    let side = UiRect {
        left: percent(55),
        right: percent(5),
        ..UiRect::ZERO
    };
    let mut menu = ui
        .column(if compact { 8.0 } else { 14.0 })
        .pinned(side)
        .justify(JustifyContent::Center);
    menu.title(
        menu.kit.words.get("ranch-title"),
        if compact { 42.0 } else { 62.0 },
    )
    .outlined(GOLD, 4.5)
    .text_centred();
    let mut entry = |key: &'static str, icon, style, deed: fn(&mut World)| {
        let button = menu
            .key_button(key, style, Some(icon))
            .height(if compact { 56.0 } else { 66.0 })
            .does(deed);
        if style == Style::Main {
            button.main();
        }
    };
    entry(
        "ranch-new-game",
        "icons/door",
        if can_resume {
            Style::Plain
        } else {
            Style::Main
        },
        |world| {
            go(world, Place::Entering);
        },
    );
    entry(
        "title-continue",
        "icons/play",
        if can_resume {
            Style::Main
        } else {
            Style::Unavailable
        },
        resume,
    );
    entry("ranch-levels", "icons/star", Style::Plain, |world| {
        go(world, Place::Hall)
    });
    menu.button(
        Action::Pause(PauseTab::Settings),
        Style::Plain,
        Some("icons/gear"),
        "pause-tab-settings",
    )
    .height(if compact { 56.0 } else { 66.0 });
}

fn hall(ui: &mut Ui) {
    let (words, progress, room) = (
        &ui.kit.words,
        ui.world.resource::<RanchProgress>().0.clone(),
        ui.kit.viewport.room(),
    );
    ui.icon_button(Action::Named("to-porch"), "icons/arrow_left")
        .pinned(top_left(14.0, 18.0))
        .way_back()
        .does(|world| go(world, Place::Door));
    if progress.unfinished.is_some() {
        ui.key_button("title-continue", Style::Main, Some("icons/play"))
            .pinned(UiRect {
                right: px(18),
                top: px(14),
                ..UiRect::AUTO
            })
            .main()
            .does(resume);
    }
    let next = LevelNumber::ALL
        .into_iter()
        .find(|&it| progress.stars_of(it) == 0)
        .unwrap_or(LevelNumber::FIRST);
    let mut row = ui
        .row(12.0)
        .centred()
        .align(AlignItems::Stretch)
        .pinned(UiRect {
            top: percent(32),
            bottom: px(10),
            ..UiRect::ZERO
        });
    for number in LevelNumber::ALL {
        let (level, name) = (
            Level::built_in(number),
            words.get(&format!("ranch-level-{}", number.get())),
        );
        let &Layout {
            clock,
            ref troublemaker,
            ..
        } = &level.layout;
        // The door above the card is part of the control.
        let door = row
            .column(0.0)
            .width((0.39 * room.y).max(262.0).min((room.x - 36.0) / 3.0))
            .round(18.0)
            .justify(JustifyContent::End);
        let mut door = door
            .control(Action::named(&format!("door/{}", number.get())))
            .does(move |world| choose(world, number));
        if number == next && progress.unfinished.is_none() {
            door = door.main();
        }
        let mut card = door.card(0.0).as_row(8.0).pad(10.0, 8.0);
        card.picture(&format!("ranch/faces/{}", troublemaker.who), 64.0);
        let mut lines = card.column(2.0).grow();
        lines.title(name, 20.0);
        lines
            .row(8.0)
            .justify(JustifyContent::SpaceBetween)
            .with(|ui| {
                stars(ui, Stars::new(progress.stars_of(number)), 26.0);
                ui.note(super::hud::clock(clock as f32)).one_line();
            });
    }
}

fn choose(world: &mut World, number: LevelNumber) {
    match world.resource::<RanchProgress>().unfinished {
        Some(_) => Question::ask(world, "abandon", "", move |world| {
            go(world, Place::Opening(number))
        }),
        None => go(world, Place::Opening(number)),
    }
}
