//! Separates a picture's ink from its background by opacity and brightness.
//!
//! Printed footers depend on the result, so it can never change. A comparison such as `a * 20 > b` asks whether `a` is
//! more than a twentieth of `b`, with no rounding.

use super::canvas::{PixelGrid, count_true};
use super::decoding::Pixel;
use crate::maze::outlines::pieces::{flood_fill, neighbors};

/// The paper's brightness is measured in this many patches along the longer side.
const PATCHES: usize = 32;
/// A darker pixel cannot be paper.
const MIN_PAPER_BRIGHTNESS: u8 = 48;
/// Adding this to every brightness keeps the noise in a black picture from counting as ink.
const NOISE_OFFSET: usize = 8;
/// Ink has at most this percentage of the paper's brightness.
const MAX_INK_PERCENT: usize = 85;
/// A patch of paper has at least this percentage of the brightness of the patch next to it.
const MIN_PATCH_PERCENT: u32 = 82;

/// Returns the mask of the ink, or `None` for a blank picture.
pub fn find_ink(canvas: &PixelGrid, pixels: &[Pixel]) -> Option<Vec<bool>> {
    let opaque = opaque_mask(pixels);
    if is_cut_out(&opaque) {
        return Some(opaque);
    }
    let mut brightness = Vec::new();
    for (&[red, green, blue, _], is_opaque) in pixels.iter().zip(opaque) {
        // Taking the darkest channel makes yellow count as ink.
        brightness.push(if is_opaque { red.min(green).min(blue) } else { u8::MAX });
    }
    let bright_pixels = brightness.iter().filter(|&&value| value >= MIN_PAPER_BRIGHTNESS).count();
    if bright_pixels * 50 < canvas.area() {
        return find_light_ink(canvas, pixels);
    }
    let dark = darker_than_paper(canvas, &brightness)?;
    remove_table(canvas, dark).or_else(|| find_light_ink(canvas, pixels))
}

/// Finds a light figure on a dark background, by inverting the picture.
fn find_light_ink(canvas: &PixelGrid, pixels: &[Pixel]) -> Option<Vec<bool>> {
    // Taking the lightest channel makes blue count as ink.
    let inverted: Vec<u8> =
        pixels.iter().map(|&[red, green, blue, _]| u8::MAX - red.max(green).max(blue)).collect();
    darker_than_paper(canvas, &inverted)
}

pub fn opaque_mask(pixels: &[Pixel]) -> Vec<bool> {
    let max_opacity = pixels.iter().map(|&[.., opacity]| opacity).max().unwrap_or(0);
    pixels.iter().map(|&[.., opacity]| opacity > max_opacity / 2).collect()
}

/// Whether the background is transparent. Less than a twentieth may be only the round corners of a screenshot.
pub fn is_cut_out(opaque: &[bool]) -> bool {
    count_true(opaque) * 20 <= opaque.len() * 19
}

/// Removes the dark table that a sheet of paper lies on.
///
/// Returns `None` if the dark pixels are the background of a light figure.
fn remove_table(canvas: &PixelGrid, dark: Vec<bool>) -> Option<Vec<bool>> {
    let perimeter = 2 * (canvas.width + canvas.height);
    let count_at_edge = |piece: &[usize]| piece.iter().filter(|&&pixel| canvas.is_at_edge(pixel)).count();
    let pieces = canvas.pieces(&dark);
    let is_dark_all_around = count_at_edge(&pieces.concat()) * 10 > perimeter * 7;

    let mut table = Vec::new();
    let mut drawing = Vec::new();
    for piece in pieces {
        let lies_along_edge = count_at_edge(&piece) * 20 > perimeter;
        let reaches_middle = piece.iter().any(|&pixel| canvas.is_in_middle(pixel));
        if lies_along_edge && (is_dark_all_around || !reaches_middle) {
            table.extend(piece);
        } else {
            drawing.extend(piece);
        }
    }

    let has_drawing = drawing.len() * 1000 > canvas.area();
    if !is_dark_all_around {
        return Some(if has_drawing { canvas.mask(&drawing) } else { dark });
    }
    let is_table = canvas.mask(&table);
    let sheet: Vec<usize> = (0..canvas.area()).filter(|&pixel| !is_table[pixel]).collect();
    if has_drawing && is_sheet_of_paper(canvas, &sheet, drawing.len()) {
        Some(canvas.mask(&drawing))
    } else {
        None
    }
}

