//! A search to follow by hand. Its table is read off the solver's own machine, as that shows itself after each visit.

use super::table::{Heading, Table};
use super::{Pictures, Problem, has_square_cells, letter, letters, rows_of, stack};
use crate::base::words::Word;
use crate::maze::explain::{Marks, Memory, Moment};
use crate::maze::solvers::{Column, ROOMY_ROWS};
use crate::maze::{Cell, Maze, Solver, Step};

const OFFERS: &str = "For each neighbor, add the edge to this cell's cost. If the neighbor has no cost yet, or the \
    sum is strictly less, it takes that cost, comes from this cell, and waits. Write a lowered cost like 9→7.";

impl Problem {
    pub fn of_search(maze: &Maze, solver: Solver) -> Problem {
        // Only among square cells is every turn plainly right, ahead, left or back.
        let has_turns = has_square_cells(maze);
        let columns = solver.about().columns.iter().copied();
        let columns = Vec::from_iter(columns.filter(|&column| column != Column::Turn || has_turns));
        let rows = rows(maze, solver, &columns);
        let length = match maze.cell_count() {
            cells if walks(solver) => 2 * cells,
            cells if rows.len() > ROOMY_ROWS => cells,
            cells => cells.min(ROOMY_ROWS),
        };
        let columns = columns.into_iter().map(|column| heading(column, solver)).collect();
        let path = solver.search(maze).path().unwrap_or_default().to_vec();
        let has_costs = maze.has_mud() || solver.weighs_costs();
        Problem {
            name: solver.label(),
            paragraphs: [task(maze, solver), givens(maze, solver)].concat(),
            results: results(maze, solver, &path, has_costs),
            table: Table { columns, length: rows.len().max(length), rows },
            pictures: Pictures::MazeAndGraph { path, has_costs },
        }
    }
}

fn has(solver: Solver, column: Column) -> bool {
    solver.about().columns.contains(&column)
}

fn walks(solver: Solver) -> bool {
    has(solver, Column::Turn)
}

fn task(maze: &Maze, solver: Solver) -> Vec<String> {
    let (start, goal) = (letter(maze, maze.start()), letter(maze, maze.goal()));
    let beginning = match maze.entrance.gap {
        _ if !walks(solver) => format!("At first only {start} waits to be visited."),
        Some(_) => format!("Begin in {start}, with its door behind you."),
        None => format!("Begin in {start}, facing up the page."),
    };
    let offers = if solver.weighs_costs() { OFFERS } else { "" };
    vec![
        format!(
            "Search from {start} to {goal}. {beginning} Fill in a row for each visit, as the first shows; you may not \
             need them all. Stop as soon as you visit {goal}, before you look at its neighbors."
        ),
        format!("Rule: {} {offers}", solver.about().rule),
    ]
}

/// Lists say what a rule in words would have to say anew for each shape.
fn givens(maze: &Maze, solver: Solver) -> Vec<String> {
    let for_each_cell = |text: &dyn Fn(Cell) -> String| {
        unbroken(maze.grid.cells().map(|cell| format!("{}: {}", letter(maze, cell), text(cell))))
    };
    let mut givens = Vec::new();
    if has(solver, Column::Queue) || has(solver, Column::Stack) {
        let neighbors = for_each_cell(&|cell| or_dash(letters(maze, maze.exits(cell))));
        givens.push(format!("Take each cell's neighbors in this order. {neighbors}"));
    }
    if has(solver, Column::Estimate) {
        let estimates = for_each_cell(&|cell| maze.steps_to_goal(cell).to_string());
        givens.push(format!("An estimate is the steps to the goal, with no walls. {estimates}"));
    }
    if maze.grid.has_stairs() {
        let stairs = maze.stairs();
        let edge = |(a, b)| format!("{}–{}: {}", letter(maze, a), letter(maze, b), maze.passage_cost(a, b));
        givens.push(format!("The stairs are edges too, at these costs. {}", unbroken(stairs.map(edge))));
    }
    givens
}

/// A line may end between two of these, but never inside one.
fn unbroken(items: impl Iterator<Item = String>) -> String {
    Vec::from_iter(items.map(|item| item.replace(' ', "\u{a0}"))).join(";\u{a0} ")
}

fn or_dash(text: String) -> String {
    if text.is_empty() { "–".into() } else { text }
}

fn results(maze: &Maze, solver: Solver, path: &[Cell], has_costs: bool) -> Vec<(&'static str, String)> {
    let if_found = |text: String| if path.is_empty() { "none".into() } else { text };
    if walks(solver) {
        return vec![("Does it reach the goal?", if path.is_empty() { "no" } else { "yes" }.into())];
    }
    let (measure, length) = match has_costs {
        true => ("Cost", maze.path_cost(path)),
        false => ("Steps", path.len().saturating_sub(1)),
    };
    vec![
        ("Path found", if_found(letters(maze, path.iter().copied()))),
        (measure, if_found(length.to_string())),
    ]
}

