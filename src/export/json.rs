//! A maze as data, for scripts. It is written piece by piece, since it may have millions of passages.

use std::io::{self, Write};

use serde_json::json;

use crate::base::words::Word;
use crate::maze::Found;
use crate::settings::Settings;

const FORMAT: u32 = 1;

pub fn write(
    out: &mut dyn Write,
    Found { recipe, maze, report }: &Found,
    settings: &Settings,
) -> io::Result<()> {
    let (link, seed) =
        (json!(settings.pinned_to(recipe).without_place().link().ok()), json!(recipe.seed.to_string()));
    write!(
        out,
        r#"{{"format": {FORMAT}, "link": {link}, "seed": {seed}, "cells": {}, "passages": ["#,
        maze.cell_count()
    )?;
    for (number, (a, b)) in maze.each_passage().enumerate() {
        write!(out, "{}[{}, {}]", comma_before(number), a.index(), b.index())?;
    }
    write!(
        out,
        r#"], "entrance": {}, "exit": {}, "solution": ["#,
        maze.start().index(),
        maze.goal().index()
    )?;
    for (number, cell) in report.solution().iter().enumerate() {
        write!(out, "{}{}", comma_before(number), cell.index())?;
    }
    let (wrong_turns, dead_ends, rating) = (report.wrong_turns(), report.dead_ends(), report.rating().word());
    writeln!(out, r#"], "wrong_turns": {wrong_turns}, "dead_ends": {dead_ends}, "rating": "{rating}"}}"#)
}

fn comma_before(number: usize) -> &'static str {
    if number == 0 { "" } else { ", " }
}
