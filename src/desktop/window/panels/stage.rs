//! The middle of the window: the heading, the canvas, the sentence, and any message.

use nannou_egui::egui::{self, Align, Align2, Color32, FontId, Layout, Rect, RichText, TopBottomPanel, Ui};

use super::Rising;
use crate::desktop::window::desk::Desk;
use crate::desktop::window::keys::Order;
use crate::desktop::window::theme;
use crate::playback::{Action, Prompt, Tone};

const MARGIN: egui::Vec2 = egui::vec2(10.0, 4.0);
const HEADING_HEIGHT: f32 = 40.0;
const HEADING_SIZE: f32 = 24.0;
const SENTENCE_SIZE: f32 = 20.0;
const SENTENCE_HEIGHT: f32 = 62.0;
const ANSWERS_WIDTH: f32 = 112.0;

pub fn stage(ui: &mut Ui, desk: &mut Desk) {
    if desk.shows_page() {
        return page(ui, desk);
    }
    let band = |panel: TopBottomPanel, fill: Color32, height: f32| {
        panel.show_separator_line(false).frame(egui::Frame::none().fill(fill)).exact_height(height)
    };
    band(TopBottomPanel::top("heading"), Color32::WHITE, HEADING_HEIGHT).show_inside(ui, |ui| {
        fitted(ui, ui.max_rect().shrink2(MARGIN), &desk.maker.session.heading(), HEADING_SIZE, theme::NAVY);
    });
    if let Some((text, tone)) = desk.maker.session.banner() {
        let (ink, ground, sign) = theme::of_tone(tone);
        strip(TopBottomPanel::top("verdict"), ground).show_inside(ui, |ui| {
            egui::ScrollArea::vertical().max_height(130.0).min_scrolled_height(130.0).show(ui, |ui| {
                ui.label(RichText::new(unbroken(&format!("{sign}{text}"))).size(17.0).color(ink));
            });
        });
    }
    let prompt = desk.maker.session.prompt();
    let height = if ui.available_width() < 600.0 { SENTENCE_HEIGHT * 1.25 } else { SENTENCE_HEIGHT };
    band(TopBottomPanel::bottom("sentence"), theme::of_tone(prompt.tone).1, height)
        .show_inside(ui, |ui| sentence(ui, desk, prompt));
    notices(ui, desk);
    canvas(ui, desk);
}

fn strip(panel: TopBottomPanel, fill: Color32) -> TopBottomPanel {
    panel.show_separator_line(false).frame(egui::Frame::none().fill(fill).inner_margin(MARGIN))
}

/// The first page of the PDF, in the maze's place.
fn page(ui: &mut Ui, desk: &mut Desk) {
    notices(ui, desk);
    let response = desk.canvas.sense(ui);
    if let Some(Ok(preview)) = desk.maker.preview() {
        desk.canvas.show(ui, response.rect, |_| preview.page.clone());
    }
    zoom_buttons(ui, desk, response.rect);
}

fn notices(ui: &mut Ui, desk: &mut Desk) {
    if desk.maker.notice.is_some() || desk.maker.work().is_some() {
        let ground = desk.maker.notice.as_ref().map_or(theme::PANEL, |notice| theme::of_tone(notice.tone).1);
        strip(Rising::Notice.panel(), ground).show_inside(ui, |ui| notice(ui, desk));
    }
}

/// Keeps a cell's name, such as (4, 7), on one line.
fn unbroken(text: &str) -> String {
    let pieces = text.split_inclusive(['(', ')']);
    pieces
        .map(|piece| {
            if piece.ends_with(')') && piece.len() < 20 {
                piece.replace(", ", ",\u{a0}")
            } else {
                piece.into()
            }
        })
        .collect()
}

/// Centers a text, in type as large as fits up to `size`.
fn fitted(ui: &Ui, rect: Rect, text: &str, size: f32, color: Color32) {
    let mut job =
        egui::text::LayoutJob::simple(unbroken(text), FontId::proportional(size), color, rect.width());
    job.halign = Align::Center;
    let galley = ui.fonts(|fonts| fonts.layout_job(job));
    if galley.size().y > rect.height() && size > 8.0 {
        return fitted(ui, rect, text, size - 1.0, color);
    }
    ui.painter().galley(rect.center() - egui::vec2(0.0, galley.size().y / 2.0), galley);
}

