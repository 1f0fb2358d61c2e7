//! Puts the parts of a maze's picture in order, for each view.

use std::sync::Arc;

use super::{Look, Painter, Scene, View, legend, palette};
use crate::base::plane::{Placement, Point, Rect, point};
use crate::maze::solvers;
use crate::maze::{Cell, Maze};
use crate::turtle::{Color, Drawing};

const SMALLEST_TYPE_PIXELS: f64 = 9.0;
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
    /// A student's drawing of the walls and the two dots, in the turtle's units, to show in place of ours.
    pub own_walls: Option<Arc<Drawing>>,
    /// Likewise, of the solution.
    pub own_path: Option<Arc<Drawing>>,
    /// What lies on the floor, such as a path.
    pub under: Painter,
    /// What covers all else, such as the turtle.
    pub over: Painter,
}

/// The picture of a finished maze, for a width in pixels.
pub fn still(maze: &Maze, solution: &[Cell], look: Look, width: usize) -> Scene {
    let cell_pixels = width as f64 / MazePicture::frame(maze, look.view).width() * maze.cell_size;
    let mut picture = MazePicture::new(maze, look, cell_pixels);
    if look.solution {
        picture.path(solution);
    }
    picture.finish(|_| None)
}

impl<'a> MazePicture<'a> {
    pub fn new(maze: &'a Maze, look: Look, cell_pixels: f64) -> MazePicture<'a> {
        let (under, mut over) = (Painter::default(), Painter::default());
        // Red and green alone would not tell the two dots apart for everyone.
        for (cell, letter) in [(maze.start(), "S"), (maze.goal(), "G")] {
            over.label(maze.grid.center(cell), letter, 0.44, Color::WHITE);
        }
        MazePicture {
            maze,
            look,
            cell_pixels,
            numbers: Vec::new(),
            own_walls: None,
            own_path: None,
            under,
            over,
        }
    }

    /// Where the walls belong, while a student's turtle is drawing.
    pub fn faint_walls(&mut self) {
        self.under.walls(self.maze, 0.05, self.look.wall_color.mixed(self.look.background, 0.8));
    }

    /// Whether type of this size, in cells, can be read.
    pub fn can_show(&self, size: f64) -> bool {
        size * self.cell_pixels >= SMALLEST_TYPE_PIXELS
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

    /// `tint` gives the color of each cell that has one. The Distance view has its own colors and numbers.
    pub fn finish(mut self, tint: impl Fn(Cell) -> Option<Color>) -> Scene {
        if self.look.view != View::Distance {
            return self.layers(tint);
        }
        let distances = solvers::distances(self.maze, self.maze.start());
        let farthest = distances.iter().flatten().copied().max().unwrap_or(0);
        let cells = self.maze.grid.cells().filter(|_| self.can_show(NUMBER_SIZE));
        self.numbers = cells.filter_map(|cell| Some((cell, distances[cell.index()]?))).collect();
        let pane = MazePicture::pane(self.maze);
        let margin = Rect { min: point(pane.min.x, self.maze.grid.bounds().max.y + 0.05), ..pane };
        legend::draw(&mut self.over, margin, farthest, self.look.wall_color);
        self.layers(|cell| Some(palette::distance(distances[cell.index()]?, farthest)))
    }

    fn layers(mut self, tint: impl Fn(Cell) -> Option<Color>) -> Scene {
        let (maze, view) = (self.maze, self.look.view);
        let background =
            self.own_walls.as_ref().and_then(|drawing| drawing.background).unwrap_or(self.look.background);
        let mut scene = Scene::new(background, MazePicture::frame(maze, view));
        if self.own_walls.is_none() && maze.grid.has_floors() {
            self.over.stairs(maze, self.look.wall_color, background);
        }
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
            scene.add(self.written_numbers(if is_network { 0.62 } else { 1.0 }, &tint), place);
            scene.add(over.clone(), place);
        }
        scene
    }

    /// Each on a spot of its floor's color, so that no path runs through it.
    fn written_numbers(&self, scale: f64, tint: impl Fn(Cell) -> Option<Color>) -> Drawing {
        let (maze, mut painter) = (self.maze, Painter::default());
        let digits =
            self.numbers.iter().map(|(_, number)| number).max().map_or(1, |most| most.to_string().len());
        let size = scale * NUMBER_SIZE.min(1.17 / digits as f64);
        for &(cell, number) in self.numbers.iter().filter(|_| self.can_show(size)) {
            let (center, floor) = (maze.grid.center(cell), tint(cell).unwrap_or(self.look.background));
            if cell != maze.start() && cell != maze.goal() {
                painter.dot(center, 0.6 * scale, floor);
                painter.label(center, &number.to_string(), size, palette::ink_on(floor));
            }
        }
        painter.finish()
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
        for cell in self.maze.grid.cells() {
            let center = self.maze.grid.center(cell);
            painter.dot(center, 0.5, self.look.wall_color);
            painter.dot(center, 0.41, tint(cell).unwrap_or(self.look.background));
        }
        self.dots(&mut painter);
        painter.finish()
    }
}
