//! Settings whose maze was drawn or opened, and not built.

use super::{Settings, Sheet};
use crate::base::error::Result;
use crate::maze::{Ends, Maze, Recipe};

impl Settings {
    /// With this maze in place of all that makes one.
    pub(crate) fn with_own(&self, maze: Maze) -> Settings {
        let mut settings = self.with_mazes_of(&Settings::of(Recipe::of(maze)));
        settings.paper.keep_one_maze();
        if settings.check_sheet().is_err() {
            settings.paper.sheet = Sheet::Puzzle;
        }
        settings
    }

    /// A file that holds only a maze leaves the solver, the look and the paper as they are, if they fit it.
    pub(crate) fn after_opening(&self, opened: Settings) -> Settings {
        let is_only_a_maze = opened == Settings::of(opened.recipe.clone());
        let maze = opened.recipe.own.as_deref().filter(|_| is_only_a_maze).cloned();
        let kept = maze.and_then(|maze| Settings { step: None, ..self.with_own(maze) }.changed(&[]).ok());
        kept.unwrap_or(opened)
    }

    /// With the other's mazes, to be solved, pictured and printed as these are.
    pub(crate) fn with_mazes_of(&self, other: &Settings) -> Settings {
        let Settings { recipe, rating, even, compared, example, drawn_from, .. } = other.clone();
        Settings { recipe, rating, even, compared, example, drawn_from, ..self.clone() }
    }

    /// The recipe, unless the maze is not built by one.
    pub(crate) fn built(&self) -> Option<&Recipe> {
        self.recipe.own.is_none().then_some(&self.recipe)
    }

    /// Moves the ends in the maze itself, and refuses what only a builder could give.
    pub(super) fn settle_own(&mut self) -> Result<()> {
        let Some(own) = &mut self.recipe.own else { return Ok(()) };
        if self.recipe.ends != Ends::default() {
            let ends = std::mem::take(&mut self.recipe.ends);
            ends.check(&own.grid)?;
            ends.place(std::sync::Arc::make_mut(own), false)?;
        }
        match self {
            Settings { rating: Some(_), .. } => Err(Recipe::refusal_for_own_maze("a rating")),
            _ if self.even => Err(Recipe::refusal_for_own_maze("a median to keep near")),
            _ if self.paper.has_a_plan() => Err(Recipe::refusal_for_own_maze("other sizes or shapes")),
            _ if !self.compared.is_empty() => Err(Recipe::refusal_for_own_maze("builders to compare")),
            _ if self.paper.mazes > 1 => Err(Recipe::refusal_for_own_maze("a number of mazes")),
            _ => Ok(()),
        }
    }
}
