//! What it takes to follow a solver with a pencil, and which mazes are worth that.

use super::Solver;
use crate::maze::Maze;
use crate::maze::explain::{Marks, Moment};

/// A page has room for so many rows of handwriting under a maze.
pub const ROOMY_ROWS: usize = 18;

/// A column of the table that has a row for each visit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Column {
    /// The cells that were passed over on the way to this visit.
    Skipped,
    Visit,
    /// These four are of the visited cell.
    Steps,
    Cost,
    Estimate,
    From,
    /// The costs that the visit has set or lowered.
    NewCosts,
    /// Of a solver that walks.
    Turn,
    /// These three are the memory after the visit.
    Queue,
    Stack,
    RankedQueue,
}

/// How good a problem a maze is. The first field counts the most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Worth {
    /// A solver that weighs costs has to lower one, or a student who never does would get it right.
    pub tests_the_costs: bool,
    /// The search visits half of the cells, and two that are not on its path.
    pub takes_thought: bool,
    pub leaves_room: bool,
}

impl Worth {
    pub const BEST: Worth = Worth { tests_the_costs: true, takes_thought: true, leaves_room: true };

    pub fn of(maze: &Maze, solver: Solver) -> Worth {
        let search = solver.search(maze);
        let (visits, path) = (search.visits().len(), search.path().unwrap_or_default().len());
        Worth {
            tests_the_costs: !solver.weighs_costs() || solver.lowers_a_cost(maze),
            takes_thought: 2 * visits >= maze.cell_count() && visits >= path + 2,
            leaves_room: visits <= ROOMY_ROWS,
        }
    }
}

impl Solver {
    pub(crate) fn weighs_costs(self) -> bool {
        self.about().columns.contains(&Column::Cost)
    }

    /// Whether a number that it has written on a cell is ever replaced.
    fn lowers_a_cost(self, maze: &Maze) -> bool {
        let (mut maze, mut before) = (maze.clone(), Vec::new());
        let mut machine = (self.about().start)(&maze);
        while let Some(step) = machine.step(&mut maze) {
            let mut marks = Marks::new(maze.cell_count(), true);
            machine.mark(Moment { maze: &maze, last: Some(step), uses_letters: true }, &mut marks);
            if before.iter().any(|number| !marks.numbers.contains(number)) {
                return true;
            }
            before = marks.numbers;
        }
        false
    }
}
