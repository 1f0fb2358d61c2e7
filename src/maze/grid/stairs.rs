//! A grid with floors may limit its stairs. Only a few cells are then neighbors of the cell above them.

use super::{AnyShape, Grid};
use crate::base::error::{Error, Result};

impl Grid {
    /// The most stairs that a maze can have from one floor to the next, if the grid limits them.
    pub(crate) fn stair_limit(&self) -> Option<usize> {
        if let AnyShape::Lattice(lattice) = &self.0 { lattice.stair_limit() } else { None }
    }

    pub(crate) fn with_stair_limit(&self, limit: usize) -> Result<Grid> {
        let (AnyShape::Lattice(lattice), Some(2..)) = (&self.0, self.floors()) else {
            return Err(Error::input("A maze of one floor has no stairs: give ")
                .setting("floors")
                .text(" too, or use ")
                .setting_to("stairs", "any")
                .text("."));
        };
        let max = lattice.max_stair_limit();
        if !(1..=max).contains(&limit) {
            let numbers = if max > 0 { format!("1 to {max}") } else { "larger floors".into() };
            return Err(Error::input(format!(
                "The stairs of a maze of {self} cannot be limited to {limit}: use {numbers}, or "
            ))
            .setting_to("stairs", "any")
            .text("."));
        }
        Ok(Grid(AnyShape::Lattice(lattice.with_stair_limit(Some(limit)))))
    }

    pub(crate) fn without_stair_limit(&self) -> Grid {
        match &self.0 {
            AnyShape::Lattice(lattice) => Grid(AnyShape::Lattice(lattice.with_stair_limit(None))),
            _ => self.clone(),
        }
    }
}
