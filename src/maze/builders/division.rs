//! Recursive division: begins with one empty room, and adds walls.
//!
//! ```text
//!   ┌───────┬───┐      A wall with one gap splits a room in two, and then each half in its
//!   ├─── ───┤   │      turn. The rooms that are still to be split wait on a stack. A room
//!   │           │      that is one cell wide is a corridor, and stays as it is.
//!   └───────┴───┘
//! ```

use std::cmp::Ordering;

use super::{BuilderInfo, Grids};
use crate::base::words::{commas, count};
use crate::maze::explain::*;
use crate::maze::shapes::{Square, StraightWall};
use crate::maze::{Algorithm, Cell, Dice, Maze, Step};

#[derive(Clone)]
struct Division {
    square: Square,
    stack: Vec<Room>,
    wall: PlannedWall,
    dice: Dice,
}

/// A room is given by its bottom left cell and its size.
#[derive(Clone, Copy)]
struct Room {
    corner: Cell,
    rows: u32,
    cols: u32,
}

/// A wall is built one piece at a time, each as long as a cell.
#[derive(Clone, Copy, Default)]
struct PlannedWall {
    whole: StraightWall,
    /// Which piece is left out, and which is built next.
    gap: u32,
    next: u32,
}

impl Algorithm for Division {
    fn step(&mut self, maze: &mut Maze) -> Option<Step> {
        if let Some((from, to)) = self.wall.next() {
            maze.disconnect(from, to); // #build
            return Some(Step::Wall { from, to });
        }
        let room = self.stack.pop()?; // #pop
        let (near, far, whole) = self.cut(room); // #plan
        let gap = self.roll(whole.length); // #gap
        self.wall = PlannedWall { whole, gap, next: 0 };
        self.push_unless_corridor(far); // #push
        self.push_unless_corridor(near); // #push
        let (from, to) = whole.piece(gap);
        Some(Step::Split { from, to })
    }

    fn summary(&self) -> &'static str {
        "Each room is split in two by a wall with one gap, until only corridors are left."
    }
}

impl Division {
    fn new(maze: &mut Maze, dice: Dice) -> Division {
        maze.open_every_inner_wall(); // #start
        let square = maze.square();
        let whole = Room { corner: Cell::FIRST, rows: square.rows, cols: square.cols };
        let mut machine = Division { square, stack: Vec::new(), wall: PlannedWall::default(), dice };
        machine.push_unless_corridor(whole); // #start
        machine
    }

    /// The lower or left half, the other half, and the wall between them.
    fn cut(&mut self, room: Room) -> (Room, Room, StraightWall) {
        let Room { corner, rows, cols } = room;
        let is_level = if rows == cols { self.dice.coin() } else { rows > cols };
        let near = 1 + self.roll(rows.max(cols) - 1);
        if is_level {
            let far = Room { corner: self.square.moved(corner, near, 0), rows: rows - near, cols };
            (Room { rows: near, ..room }, far, self.square.horizontal_wall(far.corner, cols))
        } else {
            let far = Room { corner: self.square.moved(corner, 0, near), rows, cols: cols - near };
            (Room { cols: near, ..room }, far, self.square.vertical_wall(far.corner, rows))
        }
    }

    fn roll(&mut self, limit: u32) -> u32 {
        self.dice.roll(limit as usize) as u32
    }

    fn push_unless_corridor(&mut self, room: Room) {
        if room.rows.min(room.cols) > 1 {
            self.stack.push(room);
        }
    }
}

/// The pieces that are still to be built.
impl Iterator for PlannedWall {
    type Item = (Cell, Cell);

    fn next(&mut self) -> Option<(Cell, Cell)> {
        if self.next == self.gap {
            self.next += 1;
        }
        let index = self.next;
        self.next += 1;
        if index < self.whole.length { Some(self.whole.piece(index)) } else { None }
    }
}

pub const ABOUT: BuilderInfo = BuilderInfo {
    word: "division",
    label: "Division",
    blurb: "Long straight walls, and rooms in rooms.",
    grids: Grids::WholeSquares,
    start: |maze, dice| Box::new(Division::new(maze, dice)),
};

static CODE: Listing = Listing {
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
    fn code(&self) -> &'static [Listing] {
        std::slice::from_ref(&CODE)
    }

    fn story(&self, now: Moment) -> Story {
        let (here, there) = now.cell_names();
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

    fn status(&self, _: Moment) -> &'static str {
        "Dividing"
    }

    fn progress(&self, now: Moment) -> String {
        let inner = (self.square.rows - 1) * (self.square.cols - 1);
        let passages = now.maze.cell_count() - 1;
        let left = now.maze.passage_count() - passages;
        format!("{} of {}", commas(inner as usize - left), count(inner as usize, "wall"))
    }

    fn memory(&self, now: Moment) -> Memory {
        let numbered: Vec<(Room, usize)> = self.stack.iter().copied().zip(1..).collect();
        Memory::stack(
            format!("Stack · {}", count(self.stack.len(), "room")),
            &numbered,
            |&(room, number)| MemoryRow {
                name: format!("Room {number}:"),
                ..now.row(
                    self.middle_of(room),
                    format!("{} wide, {} high", room.cols, room.rows),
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
        marks.waiting_walls = self.wall.collect();
    }

    fn questions(&self, _: Moment, next: Step) -> Vec<Question> {
        let Step::Split { .. } = next else { return Vec::new() };
        let Some(&Room { corner, rows, cols }) = self.stack.last() else { return Vec::new() };
        let (right, so) = match rows.cmp(&cols) {
            Ordering::Greater => (0, "so a level wall cuts its height"),
            Ordering::Less => (1, "so an upright wall cuts its width"),
            Ordering::Equal => (2, "so neither side is the longer"),
        };
        let options = &["Level ─", "Upright │", "A coin decides"];
        let text = format!(
            "The framed room is on top of the stack. It is {cols} wide and {rows} high. Which way will its wall run?"
        );
        let question =
            Question::choice(text, options, right, format!("It is {cols} wide and {rows} high, {so}."));
        vec![question.about_room(corner, self.square.moved(corner, rows - 1, cols - 1))]
    }
}

impl Division {
    fn cells_of(&self, room: Room) -> impl Iterator<Item = Cell> {
        (0..room.rows)
            .flat_map(move |row| (0..room.cols).map(move |col| self.square.moved(room.corner, row, col)))
    }

    /// Off the diagonal, on whose ends the start and the goal may lie.
    fn middle_of(&self, room: Room) -> Cell {
        self.square.moved(room.corner, room.rows / 2, (room.cols - 1) / 2)
    }
}
