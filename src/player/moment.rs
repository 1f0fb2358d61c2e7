//! Draws one moment on a maze: an algorithm's marks, the turtle acting out its last step, a question, or a walk.

use super::quiz::Quiz;
use super::walk::Walk;
use crate::base::geometry::{Curve, Point, Rect};
use crate::maze::explain::{Marks, Question, Tint};
use crate::maze::{Cell, Shape, Step};
use crate::picture::{MazePicture, PATH_WIDTH, View, palette, stair};
use crate::turtle::Color;

const SNAKE_WIDTH: f64 = 0.42;

/// The color of each cell that has one. Under the snake the floor is bare.
pub fn floors(marks: Marks, background: Color) -> impl Fn(Cell) -> Option<Color> {
    move |cell| {
        let tint = marks.tints.get(cell.index()).filter(|tint| !matches!(tint, Tint::Plain | Tint::Snake))?;
        let color = palette::of_tint(*tint);
        Some(if background == Color::WHITE { color } else { color.mixed(background, 0.55) })
    }
}

/// `glide` says how much of the last step has been shown, up to 1.
pub fn draw(picture: &mut MazePicture, marks: &Marks, last: Option<Step>, glide: f64) {
    let (grid, snake) = (&picture.maze.grid, &marks.snake[..]);
    let body = match last.map(Step::cells) {
        Some((from, to)) if snake.ends_with(&[from, to]) => shortened(picture, snake, 1.0 - glide),
        Some((from, to)) if snake.ends_with(&[to]) && grid.neighbors(to).contains(&from) => {
            shortened(picture, &[snake, &[from]].concat(), glide)
        }
        _ => picture.route(snake),
    };
    picture.under.strokes(&body, SNAKE_WIDTH, palette::SNAKE);
    picture.under.strokes(
        &shortened(picture, &marks.closed_loop, 1.0 - glide),
        SNAKE_WIDTH * 0.55,
        palette::RETREAT,
    );
    if picture.own_path.is_none() {
        picture.under.strokes(&shortened(picture, &marks.path, 1.0 - glide), PATH_WIDTH, palette::RED);
    }
    picture.numbers.clone_from(&marks.numbers);
    picture.estimates.clone_from(&marks.estimates);
    picture.arrows.clone_from(&marks.arrows);
    picture.numbers_are_costs = marks.numbers_are_costs;
    if let Some((cell, heading)) = marks.walker {
        // A robot also turns on the spot.
        let is_walking = matches!(last, Some(Step::Visit { .. }));
        track(
            picture,
            &marks.track[..marks.track.len().saturating_sub(usize::from(is_walking && glide < 0.8))],
        );
        return match marks.track.last_chunk::<2>().filter(|_| is_walking) {
            Some(last_step) => turtle(picture, last_step, 1.0 - glide, palette::TURTLE),
            None => picture.over.sprite(grid.center(cell), heading, turtle_size(picture), palette::TURTLE),
        };
    }
    marks.waiting_walls.iter().for_each(|&wall| mark_wall(picture, wall, 0.12, palette::FRONTIER));
    for &cell in marks.waiting_cells.iter().filter(|_| marks.wants_detail) {
        picture.over.cell_corners(grid, cell, 0.72, 0.2, 0.06, palette::INK);
    }
    if let Some(Step::Visit { cell }) = last {
        // A search is no walk, so it has a frame and no turtle.
        let side = (12.0 / picture.cell_pixels).max(0.76);
        picture.over.cell_corners(grid, cell, side, 0.5, side / 8.0, palette::TURTLE);
    }
    match last {
        Some(step) => act_out(picture, step, glide),
        None => marks
            .turtle
            .iter()
            .chain(snake.last())
            .for_each(|&cell| turtle(picture, &[cell], 0.0, palette::TURTLE)),
    }
}

fn act_out(picture: &mut MazePicture, step: Step, glide: f64) {
    let (from, to) = step.cells();
    match step {
        Step::Carve { .. } | Step::Trace { .. } | Step::Walk { .. } => {
            turtle(picture, &[from, to], 1.0 - glide, palette::TURTLE)
        }
        Step::Backtrack { .. } => turtle(picture, &[from, to], 1.0 - glide, palette::RETREAT),
        Step::Keep { .. } => {
            mark_wall(picture, (from, to), 0.26, palette::RETREAT);
            turtle(picture, &[from, to], 0.8 + 0.2 * (glide * 2.0 - 1.0).abs(), palette::RETREAT);
        }
        Step::Start { .. } | Step::Erase { .. } => turtle(picture, &[to], 0.0, palette::TURTLE),
        Step::Wall { .. } => {
            let Some(wall) = picture.maze.grid.inner_wall(from, to) else { return };
            picture.over.sprite(wall.at(glide), wall.final_heading(), turtle_size(picture), palette::TURTLE)
        }
        Step::Visit { .. } | Step::Split { .. } => {}
        Step::Skip { .. } => badge(picture, to, "✗", palette::RETREAT),
    }
}

