//! From the fire to the front door, and through it to a door for each level.

use bevy::prelude::*;
use ranch::{Job, Level, LevelNumber};
use synth::Effect;

use super::cast::CAST;
use super::shift::Shift;
use super::{fire, hall, veil};
use crate::core::Screen;
use crate::graphics::theme::{color, font, size, space};
use crate::graphics::{DrawList, Lens};
use crate::menus::PauseTab;
use crate::services::audio::Sound;
use crate::services::viewport::Viewport;
use crate::state::{Prefs, RanchProgress, Story};
use crate::ui::{Corner, Focus, Style, Ui};

const OUTSIDE: Vec3 = Vec3::new(1.5, 1.5, 4.4);
const THRESHOLD: Vec3 = Vec3::new(0.0, 1.4, 1.2);
const INSIDE: Vec3 = Vec3::new(0.0, 1.5, -1.9);
/// In seconds.
const ENTERING: f32 = 2.2;
const OPENING: f32 = 1.2;
pub(crate) const PORCH_FADE: f32 = 0.4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Place {
    #[default]
    Fire,
    Door,
    Entering,
    Hall,
    Opening(LevelNumber),
}

#[derive(Resource, Default)]
pub(crate) struct Porch {
    pub(crate) place: Place,
    pub(crate) age: f32,
}

/// This visit to the neighbours.
#[derive(Resource, Default)]
pub(crate) struct Errand {
    pub(super) came_from: Screen,
    pub(super) is_practice: bool,
}

impl Porch {
    pub(crate) fn in_the_hall() -> Self {
        Self {
            place: Place::Hall,
            age: 0.0,
        }
    }
}

pub(super) fn go(world: &mut World, place: Place) {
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
        Place::Fire if age > PORCH_FADE => _ = std::sync::LazyLock::force(&CAST),
        Place::Entering if age > ENTERING => go(world, Place::Hall),
        Place::Opening(number) if age > OPENING => begin(world, number),
        _ => {}
    }
}

pub(super) fn begin(world: &mut World, number: LevelNumber) {
    let seed = world.resource::<Story>().world_seed
        ^ world.resource::<Time>().elapsed().as_millis() as u64;
    let mut job = Job::new(Level::built_in(number), seed);
    if world.resource::<RanchProgress>().is_learning(number) {
        job = job.with_lessons();
    }
    if world.resource::<Errand>().is_practice {
        job = job.for_practice();
    } else {
        world.resource_mut::<RanchProgress>().unfinished = None;
    }
    Shift::new(number, job).begin(world);
}

pub(super) fn resume(world: &mut World) {
    // A saved job is timed, and so is what follows it.
    world.resource_mut::<Errand>().is_practice = false;
    match world.resource::<RanchProgress>().unfinished.clone() {
        Some(saved) => Shift::new(saved.level(), saved.resume()).begin(world),
        None => _ = world.write_message(Sound::of(Effect::Refuse)),
    }
}

fn door_x(number: LevelNumber) -> f32 {
    2.0 * (f32::from(number.get()) - 2.0)
}

pub(super) fn shot(world: &World) -> Option<DrawList> {
    let &Porch { place, age } = world.resource();
    let window = world.resource::<Viewport>().window;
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
    let mut shot = DrawList::new(color::STAGE, !world.resource::<Prefs>().reduced_effects);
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
    ui.page().follow(
        |world| world.resource::<Porch>().place,
        |ui, place| match place {
            Place::Fire => fire::draw(ui),
            Place::Door => menu(ui),
            Place::Hall => hall::draw(ui),
            Place::Entering | Place::Opening(_) => {}
        },
    );
    veil(ui, |world| match *world.resource() {
        Porch {
            place: Place::Fire,
            age,
        } => (age - fire::SECONDS) / PORCH_FADE + 1.0,
        Porch {
            place: Place::Door,
            age,
        } => 1.0 - age / PORCH_FADE,
        Porch {
            place: Place::Opening(_),
            age,
        } => (age - OPENING) / PORCH_FADE + 1.0,
        _ => 0.0,
    });
}

/// He has walked the player over, and says why.
fn grandpa(ui: &mut Ui) {
    let progress = ui.world.resource::<RanchProgress>();
    let next = LevelNumber::ALL
        .into_iter()
        .find(|&it| progress.stars_of(it) == 0);
    let key = next.map_or("ranch-errand-done".into(), |it| {
        format!("ranch-errand-{}", it.get())
    });
    let corner = UiRect {
        left: percent(1),
        right: percent(47),
        bottom: px(0),
        top: Val::Auto,
    };
    let mut row = ui.row(space::S).align(AlignItems::End).pinned(corner);
    row.icon("people/grandpa", size::PICTURE_XXL.times(1.6));
    let mut bubble = row.card(space::NONE).grow().margin_bottom(space::XL);
    bubble.bold(bubble.data.words.get(&key), font::DETAIL);
}

fn menu(ui: &mut Ui) {
    let can_resume = ui.world.resource::<RanchProgress>().unfinished.is_some();
    let came_from = ui.world.resource::<Errand>().came_from;
    grandpa(ui);
    ui.icon_button("icons/arrow_left")
        .leads_to(came_from)
        .in_corner(Corner::TopLeft, space::XL)
        .way_back();
    let side = UiRect {
        left: percent(55),
        right: percent(5),
        ..UiRect::ZERO
    };
    let mut menu = ui
        .column(space::L)
        .pinned(side)
        .justify(JustifyContent::Center);
    menu.title(menu.data.words.get("ranch-title"), font::HERO)
        .outlined(color::REWARD)
        .text_centred();
    let mut entry = |key: &'static str, icon, style, handler: fn(&mut World)| {
        let button = menu
            .button(key, style, Some(icon))
            .height(size::MAIN_BUTTON)
            .on_press(handler);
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
        go(world, Place::Hall);
    });
    menu.button("pause-tab-settings", Style::Plain, Some("icons/gear"))
        .opens_pause(PauseTab::Settings)
        .height(size::MAIN_BUTTON);
}
