//! Tells a picture's ink from its ground by opacity and brightness. Printed footers depend on it, so it cannot change.

use super::Canvas;
use super::decoding::Pixel;
use crate::maze::outlines::pieces::{neighbors, spread};

/// The paper's brightness is measured in so many patches along the longer side.
const PATCHES: usize = 32;
const DARKEST_PAPER: u8 = 48;

/// For each pixel, whether it is ink. A blank picture has none.
pub fn ink(canvas: &Canvas, pixels: &[Pixel]) -> Option<Vec<bool>> {
    let opaque = opaque(pixels);
    if is_cut_out(&opaque) {
        return Some(opaque);
    }
    // By its darkest channel, yellow is ink too. On a dark ground, so is blue by its lightest.
    let on_white = |(pixel, &is_opaque): (&Pixel, _)| {
        if is_opaque { pixel[0].min(pixel[1]).min(pixel[2]) } else { u8::MAX }
    };
    let on_black = |pixel: &Pixel| u8::MAX - pixel[0].max(pixel[1]).max(pixel[2]);
    let light_figure = || darker_than_paper(canvas, &pixels.iter().map(on_black).collect::<Vec<u8>>());
    let lights: Vec<u8> = pixels.iter().zip(&opaque).map(on_white).collect();
    let may_be_paper = lights.iter().filter(|&&light| light >= DARKEST_PAPER).count();
    if may_be_paper * 50 < canvas.area() {
        return light_figure();
    }
    without_surroundings(canvas, darker_than_paper(canvas, &lights)?).or_else(light_figure)
}

pub fn opaque(pixels: &[Pixel]) -> Vec<bool> {
    let most_opaque = pixels.iter().map(|pixel| pixel[3]).max().unwrap_or(0);
    pixels.iter().map(|pixel| pixel[3] > most_opaque / 2).collect()
}

/// If less than a twentieth is transparent, that may be only the round corners of a screenshot.
pub fn is_cut_out(opaque: &[bool]) -> bool {
    count(opaque) * 20 <= opaque.len() * 19
}

/// Leaves out the table that a sheet of paper lies on. There is none if the dark is the ground of a light figure.
fn without_surroundings(canvas: &Canvas, dark: Vec<bool>) -> Option<Vec<bool>> {
    let rim = 2 * (canvas.width + canvas.height);
    let along_rim = |piece: &[usize]| piece.iter().filter(|&&pixel| canvas.is_at_edge(pixel)).count();
    let is_in_middle = |&pixel: &usize| {
        3 * (pixel % canvas.width) / canvas.width == 1 && 3 * (pixel / canvas.width) / canvas.height == 1
    };
    let pieces = canvas.pieces(&dark);
    let is_all_round = along_rim(&pieces.concat()) * 10 > rim * 7;
    let (around, inner): (Vec<_>, Vec<_>) = pieces
        .into_iter()
        .partition(|piece| along_rim(piece) * 20 > rim && (is_all_round || !piece.iter().any(is_in_middle)));
    let (around, inner) = (canvas.with_only(&around.concat()), inner.concat());
    let has_a_drawing = inner.len() * 1000 > canvas.area();
    if !is_all_round {
        return Some(if has_a_drawing { canvas.with_only(&inner) } else { dark });
    }
    let sheet: Vec<usize> = (0..canvas.area()).filter(|&pixel| !around[pixel]).collect();
    (is_a_sheet(canvas, &sheet, inner.len()) && has_a_drawing).then(|| canvas.with_only(&inner))
}

/// A sheet is large, mostly bare, and fills more of its box than a disc does.
pub fn is_a_sheet(canvas: &Canvas, sheet: &[usize], drawn_pixels: usize) -> bool {
    let [width, height] = canvas.size_of(sheet);
    sheet.len() * 4 > canvas.area()
        && drawn_pixels * 2 < sheet.len()
        && sheet.len() * 100 > width * height * 81
}

pub fn darker_than_paper(canvas: &Canvas, lights: &[u8]) -> Option<Vec<bool>> {
    // In hundredths of the paper's light. The 8 keeps the noise in a black picture from counting.
    let shade =
        |(&light, paper): (&u8, u8)| (100 * (usize::from(light) + 8) / (usize::from(paper) + 8)).min(100);
    let shades: Vec<usize> = lights.iter().zip(paper(canvas, lights)?).map(shade).collect();
    let shade_of_the_darkest = |share: usize| {
        (0..=100).find(|&most| shades.iter().filter(|&&shade| shade <= most).count() * share > canvas.area())
    };
    let (ink, usual) = (shade_of_the_darkest(2000)?, shade_of_the_darkest(2)?);
    // Ink is plainly darker than the grain of the paper.
    let grain = if usual > 85 { 100 - usual } else { 0 };
    if ink > 85 || 100 - ink < 3 * grain {
        return None;
    }
    Some(shades.iter().map(|&shade| shade < ink + (100 - ink) * 11 / 20).collect())
}

/// How bright bare paper would be at each pixel.
///
/// Light fades slowly, and ink begins at once. So a patch is paper if small steps lead to it from the brightest patches.
/// Any other is taken to be as bright as the nearest paper.
fn paper(canvas: &Canvas, lights: &[u8]) -> Option<Vec<u8>> {
    let side = canvas.width.max(canvas.height).div_ceil(PATCHES);
    let patches = Canvas::new(canvas.width.div_ceil(side), canvas.height.div_ceil(side))?;
    let patch_of = |pixel: usize| pixel / canvas.width / side * patches.width + pixel % canvas.width / side;
    let mut bright = vec![0; patches.area()];
    for (pixel, &light) in lights.iter().enumerate() {
        bright[patch_of(pixel)] = light.max(bright[patch_of(pixel)]);
    }
    let is_near = |dimmer: u8, brighter: u8| u32::from(dimmer) * 100 >= u32::from(brighter) * 82;
    let brightest = *bright.iter().max()?;
    let seeds: Vec<usize> = (0..patches.area()).filter(|&patch| is_near(bright[patch], brightest)).collect();
    let is_smooth = |patch| neighbors(&patches.grid, patch).all(|next| is_near(bright[patch], bright[next]));
    let mut is_known = vec![false; patches.area()];
    let paper = spread(&patches.grid, seeds, &mut is_known, &is_smooth);
    for patch in spread(&patches.grid, paper, &mut vec![false; patches.area()], &|_| true) {
        if !is_known[patch] {
            let around =
                neighbors(&patches.grid, patch).filter(|&next| is_known[next]).map(|next| bright[next]);
            (bright[patch], is_known[patch]) = (around.max()?.max(bright[patch]), true);
        }
    }
    Some((0..canvas.area()).map(|pixel| bright[patch_of(pixel)]).collect())
}

pub fn count(pixels: &[bool]) -> usize {
    pixels.iter().filter(|&&is_set| is_set).count()
}
