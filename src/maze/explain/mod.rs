//! How an algorithm shows itself to a class. All of it is plain data, with no color and no pixel in it.

mod code;
mod marks;
mod memory;
mod question;

pub use code::{CodeLine, Language, Listing};
pub use marks::{Marks, Tint};
pub use memory::{FoldedRow, Memory, MemoryRow, first_indices};
pub use question::{Answer, MAX_CANDIDATES, Question};

use super::{Cell, CellSet, Cells, Maze, Step};
use crate::base::words::{commas, count, list};

pub trait Explain {
    /// Says what the last step did. It never gives away the next step, because a class may be voting on that.
    fn story(&self, now: Moment) -> Story;
    fn memory(&self, now: Moment) -> Memory;
    fn mark(&self, now: Moment, marks: &mut Marks);

    /// Each way to write the algorithm. The replay of a student's program has none.
    fn code(&self) -> &'static [Listing] {
        &[]
    }

    /// The questions that are worth asking before the next step. The memory is hidden meanwhile, and a small picture
    /// has no numbers or arrows, so a question's text must hold any such fact that its answer needs.
    fn questions(&self, _now: Moment, _next: Step) -> Vec<Question> {
        Vec::new()
    }

    /// How far the algorithm has come, such as "5 of 119 passages".
    fn progress(&self, now: Moment) -> String {
        let maze = now.maze;
        format!("{} of {}", commas(maze.passage_count()), count(maze.cell_count() - 1, "passage"))
    }

    /// What is going on, in a word or two.
    fn status(&self, now: Moment) -> &'static str {
        match now.last {
            Some(Step::Backtrack { .. }) => "Backtracking",
            Some(Step::Walk { .. }) => "Wandering",
            _ => "Carving",
        }
    }
}

/// The maze between two steps.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub maze: &'a Maze,
    /// The step that has just been taken. It is `None` before the first step.
    pub last: Option<Step>,
    /// Whether cells are named by letters, if the grid is small enough for that.
    pub uses_letters: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Story {
    /// The tags of the lines of code that ran, such as `"#pick #open"`.
    pub tags: &'static str,
    pub sentence: String,
}

pub fn story(tags: &'static str, sentence: impl Into<String>) -> Story {
    Story { tags, sentence: sentence.into() }
}

impl Moment<'_> {
    pub fn name(self, cell: Cell) -> String {
        match self.maze.grid.letter(cell) {
            Some(letter) if self.uses_letters => letter.to_string(),
            _ => self.maze.grid.name(cell),
        }
    }

    /// Lists cells, as in `(0, 1), (1, 0) and (1, 2)`.
    pub fn names(self, cells: &[Cell]) -> String {
        list(&cells.iter().map(|&cell| self.name(cell)).collect::<Vec<_>>(), "and")
    }

    /// The names of the cells where the last step began and ended. Before the first step, both name the first cell.
    pub fn cell_names(self) -> (String, String) {
        let (from, to) = self.last.map_or((Cell::FIRST, Cell::FIRST), Step::cells);
        (self.name(from), self.name(to))
    }

    /// The cells where the last step ended and began. Before the first step, there are none.
    pub fn step_cells(self) -> Vec<Cell> {
        match self.last.map(Step::cells) {
            Some((from, to)) => vec![to, from],
            None => Vec::new(),
        }
    }

    /// The open neighbors of the cell that a search has just visited, if they pass the test.
    /// The test gets the visited cell and the neighbor.
    pub fn beside_visit(self, test: impl Fn(Cell, Cell) -> bool) -> Cells {
        match self.last {
            Some(Step::Visit { cell }) => self.maze.exits_where(cell, |next| test(cell, next)),
            _ => Cells::default(),
        }
    }

    pub fn row(self, cell: Cell, detail: impl Into<String>, tint: Tint) -> MemoryRow {
        MemoryRow { cell, name: self.name(cell), detail: detail.into(), tint }
    }

    /// The progress of a maze that grows from one cell.
    pub fn cells_so_far(self) -> String {
        format!("{} of {}", commas(self.maze.passage_count() + 1), count(self.maze.cell_count(), "cell"))
    }

    /// What a search is doing.
    pub fn searching(self, visited: &CellSet) -> &'static str {
        if visited.contains(self.maze.goal()) { "Found the goal" } else { "Searching" }
    }

    /// The progress of a search.
    pub fn cells_visited(self, visited: &CellSet) -> String {
        format!("{} of {} visited", commas(visited.count()), count(self.maze.cell_count(), "cell"))
    }
}
