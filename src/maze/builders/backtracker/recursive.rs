//! The backtracker as a function that calls itself.
//!
//! The window shows this text, and a test holds that `backtracker.rs` takes the very same steps.
//! Real mazes are carved there, because a large grid needs more calls than the call stack can hold.

use crate::maze::{Cell, Dice, Maze};

pub fn carve(maze: &mut Maze, dice: &mut Dice, cell: Cell) {
    let mut to_try = maze.neighbors(cell); // #enter
    to_try.retain(|&n| !maze.is_visited(n)); // #enter
    dice.shuffle(&mut to_try); // #enter
    for next in to_try {
        if !maze.is_visited(next) {
            maze.carve(cell, next); // #carve
            carve(maze, dice, next); // #push
        }
    }
    // Return to the cell before. // #pop
}

#[test]
fn the_stack_machine_takes_the_recursions_very_steps() {
    use crate::maze::tests::{recipe, recipes};
    use crate::maze::{Builder, DiceKind, Grid, Step};

    let with_python = recipe(Grid::square(9, 7), 5).with_dice(DiceKind::Python);
    for recipe in recipes(3).filter(|recipe| recipe.builder == Builder::Backtracker).chain([with_python]) {
        let mut maze = Maze { carves: Some(Vec::new()), ..Maze::new(recipe.grid.clone()) };
        carve(&mut maze, &mut recipe.new_dice().unwrap(), Cell::FIRST);
        // A call returns when the next carve is not from its cell, and at the end.
        let mut calls = vec![Cell::FIRST];
        let mut expected = Vec::new();
        for (from, to) in
            maze.carves.unwrap().into_iter().map(|(from, to)| (from, Some(to))).chain([(Cell::FIRST, None)])
        {
            while let Some(done) = calls.pop_if(|cell| *cell != from) {
                expected.push(Step::Backtrack { from: done, to: calls[calls.len() - 1] });
            }
            expected.extend(to.map(|to| Step::Carve { from, to }));
            calls.extend(to);
        }
        assert_eq!(recipe.steps().unwrap().collect::<Vec<_>>(), expected);
    }
}
