//! What a student's builder did, and the first thing that is wrong with it.

use super::Carve;
use crate::base::error::Result;
use crate::base::failure::{Failure, FailureKind};
use crate::base::words::{commas, count};
use crate::course::exam::SHALLOW;
use crate::course::judges::{Check, shown};
use crate::course::{places, watching};
use crate::maze::calls::{Call, Calls, Listener, Note};
use crate::maze::{Cell, CellSet, Maze, Recipe, Seed, Sets, Step, solvers};
use crate::player::{Animation, Timeline, Verdict};
use crate::runner;

/// On a smaller grid, two builders or two seeds may give one maze by chance.
const ROOM_FOR_CHANCE: usize = 5;

pub struct Work {
    pub carve: Carve,
    pub recipe: Recipe,
    pub maze: Maze,
    pub carves: Vec<(Cell, Cell)>,
    pub calls: Calls,
    pub failure: Option<Failure>,
}

/// A number is that of a carve.
#[derive(Clone, Copy)]
pub enum Flaw {
    Loop(usize),
    Twice(usize),
    /// It begins at an older cell, though this newer one has an unvisited neighbor.
    OutOfTurn(usize, Cell),
    Stopped,
    Unreached(Cell),
}

impl Work {
    /// Of a depth-first carver, which needs few calls.
    pub fn of(carve: &Carve, recipe: &Recipe) -> Result<Work> {
        Work::within(watching::ample_calls(&Maze::new(recipe.grid.clone())), carve, recipe)
    }

    pub fn within(most_calls: usize, carve: &Carve, recipe: &Recipe) -> Result<Work> {
        let (own, mut dice, mut maze) = (carve.clone(), recipe.new_dice()?, Maze::new(recipe.grid.clone()));
        let mut blank = maze.clone();
        blank.carves = Some(Vec::new());
        let work = move |maze: &mut Maze| own(maze, &mut dice, Cell::FIRST);
        let (attempt, calls) = if maze.cell_count() <= SHALLOW {
            watching::watch(Listener::new(most_calls), blank, work)
        } else {
            (runner::attempt(blank, work), Calls::default())
        };
        // Only the calls of `carve` count, whatever else has become of the student's maze.
        let mut carves =
            attempt.state.carves.filter(|_| attempt.state.grid == recipe.grid).unwrap_or_default();
        if attempt.failure.as_ref().is_some_and(|failure| failure.kind.is_hang()) {
            let is_here =
                |from: Cell, to| from.index() < maze.cell_count() && maze.grid.neighbors(from).contains(&to);
            carves = calls.all().filter_map(carve_in).filter(|&(from, to)| is_here(from, to)).collect();
        }
        carves.truncate(4 * maze.cell_count());
        carves.iter().for_each(|&(from, to)| maze.connect(from, to));
        Ok(Work {
            carve: carve.clone(),
            recipe: recipe.clone(),
            maze,
            carves,
            calls,
            failure: attempt.failure,
        })
    }

    pub fn timeline(&self) -> Timeline {
        Timeline::replayed("Yours", &self.maze, &self.carves)
    }

    /// The verdict's step counts only carves. The timeline's count the steps back too.
    pub fn shown(&self, verdict: Verdict) -> Animation {
        let timeline = self.timeline();
        let (mut copy, mut carves) = (verdict.step.map(|_| timeline.clone()), 0);
        let step = copy.as_mut().and_then(|copy| {
            (1..=copy.len()).find(|&step| {
                copy.seek(step);
                carves += usize::from(matches!(copy.now.last, Some(Step::Carve { .. })));
                Some(carves) == verdict.step
            })
        });
        shown(timeline, None, verdict.at_step(step))
    }

    pub fn name(&self, cell: Cell) -> String {
        self.maze.grid.name(cell)
    }

    pub fn has_room_for_chance(&self) -> bool {
        self.maze.rows().min(self.maze.cols()) >= ROOM_FOR_CHANCE
    }

    pub fn asks(&self) -> bool {
        self.calls.find(|call| matches!(call, Call::IsVisited(..))).is_some()
    }

    pub fn is_endless(&self) -> bool {
        self.failure.as_ref().is_some_and(watching::is_endless)
    }

