//! The size and margins of the pages, and the slot that each maze gets. Lengths are in points.

use super::contents::{Contents, Section};
use super::phrases::Phrases;
use super::ruler::Ruler;
use super::units::{INCH, MILLIMETER, cut_bottom, cut_top};
use super::wrapped_text::{TextLimits, WrappedText};
use crate::base::geometry::{Point, Rect, point};
use crate::base::words::Word;
use crate::maze::Grid;
use crate::picture::{Painter, palette};
use crate::settings::{Level, PaperSize, Settings};

/// Printers leave up to 12 mm blank.
pub const MARGIN: f64 = 12.5 * MILLIMETER;
const TITLE_FONT_SIZE: f64 = 22.0;
const MAX_TITLE_HEIGHT: f64 = 44.0;
const GAP_UNDER_TITLE: f64 = 7.0;
const GAP_BETWEEN_SLOTS: f64 = 12.0;
const DASH_LENGTH: f64 = 5.0;

const BOOK_OUTER_MARGIN: f64 = 0.5 * INCH;
/// This is a quarter of an inch more than a print shop needs, so that a pencil can reach the maze's edge.
const BOOK_INNER_MARGIN: f64 = (0.375 + 0.25) * INCH;
/// For each of these page counts that a book exceeds, its inner margin grows by an eighth of an inch.
const THICK_BOOK_PAGE_COUNTS: [usize; 4] = [150, 300, 500, 700];
const PAGE_NUMBER_HEIGHT: f64 = 20.0;
const ANSWERS_HEADING_HEIGHT: f64 = 26.0;

pub struct PageLayout {
    /// The whole sheet of paper.
    pub frame: Rect,
    pub contents: Contents,
    /// The title at the top of each page. A book has a title page instead.
    pub title: Option<WrappedText>,
    is_book: bool,
}

/// The part of a page that one maze and its captions get.
#[derive(Clone, Copy)]
pub struct Slot {
    pub area: Rect,
    /// The number that is printed for the maze. The first is 1.
    pub number: usize,
    pub is_answer: bool,
    /// How many slots the page has.
    pub per_page: usize,
    /// A brief answer has no captions but its label. Any other answer is laid out just like its puzzle, so that a
    /// teacher can lay one on the other.
    pub is_brief: bool,
    /// Whether the slot will be cut out with scissors.
    pub is_card: bool,
    /// In a book, a puzzle gives the page number of its answer, and an answer gives that of its puzzle.
    pub other_page: Option<usize>,
}

impl Slot {
    pub fn font_size(&self) -> f64 {
        if self.per_page <= 2 { 11.0 } else { 8.0 }
    }

    /// In a book, a puzzle's name is followed by its level. A size between two levels counts as the nearer one.
    pub fn puzzle_name(&self, settings: &Settings, grid: &Grid, ruler: &Ruler) -> String {
        let phrases = Phrases::new(settings);
        let name = phrases.with("maze-heading", &[("number", &self.number.to_string())]);
        if !settings.paper.book {
            return name;
        }
        let level = ruler.nearest_level(grid);
        let stars: String =
            Level::all().map(|other| if other as usize <= level as usize { '★' } else { '☆' }).collect();
        format!("{name} · {}\u{a0}{stars}", phrases.level(level))
    }

    pub fn answer_name(&self, phrases: Phrases) -> String {
        let number = self.number.to_string();
        match self.other_page {
            Some(page) => {
                phrases.with("answer-heading-in-a-book", &[("number", &number), ("page", &page.to_string())])
            }
            None => phrases.with("answer-heading", &[("number", &number)]),
        }
    }
}

impl PageLayout {
    pub fn new(settings: &Settings, ruler: &Ruler) -> PageLayout {
        let paper = &settings.paper;
        let mut frame = paper_frame(paper.size);
        if settings.is_landscape() {
            frame = Rect::between(Point::ORIGIN, point(frame.height(), frame.width()));
        }
        let mut title = None;
        if !paper.book && !paper.title.is_empty() {
            let width = frame.grown(-MARGIN).width();
            let limits = TextLimits { font_size: TITLE_FONT_SIZE, width, height: MAX_TITLE_HEIGHT };
            title = Some(WrappedText::new(&paper.title, limits, ruler));
        }
        PageLayout { frame, contents: Contents::new(paper), title, is_book: paper.book }
    }

    pub fn inside_margins(&self, page: usize) -> Rect {
        if !self.is_book {
            return self.frame.grown(-MARGIN);
        }
        let eighths =
            THICK_BOOK_PAGE_COUNTS.iter().filter(|&&count| self.contents.page_count > count).count();
        let extra_at_spine = BOOK_INNER_MARGIN + eighths as f64 * INCH / 8.0 - BOOK_OUTER_MARGIN;
        let mut inside = self.frame.grown(-BOOK_OUTER_MARGIN);
        if is_right_hand_page(page) {
            inside.min.x += extra_at_spine;
        } else {
            inside.max.x -= extra_at_spine;
        }
        inside
    }