fn sentence(ui: &mut Ui, desk: &mut Desk, Prompt { text, tone, buttons }: Prompt) {
    let (mut rect, (ink, _, sign)) = (ui.max_rect().shrink2(MARGIN), theme::of_tone(tone));
    if !buttons.is_empty() {
        let height = buttons.len() as f32 * 27.0;
        let place = Align2::RIGHT_CENTER.align_size_within_rect(egui::vec2(ANSWERS_WIDTH, height), rect);
        let mut column = ui.child_ui(place, Layout::top_down_justified(Align::Center));
        column.spacing_mut().item_spacing.y = 3.0;
        for (label, action) in buttons {
            desk.button(&mut column, label, Order::Do(action), false);
        }
        rect.max.x -= ANSWERS_WIDTH + 8.0;
    }
    fitted(ui, rect, &format!("{sign}{text}"), SENTENCE_SIZE, ink);
}

fn notice(ui: &mut Ui, desk: &mut Desk) {
    let maker = &mut desk.maker;
    if let Some((doing, fraction)) = maker.work() {
        ui.horizontal(|ui| {
            if ui.button("Cancel").clicked() {
                maker.cancel();
            }
            ui.add(egui::ProgressBar::new(fraction).text(doing));
        });
    } else if let Some(notice) = maker.notice.clone() {
        let (ink, _, sign) = theme::of_tone(notice.tone);
        ui.horizontal_top(|ui| {
            if ui.button("OK").clicked() {
                maker.notice = None;
            }
            ui.vertical(|ui| {
                ui.add_space(ui.spacing().button_padding.y);
                ui.colored_label(ink, format!("{sign}{}", notice.text));
                if let Some(path) = notice.offer
                    && ui.button(format!("Save here as {}", path.display())).clicked()
                {
                    maker.save(&path);
                }
            });
        });
    }
}

fn canvas(ui: &mut Ui, desk: &mut Desk) {
    let response = desk.canvas.sense(ui);
    let under_pointer =
        response.hover_pos().and_then(|pointer| desk.canvas.cell_at(pointer, &desk.maker.session));
    if let Some(cell) = under_pointer.filter(|_| response.clicked()) {
        desk.obey(Order::Do(Action::Click(cell)));
    }
    let session = &mut desk.maker.session;
    session.lit = under_pointer.or(desk.pointed_at.take());
    let failure_before = session.banner().filter(|(_, tone)| *tone == Tone::Bad).is_some();
    desk.canvas.show(ui, response.rect, |room| session.scene(room));
    // A student's function has just run, and what it has to say belongs above the canvas.
    if session.banner().filter(|(_, tone)| *tone == Tone::Bad).is_some() != failure_before {
        ui.ctx().request_repaint();
    }
    if let Some((name, pointer)) =
        under_pointer.zip(session.maze()).map(|(cell, maze)| maze.grid.name(cell)).zip(response.hover_pos())
    {
        let galley = ui.painter().layout_no_wrap(name, FontId::proportional(17.0), Color32::WHITE);
        let tag = Rect::from_min_size(pointer + egui::vec2(16.0, 18.0), galley.size());
        let tag = tag.translate((response.rect.max - tag.max - egui::vec2(6.0, 6.0)).min(egui::Vec2::ZERO));
        ui.painter().rect_filled(tag.expand(3.0), 4.0, theme::INK);
        ui.painter().galley(tag.min, galley);
    }
    zoom_buttons(ui, desk, response.rect);
}

fn zoom_buttons(ui: &mut Ui, desk: &mut Desk, canvas: Rect) {
    let mut corner = ui.child_ui(canvas.shrink(4.0), Layout::bottom_up(Align::Max));
    corner.spacing_mut().button_padding.x = 4.0;
    let zoomed =
        [("⊖", Order::ZoomOut), ("All", Order::ZoomToFit)].into_iter().filter(|_| desk.canvas.is_zoomed());
    for (label, order) in [("⊕", Order::ZoomIn)].into_iter().chain(zoomed).collect::<Vec<_>>() {
        desk.button(&mut corner, label, order, false);
    }
}