    pub fn fell_silent(&self) -> bool {
        self.failure.as_ref().is_some_and(|failure| failure.kind == FailureKind::SilentLoop)
    }

    /// The call that made a carve, and all that came before.
    pub fn calls_up_to(&self, carve: usize) -> &[Note] {
        self.calls
            .place_of(carve, |call| carve_in(call).is_some())
            .map_or(&[], |place| &self.calls.first[..=place])
    }

    /// To open a wall from both sides, one after the other, is to open it once.
    pub fn distinct_carves(&self) -> impl Iterator<Item = (usize, (Cell, Cell))> {
        let (notes, mut is_straight_after) = (&self.calls.first, Vec::new());
        for place in (0..notes.len()).filter(|&place| carve_in(notes[place].call).is_some()) {
            is_straight_after.push(place > 0 && carve_in(notes[place - 1].call).is_some());
        }
        let repeats = move |number: usize, (from, to)| {
            let is_the_same = number > 0 && [(from, to), (to, from)].contains(&self.carves[number - 1]);
            is_the_same && is_straight_after.get(number) != Some(&false)
        };
        self.carves.iter().copied().enumerate().filter(move |&(number, carve)| !repeats(number, carve))
    }

    pub fn flaw(&self, depth_first: bool) -> Option<Flaw> {
        let unreached = || {
            let came_from = solvers::flood(&self.maze, Cell::FIRST);
            self.maze.grid.cells().find(|&cell| !came_from.has(cell)).map(Flaw::Unreached)
        };
        self.bad_carve(depth_first).or(self.failure.as_ref().map(|_| Flaw::Stopped)).or_else(unreached)
    }

    pub fn bad_carve(&self, depth_first: bool) -> Option<Flaw> {
        let (maze, mut so_far) = (&self.maze, self.maze.uncarved());
        let (mut sets, mut visited, mut stack) =
            (Sets::new(maze.cell_count()), CellSet::new(maze.cell_count()), vec![Cell::FIRST]);
        visited.insert(Cell::FIRST);
        for (number, (from, to)) in self.distinct_carves() {
            if so_far.connected(from, to) && depth_first {
                return Some(Flaw::Twice(number));
            }
            if !sets.join(from.index(), to.index()) && !so_far.connected(from, to) {
                return Some(Flaw::Loop(number));
            }
            let is_finished =
                |&cell: &Cell| maze.grid.neighbors(cell).iter().all(|&next| visited.contains(next));
            while stack.last().is_some_and(is_finished) {
                stack.pop();
            }
            // A carve may name its two cells in either order.
            let (old, new) = if visited.contains(to) { (to, from) } else { (from, to) };
            if let Some(&top) = stack.last().filter(|&&top| depth_first && top != old) {
                return Some(Flaw::OutOfTurn(number, top));
            }
            so_far.connect(from, to);
            visited.insert(new);
            stack.push(new);
        }
        None
    }

    /// What happened, with its line, its place and its step.
    pub fn symptom(&self, flaw: Flaw) -> Verdict {
        let passage =
            |number: usize| places::between(&self.maze, self.carves[number].0, self.carves[number].1);
        let verdict = match (flaw, &self.failure) {
            (Flaw::Loop(number), _) => {
                self.at_carve(number, format!("The passage {} makes a loop.", passage(number)))
            }
            (Flaw::Twice(number), _) => {
                self.at_carve(number, format!("The passage {} is carved twice.", passage(number)))
            }
            (Flaw::OutOfTurn(number, newer), _) => self.at_carve(
                number,
                format!(
                    "That is not depth-first: you carve {}, while the newer cell {} still has an unvisited \
                     neighbor.",
                    passage(number),
                    self.name(newer)
                ),
            ),
            (_, Some(failure)) if self.is_endless() && failure.kind != FailureKind::StackIsFull => {
                watching::repetition(&self.maze, failure, &self.calls)
            }
            (_, Some(failure)) => failure.clone().into(),
            (Flaw::Unreached(cell), None) if !self.carves.is_empty() => {
                let reached = commas(solvers::flood(&self.maze, Cell::FIRST).cells.count());
                Verdict::fail(format!(
                    "Only {reached} of {} can be reached.",
                    count(self.maze.cell_count(), "cell")
                ))
                .at([places::ring(&self.maze, cell)])
            }
            (_, None) => {
                Verdict::fail("Nothing is carved. maze.carve(from, to) opens a wall: is that line reached?")
            }
        };
        self.failure.iter().fold(verdict, Verdict::stopped_by)
    }

