//! Puts text into a PDF, together with the glyphs that it needs, so that it looks the same on every computer.
//!
//! A page shows glyphs by their numbers. A table in the font says which text each number stands for, so that people
//! can search and copy. Section 9 of the PDF standard, ISO 32000, describes all of these objects.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use rustybuzz::ttf_parser::{Face, GlyphId, RawFace, Tag, name_id};
use subsetter::GlyphRemapper;

use super::stream::compress;
use crate::base::error::{Error, Result};
use crate::base::geometry::Point;
use crate::render::font::{Glyph, GlyphRun};

/// A PDF measures glyphs in thousandths of the font's size.
const UNITS_PER_EM: f32 = 1000.0;
/// This says that the numbers in a page are simply the numbers of the glyphs.
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// The standard asks for the width of a letter's stem. Only a reader that ignores the embedded font would use it.
const USUAL_STEM_WIDTH: f32 = 95.0;

pub struct EmbeddedFont<'a> {
    pub id: Ref,
    /// The standard wants the name of a partial font to begin with six capitals and a plus.
    name: String,
    file: &'a [u8],
    face: Face<'a>,
    /// Only the glyphs that are used go into the PDF, and there they get new numbers.
    used_glyphs: GlyphRemapper,
    /// The text that each glyph stood for when it was first used, by its new number.
    texts: BTreeMap<u16, String>,
}

impl<'a> EmbeddedFont<'a> {
    pub fn new(file: &'a [u8], id: Ref) -> EmbeddedFont<'a> {
        let face = Face::parse(file, 0).expect("fonts are checked when they are loaded");
        let names = face.names().into_iter().filter(|name| name.name_id == name_id::POST_SCRIPT_NAME);
        let own_name = names.filter_map(|name| name.to_string()).next().unwrap_or_default();
        EmbeddedFont {
            id,
            // The number keeps the names apart if the user's font is the built-in one.
            name: format!("SUBSET+{own_name}-{}", id.get()),
            file,
            face,
            used_glyphs: GlyphRemapper::new(),
            texts: BTreeMap::new(),
        }
    }

    pub fn name(&self) -> Name<'_> {
        Name(self.name.as_bytes())
    }

    pub fn is_used(&self) -> bool {
        !self.texts.is_empty()
    }

    /// Adds text to a page. Its baseline begins at `start`.
    pub fn show(&mut self, content: &mut Content, run: &GlyphRun, start: Point, size: f32) {
        content.begin_text().set_font(self.name(), size).next_line(start.x as f32, start.y as f32);
        // A cluster is one or more glyphs that stand for one piece of text, such as a letter and its accent.
        let clusters: Vec<&[Glyph]> = run.glyphs.chunk_by(|a, b| a.source == b.source).collect();
        let text_of = |cluster: &[Glyph]| &run.text[cluster[0].source.clone()];
        let mut table_has_the_text = true;
        for cluster in &clusters {
            let number = self.used_glyphs.remap(cluster[0].id);
            let known_text = self.texts.entry(number).or_insert_with(|| text_of(cluster).into());
            table_has_the_text &= cluster.len() == 1 && known_text == text_of(cluster);
        }
        if table_has_the_text {
            self.show_glyphs(content, &run.glyphs, size);
        } else {
            for cluster in clusters {
                let span = Name(b"Span");
                content
                    .begin_marked_content_with_properties(span)
                    .properties()
                    .actual_text(TextStr(text_of(cluster)));
                self.show_glyphs(content, cluster, size);
                content.end_marked_content();
            }
        }
        content.end_text();
    }

    fn show_glyphs(&mut self, content: &mut Content, glyphs: &[Glyph], size: f32) {
        for same_height in glyphs.chunk_by(|a, b| a.offset.y == b.offset.y) {
            content.set_rise(same_height[0].offset.y as f32 * size);
            let mut command = content.show_positioned();
            let mut items = command.items();
            for glyph in same_height {
                // A PDF moves on by each glyph's width. An adjustment moves it back, for example for kerning.
                let offset = glyph.offset.x as f32 * UNITS_PER_EM;
                let too_far = offset + self.width(glyph.id) - glyph.advance as f32 * UNITS_PER_EM;
                if offset != 0.0 {
                    items.adjust(-offset);
                }
                items.show(Str(&self.used_glyphs.remap(glyph.id).to_be_bytes()));
                if too_far.abs() > 0.01 {
                    items.adjust(too_far);
                }
            }
        }
    }

