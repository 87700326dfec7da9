use resvg::tiny_skia::Pixmap;

/// Rows of sRGB pixels, from the top, with straight alpha.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<[u8; 4]>,
}

impl Picture {
    pub(crate) fn from_pixmap(pixmap: &Pixmap) -> Self {
        let straight = pixmap.pixels().iter().map(|pixel| {
            let colour = pixel.demultiply();
            [colour.red(), colour.green(), colour.blue(), colour.alpha()]
        });
        Self {
            width: pixmap.width(),
            height: pixmap.height(),
            pixels: straight.collect(),
        }
    }

    pub(crate) fn blank(width: u32, height: u32) -> Self {
        Self {
            width,
            height,
            pixels: vec![[0; 4]; (width * height) as usize],
        }
    }

    pub(crate) fn index(&self, x: u32, y: u32) -> usize {
        (y * self.width + x) as usize
    }

    /// Half the size each way.
    pub fn halved(&self) -> Self {
        let (width, height) = (self.width / 2, self.height / 2);
        let average = |x: u32, y: u32| {
            let four = [(0, 0), (1, 0), (0, 1), (1, 1)]
                .map(|(dx, dy)| self.pixels[self.index(2 * x + dx, 2 * y + dy)]);
            let alpha: u32 = four.iter().map(|pixel| u32::from(pixel[3])).sum();
            let weighted = |channel: usize| {
                four.iter()
                    .map(|pixel| u32::from(pixel[channel]) * u32::from(pixel[3]))
                    .sum::<u32>()
            };
            let [red, green, blue] =
                [0, 1, 2].map(|channel| (weighted(channel) / alpha.max(1)) as u8);
            [red, green, blue, (alpha / 4) as u8]
        };
        Self {
            width,
            height,
            pixels: (0..height)
                .flat_map(|y| (0..width).map(move |x| average(x, y)))
                .collect(),
        }
    }

    /// Gives each clear pixel a visible neighbour's colour, or filtering would draw a dark fringe.
    pub(crate) fn bled(mut self) -> Self {
        let row = self.width as usize;
        for index in 0..self.pixels.len() {
            if self.pixels[index][3] == 0 {
                let neighbours = [
                    index.wrapping_sub(1),
                    index + 1,
                    index.wrapping_sub(row),
                    index + row,
                ];
                let visible = neighbours
                    .into_iter()
                    .filter_map(|at| self.pixels.get(at))
                    .find(|pixel| pixel[3] > 0);
                if let Some(&[red, green, blue, _]) = visible {
                    self.pixels[index] = [red, green, blue, 0];
                }
            }
        }
        self
    }
}
