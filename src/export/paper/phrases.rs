//! The phrases that are printed on a page.
//!
//! A few come from other folders: the footer (settings/footer.rs), the key to mud and water (picture/ground.rs), and
//! the names, rules and turns of the algorithms (maze/).

use crate::base::words::{commas, count};

// Around any maze.

pub const NAME: &str = "Name";
pub const START: &str = "Start";
pub const END: &str = "End";
pub const START_AT_THE_DOT: &str = "Start at ●";
pub const END_AT_THE_STAR: &str = "End at ★";
pub const INSTRUCTION_FOR_A_CHILD: &str = "Help the turtle find the strawberry!";
pub const COST_OF_A_STEP: &str = "A step costs the mean of its two cells.";
pub const FIND_THE_CHEAPEST_PATH: &str = "Find the cheapest path.";
pub const KEY_TO_STAIRS: &str = "Stairs: ▲ goes up a floor and ▽ down, to the same place.";
pub const KEY_TO_NUMBERED_STAIRS: &str = "Stairs: ▲ goes up a floor and ▽ down, to the same number.";
pub const GROUND_FLOOR: &str = "Ground floor";

pub fn maze(number: usize) -> String {
    format!("Maze {number}")
}

/// A floor has several numbers if the maze has more than three dimensions.
pub fn floor(numbers: &[usize]) -> String {
    let numbers: Vec<String> = numbers.iter().map(usize::to_string).collect();
    format!("Floor {}", numbers.join(", "))
}

// Above an answer.

pub const THERE_IS_NO_WAY: &str = "there is no way";

/// In a book, an answer also gives the page of its puzzle.
pub fn answer(number: usize, puzzle_page: Option<usize>) -> String {
    match puzzle_page {
        Some(page) => format!("Answer {number} · page {page}"),
        None => format!("Answer {number}"),
    }
}

pub fn solver_finds_no_way(solver: &str) -> String {
    format!("{solver} finds no way")
}

pub fn lowest_cost(cost: usize) -> String {
    format!("cost {}", commas(cost))
}

pub fn cost_with_solver(solver: &str, cost: usize) -> String {
    format!("{solver}, at cost {}", commas(cost))
}

pub fn wrong_turns(number: usize) -> String {
    count(number, "wrong turn")
}

pub fn steps(number: usize) -> String {
    count(number, "step")
}

// In a book.

pub const DEFAULT_TITLE: &str = "Mazes";
pub const BOOK_BELONGS_TO: &str = "This book belongs to";
pub const ANSWERS: &str = "Answers";
pub const WELL_DONE: &str = "Well done!";

pub fn maze_count(number: usize) -> String {
    count(number, "maze")
}

pub fn problem_count(number: usize) -> String {
    count(number, "problem")
}

/// For example, `60 mazes from Kids to Expert, with answers`.
pub fn subtitle(amount: String, levels: Option<[String; 2]>, has_answers: bool) -> String {
    let mut subtitle = amount;
    if let Some([first, last]) = levels {
        subtitle += &format!(" from {first} to {last}");
    }
    if has_answers {
        subtitle += ", with answers";
    }
    subtitle
}

pub fn answer_on_page(page: usize) -> String {
    format!("Answer on page {page}")
}

// On the distances sheet.

pub const DISTANCES_TASK: &str = "Write in each cell the fewest steps that it takes to get there from 0.";
pub const MARK_UNREACHABLE_CELLS: &str = "Put – where there is no way.";

pub fn farthest_cell(distance: usize) -> String {
    format!("the farthest is {} away", steps(distance))
}

// On both sheets that have a table.

pub const STACK_COLUMN: &str = "Stack afterwards, top at the right";

pub fn problem(number: usize) -> String {
    format!("Problem {number}")
}

pub fn rule(rule: &str) -> String {
    format!("Rule: {rule}")
}

/// On the carving sheet.
pub mod carving {
    pub const HOW_TO_DRAW: &str =
        "Join the letters of each passage in the grid. At the end, draw every wall that no line crosses.";
    pub const FLOORS_ARE_NEIGHBORS: &str = "Cells in the same place on the next floor are neighbors too.";

    pub const POPS_COLUMN: &str = "Pops";
    pub const TOP_COLUMN: &str = "Top";
    pub const UNVISITED_COLUMN: &str = "Unvisited";
    pub const ROLL_COLUMN: &str = "Roll";
    pub const CARVE_TO_COLUMN: &str = "Carve to";

    pub fn title(builder: &str) -> String {
        format!("Carving with the {builder}")
    }

    pub fn task(first: &str) -> String {
        format!(
            "Carve the maze that the rolls give. At first only {first} is visited, and only {first} is on the \
             stack. Fill in a row for each roll, as the first shows."
        )
    }
}

/// On the trace sheet.
pub mod search {
    pub const HOW_TO_UPDATE_COSTS: &str = "For each neighbor, add the edge to this cell's cost. If the neighbor has \
        no cost yet, or the sum is strictly less, it takes that cost, comes from this cell, and waits. Write a \
        lowered cost like 9→7.";
    pub const ORDER_OF_NEIGHBORS: &str = "Take each cell's neighbors in this order.";
    pub const ESTIMATES: &str = "An estimate is the steps to the goal, with no walls.";
    pub const COSTS_OF_STAIRS: &str = "The stairs are edges too, at these costs.";

    pub const SKIPPED_COLUMN: &str = "Popped and skipped";
    pub const VISIT_COLUMN: &str = "Visit";
    pub const STEPS_COLUMN: &str = "Steps";
    pub const COST_COLUMN: &str = "Cost";
    pub const ESTIMATE_COLUMN: &str = "Estimate";
    pub const FROM_COLUMN: &str = "From";
    pub const NEW_COSTS_COLUMN: &str = "New or lowered costs";
    pub const TURN_COLUMN: &str = "Turn to get there";
    pub const QUEUE_COLUMN: &str = "Queue afterwards, front at the left";
    pub const QUEUE_BY_TOTAL_COLUMN: &str = "Queue afterwards, with totals, next first";
    pub const QUEUE_BY_COST_COLUMN: &str = "Queue afterwards, with costs, next first";
    pub const QUEUE_BY_ESTIMATE_COLUMN: &str = "Queue afterwards, with estimates, next first";

    pub const REACHES_THE_GOAL: &str = "Does it reach the goal?";
    pub const YES: &str = "yes";
    pub const NO: &str = "no";
    pub const PATH_FOUND: &str = "Path found";
    pub const PATH_COST: &str = "Cost";
    pub const PATH_STEPS: &str = "Steps";
    pub const NO_PATH: &str = "none";

    /// `beginning` is one of the three sentences below.
    pub fn task(start: &str, goal: &str, beginning: &str) -> String {
        format!(
            "Search from {start} to {goal}. {beginning} Fill in a row for each visit, as the first shows; you may \
             not need them all. Stop as soon as you visit {goal}, before you look at its neighbors."
        )
    }

    pub fn begin_waiting(start: &str) -> String {
        format!("At first only {start} waits to be visited.")
    }

    pub fn begin_at_the_door(start: &str) -> String {
        format!("Begin in {start}, with its door behind you.")
    }

    pub fn begin_facing_up(start: &str) -> String {
        format!("Begin in {start}, facing up the page.")
    }
}
