//! Scenes as the pages of a PDF: vector paths, and real text in an embedded font.

use std::collections::HashMap;

use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{self, PathBuilder, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, FillRule, LineCap, LineJoin, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};

use crate::base::error::{Error, Result};
use crate::base::geometry::{Curve, Placement, point};
use crate::picture::{Layer, Scene};
use crate::render::Fonts;
use crate::render::font::{Glyph, Line};
use crate::render::paths::{Element, Run, elements, path_of, runs};
use crate::turtle::Color;

/// In points: rounding to this moves nothing by more than a dot of a printer with 600 to the inch.
const FINEST_STEP: f64 = 0.24;
/// Fewer stay circles, which a print shop does not take for thin lines.
const DOTS_OF_A_HUGE_NETWORK: usize = 30_000;

/// Each scene's frame is its page, in points from the bottom left corner.
pub fn document(pages: impl Iterator<Item = Result<Scene>>, title: &str, fonts: &Fonts) -> Result<Vec<u8>> {
    let damaged =
        || Error::input("The font is damaged and cannot go into a PDF: choose another .ttf or .otf file.");
    let embedded: Option<Vec<Font>> = fonts.0.iter().map(|file| Font::new(file.clone().into(), 0)).collect();
    let embedded = embedded.ok_or_else(damaged)?;
    let (mut document, mut lines) = (Document::new(), HashMap::new());
    if !title.is_empty() {
        document.set_metadata(Metadata::new().title(title.into()));
    }
    for scene in pages {
        let scene = scene?;
        let size = PageSettings::from_wh(scene.frame.width() as f32, scene.frame.height() as f32);
        let mut page = document.start_page_with(size.expect("paper has a size"));
        let mut writer =
            PageWriter { surface: page.surface(), fonts, embedded: &embedded, lines: &mut lines };
        // krilla counts y downward from the top.
        let hanging = Placement::shifted(point(0.0, -scene.frame.height()));
        scene.layers.iter().for_each(|layer| writer.draw(layer, layer.place.then(hanging)));
    }
    document.finish().map_err(|_| damaged())
}

struct PageWriter<'a> {
    surface: Surface<'a>,
    fonts: &'a Fonts,
    embedded: &'a [Font],
    /// Setting a text is slow, and a worksheet has the same few many times.
    lines: &'a mut HashMap<String, Line>,
}

impl PageWriter<'_> {
    fn path(&mut self, curves: &[Curve], place: Placement, units: f64) {
        let Some(path) = path_of!(PathBuilder::new(), curves, |number: f64| (number * units).round() as f32)
        else {
            return;
        };
        let [scale, x, y] = [place.scale / units, place.shift.x, place.shift.y].map(|number| number as f32);
        self.surface.push_transform(&Transform::from_row(scale, 0.0, 0.0, -scale, x, -y));
        self.surface.draw_path(&path);
        self.surface.pop();
    }

    fn draw(&mut self, layer: &Layer, place: Placement) {
        // Paths are written in whole numbers of a small unit, which makes the file small.
        let units = (place.scale / FINEST_STEP / 2.0).ceil() * 2.0;
        for run in runs(&layer.drawing.marks, DOTS_OF_A_HUGE_NETWORK) {
            match run {
                Run::Others(marks) => elements(marks).for_each(|element| self.paint(element, place, units)),
                Run::Dots { color, diameter, centers } => {
                    let curves = centers.into_iter().map(|at| Curve::Line { from: at, to: at }).collect();
                    self.paint((color, Element::Stroked { curves, width: diameter }), place, units)
                }
            }
        }
    }

    fn paint(
        &mut self,
        (Color([red, green, blue]), element): (Color, Element),
        place: Placement,
        units: f64,
    ) {
        let paint = rgb::Color::new(red, green, blue).into();
        if let Element::Stroked { width, .. } = element {
            let (width, line_cap, line_join) = ((width * units) as f32, LineCap::Round, LineJoin::Round);
            self.surface.set_stroke(Some(Stroke { paint, width, line_cap, line_join, ..Stroke::default() }));
            self.surface.set_fill(None);
        } else {
            self.surface.set_stroke(None);
            self.surface.set_fill(Some(Fill { paint, rule: FillRule::EvenOdd, ..Fill::default() }));
        }
        match element {
            Element::Stroked { mut curves, .. } => {
                curves.iter_mut().for_each(|curve| straighten(curve, FINEST_STEP / place.scale));
                self.path(&curves, place, units)
            }
            Element::Filled { curves } => self.path(&curves, place, units),
            Element::Text { at, text, size, anchor } => {
                let line = self.lines.entry(text.into()).or_insert_with(|| self.fonts.set(text));
                for stretch in &line.stretches {
                    let start = place.point(at + (line.shift(anchor) + point(stretch.left, 0.0)) * size);
                    let start = geom::Point::from_xy(start.x as f32, -start.y as f32);
                    let glyphs: Vec<KrillaGlyph> = stretch.glyphs.iter().map(for_krilla).collect();
                    let (font, size) = (self.embedded[stretch.font].clone(), (size * place.scale) as f32);
                    self.surface.draw_glyphs(start, &glyphs, font, &stretch.text, size, false);
                }
            }
        }
    }
}

/// A line takes a third of the numbers of an arc, and does as well where the arc would bulge by less than `unseen`.
fn straighten(curve: &mut Curve, unseen: f64) {
    if let Curve::Arc { radius, sweep, .. } = *curve
        && radius * sweep.to_radians().powi(2) / 8.0 < unseen
        && sweep.abs() < 45.0
    {
        *curve = Curve::Line { from: curve.at(0.0), to: curve.at(1.0) };
    }
}

fn for_krilla(Glyph { id, advance, offset, source }: &Glyph) -> KrillaGlyph {
    let id = GlyphId::new(u32::from(*id));
    KrillaGlyph::new(id, *advance as f32, offset.x as f32, offset.y as f32, 0.0, source.clone(), None)
}
