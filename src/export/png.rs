//! Writes a picture as PNG.

use std::collections::BTreeSet;
use std::io::{self, Write};

use crate::base::error::{Error, Result};
use crate::base::geometry::Rect;
use crate::base::progress::Progress;
use crate::base::words::commas;
use crate::picture::{Picture, Scene};
use crate::render::pixels::{Bands, color_indices};
use crate::render::{Fonts, Pixels, Rasterizer};
use crate::settings::limits::MAX_PIXELS_PER_SIDE;

const CHUNK_BYTES: usize = 64 * 1024;
const MAX_PALETTE_COLORS: usize = 256;

/// The width and the height, in pixels, of a picture that shows this frame.
pub fn pixel_size(frame: Rect, width: usize) -> Result<[usize; 2]> {
    let height = (width as f64 * frame.height() / frame.width()).round().max(1.0) as usize;
    if height <= MAX_PIXELS_PER_SIDE {
        return Ok([width, height]);
    }
    let max_width = ((MAX_PIXELS_PER_SIDE as f64 * frame.width() / frame.height()) as usize).max(1);
    let error = Error::input(format!(
        "A picture {width} pixels wide would be {} high, and the limit is {}: use ",
        commas(height),
        commas(MAX_PIXELS_PER_SIDE)
    ));
    Err(error.setting_to("width", max_width).text(" or less."))
}

/// Paints all the pixels of a scene at once, as the clipboard needs them.
pub fn paint_pixels(scene: &Scene, width: usize, fonts: &Fonts, is_transparent: bool) -> Result<Pixels> {
    let [width, height] = pixel_size(scene.frame, width)?;
    let mut pixels = Pixels::new(width, height);
    let mut rasterizer = Rasterizer::new(fonts.clone());
    let view = scene.view(width, height);
    if is_transparent {
        rasterizer.paint_with_no_background(scene, view, &mut pixels);
    } else {
        rasterizer.paint(scene, view, &mut pixels);
    }
    Ok(pixels)
}

pub fn write(
    out: &mut dyn Write,
    picture: &dyn Picture,
    size: [usize; 2],
    is_transparent: bool,
    fonts: &Fonts,
    progress: &Progress,
) -> io::Result<()> {
    let mut rasterizer = Rasterizer::new(fonts.clone());
    let mut bands = Bands::new(&mut rasterizer, picture, size, is_transparent);
    // Each band is painted twice: to find its colors, and for the file. A single band is kept, and painted only once.
    let paintings = if bands.count() > 1 { 2 * bands.count() } else { 1 };
    progress.begin(picture.mark_count().saturating_mul(paintings));
    let palette = find_palette(&mut bands, progress);

    let [width, height] = size;
    let mut encoder = png::Encoder::new(out, width as u32, height as u32);
    encoder.set_compression(png::Compression::Fast);
    // Most rows of a maze are just like the row above.
    encoder.set_filter(png::Filter::Up);
    match &palette {
        Some(palette) => {
            encoder.set_color(png::ColorType::Indexed);
            encoder.set_palette(without_alpha(palette));
            if is_transparent {
                encoder.set_trns(palette.iter().map(|&[.., alpha]| alpha).collect::<Vec<u8>>());
            }
        }
        None if is_transparent => encoder.set_color(png::ColorType::Rgba),
        None => encoder.set_color(png::ColorType::Rgb),
    }

    let mut file = encoder.write_header()?;
    let mut stream = file.stream_writer_with_size(CHUNK_BYTES)?;
    let count_marks = |marks| progress.advance_by(marks).map_err(io::Error::other);
    bands.for_each_row(count_marks, |row| match &palette {
        Some(palette) => {
            let index_of = |color| palette.partition_point(|&other| other < color) as u8;
            stream.write_all(&color_indices(row, index_of))
        }
        None if is_transparent => stream.write_all(row.as_flattened()),
        None => stream.write_all(&without_alpha(row)),
    })?;
    stream.finish()?;
    Ok(file.finish()?)
}

fn without_alpha(pixels: &[[u8; 4]]) -> Vec<u8> {
    pixels.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect()
}

/// Returns the picture's colors, sorted, if they are few enough. One byte for each pixel makes a far smaller file.
fn find_palette(bands: &mut Bands, progress: &Progress) -> Option<Vec<[u8; 4]>> {
    let mut colors = BTreeSet::new();
    let count_marks = |marks| progress.advance_by(marks).map_err(|_| ());
    let result = bands.for_each_row(count_marks, |row| {
        colors.extend(row.chunk_by(|a, b| a == b).map(|same_color| same_color[0]));
        if colors.len() <= MAX_PALETTE_COLORS { Ok(()) } else { Err(()) }
    });
    result.ok()?;
    Some(colors.into_iter().collect())
}
