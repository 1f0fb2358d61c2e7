//! Writes a maze as JSON, for scripts. It is written field by field, because it may have millions of passages.

use std::fmt::Display;
use std::io::{self, Write};

use serde::Serialize;

use crate::base::words::Word;
use crate::maze::{BuiltMaze, Edge, Maze, Report};
use crate::settings::Settings;

/// The version of the file format.
pub const FORMAT: u64 = 1;

pub fn write(out: &mut dyn Write, found: &BuiltMaze, settings: &Settings) -> io::Result<()> {
    let BuiltMaze { recipe, maze, report } = found;
    let grid = &maze.grid;
    let link = settings.with_recipe(recipe).for_saved_file().link().ok();
    let seed = if recipe.own_maze.is_none() { Some(recipe.seed.to_string()) } else { None };

    write!(out, r#"{{"format": {FORMAT}"#)?;
    write_field(out, "link", &link)?;
    write_field(out, "seed", seed)?;
    write_field(out, "cells", maze.cell_count())?;
    // The link describes the grid. But a drawn maze may be too large for a link, and not every lattice has one.
    if recipe.own_maze.is_some() || link.is_none() {
        write_grid(out, maze)?;
    }
    if grid.unused_places().is_some() {
        write_list(out, "places", grid.cells().map(|cell| grid.place_of(cell).index()))?;
    }
    write_list(
        out,
        "passages",
        maze.iter_passages().map(|(a, b)| format!("[{}, {}]", a.index(), b.index())),
    )?;
    write_field(out, "entrance", maze.start().index())?;
    write_field(out, "exit", maze.goal().index())?;

    let solution = found.solution(settings.solver);
    if solution.is_empty() {
        write_field(out, "solution", serde_json::Value::Null)?;
    } else {
        write_list(out, "solution", solution.iter().map(|cell| cell.index()))?;
    }
    if recipe.mud > 0 || maze.has_mud() {
        write_list(out, "ground", grid.cells().map(|cell| maze.ground_at(cell) as u8))?;
        let cost = if solution.is_empty() { None } else { Some(maze.path_cost(&solution)) };
        write_field(out, "cost", cost)?;
    }

    let report = report.as_ref();
    write_field(out, "wrong_turns", report.map(Report::wrong_turns))?;
    write_field(out, "dead_ends", report.map(Report::dead_ends))?;
    write_field(out, "rating", report.map(|report| report.rating().word()))?;
    writeln!(out, "}}")
}

fn write_grid(out: &mut dyn Write, maze: &Maze) -> io::Result<()> {
    write_field(out, "shape", maze.grid.word())?;
    write_list(out, "size", maze.grid.lengths())?;
    if maze.grid.has_blocks() {
        write_field(out, "blocks", true)?;
    }
    let gaps = [maze.entrance, maze.exit].map(|door| serde_json::json!(door.gap.map(Edge::word)));
    write_list(out, "gaps", gaps)
}

fn write_field(out: &mut dyn Write, name: &str, value: impl Serialize) -> io::Result<()> {
    write!(out, r#", "{name}": {}"#, serde_json::to_string(&value)?)
}

/// Each item must display as JSON.
fn write_list(out: &mut dyn Write, name: &str, items: impl IntoIterator<Item: Display>) -> io::Result<()> {
    write!(out, r#", "{name}": ["#)?;
    let mut separator = "";
    for item in items {
        write!(out, "{separator}{item}")?;
        separator = ", ";
    }
    write!(out, "]")
}
