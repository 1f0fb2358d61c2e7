//! The wall follower: it keeps its right hand on the wall, and needs no map.
//!
//! ```text
//!   ┌───────┐      In a maze with no loops, every wall is joined to the outer wall.
//!   │ ↱ → ↴ │      Where there are loops, a wall can be an island. A follower that has its
//!   │ ↑ ▓ ↓ │      hand on one goes round it for ever. It can tell: it stands in a cell
//!   │ ⬑ ← ↲ │      where it has stood before, and faces the same way.
//!   └───────┘
//! ```

use std::collections::HashSet;

use super::{CameFrom, Column, SolverInfo, WayBack};
use crate::base::geometry::{Point, turn_between};
use crate::base::words::{commas, count};
use crate::maze::explain::*;
use crate::maze::{Algorithm, Cell, Maze, Step};

#[derive(Debug, Clone)]
struct WallFollower {
    here: Cell,
    /// In whole degrees from east: the way to the side of the cell that is behind the follower.
    behind: i32,
    /// Each cell with each way that the follower has faced in it.
    seen: HashSet<(u32, i32)>,
    is_done: bool,
    /// The last two fields are only for the picture and the path. The walk itself does not use them.
    walked: Vec<Cell>,
    came_from: CameFrom,
}

impl Algorithm for WallFollower {
    fn step(&mut self, maze: &mut Maze) -> Option<Step> {
        if self.is_done {
            return None; // the loop ends
        }
        if !self.walked.is_empty() {
            let next = self.rightmost_exit(maze)?; // #choose
            self.behind = direction(maze, next, self.here); // #walk
            self.here = next; // #walk
        }
        let is_new = self.seen.insert((self.here.0, self.behind)); // #start #repeat
        self.is_done = self.here == maze.goal() || !is_new; // #goal #repeat
        self.record_visit();
        Some(Step::Visit { cell: self.here })
    }

    fn successor(&self, maze: &Maze) -> Option<Box<dyn Algorithm>> {
        WayBack::after(&self.came_from, self.came_from.cells.clone(), maze.goal())
    }

    fn summary(&self) -> &'static str {
        "The turtle walks through the maze, and keeps its right hand on the wall."
    }
}

impl WallFollower {
    fn new(maze: &Maze) -> WallFollower {
        let here = maze.start();
        let behind = behind_at_start(maze); // #face
        let seen = HashSet::new();
        let walked = Vec::new();
        let came_from = CameFrom::new(maze.cell_count());
        WallFollower { here, behind, seen, is_done: false, walked, came_from }
    }

    /// Angles are measured counterclockwise from behind, so right comes first, then ahead, and then left.
    /// Subtracting 1 turns the way back from 0 into 359, so that it comes last.
    fn rightmost_exit(&self, maze: &Maze) -> Option<Cell> {
        let turn = |&next: &Cell| (direction(maze, self.here, next) - self.behind - 1).rem_euclid(360);
        let exits = maze.exits(self.here);
        exits.into_iter().min_by_key(turn)
    }

    fn record_visit(&mut self) {
        if !self.came_from.has(self.here) {
            self.came_from.set(self.here, self.walked.last().copied().unwrap_or(self.here));
        }
        self.walked.push(self.here);
    }
}

/// At the start, the door is behind the follower. Without a door, the bottom of the cell is.
fn behind_at_start(maze: &Maze) -> i32 {
    let gap = maze.entrance.gap.and_then(|edge| maze.grid.outer_wall(maze.start(), edge));
    gap.map_or(270, |gap| angle(maze, maze.start(), gap.at(0.5)))
}

/// From the middle of a cell to the middle of its side toward a neighbor.
fn direction(maze: &Maze, cell: Cell, neighbor: Cell) -> i32 {
    angle(maze, cell, maze.grid.inner_wall(cell, neighbor).expect("there are no stairs").at(0.5))
}

fn angle(maze: &Maze, cell: Cell, toward: Point) -> i32 {
    ((toward - maze.grid.center(cell)).angle().round() as i32).rem_euclid(360)
}

pub const ABOUT: SolverInfo = SolverInfo {
    word: "wall-follower",
    label: "Wall follower",
    blurb: "Right hand on the wall. Loops can trap it.",
    climbs_stairs: false,
    columns: &[Column::Visit, Column::Turn],
    start: |maze| Box::new(WallFollower::new(maze)),
};

