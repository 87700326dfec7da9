//! A level that has been checked, with what walking and seeing need worked out.

use std::sync::{Arc, OnceLock};

use crate::layout::{Layout, Lying, Repair};
use crate::paths::{Grid, Route};
use crate::{Block, LevelError, Rules, Spot, Tool, WALKER, Wall, check, floor};

/// One of the game's own levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LevelNumber(u8);

impl LevelNumber {
    pub const ALL: [Self; 3] = [Self(1), Self(2), Self(3)];
    pub const FIRST: Self = Self(1);

    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.0 == number)
    }

    pub fn get(self) -> u8 {
        self.0
    }

    /// Its file, as it is built in.
    pub fn source(self) -> &'static str {
        content::ranch(&format!("levels/{}", self.0)).unwrap_or_default()
    }
}

/// A repair's place in its level's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RepairId(pub usize);

#[derive(Debug)]
pub struct Level {
    pub layout: Layout,
    pub walls: Vec<Wall>,
    pub obstacles: Vec<Block>,
    pub(crate) grid: Grid,
    /// To each repair, and then to each tool.
    pub(crate) routes: Vec<Option<Route>>,
}

impl Level {
    pub fn built_in(number: LevelNumber) -> Arc<Self> {
        static LEVELS: [OnceLock<Arc<Level>>; 3] = [const { OnceLock::new() }; 3];
        let file = format!("game/assets/ranch/levels/{}.toml", number.0);
        let read = || {
            Self::parse(&file, number.source().as_bytes())
                .unwrap_or_else(|error| panic!("{error}"))
                .into()
        };
        LEVELS[usize::from(number.0) - 1].get_or_init(read).clone()
    }

    /// `file` is only for the error, which lists every fault.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Self, LevelError> {
        check::level(file, bytes)
    }

    pub(crate) fn of(layout: Layout) -> Self {
        let walls = floor::walls(&layout);
        let obstacles = floor::obstacles(&layout).map(|it| it.1).collect();
        let mut level = Self {
            layout,
            walls,
            obstacles,
            grid: Grid::default(),
            routes: Vec::new(),
        };
        level.grid = Grid::new(&level.layout.rooms, |spot, half| level.has_room(spot, half));
        level.grid.keep_joined_to(level.layout.start.at);
        let repairs = level
            .layout
            .repairs
            .iter()
            .map(|it| (it.centre(), it.radius));
        let route = |(centre, radius): ([f32; 3], f32)| {
            let eye = level.layout.hero.build().eye;
            // From every corner of the cell, and not by a hair.
            let sees = |spot: Spot| {
                let corners = [(0.08, 0.08), (0.08, -0.08), (-0.08, 0.08), (-0.08, -0.08)];
                corners
                    .iter()
                    .all(|(x, z)| level.is_in_sight([spot.x + x, eye, spot.z + z], centre, radius))
            };
            level.grid.route(
                Spot::under(centre),
                Rules::get().reach + radius - 0.12,
                sees,
            )
        };
        level.routes = repairs
            .chain(
                level
                    .layout
                    .tools
                    .iter()
                    .map(|it| (it.centre(), Lying::RADIUS)),
            )
            .map(route)
            .collect();
        level
    }

    pub fn repairs(&self) -> impl Iterator<Item = (RepairId, &Repair)> {
        self.layout
            .repairs
            .iter()
            .enumerate()
            .map(|(index, repair)| (RepairId(index), repair))
    }

    pub fn repair(&self, id: RepairId) -> &Repair {
        &self.layout.repairs[id.0]
    }

    /// The inventory's places: bare hands, and then each tool.
    pub fn slots(&self) -> Vec<Tool> {
        [Tool::Hands]
            .into_iter()
            .chain(self.layout.tools.iter().map(|it| it.tool))
            .collect()
    }

    /// What must be left on the clock for two stars, and for three.
    pub fn seconds_for_stars(&self) -> [f32; 2] {
        crate::Rules::get()
            .stars
            .map(|share| (self.layout.clock as f32 * share).round())
    }

    pub fn room_at(&self, spot: Spot) -> Option<usize> {
        self.layout.rooms.iter().position(|room| room.holds(spot))
    }

    pub(crate) fn solid_walls(&self) -> impl Iterator<Item = &Block> {
        self.walls
            .iter()
            .filter(|wall| !wall.is_doorway)
            .map(|wall| &wall.block)
    }

    pub(crate) fn has_room(&self, spot: Spot, half: f32) -> bool {
        self.room_at(spot).is_some()
            && !self
                .solid_walls()
                .chain(&self.obstacles)
                .any(|it| it.touches(spot, half))
    }

    /// One axis at a time, so that a walker slides along what stops them.
    pub(crate) fn walk(&self, from: Spot, x: f32, z: f32) -> Spot {
        let step = |from, to| if self.has_room(to, WALKER) { to } else { from };
        let half_way = step(
            from,
            Spot {
                x: from.x + x,
                ..from
            },
        );
        step(
            half_way,
            Spot {
                z: half_way.z + z,
                ..half_way
            },
        )
    }

    /// Walls always hide. Furniture does not hide a thing that is on it or part of it.
    pub(crate) fn is_in_sight(&self, eye: [f32; 3], centre: [f32; 3], radius: f32) -> bool {
        !self.solid_walls().any(|wall| wall.is_between(eye, centre))
            && !self
                .obstacles
                .iter()
                .any(|it| it.is_between(eye, centre) && it.distance(centre) > radius)
    }

    /// Where to head for, to stand at a repair, and the metres that are left. `None` on arrival.
    pub fn way_to_repair(&self, repair: RepairId, from: Spot) -> Option<(Spot, f32)> {
        self.grid.lead(self.routes[repair.0].as_ref()?, from)
    }

    pub fn way_to_tool(&self, tool: Tool, from: Spot) -> Option<(Spot, f32)> {
        let index = self.layout.tools.iter().position(|it| it.tool == tool)?;
        self.grid.lead(
            self.routes[self.layout.repairs.len() + index].as_ref()?,
            from,
        )
    }
}
