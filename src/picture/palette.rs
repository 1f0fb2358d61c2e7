//! The colors. Color is never the only cue: a shape, a letter or a difference in lightness always says the same.

use crate::maze::explain::Tint;
use crate::turtle::Color;

pub const NAVY: Color = Color([0, 0, 128]);
pub const START: Color = Color([34, 139, 34]);
pub const RED: Color = Color([255, 0, 0]);
/// The snake is the line through the cells on the backtracker's stack.
pub const SNAKE: Color = Color([98, 190, 128]);
pub const TURTLE: Color = Color([0, 104, 60]);
pub const RETREAT: Color = Color([126, 48, 176]);
pub const FINISHED: Color = Color([208, 220, 242]);
pub const SEARCHED: Color = Color([255, 238, 186]);
pub const WAITING: Color = Color([248, 174, 76]);
pub const FRONTIER: Color = Color([245, 140, 0]);
pub const ARROW: Color = Color([160, 66, 0]);
pub const POINTER: Color = Color([0, 122, 255]);
/// This pink is light, because a dark pink looks like navy to a reader who is red-green blind.
pub const MISTAKE: Color = Color([255, 122, 240]);
pub const MUD: Color = Color([214, 184, 146]);
pub const MUD_DOT: Color = Color([110, 70, 30]);
pub const WATER: Color = Color([120, 178, 232]);
pub const WAVE: Color = Color([12, 70, 160]);
pub const GRAY: Color = Color([104, 110, 124]);
/// On paper, this is pale enough to read a letter on, and to draw over with a pencil.
pub const PALE_GRAY: Color = Color([190, 190, 190]);
pub const INK: Color = Color([24, 28, 48]);

pub fn tint_color(tint: Tint) -> Color {
    match tint {
        Tint::Plain => Color::WHITE,
        Tint::Snake => SNAKE,
        Tint::Finished => FINISHED,
        Tint::Waiting => WAITING,
        Tint::Searched => SEARCHED,
        Tint::Path => RED,
        Tint::Group(number) => pastel(number as usize),
    }
}

/// The color for text on this background.
pub fn text_color_on(background: Color) -> Color {
    let Color([_, green, _]) = background;
    // Green is most of how light a color looks.
    if green > 110 { INK } else { Color::WHITE }
}

/// The colors of the Distance view go from light to dark, so that they also work in black and white.
pub fn distance(steps: usize, farthest: usize) -> Color {
    const STOPS: [Color; 4] =
        [Color([255, 250, 200]), Color([176, 228, 176]), Color([104, 186, 214]), Color([140, 132, 226])];
    let position = steps as f64 / farthest.max(1) as f64 * 3.0;
    let stop = (position as usize).min(2);
    STOPS[stop].mixed(STOPS[stop + 1], position - stop as f64)
}

/// Gives each number a pale color. Numbers that are close together get very different colors.
pub fn pastel(number: usize) -> Color {
    // Steps of the golden angle spread the hues as evenly as possible.
    const GOLDEN_ANGLE: f64 = 137.508;
    let hue = number as f64 * GOLDEN_ANGLE;
    let is_darker = number.is_multiple_of(3);
    let average = if is_darker { 190.0 } else { 218.0 };
    let amplitude = if is_darker { 60.0 } else { 37.0 };
    let channel = |own_hue: f64| (average + amplitude * (hue - own_hue).to_radians().cos()) as u8;
    Color([channel(0.0), channel(120.0), channel(240.0)])
}
