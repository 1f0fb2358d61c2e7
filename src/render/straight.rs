//! Removes the rounding errors of a line that is meant to be horizontal or vertical.

use crate::base::geometry::{Curve, Point, point};

/// The ends of a line count as level if they differ by less than this many pixels.
const TOLERANCE: f64 = 1e-3;
/// A position is rounded to this many parts of a pixel.
const PARTS_OF_A_PIXEL: f64 = 4096.0;

impl Curve {
    /// If this curve, in pixels, is a nearly horizontal or vertical line, the result is exactly that.
    ///
    /// Only such a line is moved onto whole pixels. Any other is smoothed, and so looks thicker and paler.
    #[inline]
    pub fn straightened(self) -> Curve {
        let Curve::Line { from, to } = self else { return self };
        let is_vertical = (from.x - to.x).abs() < TOLERANCE;
        let is_horizontal = (from.y - to.y).abs() < TOLERANCE;
        if !is_vertical && !is_horizontal {
            return self;
        }
        // Two pieces of a wall that lies halfway between two rows of pixels must not round to different rows.
        let from = without_error(from);
        let to = without_error(to);
        let x = if is_vertical { from.x } else { to.x };
        let y = if is_horizontal { from.y } else { to.y };
        Curve::Line { from, to: point(x, y) }
    }
}

#[inline]
fn without_error(at: Point) -> Point {
    // A cast is faster than `round`, but it rounds toward zero, so half a part is added first.
    let round = |position: f64| (position * PARTS_OF_A_PIXEL + 0.5_f64.copysign(position)) as i64 as f64;
    point(round(at.x) / PARTS_OF_A_PIXEL, round(at.y) / PARTS_OF_A_PIXEL)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::geometry::Rect;
    use crate::picture::{Painter, Scene, palette};
    use crate::render::{Fonts, Pixels, Rasterizer};
    use crate::turtle::Color;

    /// Twelve walls each way. Like a turtle's, each is drawn from both sides, and their ends have rounding errors.
    fn grid_of_walls() -> Scene {
        let mut painter = Painter::default();
        for index in 0..12 {
            let place = f64::from(index) * 25.0 - 137.5;
            for error in [1e-13, -3e-12] {
                let far_place = place + error * f64::from(index % 3);
                painter.line(point(place, -150.0), point(far_place, 150.0), 2.0, palette::NAVY);
                painter.line(point(-150.0, far_place), point(150.0, place), 2.0, palette::NAVY);
            }
        }
        let mut scene = Scene::new(Color::WHITE, Rect::around(Point::ORIGIN, 320.0, 320.0));
        scene.add(painter.finish(), crate::base::geometry::Placement::IDENTITY);
        scene
    }

    #[test]
    fn all_walls_are_equally_thick_and_sharp_at_any_size() {
        let scene = grid_of_walls();
        let mut rasterizer = Rasterizer::new(Fonts::default());
        for side in (200..900).step_by(7) {
            let mut pixels = Pixels::new(side, side);
            rasterizer.paint(&scene, scene.view(side, side), &mut pixels);
            let middle = side / 2;
            let row: Vec<[u8; 4]> = (0..side).map(|x| pixels.data[middle * side + x]).collect();
            let column: Vec<[u8; 4]> = (0..side).map(|y| pixels.data[y * side + middle]).collect();
            let mut walls: Vec<&[[u8; 4]]> = Vec::new();
            for line in [&row, &column] {
                walls.extend(line.split(|&pixel| pixel == [255; 4]).filter(|wall| !wall.is_empty()));
            }
            assert_eq!(walls.len(), 24, "{side}");
            assert!(walls.iter().all(|&wall| wall == walls[0]), "{side}: {walls:?}");
        }
    }

    #[test]
    fn a_rounding_error_cannot_move_a_line_to_other_pixels_and_a_slanted_line_stays() {
        let line = |y: f64, rise: f64| Curve::Line { from: point(-3.0, y), to: point(40.0, y + rise) };
        assert_eq!(line(10.5 - 1e-12, 3e-12).straightened(), line(10.5, 0.0));
        assert_eq!(line(10.5, 0.1).straightened(), line(10.5, 0.1));
    }
}
