//! Lesson 4: neighbors, visited cells and removed walls, kept in plain lists.

mod findings;
mod lists;
mod messages;
mod neighbors;

pub use lists::Notebook;

use super::{Check, RowCol, animate_verdict, carves_of, maze_to_draw, pass_if, squares};
use crate::base::failure::Failure;
use crate::course::{Exam, listening, places};
use crate::maze::calls::{Call, Calls, Listener, record_call};
use crate::maze::{Cell, Maze};
use crate::player::{Timeline, Verdict};
use findings::{Context, EndlessFunction, PanicCause, Praise};

const SIZES: [(usize, usize); 5] = [(3, 3), (2, 6), (7, 4), (5, 1), (1, 4)];

/// The three functions that a student writes.
#[derive(Clone, Copy)]
pub struct GridFunctions {
    pub neighbors: fn(usize, usize, usize, usize) -> Vec<RowCol>,
    pub new_notebook: fn(usize, usize) -> Notebook,
    pub remove_wall: fn(&mut Notebook, RowCol, RowCol),
}

/// How far the judge has come. This is still known after a student's function has panicked.
#[derive(Clone)]
struct CheckProgress {
    current_call: StudentCall,
    /// The carves that the notebook has recorded correctly.
    recorded: Vec<(Cell, Cell)>,
    check: Check,
}

#[derive(Clone, Copy)]
enum StudentCall {
    Neighbors(Cell),
    NewNotebook,
    RemoveWall(Cell, Cell),
}

impl CheckProgress {
    /// The student's functions call nothing in the library, so they would look like one endless loop. The judge
    /// therefore notes a library call of its own before each of them.
    fn begin(&mut self, call: StudentCall) {
        self.current_call = call;
        record_call(match call {
            StudentCall::Neighbors(cell) => Call::Neighbors(cell),
            StudentCall::NewNotebook => Call::Corner(Cell::FIRST),
            StudentCall::RemoveWall(from, to) => Call::Carve(from, to),
        });
    }
}

pub fn notebook(functions: GridFunctions) -> Exam {
    Exam::new(&squares(&SIZES), move |recipe| {
        let maze = maze_to_draw(recipe, Maze::DEFAULT_CELL_SIZE)?.finished.uncarved();
        let maze_to_check = maze.clone();
        let carves = carves_of(recipe);
        let progress =
            CheckProgress { current_call: StudentCall::NewNotebook, recorded: Vec::new(), check: Ok(()) };
        let (attempt, calls, log) =
            listening::run(&maze, Listener::new(usize::MAX), progress, move |progress| {
                progress.check = check_all_steps(functions, &maze_to_check, &carves, progress)
            });

        let progress = attempt.state;
        let verdict = match attempt.failure {
            Some(failure) if failure.kind.is_hang() => {
                Verdict::fail(endless_function(&calls)).stopped_by(&failure)
            }
            Some(failure) => explain_panic(failure, progress.current_call, &maze),
            None => pass_if(progress.check, Praise::Right),
        };
        // The judge has taken the steps, so their lines are not the student's.
        let timeline = Timeline::from_carves("Yours", &maze, &progress.recorded, log.without_lines());
        Ok(animate_verdict(timeline, None, verdict))
    })
}

fn check_all_steps(
    functions: GridFunctions,
    maze: &Maze,
    carves: &[(Cell, Cell)],
    progress: &mut CheckProgress,
) -> Check {
    let rows = maze.rows();
    let cols = maze.cols();

    let mut answers = Vec::new();
    for cell in maze.grid.cells() {
        progress.begin(StudentCall::Neighbors(cell));
        let (row, col) = places::row_col(maze, cell);
        answers.push((functions.neighbors)(row, col, rows, cols));
    }
    neighbors::check(maze, &answers).map_err(|fault| in_step(1, fault))?;

    progress.begin(StudentCall::NewNotebook);
    let mut notebook = (functions.new_notebook)(rows, cols);
    lists::check_new(&notebook, maze)
        .map_err(|fault| in_step(2, fault.in_context(Context::InNewNotebook)))?;

    // A fault in step 4 waits until step 3 is right for every carve.
    let mut step_4 = Ok(());
    for (index, &(from, to)) in carves.iter().enumerate() {
        progress.begin(StudentCall::RemoveWall(from, to));
        (functions.remove_wall)(&mut notebook, places::row_col(maze, from), places::row_col(maze, to));

        let so_far = &carves[..=index];
        let at_this_wall = |fault: Verdict| {
            let context = Context::AfterRemoveWall { wall: places::between(maze, from, to) };
            fault.in_context(context).with_marks(places::wall(maze, from, to))
        };
        lists::check_visited(&notebook, maze, so_far).map_err(|fault| in_step(3, at_this_wall(fault)))?;
        if step_4.is_ok() {
            match lists::check_removed(&notebook, maze, so_far) {
                Ok(()) => progress.recorded.push((from, to)),
                Err(fault) => step_4 = Err(in_step(4, at_this_wall(fault))),
            }
        }
    }
    step_4
}

fn in_step(number: usize, verdict: Verdict) -> Verdict {
    verdict.in_context(Context::Step { number })
}

/// A function that hangs never hands back the progress, so only the noted calls show which function it is.
fn endless_function(calls: &Calls) -> EndlessFunction {
    match calls.last.back().map(|last| last.call) {
        Some(Call::Neighbors(_)) => EndlessFunction::Neighbors,
        Some(Call::Carve(..)) => EndlessFunction::RemoveWall,
        _ => EndlessFunction::NewNotebook,
    }
}

fn explain_panic(failure: Failure, call: StudentCall, maze: &Maze) -> Verdict {
    let is_below_zero = failure.kind.is_below_zero();
    let is_out_of_bounds = failure.kind.is_out_of_bounds();
    let mut verdict = Verdict::from(failure);
    match call {
        StudentCall::Neighbors(cell) => {
            let row_col = places::row_col(maze, cell);
            if is_below_zero {
                verdict = verdict.with_notes(why_below_zero(row_col));
            }
            verdict
                .in_context(Context::DuringNeighbors { cell: row_col })
                .with_marks([places::ring(maze, cell)])
        }
        StudentCall::NewNotebook => in_step(2, verdict),
        StudentCall::RemoveWall(from, to) => {
            if is_out_of_bounds {
                verdict = verdict.with_note(PanicCause::WrongIndex);
            }
            let context = Context::DuringRemoveWall { wall: places::between(maze, from, to) };
            verdict.in_context(context).with_marks(places::wall(maze, from, to))
        }
    }
}

fn why_below_zero(cell: RowCol) -> Option<PanicCause> {
    match cell {
        (0, 0) => Some(PanicCause::SubtractsUnchecked),
        (0, _) => Some(PanicCause::RowUnchecked),
        (_, 0) => Some(PanicCause::ColumnUnchecked),
        _ => None,
    }
}