/// Draws the turtle `behind` of a step before the end of a way through `cells`.
fn turtle(picture: &mut MazePicture, cells: &[Cell], behind: f64, color: Color) {
    let standing = (picture.maze.grid.center(cells[cells.len() - 1]), 90.0);
    let (at, heading) = shortened(picture, cells, behind)
        .last()
        .map_or(standing, |last| (last.at(1.0), last.final_heading()));
    picture.over.sprite(at, heading, turtle_size(picture), color);
}

/// On a large maze the turtle is drawn larger than life, or it would be a speck.
fn turtle_size(picture: &MazePicture) -> f64 {
    (18.0 / picture.cell_pixels).max(0.92)
}

/// The way through `cells`, less this fraction of its last step.
fn shortened(picture: &MazePicture, cells: &[Cell], fraction: f64) -> Vec<Curve> {
    let mut route = picture.route(cells);
    let last_step: f64 =
        picture.route(&cells[cells.len().saturating_sub(2)..]).iter().map(|curve| curve.length()).sum();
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

/// A line that keeps to the right of the way, so that the way there and the way back both show.
fn track(picture: &mut MazePicture, cells: &[Cell]) {
    let mut last_end: Option<Point> = None;
    for curve in Vec::from_iter(cells.windows(2).flat_map(|pair| picture.route(pair))) {
        let aside =
            |part: f64| curve.at(part) + Point::polar(0.2, curve.first_part(part).final_heading() - 90.0);
        for end in [0.2, 0.5, 0.8].map(aside) {
            last_end.replace(end).inspect(|&from| picture.under.line(from, end, 0.1, palette::TURTLE));
        }
    }
}

/// What is left on a maze when its search is over: the cells that it visited, and any walk.
pub fn aftermath(picture: &mut MazePicture, marks: &mut Marks) {
    marks.tints.iter_mut().filter(|tint| **tint != Tint::Searched).for_each(|tint| *tint = Tint::Plain);
    track(picture, &marks.track);
}

fn mark_wall(picture: &mut MazePicture, (a, b): (Cell, Cell), width: f64, color: Color) {
    let grid = &picture.maze.grid;
    match grid.inner_wall(a, b) {
        Some(wall) if picture.look.view != View::Network => picture.over.stroke(wall, width, color),
        Some(_) => picture.over.dot(grid.center(a).toward(grid.center(b), 0.5), width * 2.0, color),
        None => [stair(grid, a, b), stair(grid, b, a)]
            .into_iter()
            .for_each(|(at, _)| picture.over.dot(at, width * 1.5, color)),
    }
}

fn badge(picture: &mut MazePicture, cell: Cell, symbol: &str, color: Color) {
    let center = picture.maze.grid.center(cell);
    picture.over.dot(center, 0.66, color);
    picture.over.label(center, symbol, 0.5, Color::WHITE);
}

/// The wall or room that is asked about, the cells that were clicked and, once it is out, the answer.
pub fn question(picture: &mut MazePicture, quiz: &Quiz, question: &Question) {
    if let Some((a, b)) = question.wall {
        let (grid, size) = (&picture.maze.grid, (24.0 / picture.cell_pixels).max(1.0));
        mark_wall(picture, (a, b), 0.46 * size, Color::WHITE);
        mark_wall(picture, (a, b), 0.32 * size, palette::MISTAKE);
        let places = grid
            .inner_wall(a, b)
            .map_or_else(|| vec![stair(grid, a, b).0, stair(grid, b, a).0], |wall| vec![wall.at(0.5)]);
        places.into_iter().for_each(|at| picture.over.ring(at, 2.2 * size, 0.1 * size, palette::MISTAKE));
    }
    if let Some((a, b)) = question.room {
        // Inside the room, so that its walls and their gaps still show.
        let [a, b] = [a, b].map(|cell| Rect::around(picture.maze.grid.center(cell), 0.7, 0.7));
        picture.over.corners(a.union(b), 0.5, (4.0 / picture.cell_pixels).max(0.12), palette::MISTAKE);
    }
    let (symbol, color) =
        if quiz.reply.is_some() { ("✗", palette::MISTAKE) } else { ("?", palette::POINTER) };
    quiz.chosen.iter().for_each(|&cell| badge(picture, cell, symbol, color));
    if quiz.reply.is_some() {
        question.answer.cells().iter().for_each(|&cell| badge(picture, cell, "✓", palette::TURTLE));
    }
}

pub fn walk(picture: &mut MazePicture, walk: &Walk) {
    let maze = picture.maze;
    picture.under.strokes(&picture.route(&walk.trail), 0.3, palette::SNAKE);
    picture.over.sprite(maze.grid.center(walk.here()), walk.heading, turtle_size(picture), palette::TURTLE);
    // Only on a square grid is it plain which key leads where.
    if maze.grid.word() != Shape::Square.about().word && walk.here() != maze.goal() {
        walk.keys(maze)
            .into_iter()
            .for_each(|(key, cell)| badge(picture, cell, &key.symbol(), palette::POINTER));
    }
}

pub fn pointer(picture: &mut MazePicture, cell: Cell) {
    let (diameter, width) = ((14.0 / picture.cell_pixels).max(0.9), (2.5 / picture.cell_pixels).max(0.07));
    picture.over.ring(picture.maze.grid.center(cell), diameter, width, palette::POINTER);
}
