//! The settings for printing.

use nannou_egui::egui::Ui;

use super::fields::{self, labeled, note, row};
use crate::base::words::{Word, count};
use crate::desktop::window::desk::Desk;
use crate::desktop::window::theme;
use crate::maze::Rating;
use crate::playback::Tone;
use crate::settings::{Key, PaperSize, Settings};

pub fn paper(ui: &mut Ui, desk: &mut Desk, Settings { paper, rating, .. }: &Settings) {
    row(ui, "Title", |ui| fields::text(ui, desk, Key::Title, &paper.title, ui.available_width() - 12.0));
    row(ui, "How many mazes", |ui| fields::number(ui, desk, Key::Mazes, paper.mazes));
    only_of_rating(ui, desk, *rating);
    row(ui, "To a page", |ui| {
        fields::choice(ui, desk, Key::PerPage, Some(paper.per_page), |number| format!(" {} ", number.0))
    });
    let size_label = |size| if size == PaperSize::A4 { "A4" } else { "US Letter" }.to_string();
    row(ui, "Paper size", |ui| fields::choice(ui, desk, Key::Paper, Some(paper.size), size_label));
    fields::switch(ui, desk, Key::NameLine, "A line for the name", paper.name_line);
    fields::switch(ui, desk, Key::Answers, "Answer pages at the end", paper.answers);
    remarks(ui, desk);
}

pub fn only_of_rating(ui: &mut Ui, desk: &mut Desk, rating: Option<Rating>) {
    let ratings = [("any", "Any".into())].into_iter().chain(labeled(Rating::all()));
    row(ui, "Only of this rating", |ui| {
        fields::list(ui, desk, Key::Rating, &rating.map_or("Any".into(), Rating::label), ratings)
    });
}

fn remarks(ui: &mut Ui, desk: &mut Desk) {
    let alarm = theme::of_tone(Tone::Bad).0;
    match desk.maker.preview() {
        None => note(ui, "Making the first page…"),
        Some(Err(error)) => drop(ui.colored_label(alarm, format!("✗ {error}"))),
        Some(Ok(preview)) => {
            match preview.pages {
                1 => note(ui, "It all fits on this one page."),
                pages => note(ui, &format!("The preview is the first of {}.", count(pages, "page"))),
            }
            preview.warnings.iter().for_each(|warning| drop(ui.colored_label(alarm, format!("⚠ {warning}"))));
        }
    }
}
