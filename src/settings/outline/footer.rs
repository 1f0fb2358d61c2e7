//! What a footer says of an outline: `heart`, `text "ANNA"` or `picture 3f9a`.

use crate::base::error::{Error, Result};
use crate::maze::{Grid, Outline, fnv1a};
use crate::settings::{Key, Settings};

/// No text has any of these. As they are typed, or as a word processor changes them.
const QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];

pub fn write(grid: &Grid) -> Option<String> {
    Some(match grid.outline()? {
        Outline::Text(text) => format!("text \"{}\"", text.0),
        Outline::Picture(_) => format!("picture {}", mark_of(grid)),
        figure => figure.word().into(),
    })
}

/// Four hex digits that stand for a picture's cells, by which another picture is noticed.
fn mark_of(grid: &Grid) -> String {
    format!("{:04x}", fnv1a(&grid.code_of_cells().unwrap_or_default()) >> 48)
}

/// A footer without its outline's text, and that text. It may hold any word, such as "seed".
pub fn take_text(footer: &str) -> (String, Option<String>) {
    let taken = || {
        let (before, rest) = footer.split_once("text").filter(|(before, _)| !before.contains("seed"))?;
        let (text, after) = match rest.trim_start().strip_prefix(QUOTES) {
            Some(quoted) => quoted.split_once(QUOTES)?,
            None => rest.split_once('·')?,
        };
        Some((format!("{before} {after}"), Some(text.into())))
    };
    taken().unwrap_or((footer.into(), None))
}

/// The settings of a footer that says `picture`. `picture` is the code of the one that came with the footer.
pub fn with_picture(changes: &[(Key, String)], picture: Option<&str>, mark: &str) -> Result<Settings> {
    let picture = picture.ok_or_else(|| {
        Error::input(
            "That maze has the outline of a picture, which its footer cannot hold: choose that picture under Outline or with ",
        ).setting("outline-file").text(", or open the maze's link or its .json.")
    })?;
    let with =
        |code: &str| Settings::drawn(0).changed(&[changes, &[(Key::OutlineCells, code.into())]].concat());
    let has_the_mark = |settings: &Settings| mark_of(&settings.recipe.grid) == mark;
    let by_brightness = Outline::from_code(picture)?.code_by_brightness().and_then(|code| with(&code).ok());
    match (with(picture), by_brightness) {
        (Ok(settings), _) if has_the_mark(&settings) => Ok(settings),
        (_, Some(settings)) if has_the_mark(&settings) => Ok(settings),
        (other, _) => Err(Error::input(format!(
            "At that size this is the picture {}, and not the footer's: give the very file that the maze was made from, or open its link or its .json.",
            mark_of(&other?.recipe.grid)
        ))),
    }
}
