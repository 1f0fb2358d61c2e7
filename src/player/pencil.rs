//! Edit: what each tool does at a point of the grid, and how that is shown before it is done. Lengths are in cells.

use crate::base::geometry::{Point, turn_between};
use crate::maze::{Cell, Change, Edge, Grid, Ground, Maze, Wall};
use crate::picture::{MazePicture, palette, stair};

/// A drag takes a wall only this near to its middle, so that it takes none of those that it passes by.
const WALL_REACH: f64 = 0.3;
/// A click takes the nearest wall, from this far outside the maze too.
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
    /// Where the mouse or the keys have put it.
    pub at: Option<Point>,
}

impl Tool {
    /// In the order of their keys.
    pub const ALL: [(Tool, &str, &str); 7] = [
        (Tool::Wall, "Wall", "Click a wall, or drag along or across walls."),
        (Tool::Ground(Ground::Mud), "Mud", "Click or drag to lay mud, which counts 5."),
        (Tool::Ground(Ground::Water), "Water", "Click or drag to lay water, which counts 9."),
        (Tool::Ground(Ground::Grass), "Grass", "Click or drag to lay grass, which counts 1."),
        (Tool::Start, "S", "Click the cell for the start."),
        (Tool::Goal, "G", "Click the cell for the goal."),
        (Tool::Block, "Block", "Click or drag to set blocks, or to take them away."),
    ];

    pub fn hint(self) -> &'static str {
        Tool::ALL.into_iter().find(|&(tool, ..)| tool == self).map_or("", |(.., hint)| hint)
    }

    /// A drag that begins on S or G carries it, whatever the tool.
    pub fn for_a_drag_from(self, maze: &Maze, at: Point) -> Tool {
        let ends = [(maze.start(), Tool::Start), (maze.goal(), Tool::Goal)];
        ends.into_iter()
            .find(|&(cell, _)| maze.grid.center(cell).distance(at) < WALL_REACH)
            .map_or(self, |(_, tool)| tool)
    }

    /// What a click there would do.
    pub fn click(self, maze: &Maze, at: Point) -> Option<Change> {
        self.within(CLICK_REACH, maze, at)
    }

    /// What a drag through there would do.
    pub fn drag(self, maze: &Maze, at: Point) -> Option<Change> {
        self.within(WALL_REACH, maze, at)
    }

    fn within(self, reach: f64, maze: &Maze, at: Point) -> Option<Change> {
        let (grid, cell) = (&maze.grid, maze.grid.cell_at(at));
        match self {
            // The keys pass through the middle of a cell, and there no wall is the nearest.
            Tool::Wall if cell.is_some_and(|cell| grid.center(cell) == at) => None,
            Tool::Wall => {
                let cells = cell
                    .into_iter()
                    .chain([maze.start(), maze.goal()].into_iter().filter(|_| cell.is_none()));
                let walls = cells
                    .flat_map(|cell| walls_of(maze, cell))
                    .filter(|(middle, _)| middle.distance(at) < reach);
                walls.min_by(|a, b| a.0.distance(at).total_cmp(&b.0.distance(at))).map(|(_, change)| change)
            }
            Tool::Block => Some(Change::Block { place: grid.whole().cell_at(at)?, stands: cell.is_some() }),
            Tool::Ground(ground) => Some(Change::Ground(cell?, ground)),
            Tool::Start => cell.map(Change::Start),
            Tool::Goal => cell.map(Change::Goal),
        }
    }
}

/// The middle of each wall of a cell that can be changed, with the change. A stair counts as a wall.
fn walls_of(maze: &Maze, cell: Cell) -> Vec<(Point, Change)> {
    let grid = &maze.grid;
    let inner = |next: Cell| {
        let change = Change::Wall { between: (cell, next), stands: maze.connected(cell, next) };
        (middle_of_wall(grid, cell, next), change)
    };
    let outer = |edge: Edge| {
        let change = Change::OuterWall { cell, edge, stands: !maze.stands(Wall::Outer(cell, edge)) };
        Some((grid.outer_wall(cell, edge)?.at(0.5), change)).filter(|_| maze.is_an_end(cell))
    };
    grid.neighbors(cell).into_iter().map(inner).chain(Edge::ALL.into_iter().filter_map(outer)).collect()
}

fn middle_of_wall(grid: &Grid, cell: Cell, next: Cell) -> Point {
    grid.inner_wall(cell, next).map_or_else(|| stair(grid, cell, next).0, |wall| wall.at(0.5))
}

impl Pencil {
    /// To the next cell in a direction. The wall tool also stops at each wall on the way. The first step is from the start.
    pub fn step(&mut self, maze: &Maze, heading: f64) {
        let (whole, start) = (maze.grid.whole(), maze.grid.center(maze.start()));
        let beside =
            |at: Point| [45.0, 135.0, 225.0, 315.0].map(|turn| whole.cell_at(at + Point::polar(0.1, turn)));
        let from = self.at.filter(|&at| beside(at).iter().any(Option::is_some)).unwrap_or(start);
        let near = beside(from)
            .into_iter()
            .flatten()
            .flat_map(|place| whole.neighbors(place).into_iter().chain([place]));
        let mut spots = Vec::new();
        for place in near {
            spots.push(whole.center(place));
            let cell = maze.grid.cell_in(place).filter(|_| self.tool == Tool::Wall);
            spots.extend(cell.into_iter().flat_map(|cell| walls_of(maze, cell)).map(|(middle, _)| middle));
        }
        // The further a spot is off the heading, the further away it counts.
        let effort = |to: Point| {
            let straightness = turn_between(heading, (to - from).angle()).to_radians().cos();
            (from.distance(to) > 0.01 && straightness > 0.5).then(|| from.distance(to) / straightness.powi(3))
        };
        let ahead = spots.into_iter().filter_map(|to| Some((effort(to)?, to)));
        self.at = Some(ahead.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(from, |(_, to)| to));
    }

    /// Marks what a click would change.
    pub fn draw(&self, picture: &mut MazePicture) {
        let (grid, width) = (&picture.maze.grid, (3.0 / picture.cell_pixels).max(0.07));
        let Some(at) = self.at else { return };
        let (center, wall) = match self.tool.click(picture.maze, at) {
            Some(Change::Wall { between: (a, b), .. }) => (middle_of_wall(grid, a, b), grid.inner_wall(a, b)),
            Some(Change::OuterWall { cell, edge, .. }) => (at, grid.outer_wall(cell, edge)),
            _ => {
                let whole = grid.whole();
                let frame =
                    |place| picture.over.cell_corners(&whole, place, 0.84, 0.5, width, palette::POINTER);
                return whole.cell_at(at).into_iter().for_each(frame);
            }
        };
        // A ring, since a line would hide whether the wall stands.
        picture.over.ring(
            wall.map_or(center, |wall| wall.at(0.5)),
            0.5_f64.max(4.0 * width),
            width,
            palette::POINTER,
        );
    }
}
