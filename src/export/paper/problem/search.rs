//! The trace sheet: the student follows a search by hand. The answers come from running the real solver.

use super::letters::{all_rows, letter, letters, stack_letters};
use super::pictures::{Pictures, has_square_cells};
use super::sheet::Problem;
use super::table::{Table, TableColumn};
use crate::base::words::Word;
use crate::export::paper::phrases;
use crate::maze::explain::{Marks, Memory, Moment};
use crate::maze::solvers::{Column, MAX_HANDWRITTEN_ROWS};
use crate::maze::{Cell, Maze, Solver, Step};

const NOTHING: &str = "–";

pub fn search(maze: &Maze, solver: Solver) -> Problem {
    let path = solver.search(maze).path().unwrap_or_default().to_vec();
    let has_costs = maze.has_mud() || solver.weighs_costs();
    let mut paragraphs = vec![task(maze, solver), rule(solver)];
    paragraphs.extend(given_facts(maze, solver));
    Problem {
        title: solver.label(),
        paragraphs,
        questions: questions(maze, solver, &path, has_costs),
        table: table(maze, solver),
        pictures: Pictures::MazeAndGraph { path, has_costs },
    }
}

fn has_column(solver: Solver, column: Column) -> bool {
    solver.about().columns.contains(&column)
}

/// A walker moves from cell to cell, and keeps no list of cells to visit.
fn is_walker(solver: Solver) -> bool {
    has_column(solver, Column::Turn)
}

fn task(maze: &Maze, solver: Solver) -> String {
    let start = letter(maze, maze.start());
    let goal = letter(maze, maze.goal());
    let beginning = if !is_walker(solver) {
        phrases::search::begin_waiting(&start)
    } else if maze.entrance.gap.is_some() {
        phrases::search::begin_at_the_door(&start)
    } else {
        phrases::search::begin_facing_up(&start)
    };
    phrases::search::task(&start, &goal, &beginning)
}

fn rule(solver: Solver) -> String {
    let about_costs = if solver.weighs_costs() { phrases::search::HOW_TO_UPDATE_COSTS } else { "" };
    format!("{} {about_costs}", phrases::rule(solver.about().rule))
}

/// These facts are listed, because a rule for them would be different for each shape of cell.
fn given_facts(maze: &Maze, solver: Solver) -> Vec<String> {
    let mut facts = Vec::new();
    if has_column(solver, Column::Queue) || has_column(solver, Column::Stack) {
        let neighbors = list_for_each_cell(maze, |cell| or_dash(letters(maze, maze.exits(cell))));
        facts.push(format!("{} {neighbors}", phrases::search::ORDER_OF_NEIGHBORS));
    }
    if has_column(solver, Column::Estimate) {
        let estimates = list_for_each_cell(maze, |cell| maze.steps_to_goal(cell).to_string());
        facts.push(format!("{} {estimates}", phrases::search::ESTIMATES));
    }
    if maze.grid.has_stairs() {
        let with_cost =
            |(a, b)| format!("{}–{}: {}", letter(maze, a), letter(maze, b), maze.passage_cost(a, b));
        let costs = join_unbreakable(maze.stairs().map(with_cost));
        facts.push(format!("{} {costs}", phrases::search::COSTS_OF_STAIRS));
    }
    facts
}

fn list_for_each_cell(maze: &Maze, describe: impl Fn(Cell) -> String) -> String {
    join_unbreakable(maze.grid.cells().map(|cell| format!("{}: {}", letter(maze, cell), describe(cell))))
}

/// Uses no-break spaces, so that a line may end between two items but never inside one.
fn join_unbreakable(items: impl Iterator<Item = String>) -> String {
    let items: Vec<String> = items.map(|item| item.replace(' ', "\u{a0}")).collect();
    items.join(";\u{a0} ")
}

fn or_dash(text: String) -> String {
    if text.is_empty() { NOTHING.into() } else { text }
}

fn questions(maze: &Maze, solver: Solver, path: &[Cell], has_costs: bool) -> Vec<(&'static str, String)> {
    use phrases::search::{NO, NO_PATH, PATH_COST, PATH_FOUND, PATH_STEPS, REACHES_THE_GOAL, YES};
    if is_walker(solver) {
        let answer = if path.is_empty() { NO } else { YES };
        return vec![(REACHES_THE_GOAL, answer.into())];
    }
    let measure = if has_costs { PATH_COST } else { PATH_STEPS };
    if path.is_empty() {
        return vec![(PATH_FOUND, NO_PATH.into()), (measure, NO_PATH.into())];
    }
    let amount = if has_costs { maze.path_cost(path) } else { path.len() - 1 };
    vec![(PATH_FOUND, letters(maze, path.iter().copied())), (measure, amount.to_string())]
}

fn table(maze: &Maze, solver: Solver) -> Table {
    let mut columns = solver.about().columns.to_vec();
    // Only among square cells is every turn clearly right, ahead, left or back.
    if !has_square_cells(maze) {
        columns.retain(|&column| column != Column::Turn);
    }
    let rows = rows(maze, solver, &columns);
    let usual_length = if is_walker(solver) {
        2 * maze.cell_count()
    } else if rows.len() > MAX_HANDWRITTEN_ROWS {
        maze.cell_count()
    } else {
        maze.cell_count().min(MAX_HANDWRITTEN_ROWS)
    };
    let columns = columns.into_iter().map(|column| table_column(column, solver)).collect();
    Table { columns, length: rows.len().max(usual_length), rows }
}

