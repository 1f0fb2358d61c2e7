//! Puts the parts of a maze's picture in order, for each view.

use std::sync::Arc;

use super::maze_picture::SMALLEST_PATTERN_PIXELS;
use super::{
    Layer, MazePicture, NUMBER_SIZE, PATH_WIDTH, Painter, Scene, View, ground, legend, network, palette,
};
use crate::base::geometry::{Placement, Rect, point};
use crate::maze::{Cell, solvers, stretches};
use crate::turtle::{Color, Drawing};

/// On smaller cells only lightness tells the ground.
const SMALLEST_SIGN_PIXELS: f64 = 6.0;

/// Where the layers go, and the most marks that one may have.
struct Pile<'a> {
    take: &'a mut dyn FnMut(Layer),
    most_marks: usize,
}

impl Pile<'_> {
    fn add(&mut self, drawing: impl Into<Arc<Drawing>>, place: Placement) {
        (self.take)(Layer { drawing: drawing.into(), place });
    }

    fn paint(&mut self, place: Placement, draw: impl FnOnce(&mut Painter)) {
        let most_marks = self.most_marks;
        let mut add = |drawing| self.add(drawing, place);
        let mut painter = Painter::handing_over(most_marks, &mut add);
        draw(&mut painter);
        let rest = painter.finish();
        add(rest);
    }
}

impl MazePicture<'_> {
    /// `tint` gives the color of each cell that has one. The Distance view has its own colors and numbers.
    pub fn finish(self, tint: impl Fn(Cell) -> Option<Color>) -> Scene {
        let mut scene = Scene::new(self.background(), MazePicture::frame(self.maze, self.look.view));
        self.draw(tint, usize::MAX, &mut |layer| scene.layers.push(layer));
        scene
    }

    pub(super) fn draw(
        mut self,
        tint: impl Fn(Cell) -> Option<Color>,
        most_marks: usize,
        take: &mut dyn FnMut(Layer),
    ) {
        let (maze, view, pane) = (self.maze, self.look.view, MazePicture::pane(self.maze));
        let margin = Rect { min: point(pane.min.x, maze.grid.bounds().max.y + 0.05), ..pane };
        let (mut pile, mut key) = (Pile { take, most_marks }, Painter::default());
        if view == View::Distance {
            let distances = solvers::distances(maze, maze.start());
            let farthest = distances.iter().flatten().copied().max().unwrap_or(0);
            let cells = maze.grid.cells().filter(|_| self.can_show(NUMBER_SIZE));
            self.numbers = cells.filter_map(|cell| Some((cell, distances[cell.index()]?))).collect();
            (self.numbers_are_costs, self.estimates) = Default::default();
            legend::draw(&mut key, margin, farthest, self.look.wall_color);
            self.panes(|cell| Some(palette::distance(distances[cell.index()]?, farthest)), &mut pile);
        } else {
            if maze.has_mud() && view != View::Network && self.can_show(margin.height() * 0.5) {
                ground::key(&mut key, margin, self.look.wall_color);
            }
            self.panes(tint, &mut pile);
        }
        pile.add(key.finish(), MazePicture::places(maze, view)[0]);
    }

    fn background(&self) -> Color {
        self.own_walls.as_ref().and_then(|drawing| drawing.background).unwrap_or(self.look.background)
    }

    fn panes(mut self, tint: impl Fn(Cell) -> Option<Color>, pile: &mut Pile) {
        let (maze, look) = (self.maze, self.look);
        let under = Arc::new(std::mem::take(&mut self.under).finish());
        let over = Arc::new(std::mem::take(&mut self.over).finish());
        let floor = |cell| self.floor(cell, tint(cell));
        for (pane, place) in MazePicture::places(maze, look.view).into_iter().enumerate() {
            let (is_network, unscaled) =
                (look.view == View::Network || pane == 1, Placement { scale: 1.0, ..place });
            pile.paint(place, |painter| match is_network {
                true => network::edges(painter, maze, look),
                false => self.floors(painter, floor),
            });
            pile.add(under.clone(), place);
            if !self.solution.is_empty() {
                pile.paint(place, |painter| self.trace_solution(painter));
            }
            self.own_path.iter().for_each(|path| pile.add(path.clone(), unscaled));
            match &self.own_walls {
                _ if is_network => pile.paint(place, |painter| self.nodes(painter, &tint)),
                Some(drawing) => pile.add(drawing.clone(), unscaled),
                None => pile.paint(place, |painter| self.walls(painter)),
            }
            pile.paint(place, |painter| match is_network {
                true => self.write_on_nodes(painter, &tint),
                false => self.write_on_floors(painter, floor),
            });
            pile.add(over.clone(), place);
            if self.own_walls.is_none() && maze.grid.has_stairs() {
                pile.paint(place, |painter| painter.stairs(maze, look.wall_color, self.background()));
            }
            if is_network {
                pile.paint(place, |painter| self.write_beside_nodes(painter));
            }
        }
    }

    /// The ground shows through a tint. Orange would make water look like mud, and a waiting cell has its corners.
    fn floor(&self, cell: Cell, tint: Option<Color>) -> Option<Color> {
        match (tint, ground::color(self.maze.ground_at(cell))) {
            (Some(tint), Some(ground)) if tint == palette::WAITING => Some(ground),
            (Some(tint), Some(ground)) => Some(tint.mixed(ground, 0.45)),
            (tint, ground) => tint.or(ground),
        }
    }

    fn floors(&self, painter: &mut Painter, floor: impl Fn(Cell) -> Option<Color>) {
        for cell in self.maze.grid.cells() {
            if let Some(color) = floor(cell) {
                painter.patch(self.maze.grid.area(cell), color);
            }
        }
        match self.cell_pixels {
            _ if !self.maze.has_mud() => {}
            SMALLEST_PATTERN_PIXELS.. => ground::patterns(painter, self.maze),
            SMALLEST_SIGN_PIXELS.. => ground::signs(painter, self.maze),
            _ => {}
        }
    }

    fn trace_solution(&self, painter: &mut Painter) {
        stretches(self.solution)
            .for_each(|cells| painter.strokes(&self.route(cells), PATH_WIDTH, palette::RED));
    }

    fn walls(&self, painter: &mut Painter) {
        painter.walls(self.maze, self.look.thickness.in_cells(), self.look.wall_color);
        self.dots(painter);
    }

    fn nodes(&self, painter: &mut Painter, tint: impl Fn(Cell) -> Option<Color>) {
        network::nodes(painter, self.maze, self.look, tint);
        self.dots(painter);
    }

    fn dots(&self, painter: &mut Painter) {
        painter.dot(self.maze.grid.center(self.maze.start()), 0.6, palette::START);
        painter.dot(self.maze.grid.center(self.maze.goal()), 0.6, palette::RED);
    }
}
