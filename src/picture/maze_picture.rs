//! Puts the parts of a maze's picture in order, for each view.

use std::sync::Arc;

use super::{Look, Painter, Scene, View, palette};
use crate::base::plane::{Placement, Point, Rect, point};
use crate::maze::solvers;
use crate::maze::{Cell, Maze, Size};
use crate::turtle::{Color, Drawing};

pub const SMALLEST_TYPE_PIXELS: f64 = 9.0;
pub const PATH_WIDTH: f64 = 0.2;

/// One maze's picture, while it is being put together.
pub struct MazePicture<'a> {
    pub maze: &'a Maze,
    pub look: Look,
    /// A student's drawing of the walls and the two dots, in the turtle's units, to show in place of ours.
    pub own_walls: Option<Arc<Drawing>>,
    /// Likewise, of the solution.
    pub own_path: Option<Arc<Drawing>>,
    /// What lies on the floor, such as a path.
    pub under: Painter,
    /// What covers all else, such as the turtle.
    pub over: Painter,
}

/// The picture of a finished maze.
pub fn still(maze: &Maze, solution: &[Cell], look: Look) -> Scene {
    let mut picture = MazePicture::new(maze, look);
    if look.solution {
        picture.path(solution);
    }
    picture.letters();
    let distances =
        if look.view == View::Distance { solvers::distances(maze, maze.start()) } else { Vec::new() };
    let farthest = distances.iter().flatten().copied().max().unwrap_or(0);
    picture.finish(|cell| Some(palette::distance((*distances.get(cell.index())?)?, farthest)))
}

impl<'a> MazePicture<'a> {
    pub fn new(maze: &'a Maze, look: Look) -> MazePicture<'a> {
        MazePicture {
            maze,
            look,
            own_walls: None,
            own_path: None,
            under: Painter::default(),
            over: Painter::default(),
        }
    }

    /// The maze with a margin that has room for the numbers of its rows and columns. In cells.
    fn pane(maze: &Maze) -> Rect {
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

    pub fn path(&mut self, cells: &[Cell]) {
        self.under.strokes(&self.maze.grid.route(cells), PATH_WIDTH, palette::RED);
    }

    /// S and G on the two dots, which red and green alone would not tell apart for everyone.
    pub fn letters(&mut self) {
        for (cell, letter) in [(self.maze.start(), "S"), (self.maze.goal(), "G")] {
            self.over.label(self.maze.grid.center(cell), letter, 0.44, Color::WHITE);
        }
    }

    /// The numbers of the rows and columns, unless they would be too small to read.
    pub fn numbers(&mut self, cell_pixels: f64) {
        let size = (MazePicture::pane(self.maze).max.x - self.maze.grid.bounds().max.x) * 0.45;
        if size * cell_pixels < SMALLEST_TYPE_PIXELS {
            return;
        }
        for (at, text) in self.maze.grid.signs() {
            self.over.label(at, &text, size, self.quiet_color());
        }
    }

    /// A gray that can be read on the background.
    pub fn quiet_color(&self) -> Color {
        if palette::GRAY.contrast(self.look.background) > 3.0 { palette::GRAY } else { self.look.wall_color }
    }

    /// `tint` gives the color of each cell that has one.
    pub fn finish(mut self, tint: impl Fn(Cell) -> Option<Color>) -> Scene {
        let (maze, view) = (self.maze, self.look.view);
        let background =
            self.own_walls.as_ref().and_then(|drawing| drawing.background).unwrap_or(self.look.background);
        let mut scene = Scene::new(background, MazePicture::frame(maze, view));
        let under = Arc::new(std::mem::take(&mut self.under).finish());
        let over = Arc::new(std::mem::take(&mut self.over).finish());
        for (pane, place) in MazePicture::places(maze, view).into_iter().enumerate() {
            let is_network = view == View::Network || pane == 1;
            scene.add(if is_network { self.edges() } else { self.floors(&tint) }, place);
            scene.add(under.clone(), place);
            if let Some(path) = &self.own_path {
                scene.add(path.clone(), Placement { scale: 1.0, ..place });
            }
            match &self.own_walls {
                _ if is_network => scene.add(self.nodes(&tint), place),
                Some(drawing) => scene.add(drawing.clone(), Placement { scale: 1.0, ..place }),
                None => scene.add(self.walls(), place),
            }
            scene.add(over.clone(), place);
        }
        scene
    }

    fn floors(&self, tint: impl Fn(Cell) -> Option<Color>) -> Drawing {
        let mut painter = Painter::default();
        for cell in self.maze.grid.cells() {
            if let Some(color) = tint(cell) {
                painter.patch(self.maze.grid.area(cell), color);
            }
        }
        painter.finish()
    }

    fn walls(&self) -> Drawing {
        let mut painter = Painter::default();
        painter.walls(self.maze, self.look.thickness.in_cells(), self.look.wall_color);
        if matches!(self.maze.grid.size(), Size::Lattice(_)) {
            painter.stairs(self.maze, self.look.wall_color);
        }
        self.dots(&mut painter);
        painter.finish()
    }

    fn dots(&self, painter: &mut Painter) {
        painter.dot(self.maze.grid.center(self.maze.start()), 0.6, palette::START);
        painter.dot(self.maze.grid.center(self.maze.goal()), 0.6, palette::RED);
    }

    /// Every edge of the grid faintly, and over them the passages. Stairs have their triangles.
    fn edges(&self) -> Drawing {
        let (mut painter, grid) = (Painter::default(), &self.maze.grid);
        let faint = self.look.wall_color.mixed(self.look.background, 0.84);
        let width = self.look.thickness.in_cells();
        let edges = grid
            .inner_walls()
            .into_iter()
            .map(|wall| grid.ends(wall))
            .filter(|&(a, b)| grid.inner_wall(a, b).is_some());
        let (open, shut): (Vec<_>, Vec<_>) = edges.partition(|&(a, b)| self.maze.connected(a, b));
        for (edges, width, color) in [(shut, 0.03, faint), (open, width, self.look.wall_color)] {
            for (a, b) in edges {
                painter.strokes(&grid.route(&[a, b]), width, color);
            }
        }
        painter.finish()
    }

    fn nodes(&self, tint: impl Fn(Cell) -> Option<Color>) -> Drawing {
        let mut painter = Painter::default();
        if matches!(self.maze.grid.size(), Size::Lattice(_)) {
            painter.stairs(self.maze, self.look.wall_color);
        }
        for cell in self.maze.grid.cells() {
            let center = self.maze.grid.center(cell);
            painter.dot(center, 0.5, self.look.wall_color);
            painter.dot(center, 0.41, tint(cell).unwrap_or(self.look.background));
        }
        self.dots(&mut painter);
        painter.finish()
    }
}
