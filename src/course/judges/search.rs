//! Lesson 10: breadth-first search, and its path in red.

use std::sync::{Arc, mpsc};

use super::{Finding, check_drawable, drawn_by, is_passage, shown, squares, verdict};
use crate::base::words::count;
use crate::course::ink::Ink;
use crate::course::{Exam, places};
use crate::maze::solvers;
use crate::maze::{Cell, CellSet, Maze};
use crate::player::{Role, Timeline, Verdict};
use crate::runner;
use crate::turtle::{Color, Turtle};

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
    /// A copy of the explorer reports to the same judge.
    visits: mpsc::Sender<Cell>,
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
        // Nobody listens any more if the search took too long.
        self.visits.send(cell).ok();
        onward
    }
}

pub fn search(find: fn(&mut Explorer) -> Vec<Cell>, draw: fn(&mut Turtle, &Maze, &[Cell])) -> Exam {
    Exam::new(&squares(&[(5, 4), (8, 8), (3, 9), (15, 12), (6, 1), (20, 20)]), move |recipe| {
        check_drawable(recipe)?;
        let extra_passages = recipe.grid.cell_count() / CELLS_TO_AN_EXTRA_PASSAGE;
        let maze = &recipe.with_loops(Maze::DEFAULT_CELL_SIZE, extra_passages)?;
        let mut own = runner::own_drawing(Role::Path, Arc::new(draw));
        let (visits, reported) = mpsc::channel();
        let mut explorer = Explorer { maze: maze.clone(), visits };
        let attempt = runner::attempt(Vec::new(), move |path| *path = find(&mut explorer));
        let visits: Vec<Cell> = reported.try_iter().take(2 * maze.cell_count()).collect();
        let mut path = attempt.state;
        path.retain(|cell| cell.index() < maze.cell_count());
        path.truncate(2 * maze.cell_count());
        let searched = match attempt.failure {
            Some(failure) => {
                each_once(maze, &visits).map_err(|fault| fault.followed_by(&failure)).and(Err(failure.into()))
            }
            None => gets_there(maze, &visits)
                .and_then(|()| is_a_path(maze, &path))
                .and_then(|()| each_once(maze, &visits))
                .and_then(|()| nearest_first(maze, &visits, &path)),
        };
        let finding = searched
            .and_then(|()| drawn_by(&mut own, maze, &path))
            .and_then(|ink| is_drawn(&ink, maze, &path));
        // The turtle can walk only as far as the path is one.
        let walkable = path.windows(2).take_while(|pair| is_passage(maze, pair[0], pair[1])).count() + 1;
        path.truncate(walkable);
        let timeline = Timeline::visited("Yours", maze, &visits, &path);
        Ok(shown(timeline, Some(own), verdict(finding, "Nearest cells first, and the shortest path in red.")))
    })
}

/// A search may stop as soon as it sees the far end, and may begin at either end or at both.
fn gets_there(maze: &Maze, visits: &[Cell]) -> Finding {
    let has_seen = |end: Cell| visits.iter().any(|&cell| cell == end || is_passage(maze, cell, end));
    if has_seen(maze.start()) && has_seen(maze.goal()) {
        return Ok(());
    }
    let visited = count(visits.len(), "cell");
    let message =
        format!("The search visited {visited}, and never reached the goal. Do new cells join the queue?");
    Err(Verdict::fail(message).at(visits.last().map(|&cell| places::ring(maze, cell))))
}

