//! Reads a map of the Moving AI benchmarks. None of its characters marks an end.
//!
//! ```text
//!   type octile
//!   height 2
//!   width 4
//!   map
//!   .@..
//!   ...T
//! ```

use super::span::{TextSpan, without_blank_lines};
use super::tile_map::{FREE, SOLID, TileMap};
use crate::base::error::Result;
use crate::base::words::count;

const SOLID_CHARACTERS: &str = "@OTW";
const ALLOWED: &str = ".GS@OTW";
const RULE: &str = "A Moving AI map has . G S for free, and @ O T W for solid";

/// Returns `None` for a text that does not have the header of such a map.
pub fn read(lines: &[TextSpan]) -> Result<Option<TileMap>> {
    let lines = without_blank_lines(lines);
    let Some(index) = lines.iter().position(|line| line.text.trim().eq_ignore_ascii_case("map")) else {
        return Ok(None);
    };
    let header = &lines[..index];
    let map_line = lines[index];
    if ["type", "height", "width"].iter().all(|name| find_value(header, name).is_none()) {
        return Ok(None);
    }
    let width = read_length(header, "width", map_line)?;
    let height = read_length(header, "height", map_line)?;
    Ok(Some(read_rows(map_line, &lines[index + 1..], width, height)?))
}

/// The value after this name in the header. If the name comes twice, the last value counts.
fn find_value<'a>(header: &[TextSpan<'a>], name: &str) -> Option<TextSpan<'a>> {
    for line in header.iter().rev() {
        if let Some((word, value)) = line.text.trim().split_once(char::is_whitespace)
            && word.eq_ignore_ascii_case(name)
        {
            return Some(line.slice_from(line.text.len() - value.trim().len()));
        }
    }
    None
}

fn read_length(header: &[TextSpan], name: &str, map_line: TextSpan) -> Result<usize> {
    let Some(value) = find_value(header, name) else {
        return Err(map_line.error(format!("the header above has no {name}")));
    };
    value
        .text
        .parse()
        .map_err(|_| value.error(format!("the {name} must be a whole number within the limits")))
}

/// `lines` are the lines below `map_line`, which is the line with the word "map".
fn read_rows(map_line: TextSpan, lines: &[TextSpan], width: usize, height: usize) -> Result<TileMap> {
    let mut map = TileMap::new(width, height)?;
    let rows: Vec<TextSpan> = lines.iter().map(|line| line.without_prefix(map_line.indentation())).collect();
    for row in rows.iter().take(height) {
        row.check_characters(ALLOWED, RULE)?;
        let length = row.text.len();
        if length != width {
            let problem = format!("this row has {}, and the header says {width}", count(length, "character"));
            return Err(row.error_at(length.min(width), problem));
        }
        let tiles =
            row.text.chars().map(|character| if SOLID_CHARACTERS.contains(character) { SOLID } else { FREE });
        map.push_row(row.line_number, tiles);
    }
    if rows.len() < height {
        let next_line = TextSpan::new(rows.last().unwrap_or(&map_line).line_number + 1, "");
        let problem =
            format!("the map ends after {}, and the header says {height}", count(rows.len(), "row"));
        return Err(next_line.error(problem));
    }
    // Other text may follow the map, but another row may not.
    if let Some(next_line) = rows.get(height)
        && next_line.check_characters(ALLOWED, RULE).is_ok()
    {
        return Err(
            next_line.error(format!("the header says {}, and here is one more", count(height, "row")))
        );
    }
    Ok(map)
}
