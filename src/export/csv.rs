//! Writes a square maze as a tile map, for games and other programs. 1 is solid and 0 is free. The top row comes first.
//!
//! ```text
//!   +   +---+        1,0,1,1,1
//!   | S   G |        1,0,0,0,1
//!   +---+   +        1,1,1,0,1
//! ```

use std::io::{self, Write};

use crate::base::error::{Error, Result};
use crate::maze::{Cell, Door, Grid, Maze, Shape, Side};

pub struct SolidTiles {
    cols: usize,
    /// The bottom row comes first here, as in a grid.
    is_solid: Vec<bool>,
    /// The file shows the start and the goal only if they are gaps in its border.
    pub shows_start_and_goal: bool,
}

pub fn check(grid: &Grid) -> Result<()> {
    if grid.shape() == Some(Shape::Square) && !grid.is_lattice() {
        return Ok(());
    }
    Err(Error::input("A .csv holds a square maze with one floor: save this maze as .json."))
}

impl SolidTiles {
    /// The maze's grid must have passed [`check`].
    pub fn new(maze: &Maze) -> SolidTiles {
        SolidTiles::from_blocks(maze).unwrap_or_else(|| SolidTiles::from_walls(maze))
    }

    /// Makes a tile for each cell, for each wall, and for each corner between walls.
    fn from_walls(maze: &Maze) -> SolidTiles {
        let lengths = maze.grid.lengths();
        let cells_per_row = lengths[0];
        let cols = 2 * cells_per_row + 1;
        let rows = 2 * lengths[1] + 1;
        let tile_of = |cell: Cell| {
            let index = maze.grid.place_of(cell).index();
            let row = index / cells_per_row;
            let col = index % cells_per_row;
            (2 * row + 1) * cols + 2 * col + 1
        };

        let mut map = SolidTiles { cols, is_solid: vec![true; cols * rows], shows_start_and_goal: true };
        for cell in maze.grid.cells() {
            map.is_solid[tile_of(cell)] = false;
        }
        for (a, b) in maze.iter_passages() {
            map.is_solid[tile_of(a).midpoint(tile_of(b))] = false;
        }
        for Door { cell, gap } in [maze.entrance, maze.exit] {
            let tile = match Side::ALL.into_iter().find(|&side| gap == Some(side.into())) {
                Some(Side::Top) => tile_of(cell) + cols,
                Some(Side::Bottom) => tile_of(cell) - cols,
                Some(Side::Left) => tile_of(cell) - 1,
                Some(Side::Right) => tile_of(cell) + 1,
                None => tile_of(cell),
            };
            map.is_solid[tile] = false;
            if !map.is_at_border(tile) {
                map.shows_start_and_goal = false;
            }
        }
        map
    }

    /// A maze of blocks inside a border of blocks is a tile map already. So an opened .csv is saved as it was.
    fn from_blocks(maze: &Maze) -> Option<SolidTiles> {
        let grid = &maze.grid;
        if !grid.has_blocks() || maze.passage_count() < grid.inner_walls().len() {
            return None;
        }
        let is_solid = grid.whole().cells().map(|position| grid.cell_at_place(position).is_none()).collect();
        let mut map = SolidTiles { cols: grid.lengths()[0], is_solid, shows_start_and_goal: false };
        let gaps: Vec<Cell> =
            grid.cells().filter(|&cell| map.is_at_border(grid.place_of(cell).index())).collect();
        if gaps.len() > 2 {
            return None;
        }
        map.shows_start_and_goal = gaps.contains(&maze.start()) && gaps.contains(&maze.goal());
        Some(map)
    }

    fn is_at_border(&self, tile: usize) -> bool {
        let rows = self.is_solid.len() / self.cols;
        let row = tile / self.cols;
        let col = tile % self.cols;
        row == 0 || row == rows - 1 || col == 0 || col == self.cols - 1
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        for row in self.is_solid.chunks(self.cols).rev() {
            let digits: Vec<&str> = row.iter().map(|&is_solid| if is_solid { "1" } else { "0" }).collect();
            writeln!(out, "{}", digits.join(","))?;
        }
        Ok(())
    }
}
