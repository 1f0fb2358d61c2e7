//! Finds out how a picture differs from the maze, once its decoration is set aside.

use super::submission::WallDrawing;
use crate::base::geometry::{Curve, Placement, Point};
use crate::course::ink::{Ink, Stroke, crosses};
use crate::maze::{Maze, Wall};
use crate::turtle::Color;

/// Of each kind of difference, this many are marked in the picture.
const MAX_MARKS_OF_A_KIND: usize = 6;
/// Numbers that differ by less than this count as equal.
const EPSILON: f64 = 0.01;

/// A wall that may stand or not, and where it is in the turtle's units.
#[derive(Clone, Copy)]
pub struct PlacedWall {
    pub wall: Wall,
    pub curve: Curve,
}

impl PlacedWall {
    pub fn is_horizontal(&self) -> bool {
        self.curve.at(0.0).y == self.curve.at(1.0).y
    }

    pub fn is_outer(&self) -> bool {
        matches!(self.wall, Wall::Outer(..))
    }

    /// The stroke that is drawn on the wall. A path may cross the middle of a wall, so we look beside that.
    pub fn stroke_on(&self, ink: &Ink) -> Option<Stroke> {
        ink.stroke_at(self.curve.at(0.3))
    }
}

pub struct Comparison {
    /// The walls that the picture must have.
    pub standing: Vec<PlacedWall>,
    pub missing: Vec<PlacedWall>,
    /// The walls that are drawn where a passage is.
    pub blocked: Vec<PlacedWall>,
    /// The lines that are neither on the grid nor decoration.
    pub extra_lines: Vec<Curve>,
}

impl Comparison {
    /// `doors` are outer walls that need not be there.
    pub fn new(submission: &WallDrawing, doors: &[Curve]) -> Comparison {
        let maze = submission.maze;
        let ink = &submission.drawing.ink;
        let mut standing = Vec::new();
        let mut open = Vec::new();
        maze.grid.visit_walls(|wall, curve| {
            let curve = Placement::scaled(maze.cell_size).curve(curve);
            if maze.wall_stands(wall) && !doors.contains(&curve) {
                standing.push(PlacedWall { wall, curve });
            } else {
                open.push(PlacedWall { wall, curve });
            }
        });
        let missing: Vec<PlacedWall> =
            standing.iter().copied().filter(|wall| !ink.covers(wall.curve)).collect();

        // A faint line of another color is graph paper, or the edge of a shaded cell.
        let wall_color = most_common_color(ink, &standing);
        let looks_like_a_wall =
            |stroke: Stroke| Some(stroke.color) == wall_color || stroke.color.shows_on(ink.paper);
        let is_blocked = |gap: &PlacedWall| {
            ink.covers_middle_of(gap.curve) && gap.stroke_on(ink).is_some_and(looks_like_a_wall)
        };
        let blocked = open.iter().copied().filter(is_blocked).collect();

        let is_on_the_grid = |at| standing.iter().chain(&open).any(|wall| ink.is_near(wall.curve, at));
        let mut extra_lines = Vec::new();
        for stroke in ink.extra_strokes(is_on_the_grid) {
            let has_wall_color = Some(stroke.color) == wall_color;
            let may_be_a_missing_wall = has_wall_color && !missing.is_empty();
            if may_be_a_missing_wall || !is_decoration(maze, &standing, stroke.curve, has_wall_color) {
                extra_lines.push(stroke.curve);
            }
        }
        Comparison { standing, missing, blocked, extra_lines }
    }

    pub fn is_right(&self) -> bool {
        self.missing.is_empty() && self.blocked.is_empty() && self.extra_lines.is_empty()
    }

    /// The extra lines, and the strokes that block a passage.
    pub fn unwanted_lines(&self, ink: &Ink) -> impl Iterator<Item = Curve> {
        let blocking = self.blocked.iter().filter_map(|gap| gap.stroke_on(ink));
        self.extra_lines.iter().copied().chain(blocking.map(|stroke| stroke.curve))
    }

    /// A few of the differences, to mark in the picture.
    pub fn marks(&self) -> Vec<Curve> {
        let mut marks = Vec::new();
        marks.extend(self.blocked.iter().take(MAX_MARKS_OF_A_KIND).map(|wall| wall.curve));
        marks.extend(self.missing.iter().take(MAX_MARKS_OF_A_KIND).map(|wall| wall.curve));
        marks.extend(self.extra_lines.first());
        marks
    }
}

/// The color that most walls are drawn in. If no wall is drawn, it is the color of the first stroke.
fn most_common_color(ink: &Ink, standing: &[PlacedWall]) -> Option<Color> {
    let strokes = standing.iter().filter_map(|wall| ink.stroke_at(wall.curve.at(0.5)));
    let colors: Vec<Color> = strokes.map(|stroke| stroke.color).collect();
    let frequency = |color: &Color| colors.iter().filter(|&other| other == color).count();
    colors.iter().copied().max_by_key(frequency).or(ink.strokes().next().map(|stroke| stroke.color))
}

/// A line is decoration if it lies outside the maze, keeps to the passages, or marks the start or the goal.
fn is_decoration(maze: &Maze, standing: &[PlacedWall], line: Curve, has_wall_color: bool) -> bool {
    let ends = [line.at(0.0), line.at(1.0)];
    let points_inside = points_inside(maze, line);
    if points_inside.is_empty() {
        let joins_two_corners = ends.iter().all(|&end| is_a_corner(maze, end));
        let touches_a_wall =
            standing.iter().any(|wall| ends.iter().any(|&end| wall.curve.distance(end) < EPSILON));
        let is_a_wall_too_far_out = has_wall_color && joins_two_corners && touches_a_wall;
        return !is_a_wall_too_far_out;
    }

    let is_in_start_or_goal =
        |&at: &Point| maze.grid.cell_at(at).is_some_and(|cell| cell == maze.start() || cell == maze.goal());
    let is_short = line.length() <= 0.6 * maze.cell_size;
    if is_short || points_inside.iter().all(is_in_start_or_goal) {
        return true;
    }
    let crosses_a_wall = standing.iter().any(|wall| !wall.is_outer() && crosses(line, wall.curve));
    let begins_like_a_wall = has_wall_color && ends.iter().any(|&end| is_a_corner(maze, end));
    !crosses_a_wall && !begins_like_a_wall
}

/// Some points of a line that are clearly inside the maze, measured in cells.
fn points_inside(maze: &Maze, line: Curve) -> Vec<Point> {
    const PIECES: u32 = 20;
    let inside = maze.grid.bounds().grown(-0.1);
    let points = (1..PIECES).map(|piece| line.at(f64::from(piece) / f64::from(PIECES)));
    points.map(|at| at * (1.0 / maze.cell_size)).filter(|&at| inside.contains(at)).collect()
}

/// How many cells a point lies to the right of the maze's bottom left corner, and how many above it.
pub fn cells_from_corner(maze: &Maze, at: Point) -> Point {
    at * (1.0 / maze.cell_size) - maze.grid.bounds().min
}

/// Whether a point is the corner of a cell, or would be if the grid were larger.
fn is_a_corner(maze: &Maze, at: Point) -> bool {
    let cells = cells_from_corner(maze, at);
    let is_whole = |number: f64| (number - number.round()).abs() < EPSILON;
    is_whole(cells.x) && is_whole(cells.y)
}
