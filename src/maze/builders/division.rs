//! Recursive division: begins with one empty room, and adds walls.
//!
//! ```text
//!   ┌───────┬───┐      A wall with one gap splits a room in two, and then each half in its
//!   ├─── ───┤   │      turn. The rooms that are still to be split wait on a stack. A room
//!   │           │      that is one cell wide is a corridor, and stays as it is.
//!   └───────┴───┘
//! ```

use std::cmp::Ordering;

use super::{About, Grids};
use crate::base::words::{commas, count};
use crate::maze::explain::*;
use crate::maze::shapes::Square;
use crate::maze::{Algorithm, Cell, Dice, Maze, Step};

#[derive(Clone)]
struct Division {
    square: Square,
    stack: Vec<Room>,
    /// The pieces of the present wall that are still to be built. The next one is at the end.
    pieces: Vec<(Cell, Cell)>,
    dice: Dice,
}

/// Its bottom left cell and its size, each as `[row, col]`.
#[derive(Clone, Copy)]
struct Room {
    corner: [u32; 2],
    size: [u32; 2],
}

const ROWS: usize = 0;
const COLS: usize = 1;

impl Algorithm for Division {
    fn step(&mut self, maze: &mut Maze) -> Option<Step> {
        if let Some((from, to)) = self.pieces.pop() {
            maze.disconnect(from, to); // #build
            return Some(Step::Wall { from, to });
        }
        let room = self.stack.pop()?; // #pop
        let axis = self.longer_side(room); // #plan
        let places = room.size[axis] as usize - 1;
        let length = 1 + self.dice.roll(places); // #plan
        let (near, far) = room.cut(axis, length as u32);
        self.pieces = self.wall_before(far, axis);
        let gap = self.dice.roll(self.pieces.len()); // #gap
        let (from, to) = self.pieces.remove(gap); // #gap
        self.pieces.reverse();
        self.push_unless_corridor(far); // #push
        self.push_unless_corridor(near); // #push
        Some(Step::Split { from, to })
    }
}

impl Division {
    fn new(maze: &mut Maze, dice: Dice) -> Division {
        maze.open_every_inner_wall();
        let square = maze.square();
        let mut machine = Division { square, stack: Vec::new(), pieces: Vec::new(), dice };
        machine.push_unless_corridor(Room { corner: [0, 0], size: [square.rows, square.cols] });
        machine
    }

    fn longer_side(&mut self, Room { size, .. }: Room) -> usize {
        let is_tall = size[ROWS] > size[COLS] || size[ROWS] == size[COLS] && self.dice.coin();
        if is_tall { ROWS } else { COLS }
    }

    /// The pieces of wall below a room, or to its left.
    fn wall_before(&self, Room { corner: [row, col], size }: Room, axis: usize) -> Vec<(Cell, Cell)> {
        let cell = |row, col| self.square.cell(row, col);
        match axis {
            ROWS => (col..col + size[COLS]).map(|col| (cell(row - 1, col), cell(row, col))).collect(),
            _ => (row..row + size[ROWS]).map(|row| (cell(row, col - 1), cell(row, col))).collect(),
        }
    }

    fn push_unless_corridor(&mut self, room: Room) {
        if room.size[ROWS] > 1 && room.size[COLS] > 1 {
            self.stack.push(room);
        }
    }
}

impl Room {
    /// The lower or left half, which has this length, and the other one.
    fn cut(self, axis: usize, length: u32) -> (Room, Room) {
        let (mut near, mut far) = (self, self);
        near.size[axis] = length;
        far.size[axis] -= length;
        far.corner[axis] += length;
        (near, far)
    }
}

pub const ABOUT: About = About {
    word: "division",
    label: "Division",
    blurb: "Long straight walls, and rooms in rooms.",
    grids: Grids::WholeSquares,
    start: |maze, dice| Box::new(Division::new(maze, dice)),
};

