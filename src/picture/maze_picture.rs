//! Collects what is to be shown on one maze, and puts it into layers in the right order.

use std::sync::Arc;

use super::floors::{Floors, MIN_CELL_PIXELS_FOR_PATTERNS};
use super::labels::{FontLimits, Labels, NUMBER_FONT_SIZE};
use super::look::{Look, View};
use super::painter::Painter;
use super::scene::{Layer, Scene};
use super::wording::{ScreenWording, Wording};
use super::{coordinates, ground, legend, network, palette};
use crate::base::geometry::{Curve, Placement, Point, Rect, point};
use crate::maze::{Cell, Maze, path_chunks, solvers};
use crate::turtle::{Color, Drawing};

/// The width of a solution, in cells.
pub const PATH_WIDTH: f64 = 0.2;

/// One maze's picture, while it is being put together.
pub struct MazePicture<'a> {
    pub maze: &'a Maze,
    pub look: Look,
    /// How wide a cell will be. This decides how much detail is worth drawing.
    pub cell_pixels: f64,
    /// A screen may be small, so there text grows where it can, and the ground shows more strongly than in a file.
    pub is_on_screen: bool,
    pub wording: &'a dyn Wording,
    /// These four fields come from an algorithm's `Marks`. Numbers are shown only if they are large enough to read.
    pub numbers: Vec<(Cell, usize)>,
    pub numbers_are_costs: bool,
    pub estimates: Vec<(Cell, usize)>,
    pub arrows: Vec<(Cell, Cell)>,
    /// A student's drawing of the walls and the two dots, in the turtle's units. It is shown instead of ours.
    pub student_walls: Option<Arc<Drawing>>,
    /// A student's drawing of anything at all. It replaces the walls and the dots, and also the letters on the dots.
    pub student_picture: Option<Arc<Drawing>>,
    /// A student's drawing of the solution, in the turtle's units.
    pub student_path: Option<Arc<Drawing>>,
    /// This draws on the floor and under the walls, as a path needs.
    pub under: Painter<'static>,
    /// This draws on top of the walls and the numbers, as the turtle needs.
    pub over: Painter<'static>,
    /// A huge maze's solution is kept as cells, because its marks would take too much memory.
    pub(super) solution: &'a [Cell],
}

