//! Lesson 4: neighbors, visited cells and removed walls, kept in plain lists.

use std::collections::BTreeSet;

use super::{Finding, Spot, carves_of, maze_to_draw, shown, squares, verdict};
use crate::base::words::count;
use crate::course::{Exam, places};
use crate::maze::{Cell, Maze};
use crate::player::{Timeline, Verdict};
use crate::runner;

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

pub fn notebook(functions: GridFunctions) -> Exam {
    Exam::new(&squares(&[(3, 3), (2, 6), (7, 4), (5, 1), (1, 4)]), move |recipe| {
        let blank = maze_to_draw(recipe, Maze::DEFAULT_CELL_SIZE)?.finished.uncarved();
        let (maze, carves) = (blank.clone(), carves_of(recipe));
        let attempt = runner::attempt((Vec::new(), Ok(())), move |(noted, finding)| {
            *finding =
                all_neighbors(functions, &maze).and_then(|()| keep_notes(functions, &maze, &carves, noted));
        });
        let (noted, finding) = attempt.state;
        let finding = attempt.failure.map_or(finding, |failure| Err(failure.into()));
        Ok(shown(
            Timeline::replayed("Yours", &blank, &noted),
            None,
            verdict(finding, "Your lists kept track of a whole maze."),
        ))
    })
}

fn all_neighbors(functions: GridFunctions, maze: &Maze) -> Finding {
    let (rows, cols) = (maze.rows(), maze.cols());
    for cell in maze.grid.cells() {
        let (row, col) = maze.row_col(cell);
        let given = (functions.neighbors)(row, col, rows, cols);
        let right: Vec<Spot> = maze.neighbors(cell).into_iter().map(|next| maze.row_col(next)).collect();
        let fault = match (
            given.iter().find(|spot| !right.contains(spot)),
            right.iter().find(|spot| !given.contains(spot)),
        ) {
            (Some(spot), _) if spot.0 >= rows || spot.1 >= cols => {
                format!(
                    "gives {spot:?}, which is outside a grid of {} and {}",
                    count(rows, "row"),
                    count(cols, "column")
                )
            }
            (Some(spot), _) => format!("gives {spot:?}, which shares no wall with it"),
            (None, Some(spot)) => format!("leaves out {spot:?}"),
            (None, None) if given.len() > right.len() => "gives one cell twice".into(),
            (None, None) => continue,
        };
        return Err(
            Verdict::fail(format!("For ({row}, {col}), neighbors {fault}.")).at([places::ring(maze, cell)])
        );
    }
    Ok(())
}

/// `noted` gets the carves that the notebook has taken in rightly.
fn keep_notes(
    functions: GridFunctions,
    maze: &Maze,
    carves: &[(Cell, Cell)],
    noted: &mut Vec<(Cell, Cell)>,
) -> Finding {
    let mut notebook = (functions.new_notebook)(maze.rows(), maze.cols());
    compare(&notebook, maze, noted, "In a new notebook")?;
    for (done, &(from, to)) in carves.iter().enumerate() {
        (functions.remove_wall)(&mut notebook, maze.row_col(from), maze.row_col(to));
        let when = format!("After remove_wall {}", places::between(maze, from, to));
        compare(&notebook, maze, &carves[..=done], &when)
            .map_err(|verdict| verdict.at(places::wall(maze, from, to)))?;
        noted.push((from, to));
    }
    Ok(())
}

fn compare(notebook: &Notebook, maze: &Maze, carves: &[(Cell, Cell)], when: &str) -> Finding {
    let fail = |fault: String| Err(Verdict::fail(format!("{when}, {fault}.")));
    let (rows, cols, lists) = (maze.rows(), maze.cols(), &notebook.visited);
    if lists.len() != rows || lists.iter().any(|list| list.len() != cols) {
        let width = lists.iter().map(Vec::len).find(|&length| length != cols).unwrap_or(cols);
        let found = if lists.is_empty() {
            "is empty".into()
        } else {
            format!("has {} of {width}", count(lists.len(), "list"))
        };
        return fail(format!(
            "visited {found}. It needs {} of {cols}: one list for each row",
            count(rows, "list")
        ));
    }
    let reached: BTreeSet<Cell> = carves.iter().flat_map(|&(from, to)| [from, to]).collect();
    for cell in maze.grid.cells() {
        let ((row, col), should) = (spot(maze, cell), reached.contains(&cell));
        if lists[row][col] != should {
            let been = if should { "has been" } else { "has not been" };
            return fail(format!("visited[{row}][{col}] is {}, but the turtle {been} there", !should));
        }
    }
    let either_way = |(a, b): (Spot, Spot)| (a.min(b), a.max(b));
    let given: BTreeSet<_> = notebook.removed.iter().copied().map(either_way).collect();
    let right: BTreeSet<_> =
        carves.iter().map(|&(from, to)| either_way((spot(maze, from), spot(maze, to)))).collect();
    match (right.difference(&given).next(), given.difference(&right).next()) {
        (Some((a, b)), _) => fail(format!("removed lacks the wall between {a:?} and {b:?}")),
        (None, Some((a, b))) => {
            fail(format!("removed has the wall between {a:?} and {b:?}, which still stands"))
        }
        (None, None) => Ok(()),
    }
}

/// Unlike `Maze::row_col`, this spends none of the student's steps.
fn spot(maze: &Maze, cell: Cell) -> Spot {
    (cell.index() / maze.cols(), cell.index() % maze.cols())
}
