//! A maze to carve from printed rolls of a die.
//!
//! The builder's own dice shuffle, which nobody wants to do by hand. So the builder runs first, and for each of its
//! choices the sheet gets a roll that leads to that same choice.

use super::table::{Heading, Table};
use super::{Pictures, Problem, letter, letters, stack};
use crate::base::words::Word;
use crate::maze::builders::CARVING_RULE;
use crate::maze::explain::Moment;
use crate::maze::{Cell, Dice, Found, Recipe, Step, fnv1a};

const FACES: usize = 6;

impl Problem {
    pub fn of_carving(Found { recipe, maze, .. }: &Found) -> Problem {
        let first = letter(maze, Cell::FIRST);
        let mut paragraphs = vec![
            format!(
                "Carve the maze that the rolls give. At first only {first} is visited, and only {first} is on the \
                 stack. Fill in a row for each roll, as the first shows."
            ),
            format!("Rule: {CARVING_RULE}"),
            "Join the letters of each passage in the grid. At the end, draw every wall that no line crosses."
                .into(),
        ];
        if maze.grid.has_stairs() {
            paragraphs.push("Cells in the same place on the next floor are neighbors too.".into());
        }
        let columns = vec![
            Heading::new("Pops", 32.0),
            Heading::new("Top", 30.0),
            Heading::new("Unvisited", 70.0),
            Heading { is_given: true, ..Heading::new("Roll", 28.0) },
            Heading::new("Carve to", 50.0),
            Heading::new("Stack afterwards, top at the right", 250.0),
        ];
        let rows = rows(recipe);
        Problem {
            name: format!("Carving with the {}", recipe.builder.word()),
            paragraphs,
            table: Table { columns, length: rows.len(), rows },
            results: Vec::new(),
            pictures: Pictures::EmptyGrid,
        }
    }
}

fn rows(recipe: &Recipe) -> Vec<Vec<String>> {
    let (mut maze, mut builder) = recipe.start().expect("this recipe has made a maze");
    let mut dice = Dice::of_number(fnv1a(&recipe.seed.to_string()));
    let (mut rows, mut pops) = (Vec::new(), 0);
    while let Some(step) = builder.step(&mut maze) {
        let Step::Carve { from, to } = step else {
            pops += 1;
            continue;
        };
        let mut choices = maze.grid.neighbors_that(from, |next| next == to || maze.exits(next).is_empty());
        choices.sort_unstable();
        let rolls = Vec::from_iter((1..=FACES).filter(|roll| choices[(roll - 1) % choices.len()] == to));
        let memory = builder.memory(Moment { maze: &maze, last: Some(step), uses_letters: true });
        rows.push(vec![
            std::mem::take(&mut pops).to_string(),
            letter(&maze, from),
            letters(&maze, choices),
            rolls[dice.below(rolls.len())].to_string(),
            letter(&maze, to),
            stack(&maze, &memory),
        ]);
    }
    rows
}
