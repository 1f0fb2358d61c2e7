//! Saves Kruskal time on a huge grid, and changes nothing.
//!
//! Its walls come from all over the grid, so each has to wait for memory that is far from the processor.
//! But memory that is asked for all at once arrives all at once, and then stays near for a while.

use std::hint::black_box;

use super::sets::Sets;
use crate::maze::Maze;
use crate::maze::cell::WallNumber;

pub const WALLS: usize = 64;
const CELLS_THAT_STAY_NEAR: usize = 200_000;

/// Reads what the next so many walls will need: their bits in the maze, and their cells' ancestors.
pub fn fetch(maze: &Maze, sets: &Sets, coming: &[WallNumber]) {
    if maze.cell_count() < CELLS_THAT_STAY_NEAR {
        return;
    }
    let coming = &coming[..coming.len().min(WALLS)];
    black_box(coming.iter().filter(|wall| maze.open.contains(wall.0)).count());
    let mut cells = [[0; 2]; WALLS];
    for (pair, &wall) in cells.iter_mut().zip(coming) {
        let (a, b) = maze.grid.ends(wall);
        *pair = [a.index(), b.index()];
    }
    for _generation in 0..3 {
        for cell in cells.as_flattened_mut() {
            *cell = sets.up(*cell);
        }
    }
    black_box(cells);
}
