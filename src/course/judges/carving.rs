//! Lessons 8, 9 and 12: a student's own builder.

use std::sync::{Arc, OnceLock};

use super::{Finding, shown, squares, verdict};
use crate::base::error::Result;
use crate::base::failure::{Cause, Failure};
use crate::base::words::{Word, commas, count};
use crate::course::{Exam, Judged, places};
use crate::maze::Sets;
use crate::maze::solvers;
use crate::maze::{Builder, Cell, CellSet, Dice, DiceKind, Maze, Means, Recipe, Seed};
use crate::player::{Animation, Timeline, Verdict};
use crate::runner::{self, Attempt};

const SIZES: [(usize, usize); 5] = [(3, 3), (7, 5), (4, 9), (6, 1), (16, 16)];
/// A recursion is tens of thousands of calls deep here.
const HUGE: (usize, usize) = (400, 400);
/// With no more cells than this, a sound recursion always has room.
const SHALLOW: usize = 1000;
/// On a smaller grid, two builders or two seeds may give one maze by chance.
const ROOM_FOR_CHANCE: usize = 5;
const SEEDS_COMPARED: u64 = 20;

/// Carves a maze, beginning at a cell.
pub type Carve = Arc<dyn Fn(&mut Maze, &mut Dice, Cell) + Send + Sync>;

/// What a student's builder did.
struct Work {
    maze: Maze,
    carves: Vec<(Cell, Cell)>,
    failure: Option<Failure>,
}

pub fn recursive(carve: Carve) -> Exam {
    Exam::new(&squares(&SIZES), move |recipe| {
        let work = Work::of(&carve, recipe)?;
        let finding = work.is_perfect(true).and_then(|()| work.is_random(&carve, recipe));
        Ok(shown(
            work.timeline(),
            None,
            verdict(finding, "Your function carved a perfect maze, depth first."),
        ))
    })
}

pub fn own_stack(by_recursion: Carve, with_stack: Carve) -> Exam {
    Exam::lazy(&squares(&[&SIZES[..], &[HUGE]].concat()), move |recipe| {
        let work = Work::of(&with_stack, recipe)?;
        let finding = work.is_perfect(true).and_then(|()| work.is_random(&with_stack, recipe));
        let finding = finding.and_then(|()| work.is_like_that_of(&by_recursion, recipe));
        let praise = "The same maze as the recursion's, and it works on 400×400 too.";
        Ok(Judged {
            has_failed: finding.is_err(),
            animate: Box::new(move || shown(work.timeline(), None, verdict(finding, praise))),
        })
    })
}

pub fn invented(carve: Carve) -> Exam {
    let figures = OnceLock::new();
    Exam::new(&squares(&SIZES), move |recipe| {
        let work = Work::of(&carve, recipe)?;
        let known = |builder| {
            recipe.clone().with_builder(builder).with_dice(if builder == Builder::default() {
                recipe.dice
            } else {
                DiceKind::ChaCha
            })
        };
        let others: Vec<Timeline> = Builder::usual()
            .map(|builder| Timeline::built(&known(builder), Maze::DEFAULT_CELL_SIZE, 0))
            .collect::<Result<_>>()?;
        let finding = work
            .is_perfect(false)
            .and_then(|()| work.is_random(&carve, recipe))
            .and_then(|()| work.is_new(&others[0].finished));
        let finding = finding.and_then(|()| figures.get_or_init(|| comparison(&carve, recipe)).clone());
        Ok(match finding {
            Ok(figures) => Animation {
                verdict: Some(Verdict::pass(figures)),
                ..Animation::of_mazes([vec![work.timeline()], others].concat())
            },
            Err(verdict) => shown(work.timeline(), None, Some(verdict)),
        })
    })
}

/// The means of the student's builder and of the three, over the same seeds.
fn comparison(carve: &Carve, recipe: &Recipe) -> Finding<String> {
    let mut means = [Means::default(); 4];
    for seed in 1..=SEEDS_COMPARED {
        let recipe = recipe.with_seed(Seed::number(seed)).with_dice(DiceKind::ChaCha);
        let work = Work::of(carve, &recipe).map_err(|error| Verdict::fail(error.to_string()))?;
        work.is_perfect(false).map_err(|verdict| Verdict {
            spots: Vec::new(),
            ..verdict.after(&format!("With --seed {seed}:"))
        })?;
        let known = Builder::usual().filter_map(|builder| recipe.clone().with_builder(builder).build().ok());
        for (means, report) in
            means.iter_mut().zip([work.maze].into_iter().chain(known).filter_map(|maze| maze.report()))
        {
            means.add(&report);
        }
    }
    let names = ["yours".to_string()].into_iter().chain(Builder::usual().map(Builder::label));
    let figures: Vec<String> = names
        .zip(means)
        .map(|(name, means)| format!("{name} {:.0} and {:.0}", means.dead_ends(), means.wrong_turns()))
        .collect();
    Ok(format!(
        "A perfect maze each time. Dead ends and wrong turns, as means of {SEEDS_COMPARED} seeds at {}: {}.",
        recipe.grid,
        figures.join(", ")
    ))
}

impl Work {
    fn of(carve: &Carve, recipe: &Recipe) -> Result<Work> {
        let (carve, mut dice, mut blank) =
            (carve.clone(), recipe.new_dice()?, Maze::new(recipe.grid.clone()));
        blank.journal = Some(Vec::new());
        let Attempt { state, failure } =
            runner::attempt(blank, move |maze| carve(maze, &mut dice, Cell::FIRST));
        // Only the calls of `carve` count, whatever else has become of the student's maze.
        let (mut maze, mut carves) = (
            Maze::new(recipe.grid.clone()),
            state.journal.filter(|_| state.grid == recipe.grid).unwrap_or_default(),
        );
        carves.truncate(4 * maze.cell_count());
        carves.iter().for_each(|&(from, to)| maze.connect(from, to));
        Ok(Work { maze, carves, failure })
    }