fn heading(column: Column, solver: Solver) -> Heading {
    let (text, width) = match column {
        Column::Skipped => ("Popped and skipped", 96.0),
        Column::Visit => ("Visit", 32.0),
        Column::Steps => ("Steps", 36.0),
        Column::Cost => ("Cost", 32.0),
        Column::Estimate => ("Estimate", 44.0),
        Column::From => ("From", 32.0),
        Column::NewCosts => ("New or lowered costs", 135.0),
        Column::Turn => ("Turn to get there", 56.0),
        Column::Queue => ("Queue afterwards, front at the left", 260.0),
        Column::Stack => ("Stack afterwards, top at the right", 260.0),
        Column::RankedQueue => match (solver.weighs_costs(), has(solver, Column::Estimate)) {
            (true, true) => ("Queue afterwards, with totals, next first", 240.0),
            (true, false) => ("Queue afterwards, with costs, next first", 240.0),
            (false, _) => ("Queue afterwards, with estimates, next first", 260.0),
        },
    };
    Heading::new(text, width)
}

fn rows(maze: &Maze, solver: Solver, columns: &[Column]) -> Vec<Vec<String>> {
    let (mut maze, mut rows, mut skipped) = (maze.clone(), Vec::new(), Vec::new());
    let (mut machine, mut numbers_before) = ((solver.about().start)(&maze), vec![(maze.start(), 0)]);
    while let Some(step) = machine.step(&mut maze) {
        let Step::Visit { cell } = step else {
            skipped.push(step.cells().0);
            continue;
        };
        let now = Moment { maze: &maze, last: Some(step), uses_letters: true };
        let mut marks = Marks::new(maze.cell_count(), true);
        machine.mark(now, &mut marks);
        let skipped = std::mem::take(&mut skipped);
        let visit = Visit { maze: &maze, cell, skipped, numbers_before, marks, memory: machine.memory(now) };
        rows.push(columns.iter().map(|&column| visit.text(column)).collect());
        numbers_before = visit.marks.numbers;
    }
    // Where there is no way, the last cells may all be skipped.
    if !skipped.is_empty() {
        let text =
            |&column| if column == Column::Skipped { letters(&maze, skipped.clone()) } else { "–".into() };
        rows.push(columns.iter().map(text).collect());
    }
    rows
}

/// What a solver shows just after it has visited a cell.
struct Visit<'a> {
    maze: &'a Maze,
    cell: Cell,
    skipped: Vec<Cell>,
    numbers_before: Vec<(Cell, usize)>,
    marks: Marks,
    memory: Memory,
}

impl Visit<'_> {
    fn text(&self, column: Column) -> String {
        let Visit { maze, cell, marks, .. } = self;
        let waiting = rows_of(&self.memory).into_iter().map(|row| row.cell);
        or_dash(match column {
            Column::Skipped => letters(maze, self.skipped.clone()),
            Column::Visit => letter(maze, *cell),
            Column::Steps | Column::Cost => value_of(*cell, &marks.numbers).unwrap_or(0).to_string(),
            Column::Estimate => maze.steps_to_goal(*cell).to_string(),
            Column::From => letters(maze, value_of(*cell, &marks.arrows)),
            Column::NewCosts => {
                Vec::from_iter(marks.numbers.iter().filter_map(|&new| self.change(new))).join(", ")
            }
            Column::Turn => rows_of(&self.memory)[0].detail.clone(),
            Column::Queue => letters(maze, waiting),
            Column::Stack => stack(maze, &self.memory),
            Column::RankedQueue => Vec::from_iter(waiting.map(|cell| self.ranked(cell))).join(", "),
        })
    }

    /// `F 7` or `F 9→7`
    fn change(&self, (cell, cost): (Cell, usize)) -> Option<String> {
        match value_of(cell, &self.numbers_before) {
            None => Some(format!("{} {cost}", letter(self.maze, cell))),
            Some(was) => (was != cost).then(|| format!("{} {was}→{cost}", letter(self.maze, cell))),
        }
    }

    /// A cell's rank is its number, with any estimate that is marked beside that.
    fn ranked(&self, cell: Cell) -> String {
        let parts = [&self.marks.numbers, &self.marks.estimates].map(|numbers| value_of(cell, numbers));
        format!("{} {}", letter(self.maze, cell), parts.into_iter().flatten().sum::<usize>())
    }
}

fn value_of<T: Copy>(wanted: Cell, pairs: &[(Cell, T)]) -> Option<T> {
    pairs.iter().find(|(cell, _)| *cell == wanted).map(|&(_, value)| value)
}
