//! The carving sheet: the student carves a maze from printed rolls of a die.
//!
//! The real builder shuffles its lists, which nobody wants to do by hand. So the builder runs first, and for each of
//! its choices the sheet gets a roll that leads to the same choice.

use super::letters::{letter, letters, stack_letters};
use super::pictures::Pictures;
use super::sheet::Problem;
use super::table::{Table, TableColumn};
use crate::export::paper::phrases::Phrases;
use crate::maze::explain::Moment;
use crate::maze::{BuiltMaze, Cell, Dice, Recipe, Step, fnv1a};

const FACES_OF_A_DIE: usize = 6;

pub fn carving(found: &BuiltMaze, phrases: Phrases) -> Problem {
    let mut paragraphs = vec![
        phrases.with("carving-task", &[("first", &letter(&found.maze, Cell::FIRST))]),
        phrases.get("carving-rule"),
        phrases.get("carving-how-to-draw"),
    ];
    if found.maze.grid.has_stairs() {
        paragraphs.push(phrases.get("carving-floors-are-neighbors"));
    }
    let columns = vec![
        TableColumn::new(phrases.get("column-pops"), 32.0),
        TableColumn::new(phrases.get("column-top"), 30.0),
        TableColumn::new(phrases.get("column-unvisited"), 70.0),
        TableColumn { is_given: true, ..TableColumn::new(phrases.get("column-roll"), 28.0) },
        TableColumn::new(phrases.get("column-carve-to"), 50.0),
        TableColumn::new(phrases.get("column-stack"), 250.0),
    ];
    let rows = rows(&found.recipe);
    Problem {
        title: phrases.get("carving-title"),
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
