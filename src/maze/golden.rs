//! The lines of `tests/data/golden-mazes.txt`. The desktop and the browser are both held to them.

use super::{Builder, Cell, Door, Edge, Grid, Maze, Outline, Recipe, fnv1a, outlines};
use crate::base::words::Word;

pub fn golden_lines() -> Vec<String> {
    let grids = [
        Grid::square(12, 10),
        Grid::square(1, 7),
        Grid::square(150, 90),
        Grid::round(9),
        Grid::lattice(&[4, 3, 3, 2]),
        Grid::lattice(&[6, 5, 3]),
        Grid::hex(11, 13),
        Grid::triangle(15, 9),
        Grid::square(15, 14).and_then(|grid| grid.with_outline(&Outline::Heart)),
        Grid::hex(36, 20).and_then(|grid| grid.with_outline(&Outline::text("BO")?)),
        Grid::triangle(27, 15).and_then(|grid| grid.with_outline(&Outline::Star)),
    ];
    let mut lines = outlines::golden::lines();
    for (grid, builder) in grids.iter().flat_map(|grid| Builder::all().map(move |builder| (grid, builder))) {
        for seed in ["42", "Café 12-3"] {
            let recipe = Recipe::new(grid.clone().unwrap(), seed.parse().unwrap()).with_builder(builder);
            if recipe.check().is_err() {
                continue;
            }
            let numbers = |(a, b): (Cell, Cell)| format!("{}-{} ", a.0, b.0);
            let usable = recipe.grid.about().doors.iter().filter(|doors| doors.check(&recipe.grid).is_ok());
            let mazes: Vec<Maze> =
                usable.map(|&doors| recipe.clone().with_doors(doors).build().unwrap()).collect();
            let side = |door: Door| door.gap.map_or("shut", Edge::word);
            let doors: String = mazes
                .iter()
                .map(|maze| {
                    format!(
                        "{}{}{} ",
                        numbers((maze.start(), maze.goal())),
                        side(maze.entrance),
                        side(maze.exit)
                    )
                })
                .collect();
            let passages: String = mazes[0].each_passage().map(numbers).collect();
            let extras: String = recipe.extra_passages(&mazes[0], 5).into_iter().map(numbers).collect();
            let hashes = [passages, doors, extras].map(|text| format!("{:016x}", fnv1a(&text))).join(" ");
            lines.push(format!("{hashes} {} {} {}", recipe.grid, builder.word(), recipe.seed));
        }
    }
    lines
}