fn table_column(column: Column, solver: Solver) -> TableColumn {
    use phrases::search::*;
    match column {
        Column::Skipped => TableColumn::new(SKIPPED_COLUMN, 96.0),
        Column::Visit => TableColumn::new(VISIT_COLUMN, 32.0),
        Column::Steps => TableColumn::new(STEPS_COLUMN, 36.0),
        Column::Cost => TableColumn::new(COST_COLUMN, 32.0),
        Column::Estimate => TableColumn::new(ESTIMATE_COLUMN, 44.0),
        Column::From => TableColumn::new(FROM_COLUMN, 32.0),
        Column::NewCosts => TableColumn::new(NEW_COSTS_COLUMN, 135.0),
        Column::Turn => TableColumn::new(TURN_COLUMN, 56.0),
        Column::Queue => TableColumn::new(QUEUE_COLUMN, 260.0),
        Column::Stack => TableColumn::new(phrases::STACK_COLUMN, 260.0),
        Column::RankedQueue if !solver.weighs_costs() => TableColumn::new(QUEUE_BY_ESTIMATE_COLUMN, 260.0),
        Column::RankedQueue if has_column(solver, Column::Estimate) => {
            TableColumn::new(QUEUE_BY_TOTAL_COLUMN, 240.0)
        }
        Column::RankedQueue => TableColumn::new(QUEUE_BY_COST_COLUMN, 240.0),
    }
}

/// Runs the solver, and makes a row from what it shows after each visit.
fn rows(maze: &Maze, solver: Solver, columns: &[Column]) -> Vec<Vec<String>> {
    let mut maze = maze.clone();
    let mut algorithm = (solver.about().start)(&maze);
    let mut rows = Vec::new();
    let mut skipped = Vec::new();
    let mut costs_before = vec![(maze.start(), 0)];
    while let Some(step) = algorithm.step(&mut maze) {
        let Step::Visit { cell } = step else {
            skipped.push(step.cells().0);
            continue;
        };
        let now = Moment { maze: &maze, last: Some(step), uses_letters: true };
        let mut marks = Marks::new(maze.cell_count(), true);
        algorithm.mark(now, &mut marks);
        let visit =
            VisitRow { maze: &maze, cell, skipped, costs_before, marks, memory: algorithm.memory(now) };
        rows.push(columns.iter().map(|&column| or_dash(visit.text(column))).collect());
        skipped = Vec::new();
        costs_before = visit.marks.numbers;
    }
    // If there is no path, the search may end by skipping cells.
    if !skipped.is_empty() {
        let text = |&column| match column {
            Column::Skipped => letters(&maze, skipped.clone()),
            _ => NOTHING.into(),
        };
        rows.push(columns.iter().map(text).collect());
    }
    rows
}

/// What a solver shows just after it has visited a cell.
struct VisitRow<'a> {
    maze: &'a Maze,
    cell: Cell,
    skipped: Vec<Cell>,
    costs_before: Vec<(Cell, usize)>,
    marks: Marks,
    memory: Memory,
}

impl VisitRow<'_> {
    fn text(&self, column: Column) -> String {
        let maze = self.maze;
        let waiting = all_rows(&self.memory).into_iter().map(|row| row.cell);
        match column {
            Column::Skipped => letters(maze, self.skipped.clone()),
            Column::Visit => letter(maze, self.cell),
            Column::Steps | Column::Cost => look_up(self.cell, &self.marks.numbers).unwrap_or(0).to_string(),
            Column::Estimate => maze.steps_to_goal(self.cell).to_string(),
            Column::From => letters(maze, look_up(self.cell, &self.marks.arrows)),
            Column::NewCosts => self.new_costs().join(", "),
            Column::Turn => all_rows(&self.memory)[0].detail.clone(),
            Column::Queue => letters(maze, waiting),
            Column::Stack => stack_letters(maze, &self.memory),
            Column::RankedQueue => {
                let entries: Vec<String> = waiting.map(|cell| self.with_priority(cell)).collect();
                entries.join(", ")
            }
        }
    }

    /// A new cost is written like `F 7`, and a lowered one like `F 9→7`.
    fn new_costs(&self) -> Vec<String> {
        let mut changes = Vec::new();
        for &(cell, cost) in &self.marks.numbers {
            let letter = letter(self.maze, cell);
            match look_up(cell, &self.costs_before) {
                None => changes.push(format!("{letter} {cost}")),
                Some(old_cost) if old_cost != cost => changes.push(format!("{letter} {old_cost}→{cost}")),
                Some(_) => {}
            }
        }
        changes
    }

    /// A cell's priority is its number plus its estimate, if it has one.
    fn with_priority(&self, cell: Cell) -> String {
        let number = look_up(cell, &self.marks.numbers).unwrap_or(0);
        let estimate = look_up(cell, &self.marks.estimates).unwrap_or(0);
        format!("{} {}", letter(self.maze, cell), number + estimate)
    }
}

fn look_up<T: Copy>(wanted: Cell, pairs: &[(Cell, T)]) -> Option<T> {
    pairs.iter().find(|(cell, _)| *cell == wanted).map(|&(_, value)| value)
}