    /// Writes the font's five objects. Each refers to those after it.
    pub fn write(&self, pdf: &mut Pdf, next_id: &mut Ref) -> Result<()> {
        let texts_id = next_id.bump();
        let widths_id = next_id.bump();
        let descriptor_id = next_id.bump();
        let file_id = next_id.bump();
        let mut font = pdf.type0_font(self.id);
        font.base_font(self.name()).encoding_predefined(Name(b"Identity-H"));
        font.to_unicode(texts_id).descendant_font(widths_id);
        font.finish();
        self.write_texts(pdf, texts_id);
        self.write_widths(pdf, widths_id, descriptor_id);
        self.write_descriptor(pdf, descriptor_id, file_id);
        self.write_file(pdf, file_id).ok_or_else(|| {
            Error::input("The font is damaged and cannot go into a PDF: choose another .ttf or .otf file.")
        })
    }

    fn write_texts(&self, pdf: &mut Pdf, id: Ref) {
        let mut table = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (&number, text) in &self.texts {
            table.pair_with_multiple(number, text.chars());
        }
        pdf.cmap(id, &compress(&table.finish())).filter(Filter::FlateDecode);
    }

    fn write_widths(&self, pdf: &mut Pdf, id: Ref, descriptor_id: Ref) {
        let mut font = pdf.cid_font(id);
        font.base_font(self.name()).system_info(IDENTITY).font_descriptor(descriptor_id);
        if self.is_true_type() {
            font.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity"));
        } else {
            font.subtype(CidFontType::Type0);
        }
        font.widths().consecutive(0, self.used_glyphs.remapped_gids().map(|glyph| self.width(glyph)));
    }

    fn write_descriptor(&self, pdf: &mut Pdf, id: Ref, file_id: Ref) {
        let face = &self.face;
        let bounds = face.global_bounding_box();
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(|side| self.scaled(side));
        let mut descriptor = pdf.font_descriptor(id);
        descriptor
            .name(self.name())
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(face.italic_angle())
            .ascent(self.scaled(face.typographic_ascender().unwrap_or(face.ascender())))
            .descent(self.scaled(face.typographic_descender().unwrap_or(face.descender())))
            .cap_height(self.scaled(face.capital_height().unwrap_or(face.ascender())))
            .stem_v(USUAL_STEM_WIDTH);
        if self.is_true_type() {
            descriptor.font_file2(file_id);
        } else {
            descriptor.font_file3(file_id);
        }
    }

    /// Returns `None` if the font is damaged.
    fn write_file(&self, pdf: &mut Pdf, id: Ref) -> Option<()> {
        let subset = subsetter::subset(self.file, 0, &self.used_glyphs).ok()?;
        if self.is_true_type() {
            pdf.stream(id, &compress(&subset))
                .filter(Filter::FlateDecode)
                .pair(Name(b"Length1"), subset.len() as i32);
        } else {
            let outlines = RawFace::parse(&subset, 0).ok()?.table(Tag::from_bytes(b"CFF "))?;
            pdf.stream(id, &compress(outlines))
                .filter(Filter::FlateDecode)
                .pair(Name(b"Subtype"), Name(b"CIDFontType0C"));
        }
        Some(())
    }

    /// A font has its outlines in one of two formats. The other one is called CFF.
    fn is_true_type(&self) -> bool {
        self.face.tables().glyf.is_some()
    }

    fn width(&self, glyph: u16) -> f32 {
        self.scaled(self.face.glyph_hor_advance(GlyphId(glyph)).unwrap_or(0))
    }

    fn scaled(&self, font_units: impl Into<f32>) -> f32 {
        font_units.into() * UNITS_PER_EM / f32::from(self.face.units_per_em())
    }
}
