//! Plots, as SVG and PNG. Every series differs in its dashes and its marks, so none needs colour.

mod axis;
mod curves;
mod heat;
mod hover;
mod ranges;

use std::cell::RefCell;
use std::io::Cursor;
use std::sync::{Arc, Once};

use anyhow::anyhow;
pub(crate) use axis::{Axis, Scale};
pub(crate) use heat::Grid;
use hover::Spot;
use i18n::Texts;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::statistics::Spread;

const WIDTH: u32 = 860;
const FONT: &str = "sans-serif";
/// Pixels of a PNG to a unit.
const SHARPNESS: u32 = 2;
const PAPER: RGBColor = RGBColor(0xff, 0xfd, 0xf7);
const INK: RGBColor = RGBColor(0x3b, 0x2a, 0x1e);
const GRID: RGBColor = RGBColor(0xe6, 0xdc, 0xc6);
/// Apart in lightness too, and for the commoner kinds of colour blindness.
const COLOURS: [RGBColor; 6] = [
    RGBColor(0x1f, 0x4e, 0x8c),
    RGBColor(0xd1, 0x62, 0x0f),
    RGBColor(0x2e, 0x8b, 0x6a),
    RGBColor(0x9c, 0x3d, 0x8f),
    RGBColor(0x3b, 0x2a, 0x1e),
    RGBColor(0xb5, 0x8b, 0x00),
];

pub(crate) struct Plot {
    /// Of its files.
    pub(crate) name: &'static str,
    pub(crate) title: String,
    /// How to read it.
    pub(crate) note: String,
    pub(crate) x: Axis,
    pub(crate) body: Body,
    /// For its numbers.
    pub(crate) texts: Arc<Texts>,
}

pub(crate) enum Body {
    Curves {
        y: Axis,
        series: Vec<Series>,
    },
    /// One bar to a row, along `x`.
    Ranges(Vec<(String, Spread)>),
    Heat(Grid),
}

pub(crate) struct Series {
    pub(crate) label: String,
    pub(crate) points: Vec<(f64, Spread)>,
}

/// Somewhere to draw, in units of which a PNG has several pixels.
struct Sheet<B: DrawingBackend> {
    area: DrawingArea<B, Shift>,
    scale: i32,
    /// Where a pointer shows values.
    spots: RefCell<Vec<Spot>>,
}

type Drawn<B> = Result<(), DrawingAreaErrorKind<<B as DrawingBackend>::ErrorType>>;

impl<B: DrawingBackend> Sheet<B> {
    fn font(&self, size: i32) -> TextStyle<'static> {
        (FONT, size * self.scale).into_font().color(&INK)
    }

    /// Between two corners of its area.
    fn on_hover(&self, corners: [(i32, i32); 2], lines: Vec<String>) {
        let origin = self.area.get_base_pixel();
        let corners = corners.map(|(x, y)| (x + origin.0, y + origin.1));
        self.spots.borrow_mut().push(Spot { corners, lines });
    }
}

impl Plot {
    fn height(&self) -> u32 {
        match &self.body {
            Body::Ranges(rows) if !self.is_empty() => 135 + ranges::ROW * rows.len().max(4) as u32,
            _ => 470,
        }
    }

    pub(crate) fn is_empty(&self) -> bool {
        match &self.body {
            Body::Curves { series, .. } => series
                .iter()
                .flat_map(|it| &it.points)
                .all(|it| !it.1.p50.is_finite()),
            Body::Ranges(rows) => rows.is_empty(),
            Body::Heat(grid) => grid.is_empty(),
        }
    }

    pub(crate) fn svg(&self) -> anyhow::Result<String> {
        let mut svg = String::new();
        self.draw(SVGBackend::with_string(&mut svg, (WIDTH, self.height())), 1)?;
        Ok(svg)
    }

    /// For a report: it shows the values under the pointer.
    pub(crate) fn svg_with_values(&self) -> anyhow::Result<String> {
        let mut svg = String::new();
        let spots = self.draw(SVGBackend::with_string(&mut svg, (WIDTH, self.height())), 1)?;
        hover::laid_over(&svg, &spots, self.height())
    }

    pub(crate) fn png(&self) -> anyhow::Result<Vec<u8>> {
        let mut picture = image::RgbImage::new(WIDTH * SHARPNESS, self.height() * SHARPNESS);
        let size = picture.dimensions();
        let mut png = Cursor::new(Vec::new());
        self.draw(BitMapBackend::with_buffer(&mut picture, size), SHARPNESS)?;
        picture.write_to(&mut png, image::ImageFormat::Png)?;
        Ok(png.into_inner())
    }

    fn draw<B: DrawingBackend>(&self, backend: B, scale: u32) -> anyhow::Result<Vec<Spot>> {
        static FONTS: Once = Once::new();
        FONTS.call_once(|| {
            assert!(
                plotters::style::register_font(FONT, FontStyle::Normal, content::TEXT_FONT).is_ok()
            );
        });
        let whole = Sheet {
            area: backend.into_drawing_area(),
            scale: scale as i32,
            spots: RefCell::default(),
        };
        let draw = || {
            let area = &whole.area;
            let unit = whole.scale;
            area.fill(&PAPER)?;
            area.draw_text(&self.title, &whole.font(26), (16 * unit, 12 * unit))?;
            area.draw_text(&self.note, &whole.font(17), (16 * unit, 42 * unit))?;
            let sheet = Sheet {
                area: area.margin(68 * unit, 8 * unit, 8 * unit, 30 * unit),
                scale: unit,
                spots: RefCell::default(),
            };
            match &self.body {
                _ if self.is_empty() => {
                    let centred = whole.font(22).pos(Pos::new(HPos::Center, VPos::Center));
                    area.draw_text(
                        &self.texts.get("plot-nothing"),
                        &centred,
                        (WIDTH as i32 * unit / 2, 250 * unit),
                    )?;
                }
                Body::Curves { y, series } => curves::draw(&sheet, self, y, series)?,
                Body::Ranges(rows) => ranges::draw(&sheet, self, rows)?,
                Body::Heat(grid) => heat::draw(&sheet, self, grid)?,
            }
            area.present().map(|()| sheet.spots.into_inner())
        };
        draw().map_err(|error| anyhow!("the plot `{}` cannot be drawn: {error}", self.name))
    }
}
