//! The Edit mode: what each tool does at a point of the grid, and how the pencil shows that. Lengths are in cells.

use crate::base::geometry::{Point, turn_between};
use crate::maze::{Cell, Change, Edge, Grid, Ground, Maze, Wall};
use crate::picture::{MazePicture, palette, stair_position};

/// A drag changes a wall only this close to the wall's middle, so that it leaves alone the walls that it passes.
const DRAG_REACH: f64 = 0.3;
/// A click changes the nearest wall, even from this far outside the maze.
const CLICK_REACH: f64 = 1.0;

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub enum Tool {
    #[default]
    Wall,
    Block,
    Ground(Ground),
    Start,
    Goal,
}

#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub struct Pencil {
    pub tool: Tool,
    /// Where the mouse or the arrow keys have put the pencil.
    pub at: Option<Point>,
}

/// A wall that the wall tool can change.
struct EditableWall {
    middle: Point,
    change: Change,
}

impl Tool {
    /// The digit keys choose the tools in this order.
    pub const ALL: [Tool; 7] = [
        Tool::Wall,
        Tool::Ground(Ground::Mud),
        Tool::Ground(Ground::Water),
        Tool::Ground(Ground::Grass),
        Tool::Start,
        Tool::Goal,
        Tool::Block,
    ];

    pub fn label(self) -> &'static str {
        match self {
            Tool::Wall => "Wall",
            Tool::Ground(Ground::Mud) => "Mud",
            Tool::Ground(Ground::Water) => "Water",
            Tool::Ground(Ground::Grass) => "Grass",
            Tool::Start => "Start",
            Tool::Goal => "Goal",
            Tool::Block => "Block",
        }
    }

    /// `click` is the word for what the user does: "Click" with a mouse, and "Tap" with a finger.
    pub fn hint(self, click: &str) -> String {
        match self {
            Tool::Wall => format!("{click} or drag to add walls, or to remove them."),
            Tool::Ground(Ground::Mud) => format!("{click} or drag to add mud, which costs 5."),
            Tool::Ground(Ground::Water) => format!("{click} or drag to add water, which costs 9."),
            Tool::Ground(Ground::Grass) => format!("{click} or drag to add grass, which costs 1."),
            Tool::Start => format!("{click} the cell for the start."),
            Tool::Goal => format!("{click} the cell for the goal."),
            Tool::Block => format!("{click} or drag to add blocks, or to remove them."),
        }
    }

    /// A drag that begins on the start or the goal moves it, whichever tool is selected.
    pub fn for_drag_from(self, maze: &Maze, at: Point) -> Tool {
        let begins_on = |cell| maze.grid.center(cell).distance(at) < DRAG_REACH;
        if begins_on(maze.start()) {
            Tool::Start
        } else if begins_on(maze.goal()) {
            Tool::Goal
        } else {
            self
        }
    }

    pub fn change_for_click(self, maze: &Maze, at: Point) -> Option<Change> {
        self.change_at(maze, at, CLICK_REACH)
    }

    pub fn change_for_drag(self, maze: &Maze, at: Point) -> Option<Change> {
        self.change_at(maze, at, DRAG_REACH)
    }

    fn change_at(self, maze: &Maze, at: Point, reach: f64) -> Option<Change> {
        let cell = maze.grid.cell_at(at);
        match self {
            Tool::Wall => Some(nearest_wall(maze, at, reach)?.change),
            Tool::Block => {
                Some(Change::Block { place: maze.grid.whole().cell_at(at)?, stands: cell.is_some() })
            }
            Tool::Ground(ground) => Some(Change::Ground(cell?, ground)),
            Tool::Start => Some(Change::Start(cell?)),
            Tool::Goal => Some(Change::Goal(cell?)),
        }
    }
}

