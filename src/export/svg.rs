//! A scene as SVG, with true arcs and real text.

use std::fmt::Write as _;
use std::io::{self, Write};

use super::font::HALF_CAPITAL;
use super::outline::{Element, Segment, elements, trace};
use crate::base::plane::{Curve, Placement, Point, point, rounded};
use crate::picture::Scene;
use crate::turtle::Anchor;

pub fn write(out: &mut dyn Write, scene: &Scene, title: &str, [width, height]: [usize; 2]) -> io::Result<()> {
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" stroke-linecap="round" stroke-linejoin="round" fill-rule="evenodd" font-family="DejaVu Sans, Verdana, sans-serif">"#
    )?;
    if !title.is_empty() {
        writeln!(out, "<title>{}</title>", escaped(title))?;
    }
    writeln!(out, r#"<rect width="{width}" height="{height}" fill="{}"/>"#, scene.background)?;
    // SVG counts y downward from the top, so the picture hangs below y = 0 and each y changes its sign.
    let view = scene.view(width, height).then(Placement::shifted(point(0.0, -(height as f64))));
    for layer in &scene.layers {
        let place = layer.place.then(view);
        for (color, element) in elements(&layer.drawing) {
            match element {
                Element::Stroked { curves, width } => {
                    let (width, path) = (short(width * place.scale), path(&curves, place));
                    writeln!(
                        out,
                        r#"<path fill="none" stroke="{color}" stroke-width="{width}" d="{path}"/>"#
                    )?;
                }
                Element::Filled { curves } => {
                    writeln!(out, r#"<path fill="{color}" d="{}Z"/>"#, path(&curves, place))?
                }
                Element::Text { at, text, size, anchor } => {
                    let (anchor, drop) = match anchor {
                        Anchor::BaselineStart => ("start", 0.0),
                        Anchor::BaselineMiddle => ("middle", 0.0),
                        Anchor::BaselineEnd => ("end", 0.0),
                        Anchor::Middle => ("middle", HALF_CAPITAL),
                    };
                    let at = place.point(at - point(0.0, drop * size));
                    let (x, y, size, text) =
                        (short(at.x), short(-at.y), short(size * place.scale), escaped(text));
                    writeln!(
                        out,
                        r#"<text x="{x}" y="{y}" font-size="{size}" text-anchor="{anchor}" fill="{color}" xml:space="preserve">{text}</text>"#
                    )?;
                }
            }
        }
    }
    writeln!(out, "</svg>")
}

fn path(curves: &[Curve], place: Placement) -> String {
    let mut data = String::new();
    trace(curves, |segment| {
        let (command, to): (String, Point) = match segment {
            Segment::Move(to) => ("M".into(), to),
            Segment::Line(to) => ("L".into(), to),
            Segment::Arc { to, radius, clockwise, .. } => {
                (format!("A{0} {0} 0 0 {1} ", short(radius * place.scale), u8::from(clockwise)), to)
            }
        };
        let to = place.point(to);
        write!(data, "{command}{} {}", short(to.x), short(-to.y)).expect("a string takes any text");
    });
    data
}

/// To a thousandth of a pixel.
fn short(number: f64) -> f64 {
    rounded(number, 3)
}

/// XML has no way to write U+FFFE and U+FFFF.
fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}
