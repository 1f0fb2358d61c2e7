//! The carving sheet: the student carves a maze from printed rolls of a die.
//!
//! The real builder shuffles its lists, which nobody wants to do by hand. So the builder runs first, and for each of
//! its choices the sheet gets a roll that leads to the same choice.

use super::letters::{letter, letters, stack_letters};
use super::pictures::Pictures;
use super::sheet::Problem;
use super::table::{Table, TableColumn};
use crate::base::words::Word;
use crate::export::paper::phrases;
use crate::maze::builders::CARVING_RULE;
use crate::maze::explain::Moment;
use crate::maze::{BuiltMaze, Cell, Dice, Recipe, Step, fnv1a};

const FACES_OF_A_DIE: usize = 6;

pub fn carving(found: &BuiltMaze) -> Problem {
    let mut paragraphs = vec![
        phrases::carving::task(&letter(&found.maze, Cell::FIRST)),
        phrases::rule(CARVING_RULE),
        phrases::carving::HOW_TO_DRAW.into(),
    ];
    if found.maze.grid.has_stairs() {
        paragraphs.push(phrases::carving::FLOORS_ARE_NEIGHBORS.into());
    }
    let columns = vec![
        TableColumn::new(phrases::carving::POPS_COLUMN, 32.0),
        TableColumn::new(phrases::carving::TOP_COLUMN, 30.0),
        TableColumn::new(phrases::carving::UNVISITED_COLUMN, 70.0),
        TableColumn { is_given: true, ..TableColumn::new(phrases::carving::ROLL_COLUMN, 28.0) },
        TableColumn::new(phrases::carving::CARVE_TO_COLUMN, 50.0),
        TableColumn::new(phrases::STACK_COLUMN, 250.0),
    ];
    let rows = rows(&found.recipe);
    Problem {
        title: phrases::carving::title(found.recipe.builder.word()),
        paragraphs,
        table: Table { columns, length: rows.len(), rows },
        questions: Vec::new(),
        pictures: Pictures::EmptyGrid,
    }
}

fn rows(recipe: &Recipe) -> Vec<Vec<String>> {
    let (mut maze, mut builder) = recipe.start_builder().expect("this recipe has made a maze");
    let mut dice = Dice::from_number(fnv1a(&recipe.seed.to_string()));
    let mut rows = Vec::new();
    let mut pops = 0;
    while let Some(step) = builder.step(&mut maze) {
        let Step::Carve { from, to } = step else {
            pops += 1;
            continue;
        };
        // A cell with no passage is unvisited. The cell `to` was unvisited too, until this step.
        let mut choices = maze.grid.neighbors_where(from, |next| next == to || maze.exits(next).is_empty());
        choices.sort_unstable();
        let leads_there = |roll: &usize| choices[(roll - 1) % choices.len()] == to;
        let possible_rolls: Vec<usize> = (1..=FACES_OF_A_DIE).filter(leads_there).collect();
        let roll = possible_rolls[dice.below(possible_rolls.len())];
        let stack = builder.memory(Moment { maze: &maze, last: Some(step), uses_letters: true });
        rows.push(vec![
            pops.to_string(),
            letter(&maze, from),
            letters(&maze, choices),
            roll.to_string(),
            letter(&maze, to),
            stack_letters(&maze, &stack),
        ]);
        pops = 0;
    }
    rows
}
