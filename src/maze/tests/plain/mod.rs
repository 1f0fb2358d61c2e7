//! Compares each step of each algorithm, and all that it shows, with a plain version of that algorithm.
//!
//! A plain version is loops and lists, as in a textbook. It shares only the grid and the dice with the real one.

mod growing;
mod ranked;
mod rows;
mod searches;
mod walks;

use std::collections::{BTreeMap, BTreeSet};

pub use ranked::estimates;

use super::{grids, passage_set, recipe};
use crate::base::words::{Word, count};
use crate::maze::explain::*;
use crate::maze::solvers::Solver;
use crate::maze::{Algorithm, Builder, Cell, Dice, Doors, Maze, Step};

/// What should show after one step.
#[derive(Default)]
struct Expected {
    step: Option<Step>,
    sentence: String,
    /// Some words of the highlighted line of pseudocode. A `|` separates alternatives.
    lit: &'static str,
    progress: String,
    title: String,
    rows: Vec<String>,
    marks: Marks,
    /// The answers to the questions that may be asked at this step.
    answers: Vec<ExpectedAnswer>,
}

struct ExpectedAnswer {
    /// Some words that every question of this kind has.
    kind: &'static str,
    /// Some words that tell this question from others of its kind.
    detail: String,
    answer: String,
}

/// A plain version writes down here what it expects at each step.
pub struct Log {
    /// A builder only uses its names, neighbors and doors. A solver also uses its passages.
    maze: Maze,
    dice: Dice,
    passages: BTreeSet<(Cell, Cell)>,
    expected: Vec<Expected>,
}

impl Log {
    fn name(&self, cell: Cell) -> String {
        self.maze.name(cell)
    }

    fn names(&self, cells: impl IntoIterator<Item = Cell>) -> Vec<String> {
        cells.into_iter().map(|cell| self.name(cell)).collect()
    }

    fn neighbors(&self, cell: Cell, test: impl Fn(&Cell) -> bool) -> Vec<Cell> {
        self.maze.neighbors(cell).into_iter().filter(test).collect()
    }

    fn choose(&mut self, cells: &[Cell]) -> Cell {
        cells[self.dice.below(cells.len())]
    }

    fn heads(&mut self) -> bool {
        self.dice.below(2) == 1
    }

    fn note(&mut self, step: Option<Step>, lit: &'static str, sentence: String) {
        match step {
            Some(Step::Carve { from, to }) => assert!(self.passages.insert((from.min(to), from.max(to)))),
            Some(Step::Wall { from, to }) => assert!(self.passages.remove(&(from, to))),
            _ => {}
        }
        let progress = format!("{} of {}", self.passages.len(), count(self.maze.cell_count() - 1, "passage"));
        self.expected.push(Expected {
            step,
            lit,
            sentence,
            progress,
            marks: Marks::new(self.maze.cell_count(), true),
            ..Expected::default()
        });
    }

    fn last(&mut self) -> &mut Expected {
        self.expected.last_mut().unwrap()
    }

    fn memory(&mut self, title: String, rows: Vec<String>) {
        self.last().title = title;
        self.last().rows = rows;
    }

    /// Expects the progress and the tints of a maze that has grown from one cell to these cells.
    fn grown(&mut self, cells: &BTreeSet<Cell>) {
        self.last().progress = format!("{} of {} cells", cells.len(), self.maze.cell_count());
        self.last().marks.tint(cells.iter().copied(), Tint::Finished);
    }

    fn answer(&mut self, question: &'static str, option: &str) {
        self.last().answers.push(ExpectedAnswer {
            kind: question,
            detail: String::new(),
            answer: option.into(),
        });
    }

    fn answer_about(&mut self, question: &'static str, cell: &str, option: &str) {
        self.last().answers.push(ExpectedAnswer {
            kind: question,
            detail: format!("cost of {cell}"),
            answer: option.into(),
        });
    }

    fn answer_cells(&mut self, question: &'static str, cells: &[Cell]) {
        self.answer(question, &as_answer(cells));
    }
}

fn as_answer(cells: &[Cell]) -> String {
    let sorted: BTreeSet<&Cell> = cells.iter().collect();
    format!("{sorted:?}")
}

