//! The name of each setting. A flag and a link's key have the same name.

use super::{Level, PaperSize, PerPage, Settings, ShapeName};
use crate::base::words::Word;
use crate::maze::{Builder, DiceKind, Doors, Rating, Size};
use crate::picture::{Thickness, View};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Key {
    Level, Shape, Cols, Rows, Rings, Builder, Doors, Seed, Dice, Rating,
    Solution, View, Thickness, WallColor, Background, Width,
    Title, Mazes, Paper, PerPage, NameLine, Answers, Font,
    Paused, Speed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Group {
    Maze,
    Picture,
    Paper,
    Window,
}

impl Word for Key {
    const KIND: &str = "setting";
    /// A link has its keys in this order.
    #[rustfmt::skip]
    const WORDS: &[(Self, &str)] = &[
        (Key::Level, "level"), (Key::Shape, "shape"), (Key::Cols, "cols"), (Key::Rows, "rows"),
        (Key::Rings, "rings"), (Key::Builder, "builder"), (Key::Doors, "doors"), (Key::Seed, "seed"),
        (Key::Dice, "dice"), (Key::Rating, "rating"),
        (Key::Solution, "solution"), (Key::View, "view"), (Key::Thickness, "thickness"),
        (Key::WallColor, "wall-color"), (Key::Background, "background"), (Key::Width, "width"),
        (Key::Title, "title"), (Key::Mazes, "mazes"), (Key::Paper, "paper"), (Key::PerPage, "per-page"),
        (Key::NameLine, "name-line"), (Key::Answers, "answers"), (Key::Font, "font"),
        (Key::Paused, "paused"), (Key::Speed, "speed"),
    ];
}

impl Key {
    /// The setting's group, what its value is called (a switch has none), and its help.
    pub fn describe(self) -> (Group, Option<&'static str>, String) {
        use Group::*;
        let text = |text: &str| text.to_string();
        match self {
            Key::Level => (Maze, Some("LEVEL"), one_of::<Level>("A size", "medium")),
            Key::Shape => (Maze, Some("SHAPE"), one_of::<ShapeName>("The shape", "square")),
            Key::Cols => (Maze, Some("N"), text("Columns of a square maze")),
            Key::Rows => (Maze, Some("N"), text("Rows of a square maze")),
            Key::Rings => (Maze, Some("N"), text("Rings of a round maze, the middle cell included")),
            Key::Builder => (Maze, Some("BUILDER"), one_of::<Builder>("Who carves", "backtracker")),
            Key::Doors => {
                (Maze, Some("DOORS"), one_of::<Doors>("Entrance and exit", "top-bottom, or centre if round"))
            }
            Key::Seed => (Maze, Some("TEXT"), text("A number or a word. One seed always gives one maze")),
            Key::Dice => (Maze, Some("DICE"), one_of::<DiceKind>("The random generator", "chacha")),
            Key::Rating => (Maze, Some("RATING"), one_of::<Rating>("Only mazes of this rating", "any")),
            Key::Solution => (Picture, None, text("Show the solution")),
            Key::View => (Picture, Some("VIEW"), one_of::<View>("What to draw", "walls")),
            Key::Thickness => (Picture, Some("THICKNESS"), one_of::<Thickness>("The walls", "normal")),
            Key::WallColor => (Picture, Some("COLOR"), text("A CSS name or hex digits [default: navy]")),
            Key::Background => (Picture, Some("COLOR"), text("A CSS name or hex digits [default: white]")),
            Key::Width => (Picture, Some("PIXELS"), text("The width of a picture [default: 1200]")),
            Key::Title => (Paper, Some("TEXT"), text("A title for each page")),
            Key::Mazes => (Paper, Some("N"), text("How many mazes, in a PDF or for stats [default: 1]")),
            Key::Paper => (Paper, Some("PAPER"), one_of::<PaperSize>("The paper", "a4")),
            Key::PerPage => (Paper, Some("N"), one_of::<PerPage>("Mazes to a page", "1")),
            Key::NameLine => (Paper, None, text("A line for the name on each page")),
            Key::Answers => (Paper, None, text("Answer pages at the end")),
            Key::Font => {
                (Paper, Some("FILE"), text("A .ttf or .otf font, for scripts that the built-in one lacks"))
            }
            Key::Paused => (Window, None, text("Start at the first step, paused")),
            Key::Speed => (
                Window,
                Some("STEPS_A_SECOND"),
                text("Play at this speed [default: about 20 seconds in all]"),
            ),
        }
    }
}

fn one_of<W: Word>(what: &str, default: &str) -> String {
    format!("{what}: {} [default: {default}]", W::words().join(", "))
}

impl Settings {
    /// A setting's value as a flag would give it, if it has one. A level is only a way to give a size.
    pub(crate) fn value(&self, key: Key) -> Option<String> {
        let (recipe, look, paper) = (&self.recipe, self.look, &self.paper);
        Some(match (key, recipe.grid.size()) {
            (Key::Cols, Size::Square { cols, .. }) => cols.to_string(),
            (Key::Rows, Size::Square { rows, .. }) => rows.to_string(),
            (Key::Rings, Size::Round { rings }) => rings.to_string(),
            (Key::Level | Key::Cols | Key::Rows | Key::Rings, _) => return None,
            (Key::Shape, _) => ShapeName::of(&recipe.grid)?.word().into(),
            (Key::Builder, _) => recipe.builder.word().into(),
            (Key::Doors, _) => recipe.doors.word().into(),
            (Key::Seed, _) => recipe.seed.to_string(),
            (Key::Dice, _) => recipe.dice.word().into(),
            (Key::Rating, _) => self.rating?.word().into(),
            (Key::Solution, _) => look.solution.to_string(),
            (Key::View, _) => look.view.word().into(),
            (Key::Thickness, _) => look.thickness.word().into(),
            (Key::WallColor, _) => look.wall_color.to_string(),
            (Key::Background, _) => look.background.to_string(),
            (Key::Width, _) => self.width.to_string(),
            (Key::Title, _) => paper.title.clone(),
            (Key::Mazes, _) => paper.mazes.to_string(),
            (Key::Paper, _) => paper.size.word().into(),
            (Key::PerPage, _) => paper.per_page.word().into(),
            (Key::NameLine, _) => paper.name_line.to_string(),
            (Key::Answers, _) => paper.answers.to_string(),
            (Key::Font, _) => paper.font.as_ref()?.display().to_string(),
            (Key::Paused, _) => self.paused.to_string(),
            (Key::Speed, _) => self.speed?.to_string(),
        })
    }
}