fn is_a_path(maze: &Maze, path: &[Cell]) -> Finding {
    let fail = |message: String, cell| Err(Verdict::fail(message).at([places::ring(maze, cell)]));
    let (start, goal) = (maze.grid.name(maze.start()), maze.grid.name(maze.goal()));
    let (Some(&first), Some(&last)) = (path.first(), path.last()) else {
        return fail(
            format!("Your search gives no path yet. It should give the cells from {start} to {goal}."),
            maze.goal(),
        );
    };
    if (first, last) == (maze.goal(), maze.start()) {
        return fail("Your path runs backward, from the goal to the start. Reverse it.".into(), first);
    }
    if path == [maze.goal()] {
        return fail(
            format!("The search finds the goal. Now follow the way back from there to {start}."),
            first,
        );
    }
    if first != maze.start() {
        return fail(
            format!("Your path begins at {}, not at the start, {start}.", maze.grid.name(first)),
            first,
        );
    }
    if let Some(&[a, b]) = path.windows(2).find(|pair| !is_passage(maze, pair[0], pair[1])) {
        let message = match places::wall(maze, a, b) {
            Some(_) => format!("Your path crosses the wall {}.", places::between(maze, a, b)),
            None => format!(
                "Your path jumps from {} to {}, which are not neighbors.",
                maze.grid.name(a),
                maze.grid.name(b)
            ),
        };
        return Err(Verdict::fail(message).at([places::passage(maze, a, b)]));
    }
    if last != maze.goal() {
        return fail(format!("Your path ends at {}, not at the goal, {goal}.", maze.grid.name(last)), last);
    }
    Ok(())
}

fn each_once(maze: &Maze, visits: &[Cell]) -> Finding {
    let mut visited = CellSet::new(maze.cell_count());
    for &cell in visits {
        if visited.contains(cell) {
            let message = format!(
                "{} is visited twice. Mark a cell when you put it in the queue.",
                maze.grid.name(cell)
            );
            return Err(Verdict::fail(message).at([places::ring(maze, cell)]));
        }
        visited.insert(cell);
    }
    Ok(())
}

/// A search from the goal toward the start is just as right.
fn nearest_first(maze: &Maze, visits: &[Cell], path: &[Cell]) -> Finding {
    let origin = if visits.first() == Some(&maze.goal()) { maze.goal() } else { maze.start() };
    let distances = solvers::distances(maze, origin);
    let distance = |cell: Cell| distances[cell.index()].unwrap_or(0);
    let mut by_distance: Vec<Cell> = maze.grid.cells().collect();
    by_distance.sort_by_key(|&cell| distance(cell));
    if let Some(turn) = (0..visits.len()).find(|&turn| distance(visits[turn]) != distance(by_distance[turn]))
    {
        let (early, passed_over) = (
            visits[turn],
            by_distance.iter().copied().find(|cell| !visits[..turn].contains(cell)).unwrap_or(origin),
        );
        let [early_text, passed_text] = [early, passed_over]
            .map(|cell| format!("{}, {} away", maze.grid.name(cell), count(distance(cell), "step")));
        let message = format!(
            "That is a path, but the cells were not visited nearest first: {early_text}, came before {passed_text}."
        );
        return Err(Verdict::fail(message).at([early, passed_over].map(|cell| places::ring(maze, cell))));
    }
    let shortest = distance(maze.goal()).max(distance(maze.start()));
    if path.len() - 1 > shortest {
        return Err(Verdict::fail(format!(
            "Your path takes {}, and the shortest takes {shortest}. Keep the first way that you find to a cell.",
            count(path.len() - 1, "step")
        )));
    }
    Ok(())
}

fn is_drawn(ink: &Ink, maze: &Maze, path: &[Cell]) -> Finding {
    let stretches: Vec<_> =
        path.windows(2).map(|pair| (pair, places::passage(maze, pair[0], pair[1]))).collect();
    if let Some(&(pair, stretch)) = stretches.iter().find(|(_, stretch)| !ink.covers(*stretch)) {
        let place = places::between(maze, pair[0], pair[1]);
        return Err(Verdict::fail(format!(
            "The search is right. Now draw its path: there is no line {place}."
        ))
        .at([stretch]));
    }
    if let Some(stray) = ink.stray(|at| stretches.iter().any(|&(_, stretch)| ink.is_near(stretch, at))) {
        let place = places::from_to(stray);
        return Err(Verdict::fail(format!(
            "The line {place} is no part of the path. Was the pen down on the way to the start?"
        ))
        .at([stray]));
    }
    let is_red = |Color([red, green, blue])| red >= 128 && green.max(blue) <= red / 2;
    if !stretches.iter().all(|(_, stretch)| ink.color_at(stretch.at(0.5)).is_some_and(is_red)) {
        return Err(Verdict::fail("The path is in the right place, but it is not red."));
    }
    Ok(())
}
