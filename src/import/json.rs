//! Our own .json. Its lists decide what the maze is, so one that a script has changed opens as changed.

use std::collections::HashMap;
use std::fmt::Display;

use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::line::Line;
use crate::base::error::{Error, Result};
use crate::base::words::{Word, plain_word};
use crate::export::JSON_FORMAT;
use crate::maze::{Cell, Door, Edge, Grid, Ground, Maze, Recipe, Rest};
use crate::settings::Settings;

struct File<'a> {
    text: &'a str,
    /// Each is read only into its own type. A tree of values would take ten times the file's size.
    fields: HashMap<String, &'a RawValue>,
}

/// Other JSON may hold a grid of digits, and so may a C array, which begins with a brace too.
pub fn is_ours(text: &str) -> bool {
    text.contains("\"passages\"") || text.trim_start().starts_with('{') && text.contains("\"format\"")
}

pub fn read(text: &str) -> Result<Settings> {
    let fields = serde_json::from_str(text).map_err(|error| {
        let what = if error.is_eof() { "the file is cut off" } else { "this is not JSON" };
        Line::new(error.line(), "").trouble(error.column().saturating_sub(1), what)
    })?;
    let file = File { text, fields };
    match file.field::<u64>("format", "a number")? {
        Some(JSON_FORMAT) => {}
        Some(newer) if newer > JSON_FORMAT => {
            return Err(file.trouble("format", "is that of a newer turtle-maze: update this one to open it"));
        }
        _ => return Err(file.trouble("format", "must be 1 in a .json that turtle-maze has saved")),
    }
    let linked =
        file.field::<String>("link", "a text")?.map(|link| Settings::from_link(&link)).transpose()?;
    let built = linked.as_ref().map(|settings| settings.recipe()?.build()).transpose()?;
    let maze = file.maze(built.as_ref())?;
    Ok(match linked {
        Some(settings) if built.as_ref() == Some(&maze) => settings,
        Some(settings) => settings.with_own(maze),
        None => Settings::of(Recipe::of(maze)),
    })
}

impl File<'_> {
    /// The value of a key, unless it is missing or `null`. `expected` describes the type in an error message.
    fn field<T: DeserializeOwned>(&self, key: &str, expected: &str) -> Result<Option<T>> {
        let Some(raw) = self.fields.get(key) else { return Ok(None) };
        serde_json::from_str(raw.get()).map_err(|_| self.trouble(key, format!("must be {expected}")))
    }

    /// `linked` is the maze of its link, which says what the lists do not.
    fn maze(&self, linked: Option<&Maze>) -> Result<Maze> {
        let mut maze = Maze::new(self.grid(linked)?);
        let passages = self.field::<Vec<[usize; 2]>>("passages", "a list of pairs of cells")?;
        for [a, b] in passages.ok_or_else(|| self.trouble("passages", "are missing"))? {
            match (self.cell(&maze, "passages", a)?, self.cell(&maze, "passages", b)?) {
                (from, to) if maze.grid.neighbors(from).contains(&to) => maze.connect(from, to),
                _ => {
                    return Err(
                        self.trouble("passages", format!("join {a} and {b}, which are not neighbors"))
                    );
                }
            }
        }
        if let Some(numbers) = self.field::<Vec<u8>>("ground", "a list of 1, 5 and 9")? {
            let ground = |number| Ground::all().find(|&ground| ground as u8 == number);
            let grounds: Option<Vec<Ground>> = numbers.into_iter().map(ground).collect();
            let grounds = grounds.filter(|grounds| grounds.len() == maze.cell_count());
            maze.set_grounds(
                grounds.ok_or_else(|| self.trouble("ground", "must have 1, 5 or 9 for each cell"))?,
            );
        }
        let gaps = self.field::<[Option<String>; 2]>("gaps", "two edges, such as top, or null")?;
        let door = |key: &str, number: Option<usize>, end: usize| {
            let cell = self.cell(&maze, key, number.ok_or_else(|| self.trouble(key, "is missing"))?)?;
            let gap = match &gaps {
                Some(gaps) => Edge::ALL.into_iter().find(|edge| Some(edge.word()) == gaps[end].as_deref()),
                None => linked
                    .map(|maze| [maze.entrance, maze.exit][end])
                    .filter(|door| door.cell == cell)
                    .and_then(|door| door.gap),
            };
            // A script that moves an end need not think of its gap.
            Ok(Door { cell, gap: gap.filter(|&edge| maze.grid.outer_wall(cell, edge).is_some()) })
        };
        let entrance = door("entrance", self.field::<usize>("entrance", "a cell's number")?, 0)?;
        let exit = door("exit", self.field::<usize>("exit", "a cell's number")?, 1)?;
        maze.with_doors(entrance, exit)
            .ok_or_else(|| self.trouble("exit", "must be another cell than the entrance"))
    }

    fn grid(&self, linked: Option<&Maze>) -> Result<Grid> {
        let size = self.field::<Vec<usize>>("size", "a list of numbers")?.unwrap_or_default();
        let grid = match (self.field::<String>("shape", "a word")?, linked) {
            (Some(shape), _) => Grid::named(&plain_word(&shape), &size)?,
            (None, Some(maze)) => maze.grid.clone(),
            (None, None) => {
                let why = "is missing, so nothing says what shape and size the maze has. Save it again from its program";
                return Err(self.trouble("link", why));
            }
        };
        let Some(places) = self.field::<Vec<usize>>("places", "a list of numbers")? else { return Ok(grid) };
        let has_the_places =
            |grid: &Grid| places.iter().copied().eq(grid.cells().map(|cell| grid.place_of(cell).index()));
        if grid.rest().is_some() && has_the_places(&grid) {
            return Ok(grid);
        }
        let has_blocks = self.field::<bool>("blocks", "true or false")? == Some(true);
        let rest = if has_blocks { Rest::Blocks } else { Rest::Outside };
        let part = grid.part(rest, &|place| places.binary_search(&place.index()).is_ok())?;
        Some(part)
            .filter(has_the_places)
            .ok_or_else(|| self.trouble("places", "must rise, and lie within the size"))
    }

    fn cell(&self, maze: &Maze, key: &str, number: usize) -> Result<Cell> {
        let beyond =
            || self.trouble(key, format!("cannot name cell {number}: the last is {}", maze.cell_count() - 1));
        maze.grid.cell_numbered(number).ok_or_else(beyond)
    }

    /// At the key's value, or with none at the start of the file.
    fn trouble(&self, key: &str, what: impl Display) -> Error {
        let offset =
            self.fields.get(key).map_or(0, |raw| raw.get().as_ptr().addr() - self.text.as_ptr().addr());
        let (text, number) = self.text[..offset].split('\n').zip(1..).last().unwrap_or(("", 1));
        Line::new(number, text).trouble(text.chars().count(), format!("\"{key}\" {what}"))
    }
}