const CODE: Code = Code {
    title: "Recursive division",
    pseudocode: "
take away all the inner walls         #start
push the whole grid as one room       #start
while the stack is not empty:
  room = pop the top                  #pop
  plan a wall across its longer       #plan
      side, at a random place         #plan
  choose one piece as the gap         #gap
  push each half that is not          #push
      a corridor                      #push
  for each other piece of the wall:
    build it                          #build",
    file: include_str!("division.rs"),
    functions: &["step"],
};

impl Explain for Division {
    fn code(&self) -> &'static [Code] {
        &[CODE]
    }

    fn story(&self, now: Moment) -> Story {
        let (here, there) = now.ends();
        let Some((from, to)) = now.last.map(Step::cells) else {
            let whole = if self.stack.is_empty() { "a corridor, and stays so" } else { "one room" };
            return story("#start", format!("No inner wall stands. The whole grid is {whole}."));
        };
        if matches!(now.last, Some(Step::Wall { .. })) {
            return story("#build", format!("Build the wall between {here} and {there}."));
        }
        let is_in = |room: &Room| self.cells_of(*room).any(|cell| cell == from || cell == to);
        let halves = self.stack.iter().rev().take(2).filter(|room| is_in(room)).count();
        let (tags, pushed) = match halves {
            0 => ("#pop #plan #gap", "Both halves are corridors."),
            1 => ("#pop #plan #gap #push", "Push one half: the other is a corridor."),
            _ => ("#pop #plan #gap #push", "Push both halves."),
        };
        story(tags, format!("Pop a room, and plan a wall with its gap between {here} and {there}. {pushed}"))
    }

    fn doing(&self, _: Moment) -> &'static str {
        "Dividing"
    }

    fn progress(&self, now: Moment) -> String {
        let (inner, passages) = ((self.square.rows - 1) * (self.square.cols - 1), now.maze.cell_count() - 1);
        let left = now.maze.passage_count() - passages;
        format!("{} of {}", commas(inner as usize - left), count(inner as usize, "wall"))
    }

    fn memory(&self, now: Moment) -> Memory {
        let numbered: Vec<(Room, usize)> = self.stack.iter().copied().zip(1..).collect();
        Memory::stack(
            format!("Stack · {}", count(self.stack.len(), "room")),
            &numbered,
            |&(room, number)| Row {
                name: format!("Room {number}:"),
                ..now.row(
                    self.middle_of(room),
                    format!("{} wide, {} high", room.size[COLS], room.size[ROWS]),
                    Tint::Group(number as u32),
                )
            },
        )
    }

    fn mark(&self, now: Moment, marks: &mut Marks) {
        marks.tint(now.maze.grid.cells(), Tint::Finished);
        for (&room, number) in self.stack.iter().zip(1..) {
            marks.tint(self.cells_of(room), Tint::Group(number as u32));
            marks.numbers.push((self.middle_of(room), number));
        }
        marks.waiting_walls = self.pieces.clone();
    }

    fn questions(&self, _: Moment, next: Step) -> Vec<Question> {
        let (Step::Split { .. }, Some(Room { size: [rows, cols], .. })) = (next, self.stack.last()) else {
            return Vec::new();
        };
        let (right, so) = match rows.cmp(cols) {
            Ordering::Greater => (0, "so a level wall cuts its height"),
            Ordering::Less => (1, "so an upright wall cuts its width"),
            Ordering::Equal => (2, "so neither side is the longer"),
        };
        let answer = Answer::Choice { options: &["Level ─", "Upright │", "A coin decides"], right };
        let text = format!("Room {} is on top of the stack. Which way will its wall run?", self.stack.len());
        vec![Question::new(text, answer, format!("It is {cols} wide and {rows} high, {so}."))]
    }
}

impl Division {
    fn cells_of(&self, Room { corner: [row, col], size }: Room) -> impl Iterator<Item = Cell> {
        (row..row + size[ROWS])
            .flat_map(move |row| (col..col + size[COLS]).map(move |col| self.square.cell(row, col)))
    }

    /// Off the diagonal, on whose ends the start and the goal may lie.
    fn middle_of(&self, Room { corner: [row, col], size }: Room) -> Cell {
        self.square.cell(row + size[ROWS] / 2, col + (size[COLS] - 1) / 2)
    }
}
