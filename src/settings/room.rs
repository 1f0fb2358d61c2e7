//! The room that the walls of a set's maze can count on, whatever is printed around them. Lengths are in millimeters.
//!
//! The sizes of a set depend on these numbers, and a link must keep its mazes. So they can never change, and they do
//! not follow the real layout of a page. A test checks that the real layout leaves at least this much.

use super::{Paper, PaperSize, Settings};
use crate::base::geometry::{Point, point};
use crate::maze::{Doors, Recipe};
use crate::picture::Thickness;

/// An outline counts as long if its width is more than its height times this. A heart is not long.
const LONG_OUTLINE_RATIO: f64 = 1.3;

const MARGINS: f64 = 25.0;
const TITLE: f64 = 12.5;
const GAP_BETWEEN_MAZES: f64 = 4.3;
/// The margins of a book, with the page number.
const BOOK_MARGINS: Point = point(28.6, 32.5);
/// For each of these page counts that a book may exceed, the margin at its spine grows.
const THICK_BOOK_PAGE_COUNTS: [usize; 4] = [150, 300, 500, 700];
const SPINE_GROWTH: f64 = 3.2;
/// Both sides of a card keep clear of the scissors.
const CARD_PADDING: f64 = 5.7;
/// Both doors have a marker. One at the side of the maze has its word beside the maze too.
const MARKERS: Point = point(23.0, 11.0);
/// The heavy edge of an outline, and thick walls, reach further out than the usual walls.
const HEAVY_EDGE: Point = point(1.5, 1.5);
const THICK_WALLS: Point = point(0.7, 0.7);

/// The heights of the texts around a maze.
struct Captions {
    /// The line for a name, the maze's number, an instruction and the footer.
    usual: f64,
    mud: f64,
    stairs: f64,
}

const ONE_TO_A_PAGE: Captions = Captions { usual: 41.5, mud: 13.0, stairs: 13.0 };
const TWO_TO_A_PAGE: Captions = Captions { usual: 30.0, mud: 17.0, stairs: 19.0 };
const MORE_TO_A_PAGE: Captions = Captions { usual: 25.0, mud: 15.0, stairs: 14.0 };
/// In a room that is narrower than this, the instruction and the footer need more lines.
const NARROW_ROOM: f64 = 70.0;
const WRAPPED_CAPTIONS: f64 = 7.0;

impl Settings {
    /// A loose page with one long outline, such as a name, is turned on its side.
    pub(crate) fn is_landscape(&self) -> bool {
        let grid = &self.recipe.grid;
        let paper = &self.paper;
        let is_alone = paper.per_page.0 == 1 && !paper.book && paper.turns.is_empty();
        if !is_alone || !grid.has_outline() || paper.sheet.has_a_table() {
            return false;
        }
        let bounds = grid.cell_bounds();
        match self.builder_recipe().and(grid.outline_name()) {
            Some(name) => name.is_larger_sideways(grid),
            None => bounds.width() > LONG_OUTLINE_RATIO * bounds.height(),
        }
    }
}

/// The width and height for the walls of `recipe`, which is one of the mazes of the set `settings`.
pub fn room_for_walls(settings: &Settings, recipe: &Recipe) -> Point {
    let paper = &settings.paper;
    let mut room = room_for_maze_and_captions(paper, settings.is_landscape());
    let captions = match paper.per_page.0 {
        1 => ONE_TO_A_PAGE,
        2 => TWO_TO_A_PAGE,
        _ => MORE_TO_A_PAGE,
    };
    room.y -= captions.usual;
    if room.x < NARROW_ROOM {
        room.y -= WRAPPED_CAPTIONS;
    }
    if recipe.mud > 0 {
        room.y -= captions.mud;
    }
    if recipe.grid.has_stairs() {
        room.y -= captions.stairs;
    }
    if recipe.grid.has_outline() {
        room = room - HEAVY_EDGE;
    } else if settings.look.thickness == Thickness::Thick {
        room = room - THICK_WALLS;
    }

    let is_name = recipe.grid.text_lines().is_some();
    let opens_up_and_down =
        matches!(recipe.doors, Doors::TopBottom | Doors::Corners | Doors::Center | Doors::Closed);
    if !opens_up_and_down {
        room.x -= MARKERS.x;
    } else if recipe.doors == Doors::Corners {
        // The marker of a door in a corner may reach beyond the side of the maze.
        room.x -= MARKERS.y;
    }
    if !(is_name && recipe.doors == Doors::LeftRight) {
        room.y -= MARKERS.y;
    }
    room
}

fn room_for_maze_and_captions(paper: &Paper, is_landscape: bool) -> Point {
    let upright = match paper.size {
        PaperSize::A4 => point(210.0, 297.0),
        PaperSize::Letter => point(215.9, 279.4),
        PaperSize::A5 => point(148.0, 210.0),
        PaperSize::SixByNine => point(152.4, 228.6),
        PaperSize::EightByTen => point(203.2, 254.0),
    };
    let page = if is_landscape { point(upright.y, upright.x) } else { upright };
    let per_page = paper.per_page.0;
    let mut body = page - point(MARGINS, MARGINS + TITLE);
    if paper.book {
        // Answers must not change the mazes, so a page is counted for each answer, even if there are none.
        let max_pages = paper.mazes.div_ceil(per_page) + paper.mazes + 2;
        let growths = THICK_BOOK_PAGE_COUNTS.iter().filter(|&&count| max_pages > count).count();
        body = page - BOOK_MARGINS - point(growths as f64 * SPINE_GROWTH, 0.0);
    }

    let columns = if per_page <= 2 { 1 } else { 2 };
    let share = |length: f64, parts: usize| (length + GAP_BETWEEN_MAZES) / parts as f64 - GAP_BETWEEN_MAZES;
    let padding = if per_page > 1 && !paper.book { CARD_PADDING } else { 0.0 };
    point(share(body.x, columns) - padding, share(body.y, per_page / columns))
}
