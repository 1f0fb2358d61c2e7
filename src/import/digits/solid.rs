//! Guesses whether the 0s or the 1s are solid. Some courses use one, and some use the other.

use crate::base::words::Word;
use crate::import::outcome::Digit;
use crate::import::tile_map::{MAX_GAPS, TileMap};

/// Returns the solid digit and the reason for choosing it, or `None` if both digits could be solid.
pub fn guess(map: &TileMap) -> Option<(Digit, &'static str)> {
    if let Some(digit) = only_digit_that(|tile| map.has_border_of(tile))
        && (digit == Digit::One || !is_an_open_field(map))
    {
        return Some((digit, "it fills the border"));
    }
    // A maze with no border usually goes from its top left cell to its bottom right cell, so those two are free.
    let tiles = map.tiles();
    let corners = [tiles[0], tiles[tiles.len() - 1]];
    let digit = only_digit_that(|tile| !corners.contains(&tile))?;
    Some((digit, "it is in neither the top left nor the bottom right cell"))
}

fn only_digit_that(test: impl Fn(u8) -> bool) -> Option<Digit> {
    let digits: Vec<Digit> = Digit::all().filter(|digit| test(digit.ascii())).collect();
    if digits.len() == 1 { Some(digits[0]) } else { None }
}

/// Whether a border of 0s is only free ground around some walls of 1s.
fn is_an_open_field(map: &TileMap) -> bool {
    // If the 0s were solid, a single 1 would be the whole maze.
    if map.tiles().iter().filter(|&&tile| tile != b'0').count() < 2 {
        return true;
    }
    // Two 1s in the border may be gaps. But they are the ends of walls if only that leaves a path through the maze.
    map.gaps_in_border_of(b'0') == MAX_GAPS && !has_a_path(map, Digit::Zero) && has_a_path(map, Digit::One)
}

fn has_a_path(map: &TileMap, solid: Digit) -> bool {
    let mut map = map.clone();
    map.make_solid(solid);
    let maze = map.into_maze().and_then(|opened| opened.settings.recipe.build());
    maze.is_ok_and(|maze| maze.solve().is_some())
}
