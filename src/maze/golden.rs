//! The lines of `tests/data/golden-mazes.txt`. The desktop and the browser must both produce them.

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
    for grid in grids.map(Result::unwrap) {
        for builder in Builder::all() {
            for seed in ["42", "Café 12-3"] {
                let recipe = Recipe::new(grid.clone(), seed.parse().unwrap()).with_builder(builder);
                if recipe.check().is_ok() {
                    lines.push(line(&recipe));
                }
            }
        }
    }
    lines
}

/// Hashes a recipe's passages, its doors of every kind, and its first extra passages.
fn line(recipe: &Recipe) -> String {
    let usable_doors = recipe.grid.about().doors.iter().filter(|doors| doors.check(&recipe.grid).is_ok());
    let mazes: Vec<Maze> =
        usable_doors.map(|&doors| recipe.clone().with_doors(doors).build().unwrap()).collect();
    let passages: String = mazes[0].iter_passages().map(describe_pair).collect();
    let doors: String = mazes.iter().map(describe_doors).collect();
    let extras: String = recipe.extra_passages(&mazes[0], 5).into_iter().map(describe_pair).collect();
    let hashes = [passages, doors, extras].map(|text| format!("{:016x}", fnv1a(&text))).join(" ");
    format!("{hashes} {} {} {}", recipe.grid, recipe.builder.word(), recipe.seed)
}

fn describe_pair((a, b): (Cell, Cell)) -> String {
    format!("{}-{} ", a.0, b.0)
}

fn describe_doors(maze: &Maze) -> String {
    let side = |door: Door| door.gap.map_or("shut", Edge::word);
    let cells = describe_pair((maze.start(), maze.goal()));
    format!("{cells}{}{} ", side(maze.entrance), side(maze.exit))
}
