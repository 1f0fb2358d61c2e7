//! A Predict question as a whole class gets it: a picture and some choices, with no seed and no step.

use super::layout::CanvasSize;
use super::playhead::Motion;
use super::{Content, Mode, Player, overlay};
use crate::base::geometry::{Placement, Point};
use crate::maze::explain::{Answer, Question};
use crate::maze::{Cell, Maze};
use crate::picture::{Look, MazePicture, Scene};

/// The picture is drawn for a screen on which a cell has this many pixels, so that its numbers are not left out.
const CELL_PIXELS: f64 = 30.0;
/// The longer side of that screen stays between these lengths.
const MIN_SCREEN_PIXELS: f64 = 400.0;
const MAX_SCREEN_PIXELS: f64 = 2400.0;
/// The picture has more pixels than that screen, so that it is sharp on a phone and on a projector.
const SHARPNESS: f64 = 3.0;
const MAX_PICTURE_PIXELS: f64 = 3000.0;

pub struct ClassQuestion {
    /// The order of a scene's marks can give the answer away, so students must get only its pixels.
    pub scene: Scene,
    pub sheet: QuestionSheet,
    /// The numbers of the right cells, or the index of the right option.
    pub answer: Vec<usize>,
    pub why: String,
}

/// What a student may know before the answer is shown. Lengths are in the picture's pixels, from its top left.
#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct QuestionSheet {
    /// The name of the algorithm.
    pub title: String,
    pub text: String,
    pub size: [usize; 2],
    pub cell_size: f64,
    /// A picture that is zoomed in begins here.
    pub focus: [usize; 2],
    /// A question has either options, or cells to tap.
    pub options: Vec<String>,
    pub cells: Vec<SheetCell>,
    pub takes_several: bool,
}

/// If the picture shows the walls and the network, each cell is listed twice.
#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub struct SheetCell {
    pub number: usize,
    pub name: String,
    pub at: [usize; 2],
}

impl Player {
    /// The question at which the animation has stopped, unless its answer has been shown.
    pub fn class_question(&self, look: Look) -> Option<ClassQuestion> {
        let (quiz, question) = self.question()?;
        if quiz.reply.is_some() {
            return None;
        }
        let now = &self.mazes()?.focused().now;
        let maze = &now.maze;
        let frame = MazePicture::frame(maze, look.view);
        let longer_side = frame.width().max(frame.height());
        let screen = (longer_side / maze.cell_size * CELL_PIXELS).clamp(MIN_SCREEN_PIXELS, MAX_SCREEN_PIXELS);
        let scene = self.scene_of_question(look, screen)?;

        let scale = (screen * SHARPNESS).min(MAX_PICTURE_PIXELS) / longer_side;
        let size = [frame.width(), frame.height()].map(|length| (length * scale).ceil() as usize);
        let view = scene.view(size[0], size[1]);
        let panes: Vec<Placement> =
            MazePicture::pane_placements(maze, look.view).into_iter().map(|pane| pane.then(view)).collect();
        let to_pixel = |at: Point| [at.x.round() as usize, (size[1] as f64 - at.y).round() as usize];

        let mut cells = Vec::new();
        for pane in &panes {
            for cell in cells_to_tap(maze, question) {
                let at = to_pixel(pane.point(maze.grid.center(cell)));
                cells.push(SheetCell { number: cell.index(), name: now.moment().name(cell), at });
            }
        }
        let last_cell = now.last_step.map_or(maze.start(), |step| step.cells().1);
        let (options, answer) = match &question.answer {
            Answer::Choice { options, right } => (options.clone(), vec![*right]),
            answer => (Vec::new(), answer.cells().iter().map(|cell| cell.index()).collect()),
        };
        let sheet = QuestionSheet {
            title: now.algorithm.code().first().map_or("", |code| code.title).into(),
            text: self.sentence(look).text,
            size,
            cell_size: panes[0].scale,
            focus: to_pixel(panes[0].point(maze.grid.center(marked_cell(question).unwrap_or(last_cell)))),
            options,
            cells,
            takes_several: matches!(question.answer, Answer::AllOf(_)),
        };
        Some(ClassQuestion { scene, sheet, answer, why: question.why.clone() })
    }

    /// Draws only the maze in focus, for a square screen of this size, and without the cells that the teacher has clicked.
    fn scene_of_question(&self, look: Look, screen: f64) -> Option<Scene> {
        let mut player = self.clone();
        if let Mode::Predict(quiz) = &mut player.mode {
            quiz.chosen.clear();
        }
        let mazes = player.mazes()?;
        let maze = &mazes.focused().now.maze;
        let room = CanvasSize { width: screen, height: Some(screen), zoom: 1.0 };
        let cell_pixels = room.scale(MazePicture::frame(maze, look.view)) * maze.cell_size;
        let mut picture = MazePicture::new(maze, look, cell_pixels);
        picture.is_on_screen = true;
        let marks = player.draw_maze(&mut picture, mazes, mazes.focus, room);
        Some(picture.finish(|cell| overlay::floor_color(&marks, cell, look.background)))
    }

    /// Plays the one step that the question is about, and then waits, so that the class can look at it.
    pub fn play_asked_step(&mut self) {
        if self.question().is_some()
            && let Mode::Predict(quiz) = &mut self.mode
            && let Content::Mazes(mazes) = &self.animation.content
        {
            quiz.skip();
            quiz.ask_later(mazes);
            self.playhead.motion = Motion::GlidingTo(self.playhead.step() + 1);
        }
    }
}

/// The cells are in the order of their numbers, which says nothing about the answer.
fn cells_to_tap(maze: &Maze, question: &Question) -> Vec<Cell> {
    if matches!(question.answer, Answer::Choice { .. }) {
        return Vec::new();
    }
    let is_offered = |cell: &Cell| question.candidates.is_empty() || question.candidates.contains(cell);
    maze.grid.cells().filter(is_offered).collect()
}

/// A cell at the wall, the room or the circles that the picture marks.
fn marked_cell(question: &Question) -> Option<Cell> {
    match question.wall.or(question.room) {
        Some((cell, _)) => Some(cell),
        None => question.candidates.iter().copied().min(),
    }
}
