//! Tries a student's program on several mazes, and looks for a pattern in those on which it is wrong.

mod findings;
mod messages;

use std::sync::Arc;

use crate::base::error::Result;
use crate::maze::{Builder, Doors, Grid, Recipe, Seed};
use crate::player::{Animation, CodeLanguage, Content, Verdict};
use crate::runner;
use findings::{Cause, Context};

/// With this many mazes of one size, luck seldom looks like a pattern.
const SEEDS_FOR_A_PATTERN: u64 = 4;
/// On a smaller maze, a wrong program is too often right by chance.
const MIN_CELLS_FOR_A_PATTERN: usize = 40;
/// On a larger maze, looking for a pattern would take too long.
const MAX_CELLS_FOR_A_PATTERN: usize = 400;

/// Up to this many cells, a correct recursion always fits on the call stack, and recording its calls is quick.
pub(super) fn max_cells_to_trace() -> usize {
    match CodeLanguage::current() {
        CodeLanguage::Rust => 1600,
        // Python allows 1,000 calls, and the checker itself needs a few of them.
        CodeLanguage::Python => 900,
    }
}

/// Runs a student's functions on a recipe's maze.
pub type Judge = Arc<dyn Fn(&Recipe) -> Result<Animation> + Send + Sync>;

type LazyJudge = Box<dyn Fn(&Recipe) -> Result<LazyOutcome> + Send + Sync>;

/// The outcome on one maze. Its animation is made only if someone will see it.
pub(super) struct LazyOutcome {
    pub has_failed: bool,
    pub animate: Box<dyn FnOnce() -> Animation>,
}

impl From<Animation> for LazyOutcome {
    fn from(animation: Animation) -> LazyOutcome {
        LazyOutcome { has_failed: animation.has_failed(), animate: Box::new(|| animation) }
    }
}

impl LazyOutcome {
    fn into_animation(self, recipe: &Recipe) -> Result<Animation> {
        let mut animation = (self.animate)();
        // If a student has carved the same maze as the recipe does, that maze has a link and can be printed.
        if let Content::Mazes(mazes) = &mut animation.content
            && let [timeline] = &mazes.timelines[..]
        {
            mazes.is_as_built = timeline.finished == recipe.build()?;
        }
        Ok(animation)
    }
}

/// A judge, and the mazes that it tries a program on besides the one that is shown.
pub struct Exam {
    judge: LazyJudge,
    test_mazes: Vec<Recipe>,
}

impl Exam {
    /// Each grid becomes a test maze with a seed of its own. A verdict that does not depend on the maze needs none.
    pub fn new(
        grids: &[Result<Grid>],
        judge: impl Fn(&Recipe) -> Result<Animation> + Send + Sync + 'static,
    ) -> Exam {
        Exam::lazy(grids, move |recipe| judge(recipe).map(LazyOutcome::from))
    }

    /// Use this if a test maze is so large that animating it would take as long as judging it.
    pub(super) fn lazy(
        grids: &[Result<Grid>],
        judge: impl Fn(&Recipe) -> Result<LazyOutcome> + Send + Sync + 'static,
    ) -> Exam {
        let test_mazes = grids.iter().zip(1..).map(|(grid, seed)| test_maze(grid.clone(), seed)).collect();
        Exam { judge: Box::new(judge), test_mazes }
    }

    /// Adds a maze in which some cells have four passages. The usual builder hardly ever makes such a cell.
    pub fn with_crossings(mut self) -> Exam {
        self.test_mazes.push(test_maze(Grid::square(9, 7), 1).with_builder(Builder::Prim));
        self
    }

    /// Adds mazes that a known mistake needs to show itself. Each is given as its columns, rows and seed.
    pub fn with_test_mazes(mut self, mazes: &[(usize, usize, u64)]) -> Exam {
        for &(cols, rows, seed) in mazes {
            self.test_mazes.push(test_maze(Grid::square(cols, rows), seed));
        }
        self
    }

    /// Returns the first maze on which the program is wrong, or the maze that is shown if it is right on all.
    pub fn run(&self, shown: &Recipe) -> Result<(Recipe, Animation)> {
        let mut animation = (self.judge)(shown)?.into_animation(shown)?;
        if self.test_mazes.is_empty() {
            return Ok((shown.clone(), animation));
        }
        if animation.has_failed() {
            animation.verdict = animation.verdict.map(|verdict| self.explain_on_shown_maze(verdict, shown));
            return Ok((shown.clone(), animation));
        }

        let mut test_mazes = self.test_mazes.clone();
        if is_small(shown) {
            test_mazes.insert(0, usual_maze());
        }
        for recipe in test_mazes {
            let judged = self.trial(&recipe)?;
            if judged.has_failed {
                let mut failed = self.show_failure(judged, &recipe)?;
                failed.verdict =
                    failed.verdict.map(|verdict| self.explain_on_test_maze(verdict, shown, &recipe));
                return Ok((recipe, failed));
            }
        }
        Ok((shown.clone(), animation))
    }

    /// Judges a maze that is not on show.
    fn trial(&self, recipe: &Recipe) -> Result<LazyOutcome> {
        runner::as_trial(|| (self.judge)(recipe))
    }

    /// A test maze on which the program is wrong takes the place of the usual one. So the program runs on it once
    /// more, this time with its output and its watched values.
    fn show_failure(&self, trial: LazyOutcome, recipe: &Recipe) -> Result<Animation> {
        runner::begin_new_page();
        let first_run = trial.into_animation(recipe)?;
        // A function that hangs may still be running, so it is not started again.
        if first_run.verdict.as_ref().is_some_and(|verdict| verdict.is_hang) {
            return Ok(first_run);
        }
        // A program that loops over a `HashMap` can be lucky the second time.
        let second_run = (self.judge)(recipe)?;
        if second_run.has_failed { second_run.into_animation(recipe) } else { Ok(first_run) }
    }

