//! The strokes that a maze's picture is made of. Lengths are in cells.

use super::palette;
use crate::base::geometry::{Area, Curve, Point, Polygon, Rect, point};
use crate::maze::{Cell, Grid, Maze};
use crate::turtle::{Anchor, Color, Drawing, Figure, Mark};

#[derive(Default)]
pub struct Painter<'a> {
    drawing: Drawing,
    /// For a picture too large to hold: after so many marks, the drawing is handed over and a new one begins.
    outlet: Option<(usize, &'a mut dyn FnMut(Drawing))>,
}

impl<'a> Painter<'a> {
    pub fn handing_over(marks: usize, take: &'a mut dyn FnMut(Drawing)) -> Painter<'a> {
        Painter { drawing: Drawing::default(), outlet: Some((marks, take)) }
    }

    pub fn finish(self) -> Drawing {
        self.drawing
    }

    #[inline]
    fn mark(&mut self, color: Color, figure: Figure) {
        if let Some((most, take)) = &mut self.outlet
            && self.drawing.marks.len() >= *most
        {
            take(std::mem::take(&mut self.drawing));
        }
        self.drawing.marks.push(Mark { color, figure });
    }

    /// Lengthens the last stroke if this one carries straight on. Long runs draw faster, and make smaller files.
    #[inline]
    pub fn stroke(&mut self, curve: Curve, width: f64, color: Color) {
        if let Some(last) = self.drawing.marks.last_mut()
            && let Figure::Stroke { curve: before, width: width_before } = &mut last.figure
            && (last.color, *width_before) == (color, width)
            && let Some(both) = before.joined(curve)
        {
            *before = both;
        } else {
            self.mark(color, Figure::Stroke { curve, width });
        }
    }

    pub fn line(&mut self, from: Point, to: Point, width: f64, color: Color) {
        self.stroke(Curve::Line { from, to }, width, color);
    }

    pub fn strokes(&mut self, curves: &[Curve], width: f64, color: Color) {
        curves.iter().for_each(|&curve| self.stroke(curve, width, color));
    }

    pub fn marks(&mut self, marks: Vec<Mark>) {
        self.drawing.marks.extend(marks);
    }

    pub fn dot(&mut self, center: Point, diameter: f64, color: Color) {
        self.mark(color, Figure::Dot { center, diameter });
    }

    pub fn ring(&mut self, center: Point, diameter: f64, width: f64, color: Color) {
        self.stroke(Curve::circle(center, diameter / 2.0), width, color);
    }

    pub fn polygon(&mut self, corners: &[Point], color: Color) {
        let outline = corners.windows(2).map(|pair| Curve::Line { from: pair[0], to: pair[1] }).collect();
        self.mark(color, Figure::Fill { outline });
    }

    /// Writes a text with its middle at this point.
    pub fn label(&mut self, at: Point, text: &str, size: f64, color: Color) {
        self.mark(color, Figure::Text { at, text: text.into(), size, anchor: Anchor::Middle });
    }

    /// Writes a text that begins at this point.
    pub fn text(&mut self, at: Point, text: &str, size: f64, color: Color) {
        self.mark(color, Figure::Text { at, text: text.into(), size, anchor: Anchor::BaselineStart });
    }

    /// Colors the floor of a cell, joining it to the one before if it can.
    #[inline]
    pub fn patch(&mut self, area: Area, color: Color) {
        if let Some(last) = self.drawing.marks.last_mut()
            && let (Figure::Patch(Area::Box(before)), Area::Box(Rect { min, max })) = (&mut last.figure, area)
            && last.color == color
            && before.max == point(min.x, max.y)
        {
            before.max = max;
        } else {
            self.mark(color, Figure::Patch(area));
        }
    }

    /// The walls that still stand, and any blocks.
    pub fn walls(&mut self, maze: &Maze, width: f64, color: Color) {
        if maze.grid.has_blocks() {
            let whole = maze.grid.whole();
            let blocks = whole.cells().filter(|&place| maze.grid.cell_in(place).is_none());
            blocks.for_each(|place| self.patch(whole.area(place), color));
        }
        maze.grid.each_wall(|wall, curve| {
            if maze.stands(wall) {
                self.stroke(curve, width, color);
            }
        });
    }

    /// A triangle for each passage to another floor. It lies in a corner, clear of whatever is on the cell.
    pub fn stairs(&mut self, maze: &Maze, color: Color, background: Color) {
        for (a, b) in maze.stairs() {
            for (center, heading) in [stair(&maze.grid, a, b), stair(&maze.grid, b, a)] {
                for (radius, color) in [(0.24, background), (0.17, color)] {
                    self.polygon(
                        &[0.0, 120.0, 240.0].map(|turn| center + Point::polar(radius, heading + turn)),
                        color,
                    );
                }
            }
        }
    }

    /// The corners of a square. Each is `arm` long: with 0.5 they meet.
    pub fn corners(&mut self, square: Rect, arm: f64, width: f64, color: Color) {
        let corners = square.corners();
        for (side, turn) in (0..4).flat_map(|side| [(side, 1), (side, 3)]) {
            self.line(corners[side], corners[side].toward(corners[(side + turn) % 4], arm), width, color);
        }
    }

    /// The corners of a frame inside a cell, which is about `size` wide and has the cell's shape.
    pub fn cell_corners(&mut self, grid: &Grid, cell: Cell, size: f64, arm: f64, width: f64, color: Color) {
        let Area::Polygon(floor) = grid.area(cell) else {
            return self.corners(Rect::around(grid.center(cell), size, size), arm, width, color);
        };
        for side in (Polygon { corner: floor.center.toward(floor.corner, size + 0.06), ..floor }).outline() {
            self.line(side.at(0.0), side.at(arm), width, color);
            self.line(side.at(1.0 - arm), side.at(1.0), width, color);
        }
    }

    pub fn arrow(&mut self, from: Point, to: Point, color: Color) {
        let (length, heading) = (from.distance(to), (to - from).angle());
        let barb = |turn: f64| to + Point::polar(length * 0.55, heading + 180.0 + turn);
        self.line(from, from.toward(to, 0.6), length * 0.16, color);
        self.polygon(&[barb(32.0), to, barb(-32.0)], color);
    }

    pub fn star(&mut self, center: Point, diameter: f64, color: Color) {
        let corner = |number: u32| {
            center
                + Point::polar(
                    diameter * if number.is_multiple_of(2) { 0.5 } else { 0.21 },
                    90.0 + 36.0 * f64::from(number),
                )
        };
        self.polygon(&(0..10).map(corner).collect::<Vec<_>>(), color);
    }

    /// The turtle itself, seen from above, about `size` long.
    pub fn sprite(&mut self, at: Point, heading: f64, size: f64, color: Color) {
        let spot = |ahead: f64, left: f64| at.beside(heading, ahead * size, left * size);
        // Everything is drawn twice: first wider and white, so that it stands out on any ground.
        for (extra, color) in [(0.08, Color::WHITE), (0.0, color)] {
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

/// Where the stair from one cell to another lies, and which way it points.
pub fn stair(grid: &Grid, from: Cell, to: Cell) -> (Point, f64) {
    // Stairs along a fourth axis lie on their side, and so on by turns.
    let axis = grid.address(from).iter().zip(&grid.address(to)).rev().position(|(a, b)| a != b).unwrap_or(0);
    let heading = if axis.is_multiple_of(2) { 90.0 } else { 0.0 } + if from < to { 0.0 } else { 180.0 };
    (grid.center(from) + Point::polar(0.38, heading - 45.0), heading)
}
