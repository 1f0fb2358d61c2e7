//! Tries a student's program on several mazes, and looks for a pattern in those on which it is wrong.

use std::sync::Arc;

use crate::base::error::Result;
use crate::base::words::Word;
use crate::maze::{Builder, Doors, Grid, Recipe, Seed};
use crate::player::{Animation, Content, Verdict};

/// With so many mazes of a size, luck seldom looks like a pattern.
const SEEDS_FOR_A_PATTERN: u64 = 4;
const FEWEST_CELLS_FOR_A_PATTERN: usize = 40;
/// On a larger maze, looking for one would take long.
const MOST_CELLS_FOR_A_PATTERN: usize = 400;
/// With no more cells than this, a sound recursion always has room, and noting its calls costs no time.
pub(super) const SHALLOW: usize = 1600;

/// Runs a student's functions on a recipe's maze.
pub type Judge = Arc<dyn Fn(&Recipe) -> Result<Animation> + Send + Sync>;

/// A verdict that is reached, and an animation that is made only if someone will see it.
pub(super) struct Judged {
    pub has_failed: bool,
    pub animate: Box<dyn FnOnce() -> Animation>,
}

type LazyJudge = Box<dyn Fn(&Recipe) -> Result<Judged> + Send + Sync>;

/// A judge, and the mazes that it is tried on besides the one on show.
pub struct Exam {
    judge: LazyJudge,
    trials: Vec<Recipe>,
    /// A function, so that the page, whose lessons have no trials, is built without the search for patterns.
    sitting: fn(&Exam, &Recipe) -> Result<(Recipe, Animation)>,
}

impl Exam {
    /// For a verdict that is the same on every maze.
    pub fn without_trials(judge: impl Fn(&Recipe) -> Result<Animation> + Send + Sync + 'static) -> Exam {
        Exam {
            judge: Box::new(move |recipe| judge(recipe).map(Judged::from)),
            trials: Vec::new(),
            sitting: |exam, shown| Ok((shown.clone(), (exam.judge)(shown)?.shown_for(shown)?)),
        }
    }

    /// Each grid is tried with a seed of its own.
    pub fn new(
        grids: &[Result<Grid>],
        judge: impl Fn(&Recipe) -> Result<Animation> + Send + Sync + 'static,
    ) -> Exam {
        Exam::lazy(grids, move |recipe| judge(recipe).map(Judged::from))
    }

    /// For trials so large that animating them would take as long as judging them.
    pub(super) fn lazy(
        grids: &[Result<Grid>],
        judge: impl Fn(&Recipe) -> Result<Judged> + Send + Sync + 'static,
    ) -> Exam {
        let grids = grids.iter().cloned().map(|grid| grid.expect("the trials are within the limits"));
        Exam {
            judge: Box::new(judge),
            sitting: Exam::sit_all,
            trials: grids.zip(1..).map(|(grid, seed)| trial(grid, seed)).collect(),
        }
    }

    /// The usual builder hardly ever gives a cell four passages.
    pub fn and_with_crossings(mut self) -> Exam {
        let crossings = Grid::square(9, 7).map(|grid| trial(grid, 1).with_builder(Builder::Prim));
        self.trials.push(crossings.expect("it is within the limits"));
        self
    }

    /// Each is a maze that a known mistake needs to show itself: its columns, its rows and its seed.
    pub fn and_on(mut self, mazes: &[(usize, usize, u64)]) -> Exam {
        for &(cols, rows, seed) in mazes {
            self.trials.push(trial(Grid::square(cols, rows).expect("it is within the limits"), seed));
        }
        self
    }

    /// The maze on show if the program is right on all, and else the first on which it is wrong.
    pub fn sit(&self, shown: &Recipe) -> Result<(Recipe, Animation)> {
        (self.sitting)(self, shown)
    }

    fn sit_all(&self, shown: &Recipe) -> Result<(Recipe, Animation)> {
        let mut first = (self.judge)(shown)?.shown_for(shown)?;
        if first.has_failed() {
            first.verdict = first
                .verdict
                .map(|verdict| self.with_swap_named(self.on_the_usual_maze(verdict, shown), shown));
            return Ok((shown.clone(), first));
        }
        let is_small = self.is_small(shown);
        for trial in is_small.then(usual).iter().chain(&self.trials) {
            let judged = (self.judge)(trial)?;
            if judged.has_failed {
                let mut other = judged.shown_for(trial)?;
                let builder = if trial.builder == Builder::default() {
                    String::new()
                } else {
                    format!(", {}", trial.builder.word())
                };
                let which = format!("On another maze ({}, seed {}{builder}):", trial.grid, trial.seed);
                other.verdict =
                    other.verdict.map(|verdict| self.with_size_named(verdict.led_by(&which), shown, trial));
                return Ok((trial.clone(), other));
            }
        }
        Ok((shown.clone(), first))
    }

