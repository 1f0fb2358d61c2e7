//! A student's carves, played again. If they come in a stack's order, they are shown as the backtracker's.

use std::sync::Arc;

use super::{Backtracker, Frame};
use crate::base::words::commas;
use crate::maze::explain::*;
use crate::maze::{Algorithm, Cell, CellSet, Dice, Grid, Maze, Step};

#[derive(Clone)]
pub struct CarveReplay {
    steps: Arc<[Step]>,
    taken: usize,
    /// It copies the student's steps, and never rolls its dice. It is `None` if the carves are not in a stack's order.
    backtracker: Option<Backtracker>,
}

impl CarveReplay {
    /// `unwinds` says whether the turtle goes back to its first cell at the end.
    pub fn new(grid: &Grid, carves: &[(Cell, Cell)], unwinds: bool) -> CarveReplay {
        let Some(steps) = with_backtracks(carves, unwinds) else {
            let steps = carves.iter().map(|&(from, to)| Step::Carve { from, to }).collect();
            return CarveReplay { steps, taken: 0, backtracker: None };
        };
        let mut backtracker = Backtracker {
            stack: Vec::new(),
            visited: CellSet::new(grid.cell_count()),
            dice: Dice::from_number(0),
        };
        backtracker.follow(carves[0].0);
        CarveReplay { steps: steps.into(), taken: 0, backtracker: Some(backtracker) }
    }

    /// All the steps, if the turtle backtracks between the carves.
    pub fn steps_with_backtracking(&self) -> Option<&[Step]> {
        if self.backtracker.is_some() { Some(&self.steps) } else { None }
    }
}

impl Backtracker {
    fn follow(&mut self, cell: Cell) {
        self.visited.insert(cell);
        self.stack.push(Frame { cell, to_try: Default::default() });
    }
}

/// Adds the steps back between the carves. Returns `None` if a carve begins at a cell that is not on the stack.
fn with_backtracks(carves: &[(Cell, Cell)], unwind_at_end: bool) -> Option<Vec<Step>> {
    let first = carves.first()?.0;
    let mut stack = vec![first];
    let mut steps = Vec::new();
    for &(from, to) in carves {
        back_up_to(from, &mut stack, &mut steps)?;
        steps.push(Step::Carve { from, to });
        stack.push(to);
    }
    if unwind_at_end {
        back_up_to(first, &mut stack, &mut steps)?;
    }
    Some(steps)
}

fn back_up_to(cell: Cell, stack: &mut Vec<Cell>, steps: &mut Vec<Step>) -> Option<()> {
    while *stack.last()? != cell {
        steps.push(Step::Backtrack { from: stack.pop()?, to: *stack.last()? });
    }
    Some(())
}

impl Algorithm for CarveReplay {
    fn step(&mut self, maze: &mut Maze) -> Option<Step> {
        let step = *self.steps.get(self.taken)?;
        self.taken += 1;
        if let Step::Carve { from, to } = step {
            maze.connect(from, to);
            if let Some(backtracker) = &mut self.backtracker {
                backtracker.follow(to);
            }
        } else if let Some(backtracker) = &mut self.backtracker {
            backtracker.stack.pop();
        }
        Some(step)
    }

    fn summary(&self) -> &'static str {
        match &self.backtracker {
            Some(backtracker) => backtracker.summary(),
            None => "Your code carves the passages, one after another.",
        }
    }
}

impl Explain for CarveReplay {
    fn story(&self, now: Moment) -> Story {
        let (here, there) = now.cell_names();
        match now.last {
            Some(Step::Carve { .. }) => story("", format!("Carve from {here} to {there}.")),
            Some(_) => story("", format!("Back from {here} to {there}.")),
            None => story("", "Every wall stands."),
        }
    }

    fn memory(&self, now: Moment) -> Memory {
        let carve = |index: usize| {
            let (from, to) = self.steps[self.taken - 1 - index].cells();
            now.row(from, format!("to {}", now.name(to)), Tint::Finished)
        };
        match &self.backtracker {
            // The order in which the student will try the neighbors is not known.
            Some(Backtracker { stack, .. }) => {
                Memory::stack(format!("Stack · depth {}", commas(stack.len())), stack, |frame| {
                    now.row(frame.cell, "", Tint::Snake)
                })
            }
            None => Memory::new(format!("Your carves · {}", commas(self.taken)), self.taken, carve),
        }
    }

    fn mark(&self, now: Moment, marks: &mut Marks) {
        match &self.backtracker {
            Some(backtracker) => backtracker.mark(now, marks),
            None => marks.tint(now.maze.iter_passages().flat_map(|(a, b)| [a, b]), Tint::Finished),
        }
    }

    /// Only asks where the student's program does what the backtracker could have done.
    fn questions(&self, now: Moment, next: Step) -> Vec<Question> {
        let Some(backtracker) = &self.backtracker else { return Vec::new() };
        let (from, to) = next.cells();
        let ways_on = backtracker.visited.neighbors_outside(&now.maze.grid, from);
        let is_by_the_rule =
            if matches!(next, Step::Carve { .. }) { ways_on.contains(&to) } else { ways_on.is_empty() };
        let next_carve = self.steps[self.taken..].iter().find(|step| matches!(step, Step::Carve { .. }));
        let comes_true = |question: &Question| match question.answer {
            Answer::OneCell(fork) => next_carve.is_some_and(|carve| carve.cells().0 == fork),
            _ => is_by_the_rule,
        };
        backtracker.questions(now, next).into_iter().filter(comes_true).collect()
    }
}
