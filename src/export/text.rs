//! A maze as plain characters.

use crate::base::geometry::{Area, Curve, Point, Rect, point};
use crate::maze::{Cell, Ground, Maze, Shape, stretches};

/// What stands in a cell for its ground, and for a block. Grass is blank.
pub const GROUNDS: [(Ground, u8); 2] = [(Ground::Mud, b'%'), (Ground::Water, b'~')];
pub const BLOCK: u8 = b'#';

const UNTOUCHED: u8 = 0;

struct Typewriter {
    /// Line after line, each with room for its line break.
    page: Vec<u8>,
    line_length: usize,
    top_left: Point,
    /// How many characters and lines a length of 1 takes.
    characters: Point,
}

/// The walls, the ground, S and G, and dots along `path`.
pub fn as_text(maze: &Maze, path: &[Cell]) -> String {
    let (grid, bounds) = (&maze.grid, maze.grid.bounds());
    let is_round = grid.shape() == Some(Shape::Round);
    let characters = grid.whole().about().characters;
    let mut page = Typewriter::new(bounds, characters);
    for curve in stretches(path).flat_map(|cells| grid.route(cells)) {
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
    for (low, high) in maze.stairs() {
        page.put(grid.center(low) - point(0.25, 0.0), b'^');
        page.put(grid.center(high) + point(0.25, 0.0), b'v');
    }
    page.put(grid.center(maze.start()), b'S');
    page.put(grid.center(maze.goal()), b'G');
    page.text()
}

impl Typewriter {
    fn new(bounds: Rect, characters: Point) -> Typewriter {
        let [columns, lines] = [bounds.width() * characters.x, bounds.height() * characters.y]
            .map(|length| length.ceil() as usize + 1);
        let (line_length, top_left) = (columns + 1, point(bounds.min.x, bounds.max.y));
        Typewriter { page: vec![UNTOUCHED; line_length * lines], line_length, top_left, characters }
    }

    fn put(&mut self, at: Point, character: u8) {
        let line = ((self.top_left.y - at.y) * self.characters.y + 0.5) as usize;
        let column = ((at.x - self.top_left.x) * self.characters.x + 0.5) as usize;
        self.page[line * self.line_length + column] = character;
    }

    /// Each line ends at its last character. The lines close up where they are, since the page may be huge.
    fn text(mut self) -> String {
        let length_of = |characters: &[u8]| {
            characters.iter().rposition(|&one| one != UNTOUCHED).map_or(0, |last| last + 1)
        };
        let mut end = 0;
        for start in (0..length_of(&self.page)).step_by(self.line_length) {
            let length = length_of(&self.page[start..start + self.line_length]);
            self.page.copy_within(start..start + length, end);
            self.page[end + length] = b'\n';
            end += length + 1;
        }
        self.page.truncate(end);
        self.page.iter_mut().filter(|one| **one == UNTOUCHED).for_each(|one| *one = b' ');
        String::from_utf8(self.page).expect("it is all ASCII")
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
