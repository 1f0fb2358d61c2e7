//! Draws a maze with plain characters.

use crate::base::geometry::{Area, Curve, Point, Rect, point};
use crate::maze::{Cell, Ground, Maze, Shape, path_chunks};

/// The character for each kind of ground. Grass is blank.
pub const GROUNDS: [(Ground, u8); 2] = [(Ground::Mud, b'%'), (Ground::Water, b'~')];
pub const BLOCK: u8 = b'#';

/// Draws the walls, the ground, S and G, and dots along `path`.
pub fn as_text(maze: &Maze, path: &[Cell]) -> String {
    let grid = &maze.grid;
    let mut canvas = TextCanvas::new(grid.bounds(), grid.whole().about().characters);
    draw_path(&mut canvas, maze, path);
    draw_walls(&mut canvas, maze);
    if grid.has_blocks() || maze.has_mud() {
        draw_ground_and_blocks(&mut canvas, maze);
    }
    // The ground has covered the path, so a wide cell gets its middle dot back.
    if maze.has_mud() && canvas.has_wide_cells() {
        for &cell in path {
            canvas.put(grid.center(cell), b'.');
        }
    }
    for (lower, upper) in maze.stairs() {
        canvas.put(grid.center(lower) - point(0.25, 0.0), b'^');
        canvas.put(grid.center(upper) + point(0.25, 0.0), b'v');
    }
    canvas.put(grid.center(maze.start()), b'S');
    canvas.put(grid.center(maze.goal()), b'G');
    canvas.into_string()
}

fn draw_path(canvas: &mut TextCanvas, maze: &Maze, path: &[Cell]) {
    let has_slanted_steps = matches!(maze.grid.area(Cell::FIRST), Area::Polygon(_));
    for curve in path_chunks(path).flat_map(|cells| maze.grid.route(cells)) {
        if has_slanted_steps {
            // A full line of dots would run over the walls beside it.
            for fraction in [0.0, 0.5, 1.0] {
                canvas.put(curve.at(fraction), b'.');
            }
        } else {
            canvas.put_along(curve, b'.');
        }
    }
}

fn draw_walls(canvas: &mut TextCanvas, maze: &Maze) {
    let is_round = maze.grid.shape() == Some(Shape::Round);
    maze.grid.visit_walls(|wall, curve| {
        if !is_round && let Curve::Line { from, to } = curve {
            draw_straight_wall(canvas, from, to, maze.wall_stands(wall));
        } else if maze.wall_stands(wall) {
            canvas.put_along(curve, b'#');
        }
    });
}

/// A horizontal wall has a + at each end, even if it is open. Any other wall is one character.
fn draw_straight_wall(canvas: &mut TextCanvas, from: Point, to: Point, stands: bool) {
    let wall = Curve::Line { from, to };
    let direction = to - from;
    if direction.y == 0.0 {
        if stands {
            canvas.put_along(wall, b'-');
        }
        canvas.put(from, b'+');
        canvas.put(to, b'+');
    } else if stands {
        let character = if direction.x == 0.0 {
            b'|'
        } else if direction.x * direction.y > 0.0 {
            b'/'
        } else {
            b'\\'
        };
        canvas.put(wall.at(0.5), character);
    }
}

fn draw_ground_and_blocks(canvas: &mut TextCanvas, maze: &Maze) {
    let whole = maze.grid.whole();
    let offsets: &[f64] = if canvas.has_wide_cells() { &[-0.25, 0.0, 0.25] } else { &[0.0] };
    for position in whole.cells() {
        let character = match maze.grid.cell_at_place(position) {
            Some(cell) => character_for(maze.ground_at(cell)),
            None if maze.grid.has_blocks() => Some(BLOCK),
            None => None,
        };
        if let Some(character) = character {
            for &x in offsets {
                canvas.put(whole.center(position) + point(x, 0.0), character);
            }
        }
    }
}

fn character_for(ground: Ground) -> Option<u8> {
    GROUNDS.iter().find(|(other, _)| *other == ground).map(|&(_, character)| character)
}

struct TextCanvas {
    /// These are all the lines, one after another. Each has room for its line break.
    bytes: Vec<u8>,
    line_length: usize,
    top_left: Point,
    /// How many characters across and how many lines down a length of 1 takes.
    scale: Point,
}

impl TextCanvas {
    fn new(bounds: Rect, scale: Point) -> TextCanvas {
        let columns = (bounds.width() * scale.x).ceil() as usize + 1;
        let lines = (bounds.height() * scale.y).ceil() as usize + 1;
        let line_length = columns + 1;
        let top_left = point(bounds.min.x, bounds.max.y);
        TextCanvas { bytes: vec![b' '; line_length * lines], line_length, top_left, scale }
    }

    /// A wide cell has room for three characters. A triangle, or a cell in a ring, has room for only one.
    fn has_wide_cells(&self) -> bool {
        self.scale.x == 4.0
    }

    fn put(&mut self, at: Point, character: u8) {
        let line = ((self.top_left.y - at.y) * self.scale.y + 0.5) as usize;
        let column = ((at.x - self.top_left.x) * self.scale.x + 0.5) as usize;
        self.bytes[line * self.line_length + column] = character;
    }

    fn put_along(&mut self, curve: Curve, character: u8) {
        let steps = (curve.length() * self.scale.x).ceil().max(1.0);
        for step in 0..=steps as usize {
            self.put(curve.at(step as f64 / steps), character);
        }
    }

    /// Removes the spaces at the end of each line. The canvas may be huge, so the lines are moved and not copied.
    fn into_string(mut self) -> String {
        let used_length = self.bytes.trim_ascii_end().len();
        let mut end = 0;
        for start in (0..used_length).step_by(self.line_length) {
            let length = self.bytes[start..start + self.line_length].trim_ascii_end().len();
            self.bytes.copy_within(start..start + length, end);
            self.bytes[end + length] = b'\n';
            end += length + 1;
        }
        self.bytes.truncate(end);
        String::from_utf8(self.bytes).expect("all the characters are ASCII")
    }
}
