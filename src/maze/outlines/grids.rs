//! What a grid knows of its outline.

use super::mesh::Mesh;
use super::{Outline, Silhouette};
use crate::base::error::{Error, Result};
use crate::base::words::count;
use crate::maze::{Cell, Grid};

impl Grid {
    /// The cells of this square, hex or triangle grid that lie inside an outline, which is made as large as fits.
    ///
    /// They are numbered from 0 in the grid's order, and keep their rows and columns. The usual doors are the farthest.
    ///
    /// ```
    /// use turtle_maze::{Grid, Outline};
    /// assert_eq!(Grid::square(9, 8)?.with_outline(&Outline::Heart)?.cell_count(), 48);
    /// assert!(Grid::round(9)?.with_outline(&Outline::Heart).is_err());
    /// # Ok::<(), turtle_maze::Error>(())
    /// ```
    pub fn with_outline(&self, outline: &Outline) -> Result<Grid> {
        let whole = self.whole();
        let kept = outline.cut(&whole)?;
        let part = whole.cut_out(|place| kept[place.index()]).map_err(|_| {
            Error::input(format!(
                "In {whole} cells too little of the {} is left to make a maze: give more columns and rows, or a level.",
                outline.word()
            ))
        })?;
        Ok(part.cut_by(outline.clone()))
    }

    /// Cells that were cut out by hand, or came from a file, count as a picture.
    pub(crate) fn outline(&self) -> Option<Outline> {
        self.cutter().cloned().or_else(|| {
            let mesh = Mesh::of(self).ok().filter(|_| self.has_outline())?;
            let kept = self.whole().cells().map(|place| self.cell_in(place).is_some()).collect();
            Silhouette::new(mesh, kept, 0).map(Outline::Picture)
        })
    }

    /// Its cells as one word, which [`Outline::from_code`] reads.
    pub(crate) fn code_of_cells(&self) -> Option<String> {
        Some(Silhouette::code_of(Mesh::of(self).ok()?, &|place| self.cell_in(Cell(place as u32)).is_some()))
    }

    /// Whether its outline is a picture of which nothing is known but these cells.
    pub(crate) fn is_all_of_its_picture(&self) -> bool {
        matches!(self.outline(), Some(Outline::Picture(picture)) if Mesh::of(self) == Ok(picture.mesh))
    }

    /// Which of its outline's levels it is of, from 0.
    pub(crate) fn level_of_outline(&self) -> Option<usize> {
        self.outline()?.level_on(Mesh::of(self).ok()?, self.cell_count())
    }

    pub(crate) fn is_too_coarse(&self) -> bool {
        let cut = self.outline().zip(Mesh::of(self).ok());
        cut.is_some_and(|(outline, mesh)| !outline.is_recognised_on(mesh, self.cell_count()))
    }

    pub(crate) fn outline_warnings(&self) -> Vec<String> {
        let Some((outline, mesh)) = self.outline().zip(Mesh::of(self).ok()) else { return Vec::new() };
        let mut warnings = Vec::new();
        if self.is_too_coarse() {
            let [cols, rows] = outline.levels(mesh.shape)[0];
            warnings.push(format!(
                "In {} cells the {} may be hard to recognise: choose a level, or at least {cols} columns and {rows} rows.",
                self.whole(),
                outline.word()
            ));
        }
        if let Outline::Picture(Silhouette { dropped: dropped @ 1.., .. }) = outline {
            warnings.push(format!(
                "A maze is all in one piece, so the picture lost {}: join its parts with thick lines to keep them.",
                count(dropped, "loose piece")
            ));
        }
        warnings
    }
}
