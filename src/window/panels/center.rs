//! The middle of the window: the heading, the canvas, the sentence, and any notice.

use nannou_egui::egui::text::LayoutJob;
use nannou_egui::egui::{
    self, Align, Align2, Color32, FontId, Layout, Pos2, Rect, RichText, TextStyle, TopBottomPanel, Ui, Vec2,
    vec2,
};

use super::bottom_panel::BottomPanel;
use super::editing;
use super::widgets::{show_button, show_buttons};
use crate::app::screen::{Button, NoticeBar, ScreenText};
use crate::app::{Action, Pager, Screen};
use crate::base::geometry::Point;
use crate::player::Message;
use crate::window::canvas::Canvas;
use crate::window::theme;

const MARGIN: Vec2 = vec2(10.0, 4.0);
const HEADING_HEIGHT: f32 = 40.0;
const HEADING_SIZE: f32 = 24.0;
const SENTENCE_HEIGHT: f32 = 66.0;
const SENTENCE_SIZE: f32 = 23.0;
/// Below this width, the sentence gets more height.
const NARROW_WIDTH: f32 = 600.0;
const ANSWERS_HEIGHT: f32 = 36.0;
const ANSWER_SIZE: Vec2 = vec2(170.0, 30.0);
const MAX_BANNER_HEIGHT: f32 = 130.0;
const PAGER_SIZE: Vec2 = vec2(480.0, 28.0);
const TEXT_SIZE: f32 = 17.0;
const MIN_TEXT_SIZE: f32 = 8.0;
/// A longer text in brackets is not the name of a cell.
const MAX_CELL_NAME_BYTES: usize = 19;

/// Returns the point of the scene that the user points at.
pub fn show(ui: &mut Ui, screen: &Screen, canvas: &mut Canvas, actions: &mut Vec<Action>) -> Option<Point> {
    if let Some(words) = &screen.words {
        show_words(ui, words, actions);
    }
    if let Some(notice) = &screen.notice {
        let background = theme::tone_style(notice.message.tone).background;
        let panel = padded_panel(BottomPanel::Notice.panel(), background);
        panel.show_inside(ui, |ui| show_notice(ui, notice, actions));
    }
    if let Some(pager) = &screen.pager {
        let panel = padded_panel(TopBottomPanel::bottom("pager"), Color32::WHITE);
        panel.show_inside(ui, |ui| show_pager(ui, pager, actions));
    }
    // The canvas comes last, because it takes all the room that is left.
    show_canvas(ui, screen, canvas, actions)
}

fn show_canvas(
    ui: &mut Ui,
    screen: &Screen,
    canvas: &mut Canvas,
    actions: &mut Vec<Action>,
) -> Option<Point> {
    let is_editing = screen.words.as_ref().is_some_and(|words| words.editing.is_some());
    let wants_to_pan = ui.input(|input| {
        input.modifiers.shift || input.pointer.secondary_down() || input.pointer.middle_down()
    });
    let drag_pans = !is_editing || wants_to_pan;
    let response = canvas.handle_input(ui, drag_pans);
    if is_editing {
        editing::handle_mouse(ui, &response, canvas, drag_pans, actions);
    } else if response.clicked() {
        actions.push(Action::Click);
    }

    match &screen.scene {
        Some(scene) => canvas.show(ui, response.rect, scene),
        None => ui.painter().rect_filled(response.rect, 0.0, Color32::WHITE),
    }
    if let Some(cell_name) = &screen.pointed_at
        && let Some(pointer) = response.hover_pos()
    {
        show_tooltip(ui, cell_name, pointer, response.rect);
    }
    let mut corner = ui.child_ui(response.rect.shrink(4.0), Layout::bottom_up(Align::Max));
    corner.spacing_mut().button_padding.x = 4.0;
    show_buttons(&mut corner, &screen.zoom, actions);

    let pointer = response.interact_pointer_pos().or(response.hover_pos())?;
    canvas.point_at(pointer)
}

