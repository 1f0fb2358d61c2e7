//! A scene as pixels of a given width, and as PNG.

use std::collections::BTreeSet;
use std::io::{self, Write};

use crate::base::error::{Error, Result};
use crate::base::geometry::Rect;
use crate::base::progress::Progress;
use crate::base::words::commas;
use crate::picture::{Picture, Scene};
use crate::render::pixels::{Rows, numbered};
use crate::render::{Fonts, Pixels, Raster};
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
pub fn picture(scene: &Scene, width: usize, fonts: &Fonts, is_transparent: bool) -> Result<Pixels> {
    let [width, height] = size_of(scene.frame, width)?;
    let mut pixels = Pixels::new(width, height);
    let paint = if is_transparent { Raster::paint_with_no_background } else { Raster::paint };
    paint(&mut Raster::new(fonts.clone()), scene, scene.view(width, height), &mut pixels);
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
    let (mut encoder, mut raster) =
        (png::Encoder::new(out, size[0] as u32, size[1] as u32), Raster::new(fonts.clone()));
    let mut rows = Rows::new(&mut raster, picture, size, is_transparent);
    // Each band is painted for its colors and then for the file, unless there is only the one.
    let paintings = if rows.bands() > 1 { 2 * rows.bands() } else { 1 };
    progress.begin(picture.marks().saturating_mul(paintings));
    encoder.set_compression(png::Compression::Fast);
    // Most rows of a maze are just like the one above.
    encoder.set_filter(png::Filter::Up);
    let palette = palette_of(&mut rows, progress);
    match &palette {
        Some(palette) => {
            encoder.set_color(png::ColorType::Indexed);
            encoder.set_palette(opaque(palette));
            if is_transparent {
                encoder.set_trns(palette.iter().map(|&[.., alpha]| alpha).collect::<Vec<u8>>());
            }
        }
        None if is_transparent => encoder.set_color(png::ColorType::Rgba),
        None => encoder.set_color(png::ColorType::Rgb),
    }
    let mut file = encoder.write_header()?;
    let mut stream = file.stream_writer_with_size(CHUNK_BYTES)?;
    let count = |marks| progress.advance_by(marks).map_err(io::Error::other);
    rows.each(count, |row| match &palette {
        Some(palette) => {
            stream.write_all(&numbered(row, |color| palette.partition_point(|&other| other < color) as u8))
        }
        None if is_transparent => stream.write_all(row.as_flattened()),
        None => stream.write_all(&opaque(row)),
    })?;
    stream.finish()?;
    Ok(file.finish()?)
}

fn opaque(pixels: &[[u8; 4]]) -> Vec<u8> {
    pixels.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect()
}

/// The picture's colors in order, if there are at most 256. A byte for each pixel makes a far smaller file.
fn palette_of(rows: &mut Rows, progress: &Progress) -> Option<Vec<[u8; 4]>> {
    let mut colors = BTreeSet::new();
    let few = rows.each(
        |marks| progress.advance_by(marks).map_err(drop),
        |row| {
            colors.extend(row.chunk_by(|a, b| a == b).map(|run| run[0]));
            if colors.len() <= 256 { Ok(()) } else { Err(()) }
        },
    );
    few.ok().map(|()| colors.into_iter().collect())
}
