//! The panel on the right: the code with its running line, and under it the stack or the queue.

use nannou_egui::egui::{self, Align, Align2, Color32, FontId, Layout, Rect, RichText, Sense, Ui, vec2};

use crate::base::words::commas;
use crate::desktop::window::desk::Desk;
use crate::desktop::window::keys::Order;
use crate::desktop::window::theme;
use crate::playback::{Action, Form, Listing, Memory, Row};

const SIZES: [f32; 7] = [17.0, 16.0, 15.0, 14.0, 13.0, 12.0, 11.5];
const SMALLEST_ROW_SIZE: f32 = 11.0;
const LINE_HEIGHT: f32 = 1.22;
const TITLE_HEIGHT: f32 = 28.0;

pub fn code(ui: &mut Ui, desk: &mut Desk) {
    let session = &desk.maker.session;
    let lanes = session.lanes().map(|lanes| (lanes.names(), lanes.focus));
    if let Some((names, focus)) = lanes.clone().filter(|(names, _)| names.len() > 1) {
        ui.horizontal_wrapped(|ui| {
            for (lane, name) in names.into_iter().enumerate() {
                desk.button(ui, name, Order::Do(Action::Focus(lane)), lane == focus);
            }
        });
    }
    if let Some(listing) = desk.maker.session.listing() {
        let room = ui.available_height() * if lanes.is_some() { 0.58 } else { 1.0 };
        source(ui, desk, &listing, room - TITLE_HEIGHT);
    }
    // A small maze's whole stack should show, so its rows may be lower.
    let room = ui.available_height() - TITLE_HEIGHT;
    let row_height = (room / 12.0).clamp(16.0, 23.0);
    let memories = desk.maker.session.memories((room / row_height) as usize);
    if !memories.is_empty() {
        ui.columns(memories.len(), |columns| {
            columns.iter_mut().zip(memories).for_each(|(ui, memory)| rows(ui, desk, memory, row_height));
        });
    }
}

fn source(ui: &mut Ui, desk: &mut Desk, listing: &Listing, room: f32) {
    ui.horizontal(|ui| {
        ui.add(egui::Label::new(RichText::new(&listing.title).heading().color(theme::NAVY)).truncate(true));
        if listing.has_two_forms {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                for (label, form) in [("With a stack", Form::Stack), ("Recursive", Form::Recursive)] {
                    desk.button(ui, label, Order::Do(Action::SetForm(form)), desk.maker.session.form == form);
                }
            });
        }
    });
    let longest = listing.lines.iter().map(|(line, _)| line.chars().count()).max().unwrap_or(0) as f32 + 1.3;
    let letter_width = |size: f32| ui.fonts(|fonts| fonts.glyph_width(&FontId::monospace(size), 'm'));
    let on_screen = |width: f32| ui.painter().round_to_pixel(width);
    let fits = |&size: &f32| {
        longest * on_screen(letter_width(size)) <= ui.available_width()
            && listing.lines.len() as f32 * size * LINE_HEIGHT <= room
    };
    let size = SIZES.into_iter().find(fits).unwrap_or(SIZES[SIZES.len() - 1]);
    let width = ui.available_width().max(longest * on_screen(letter_width(size)));
    let has_moved = desk.maker.session.is_moving() || ui.input(|input| !input.keys_down.is_empty());
    egui::ScrollArea::both().max_height(room).auto_shrink([false, true]).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let paper = Rect::from_min_size(
            ui.cursor().min,
            vec2(width, listing.lines.len() as f32 * size * LINE_HEIGHT),
        );
        ui.painter().rect_filled(paper, 0.0, Color32::WHITE);
        for (line, is_running) in &listing.lines {
            let (rect, _) = ui.allocate_exact_size(vec2(width, size * LINE_HEIGHT), Sense::hover());
            if *is_running {
                ui.painter().rect_filled(rect, 0.0, theme::LIT);
            }
            let ink = if line.trim_start().starts_with("//") { theme::QUIET } else { theme::INK };
            let text = format!("{}{line}", if *is_running { "▸" } else { " " });
            ui.painter().text(
                rect.left_center() + vec2(2.0, 0.0),
                Align2::LEFT_CENTER,
                text,
                FontId::monospace(size),
                ink,
            );
            if *is_running && has_moved {
                ui.scroll_to_rect(Rect::from_min_size(rect.min, vec2(1.0, rect.height())), None);
            }
        }
    });
}

fn rows(ui: &mut Ui, desk: &mut Desk, Memory { title, rows }: Memory, height: f32) {
    ui.add(egui::Label::new(RichText::new(title).heading().color(theme::NAVY)).truncate(true));
    ui.spacing_mut().item_spacing.y = 0.0;
    let font = FontId::proportional((height * 0.78).min(16.0).floor());
    for row in rows {
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let (painter, start) = (ui.painter_at(rect), rect.left_center() + vec2(height + 2.0, 0.0));
        let Row::Entry { cell, name, detail, color } = row else {
            if let Row::Fold(hidden) = row {
                painter.text(
                    start,
                    Align2::LEFT_CENTER,
                    format!("⋮  {} more", commas(hidden)),
                    font.clone(),
                    theme::QUIET,
                );
            }
            continue;
        };
        if response.hovered() {
            desk.pointed_at = Some(cell);
        }
        let is_lit = response.hovered() || desk.maker.session.lit == Some(cell);
        painter.rect_filled(
            rect.shrink2(vec2(0.0, 0.5)),
            0.0,
            if is_lit { theme::LIT } else { Color32::WHITE },
        );
        painter.rect_filled(
            Rect::from_min_size(rect.min, vec2(height, height)).shrink(3.5),
            2.0,
            theme::color(color),
        );
        let name_end = painter.text(start, Align2::LEFT_CENTER, name, font.clone(), theme::INK).right();
        let detail_start = egui::pos2((name_end + 10.0).max(start.x + font.size * 4.2), start.y);
        // The middle of a round maze has so many neighbors that its row needs smaller type.
        let needed = painter.layout_no_wrap(detail.clone(), font.clone(), theme::QUIET).size().x;
        let size = (font.size * (rect.right() - 12.0 - detail_start.x) / needed.max(1.0))
            .floor()
            .clamp(SMALLEST_ROW_SIZE, font.size);
        painter.text(detail_start, Align2::LEFT_CENTER, detail, FontId::proportional(size), theme::QUIET);
    }
}
