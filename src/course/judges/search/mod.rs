//! Lesson 10: breadth-first search, and its path in red.

mod red_line;
mod visits;
pub mod way_back;

use std::sync::Arc;

use way_back::WayBack;

use super::{Check, Draw, check_drawable, drawn_by, shown, shown_with_strokes, squares, verdict, walkable};
use crate::base::failure::Failure;
use crate::course::{Exam, watching};
use crate::maze::calls::{Call, Calls, Listener, note};
use crate::maze::{Cell, Maze};
use crate::player::{Role, Timeline};
use crate::turtle::Turtle;

/// With loops there is more than one path, so only a search that goes nearest first is sure to find the shortest.
const CELLS_TO_AN_EXTRA_PASSAGE: usize = 10;

/// A maze as a search meets it in lesson 10: you learn where a cell leads only by visiting it.
///
/// ```
/// use turtle_maze::{Cell, lesson::Explorer};
///
/// fn is_one_step_from_the_goal(explorer: &mut Explorer) -> bool {
///     println!("At {}, one of {} cells", explorer.name(explorer.start()), explorer.cell_count());
///     let onward: Vec<Cell> = explorer.visit(explorer.start());
///     onward.contains(&explorer.goal())
/// }
/// ```
#[derive(Debug, Clone)]
pub struct Explorer {
    maze: Maze,
}

impl Explorer {
    /// The cell where the search begins. See [`Explorer`] for an example.
    pub fn start(&self) -> Cell {
        self.maze.start()
    }

    /// The cell that it looks for. See [`Explorer`] for an example.
    pub fn goal(&self) -> Cell {
        self.maze.goal()
    }

    /// How many cells there are. See [`Explorer`] for an example.
    pub fn cell_count(&self) -> usize {
        self.maze.cell_count()
    }

    /// What the window calls a cell, such as `(2, 3)`. See [`Explorer`] for an example.
    #[track_caller]
    pub fn name(&self, cell: Cell) -> String {
        self.maze.name(cell)
    }

    /// Visits a cell, and gives the cells that are one passage away from it. See [`Explorer`] for an example.
    #[track_caller]
    pub fn visit(&mut self, cell: Cell) -> Vec<Cell> {
        let onward = self.maze.open_neighbors(cell);
        note(Call::Visit(cell));
        onward
    }
}

/// What a student's search did.
struct Search<'a> {
    maze: &'a Maze,
    visits: Vec<Cell>,
    path: Vec<Cell>,
    calls: Calls,
    failure: Option<Failure>,
}

pub fn search(find: fn(&mut Explorer) -> Vec<Cell>, draw: fn(&mut Turtle, &Maze, &[Cell])) -> Exam {
    Exam::new(&squares(&[(5, 4), (8, 8), (3, 9), (15, 12), (6, 1), (20, 20)]), move |recipe| {
        check_drawable(recipe)?;
        let extra_passages = recipe.grid.cell_count() / CELLS_TO_AN_EXTRA_PASSAGE;
        let maze = &recipe.build_with(Maze::DEFAULT_CELL_SIZE, extra_passages)?;
        let (search, draw): (_, Draw) = (Search::by(find, maze), Arc::new(draw));
        let path = &search.path;
        let timeline = Timeline::visited("Yours", maze, &search.visits, walkable(maze, path));
        if let Err(fault) = search.is_right() {
            return Ok(shown(timeline, Some((Role::Path, draw)), fault));
        }
        let drawn = drawn_by(&draw, maze, path);
        let finding = red_line::check(&drawn, maze, path);
        let verdict = verdict(finding.map(|()| None), "Nearest cells first, and the shortest path in red.");
        Ok(shown_with_strokes(timeline, (Role::Path, draw), drawn, verdict))
    })
}

impl Search<'_> {
    fn by(find: fn(&mut Explorer) -> Vec<Cell>, maze: &Maze) -> Search<'_> {
        let (mut explorer, most) = (Explorer { maze: maze.clone() }, 2 * maze.cell_count());
        let listener = Listener::new(watching::ample_calls(maze)).with_keys();
        let (attempt, calls) = watching::watch(listener, Vec::new(), move |path| *path = find(&mut explorer));
        let visits =
            calls.all().filter_map(|call| if let Call::Visit(cell) = call { Some(cell) } else { None });
        let path = attempt.state.into_iter().filter(|cell| cell.index() < maze.cell_count());
        Search {
            maze,
            visits: visits.take(most).collect(),
            path: path.take(most).collect(),
            calls,
            failure: attempt.failure,
        }
    }

    /// In the order in which the program works, since a fault in the search spoils the way back too.
    fn is_right(&self) -> Check {
        let (Search { maze, visits, path, calls, failure }, due) =
            (self, &self.maze.solve().unwrap_or_default());
        let way = WayBack { maze, visits, path, calls, failure, due, keeps: "first" };
        let finding = visits::check(self)
            .and_then(|()| way_back::check(&way))
            .and_then(|()| way_back::is_shortest(&way));
        finding.map_err(|verdict| {
            self.failure.iter().fold(verdict, |verdict, failure| verdict.stopped_by(failure))
        })
    }
}
