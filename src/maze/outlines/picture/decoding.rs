//! Decodes the bytes of a PNG or a JPEG into pixels.

use std::io::Cursor;
use std::ops::Range;

use jpeg_decoder::{CodingProcess, PixelFormat};

use crate::base::error::{Error, Result};
use crate::base::words::commas;

/// This is enough for a phone's photo of 64 megapixels.
const MAX_PIXELS: usize = 70_000_000;

/// Red, green, blue and opacity.
pub type Pixel = [u8; 4];

/// A picture's pixels as its file has them, with the first row at the top.
pub struct Decoded {
    /// The width and the height.
    pub size: [usize; 2],
    bytes: Vec<u8>,
    /// Converts the bytes of one pixel.
    read_pixel: fn(&[u8]) -> Pixel,
    exif: Option<Vec<u8>>,
}

/// What kind of picture a file is.
#[derive(Clone, Copy)]
pub enum PictureFormat {
    Png,
    Jpeg,
    /// A format that we cannot read, with its name.
    Other(&'static str),
}

impl PictureFormat {
    /// Recognizes a file by its first bytes. Returns `None` for a file that is not a picture.
    pub fn detect(file: &[u8]) -> Option<PictureFormat> {
        Some(match file {
            [0x89, b'P', b'N', b'G', ..] => PictureFormat::Png,
            [0xff, 0xd8, ..] => PictureFormat::Jpeg,
            [b'G', b'I', b'F', b'8', ..] => PictureFormat::Other("a GIF"),
            [b'%', b'P', b'D', b'F', ..] => PictureFormat::Other("a PDF"),
            [b'B', b'M', _, _, _, _, 0, 0, ..] => PictureFormat::Other("a BMP"),
            _ if file.get(8..12) == Some(b"WEBP") => PictureFormat::Other("a WebP"),
            _ if file.get(4..8) == Some(b"ftyp") => PictureFormat::Other("a HEIC or an AVIF"),
            // Our own files may have such a tag in their seed, but they never begin with a tag.
            [b'<', ..] if file.windows(4).take(1000).any(|tag| tag == b"<svg") => {
                PictureFormat::Other("an SVG")
            }
            _ => return None,
        })
    }
}

/// A large JPEG may come out smaller than it is, but not smaller than `needed_side` on its longer side.
pub fn decode(file: &[u8], needed_side: usize) -> Result<Decoded> {
    let other = match PictureFormat::detect(file) {
        Some(PictureFormat::Png) => return decode_png(file),
        Some(PictureFormat::Jpeg) => return jpeg(file, needed_side),
        Some(PictureFormat::Other(name)) => name,
        None if file.is_empty() => "empty",
        None => "of another kind",
    };
    Err(Error::input(format!(
        "The file is {other}, and an outline needs a PNG or a JPEG: save the picture as one of those."
    )))
}

pub fn decode_png(file: &[u8]) -> Result<Decoded> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let header = decoder.read_header_info().map_err(|_| damaged("PNG"))?;
    let size = [header.width as usize, header.height as usize];
    check_size(size)?;
    let mut reader = decoder.read_info().map_err(|_| damaged("PNG"))?;
    let mut bytes = vec![0; reader.output_buffer_size().ok_or_else(|| damaged("PNG"))?];
    let frame = reader.next_frame(&mut bytes).map_err(|_| damaged("PNG"))?;
    if [frame.width as usize, frame.height as usize] != size {
        return Err(damaged("PNG"));
    }
    // The EXIF tags may come after the pixels. A file that is damaged only there has no tags.
    reader.finish().ok();
    let exif = reader.info().exif_metadata.as_deref().map(Vec::from);
    Ok(Decoded { size, bytes, read_pixel: read_gray_or_rgb, exif })
}

/// Printed footers depend on the exact pixels, so another decoder, or decoding at full size, would change some mazes.
fn jpeg(file: &[u8], needed_side: usize) -> Result<Decoded> {
    let mut decoder = jpeg_decoder::Decoder::new(file);
    decoder.read_info().map_err(|_| damaged("JPEG"))?;
    let header = decoder.info().ok_or_else(|| damaged("JPEG"))?;
    let mut size = [usize::from(header.width), usize::from(header.height)];
    check_size(size)?;
    if header.coding_process == CodingProcess::Lossless {
        return Err(damaged("JPEG"));
    }
    if size[0].max(size[1]) > needed_side {
        // Decoding at a half, a quarter or an eighth of the size is far less work.
        let (width, height) =
            decoder.scale(needed_side as u16, needed_side as u16).map_err(|_| damaged("JPEG"))?;
        size = [width.into(), height.into()];
    }
    let bytes = decoder.decode().map_err(|_| damaged("JPEG"))?;
    let read_pixel = if header.pixel_format == PixelFormat::CMYK32 { read_cmyk } else { read_gray_or_rgb };
    Ok(Decoded { size, bytes, read_pixel, exif: decoder.exif_data().map(Vec::from) })
}

fn read_gray_or_rgb(bytes: &[u8]) -> Pixel {
    match *bytes {
        [red, green, blue, opacity] => [red, green, blue, opacity],
        [red, green, blue] => [red, green, blue, u8::MAX],
        [gray, opacity] => [gray, gray, gray, opacity],
        _ => [bytes[0], bytes[0], bytes[0], u8::MAX],
    }
}

/// The four bytes are the amounts of cyan, magenta, yellow and black ink.
fn read_cmyk(bytes: &[u8]) -> Pixel {
    let black = u16::from(bytes[3]);
    let channel = |ink: u8| ((255 - u16::from(ink)) * (255 - black) / 255) as u8;
    [channel(bytes[0]), channel(bytes[1]), channel(bytes[2]), u8::MAX]
}

fn check_size([width, height]: [usize; 2]) -> Result<()> {
    if width.saturating_mul(height) <= MAX_PIXELS {
        return Ok(());
    }
    Err(Error::input(format!(
        "The picture has {}×{} pixels, and the limit is {} in all: save a smaller copy.",
        commas(width),
        commas(height),
        commas(MAX_PIXELS)
    )))
}

fn damaged(kind: &str) -> Error {
    Error::input(format!("The {kind} is cut off, damaged or of a rare kind: save the picture again."))
}

impl Decoded {
    /// All the pixels, row by row from the top left.
    pub fn pixels(&self) -> impl Iterator<Item = Pixel> {
        let [width, height] = self.size;
        self.pixels_in(0..width * height)
    }

    pub fn pixels_in(&self, indices: Range<usize>) -> impl Iterator<Item = Pixel> {
        let [width, height] = self.size;
        let bytes_per_pixel = self.bytes.len() / (width * height);
        let bytes = &self.bytes[indices.start * bytes_per_pixel..indices.end * bytes_per_pixel];
        bytes.chunks_exact(bytes_per_pixel).map(self.read_pixel)
    }

    /// The number that says how the camera was held, if the file has one.
    pub fn exif_orientation(&self) -> Option<u32> {
        // An error in another tag does not matter.
        let tags = exif::Reader::new().continue_on_error(true).read_raw(self.exif.clone()?);
        let tags = tags.or_else(|error| error.distill_partial_result(drop)).ok()?;
        tags.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0)
    }
}