/// Shows a text beside the pointer, but never outside the canvas.
fn show_tooltip(ui: &Ui, text: &str, pointer: Pos2, canvas: Rect) {
    let galley = ui.painter().layout_no_wrap(text.into(), FontId::proportional(TEXT_SIZE), Color32::WHITE);
    let beside_pointer = Rect::from_min_size(pointer + vec2(16.0, 18.0), galley.size());
    let room_to_edge = canvas.max - beside_pointer.max - vec2(6.0, 6.0);
    let rect = beside_pointer.translate(room_to_edge.min(Vec2::ZERO));
    ui.painter().rect_filled(rect.expand(3.0), 4.0, theme::INK);
    ui.painter().galley(rect.min, galley);
}

fn show_words(ui: &mut Ui, words: &ScreenText, actions: &mut Vec<Action>) {
    fixed_panel(TopBottomPanel::top("heading"), Color32::WHITE, HEADING_HEIGHT).show_inside(ui, |ui| {
        show_fitted_text(ui, ui.max_rect().shrink2(MARGIN), &words.heading, HEADING_SIZE, theme::NAVY);
    });
    if let Some(bar) = &words.editing {
        let panel = padded_panel(TopBottomPanel::top("editing"), theme::PANEL);
        panel.show_inside(ui, |ui| editing::show_toolbar(ui, bar, actions));
    }
    if let Some(banner) = &words.banner {
        show_banner(ui, banner);
    }
    show_sentence(ui, words, actions);
}

fn show_banner(ui: &mut Ui, banner: &Message) {
    let style = theme::tone_style(banner.tone);
    let text = keep_cell_names_whole(&format!("{}{}", style.icon, banner.text));
    let scroll_area =
        egui::ScrollArea::vertical().max_height(MAX_BANNER_HEIGHT).min_scrolled_height(MAX_BANNER_HEIGHT);
    padded_panel(TopBottomPanel::top("verdict"), style.background).show_inside(ui, |ui| {
        scroll_area.show(ui, |ui| ui.label(RichText::new(text).size(TEXT_SIZE).color(style.text)));
    });
}

fn show_sentence(ui: &mut Ui, words: &ScreenText, actions: &mut Vec<Action>) {
    let style = theme::tone_style(words.sentence.tone);
    let text = format!("{}{}", style.icon, words.sentence.text);
    let text_height =
        if ui.available_width() < NARROW_WIDTH { SENTENCE_HEIGHT * 1.2 } else { SENTENCE_HEIGHT };
    let answers_height = if words.answers.is_some() { ANSWERS_HEIGHT } else { 0.0 };
    let panel =
        fixed_panel(TopBottomPanel::bottom("sentence"), style.background, text_height + answers_height);
    panel.show_inside(ui, |ui| {
        let (text_rect, answers_rect) =
            ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + text_height);
        show_fitted_text(ui, text_rect.shrink2(MARGIN), &text, SENTENCE_SIZE, style.text);
        if let Some(answers) = &words.answers
            && !answers.is_empty()
        {
            show_answers(ui, answers_rect, answers, actions);
        }
    });
}

fn show_answers(ui: &mut Ui, rect: Rect, answers: &[Button], actions: &mut Vec<Action>) {
    let count = answers.len() as f32;
    let width = (ANSWER_SIZE.x * count).min(rect.width() - 8.0);
    let row_rect = Align2::CENTER_TOP.align_size_within_rect(vec2(width, ANSWER_SIZE.y), rect);
    let mut row = ui.child_ui(row_rect, *ui.layout());
    // The text shrinks with the buttons.
    let font = FontId::proportional((width / count / 8.5).floor());
    row.style_mut().text_styles.insert(TextStyle::Button, font);
    row.columns(answers.len(), |columns| {
        for (column, answer) in columns.iter_mut().zip(answers) {
            column.vertical_centered_justified(|ui| show_button(ui, answer, actions));
        }
    });
}

