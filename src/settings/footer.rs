//! The line under a printed maze. It says all that makes that maze again, and so it opens like a link.
//!
//! ```text
//!   Easy · 12 cols × 12 rows · backtracker · top-bottom · loops 20% · seed friday-2
//! ```

use super::reading::read_shape;
use super::{Key, Level, Settings, Sheet, builders, outline};
use crate::base::error::{Error, Result};
use crate::base::words::{Word, count, without_invisibles};
use crate::maze::{DiceKind, Doors, Grid, Recipe, Shape, Solver};

/// It ends a line that had to be broken inside a word.
pub const JOINER: &str = "↩";
/// Each stands before its numbers.
const NAMED: [Key; 4] = [Key::Loops, Key::Mud, Key::Start, Key::Goal];
/// Each stands before its word.
const OF_A_SHEET: [Key; 2] = [Key::Sheet, Key::Solver];
/// Each stands after its number.
const SIZES: [(&str, Key); 4] =
    [("col", Key::Cols), ("row", Key::Rows), ("ring", Key::Rings), ("floor", Key::Floors)];

/// The choices, and the seed. That comes last, since it may hold any character.
pub fn write(recipe: &Recipe, settings: &Settings) -> [String; 2] {
    let size = size_of(&recipe.grid);
    if recipe.own.is_some() {
        return [size, "a maze of your own".into()];
    }
    let level = Level::of(&recipe.grid).map_or("Custom".into(), Level::label);
    let mut parts = vec![level, size];
    parts.extend(outline::footer::write(&recipe.grid));
    parts.extend([recipe.builder.word().into(), recipe.doors.word().into()]);
    parts.extend((recipe.dice == DiceKind::Python).then(|| "python dice".into()));
    let (sheet, [usual_loops, usual_mud]) = (settings.paper.sheet, settings.default_loops_and_mud());
    parts.extend((sheet != Sheet::Puzzle).then(|| format!("sheet {}", sheet.word())));
    let names_solver = sheet == Sheet::Trace || settings.solver != Solver::default();
    parts.extend(names_solver.then(|| format!("solver {}", settings.solver.word())));
    // A 0 goes without saying only where it is the default.
    parts.extend((recipe.loops > 0 || usual_loops > 0).then(|| format!("loops {}%", recipe.loops)));
    parts.extend((recipe.mud > 0 || usual_mud > 0).then(|| format!("mud {}%", recipe.mud)));
    parts.extend(recipe.ends.start.iter().map(|start| format!("start {}", Grid::name_of(start))));
    parts.extend(recipe.ends.goal.iter().map(|goal| format!("goal {}", Grid::name_of(goal))));
    [parts.join(" · "), format!("seed {}", recipe.seed)]
}

/// `9 rings`, `12 cols × 12 rows × 3 floors` or `11 cols × 13 rows · hex`
fn size_of(grid: &Grid) -> String {
    let (Some(cols), Some(rows)) = (grid.size("cols"), grid.size("rows")) else { return grid.to_string() };
    let size = format!("{} × {}", count(cols, "col"), count(rows, "row"));
    match grid.floors() {
        Some(floors @ 2..) => format!("{size} × {}", count(floors, "floor")),
        _ if grid.shape() == Some(Shape::Square) => size,
        _ => format!("{size} · {}", grid.word()),
    }
}

/// Gives nothing for a text that is no footer. One that was typed from paper may have other signs between its parts.
///
/// The footer of a picture's maze needs the code of that picture.
pub fn read(text: &str, picture: Option<&str>) -> Option<Result<Settings>> {
    let lines = without_invisibles(text).to_lowercase();
    let joined: String = lines.split(JOINER).map(str::trim).collect();
    let (joined, outline_text) = outline::footer::take_text(&joined);
    let (choices, seed) = joined.split_once("seed").unwrap_or((&joined, ""));
    let words: Vec<&str> = choices
        .split(|c: char| !c.is_alphanumeric() && c != '-')
        .map(|word| word.trim_matches('-'))
        .filter(|word| !word.is_empty())
        .collect();
    let is_number = |word: &&&str| word.parse::<usize>().is_ok();
    let mut changes: Vec<(Key, String)> = Vec::new();
    for (place, &word) in words.iter().enumerate() {
        let (before, after) = (words[..place].iter().rev(), words[place + 1..].iter());
        if let Some(&(_, key)) = SIZES.iter().find(|(unit, _)| word.trim_end_matches('s') == *unit) {
            // A thousand is written 1,000.
            let digits = Vec::from_iter(before.take_while(is_number).copied());
            changes.push((key, digits.into_iter().rev().collect()));
        } else if let Some(key) = NAMED.into_iter().find(|key| key.word() == word) {
            changes.push((key, Vec::from_iter(after.take_while(is_number).copied()).join(",")));
        } else if let Some(key) =
            OF_A_SHEET.into_iter().find(|key| before.clone().next() == Some(&key.word()))
        {
            changes.push((key, word.into()));
        } else {
            let kinds = [
                (Key::Shape, read_shape(word).is_ok()),
                (Key::Builder, builders::read_one(word).is_ok()),
                (Key::Doors, Doors::read(word).is_ok()),
                (Key::Dice, DiceKind::read(word).is_ok()),
            ];
            changes.extend(kinds.into_iter().filter(|&(_, fits)| fits).map(|(key, _)| (key, word.into())));
        }
    }
    let has = |wanted: Key| changes.iter().any(|(key, value)| *key == wanted && !value.is_empty());
    if choices.contains("your own") {
        return Some(Err(Error::input(
            "That page shows a maze that was drawn or opened, and its footer cannot hold it: open its .json or its link.",
        )));
    }
    if !has(Key::Rings) && !has(Key::Rows) {
        return None;
    }
    let needed = [
        ("columns", has(Key::Rings) || has(Key::Cols)),
        ("builder", has(Key::Builder)),
        ("doors", has(Key::Doors)),
        ("seed", !seed.trim().is_empty()),
    ];
    if let Some((missing, _)) = needed.into_iter().find(|&(_, is_there)| !is_there) {
        return Some(Err(Error::input(format!(
            "The footer has no {missing}: copy all of it, from the level to the end of the seed."
        ))));
    }
    changes.push((Key::Seed, seed.into()));
    changes.extend(outline_text.map(|text| (Key::OutlineText, text)));
    Some(outline::footer::read(&words, picture).and_then(|outline| {
        changes.extend(outline);
        let settings = Settings::drawn(0).changed(&changes)?;
        outline::footer::check_picture(&words, &settings.recipe.grid).map(|()| settings)
    }))
}
