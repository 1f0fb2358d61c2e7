//! Chooses the start and the goal, by the same rules for every kind of file.
//!
//! A marked end is where its mark is. The missing ends go to the gaps in the border, if there are just enough gaps.
//! Otherwise they go to two opposite corners.

use super::outcome::Opened;
use crate::base::error::{Error, Result};
use crate::base::words::{Word, commas};
use crate::maze::{Cell, Door, Maze, Recipe};
use crate::settings::{Key, Settings};

pub const MARKS: &[u8] = b"SGEABP.";
/// The mark of a start, and the mark of its goal.
const PAIRS: [[u8; 2]; 4] = [*b"SG", *b"SE", *b"AB", *b"P."];
/// In a Pacman layout, a G is a ghost.
const PACMAN: [u8; 2] = *b"P.";
const RULE: &str = "The ends are S with G or E, A with B, or P with the only dot";

/// The first cell that holds a sign, and how many cells hold it.
#[derive(Clone, Copy)]
struct Mark {
    sign: u8,
    cell: Cell,
    line: usize,
    count: usize,
}

/// All that a file says about its ends. Marks and gaps are added in reading order.
pub struct Clues {
    marks: Vec<Mark>,
    gaps: Vec<Door>,
    /// Where the start and the goal go if nothing else tells, and what to call those cells.
    corners: [(Cell, &'static str); 2],
}

/// A start or a goal, and what the user is told about it.
struct End {
    door: Door,
    remark: Option<String>,
}

impl Clues {
    pub fn new(corners: [(Cell, &'static str); 2]) -> Clues {
        Clues { marks: Vec::new(), gaps: Vec::new(), corners }
    }

    pub fn add_mark(&mut self, sign: u8, cell: Cell, line: usize) {
        match self.marks.iter_mut().find(|mark| mark.sign == sign) {
            Some(mark) => mark.count += 1,
            None => self.marks.push(Mark { sign, cell, line, count: 1 }),
        }
    }

    pub fn add_gap(&mut self, gap: Door) {
        self.gaps.push(gap);
    }

    /// `door_of` gives the door of an end that was not chosen for its gap.
    pub fn place_ends(mut self, mut maze: Maze, door_of: impl Fn(Cell) -> Door) -> Result<Opened> {
        // Where there are several dots, they are only the floor.
        self.marks.retain(|mark| mark.sign != b'.' || mark.count == 1);
        let marks = self.marked_ends()?;
        let mut gaps = self.gaps_for(marks).into_iter();
        let mut taken: Vec<Cell> = marks.iter().flatten().map(|mark| mark.cell).collect();

        let mut choose = |end: usize, name: &str| {
            if let Some(mark) = marks[end] {
                return End { door: door_of(mark.cell), remark: mark.remark(name, &maze) };
            }
            let (door, place) = match gaps.next() {
                Some(gap) => (gap, "the gap in the border"),
                None => {
                    let is_taken = taken.contains(&self.corners[end].0);
                    let (cell, place) = self.corners[if is_taken { 1 - end } else { end }];
                    (door_of(cell), place)
                }
            };
            taken.push(door.cell);
            let remark = format!("No {name} is marked, so it is {place}, at {}.", maze.grid.name(door.cell));
            End { door, remark: Some(remark) }
        };
        let start = choose(0, Key::Start.word());
        let goal = choose(1, Key::Goal.word());

        maze.entrance = start.door;
        maze.exit = goal.door;
        let has_a_path = maze.solve().is_some();
        let mut opened = Opened::from(Settings::of(Recipe::of(maze)));
        opened.remarks.extend(start.remark.map(|remark| (Some(Key::Start), remark)));
        opened.remarks.extend(goal.remark.map(|remark| (Some(Key::Goal), remark)));
        if !has_a_path {
            opened.remarks.push((Some(Key::Solution), "No path leads from the start to the goal.".into()));
        }
        Ok(opened)
    }

    fn mark(&self, sign: u8) -> Option<Mark> {
        self.marks.iter().copied().find(|mark| mark.sign == sign)
    }

    /// The marks of the start and of the goal. It refuses marks that do not belong together.
    fn marked_ends(&self) -> Result<[Option<Mark>; 2]> {
        let letters: Vec<Mark> = self.marks.iter().copied().filter(|mark| mark.sign != b'.').collect();
        let Some(first) = letters.first() else { return Ok([None, None]) };
        let is_whole = |pair: &[u8; 2]| pair.iter().all(|&sign| self.mark(sign).is_some());
        let whole_pairs: Vec<[u8; 2]> = PAIRS.into_iter().filter(is_whole).collect();
        let pair = match whole_pairs[..] {
            [] => PAIRS.into_iter().find(|pair| pair.contains(&first.sign)).expect("each mark has a pair"),
            [pair] => pair,
            [one, other, ..] => {
                let (one, other) = (self.way(one), self.way(other));
                return Err(Error::input(format!(
                    "The maze may go {one}, or {other}. Keep one pair of marks, and make the other cells free."
                )));
            }
        };
        let has_ghosts = whole_pairs == [PACMAN];
        let belongs = |mark: &Mark| pair.contains(&mark.sign) || has_ghosts && mark.sign == b'G';
        if let Some(stray) = letters.iter().find(|mark| !belongs(mark)) {
            let end = letters.iter().find(|mark| pair.contains(&mark.sign)).unwrap_or(first);
            return Err(Error::input(format!(
                "Line {}: the mark {} does not go with the mark {} in line {}. {RULE}.",
                stray.line,
                char::from(stray.sign),
                char::from(end.sign),
                end.line
            )));
        }
        match pair.map(|sign| self.mark(sign)) {
            // A cell between walls is wide enough for two marks, but it cannot be both ends.
            [Some(start), Some(goal)] if start.cell == goal.cell => Ok([Some(start), None]),
            marks => Ok(marks),
        }
    }

    /// `from S in line 2 to G in line 4`
    fn way(&self, pair: [u8; 2]) -> String {
        let [start, goal] = pair.map(|sign| {
            let name = if sign == b'.' { "the dot".into() } else { char::from(sign).to_string() };
            format!("{name} in line {}", self.mark(sign).map_or(0, |mark| mark.line))
        });
        format!("from {start} to {goal}")
    }

    /// The gaps, if there is just one for each missing end. A gap at a marked end is that end's own.
    fn gaps_for(&self, marks: [Option<Mark>; 2]) -> Vec<Door> {
        let is_marked = |gap: &Door| marks.iter().flatten().any(|mark| mark.cell == gap.cell);
        let gaps: Vec<Door> = self.gaps.iter().copied().filter(|gap| !is_marked(gap)).collect();
        let missing = marks.iter().filter(|mark| mark.is_none()).count();
        let are_in_one_cell = matches!(gaps[..], [one, other] if one.cell == other.cell);
        if gaps.len() == missing && !are_in_one_cell { gaps } else { Vec::new() }
    }
}

impl Mark {
    fn remark(self, name: &str, maze: &Maze) -> Option<String> {
        if self.count == 1 {
            return None;
        }
        Some(format!(
            "{} cells are marked {}, so the {name} is the first of them, at {}.",
            commas(self.count),
            char::from(self.sign),
            maze.grid.name(self.cell)
        ))
    }
}
