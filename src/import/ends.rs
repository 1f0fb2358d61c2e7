//! Chooses the start and the goal, by the same rules for every kind of file.
//!
//! A marked end is where its mark is. The missing ends go to the gaps in the border, if there is exactly one gap for
//! each of them. Otherwise they go to two opposite corners.

use super::outcome::Opened;
use crate::base::error::{Error, Result};
use crate::base::words::{Word, commas};
use crate::maze::{Cell, Door, Maze, Recipe};
use crate::settings::{Key, Settings};

pub const MARKS: &str = "SGEABP.";
/// Each pair has the mark of a start, and the mark of its goal.
const PAIRS: [[char; 2]; 4] = [['S', 'G'], ['S', 'E'], ['A', 'B'], PACMAN];
/// In a Pacman layout, Pacman goes to the only dot, and a G is a ghost.
const PACMAN: [char; 2] = ['P', '.'];
const RULE: &str = "The ends are S with G or E, A with B, or P with the only dot";

/// The first cell that has one of the [`MARKS`], and how many cells have that character.
#[derive(Clone, Copy)]
struct EndMark {
    character: char,
    cell: Cell,
    line_number: usize,
    count: usize,
}

/// The cell where an end goes if the file says nothing about it, and what a remark calls that cell.
#[derive(Clone, Copy)]
pub struct Corner {
    pub cell: Cell,
    pub name: &'static str,
}

/// Collects all that a file says about its ends. Marks and gaps must be added in reading order.
pub struct EndFinder {
    marks: Vec<EndMark>,
    gaps: Vec<Door>,
    start_corner: Corner,
    goal_corner: Corner,
}

/// A start or a goal, and what the user is told about it.
struct End {
    door: Door,
    remark: Option<String>,
}

impl EndFinder {
    pub fn new(start_corner: Corner, goal_corner: Corner) -> EndFinder {
        EndFinder { marks: Vec::new(), gaps: Vec::new(), start_corner, goal_corner }
    }

    pub fn add_mark(&mut self, character: char, cell: Cell, line_number: usize) {
        match self.marks.iter_mut().find(|mark| mark.character == character) {
            Some(mark) => mark.count += 1,
            None => self.marks.push(EndMark { character, cell, line_number, count: 1 }),
        }
    }

    pub fn add_gap(&mut self, gap: Door) {
        self.gaps.push(gap);
    }

    /// Gives the maze its ends. `door_at` returns the door for an end that is at a mark or in a corner.
    pub fn finish(mut self, mut maze: Maze, door_at: impl Fn(Cell) -> Door) -> Result<Opened> {
        // If there are several dots, they are only the floor.
        self.marks.retain(|mark| mark.character != '.' || mark.count == 1);
        let [start_mark, goal_mark] = self.marked_ends()?;
        let mut gaps = self.gaps_for_missing_ends([start_mark, goal_mark]).into_iter();

        let mut choose = |key: Key, mark: Option<EndMark>, corner: Corner| {
            if let Some(mark) = mark {
                End::from_mark(key, mark, door_at(mark.cell), &maze)
            } else if let Some(gap) = gaps.next() {
                End::from_guess(key, "the gap in the border", gap, &maze)
            } else {
                End::from_guess(key, corner.name, door_at(corner.cell), &maze)
            }
        };
        // If one end already has the corner of the other end, the two swap corners.
        let is_corner_taken = goal_mark.is_some_and(|mark| mark.cell == self.start_corner.cell);
        let start = choose(
            Key::Start,
            start_mark,
            if is_corner_taken { self.goal_corner } else { self.start_corner },
        );
        let is_corner_taken = start.door.cell == self.goal_corner.cell;
        let goal =
            choose(Key::Goal, goal_mark, if is_corner_taken { self.start_corner } else { self.goal_corner });

        maze.entrance = start.door;
        maze.exit = goal.door;
        let mut remarks = Vec::new();
        if let Some(remark) = start.remark {
            remarks.push((Some(Key::Start), remark));
        }
        if let Some(remark) = goal.remark {
            remarks.push((Some(Key::Goal), remark));
        }
        if maze.solve().is_none() {
            remarks.push((Some(Key::Solution), "No path leads from the start to the goal.".into()));
        }
        Ok(Opened {
            settings: Settings::from_recipe(Recipe::from_maze(maze)),
            remarks,
            other_readings: Vec::new(),
        })
    }

