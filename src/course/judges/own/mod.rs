//! A teacher's own exercise: does the student's function give the same results as the teacher's solution?
//!
//! The solution runs beforehand, on the mazes of `test_mazes.rs`, and `results.rs` keeps what it gave. So this judge
//! needs no solution, and it does not matter in which language the solution was written.

mod answer;
mod findings;
mod messages;
mod picture;
mod results;
mod test_mazes;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use answer::{Answer, Value};
pub use results::{Kind, Results};

use super::{Check, Draw, animate_verdict, check_drawable, pass_if, pass_with_remark, record_drawing};
use crate::base::error::{Error, Result};
use crate::course::Judge;
use crate::maze::{Maze, Recipe};
use crate::player::{Animation, DrawingPart, Timeline, Verdict};
use crate::runner;
use crate::turtle::Turtle;
use findings::{Context, Praise};
use results::{Output, TestCase};

/// The function that a student writes for an own exercise. The teacher's solution is such a function too.
#[derive(Clone)]
pub enum OwnFunction {
    Answer(answer::Function),
    Picture(Draw),
}

/// Judges a function by the results of the solution.
pub struct OwnExam {
    function: OwnFunction,
    results: Results,
}

impl OwnFunction {
    pub fn answer<A: Answer + 'static>(function: fn(&Maze) -> A) -> OwnFunction {
        OwnFunction::Answer(Arc::new(move |maze| function(maze).to_value(maze)))
    }

    pub fn picture(draw: fn(&mut Turtle, &Maze)) -> OwnFunction {
        OwnFunction::Picture(Arc::new(move |turtle, maze, _| draw(turtle, maze)))
    }

    fn kind(&self) -> Kind {
        match self {
            OwnFunction::Answer(_) => Kind::Answer,
            OwnFunction::Picture(_) => Kind::Picture,
        }
    }

    /// Runs a solution on all the test mazes. The error says on which of them it has failed, and how.
    pub fn results(&self) -> std::result::Result<Results, String> {
        let mut cases = Vec::new();
        for test_maze in test_mazes::all() {
            let maze = test_maze.build();
            let output = runner::as_trial(|| self.output_for(&maze))
                .map_err(|fault| fault.in_context(Context::OnMaze(test_maze)).message())?;
            cases.push(TestCase { maze: test_maze, output });
        }
        Ok(Results { kind: self.kind(), cases })
    }

    fn output_for(&self, maze: &Maze) -> Check<Output> {
        match self {
            OwnFunction::Answer(function) => answer::run(function, maze).0.map(Output::Answer),
            OwnFunction::Picture(draw) => {
                picture::read(&record_drawing(draw, maze, &[])).map(Output::Picture)
            }
        }
    }
}

impl OwnExam {
    pub fn new(function: OwnFunction, results: Results) -> Result<OwnExam> {
        if !results.are_complete() {
            return Err(Error::input(
                "The results of this exercise are damaged. Ask your teacher for a new copy.",
            ));
        }
        if function.kind() != results.kind {
            return Err(Error::input(messages::other_kind(results.kind)));
        }
        Ok(OwnExam { function, results })
    }

    /// Returns the smallest maze on which the function is wrong, or the usual maze if it is right on all.
    pub fn run(&self) -> (Recipe, Animation) {
        for case in &self.results.cases {
            let trial = runner::as_trial(|| self.judge_case(case));
            if trial.has_failed() {
                return (case.maze.recipe(), self.show_failure(trial, case));
            }
        }
        let shown = self.results.usual_case();
        (shown.maze.recipe(), self.judge_case(shown))
    }

    /// The function runs once more, this time with its output and its watched values.
    fn show_failure(&self, trial: Animation, case: &TestCase) -> Animation {
        // A function that hangs may still be running, so it is not started again.
        if trial.verdict.as_ref().is_some_and(|verdict| verdict.is_hang) {
            return trial;
        }
        // A program that loops over a `HashMap` can be lucky the second time.
        let second_run = self.judge_case(case);
        if second_run.has_failed() { second_run } else { trial }
    }

    fn judge_case(&self, case: &TestCase) -> Animation {
        let (mut animation, _) = self.judge(&case.maze.build(), Some(&case.output));
        if animation.has_failed() {
            animation.verdict = animation.verdict.map(|fault| fault.in_context(Context::OnMaze(case.maze)));
        }
        animation
    }

    /// Also returns the function's answer, if it gives one. With no `expected` output, it only has to finish.
    fn judge(&self, maze: &Maze, expected: Option<&Output>) -> (Animation, Option<Value>) {
        let timeline = Timeline::of_finished_maze(maze);
        let praise = Praise::RightOnAll { mazes: self.results.cases.len() };
        let (animation, given) = match &self.function {
            OwnFunction::Answer(function) => {
                let (given, log) = answer::run(function, maze);
                let check = match (&given, expected) {
                    (Err(fault), _) => Err(fault.clone()),
                    (Ok(given), Some(Output::Answer(right))) => answer::compare(maze, given, right),
                    (Ok(_), _) => Ok(()),
                };
                let given = given.ok();
                let verdict = pass_with_remark(check.map(|()| given.clone().map(Praise::AnswerHere)), praise);
                (animate_verdict(timeline.with_search_log(log), None, verdict), given)
            }
            OwnFunction::Picture(draw) => {
                let drawing = record_drawing(draw, maze, &[]);
                let check = match expected {
                    Some(Output::Picture(right)) => {
                        picture::check(&drawing, right, self.results.colors_count())
                    }
                    _ => drawing.check_finished(),
                };
                let student_drawing = Some((DrawingPart::Picture, draw.clone()));
                let animation = animate_verdict(timeline, student_drawing, pass_if(check, praise));
                // The maze has no steps of its own, so Play shows the turtle's commands.
                let strokes = Some(Box::new(drawing.step_by_step()));
                (Animation { strokes, opens_at_end: true, ..animation }, None)
            }
        };
        // A fault is mostly shown on a tiny maze, which would be lost on the usual canvas.
        (Animation { fills_canvas: true, ..animation }, given)
    }

    /// The judge for when the student chooses another maze. A lucky maze must not turn a failed exercise into a pass.
    pub fn into_judge(self, overall: Verdict) -> Judge {
        Arc::new(move |recipe| {
            check_drawable(recipe)?;
            runner::begin_new_page();
            let case = self.results.cases.iter().find(|case| case.maze.recipe() == *recipe);
            let (mut animation, context) = match case {
                Some(case) => (self.judge_case(case), Context::RightOnlyHere),
                None => {
                    let (animation, answer) = self.judge(&recipe.build()?, None);
                    (animation, Context::NoTestMaze(answer))
                }
            };
            if !animation.has_failed() && !overall.passed {
                animation.verdict = Some(overall.clone().without_marks_or_step().in_context(context));
            }
            Ok(animation)
        })
    }
}
