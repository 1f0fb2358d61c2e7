mod pinned;
mod plain;
mod properties;
pub mod shortest_paths;
mod statistics;
mod tiles;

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
    let squares = [(1, 2), (2, 1), (1, 9), (8, 1), (2, 2), (3, 5), (12, 10)]
        .map(|(cols, rows)| Grid::square(cols, rows));
    let lattices: [&[usize]; 5] = [&[5], &[3, 4], &[3, 3, 3], &[2, 1, 3], &[2, 3, 2, 2]];
    let tiled = [(2, 1), (2, 2), (3, 1), (2, 5), (7, 4)]
        .into_iter()
        .flat_map(|(cols, rows)| Shape::all().skip(2).map(move |shape| (shape.about().grid)(&[cols, rows])));
    let rings = Shape::all().filter(|&shape| shape != Shape::Round).map(|shape| Ok(with_a_hole(shape)));
    squares
        .into_iter()
        .chain([2, 3, 7].map(Grid::round))
        .chain(lattices.map(Grid::lattice))
        .chain(tiled.chain([Grid::hex(1, 5)]).chain(rings))
        .map(Result::unwrap)
        .collect()
}

const HOLE: Cell = Cell(2 * 8 + 3);

/// An outline that lacks a corner, a column at its right, and its middle cell.
pub fn with_a_hole(shape: Shape) -> Grid {
    let whole = (shape.about().grid)(&[8, 5]).unwrap();
    whole.cut_out(|place| ![Cell::FIRST, HOLE].contains(&place) && place.0 % 8 < 7).unwrap()
}

/// Each grid with each builder that works on it, and a few seeds.
pub fn recipes(seeds: u64) -> impl Iterator<Item = Recipe> {
    grids().into_iter().flat_map(move |grid| {
        let each_seed = move |builder| (0..seeds).map(move |seed| (builder, seed));
        let recipe = move |(builder, seed)| {
            Recipe::new(grid.clone(), Seed::number(seed)).with_builder(builder).with_doors(Doors::Closed)
        };
        Builder::all().flat_map(each_seed).map(recipe).filter(|recipe| recipe.check().is_ok())
    })
}
