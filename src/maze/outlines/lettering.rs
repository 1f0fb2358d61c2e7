//! The text of an outline: checks it, turns it into letters, and breaks it into lines.

use unicode_normalization::UnicodeNormalization;

use super::alphabet::Letter;
use super::name::Name;
use super::pieces;
use super::raster::{Raster, for_shape};
use super::text_layout::{MIN_STRETCH, TEXT_SPACING, TextLayout};
use crate::base::error::{Error, Result};
use crate::base::geometry::{Point, point};
use crate::base::words::one_line;
use crate::maze::{Grid, Shape};

const MAX_CHARACTERS: usize = 40;
/// A longer word is broken into parts of about equal length.
const MAX_WORD_LENGTH: usize = 10;
/// Short words may always share a line of this many characters.
const SHORT_LINE: usize = 6;
/// A hole of up to this many cells is not part of a letter's design, so it is filled.
const MAX_ACCIDENTAL_HOLE: usize = 2;

/// A text in capitals, all of which the alphabet has.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Lettering {
    pub(crate) capitals: String,
    /// With a number of lines, the text is laid out as a [`Name`]. Without one, it is laid out as this file says.
    pub(crate) lines: Option<usize>,
}

impl Lettering {
    pub fn new(text: &str) -> Result<Lettering> {
        let capitals = to_capitals(&one_line("outline's text", text)?);
        let length = capitals.chars().count();
        if length == 0 {
            return Err(Error::input("The outline's text is empty: give a name, such as ANNA."));
        }
        if length > MAX_CHARACTERS {
            return Err(Error::input(format!(
                "The outline's text has {length} characters, and the limit is {MAX_CHARACTERS}."
            )));
        }
        if let Err(unknown) = to_letters(&capitals) {
            let problem = format!("The outline's text has \"{unknown}\" (U+{:04X}), ", u32::from(unknown));
            return Err(Error::input(problem)
                .text("which our letters lack: leave it out, or make a picture of the text and use ")
                .setting("outline-file")
                .text("."));
        }
        Ok(Lettering { capitals, lines: None })
    }

    pub(crate) fn with_lines(&self, lines: Option<usize>) -> Result<Lettering> {
        if let Some(count) = lines {
            Name::new(&self.capitals, count)?;
        }
        Ok(Lettering { lines, ..self.clone() })
    }

    pub(crate) fn name(&self) -> Option<Name> {
        Name::new(&self.capitals, self.lines?).ok()
    }

    /// The smallest scale at which letters are easy to read, because a stroke is clearly wider than a bridge.
    pub fn min_scale(shape: Shape) -> f64 {
        for_shape(shape, [1.16, 1.16, 1.72])
    }

    /// The columns and rows that the text needs at this scale.
    pub fn lengths(&self, shape: Shape, scale: Point) -> [usize; 2] {
        let size = TextLayout::new(&self.wrapped_lines(), shape, scale, TEXT_SPACING).size;
        [size.x as usize, size.y as usize]
    }

    /// About how much the pen covers at a scale of 1.
    pub fn area(&self) -> f64 {
        let pen_width = TEXT_SPACING.pen_width;
        let mut area = 0.0;
        for letter in self.wrapped_lines().iter().flatten() {
            for &[[x, y], [to_x, to_y]] in &letter.segments {
                area += point((to_x - x).into(), (to_y - y).into()).length() * pen_width;
            }
        }
        area + pen_width * pen_width
    }

    /// Letters can still be read at 80% of the scale at which they are easy to read.
    pub fn is_legible_on(&self, raster: Raster) -> bool {
        if let Some(name) = self.name() {
            return name.is_legible_on(raster);
        }
        let scale_x = Lettering::min_scale(raster.shape) * 0.8;
        let scale = point(scale_x, scale_x * MIN_STRETCH);
        let fits =
            |lines: &[Vec<Letter>]| TextLayout::new(lines, raster.shape, scale, TEXT_SPACING).fits(raster);
        fits(&self.wrapped_lines()) || fits(&self.single_line())
    }

    /// For each cell of a whole grid, whether the text keeps it.
    pub fn cut(&self, whole: &Grid, raster: Raster) -> Vec<bool> {
        if let Some(name) = self.name() {
            return name.cut(whole, raster);
        }
        let wrapped = TextLayout::largest(&self.wrapped_lines(), raster);
        let single = TextLayout::largest(&self.single_line(), raster);
        let larger = if single.scale.x > wrapped.scale.x { single } else { wrapped };
        let mut kept = larger.draw(raster);
        pieces::trim(whole, &mut kept, &|_| false);
        pieces::fill_holes(whole, raster, &mut kept, MAX_ACCIDENTAL_HOLE);
        kept
    }

    fn single_line(&self) -> Vec<Vec<Letter>> {
        vec![to_letters(&self.capitals).unwrap_or_default()]
    }

    /// Breaks the text into short lines, which suit a page that is taller than it is wide.
    fn wrapped_lines(&self) -> Vec<Vec<Letter>> {
        let mut parts: Vec<Vec<char>> = Vec::new();
        for word in self.capitals.split_inclusive([' ', '-']) {
            let word: Vec<char> = word.chars().collect();
            let part_count = visible_length(&word).div_ceil(MAX_WORD_LENGTH).max(1);
            parts.extend(word.chunks(word.len().div_ceil(part_count)).map(Vec::from));
        }
        let longest_part = parts.iter().map(|part| visible_length(part)).max().unwrap_or(0);
        let max_line_length = longest_part.max(SHORT_LINE);
        let mut lines: Vec<String> = Vec::new();
        for part in parts {
            match lines.last_mut() {
                Some(line) if line.chars().count() + visible_length(&part) <= max_line_length => {
                    line.extend(part)
                }
                _ => lines.push(part.into_iter().collect()),
            }
        }
        lines.iter().map(|line| to_letters(line.trim()).unwrap_or_default()).collect()
    }
}

/// A space at the end does not count.
fn visible_length(word: &[char]) -> usize {
    word.strip_suffix(&[' ']).unwrap_or(word).len()
}

/// Also replaces each kind of apostrophe, dash and heart by the one that the alphabet has.
fn to_capitals(text: &str) -> String {
    let mut capitals = String::new();
    for character in text.chars() {
        match character {
            'ß' | 'ẞ' => capitals.push('ß'),
            '’' | '‘' | 'ʼ' | '`' | '´' => capitals.push('\''),
            '‐' | '‑' | '–' | '—' => capitals.push('-'),
            '❤' | '♡' => capitals.push('♥'),
            // This invisible character only asks for a colored heart.
            '\u{fe0f}' => {}
            _ => capitals.extend(character.to_uppercase()),
        }
    }
    capitals.trim().nfc().collect()
}

/// The error is the first character that the alphabet does not have.
pub fn to_letters(capitals: &str) -> std::result::Result<Vec<Letter>, char> {
    let mut letters: Vec<Letter> = Vec::new();
    for capital in capitals.chars() {
        // `nfd` splits a character such as É into its letter and its accents.
        for part in capital.to_string().nfd() {
            if part == ' ' {
                letters.push(Letter::default());
            } else if let Some(letter) = Letter::new(part) {
                letters.push(letter);
            } else {
                let plain = letters.pop().ok_or(capital)?;
                letters.push(plain.with_accent(part).ok_or(capital)?);
            }
        }
    }
    Ok(letters)
}