    fn find_mark(&self, character: char) -> Option<EndMark> {
        self.marks.iter().copied().find(|mark| mark.character == character)
    }

    fn has_both_marks(&self, pair: [char; 2]) -> bool {
        pair.iter().all(|&character| self.find_mark(character).is_some())
    }

    /// The marks of the start and of the goal. Marks that do not belong together give an error.
    fn marked_ends(&self) -> Result<[Option<EndMark>; 2]> {
        let letters: Vec<EndMark> = self.marks.iter().copied().filter(|mark| mark.character != '.').collect();
        let Some(first_letter) = letters.first() else { return Ok([None, None]) };
        let pair = self.choose_pair(first_letter.character)?;

        let has_ghosts = self.has_both_marks(PACMAN);
        for letter in &letters {
            let is_a_ghost = has_ghosts && letter.character == 'G';
            if !pair.contains(&letter.character) && !is_a_ghost {
                let end = letters.iter().find(|mark| pair.contains(&mark.character)).unwrap_or(first_letter);
                return Err(Error::input(format!(
                    "Line {}: the mark {} does not go with the mark {} in line {}. {RULE}.",
                    letter.line_number, letter.character, end.character, end.line_number
                )));
            }
        }
        match pair.map(|character| self.find_mark(character)) {
            // A cell between walls is wide enough for two marks, but it cannot be both ends.
            [Some(start), Some(goal)] if start.cell == goal.cell => Ok([Some(start), None]),
            marks => Ok(marks),
        }
    }

    /// The only pair of which the file has both marks. If there is no such pair, it is the pair of the first letter.
    fn choose_pair(&self, first_letter: char) -> Result<[char; 2]> {
        let complete_pairs: Vec<[char; 2]> =
            PAIRS.into_iter().filter(|&pair| self.has_both_marks(pair)).collect();
        match complete_pairs[..] {
            [] => {
                Ok(PAIRS.into_iter().find(|pair| pair.contains(&first_letter)).expect("each mark has a pair"))
            }
            [pair] => Ok(pair),
            [first, second, ..] => Err(Error::input(format!(
                "The maze may go {}, or {}. Keep one pair of marks, and make the other cells free.",
                self.describe_pair(first),
                self.describe_pair(second)
            ))),
        }
    }

    /// Writes, for example, `from S in line 2 to G in line 4`.
    fn describe_pair(&self, pair: [char; 2]) -> String {
        format!("from {} to {}", self.describe_mark(pair[0]), self.describe_mark(pair[1]))
    }

    fn describe_mark(&self, character: char) -> String {
        let line_number = self.find_mark(character).map_or(0, |mark| mark.line_number);
        if character == '.' {
            format!("the dot in line {line_number}")
        } else {
            format!("{character} in line {line_number}")
        }
    }

    /// The gaps, if there is exactly one for each missing end. A gap at a marked end belongs to that end.
    fn gaps_for_missing_ends(&self, marks: [Option<EndMark>; 2]) -> Vec<Door> {
        let is_marked = |gap: &Door| marks.iter().flatten().any(|mark| mark.cell == gap.cell);
        let gaps: Vec<Door> = self.gaps.iter().copied().filter(|gap| !is_marked(gap)).collect();
        let missing_ends = marks.iter().filter(|mark| mark.is_none()).count();
        let are_in_one_cell = gaps.len() == 2 && gaps[0].cell == gaps[1].cell;
        if gaps.len() == missing_ends && !are_in_one_cell { gaps } else { Vec::new() }
    }
}

impl End {
    /// `key` is [`Key::Start`] or [`Key::Goal`].
    fn from_mark(key: Key, mark: EndMark, door: Door, maze: &Maze) -> End {
        if mark.count == 1 {
            return End { door, remark: None };
        }
        let remark = format!(
            "{} cells are marked {}, so the {} is the first of them, at {}.",
            commas(mark.count),
            mark.character,
            key.word(),
            maze.grid.name(mark.cell)
        );
        End { door, remark: Some(remark) }
    }

    fn from_guess(key: Key, description: &str, door: Door, maze: &Maze) -> End {
        let remark =
            format!("No {} is marked, so it is {description}, at {}.", key.word(), maze.grid.name(door.cell));
        End { door, remark: Some(remark) }
    }
}
