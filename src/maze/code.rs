//! A maze of one's own as one word, for a link. Stored links hold such words, so their form can never change.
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

use super::{Cell, Door, Edge, Grid, Ground, Maze, Rest};
use crate::base::error::{Error, Result};

const ENDINGS: [(Rest, &str); 2] = [(Rest::Blocks, "Blocks"), (Rest::Outside, "Outline")];

impl Maze {
    pub(crate) fn code(&self) -> String {
        let grid = &self.grid;
        let solid =
            grid.whole().cells().filter(|_| grid.rest().is_some()).map(|place| grid.cell_in(place).is_none());
        let walls = grid.inner_walls().into_iter().map(|wall| !self.open.contains(wall.0));
        let grounds =
            self.grounds.iter().flat_map(|&ground| [ground == Ground::Mud, ground == Ground::Water]);
        let mut bytes: Vec<u8> = Vec::new();
        for (place, _) in solid.chain(walls).chain(grounds).enumerate().filter(|&(_, is_set)| is_set) {
            bytes.resize(place / 8 + 1, 0);
            bytes[place / 8] |= 1 << (place % 8);
        }
        let end = |Door { cell, gap }| format!("{}{}", cell.0, gap.map(initials).unwrap_or_default());
        let ending =
            ENDINGS.iter().find(|(rest, _)| grid.rest() == Some(*rest)).map_or("", |(_, ending)| ending);
        let (word, size) = (grid.word(), grid.lengths_joined_by("x"));
        format!("{word}{ending}-{size}-{}-{}-{}", end(self.entrance), end(self.exit), BASE64.encode(bytes))
    }

    pub(crate) fn from_code(code: &str) -> Result<Maze> {
        let damaged = || Error::input("The maze of your own is not as a link holds it: copy it again.");
        let &[word, size, entrance, exit, bits] = &Vec::from_iter(code.trim().splitn(5, '-'))[..] else {
            return Err(damaged());
        };
        let lengths: Vec<usize> =
            size.split('x').map(str::parse).collect::<std::result::Result<_, _>>().map_err(|_| damaged())?;
        let bytes = BASE64.decode(bits).map_err(|_| damaged())?;
        let bit = |place: usize| bytes.get(place / 8).is_some_and(|byte| byte >> (place % 8) & 1 == 1);
        let grid = match ENDINGS
            .into_iter()
            .find_map(|(rest, ending)| Some((word.strip_suffix(ending)?, rest)))
        {
            Some((word, rest)) => Grid::named(word, &lengths)?.part(rest, &|place| !bit(place.index()))?,
            None => Grid::named(word, &lengths)?,
        };
        let mut bits = (if grid.rest().is_some() { grid.whole().cell_count() } else { 0 }..).map(bit);
        let mut is_set = || bits.next() == Some(true);

        let mut maze = Maze::new(grid);
        maze.grid.inner_walls().into_iter().filter(|_| !is_set()).for_each(|wall| maze.open.insert(wall.0));
        let ground = |_| match (is_set(), is_set()) {
            (true, _) => Ground::Mud,
            (_, true) => Ground::Water,
            _ => Ground::Grass,
        };
        maze.set_grounds(maze.grid.cells().map(ground).collect());
        let door = |text: &str| {
            let (number, letters) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
            let gap = Edge::ALL.into_iter().find(|&edge| initials(edge) == letters);
            (gap.is_some() || letters.is_empty()).then_some(Door { cell: Cell(number.parse().ok()?), gap })
        };
        door(entrance)
            .zip(door(exit))
            .and_then(|(entrance, exit)| maze.with_doors(entrance, exit))
            .ok_or_else(damaged)
    }

    /// There is none unless they are in two of its cells, with any gap in the outer wall.
    pub(crate) fn with_doors(self, entrance: Door, exit: Door) -> Option<Maze> {
        let fits = |Door { cell, gap }| {
            cell.index() < self.cell_count()
                && gap.is_none_or(|edge| self.grid.outer_wall(cell, edge).is_some())
        };
        (fits(entrance) && fits(exit) && entrance.cell != exit.cell).then_some(Maze {
            entrance,
            exit,
            ..self
        })
    }
}

fn initials(edge: Edge) -> String {
    edge.word().split('-').map(|word| &word[..1]).collect()
}
