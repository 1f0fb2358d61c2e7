//! Where things go on a page. Lengths are in points, from the bottom left.

use super::ruler::Ruler;
use super::wrapping::Block;
use crate::base::plane::{Area, Placement, Point, Rect, point};
use crate::maze::Doors;
use crate::picture::{Painter, Scene, palette};
use crate::settings::{PaperSize, Settings, Sheet};
use crate::turtle::Color;

pub const MILLIMETER: f64 = 72.0 / 25.4;
/// Printers leave up to 12 mm blank.
const MARGIN: f64 = 13.0 * MILLIMETER;
const TITLE_SIZE: f64 = 22.0;
const MOST_TITLE_HEIGHT: f64 = 44.0;
const NAME_HEIGHT: f64 = 30.0;
pub const FOOTER_HEIGHT: f64 = 22.0;
/// In heights of the type.
pub const NOTE_LINE: f64 = 1.8;
const BETWEEN_SLOTS: f64 = 10.0;

pub struct PageLayout {
    pub page: Rect,
    /// The room for each maze with its label and footer, in reading order.
    pub slots: Vec<Rect>,
    pub type_size: f64,
    /// The room for a sign to the left and to the right of a maze.
    beside: f64,
    /// The room between a maze and its label, for a task or a key.
    note_height: f64,
    title: Block,
    /// How high the line for the name lies, if there is one.
    name_line: Option<f64>,
}

/// One slot's parts.
pub struct Places {
    pub label: Point,
    pub note: Rect,
    /// From cells to points.
    pub maze: Placement,
    pub footer: Rect,
}

fn page_of(size: PaperSize) -> Rect {
    let far_corner =
        if size == PaperSize::A4 { point(210.0, 297.0) * MILLIMETER } else { point(612.0, 792.0) };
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

impl PageLayout {
    pub fn new(Settings { paper, recipe, .. }: &Settings, ruler: &Ruler) -> PageLayout {
        let page = page_of(paper.size);
        let mut body = page.grown(-MARGIN);
        let title = Block::fitting(&[&paper.title], "", TITLE_SIZE, [body.width(), MOST_TITLE_HEIGHT], ruler);
        body.max.y -= title.height();
        let name_line = paper.name_line.then_some(body.max.y - NAME_HEIGHT + 6.0);
        body.max.y -= if paper.name_line { NAME_HEIGHT } else { 0.0 };
        let across = if paper.per_page.0 > 2 { 2 } else { 1 };
        let all = body.grown(BETWEEN_SLOTS / 2.0);
        let size = point(all.width() / across as f64, all.height() / (paper.per_page.0 / across) as f64);
        let slot = |number: usize| {
            let (col, row) = ((number % across) as f64 + 0.5, (number / across) as f64 + 0.5);
            Rect::around(point(all.min.x + col * size.x, all.max.y - row * size.y), size.x, size.y)
                .grown(-BETWEEN_SLOTS / 2.0)
        };
        let type_size = if across == 1 { 11.0 } else { 8.0 };
        let beside = type_size
            * if matches!(recipe.doors, Doors::TopBottom | Doors::Center | Doors::Closed) {
                0.0
            } else {
                3.6
            };
        let has_mud = recipe.mud > 0 || recipe.own.as_ref().is_some_and(|maze| maze.has_mud());
        let note_lines = match paper.sheet {
            Sheet::Puzzle if has_mud => 2.0,
            Sheet::Distances => 1.0,
            _ => 0.0,
        };
        PageLayout {
            note_height: note_lines * type_size * NOTE_LINE,
            page,
            slots: (0..paper.per_page.0).map(slot).collect(),
            type_size,
            beside,
            title,
            name_line,
        }
    }

    pub fn write_head(&self, painter: &mut Painter, is_answer: bool) {
        let body = self.page.grown(-MARGIN);
        self.title.write(painter, body);
        if let Some(y) = self.name_line.filter(|_| !is_answer) {
            painter.text(point(body.min.x, y), "Name", 12.0, palette::INK);
            painter.line(
                point(body.min.x + 40.0, y - 1.0),
                point(body.min.x + 300.0, y - 1.0),
                0.6,
                palette::INK,
            );
        }
    }

    /// What is left of a slot for the walls, once the arrows and all the words have their room.
    pub fn room(&self, slot: Rect) -> Rect {
        Rect {
            min: slot.min + point(self.beside, self.arrow_height() + FOOTER_HEIGHT),
            max: slot.max - point(self.beside, self.arrow_height() + self.note_height + self.label_height()),
        }
    }

    /// The label and the footer stay close to the maze, whatever its shape.
    pub fn places(&self, slot: Rect, bounds: Rect) -> Places {
        let maze = Placement::fitting(bounds, self.room(slot));
        let Rect { min, max } = maze.rect(bounds).grown(self.arrow_height());
        let footer = Rect::between(point(slot.min.x, min.y - FOOTER_HEIGHT), point(slot.max.x, min.y));
        let note = Rect::between(point(slot.min.x, max.y), point(slot.max.x, max.y + self.note_height));
        Places { label: point(slot.center().x, note.max.y + self.label_height() * 0.45), note, maze, footer }
    }

    fn arrow_height(&self) -> f64 {
        self.type_size * 2.0
    }

    fn label_height(&self) -> f64 {
        self.type_size * 1.5
    }
}
