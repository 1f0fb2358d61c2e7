//! Adds lines, shapes and text to a drawing. For the parts of a maze, lengths are in cells.

use super::palette;
use crate::base::geometry::{Area, Curve, Point, Polygon, Rect, point};
use crate::maze::{Cell, Grid, Maze};
use crate::turtle::{Anchor, Color, Drawing, Figure, Mark, Pen};

#[derive(Default)]
pub struct Painter<'a> {
    drawing: Drawing,
    batches: Option<Batches<'a>>,
}

/// A picture that is too large to keep in memory is passed on in batches.
struct Batches<'a> {
    max_marks: usize,
    on_full: &'a mut dyn FnMut(Drawing),
}

impl<'a> Painter<'a> {
    /// Whenever the drawing has `max_marks`, this painter gives it to `on_full` and begins a new one.
    pub fn in_batches(max_marks: usize, on_full: &'a mut dyn FnMut(Drawing)) -> Painter<'a> {
        Painter { drawing: Drawing::default(), batches: Some(Batches { max_marks, on_full }) }
    }

    pub fn finish(self) -> Drawing {
        self.drawing
    }

    #[inline]
    fn add_mark(&mut self, color: Color, figure: Figure) {
        if let Some(batches) = &mut self.batches
            && self.drawing.marks.len() >= batches.max_marks
        {
            (batches.on_full)(std::mem::take(&mut self.drawing));
        }
        self.drawing.marks.push(Mark { color, figure });
    }

    /// If this stroke continues the last one, they become one. Long strokes draw faster, and make smaller files.
    #[inline]
    pub fn stroke(&mut self, curve: Curve, width: f64, color: Color) {
        if let Some(last) = self.drawing.marks.last_mut()
            && let Figure::Stroke { curve: last_curve, width: last_width } = &mut last.figure
            && last.color == color
            && *last_width == width
            && let Some(joined) = last_curve.joined(curve)
        {
            *last_curve = joined;
        } else {
            self.add_mark(color, Figure::Stroke { curve, width });
        }
    }

    pub fn line(&mut self, from: Point, to: Point, width: f64, color: Color) {
        self.stroke(Curve::Line { from, to }, width, color);
    }

    pub fn strokes(&mut self, curves: &[Curve], width: f64, color: Color) {
        for &curve in curves {
            self.stroke(curve, width, color);
        }
    }

    /// Draws pink lines with a dark edge and a white halo. No wall or path looks like that, even without color.
    pub fn highlight(&mut self, curves: &[Curve], width: f64) {
        self.strokes(curves, width * 2.0, Color::WHITE);
        self.strokes(curves, width * 1.45, palette::INK);
        self.strokes(curves, width, palette::MISTAKE);
    }

    pub fn marks(&mut self, marks: Vec<Mark>) {
        self.drawing.marks.extend(marks);
    }

    pub fn dot(&mut self, center: Point, diameter: f64, color: Color) {
        self.add_mark(color, Figure::Dot { center, diameter });
    }

    pub fn ring(&mut self, center: Point, diameter: f64, width: f64, color: Color) {
        self.stroke(Curve::circle(center, diameter / 2.0), width, color);
    }

    pub fn polygon(&mut self, corners: &[Point], color: Color) {
        let outline = corners.windows(2).map(|pair| Curve::Line { from: pair[0], to: pair[1] }).collect();
        self.add_mark(color, Figure::Fill { outline });
    }

    /// Draws text with its middle at this point.
    pub fn label(&mut self, at: Point, text: &str, size: f64, color: Color) {
        self.add_mark(color, Figure::Text { at, text: text.into(), size, anchor: Anchor::Middle });
    }

    /// Draws text whose baseline begins at this point.
    pub fn text(&mut self, at: Point, text: &str, size: f64, color: Color) {
        self.add_mark(color, Figure::Text { at, text: text.into(), size, anchor: Anchor::BaselineStart });
    }

    /// Colors the floor of a cell. Rectangles of one color in a row become one rectangle.
    #[inline]
    pub fn patch(&mut self, area: Area, color: Color) {
        if let Some(last) = self.drawing.marks.last_mut()
            && let Figure::Patch(Area::Box(last_rect)) = &mut last.figure
            && let Area::Box(rect) = area
            && last.color == color
            && last_rect.max == point(rect.min.x, rect.max.y)
        {
            last_rect.max = rect.max;
        } else {
            self.add_mark(color, Figure::Patch(area));
        }
    }

    /// Draws the walls that still stand, and any blocks.
    pub fn walls(&mut self, maze: &Maze, width: f64, color: Color) {
        if maze.grid.has_blocks() {
            let whole = maze.grid.whole();
            for position in whole.cells() {
                if maze.grid.cell_at_place(position).is_none() {
                    self.patch(whole.area(position), color);
                }
            }
        }
        maze.grid.visit_walls(|wall, curve| {
            if maze.wall_stands(wall) {
                self.stroke(curve, width, color);
            }
        });
    }

    /// Draws a triangle at each end of each stair. It is in a corner, so that the cell's middle stays free.
    pub fn stairs(&mut self, maze: &Maze, color: Color, background: Color) {
        for (a, b) in maze.stairs() {
            for (center, heading) in [stair_position(&maze.grid, a, b), stair_position(&maze.grid, b, a)] {
                self.triangle(center, 0.24, heading, background);
                self.triangle(center, 0.17, heading, color);
            }
        }
    }

    fn triangle(&mut self, center: Point, radius: f64, heading: f64, color: Color) {
        let corners = [0.0, 120.0, 240.0].map(|turn| center + Point::polar(radius, heading + turn));
        self.polygon(&corners, color);
    }

    /// Draws the four corners of a rectangle. Each arm covers the share `arm` of its side, so with 0.5 they meet.
    pub fn corners(&mut self, rect: Rect, arm: f64, width: f64, color: Color) {
        let corners = rect.corners();
        for (index, &corner) in corners.iter().enumerate() {
            let next = corners[(index + 1) % 4];
            let previous = corners[(index + 3) % 4];
            self.line(corner, corner.interpolate(next, arm), width, color);
            self.line(corner, corner.interpolate(previous, arm), width, color);
        }
    }

    /// Draws the corners of a frame inside a cell. The frame has the cell's shape, and is about `size` wide.
    pub fn cell_corners(&mut self, grid: &Grid, cell: Cell, size: f64, arm: f64, width: f64, color: Color) {
        let Area::Polygon(floor) = grid.area(cell) else {
            self.corners(Rect::around(grid.center(cell), size, size), arm, width, color);
            return;
        };
        let frame = Polygon { corner: floor.center.interpolate(floor.corner, size + 0.06), ..floor };
        for side in frame.outline() {
            self.line(side.at(0.0), side.at(arm), width, color);
            self.line(side.at(1.0 - arm), side.at(1.0), width, color);
        }
    }

    pub fn arrow(&mut self, from: Point, to: Point, color: Color) {
        let length = from.distance(to);
        let heading = (to - from).angle();
        let corner_of_head = |turn: f64| to + Point::polar(length * 0.55, heading + 180.0 + turn);
        self.line(from, from.interpolate(to, 0.6), length * 0.16, color);
        self.polygon(&[corner_of_head(32.0), to, corner_of_head(-32.0)], color);
    }

    pub fn star(&mut self, center: Point, diameter: f64, color: Color) {
        let mut corners = Vec::new();
        for index in 0..10 {
            let is_tip = index % 2 == 0;
            let radius = diameter * if is_tip { 0.5 } else { 0.21 };
            corners.push(center + Point::polar(radius, 90.0 + 36.0 * f64::from(index)));
        }
        self.polygon(&corners, color);
    }

    /// Draws a pen in the shape that its program has chosen, or else as our turtle.
    pub fn sprite(&mut self, pen: &Pen, size: f64, color: Color) {
        match pen.sprite {
            Some(sprite) => self.marks(sprite.marks(pen)),
            None => self.turtle(pen.at, pen.heading, size, color),
        }
    }

    /// Draws the turtle as seen from above. It is about `size` long.
    pub fn turtle(&mut self, at: Point, heading: f64, size: f64, color: Color) {
        let spot = |ahead: f64, left: f64| at.beside(heading, ahead * size, left * size);
        // Everything is drawn twice: first wider and white, so that it stands out on any ground.
        for (extra, color) in [(0.08, Color::WHITE), (0.0, color)] {
            // The lines are the four legs, the tail, the head and the shell.
            for (ahead, left) in [(0.25, 0.3), (0.25, -0.3), (-0.29, 0.27), (-0.29, -0.27)] {
                self.line(at, spot(ahead, left), (0.15 + extra) * size, color);
            }
            self.line(at, spot(-0.45, 0.0), (0.06 + extra) * size, color);
            self.line(spot(0.33, 0.0), spot(0.41, 0.0), (0.23 + extra) * size, color);
            self.line(spot(-0.07, 0.0), spot(0.03, 0.0), (0.54 + extra) * size, color);
        }
        self.line(spot(-0.07, 0.0), spot(0.03, 0.0), 0.32 * size, color.mixed(palette::SEARCHED, 0.6));
    }
}

/// The position and the heading of the triangle for the stair from one cell to another.
pub fn stair_position(grid: &Grid, from: Cell, to: Cell) -> (Point, f64) {
    let from_address = grid.address(from);
    let to_address = grid.address(to);
    let axis = from_address.iter().zip(&to_address).rev().position(|(a, b)| a != b).unwrap_or(0);
    // Along the third axis, stairs point up or down. Along the fourth they point sideways, and so on in turn.
    let mut heading = if axis.is_multiple_of(2) { 90.0 } else { 0.0 };
    if from >= to {
        heading += 180.0;
    }
    (grid.center(from) + Point::polar(0.38, heading - 45.0), heading)
}