/// An algorithm may number its sets in any way, so this numbers them again in the order of the cells.
fn renumbered(mut marks: Marks) -> Marks {
    let mut numbers = BTreeMap::new();
    for (cell, number) in &mut marks.numbers {
        if let Tint::Group(group) = marks.tints[cell.index()] {
            assert_eq!(std::mem::take(number), group as usize);
        }
    }
    for tint in &mut marks.tints {
        if let Tint::Group(group) = tint {
            let next = numbers.len() as u32;
            *group = *numbers.entry(*group).or_insert(next);
        }
    }
    marks
}

/// Writes a row as a plain version does. The number of a set is checked against the marks, and then left out.
fn as_text(row: &MemoryRow, marks: &Marks) -> String {
    let Tint::Group(group) = row.tint else { return format!("{} {}", row.name, row.detail).trim().into() };
    assert_eq!(marks.tints[row.cell.index()], row.tint);
    match row.detail.split_once(' ') {
        Some(("set", number)) if number == group.to_string() => row.name.clone(),
        Some((size, "cells"))
            if size.parse() == Ok(marks.tints.iter().filter(|&&tint| tint == row.tint).count()) =>
        {
            row.detail.clone()
        }
        _ => format!("{} {}", row.name, row.detail),
    }
}

/// Whether each question was ever asked, and each line with a tag ever lit.
type Seen = BTreeMap<String, bool>;

fn compare(mut algorithm: Box<dyn Algorithm>, mut maze: Maze, log: Log, seen: &mut Seen) {
    for (number, note) in log.expected.iter().enumerate() {
        if number > 0 {
            let step = algorithm.step(&mut maze).or_else(|| {
                algorithm = algorithm.successor(&maze)?;
                algorithm.step(&mut maze)
            });
            assert_eq!(step, note.step, "step {number} on {}", maze.grid);
        }
        let now = Moment { maze: &maze, last: note.step, uses_letters: false };
        let title = algorithm.code()[0].title;
        let context = format!("{title}, step {number} on {}", maze.grid);
        let story = algorithm.story(now);
        let memory = algorithm.memory(now);
        let mut marks = Marks::new(maze.cell_count(), true);
        algorithm.mark(now, &mut marks);
        let rows = memory.folded(usize::MAX).into_iter().map(|shown| match shown {
            FoldedRow::Row(row, _) => as_text(row, &marks),
            FoldedRow::Omitted(_) => panic!("the grid is too large for {context}"),
        });
        assert_eq!(
            (&story.sentence, &algorithm.progress(now)),
            (&note.sentence, &note.progress),
            "{context}"
        );
        let rows: Vec<String> = rows.collect();
        assert_eq!((&memory.title, &rows), (&note.title, &note.rows), "{context}");
        assert_eq!(renumbered(marks), renumbered(note.marks.clone()), "{context}");
        for code in algorithm.code() {
            check_lit(code, story.tags, note, seen);
        }

        let Some(next) = algorithm.clone().step(&mut maze.clone()) else { continue };
        for expected in &note.answers {
            seen.entry(format!("{title}: {}", expected.kind)).or_insert(false);
        }
        for Question { text, answer, wall, .. } in algorithm.questions(now, next) {
            let matches =
                |expected: &&ExpectedAnswer| text.contains(expected.kind) && text.contains(&expected.detail);
            let expected = note.answers.iter().find(matches).unwrap_or_else(|| panic!("{text} {context}"));
            let given = if let Answer::Choice { options, right } = answer {
                options[right].clone()
            } else {
                as_answer(answer.cells())
            };
            assert!(
                given == expected.answer && wall.is_none_or(|wall| wall == next.cells()),
                "{text} {given} {context}"
            );
            seen.insert(format!("{title}: {}", expected.kind), true);
        }
    }
    assert_eq!(algorithm.step(&mut maze), None);
    assert_eq!(passage_set(&maze), log.passages);
}

