//! Runs a student's drawing function on each maze of the exam.

use crate::course::Exam;
use crate::course::judges::{Draw, animate_verdict_with_strokes, maze_to_draw, record_drawing, squares};
use crate::course::recorded_drawing::RecordedDrawing;
use crate::maze::{Maze, Recipe};
use crate::player::{DrawingPart, Verdict};

const SIZES: [(usize, usize); 6] = [(5, 4), (3, 7), (12, 10), (9, 9), (6, 1), (1, 5)];

/// A student's function, and what it drew of one maze.
pub struct WallDrawing<'a> {
    pub recipe: &'a Recipe,
    pub maze: &'a Maze,
    pub draw: &'a Draw,
    pub drawing: &'a RecordedDrawing,
}

/// `draw_for` gives the function that draws the maze of a recipe.
pub fn exam(
    draw_for: impl Fn(&Recipe) -> Draw + Send + Sync + 'static,
    judge: fn(&WallDrawing) -> Verdict,
) -> Exam {
    Exam::new(&squares(&SIZES), move |recipe| {
        let timeline = maze_to_draw(recipe, Maze::DEFAULT_CELL_SIZE)?;
        let maze = &timeline.finished;
        let draw = draw_for(recipe);
        let drawing = record_drawing(&draw, maze, &[]);
        let verdict = judge(&WallDrawing { recipe, maze, draw: &draw, drawing: &drawing });
        Ok(animate_verdict_with_strokes(timeline, (DrawingPart::Walls, draw), drawing, verdict))
    })
}
