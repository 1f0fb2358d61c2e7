//! Turns text into glyphs, which are the shapes in a font. The user's font is tried first, and then DejaVu Sans.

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
/// The distance from the baseline to the middle of a capital letter, at a font size of 1.
pub const HALF_CAPITAL_HEIGHT: f64 = 0.365;

/// The bytes of the font files, in the order in which they are tried.
#[derive(Clone)]
pub struct Fonts(pub Vec<Arc<dyn AsRef<[u8]> + Send + Sync>>);

/// A line of text whose glyphs have been chosen and positioned. Lengths are for a font size of 1.
pub struct ShapedText {
    pub runs: Vec<GlyphRun>,
    pub width: f64,
}

/// A part of a line that has one font and one direction.
pub struct GlyphRun {
    /// An index into `Fonts`.
    pub font: usize,
    pub text: String,
    pub left: f64,
    pub glyphs: Vec<Glyph>,
}

pub struct Glyph {
    pub id: u16,
    /// How far to the right the next glyph begins.
    pub advance: f64,
    pub offset: Point,
    /// The bytes of the run's text that this glyph stands for.
    pub source: Range<usize>,
}

impl ShapedText {
    /// The offset from the text's anchor to the start of its baseline.
    pub fn baseline_start(&self, anchor: Anchor) -> Point {
        let y = if anchor == Anchor::Middle { -HALF_CAPITAL_HEIGHT } else { 0.0 };
        point(-self.width * anchor.fraction_on_the_left(), y)
    }
}

impl Default for Fonts {
    fn default() -> Fonts {
        Fonts(vec![Arc::new(BUILT_IN)])
    }
}

impl Fonts {
    /// Puts the user's font before the built-in one. It returns `None` if the bytes are not a font that we can draw.
    pub fn from_user_font(bytes: Vec<u8>) -> Option<Fonts> {
        let tables = Face::from_slice(&bytes, 0)?.tables().clone();
        let has_outlines = tables.glyf.is_some() || tables.cff.is_some();
        if has_outlines { Some(Fonts(vec![Arc::new(bytes), Arc::new(BUILT_IN)])) } else { None }
    }

    /// Returns an error if a character is in none of the fonts, and so would show as an empty box.
    pub fn check(&self, text: &str) -> Result<()> {
        if text.is_ascii() {
            return Ok(());
        }
        let faces = self.faces();
        for character in text.chars() {
            if !is_modifier(character) && !faces.iter().any(|face| can_draw(face, character)) {
                let code = u32::from(character);
                let error = Error::input(format!(
                    "The font has no \"{character}\" (U+{code:04X}): leave it out, or choose a font that has it ("
                ));
                return Err(error.setting("font").text(")."));
            }
        }
        Ok(())
    }

    pub fn shape(&self, text: &str) -> ShapedText {
        let mut shaped = ShapedText { runs: Vec::new(), width: 0.0 };
        if text.is_empty() {
            return shaped;
        }
        let faces = self.faces();
        // Arabic and Hebrew run from right to left, so the text is first split by direction.
        let (levels, ranges) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        for range in ranges {
            let is_right_to_left = levels[range.start].is_rtl();
            let mut pieces = split_by_font(&faces, &text[range]);
            if is_right_to_left {
                pieces.reverse();
            }
            for (font, text) in pieces {
                let glyphs = shape_run(&faces[font], &text, is_right_to_left);
                let left = shaped.width;
                shaped.width += glyphs.iter().map(|glyph| glyph.advance).sum::<f64>();
                shaped.runs.push(GlyphRun { font, text, left, glyphs });
            }
        }
        shaped
    }

    /// Makes one path of all the glyphs. It returns `None` if the text is blank.
    pub fn outline(&self, text: &ShapedText) -> Option<tiny_skia::Path> {
        let faces = self.faces();
        let mut all_glyphs = PathBuilder::new();
        for run in &text.runs {
            let face = &faces[run.font];
            let scale = 1.0 / face.units_per_em() as f32;
            let mut left = run.left;
            for glyph in &run.glyphs {
                let mut builder = GlyphPathBuilder(PathBuilder::new());
                face.outline_glyph(GlyphId(glyph.id), &mut builder);
                let x = (left + glyph.offset.x) as f32;
                let y = glyph.offset.y as f32;
                let transform = Transform::from_row(scale, 0.0, 0.0, scale, x, y);
                if let Some(path) = builder.0.finish().and_then(|path| path.transform(transform)) {
                    all_glyphs.push_path(&path);
                }
                left += glyph.advance;
            }
        }
        all_glyphs.finish()
    }

    fn faces(&self) -> Vec<Face<'_>> {
        let parse = |bytes| Face::from_slice(bytes, 0).expect("fonts are checked when they are loaded");
        self.0.iter().map(|file| parse((**file).as_ref())).collect()
    }
}

/// A damaged font may list a character and have no shape for it.
fn can_draw(face: &Face, character: char) -> bool {
    let Some(id) = face.glyph_index(character) else { return false };
    // Glyph 0 is the empty box.
    id.0 != 0 && (character.is_whitespace() || face.glyph_bounding_box(id).is_some())
}

/// Joiners and variation selectors have no shape. They only change the characters next to them.
fn is_modifier(character: char) -> bool {
    matches!(character, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}

/// Each piece comes with the index of the first font that can draw it.
fn split_by_font(faces: &[Face], text: &str) -> Vec<(usize, String)> {
    if faces.len() == 1 {
        return vec![(0, text.into())];
    }
    let mut pieces: Vec<(usize, String)> = Vec::new();
    for character in text.chars() {
        let font = faces.iter().position(|face| can_draw(face, character)).unwrap_or(0);
        match pieces.last_mut() {
            Some((last_font, piece)) if *last_font == font || is_modifier(character) => piece.push(character),
            _ => pieces.push((font, character.into())),
        }
    }
    pieces
}

fn shape_run(face: &Face, text: &str, is_right_to_left: bool) -> Vec<Glyph> {
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(text);
    buffer.set_direction(if is_right_to_left { Direction::RightToLeft } else { Direction::LeftToRight });
    let shaped = rustybuzz::shape(face, &[], buffer);
    let scaled = |font_units: i32| f64::from(font_units) / f64::from(face.units_per_em());

    // A glyph knows only where its text starts. That text ends where the next glyph's text starts.
    let mut starts: Vec<usize> = shaped.glyph_infos().iter().map(|info| info.cluster as usize).collect();
    starts.push(text.len());
    starts.sort_unstable();

    let mut glyphs = Vec::new();
    for (info, position) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
        let start = info.cluster as usize;
        let end = starts[starts.partition_point(|&other| other <= start)];
        glyphs.push(Glyph {
            id: info.glyph_id as u16,
            advance: scaled(position.x_advance),
            offset: point(scaled(position.x_offset), scaled(position.y_offset)),
            source: start..end,
        });
    }
    glyphs
}

/// Passes a glyph's outline from the font library on to tiny-skia.
struct GlyphPathBuilder(PathBuilder);

impl OutlineBuilder for GlyphPathBuilder {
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
