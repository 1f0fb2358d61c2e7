//! A maze as plain characters.

use crate::base::plane::{Curve, Point, point};
use crate::maze::{Cell, Ground, Maze, Shape};

/// What stands in a cell for its ground, and for a block. Grass is blank.
pub const GROUNDS: [(Ground, u8); 2] = [(Ground::Mud, b'%'), (Ground::Water, b'~')];
pub const BLOCK: u8 = b'#';

/// A character is about twice as high as it is wide.
struct Typewriter {
    lines: Vec<Vec<u8>>,
    top_left: Point,
    lines_to_a_cell: f64,
}

/// The walls, the ground, S and G, and dots along `path`.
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
    let whole = grid.whole();
    for place in whole.cells().filter(|_| grid.has_blocks() || maze.has_mud()) {
        let (center, ground) = (whole.center(place), grid.cell_in(place).map(|cell| maze.ground_at(cell)));
        let sign =
            ground.map_or(Some(BLOCK), |ground| Some(GROUNDS.iter().find(|(other, _)| *other == ground)?.1));
        // A cell of a ring has no room to spare.
        let spots: &[f64] = if is_round { &[0.0] } else { &[-0.25, 0.0, 0.25] };
        sign.inspect(|&sign| spots.iter().for_each(|&x| page.put(center + point(x, 0.0), sign)));
    }
    path.iter().filter(|_| maze.has_mud() && !is_round).for_each(|&cell| page.put(grid.center(cell), b'.'));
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
