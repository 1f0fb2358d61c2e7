//! The middle of the window: the heading, the canvas, the sentence, and any message.

use nannou_egui::egui::{
    self, Align, Align2, Color32, FontId, Layout, Rect, RichText, TextStyle, TopBottomPanel, Ui,
};

use super::{Actions, Rising, buttons, editing};
use crate::app::screen::{NoticeBar, Words};
use crate::app::{Action, Pager, Screen};
use crate::base::geometry::Point;
use crate::window::canvas::Canvas;
use crate::window::theme;

const MARGIN: egui::Vec2 = egui::vec2(10.0, 4.0);
const HEADING_HEIGHT: f32 = 40.0;
const HEADING_SIZE: f32 = 24.0;
const SENTENCE_HEIGHT: f32 = 66.0;
const SENTENCE_SIZE: f32 = 23.0;
const ANSWERS_HEIGHT: f32 = 36.0;
const PAGER_SIZE: egui::Vec2 = egui::vec2(480.0, 28.0);

/// Gives the point of the scene that is pointed at.
pub fn show(ui: &mut Ui, screen: &Screen, canvas: &mut Canvas, actions: &mut Actions) -> Option<Point> {
    screen.words.iter().for_each(|shown| words(ui, shown, actions));
    if let Some(bar) = &screen.notice {
        strip(Rising::Notice.panel(), theme::of_tone(bar.message.tone).1)
            .show_inside(ui, |ui| notice(ui, bar, actions));
    }
    if let Some(shown) = &screen.pager {
        strip(TopBottomPanel::bottom("pager"), Color32::WHITE)
            .show_inside(ui, |ui| pager(ui, shown, actions));
    }
    let is_editing = screen.words.as_ref().is_some_and(|words| words.editing.is_some());
    let pans = !is_editing
        || ui.input(|input| {
            input.modifiers.shift || input.pointer.secondary_down() || input.pointer.middle_down()
        });
    let response = canvas.sense(ui, pans);
    if is_editing {
        editing::draw(ui, &response, canvas, pans, actions);
    } else {
        actions.extend(response.clicked().then_some(Action::Click));
    }
    screen.scene.iter().for_each(|scene| canvas.show(ui, response.rect, scene));
    if let Some((name, pointer)) = screen.pointed_at.clone().zip(response.hover_pos()) {
        let galley = ui.painter().layout_no_wrap(name, FontId::proportional(17.0), Color32::WHITE);
        let tag = Rect::from_min_size(pointer + egui::vec2(16.0, 18.0), galley.size());
        let tag = tag.translate((response.rect.max - tag.max - egui::vec2(6.0, 6.0)).min(egui::Vec2::ZERO));
        ui.painter().rect_filled(tag.expand(3.0), 4.0, theme::INK);
        ui.painter().galley(tag.min, galley);
    }
    let mut corner = ui.child_ui(response.rect.shrink(4.0), Layout::bottom_up(Align::Max));
    corner.spacing_mut().button_padding.x = 4.0;
    buttons(&mut corner, &screen.zoom, actions);
    canvas.point_at(response.interact_pointer_pos().or(response.hover_pos())?)
}

