//! A square maze as a tile map, for games and other programs: 1 is solid and 0 is free, and the top line comes first.
//!
//! ```text
//!   +   +---+        1,0,1,1,1
//!   | S   G |        1,0,0,0,1
//!   +---+   +        1,1,1,0,1
//! ```

use std::io::{self, Write};

use crate::base::error::{Error, Result};
use crate::maze::{Cell, Door, Grid, Maze, Shape, Side};

/// For each tile, whether it is solid. The bottom row comes first, as in a grid.
pub struct Tiles {
    cols: usize,
    is_solid: Vec<bool>,
    /// Whether the start and the goal are gaps in the border, so that the file shows them.
    pub shows_the_ends: bool,
}

pub fn check(grid: &Grid) -> Result<()> {
    if grid.shape() == Some(Shape::Square) && !grid.is_a_lattice() {
        return Ok(());
    }
    Err(Error::input("A .csv holds a square maze with one floor: save this maze as .json."))
}

impl Tiles {
    /// The maze has passed [`check`].
    pub fn of(maze: &Maze) -> Tiles {
        Tiles::of_blocks(maze).unwrap_or_else(|| Tiles::of_walls(maze))
    }

    /// A tile for each cell, for each wall, and for each post between walls.
    fn of_walls(maze: &Maze) -> Tiles {
        let [cells_in_a_row, _] = size_of(maze);
        let [cols, rows] = size_of(maze).map(|length| 2 * length + 1);
        let mut tiles = Tiles { cols, is_solid: vec![true; cols * rows], shows_the_ends: true };
        let tile_of = |cell: Cell| {
            let place = maze.grid.place_of(cell).index();
            let (row, col) = (place / cells_in_a_row, place % cells_in_a_row);
            (2 * row + 1) * cols + 2 * col + 1
        };
        for cell in maze.grid.cells() {
            tiles.is_solid[tile_of(cell)] = false;
        }
        for (a, b) in maze.each_passage() {
            tiles.is_solid[tile_of(a).midpoint(tile_of(b))] = false;
        }
        for Door { cell, gap } in [maze.entrance, maze.exit] {
            let tile = match Side::ALL.into_iter().find(|&side| gap == Some(side.into())) {
                Some(Side::Top) => tile_of(cell) + cols,
                Some(Side::Bottom) => tile_of(cell) - cols,
                Some(Side::Left) => tile_of(cell) - 1,
                Some(Side::Right) => tile_of(cell) + 1,
                None => tile_of(cell),
            };
            tiles.is_solid[tile] = false;
            tiles.shows_the_ends &= tiles.is_at_border(tile);
        }
        tiles
    }

    /// A maze of blocks inside a border of blocks is a tile map already. So an opened .csv is saved as it was.
    fn of_blocks(maze: &Maze) -> Option<Tiles> {
        let grid = &maze.grid;
        if !grid.has_blocks() || maze.passage_count() < grid.inner_walls().len() {
            return None;
        }
        let is_solid = grid.whole().cells().map(|place| grid.cell_in(place).is_none()).collect();
        let tiles = Tiles { cols: size_of(maze)[0], is_solid, shows_the_ends: false };
        let gaps: Vec<Cell> =
            grid.cells().filter(|&cell| tiles.is_at_border(grid.place_of(cell).index())).collect();
        let shows_the_ends = gaps.contains(&maze.start()) && gaps.contains(&maze.goal());
        (gaps.len() <= 2).then_some(Tiles { shows_the_ends, ..tiles })
    }

    fn is_at_border(&self, tile: usize) -> bool {
        let last_row = self.is_solid.len() / self.cols - 1;
        [0, last_row].contains(&(tile / self.cols)) || [0, self.cols - 1].contains(&(tile % self.cols))
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        for row in self.is_solid.chunks(self.cols).rev() {
            let digits: Vec<&str> = row.iter().map(|&is_solid| if is_solid { "1" } else { "0" }).collect();
            writeln!(out, "{}", digits.join(","))?;
        }
        Ok(())
    }
}

fn size_of(maze: &Maze) -> [usize; 2] {
    let lengths = maze.grid.lengths();
    [lengths[0], lengths[1]]
}
