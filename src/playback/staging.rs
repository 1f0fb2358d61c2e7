//! Draws one moment of a run: the colors of the cells, the snake, the frontier, the path and the turtle.

use super::lanes::Moment;
use super::memory::set_color;
use super::plan::Carving;
use super::question::Question;
use super::quiz::Quiz;
use super::run::{Phase, Run, Search};
use super::walk::Walk;
use crate::base::plane::{Curve, Point};
use crate::maze::builders::Carver;
use crate::maze::{Cell, CellSet, Size, Step};
use crate::picture::{MazePicture, PATH_WIDTH, View, palette};
use crate::turtle::Color;

const SNAKE_WIDTH: f64 = 0.42;

/// The color of each cell that has one.
pub fn tints(
    Moment { run, is_over, .. }: Moment<'_>,
    view: View,
    background: Color,
) -> impl Fn(Cell) -> Option<Color> {
    let mut active = CellSet::new(run.maze.cell_count());
    run.stack.iter().chain(&run.waiting()).for_each(|&cell| active.insert(cell));
    let soft =
        move |color: Color| if background == Color::WHITE { color } else { color.mixed(background, 0.55) };
    let (finished, searched) = (soft(palette::FINISHED), soft(palette::SEARCHED));
    let frontier = soft(palette::FRONTIER.mixed(Color::WHITE, 0.3));
    move |cell| match (run.phase, &run.carving) {
        _ if view == View::Distance => {
            let distance = run.script.distances[cell.index()].filter(|_| run.reached.contains(cell));
            distance.map(|steps| palette::distance(steps, run.script.farthest))
        }
        _ if is_over => None,
        (Phase::Carve, Carving::Live(Carver::Kruskal(kruskal))) => set_color(kruskal, cell).map(soft),
        (Phase::Carve, _) => (run.reached.contains(cell) && !active.contains(cell)).then_some(finished),
        (Phase::Search, _) if active.contains(cell) => Some(frontier),
        _ => run.visited.contains(cell).then_some(searched),
    }
}

/// All that moves. `cell_pixels` says how much detail is worth drawing.
pub fn action(
    picture: &mut MazePicture,
    Moment { run, glide, .. }: Moment,
    cell_pixels: f64,
    with_path: bool,
) {
    let size = turtle_size(cell_pixels);
    match (run.phase, run.last) {
        (Phase::Carve, _) if !run.stack.is_empty() => snake(picture, run, glide, size),
        (Phase::Carve, step) => {
            if let Carving::Live(Carver::Prim(prim)) = &run.carving {
                prim.frontier.iter().for_each(|&wall| mark_wall(picture, wall, 0.12, palette::FRONTIER));
            }
            match step {
                Some(Step::Keep { from, to }) => {
                    mark_wall(picture, (from, to), 0.26, palette::RETREAT);
                    turtle_along(
                        picture,
                        &[from, to],
                        0.8 + 0.2 * (glide * 2.0 - 1.0).abs(),
                        size,
                        palette::RETREAT,
                    );
                }
                Some(Step::Carve { from, to }) => {
                    drop(turtle_along(picture, &[from, to], 1.0 - glide, size, palette::TURTLE))
                }
                _ => {}
            }
        }
        (Phase::Search, _) => search(picture, run, cell_pixels),
        (Phase::Trace, _) => {
            let route = turtle_along(picture, &run.path[..=run.traced], 1.0 - glide, size, palette::TURTLE);
            if with_path {
                picture.under.strokes(&route, PATH_WIDTH, palette::RED);
            }
        }
    }
}

fn snake(picture: &mut MazePicture, run: &Run, glide: f64, size: f64) {
    let body = match run.last {
        Some(Step::Backtrack { from, to }) => {
            turtle_along(picture, &[from, to], 1.0 - glide, size, palette::RETREAT);
            shortened(picture, &[&run.stack[..], &[from]].concat(), glide)
        }
        _ => turtle_along(picture, &run.stack, 1.0 - glide, size, palette::TURTLE),
    };
    picture.under.strokes(&body, SNAKE_WIDTH, palette::SNAKE);
}

/// Draws the turtle `behind` of a step before the end of a way through `cells`, and gives the way up to it.
fn turtle_along(
    picture: &mut MazePicture,
    cells: &[Cell],
    behind: f64,
    size: f64,
    color: Color,
) -> Vec<Curve> {
    let route = shortened(picture, cells, behind);
    let (at, heading) = route
        .last()
        .map_or((picture.maze.grid.center(cells[0]), 90.0), |last| (last.at(1.0), last.final_heading()));
    picture.over.sprite(at, heading, size, color);
    route
}

