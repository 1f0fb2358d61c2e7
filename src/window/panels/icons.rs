//! Paints the icons as shapes, so that they are sharp at every size and need no font.

use nannou_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use crate::app::screen::Icon;
use crate::window::theme;

/// Corners are counted from the middle of an icon.
type Corners = &'static [[f32; 2]];

pub fn paint(painter: &Painter, icon: Icon, center: Pos2, color: Color32) {
    let fill = |corners: Corners| {
        painter.add(Shape::convex_polygon(points(center, corners), color, Stroke::NONE));
    };
    let bar = |x: f32, width: f32| {
        painter.rect_filled(Rect::from_center_size(center + vec2(x, 0.0), vec2(width, 12.0)), 0.5, color);
    };
    match icon {
        Icon::Play => fill(&[[-4.0, -7.0], [7.5, 0.0], [-4.0, 7.0]]),
        Icon::Pause => {
            bar(-4.0, 4.0);
            bar(4.0, 4.0);
        }
        Icon::First => {
            bar(-5.0, 2.0);
            fill(&[[6.0, -6.0], [6.0, 6.0], [-3.5, 0.0]]);
        }
        Icon::Last => {
            bar(5.0, 2.0);
            fill(&[[-6.0, -6.0], [3.5, 0.0], [-6.0, 6.0]]);
        }
        _ => {
            for corners in lines_of(icon) {
                painter.add(Shape::line(points(center, corners), Stroke::new(2.0, color)));
            }
        }
    }
}

fn lines_of(icon: Icon) -> &'static [Corners] {
    match icon {
        Icon::Previous => &[&[[3.0, -6.0], [-3.0, 0.0], [3.0, 6.0]]],
        Icon::Next => &[&[[-3.0, -6.0], [3.0, 0.0], [-3.0, 6.0]]],
        Icon::Left => &[&[[0.0, -6.0], [-6.0, 0.0], [0.0, 6.0]], &[[-6.0, 0.0], [7.0, 0.0]]],
        Icon::Right => &[&[[0.0, -6.0], [6.0, 0.0], [0.0, 6.0]], &[[6.0, 0.0], [-7.0, 0.0]]],
        Icon::Up => &[&[[-6.0, 0.0], [0.0, -6.0], [6.0, 0.0]], &[[0.0, -6.0], [0.0, 7.0]]],
        Icon::Down => &[&[[-6.0, 0.0], [0.0, 6.0], [6.0, 0.0]], &[[0.0, 6.0], [0.0, -7.0]]],
        Icon::Plus => &[&[[-6.0, 0.0], [6.0, 0.0]], &[[0.0, -6.0], [0.0, 6.0]]],
        Icon::Minus => &[&[[-6.0, 0.0], [6.0, 0.0]]],
        Icon::Play | Icon::Pause | Icon::First | Icon::Last => &[],
    }
}

/// The small triangle of a menu's button points the way that the menu opens.
pub fn paint_triangle(painter: &Painter, center: Pos2, direction: Vec2, color: Color32) {
    let base = center - direction * 2.0;
    let side = direction.rot90() * 4.0;
    painter.add(Shape::convex_polygon(
        vec![base + side, center + direction * 2.5, base - side],
        color,
        Stroke::NONE,
    ));
}

pub fn paint_check_mark(painter: &Painter, center: Pos2, color: Color32) {
    painter
        .add(Shape::line(points(center, &[[-4.5, 0.0], [-1.5, 3.5], [4.5, -3.5]]), Stroke::new(2.0, color)));
}

/// The turtle of the toolbar is made of thick lines with round ends, like the page's icon.
pub fn paint_turtle(painter: &Painter, center: Pos2) {
    let lines: [(Corners, f32, Color32); 6] = [
        (&[[-10.0, -2.0], [9.5, 3.0]], 3.9, theme::GREEN),
        (&[[-1.5, 10.0], [0.5, -10.0]], 3.9, theme::GREEN),
        (&[[-10.0, 7.0], [0.0, 0.0]], 1.6, theme::GREEN),
        (&[[6.5, -4.5], [8.2, -5.8]], 6.1, theme::GREEN),
        (&[[-1.4, 1.0], [0.7, -0.5]], 14.0, theme::GREEN),
        (&[[-1.4, 1.0], [0.7, -0.5]], 8.3, theme::SHELL),
    ];
    for (ends, width, color) in lines {
        painter.add(Shape::line(points(center, ends), Stroke::new(width, color)));
        for end in points(center, ends) {
            painter.circle_filled(end, width / 2.0, color);
        }
    }
}

fn points(center: Pos2, corners: Corners) -> Vec<Pos2> {
    corners.iter().map(|&[x, y]| center + vec2(x, y)).collect()
}