fn words(ui: &mut Ui, Words { heading, banner, sentence, answers, editing }: &Words, actions: &mut Actions) {
    let band = |panel: TopBottomPanel, fill: Color32, height: f32| {
        panel.show_separator_line(false).frame(egui::Frame::none().fill(fill)).exact_height(height)
    };
    band(TopBottomPanel::top("heading"), Color32::WHITE, HEADING_HEIGHT)
        .show_inside(ui, |ui| fitted(ui, ui.max_rect().shrink2(MARGIN), heading, HEADING_SIZE, theme::NAVY));
    if let Some(bar) = editing {
        strip(TopBottomPanel::top("editing"), theme::PANEL)
            .show_inside(ui, |ui| editing::bar(ui, bar, actions));
    }
    if let Some(banner) = banner {
        let (ink, ground, sign) = theme::of_tone(banner.tone);
        strip(TopBottomPanel::top("verdict"), ground).show_inside(ui, |ui| {
            egui::ScrollArea::vertical().max_height(130.0).min_scrolled_height(130.0).show(ui, |ui| {
                ui.label(RichText::new(unbroken(&format!("{sign}{}", banner.text))).size(17.0).color(ink));
            });
        });
    }
    let (ink, ground, sign) = theme::of_tone(sentence.tone);
    let height = if ui.available_width() < 600.0 { SENTENCE_HEIGHT * 1.2 } else { SENTENCE_HEIGHT };
    let below = if answers.is_some() { ANSWERS_HEIGHT } else { 0.0 };
    band(TopBottomPanel::bottom("sentence"), ground, height + below).show_inside(ui, |ui| {
        let (text, row) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + height);
        fitted(ui, text.shrink2(MARGIN), &format!("{sign}{}", sentence.text), SENTENCE_SIZE, ink);
        let Some(answers) = answers.as_ref().filter(|answers| !answers.is_empty()) else { return };
        let width = (170.0 * answers.len() as f32).min(row.width() - 8.0);
        let mut row = ui
            .child_ui(Align2::CENTER_TOP.align_size_within_rect(egui::vec2(width, 30.0), row), *ui.layout());
        row.style_mut()
            .text_styles
            .insert(TextStyle::Button, FontId::proportional((width / answers.len() as f32 / 8.5).floor()));
        row.columns(answers.len(), |columns| {
            for (ui, answer) in columns.iter_mut().zip(answers) {
                ui.vertical_centered_justified(|ui| buttons(ui, [answer], actions));
            }
        });
    });
}

/// The buttons keep their places, however long the label is.
fn pager(ui: &mut Ui, Pager { back, label, forward }: &Pager, actions: &mut Actions) {
    let (band, _) =
        ui.allocate_exact_size(egui::vec2(ui.available_width(), PAGER_SIZE.y), egui::Sense::hover());
    let row = Rect::from_center_size(band.center(), PAGER_SIZE.min(band.size()));
    let mut left = ui.child_ui(row, Layout::left_to_right(Align::Center));
    let mut right = ui.child_ui(row, Layout::right_to_left(Align::Center));
    for ((earlier, can_go_back), (later, can_go_on)) in back.iter().zip(forward.iter().rev()) {
        left.add_enabled_ui(*can_go_back, |ui| buttons(ui, [earlier], actions));
        right.add_enabled_ui(*can_go_on, |ui| buttons(ui, [later], actions));
    }
    let between = Rect::from_x_y_ranges(left.min_rect().right()..=right.min_rect().left(), row.y_range());
    fitted(ui, between, label, 17.0, theme::NAVY);
}

fn strip(panel: TopBottomPanel, fill: Color32) -> TopBottomPanel {
    panel.show_separator_line(false).frame(egui::Frame::none().fill(fill).inner_margin(MARGIN))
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

fn notice(ui: &mut Ui, NoticeBar { message, progress, close, offers }: &NoticeBar, actions: &mut Actions) {
    let (ink, _, sign) = theme::of_tone(message.tone);
    ui.horizontal_top(|ui| {
        buttons(ui, [close], actions);
        ui.vertical(|ui| {
            if let Some(fraction) = *progress {
                let mut lines = message.text.lines();
                ui.add(egui::ProgressBar::new(fraction).text(lines.next().unwrap_or_default()));
                return lines.for_each(|warning| drop(ui.colored_label(ink, warning)));
            }
            ui.add_space(ui.spacing().button_padding.y);
            ui.colored_label(ink, format!("{sign}{}", message.text));
            if !offers.is_empty() {
                ui.horizontal_wrapped(|ui| buttons(ui, offers, actions));
            }
        });
    });
}