/// The way through `cells`, less this fraction of its last step.
fn shortened(picture: &MazePicture, cells: &[Cell], fraction: f64) -> Vec<Curve> {
    let grid = &picture.maze.grid;
    let mut route = grid.route(cells);
    let last_step: f64 =
        grid.route(&cells[cells.len().saturating_sub(2)..]).iter().map(|curve| curve.length()).sum();
    // A sliver is left over, to tell which way the turtle faces.
    let mut too_long = last_step * fraction.min(0.999);
    while too_long > 0.0
        && let Some(last) = route.pop()
    {
        if last.length() > too_long {
            route.push(last.first_part(1.0 - too_long / last.length()));
        }
        too_long -= last.length();
    }
    route
}

fn search(picture: &mut MazePicture, run: &Run, cell_pixels: f64) {
    let grid = &run.maze.grid;
    let waiting = run.waiting();
    let size = if picture.look.view == View::Walls { 0.42 } else { 0.26 };
    if size * cell_pixels >= 9.0 && !matches!(run.search, Some(Search::Depth(_))) {
        let has_dot = |cell| cell == run.maze.start() || cell == run.maze.goal();
        for cell in grid.cells().filter(|&cell| run.visited.contains(cell) && !has_dot(cell)) {
            let distance = run.script.distance(cell);
            let size = if distance > 99 { size * 0.8 } else { size };
            picture.over.label(grid.center(cell), &distance.to_string(), size, palette::INK);
        }
    }
    for cell in waiting {
        picture.over.ring(grid.center(cell), (5.0 / cell_pixels).max(0.56), 0.08, palette::INK);
    }
    if let Some(Step::Visit { cell }) = run.last {
        picture.over.ring(grid.center(cell), (12.0 / cell_pixels).max(0.8), 0.12, palette::FRONTIER);
    }
}

fn mark_wall(picture: &mut MazePicture, (a, b): (Cell, Cell), width: f64, color: Color) {
    let grid = &picture.maze.grid;
    match grid.inner_wall(a, b) {
        Some(wall) if picture.look.view != View::Network => picture.over.stroke(wall, width, color),
        Some(_) => picture.over.dot(grid.center(a).toward(grid.center(b), 0.5), width * 2.0, color),
        None => [a, b].into_iter().for_each(|cell| picture.over.dot(grid.center(cell), width * 1.5, color)),
    }
}

/// The wall that is asked about, the cells that were clicked and, once it is out, the answer.
pub fn question(picture: &mut MazePicture, quiz: &Quiz, question: &Question) {
    if let Some(wall) = question.wall {
        mark_wall(picture, wall, 0.26, palette::POINTER);
    }
    let grid = &picture.maze.grid;
    let mut badge = |at: Point, symbol: &str, color: Color| {
        picture.over.dot(at, 0.72, color);
        picture.over.label(at, symbol, 0.52, Color::WHITE);
    };
    let (symbol, color) =
        if quiz.outcome.is_some() { ("✗", palette::MISTAKE) } else { ("?", palette::POINTER) };
    quiz.chosen.iter().for_each(|&cell| badge(grid.center(cell), symbol, color));
    if quiz.outcome.is_some() {
        question.right_cells().iter().for_each(|&cell| badge(grid.center(cell), "✓", palette::TURTLE));
    }
}

/// On a large maze the turtle is drawn larger than life, or it would be a speck.
fn turtle_size(cell_pixels: f64) -> f64 {
    (18.0 / cell_pixels).max(0.92)
}

pub fn walk(picture: &mut MazePicture, walk: &Walk, cell_pixels: f64) {
    let maze = picture.maze;
    picture.under.strokes(&maze.grid.route(&walk.trail), 0.3, palette::SNAKE);
    picture.over.sprite(
        maze.grid.center(walk.here()),
        walk.heading,
        turtle_size(cell_pixels),
        palette::TURTLE,
    );
    // Only on a square grid is it plain which key leads where.
    if !matches!(maze.grid.size(), Size::Square { .. }) && walk.here() != maze.goal() {
        for (key, cell) in walk.keys(maze) {
            picture.over.dot(maze.grid.center(cell), 0.62, palette::POINTER);
            picture.over.label(maze.grid.center(cell), &key.symbol(), 0.48, Color::WHITE);
        }
    }
}
