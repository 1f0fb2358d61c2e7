//! Tests of the whole folder, and the grids and recipes that other tests share.

mod explaining;
mod pinned;
mod plain;
mod properties;
pub mod shortest_paths;
mod statistics;
mod tiles;

use std::collections::BTreeSet;

use super::*;
use crate::base::words::Word;

pub fn recipe(grid: crate::base::error::Result<Grid>, seed: impl ToString) -> Recipe {
    Recipe::new(grid.unwrap(), seed.to_string().parse().unwrap())
}

/// Dice for a property test.
pub fn dice(seed: &str) -> Dice {
    recipe(Grid::square(2, 2), seed).new_dice().unwrap()
}

/// Every shape, with the awkward sizes among them.
pub fn grids() -> Vec<Grid> {
    let mut grids = Vec::new();
    for (cols, rows) in [(1, 2), (2, 1), (1, 9), (8, 1), (2, 2), (3, 5), (12, 10)] {
        grids.push(Grid::square(cols, rows));
    }
    grids.extend([2, 3, 7].map(Grid::round));
    let lattices: [&[usize]; 5] = [&[5], &[3, 4], &[3, 3, 3], &[2, 1, 3], &[2, 3, 2, 2]];
    grids.extend(lattices.map(Grid::lattice));
    for lengths in [[2, 1], [2, 2], [3, 1], [2, 5], [7, 4]] {
        for shape in Shape::all().filter(|shape| ![Shape::Square, Shape::Round].contains(shape)) {
            grids.push((shape.about().make_grid)(&lengths));
        }
    }
    grids.push(Grid::hex(1, 5));
    for shape in Shape::all().filter(|&shape| shape != Shape::Round) {
        grids.push(Ok(with_a_hole(shape)));
    }
    grids.into_iter().map(Result::unwrap).collect()
}

const HOLE: Cell = Cell(2 * 8 + 3);

/// An outline that lacks a corner, a column at its right, and its middle cell.
pub fn with_a_hole(shape: Shape) -> Grid {
    let whole = (shape.about().make_grid)(&[8, 5]).unwrap();
    whole.cut_out(|place| ![Cell::FIRST, HOLE].contains(&place) && place.0 % 8 < 7).unwrap()
}

/// Each grid with each builder that works on it, and a few seeds.
pub fn recipes(seeds: u64) -> impl Iterator<Item = Recipe> {
    let mut recipes = Vec::new();
    for grid in grids() {
        for builder in Builder::all() {
            for seed in 0..seeds {
                let recipe = Recipe::new(grid.clone(), Seed::from_number(seed));
                recipes.push(recipe.with_builder(builder).with_doors(Doors::Closed));
            }
        }
    }
    recipes.into_iter().filter(|recipe| recipe.check().is_ok())
}

fn passage_set(maze: &Maze) -> BTreeSet<(Cell, Cell)> {
    maze.passages().into_iter().collect()
}