fn check_lit(code: &Listing, tags: &str, note: &Expected, seen: &mut Seen) {
    let pseudocode = code.lines(Language::Pseudocode, tags);
    let rust = code.lines(Language::Rust, tags);
    let is_right =
        |line: &CodeLine| line.is_highlighted && note.lit.split('|').any(|words| line.text.contains(words));
    let title = code.title;
    let sentence = &note.sentence;
    assert!(pseudocode.iter().any(is_right), "{title}: the wrong pseudocode is highlighted at: {sentence}");
    assert!(rust.iter().any(|line| line.is_highlighted), "{title}: no Rust is highlighted at: {sentence}");
    assert!(pseudocode.len() <= 12, "{title}: the pseudocode has more than 12 lines");
    assert!(rust.len() <= 28, "{title}: the Rust that is shown has more than 28 lines");
    assert!(rust[0].text.starts_with("fn "), "{title}: the Rust that is shown must begin with a function");
    for CodeLine { text, .. } in rust.iter().chain(&pseudocode) {
        assert!(text.len() <= 50, "{title}: this line is longer than 50 characters: {text}");
        assert!(!text.contains('#'), "{title}: a tag must be at the end of its line: {text}");
    }
    for (line, written) in
        pseudocode.iter().zip(code.pseudocode.lines().skip(1)).filter(|(_, written)| written.contains('#'))
    {
        *seen.entry(format!("{}: {written}", code.title)).or_default() |= line.is_highlighted;
    }
}

fn assert_all_seen(seen: Seen) {
    assert!(seen.len() > 10);
    let unseen: Vec<&String> = seen.keys().filter(|&key| !seen[key]).collect();
    assert!(unseen.is_empty(), "{unseen:?}");
}

fn small_recipes() -> impl Iterator<Item = crate::maze::Recipe> {
    let grids =
        grids().into_iter().filter(|grid| grid.cell_count() < 50).chain(crate::maze::Grid::square(6, 5));
    grids.flat_map(|grid| (0..3).map(move |seed| recipe(Ok(grid.clone()), seed).with_doors(Doors::Closed)))
}

#[test]
fn every_step_of_every_builder_is_true() {
    let mut seen = Seen::new();
    let recipes =
        Builder::all().flat_map(|builder| small_recipes().map(move |recipe| recipe.with_builder(builder)));
    for recipe in recipes.filter(|recipe| recipe.check().is_ok()) {
        let mut log = Log {
            maze: Maze::new(recipe.grid.clone()),
            dice: recipe.new_dice().unwrap(),
            passages: BTreeSet::new(),
            expected: Vec::new(),
        };
        match recipe.builder {
            Builder::Backtracker => growing::backtracker(&mut log),
            Builder::Prim => growing::prim(&mut log),
            Builder::Kruskal => growing::kruskal(&mut log),
            Builder::Wilson => walks::wilson(&mut log),
            Builder::AldousBroder => walks::aldous_broder(&mut log),
            Builder::HuntAndKill => walks::hunt_and_kill(&mut log),
            Builder::BinaryTree => rows::binary_tree(&mut log),
            Builder::Sidewinder => rows::sidewinder(&mut log),
            Builder::Eller => rows::eller(&mut log),
            Builder::Division => rows::division(&mut log),
        }
        let (maze, builder) = recipe.start_builder().unwrap();
        compare(builder, maze, log, &mut seen);
    }
    assert_all_seen(seen);
}

#[test]
fn every_step_of_every_search_and_of_its_way_back_is_true() {
    let mut seen = Seen::new();
    for (recipe, solver) in
        small_recipes().flat_map(|recipe| Solver::all().map(move |solver| (recipe.clone(), solver)))
    {
        // The plain wall follower only knows a square's four directions. shortest_paths.rs tests the other shapes.
        if solver == Solver::WallFollower && recipe.grid.whole_square().is_none() {
            continue;
        }
        let with_doors = recipe.clone().with_doors(Doors::Farthest);
        let middle = Cell(recipe.grid.cell_count() as u32 / 2);
        let rough = with_doors.clone().with_loops(70).with_mud(40);
        for recipe in [
            with_doors.clone(),
            with_doors.with_loops(40),
            rough.clone().with_start(&recipe.grid.address(middle)),
            rough,
        ] {
            let maze = recipe.build().unwrap();
            let mut log = Log {
                maze: maze.clone(),
                dice: recipe.new_dice().unwrap(),
                passages: passage_set(&maze),
                expected: Vec::new(),
            };
            match solver {
                Solver::BreadthFirst => searches::breadth_first(&mut log),
                Solver::DepthFirst => searches::depth_first(&mut log),
                Solver::Dijkstra => ranked::cheapest_first(&mut log, false),
                Solver::AStar => ranked::cheapest_first(&mut log, true),
                Solver::Greedy => ranked::greedy(&mut log),
                Solver::WallFollower => ranked::wall_follower(&mut log),
            }
            compare((solver.about().start)(&maze), maze, log, &mut seen);
        }
    }
    assert_all_seen(seen);
}
