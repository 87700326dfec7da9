//! Grass, sand or moss: flat patches of three tones, cut from noise.

use noise::{NoiseFn, Simplex};
use weeding::Rgb;

use crate::canvas::Canvas;

/// Noise is sampled this many units apart, and blended between.
const STEP: f32 = 6.0;

pub(super) fn paint(canvas: &mut Canvas, Rgb(colour): Rgb, seed: u32, vignette: f32) {
    let Canvas {
        half_width,
        half_height,
        scale,
        ..
    } = *canvas;
    let noise = Simplex::new(seed);
    let columns = (2.0 * half_width / STEP) as usize + 3;
    let noise_row = |row: usize| -> Vec<f32> {
        let sample = |column: usize| {
            // Squashed, because the ground is seen at a slant.
            let x = f64::from(column as f32 * STEP - half_width) / 420.0 + 31.7;
            let y = f64::from(row as f32 * STEP - half_height) / 230.0 + 17.3;
            (noise.get([x, y]) + 0.22 * noise.get([3.1 * x, 3.1 * y])) as f32
        };
        (0..columns).map(sample).collect()
    };
    let samples: Vec<Vec<f32>> = (0..(2.0 * half_height / STEP) as usize + 3)
        .map(noise_row)
        .collect();

    let width = canvas.pixmap.width() as usize;
    let edge = |past: f32| (past * 220.0 * scale + 0.5).clamp(0.0, 1.0);
    for (y, row) in canvas
        .pixmap
        .data_mut()
        .chunks_exact_mut(4 * width)
        .enumerate()
    {
        let down = y as f32 / scale / STEP;
        let above = &samples[down as usize];
        let below = &samples[down as usize + 1];
        let line: Vec<f32> = above
            .iter()
            .zip(below)
            .map(|(a, b)| a + (b - a) * down.fract())
            .collect();
        let outward_y = (y as f32 / scale / half_height - 1.0).powi(2);
        for (x, pixel) in row.chunks_exact_mut(4).enumerate() {
            let across = x as f32 / scale / STEP;
            let column = across as usize;
            let height =
                line[column] + (line[column + 1] - line[column]) * (across - column as f32);
            let outward = (x as f32 / scale / half_width - 1.0).powi(2) + outward_y;
            let light = (1.0 + 0.06 * edge(height - 0.16) - 0.065 * edge(-0.18 - height))
                * (1.0 - vignette * outward * outward);
            let [red, green, blue] = colour.map(|channel| (f32::from(channel) * light) as u8);
            pixel.copy_from_slice(&[red, green, blue, u8::MAX]);
        }
    }
}
