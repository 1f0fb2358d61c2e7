//! Puts the parts of a maze's picture in order, for each view.

use std::sync::Arc;

use super::{Look, Painter, Scene, View, ground, legend, network, palette};
use crate::base::plane::{Curve, Placement, Point, Rect, point};
use crate::maze::solvers;
use crate::maze::{Cell, Maze};
use crate::turtle::{Color, Drawing};

const SMALLEST_TYPE_PIXELS: f64 = 9.0;
const SMALLEST_PATTERN_PIXELS: f64 = 14.0;
/// On smaller cells only lightness tells the ground.
const SMALLEST_SIGN_PIXELS: f64 = 6.0;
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
    pub under: Painter,
    /// What covers all else, such as the turtle.
    pub over: Painter,
    /// What the floors' colors mean.
    key: Painter,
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
            key: Painter::default(),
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

    /// `tint` gives the color of each cell that has one. The Distance view has its own colors and numbers.
    pub fn finish(mut self, tint: impl Fn(Cell) -> Option<Color>) -> Scene {
        let pane = MazePicture::pane(self.maze);
        let margin = Rect { min: point(pane.min.x, self.maze.grid.bounds().max.y + 0.05), ..pane };
        if self.look.view != View::Distance {
            if self.maze.has_mud() && self.look.view != View::Network && self.can_show(margin.height() * 0.5)
            {
                ground::key(&mut self.key, margin, self.look.wall_color);
            }
            return self.layers(tint);
        }
        let distances = solvers::distances(self.maze, self.maze.start());
        let farthest = distances.iter().flatten().copied().max().unwrap_or(0);
        let cells = self.maze.grid.cells().filter(|_| self.can_show(NUMBER_SIZE));
        self.numbers = cells.filter_map(|cell| Some((cell, distances[cell.index()]?))).collect();
        (self.numbers_are_costs, self.estimates) = Default::default();
        legend::draw(&mut self.key, margin, farthest, self.look.wall_color);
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
            let drawn = |draw: &dyn Fn(&mut Painter)| {
                let mut painter = Painter::default();
                draw(&mut painter);
                painter.finish()
            };
            let floor = |cell| self.floor(cell, tint(cell));
            let edges = || drawn(&|painter| network::edges(painter, maze, self.look));
            scene.add(if is_network { edges() } else { self.floors(floor) }, place);
            scene.add(under.clone(), place);
            if let Some(path) = &self.own_path {
                scene.add(path.clone(), Placement { scale: 1.0, ..place });
            }
            match &self.own_walls {
                _ if is_network => scene.add(self.nodes(&tint), place),
                Some(drawing) => scene.add(drawing.clone(), Placement { scale: 1.0, ..place }),
                None => scene.add(self.walls(), place),
            }
            let writing = match is_network {
                true => drawn(&|painter| self.write_on_nodes(painter, &tint)),
                false => drawn(&|painter| self.write_on_floors(painter, floor)),
            };
            scene.add(writing, place);
            scene.add(over.clone(), place);
            if is_network {
                scene.add(drawn(&|painter| self.write_beside_nodes(painter)), place);
            }
        }
        scene.add(self.key.finish(), MazePicture::places(maze, view)[0]);
        scene
    }

    /// The ground shows through a tint. Orange would make water look like mud, and a waiting cell has its corners.
    fn floor(&self, cell: Cell, tint: Option<Color>) -> Option<Color> {
        match (tint, ground::color(self.maze.ground_at(cell))) {
            (Some(tint), Some(ground)) if tint == palette::WAITING => Some(ground),
            (Some(tint), Some(ground)) => Some(tint.mixed(ground, 0.45)),
            (tint, ground) => tint.or(ground),
        }
    }

    fn floors(&self, floor: impl Fn(Cell) -> Option<Color>) -> Drawing {
        let mut painter = Painter::default();
        for cell in self.maze.grid.cells() {
            if let Some(color) = floor(cell) {
                painter.patch(self.maze.grid.area(cell), color);
            }
        }
        match self.cell_pixels {
            _ if !self.maze.has_mud() => {}
            SMALLEST_PATTERN_PIXELS.. => ground::patterns(&mut painter, self.maze),
            SMALLEST_SIGN_PIXELS.. => ground::signs(&mut painter, self.maze),
            _ => {}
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

    fn nodes(&self, tint: impl Fn(Cell) -> Option<Color>) -> Drawing {
        let mut painter = Painter::default();
        network::nodes(&mut painter, self.maze, self.look, tint);
        self.dots(&mut painter);
        painter.finish()
    }
}
