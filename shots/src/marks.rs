//! What is found in the pixels, and what is drawn on them.

use grandpas_farm::studio::{Fault, Finding};
use image::{Rgb, RgbImage};

/// No art in the game is this colour.
pub(crate) const MARK: [u8; 3] = [255, 0, 170];
/// A picture that is all but this share one colour shows nothing.
const MIN_VARIED: f64 = 0.02;

pub(crate) fn blank(picture: &RgbImage) -> Option<Finding> {
    // Coarse colours, so that a faint gradient or noise counts as one.
    let mut counts = [0_u32; 512];
    for Rgb([red, green, blue]) in picture.pixels() {
        counts
            [usize::from(red >> 5) << 6 | usize::from(green >> 5) << 3 | usize::from(blue >> 5)] +=
            1;
    }
    let commonest =
        f64::from(counts.into_iter().max()?) / f64::from(picture.width() * picture.height());
    (commonest > 1.0 - MIN_VARIED).then(|| Finding {
        fault: Fault::Blank,
        key: None,
        detail: format!("{:.0}% of the picture is one colour", 100.0 * commonest),
        area: [0, 0, picture.width() as i32, picture.height() as i32],
    })
}

pub(crate) fn outlined(picture: &RgbImage, findings: &[Finding]) -> RgbImage {
    let mut out = picture.clone();
    let width = picture.width() as i32;
    let height = picture.height() as i32;
    for [left, top, right, bottom] in findings
        .iter()
        .map(|found| found.area)
        .filter(|area| *area != [0; 4])
    {
        // Kept inside the picture, so that what is past its edge is marked at the edge.
        let (left, top) = (
            (left - 5).clamp(0, width - 10),
            (top - 5).clamp(0, height - 10),
        );
        let (right, bottom) = (
            (right + 5).clamp(left + 10, width),
            (bottom + 5).clamp(top + 10, height),
        );
        for (x, y) in (top..bottom).flat_map(|y| (left..right).map(move |x| (x, y))) {
            match (x - left)
                .min(y - top)
                .min(right - 1 - x)
                .min(bottom - 1 - y)
            {
                0 => out.put_pixel(x as u32, y as u32, Rgb([255; 3])),
                1..=3 => out.put_pixel(x as u32, y as u32, Rgb(MARK)),
                _ => {}
            }
        }
    }
    out
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_of_one_colour_is_blank_and_a_varied_one_is_not() {
        let speck = RgbImage::from_fn(100, 100, |x, y| {
            Rgb([if x + y < 5 { 255 } else { (x % 4) as u8 }; 3])
        });
        assert_eq!(blank(&speck).unwrap().fault, Fault::Blank);
        assert_eq!(
            blank(&RgbImage::from_fn(100, 100, |x, _| Rgb(
                [if x < 10 { 255 } else { 0 }; 3]
            ))),
            None
        );
    }

    #[test]
    fn an_outline_goes_round_its_area_even_past_the_edge() {
        let at = |area| Finding {
            fault: Fault::Cut,
            key: None,
            detail: String::new(),
            area,
        };
        let out = outlined(
            &RgbImage::new(100, 100),
            &[at([20, 20, 40, 40]), at([150, 60, 190, 80])],
        );
        assert_eq!(
            [(17, 30), (30, 30), (97, 70)].map(|(x, y)| out.get_pixel(x, y).0),
            [MARK, [0; 3], MARK]
        );
    }
}
