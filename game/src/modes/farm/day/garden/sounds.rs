//! What the garden sounds like. A chain plays a rising tune, each crop on its own instrument.

use bevy::prelude::*;
use synth::{Effect, GardenEffect};
use weeding::day::{Event, GardenEvent, Link};
use weeding::garden::{Crop, Guard, Pest};

use crate::modes::farm::day::{Happened, Showing};
use crate::services::audio::Sound;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, react.in_set(Showing));
}

/// In semitones: a pentatonic scale, so that it stays in tune with the music.
const RISE: [f32; 10] = [-5.0, -3.0, 0.0, 2.0, 4.0, 7.0, 9.0, 12.0, 14.0, 16.0];

fn react(mut happened: MessageReader<Happened>, mut sounds: MessageWriter<Sound>) {
    for &Happened(event) in happened.read() {
        if let Event::Garden(event) = event {
            sounds.write_batch(sound_of(event));
        }
    }
}

fn sound_of(event: GardenEvent) -> Option<Sound> {
    Some(match event {
        GardenEvent::Burst { link, number, .. } => Sound::pitched(
            voice_of_link(link),
            RISE[(number as usize - 1).min(RISE.len() - 1)],
        ),
        GardenEvent::Lifted => Sound::of(GardenEffect::Lift),
        GardenEvent::Leapt { .. } => Sound::of(GardenEffect::Leap),
        GardenEvent::Watered { .. } => Sound::of(GardenEffect::Water),
        GardenEvent::Ripened { .. } => Sound::of(GardenEffect::Ripe),
        GardenEvent::ChainPaid { links: 2.., .. } => Sound::of(GardenEffect::Shower),
        GardenEvent::PestCame { pest, .. } => Sound::of(voice_of_pest(pest)),
        GardenEvent::PestStirred { pest, .. } => Sound::pitched(voice_of_pest(pest), 5.0),
        GardenEvent::KeepsakeWorked { .. } => Sound::pitched(Effect::Twinkle, 5.0),
        GardenEvent::BedHandled { .. } => Sound::of(Effect::Pull),
        GardenEvent::PestBeaten { .. } | GardenEvent::GuardDented { .. } => {
            Sound::of(GardenEffect::Bonk)
        }
        GardenEvent::PropHit { .. } => Sound::of(Effect::Clink),
        GardenEvent::PestSpoiled { .. } => Sound::of(Effect::Spores),
        GardenEvent::Robbed { .. } => Sound::of(Effect::Theft),
        GardenEvent::Shrugged { .. } => Sound::of(Effect::Twinkle),
        GardenEvent::GuardRaised { guard } => Sound::of(voice_of_guard(guard)),
        GardenEvent::GuardStirred {
            guard: Guard::Caps, ..
        } => Sound::of(GardenEffect::Sneeze),
        GardenEvent::GuardStirred { guard, .. } => Sound::pitched(voice_of_guard(guard), 7.0),
        GardenEvent::GuardBroken { .. } => Sound::of(GardenEffect::Shatter),
        GardenEvent::GuardDropped { .. } => Sound::of(Effect::Pop),
        GardenEvent::ChainPaid { .. }
        | GardenEvent::Swept { .. }
        | GardenEvent::PestLeft { .. } => return None,
    })
}

fn voice_of_link(link: Link) -> GardenEffect {
    match link {
        Link::Crop(crop) | Link::Echo(crop, _) => match crop {
            Crop::Carrot => GardenEffect::Carrot,
            Crop::Leek => GardenEffect::Leek,
            Crop::Radish => GardenEffect::Radish,
            Crop::Tomato => GardenEffect::Tomato,
            Crop::Chilli => GardenEffect::Chilli,
            Crop::Sunflower => GardenEffect::Sunflower,
            Crop::Pea => GardenEffect::Pea,
            Crop::Watermelon => GardenEffect::Watermelon,
        },
        Link::AppleTree => GardenEffect::Apples,
        Link::Puffball | Link::Egg => GardenEffect::Puff,
    }
}

fn voice_of_pest(pest: Pest) -> GardenEffect {
    match pest {
        Pest::Mole => GardenEffect::Mole,
        Pest::Dandelion => GardenEffect::Dandelion,
        Pest::Snail => GardenEffect::Snail,
        Pest::Puffball => GardenEffect::Puffball,
        Pest::Bindweed => GardenEffect::Roots,
        Pest::Magpie => GardenEffect::Magpie,
        Pest::Hedgehog => GardenEffect::Hedgehog,
        Pest::Rabbit => GardenEffect::Rabbit,
        Pest::Goose => GardenEffect::Goose,
        Pest::Raccoon => GardenEffect::Raccoon,
    }
}

fn voice_of_guard(guard: Guard) -> GardenEffect {
    match guard {
        Guard::Bearers => GardenEffect::Bugle,
        Guard::Curl => GardenEffect::Curl,
        Guard::Caps => GardenEffect::Caps,
        Guard::SugarCube => GardenEffect::Scuttle,
        Guard::Roots => GardenEffect::Roots,
        Guard::CrownToss => GardenEffect::Toss,
        Guard::Swap => GardenEffect::Curse,
        Guard::Chain => GardenEffect::Sulk,
    }
}
