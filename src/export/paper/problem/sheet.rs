//! Lays out a problem in its slot. Lengths are in points.

use super::pictures::Pictures;
use super::table::Table;
use crate::base::geometry::{Rect, point};
use crate::export::paper::captions::Captions;
use crate::export::paper::ground_key::GroundKey;
use crate::export::paper::page_layout::Slot;
use crate::export::paper::page_part::PagePart;
use crate::export::paper::phrases::Phrases;
use crate::export::paper::ruler::Ruler;
use crate::export::paper::units::{cut_bottom, cut_top};
use crate::export::paper::wrapped_text::{TextLimits, WrappedText};
use crate::maze::{BuiltMaze, Maze};
use crate::picture::{Painter, palette};
use crate::settings::Settings;

const HEADING_FONT_SIZE: f64 = 13.0;
const HEADING_HEIGHT: f64 = 22.0;
const PARAGRAPH_FONT_SIZE: f64 = 9.5;
const MAX_PARAGRAPH_HEIGHT: f64 = 48.0;
const GAP: f64 = 7.0;
const GROUND_KEY_HEIGHT: f64 = 16.0;
const QUESTIONS_FONT_SIZE: f64 = 11.0;
const QUESTIONS_HEIGHT: f64 = 26.0;
/// The blank of the second question is for a number or a short word.
const SHORT_BLANK_WIDTH: f64 = 48.0;
const GAP_BEFORE_BLANK: f64 = 6.0;
const GAP_BETWEEN_QUESTIONS: f64 = 10.0;
/// Pictures above the table get the height that it leaves, within these limits.
const MIN_PICTURES_HEIGHT: f64 = 150.0;
const MAX_PICTURES_HEIGHT: f64 = 215.0;
/// Pictures beside the table get this width.
const PICTURES_WIDTH: f64 = 145.0;
/// A table is cramped if it has less than this share of its comfortable height.
const CRAMPED_SHARE: f64 = 0.88;

pub struct Problem {
    pub title: String,
    /// These give the task, the rule, and anything else that the student needs to know.
    pub paragraphs: Vec<String>,
    pub table: Table,
    /// The questions under the table, each with its answer.
    pub questions: Vec<(String, String)>,
    pub pictures: Pictures,
}

impl Problem {
    pub fn draw(&self, settings: &Settings, slot: Slot, found: &BuiltMaze, ruler: &Ruler) -> PagePart {
        let phrases = Phrases::new(settings);
        let captions = Captions::new(settings, slot, &found.recipe, "", false, ruler);
        let mut room = captions.room_left(slot.area);
        let mut painter = Painter::default();
        self.draw_task(&mut painter, &mut room, slot, phrases, ruler);
        let questions_height = if self.questions.is_empty() { 0.0 } else { QUESTIONS_HEIGHT };
        cut_bottom(&mut room, GAP + questions_height);

        let mut picture_room = self.cut_room_for_pictures(&mut room, &found.maze, settings.paper.book);
        if found.maze.has_mud() {
            GroundKey::new(phrases, ruler)
                .draw(&mut painter, cut_bottom(&mut picture_room, GROUND_KEY_HEIGHT));
        }
        let mazes = self.pictures.draw(&found.maze, settings.look, picture_room, slot.is_answer);

        let table = self.table.draw(&mut painter, room, slot.is_answer, ruler);
        let under_table =
            Rect::between(table.min - point(0.0, QUESTIONS_HEIGHT), point(table.max.x, table.min.y));
        self.draw_questions(&mut painter, under_table, slot.is_answer, ruler);
        captions.draw(&mut painter, slot.area, false);
        PagePart { mazes, text: painter.finish() }
    }

    /// Draws the heading and the paragraphs, and cuts what they take off the top of `room`.
    fn draw_task(&self, painter: &mut Painter, room: &mut Rect, slot: Slot, phrases: Phrases, ruler: &Ruler) {
        let name = if slot.is_answer {
            slot.answer_name(phrases)
        } else {
            phrases.with("problem-heading", &[("number", &slot.number.to_string())])
        };
        let heading = format!("{name} · {}", self.title);
        let heading_start = cut_top(room, HEADING_HEIGHT).min + point(0.0, GAP);
        let heading_size = HEADING_FONT_SIZE.min(room.width() / ruler.width(&heading));
        painter.text(heading_start, &heading, heading_size, palette::INK);

        let limits =
            TextLimits { font_size: PARAGRAPH_FONT_SIZE, width: room.width(), height: MAX_PARAGRAPH_HEIGHT };
        for paragraph in &self.paragraphs {
            let text = WrappedText::readable(paragraph, limits, ruler);
            text.draw_left_aligned(painter, cut_top(room, text.height() + GAP / 2.0));
        }
        cut_top(room, GAP / 2.0);
    }

    /// The pictures go above the table. They go beside it if that makes them much larger, or if the table is cramped.
    ///
    /// In a book the table needs the whole width, because its text may not shrink.
    fn cut_room_for_pictures(&self, room: &mut Rect, maze: &Maze, is_in_book: bool) -> Rect {
        let table_height = self.table.comfortable_height();
        let height = (room.height() - table_height).clamp(MIN_PICTURES_HEIGHT, MAX_PICTURES_HEIGHT);
        let beside = Rect::between(room.min, point(room.min.x + PICTURES_WIDTH, room.max.y));
        let above = Rect::between(point(room.min.x, room.max.y - height), room.max);

        let cell_size_in = |room| self.pictures.placements(maze, room)[0].scale;
        let is_cramped = room.height() - height < CRAMPED_SHARE * table_height;
        let min_ratio = if is_cramped { 0.85 } else { 1.25 };
        if !is_in_book && cell_size_in(beside) / cell_size_in(above) > min_ratio {
            room.min.x = beside.max.x + GAP;
            beside
        } else {
            room.max.y = above.min.y - GAP;
            above
        }
    }

    /// The first question gets all the width that the others leave, because it may ask for a whole path.
    fn draw_questions(&self, painter: &mut Painter, room: Rect, is_answer: bool, ruler: &Ruler) {
        let baseline = room.min.y + 2.0;
        let mut right = room.max.x;
        for (index, (question, answer)) in self.questions.iter().enumerate().rev() {
            let question_width = ruler.width(question) * QUESTIONS_FONT_SIZE + GAP_BEFORE_BLANK;
            let left = if index == 0 { room.min.x } else { right - SHORT_BLANK_WIDTH - question_width };
            let blank = left + question_width;
            painter.text(point(left, baseline), question, QUESTIONS_FONT_SIZE, palette::INK);
            painter.line(point(blank, room.min.y), point(right, room.min.y), 0.6, palette::INK);
            if is_answer {
                let start = point(blank + 4.0, baseline + 1.0);
                let font_size = QUESTIONS_FONT_SIZE.min((right - start.x) / ruler.width(answer));
                painter.text(start, answer, font_size, palette::INK);
            }
            right = left - GAP_BETWEEN_QUESTIONS;
        }
    }
}
