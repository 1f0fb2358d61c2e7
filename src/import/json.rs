//! Reads our own .json. Its lists decide what the maze is, so a file that a script has changed opens as changed.

use std::collections::HashMap;
use std::fmt::Display;

use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use super::span::TextSpan;
use crate::base::error::{Error, Result};
use crate::base::words::{Word, plain_word};
use crate::export::JSON_FORMAT;
use crate::maze::{Cell, Door, Edge, Grid, Ground, Maze, Recipe, UnusedPlaces};
use crate::settings::Settings;

/// Other JSON may hold a grid of digits. So may an array in C, which begins with a brace too.
pub fn is_ours(text: &str) -> bool {
    text.contains("\"passages\"") || (text.trim_start().starts_with('{') && text.contains("\"format\""))
}

pub fn read(text: &str) -> Result<Settings> {
    let file = JsonFile::parse(text)?;
    file.check_format()?;
    let Some(link) = file.field::<String>("link", "a text")? else {
        return Ok(Settings::from_recipe(Recipe::from_maze(file.maze(None)?)));
    };
    let settings = Settings::from_link(&link)?;
    let linked_maze = settings.recipe()?.build()?;
    let maze = file.maze(Some(&linked_maze))?;
    Ok(if maze == linked_maze { settings } else { settings.with_own_maze(maze) })
}

struct JsonFile<'a> {
    text: &'a str,
    /// Each value stays a slice of `text` until it is needed. So an error can give the line and column of the value,
    /// which a struct with `#[derive(Deserialize)]` would have forgotten.
    fields: HashMap<String, &'a RawValue>,
}

