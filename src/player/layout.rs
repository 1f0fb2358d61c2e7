//! How much room the picture has, and where each maze goes in it.

use super::mazes::Mazes;
use super::{Mode, Player};
use crate::base::geometry::{Placement, Point, Rect, point};
use crate::maze::Maze;
use crate::picture::{MazePicture, View};

/// A turtle's canvas always shows at least this rectangle.
pub const MIN_CANVAS: Rect = Rect { min: point(-200.0, -160.0), max: point(200.0, 160.0) };

/// A screen has no room to spare, so it shows only this much. Seed 42's maze just fills it.
const MIN_SCREEN: Rect = Rect { min: point(-170.0, -145.0), max: point(170.0, 130.0) };
/// On a screen, this part of a maze's top margin is cut off if nothing is written there.
const TOP_MARGIN_TO_CUT: f64 = 0.7;

/// If mazes side by side have smaller cells than this many pixels, a question shows its own maze alone.
const MIN_CELL_PIXELS_FOR_QUESTIONS: f64 = 22.0;

/// The room above and below a maze for its name and its caption, as multiples of the text size.
const NAME_HEIGHT: f64 = 1.2;
const CAPTION_HEIGHT: f64 = 4.2;
/// In a saved picture, mazes are arranged to suit a slide of 4:3.
const SLIDE_HEIGHT_TO_WIDTH: f64 = 0.75;

/// The room for the picture, in pixels of an ordinary screen. A saved picture has no fixed height: it is as high as it needs to be.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct CanvasSize {
    pub width: f64,
    pub height: Option<f64>,
    /// Zooming in makes the picture this many times larger than its room.
    pub zoom: f64,
}

impl Default for CanvasSize {
    fn default() -> CanvasSize {
        CanvasSize::from_width(800)
    }
}

impl CanvasSize {
    pub fn from_width(width: usize) -> CanvasSize {
        CanvasSize { width: width as f64, height: None, zoom: 1.0 }
    }

    pub(super) fn is_for_file(self) -> bool {
        self.height.is_none()
    }

    /// How many pixels one unit has when `frame` is shown as large as fits, before any zoom.
    pub(super) fn scale(self, frame: Rect) -> f64 {
        let scale_for_width = self.width / frame.width();
        match self.height {
            Some(height) => scale_for_width.min(height / frame.height()),
            None => scale_for_width,
        }
    }
}

/// Where each maze goes in the scene.
pub struct Layout {
    /// The rectangle around all the mazes and their texts.
    pub frame: Rect,
    /// The index of each maze that is shown, and how far that maze is moved from the origin.
    pub offsets: Vec<(usize, Point)>,
    /// The rectangle around one maze, without its texts.
    pub maze_frame: Rect,
    /// The rectangle around one maze, with its texts.
    pub slot: Rect,
    pub text_size: f64,
}

impl Layout {
    pub fn new(player: &Player, mazes: &Mazes, view: View, room: CanvasSize) -> Layout {
        if mazes.timelines.len() == 1 {
            return Layout::alone(player, mazes, view, room);
        }
        let side_by_side = Layout::side_by_side(mazes, view, room);
        let cell_pixels = room.scale(side_by_side.frame) * mazes.focused().finished.cell_size;
        let needs_more_room = match player.mode {
            Mode::Walk(_) => true,
            Mode::Predict(_) => cell_pixels < MIN_CELL_PIXELS_FOR_QUESTIONS,
            Mode::Watch | Mode::Edit(_) => false,
        };
        if needs_more_room && !room.is_for_file() {
            Layout::alone(player, mazes, view, room)
        } else {
            side_by_side
        }
    }

    /// Shows only the maze in focus.
    fn alone(player: &Player, mazes: &Mazes, view: View, room: CanvasSize) -> Layout {
        let maze = &mazes.focused().finished;
        let maze_frame = MazePicture::frame(maze, view);
        // In Edit, a legend can appear at any moment, and the maze must not move under the pencil.
        let needs_top_margin = has_legend(maze, view) || player.is_editing();
        let frame = if player.animation.fills_canvas {
            maze_frame
        } else if room.is_for_file() {
            maze_frame.union(MIN_CANVAS)
        } else if needs_top_margin {
            maze_frame.union(MIN_SCREEN)
        } else {
            without_top_margin(maze_frame, maze).union(MIN_SCREEN)
        };
        Layout {
            frame,
            offsets: vec![(mazes.focus, Point::ORIGIN)],
            maze_frame,
            slot: maze_frame,
            text_size: 0.0,
        }
    }

    /// Chooses the number of columns that makes the mazes largest.
    fn side_by_side(mazes: &Mazes, view: View, room: CanvasSize) -> Layout {
        let maze_count = mazes.timelines.len();
        let maze = &mazes.focused().finished;
        let mut maze_frame = MazePicture::frame(maze, view);
        let text_size = maze_frame.width().min(maze_frame.height() * 1.6) / 15.0;
        // A maze's name may reach into its top margin, unless a legend is there.
        if mazes.is_race() || has_legend(maze, view) {
            maze_frame.max.y += text_size * 0.5;
        }
        let height = room.height.unwrap_or(room.width * SLIDE_HEIGHT_TO_WIDTH);
        let room = CanvasSize { height: Some(height), ..room };
        (1..=maze_count)
            .filter(|&columns| maze_count.is_multiple_of(columns))
            .map(|columns| Layout::in_columns(columns, maze_count, maze_frame, text_size))
            .max_by(|a, b| room.scale(a.frame).total_cmp(&room.scale(b.frame)))
            .expect("one column is always possible")
    }

    fn in_columns(columns: usize, maze_count: usize, maze_frame: Rect, text_size: f64) -> Layout {
        let slot = Rect {
            min: maze_frame.min - point(0.0, text_size * CAPTION_HEIGHT),
            max: maze_frame.max + point(0.0, text_size * NAME_HEIGHT),
        };
        let mut frame = slot;
        let mut offsets = Vec::new();
        for index in 0..maze_count {
            let col = index % columns;
            let row = index / columns;
            let offset = point(col as f64 * slot.width(), row as f64 * -slot.height());
            frame = frame.union(Placement::shifted(offset).rect(slot));
            offsets.push((index, offset));
        }
        Layout { frame, offsets, maze_frame, slot, text_size }
    }
}

fn has_legend(maze: &Maze, view: View) -> bool {
    maze.has_mud() || view == View::Distance
}

fn without_top_margin(mut frame: Rect, maze: &Maze) -> Rect {
    let margin = MazePicture::frame(maze, View::Walls).max.y - maze.grid.bounds().max.y * maze.cell_size;
    frame.max.y -= margin * TOP_MARGIN_TO_CUT;
    frame
}
