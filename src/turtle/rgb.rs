use super::Color;
use crate::base::error::{Error, Result};
use crate::base::guard;
use crate::base::number::{Number, is_decimal, usable};

/// A color of so much red, green and blue, for wherever a turtle takes a color.
///
/// Whole numbers run from 0 to 255, as after Python's `colormode(255)`. If one of the three has a decimal point, they
/// all run from 0.0 to 1.0. So `rgb(1.0, 0, 0)` is red, and `rgb(1, 0, 0)` is all but black.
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
    let amounts =
        [usable("amount of red", red), usable("amount of green", green), usable("amount of blue", blue)];
    guard::or_panic(mixed(amounts, is_decimal(red) || is_decimal(green) || is_decimal(blue))).to_string()
}

/// The type decides the scale, and not the value, or a fade would jump as it passed 1.
fn mixed(amounts: [f64; 3], are_fractions: bool) -> Result<Color> {
    let channels =
        amounts.map(|amount| if are_fractions { (amount * 255.0).round_ties_even() } else { amount });
    let Some(wrong) = channels.iter().position(|channel| !(0.0..=255.0).contains(channel)) else {
        return Ok(Color(channels.map(|channel| channel as u8)));
    };
    let rule = if are_fractions {
        "beside a decimal point rgb takes 0.0 to 1.0. For 0 to 255, give three whole numbers, as in `amount as u8`"
    } else {
        "rgb takes whole numbers from 0 to 255"
    };
    let (name, amount) = (["red", "green", "blue"][wrong], amounts[wrong]);
    Err(Error::input(format!("The amount of {name} is {amount}, but {rule}.")))
}
