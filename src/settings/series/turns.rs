//! The shapes and outlines that take turns with those of the first maze.

use crate::base::error::{Error, Result};
use crate::base::words::{Word, capitalized, list, plain_word};
use crate::maze::{FIGURES, Shape};
use crate::settings::field::toggled;
use crate::settings::grid::read_shape;
use crate::settings::outline::lines;
use crate::settings::{Choice, Key, Level, Settings};

const MAX_TURNS: usize = 30;
/// This word stands for the outline of the first maze, which may be a text or a picture.
pub const SAME: &str = "same";
pub const NONE: &str = "none";

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Turn {
    /// If there is none, the maze has the shape of the first maze.
    shape: Option<Shape>,
    /// If there is none, the maze has no outline.
    outline: Option<&'static str>,
}

impl Turn {
    /// Reads `hex`, `heart`, `hex-heart` or `Heart hexagons`.
    fn read(text: &str) -> Result<Turn> {
        let mut turn = Turn { shape: None, outline: None };
        for word in plain_word(text).split('-').filter(|word| !word.is_empty()) {
            if turn.shape.is_none()
                && let Ok(shape) = read_shape(word)
            {
                turn.shape = Some(shape);
            } else if turn.outline.is_none()
                && let Some(outline) = outline_named(word)
            {
                turn.outline = Some(outline);
            } else {
                return Err(Error::input(format!(
                    "{:?} is no turn: use a shape ({}), an outline ({}) or one of each, such as hex-heart, \
                    with commas between the turns.",
                    text.trim(),
                    list(&Shape::words(), "or"),
                    list(&figure_words(), "or")
                )));
            }
        }
        Ok(turn)
    }

    pub fn word(self) -> String {
        match (self.shape, self.outline) {
            (Some(shape), Some(outline)) => format!("{}-{outline}", shape.word()),
            (Some(shape), None) => shape.word().into(),
            (None, outline) => outline.unwrap_or_default().into(),
        }
    }

    fn label(self) -> String {
        match (self.shape, self.outline) {
            (Some(shape), None) => shape.label(),
            _ => capitalized(&self.word()),
        }
    }

    /// The settings of the first maze, with this turn's shape and outline. The doors stay if they suit the new grid.
    pub(super) fn apply_to(self, first: &Settings, level: Level) -> Result<Settings> {
        let first_grid = &first.recipe.grid;
        // A turn with no shape has an outline, which a round maze cannot have.
        let default_shape =
            first_grid.shape().filter(|&shape| shape != Shape::Round).unwrap_or(Shape::Square);
        let mut changes = vec![
            (Key::Shape, self.shape.unwrap_or(default_shape).word().into()),
            (Key::Level, level.word().into()),
            (Key::Floors, "1".into()),
            (Key::Start, String::new()),
            (Key::Goal, String::new()),
        ];
        if self.outline != Some(SAME) {
            changes.push((Key::Outline, self.outline.unwrap_or(NONE).into()));
        } else if first_grid.text_lines().is_none() {
            changes.push((Key::Lines, lines::ANY.into()));
        }
        let turned = first.with_changes(&changes)?;

        // If the first maze only has its default doors, an outline is better off with its own default.
        let doors = first.recipe.doors;
        if self.outline.is_some() && doors == first_grid.about().doors[0] {
            return Ok(turned);
        }
        Ok(turned.with_changes(&[(Key::Doors, doors.word().into())]).unwrap_or(turned))
    }
}

fn figure_words() -> Vec<&'static str> {
    FIGURES.iter().map(|figure| figure.word).collect()
}

/// The word may be singular or plural.
fn outline_named(word: &str) -> Option<&'static str> {
    let singular = word.trim_end_matches('s');
    figure_words().into_iter().chain([SAME]).find(|&outline| outline == singular)
}

/// The items between the commas or semicolons, apart from empty ones.
pub fn split_list(text: &str) -> Vec<&str> {
    text.split([',', ';']).filter(|item| !plain_word(item).is_empty()).collect()
}

pub fn check_count(turns: usize) -> Result<()> {
    if turns <= MAX_TURNS {
        return Ok(());
    }
    Err(Error::input(format!(
        "That would be {turns} turns after the first maze, and the limit is {MAX_TURNS}."
    )))
}

pub fn read(text: &str) -> Result<Vec<Turn>> {
    let items = split_list(text);
    check_count(items.len())?;
    items.into_iter().filter(|item| plain_word(item) != NONE).map(Turn::read).collect()
}

pub fn write(turns: &[Turn]) -> String {
    if turns.is_empty() {
        return NONE.into();
    }
    let words: Vec<String> = turns.iter().map(|turn| turn.word()).collect();
    words.join(",")
}

/// Each choice adds its turn to the list, or removes it if it is already there.
pub fn choices(settings: &Settings) -> Vec<Choice> {
    let chosen = &settings.paper.turns;
    let mut offered: Vec<Turn> =
        Shape::all().map(|shape| Turn { shape: Some(shape), outline: None }).collect();
    for outline in figure_words() {
        offered.push(Turn { shape: None, outline: Some(outline) });
    }
    // A turn such as hex-heart can only come from a link or a flag, but the user must be able to remove it.
    for &turn in chosen {
        if !offered.contains(&turn) {
            offered.push(turn);
        }
    }
    let mut choices = vec![Choice::new(NONE, "None", chosen.is_empty())];
    for turn in offered {
        choices.push(Choice::new(&write(&toggled(chosen, turn)), &turn.label(), chosen.contains(&turn)));
    }
    choices
}
