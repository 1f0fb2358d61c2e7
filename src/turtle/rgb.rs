//! The function `rgb`, which makes a color from three numbers.

use super::Color;
use crate::base::number::{Number, is_decimal, usable};

/// A color with these amounts of red, green and blue. It works wherever a turtle takes a color.
///
/// Whole numbers run from 0 to 255, as after Python's `colormode(255)`. If one of the three has a decimal point, they
/// all run from 0.0 to 1.0. So `rgb(1.0, 0, 0)` is red, and `rgb(1, 0, 0)` is almost black.
///
/// ```
/// use turtle_maze::{Turtle, rgb};
///
/// let mut monty = Turtle::new();
/// monty.pencolor(rgb(255, 128, 0));
/// assert_eq!(rgb(255, 128, 0), "#ff8000");
/// assert_eq!(rgb(1.0, 0.5, 0.0), "#ff8000");
/// ```
#[track_caller]
pub fn rgb(red: impl Number, green: impl Number, blue: impl Number) -> String {
    // The types decide the scale, and not the values. Otherwise a color that fades would jump as it passed 1.
    let are_fractions = is_decimal(red) || is_decimal(green) || is_decimal(blue);
    let red = usable("amount of red", red);
    let green = usable("amount of green", green);
    let blue = usable("amount of blue", blue);
    let channels = [
        checked_channel("red", red, are_fractions),
        checked_channel("green", green, are_fractions),
        checked_channel("blue", blue, are_fractions),
    ];
    Color(channels).to_string()
}

/// Turns an amount into a number from 0 to 255. If the amount is out of range, this stops the program with a message.
#[track_caller]
fn checked_channel(name: &str, amount: f64, is_a_fraction: bool) -> u8 {
    // Python rounds a half to the nearest even number.
    let channel = if is_a_fraction { (amount * 255.0).round_ties_even() } else { amount };
    if (0.0..=255.0).contains(&channel) {
        return channel as u8;
    }
    let rule = if is_a_fraction {
        "beside a decimal point rgb takes 0.0 to 1.0. For 0 to 255, give three whole numbers, as in `amount as u8`"
    } else {
        "rgb takes whole numbers from 0 to 255"
    };
    panic!("The amount of {name} is {amount}, but {rule}.");
}
