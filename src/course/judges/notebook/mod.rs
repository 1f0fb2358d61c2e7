//! Lesson 4: neighbors, visited cells and removed walls, kept in plain lists.

mod neighbors;
mod notes;

use super::{Check, Spot, carves_of, maze_to_draw, pass_if, shown, squares};
use crate::course::{Exam, places, watching};
use crate::maze::calls::{Call, Listener, note};
use crate::maze::{Cell, Maze};
use crate::player::{Timeline, Verdict};

/// What a carver has to remember, in lesson 4. A cell is `(row, col)`.
///
/// ```
/// let notebook = turtle_maze::lesson::Notebook { visited: vec![vec![false; 3]; 2], removed: Vec::new() };
/// assert!(!notebook.visited[1][2]);
/// ```
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Notebook {
    /// `visited[row][col]` says whether the turtle has been there.
    pub visited: Vec<Vec<bool>>,
    /// The two cells of each wall that is gone.
    pub removed: Vec<((usize, usize), (usize, usize))>,
}

#[derive(Clone, Copy)]
pub struct GridFunctions {
    pub neighbors: fn(usize, usize, usize, usize) -> Vec<Spot>,
    pub new_notebook: fn(usize, usize) -> Notebook,
    pub remove_wall: fn(&mut Notebook, Spot, Spot),
}

/// How far the judge had come, in case a student's function panics.
#[derive(Clone)]
struct Progress {
    doing: Doing,
    /// The carves that the notebook has taken in rightly.
    noted: Vec<(Cell, Cell)>,
    finding: Check,
}

#[derive(Clone, Copy)]
enum Doing {
    Neighbors(Cell),
    NewNotebook,
    RemoveWall(Cell, Cell),
}

pub fn notebook(functions: GridFunctions) -> Exam {
    Exam::new(&squares(&[(3, 3), (2, 6), (7, 4), (5, 1), (1, 4)]), move |recipe| {
        let blank = maze_to_draw(recipe, Maze::DEFAULT_CELL_SIZE)?.finished.uncarved();
        let (maze, carves) = (blank.clone(), carves_of(recipe));
        let progress = Progress { doing: Doing::NewNotebook, noted: Vec::new(), finding: Ok(()) };
        let (attempt, calls) = watching::watch(Listener::new(usize::MAX), progress, move |progress| {
            progress.finding = all_steps(functions, &maze, &carves, progress)
        });
        let Progress { doing, noted, finding } = attempt.state;
        let finding = match attempt.failure {
            Some(failure) if failure.kind.is_hang() => {
                let function = match calls.last.back().map(|last| last.call) {
                    Some(Call::Neighbors(_)) => "neighbors",
                    Some(Call::Carve(..)) => "remove_wall",
                    _ => "new_notebook",
                };
                let message =
                    format!("{function} never returns. Does its loop come nearer to its end in each round?");
                Err(Verdict::fail(message).stopped_by(&failure))
            }
            Some(failure) => Err(panic_in(doing, &blank, failure.into())),
            None => finding,
        };
        let verdict = pass_if(finding, "Your lists kept track of a whole maze.");
        Ok(shown(Timeline::replayed("Yours", &blank, &noted), None, verdict))
    })
}

/// The student's functions call nothing of the library, so the judge notes for them that they have returned.
fn all_steps(
    functions: GridFunctions,
    maze: &Maze,
    carves: &[(Cell, Cell)],
    progress: &mut Progress,
) -> Check {
    let (rows, cols, mut answers) = (maze.rows(), maze.cols(), Vec::new());
    for cell in maze.grid.cells() {
        progress.doing = Doing::Neighbors(cell);
        note(Call::Neighbors(cell));
        let (row, col) = places::spot(maze, cell);
        answers.push((functions.neighbors)(row, col, rows, cols));
    }
    neighbors::check(maze, &answers).map_err(in_step(1))?;
    progress.doing = Doing::NewNotebook;
    note(Call::Corner(Cell::FIRST));
    let mut notebook = (functions.new_notebook)(rows, cols);
    notes::is_new(&notebook, rows, cols).map_err(in_step(2))?;
    let mut removed_fault = Ok(());
    for (done, &(from, to)) in carves.iter().enumerate() {
        progress.doing = Doing::RemoveWall(from, to);
        note(Call::Carve(from, to));
        (functions.remove_wall)(&mut notebook, places::spot(maze, from), places::spot(maze, to));
        let marked = |verdict: Verdict| verdict.at(places::wall(maze, from, to));
        notes::has_visited(&notebook, maze, &carves[..=done]).map_err(marked).map_err(in_step(3))?;
        removed_fault = removed_fault
            .and_then(|()| notes::has_removed(&notebook, maze, &carves[..=done]).map_err(marked));
        progress.noted.extend(removed_fault.is_ok().then_some((from, to)));
    }
    removed_fault.map_err(in_step(4))
}

fn in_step(step: usize) -> impl Fn(Verdict) -> Verdict {
    move |verdict| verdict.led_by(&format!("Step {step} of 4:"))
}

fn panic_in(doing: Doing, maze: &Maze, verdict: Verdict) -> Verdict {
    match doing {
        Doing::Neighbors(cell) => {
            let lead = match places::spot(maze, cell) {
                (0, 0) => "Ask before you subtract, with a test that is false for 0.",
                (0, _) => "Here row is 0 and col is not: does each test ask about the number that it guards?",
                (_, 0) => "Here col is 0 and row is not: does each test ask about the number that it guards?",
                _ => "",
            };
            let when = format!("Step 1 of 4, for {}:", maze.grid.name(cell));
            verdict.led_by(&when).followed_by(lead).at([places::ring(maze, cell)])
        }
        Doing::NewNotebook => in_step(2)(verdict),
        Doing::RemoveWall(from, to) => verdict
            .led_by(&format!("Step 3 of 4, {}:", places::between(maze, from, to)))
            .followed_by("In visited, the row comes first and the column second, both of the same cell.")
            .at(places::wall(maze, from, to)),
    }
}
