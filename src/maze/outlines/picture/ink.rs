//! Tells a picture's ink from its ground. The ink is what differs from the ground, whatever the two colors are.

use super::Canvas;
use super::brightness::{self, count};
use super::decoding::Pixel;

/// A ground is colored if two of its channels differ by this much, out of 255. White paper in warm light has less.
const COLORED: u8 = 40;
/// Shade and noise move no channel of a plain ground further than this.
const PLAIN: u8 = 64;
/// Rounding moves no channel of an exact ground further than this.
const EXACT: u8 = 2;
/// Smaller differences than this are not made any stronger, because they may be noise.
const FAINTEST: u8 = 48;

/// For each pixel, whether it is ink. A blank picture has none.
pub fn of(canvas: &Canvas, pixels: &[Pixel]) -> Option<Vec<bool>> {
    let opaque = brightness::opaque(pixels);
    if brightness::is_cut_out(&opaque) {
        return on_a_card(canvas, pixels, &opaque).or(Some(opaque));
    }
    let by_brightness = brightness::ink(canvas, pixels);
    let Some(ground) = Ground::of(canvas, pixels, &opaque) else { return by_brightness };
    if ground.is_white_or_black() && by_brightness.is_some() {
        return by_brightness;
    }
    let Some(by_color) = ground.ink(canvas, pixels, &opaque) else { return by_brightness };
    let Some(by_brightness) = by_brightness else { return Some(by_color) };
    // Brightness copes better with uneven light, so it counts wherever it has found the same figure.
    let different = by_color.iter().zip(&by_brightness).filter(|(a, b)| a != b).count();
    let is_the_same = different * 10 < count(&by_color);
    if is_the_same || is_on_a_sheet(canvas, &by_brightness, &by_color) {
        Some(by_brightness)
    } else {
        Some(by_color)
    }
}

/// The figure on an opaque rectangle that has a transparent margin, as a screenshot of a window has.
fn on_a_card(canvas: &Canvas, pixels: &[Pixel], opaque: &[bool]) -> Option<Vec<bool>> {
    let [xs, ys] = canvas.box_around(&set_pixels(opaque))?;
    let card = Canvas::new(xs.len(), ys.len())?;
    let places: Vec<usize> = ys.flat_map(|y| xs.clone().map(move |x| y * canvas.width + x)).collect();
    let card_pixels: Vec<Pixel> = places.iter().map(|&place| pixels[place]).collect();
    if brightness::is_cut_out(&brightness::opaque(&card_pixels)) {
        return None;
    }
    let mut ink = vec![false; canvas.area()];
    for (place, is_ink) in places.into_iter().zip(of(&card, &card_pixels)?) {
        ink[place] = is_ink && opaque[place];
    }
    // A blank card has a few odd pixels along its edge, and they are no figure.
    (count(&ink) * 100 > card.area()).then_some(ink)
}

/// The one plain color along a picture's edge.
struct Ground {
    color: [u8; 3],
    /// Then a program has made it, so there is no noise and no uneven light.
    is_exact: bool,
}

impl Ground {
    /// There is none if the edge has many colors. Gray paper in a photo is left to its brightness.
    fn of(canvas: &Canvas, pixels: &[Pixel], opaque: &[bool]) -> Option<Ground> {
        let is_of_the_rim = |&place: &usize| canvas.is_at_edge(place) && opaque[place];
        let rim: Vec<Pixel> = (0..canvas.area()).filter(is_of_the_rim).map(|place| pixels[place]).collect();
        let median = |channel: usize| {
            let mut values: Vec<u8> = rim.iter().map(|pixel| pixel[channel]).collect();
            values.sort_unstable();
            values.get(values.len() / 2).copied()
        };
        let color = [median(0)?, median(1)?, median(2)?];
        let is_mostly_within = |most: u8| {
            rim.iter().filter(|&&pixel| difference(pixel, color) <= most).count() * 10 >= rim.len() * 7
        };
        let ground = Ground { color, is_exact: is_mostly_within(EXACT) };
        (ground.is_exact || ground.is_colored() && is_mostly_within(PLAIN)).then_some(ground)
    }

    fn is_colored(&self) -> bool {
        let [red, green, blue] = self.color;
        red.max(green).max(blue) - red.min(green).min(blue) >= COLORED
    }

    fn is_white_or_black(&self) -> bool {
        !self.is_colored() && !(COLORED..=u8::MAX - COLORED).contains(&self.color[1])
    }

    /// The ground becomes white paper, and a pixel is the darker the more it differs from the ground.
    fn ink(&self, canvas: &Canvas, pixels: &[Pixel], opaque: &[bool]) -> Option<Vec<bool>> {
        let of_pixel = |(&pixel, &is_opaque)| if is_opaque { difference(pixel, self.color) } else { 0 };
        let differences: Vec<u8> = pixels.iter().zip(opaque).map(of_pixel).collect();
        // On an exact ground, even a faint figure counts.
        let black = if self.is_exact { differences.iter().copied().max()?.max(FAINTEST) } else { u8::MAX };
        let light = |&difference: &u8| u8::MAX - (u32::from(difference) * 255 / u32::from(black)) as u8;
        brightness::darker_than_paper(canvas, &differences.iter().map(light).collect::<Vec<u8>>())
    }
}

fn difference(pixel: Pixel, [red, green, blue]: [u8; 3]) -> u8 {
    pixel[0].abs_diff(red).max(pixel[1].abs_diff(green)).max(pixel[2].abs_diff(blue))
}

/// Whether `sheet` is a sheet of paper on a colored table, with `drawing` on it.
fn is_on_a_sheet(canvas: &Canvas, drawing: &[bool], sheet: &[bool]) -> bool {
    let touches_the_edge = set_pixels(drawing).into_iter().any(|place| canvas.is_at_edge(place));
    let paper: Vec<usize> = (0..canvas.area()).filter(|&place| sheet[place] || drawing[place]).collect();
    !touches_the_edge && brightness::is_a_sheet(canvas, &paper, count(drawing))
}

fn set_pixels(is_set: &[bool]) -> Vec<usize> {
    (0..is_set.len()).filter(|&place| is_set[place]).collect()
}
