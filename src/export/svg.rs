//! A scene as SVG, with true arcs and real text.

use std::fmt::Write as _;
use std::io::{self, Write};

use crate::base::geometry::{Curve, Placement, Point, point, rounded};
use crate::base::progress::Progress;
use crate::picture::{Layer, Picture};
use crate::render::font::HALF_CAPITAL;
use crate::render::paths::{Element, Run, Segment, elements, runs, trace};
use crate::turtle::{Anchor, Color, Mark};

pub fn write(
    out: &mut dyn Write,
    picture: &dyn Picture,
    title: &str,
    size @ [width, height]: [usize; 2],
    is_transparent: bool,
    progress: &Progress,
) -> io::Result<()> {
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" stroke-linecap="round" stroke-linejoin="round" fill-rule="evenodd" font-family="DejaVu Sans, Verdana, sans-serif">"#
    )?;
    if !title.is_empty() {
        writeln!(out, "<title>{}</title>", escaped(title))?;
    }
    if !is_transparent {
        writeln!(out, r#"<rect width="{width}" height="{height}" fill="{}"/>"#, picture.background())?;
    }
    // SVG counts y downward from the top, so the picture hangs below y = 0 and each y changes its sign.
    let view = picture.view_at(size).then(Placement::shifted(point(0.0, -(height as f64))));
    progress.begin(picture.marks());
    let mut written = Ok(());
    picture.each_layer(&mut |layer| {
        if written.is_ok() {
            let counted = progress.advance_by(layer.drawing.marks.len()).map_err(io::Error::other);
            written = counted.and_then(|()| write_layer(out, layer, layer.place.then(view)));
        }
    });
    written.and_then(|()| writeln!(out, "</svg>"))
}

fn write_layer(out: &mut dyn Write, layer: &Layer, place: Placement) -> io::Result<()> {
    runs(&layer.drawing.marks, 2).try_for_each(|run| match run {
        Run::Dots { color, diameter, centers } => write_dots(out, &centers, color, diameter, place),
        Run::Others(marks) => write_marks(out, marks, place),
    })
}

fn write_dots(
    out: &mut dyn Write,
    centers: &[Point],
    color: Color,
    diameter: f64,
    place: Placement,
) -> io::Result<()> {
    write!(out, r#"<path stroke="{color}" stroke-width="{}" d=""#, short(diameter * place.scale))?;
    let mut last = Point::ORIGIN;
    for &center in centers {
        // Each move is from the last dot as it was written, so that no rounding adds up.
        let at = place.point(center);
        let at = point(short(at.x), short(-at.y));
        write!(out, "m{} {}h0", short(at.x - last.x), short(at.y - last.y))?;
        last = at;
    }
    writeln!(out, r#""/>"#)
}

fn write_marks(out: &mut dyn Write, marks: &[Mark], place: Placement) -> io::Result<()> {
    for (color, element) in elements(marks) {
        match element {
            Element::Stroked { curves, width } => {
                let (width, path) = (short(width * place.scale), path(&curves, place));
                writeln!(out, r#"<path fill="none" stroke="{color}" stroke-width="{width}" d="{path}"/>"#)?;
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
    Ok(())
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
