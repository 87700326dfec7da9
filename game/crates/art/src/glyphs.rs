//! Outlined characters as sprites: a damage number costs a few quads and no text layout.

use std::fmt::Write as _;

use ttf_parser::{Face, OutlineBuilder};

use crate::INK;

/// The font size that the glyphs are drawn for, and the side of each one's box.
const SIZE: f32 = 26.0;
const BOX: f32 = 40.0;

pub(crate) struct Glyph {
    pub(crate) character: char,
    pub(crate) advance: f32,
    pub(crate) svg: String,
}

/// Enough for any number in any of the languages, centred in its box.
pub(crate) fn all() -> Vec<Glyph> {
    let face = Face::parse(content::TITLE_FONT, 0).expect("the embedded font is tested");
    let scale = SIZE / f32::from(face.units_per_em());
    let glyph = |character| {
        let id = face.glyph_index(character)?;
        let mut outline = PathData::default();
        face.outline_glyph(id, &mut outline);
        let advance = f32::from(face.glyph_hor_advance(id)?) * scale;
        let svg = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{BOX}" height="{BOX}"><path d="{}" fill="#fff" stroke="{INK}"
                stroke-width="{}" stroke-linejoin="round" paint-order="stroke" transform="translate({} {}) scale({scale} -{scale})"/></svg>"##,
            outline.0,
            6.5 / scale,
            (BOX - advance) / 2.0,
            BOX / 2.0 + 0.35 * SIZE,
        );
        Some(Glyph {
            character,
            advance,
            svg,
        })
    };
    ('0'..='9')
        .chain('a'..='z')
        .chain('A'..='Z')
        .chain(" \u{a0}.,+-×!".chars())
        .filter_map(glyph)
        .collect()
}

/// A line of outlined text as SVG, centred on x = 0, and shrunk if it is wider than `room`.
pub(crate) fn line(text: &str, fill: &str, size: f32, room: f32, baseline: f32) -> String {
    let face = Face::parse(content::TITLE_FONT, 0).expect("the embedded font is tested");
    let (mut pen, mut paths) = (0.0, String::new());
    for id in text
        .chars()
        .filter_map(|character| face.glyph_index(character))
    {
        let mut outline = PathData::default();
        face.outline_glyph(id, &mut outline);
        let _ = write!(
            paths,
            r#"<path d="{}" transform="translate({pen} 0)"/>"#,
            outline.0
        );
        pen += f32::from(face.glyph_hor_advance(id).unwrap_or(0));
    }
    let scale = (size / f32::from(face.units_per_em())).min(room / pen.max(1.0));
    format!(
        r#"<g transform="translate({} {baseline}) scale({scale} -{scale})"><g stroke="{INK}" stroke-width="{}">{paths}</g><g fill="{fill}">{paths}</g></g>"#,
        -pen * scale / 2.0,
        0.2 * size / scale,
    )
}

#[derive(Default)]
struct PathData(String);

impl OutlineBuilder for PathData {
    fn move_to(&mut self, x: f32, y: f32) {
        let _ = write!(self.0, "M{x} {y}");
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let _ = write!(self.0, "L{x} {y}");
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let _ = write!(self.0, "Q{x1} {y1} {x} {y}");
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let _ = write!(self.0, "C{x1} {y1} {x2} {y2} {x} {y}");
    }

    fn close(&mut self) {
        self.0.push('Z');
    }
}
