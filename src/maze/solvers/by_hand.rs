//! What it takes to follow a solver with a pencil, and which mazes are worth that.

use super::Solver;
use crate::maze::explain::{Marks, Moment};
use crate::maze::{Maze, Recipe, Seed};

/// A page has room for this many rows of handwriting under a maze.
pub const MAX_HANDWRITTEN_ROWS: usize = 18;
/// If none of this many mazes has a cost to lower, a batch does not wait for one.
const SAMPLE_SIZE: u64 = 1_000;

/// A column of the table that has a row for each visit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Column {
    /// The cells that were passed over on the way to this visit.
    Skipped,
    Visit,
    /// This column and the next three describe the visited cell.
    Steps,
    Cost,
    Estimate,
    From,
    /// The costs that the visit has set or lowered.
    NewCosts,
    /// The turn that a walking solver takes.
    Turn,
    /// This column and the next two show the memory after the visit.
    Queue,
    Stack,
    RankedQueue,
}

/// How good a maze is as a problem. In a comparison, the first field counts the most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ProblemQuality {
    /// A solver that weighs costs has to lower one, or a student who never does would get it right.
    pub tests_the_costs: bool,
    /// The search visits half of the cells, and two that are not on its path.
    pub takes_thought: bool,
    /// The table of visits fits on the page.
    pub leaves_room: bool,
}

impl ProblemQuality {
    /// The least that a recipe's problems must be worth. It is the same whatever the seed, so a problem's own seed
    /// always passes, and gives that problem again.
    pub fn required(recipe: &Recipe, solver: Solver) -> ProblemQuality {
        let mut mazes = (0..SAMPLE_SIZE).flat_map(|seed| recipe.with_seed(Seed::from_number(seed)).build());
        let tests_the_costs = !solver.weighs_costs() || mazes.any(|maze| solver.lowers_a_cost(&maze));
        ProblemQuality { tests_the_costs, takes_thought: false, leaves_room: false }
    }

    /// What a set of problems hopes for.
    pub fn ideal(self) -> ProblemQuality {
        ProblemQuality { takes_thought: true, leaves_room: true, ..self }
    }

    pub fn measure(maze: &Maze, solver: Solver) -> ProblemQuality {
        let search = solver.search(maze);
        let visits = search.visits().len();
        let path = search.path().unwrap_or_default().len();
        ProblemQuality {
            tests_the_costs: !solver.weighs_costs() || solver.lowers_a_cost(maze),
            takes_thought: 2 * visits >= maze.cell_count() && visits >= path + 2,
            leaves_room: visits <= MAX_HANDWRITTEN_ROWS,
        }
    }
}

impl Solver {
    pub(crate) fn weighs_costs(self) -> bool {
        self.about().columns.contains(&Column::Cost)
    }

    /// Whether the solver ever replaces a number that it has written on a cell.
    fn lowers_a_cost(self, maze: &Maze) -> bool {
        let mut maze = maze.clone();
        let mut before = Vec::new();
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
