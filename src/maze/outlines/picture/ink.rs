//! Separates a picture's ink from its background, whatever the two colors are.

use super::brightness;
use super::canvas::{PixelGrid, count_true};
use super::decoding::Pixel;
use crate::maze::outlines::pieces::true_indices;

/// A background is colored if two of its channels differ by this much, out of 255. White paper in warm light has less.
const MIN_COLORFULNESS: u8 = 40;
/// Shadows and noise change a channel of a plain background by at most this much.
const MAX_NOISE: u8 = 64;
/// Rounding changes a channel of an exact background by at most this much.
const MAX_ROUNDING: u8 = 2;
/// A fainter figure is not brought up to full contrast, because it may be noise.
const MIN_CONTRAST: u8 = 48;

/// Returns the mask of the ink, or `None` for a blank picture.
pub fn find_ink(canvas: &PixelGrid, pixels: &[Pixel]) -> Option<Vec<bool>> {
    let opaque = brightness::opaque_mask(pixels);
    if brightness::is_cut_out(&opaque) {
        return Some(find_ink_inside_margin(canvas, pixels, &opaque).unwrap_or(opaque));
    }
    let by_brightness = brightness::find_ink(canvas, pixels);
    let Some(background) = Background::find(canvas, pixels, &opaque) else { return by_brightness };
    if background.is_white_or_black() && by_brightness.is_some() {
        return by_brightness;
    }
    let Some(by_color) = background.find_ink(canvas, pixels, &opaque) else { return by_brightness };
    let Some(by_brightness) = by_brightness else { return Some(by_color) };
    // Brightness copes better with uneven light, so it wins if both methods have found the same figure.
    let different_pixels = by_color.iter().zip(&by_brightness).filter(|(a, b)| a != b).count();
    let is_same_figure = different_pixels * 10 < count_true(&by_color);
    if is_same_figure || is_on_sheet(canvas, &by_brightness, &by_color) {
        Some(by_brightness)
    } else {
        Some(by_color)
    }
}

/// Finds the figure on an opaque rectangle with a transparent margin, such as a screenshot of a window.
fn find_ink_inside_margin(canvas: &PixelGrid, pixels: &[Pixel], opaque: &[bool]) -> Option<Vec<bool>> {
    let bounds = canvas.bounding_box(&true_indices(opaque));
    let cropped = PixelGrid::new(bounds.cols.len(), bounds.rows.len())?;
    let mut indices = Vec::new();
    for row in bounds.rows {
        indices.extend(bounds.cols.clone().map(|col| row * canvas.width + col));
    }
    let cropped_pixels: Vec<Pixel> = indices.iter().map(|&index| pixels[index]).collect();
    if brightness::is_cut_out(&brightness::opaque_mask(&cropped_pixels)) {
        return None;
    }
    let mut ink = vec![false; canvas.area()];
    for (index, is_ink) in indices.into_iter().zip(find_ink(&cropped, &cropped_pixels)?) {
        ink[index] = is_ink && opaque[index];
    }
    // A blank rectangle has a few odd pixels along its edge, and they are not a figure.
    if count_true(&ink) * 100 > cropped.area() { Some(ink) } else { None }
}

/// The one plain color along a picture's edge.
struct Background {
    color: [u8; 3],
    /// An exact color comes from a drawing program, so the picture has no noise and no uneven light.
    is_exact: bool,
}

impl Background {
    /// Returns `None` if the edge has many colors, and also for gray paper in a photo, where brightness works better.
    fn find(canvas: &PixelGrid, pixels: &[Pixel], opaque: &[bool]) -> Option<Background> {
        let mut edge = Vec::new();
        for (index, &pixel) in pixels.iter().enumerate() {
            if canvas.is_at_edge(index) && opaque[index] {
                edge.push(pixel);
            }
        }
        let color = [median(&edge, 0)?, median(&edge, 1)?, median(&edge, 2)?];
        let is_mostly_within = |tolerance: u8| {
            let matching = edge.iter().filter(|&&pixel| difference(pixel, color) <= tolerance).count();
            matching * 10 >= edge.len() * 7
        };
        let background = Background { color, is_exact: is_mostly_within(MAX_ROUNDING) };
        let is_plain_color = background.is_colored() && is_mostly_within(MAX_NOISE);
        if background.is_exact || is_plain_color { Some(background) } else { None }
    }

    fn is_colored(&self) -> bool {
        let [red, green, blue] = self.color;
        red.max(green).max(blue) - red.min(green).min(blue) >= MIN_COLORFULNESS
    }

    fn is_white_or_black(&self) -> bool {
        let [_, green, _] = self.color;
        let grays = MIN_COLORFULNESS..=u8::MAX - MIN_COLORFULNESS;
        !self.is_colored() && !grays.contains(&green)
    }

    /// Treats the background as white paper. The more a pixel differs from the background, the darker it counts.
    fn find_ink(&self, canvas: &PixelGrid, pixels: &[Pixel], opaque: &[bool]) -> Option<Vec<bool>> {
        let mut differences = Vec::new();
        for (&pixel, &is_opaque) in pixels.iter().zip(opaque) {
            differences.push(if is_opaque { difference(pixel, self.color) } else { 0 });
        }
        // On an exact background, even a faint figure counts.
        let largest = differences.iter().copied().max()?;
        let black = if self.is_exact { largest.max(MIN_CONTRAST) } else { u8::MAX };
        let darkness = |difference: u8| (u32::from(difference) * 255 / u32::from(black)) as u8;
        let brightness: Vec<u8> =
            differences.iter().map(|&difference| u8::MAX - darkness(difference)).collect();
        brightness::darker_than_paper(canvas, &brightness)
    }
}

fn median(pixels: &[Pixel], channel: usize) -> Option<u8> {
    let mut values: Vec<u8> = pixels.iter().map(|pixel| pixel[channel]).collect();
    values.sort_unstable();
    values.get(values.len() / 2).copied()
}

/// The largest difference in any one channel.
fn difference(pixel: Pixel, [red, green, blue]: [u8; 3]) -> u8 {
    pixel[0].abs_diff(red).max(pixel[1].abs_diff(green)).max(pixel[2].abs_diff(blue))
}

/// Whether `sheet` is a sheet of paper on a colored table, with `drawing` on it.
fn is_on_sheet(canvas: &PixelGrid, drawing: &[bool], sheet: &[bool]) -> bool {
    let touches_edge = true_indices(drawing).into_iter().any(|pixel| canvas.is_at_edge(pixel));
    let paper: Vec<usize> = (0..canvas.area()).filter(|&pixel| sheet[pixel] || drawing[pixel]).collect();
    !touches_edge && brightness::is_sheet_of_paper(canvas, &paper, count_true(drawing))
}
