//! Lesson 11: a circle for each cell and a line for each passage, on every shape.

mod edges;
mod nodes;

use std::sync::Arc;

use super::{Check, Draw, drawn_by, maze_to_draw, shown_with_strokes, squares, verdict};
use crate::course::Exam;
use crate::course::drawn::Drawn;
use crate::maze::{Cell, Grid, Maze};
use crate::player::Role;
use crate::turtle::Turtle;

struct Graph<'a> {
    maze: &'a Maze,
    drawn: &'a Drawn,
}

pub fn graph(cell_size: f64, draw: fn(&mut Turtle, &Maze)) -> Exam {
    let shapes = [Grid::round(4), Grid::lattice(&[3, 3, 2]), Grid::round(2)];
    Exam::new(&[&squares(&[(5, 4), (3, 8)])[..], &shapes].concat(), move |recipe| {
        let (timeline, draw): (_, Draw) =
            (maze_to_draw(recipe, cell_size)?, Arc::new(move |turtle, maze, _| draw(turtle, maze)));
        let maze = &timeline.finished;
        let drawn = drawn_by(&draw, maze, &[]);
        let finding = Graph { maze, drawn: &drawn }.check();
        let (nodes, edges) = (maze.cell_count(), maze.passage_count());
        let praise = format!(
            "{nodes} nodes and {edges} edges: a spanning tree. The same code draws rings and floors."
        );
        Ok(shown_with_strokes(timeline, (Role::Walls, draw), drawn, verdict(finding, &praise)))
    })
    .and_with_crossings()
}

impl Graph<'_> {
    fn check(&self) -> Check<Option<String>> {
        self.drawn.trouble.clone().map_or(Ok(()), Err)?;
        self.no_false_edge()?;
        self.every_edge()?;
        self.every_node()?;
        self.colors()
    }

    fn name(&self, cell: Cell) -> String {
        self.maze.grid.name(cell)
    }
}