pub fn is_sheet_of_paper(canvas: &PixelGrid, sheet: &[usize], drawn_pixels: usize) -> bool {
    let is_large = sheet.len() * 4 > canvas.area();
    let is_mostly_blank = drawn_pixels * 2 < sheet.len();
    // A disc fills only 79% of its bounding box.
    let is_rectangular = sheet.len() * 100 > canvas.bounding_box(sheet).area() * 81;
    is_large && is_mostly_blank && is_rectangular
}

/// Returns the mask of the pixels that are clearly darker than the paper around them, if there are any.
pub fn darker_than_paper(canvas: &PixelGrid, brightness: &[u8]) -> Option<Vec<bool>> {
    // A shade is a pixel's brightness as a percentage of the paper's.
    let mut shades = Vec::new();
    for (&value, paper) in brightness.iter().zip(paper_brightness(canvas, brightness)?) {
        let percent = 100 * (usize::from(value) + NOISE_OFFSET) / (usize::from(paper) + NOISE_OFFSET);
        shades.push(percent.min(100));
    }
    let ink = shade_of_darkest(&shades, 2000)?;
    let median = shade_of_darkest(&shades, 2)?;
    let paper_grain = if median > MAX_INK_PERCENT { 100 - median } else { 0 };
    let contrast = 100 - ink;
    if ink > MAX_INK_PERCENT || contrast < 3 * paper_grain {
        return None;
    }
    // The threshold is a little more than halfway from the ink to the paper.
    let threshold = ink + contrast * 11 / 20;
    Some(shades.iter().map(|&shade| shade < threshold).collect())
}

/// The lowest shade such that more than one pixel in `one_in` is at least that dark.
fn shade_of_darkest(shades: &[usize], one_in: usize) -> Option<usize> {
    let count_up_to = |limit: usize| shades.iter().filter(|&&shade| shade <= limit).count();
    (0..=100).find(|&limit| count_up_to(limit) * one_in > shades.len())
}

/// Estimates how bright blank paper would be at each pixel.
fn paper_brightness(canvas: &PixelGrid, brightness: &[u8]) -> Option<Vec<u8>> {
    let patch_size = canvas.width.max(canvas.height).div_ceil(PATCHES);
    let patches = PixelGrid::new(canvas.width.div_ceil(patch_size), canvas.height.div_ceil(patch_size))?;
    let patch_of = |pixel: usize| {
        let (row, col) = canvas.row_col(pixel);
        row / patch_size * patches.width + col / patch_size
    };
    let mut patch_brightness = vec![0; patches.area()];
    for (pixel, &value) in brightness.iter().enumerate() {
        let patch = patch_of(pixel);
        patch_brightness[patch] = value.max(patch_brightness[patch]);
    }
    brighten_inked_patches(&patches, &mut patch_brightness)?;
    Some((0..canvas.area()).map(|pixel| patch_brightness[patch_of(pixel)]).collect())
}

/// Makes each patch that is covered in ink as bright as the nearest paper.
///
/// Light fades slowly, but ink has sharp edges. So a patch is paper if small steps lead to it from the brightest patches.
fn brighten_inked_patches(patches: &PixelGrid, brightness: &mut [u8]) -> Option<()> {
    let is_small_step =
        |dimmer: u8, brighter: u8| u32::from(dimmer) * 100 >= u32::from(brighter) * MIN_PATCH_PERCENT;
    let max = *brightness.iter().max()?;
    let brightest = (0..patches.area()).filter(|&patch| is_small_step(brightness[patch], max)).collect();
    let is_smooth = |patch| {
        neighbors(&patches.grid, patch).all(|next| is_small_step(brightness[patch], brightness[next]))
    };
    let mut is_known = vec![false; patches.area()];
    let paper = flood_fill(&patches.grid, brightest, &mut is_known, &is_smooth);

    let mut seen = vec![false; patches.area()];
    let nearest_first = flood_fill(&patches.grid, paper, &mut seen, &|_| true);
    for patch in nearest_first {
        if !is_known[patch] {
            let known_neighbors = neighbors(&patches.grid, patch).filter(|&next| is_known[next]);
            let nearby_paper = known_neighbors.map(|next| brightness[next]).max()?;
            brightness[patch] = brightness[patch].max(nearby_paper);
            is_known[patch] = true;
        }
    }
    Some(())
}
