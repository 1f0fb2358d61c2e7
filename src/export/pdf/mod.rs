//! Writes scenes as the pages of a PDF, with vector paths and with real text in an embedded font.
//!
//! A PDF is a set of numbered objects that refer to each other. The crate pdf-writer calls such a number a `Ref`.

mod font;
mod page;
mod stream;

use std::collections::HashMap;

use pdf_writer::{Content, Filter, Finish, Pdf, Rect, Ref, TextStr};

use crate::base::error::Result;
use crate::base::words::Word;
use crate::picture::Scene;
use crate::render::Fonts;
use crate::settings::Language;
use font::EmbeddedFont;
use page::PageWriter;
use stream::compress;

/// Each scene's frame is its page, in points from the bottom left corner. A screen reader speaks in `language`.
pub fn document(
    scenes: impl Iterator<Item = Result<Scene>>,
    title: &str,
    language: Language,
    fonts: &Fonts,
) -> Result<Vec<u8>> {
    let mut pdf = Pdf::new();
    let mut next_id = Ref::new(1);
    let page_tree = next_id.bump();
    pdf.catalog(next_id.bump()).pages(page_tree).lang(TextStr(language.word()));
    if !title.is_empty() {
        pdf.document_info(next_id.bump()).title(TextStr(title));
    }

    let mut embedded_fonts = Vec::new();
    for file in &fonts.0 {
        embedded_fonts.push(EmbeddedFont::new((**file).as_ref(), next_id.bump()));
    }
    let mut shaped_texts = HashMap::new();
    let mut page_ids = Vec::new();
    for scene in scenes {
        let scene = scene?;
        let writer = PageWriter {
            content: Content::new(),
            fonts,
            embedded_fonts: &mut embedded_fonts,
            shaped_texts: &mut shaped_texts,
        };
        let content_id = next_id.bump();
        pdf.stream(content_id, &compress(&writer.draw(&scene))).filter(Filter::FlateDecode);

        let page_id = next_id.bump();
        page_ids.push(page_id);
        let size = Rect::new(0.0, 0.0, scene.frame.width() as f32, scene.frame.height() as f32);
        let mut page = pdf.page(page_id);
        page.parent(page_tree).media_box(size).contents(content_id);
        let used_fonts = embedded_fonts.iter().filter(|font| font.is_used());
        page.resources().fonts().pairs(used_fonts.map(|font| (font.name(), font.id)));
        page.finish();
    }
    pdf.pages(page_tree).count(page_ids.len() as i32).kids(page_ids);

    // The fonts come last, because only now do we know which glyphs they need.
    for font in embedded_fonts.iter().filter(|font| font.is_used()) {
        font.write(&mut pdf, &mut next_id)?;
    }
    Ok(pdf.finish())
}
