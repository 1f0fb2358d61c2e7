//! The trace sheet: the student follows a search by hand. The answers come from running the real solver.

use super::letters::{all_rows, letter, letters, stack_letters};
use super::pictures::{Pictures, has_square_cells};
use super::sheet::Problem;
use super::table::{Table, TableColumn};
use crate::base::words::Word;
use crate::export::paper::phrases::Phrases;
use crate::maze::explain::{Marks, Memory, Moment};
use crate::maze::solvers::{Column, MAX_HANDWRITTEN_ROWS};
use crate::maze::{Cell, Maze, Solver, Step};

const NOTHING: &str = "–";

pub fn search(maze: &Maze, solver: Solver, phrases: Phrases) -> Problem {
    let path = solver.search(maze).path().unwrap_or_default().to_vec();
    let has_costs = maze.has_mud() || solver.weighs_costs();
    let mut paragraphs = vec![task(maze, solver, phrases), rule(solver, phrases)];
    paragraphs.extend(given_facts(maze, solver, phrases));
    Problem {
        title: phrases.solver(solver),
        paragraphs,
        questions: questions(maze, solver, &path, has_costs, phrases),
        table: table(maze, solver, phrases),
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

fn task(maze: &Maze, solver: Solver, phrases: Phrases) -> String {
    let start = letter(maze, maze.start());
    let goal = letter(maze, maze.goal());
    let beginning = if !is_walker(solver) {
        "begin-waiting"
    } else if maze.entrance.gap.is_some() {
        "begin-at-the-door"
    } else {
        "begin-facing-up"
    };
    let sentence = |id| phrases.with(id, &[("start", &start), ("goal", &goal)]);
    ["search-task", beginning, "search-how-to-fill-in"].map(sentence).join(" ")
}

/// The rule says what to do at each visit, including how to break ties.
fn rule(solver: Solver, phrases: Phrases) -> String {
    let rule = phrases.get(&format!("rule-{}", solver.word()));
    if solver.weighs_costs() { format!("{rule} {}", phrases.get("how-to-update-costs")) } else { rule }
}

/// These facts are listed, because a rule for them would be different for each shape of cell.
fn given_facts(maze: &Maze, solver: Solver, phrases: Phrases) -> Vec<String> {
    let cells = || maze.grid.cells();
    let mut facts = Vec::new();
    if has_column(solver, Column::Queue) || has_column(solver, Column::Stack) {
        let neighbors = cells().map(|cell| (letter(maze, cell), or_dash(letters(maze, maze.exits(cell)))));
        facts.push(sentence_and_list("order-of-neighbors", neighbors, phrases));
    }
    if has_column(solver, Column::Estimate) {
        let estimates = cells().map(|cell| (letter(maze, cell), maze.steps_to_goal(cell).to_string()));
        facts.push(sentence_and_list("estimates", estimates, phrases));
    }
    if maze.grid.has_stairs() {
        let with_cost = |(a, b)| {
            (format!("{}–{}", letter(maze, a), letter(maze, b)), maze.passage_cost(a, b).to_string())
        };
        facts.push(sentence_and_list("costs-of-stairs", maze.stairs().map(with_cost), phrases));
    }
    facts
}

/// The list has no-break spaces, so that a line may end between two items but never inside one.
fn sentence_and_list(id: &str, pairs: impl Iterator<Item = (String, String)>, phrases: Phrases) -> String {
    let mut items = Vec::new();
    for (cell, value) in pairs {
        let item = phrases.with("list-item", &[("cell", &cell), ("value", &value)]);
        items.push(item.replace(' ', "\u{a0}"));
    }
    let separator = phrases.get("list-separator") + "\u{a0} ";
    format!("{} {}", phrases.get(id), items.join(&separator))
}

fn or_dash(text: String) -> String {
    if text.is_empty() { NOTHING.into() } else { text }
}

fn questions(
    maze: &Maze,
    solver: Solver,
    path: &[Cell],
    has_costs: bool,
    phrases: Phrases,
) -> Vec<(String, String)> {
    if is_walker(solver) {
        let reply = phrases.get(if path.is_empty() { "reply-no" } else { "reply-yes" });
        return vec![(phrases.get("question-reaches-the-goal"), reply)];
    }
    let which_path = phrases.get("question-path");
    let how_much = phrases.get(if has_costs { "question-cost" } else { "question-steps" });
    if path.is_empty() {
        let none = phrases.get("reply-none");
        return vec![(which_path, none.clone()), (how_much, none)];
    }
    let amount = if has_costs { maze.path_cost(path) } else { path.len() - 1 };
    vec![(which_path, letters(maze, path.iter().copied())), (how_much, amount.to_string())]
}

fn table(maze: &Maze, solver: Solver, phrases: Phrases) -> Table {
    let mut columns = solver.about().columns.to_vec();
    // Only among square cells is every turn clearly right, ahead, left or back.
    if !has_square_cells(maze) {
        columns.retain(|&column| column != Column::Turn);
    }
    let rows = rows(maze, solver, &columns, phrases);
    let usual_length = if is_walker(solver) {
        2 * maze.cell_count()
    } else if rows.len() > MAX_HANDWRITTEN_ROWS {
        maze.cell_count()
    } else {
        maze.cell_count().min(MAX_HANDWRITTEN_ROWS)
    };
    let columns = columns.into_iter().map(|column| table_column(column, solver, phrases)).collect();
    Table { columns, length: rows.len().max(usual_length), rows }
}

fn table_column(column: Column, solver: Solver, phrases: Phrases) -> TableColumn {
    let (id, width) = match column {
        Column::Skipped => ("column-skipped", 96.0),
        Column::Visit => ("column-visit", 32.0),
        Column::Steps => ("column-steps", 36.0),
        Column::Cost => ("column-cost", 32.0),
        Column::Estimate => ("column-estimate", 44.0),
        Column::From => ("column-from", 32.0),
        Column::NewCosts => ("column-new-costs", 135.0),
        Column::Turn => ("column-turn", 56.0),
        Column::Queue => ("column-queue", 260.0),
        Column::Stack => ("column-stack", 260.0),
        Column::RankedQueue if !solver.weighs_costs() => ("column-queue-by-estimate", 260.0),
        Column::RankedQueue if has_column(solver, Column::Estimate) => ("column-queue-by-total", 240.0),
        Column::RankedQueue => ("column-queue-by-cost", 240.0),
    };
    TableColumn::new(phrases.get(id), width)
}

/// Runs the solver, and makes a row from what it shows after each visit.
fn rows(maze: &Maze, solver: Solver, columns: &[Column], phrases: Phrases) -> Vec<Vec<String>> {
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
        rows.push(columns.iter().map(|&column| or_dash(visit.text(column, phrases))).collect());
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
    fn text(&self, column: Column, phrases: Phrases) -> String {
        let maze = self.maze;
        let waiting = all_rows(&self.memory).into_iter().map(|row| row.cell);
        match column {
            Column::Skipped => letters(maze, self.skipped.clone()),
            Column::Visit => letter(maze, self.cell),
            Column::Steps | Column::Cost => look_up(self.cell, &self.marks.numbers).unwrap_or(0).to_string(),
            Column::Estimate => maze.steps_to_goal(self.cell).to_string(),
            Column::From => letters(maze, look_up(self.cell, &self.marks.arrows)),
            Column::NewCosts => self.new_costs().join(", "),
            Column::Turn => {
                // The solver says `left` or `the start`, for example. Their messages are `turn-left` and `turn-the-start`.
                let turn = &all_rows(&self.memory)[0].detail;
                phrases.get(&format!("turn-{}", turn.replace(' ', "-")))
            }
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
