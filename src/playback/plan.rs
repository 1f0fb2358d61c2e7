//! What one maze's animation will consist of.

use std::sync::Arc;

use crate::base::error::Result;
use crate::base::words::Word;
use crate::maze::builders::Carver;
use crate::maze::solvers;
use crate::maze::{Cell, Maze, Recipe, Step};

#[derive(Debug, Clone)]
pub struct Plan {
    /// Stands over the maze when there are several.
    pub name: String,
    /// The maze as it will be when the carving is over.
    pub finished: Maze,
    pub carving: Carving,
    /// Walls that are opened after the builder is done.
    pub extra_passages: Vec<(Cell, Cell)>,
    pub solver: Solver,
}

#[derive(Debug, Clone)]
pub enum Carving {
    Live(Carver),
    /// A student's algorithm runs once, and these are its steps.
    Recorded {
        steps: Arc<[Step]>,
        depth_first: bool,
    },
    /// The animation begins with the maze finished.
    Skipped,
}

#[derive(Debug, Clone)]
pub enum Solver {
    BreadthFirst,
    DepthFirst,
    Recorded { visits: Arc<[Cell]>, path: Arc<[Cell]> },
    None,
}

impl Plan {
    pub fn new(recipe: &Recipe, cell_size: f64, extra_passages: usize) -> Result<Plan> {
        let mut finished = recipe.build()?;
        finished.cell_size = cell_size;
        let extra_passages = recipe.extra_passages(&finished, extra_passages);
        for &(a, b) in &extra_passages {
            finished.connect(a, b);
        }
        let carving = Carving::Live(recipe.carver()?);
        Ok(Plan {
            name: recipe.builder.label(),
            finished,
            carving,
            extra_passages,
            solver: Solver::BreadthFirst,
        })
    }

    /// Plays a student's carves again. If they are in a stack's order, the steps back are put in between.
    pub fn recorded(name: &str, blank: &Maze, carves: &[(Cell, Cell)]) -> Plan {
        let mut finished = blank.uncarved();
        carves.iter().for_each(|&(from, to)| finished.connect(from, to));
        let perfect = finished.is_perfect();
        let with_backtracks = with_backtracks(carves, perfect);
        let depth_first = with_backtracks.is_some();
        let steps = with_backtracks
            .unwrap_or_else(|| carves.iter().map(|&(from, to)| Step::Carve { from, to }).collect());
        let carving = Carving::Recorded { steps: steps.into(), depth_first };
        let solver = if perfect { Solver::BreadthFirst } else { Solver::None };
        Plan { name: name.into(), finished, carving, extra_passages: Vec::new(), solver }
    }

    /// Only the search.
    pub fn searched_by(self, name: &str, solver: Solver) -> Plan {
        Plan { name: name.into(), carving: Carving::Skipped, extra_passages: Vec::new(), solver, ..self }
    }
}

/// There are no such steps if a carve begins at a cell that is not on the stack.
fn with_backtracks(carves: &[(Cell, Cell)], unwind_at_end: bool) -> Option<Vec<Step>> {
    let first = carves.first()?.0;
    let (mut stack, mut steps) = (vec![first], Vec::new());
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

/// A plan, and what is worked out from it once for all its moments.
#[derive(Debug)]
pub struct Script {
    pub plan: Plan,
    pub distances: Vec<Option<usize>>,
    pub farthest: usize,
}

impl Script {
    pub fn new(plan: Plan) -> Script {
        let distances = solvers::distances(&plan.finished, plan.finished.start());
        let farthest = distances.iter().flatten().copied().max().unwrap_or(0);
        Script { plan, distances, farthest }
    }

    pub fn distance(&self, cell: Cell) -> usize {
        self.distances[cell.index()].unwrap_or(0)
    }
}
