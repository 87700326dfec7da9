//! Ranch Trouble's two loops.

use crate::SAMPLE_RATE;
use crate::track::Track;
use crate::voices::{bass, cry, kalimba, reed, rustle, slide, string, woodblock};

const REST: u8 = 0;

/// A cumbia in E minor: eight bars at 96 beats a minute, with a scraper, congas and a squeezebox.
pub fn cumbia() -> Vec<f32> {
    const BEAT: f32 = 0.625;
    // Each is the bass's three notes and a chord.
    const E_MINOR: ([u8; 3], [u8; 3]) = ([40, 43, 47], [59, 64, 67]);
    const D: ([u8; 3], [u8; 3]) = ([38, 42, 45], [57, 62, 66]);
    const B_SEVENTH: ([u8; 3], [u8; 3]) = ([35, 39, 42], [57, 63, 66]);
    let bars = [
        (E_MINOR, [REST, 71, 76, 79, 76, REST, 71, 76]),
        (D, [78, REST, 74, 78, 81, 78, 74, REST]),
        (D, [REST, 69, 74, 78, 74, REST, 69, 74]),
        (E_MINOR, [79, 78, 76, 71, 76, REST, REST, REST]),
        (E_MINOR, [83, 83, REST, 79, 83, REST, 79, 76]),
        (D, [81, 81, REST, 78, 81, REST, 78, 74]),
        (B_SEVENTH, [75, 78, 81, 78, 75, 71, 75, 78]),
        (E_MINOR, [76, REST, 71, REST, 76, REST, REST, REST]),
    ];
    let mut track = Track::default();
    let scrapes = [rustle(3000.0, 0.09, 0.26), rustle(3400.0, 0.01, 0.07)];
    for (bar, ((low, chord), tune)) in bars.into_iter().enumerate() {
        let at = |beat: f32| BEAT * (4.0 * bar as f32 + beat);
        for (half, note) in tune.into_iter().enumerate().filter(|it| it.1 != REST) {
            track
                .play(at(half as f32 / 2.0), 0.3, reed(note, 0.27))
                .play(at(half as f32 / 2.0), 0.1, reed(note - 12, 0.27));
        }
        for start in [0.0, 2.0] {
            for (beat, note, seconds) in
                [(0.0, low[0], 0.6), (1.0, low[1], 0.28), (1.5, low[2], 0.28)]
            {
                track.play(at(start + beat), 0.5, bass(note, seconds));
            }
            track
                .play(at(start + 1.5), 0.22, slide(260.0, 190.0, 0.18))
                .play(at(start), 0.06, woodblock(820.0));
        }
        for beat in [0.0, 1.0, 2.0, 3.0] {
            // Long, short, short: the scraper is what makes it a cumbia.
            for (offset, scrape) in [(0.0, 0), (0.5, 1), (0.75, 1)] {
                track.play(at(beat + offset), 0.09, scrapes[scrape].clone());
            }
            track.run(at(beat + 0.5), 0.008, &chord, |note| {
                string(note, 0.16).iter().map(|it| it * 0.4).collect()
            });
        }
    }
    track
        .in_a_room()
        .looped(SAMPLE_RATE as usize * 20)
        .at_peak(0.5)
}

/// A fair down the road: a crowd, a barrel organ's waltz, a bell, and shrieks from a ride.
pub fn fairground() -> Vec<f32> {
    const BEAT: f32 = 0.4;
    let bars: [(u8, [u8; 3]); 12] = [
        (55, [74, REST, 71]),
        (50, [74, 79, 78]),
        (55, [76, REST, 74]),
        (50, [72, REST, REST]),
        (57, [72, REST, 69]),
        (50, [72, 78, 76]),
        (55, [74, REST, 71]),
        (50, [67, 71, 74]),
        (48, [76, 79, 76]),
        (55, [74, 71, 67]),
        (50, [69, 74, 66]),
        (55, [67, REST, REST]),
    ];
    let mut track = Track::default();
    for (bar, (low, tune)) in bars.into_iter().enumerate() {
        let at = |beat: usize| BEAT * (3 * bar + beat) as f32;
        track.play(at(0), 0.2, reed(low, 0.3)).play(
            at(0),
            0.9,
            rustle(330.0 + 23.0 * bar as f32, 0.9, 3.0),
        );
        for (beat, note) in tune.into_iter().enumerate() {
            track.play(
                at(beat),
                if beat > 0 { 0.09 } else { 0.0 },
                reed(low + 12, 0.14),
            );
            if note != REST {
                track.play(at(beat), 0.2, reed(note, 0.36));
            }
        }
    }
    track.crowd(60, 14.0, 0.06, |it| {
        cry(
            [150.0, 190.0, 140.0].map(|hertz| hertz * (1.0 + it)),
            450.0 + 400.0 * it,
            0.3,
        )
    });
    track
        .play(4.1, 0.08, cry([600.0, 950.0, 500.0], 1000.0, 1.3))
        .play(10.3, 0.14, kalimba(91, 1.2));
    track
        .in_a_room()
        .in_a_room()
        .looped(SAMPLE_RATE as usize * 144 / 10)
        .at_peak(0.3)
}
