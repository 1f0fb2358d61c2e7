//! A command is one call to a turtle, kept as data so that it can be played again.

use std::fmt;
use std::sync::Arc;

use super::{Anchor, Color, Drawing, Pen, Sprite, Stretch};
use crate::base::geometry::{Curve, Point, rounded, turn_between};
use crate::base::words::Word;

/// The description of a `Write` command quotes only this much of its text.
const MAX_QUOTED_CHARACTERS: usize = 40;

/// A color of `None` is Python's `""`, which leaves no mark.
#[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Command {
    Goto(Point),
    Teleport(Point),
    Forward(f64),
    Left(f64),
    SetHeading(f64),
    Arc {
        radius: f64,
        degrees: f64,
    },
    Dot {
        diameter: f64,
        color: Option<Color>,
    },
    Write(Arc<Writing>),
    Stamp,
    Shape(Sprite),
    Stretch(Stretch),
    PenDown(bool),
    PenSize(f64),
    PenColor(Option<Color>),
    FillColor(Option<Color>),
    BeginFill,
    EndFill,
    Speed(f64),
    Visible(bool),
    Background(Color),
    Clear,
    Reset,
    /// This comes before the first command of a turtle that differs from a new turtle, such as a clone.
    Arrive(Arc<Arrival>),
}

/// A text that a turtle writes. It may have several lines.
#[derive(Debug, Clone, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Writing {
    pub text: String,
    pub size: f64,
    pub anchor: Anchor,
    /// How far above the turtle the last line is.
    pub rise: f64,
}

/// The state that a turtle already has when it first appears in a picture.
#[derive(Debug, Clone, PartialEq, Default, serde::Serialize, serde::Deserialize)]
pub struct Arrival {
    pub pen: Pen,
    /// If the turtle has begun a shape to fill, this is the outline so far.
    pub outline: Option<Vec<Curve>>,
    pub drawing: Drawing,
}

impl Command {
    /// The first part of a move or a turn, for an animation. Any other command happens at once, so this gives `None`.
    pub fn first_part(&self, fraction: f64, pen: &Pen) -> Option<Command> {
        Some(match *self {
            Command::Goto(to) => Command::Goto(pen.at.interpolate(to, fraction)),
            Command::Forward(distance) => Command::Forward(distance * fraction),
            Command::Left(degrees) => Command::Left(degrees * fraction),
            Command::SetHeading(degrees) => Command::Left(turn_between(pen.heading, degrees) * fraction),
            Command::Arc { radius, degrees } => Command::Arc { radius, degrees: degrees * fraction },
            _ => return None,
        })
    }
}

/// Says what the command does, as a sentence with no full stop.
impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let short = |number: f64| rounded(number, 2);
        match *self {
            Command::Goto(to) => write!(f, "Go to {to}"),
            Command::Teleport(to) => write!(f, "Jump to {to}"),
            Command::Forward(distance) if distance < 0.0 => write!(f, "Go backward {}", short(-distance)),
            Command::Forward(distance) => write!(f, "Go forward {}", short(distance)),
            Command::Left(degrees) if degrees < 0.0 => write!(f, "Turn right {}°", short(-degrees)),
            Command::Left(degrees) => write!(f, "Turn left {}°", short(degrees)),
            Command::SetHeading(degrees) => write!(f, "Face {}°", short(degrees)),
            Command::Arc { radius, degrees } => {
                write!(f, "Go {}° around a circle of radius {}", short(degrees), short(radius))
            }
            Command::Dot { diameter, .. } => write!(f, "Draw a dot, {} across", short(diameter)),
            Command::Write(ref writing) => {
                let beginning: String = writing.text.chars().take(MAX_QUOTED_CHARACTERS).collect();
                write!(f, "Write {beginning:?}")
            }
            Command::Stamp => write!(f, "Stamp the turtle's shape"),
            Command::Shape(sprite) => write!(f, "Take the shape \"{}\"", sprite.word()),
            Command::Stretch(_) => write!(f, "Change the size of the turtle's shape"),
            Command::PenDown(true) => write!(f, "Put the pen down"),
            Command::PenDown(false) => write!(f, "Lift the pen"),
            Command::PenSize(width) => write!(f, "Take a pen of width {}", short(width)),
            Command::PenColor(_) => write!(f, "Change the pen's color"),
            Command::FillColor(_) => write!(f, "Change the fill color"),
            Command::BeginFill => write!(f, "Begin a shape to fill"),
            Command::EndFill => write!(f, "Fill the shape"),
            Command::Speed(speed) => write!(f, "Change the speed to {speed}"),
            Command::Visible(true) => write!(f, "Show the turtle"),
            Command::Visible(false) => write!(f, "Hide the turtle"),
            Command::Background(_) => write!(f, "Change the background"),
            Command::Clear => write!(f, "Wipe the drawing"),
            Command::Reset => write!(f, "Wipe the drawing and start again"),
            Command::Arrive(ref arrival) => write!(f, "Appear at {}", arrival.pen.at),
        }
    }
}
