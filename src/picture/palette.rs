//! The colors. None is the only cue to anything: a shape, a letter or a difference in lightness says the same.

use crate::maze::explain::Tint;
use crate::turtle::Color;

pub const NAVY: Color = Color([0, 0, 128]);
pub const START: Color = Color([34, 139, 34]);
pub const RED: Color = Color([255, 0, 0]);
pub const SNAKE: Color = Color([98, 190, 128]);
pub const TURTLE: Color = Color([0, 104, 60]);
pub const RETREAT: Color = Color([126, 48, 176]);
pub const FINISHED: Color = Color([208, 220, 242]);
pub const SEARCHED: Color = Color([255, 238, 186]);
pub const WAITING: Color = Color([248, 174, 76]);
pub const FRONTIER: Color = Color([245, 140, 0]);
pub const ARROW: Color = Color([160, 66, 0]);
pub const POINTER: Color = Color([0, 122, 255]);
pub const MISTAKE: Color = Color([226, 0, 160]);
pub const MUD: Color = Color([214, 184, 146]);
pub const CLOD: Color = Color([110, 70, 30]);
pub const WATER: Color = Color([120, 178, 232]);
pub const WAVE: Color = Color([12, 70, 160]);
pub const GRAY: Color = Color([104, 110, 124]);
/// On paper, this is pale enough to read a letter on, and to draw over with a pencil.
pub const PALE_GRAY: Color = Color([190, 190, 190]);
pub const INK: Color = Color([24, 28, 48]);

pub fn of_tint(tint: Tint) -> Color {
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

pub fn ink_on(Color([_, green, _]): Color) -> Color {
    // Green is most of how light a color looks.
    if green > 110 { INK } else { Color::WHITE }
}

/// From light to dark, so that it reads in gray too.
pub fn distance(steps: usize, farthest: usize) -> Color {
    const STOPS: [Color; 4] =
        [Color([255, 250, 200]), Color([176, 228, 176]), Color([104, 186, 214]), Color([140, 132, 226])];
    let along = steps as f64 / farthest.max(1) as f64 * 3.0;
    let stop = (along as usize).min(2);
    STOPS[stop].mixed(STOPS[stop + 1], along - stop as f64)
}

/// A pale color of its own for each number. Numbers that are close get colors that are not.
pub fn pastel(number: usize) -> Color {
    // Steps of the golden angle spread hues as evenly as can be. Every third color is darker as well.
    let hue = number as f64 * 137.508;
    let (middle, swing) = if number.is_multiple_of(3) { (190.0, 60.0) } else { (218.0, 37.0) };
    Color([0.0, 120.0, 240.0].map(|turn| (middle + swing * (hue - turn).to_radians().cos()) as u8))
}
