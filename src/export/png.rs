//! A scene as pixels of a given width, and as PNG.

use std::io::{self, Write};

use super::pixels::NumberedRows;
use super::{Fonts, Pixels, Raster};
use crate::base::error::{Error, Result};
use crate::base::plane::Rect;
use crate::base::words::commas;
use crate::picture::Scene;
use crate::settings::limits::PIXELS_A_SIDE;

const CHUNK_BYTES: usize = 1 << 16;

/// The width and the height of a picture that shows this frame.
pub fn size_of(frame: Rect, width: usize) -> Result<[usize; 2]> {
    let height = (width as f64 * frame.height() / frame.width()).round().max(1.0) as usize;
    if height <= PIXELS_A_SIDE {
        return Ok([width, height]);
    }
    let widest = ((PIXELS_A_SIDE as f64 * frame.width() / frame.height()) as usize).max(1);
    Err(Error::input(format!(
        "A picture {width} pixels wide would be {} high, and the limit is {}: use --width {widest} or less.",
        commas(height),
        commas(PIXELS_A_SIDE)
    )))
}

/// All the pixels at once, for the clipboard.
pub fn picture(scene: &Scene, width: usize, fonts: &Fonts) -> Result<Pixels> {
    let [width, height] = size_of(scene.frame, width)?;
    let mut pixels = Pixels::new(width, height);
    Raster::new(fonts.clone()).paint(scene, scene.view(width, height), &mut pixels);
    Ok(pixels)
}

pub fn write(out: &mut dyn Write, scene: &Scene, size: [usize; 2], fonts: &Fonts) -> io::Result<()> {
    let (mut encoder, mut raster) =
        (png::Encoder::new(out, size[0] as u32, size[1] as u32), Raster::new(fonts.clone()));
    encoder.set_compression(png::Compression::Fast);
    // Most rows of a maze are just like the one above.
    encoder.set_filter(png::Filter::Up);
    if let Some((palette, numbers)) = by_numbers(&mut raster, scene, size) {
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(palette.iter().flat_map(|color| &color[..3]).copied().collect::<Vec<u8>>());
        let mut file = encoder.write_header()?;
        let mut rows = file.stream_writer_with_size(CHUNK_BYTES)?;
        numbers.iter().try_for_each(|row| rows.write_all(row))?;
        rows.finish()?;
        return Ok(file.finish()?);
    }
    encoder.set_color(png::ColorType::Rgb);
    let mut file = encoder.write_header()?;
    let (mut rows, mut opaque) = (file.stream_writer_with_size(CHUNK_BYTES)?, vec![[0; 3]; size[0]]);
    raster.each_row(scene, size, |row, is_as_above| {
        if !is_as_above {
            opaque.iter_mut().zip(row).for_each(|(to, &[red, green, blue, _])| *to = [red, green, blue]);
        }
        rows.write_all(opaque.as_flattened())
    })?;
    rows.finish()?;
    Ok(file.finish()?)
}

/// The picture's colors and a byte for each pixel, if there are at most 256. That is a third as much to compress.
fn by_numbers(raster: &mut Raster, scene: &Scene, size: [usize; 2]) -> Option<(Vec<[u8; 4]>, NumberedRows)> {
    let mut palette = Vec::new();
    let numbers = raster.numbered(scene, size, |color| {
        let number = palette.iter().position(|&known| known == color).unwrap_or(palette.len());
        palette.extend((number == palette.len()).then_some(color));
        u8::try_from(number).ok()
    })?;
    Some((palette, numbers))
}