impl<'a> MazePicture<'a> {
    pub fn new(maze: &'a Maze, look: Look, cell_pixels: f64) -> MazePicture<'a> {
        MazePicture {
            maze,
            look,
            cell_pixels,
            is_on_screen: false,
            wording: &ScreenWording,
            numbers: Vec::new(),
            numbers_are_costs: false,
            estimates: Vec::new(),
            arrows: Vec::new(),
            student_walls: None,
            student_picture: None,
            student_path: None,
            under: Painter::default(),
            over: Painter::default(),
            solution: &[],
        }
    }

    /// The placement of each pane. There are two panes if the walls and the network are both shown.
    pub fn pane_placements(maze: &Maze, view: View) -> Vec<Placement> {
        let shifted = |shift: Point| Placement { scale: maze.cell_size, shift: shift * maze.cell_size };
        if view != View::Both {
            return vec![shifted(Point::ORIGIN)];
        }
        let pane = pane_bounds(maze);
        let is_wide = pane.width() > 2.0 * pane.height();
        let to_second_pane = if is_wide { point(0.0, -pane.height()) } else { point(pane.width(), 0.0) };
        vec![shifted(to_second_pane * -0.5), shifted(to_second_pane * 0.5)]
    }

    /// The rectangle around all the panes, in the turtle's units.
    pub fn frame(maze: &Maze, view: View) -> Rect {
        let panes = MazePicture::pane_placements(maze, view)
            .into_iter()
            .map(|placement| placement.rect(pane_bounds(maze)));
        panes.reduce(Rect::union).expect("there is always a pane")
    }

    /// Whether text on a cell can be read, if this is its usual size in cells.
    pub fn can_show(&self, font_size: f64) -> bool {
        self.font_limits().can_show(font_size)
    }

    /// The way through these cells. It follows the network's edges if they are shown, and otherwise the corridors.
    pub fn route(&self, cells: &[Cell]) -> Vec<Curve> {
        let grid = &self.maze.grid;
        if !self.look.view.has_network() {
            return grid.route(cells);
        }
        cells.windows(2).filter_map(|pair| network::edge(grid, pair[0], pair[1])).collect()
    }

    pub fn draw_path(&mut self, cells: &[Cell]) {
        self.under.strokes(&self.route(cells), PATH_WIDTH, palette::RED);
    }

    /// Shows where the walls belong, while a student's turtle is drawing them.
    pub fn draw_faint_walls(&mut self) {
        self.under.walls(self.maze, 0.05, self.look.wall_color.mixed(self.look.background, 0.8));
    }

    /// Shows every place where a wall could stand.
    pub fn draw_faint_grid(&mut self) {
        let faint = self.look.wall_color.mixed(self.look.background, 0.75);
        if self.look.view != View::Network && self.cell_pixels >= MIN_CELL_PIXELS_FOR_PATTERNS {
            self.maze.grid.visit_walls(|_, curve| self.under.stroke(curve, 1.0 / self.cell_pixels, faint));
        }
    }

    /// Shows the numbers of the rows and columns. A file leaves them out if they would be too small to read.
    pub fn draw_row_and_column_numbers(&mut self) {
        let grid = &self.maze.grid;
        let pane = pane_bounds(self.maze);
        let background = self.background();
        let font_size = (pane.max.x - grid.bounds().max.x) * 0.45;
        let can_use_gray = palette::GRAY.contrast(self.look.background) > 3.0;
        let color = if can_use_gray { palette::GRAY } else { self.look.wall_color };
        if self.is_on_screen {
            let font_size = font_size.max(self.font_limits().comfortable);
            coordinates::draw_for_screen(&mut self.over, grid, pane, font_size, color, background);
        } else if self.can_show(font_size) {
            coordinates::draw_for_file(&mut self.over, grid, font_size, color, self.wording);
        }
    }

    /// `tint` gives the color of each cell that has one. The Distance view has its own colors and numbers.
    pub fn finish(self, tint: impl Fn(Cell) -> Option<Color>) -> Scene {
        let mut scene = Scene::new(self.background(), MazePicture::frame(self.maze, self.look.view));
        self.draw_layers(tint, usize::MAX, &mut |layer| scene.layers.push(layer));
        scene
    }

    /// Gives the layers to `visit`, from the bottom up. A layer with more than `max_marks` is split.
    pub(super) fn draw_layers(
        mut self,
        tint: impl Fn(Cell) -> Option<Color>,
        max_marks: usize,
        visit: &mut dyn FnMut(Layer),
    ) {
        let maze = self.maze;
        let look = self.look;
        let pane = pane_bounds(maze);
        let top_margin = Rect { min: point(pane.min.x, maze.grid.bounds().max.y + 0.05), ..pane };
        let mut output = LayerOutput { visit, max_marks };
        let mut key = Painter::default();
        if look.view == View::Distance {
            let distances = solvers::distances(maze, maze.start());
            let farthest = distances.iter().flatten().copied().max().unwrap_or(0);
            self.use_distances_as_numbers(&distances);
            legend::draw(&mut key, top_margin, farthest, look.wall_color, self.wording);
            self.draw_panes(|cell| Some(palette::distance(distances[cell.index()]?, farthest)), &mut output);
        } else {
            let can_read_key = top_margin.height() * 0.5 >= self.font_limits().min;
            if maze.has_mud() && look.view != View::Network && can_read_key {
                ground::draw_key(&mut key, top_margin, look.wall_color, self.wording);
            }
            self.draw_panes(tint, &mut output);
        }
        output.add(key.finish(), MazePicture::pane_placements(maze, look.view)[0]);
    }

    fn use_distances_as_numbers(&mut self, distances: &[Option<usize>]) {
        self.numbers.clear();
        self.numbers_are_costs = false;
        self.estimates.clear();
        if self.can_show(NUMBER_FONT_SIZE) {
            for cell in self.maze.grid.cells() {
                if let Some(distance) = distances[cell.index()] {
                    self.numbers.push((cell, distance));
                }
            }
        }
    }

    fn draw_panes(mut self, tint: impl Fn(Cell) -> Option<Color>, output: &mut LayerOutput) {
        let maze = self.maze;
        let look = self.look;
        let under = Arc::new(std::mem::take(&mut self.under).finish());
        let over = Arc::new(std::mem::take(&mut self.over).finish());
        let floors = self.floors(&tint);
        let labels = self.labels();
        for (pane, placement) in MazePicture::pane_placements(maze, look.view).into_iter().enumerate() {
            let is_network = look.view == View::Network || pane == 1;
            // A student's drawings are in the turtle's units already.
            let unscaled = Placement { scale: 1.0, ..placement };

            if is_network {
                // A node's tint covers the color of its ground, so a screen shows the ground around the node too.
                if self.is_on_screen && maze.has_mud() {
                    output.paint(placement, |painter| self.floors(|_| None).draw(painter));
                }
                output.paint(placement, |painter| network::draw_edges(painter, maze, look));
            } else {
                output.paint(placement, |painter| floors.draw(painter));
            }
            output.add(under.clone(), placement);
            if !self.solution.is_empty() {
                output.paint(placement, |painter| self.draw_solution(painter));
            }
            if let Some(path) = &self.student_path {
                output.add(path.clone(), unscaled);
            }

            if is_network {
                output.paint(placement, |painter| self.draw_nodes(painter, &tint));
                output.paint(placement, |painter| labels.draw_on_nodes(painter, &tint));
            } else if let Some(picture) = &self.student_picture {
                output.add(picture.clone(), unscaled);
            } else {
                match &self.student_walls {
                    Some(walls) => output.add(walls.clone(), unscaled),
                    None => output.paint(placement, |painter| self.draw_walls(painter)),
                }
                output.paint(placement, |painter| {
                    labels.draw_on_cells(painter, |cell| floors.middle_color(cell))
                });
            }

            output.add(over.clone(), placement);
            if self.student_walls.is_none() && maze.grid.has_stairs() {
                output.paint(placement, |painter| painter.stairs(maze, look.wall_color, self.background()));
            }
            // These labels come last, so that a frame around a node cannot cover them.
            if is_network {
                output.paint(placement, |painter| labels.draw_beside_nodes(painter));
            }
        }
    }

    fn floors<Tint: Fn(Cell) -> Option<Color>>(&self, tint: Tint) -> Floors<'a, Tint> {
        Floors { maze: self.maze, cell_pixels: self.cell_pixels, is_on_screen: self.is_on_screen, tint }
    }

