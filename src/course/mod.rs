//! The course: judges what a student's program did.
//!
//! A judge sees only a drawing or a list of steps, never the source text. It gives an act for the window,
//! with a verdict that names what is wrong and marks the place.

mod ink;
pub mod judges;
mod places;

use std::sync::Arc;

use crate::base::error::Result;
use crate::maze::{Doors, Grid, Recipe, Seed, Size};
use crate::playback::{Act, Recast, Verdict};

/// Each lesson's folder and title.
pub const LESSONS: [(&str, &str); 12] = [
    ("01_turtle", "Meet the turtle"),
    ("02_seed", "One seed, one maze"),
    ("03_larger", "Make it larger"),
    ("04_grid", "A grid as a list of lists"),
    ("05_walls", "Draw the walls"),
    ("06_bugs", "Find the three bugs"),
    ("07_doors", "An entrance and an exit"),
    ("08_recursion", "Carve by recursion"),
    ("09_stack", "A stack of your own"),
    ("10_search", "Breadth-first search"),
    ("11_graph", "A maze is a graph"),
    ("12_invent", "Invent a builder"),
];

/// A judge, and the mazes that it is tried on besides the one on show.
pub struct Exam {
    judge: Recast,
    trials: Vec<Recipe>,
}

impl Exam {
    /// Each size is tried with a seed of its own.
    pub fn new(sizes: &[Size], judge: impl Fn(&Recipe) -> Result<Act> + Send + Sync + 'static) -> Exam {
        let trial = |(size, seed)| {
            Recipe::new(Grid::of(size).expect("the trials are within the limits"), Seed::number(seed))
                .with_doors(Doors::Closed)
        };
        Exam { judge: Arc::new(judge), trials: sizes.iter().zip(1..).map(trial).collect() }
    }

    /// The maze on show if the program is right on all, and else the first on which it is wrong.
    pub fn sit(&self, shown: &Recipe) -> Result<(Recipe, Act)> {
        let act = (self.judge)(shown)?;
        for trial in self.trials.iter().take_while(|_| act.has_passed()) {
            let mut other = (self.judge)(trial)?;
            if let Some(verdict) = other.verdict.as_mut().filter(|verdict| !verdict.passed) {
                verdict.message =
                    format!("On another maze ({}, seed {}): {}", trial.grid, trial.seed, verdict.message);
                return Ok((trial.clone(), other));
            }
        }
        Ok((shown.clone(), act))
    }

    /// For the window's New seed. A lucky maze must not turn a failed lesson into a passed one.
    pub fn recast(&self, overall: Verdict) -> Recast {
        let judge = self.judge.clone();
        Arc::new(move |recipe| {
            let mut act = judge(recipe)?;
            if act.has_passed() && !overall.passed {
                act.verdict =
                    Some(Verdict::fail(format!("Right on this maze, but not on all. {}", overall.message)));
            }
            Ok(act)
        })
    }
}

/// The one line that tells a verdict. The `lessons` command reads it back.
pub fn verdict_line(lesson: usize, verdict: &Verdict) -> String {
    let message = verdict.message.split_whitespace().collect::<Vec<_>>().join(" ");
    format!("Lesson {lesson}: {}. {message}", if verdict.passed { "passed" } else { "not yet" })
}

pub fn read_verdict_line(lesson: usize, line: &str) -> Option<Verdict> {
    let (outcome, message) = line.rsplit_once(&format!("Lesson {lesson}: "))?.1.split_once(". ")?;
    Some(Verdict { passed: outcome == "passed", ..Verdict::fail(message.trim()) })
}
