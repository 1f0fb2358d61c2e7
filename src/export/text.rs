//! A maze as plain characters.

use crate::base::plane::{Curve, Point, point};
use crate::maze::{Cell, Maze, Shape};

/// A character is about twice as high as it is wide.
struct Typewriter {
    lines: Vec<Vec<u8>>,
    top_left: Point,
    lines_to_a_cell: f64,
}

/// The walls, S and G, and dots along `path`.
pub fn as_text(maze: &Maze, path: &[Cell]) -> String {
    let (grid, bounds) = (&maze.grid, maze.grid.bounds());
    let is_round = grid.shape() == Some(Shape::Round);
    let top_left = point(bounds.min.x, bounds.max.y);
    let mut page =
        Typewriter { lines: Vec::new(), top_left, lines_to_a_cell: if is_round { 3.0 } else { 2.0 } };
    grid.route(path).into_iter().for_each(|curve| page.along(curve, b'.'));
    grid.each_wall(|wall, curve| match curve {
        _ if is_round && maze.stands(wall) => page.along(curve, b'#'),
        Curve::Line { from, to } if !is_round => {
            if maze.stands(wall) {
                page.along(curve, if from.y == to.y { b'-' } else { b'|' });
            }
            page.put(from, b'+');
            page.put(to, b'+');
        }
        _ => {}
    });
    for (low, high) in maze.each_passage().filter(|&(a, b)| grid.inner_wall(a, b).is_none()) {
        page.put(grid.center(low) - point(0.25, 0.0), b'^');
        page.put(grid.center(high) + point(0.25, 0.0), b'v');
    }
    page.put(grid.center(maze.start()), b'S');
    page.put(grid.center(maze.goal()), b'G');
    page.lines.into_iter().flat_map(|line| line.into_iter().chain([b'\n'])).map(char::from).collect()
}

impl Typewriter {
    fn put(&mut self, at: Point, character: u8) {
        let line = ((self.top_left.y - at.y) * self.lines_to_a_cell + 0.5) as usize;
        let column = ((at.x - self.top_left.x) * self.lines_to_a_cell * 2.0 + 0.5) as usize;
        self.lines.resize(self.lines.len().max(line + 1), Vec::new());
        let line = &mut self.lines[line];
        line.resize(line.len().max(column + 1), b' ');
        line[column] = character;
    }

    fn along(&mut self, curve: Curve, character: u8) {
        let steps = (curve.length() * self.lines_to_a_cell * 2.0).ceil().max(1.0);
        (0..=steps as usize).for_each(|step| self.put(curve.at(step as f64 / steps), character));
    }
}
