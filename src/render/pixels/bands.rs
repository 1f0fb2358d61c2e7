//! Paints a picture in horizontal bands, so that all its pixels never have to be in memory at once.

use super::buffer::Pixels;
use super::rasterizer::Rasterizer;
use crate::base::geometry::{Placement, point};
use crate::picture::Picture;

/// A small band stays in the processor's cache, but each band has to look at every mark. So a picture with more marks
/// gets larger bands.
const BAND_PIXELS_PER_MARK: usize = 32;
const MIN_BAND_PIXELS: usize = 128 * 1024;
const MAX_BAND_PIXELS: usize = 64 * 1024 * 1024;

pub struct Bands<'a> {
    rasterizer: &'a mut Rasterizer,
    picture: &'a dyn Picture,
    width: usize,
    height: usize,
    is_transparent: bool,
    band: Pixels,
    /// The row of the picture at which `band` begins, if it holds a finished band.
    painted_top: Option<usize>,
}

impl<'a> Bands<'a> {
    pub fn new(
        rasterizer: &'a mut Rasterizer,
        picture: &'a dyn Picture,
        size: [usize; 2],
        is_transparent: bool,
    ) -> Bands<'a> {
        let [width, height] = size;
        let wanted_pixels = picture.mark_count().saturating_mul(BAND_PIXELS_PER_MARK);
        let band_height = wanted_pixels.clamp(MIN_BAND_PIXELS, MAX_BAND_PIXELS) / width;
        let band = Pixels::new(width, band_height.min(height));
        Bands { rasterizer, picture, width, height, is_transparent, band, painted_top: None }
    }

    pub fn count(&self) -> usize {
        self.height.div_ceil(self.band.height)
    }

    /// Gives each row of pixels to `visit`, from the top down.
    ///
    /// `on_painted` is told how many marks have just been painted. An error from either function stops the work.
    pub fn for_each_row<E>(
        &mut self,
        on_painted: impl Fn(usize) -> Result<(), E>,
        mut visit: impl FnMut(&[[u8; 4]]) -> Result<(), E>,
    ) -> Result<(), E> {
        for top in (0..self.height).step_by(self.band.height) {
            if self.painted_top != Some(top) {
                self.paint_band(top, &on_painted)?;
            }
            for row in self.band.data.chunks(self.width).take(self.height - top) {
                visit(row)?;
            }
        }
        Ok(())
    }

    fn paint_band<E>(&mut self, top: usize, on_painted: impl Fn(usize) -> Result<(), E>) -> Result<(), E> {
        let shift = point(0.0, (top + self.band.height) as f64 - self.height as f64);
        let view = self.picture.view_at([self.width, self.height]).then(Placement::shifted(shift));
        self.painted_top = None;
        self.band.clear(if self.is_transparent { None } else { Some(self.picture.background()) });
        // The layers keep coming after an error, so the first error is kept and the other layers are skipped.
        let mut result = Ok(());
        self.picture.for_each_layer(&mut |layer| {
            if result.is_ok() {
                self.rasterizer.paint_layer(layer, view, &mut self.band);
                result = on_painted(layer.drawing.marks.len());
            }
        });
        result?;
        if self.is_transparent {
            self.band.divide_by_alpha();
        }
        self.painted_top = Some(top);
        Ok(())
    }
}
