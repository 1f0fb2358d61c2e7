//! From the bytes of a PNG or a JPEG to a small copy that stands upright.

use std::io::Cursor;

use jpeg_decoder::PixelFormat;

use crate::base::error::{Error, Result};
use crate::base::words::commas;

/// A phone's photo of 64 megapixels is within it.
const MOST_PIXELS: usize = 70_000_000;
/// Of the copy.
const LONGEST_SIDE: usize = 640;

/// Red, green, blue and opacity.
pub type Pixel = [u8; 4];

/// Its first row is at the bottom, as a grid's is.
pub struct SmallCopy {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Pixel>,
}

/// As a file has it, with the first row at the top.
pub struct Decoded {
    pub size: [usize; 2],
    bytes: Vec<u8>,
    pixel: fn(&[u8]) -> Pixel,
    exif: Option<Vec<u8>>,
}

/// What kind of picture a file is.
#[derive(Clone, Copy)]
pub enum Kind {
    Png,
    Jpeg,
    /// One that we cannot read, with its name.
    Other(&'static str),
}

impl Kind {
    /// By the file's first bytes. There is none for a file that is no picture.
    pub fn of(file: &[u8]) -> Option<Kind> {
        Some(match file {
            [0x89, b'P', b'N', b'G', ..] => Kind::Png,
            [0xff, 0xd8, ..] => Kind::Jpeg,
            [b'G', b'I', b'F', b'8', ..] => Kind::Other("a GIF"),
            [b'%', b'P', b'D', b'F', ..] => Kind::Other("a PDF"),
            [b'B', b'M', _, _, _, _, 0, 0, ..] => Kind::Other("a BMP"),
            _ if file.get(8..12) == Some(b"WEBP") => Kind::Other("a WebP"),
            _ if file.get(4..8) == Some(b"ftyp") => Kind::Other("a HEIC or an AVIF"),
            // Our own files may have such a tag in their seed, but they never begin with one.
            [b'<', ..] if file.windows(4).take(1000).any(|tag| tag == b"<svg") => Kind::Other("an SVG"),
            _ => return None,
        })
    }
}

pub fn small_copy(file: &[u8]) -> Result<SmallCopy> {
    let other = match Kind::of(file) {
        Some(Kind::Png) => return Ok(png(file)?.small_copy()),
        Some(Kind::Jpeg) => return Ok(jpeg(file)?.small_copy()),
        Some(Kind::Other(name)) => name,
        None if file.is_empty() => "empty",
        None => "of another kind",
    };
    Err(Error::input(format!(
        "The file is {other}, and an outline needs a PNG or a JPEG: save the picture as one of those."
    )))
}

pub fn png(file: &[u8]) -> Result<Decoded> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let header = decoder.read_header_info().map_err(|_| damaged("PNG"))?;
    let size = checked([header.width as usize, header.height as usize])?;
    let mut reader = decoder.read_info().map_err(|_| damaged("PNG"))?;
    let mut bytes = vec![0; reader.output_buffer_size().ok_or_else(|| damaged("PNG"))?];
    let frame = reader.next_frame(&mut bytes).map_err(|_| damaged("PNG"))?;
    if [frame.width as usize, frame.height as usize] != size {
        return Err(damaged("PNG"));
    }
    // The EXIF tags may come after the pixels. A file that is damaged only there has no tags.
    reader.finish().ok();
    let pixel = |bytes: &[u8]| match *bytes {
        [gray, opacity] => [gray, gray, gray, opacity],
        [red, green, blue, opacity] => [red, green, blue, opacity],
        _ => opaque(bytes),
    };
    Ok(Decoded { size, bytes, pixel, exif: reader.info().exif_metadata.as_deref().map(Vec::from) })
}

