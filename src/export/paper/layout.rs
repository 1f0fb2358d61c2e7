//! The margins of a page, and a slot in it for each maze. Lengths are in points, from the bottom left.

use super::Booklet;
use super::book::{self, ANSWERS_HEADING_HEIGHT, PAGE_NUMBER_HEIGHT};
use super::wrapping::Block;
use crate::base::geometry::{Area, Placement, Point, Rect, point};
use crate::picture::{Painter, Scene, palette};
use crate::settings::{PaperSize, Settings};
use crate::turtle::Color;

pub const INCH: f64 = 72.0;
pub const MILLIMETER: f64 = INCH / 25.4;
/// Printers leave up to 12 mm blank.
const MARGIN: f64 = 12.5 * MILLIMETER;
const TITLE_SIZE: f64 = 22.0;
const MOST_TITLE_HEIGHT: f64 = 44.0;
const UNDER_TITLE: f64 = 7.0;
const BETWEEN_SLOTS: f64 = 12.0;
const DASH: f64 = 5.0;
/// An outline is long if it is so many times as wide as high. A heart is not.
const LONG: f64 = 1.3;

pub fn page_of(size: PaperSize) -> Rect {
    let far_corner = match size {
        PaperSize::A4 => point(210.0, 297.0) * MILLIMETER,
        PaperSize::A5 => point(148.0, 210.0) * MILLIMETER,
        PaperSize::Letter => point(8.5, 11.0) * INCH,
        PaperSize::SixByNine => point(6.0, 9.0) * INCH,
        PaperSize::EightByTen => point(8.0, 10.0) * INCH,
    };
    Rect::between(Point::ORIGIN, far_corner)
}

/// Takes a strip off the top of a room.
pub fn cut_top(room: &mut Rect, height: f64) -> Rect {
    room.max.y -= height;
    Rect::between(point(room.min.x, room.max.y), room.max + point(0.0, height))
}

pub fn cut_bottom(room: &mut Rect, height: f64) -> Rect {
    room.min.y += height;
    Rect::between(room.min - point(0.0, height), point(room.max.x, room.min.y))
}

/// A room with so much taken off each of its sides, and so much off its top and its bottom.
pub fn inset(room: Rect, sides: f64, ends: f64) -> Rect {
    Rect { min: room.min + point(sides, ends), max: room.max - point(sides, ends) }
}

/// Any picture, as large as fits on a page.
pub fn alone_on_a_page(picture: Scene, size: PaperSize) -> Scene {
    let mut page = Scene::new(Color::WHITE, page_of(size));
    let (place, mut ground) =
        (Placement::fitting(picture.frame, page.frame.grown(-MARGIN)), Painter::default());
    ground.patch(Area::Box(picture.frame), picture.background);
    page.add(ground.finish(), place);
    page.insert(picture, place);
    page
}

/// The columns and the rows of so many slots.
fn columns_and_rows(per_page: usize) -> (usize, usize) {
    let columns = match per_page {
        ..=2 => 1,
        3..=6 => 2,
        _ => 3,
    };
    (columns, per_page / columns)
}

/// A loose page of one long outline, such as a name, lies on its side.
pub fn frame_for(Settings { recipe, paper, .. }: &Settings) -> Rect {
    let (upright, maze) = (page_of(paper.size), recipe.grid.extent());
    let is_long = recipe.grid.has_outline() && maze.width() > LONG * maze.height();
    let is_alone = paper.per_page.0 == 1 && !paper.book && paper.turns.is_empty();
    if is_long && is_alone && !paper.sheet.has_a_table() {
        Rect::between(Point::ORIGIN, point(upright.height(), upright.width()))
    } else {
        upright
    }
}

impl Booklet {
    pub(super) fn inside_margins(&self, page: usize) -> Rect {
        match self.settings.paper.book {
            true => book::inside_margins(self.frame, page, self.page_count()),
            false => self.frame.grown(-MARGIN),
        }
    }

    /// The title at the top of each page. A book has it on a page of its own.
    pub(super) fn title(&self) -> Block {
        let title = if self.settings.paper.book { "" } else { &self.settings.paper.title };
        let most = [self.inside_margins(0).width(), MOST_TITLE_HEIGHT];
        Block::fitting(&[title], "", TITLE_SIZE, most, &self.ruler)
    }

    /// What the slots share.
    fn body(&self, page: usize, is_answer: bool) -> Rect {
        let (mut body, paper) = (self.inside_margins(page), &self.settings.paper);
        if paper.book {
            cut_bottom(&mut body, PAGE_NUMBER_HEIGHT);
            cut_top(&mut body, if is_answer { ANSWERS_HEADING_HEIGHT } else { 0.0 });
        } else if !paper.title.is_empty() {
            cut_top(&mut body, self.title().height() + UNDER_TITLE);
        }
        body
    }

    /// The room for a maze and all its words. Those of a page are in reading order.
    pub(super) fn slot(&self, maze: usize, is_answer: bool) -> Rect {
        let section = self.contents.section(is_answer);
        let all = self.body(section.page_of(maze), is_answer).grown(BETWEEN_SLOTS / 2.0);
        let (columns, rows) = columns_and_rows(section.per_page);
        let size = point(all.width() / columns as f64, all.height() / rows as f64);
        let (column, row) = ((maze % columns) as f64 + 0.5, (maze / columns % rows) as f64 + 0.5);
        Rect::around(point(all.min.x + column * size.x, all.max.y - row * size.y), size.x, size.y)
            .grown(-BETWEEN_SLOTS / 2.0)
    }

    /// Several puzzles on a loose page are cards, to be cut apart.
    pub(super) fn has_cards(&self) -> bool {
        self.settings.paper.per_page.0 > 1 && !self.settings.paper.book
    }

    pub(super) fn draw_cut_marks(&self, page: usize, painter: &mut Painter) {
        let (body, (columns, rows)) =
            (self.body(page, false), columns_and_rows(self.settings.paper.per_page.0));
        let all = body.grown(BETWEEN_SLOTS / 2.0);
        for column in 1..columns {
            let x = all.min.toward(all.max, column as f64 / columns as f64).x;
            dashes(painter, point(x, body.max.y), point(x, body.min.y));
        }
        for row in 1..rows {
            let y = all.min.toward(all.max, row as f64 / rows as f64).y;
            painter.label(point(body.min.x + 6.0, y), "✂", 12.0, palette::GRAY);
            dashes(painter, point(body.min.x + 14.0, y), point(body.max.x, y));
        }
    }
}

fn dashes(painter: &mut Painter, from: Point, to: Point) {
    let pieces = (from.distance(to) / DASH) as usize | 1;
    let at = |piece: usize| from.toward(to, piece as f64 / pieces as f64);
    (0..pieces).step_by(2).for_each(|piece| painter.line(at(piece), at(piece + 1), 0.5, palette::GRAY));
}
