//! Encodes a drawn or opened maze as one word. Links hold such codes, so the format can never change.
//!
//! ```text
//!   square-4x3-10t-2-UQpA      the grid, its size, the start, the goal, and bits in Base64
//! ```
//!
//! An end is its cell's number, and the initials of the edge that is open, such as `t` or `tr`. The bits fill each byte
//! from its lowest, and any zeros at their end are left out. If the shape's word ends in `Blocks` or `Outline`, they begin
//! with a 1 for each place that is no cell. Then comes a 1 for each inner wall that stands, and then two bits for each
//! cell: one for mud, and one for water.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;

use super::{Cell, Door, Edge, Grid, Ground, Maze, UnusedPlaces};
use crate::base::error::{Error, Result};

/// What follows the name of the shape if some places are not cells.
const SUFFIXES: [(UnusedPlaces, &str); 2] =
    [(UnusedPlaces::Blocks, "Blocks"), (UnusedPlaces::Outside, "Outline")];

impl Maze {
    pub(crate) fn code(&self) -> String {
        let grid = &self.grid;
        let mut bits = BitWriter::default();
        let mut shape = grid.word().to_string();
        for (rest, suffix) in SUFFIXES {
            if grid.unused_places() == Some(rest) {
                shape += suffix;
            }
        }
        if grid.unused_places().is_some() {
            for place in grid.whole().cells() {
                bits.push(grid.cell_at_place(place).is_none());
            }
        }
        for wall in grid.inner_walls() {
            bits.push(!self.open.contains(wall.0));
        }
        for &ground in self.grounds.iter() {
            bits.push(ground == Ground::Mud);
            bits.push(ground == Ground::Water);
        }
        let size = grid.lengths_joined_by("x");
        let entrance = encode_door(self.entrance);
        let exit = encode_door(self.exit);
        format!("{shape}-{size}-{entrance}-{exit}-{}", BASE64.encode(bits.bytes))
    }

    pub(crate) fn from_code(code: &str) -> Result<Maze> {
        let damaged = || Error::input("The maze of your own is not as a link holds it: copy it again.");
        let fields: Vec<&str> = code.trim().splitn(5, '-').collect();
        let [shape, size, entrance, exit, bits] = fields[..] else { return Err(damaged()) };
        let mut lengths = Vec::new();
        for length in size.split('x') {
            lengths.push(length.parse().map_err(|_| damaged())?);
        }
        let mut bits = BitReader { bytes: BASE64.decode(bits).map_err(|_| damaged())?, position: 0 };

        let mut maze = Maze::new(decode_grid(shape, &lengths, &mut bits)?);
        for wall in maze.grid.inner_walls() {
            let stands = bits.read();
            if !stands {
                maze.open.insert(wall.0);
            }
        }
        maze.set_grounds(maze.grid.cells().map(|_| decode_ground(&mut bits)).collect());
        let entrance = decode_door(entrance).ok_or_else(damaged)?;
        let exit = decode_door(exit).ok_or_else(damaged)?;
        maze.with_doors(entrance, exit).ok_or_else(damaged)
    }

    /// Returns `None` unless the doors are in two different cells of the maze, and their gaps are in the outer wall.
    pub(crate) fn with_doors(self, entrance: Door, exit: Door) -> Option<Maze> {
        let fits = |door: Door| {
            door.cell.index() < self.cell_count()
                && door.gap.is_none_or(|edge| self.grid.outer_wall(door.cell, edge).is_some())
        };
        if fits(entrance) && fits(exit) && entrance.cell != exit.cell {
            Some(Maze { entrance, exit, ..self })
        } else {
            None
        }
    }
}

fn decode_grid(shape: &str, lengths: &[usize], bits: &mut BitReader) -> Result<Grid> {
    for (rest, suffix) in SUFFIXES {
        if let Some(word) = shape.strip_suffix(suffix) {
            let whole = Grid::from_shape_name(word, lengths)?;
            let is_unused: Vec<bool> = whole.cells().map(|_| bits.read()).collect();
            let grid = whole.keep_places(rest, &|place| !is_unused[place.index()])?;
            if grid.unused_places().is_none() {
                // A grid with no block is a whole grid, and the code of a whole grid begins with its walls.
                bits.position = 0;
            }
            return Ok(grid);
        }
    }
    Grid::from_shape_name(shape, lengths)
}

fn decode_ground(bits: &mut BitReader) -> Ground {
    let is_mud = bits.read();
    let is_water = bits.read();
    if is_mud {
        Ground::Mud
    } else if is_water {
        Ground::Water
    } else {
        Ground::Grass
    }
}

fn encode_door(door: Door) -> String {
    format!("{}{}", door.cell.0, door.gap.map(initials).unwrap_or_default())
}

fn decode_door(text: &str) -> Option<Door> {
    let (number, letters) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let cell = Cell(number.parse().ok()?);
    if letters.is_empty() {
        return Some(Door::closed(cell));
    }
    let edge = Edge::ALL.into_iter().find(|&edge| initials(edge) == letters)?;
    Some(Door::open(cell, edge))
}

fn initials(edge: Edge) -> String {
    edge.word().split('-').map(|word| &word[..1]).collect()
}

#[derive(Default)]
struct BitWriter {
    bytes: Vec<u8>,
    position: usize,
}

impl BitWriter {
    /// Only a 1 makes the bytes longer, so zeros at the end are left out.
    fn push(&mut self, bit: bool) {
        if bit {
            self.bytes.resize(self.position / 8 + 1, 0);
            self.bytes[self.position / 8] |= 1 << (self.position % 8);
        }
        self.position += 1;
    }
}

struct BitReader {
    bytes: Vec<u8>,
    position: usize,
}

impl BitReader {
    /// Every bit past the end is 0.
    fn read(&mut self) -> bool {
        let byte = self.bytes.get(self.position / 8).copied().unwrap_or(0);
        let bit = (byte >> (self.position % 8)) & 1;
        self.position += 1;
        bit == 1
    }
}
