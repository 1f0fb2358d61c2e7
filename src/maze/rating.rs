//! Checks that a maze is perfect, and measures how hard it is.

use std::fmt;

use super::solvers;
use super::{Cell, Maze};
use crate::base::words::Word;

/// How hard a maze is, by its wrong turns. The scale is only a guide.
///
/// ```
/// assert_eq!(turtle_maze::Rating::VeryEasy.to_string(), "Very easy");
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Rating {
    /// Under 6 wrong turns.
    VeryEasy,
    /// 6 to 13 wrong turns.
    Easy,
    /// 14 to 31 wrong turns.
    Medium,
    /// 32 to 63 wrong turns.
    Hard,
    /// 64 wrong turns or more.
    VeryHard,
}

impl Word for Rating {
    const KIND: &str = "rating";
    const WORDS: &[(Self, &str)] = &[
        (Self::VeryEasy, "very-easy"),
        (Self::Easy, "easy"),
        (Self::Medium, "medium"),
        (Self::Hard, "hard"),
        (Self::VeryHard, "very-hard"),
    ];
}

impl Rating {
    pub(crate) fn for_wrong_turns(wrong_turns: usize) -> Rating {
        match wrong_turns {
            0..6 => Rating::VeryEasy,
            6..14 => Rating::Easy,
            14..32 => Rating::Medium,
            32..64 => Rating::Hard,
            _ => Rating::VeryHard,
        }
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.label())
    }
}

/// Why a maze is not perfect.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flaw {
    Unreachable(Cell),
    Loop,
}

/// The solution of a perfect maze, and the numbers that say how hard it is.
///
/// ```
/// # use turtle_maze::*;
/// let corridor = Recipe::new(Grid::square(1, 5)?, "42".parse()?).build()?;
/// let report = corridor.report().unwrap();
/// assert_eq!((report.solution().len(), report.wrong_turns(), report.dead_ends()), (5, 0, 2));
/// assert_eq!(report.rating(), Rating::VeryEasy);
/// # Ok::<(), Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Report {
    solution: Vec<Cell>,
    wrong_turns: usize,
    dead_ends: usize,
}

impl Report {
    /// One search both checks and solves: n cells that are all reached by n − 1 passages can have no loop.
    pub(crate) fn new(maze: &Maze) -> Result<Report, Flaw> {
        let came_from = solvers::flood(maze, maze.start());
        if let Some(cell) = maze.grid.cells().find(|&cell| !came_from.has(cell)) {
            return Err(Flaw::Unreachable(cell));
        }
        if maze.passage_count() != maze.cell_count() - 1 {
            return Err(Flaw::Loop);
        }
        let solution = came_from.path_to(maze.goal()).ok_or(Flaw::Unreachable(maze.goal()))?;
        let ways_out: usize = solution.iter().map(|&cell| maze.exits(cell).len()).sum();
        // Each passage of the solution was counted from both its cells.
        let wrong_turns = ways_out - 2 * (solution.len() - 1);
        let dead_ends = maze.grid.cells().filter(|&cell| maze.exits(cell).len() == 1).count();
        Ok(Report { solution, wrong_turns, dead_ends })
    }

    /// The cells from the start to the goal, both included.
    pub fn solution(&self) -> &[Cell] {
        &self.solution
    }

    /// How many passages lead off the solution.
    pub fn wrong_turns(&self) -> usize {
        self.wrong_turns
    }

    /// How many cells have just one passage.
    pub fn dead_ends(&self) -> usize {
        self.dead_ends
    }

    /// The word for the number of wrong turns.
    pub fn rating(&self) -> Rating {
        Rating::for_wrong_turns(self.wrong_turns)
    }
}
