//! What a footer says of an outline: `heart`, `text "ANNA"` or `picture 3f9a`.

use crate::base::error::{Error, Result};
use crate::maze::{Grid, Outline, fnv1a};
use crate::settings::Key;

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

/// The change that the rest of a footer's words ask for. `picture` is the code of one that came with the footer.
pub fn read(words: &[&str], picture: Option<&str>) -> Result<Option<(Key, String)>> {
    if words.contains(&"text") {
        return Err(Error::input("The footer's text needs its quotation marks, as in: text \"ANNA\"."));
    }
    match (words.contains(&"picture"), picture) {
        (true, Some(code)) => Ok(Some((Key::OutlineCells, code.into()))),
        (true, None) => Err(Error::input(
            "That maze has the outline of a picture, which its footer cannot hold: give the picture too, with --outline-file, or open its link or its .json.",
        )),
        _ => Ok(words
            .iter()
            .find(|word| word.parse::<Outline>().is_ok())
            .map(|&word| (Key::Outline, word.into()))),
    }
}

pub fn check_picture(words: &[&str], grid: &Grid) -> Result<()> {
    match words.iter().position(|&word| word == "picture") {
        Some(place) if words.get(place + 1) != Some(&mark_of(grid).as_str()) => Err(Error::input(format!(
            "At that size this is the picture {}, and not the footer's: give the very file that the maze was made from, or open its link or its .json.",
            mark_of(grid)
        ))),
        _ => Ok(()),
    }
}
