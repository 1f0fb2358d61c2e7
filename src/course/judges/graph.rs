//! Lesson 11: a circle for each cell and a line for each passage, on every shape.

use std::sync::Arc;

use super::{Finding, drawn_by, is_passage, maze_to_draw, shown, squares, verdict};
use crate::base::plane::{Curve, Point};
use crate::course::ink::Ink;
use crate::course::{Exam, places};
use crate::maze::{Grid, Maze};
use crate::player::{Role, Verdict};
use crate::runner;
use crate::turtle::Turtle;

pub fn graph(cell_size: f64, draw: fn(&mut Turtle, &Maze)) -> Exam {
    let shapes = [Grid::round(4), Grid::lattice(&[3, 3, 2]), Grid::round(2)];
    Exam::new(&[&squares(&[(5, 4), (3, 8)])[..], &shapes].concat(), move |recipe| {
        let timeline = maze_to_draw(recipe, cell_size)?;
        let mut own = runner::own_drawing(Role::Walls, Arc::new(move |turtle, maze, _| draw(turtle, maze)));
        let finding = drawn_by(&mut own, &timeline.finished, &[])
            .and_then(|ink| is_the_graph(&ink.circles_as_dots(), &timeline.finished));
        let (nodes, edges) = (timeline.finished.cell_count(), timeline.finished.passage_count());
        let praise = format!(
            "{nodes} nodes and {edges} edges: a spanning tree. The same code draws rings and floors."
        );
        Ok(shown(timeline, Some(own), verdict(finding, &praise)))
    })
}

fn is_the_graph(ink: &Ink, maze: &Maze) -> Finding {
    if let Some(cell) = maze.grid.cells().find(|&cell| !ink.has_dot_at(places::center(maze, cell))) {
        let message = format!("{} has no circle or dot on its center.", maze.grid.name(cell));
        return Err(Verdict::fail(message).at([places::ring(maze, cell)]));
    }
    // An edge may be straight, or one arc that bows from center to center.
    let cell_at = |at: Point| maze.grid.cell_at(at * (1.0 / maze.cell_size));
    let joins = |curve: Curve| Some((cell_at(curve.at(0.0))?, cell_at(curve.at(1.0))?));
    let bows: Vec<Curve> = ink
        .curves()
        .filter(|&curve| {
            matches!(curve, Curve::Arc { .. }) && joins(curve).is_some_and(|(a, b)| is_passage(maze, a, b))
        })
        .collect();
    let mut edges = bows.clone();
    for (a, b) in maze.each_passage() {
        let line = places::passage(maze, a, b);
        if !ink.lies_along(line)
            && !bows.iter().any(|&bow| [Some((a, b)), Some((b, a))].contains(&joins(bow)))
        {
            return Err(
                Verdict::fail(format!("The passage {} has no line.", places::between(maze, a, b))).at([line])
            );
        }
        edges.push(line);
    }
    let Some(stray) = ink.stray(|at| edges.iter().any(|&edge| ink.is_near(edge, at))) else { return Ok(()) };
    let message = match joins(stray)
        .filter(|&(a, b)| maze.grid.neighbors(a).contains(&b) && !is_passage(maze, a, b))
    {
        Some((a, b)) => format!("There is a line {}, where a wall stands.", places::between(maze, a, b)),
        None => format!("The line {} is no passage. Was the pen down on the way?", places::from_to(stray)),
    };
    Err(Verdict::fail(message).at([stray]))
}
