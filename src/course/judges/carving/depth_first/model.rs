//! A model of lesson 9's carver, into which known mistakes can be built. A recursion carves the same passages.

use std::collections::VecDeque;

use crate::course::diagnosis::{Evidence, KnownMistakes, Mismatch, Rules};
use crate::course::judges::carving::run::{Carve, Run};
use crate::maze::{Cell, CellSet, Dice, Grid, Recipe, Seed};

/// In one maze, two mistakes may give the same carves. So the carver is also run with these seeds.
const EXTRA_SEEDS: [u64; 2] = [1, 2];

#[derive(Debug, Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(prefix = "depth-first/", serialize_all = "kebab-case")]
pub enum Mistake {
    StopsAfterOneCarve,
    LeavesAtVisited,
    LeavesAfterCarving,
    OldFrameOnTop,
    OldFrameAtBottom,
    NewFrameAtBottom,
    TakesFromBottom,
    PopsTwice,

    TriesOnlyFirst,
    SkipsFirst,
    SkipsLast,
    TriesAtMost(usize),
    TriesEveryOther,

    // These two carve depth first too. They are mistakes only where the maze must be the same as the
    // recursion's.
    TriesFromTheBack,
    ShufflesOnlyNew,
}

const IN_THE_STACK: &[Mistake] = &[
    Mistake::StopsAfterOneCarve,
    Mistake::LeavesAtVisited,
    Mistake::LeavesAfterCarving,
    Mistake::OldFrameOnTop,
    Mistake::OldFrameAtBottom,
    Mistake::NewFrameAtBottom,
    Mistake::TakesFromBottom,
    Mistake::PopsTwice,
];
const IN_THE_LIST: &[Mistake] = &[
    Mistake::TriesOnlyFirst,
    Mistake::SkipsFirst,
    Mistake::SkipsLast,
    Mistake::TriesAtMost(2),
    Mistake::TriesAtMost(3),
    Mistake::TriesEveryOther,
];
/// The ways in which right carvers differ from one another.
const STYLES: [&[Mistake]; 4] = [
    &[],
    &[Mistake::TriesFromTheBack],
    &[Mistake::ShufflesOnlyNew],
    &[Mistake::TriesFromTheBack, Mistake::ShufflesOnlyNew],
];

pub fn why_not_depth_first(run: &Run) -> Option<Mistake> {
    find_mistake(run, &[IN_THE_STACK, IN_THE_LIST], &STYLES)
}

pub fn why_another_maze(run: &Run) -> Option<Mistake> {
    find_mistake(run, &[&[Mistake::TriesFromTheBack], &[Mistake::ShufflesOnlyNew], IN_THE_LIST], &[&[]])
}

/// Finds the mistake with which the model carves as the student's function does, in this maze and in the
/// extra ones.
fn find_mistake(run: &Run, groups: &'static [&'static [Mistake]], styles: &[&[Mistake]]) -> Option<Mistake> {
    if run.failure.is_some() || run.is_huge() {
        return None;
    }
    let mut trace = events_of(run);
    for seed in EXTRA_SEEDS {
        let recipe = Recipe::new(Grid::square(9, 7).ok()?, Seed::from_number(seed));
        trace.push(Event::Start(Box::new(recipe.clone())));
        trace.extend(events_of(&run.trial(Run::depth_first, &recipe).ok()?));
    }
    Evidence::whole(&trace).find_cause(&KnownMistakes { groups, max_at_once: 2 }, |mistakes| {
        styles.iter().map(|style| ModelCarver::new(&run.recipe, &[mistakes, style].concat())).collect()
    })
}

/// One step of a carver's trace.
enum Event {
    /// The carver starts again on another maze.
    Start(Box<Recipe>),
    Carve(Carve),
    /// The carver makes no more carves in this maze.
    End,
}

fn events_of(run: &Run) -> Vec<Event> {
    let mut events: Vec<Event> = run.distinct_carves().into_iter().map(Event::Carve).collect();
    events.push(Event::End);
    events
}

