//! The shapes of grid. Each says which cells are neighbors (`Graph`), and where they are drawn (`Geometry`).
//!
//! Lengths are in cells: the largest circle in a cell is about 1 wide. The middle of the grid is at the origin.

mod hex;
mod lattice;
mod part;
mod rim;
mod round;
mod rows_and_columns;
mod square;
mod stair_spots;
mod straight_wall;
mod tiled;
mod triangle;

pub use lattice::{ABOUT as LATTICE, Lattice};
pub use part::{Part, UnusedPlaces};
pub use round::Round;
pub use square::Square;
pub use straight_wall::StraightWall;
pub use tiled::{Tiled, Tiling};

use super::cell::{Cell, Cells, WallNumber};
use super::{Dice, Door, Doors, Edge, Grid};
use crate::base::error::Result;
use crate::base::geometry::{Area, Curve, Point, Rect};
use crate::base::table::table;

table! {
    /// The shapes that a setting can choose. A square grid with floors is a `Lattice`, and one with an outline is a `Part`.
    pub enum Shape: ShapeInfo, called "shape" {
        Square => square::ABOUT,
        Round => round::ABOUT,
        Hex => hex::ABOUT,
        Triangle => triangle::ABOUT,
    }
}

/// The facts about a shape. Each shape's file has them as `ABOUT`.
pub struct ShapeInfo {
    /// Printed seeds depend on this word, so it can never change.
    pub word: &'static str,
    pub label: &'static str,
    /// What a sentence calls such a maze, such as "round maze".
    pub noun: &'static str,
    /// The word that follows its size, as in "9 rings".
    pub unit: &'static str,
    /// The order of its cells' numbers, in words.
    pub order: &'static str,
    /// The names of the settings that give its lengths.
    pub size_settings: &'static [&'static str],
    /// Its lengths at each level.
    pub levels: &'static [&'static [usize]],
    /// The lengths of a grid so small that each cell can have a letter.
    pub lettered_lengths: &'static [usize],
    /// The kinds of doors that it can have. The first is the default.
    pub doors: &'static [Doors],
    /// How many characters and lines a length of 1 takes in a .txt.
    pub characters: Point,
    /// The width of the narrowest opening, measured between the middles of the walls.
    pub narrowest_opening: f64,
    /// Makes a grid with these lengths.
    pub make_grid: fn(&[usize]) -> Result<Grid>,
}

/// A place for a wall, whether or not one stands there.
#[derive(Debug, Clone, Copy)]
pub enum Wall {
    Inner(WallNumber),
    /// On a round grid the outer edge of a cell counts as its top.
    Outer(Cell, Edge),
}

/// Everything that the algorithms need to know about a grid.
pub trait Graph {
    fn about(&self) -> &'static ShapeInfo;
    fn lengths(&self) -> Vec<usize>;
    fn cell_count(&self) -> usize;
    /// Every wall's number is below this limit. Some numbers are not used.
    fn wall_number_limit(&self) -> usize;
    /// The neighbors that pass the test, in the shape's fixed order.
    fn neighbors_where(&self, cell: Cell, test: impl Fn(Cell) -> bool) -> Cells;
    /// The wall between two neighbors.
    fn wall_number(&self, a: Cell, b: Cell) -> WallNumber;
    /// The two cells that a wall stands between.
    fn cells_beside_wall(&self, wall: WallNumber) -> (Cell, Cell);
    /// The fewest steps from one cell to another, if there were no wall and no block.
    fn steps_between(&self, a: Cell, b: Cell) -> u32;

    /// The neighbor behind an edge, in a whole grid of rows and columns.
    fn behind(&self, _cell: Cell, _edge: Edge) -> Option<Cell> {
        None
    }

    /// The start and the goal of a maze with no doors.
    fn default_ends(&self) -> (Cell, Cell) {
        (Cell::FIRST, Cell(self.cell_count() as u32 - 1))
    }

    /// The entrance and the exit, for the kinds of doors that this shape places in its own way.
    fn special_doors(&self, _doors: Doors, _dice: impl FnOnce() -> Dice) -> Option<(Door, Door)> {
        None
    }

    /// Every wall between two cells, once: for each cell in turn, those toward its lower-numbered neighbors.
    fn inner_walls(&self) -> Vec<WallNumber> {
        let mut walls = Vec::new();
        for cell in (0..self.cell_count() as u32).map(Cell) {
            for lower in self.neighbors_where(cell, |other| other < cell) {
                walls.push(self.wall_number(lower, cell));
            }
        }
        walls
    }
}

/// Everything that a picture needs to know about a grid.
pub trait Geometry {
    /// The numbers by which people know a cell, such as its row and column. They rise with its number.
    fn address(&self, cell: Cell) -> Vec<usize>;
    fn bounds(&self) -> Rect;
    fn center(&self, cell: Cell) -> Point;
    fn area(&self, cell: Cell) -> Area;
    fn cell_at(&self, at: Point) -> Option<Cell>;
    /// Where the wall between two neighbors stands. Returns `None` if they are on different floors.
    fn inner_wall(&self, a: Cell, b: Cell) -> Option<Curve>;
    /// Where one edge of a cell lies, if no cell is behind it.
    fn outer_wall(&self, cell: Cell, edge: Edge) -> Option<Curve>;
    /// Visits every place for a wall, in an order that lets neighboring pieces be joined.
    fn visit_walls(&self, visit: impl FnMut(Wall, Curve));

    /// The name of each floor with its position, if there are floors.
    fn floor_labels(&self) -> Vec<(Point, String)> {
        Vec::new()
    }

    /// The box around the cells. An outline may leave some of the bounds empty.
    fn cell_bounds(&self) -> Rect {
        self.bounds()
    }

    /// A line through these cells that does not touch the walls.
    fn route(&self, cells: &[Cell]) -> Vec<Curve> {
        let line = |pair: &[Cell]| Curve::Line { from: self.center(pair[0]), to: self.center(pair[1]) };
        cells.windows(2).map(line).collect()
    }

    /// The best door for a cell, if the cell has an outer wall.
    fn door_in(&self, cell: Cell) -> Option<Door> {
        let edge = Edge::ALL.into_iter().find(|&edge| self.outer_wall(cell, edge).is_some())?;
        Some(Door::open(cell, edge))
    }
}
