//! The mazes that a robot must get out of.

use super::findings::Stage;
use super::model::{Mistake, ModelRobot};
use crate::base::error::Result;
use crate::course::judges::rows_and_cols;
use crate::course::places;
use crate::maze::{Cell, Door, Doors, Maze, Pose, Recipe, RelativeDirection};

/// A robot whose count is only a little wrong gets out of most mazes. These mazes were searched for because
/// they trap such robots. Each is given by its columns, its rows and its seed.
pub const TRAPS: [(usize, usize, u64); 3] = [(12, 10, 1252), (10, 8, 1061), (12, 10, 414)];
/// With more loops than this, the islands crumble into single posts.
const LOOPS_PERCENT: usize = 15;
const STARTS_TRIED: usize = 40;
/// A wall follower that gets out at all enters each cell from at most four sides, with a turn and a step for
/// each.
const MAX_MOVES_PER_CELL: usize = 8;

/// Builds a maze with one gap in its outer wall. The robot starts near the middle.
pub fn build(recipe: &Recipe, stage: Stage) -> Result<Maze> {
    let (rows, cols) = rows_and_cols(recipe)?;
    let loops = if stage == Stage::Islands { LOOPS_PERCENT } else { 0 };
    let mut maze = recipe.clone().with_doors(Doors::Corners).with_loops(loops).build()?;

    let mut starts: Vec<Cell> = maze.grid.cells().filter(|&cell| cell != maze.goal()).collect();
    starts.sort_unstable_by_key(|&cell| {
        let (row, col) = places::row_col(&maze, cell);
        (row.abs_diff(rows / 2) + col.abs_diff(cols / 2), cell)
    });
    let start = match stage {
        Stage::NoIslands => starts.first().copied(),
        Stage::Islands => hardest_start(&maze, &starts),
    };
    maze.entrance = Door::closed(start.unwrap_or(maze.start()));
    Ok(maze)
}

/// The hardest start is the one from which the fewest wrong robots get out by luck.
fn hardest_start(maze: &Maze, starts: &[Cell]) -> Option<Cell> {
    let mut tried = Vec::new();
    for &start in starts.iter().take(STARTS_TRIED) {
        let easiness = Easiness::new(maze, start);
        // No other start can be harder, and trying them all would keep the student waiting.
        if easiness.escapes == [0; 3] && !easiness.hides_a_mistake {
            return Some(start);
        }
        tried.push((easiness, start));
    }
    let (_, start) = tried.into_iter().min_by_key(|&(easiness, _)| easiness)?;
    Some(start)
}

/// Two of these are compared field by field, in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Easiness {
    /// For each of three mistakes, this counts the hands with which a robot still gets out.
    escapes: [usize; 3],
    hides_a_mistake: bool,
}

impl Easiness {
    fn new(maze: &Maze, start: Cell) -> Easiness {
        let max_moves = MAX_MOVES_PER_CELL * maze.cell_count();
        let escapes = [Mistake::NeverLetsGo, Mistake::NeverLetsGoAgain, Mistake::Compass].map(|mistake| {
            let hands = [RelativeDirection::Left, RelativeDirection::Right].into_iter();
            hands
                .filter(|&hand| ModelRobot::new(maze, start, hand, &[mistake]).gets_out_within(max_moves))
                .count()
        });
        // With a wall at its right hand, a robot that lets go only at first sets out like one that never lets go.
        let hides_a_mistake = Pose::at(start).has_wall(maze, RelativeDirection::Right);
        Easiness { escapes, hides_a_mistake }
    }
}
