//! Turns text into glyphs: with the user's font if there is one, and else with the built-in DejaVu Sans.

use std::ops::Range;
use std::sync::Arc;

use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use rustybuzz::{Direction, Face, UnicodeBuffer};
use tiny_skia::{PathBuilder, Transform};
use unicode_bidi::ParagraphBidiInfo;

use crate::base::error::{Error, Result};
use crate::base::geometry::{Point, point};
use crate::turtle::Anchor;

static BUILT_IN: &[u8] = include_bytes!("../../assets/DejaVuSans.ttf");
/// From the baseline to the middle of a capital letter, in ems.
pub const HALF_CAPITAL: f64 = 0.365;

/// The bytes of the font files, in the order in which they are tried.
#[derive(Clone)]
pub struct Fonts(pub Vec<Arc<dyn AsRef<[u8]> + Send + Sync>>);

/// A line of text, ready to be drawn. Lengths are in ems.
pub struct Line {
    pub stretches: Vec<Stretch>,
    pub width: f64,
}

/// A part of a line that has one font and one direction.
pub struct Stretch {
    pub font: usize,
    pub text: String,
    pub left: f64,
    pub glyphs: Vec<Glyph>,
}

pub struct Glyph {
    pub id: u16,
    pub advance: f64,
    pub offset: Point,
    /// The bytes of the stretch's text that it stands for.
    pub source: Range<usize>,
}

impl Line {
    /// From the text's position to the start of its baseline.
    pub fn shift(&self, anchor: Anchor) -> Point {
        point(
            -self.width * anchor.share_on_the_left(),
            if anchor == Anchor::Middle { -HALF_CAPITAL } else { 0.0 },
        )
    }
}

impl Default for Fonts {
    fn default() -> Fonts {
        Fonts(vec![Arc::new(BUILT_IN)])
    }
}

impl Fonts {
    /// The user's font before the built-in one, if these are the bytes of a font.
    pub fn with(bytes: Vec<u8>) -> Option<Fonts> {
        let tables = Face::from_slice(&bytes, 0)?.tables().clone();
        let has_outlines = tables.glyf.is_some() || tables.cff.is_some();
        has_outlines.then(|| Fonts(vec![Arc::new(bytes), Arc::new(BUILT_IN)]))
    }

    /// Refuses a text that would show an empty box.
    pub fn check(&self, text: &str) -> Result<()> {
        let faces = if text.is_ascii() { return Ok(()) } else { self.faces() };
        let is_missing = |&c: &char| !joins_its_neighbors(c) && faces.iter().all(|face| !draws(face, c));
        match text.chars().find(is_missing) {
            None => Ok(()),
            Some(c) => Err(Error::input(format!(
                "The font has no \"{c}\" (U+{:04X}): leave it out, or choose a font that has it (--font FILE).",
                u32::from(c)
            ))),
        }
    }

    pub fn set(&self, text: &str) -> Line {
        let (faces, mut line) = (self.faces(), Line { stretches: Vec::new(), width: 0.0 });
        if text.is_empty() {
            return line;
        }
        let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        for run in runs {
            let leftward = levels[run.start].is_rtl();
            let mut pieces = by_font(&faces, &text[run]);
            if leftward {
                pieces.reverse();
            }
            for (font, text) in pieces {
                let (glyphs, left) = (shape(&faces[font], &text, leftward), line.width);
                line.width += glyphs.iter().map(|glyph| glyph.advance).sum::<f64>();
                line.stretches.push(Stretch { font, text, left, glyphs });
            }
        }
        line
    }

    /// The shape of a whole line, if it has any ink.
    pub fn outline(&self, line: &Line) -> Option<tiny_skia::Path> {
        let (faces, mut all) = (self.faces(), PathBuilder::new());
        for stretch in &line.stretches {
            let (face, mut left) = (&faces[stretch.font], stretch.left);
            let scale = 1.0 / face.units_per_em() as f32;
            for glyph in &stretch.glyphs {
                let mut tracer = Tracer(PathBuilder::new());
                face.outline_glyph(GlyphId(glyph.id), &mut tracer);
                let (x, y) = ((left + glyph.offset.x) as f32, glyph.offset.y as f32);
                let place = Transform::from_row(scale, 0.0, 0.0, scale, x, y);
                if let Some(path) = tracer.0.finish().and_then(|path| path.transform(place)) {
                    all.push_path(&path);
                }
                left += glyph.advance;
            }
        }
        all.finish()
    }

    fn faces(&self) -> Vec<Face<'_>> {
        let parse = |bytes| Face::from_slice(bytes, 0).expect("fonts are checked when they are loaded");
        self.0.iter().map(|file| parse((**file).as_ref())).collect()
    }
}

/// A damaged font may list a character and have no shape for it.
fn draws(face: &Face, c: char) -> bool {
    face.glyph_index(c)
        .is_some_and(|id| id.0 != 0 && (c.is_whitespace() || face.glyph_bounding_box(id).is_some()))
}

/// Joiners and variation selectors have no shape of their own.
fn joins_its_neighbors(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}

fn by_font(faces: &[Face], text: &str) -> Vec<(usize, String)> {
    let mut pieces: Vec<(usize, String)> = Vec::new();
    for c in text.chars() {
        let font = faces.iter().position(|face| faces.len() == 1 || draws(face, c)).unwrap_or(0);
        match pieces.last_mut() {
            Some((last, piece)) if *last == font || joins_its_neighbors(c) => piece.push(c),
            _ => pieces.push((font, c.into())),
        }
    }
    pieces
}

fn shape(face: &Face, text: &str, leftward: bool) -> Vec<Glyph> {
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(text);
    buffer.set_direction(if leftward { Direction::RightToLeft } else { Direction::LeftToRight });
    let shaped = rustybuzz::shape(face, &[], buffer);
    let em = |units: i32| f64::from(units) / f64::from(face.units_per_em());
    let mut starts: Vec<usize> = shaped.glyph_infos().iter().map(|info| info.cluster as usize).collect();
    starts.push(text.len());
    starts.sort_unstable();
    let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(info, position)| {
        let start = info.cluster as usize;
        Glyph {
            id: info.glyph_id as u16,
            advance: em(position.x_advance),
            offset: point(em(position.x_offset), em(position.y_offset)),
            source: start..starts[starts.partition_point(|&other| other <= start)],
        }
    });
    glyphs.collect()
}

struct Tracer(PathBuilder);

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
