//! Gives a grid an outline, and answers questions about the outline that a grid has.

use super::pieces::true_indices;
use super::raster::Raster;
use super::silhouette::{Silhouette, encode_cells};
use super::{Name, Outline};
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
        Ok(part.remembering_outline(outline.clone()))
    }

    /// Cells that were cut out by hand, or came from a file, count as a picture.
    pub(crate) fn outline(&self) -> Option<Outline> {
        if let Some(outline) = self.remembered_outline() {
            return Some(outline.clone());
        }
        if !self.has_outline() {
            return None;
        }
        let raster = Raster::from_grid(self).ok()?;
        Silhouette::new(raster, self.kept_places(), 0).map(Outline::Picture)
    }

    /// The name that the cells spell, if the outline is one.
    pub(crate) fn outline_name(&self) -> Option<Name> {
        self.remembered_outline()?.name()
    }

    /// The number of lines of that name.
    pub(crate) fn text_lines(&self) -> Option<usize> {
        if let Outline::Text(text) = self.remembered_outline()? { text.lines } else { None }
    }

    /// The cells that make up the picture of the outline. Those of the bridges between letters are left out.
    pub(crate) fn cells_without_bridges(&self) -> Vec<Cell> {
        let (Some(Outline::Text(text)), Ok(raster)) = (self.remembered_outline(), Raster::from_grid(self))
        else {
            return self.cells().collect();
        };
        let whole = self.whole();
        let places = match text.name() {
            Some(name) => name.letters(&whole, raster).concat(),
            None => true_indices(&text.cut(&whole, raster)),
        };
        let mut cells: Vec<Cell> =
            places.into_iter().filter_map(|place| self.cell_at_place(Cell(place as u32))).collect();
        cells.sort();
        cells
    }

    /// Encodes which places are cells as one word, which [`Outline::from_code`] reads.
    pub(crate) fn cells_code(&self) -> Option<String> {
        let raster = Raster::from_grid(self).ok()?;
        Some(encode_cells(raster, &self.kept_places()))
    }

    /// For each place of the whole grid, whether it is a cell.
    fn kept_places(&self) -> Vec<bool> {
        self.whole().cells().map(|place| self.cell_at_place(place).is_some()).collect()
    }

    /// Whether the outline is a picture of which only these cells are known, as after opening a link.
    pub(crate) fn is_picture_from_cells(&self) -> bool {
        matches!(self.outline(), Some(Outline::Picture(picture)) if Raster::from_grid(self) == Ok(picture.raster))
    }

    /// The index of the outline's level that has this size, if there is one.
    pub(crate) fn outline_level(&self) -> Option<usize> {
        self.outline()?.level_on(Raster::from_grid(self).ok()?, self.cell_count())
    }

    /// Whether the grid has too few cells for its outline to be recognized.
    pub(crate) fn is_too_coarse(&self) -> bool {
        let Some(outline) = self.outline() else { return false };
        let Ok(raster) = Raster::from_grid(self) else { return false };
        !outline.is_recognizable_on(raster, self.cell_count())
    }

    pub(crate) fn outline_warnings(&self) -> Vec<String> {
        let Some(outline) = self.outline() else { return Vec::new() };
        let Ok(raster) = Raster::from_grid(self) else { return Vec::new() };
        let mut warnings = Vec::new();
        if self.is_too_coarse() {
            let [cols, rows] = outline.levels(raster.shape)[0];
            warnings.push(format!(
                "In {} cells the {} may be hard to recognise: choose a level, or at least {cols} columns and {rows} rows.",
                self.whole(),
                outline.word()
            ));
        }
        if let Outline::Picture(picture) = outline
            && picture.dropped_pieces > 0
        {
            warnings.push(format!(
                "A maze is all in one piece, so the picture lost {}: join its parts with thick lines to keep them.",
                count(picture.dropped_pieces, "loose piece")
            ));
        }
        warnings
    }
}
