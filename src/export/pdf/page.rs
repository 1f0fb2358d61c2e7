//! Turns a scene into the drawing commands of one page.

use std::collections::HashMap;

use pdf_writer::Content;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};

use super::font::EmbeddedFont;
use crate::base::geometry::{Curve, Placement, Point, point};
use crate::picture::{Layer, Scene};
use crate::render::Fonts;
use crate::render::font::ShapedText;
use crate::render::paths::{Element, MarkGroup, Segment, elements, for_each_segment, group_dots};
use crate::turtle::{Anchor, Color};

/// Rounding to this many points moves nothing by more than one dot of a printer with 600 dots per inch.
const RESOLUTION: f64 = 0.24;
/// This many dots are written as strokes of no length, which need far less memory than circles. Fewer dots stay
/// circles, because a print shop might take such strokes for lines that are too thin.
const MIN_DOTS_AS_STROKES: usize = 30_000;

pub struct PageWriter<'a, 'font> {
    pub content: Content,
    pub fonts: &'a Fonts,
    pub embedded_fonts: &'a mut [EmbeddedFont<'font>],
    /// Shaping text is slow, and a worksheet repeats the same few texts many times.
    pub shaped_texts: &'a mut HashMap<String, ShapedText>,
}

impl PageWriter<'_, '_> {
    pub fn draw(mut self, scene: &Scene) -> Vec<u8> {
        self.content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        for layer in &scene.layers {
            self.draw_layer(layer);
        }
        self.content.finish().into_vec()
    }

    fn draw_layer(&mut self, layer: &Layer) {
        let placement = layer.placement;
        for group in group_dots(&layer.drawing.marks, MIN_DOTS_AS_STROKES) {
            match group {
                MarkGroup::Others(marks) => {
                    for (color, element) in elements(marks) {
                        self.draw_element(element, color, placement);
                    }
                }
                MarkGroup::Dots { color, diameter, centers } => {
                    let curves = centers.into_iter().map(|at| Curve::Line { from: at, to: at }).collect();
                    self.draw_element(Element::Stroked { curves, width: diameter }, color, placement);
                }
            }
        }
    }

    fn draw_element(&mut self, element: Element, color: Color, placement: Placement) {
        let [red, green, blue] = color.0.map(|amount| f32::from(amount) / 255.0);
        self.content.save_state();
        match element {
            Element::Stroked { mut curves, width } => {
                for curve in &mut curves {
                    straighten(curve, RESOLUTION / placement.scale);
                }
                self.content.set_stroke_rgb(red, green, blue);
                self.content.set_line_width((width * steps_per_unit(placement)) as f32);
                self.add_path(&curves, placement);
                self.content.stroke();
            }
            Element::Filled { curves } => {
                self.content.set_fill_rgb(red, green, blue);
                self.add_path(&curves, placement);
                self.content.fill_even_odd();
            }
            Element::Text { at, text, size, anchor } => {
                self.content.set_fill_rgb(red, green, blue);
                self.draw_text(text, at, size, anchor, placement);
            }
        }
        self.content.restore_state();
    }

    /// A path is measured from its own first point. Shapes that repeat, such as the dots of mud, then have the same
    /// numbers, and those compress well.
    fn add_path(&mut self, curves: &[Curve], placement: Placement) {
        let steps = steps_per_unit(placement);
        let scale = (placement.scale / steps) as f32;
        let content = &mut self.content;
        content.transform([scale, 0.0, 0.0, scale, placement.shift.x as f32, placement.shift.y as f32]);
        let in_steps = |length: f64| (length * steps).round() as f32;
        let first = curves.first().map_or(Point::ORIGIN, |curve| curve.at(0.0));
        content.transform([1.0, 0.0, 0.0, 1.0, in_steps(first.x), in_steps(first.y)]);
        let x = |at: Point| in_steps(at.x) - in_steps(first.x);
        let y = |at: Point| in_steps(at.y) - in_steps(first.y);
        for_each_segment(curves, |segment| {
            match segment {
                Segment::Move(to) => content.move_to(x(to), y(to)),
                Segment::Line(to) => content.line_to(x(to), y(to)),
                Segment::Arc { to, control_points: [a, b], .. } => {
                    content.cubic_to(x(a), y(a), x(b), y(b), x(to), y(to))
                }
            };
        });
    }

    fn draw_text(&mut self, text: &str, at: Point, size: f64, anchor: Anchor, placement: Placement) {
        let shaped = self.shaped_texts.entry(text.into()).or_insert_with(|| self.fonts.shape(text));
        let size_in_points = (size * placement.scale) as f32;
        for run in &shaped.runs {
            let start = placement.point(at + (shaped.baseline_start(anchor) + point(run.left, 0.0)) * size);
            self.embedded_fonts[run.font].show(&mut self.content, run, start, size_in_points);
        }
    }
}

/// Paths are written in whole numbers of small steps, because decimals would make the file several times as large.
///
/// The number is even, so that the middle of a square cell is a whole number too.
fn steps_per_unit(placement: Placement) -> f64 {
    (placement.scale / RESOLUTION / 2.0).ceil() * 2.0
}

/// Turns an arc into a line if it bulges by less than `tolerance`. A line takes only a third of an arc's numbers.
fn straighten(curve: &mut Curve, tolerance: f64) {
    if let Curve::Arc { radius, sweep, .. } = *curve
        && radius * sweep.to_radians().powi(2) / 8.0 < tolerance
        && sweep.abs() < 45.0
    {
        *curve = Curve::Line { from: curve.at(0.0), to: curve.at(1.0) };
    }
}