struct Frame {
    cell: Cell,
    to_try: Vec<Cell>,
}

struct ModelCarver {
    grid: Grid,
    dice: Dice,
    mistakes: Vec<Mistake>,
    visited: CellSet,
    /// The top of the stack is at the back.
    stack: VecDeque<Frame>,
}

impl ModelCarver {
    fn new(recipe: &Recipe, mistakes: &[Mistake]) -> ModelCarver {
        let mut carver = ModelCarver {
            grid: recipe.grid.clone(),
            dice: recipe.new_dice().expect("the student's function has run with these dice"),
            mistakes: mistakes.to_vec(),
            visited: CellSet::new(recipe.grid.cell_count()),
            stack: VecDeque::new(),
        };
        let frame = carver.enter(Cell::FIRST);
        carver.stack.push_back(frame);
        carver
    }

    fn has(&self, mistake: Mistake) -> bool {
        self.mistakes.contains(&mistake)
    }

    /// Marks a cell as visited, and makes its frame.
    fn enter(&mut self, cell: Cell) -> Frame {
        self.visited.insert(cell);
        let mut to_try = self.grid.neighbors(cell).to_vec();
        if self.has(Mistake::ShufflesOnlyNew) {
            to_try.retain(|&next| !self.visited.contains(next));
        }
        self.dice.shuffle(&mut to_try);
        if self.has(Mistake::TriesFromTheBack) {
            to_try.reverse();
        }
        for mistake in &self.mistakes {
            match *mistake {
                Mistake::TriesOnlyFirst => to_try.truncate(1),
                Mistake::TriesAtMost(max) => to_try.truncate(max),
                Mistake::SkipsLast => to_try.truncate(to_try.len().saturating_sub(1)),
                Mistake::SkipsFirst => to_try = to_try.into_iter().skip(1).collect(),
                Mistake::TriesEveryOther => to_try = to_try.into_iter().step_by(2).collect(),
                _ => {}
            }
        }
        Frame { cell, to_try }
    }

    /// Runs the carver's loop until it carves, or until the stack is empty.
    fn next_carve(&mut self) -> Option<(Cell, Cell)> {
        loop {
            let mut frame = if self.has(Mistake::TakesFromBottom) {
                self.stack.pop_front()?
            } else {
                self.stack.pop_back()?
            };
            if frame.to_try.is_empty() {
                if self.has(Mistake::PopsTwice) {
                    self.stack.pop_back();
                }
                continue;
            }

            let cell = frame.cell;
            let next = frame.to_try.remove(0);
            let is_new = !self.visited.contains(next);
            let loses_frame =
                self.has(if is_new { Mistake::LeavesAfterCarving } else { Mistake::LeavesAtVisited });
            if self.has(Mistake::OldFrameAtBottom) {
                self.stack.push_front(frame);
            } else if !loses_frame {
                self.stack.push_back(frame);
            }
            if is_new {
                self.go_on_to(next);
                return Some((cell, next));
            }
        }
    }

    fn go_on_to(&mut self, cell: Cell) {
        let frame = self.enter(cell);
        if self.has(Mistake::StopsAfterOneCarve) {
            self.stack.clear();
        } else if self.has(Mistake::OldFrameOnTop) {
            self.stack.insert(self.stack.len() - 1, frame);
        } else if self.has(Mistake::NewFrameAtBottom) {
            self.stack.push_front(frame);
        } else {
            self.stack.push_back(frame);
        }
    }
}

impl Rules for ModelCarver {
    type Step = Event;
    type Violation = Mismatch;

    fn follow(&mut self, event: &Event) -> Result<(), Mismatch> {
        let is_the_same = match event {
            Event::Start(recipe) => {
                *self = ModelCarver::new(recipe, &self.mistakes);
                true
            }
            Event::Carve(carve) => self.next_carve().is_some_and(|(from, to)| carve.joins(from, to)),
            Event::End => self.next_carve().is_none(),
        };
        if is_the_same { Ok(()) } else { Err(Mismatch) }
    }
}
