//! What sets one shape of grid apart from another: who is next to whom, and where it all lies.
//!
//! Lengths are in cells: the largest circle in a cell is about 1 wide. The middle of the grid is at the origin.

mod hex;
mod lattice;
mod part;
mod rim;
mod round;
mod rows_and_columns;
mod square;
mod straight_wall;
mod tiled;
mod triangle;

pub use lattice::{ABOUT as LATTICE, Lattice};
pub use part::{Part, Rest};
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
    /// The shapes that a setting can choose. Floors are a lattice of squares, and an outline or blocks leave a part.
    pub enum Shape: About, called "shape" {
        Square => square::ABOUT,
        Round => round::ABOUT,
        Hex => hex::ABOUT,
        Triangle => triangle::ABOUT,
    }
}

/// What a shape's file says of it.
pub struct About {
    /// Printed seeds depend on it, so it can never change.
    pub word: &'static str,
    pub label: &'static str,
    /// In a sentence, and after its size.
    pub called: &'static str,
    pub unit: &'static str,
    /// How to find its cells in the order of their numbers.
    pub order: &'static str,
    /// The settings that give its lengths, and those lengths for each level.
    pub sizes: &'static [&'static str],
    pub levels: &'static [&'static [usize]],
    /// Lengths that leave a letter for each cell.
    pub lettered: &'static [usize],
    /// The first is its default.
    pub doors: &'static [Doors],
    /// How many characters and lines a length of 1 takes in a .txt.
    pub characters: Point,
    /// The narrowest place that a pencil must pass, between the middles of the walls.
    pub gap: f64,
    pub grid: fn(&[usize]) -> Result<Grid>,
}

/// A place for a wall, whether or not one stands there.
#[derive(Debug, Clone, Copy)]
pub enum Wall {
    Inner(WallNumber),
    /// On a round grid the outer edge of a cell counts as its top.
    Outer(Cell, Edge),
}

/// All that the algorithms know of a grid.
pub trait Graph {
    fn about(&self) -> &'static About;
    fn lengths(&self) -> Vec<usize>;
    fn cell_count(&self) -> usize;
    /// Every wall's number is below this. Some numbers go unused.
    fn wall_numbers(&self) -> usize;
    /// The neighbors that pass the test, in the shape's fixed order.
    fn neighbors_that(&self, cell: Cell, test: impl Fn(Cell) -> bool) -> Cells;
    /// The wall between two neighbors.
    fn wall_number(&self, a: Cell, b: Cell) -> WallNumber;
    /// The two cells that a wall stands between.
    fn ends(&self, wall: WallNumber) -> (Cell, Cell);
    /// The fewest steps from one cell to another, if there were no wall and no block.
    fn steps_between(&self, a: Cell, b: Cell) -> u32;

    /// The neighbor behind an edge, in a whole grid of rows and columns.
    fn behind(&self, _cell: Cell, _edge: Edge) -> Option<Cell> {
        None
    }

    /// The start and the goal of a maze with no doors.
    fn far_ends(&self) -> (Cell, Cell) {
        (Cell::FIRST, Cell(self.cell_count() as u32 - 1))
    }

    /// The entrance and the exit, for a kind of doors that only this shape has.
    fn own_doors(&self, _doors: Doors, _dice: impl FnOnce() -> Dice) -> Option<(Door, Door)> {
        None
    }

    /// Every wall between two cells, once: for each cell in turn, those toward its lower-numbered neighbors.
    fn inner_walls(&self) -> Vec<WallNumber> {
        let toward_lower = |cell| {
            let lower = self.neighbors_that(cell, |other| other < cell);
            lower.into_iter().map(move |other| self.wall_number(other, cell))
        };
        (0..self.cell_count() as u32).map(Cell).flat_map(toward_lower).collect()
    }
}

/// All that a picture knows of a grid.
pub trait Geometry {
    /// The numbers by which people know a cell, such as its row and column. They rise with its number.
    fn address(&self, cell: Cell) -> Vec<usize>;
    fn bounds(&self) -> Rect;
    fn center(&self, cell: Cell) -> Point;
    fn area(&self, cell: Cell) -> Area;
    fn cell_at(&self, at: Point) -> Option<Cell>;
    /// Where the wall between two neighbors stands. There is none to draw between two floors.
    fn inner_wall(&self, a: Cell, b: Cell) -> Option<Curve>;
    /// Where one edge of a cell lies, if no cell is behind it.
    fn outer_wall(&self, cell: Cell, edge: Edge) -> Option<Curve>;
    /// Visits every place for a wall, in an order that lets neighboring pieces be joined.
    fn each_wall(&self, visit: impl FnMut(Wall, Curve));
    /// Short texts that help to find a cell by its address, each with its place.
    fn signs(&self) -> Vec<(Point, String)>;

    /// The box around the cells. An outline may leave some of the bounds empty.
    fn extent(&self) -> Rect {
        self.bounds()
    }

    /// A way through these cells that keeps clear of the walls.
    fn route(&self, cells: &[Cell]) -> Vec<Curve> {
        let stretch = |pair: &[Cell]| Curve::Line { from: self.center(pair[0]), to: self.center(pair[1]) };
        cells.windows(2).map(stretch).collect()
    }

    /// The best door for a cell, if it lies at the outside.
    fn door_in(&self, cell: Cell) -> Option<Door> {
        let edge = Edge::ALL.into_iter().find(|&edge| self.outer_wall(cell, edge).is_some())?;
        Some(Door::open(cell, edge))
    }
}
