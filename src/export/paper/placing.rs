//! Makes a maze as large as its room allows, with its signs.

use super::captions::has_mud;
use super::clearing::{Capsule, Clearing};
use super::layout::{MILLIMETER, inset};
use super::signs::{Sign, Signs, Sizes};
use super::{Booklet, SMALLEST_TYPE, floors};
use crate::base::geometry::{Placement, Point, Rect, point};
use crate::maze::{Doors, Grid, Maze, Recipe};
use crate::settings::{Level, Sheet};

/// Whatever its level, a maze with no more cells than this is easy.
const CELLS_FOR_A_CHILD: usize = 200;
/// In points.
const SMALLEST_CELL_FOR_A_CHILD: f64 = 3.5 * MILLIMETER;
const SMALLEST_PICTURE: f64 = 11.0 * MILLIMETER;
const AWAY_FROM_THE_SCISSORS: f64 = 8.0;
/// In heights of the type: the length of an arrow, and the room that "Start" takes beside a maze.
const ARROW: f64 = 1.45;
const BESIDE: f64 = 3.3;
const MOST_ROUNDS: usize = 20;

/// A maze in its place.
pub struct Placed {
    /// With its floors as they lie on the page.
    pub maze: Maze,
    /// From cells to points.
    pub place: Placement,
    pub signs: Vec<(Sign, Capsule)>,
    /// Around the walls and the signs, in points.
    pub bounds: Rect,
}

/// The sizes of the signs, in points.
#[derive(Clone, Copy)]
pub struct Style {
    pub type_size: f64,
    pub has_words: bool,
    pub picture: Option<f64>,
}

impl Booklet {
    /// Whether it gets the turtle, the strawberry and our instruction.
    pub(super) fn is_for_a_child(&self, recipe: &Recipe, is_answer: bool) -> bool {
        let (grid, slot) = (&recipe.grid, self.slot(0, is_answer));
        let is_easy = grid.cell_count() <= CELLS_FOR_A_CHILD
            || matches!(Level::of(grid), Some(Level::Kids | Level::Easy));
        let is_a_plain_puzzle = self.settings.paper.sheet == Sheet::Puzzle && !has_mud(recipe);
        is_easy
            && is_a_plain_puzzle
            && !self.is_brief(is_answer)
            && self.scale_in(&floors::arranged(grid, slot, 0.0), slot) >= SMALLEST_CELL_FOR_A_CHILD
    }

    fn scale_in(&self, grid: &Grid, room: Rect) -> f64 {
        Placement::fitting(self.outside_of_walls(grid), room).scale
    }

    /// In cells.
    pub(super) fn outside_of_walls(&self, grid: &Grid) -> Rect {
        grid.extent().grown(self.settings.look.thickness.in_cells() / 2.0)
    }

    /// The grid as it will lie, the room that it has with its signs, and their sizes, which grow with its cells.
    fn prepare(&self, recipe: &Recipe, room: Rect, is_answer: bool) -> (Grid, Rect, Style) {
        let usual = self.type_size(is_answer);
        let grid = floors::arranged(&recipe.grid, room, usual * 2.2);
        let cell = self.scale_in(&grid, room);
        // A very fine maze needs even that room.
        let is_padded =
            self.has_cards() && self.settings.paper.sheet == Sheet::Puzzle && cell > 2.0 * MILLIMETER;
        let room = inset(
            room,
            if is_padded && !self.is_brief(is_answer) { AWAY_FROM_THE_SCISSORS } else { 0.0 },
            0.0,
        );
        let picture = (room.width().min(room.height()) * 0.135).min(cell * 2.0).max(SMALLEST_PICTURE);
        let style = Style {
            type_size: (cell * 0.8).min(usual * 1.3).max(SMALLEST_TYPE),
            has_words: !self.is_brief(is_answer) || self.contents.answers.per_page <= 2,
            picture: self.is_for_a_child(recipe, is_answer).then_some(picture),
        };
        (grid, room, style)
    }

    /// Before the doors are known: the grid as it will lie, and the room that its walls are sure of.
    pub(super) fn room_for_walls(&self, grid: &Grid, is_answer: bool) -> (Grid, Rect) {
        let recipe = Recipe { grid: grid.clone(), ..self.settings.recipe.clone() };
        let room = self.captions(&recipe, 0, "", is_answer).room(self.slot(0, is_answer));
        let (grid, room, style) = self.prepare(&recipe, room, is_answer);
        let ends = style.picture.unwrap_or(style.type_size * ARROW) + 1.0;
        let sides = if style.has_words { ends.max(style.type_size * BESIDE) } else { ends };
        let room = match recipe.doors {
            _ if self.settings.paper.sheet == Sheet::Distances => room,
            Doors::Closed => room,
            Doors::TopBottom | Doors::Corners | Doors::Center => inset(room, 0.0, ends),
            _ => inset(room, sides, ends),
        };
        (grid, room)
    }

    /// About how many points a cell will have.
    pub(super) fn expected_scale(&self, grid: &Grid, is_answer: bool) -> f64 {
        let (grid, room) = self.room_for_walls(grid, is_answer);
        self.scale_in(&grid, room)
    }

    pub(super) fn place(&self, recipe: &Recipe, maze: &Maze, room: Rect, is_answer: bool) -> Placed {
        let ((grid, room, style), mut maze) = (self.prepare(recipe, room, is_answer), maze.clone());
        maze.grid = grid;
        self.place_in_style(maze, room, style)
    }

    /// Signs keep their size while the maze shrinks to make room for them, so they may then need other places.
    pub(super) fn place_in_style(&self, maze: Maze, room: Rect, style: Style) -> Placed {
        let (walls, mut clearing) = (self.outside_of_walls(&maze.grid), Clearing::around(&maze.grid));
        let mut scale = self.scale_in(&maze.grid, room);
        let (mut signs, mut bounds) = (Vec::new(), walls);
        for _ in 0..MOST_ROUNDS {
            clearing.margin = self.wall_width(&maze.grid, scale) / 2.0 + (1.5 / scale).min(0.1);
            let space = point(room.width(), room.height()) * (1.0 / scale);
            let mut around = Signs {
                placed: Vec::new(),
                clearing: &clearing,
                ruler: &self.ruler,
                bounds: walls,
                room: space,
            };
            around.place(&maze, &self.sizes(style, scale));
            (signs, bounds) = (around.placed, around.bounds);
            let too_much = ((bounds.width() - space.x) / walls.width())
                .max((bounds.height() - space.y) / walls.height());
            if too_much <= 1e-9 {
                break;
            }
            scale *= (0.999 - too_much).max(0.5);
        }
        let scale = scale.min(Placement::fitting(bounds, room).scale);
        // The walls lie in the middle, as far as the signs let them.
        let (least, most) = (room.min - bounds.min * scale, room.max - bounds.max * scale);
        let Point { x, y } = room.center() - walls.center() * scale;
        let place = Placement { scale, shift: point(x.max(least.x).min(most.x), y.max(least.y).min(most.y)) };
        Placed { maze, place, signs, bounds: place.rect(bounds) }
    }

    fn sizes(&self, Style { type_size, has_words, picture }: Style, scale: f64) -> Sizes {
        Sizes {
            arrow: (self.settings.paper.sheet == Sheet::Puzzle).then_some(type_size * ARROW / scale),
            word: has_words.then_some(type_size / scale),
            floor_name: type_size / scale,
            picture: picture.map(|diameter| diameter / scale),
        }
    }
}
