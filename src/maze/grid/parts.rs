//! Grids whose cells are only some of the places of a whole grid: those between blocks, or inside an outline.

use super::{AnyShape, Grid};
use crate::base::error::{Error, Result};
use crate::maze::shapes::{Part, UnusedPlaces};
use crate::maze::{Cell, Outline};

impl Grid {
    /// A square grid of which only the free places are cells.
    pub(crate) fn with_blocks(cols: usize, rows: usize, is_free: impl Fn(usize) -> bool) -> Result<Grid> {
        Grid::square(cols, rows)?.keep_places(UnusedPlaces::Blocks, &|place| is_free(place.index()))
    }

    /// The grid whose cells are the places that `keeps` chooses. The other places are outside its outline.
    pub(crate) fn cut_out(&self, keeps: impl Fn(Cell) -> bool) -> Result<Grid> {
        self.keep_places(UnusedPlaces::Outside, &keeps)
    }

    pub(crate) fn remembering_outline(mut self, outline: Outline) -> Grid {
        if let AnyShape::Part(part) = &mut self.0 {
            part.source_outline.0 = Some(outline.into());
        }
        self
    }

    pub(crate) fn remembered_outline(&self) -> Option<&Outline> {
        self.as_part()?.source_outline.0.as_deref()
    }

    /// The grid whose cells are the places that `keeps` chooses. If that leaves no block, the result is the whole grid.
    pub(crate) fn keep_places(&self, rest: UnusedPlaces, keeps: &dyn Fn(Cell) -> bool) -> Result<Grid> {
        if !self.can_remove_cells() {
            return Err(Error::input(format!(
                "A {} keeps all its cells: for an outline, use one floor of the shape square, hex or triangle.",
                self.about().noun
            )));
        }
        let part = Grid(AnyShape::Part(Part::new(self.whole(), rest, keeps)));
        match part.cell_count() {
            0 | 1 => Err(Error::input("A maze needs at least 2 free cells: one for S, and one for G.")),
            all if all == self.whole().cell_count() && rest == UnusedPlaces::Blocks => Ok(self.whole()),
            _ => Ok(part),
        }
    }

    pub(crate) fn can_remove_cells(&self) -> bool {
        matches!(self.0, AnyShape::Square(_) | AnyShape::Tiled(_) | AnyShape::Part(_))
    }

    /// What the unused places are. Returns `None` for a whole grid.
    pub(crate) fn unused_places(&self) -> Option<UnusedPlaces> {
        self.as_part().map(|part| part.rest)
    }

    /// Removes the blocks, but keeps an outline.
    pub(crate) fn without_blocks(&self) -> Grid {
        if self.has_blocks() { self.whole() } else { self.clone() }
    }

    pub(crate) fn has_blocks(&self) -> bool {
        self.unused_places() == Some(UnusedPlaces::Blocks)
    }

    pub(crate) fn has_outline(&self) -> bool {
        self.unused_places() == Some(UnusedPlaces::Outside)
    }

    /// This grid with no blocks and no outline. Its cells are called the places of this grid.
    pub(crate) fn whole(&self) -> Grid {
        self.as_part().map_or(self, |part| &part.whole).clone()
    }

    pub(crate) fn place_of(&self, cell: Cell) -> Cell {
        self.as_part().map_or(cell, |part| part.place(cell))
    }

    /// Returns `None` for a block, and for a place outside the outline.
    pub(crate) fn cell_at_place(&self, place: Cell) -> Option<Cell> {
        self.as_part().map_or(Some(place), |part| part.cell(place))
    }

    fn as_part(&self) -> Option<&Part> {
        if let AnyShape::Part(part) = &self.0 { Some(part) } else { None }
    }
}
