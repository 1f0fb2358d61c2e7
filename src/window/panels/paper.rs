//! The settings for printing, with a preview of the first page.

use std::sync::Arc;

use nannou_egui::egui::{self, Stroke, TextureOptions, Ui};

use super::fields::{self, labeled, note, row};
use crate::base::words::{Word, count};
use crate::maze::Rating;
use crate::playback::Tone;
use crate::settings::{Key, PaperSize, Settings};
use crate::window::canvas::image;
use crate::window::desk::Desk;
use crate::window::theme;

pub fn paper(ui: &mut Ui, desk: &mut Desk, Settings { paper, rating, .. }: &Settings) {
    row(ui, "Title", |ui| fields::text(ui, desk, Key::Title, &paper.title, ui.available_width() - 12.0));
    row(ui, "How many mazes", |ui| fields::number(ui, desk, Key::Mazes, paper.mazes));
    let ratings = [("any", "Any".into())].into_iter().chain(labeled(Rating::all()));
    row(ui, "Only of this rating", |ui| {
        fields::list(ui, desk, Key::Rating, &rating.map_or("Any".into(), Rating::label), ratings)
    });
    row(ui, "To a page", |ui| {
        fields::choice(ui, desk, Key::PerPage, Some(paper.per_page), |number| format!(" {} ", number.0))
    });
    let size_label = |size| if size == PaperSize::A4 { "A4" } else { "US Letter" }.to_string();
    row(ui, "Paper size", |ui| fields::choice(ui, desk, Key::Paper, Some(paper.size), size_label));
    fields::switch(ui, desk, Key::NameLine, "A line for the name", paper.name_line);
    fields::switch(ui, desk, Key::Answers, "Answer pages at the end", paper.answers);
    preview(ui, desk);
}

/// The last page stays on show while the next is being made, so that nothing flickers.
fn preview(ui: &mut Ui, desk: &mut Desk) {
    let (alarm, shown) = (theme::of_tone(Tone::Bad).0, &mut desk.drafts.preview);
    match desk.maker.preview() {
        None => note(ui, "Making the first page…"),
        Some(Err(error)) => return drop(ui.colored_label(alarm, error.to_string())),
        Some(Ok(preview)) => {
            preview.warnings.iter().for_each(|warning| drop(ui.colored_label(alarm, format!("⚠ {warning}"))));
            note(ui, &format!("The first of {}", count(preview.pages, "page")));
            if shown.as_ref().is_none_or(|(pixels, _)| !Arc::ptr_eq(pixels, &preview.pixels)) {
                let image = image(&preview.pixels.data, preview.pixels.width);
                *shown = Some((
                    preview.pixels.clone(),
                    ui.ctx().load_texture("preview", image, TextureOptions::LINEAR),
                ));
            }
        }
    }
    if let Some((_, texture)) = shown {
        let room = egui::vec2(ui.available_width(), (ui.available_height() - 6.0).max(250.0));
        let size = texture.size_vec2() * (room / texture.size_vec2()).min_elem();
        let page = ui.vertical_centered(|ui| ui.image((texture.id(), size))).inner;
        ui.painter().rect_stroke(page.rect, 0.0, Stroke::new(1.0, theme::QUIET));
    }
}
