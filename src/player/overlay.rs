//! Draws what moves on a maze: an algorithm's marks, the turtle, or a question.
//!
//! Lengths are in cells. `progress` says how much of the last step has been shown, from 0 to 1.

use super::quiz::Quiz;
use crate::base::geometry::{Curve, Point, Rect};
use crate::maze::explain::{Marks, Question, Tint};
use crate::maze::{Cell, Step};
use crate::picture::{MazePicture, PATH_WIDTH, View, palette, stair_position};
use crate::turtle::Color;

/// The snake is the thick line along the cells that are on an algorithm's stack.
const SNAKE_WIDTH: f64 = 0.42;
/// A track runs this far to the right of the middle of a corridor.
const TRACK_OFFSET: f64 = 0.2;
const MIN_CELL_PIXELS_FOR_CORNERS: f64 = 22.0;

/// The color of a cell's floor, if it has one. The floor under the snake has none.
pub fn floor_color(marks: &Marks, cell: Cell, background: Color) -> Option<Color> {
    let tint = *marks.tints.get(cell.index())?;
    if matches!(tint, Tint::Plain | Tint::Snake) {
        return None;
    }
    let color = palette::tint_color(tint);
    Some(if background == Color::WHITE { color } else { color.mixed(background, 0.55) })
}

/// Draws an algorithm's marks, and the turtle as it takes the last step.
pub fn draw_algorithm(picture: &mut MazePicture, marks: &Marks, last_step: Option<Step>, progress: f64) {
    draw_snake(picture, &marks.snake, last_step, progress);
    let closed_loop = partial_route(picture, &marks.closed_loop, 1.0 - progress);
    picture.under.strokes(&closed_loop, SNAKE_WIDTH * 0.55, palette::RETREAT);
    if picture.student_path.is_none() {
        let path = partial_route(picture, &marks.path, 1.0 - progress);
        picture.under.strokes(&path, PATH_WIDTH, palette::RED);
    }
    picture.numbers.clone_from(&marks.numbers);
    picture.estimates.clone_from(&marks.estimates);
    picture.arrows.clone_from(&marks.arrows);
    picture.numbers_are_costs = marks.numbers_are_costs;

    if let Some((cell, heading)) = marks.walker {
        if matches!(last_step, Some(Step::Visit { .. })) && marks.track.len() >= 2 {
            draw_moving_walker(picture, &marks.track, progress);
        } else {
            // A robot also has steps in which it only turns.
            draw_track(picture, &marks.track);
            draw_turtle(picture, picture.maze.grid.center(cell), heading, palette::TURTLE);
        }
        return;
    }

    draw_frontier(picture, marks);
    match last_step {
        Some(step) => draw_step(picture, step, progress),
        None => {
            for &cell in marks.turtle.iter().chain(marks.snake.last()) {
                draw_turtle_on_route(picture, &[cell], 0.0, palette::TURTLE);
            }
        }
    }
}

/// The snake's head grows into a new cell, or shrinks back from a dead end.
fn draw_snake(picture: &mut MazePicture, snake: &[Cell], last_step: Option<Step>, progress: f64) {
    let grid = &picture.maze.grid;
    let route = match last_step.map(Step::cells) {
        Some((from, to)) if snake.ends_with(&[from, to]) => partial_route(picture, snake, 1.0 - progress),
        Some((from, to)) if snake.ends_with(&[to]) && grid.neighbors(to).contains(&from) => {
            let snake_before_step = [snake, &[from]].concat();
            partial_route(picture, &snake_before_step, progress)
        }
        _ => picture.route(snake),
    };
    picture.under.strokes(&route, SNAKE_WIDTH, palette::SNAKE);
}

/// The track gets its last piece only when the turtle has nearly arrived.
fn draw_moving_walker(picture: &mut MazePicture, track: &[Cell], progress: f64) {
    let shown_length = if progress < 0.8 { track.len() - 1 } else { track.len() };
    draw_track(picture, &track[..shown_length]);
    draw_turtle_on_route(picture, &track[track.len() - 2..], 1.0 - progress, palette::TURTLE);
}

/// Marks the walls and cells that wait for their turn.
fn draw_frontier(picture: &mut MazePicture, marks: &Marks) {
    for &(a, b) in &marks.waiting_walls {
        mark_wall(picture, a, b, 0.12, palette::FRONTIER);
    }
    // On a screen, a small cell's number fills it, and so do a cost and its estimate. No room is left for corners.
    let has_estimates = !marks.estimates.is_empty() && picture.look.view == View::Walls;
    let is_crowded = picture.cell_pixels < MIN_CELL_PIXELS_FOR_CORNERS || has_estimates;
    if marks.wants_detail && !(picture.is_on_screen && is_crowded) {
        for &cell in &marks.waiting_cells {
            picture.over.cell_corners(&picture.maze.grid, cell, 0.72, 0.2, 0.06, palette::INK);
        }
    }
}

