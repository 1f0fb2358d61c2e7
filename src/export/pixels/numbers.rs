//! A picture as numbers in a table of colors, which is how GIF and most PNG files hold it.

use std::rc::Rc;

use super::Raster;
use crate::picture::Scene;

type Rgba = [u8; 4];
/// From the top. A row that repeats is stored once.
pub type NumberedRows = Vec<Rc<[u8]>>;

/// So many pixels are tried at once with the recent colors.
const STRETCH: usize = 64;

impl Raster {
    /// The number of each pixel's color, unless `number_of` gives up on one.
    pub fn numbered(
        &mut self,
        scene: &Scene,
        size: [usize; 2],
        number_of: impl FnMut(Rgba) -> Option<u8>,
    ) -> Option<NumberedRows> {
        let mut table = Table { recent: [([0; 4], 0); 2], number_of };
        let (mut rows, mut numbers) = (NumberedRows::with_capacity(size[1]), vec![0; size[0]]);
        let painted = self.each_row(scene, size, |row, is_as_above| {
            if is_as_above {
                rows.extend_from_within(rows.len() - 1..);
                return Ok(());
            }
            for (colors, numbers) in row.chunks(STRETCH).zip(numbers.chunks_mut(STRETCH)) {
                table.look_up(colors, numbers).ok_or(())?;
            }
            rows.push(numbers[..].into());
            Ok::<(), ()>(())
        });
        painted.ok().map(|()| rows)
    }
}

/// Wall and floor take turns, so the last two colors answer nearly every time.
struct Table<F> {
    recent: [(Rgba, u8); 2],
    number_of: F,
}

impl<F: FnMut(Rgba) -> Option<u8>> Table<F> {
    fn look_up(&mut self, colors: &[Rgba], numbers: &mut [u8]) -> Option<()> {
        let ([(first, one), (second, other)], mut are_recent) = (self.recent, true);
        for (&color, number) in colors.iter().zip(numbers.iter_mut()) {
            *number = if color == first { one } else { other };
            are_recent &= (color == first) | (color == second);
        }
        if !are_recent {
            for (&color, number) in colors.iter().zip(numbers) {
                *number = self.number(color)?;
            }
        }
        Some(())
    }

    fn number(&mut self, color: Rgba) -> Option<u8> {
        if color != self.recent[0].0 {
            if color != self.recent[1].0 {
                self.recent[1] = (color, (self.number_of)(color)?);
            }
            self.recent.swap(0, 1);
        }
        Some(self.recent[0].1)
    }
}
