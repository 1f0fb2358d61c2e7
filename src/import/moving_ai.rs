//! A map of the Moving AI benchmarks. None of its characters marks an end.
//!
//! ```text
//!   type octile
//!   height 2
//!   width 4
//!   map
//!   .@..
//!   ...T
//! ```

use super::line::Line;
use super::table::{FREE, SOLID, Table};
use crate::base::error::Result;
use crate::base::words::count;

const SOLID_SIGNS: &str = "@OTW";
const KNOWN: &str = ".GS@OTW";
const RULE: &str = "A Moving AI map has . G S for free, and @ O T W for solid";

/// Gives nothing for a text that has no such header.
pub fn read(lines: &[Line]) -> Option<Result<Table>> {
    let lines = Line::without_blank_ones(lines);
    let end = lines.iter().position(|line| line.text.trim().eq_ignore_ascii_case("map"))?;
    let named = |name: &str| {
        lines[..end].iter().rev().find_map(|line| {
            let (word, value) = line.text.trim().split_once(char::is_whitespace)?;
            word.eq_ignore_ascii_case(name).then_some((*line, value.trim()))
        })
    };
    ["type", "height", "width"].into_iter().find_map(named)?;
    let length = |name: &str| {
        let (line, value) =
            named(name).ok_or_else(|| lines[end].trouble(0, format!("the header above has no {name}")))?;
        let column = line.text.chars().count() - value.chars().count();
        value
            .parse()
            .map_err(|_| line.trouble(column, format!("the {name} must be a whole number within the limits")))
    };
    Some(length("width").and_then(|cols| map(lines[end], &lines[end + 1..], cols, length("height")?)))
}

fn map(header: Line, rows: &[Line], cols: usize, height: usize) -> Result<Table> {
    let mut table = Table::new(cols, height)?;
    let rows: Vec<Line> = rows.iter().map(|row| row.without_prefix(header.indentation())).collect();
    for row in rows.iter().take(height) {
        row.check(KNOWN, RULE)?;
        if row.text.len() != cols {
            let has = count(row.text.len(), "character");
            return Err(row.trouble(
                row.text.len().min(cols),
                format!("this row has {has}, and the header says {cols}"),
            ));
        }
        table.push_row(
            row.number,
            row.text.chars().map(|sign| if SOLID_SIGNS.contains(sign) { SOLID } else { FREE }),
        );
    }
    match rows.get(height).filter(|line| line.check(KNOWN, RULE).is_ok()) {
        Some(extra) => {
            Err(extra.trouble(0, format!("the header says {}, and here is one more", count(height, "row"))))
        }
        None if rows.len() < height => {
            let after = Line::new(rows.last().unwrap_or(&header).number + 1, "");
            Err(after.trouble(
                0,
                format!("the map ends after {}, and the header says {height}", count(rows.len(), "row")),
            ))
        }
        None => Ok(table),
    }
}
