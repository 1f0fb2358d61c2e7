//! Lesson 10: breadth-first search, and its path in red.

mod explorer;
mod findings;
mod messages;
mod red_line;
mod rules;
mod run;
mod visits;
pub mod way_back;

use std::sync::Arc;

pub use explorer::Explorer;
use findings::Praise;
use run::Run;
use way_back::{BestWay, FinishedSearch};

use super::{
    Check, Draw, animate_verdict, animate_verdict_with_strokes, check_drawable, pass_if, record_drawing,
    squares, walkable_part,
};
use crate::course::{Exam, listening};
use crate::maze::{Cell, Maze};
use crate::player::{DrawingPart, Timeline};
use crate::turtle::Turtle;

const SIZES: [(usize, usize); 6] = [(5, 4), (8, 8), (3, 9), (15, 12), (6, 1), (20, 20)];
/// With loops there is more than one path, so only a search that goes nearest first is sure to find the
/// shortest.
const CELLS_PER_EXTRA_PASSAGE: usize = 10;

pub fn search(find: fn(&mut Explorer) -> Vec<Cell>, draw: fn(&mut Turtle, &Maze, &[Cell])) -> Exam {
    Exam::new(&squares(&SIZES), move |recipe| {
        check_drawable(recipe)?;
        let extra_passages = recipe.grid.cell_count() / CELLS_PER_EXTRA_PASSAGE;
        let maze = recipe.build_with(Maze::DEFAULT_CELL_SIZE, extra_passages)?;
        let draw: Draw = Arc::new(draw);

        let run = Run::record(&maze, find);
        let timeline =
            Timeline::from_visits(messages::YOURS, &maze, &run.visits, walkable_part(&maze, &run.path))
                .with_search_log(run.log.clone());
        if let Err(verdict) = check_search(&run) {
            return Ok(animate_verdict(
                timeline,
                Some((DrawingPart::Path, draw)),
                listening::with_failure(verdict, &run.failure),
            ));
        }

        let drawn = record_drawing(&draw, &maze, &run.path);
        let verdict = pass_if(red_line::check(&drawn, &maze, &run.path), Praise::ShortestPath);
        Ok(animate_verdict_with_strokes(timeline, (DrawingPart::Path, draw), drawn, verdict))
    })
}

/// The checks follow the order in which the program works, because a fault in the search spoils the path too.
fn check_search(run: &Run) -> Check {
    visits::check(run)?;
    let search = FinishedSearch {
        maze: run.maze,
        visits: &run.visits,
        path: &run.path,
        calls: &run.calls,
        failure: &run.failure,
        right_path: &run.maze.solve().unwrap_or_default(),
        best_way: BestWay::First,
    };
    way_back::check(&search)?;
    way_back::check_is_shortest(&search)
}
