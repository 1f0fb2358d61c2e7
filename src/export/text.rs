//! A maze as plain characters.

use crate::base::plane::{Area, Curve, Point, point};
use crate::maze::{Cell, Ground, Maze, Shape};

/// What stands in a cell for its ground, and for a block. Grass is blank.
pub const GROUNDS: [(Ground, u8); 2] = [(Ground::Mud, b'%'), (Ground::Water, b'~')];
pub const BLOCK: u8 = b'#';

struct Typewriter {
    lines: Vec<Vec<u8>>,
    top_left: Point,
    /// How many characters and lines a length of 1 takes.
    characters: Point,
}

/// The walls, the ground, S and G, and dots along `path`.
pub fn as_text(maze: &Maze, path: &[Cell]) -> String {
    let (grid, bounds) = (&maze.grid, maze.grid.bounds());
    let is_round = grid.shape() == Some(Shape::Round);
    let (top_left, characters) = (point(bounds.min.x, bounds.max.y), grid.whole().about().characters);
    let mut page = Typewriter { lines: Vec::new(), top_left, characters };
    for curve in grid.route(path) {
        // A slanted line of dots would smear over the walls beside it.
        if let Area::Polygon(_) = grid.area(Cell::FIRST) {
            [0.0, 0.5, 1.0].into_iter().for_each(|part| page.put(curve.at(part), b'.'));
        } else {
            page.along(curve, b'.');
        }
    }
    grid.each_wall(|wall, curve| match curve {
        Curve::Line { from, to } if !is_round => page.straight_wall(from, to, maze.stands(wall)),
        _ if maze.stands(wall) => page.along(curve, b'#'),
        _ => {}
    });
    // A cell of a ring, or a triangle, has room for one character only.
    let (whole, has_room) = (grid.whole(), characters.x == 4.0);
    for place in whole.cells().filter(|_| grid.has_blocks() || maze.has_mud()) {
        let (center, ground) = (whole.center(place), grid.cell_in(place).map(|cell| maze.ground_at(cell)));
        let sign = match ground {
            Some(ground) => GROUNDS.iter().find(|(other, _)| *other == ground).map(|&(_, sign)| sign),
            None => grid.has_blocks().then_some(BLOCK),
        };
        let spots: &[f64] = if has_room { &[-0.25, 0.0, 0.25] } else { &[0.0] };
        sign.inspect(|&sign| spots.iter().for_each(|&x| page.put(center + point(x, 0.0), sign)));
    }
    path.iter().filter(|_| maze.has_mud() && has_room).for_each(|&cell| page.put(grid.center(cell), b'.'));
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
        let line = ((self.top_left.y - at.y) * self.characters.y + 0.5) as usize;
        let column = ((at.x - self.top_left.x) * self.characters.x + 0.5) as usize;
        self.lines.resize(self.lines.len().max(line + 1), Vec::new());
        let line = &mut self.lines[line];
        line.resize(line.len().max(column + 1), b' ');
        line[column] = character;
    }

    /// A level one has a post at each end, even if it is open. Any other is one character.
    fn straight_wall(&mut self, from: Point, to: Point, stands: bool) {
        let (wall, run) = (Curve::Line { from, to }, to - from);
        match run.x * run.y {
            _ if !stands => {}
            _ if run.y == 0.0 => self.along(wall, b'-'),
            0.0 => self.put(wall.at(0.5), b'|'),
            slope => self.put(wall.at(0.5), if slope > 0.0 { b'/' } else { b'\\' }),
        }
        [from, to].into_iter().filter(|_| run.y == 0.0).for_each(|post| self.put(post, b'+'));
    }

    fn along(&mut self, curve: Curve, character: u8) {
        let steps = (curve.length() * self.characters.x).ceil().max(1.0);
        (0..=steps as usize).for_each(|step| self.put(curve.at(step as f64 / steps), character));
    }
}