    fn timeline(&self) -> Timeline {
        Timeline::replayed("Yours", &self.maze, &self.carves)
    }

    fn has_room_for_chance(&self) -> bool {
        self.maze.rows().min(self.maze.cols()) >= ROOM_FOR_CHANCE
    }

    fn is_perfect(&self, depth_first: bool) -> Finding {
        let finding = self.each_carve(depth_first);
        match (finding, &self.failure) {
            (Ok(()), None) => self.reaches_all(),
            (Ok(()), Some(failure)) => Err(failure.clone().into()),
            (Err(verdict), None) => Err(verdict),
            (Err(verdict), Some(failure)) => Err(verdict.followed_by(failure)),
        }
    }

    fn each_carve(&self, depth_first: bool) -> Finding {
        let (maze, mut so_far) = (&self.maze, self.maze.uncarved());
        let (mut sets, mut visited, mut stack) =
            (Sets::new(maze.cell_count()), CellSet::new(maze.cell_count()), vec![Cell::FIRST]);
        visited.insert(Cell::FIRST);
        for &(from, to) in &self.carves {
            let fail = |fault: String| Err(Verdict::fail(fault).at([places::passage(maze, from, to)]));
            if so_far.connected(from, to) && depth_first {
                return fail(format!(
                    "The passage {} is carved twice. Was that cell visited already?",
                    places::between(maze, from, to)
                ));
            }
            if !sets.join(from.index(), to.index()) && !so_far.connected(from, to) {
                return fail(format!(
                    "The passage {} makes a loop: the two cells were connected already.",
                    places::between(maze, from, to)
                ));
            }
            let is_finished =
                |&cell: &Cell| maze.grid.neighbors(cell).iter().all(|&next| visited.contains(next));
            while stack.last().is_some_and(is_finished) {
                stack.pop();
            }
            // A carve may name its two cells in either order.
            let (old, new) = if visited.contains(to) { (to, from) } else { (from, to) };
            if let Some(&top) = stack.last().filter(|&&top| depth_first && top != old) {
                let (here, top) = (maze.grid.name(old), maze.grid.name(top));
                return fail(format!(
                    "That is not depth-first: you carve from {here}, while the newer cell {top} still has an unvisited neighbor."
                ));
            }
            so_far.connect(from, to);
            visited.insert(new);
            stack.push(new);
        }
        Ok(())
    }

    fn reaches_all(&self) -> Finding {
        let maze = &self.maze;
        let came_from = solvers::flood(maze, Cell::FIRST);
        let Some(cell) = maze.grid.cells().find(|&cell| !came_from.has(cell)) else { return Ok(()) };
        if self.carves.is_empty() {
            return Err(Verdict::fail("Nothing is carved yet: call maze.carve(from, to) to open a wall."));
        }
        let (name, reached, all) =
            (maze.grid.name(cell), commas(came_from.cells.count()), count(maze.cell_count(), "cell"));
        let fault = if maze.exits(cell).is_empty() { "is walled in" } else { "is cut off from (0, 0)" };
        Err(Verdict::fail(format!("{name} {fault}: only {reached} of {all} can be reached."))
            .at([places::ring(maze, cell)]))
    }

    fn is_random(&self, carve: &Carve, recipe: &Recipe) -> Finding {
        let is_the_same = |seed| {
            Work::of(carve, &recipe.with_seed(Seed::number(seed))).is_ok_and(|other| other.maze == self.maze)
        };
        // On a huge grid it would take long, and tell nothing that the small ones have not.
        let is_worth_trying = self.has_room_for_chance() && self.maze.cell_count() <= SHALLOW;
        if is_worth_trying && [101, 102, 103].into_iter().all(is_the_same) {
            return Err(Verdict::fail(
                "That is a perfect maze, but every seed gives the same one. Let the dice choose.",
            ));
        }
        Ok(())
    }

    fn is_like_that_of(&self, by_recursion: &Carve, recipe: &Recipe) -> Finding {
        let model = Work::of(by_recursion, recipe).map_err(|error| Verdict::fail(error.to_string()))?;
        // On a huge grid the recursion dies, and only what it carved until then can be compared.
        let is_too_deep = model.failure.as_ref().is_some_and(|failure| failure.cause == Cause::StackIsFull);
        let is_sound = if is_too_deep && self.maze.cell_count() > SHALLOW {
            model.each_carve(true)
        } else {
            model.is_perfect(true)
        };
        is_sound.map_err(|verdict| Verdict { spots: Vec::new(), ..verdict.after("In by_recursion:") })?;
        let differs =
            |(mine, theirs): &(&(Cell, Cell), &(Cell, Cell))| mine != theirs && (mine.1, mine.0) != **theirs;
        let Some((&(from, to), &(a, b))) = self.carves.iter().zip(&model.carves).find(differs) else {
            return Ok(());
        };
        let (mine, theirs) = (places::between(&self.maze, from, to), places::between(&self.maze, a, b));
        let message = format!(
            "That is depth-first, but not the same maze: you carve {mine} where the recursion carves {theirs}. \
             Shuffle once for each cell, and try its list from the front."
        );
        Err(Verdict::fail(message).at([places::passage(&self.maze, from, to)]))
    }

    fn is_new(&self, backtracker: &Maze) -> Finding {
        if self.has_room_for_chance() && self.maze == *backtracker {
            return Err(Verdict::fail(
                "That is the backtracker's very maze. Change a rule to make a builder of your own.",
            ));
        }
        Ok(())
    }
}
