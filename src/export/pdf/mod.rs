//! Writes scenes as the pages of a PDF, with vector paths and with real text in an embedded font.

use std::collections::HashMap;

use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{self, PathBuilder, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, LineCap, LineJoin, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};

use crate::base::error::{Error, Result};
use crate::base::geometry::{Curve, Placement, Point, point};
use crate::picture::{Layer, Scene};
use crate::render::Fonts;
use crate::render::font::{Glyph, ShapedText};
use crate::render::paths::{Element, MarkGroup, build_path, elements, group_dots};
use crate::turtle::{Anchor, Color};

/// Rounding to this many points moves nothing by more than one dot of a printer with 600 dots per inch.
const RESOLUTION: f64 = 0.24;
/// This many dots are written as strokes of no length, which need far less memory than circles. Fewer dots stay
/// circles, because a print shop might take such strokes for lines that are too thin.
const MIN_DOTS_AS_STROKES: usize = 30_000;

/// Each scene's frame is its page, in points from the bottom left corner.
pub fn document(pages: impl Iterator<Item = Result<Scene>>, title: &str, fonts: &Fonts) -> Result<Vec<u8>> {
    let mut embedded_fonts = Vec::new();
    for file in &fonts.0 {
        embedded_fonts.push(Font::new(file.clone().into(), 0).ok_or_else(damaged_font)?);
    }
    let mut shaped_texts = HashMap::new();
    let mut document = Document::new();
    if !title.is_empty() {
        document.set_metadata(Metadata::new().title(title.into()));
    }
    for scene in pages {
        let scene = scene?;
        let size = PageSettings::from_wh(scene.frame.width() as f32, scene.frame.height() as f32);
        let mut page = document.start_page_with(size.expect("paper has a size"));
        let mut writer = PageWriter {
            surface: page.surface(),
            fonts,
            embedded_fonts: &embedded_fonts,
            shaped_texts: &mut shaped_texts,
        };
        // krilla counts y downward from the top. So the page is moved below y = 0, and each y changes its sign.
        let below_zero = Placement::shifted(point(0.0, -scene.frame.height()));
        for layer in &scene.layers {
            writer.draw_layer(layer, layer.placement.then(below_zero));
        }
    }
    document.finish().map_err(|_| damaged_font())
}

fn damaged_font() -> Error {
    Error::input("The font is damaged and cannot go into a PDF: choose another .ttf or .otf file.")
}

struct PageWriter<'a> {
    surface: Surface<'a>,
    fonts: &'a Fonts,
    embedded_fonts: &'a [Font],
    /// Shaping text is slow, and a worksheet repeats the same few texts many times.
    shaped_texts: &'a mut HashMap<String, ShapedText>,
}

impl PageWriter<'_> {
    fn draw_layer(&mut self, layer: &Layer, placement: Placement) {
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
        match element {
            Element::Stroked { mut curves, width } => {
                for curve in &mut curves {
                    straighten(curve, RESOLUTION / placement.scale);
                }
                self.use_stroke(color, width * steps_per_unit(placement));
                self.draw_path(&curves, placement);
            }
            Element::Filled { curves } => {
                self.use_fill(color);
                self.draw_path(&curves, placement);
            }
            Element::Text { at, text, size, anchor } => {
                self.use_fill(color);
                self.draw_text(text, at, size, anchor, placement);
            }
        }
    }

    fn use_stroke(&mut self, color: Color, width: f64) {
        self.surface.set_stroke(Some(Stroke {
            paint: paint(color),
            width: width as f32,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        }));
        self.surface.set_fill(None);
    }

    fn use_fill(&mut self, color: Color) {
        self.surface.set_stroke(None);
        self.surface.set_fill(Some(Fill { paint: paint(color), rule: FillRule::EvenOdd, ..Fill::default() }));
    }

    fn draw_path(&mut self, curves: &[Curve], placement: Placement) {
        let steps = steps_per_unit(placement);
        let in_steps = |length: f64| (length * steps).round() as f32;
        let Some(path) = build_path!(PathBuilder::new(), curves, in_steps) else { return };
        let scale = (placement.scale / steps) as f32;
        let shift = placement.shift;
        self.surface.push_transform(&Transform::from_row(
            scale,
            0.0,
            0.0,
            -scale,
            shift.x as f32,
            -shift.y as f32,
        ));
        self.surface.draw_path(&path);
        self.surface.pop();
    }

    fn draw_text(&mut self, text: &str, at: Point, size: f64, anchor: Anchor, placement: Placement) {
        let shaped = self.shaped_texts.entry(text.into()).or_insert_with(|| self.fonts.shape(text));
        let size_in_points = (size * placement.scale) as f32;
        for run in &shaped.runs {
            let start = placement.point(at + (shaped.baseline_start(anchor) + point(run.left, 0.0)) * size);
            let start = geom::Point::from_xy(start.x as f32, -start.y as f32);
            let glyphs: Vec<KrillaGlyph> = run.glyphs.iter().map(krilla_glyph).collect();
            let font = self.embedded_fonts[run.font].clone();
            self.surface.draw_glyphs(start, &glyphs, font, &run.text, size_in_points, false);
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

fn paint(color: Color) -> Paint {
    let Color([red, green, blue]) = color;
    rgb::Color::new(red, green, blue).into()
}

fn krilla_glyph(glyph: &Glyph) -> KrillaGlyph {
    let id = GlyphId::new(u32::from(glyph.id));
    let Point { x, y } = glyph.offset;
    KrillaGlyph::new(id, glyph.advance as f32, x as f32, y as f32, 0.0, glyph.source.clone(), None)
}
