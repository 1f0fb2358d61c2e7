//! How an algorithm shows itself to a class. All of it is plain data, with no color and no pixel in it.

mod code;
mod marks;
mod memory;
mod question;

pub use code::{Code, Language, Line};
pub use marks::{Marks, Tint};
pub use memory::{Memory, Row, Shown};
pub use question::{Answer, Question};

use super::{Cell, CellSet, Maze, Step};
use crate::base::words::{commas, count, list};

pub trait Explain {
    /// What the last step did, and never what the next will do: a class may be voting on that.
    fn story(&self, now: Moment) -> Story;
    fn memory(&self, now: Moment) -> Memory;
    fn mark(&self, now: Moment, marks: &mut Marks);

    /// Each way to write the algorithm. A student's own has none.
    fn code(&self) -> &'static [Code] {
        &[]
    }

    /// What is worth asking before the next step, which is given.
    fn questions(&self, _now: Moment, _next: Step) -> Vec<Question> {
        Vec::new()
    }

    /// How far it has come.
    fn progress(&self, Moment { maze, .. }: Moment) -> String {
        format!("{} of {}", commas(maze.passage_count()), count(maze.cell_count() - 1, "passage"))
    }

    /// What is going on, in a word or two.
    fn doing(&self, now: Moment) -> &'static str {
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
    /// There is none before the first step.
    pub last: Option<Step>,
    /// Whether cells go by their letters, if they are few enough to have them.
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
        let grid = &self.maze.grid;
        grid.letter(cell).filter(|_| self.uses_letters).map_or_else(|| grid.name(cell), String::from)
    }

    /// `(0, 1), (1, 0) and (1, 2)`
    pub fn names(self, cells: &[Cell]) -> String {
        list(&cells.iter().map(|&cell| self.name(cell)).collect::<Vec<_>>(), "and")
    }

    /// The names of the cells where the last step began and ended. Before any step, that of the first cell.
    pub fn ends(self) -> (String, String) {
        let (from, to) = self.last.map_or((Cell::FIRST, Cell::FIRST), Step::cells);
        (self.name(from), self.name(to))
    }

    pub fn row(self, cell: Cell, detail: impl Into<String>, tint: Tint) -> Row {
        Row { cell, name: self.name(cell), detail: detail.into(), tint }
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
