//! Frames drawn by a real device, and read back.

use canvas::{Area, Canvas, Error, Frame, Panel, Picture, Texture};
use glam::{Affine2, UVec2, Vec2, Vec3, Vec4};

/// Its rows need padding on the way back.
const SIZE: UVec2 = UVec2::new(100, 80);
const RED: Vec4 = Vec4::new(1.0, 0.0, 0.0, 1.0);
const GREEN: Vec4 = Vec4::new(0.0, 1.0, 0.0, 1.0);

fn area(left: f32, top: f32, right: f32, bottom: f32) -> Area {
    Area {
        min: Vec2::new(left, top),
        max: Vec2::new(right, bottom),
    }
}

fn picture(texture: &Texture, area: Area, tint: Vec4) -> Picture<'_> {
    Picture {
        texture,
        source: Area {
            min: Vec2::ZERO,
            max: texture.size(),
        },
        area,
        place: Affine2::IDENTITY,
        tint,
    }
}

fn panel(centre: Vec2, size: Vec2, fill: Vec4) -> Panel {
    Panel {
        size,
        place: Affine2::from_translation(centre),
        radius: 10.0,
        border: [Vec2::splat(3.0); 2],
        fill,
        border_color: GREEN,
    }
}

/// Each is a pixel's place and its colour, within what blending in eight bits may lose.
#[track_caller]
fn check(canvas: &mut Canvas, frame: &Frame, expected: &[((usize, usize), [u8; 3])]) {
    let pixels = canvas.photograph(frame).unwrap();
    for &((x, y), color) in expected {
        let found = pixels.as_chunks::<3>().0[y * SIZE.x as usize + x];
        let is_near = found.iter().zip(color).all(|(a, b)| a.abs_diff(b) <= 2);
        assert!(is_near, "({x}, {y}) is {found:?}, not {color:?}");
    }
}

#[test]
fn a_panel_has_round_corners_a_border_and_no_seam_where_its_middle_begins() {
    let mut canvas = Canvas::without_window().unwrap();
    let mut frame = Frame::new(SIZE, Vec3::Z);
    frame.add_panel(&panel(
        Vec2::new(50.0, 40.0),
        Vec2::new(80.0, 60.0),
        RED.with_w(0.5),
    ));
    let mut expected = vec![
        ((10, 10), [0, 0, 255]),
        ((9, 40), [0, 0, 255]),
        ((10, 40), [0, 255, 0]),
        ((50, 69), [0, 255, 0]),
    ];
    expected.extend((13..87).map(|x| ((x, 40), [128, 0, 128])));
    expected.extend((13..67).map(|y| ((50, y), [128, 0, 128])));
    check(&mut canvas, &frame, &expected);
}

#[test]
fn a_picture_is_upright_tinted_clipped_and_drawn_from_its_nearest_halving() {
    let mut canvas = Canvas::without_window().unwrap();
    let rows = [[[255, 255, 0, 255]; 32], [[0, 0, 255, 255]; 32]];
    let mut pixels = rows.as_flattened().as_flattened().to_vec();
    pixels.extend([0, 255, 255, 255].repeat(16));
    let texture = canvas.upload(UVec2::splat(8), 2, pixels);
    let mut frame = Frame::new(SIZE, Vec3::ZERO);
    frame.add_picture(&picture(&texture, area(90.0, 0.0, 94.0, 4.0), Vec4::ONE));
    frame.clip_to(Some(area(f32::NEG_INFINITY, 0.0, 30.0, f32::INFINITY)));
    frame.add_picture(&picture(
        &texture,
        area(0.0, 0.0, 80.0, 80.0),
        Vec4::new(1.0, 0.5, 1.0, 1.0),
    ));
    let expected = [
        ((29, 10), [255, 128, 0]),
        ((29, 70), [0, 0, 255]),
        ((30, 10), [0, 0, 0]),
        ((91, 1), [0, 255, 255]),
    ];
    check(&mut canvas, &frame, &expected);
}

#[test]
fn things_share_a_draw_unless_that_would_change_what_is_in_front() {
    let mut canvas = Canvas::without_window().unwrap();
    let white = canvas.upload(UVec2::ONE, 1, vec![255; 4]);
    let mut frame = Frame::new(SIZE, Vec3::ZERO);
    frame.add_picture(&picture(&white, area(0.0, 0.0, 30.0, 30.0), Vec4::ONE));
    frame.add_panel(&panel(Vec2::splat(15.0), Vec2::splat(24.0), RED));
    frame.add_picture(&picture(&white, area(50.0, 0.0, 60.0, 10.0), Vec4::ONE));
    assert_eq!(frame.draws(), 2);
    frame.add_picture(&picture(&white, area(15.0, 10.0, 20.0, 20.0), Vec4::ONE));
    assert_eq!(frame.draws(), 3);
    let expected = [
        ((12, 15), [255, 0, 0]),
        ((17, 15), [255; 3]),
        ((55, 5), [255; 3]),
    ];
    check(&mut canvas, &frame, &expected);
}

#[test]
fn a_lost_device_is_an_error() {
    let mut canvas = Canvas::without_window().unwrap();
    canvas.destroy_device();
    let drawn = canvas.photograph(&Frame::new(SIZE, Vec3::ZERO));
    assert!(matches!(drawn, Err(Error::Lost(_))), "{drawn:?}");
}