    fn draw_solution(&self, painter: &mut Painter) {
        for cells in path_chunks(self.solution) {
            painter.strokes(&self.route(cells), PATH_WIDTH, palette::RED);
        }
    }

    fn draw_walls(&self, painter: &mut Painter) {
        painter.walls(self.maze, self.look.thickness.in_cells(), self.look.wall_color);
        draw_start_and_goal_dots(painter, self.maze);
    }

    fn draw_nodes(&self, painter: &mut Painter, tint: impl Fn(Cell) -> Option<Color>) {
        network::draw_nodes(painter, self.maze, self.look, tint);
        draw_start_and_goal_dots(painter, self.maze);
    }

    fn labels(&self) -> Labels<'_> {
        Labels {
            maze: self.maze,
            look: self.look,
            numbers: &self.numbers,
            numbers_are_costs: self.numbers_are_costs,
            estimates: &self.estimates,
            arrows: &self.arrows,
            limits: self.font_limits(),
            wording: self.wording,
        }
    }

    fn font_limits(&self) -> FontLimits {
        FontLimits::new(self.cell_pixels, self.is_on_screen)
    }

    fn background(&self) -> Color {
        let drawing = self.student_walls.as_ref().or(self.student_picture.as_ref());
        drawing.and_then(|drawing| drawing.background).unwrap_or(self.look.background)
    }
}

/// Passes layers on as soon as they are drawn, so that a huge picture is never all in memory.
struct LayerOutput<'a> {
    visit: &'a mut dyn FnMut(Layer),
    max_marks: usize,
}

impl LayerOutput<'_> {
    fn add(&mut self, drawing: impl Into<Arc<Drawing>>, placement: Placement) {
        (self.visit)(Layer { drawing: drawing.into(), placement });
    }

    fn paint(&mut self, placement: Placement, draw: impl FnOnce(&mut Painter)) {
        let max_marks = self.max_marks;
        let mut add = |drawing| self.add(drawing, placement);
        let mut painter = Painter::in_batches(max_marks, &mut add);
        draw(&mut painter);
        let last_batch = painter.finish();
        add(last_batch);
    }
}

/// A pane is the maze with a margin for the numbers of its rows and columns. This is in cells.
fn pane_bounds(maze: &Maze) -> Rect {
    let bounds = maze.grid.bounds();
    let longer_side = bounds.width().max(bounds.height());
    bounds.grown((longer_side * 0.06).max(0.85))
}

fn draw_start_and_goal_dots(painter: &mut Painter, maze: &Maze) {
    painter.dot(maze.grid.center(maze.start()), 0.6, palette::START);
    painter.dot(maze.grid.center(maze.goal()), 0.6, palette::RED);
}