impl JsonFile<'_> {
    fn parse(text: &str) -> Result<JsonFile<'_>> {
        match serde_json::from_str(text) {
            Ok(fields) => Ok(JsonFile { text, fields }),
            Err(error) => {
                let problem = if error.is_eof() { "the file is cut off" } else { "this is not JSON" };
                Err(TextSpan::new(error.line(), "").error_at(error.column().saturating_sub(1), problem))
            }
        }
    }

    /// The value of a key, unless it is missing or `null`. `expected` describes the type in an error message.
    fn field<T: DeserializeOwned>(&self, key: &str, expected: &str) -> Result<Option<T>> {
        let Some(raw) = self.fields.get(key) else { return Ok(None) };
        serde_json::from_str(raw.get()).map_err(|_| self.error(key, format!("must be {expected}")))
    }

    fn check_format(&self) -> Result<()> {
        match self.field::<u64>("format", "a number")? {
            Some(JSON_FORMAT) => Ok(()),
            Some(format) if format > JSON_FORMAT => {
                Err(self.error("format", "is that of a newer turtle-maze: update this one to open it"))
            }
            _ => Err(self.error("format", "must be 1 in a .json that turtle-maze has saved")),
        }
    }

    /// `linked` is the maze of the file's link. It supplies whatever the other fields do not say.
    fn maze(&self, linked: Option<&Maze>) -> Result<Maze> {
        let mut maze = Maze::new(self.grid(linked)?);
        self.add_passages(&mut maze)?;
        self.add_ground(&mut maze)?;

        let gaps = self.field::<[Option<String>; 2]>("gaps", "two edges, such as top, or null")?;
        let mut entrance = Door::closed(self.end(&maze, "entrance")?);
        let mut exit = Door::closed(self.end(&maze, "exit")?);
        if let Some([entrance_gap, exit_gap]) = gaps {
            open_gap(&maze, &mut entrance, edge_named(entrance_gap));
            open_gap(&maze, &mut exit, edge_named(exit_gap));
        } else if let Some(linked) = linked {
            if entrance.cell == linked.entrance.cell {
                open_gap(&maze, &mut entrance, linked.entrance.gap);
            }
            if exit.cell == linked.exit.cell {
                open_gap(&maze, &mut exit, linked.exit.gap);
            }
        }
        maze.with_doors(entrance, exit)
            .ok_or_else(|| self.error("exit", "must be another cell than the entrance"))
    }

    fn grid(&self, linked: Option<&Maze>) -> Result<Grid> {
        let size = self.field::<Vec<usize>>("size", "a list of numbers")?.unwrap_or_default();
        let grid = if let Some(shape) = self.field::<String>("shape", "a word")? {
            Grid::from_shape_name(&plain_word(&shape), &size)?
        } else if let Some(linked) = linked {
            linked.grid.clone()
        } else {
            let problem = "is missing, so nothing says what shape and size the maze has. Save it again from its program";
            return Err(self.error("link", problem));
        };
        match self.field::<Vec<usize>>("places", "a list of numbers")? {
            Some(places) => self.keep_only(grid, &places),
            None => Ok(grid),
        }
    }

    /// A maze with blocks or an outline has only some cells of the whole grid. `places` has their numbers in that grid.
    fn keep_only(&self, grid: Grid, places: &[usize]) -> Result<Grid> {
        if grid.unused_places().is_some() && places_of(&grid) == places {
            return Ok(grid);
        }
        let has_blocks = self.field::<bool>("blocks", "true or false")? == Some(true);
        let rest = if has_blocks { UnusedPlaces::Blocks } else { UnusedPlaces::Outside };
        let part = grid.keep_places(rest, &|place| places.binary_search(&place.index()).is_ok())?;
        if places_of(&part) != places {
            return Err(self.error("places", "must rise, and lie within the size"));
        }
        Ok(part)
    }

    fn add_passages(&self, maze: &mut Maze) -> Result<()> {
        let Some(passages) = self.field::<Vec<[usize; 2]>>("passages", "a list of pairs of cells")? else {
            return Err(self.error("passages", "are missing"));
        };
        for [a, b] in passages {
            let from = self.cell(maze, "passages", a)?;
            let to = self.cell(maze, "passages", b)?;
            if !maze.grid.neighbors(from).contains(&to) {
                return Err(self.error("passages", format!("join {a} and {b}, which are not neighbors")));
            }
            maze.connect(from, to);
        }
        Ok(())
    }

    fn add_ground(&self, maze: &mut Maze) -> Result<()> {
        let Some(costs) = self.field::<Vec<u8>>("ground", "a list of 1, 5 and 9")? else { return Ok(()) };
        let grounds: Option<Vec<Ground>> =
            costs.into_iter().map(|cost| Ground::all().find(|&ground| ground as u8 == cost)).collect();
        match grounds {
            Some(grounds) if grounds.len() == maze.cell_count() => maze.set_grounds(grounds),
            _ => return Err(self.error("ground", "must have 1, 5 or 9 for each cell")),
        }
        Ok(())
    }

    /// The cell of the entrance or of the exit.
    fn end(&self, maze: &Maze, key: &str) -> Result<Cell> {
        match self.field::<usize>(key, "a cell's number")? {
            Some(number) => self.cell(maze, key, number),
            None => Err(self.error(key, "is missing")),
        }
    }

    fn cell(&self, maze: &Maze, key: &str, number: usize) -> Result<Cell> {
        let last = maze.cell_count() - 1;
        let cell = maze.grid.cell_with_number(number);
        cell.ok_or_else(|| self.error(key, format!("cannot name cell {number}: the last is {last}")))
    }

    /// An error that points at the value of the key. If the key is missing, it points at the start of the file.
    fn error(&self, key: &str, problem: impl Display) -> Error {
        // A raw value is a slice of the text, so the difference of their addresses is the position of the value.
        let offset =
            self.fields.get(key).map_or(0, |raw| raw.get().as_ptr().addr() - self.text.as_ptr().addr());
        let before = &self.text[..offset];
        let line_number = before.matches('\n').count() + 1;
        let column = before.chars().rev().take_while(|&character| character != '\n').count();
        TextSpan::new(line_number, "").error_at(column, format!("\"{key}\" {problem}"))
    }
}

fn places_of(grid: &Grid) -> Vec<usize> {
    grid.cells().map(|cell| grid.place_of(cell).index()).collect()
}

fn edge_named(name: Option<String>) -> Option<Edge> {
    let name = name?;
    Edge::ALL.into_iter().find(|edge| edge.word() == name)
}

/// The door stays shut if the edge is not an outer wall. So a script that moves an end can ignore its gap.
fn open_gap(maze: &Maze, door: &mut Door, gap: Option<Edge>) {
    door.gap = gap.filter(|&edge| maze.grid.outer_wall(door.cell, edge).is_some());
}