static CODE: Listing = Listing {
    title: "Wall follower",
    pseudocode: "
face inward, or with no door, up      #face
stand at the start                    #start
repeat:
  take the first way that is open:    #choose
      right, ahead, left, back        #choose
  walk one cell that way              #walk
  if this is the goal:
    stop: it is found                 #goal
  if we stood here, facing this way:
    give up                           #repeat",
    file: include_str!("wall_follower.rs"),
    functions: &["step", "rightmost_exit"],
};

/// The turn that it takes to leave a cell for a neighbor.
fn turn(maze: &Maze, behind: i32, cell: Cell, next: Cell) -> &'static str {
    // A negative angle is a turn to the right. The first range that matches wins.
    match turn_between(f64::from(behind + 180), direction(maze, cell, next).into()) {
        ..-179.0 => "back",
        ..-44.0 => "right",
        ..44.0 => "ahead",
        _ => "left",
    }
}

impl WallFollower {
    /// The turn of the step that came to this index of the walk.
    fn turn_to(&self, maze: &Maze, index: usize) -> &'static str {
        let cell = self.walked[index - 1];
        let next = self.walked[index];
        let before = index.checked_sub(2).map(|earlier| direction(maze, cell, self.walked[earlier]));
        turn(maze, before.unwrap_or_else(|| behind_at_start(maze)), cell, next)
    }
}

impl Explain for WallFollower {
    fn code(&self) -> &'static [Listing] {
        std::slice::from_ref(&CODE)
    }

    fn story(&self, now: Moment) -> Story {
        let name = now.name(self.here);
        let way = match self.walked.len() {
            0 if now.maze.entrance.gap.is_some() => return story("#face", "Face into the maze."),
            0 => return story("#face", "There is no door to come in by, so face up."),
            1 => return story("#start", format!("Stand at {name}, with the right hand out.")),
            steps => match self.turn_to(now.maze, steps - 1) {
                "right" => format!("The right is open: turn right to {name}."),
                "ahead" => format!("A wall is on the right: go ahead to {name}."),
                "left" => format!("Right and ahead are shut: turn left to {name}."),
                _ => format!("A dead end: turn back to {name}."),
            },
        };
        if !self.is_done {
            story("#choose #walk", way)
        } else if self.here == now.maze.goal() {
            story("#choose #walk #goal", way + " It is the goal!")
        } else {
            story("#choose #walk #repeat", way + " We have stood here facing this way: give up.")
        }
    }

    fn status(&self, now: Moment) -> &'static str {
        if self.is_done && self.here != now.maze.goal() {
            "Giving up"
        } else {
            now.searching(&self.came_from.cells)
        }
    }

    fn progress(&self, _: Moment) -> String {
        format!("{} walked", count(self.walked.len().saturating_sub(1), "step"))
    }

    fn memory(&self, now: Moment) -> Memory {
        let steps = self.walked.len();
        let row = |depth: usize| match steps - 1 - depth {
            0 => now.row(self.walked[0], "the start", Tint::Searched),
            index => now.row(self.walked[index], self.turn_to(now.maze, index), Tint::Searched),
        };
        Memory::new(format!("Where it has stood · {}", commas(steps)), steps, row).with_ends("now", "first")
    }

    fn mark(&self, _: Moment, marks: &mut Marks) {
        marks.tint(self.came_from.cells.iter(), Tint::Searched);
        marks.track.clone_from(&self.walked);
        marks.walker = Some((self.here, f64::from((self.behind + 180) % 360)));
    }

    /// Only asks where the follower has a choice.
    fn questions(&self, now: Moment, next: Step) -> Vec<Question> {
        let next = next.cells().0;
        let name = now.name(self.here);
        if self.walked.is_empty() || now.maze.exits(self.here).len() < 3 {
            return Vec::new();
        }
        let why = match turn(now.maze, self.behind, self.here, next) {
            "right" => format!("The way to {} is the first on its right.", now.name(next)),
            _ => format!("Its right is shut, and the next way round leads to {}.", now.name(next)),
        };
        vec![Question::new(format!("Where does it go from {name}?"), Answer::OneCell(next), why)]
    }
}
