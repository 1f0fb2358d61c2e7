//! A text as cells: its letters in lines, written with a pen that is a whole number of cells wide.

use unicode_normalization::UnicodeNormalization;

use super::alphabet::{HEIGHT, Letter};
use super::figures::is_near_line;
use super::mesh::{Mesh, for_shape, step};
use super::pieces;
use crate::base::error::{Error, Result};
use crate::base::geometry::{Point, point};
use crate::base::words::one_line;
use crate::maze::{Grid, Shape};

pub const MOST_CHARACTERS: usize = 40;
/// A longer word is broken, and shorter words share a line if they are no longer together than a short line.
const LONGEST_WORD: usize = 10;
const SHORT_LINE: usize = 6;
/// These are in the alphabet's units.
const PEN: f64 = 2.3;
const BETWEEN_LETTERS: f64 = 2.9;
const BETWEEN_LINES: f64 = 5.0;
const SPACE: i32 = 0;
/// How many times as tall a letter is as the alphabet has it.
pub const LEAST_STRETCH: f64 = 1.2;
pub const MOST_STRETCH: f64 = 1.8;

/// Capitals that the alphabet has.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Lettering(pub String);

/// A text at some scale. Its lines are measured in columns and rows, from the top left, and y points down.
struct Layout {
    lines: Vec<[Point; 2]>,
    pen: Point,
    size: Point,
}

impl Lettering {
    pub fn new(text: &str) -> Result<Lettering> {
        let mut capitals = String::new();
        for typed in one_line("outline's text", text)?.chars() {
            match typed {
                'ß' | 'ẞ' => capitals.push('ß'),
                '’' | '‘' | 'ʼ' | '`' | '´' => capitals.push('\''),
                '‐' | '‑' | '–' | '—' => capitals.push('-'),
                '❤' | '♡' => capitals.push('♥'),
                '\u{fe0f}' => {} // asks for a colored heart
                _ => capitals.extend(typed.to_uppercase()),
            }
        }
        let capitals: String = capitals.trim().nfc().collect();
        let problem = match (capitals.chars().count(), letters_of(&capitals)) {
            (0, _) => "is empty: give a name, such as ANNA".into(),
            (1..=MOST_CHARACTERS, Ok(_)) => return Ok(Lettering(capitals)),
            (1..=MOST_CHARACTERS, Err(lacking)) => format!(
                "has \"{lacking}\" (U+{:04X}), which our letters lack: leave it out, or make a picture of the text and use --outline-file",
                u32::from(lacking)
            ),
            (length, _) => format!("has {length} characters, and the limit is {MOST_CHARACTERS}"),
        };
        Err(Error::input(format!("The outline's text {problem}.")))
    }

    /// The smallest scale at which letters are read at a glance: a stroke is plainly wider than a bridge.
    pub fn least_scale(shape: Shape) -> f64 {
        for_shape(shape, [1.16, 1.16, 1.72])
    }

    /// The columns and rows that it needs at these scales.
    pub fn lengths(&self, shape: Shape, scale: Point) -> [usize; 2] {
        let size = Layout::new(&self.in_lines(), shape, scale).size;
        [size.x as usize, size.y as usize]
    }

    /// About how much the pen covers at a scale of 1.
    pub fn area(&self) -> f64 {
        let lines = self.in_lines().into_iter().flatten().flat_map(|letter| letter.lines);
        lines
            .map(|[[x, y], [to_x, to_y]]| point((to_x - x).into(), (to_y - y).into()).length() * PEN)
            .sum::<f64>()
            + PEN * PEN
    }

    pub fn is_legible_on(&self, mesh: Mesh) -> bool {
        let least = Lettering::least_scale(mesh.shape) * 0.8;
        let fits = |lines: &Vec<Vec<Letter>>| {
            let size = Layout::new(lines, mesh.shape, point(least, least * LEAST_STRETCH)).size;
            size.x <= mesh.cols as f64 && size.y <= mesh.rows as f64
        };
        self.ways_to_set().iter().any(fits)
    }

    pub fn cut(&self, whole: &Grid, mesh: Mesh) -> Vec<bool> {
        let [broken, unbroken] = self.ways_to_set().map(|lines| Layout::largest(&lines, mesh));
        let Layout { lines, pen, size } = if unbroken.0 > broken.0 { unbroken.1 } else { broken.1 };
        let (cols, rows) = (mesh.cols as f64, mesh.rows as f64);
        let margin = point(((cols - size.x) / 2.0).floor(), ((rows - size.y) / 2.0).floor());
        let in_pens = |at: Point| point(at.x / pen.x, at.y / pen.y);
        let mut kept = vec![false; mesh.cols * mesh.rows];
        for [from, to] in lines {
            let (from, to) = (from + margin, to + margin);
            let around = |a: f64, b: f64, pen: f64, most: f64| {
                (a.min(b) - pen) as usize..(a.max(b) + pen).min(most) as usize
            };
            for down in around(from.y, to.y, pen.y, rows) {
                let row = mesh.rows - 1 - down;
                // The rows of hexagons lie a quarter of a cell to either side of a stroke.
                let offset = 0.5 + mesh.shift(row) - mesh.shift(1) / 2.0;
                for col in around(from.x, to.x, pen.x + 1.0, cols) {
                    let spot = point(col as f64 + offset, down as f64 + 0.5);
                    kept[row * mesh.cols + col] |=
                        is_near_line(in_pens(spot), in_pens(from), in_pens(to), 0.52);
                }
            }
        }
        pieces::trim(whole, &mut kept, &|_| false);
        pieces::fill_holes(whole, mesh, &mut kept, 2);
        kept
    }

