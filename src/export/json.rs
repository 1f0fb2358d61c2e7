//! A maze as data, for scripts. It is written piece by piece, since it may have millions of passages.

use std::fmt::{self, Display};
use std::io::{self, Write};

use serde_json::json;

use crate::base::words::Word;
use crate::maze::{Cell, Edge, Found, Maze, Report};
use crate::settings::Settings;

pub const FORMAT: u64 = 1;

pub fn write(out: &mut dyn Write, found: &Found, settings: &Settings) -> io::Result<()> {
    let Found { recipe, maze, report } = found;
    let link = json!(settings.pinned_to(recipe).without_place().link().ok());
    let seed = json!(recipe.own.is_none().then(|| recipe.seed.to_string()));
    write!(out, r#"{{"format": {FORMAT}, "link": {link}, "seed": {seed}, "cells": {}"#, maze.cell_count())?;
    // A link says what grid it is. But a drawn maze may be too large for one, and not every lattice has one.
    if recipe.own.is_some() || link.is_null() {
        write_grid(out, maze)?;
    }
    if maze.grid.rest().is_some() {
        list(out, "places", maze.grid.cells().map(|cell| maze.grid.place_of(cell).index()))?;
    }
    list(out, "passages", maze.each_passage().map(|(a, b)| Pair(a, b)))?;
    write!(out, r#", "entrance": {}, "exit": {}"#, maze.start().index(), maze.goal().index())?;
    let solution = found.solution(settings.solver);
    if solution.is_empty() {
        write!(out, r#", "solution": null"#)?;
    } else {
        list(out, "solution", solution.iter().map(|cell| cell.index()))?;
    }
    if recipe.mud > 0 || maze.has_mud() {
        list(out, "ground", maze.grid.cells().map(|cell| maze.ground_at(cell) as u8))?;
        write!(out, r#", "cost": {}"#, json!((!solution.is_empty()).then(|| maze.path_cost(&solution))))?;
    }
    let report = report.as_ref();
    let (wrong_turns, dead_ends) =
        (json!(report.map(Report::wrong_turns)), json!(report.map(Report::dead_ends)));
    let rating = json!(report.map(|report| report.rating().word()));
    writeln!(out, r#", "wrong_turns": {wrong_turns}, "dead_ends": {dead_ends}, "rating": {rating}}}"#)
}

fn write_grid(out: &mut dyn Write, maze: &Maze) -> io::Result<()> {
    let grid = &maze.grid;
    write!(out, r#", "shape": "{}""#, grid.word())?;
    list(out, "size", grid.lengths())?;
    if grid.has_blocks() {
        write!(out, r#", "blocks": true"#)?;
    }
    list(out, "gaps", [maze.entrance, maze.exit].map(|door| json!(door.gap.map(Edge::word))))
}

fn list(out: &mut dyn Write, name: &str, items: impl IntoIterator<Item: Display>) -> io::Result<()> {
    write!(out, r#", "{name}": ["#)?;
    for (number, item) in items.into_iter().enumerate() {
        write!(out, "{}{item}", if number == 0 { "" } else { ", " })?;
    }
    write!(out, "]")
}

struct Pair(Cell, Cell);

impl Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "[{}, {}]", self.0.index(), self.1.index())
    }
}
