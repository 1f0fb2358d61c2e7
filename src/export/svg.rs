//! Writes a picture as SVG, with true arcs and real text.

use std::io::{self, Write};

use crate::base::geometry::{Curve, Placement, Point, point, rounded};
use crate::base::progress::Progress;
use crate::picture::{Layer, Picture};
use crate::render::font::HALF_CAPITAL_HEIGHT;
use crate::render::paths::{Element, MarkGroup, Segment, elements, for_each_segment, group_dots};
use crate::turtle::{Anchor, Color};

const MIN_DOTS_AS_STROKES: usize = 2;

pub fn write(
    out: &mut dyn Write,
    picture: &dyn Picture,
    title: &str,
    size: [usize; 2],
    is_transparent: bool,
    progress: &Progress,
) -> io::Result<()> {
    let [width, height] = size;
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" stroke-linecap="round" stroke-linejoin="round" fill-rule="evenodd" font-family="DejaVu Sans, Verdana, sans-serif">"#
    )?;
    if !title.is_empty() {
        writeln!(out, "<title>{}</title>", escape(title))?;
    }
    if !is_transparent {
        writeln!(out, r#"<rect width="{width}" height="{height}" fill="{}"/>"#, picture.background())?;
    }
    // SVG counts y downward from the top. So the picture is moved below y = 0, and each y changes its sign.
    let view = picture.view_at(size).then(Placement::shifted(point(0.0, -(height as f64))));
    progress.begin(picture.mark_count());
    // The layers keep coming after an error, so the first error is kept and the other layers are skipped.
    let mut result = Ok(());
    picture.for_each_layer(&mut |layer| {
        if result.is_ok() {
            result = write_layer(out, layer, layer.placement.then(view), progress);
        }
    });
    result?;
    writeln!(out, "</svg>")
}

/// A printed page, with one unit for each point.
#[cfg(feature = "inside")]
pub fn page(page: &crate::picture::Scene) -> String {
    let size = [page.frame.width().round() as usize, page.frame.height().round() as usize];
    let mut bytes = Vec::new();
    write(&mut bytes, page, "", size, true, &Progress::default()).expect("writing to memory cannot fail");
    String::from_utf8(bytes).expect("an SVG is text")
}

fn write_layer(
    out: &mut dyn Write,
    layer: &Layer,
    placement: Placement,
    progress: &Progress,
) -> io::Result<()> {
    progress.advance_by(layer.drawing.marks.len()).map_err(io::Error::other)?;
    for group in group_dots(&layer.drawing.marks, MIN_DOTS_AS_STROKES) {
        match group {
            MarkGroup::Dots { color, diameter, centers } => {
                write_dots(out, &centers, color, diameter, placement)?
            }
            MarkGroup::Others(marks) => {
                for (color, element) in elements(marks) {
                    write_element(out, element, color, placement)?;
                }
            }
        }
    }
    Ok(())
}

fn write_dots(
    out: &mut dyn Write,
    centers: &[Point],
    color: Color,
    diameter: f64,
    placement: Placement,
) -> io::Result<()> {
    write!(out, r#"<path stroke="{color}" stroke-width="{}" d=""#, round(diameter * placement.scale))?;
    let mut previous = Point::ORIGIN;
    for &center in centers {
        // Each move starts from the rounded position of the previous dot, so that rounding errors do not add up.
        let at = to_svg(center, placement);
        write!(out, "m{} {}h0", round(at.x - previous.x), round(at.y - previous.y))?;
        previous = at;
    }
    writeln!(out, r#""/>"#)
}

fn write_element(
    out: &mut dyn Write,
    element: Element,
    color: Color,
    placement: Placement,
) -> io::Result<()> {
    match element {
        Element::Stroked { curves, width } => {
            let width = round(width * placement.scale);
            let path = path_data(&curves, placement);
            writeln!(out, r#"<path fill="none" stroke="{color}" stroke-width="{width}" d="{path}"/>"#)
        }
        Element::Filled { curves } => {
            writeln!(out, r#"<path fill="{color}" d="{}Z"/>"#, path_data(&curves, placement))
        }
        Element::Text { at, text, size, anchor } => {
            let to_baseline = if anchor == Anchor::Middle { HALF_CAPITAL_HEIGHT * size } else { 0.0 };
            let Point { x, y } = to_svg(at - point(0.0, to_baseline), placement);
            let anchor = match anchor {
                Anchor::BaselineStart => "start",
                Anchor::BaselineMiddle | Anchor::Middle => "middle",
                Anchor::BaselineEnd => "end",
            };
            let size = round(size * placement.scale);
            let text = escape(text);
            writeln!(
                out,
                r#"<text x="{x}" y="{y}" font-size="{size}" text-anchor="{anchor}" fill="{color}" xml:space="preserve">{text}</text>"#
            )
        }
    }
}

fn path_data(curves: &[Curve], placement: Placement) -> String {
    let position = |at: Point| {
        let Point { x, y } = to_svg(at, placement);
        format!("{x} {y}")
    };
    let mut data = String::new();
    for_each_segment(curves, |segment| {
        data += &match segment {
            Segment::Move(to) => format!("M{}", position(to)),
            Segment::Line(to) => format!("L{}", position(to)),
            Segment::Arc { to, radius, clockwise, .. } => {
                let radius = round(radius * placement.scale);
                format!("A{radius} {radius} 0 0 {} {}", u8::from(clockwise), position(to))
            }
        };
    });
    data
}

fn to_svg(at: Point, placement: Placement) -> Point {
    let at = placement.point(at);
    point(round(at.x), round(-at.y))
}

/// Rounds to a thousandth of a pixel.
fn round(number: f64) -> f64 {
    rounded(number, 3)
}

/// XML has no way to write U+FFFE and U+FFFF, so they become the replacement character.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
