//! The extra pages and page numbers of a book, and what a print shop asks of one. Lengths are in points.

use std::sync::Arc;

use super::markers::MarkerStyle;
use super::page_layout::is_right_hand_page;
use super::page_part::PagePart;
use super::phrases::Phrases;
use super::placing::PlacedMaze;
use super::ruler::Ruler;
use super::units::{MIN_FONT_SIZE, MIN_LINE_WIDTH, cut_bottom, cut_top, inset};
use super::wall_style::WallStyle;
use super::wrapped_text::{TextLimits, WrappedText};
use super::{figures, maze_drawing};
use crate::base::geometry::{Rect, point};
use crate::maze::{Grid, Recipe, Seed};
use crate::picture::{Layer, Painter, Scene, palette};
use crate::settings::{Level, Settings, Sheet};
use crate::turtle::Figure;

const PAGE_NUMBER_FONT_SIZE: f64 = 10.0;
/// The title page and the closing page are measured in units that grow with the paper.
const UNITS_ACROSS: f64 = 30.0;

pub fn title_page(settings: &Settings, mut room: Rect, ruler: &Ruler) -> PagePart {
    let paper = &settings.paper;
    let phrases = Phrases::new(settings);
    let unit = room.width() / UNITS_ACROSS;
    let mut painter = Painter::default();

    cut_top(&mut room, 2.5 * unit);
    let width = room.width() - unit;
    let title = if paper.title.is_empty() { phrases.get("book-title") } else { paper.title.clone() };
    let title =
        WrappedText::new(&title, TextLimits { font_size: 3.6 * unit, width, height: 9.0 * unit }, ruler);
    let limits = TextLimits { font_size: 1.1 * unit, width, height: 1.5 * unit };
    let subtitle = WrappedText::new(&subtitle(settings), limits, ruler);
    for text in [title, subtitle] {
        text.draw_centered(&mut painter, cut_top(&mut room, text.height() + unit / 2.0));
    }

    if paper.name_line {
        let area = inset(cut_bottom(&mut room, 5.0 * unit), 5.0 * unit, unit / 2.0);
        let text = phrases.get("book-belongs-to");
        painter.label(point(area.center().x, area.max.y), &text, 0.9 * unit, palette::INK);
        painter.line(area.min, point(area.max.x, area.min.y), MIN_LINE_WIDTH, palette::INK);
    } else {
        cut_bottom(&mut room, 2.0 * unit);
    }

    let maze = title_maze(settings, inset(room, 4.0 * unit, 1.5 * unit), unit, ruler);
    PagePart { mazes: vec![maze], text: painter.finish() }
}

/// Every title page shows the same small round maze.
fn title_maze(settings: &Settings, room: Rect, unit: f64, ruler: &Ruler) -> Layer {
    let grid = Grid::round(5).expect("five rings make a grid");
    let maze = Recipe::new(grid, Seed::from_number(3)).build().expect("five rings make a maze");
    let walls = WallStyle::new(settings);
    let markers = MarkerStyle {
        font_size: unit,
        marks_doors: settings.paper.sheet == Sheet::Puzzle,
        has_words: false,
        phrases: Phrases::new(settings),
        figure_size: Some(4.0 * unit),
    };
    let placed = PlacedMaze::new(maze, room, walls, markers, ruler);
    maze_drawing::draw(&placed, walls, &[], true).layer
}

fn subtitle(settings: &Settings) -> String {
    let paper = &settings.paper;
    let phrases = Phrases::new(settings);
    let amount_id = if paper.sheet == Sheet::Puzzle { "maze-count" } else { "problem-count" };
    let amount = phrases.with_amount(amount_id, "count", paper.mazes);
    let first = Level::nearest(&settings.recipe.grid);
    // A book of one maze never gets to its last level.
    let last = if paper.mazes > 1 { paper.to_level.unwrap_or(first) } else { first };
    let id = match (first != last, paper.answers) {
        (false, false) => return amount,
        (false, true) => "subtitle-with-answers",
        (true, false) => "subtitle-with-levels",
        (true, true) => "subtitle-with-levels-and-answers",
    };
    phrases.with(id, &[("amount", &amount), ("first", &phrases.level(first)), ("last", &phrases.level(last))])
}

pub fn closing_page(room: Rect, phrases: Phrases) -> PagePart {
    let middle = room.center();
    let unit = room.width() / UNITS_ACROSS;
    let mut painter = Painter::default();
    painter.label(middle + point(0.0, 6.0 * unit), &phrases.get("well-done"), 2.2 * unit, palette::INK);
    figures::turtle(&mut painter, middle - point(2.6 * unit, 0.0), 0.0, 7.0 * unit);
    figures::strawberry(&mut painter, middle + point(3.2 * unit, 0.0), 5.0 * unit);
    PagePart::from_text(painter.finish())
}

pub fn draw_answers_heading(painter: &mut Painter, room: Rect, phrases: Phrases) {
    painter.label(point(room.center().x, room.max.y - 9.0), &phrases.get("answers"), 20.0, palette::INK);
}

/// The number goes in the bottom corner that is away from the spine.
pub fn draw_page_number(painter: &mut Painter, page: usize, room: Rect, ruler: &Ruler) {
    let number = (page + 1).to_string();
    let width = ruler.width(&number) * PAGE_NUMBER_FONT_SIZE;
    let x = if is_right_hand_page(page) { room.max.x - width } else { room.min.x };
    painter.text(point(x, room.min.y + 1.0), &number, PAGE_NUMBER_FONT_SIZE, palette::INK);
}

/// Whether any text on the page is too small for a print shop.
pub fn has_tiny_text(page: &Scene) -> bool {
    for layer in &page.layers {
        for mark in &layer.drawing.marks {
            if let Figure::Text { size, .. } = mark.figure
                && size * layer.placement.scale < MIN_FONT_SIZE - 0.01
            {
                return true;
            }
        }
    }
    false
}

pub fn widen_thin_lines(page: &mut Scene) {
    for layer in &mut page.layers {
        for mark in &mut Arc::make_mut(&mut layer.drawing).marks {
            if let Figure::Stroke { width, .. } = &mut mark.figure {
                *width = width.max(MIN_LINE_WIDTH / layer.placement.scale);
            }
        }
    }
}