fn draw_step(picture: &mut MazePicture, step: Step, progress: f64) {
    let grid = &picture.maze.grid;
    let (from, to) = step.cells();
    match step {
        Step::Carve { .. } | Step::Trace { .. } | Step::Walk { .. } => {
            draw_turtle_on_route(picture, &[from, to], 1.0 - progress, palette::TURTLE)
        }
        Step::Backtrack { .. } => {
            draw_turtle_on_route(picture, &[from, to], 1.0 - progress, palette::RETREAT)
        }
        Step::Keep { .. } => {
            // The turtle moves a little toward the wall, and then bounces back.
            let way_left = 0.8 + 0.2 * (progress * 2.0 - 1.0).abs();
            mark_wall(picture, from, to, 0.26, palette::RETREAT);
            draw_turtle_on_route(picture, &[from, to], way_left, palette::RETREAT);
        }
        Step::Start { .. } | Step::Erase { .. } => draw_turtle_on_route(picture, &[to], 0.0, palette::TURTLE),
        Step::Wall { .. } => {
            if let Some(wall) = grid.inner_wall(from, to) {
                draw_turtle(picture, wall.at(progress), wall.final_heading(), palette::TURTLE);
            }
        }
        Step::Visit { cell } => {
            // A search jumps from cell to cell, so it is shown as a frame and not as a turtle.
            let side = visible_size(picture, 0.76, 12.0);
            picture.over.cell_corners(grid, cell, side, 0.5, side / 8.0, palette::TURTLE);
        }
        Step::Skip { .. } => draw_badge(picture, to, "✗", palette::RETREAT),
        Step::Split { .. } => {}
    }
}

/// On a large maze, a mark is drawn larger than its size in cells, or it would be too small to see.
pub fn visible_size(picture: &MazePicture, cells: f64, min_pixels: f64) -> f64 {
    (min_pixels / picture.cell_pixels).max(cells)
}

pub fn draw_turtle(picture: &mut MazePicture, at: Point, heading: f64, color: Color) {
    let size = visible_size(picture, 0.92, 18.0);
    picture.over.turtle(at, heading, size, color);
}

/// Draws the turtle near the end of a route. `way_left` is the part of the last step that it has not walked yet.
fn draw_turtle_on_route(picture: &mut MazePicture, cells: &[Cell], way_left: f64, color: Color) {
    match partial_route(picture, cells, way_left).last() {
        Some(curve) => draw_turtle(picture, curve.at(1.0), curve.final_heading(), color),
        None => draw_turtle(picture, picture.maze.grid.center(cells[cells.len() - 1]), 90.0, color),
    }
}

/// The route through the cells, with this fraction of its last step cut off.
fn partial_route(picture: &MazePicture, cells: &[Cell], fraction_to_cut: f64) -> Vec<Curve> {
    let mut route = picture.route(cells);
    let last_two_cells = &cells[cells.len().saturating_sub(2)..];
    let last_step_length: f64 = picture.route(last_two_cells).iter().map(|curve| curve.length()).sum();
    // A tiny piece always stays, because it shows which way the turtle faces.
    let mut length_to_cut = last_step_length * fraction_to_cut.min(0.999);
    while length_to_cut > 0.0
        && let Some(last) = route.pop()
    {
        if last.length() > length_to_cut {
            route.push(last.first_part(1.0 - length_to_cut / last.length()));
        }
        length_to_cut -= last.length();
    }
    route
}

/// Draws a thin line that keeps to the right, so that the way into a dead end and the way out both show.
fn draw_track(picture: &mut MazePicture, cells: &[Cell]) {
    let mut points = Vec::new();
    for pair in cells.windows(2) {
        for curve in picture.route(pair) {
            for fraction in [0.2, 0.5, 0.8] {
                let to_the_right = curve.first_part(fraction).final_heading() - 90.0;
                points.push(curve.at(fraction) + Point::polar(TRACK_OFFSET, to_the_right));
            }
        }
    }
    for pair in points.windows(2) {
        picture.under.line(pair[0], pair[1], 0.1, palette::TURTLE);
    }
}

/// When a search is over, only its track and the color of its visited cells stay.
pub fn draw_finished_search(picture: &mut MazePicture, marks: &mut Marks) {
    for tint in &mut marks.tints {
        if *tint != Tint::Searched {
            *tint = Tint::Plain;
        }
    }
    draw_track(picture, &marks.track);
}

