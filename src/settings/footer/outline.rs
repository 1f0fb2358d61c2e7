//! Writes and reads the outline in a footer: `heart`, `text "ANNA"` or `picture 3f9a`.

use crate::base::error::{Error, Result};
use crate::maze::{Grid, Outline, fnv1a};
use crate::settings::{Key, Settings};

/// A word processor may turn `"` into any of the others. The text of an outline never has one of these.
const QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];

pub fn write(grid: &Grid) -> Option<String> {
    Some(match grid.outline()? {
        Outline::Text(text) => format!("text \"{}\"", text.capitals),
        Outline::Picture(_) => format!("picture {}", fingerprint_of(grid)),
        figure => figure.word().into(),
    })
}

/// Four hex digits that depend on the cells of a picture, so that a wrong picture is noticed.
fn fingerprint_of(grid: &Grid) -> String {
    let hash = fnv1a(&grid.cells_code().unwrap_or_default());
    format!("{:04x}", hash >> 48)
}

/// Returns the footer without the text of its outline, and that text. The text is taken out before the rest is read,
/// because it may have any word in it, such as "seed".
pub fn take_text(footer: &str) -> Option<(String, String)> {
    let (before, rest) = footer.split_once("text")?;
    if before.contains("seed") {
        return None;
    }
    let (text, after) = match rest.trim_start().strip_prefix(QUOTES) {
        Some(quoted) => quoted.split_once(QUOTES)?,
        None => rest.split_once('·')?,
    };
    Some((format!("{before} {after}"), text.into()))
}

/// The settings of a footer whose outline is a picture. `picture` is the code of the picture that the user gave.
pub fn settings_with_picture(
    changes: &[(Key, String)],
    picture: Option<&str>,
    fingerprint: &str,
) -> Result<Settings> {
    let Some(picture) = picture else {
        return Err(Error::input("That maze has the outline of a picture, which its footer cannot hold: ")
            .text("choose that picture as the outline, with ")
            .setting("outline-file")
            .text(", or open the maze's link or its .json."));
    };
    let outline = Outline::from_code(picture)?;
    let has_the_fingerprint = |settings: &Settings| fingerprint_of(&settings.recipe.grid) == fingerprint;

    let usual = with_outline_cells(changes, picture);
    if usual.as_ref().is_ok_and(has_the_fingerprint) {
        return usual;
    }
    // An older release found the figure of a picture by its brightness alone, and its footers must still open.
    if let Some(code) = outline.code_by_brightness()
        && let Ok(settings) = with_outline_cells(changes, &code)
        && has_the_fingerprint(&settings)
    {
        return Ok(settings);
    }
    Err(Error::input(format!(
        "At that size this is the picture {}, and not the footer's: \
        give the very file that the maze was made from, or open its link or its .json.",
        fingerprint_of(&usual?.recipe.grid)
    )))
}

fn with_outline_cells(changes: &[(Key, String)], code: &str) -> Result<Settings> {
    let mut changes = changes.to_vec();
    changes.push((Key::OutlineCells, code.into()));
    Settings::from_random_number(0).with_changes(&changes)
}
