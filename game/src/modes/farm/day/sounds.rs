//! What the day sounds like.

use bevy::prelude::*;
use synth::Effect;
use weeding::Gadget;
use weeding::day::{Blow, Event};

use super::run::Run;
use super::{Happened, Showing};
use crate::core::Screen;
use crate::services::audio::Sound;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Day), |mut sounds: MessageWriter<Sound>| {
        sounds.write(Sound::of(Effect::Dawn));
    });
    app.add_systems(Update, (react, count_down).in_set(Showing));
}

/// A quick run of coins climbs this pentatonic scale, so it stays in tune with the music.
const CLIMB: [f32; 8] = [-5.0, -3.0, 0.0, 2.0, 4.0, 7.0, 9.0, 12.0];
/// A longer gap than this ends the run.
const RUN_GAP: f32 = 0.45;
/// Coins this close together are one pickup.
const SAME_PICKUP: f32 = 0.05;
pub(super) const LOW_BREATH: f64 = 3.0;

#[derive(Default)]
struct CoinRun {
    length: usize,
    last_at: f32,
}

impl CoinRun {
    /// The pitch of a pickup now.
    fn pitch(&mut self, now: f32) -> f32 {
        let gap = now - self.last_at;
        if gap >= SAME_PICKUP {
            *self = Self {
                length: if gap > RUN_GAP { 0 } else { self.length + 1 },
                last_at: now,
            };
        }
        // At the top it goes on playing the highest few, not one note for ever.
        let top = CLIMB.len() - 3;
        CLIMB[if self.length < top {
            self.length
        } else {
            top + (self.length - top) % 3
        }]
    }
}

fn react(
    mut happened: MessageReader<Happened>,
    mut sounds: MessageWriter<Sound>,
    time: Res<Time>,
    mut coins: Local<CoinRun>,
) {
    let now = time.elapsed_secs();
    let varied = |effect| Sound::pitched(effect, 1.5 * (now * 37.0).sin());
    for &Happened(event) in happened.read() {
        sounds.write(match event {
            Event::Struck { hits: 1.. } => varied(Effect::Strike),
            Event::Stomped { .. } => varied(Effect::Stomp),
            Event::Hit { critical: true, .. } => Sound::of(Effect::Critical),
            Event::Hit {
                blow: Blow::Peck, ..
            } => varied(Effect::Peck),
            Event::Pulled { .. } => varied(Effect::Pull),
            Event::Collected { .. } => Sound::pitched(Effect::Coin, coins.pitch(now)),
            Event::CarriedOff { .. } => Sound::of(Effect::Theft),
            Event::BossArrived { king, .. } => {
                Sound::pitched(Effect::BossArrives, if king { -5.0 } else { 0.0 })
            }
            Event::BossBeaten { king: true, .. } => Sound::of(Effect::Fanfare),
            Event::BossBeaten { .. } => Sound::of(Effect::BossBeaten),
            Event::Worked { gadget, .. } => varied(voice(gadget)),
            Event::Dusk => Sound::of(Effect::Dusk),
            _ => continue,
        });
    }
}

fn voice(gadget: Gadget) -> Effect {
    match gadget {
        Gadget::Sprinkler => Effect::Spray,
        Gadget::Goat => Effect::Munch,
        Gadget::Scarecrow => Effect::Swat,
        Gadget::SporeChain => Effect::Spores,
        Gadget::QuakeBoots => Effect::Quake,
        Gadget::Scythe => Effect::Swish,
        Gadget::Beehive => Effect::Buzz,
        Gadget::Tractor => Effect::Engine,
        Gadget::TrufflePig => Effect::Oink,
        Gadget::RainCloud => Effect::Drip,
        Gadget::PoppingBurrs => Effect::Pop,
        Gadget::Butterfly => Effect::Twinkle,
        Gadget::Lemonade => Effect::Sip,
        Gadget::Windmill => Effect::Gust,
        Gadget::GiantPumpkin => Effect::Splat,
        Gadget::Grandpa => Effect::Clog,
    }
}

fn count_down(run: Res<Run>, mut sounds: MessageWriter<Sound>, mut last_second: Local<f64>) {
    let second = run.day.breath().ceil();
    if second < std::mem::replace(&mut *last_second, second) && (1.0..=LOW_BREATH).contains(&second)
    {
        sounds.write(Sound::of(Effect::LowBreath));
    }
}

#[cfg(test)]
mod tests {
    use super::CoinRun;

    #[test]
    fn coin_pitch_climbs_through_a_quick_run_and_starts_over_after_a_gap() {
        let mut run = CoinRun::default();
        assert_eq!(
            [1.0, 1.1, 1.11, 1.2, 1.5, 2.5].map(|now| run.pitch(now)),
            [-5.0, -3.0, -3.0, 0.0, 2.0, -5.0]
        );
    }
}
