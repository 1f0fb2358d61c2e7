//! The setting `fit-pencil`: whether a set may have smaller mazes than its level, so that a pencil fits through them.

use super::grid::{SIZE_KEYS, has_a_size};
use super::values::{has_key, read_switch};
use super::{Key, Level, Plan, Settings, Sheet};
use crate::base::error::Result;
use crate::base::words::Word;
use crate::maze::{Ends, Grid};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sizing {
    /// The columns and rows, or the rings, were given, so they stay.
    Given,
    /// No size was given, and the mazes have the sizes of their levels.
    Free,
    /// No size was given, and some mazes of the set are smaller than their levels. Only this is written in a link.
    Shrunk,
}

impl Sizing {
    pub fn read(text: &str) -> Result<Sizing> {
        Ok(if read_switch(Key::FitPencil, text)? { Sizing::Free } else { Sizing::Given })
    }

    /// The sizing after changes that have turned one grid into another.
    pub fn after(self, changes: &[(Key, String)], old: &Grid, new: &Grid) -> Sizing {
        let has_new_size = SIZE_KEYS
            .iter()
            .any(|key| old.length_for_setting(key.word()) != new.length_for_setting(key.word()));
        if has_a_size(changes) {
            Sizing::Given
        } else if has_key(changes, Key::Level) || has_new_size {
            Sizing::Free
        } else {
            self
        }
    }
}

impl Settings {
    pub(crate) fn is_shrunk(&self) -> bool {
        self.sizing == Sizing::Shrunk && self.paper.mazes > 1
    }

    /// Finds out whether a set with no given size has to shrink.
    pub(super) fn update_sizing(&mut self) -> Result<()> {
        if self.sizing == Sizing::Given {
            return Ok(());
        }
        // A start or a goal at an address might lie outside a smaller maze.
        let may_shrink =
            self.paper.mazes > 1 && self.paper.sheet == Sheet::Puzzle && self.recipe.ends == Ends::default();
        self.sizing = if may_shrink && Plan::has_to_shrink(self)? { Sizing::Shrunk } else { Sizing::Free };
        Ok(())
    }

    /// A link always has a size, but the panel shows a level's size as that level. So there it counts as not given,
    /// as long as the link keeps its mazes.
    pub(crate) fn with_size_as_level(self) -> Settings {
        if self.builder_recipe().and_then(|recipe| Level::from_grid(&recipe.grid)).is_none() {
            return self;
        }
        let mut free = Settings { sizing: Sizing::Free, ..self.clone() };
        if free.update_sizing().is_ok() && !free.is_shrunk() { free } else { self }
    }
}
