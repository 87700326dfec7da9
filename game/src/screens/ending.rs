//! The Mushroom King is beaten: replant, or keep going.

use bevy::prelude::*;
use synth::Effect;

use super::parts::shy_page;
use super::{Screen, add_view, record_facts};
use crate::action::Action;
use crate::app::Step;
use crate::audio::Sound;
use crate::look::palette::{CREAM, GOLD, LEAF, RED, SKY};
use crate::look::{Particle, Particles, Space};
use crate::overlays::Overlay;
use crate::rewind::Lingering;
use crate::ui::{Style, Ui};
use crate::viewport::Viewport;

pub(super) fn plugin(app: &mut App) {
    app.init_lingering::<ConfettiOwed>();
    add_view(app, Screen::Ending, draw);
    app.add_systems(
        OnEnter(Screen::Ending),
        |mut sounds: MessageWriter<Sound>| {
            sounds.write(Sound::of(Effect::Fanfare));
        },
    );
    app.add_systems(
        Update,
        confetti.run_if(in_state(Screen::Ending)).in_set(Step::Show),
    );
}

fn draw(ui: &mut Ui) {
    let (words, compact) = (&ui.kit.words, ui.kit.viewport.is_compact());
    let mut page = shy_page(ui)
        .as_column(if compact { 6.0 } else { 18.0 })
        .centred()
        .pad(12.0, 10.0);
    let title = page.title(words.get("ending-title"), if compact { 42.0 } else { 70.0 });
    title
        .outlined(GOLD, if compact { 3.5 } else { 5.5 })
        .text_centred()
        .entering(Vec2::new(0.0, -140.0));
    let mut card = page
        .card(12.0)
        .pad(22.0, 16.0)
        .width(540.0)
        .yielding()
        .entering(Vec2::new(0.0, 200.0));
    card.scroll("ending", true, 8.0, |ui| {
        ui.row(14.0).with(|ui| {
            ui.icon("bosses/king_hurt", if compact { 64.0 } else { 116.0 })
                .pulsing(0.02);
            ui.text(words.get("ending-text"), 19.0).grow();
        });
        ui.inset(4.0).with(record_facts);
    });
    let mut choices = card.grid(2, 12.0).rigid();
    if choices.kit.farm.replant_offer(&choices.kit.rules).is_some() {
        choices.button(
            Action::Open(Overlay::Replant),
            Style::Good,
            Some("icons/sprout"),
            "ending-replant",
        );
    }
    choices.main_button(Action::KeepGoing, "ending-keep-going");
}

#[derive(Resource, Default)]
struct ConfettiOwed(f32);

fn confetti(
    mut particles: Particles,
    viewport: Res<Viewport>,
    time: Res<Time>,
    mut owed: ResMut<ConfettiOwed>,
) {
    owed.0 += 16.0 * time.delta_secs();
    while owed.0 >= 1.0 {
        owed.0 -= 1.0;
        let half = viewport.world() / 2.0;
        let at = Vec2::new(particles.between(-half.x, half.x), half.y + 10.0);
        let color = [GOLD, RED, SKY, LEAF, CREAM][particles.between(0.0, 4.99) as usize];
        let (velocity, spin) = (
            Vec2::new(
                particles.between(-40.0, 40.0),
                particles.between(-190.0, -110.0),
            ),
            particles.between(-5.0, 5.0),
        );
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
