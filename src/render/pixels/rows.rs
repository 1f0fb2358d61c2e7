//! A picture is painted in bands, so that it never needs all its memory at once.

use std::ops::RangeInclusive;

use super::{Pixels, Raster};
use crate::base::geometry::{Placement, point};
use crate::picture::Picture;

/// Small bands stay in the processor's cache, but each has to look at every mark.
const BAND_PIXELS: RangeInclusive<usize> = 128 << 10..=64 << 20;
const BAND_PIXELS_A_MARK: usize = 32;

pub struct Rows<'a> {
    raster: &'a mut Raster,
    picture: &'a dyn Picture,
    size: [usize; 2],
    is_transparent: bool,
    band: Pixels,
    /// How many rows lie above the band, once it is painted.
    painted_after: Option<usize>,
}

impl<'a> Rows<'a> {
    pub fn new(
        raster: &'a mut Raster,
        picture: &'a dyn Picture,
        size @ [width, height]: [usize; 2],
        is_transparent: bool,
    ) -> Rows<'a> {
        let pixels = picture
            .marks()
            .saturating_mul(BAND_PIXELS_A_MARK)
            .clamp(*BAND_PIXELS.start(), *BAND_PIXELS.end());
        Rows {
            raster,
            picture,
            size,
            is_transparent,
            band: Pixels::new(width, (pixels / width).min(height)),
            painted_after: None,
        }
    }

    pub fn bands(&self) -> usize {
        self.size[1].div_ceil(self.band.height)
    }

    /// Hands over the rows from the top. `count` hears of the marks as they are painted. Either can stop it.
    pub fn each<E>(
        &mut self,
        count: impl Fn(usize) -> Result<(), E>,
        mut take: impl FnMut(&[[u8; 4]]) -> Result<(), E>,
    ) -> Result<(), E> {
        let [width, height] = self.size;
        for above in (0..height).step_by(self.band.height) {
            if self.painted_after != Some(above) {
                self.paint_after(above, &count)?;
            }
            self.band.data.chunks(width).take(height - above).try_for_each(&mut take)?;
        }
        Ok(())
    }

    fn paint_after<E>(&mut self, above: usize, count: impl Fn(usize) -> Result<(), E>) -> Result<(), E> {
        let shift = point(0.0, (above + self.band.height) as f64 - self.size[1] as f64);
        let view = self.picture.view_at(self.size).then(Placement::shifted(shift));
        self.band.clear((!self.is_transparent).then(|| self.picture.background()));
        let mut going = Ok(());
        self.picture.each_layer(&mut |layer| {
            if going.is_ok() {
                self.raster.paint_layer(layer, view, &mut self.band);
                going = count(layer.drawing.marks.len());
            }
        });
        if self.is_transparent {
            self.band.unmultiply();
        }
        self.painted_after = going.is_ok().then_some(above);
        going
    }
}
