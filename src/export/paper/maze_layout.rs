//! Shares a slot between a maze and its captions. Lengths are in points.

use super::captions::Captions;
use super::floors;
use super::markers::{ARROW_LENGTH, MarkerStyle};
use super::page_layout::Slot;
use super::phrases::Phrases;
use super::placing::PlacedMaze;
use super::ruler::Ruler;
use super::units::{MILLIMETER, MIN_FONT_SIZE, inset};
use super::wall_style::WallStyle;
use crate::base::geometry::Rect;
use crate::maze::{BuiltMaze, Doors, Grid, Recipe};
use crate::picture::Painter;
use crate::settings::{Level, Settings, Sheet};
use crate::turtle::Drawing;

/// A maze with no more cells than this is easy, whatever its level.
const MAX_CELLS_FOR_A_CHILD: usize = 200;
const MIN_CELL_SIZE_FOR_A_CHILD: f64 = 3.5 * MILLIMETER;
/// On a small card, the figures and their instruction are left out if they would make the cells smaller than this.
const MIN_CELL_SIZE_BESIDE_FIGURES: f64 = 2.5 * MILLIMETER;
const MIN_FIGURE_SIZE: f64 = 10.0 * MILLIMETER;
/// A maze on a card keeps this far from where the scissors cut.
const CARD_PADDING: f64 = 8.0;
/// The word "Start" or "End" beside a maze needs this much more than its width, as a multiple of its font size.
const SPACE_AROUND_WORD: f64 = 0.85;

pub struct MazeLayout {
    pub captions: Captions,
    pub placed: PlacedMaze,
    slot: Slot,
}

impl MazeLayout {
    pub fn new(settings: &Settings, slot: Slot, found: &BuiltMaze, label: &str, ruler: &Ruler) -> MazeLayout {
        let plan = SlotPlan::new(settings, slot, &found.recipe, label, ruler);
        let mut maze = found.maze.clone();
        maze.grid = plan.grid;
        let placed = PlacedMaze::new(maze, plan.room, WallStyle::new(settings), plan.markers, ruler);
        MazeLayout { captions: plan.captions, placed, slot }
    }

    pub fn draw_captions(&self, stairs_have_numbers: bool) -> Drawing {
        let mut painter = Painter::default();
        self.captions.draw(&mut painter, self.caption_area(), stairs_have_numbers);
        painter.finish()
    }

    /// Captions move close to their maze, unless the edge of a page or a card shows which maze they belong to.
    fn caption_area(&self) -> Rect {
        let area = self.slot.area;
        if self.slot.is_card || self.slot.per_page == 1 {
            return area;
        }
        let room = self.captions.room_left(area);
        let unused_above = room.max.y - self.placed.bounds.max.y;
        let unused_below = self.placed.bounds.min.y - room.min.y;
        inset(area, 0.0, unused_above.min(unused_below))
    }
}

/// The part of a layout that is known before the maze is built.
struct SlotPlan {
    captions: Captions,
    /// Its floors are arranged as they will be on the page.
    grid: Grid,
    /// The maze and its markers share this.
    room: Rect,
    markers: MarkerStyle,
}

impl SlotPlan {
    fn new(settings: &Settings, slot: Slot, recipe: &Recipe, label: &str, ruler: &Ruler) -> SlotPlan {
        let is_puzzle = settings.paper.sheet == Sheet::Puzzle;
        let is_for_a_child = is_for_a_child(settings, slot, recipe, ruler);
        let captions = Captions::new(settings, slot, recipe, label, is_for_a_child, ruler);
        let mut room = captions.room_left(slot.area);
        let grid = floors::arrange(&recipe.grid, room, slot.font_size() * 2.2);
        let cell_size = WallStyle::new(settings).scale_to_fill(&grid, room);
        // A very fine maze cannot spare the padding.
        if slot.is_card && is_puzzle && cell_size > 2.0 * MILLIMETER {
            room = inset(room, CARD_PADDING, 0.0);
        }

        // The markers grow with the cells.
        let shorter_side = room.width().min(room.height());
        let figure_size = (shorter_side * 0.135).min(cell_size * 2.0).max(MIN_FIGURE_SIZE);
        let markers = MarkerStyle {
            font_size: (cell_size * 0.8).min(slot.font_size() * 1.3).max(MIN_FONT_SIZE),
            marks_doors: is_puzzle,
            has_words: !slot.is_brief || slot.per_page <= 2,
            phrases: Phrases::new(settings),
            figure_size: if is_for_a_child { Some(figure_size) } else { None },
        };
        SlotPlan { captions, grid, room, markers }
    }
}

/// A maze for a child gets the turtle, the strawberry and an instruction.
pub fn is_for_a_child(settings: &Settings, slot: Slot, recipe: &Recipe, ruler: &Ruler) -> bool {
    let grid = &recipe.grid;
    let is_easy = grid.cell_count() <= MAX_CELLS_FOR_A_CHILD
        || matches!(Level::from_grid(grid), Some(Level::Kids | Level::Easy));
    let is_plain_puzzle = settings.paper.sheet == Sheet::Puzzle && !recipe.has_mud();
    if !is_easy || !is_plain_puzzle || slot.is_brief {
        return false;
    }
    let cell_size_in = |room| WallStyle::new(settings).scale_to_fill(&floors::arrange(grid, room, 0.0), room);
    let mut room = Captions::new(settings, slot, recipe, "", true, ruler).room_left(slot.area);
    if recipe.doors != Doors::Closed {
        room = inset(room, 0.0, MIN_FIGURE_SIZE);
    }
    cell_size_in(slot.area) >= MIN_CELL_SIZE_FOR_A_CHILD
        && room.height() > 0.0
        && cell_size_in(room) >= MIN_CELL_SIZE_BESIDE_FIGURES
}

/// How large a maze can be, estimated before it is built and its doors are known.
pub struct SizeEstimate {
    /// The walls get at least this much, wherever the doors turn out to be.
    pub room_for_walls: Rect,
    pub cell_size: f64,
}

impl SizeEstimate {
    pub fn new(settings: &Settings, slot: Slot, grid: &Grid, ruler: &Ruler) -> SizeEstimate {
        let recipe = Recipe { grid: grid.clone(), ..settings.recipe.clone() };
        let SlotPlan { grid, room, markers, .. } = SlotPlan::new(settings, slot, &recipe, "", ruler);
        let above = markers.figure_size.unwrap_or(markers.font_size * ARROW_LENGTH) + 1.0;
        let word_width =
            ruler.width(&markers.phrases.get("start")).max(ruler.width(&markers.phrases.get("end")));
        let room_for_word = markers.font_size * (word_width + SPACE_AROUND_WORD);
        let beside = if markers.has_words { above.max(room_for_word) } else { above };
        let room_for_walls = match recipe.doors {
            _ if settings.paper.sheet == Sheet::Distances => room,
            Doors::Closed => room,
            Doors::TopBottom | Doors::Corners | Doors::Center => inset(room, 0.0, above),
            _ => inset(room, beside, above),
        };
        SizeEstimate {
            room_for_walls,
            cell_size: WallStyle::new(settings).scale_to_fill(&grid, room_for_walls),
        }
    }
}