    /// The judge for when the student chooses another maze. A lucky maze must not turn a failed lesson into a pass.
    pub fn into_judge(self, overall: Verdict) -> Judge {
        Arc::new(move |recipe| {
            runner::begin_new_page();
            let mut animation = (self.judge)(recipe)?.into_animation(recipe)?;
            if !animation.has_failed() && !overall.passed {
                let verdict = overall.clone().without_marks_or_step().in_context(Context::RightOnlyHere);
                animation.verdict = Some(verdict);
            }
            Ok(animation)
        })
    }

    fn explain_on_shown_maze(&self, mut verdict: Verdict, shown: &Recipe) -> Verdict {
        // A function that hangs may still be running, so it is not started again.
        if verdict.is_hang {
            return verdict;
        }
        // A cause hardly shows on a small maze, and on a huge one the judges take the size for the cause.
        let is_unusual = is_small(shown) || shown.grid.cell_count() > max_cells_to_trace();
        if is_unusual && let Some(clearer) = self.fault_on(&usual_maze()) {
            verdict = clearer
                .in_context(Context::UsualMazeToo { grid: usual_maze().grid })
                .with_marks(verdict.marks)
                .at_step(verdict.step);
        }
        if !verdict.is_certain && !verdict.is_hang && self.needs_as_many_rows_as_columns(shown) {
            verdict = verdict.with_only_cause(Cause::RowsAndColumnsSwapped);
        }
        verdict
    }

    fn explain_on_test_maze(&self, verdict: Verdict, shown: &Recipe, failed: &Recipe) -> Verdict {
        let verdict = verdict.in_context(Context::OtherMaze {
            grid: failed.grid.clone(),
            seed: failed.seed.clone(),
            builder: failed.builder,
        });
        if !verdict.is_hang
            && let Some(cause) = self.cause_in_the_size(shown, failed)
        {
            return verdict.with_only_cause(cause);
        }
        verdict
    }

    fn fault_on(&self, recipe: &Recipe) -> Option<Verdict> {
        let judged = self.trial(recipe).ok()?;
        if judged.has_failed { (judged.animate)().verdict } else { None }
    }

    fn needs_as_many_rows_as_columns(&self, shown: &Recipe) -> bool {
        let Some((cols, rows)) = size_for_a_pattern(&shown.grid) else { return false };
        self.always_passes(7, 7) && self.always_passes(13, 13) && self.always_fails(cols, rows)
    }

    /// Why a program that is right on the maze that is shown may be wrong on one of another size.
    fn cause_in_the_size(&self, shown: &Recipe, failed: &Recipe) -> Option<Cause> {
        let (cols, rows) = size_for_a_pattern(&shown.grid)?;
        let (failed_cols, failed_rows) = cols_and_rows(&failed.grid)?;
        if failed.grid.cell_count() > MAX_CELLS_FOR_A_PATTERN {
            return None;
        }
        if failed_rows == 1 {
            return Some(Cause::SingleRow);
        }
        if failed_cols == 1 {
            return Some(Cause::SingleColumn);
        }
        let similar_sizes = [
            (cols + 2, rows),
            (cols, rows + 2),
            (cols.saturating_sub(2), rows),
            (cols, rows.saturating_sub(2)),
        ];
        let fails_at_a_similar_size = similar_sizes.iter().any(|&(cols, rows)| self.always_fails(cols, rows));
        if fails_at_a_similar_size && self.always_passes(cols, rows) {
            return Some(Cause::HardCodedSize { grid: shown.grid.clone() });
        }
        None
    }

    fn always_passes(&self, cols: usize, rows: usize) -> bool {
        (1..=SEEDS_FOR_A_PATTERN).all(|seed| self.passes(cols, rows, seed) == Ok(true))
    }

    fn always_fails(&self, cols: usize, rows: usize) -> bool {
        (1..=SEEDS_FOR_A_PATTERN).all(|seed| self.passes(cols, rows, seed) == Ok(false))
    }

    fn passes(&self, cols: usize, rows: usize, seed: u64) -> Result<bool> {
        let judged = self.trial(&closed_maze(Grid::square(cols, rows)?, seed))?;
        Ok(!judged.has_failed)
    }
}

fn closed_maze(grid: Grid, seed: u64) -> Recipe {
    Recipe::new(grid, Seed::from_number(seed)).with_doors(Doors::Closed)
}

fn test_maze(grid: Result<Grid>, seed: u64) -> Recipe {
    closed_maze(grid.expect("every test maze is within the limits"), seed)
}

/// The maze that most lessons show.
fn usual_maze() -> Recipe {
    test_maze(Grid::square(12, 10), 42)
}

fn is_small(recipe: &Recipe) -> bool {
    recipe.grid.cell_count() < MIN_CELLS_FOR_A_PATTERN && recipe.grid.length_for_setting("cols").is_some()
}

/// The columns and rows of a grid that has them and is flat.
fn cols_and_rows(grid: &Grid) -> Option<(usize, usize)> {
    if grid.is_lattice() {
        return None;
    }
    Some((grid.length_for_setting("cols")?, grid.length_for_setting("rows")?))
}

/// The columns and rows of a grid, if it is worth comparing with grids of other sizes.
fn size_for_a_pattern(grid: &Grid) -> Option<(usize, usize)> {
    let is_medium = (MIN_CELLS_FOR_A_PATTERN..=MAX_CELLS_FOR_A_PATTERN).contains(&grid.cell_count());
    if is_medium { cols_and_rows(grid) } else { None }
}
