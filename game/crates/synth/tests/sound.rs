use synth::{Effect, GardenEffect, SAMPLE_RATE, cumbia, fairground, kings_march, music};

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
