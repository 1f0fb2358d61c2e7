//! The words in a picture of mazes. A picture says which phrase it needs, and a `Wording` chooses the words.

use crate::base::words::{Word, commas, count};
use crate::maze::{Builder, Ground, Solver};

/// The average width of a character, as a multiple of the font size.
const CHARACTER_WIDTH: f64 = 0.56;

/// Something that a picture says, in no particular language.
pub enum Phrase {
    Builder(Builder),
    Solver(Solver),
    CellsVisited(usize),
    PathSteps(usize),
    PathCost(usize),
    DeadEnds(usize),
    WrongTurns(usize),
    /// There is a path, but the solver did not find it.
    GaveUp,
    NoPath,
    /// A ground with its cost, in the key.
    Ground(Ground),
    /// The end of the key to the Distance view.
    StepsFromStart(usize),
    /// A floor has several numbers if the maze has more than three dimensions.
    Floor(Vec<usize>),
    Start,
    Goal,
}

/// Turns phrases into text. The screen has [`ScreenWording`], and `export` has another for a printed page.
pub trait Wording {
    fn text(&self, phrase: Phrase) -> String;

    /// The width of the text at a font size of 1.
    fn width(&self, text: &str) -> f64;

    /// One font size for all these texts, each of which has `room` to fit into.
    fn font_size(&self, texts: &[String], usual_size: f64, room: f64) -> f64;
}

/// The English words of the screen, and of every picture of it.
pub struct ScreenWording;

impl Wording for ScreenWording {
    fn text(&self, phrase: Phrase) -> String {
        match phrase {
            Phrase::Builder(builder) => builder.label(),
            Phrase::Solver(solver) => solver.label(),
            Phrase::CellsVisited(cells) => format!("visited {}", count(cells, "cell")),
            Phrase::PathSteps(steps) => format!("a path of {}", count(steps, "step")),
            Phrase::PathCost(cost) => format!("cost {}", commas(cost)),
            Phrase::DeadEnds(dead_ends) => count(dead_ends, "dead end"),
            Phrase::WrongTurns(turns) => count(turns, "wrong turn"),
            Phrase::GaveUp => "gave up".into(),
            Phrase::NoPath => "no path".into(),
            Phrase::Ground(ground) => format!("{} {}", ground.word(), ground as u8),
            Phrase::StepsFromStart(steps) => format!("{} from S", count(steps, "step")),
            Phrase::Floor(numbers) => {
                let numbers: Vec<String> = numbers.iter().map(usize::to_string).collect();
                format!("floor {}", numbers.join(", "))
            }
            Phrase::Start => "start".into(),
            Phrase::Goal => "goal".into(),
        }
    }

    /// This is an estimate, because a picture has no font to measure with.
    fn width(&self, text: &str) -> f64 {
        CHARACTER_WIDTH * text.len() as f64
    }

    /// The texts change while an animation plays, and their size must not change with them.
    fn font_size(&self, _texts: &[String], usual_size: f64, _room: f64) -> f64 {
        usual_size
    }
}
