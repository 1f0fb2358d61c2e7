//! Lessons 5 to 7: does the drawing show just the walls that stand?
//!
//! `comparison` decides that from the picture alone. The other files look for the cause of a difference.

mod bugs;
mod comparison;
mod doors;
mod habits;
mod whole_picture;

use std::sync::Arc;

use super::{Check, Draw, Spot, carves_of, drawn_by, maze_to_draw, shown_with_strokes, squares, verdict};
use crate::course::drawn::Drawn;
use crate::course::watching::line_of;
use crate::course::{Exam, places};
use crate::maze::calls::Call;
use crate::maze::{Maze, Recipe};
use crate::player::{Role, Verdict};
use crate::turtle::Turtle;
use comparison::Comparison;
use habits::Habits;

const SIZES: [(usize, usize); 6] = [(5, 4), (3, 7), (12, 10), (9, 9), (6, 1), (1, 5)];

/// A student's function, and what it drew of a maze.
struct Work<'a> {
    recipe: &'a Recipe,
    maze: &'a Maze,
    draw: &'a Draw,
    drawn: Drawn,
}

pub fn walls(draw: fn(&mut Turtle, &Maze)) -> Exam {
    exam(
        move |_| Arc::new(move |turtle, maze, _| draw(turtle, maze)),
        |work| work.only_walls(&Comparison::of(work, &[]), || None),
        "Every wall that stands is drawn, and every passage is open.",
    )
}

pub fn three_bugs(draw: fn(&mut Turtle, &Maze, &[(Spot, Spot)])) -> Exam {
    let with_carves = move |recipe: &Recipe| -> Draw {
        let carves = carves_of(recipe);
        Arc::new(move |turtle, maze, _| {
            let so_far = carves.iter().filter(|&&(from, to)| maze.connected(from, to));
            draw(
                turtle,
                maze,
                &Vec::from_iter(so_far.map(|&(from, to)| (maze.row_col(from), maze.row_col(to)))),
            );
        })
    };
    exam(with_carves, bugs::check, "All three bugs are gone: the picture is the maze that was carved.")
}

pub fn doors(draw: fn(&mut Turtle, &Maze)) -> Exam {
    exam(
        move |_| Arc::new(move |turtle, maze, _| draw(turtle, maze)),
        doors::check,
        "A way in, a way out, and every other wall in its place.",
    )
}

fn exam(
    draw: impl Fn(&Recipe) -> Draw + Send + Sync + 'static,
    check: fn(&Work) -> Check,
    praise: &'static str,
) -> Exam {
    Exam::new(&squares(&SIZES), move |recipe| {
        let (timeline, draw) = (maze_to_draw(recipe, Maze::DEFAULT_CELL_SIZE)?, draw(recipe));
        let maze = &timeline.finished;
        let work = Work { recipe, maze, draw: &draw, drawn: drawn_by(&draw, maze, &[]) };
        let finding = work.came_to_its_end().and_then(|()| check(&work));
        let verdict = verdict(finding.map(|()| None), praise);
        let drawn = work.drawn;
        Ok(shown_with_strokes(timeline, (Role::Walls, draw), drawn, verdict))
    })
}

impl Work<'_> {
    fn came_to_its_end(&self) -> Check {
        let Some(trouble) = self.drawn.trouble.clone() else { return Ok(()) };
        Err(match self.drawn.calls.last.back().map(|last| last.call) {
            Some(Call::OffGrid(..)) => self.swapped_question().unwrap_or_else(|| {
                trouble.followed_by(
                    "Does a loop go one too far, or does a question ask about a cell beyond the edge?",
                )
            }),
            _ => trouble,
        })
    }

    /// One cell's corner, with the walls of the cell that mirrors it.
    fn swapped_question(&self) -> Option<Verdict> {
        self.drawn.calls.first.windows(2).find_map(|pair| {
            let (Call::Corner(here), Call::HasWall(asked, _)) = (pair[0].call, pair[1].call) else {
                return None;
            };
            let ((row, col), asked) = (places::spot(self.maze, here), places::spot(self.maze, asked));
            let message = format!(
                "This takes the corner of ({row}, {col}), and then line {} asks about the walls of \
                 {asked:?}. In one of the two, row and col have changed places.",
                pair[1].line.line()
            );
            (row != col && asked == (col, row)).then(|| Verdict::fail(message).by(line_of(&pair[0])))
        })
    }

    /// The first cause that explains the difference. `own_cause` knows the lesson's own mistakes.
    fn only_walls(&self, comparison: &Comparison, own_cause: impl FnOnce() -> Option<Verdict>) -> Check {
        let drawn = &self.drawn;
        if comparison.is_right() {
            return comparison.nothing_is_hidden(self);
        }
        let missing = Vec::from_iter(comparison.missing.iter().map(|&(_, curve)| curve));
        let what =
            if drawn.ink.strokes().count() > missing.len() { "some of the walls" } else { "the walls" };
        // A pen that is up at some walls, and down at some passages, obeys the wrong question.
        let obeys_a_question = !comparison.blocked.is_empty() && comparison.strays.is_empty();
        let cause = drawn
            .unseen(&missing, what)
            .filter(|_| !obeys_a_question)
            .or_else(|| comparison.unwanted(self).find_map(|stroke| drawn.on_the_way(stroke)))
            .or_else(|| drawn.cut_through(&missing))
            .or_else(|| self.swapped_question())
            .or_else(|| whole_picture::displacement(self))
            .or_else(|| comparison.outline_of_a_fill(self))
            .or_else(own_cause)
            .or_else(|| Habits::of(self.maze, drawn)?.fault(comparison));
        let verdict = cause.unwrap_or_else(|| comparison.symptom(self));
        Err(if verdict.marks.is_empty() { verdict.at(comparison.spots()) } else { verdict })
    }
}
