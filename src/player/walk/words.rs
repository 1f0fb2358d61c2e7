//! Describes a walk in words. They say all that the picture says, so that a blind student can solve the maze too.

use super::{Bump, Direction, Walk};
use crate::base::words::{commas, count, list};
use crate::maze::{Cell, Maze};
use crate::picture::stair_position;
use crate::player::{Message, Timeline, Tone};

impl Walk {
    pub fn sentence(&self, timeline: &Timeline) -> Message {
        let maze = &timeline.finished;
        if self.is_finished(maze) {
            return Tone::Good.message(format!("You made it! {}", self.compare_with_best(timeline)));
        }
        let place = self.describe_place(maze);
        let goal = maze.grid.name(maze.goal());
        match self.bump {
            Some(Bump::Wall(Direction::Other(digit))) => {
                Tone::Bad.message(format!("There is no way {digit} here. {place}"))
            }
            Some(Bump::Wall(_)) => Tone::Bad.message(format!("Bump! That is a wall. {place}")),
            Some(Bump::OutOfReach(_)) => {
                Tone::Bad.message(format!("The turtle goes only as far as the next junction. {place}"))
            }
            None if timeline.has_search() && timeline.shortest_steps.is_none() => {
                Tone::Plain.message(format!("This maze has no way to the goal. {place}"))
            }
            None if self.steps() == 0 => Tone::Plain.message(format!("The goal is at {goal}. {place}")),
            None => Tone::Plain.message(place),
        }
    }

    /// Says where the turtle is, and which ways are open.
    fn describe_place(&self, maze: &Maze) -> String {
        let trail = self.trail();
        let way_back = trail.iter().rev().nth(1);
        let mut arrows = Vec::new();
        let mut digits = Vec::new();
        for (direction, exit) in self.ways(maze) {
            let back = if way_back == Some(&exit) { "back " } else { "" };
            match direction {
                Direction::Up => arrows.push(format!("{back}up")),
                Direction::Right => arrows.push(format!("{back}right")),
                Direction::Down => arrows.push(format!("{back}down")),
                Direction::Left => arrows.push(format!("{back}left")),
                Direction::Other(digit) => digits.push(format!("{digit} {}", self.describe_exit(maze, exit))),
            }
        }

        let way_count = arrows.len() + digits.len();
        let mut text = format!("You are at {}.", maze.grid.name(self.here()));
        if way_count == 0 {
            text += " No way is open.";
        } else if way_count == 1 && way_back.is_some() {
            text += " It is a dead end.";
        }
        if !arrows.is_empty() {
            text += &format!(" You can go {}.", list(&arrows, "or"));
        }
        if !digits.is_empty() {
            text += &format!(" Press {}.", list(&digits, "or"));
        }
        text
    }

    /// Gives words such as "to take the stair ▲ to (1, 0, 0)".
    fn describe_exit(&self, maze: &Maze, exit: Cell) -> String {
        let name = maze.grid.name(exit);
        if !maze.grid.is_stair(self.here(), exit) {
            return format!("to go to {name}");
        }
        let (_, heading) = stair_position(&maze.grid, self.here(), exit);
        let triangle = ["▶", "▲", "◀", "▼"][(heading / 90.0) as usize];
        format!("to take the stair {triangle} to {name}")
    }

    /// In a maze with mud, the cost counts instead of the steps.
    fn compare_with_best(&self, timeline: &Timeline) -> String {
        let steps = count(self.steps(), "step");
        let cost = timeline.finished.path_cost(&self.visited);
        match (timeline.cheapest_cost, timeline.shortest_steps) {
            (Some(least), _) if cost == least => {
                format!("Your walk cost {}, and there is no cheaper way.", commas(cost))
            }
            (Some(least), _) => {
                format!("Your walk cost {}. The cheapest way costs {}.", commas(cost), commas(least))
            }
            (None, Some(least)) if self.steps() == least => {
                format!("You took {steps}, and there is no shorter way.")
            }
            (None, Some(least)) => format!("You took {steps}. The shortest way takes {}.", commas(least)),
            (None, None) => format!("You took {steps}."),
        }
    }
}