    fn is_small(&self, recipe: &Recipe) -> bool {
        recipe.grid.cell_count() < FEWEST_CELLS_FOR_A_PATTERN && recipe.grid.size("cols").is_some()
    }

    /// A cause hardly shows on a small maze, and on a huge one the judges take the size for the cause.
    fn on_the_usual_maze(&self, verdict: Verdict, shown: &Recipe) -> Verdict {
        let is_unusual = self.is_small(shown) || shown.grid.cell_count() > SHALLOW;
        let judged = (is_unusual && !verdict.is_hang).then(|| (self.judge)(&usual()));
        let failed = judged.and_then(|judged| judged.ok().filter(|judged| judged.has_failed));
        match failed.and_then(|judged| (judged.animate)().verdict) {
            Some(clearer) => clearer
                .led_by(&format!("It is wrong here, and on {} too:", usual().grid))
                .with_marks(verdict.marks)
                .at_step(verdict.step),
            None => verdict,
        }
    }

    fn with_swap_named(&self, verdict: Verdict, shown: &Recipe) -> Verdict {
        let Some((cols, rows)) = self.size_to_vary(&verdict, shown).filter(|_| !verdict.is_certain) else {
            return verdict;
        };
        let needs_equal_sides =
            self.always(true, 7, 7) && self.always(true, 13, 13) && self.always(false, cols, rows);
        if !needs_equal_sides {
            return verdict;
        }
        verdict.bare().followed_by(
            "It is right whenever there are as many rows as columns, so the two have changed places \
             somewhere, or one stands for both.",
        )
    }

    fn with_size_named(&self, verdict: Verdict, shown: &Recipe, trial: &Recipe) -> Verdict {
        let sizes = self.size_to_vary(&verdict, shown).filter(|_| {
            trial.grid.size("cols").is_some()
                && trial.grid.cell_count() <= MOST_CELLS_FOR_A_PATTERN
                && !trial.grid.is_a_lattice()
        });
        let Some((cols, rows)) = sizes else { return verdict };
        if let Some(line) = ["row", "column"]
            .into_iter()
            .zip(["rows", "cols"])
            .find_map(|(line, size)| (trial.grid.size(size) == Some(1)).then_some(line))
        {
            return verdict.bare().followed_by(&format!(
                "Here the first {line} is the last one too, with the border on both sides. Does a test, an \
                 else or a sum count on there being more than one?"
            ));
        }
        let others = [
            (cols + 2, rows),
            (cols, rows + 2),
            (cols.saturating_sub(2), rows),
            (cols, rows.saturating_sub(2)),
        ];
        if !(others.into_iter().any(|(cols, rows)| self.always(false, cols, rows))
            && self.always(true, cols, rows))
        {
            return verdict;
        }
        verdict.bare().followed_by(&format!(
            "It is right at {}, with any seed. Look for a number in your program that fits only that size, \
             and work it out from the maze's own size instead.",
            shown.grid
        ))
    }

    fn size_to_vary(&self, verdict: &Verdict, Recipe { grid, .. }: &Recipe) -> Option<(usize, usize)> {
        let can_vary =
            !verdict.is_hang && !grid.is_a_lattice() && grid.cell_count() >= FEWEST_CELLS_FOR_A_PATTERN;
        grid.size("cols")
            .zip(grid.size("rows"))
            .filter(|_| can_vary && grid.cell_count() <= MOST_CELLS_FOR_A_PATTERN)
    }

    /// Whether the program is right, or else wrong, on all of a few mazes of this size.
    fn always(&self, right: bool, cols: usize, rows: usize) -> bool {
        (1..=SEEDS_FOR_A_PATTERN).all(|seed| {
            let judged = Grid::square(cols, rows).and_then(|grid| (self.judge)(&trial(grid, seed)));
            judged.is_ok_and(|judged| judged.has_failed != right)
        })
    }

    /// For the window's New seed. A lucky maze must not turn a failed lesson into a passed one.
    pub fn judge_after(self, overall: Verdict) -> Judge {
        Arc::new(move |recipe| {
            let mut animation = (self.judge)(recipe)?.shown_for(recipe)?;
            if !animation.has_failed() && !overall.passed {
                animation.verdict = Some(
                    overall.clone().without_marks_or_step().led_by("Right on this maze, but not on all."),
                );
            }
            Ok(animation)
        })
    }
}

fn trial(grid: Grid, seed: u64) -> Recipe {
    Recipe::new(grid, Seed::number(seed)).with_doors(Doors::Closed)
}

fn usual() -> Recipe {
    trial(Grid::square(12, 10).expect("it is within the limits"), 42)
}

impl From<Animation> for Judged {
    fn from(animation: Animation) -> Judged {
        Judged { has_failed: animation.has_failed(), animate: Box::new(|| animation) }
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