    /// `maze` counts from 0. The slots of a page are in reading order.
    pub fn slot(&self, section: Section, maze: usize) -> Slot {
        let per_page = self.contents.per_page(section);
        let is_answer = section == Section::Answers;
        let is_brief = is_answer && (self.is_book || per_page != self.contents.per_page(Section::Puzzles));
        let other_section = if is_answer { Section::Puzzles } else { Section::Answers };
        Slot {
            area: self.slot_area(section, maze),
            number: maze + 1,
            is_answer,
            per_page,
            is_brief,
            is_card: !self.is_book && !is_brief && per_page > 1,
            other_page: if self.is_book {
                Some(self.contents.page_of(other_section, maze) + 1)
            } else {
                None
            },
        }
    }

    fn slot_area(&self, section: Section, maze: usize) -> Rect {
        let page = self.contents.page_of(section, maze);
        let all_slots = self.body(section, page).grown(GAP_BETWEEN_SLOTS / 2.0);
        let (columns, rows) = columns_and_rows(self.contents.per_page(section));
        let width = all_slots.width() / columns as f64;
        let height = all_slots.height() / rows as f64;
        let column = (maze % columns) as f64;
        let row = (maze / columns % rows) as f64;
        let center = point(all_slots.min.x + (column + 0.5) * width, all_slots.max.y - (row + 0.5) * height);
        Rect::around(center, width, height).grown(-GAP_BETWEEN_SLOTS / 2.0)
    }

    /// The part of a page that its slots share.
    fn body(&self, section: Section, page: usize) -> Rect {
        let mut body = self.inside_margins(page);
        if self.is_book {
            cut_bottom(&mut body, PAGE_NUMBER_HEIGHT);
            if section == Section::Answers {
                cut_top(&mut body, ANSWERS_HEADING_HEIGHT);
            }
        }
        if let Some(title) = &self.title {
            cut_top(&mut body, title.height() + GAP_UNDER_TITLE);
        }
        body
    }

    /// Draws dashed lines between the puzzles of a page.
    pub fn draw_cut_marks(&self, painter: &mut Painter, page: usize) {
        let body = self.body(Section::Puzzles, page);
        let all_slots = body.grown(GAP_BETWEEN_SLOTS / 2.0);
        let (columns, rows) = columns_and_rows(self.contents.per_page(Section::Puzzles));
        for column in 1..columns {
            let x = all_slots.min.interpolate(all_slots.max, column as f64 / columns as f64).x;
            draw_dashed_line(painter, point(x, body.max.y), point(x, body.min.y));
        }
        for row in 1..rows {
            let y = all_slots.min.interpolate(all_slots.max, row as f64 / rows as f64).y;
            painter.label(point(body.min.x + 6.0, y), "✂", 12.0, palette::GRAY);
            draw_dashed_line(painter, point(body.min.x + 14.0, y), point(body.max.x, y));
        }
    }
}

/// An upright sheet of this size.
pub fn paper_frame(size: PaperSize) -> Rect {
    let top_right = match size {
        PaperSize::A4 => point(210.0, 297.0) * MILLIMETER,
        PaperSize::A5 => point(148.0, 210.0) * MILLIMETER,
        PaperSize::Letter => point(8.5, 11.0) * INCH,
        PaperSize::SixByNine => point(6.0, 9.0) * INCH,
        PaperSize::EightByTen => point(8.0, 10.0) * INCH,
    };
    Rect::between(Point::ORIGIN, top_right)
}

/// A right-hand page has the book's spine on its left. Page 0 is one.
pub fn is_right_hand_page(page: usize) -> bool {
    page.is_multiple_of(2)
}

fn columns_and_rows(per_page: usize) -> (usize, usize) {
    let columns = match per_page {
        ..=2 => 1,
        3..=6 => 2,
        _ => 3,
    };
    (columns, per_page / columns)
}

fn draw_dashed_line(painter: &mut Painter, from: Point, to: Point) {
    // With an odd number of dashes and gaps, the line begins and ends with a dash.
    let mut pieces = (from.distance(to) / DASH_LENGTH) as usize;
    if pieces.is_multiple_of(2) {
        pieces += 1;
    }
    let start_of = |piece: usize| from.interpolate(to, piece as f64 / pieces as f64);
    for piece in (0..pieces).step_by(2) {
        painter.line(start_of(piece), start_of(piece + 1), 0.5, palette::GRAY);
    }
}
