//! A maze's picture: its frame, and what can be put on it.

use std::sync::Arc;

use super::{Look, Painter, View, network, palette};
use crate::base::geometry::{Curve, Placement, Point, Rect, point};
use crate::maze::{Cell, Maze};
use crate::turtle::Drawing;

const SMALLEST_TYPE_PIXELS: f64 = 9.0;
pub(super) const SMALLEST_PATTERN_PIXELS: f64 = 14.0;
pub const NUMBER_SIZE: f64 = 0.42;
pub const PATH_WIDTH: f64 = 0.2;

/// One maze's picture, while it is being put together.
pub struct MazePicture<'a> {
    pub maze: &'a Maze,
    pub look: Look,
    /// How wide a cell will be, which says how much detail is worth drawing.
    pub cell_pixels: f64,
    /// To write on cells, if they would be large enough to read.
    pub numbers: Vec<(Cell, usize)>,
    /// These three are as in an algorithm's `Marks`.
    pub numbers_are_costs: bool,
    pub estimates: Vec<(Cell, usize)>,
    pub arrows: Vec<(Cell, Cell)>,
    /// A student's drawing of the walls and the two dots, in the turtle's units, to show in place of ours.
    pub own_walls: Option<Arc<Drawing>>,
    /// Likewise, of the solution.
    pub own_path: Option<Arc<Drawing>>,
    /// What lies on the floor, such as a path.
    pub under: Painter<'static>,
    /// What covers all else, such as the turtle.
    pub over: Painter<'static>,
    /// A path that may be too long to hold as marks.
    pub(super) solution: &'a [Cell],
}

impl<'a> MazePicture<'a> {
    pub fn new(maze: &'a Maze, look: Look, cell_pixels: f64) -> MazePicture<'a> {
        MazePicture {
            maze,
            look,
            cell_pixels,
            numbers: Vec::new(),
            numbers_are_costs: false,
            estimates: Vec::new(),
            arrows: Vec::new(),
            own_walls: None,
            own_path: None,
            under: Painter::default(),
            over: Painter::default(),
            solution: &[],
        }
    }

    /// Where the walls belong, while a student's turtle is drawing.
    pub fn faint_walls(&mut self) {
        self.under.walls(self.maze, 0.05, self.look.wall_color.mixed(self.look.background, 0.8));
    }

    /// Every place where a wall could stand.
    pub fn faint_grid(&mut self) {
        let faint = self.look.wall_color.mixed(self.look.background, 0.75);
        if self.look.view != View::Network && self.cell_pixels >= SMALLEST_PATTERN_PIXELS {
            self.maze.grid.each_wall(|_, curve| self.under.stroke(curve, 1.0 / self.cell_pixels, faint));
        }
    }

    /// Whether type of this size, in cells, can be read.
    pub fn can_show(&self, size: f64) -> bool {
        size >= self.smallest_type()
    }

    pub(super) fn smallest_type(&self) -> f64 {
        SMALLEST_TYPE_PIXELS / self.cell_pixels
    }

    /// The maze with a margin that has room for the numbers of its rows and columns. In cells.
    pub(super) fn pane(maze: &Maze) -> Rect {
        let bounds = maze.grid.bounds();
        bounds.grown((bounds.width().max(bounds.height()) * 0.06).max(0.85))
    }

    /// Where the maze is drawn: once, or twice for the walls beside the network.
    pub fn places(maze: &Maze, view: View) -> Vec<Placement> {
        let pane = MazePicture::pane(maze);
        let apart = if pane.width() > 2.0 * pane.height() {
            point(0.0, -pane.height())
        } else {
            point(pane.width(), 0.0)
        };
        let shifts = if view == View::Both { vec![apart * -0.5, apart * 0.5] } else { vec![Point::ORIGIN] };
        shifts
            .into_iter()
            .map(|shift| Placement { scale: maze.cell_size, shift: shift * maze.cell_size })
            .collect()
    }

    pub fn frame(maze: &Maze, view: View) -> Rect {
        let panes =
            MazePicture::places(maze, view).into_iter().map(|place| place.rect(MazePicture::pane(maze)));
        panes.reduce(Rect::union).expect("there is always a pane")
    }

    /// The way through these cells: along the corridors, or where a network shows, along its edges.
    pub fn route(&self, cells: &[Cell]) -> Vec<Curve> {
        let grid = &self.maze.grid;
        if !self.look.view.has_network() {
            return grid.route(cells);
        }
        cells.windows(2).filter_map(|pair| network::edge(grid, pair[0], pair[1])).collect()
    }

    pub fn path(&mut self, cells: &[Cell]) {
        self.under.strokes(&self.route(cells), PATH_WIDTH, palette::RED);
    }

    /// The numbers of the rows and columns, unless they would be too small to read.
    pub fn signs(&mut self) {
        let size = (MazePicture::pane(self.maze).max.x - self.maze.grid.bounds().max.x) * 0.45;
        let color = if palette::GRAY.contrast(self.look.background) > 3.0 {
            palette::GRAY
        } else {
            self.look.wall_color
        };
        if self.can_show(size) {
            self.maze.grid.signs().into_iter().for_each(|(at, text)| self.over.label(at, &text, size, color));
        }
    }
}