/// The buttons stay where they are, however long the label between them is.
fn show_pager(ui: &mut Ui, pager: &Pager, actions: &mut Vec<Action>) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), PAGER_SIZE.y), egui::Sense::hover());
    let row = Rect::from_center_size(rect.center(), PAGER_SIZE.min(rect.size()));
    let mut left = ui.child_ui(row, Layout::left_to_right(Align::Center));
    let mut right = ui.child_ui(row, Layout::right_to_left(Align::Center));
    for ((back, can_go_back), (forward, can_go_forward)) in pager.back.iter().zip(pager.forward.iter().rev())
    {
        left.add_enabled_ui(*can_go_back, |ui| show_button(ui, back, actions));
        right.add_enabled_ui(*can_go_forward, |ui| show_button(ui, forward, actions));
    }
    let between = Rect::from_x_y_ranges(left.min_rect().right()..=right.min_rect().left(), row.y_range());
    show_fitted_text(ui, between, &pager.label, TEXT_SIZE, theme::NAVY);
}

fn show_notice(ui: &mut Ui, notice: &NoticeBar, actions: &mut Vec<Action>) {
    ui.horizontal_top(|ui| {
        show_button(ui, &notice.close, actions);
        ui.vertical(|ui| match notice.progress {
            Some(fraction) => show_progress(ui, &notice.message, fraction),
            None => show_message_and_offers(ui, notice, actions),
        });
    });
}

/// The message's first line goes into the progress bar. Any further lines are warnings.
fn show_progress(ui: &mut Ui, message: &Message, fraction: f32) {
    let mut lines = message.text.lines();
    ui.add(egui::ProgressBar::new(fraction).text(lines.next().unwrap_or_default()));
    for warning in lines {
        ui.colored_label(theme::tone_style(message.tone).text, warning);
    }
}

fn show_message_and_offers(ui: &mut Ui, notice: &NoticeBar, actions: &mut Vec<Action>) {
    let style = theme::tone_style(notice.message.tone);
    ui.add_space(ui.spacing().button_padding.y);
    ui.colored_label(style.text, format!("{}{}", style.icon, notice.message.text));
    if !notice.offers.is_empty() {
        ui.horizontal_wrapped(|ui| show_buttons(ui, &notice.offers, actions));
    }
}

/// A panel that is as high as its content, with a margin.
fn padded_panel(panel: TopBottomPanel, fill: Color32) -> TopBottomPanel {
    panel.show_separator_line(false).frame(egui::Frame::none().fill(fill).inner_margin(MARGIN))
}

/// A panel that keeps its height, so that the picture does not move when the text changes.
fn fixed_panel(panel: TopBottomPanel, fill: Color32, height: f32) -> TopBottomPanel {
    panel.show_separator_line(false).frame(egui::Frame::none().fill(fill)).exact_height(height)
}

/// Puts a non-breaking space into names such as (4, 7), so that they stay on one line.
fn keep_cell_names_whole(text: &str) -> String {
    let mut result = String::new();
    for piece in text.split_inclusive(['(', ')']) {
        if piece.ends_with(')') && piece.len() <= MAX_CELL_NAME_BYTES {
            result += &piece.replace(", ", ",\u{a0}");
        } else {
            result += piece;
        }
    }
    result
}

/// Centers a text in a rectangle, and makes it smaller until it fits.
fn show_fitted_text(ui: &Ui, rect: Rect, text: &str, max_size: f32, color: Color32) {
    let text = keep_cell_names_whole(text);
    let mut size = max_size;
    loop {
        let mut job = LayoutJob::simple(text.clone(), FontId::proportional(size), color, rect.width());
        job.halign = Align::Center;
        let galley = ui.fonts(|fonts| fonts.layout_job(job));
        if galley.size().y <= rect.height() || size <= MIN_TEXT_SIZE {
            ui.painter().galley(rect.center() - vec2(0.0, galley.size().y / 2.0), galley);
            return;
        }
        size -= 1.0;
    }
}