/// Highlights the wall between two cells. Between two floors, it highlights both ends of the stair.
fn mark_wall(picture: &mut MazePicture, a: Cell, b: Cell, width: f64, color: Color) {
    let grid = &picture.maze.grid;
    match grid.inner_wall(a, b) {
        Some(wall) if picture.look.view != View::Network => picture.over.stroke(wall, width, color),
        Some(_) => picture.over.dot(grid.center(a).interpolate(grid.center(b), 0.5), width * 2.0, color),
        None => {
            for (at, _) in [stair_position(grid, a, b), stair_position(grid, b, a)] {
                picture.over.dot(at, width * 1.5, color);
            }
        }
    }
}

pub fn draw_badge(picture: &mut MazePicture, cell: Cell, symbol: &str, color: Color) {
    let center = picture.maze.grid.center(cell);
    picture.over.dot(center, 0.66, color);
    picture.over.label(center, symbol, 0.5, Color::WHITE);
}

/// Unlike other badges, the badge of an answer grows beyond a small cell.
fn draw_answer_badge(picture: &mut MazePicture, cell: Cell, symbol: &str, color: Color) {
    let center = picture.maze.grid.center(cell);
    let diameter = visible_size(picture, 0.66, 15.0);
    let symbol_color = if color == palette::MISTAKE { palette::INK } else { Color::WHITE };
    picture.over.dot(center, diameter * 1.12, symbol_color);
    picture.over.dot(center, diameter, color);
    picture.over.label(center, symbol, diameter * 0.76, symbol_color);
}

/// Marks the wall, room or cells that the question is about, the cells that were clicked, and then the answer.
pub fn draw_question(picture: &mut MazePicture, quiz: &Quiz, question: &Question) {
    if let Some((a, b)) = question.wall {
        circle_wall(picture, a, b);
    }
    if let Some((a, b)) = question.room {
        frame_room(picture, a, b);
    }
    if quiz.reply.is_none() {
        circle_cells(picture, &question.candidates);
        for &cell in &quiz.chosen {
            draw_answer_badge(picture, cell, "?", palette::POINTER);
        }
        return;
    }
    for &cell in &quiz.chosen {
        draw_answer_badge(picture, cell, "✗", palette::MISTAKE);
    }
    // A tick covers the cross on each cell that was chosen correctly.
    for &cell in question.answer.cells() {
        draw_answer_badge(picture, cell, "✓", palette::TURTLE);
    }
}

fn circle_cells(picture: &mut MazePicture, cells: &[Cell]) {
    let radius = visible_size(picture, 0.54, 8.0);
    let rings: Vec<Curve> =
        cells.iter().map(|&cell| Curve::circle(picture.maze.grid.center(cell), radius)).collect();
    let width = visible_size(picture, 0.09, 2.6);
    picture.over.highlight(&rings, width);
}

fn circle_wall(picture: &mut MazePicture, a: Cell, b: Cell) {
    let grid = &picture.maze.grid;
    let size = visible_size(picture, 1.0, 24.0);
    mark_wall(picture, a, b, 0.46 * size, Color::WHITE);
    mark_wall(picture, a, b, 0.34 * size, palette::INK);
    mark_wall(picture, a, b, 0.24 * size, palette::MISTAKE);
    let centers = match grid.inner_wall(a, b) {
        Some(wall) => vec![wall.at(0.5)],
        None => vec![stair_position(grid, a, b).0, stair_position(grid, b, a).0],
    };
    for center in centers {
        picture.over.highlight(&[Curve::circle(center, 1.1 * size)], 0.1 * size);
    }
}

/// The frame lies inside the room, so that the room's walls and their gaps still show.
fn frame_room(picture: &mut MazePicture, corner: Cell, opposite_corner: Cell) {
    let side = visible_size(picture, 0.76, 12.0);
    let inside = |cell| Rect::around(picture.maze.grid.center(cell), side, side);
    let corners = inside(corner).union(inside(opposite_corner)).corners();
    let sides = [0, 1, 2, 3].map(|index| Curve::Line { from: corners[index], to: corners[(index + 1) % 4] });
    let width = visible_size(picture, 0.09, 2.6);
    picture.over.highlight(&sides, width);
}

/// Draws a ring around the cell that the user points at.
pub fn draw_pointer(picture: &mut MazePicture, cell: Cell) {
    let diameter = visible_size(picture, 0.9, 14.0);
    let width = visible_size(picture, 0.07, 2.5);
    picture.over.ring(picture.maze.grid.center(cell), diameter, width, palette::POINTER);
}
