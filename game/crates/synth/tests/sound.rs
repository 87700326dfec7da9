use ebur128::{EbuR128, Mode};
use synth::{
    Band, Effect, GardenEffect, Mood, SAMPLE_RATE, Song, cumbia, fairground, kings_march, music,
};

fn peak(samples: &[f32]) -> f32 {
    samples
        .iter()
        .fold(0.0, |peak, sample| peak.max(sample.abs()))
}

/// The frequency of a sine wave that changes as fast as this sound: hiss and buzz score high.
fn brightness(samples: &[f32]) -> f32 {
    let energy: f32 = samples.iter().map(|sample| sample * sample).sum();
    let change: f32 = samples
        .windows(2)
        .map(|pair| (pair[1] - pair[0]).powi(2))
        .sum();
    (change / energy).sqrt() * SAMPLE_RATE as f32 / std::f32::consts::TAU
}

#[test]
fn every_effect_is_audible_soft_and_starts_and_ends_in_silence() {
    assert!(Effect::ALL.len() >= 13);
    let usual = Effect::ALL
        .iter()
        .map(|it| (format!("{it:?}"), it.samples()));
    let garden = GardenEffect::ALL
        .iter()
        .map(|it| (format!("{it:?}"), it.samples()));
    for (effect, samples) in usual.chain(garden) {
        assert!((0.1..0.7).contains(&peak(&samples)), "{effect:?}");
        assert!(
            peak(&[samples[0], samples[samples.len() - 1]]) < 0.001,
            "{effect:?} clicks"
        );
        assert!(
            brightness(&samples) < 2500.0,
            "{effect:?} is harsh: {} Hz",
            brightness(&samples)
        );
    }
}

#[test]
fn each_tune_has_its_length_and_loops_without_a_click() {
    check_loop(music(), 19.2);
    check_loop(cumbia(), 20.0);
    check_loop(fairground(), 14.4);
    check_loop(kings_march(), 12.8);
}

#[track_caller]
fn check_loop(samples: Vec<f32>, seconds: f64) {
    assert_eq!(samples.len() as f64 / f64::from(SAMPLE_RATE), seconds);
    assert!(brightness(&samples) < 1500.0);
    // A click is a sudden bend in the wave: the seam must bend no more than the notes after it.
    let bend = |three: &[f32]| (three[0] - 2.0 * three[1] + three[2]).abs();
    let seam = [&samples[samples.len() - 2..], &samples[..2]].concat();
    let sharpest_note = samples[2..2000].windows(3).map(bend).fold(0.0, f32::max);
    assert!(seam.windows(3).all(|three| bend(three) <= sharpest_note));
    assert!(
        peak(&samples[samples.len() - 500..]) > 0.01,
        "the last notes ring on into the first"
    );
}

/// In LUFS, by ITU-R BS.1770.
fn loudness(samples: &[f32]) -> f64 {
    let mut meter = EbuR128::new(1, SAMPLE_RATE, Mode::I).unwrap();
    meter.add_frames_f32(samples).unwrap();
    meter.loudness_global().unwrap()
}

fn played(band: &mut Band, samples: u32, block: usize) -> Vec<f32> {
    let mut all = vec![0.0; samples as usize];
    all.chunks_mut(block).for_each(|block| band.fill(block));
    all
}

#[test]
fn every_song_lasts_a_minute_is_as_loud_as_the_title_and_loops_cleanly() {
    const OVERLAP: usize = SAMPLE_RATE as usize * 4;
    let title = loudness(&music());
    assert!(Song::ALL.len() >= 8);
    for &song in Song::ALL {
        for mood in [Mood::default(), Mood::FULLEST] {
            let mut band = Band::new(song, mood, 0);
            let length = band.length() as usize;
            assert!(length >= 60 * SAMPLE_RATE as usize, "{song:?}");
            let samples = played(&mut band, (length + OVERLAP) as u32, 512);
            let louder = loudness(&samples[..length]) - title;
            assert!(louder.abs() < 1.5, "{song:?} in {mood:?}: {louder} LU");
            assert!(peak(&samples) < 0.9, "{song:?} in {mood:?} may clip");
            assert!(brightness(&samples) < 1500.0, "{song:?} is harsh");

            let bend = |three: &[f32]| (three[0] - 2.0 * three[1] + three[2]).abs();
            let sharpest = |part: &[f32]| part.windows(3).map(bend).fold(0.0, f32::max);
            let (first, second) = (&samples[..OVERLAP], &samples[length..]);
            assert!(
                sharpest(&samples[length - 8..length + 8]) <= sharpest(first) / 2.0,
                "{song:?} clicks as it loops"
            );
            // Once the last notes have died, the second time round is the first again.
            let gaps = first
                .iter()
                .zip(second)
                .skip(OVERLAP / 2)
                .map(|(a, b)| a - b);
            assert!(peak(&gaps.collect::<Vec<_>>()) < 1e-3, "{song:?} drifts");
        }
    }
}

#[test]
fn mending_adds_a_part_to_every_song_and_tension_to_those_of_a_day() {
    let players = |song, mended, tension| Band::new(song, Mood { mended, tension }, 0).players();
    for &song in Song::ALL {
        let by_mending = [0, 1, 2, 3].map(|mended| players(song, mended, 0));
        assert!(by_mending.is_sorted_by(|a, b| a < b), "{song:?}");
        let by_tension = [0, 1, 2].map(|tension| players(song, 0, tension));
        let is_calm = matches!(song, Song::Barn | Song::Valley | Song::Ending);
        assert_eq!(by_tension.is_sorted_by(|a, b| a < b), !is_calm, "{song:?}");
    }
}

#[test]
fn a_song_takes_up_again_at_the_bar_where_it_was_left_and_follows_a_new_mood() {
    let calm = Mood::default();
    let mut band = Band::new(Song::Meadow, calm, 0);
    played(&mut band, 10 * SAMPLE_RATE, 700);
    let resumed = || Band::new(Song::Meadow, calm, band.position());
    let lost = band.position() - resumed().position();
    assert!((1..3 * SAMPLE_RATE).contains(&lost));

    let mut tense = resumed();
    tense.set_mood(Mood::FULLEST);
    assert_ne!(
        played(&mut tense, SAMPLE_RATE, 512),
        played(&mut resumed(), SAMPLE_RATE, 512)
    );
}