    pub fn at_carve(&self, number: usize, message: String) -> Verdict {
        let (from, to) = self.carves[number];
        let verdict = Verdict::fail(message).by(self.calls_up_to(number).last().and_then(watching::line_of));
        verdict.at([places::passage(&self.maze, from, to)]).at_step(Some(number + 1))
    }

    /// Why a carve went into a cell that was visited, if the program asks about that at all.
    pub fn why_into_visited(&self, number: usize) -> Option<String> {
        let ((from, to), before) = (self.carves[number], self.calls_up_to(number));
        let about = |cell| {
            before.iter().filter(move |note| matches!(note.call, Call::IsVisited(asked, _) if asked == cell))
        };
        let last_question = before.iter().rfind(|note| matches!(note.call, Call::IsVisited(..)))?;
        let (name, line) = (self.name(to), last_question.line.line());
        let heard = |answer| about(to).filter(move |note| note.call == Call::IsVisited(to, answer));
        Some(match (heard(false).nth(1), heard(true).next_back()) {
            (Some(note), _) => format!(
                "Line {} asked about {name} too early: it was new then, and has been visited since. Ask \
                 just before you carve.",
                note.line.line()
            ),
            (None, Some(note)) if note.call == last_question.call || about(to).count() == 1 => format!(
                "Line {} has heard that {name} is visited, and it carves all the same. Is the carve inside \
                 that if, and is the test the right way round?",
                note.line.line()
            ),
            _ if matches!(last_question.call, Call::IsVisited(asked, _) if asked == from) => {
                format!(
                    "Line {line} asks about {}, where the carve begins. What matters is whether {name} is \
                     visited.",
                    self.name(from)
                )
            }
            _ => format!("{name} is visited already, and nothing has asked about it before this carve."),
        })
    }

    pub fn is_random(&self) -> Check {
        let is_the_same = |seed| {
            Work::within(usize::MAX, &self.carve, &self.recipe.with_seed(Seed::number(seed)))
                .is_ok_and(|other| other.maze == self.maze)
        };
        // On a huge grid it would take long, and tell nothing that the small ones have not.
        let is_worth_trying = self.has_room_for_chance() && self.maze.cell_count() <= SHALLOW;
        if !(is_worth_trying && [101, 102, 103].into_iter().all(is_the_same)) {
            return Ok(());
        }
        let roll = self.calls.find(|call| matches!(call, Call::Shuffle | Call::Roll(2..)));
        let (note, lead) = match (roll, self.calls.find(|call| call == Call::Roll(1))) {
            (Some(roll), _) => (
                Some(roll),
                "The dice are used here, but nothing depends on them. Does what they give, or the list that \
                 they mix, really decide the next carve?",
            ),
            (None, Some(roll)) => (
                Some(roll),
                "This is always dice.below(1), which can only give 0. Is there ever more than one choice? \
                 dice.below(n) gives 0 to n - 1.",
            ),
            (None, None) => (None, "The dice are never used: let them choose."),
        };
        Err(Verdict::fail(format!("That is a perfect maze, but every seed gives the same one. {lead}"))
            .by(note.and_then(watching::line_of)))
    }

    /// A recursion makes its carves at many depths of the call stack.
    pub fn seems_not_to_recurse(&self) -> bool {
        let mut depths = Vec::from_iter(
            self.calls.first.iter().filter(|note| carve_in(note.call).is_some()).map(|note| note.depth),
        );
        depths.sort_unstable();
        depths.dedup();
        self.has_room_for_chance() && (1..=3).contains(&depths.len())
    }
}

pub fn carve_in(call: Call) -> Option<(Cell, Cell)> {
    if let Call::Carve(from, to) = call { Some((from, to)) } else { None }
}
