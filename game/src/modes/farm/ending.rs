//! The Mushroom King is beaten: replant, or keep going.

use bevy::prelude::*;
use synth::Effect;
use weeding::Site;

use super::widgets::record_facts;
use crate::core::{Overlay, Screen, Step, go_to};
use crate::graphics::theme::{color, font, material, motion, size, space};
use crate::graphics::{Particle, Particles, Space};
use crate::menus::{Occasion, homestead};
use crate::services::audio::Sound;
use crate::services::viewport::Viewport;
use crate::state::Story;
use crate::ui::{Style, Ui, add_screen};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ConfettiOwed>();
    add_screen(app, Screen::Ending, default(), draw);
    app.add_systems(
        OnEnter(Screen::Ending),
        |mut sounds: MessageWriter<Sound>| {
            sounds.write(Sound::of(Effect::Fanfare));
        },
    );
    app.add_systems(
        OnEnter(Screen::Ending),
        (|| Occasion::Celebration).pipe(homestead::populate),
    );
    app.add_systems(
        Update,
        confetti.run_if(in_state(Screen::Ending)).in_set(Step::Show),
    );
}

/// How many `ending-again-N` there are.
const ENCORES: u32 = 4;
const CARD_WIDTH: f32 = 540.0;
const CONFETTI_A_SECOND: f32 = 16.0;

fn draw(ui: &mut Ui) {
    let words = &ui.data.words;
    let farm = &ui.data.farm;
    let text = match (farm.finale.hard_year, farm.records.kings_beaten) {
        (year @ 1.., _) => words.counted("ending-hard-year", year),
        (_, ..=1) => words.get("ending-text"),
        (_, kings) => words.get(&format!("ending-again-{}", (kings - 2) % ENCORES + 1)),
    };
    let mut page = ui
        .page()
        .as_column(space::XL)
        .centred()
        .pad(space::L, space::M);
    let title = page.title(words.get("ending-title"), font::HERO);
    title
        .outlined(color::REWARD)
        .text_centred()
        .entering(motion::FROM_ABOVE);
    let mut card = page
        .card(space::L)
        .pad(space::XXL, space::XL)
        .width(CARD_WIDTH)
        .yielding()
        .entering(motion::FROM_BELOW);
    card.scroll("ending", true, space::M, |ui| {
        ui.row(space::L).with(|ui| {
            ui.icon("bosses/king_hurt", size::PICTURE_L)
                .pulsing(motion::PULSE_FAINT);
            ui.text(text, font::LABEL).grow();
        });
        if farm.site_in_hand(&ui.data.rules).is_some() {
            let whole = Site::ALL.len() as u64 * u64::from(Site::STAGES);
            let mended = u64::from(farm.homestead.stages_mended());
            ui.fact(
                "icons/house",
                words.get("homestead-title"),
                words.progress("number-of", mended, whole),
            );
        }
        ui.inset(space::XS).with(record_facts);
    });
    let mut choices = card.grid(2, space::L).rigid();
    if choices
        .data
        .farm
        .replant_offer(&choices.data.rules)
        .is_some()
    {
        choices
            .button("ending-replant", Style::Good, Some("icons/sprout"))
            .opens(Overlay::Replant);
    }
    choices
        .main_button("ending-keep-going")
        .on_press(keep_going);
}

fn keep_going(world: &mut World) {
    world.resource_mut::<Story>().keep_going();
    go_to(world, Screen::Barn);
}

#[derive(Resource, Default)]
pub(crate) struct ConfettiOwed(f32);

fn confetti(
    mut particles: Particles,
    viewport: Res<Viewport>,
    time: Res<Time>,
    mut owed: ResMut<ConfettiOwed>,
) {
    owed.0 += CONFETTI_A_SECOND * time.delta_secs();
    while owed.0 >= 1.0 {
        owed.0 -= 1.0;
        let half = viewport.world() / 2.0;
        let at = Vec2::new(particles.between(-half.x, half.x), half.y + 10.0);
        let color = [
            material::SPARK,
            material::CONFETTI_RED,
            material::CONFETTI_BLUE,
            material::FOLIAGE,
            material::PUFF,
        ][particles.between(0.0, 4.99) as usize];
        let velocity = Vec2::new(
            particles.between(-40.0, 40.0),
            particles.between(-190.0, -110.0),
        );
        let spin = particles.between(-5.0, 5.0);
        particles.one(
            "fx/confetti",
            Particle {
                velocity,
                spin,
                seconds: 4.5,
                scale: (1.2, 1.0),
                ..Particle::new(Space::World, at, color)
            },
        );
    }
}