fn jpeg(file: &[u8]) -> Result<Decoded> {
    let mut decoder = jpeg_decoder::Decoder::new(file);
    let header = decoder.read_info().ok().and(decoder.info()).ok_or_else(|| damaged("JPEG"))?;
    let (width, height) = (header.width, header.height);
    checked([width.into(), height.into()])?;
    // At a half, a quarter or an eighth of its size, a JPEG is far less work.
    let (width, height) = match header.coding_process {
        jpeg_decoder::CodingProcess::Lossless => return Err(damaged("JPEG")),
        _ if usize::from(width.max(height)) <= LONGEST_SIDE => (width, height),
        _ => decoder.scale(LONGEST_SIDE as u16, LONGEST_SIDE as u16).map_err(|_| damaged("JPEG"))?,
    };
    let bytes = decoder.decode().map_err(|_| damaged("JPEG"))?;
    let pixel = match header.pixel_format {
        PixelFormat::CMYK32 => |inks: &[u8]| {
            let light = |ink: usize| ((255 - u16::from(inks[ink])) * (255 - u16::from(inks[3])) / 255) as u8;
            [light(0), light(1), light(2), u8::MAX]
        },
        _ => opaque,
    };
    Ok(Decoded {
        size: [width.into(), height.into()],
        bytes,
        pixel,
        exif: decoder.exif_data().map(Vec::from),
    })
}

fn opaque(bytes: &[u8]) -> Pixel {
    if let [red, green, blue] = *bytes {
        [red, green, blue, u8::MAX]
    } else {
        [bytes[0], bytes[0], bytes[0], u8::MAX]
    }
}

fn checked([width, height]: [usize; 2]) -> Result<[usize; 2]> {
    if width.saturating_mul(height) <= MOST_PIXELS {
        return Ok([width, height]);
    }
    Err(Error::input(format!(
        "The picture has {}×{} pixels, and the limit is {} in all: save a smaller copy.",
        commas(width),
        commas(height),
        commas(MOST_PIXELS)
    )))
}

fn damaged(kind: &str) -> Error {
    Error::input(format!("The {kind} is cut off, damaged or of a rare kind: save the picture again."))
}

impl Decoded {
    /// Row by row from the top left.
    pub fn pixels(&self) -> impl Iterator<Item = Pixel> {
        let [width, height] = self.size;
        self.bytes.chunks_exact(self.bytes.len() / (width * height)).map(self.pixel)
    }

    /// Each pixel of the copy is the mean of a square of the file's.
    fn small_copy(self) -> SmallCopy {
        let [width, height] = self.size;
        let (side, depth) = (width.max(height).div_ceil(LONGEST_SIDE), self.bytes.len() / (width * height));
        let mean = |[col, row]: [usize; 2]| {
            let (mut sums, mut count) = ([0_u64; 4], 0);
            for y in row * side..height.min((row + 1) * side) {
                let (first, end) = (y * width + col * side, y * width + width.min((col + 1) * side));
                for bytes in self.bytes[first * depth..end * depth].chunks_exact(depth) {
                    sums.iter_mut()
                        .zip((self.pixel)(bytes))
                        .for_each(|(sum, value)| *sum += u64::from(value));
                    count += 1;
                }
            }
            sums.map(|sum| (sum / count) as u8)
        };
        let (cols, rows, turn) = (width.div_ceil(side), height.div_ceil(side), self.orientation());
        let (width, height) = if turn >= 5 { (rows, cols) } else { (cols, rows) };
        let source = |pixel: usize| {
            let (across, down) = (pixel % width, height - 1 - pixel / width);
            let (col, row) = if turn >= 5 { (down, across) } else { (across, down) };
            [
                if matches!(turn, 2 | 3 | 7 | 8) { cols - 1 - col } else { col },
                if matches!(turn, 3 | 4 | 6 | 7) { rows - 1 - row } else { row },
            ]
        };
        SmallCopy { width, height, pixels: (0..width * height).map(source).map(mean).collect() }
    }

    /// How the camera was held, from 1 to 8. From 5 on, the file's rows are the picture's columns.
    fn orientation(&self) -> u32 {
        let read = || {
            // A fault in another tag is no matter.
            let tags = exif::Reader::new().continue_on_error(true).read_raw(self.exif.clone()?);
            let tags = tags.or_else(|error| error.distill_partial_result(drop)).ok()?;
            tags.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0)
        };
        read().filter(|turn| (1..=8).contains(turn)).unwrap_or(1)
    }
}
