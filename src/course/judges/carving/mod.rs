//! Lessons 8, 9 and 12: a student's own builder.

mod any_rule;
mod depth_first;
mod findings;
mod messages;
mod rules;
mod run;
mod symptoms;

use std::sync::OnceLock;

use depth_first::Form;
use findings::{BuilderMeans, Context, Fault, Praise, Remark};
pub use run::Carver;
use run::Run;

use super::{Check, pass_if, pass_with_remark, squares};
use crate::base::error::Result;
use crate::base::words::Word;
use crate::course::Exam;
use crate::course::exam::LazyOutcome;
use crate::maze::calls::Call;
use crate::maze::{Builder, DiceKind, Maze, Means, Recipe, Seed};
use crate::player::{Animation, Timeline, Verdict};
use crate::runner;

const SIZES: [(usize, usize); 5] = [(3, 3), (7, 5), (4, 9), (6, 1), (16, 16)];
/// On a grid of this size, a recursion is tens of thousands of calls deep.
const HUGE: (usize, usize) = (400, 400);
const SEEDS_COMPARED: u64 = 20;
/// A loop with a few helper functions carves at no more depths of the call stack than this.
const MAX_DEPTHS_OF_A_LOOP: usize = 3;

/// The exam of lesson 8.
pub fn recursive(carver: Carver) -> Exam {
    Exam::new(&squares(&SIZES), move |recipe| {
        let run = Run::depth_first(&carver, recipe)?;
        let check = depth_first::check(&run, Form::Recursion)
            .and_then(|()| symptoms::check_is_random(&run))
            .map(|()| remark_on_recursion(&run));
        Ok(run.show(pass_with_remark(check, Praise::DepthFirst)))
    })
}

/// A recursion makes its carves at many depths of the call stack.
fn remark_on_recursion(run: &Run) -> Option<Remark> {
    let carves = run.calls.first.iter().filter(|note| matches!(note.call, Call::Carve(..)));
    let mut depths: Vec<usize> = carves.map(|note| note.stack_depth).collect();
    depths.sort_unstable();
    depths.dedup();
    let seems_a_loop = (1..=MAX_DEPTHS_OF_A_LOOP).contains(&depths.len());
    if seems_a_loop && run.is_large_enough_to_compare() { Some(Remark::NoRecursion) } else { None }
}

/// The exam of lesson 9.
pub fn own_stack(by_recursion: Carver, with_stack: Carver) -> Exam {
    let sizes = [&SIZES[..], &[HUGE]].concat();
    Exam::lazy(&squares(&sizes), move |recipe| {
        let run = Run::depth_first(&with_stack, recipe)?;
        let mut check = depth_first::check(&run, Form::Stack).and_then(|()| symptoms::check_is_random(&run));
        if check.is_ok() {
            let recursion = runner::as_trial(|| Run::depth_first(&by_recursion, recipe))?;
            check = depth_first::check_is_same_maze(&run, &recursion);
        }
        let verdict = pass_if(check, Praise::SameAsRecursion);
        Ok(LazyOutcome { has_failed: !verdict.passed, animate: Box::new(move || run.show(verdict)) })
    })
}

/// The exam of lesson 12.
pub fn invented(carver: Carver) -> Exam {
    // The comparison uses seeds of its own, so one is enough for all trials.
    let comparison = OnceLock::new();
    Exam::new(&squares(&SIZES), move |recipe| {
        let run = Run::any_rule(&carver, recipe)?;
        let usual_timelines = build_usual_mazes(recipe)?;
        let backtrackers_maze = &usual_timelines[0].finished;
        let check = any_rule::check(&run)
            .and_then(|()| symptoms::check_is_random(&run))
            .and_then(|()| check_is_new(&run, backtrackers_maze))
            .and_then(|()| comparison.get_or_init(|| compare_with_usual_builders(&run)).clone());
        let praise = match check {
            Ok(praise) => praise,
            Err(verdict) => return Ok(run.show(verdict)),
        };
        let verdict = Verdict::pass(praise).with_notes(remark_on_rule(&run));
        let mut timelines = vec![run.timeline()];
        timelines.extend(usual_timelines);
        Ok(Animation { verdict: Some(verdict), ..Animation::from_timelines(timelines) })
    })
}

fn build_usual_mazes(recipe: &Recipe) -> Result<Vec<Timeline>> {
    let mut timelines = Vec::new();
    for builder in Builder::usual() {
        // The backtracker gets the student's kind of dice, so that a copy of it gives the very same maze.
        let dice = if builder == Builder::default() { recipe.dice } else { DiceKind::ChaCha };
        let recipe = recipe.clone().with_builder(builder).with_dice(dice);
        timelines.push(Timeline::from_recipe(&recipe, Default::default(), Maze::DEFAULT_CELL_SIZE, 0)?);
    }
    Ok(timelines)
}

fn check_is_new(run: &Run, backtrackers_maze: &Maze) -> Check {
    if run.is_large_enough_to_compare() && run.maze == *backtrackers_maze {
        return Err(Verdict::fail(Fault::SameAsBacktracker));
    }
    Ok(())
}

/// Measures the student's mazes and those of the usual builders, over the same seeds.
fn compare_with_usual_builders(shown: &Run) -> Check<Praise> {
    let recipe = &shown.recipe;
    let mut own_means = Means::default();
    let mut usual_means: Vec<(Builder, Means)> =
        Builder::usual().map(|builder| (builder, Means::default())).collect();
    for seed in 1..=SEEDS_COMPARED {
        let recipe = recipe.with_seed(Seed::from_number(seed)).with_dice(DiceKind::ChaCha);
        let run = shown.trial(Run::any_rule, &recipe).expect("ChaCha accepts every seed");
        any_rule::check(&run)
            .map_err(|verdict| verdict.without_marks_or_step().in_context(Context::WithSeed(seed)))?;
        measure(&run.maze, &mut own_means);
        for (builder, means) in &mut usual_means {
            if let Ok(maze) = recipe.clone().with_builder(*builder).build() {
                measure(&maze, means);
            }
        }
    }

    let summarize = |builder, means: Means| BuilderMeans {
        builder,
        dead_ends: means.dead_ends(),
        wrong_turns: means.wrong_turns(),
    };
    let mut builders = vec![summarize(None, own_means)];
    for (builder, means) in usual_means {
        builders.push(summarize(Some(builder), means));
    }
    Ok(Praise::PerfectMazes { seeds: SEEDS_COMPARED, grid: recipe.grid.clone(), builders })
}

fn measure(maze: &Maze, means: &mut Means) {
    if let Some(report) = maze.report() {
        means.add(&report, report.solution().len());
    }
}

/// In a binary tree, each cell opens at most one of the walls above it and to its right.
fn remark_on_rule(run: &Run) -> Option<Remark> {
    let opens_at_most_one = |cell| run.maze.exits_where(cell, |next| next > cell).len() <= 1;
    let is_binary_tree = run.is_large_enough_to_compare() && run.maze.grid.cells().all(opens_at_most_one);
    if is_binary_tree { Some(Remark::BinaryTree) } else { None }
}
