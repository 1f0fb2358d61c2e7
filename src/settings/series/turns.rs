//! The shapes and outlines that take turns with the first maze's.

use crate::base::error::{Error, Result};
use crate::base::words::{Word, capitalized, list, plain_word};
use crate::maze::{FIGURES, Shape};
use crate::settings::reading::last_of;
use crate::settings::reading::read_shape;
use crate::settings::{Choice, Key, Level, Settings};

const MOST_TURNS: usize = 30;
/// Stands for the first maze's outline, which may be a text or a picture.
const SAME: &str = "same";
const NONE: &str = "none";

/// With no shape it has the first maze's, and with no outline it is whole.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Turn {
    shape: Option<Shape>,
    outline: Option<&'static str>,
}

impl Turn {
    /// `hex`, `heart`, `hex-heart` or `Heart hexagons`
    fn read(text: &str) -> Result<Turn> {
        let mut turn = Turn { shape: None, outline: None };
        for word in plain_word(text).split('-').filter(|word| !word.is_empty()) {
            let outline = outlines().chain([SAME]).find(|&outline| outline == word.trim_end_matches('s'));
            match (read_shape(word), outline) {
                (Ok(shape), _) if turn.shape.is_none() => turn.shape = Some(shape),
                (_, Some(_)) if turn.outline.is_none() => turn.outline = outline,
                _ => {
                    return Err(Error::input(format!(
                        "{:?} is no turn: use a shape ({}), an outline ({}) or one of each, such as hex-heart, with commas between the turns.",
                        text.trim(),
                        list(&Shape::words(), "or"),
                        list(&Vec::from_iter(outlines()), "or")
                    )));
                }
            }
        }
        Ok(turn)
    }

    pub fn word(self) -> String {
        Vec::from_iter(self.shape.map(Shape::word).into_iter().chain(self.outline)).join("-")
    }

    /// The settings of the first maze, in this shape and outline. Its doors stay if they suit both.
    pub(super) fn taken_by(self, first: &Settings, level: Level) -> Result<Settings> {
        let usual = first.recipe.grid.shape().filter(|&shape| shape != Shape::Round).unwrap_or(Shape::Square);
        let mut changes = vec![
            (Key::Shape, self.shape.unwrap_or(usual).word()),
            (Key::Level, level.word()),
            (Key::Floors, "1"),
            (Key::Start, ""),
            (Key::Goal, ""),
        ];
        changes.extend((self.outline != Some(SAME)).then_some((Key::Outline, self.outline.unwrap_or(NONE))));
        let turned =
            first.changed(&Vec::from_iter(changes.into_iter().map(|(key, word)| (key, word.into()))))?;
        // An outline's default is better than one that a whole grid only happens to have.
        let doors = first.recipe.doors;
        let stay = self.outline.is_none() || doors != first.recipe.grid.about().doors[0];
        Ok(turned.changed(&[(Key::Doors, doors.word().into())]).ok().filter(|_| stay).unwrap_or(turned))
    }
}

fn outlines() -> impl Iterator<Item = &'static str> {
    FIGURES.iter().map(|figure| figure.word)
}

fn items(text: &str) -> Vec<&str> {
    text.split([',', ';']).filter(|item| !plain_word(item).is_empty()).collect()
}

pub fn read(text: &str) -> Result<Vec<Turn>> {
    let items = items(text);
    if items.len() > MOST_TURNS {
        return Err(too_many(items.len()));
    }
    items.into_iter().filter(|item| plain_word(item) != NONE).map(Turn::read).collect()
}

pub fn write(turns: &[Turn]) -> String {
    if turns.is_empty() {
        NONE.into()
    } else {
        Vec::from_iter(turns.iter().map(|turn| turn.word())).join(",")
    }
}

/// To choose one adds it, or takes it out if it is there.
pub fn choices(settings: &Settings) -> Vec<Choice> {
    let now = &settings.paper.turns;
    let shapes = Shape::all().map(|shape| Turn { shape: Some(shape), outline: None });
    let outlines = outlines().map(|outline| Turn { shape: None, outline: Some(outline) });
    let (mut offered, mut choices) = (Vec::new(), vec![Choice::new(NONE, "None", now.is_empty())]);
    for turn in shapes.chain(outlines).chain(now.iter().copied()) {
        if !offered.contains(&turn) {
            let (is_chosen, word) = (now.contains(&turn), turn.word());
            let after =
                now.iter().copied().filter(|&other| other != turn).chain((!is_chosen).then_some(turn));
            let label = turn.shape.filter(|_| turn.outline.is_none()).map(Shape::label);
            let label = label.unwrap_or(capitalized(&word));
            choices.push(Choice::new(&write(&Vec::from_iter(after)), &label, is_chosen));
            offered.push(turn);
        }
    }
    choices
}

fn too_many(turns: usize) -> Error {
    Error::input(format!("That would be {turns} turns after the first maze, and the limit is {MOST_TURNS}."))
}

impl Settings {
    /// Reads a list of shapes or of outlines as turns, and gives nothing if the changes have neither.
    ///
    /// The two lists each go round at their own pace. A round maze can have no outline, and so stays whole.
    pub(crate) fn changed_by_lists(&self, changes: &[(Key, String)]) -> Result<Option<Settings>> {
        let list_of = |wanted: Key| {
            let text = last_of(changes, wanted)?;
            Some(items(text)).filter(|items| !items.is_empty() && text.contains([',', ';']))
        };
        let (shapes, outlines) =
            (list_of(Key::Shape).unwrap_or_default(), list_of(Key::Outline).unwrap_or_default());
        if shapes.is_empty() && outlines.is_empty() {
            return Ok(None);
        }
        if last_of(changes, Key::TakeTurns).is_some() {
            return Err(Error::input("A list of shapes or outlines is a short way to say ")
                .setting("take-turns")
                .text(": give one or the other."));
        }
        let is_round = |place| nth(&shapes, place).is_some_and(|shape| read_shape(shape) == Ok(Shape::Round));
        let first_outline = if is_round(0) && !outlines.is_empty() { Some(NONE) } else { nth(&outlines, 0) };
        let first_of = |(key, text): &(Key, String)| match key {
            Key::Shape => (*key, nth(&shapes, 0).unwrap_or(text).into()),
            Key::Outline => (*key, first_outline.unwrap_or(text).into()),
            _ => (*key, text.clone()),
        };
        let alone = changes.iter().map(first_of).chain([(Key::TakeTurns, NONE.into())]);
        let first = self.changed(&Vec::from_iter(alone))?;

        let comes_round =
            |place: &usize| [&shapes, &outlines].iter().all(|list| place.is_multiple_of(list.len().max(1)));
        let turn = |place| {
            let shape =
                nth(&shapes, place).or(first.recipe.grid.shape().map(Shape::word)).unwrap_or_default();
            match nth(&outlines, place).or(first.outline().map(|_| SAME)) {
                Some(outline) if plain_word(outline) != NONE && !is_round(place) => {
                    format!("{shape} {outline}")
                }
                _ => shape.into(),
            }
        };
        let turns = (1..).find(comes_round).unwrap_or(1) - 1;
        if turns > MOST_TURNS {
            return Err(too_many(turns));
        }
        first.changed(&[(Key::TakeTurns, Vec::from_iter((1..=turns).map(turn)).join(","))]).map(Some)
    }
}

/// A list goes round and round.
fn nth<'a>(list: &[&'a str], place: usize) -> Option<&'a str> {
    list.get(place % list.len().max(1)).copied()
}
