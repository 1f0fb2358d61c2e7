//! Lesson 15: a robot gets out of a perfect maze, and then out of one with islands.

mod body;
mod bump;
mod circling;
mod slips;
mod trip;

pub use body::Robot;
use slips::Slip;
use trip::Trip;

use super::{rows_and_cols, shown, squares};
use crate::base::error::Result;
use crate::base::words::count;
use crate::course::{Exam, places};
use crate::maze::{Cell, Door, Doors, Maze, Pose, Recipe, Toward};
use crate::player::{Animation, Verdict};

const SIZES: [(usize, usize); 6] = [(5, 4), (8, 8), (4, 11), (15, 12), (16, 7), (20, 20)];
/// A count that is only a little wrong gets out of most mazes. These come from a search of 4,500 mazes. Between them
/// they trap a robot of either hand that counts a U-turn as 1 or 3, or whose count stops at 3 or 4.
const TRAPS: [(usize, usize, u64); 3] = [(12, 10, 1252), (10, 8, 1061), (12, 10, 414)];
/// In percent. With more, the islands crumble into single posts.
const LOOPS: usize = 15;
const STARTS_TRIED: usize = 40;

pub fn robot(without_islands: fn(&mut Robot), with_islands: fn(&mut Robot)) -> Exam {
    Exam::new(&squares(&SIZES), move |recipe| {
        let mazes = [maze_with(recipe, 0)?, maze_with(recipe, LOOPS)?];
        let (mut timelines, mut steps) = (Vec::new(), Vec::new());
        for (part, (escape, name)) in
            [(without_islands, "No islands"), (with_islands, "Islands")].into_iter().enumerate()
        {
            let trip = Trip::of(&mazes[part], escape);
            if let Err(fault) = trip.check() {
                let timeline = trip.timeline(name, fault.step);
                return Ok(shown(
                    timeline,
                    None,
                    fault.led_by(&format!("Step {} of 2:", part + 1)).for_certain(),
                ));
            }
            timelines.push(trip.timeline(name, None));
            steps.push(count(trip.steps(), "step"));
        }
        let praise =
            format!("The robot is out: after {} with no islands, and {} with them.", steps[0], steps[1]);
        Ok(Animation { verdict: Some(Verdict::pass(praise)), ..Animation::of_mazes(timelines) })
    })
    .and_on(&TRAPS)
}

/// It has one gap. The robot begins near the middle, where a hand on the wall, or a compass, is of the least use.
fn maze_with(recipe: &Recipe, loops: usize) -> Result<Maze> {
    let (rows, cols) = rows_and_cols(recipe)?;
    let mut maze = recipe.clone().with_doors(Doors::Corners).with_loops(loops).build()?;
    let mut starts = Vec::from_iter(maze.grid.cells().filter(|&cell| cell != maze.goal()));
    starts.sort_unstable_by_key(|&cell| {
        let (row, col) = places::spot(&maze, cell);
        (row.abs_diff(rows / 2) + col.abs_diff(cols / 2), cell)
    });
    let escapes = |&start: &Cell| {
        [Slip::NeverLetsGo, Slip::LetsGoOnlyAtFirst, Slip::Compass].map(|slip| {
            [Toward::Left, Toward::Right]
                .into_iter()
                .filter(|&hand| slip.gets_out(&maze, start, hand))
                .count()
        })
    };
    // With a wall at its right hand, a robot that lets go only at first sets out like one that never does.
    let hides_a_slip = |&start: &Cell| Pose::at(start).has_wall(&maze, Toward::Right);
    let tried = starts.into_iter().take(if loops == 0 { 1 } else { STARTS_TRIED });
    let start = tried.min_by_key(|start| (escapes(start), hides_a_slip(start)));
    maze.entrance = Door::shut(start.unwrap_or(maze.start()));
    Ok(maze)
}