fn nearest_wall(maze: &Maze, at: Point, reach: f64) -> Option<EditableWall> {
    let mut walls = Vec::new();
    match maze.grid.cell_at(at) {
        // The arrow keys also stop in the middle of a cell, where no wall is nearer than the others.
        Some(cell) if maze.grid.center(cell) == at => return None,
        Some(cell) => walls.extend(editable_walls(maze, cell)),
        // Only the start and the goal can have a door to the outside.
        None => {
            walls.extend(editable_walls(maze, maze.start()));
            walls.extend(editable_walls(maze, maze.goal()));
        }
    }
    let distance = |wall: &EditableWall| wall.middle.distance(at);
    walls.retain(|wall| distance(wall) < reach);
    walls.into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// A stair counts as a wall between two floors.
fn editable_walls(maze: &Maze, cell: Cell) -> Vec<EditableWall> {
    let grid = &maze.grid;
    let mut walls = Vec::new();
    for neighbor in grid.neighbors(cell) {
        let change = Change::Wall { between: (cell, neighbor), stands: maze.are_connected(cell, neighbor) };
        walls.push(EditableWall { middle: middle_of_wall(grid, cell, neighbor), change });
    }
    if maze.is_start_or_goal(cell) {
        for edge in Edge::ALL {
            let Some(wall) = grid.outer_wall(cell, edge) else { continue };
            let change = Change::OuterWall { cell, edge, stands: !maze.wall_stands(Wall::Outer(cell, edge)) };
            walls.push(EditableWall { middle: wall.at(0.5), change });
        }
    }
    walls
}

fn middle_of_wall(grid: &Grid, cell: Cell, neighbor: Cell) -> Point {
    match grid.inner_wall(cell, neighbor) {
        Some(wall) => wall.at(0.5),
        None => stair_position(grid, cell, neighbor).0,
    }
}

impl Pencil {
    /// Moves to the next cell in a direction. The wall tool also stops at each wall on the way.
    pub fn step(&mut self, maze: &Maze, heading: f64) {
        let whole_grid = maze.grid.whole();
        let from = match self.at {
            Some(at) if !cells_touching(&whole_grid, at).is_empty() => at,
            _ => maze.grid.center(maze.start()),
        };
        let mut best = from;
        let mut best_distance = f64::INFINITY;
        for stop in self.stops_near(maze, from) {
            if let Some(distance) = weighted_distance(from, stop, heading)
                && distance < best_distance
            {
                best = stop;
                best_distance = distance;
            }
        }
        self.at = Some(best);
    }

    /// The points where the pencil could stop next. It also stops on blocks, so that they can be removed.
    fn stops_near(&self, maze: &Maze, from: Point) -> Vec<Point> {
        let whole_grid = maze.grid.whole();
        let mut nearby = Vec::new();
        for cell in cells_touching(&whole_grid, from) {
            nearby.extend(whole_grid.neighbors(cell));
            nearby.push(cell);
        }
        let mut stops = Vec::new();
        for cell_or_block in nearby {
            stops.push(whole_grid.center(cell_or_block));
            if self.tool == Tool::Wall
                && let Some(cell) = maze.grid.cell_at_place(cell_or_block)
            {
                stops.extend(editable_walls(maze, cell).iter().map(|wall| wall.middle));
            }
        }
        stops
    }

    /// Marks what a click would change. A wall gets a ring, because a line would hide whether the wall stands.
    pub fn draw(&self, picture: &mut MazePicture) {
        let Some(at) = self.at else { return };
        let grid = &picture.maze.grid;
        let width = (3.0 / picture.cell_pixels).max(0.07);
        let ring_center = match self.tool.change_for_click(picture.maze, at) {
            Some(Change::Wall { between: (a, b), .. }) => Some(middle_of_wall(grid, a, b)),
            Some(Change::OuterWall { cell, edge, .. }) => {
                grid.outer_wall(cell, edge).map(|wall| wall.at(0.5))
            }
            _ => None,
        };
        if let Some(center) = ring_center {
            picture.over.ring(center, (4.0 * width).max(0.5), width, palette::POINTER);
            return;
        }
        let whole_grid = grid.whole();
        if let Some(cell) = whole_grid.cell_at(at) {
            picture.over.cell_corners(&whole_grid, cell, 0.84, 0.5, width, palette::POINTER);
        }
    }
}

/// A point on a wall touches the cells on both sides. A cell may be listed more than once.
fn cells_touching(grid: &Grid, at: Point) -> Vec<Cell> {
    let diagonals = [45.0, 135.0, 225.0, 315.0];
    diagonals.into_iter().filter_map(|heading| grid.cell_at(at + Point::polar(0.1, heading))).collect()
}

/// The further a point is off the heading, the further away it counts. From 60° on, it does not count at all.
fn weighted_distance(from: Point, to: Point, heading: f64) -> Option<f64> {
    let distance = from.distance(to);
    let straightness = turn_between(heading, (to - from).angle()).to_radians().cos();
    if distance > 0.01 && straightness > 0.5 { Some(distance / straightness.powi(3)) } else { None }
}
