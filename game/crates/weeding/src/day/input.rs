use crate::Point;

/// All that a player, a bot or a recording tells the rules in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    pub aim: Aim,
    /// Whether an attack input is down.
    pub stomp: bool,
}

/// Where the circle should be, in whole pixels from the board's centre, with y up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aim {
    pub x: i16,
    pub y: i16,
}

impl From<Point> for Aim {
    fn from(point: Point) -> Self {
        Self {
            x: libm::round(point.x) as i16,
            y: libm::round(point.y) as i16,
        }
    }
}

impl From<Aim> for Point {
    fn from(aim: Aim) -> Self {
        Self::new(aim.x.into(), aim.y.into())
    }
}
