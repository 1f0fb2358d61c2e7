//! A picture as cells: first those of its small copy, and in a link those of its maze.
//!
//! ```text
//!   hex-20x23-CAQPBg      the grid, and runs in Base64
//! ```
//!
//! The runs count the cells in the grid's order: so many left out, so many kept, so many left out… A run is one byte,
//! after a byte of 255 for each 255 cells of it. Stored links hold such words, so their form can never change.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;

use super::mesh::{Mesh, step};
use super::pieces;
use crate::base::error::{Error, Result};
use crate::base::geometry::{Point, Rect, point};
use crate::base::words::Word;
use crate::maze::{Grid, Shape};

#[derive(Debug, Clone, PartialEq)]
pub struct Silhouette {
    pub(super) mesh: Mesh,
    kept: Arc<[bool]>,
    /// Around what is kept.
    frame: Rect,
    /// How much of the frame is kept.
    pub(super) share: f64,
    /// How many loose pieces the picture had.
    pub(super) dropped: usize,
    /// What the picture gives by its brightness alone, if that is another figure. Printed footers may mean this one.
    pub(super) by_brightness: Option<Arc<Silhouette>>,
}

/// Its frame and its share follow from its cells, and are never NaN.
impl Eq for Silhouette {}

impl Silhouette {
    /// There is none with no cell.
    pub(super) fn new(mesh: Mesh, kept: Vec<bool>, dropped: usize) -> Option<Silhouette> {
        let Point { x: width, y: height } = step(mesh.shape);
        let places = || (0..kept.len()).filter(|&place| kept[place]);
        let frame =
            places().map(|place| Rect::around(mesh.middle(place), width, height)).reduce(Rect::union)?;
        let share = places().count() as f64 * width * height / (frame.width() * frame.height());
        Some(Silhouette { mesh, kept: kept.into(), frame, share, dropped, by_brightness: None })
    }

    pub(super) fn size(&self) -> Point {
        self.frame.max - self.frame.min
    }

    /// A cell is kept if about half of it is covered.
    pub(super) fn cut(&self, whole: &Grid, mesh: Mesh) -> Vec<bool> {
        const ACROSS_A_CELL: [f64; 4] = [-0.375, -0.125, 0.125, 0.375];
        if mesh == self.mesh {
            return self.kept.to_vec();
        }
        let (scale, cell) = (mesh.scales_for(self.size()), step(mesh.shape));
        let hits = |place: usize| {
            let is_hit = |&sample: &usize| {
                let at = mesh.middle(place)
                    + point(ACROSS_A_CELL[sample % 4] * cell.x, ACROSS_A_CELL[sample / 4] * cell.y);
                let source = self.mesh.place_at(self.frame.center() + point(at.x / scale.x, at.y / scale.y));
                source.is_some_and(|source| self.kept[source])
            };
            (0..16).filter(is_hit).count()
        };
        let mut kept = Vec::from_iter((0..whole.cell_count()).map(|place| hits(place) >= 7));
        // Only once, so that a thin tail stays. So does the tip of an ear, if it is mostly covered.
        pieces::trim(whole, &mut kept, &|place| hits(place) >= 11);
        kept
    }

    pub(super) fn code_of(mesh: Mesh, is_kept: &dyn Fn(usize) -> bool) -> String {
        let (mut runs, mut is_in, mut run) = (Vec::new(), false, 0);
        for place in 0..mesh.cols * mesh.rows {
            if is_kept(place) != is_in {
                runs.push(std::mem::take(&mut run));
                is_in = !is_in;
            }
            run += 1;
            if run == u8::MAX {
                runs.push(std::mem::take(&mut run));
            }
        }
        runs.push(run);
        format!("{}-{}", mesh.code(), BASE64.encode(runs))
    }

    /// On its way from the reader to the settings, it also holds how many pieces were dropped, and `by_brightness`.
    pub(super) fn code(&self) -> String {
        let code = format!("{} {}", Silhouette::code_of(self.mesh, &|place| self.kept[place]), self.dropped);
        match &self.by_brightness {
            Some(other) => format!("{code};{}", other.code()),
            None => code,
        }
    }

    pub(super) fn from_code(text: &str) -> Result<Silhouette> {
        let Some((code, other)) = text.split_once(';') else { return Silhouette::from_one_code(text) };
        let by_brightness = Some(Arc::new(Silhouette::from_one_code(other)?));
        Ok(Silhouette { by_brightness, ..Silhouette::from_one_code(code)? })
    }

    fn from_one_code(text: &str) -> Result<Silhouette> {
        let read = || {
            let (code, dropped) = text.trim().split_once(' ').unwrap_or((text.trim(), "0"));
            let (shape, rest) = code.split_once('-')?;
            let (size, runs) = rest.split_once('-')?;
            let (cols, rows) = size.split_once('x')?;
            let mesh =
                Mesh { shape: Shape::read(shape).ok()?, cols: cols.parse().ok()?, rows: rows.parse().ok()? };
            let cells = Mesh::of(&mesh.grid().ok()?).ok().map(|_| mesh.cols * mesh.rows)?;
            let (mut kept, mut is_in) = (Vec::new(), false);
            for run in BASE64.decode(runs).ok()? {
                kept.resize((kept.len() + usize::from(run)).min(cells + 1), is_in);
                is_in ^= run < u8::MAX;
            }
            Silhouette::new(mesh, Some(kept).filter(|kept| kept.len() == cells)?, dropped.parse().ok()?)
        };
        read().ok_or_else(|| Error::input("The outline's cells are not as a link holds them: copy it again."))
    }
}
