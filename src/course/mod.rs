//! The course: judges what a student's program did.
//!
//! A judge sees only a drawing or a list of steps, never the source text. It gives an animation for the window,
//! with a verdict that names what is wrong and marks the place.

mod ink;
pub mod judges;
mod places;

use std::sync::Arc;

use crate::base::error::Result;
use crate::maze::{Doors, Grid, Recipe, Seed};
use crate::player::{Animation, Content, Verdict};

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

/// Runs a student's functions on a recipe's maze.
pub type Judge = Arc<dyn Fn(&Recipe) -> Result<Animation> + Send + Sync>;

/// A verdict that is reached, and an animation that is made only if someone will see it.
struct Judged {
    has_failed: bool,
    animate: Box<dyn FnOnce() -> Animation>,
}

type LazyJudge = Box<dyn Fn(&Recipe) -> Result<Judged> + Send + Sync>;

/// A judge, and the mazes that it is tried on besides the one on show.
pub struct Exam {
    judge: LazyJudge,
    trials: Vec<Recipe>,
}

impl Exam {
    /// Each grid is tried with a seed of its own.
    pub fn new(
        grids: &[Result<Grid>],
        judge: impl Fn(&Recipe) -> Result<Animation> + Send + Sync + 'static,
    ) -> Exam {
        Exam::lazy(grids, move |recipe| {
            let animation = judge(recipe)?;
            Ok(Judged { has_failed: animation.has_failed(), animate: Box::new(|| animation) })
        })
    }

    /// For trials so large that animating them would take as long as judging them.
    fn lazy(
        grids: &[Result<Grid>],
        judge: impl Fn(&Recipe) -> Result<Judged> + Send + Sync + 'static,
    ) -> Exam {
        let trial = |(grid, seed): (Result<Grid>, u64)| {
            Recipe::new(grid.expect("the trials are within the limits"), Seed::number(seed))
                .with_doors(Doors::Closed)
        };
        Exam { judge: Box::new(judge), trials: grids.iter().cloned().zip(1..).map(trial).collect() }
    }

    /// The maze on show if the program is right on all, and else the first on which it is wrong.
    pub fn sit(&self, shown: &Recipe) -> Result<(Recipe, Animation)> {
        let first = (self.judge)(shown)?.shown_for(shown)?;
        for trial in self.trials.iter().take_while(|_| !first.has_failed()) {
            let judged = (self.judge)(trial)?;
            if judged.has_failed {
                let mut other = judged.shown_for(trial)?;
                let which = format!("On another maze ({}, seed {}):", trial.grid, trial.seed);
                other.verdict = other.verdict.map(|verdict| verdict.after(&which));
                return Ok((trial.clone(), other));
            }
        }
        Ok((shown.clone(), first))
    }

    /// For the window's New seed. A lucky maze must not turn a failed lesson into a passed one.
    pub fn judge_after(self, overall: Verdict) -> Judge {
        Arc::new(move |recipe| {
            let mut animation = (self.judge)(recipe)?.shown_for(recipe)?;
            if !animation.has_failed() && !overall.passed {
                animation.verdict =
                    Some(Verdict::fail(&overall.message).after("Right on this maze, but not on all."));
            }
            Ok(animation)
        })
    }
}

impl Judged {
    /// If a student has carved the recipe's very maze, it has a link and can be printed.
    fn shown_for(self, recipe: &Recipe) -> Result<Animation> {
        let mut animation = (self.animate)();
        if let Content::Mazes(mazes) = &mut animation.content
            && let [only] = &mazes.timelines[..]
        {
            mazes.is_as_built = only.finished == recipe.build()?;
        }
        Ok(animation)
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