    /// In lines that suit an upright page, and on one line.
    fn ways_to_set(&self) -> [Vec<Vec<Letter>>; 2] {
        [self.in_lines(), vec![letters_of(&self.0).unwrap_or_default()]]
    }

    fn in_lines(&self) -> Vec<Vec<Letter>> {
        let mut parts: Vec<Vec<char>> = Vec::new();
        for word in self.0.split_inclusive([' ', '-']) {
            let word = Vec::from_iter(word.chars());
            let length = word.len().div_ceil(visible(&word).div_ceil(LONGEST_WORD).max(1));
            parts.extend(word.chunks(length).map(Vec::from));
        }
        let longest = parts.iter().fold(SHORT_LINE, |longest, part| longest.max(visible(part)));
        let mut lines: Vec<Vec<char>> = Vec::new();
        for part in parts {
            match lines.last_mut() {
                Some(line) if line.len() + visible(&part) <= longest => line.extend(part),
                _ => lines.push(part),
            }
        }
        lines.iter().map(|line| letters_of(String::from_iter(line).trim()).unwrap_or_default()).collect()
    }
}

fn visible(part: &[char]) -> usize {
    part.len() - usize::from(part.last() == Some(&' '))
}

/// Or else the character that we lack.
fn letters_of(capitals: &str) -> std::result::Result<Vec<Letter>, char> {
    let mut letters: Vec<Letter> = Vec::new();
    for capital in capitals.chars() {
        for part in capital.encode_utf8(&mut [0; 4]).nfd() {
            match Letter::of(part) {
                Some(letter) => letters.push(letter),
                None if part == ' ' => letters.push(Letter { width: SPACE, lines: Vec::new() }),
                None => letters.last_mut().and_then(|letter| letter.add(part)).ok_or(capital)?,
            }
        }
    }
    Ok(letters)
}

impl Layout {
    /// Every point is moved to where the pen covers whole cells, so all strokes are as thick, and each A is like the next.
    fn new(text: &[Vec<Letter>], shape: Shape, scale: Point) -> Layout {
        let unit = scale.x / step(shape).x;
        let pen = point((PEN * unit).round().max(1.0), (PEN * scale.x / step(shape).y).round().max(1.0));
        let across = |x: i32| (f64::from(x) * unit).round();
        // Accents are not stretched, and so stay close to their letters.
        let up = |y: i32| {
            let body = y.clamp(0, HEIGHT);
            ((f64::from(body) * scale.y + f64::from(y - body) * scale.x * LEAST_STRETCH) / step(shape).y)
                .round()
        };
        let gap = (BETWEEN_LETTERS * unit).round();
        let advance = |letter: &Letter| across(letter.width) + pen.x + gap;
        let width_of = |line: &Vec<Letter>| line.iter().map(advance).sum::<f64>() - gap;
        let width = text.iter().map(width_of).fold(1.0, f64::max);
        let (mut lines, mut top, between) =
            (Vec::new(), 0.0, (BETWEEN_LINES * scale.x / step(shape).y).round());
        for line in text {
            let heights = line.iter().flat_map(|letter| &letter.lines).flatten();
            let (low, high) = heights.fold((0, HEIGHT), |(low, high), &[_, y]| (y.min(low), y.max(high)));
            let mut left = ((width - width_of(line)) / 2.0).floor();
            for letter in line {
                let place = |[x, y]: [i32; 2]| point(left + across(x), top + up(high) - up(y)) + pen * 0.5;
                lines.extend(letter.lines.iter().map(|line| line.map(place)));
                left += advance(letter);
            }
            top += up(high) - up(low) + pen.y + between;
        }
        Layout { lines, pen, size: point(width, top - between) }
    }

    /// As large as fits the grid, and its scale across.
    fn largest(text: &[Vec<Letter>], mesh: Mesh) -> (f64, Layout) {
        const SHRINK: f64 = 0.99;
        let (cols, rows) = (mesh.cols as f64, mesh.rows as f64);
        // It begins far too large, with each line as high as the grid.
        let mut scale = point(1.0 / LEAST_STRETCH, 1.0) * (mesh.size().y / f64::from(HEIGHT));
        loop {
            let layout = Layout::new(text, mesh.shape, scale);
            match (layout.size.x > cols, layout.size.y > rows) {
                _ if scale.x < 0.05 => return (scale.x, layout),
                (true, _) => scale = point(scale.x * SHRINK, scale.y.min(scale.x * SHRINK * MOST_STRETCH)),
                (_, true) => scale = point(scale.x.min(scale.y * SHRINK / LEAST_STRETCH), scale.y * SHRINK),
                _ => return (scale.x, layout),
            }
        }
    }
}
