//! A maze from the bytes of a file. What kind of file it is shows in its text, never in its name.

mod blocks;
mod json;
mod line;
mod moving_ai;
#[cfg(test)]
mod tests;
mod walls;

use crate::base::error::{Error, Result};
use crate::base::words::{commas, without_invisibles};
use crate::maze::{Cell, Maze, Recipe};
use crate::settings::{Settings, limits};
use line::Line;

impl Settings {
    /// Reads our .json or .txt, walls or blocks as text, or a Moving AI map. A .json brings its other settings along.
    ///
    /// ```
    /// let maze = turtle_maze::Settings::from_text("S.#\n..G")?.recipe()?.build()?;
    /// assert_eq!((maze.cell_count(), maze.solve().unwrap().len()), (5, 4));
    /// # Ok::<(), turtle_maze::Error>(())
    /// ```
    pub fn from_text(text: impl AsRef<[u8]>) -> Result<Settings> {
        check_size(text.as_ref().len() as u64)?;
        let text = without_invisibles(&String::from_utf8_lossy(text.as_ref()));
        if text.trim_start().starts_with('{') || text.contains("\"passages\"") {
            return json::read(&text);
        }
        // A word processor keeps a run of spaces by making them unbreakable.
        let text = text.replace('\u{a0}', " ").replace("\r\n", "\n");
        let lines = Line::all_of(&text)?;
        check_footer(&lines)?;
        let maze =
            moving_ai::read(&lines).or_else(|| walls::read(&lines)).unwrap_or_else(|| blocks::read(&lines));
        Ok(Settings::of(Recipe::of(maze?)))
    }
}

pub fn check_size(bytes: u64) -> Result<()> {
    if bytes <= limits::OPENED_BYTES as u64 {
        return Ok(());
    }
    let limit = commas(limits::OPENED_BYTES >> 20);
    Err(Error::input(format!("The file is larger than the limit of {limit} MiB for a maze.")))
}

/// Our .txt of any shape ends in its size. Only a square's can be read back: rings would be taken for blocks.
fn check_footer(lines: &[Line]) -> Result<()> {
    let is_ours = |line: &&Line| line.text.contains(" seed ") || line.text.ends_with("of your own");
    let Some(footer) = lines.last().filter(is_ours) else { return Ok(()) };
    let size = footer.text.split(" · ").next().unwrap_or_default().trim();
    let is_more_than_a_square =
        size.matches('×').count() > 1 || footer.text.contains('·') && size.contains(' ');
    if size.starts_with(|c: char| c.is_ascii_digit()) && is_more_than_a_square {
        return Err(footer.trouble(0, format!("this is the .txt of a maze of {size}, and only a square's can be opened. Open its .json or its link")));
    }
    Ok(())
}

/// An end that is not marked is the first cell or the last, unless the other end is there.
fn ends(maze: &Maze, [start, goal]: [Option<Cell>; 2]) -> (Cell, Cell) {
    let (first, last) = (maze.start(), maze.goal());
    let start = start.unwrap_or(if goal == Some(first) { last } else { first });
    (start, goal.unwrap_or(if start == last { first } else { last }))
}
