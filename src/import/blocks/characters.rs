//! The characters that a maze of blocks is written with.

use crate::import::span::TextSpan;

pub const SOLID_CHARACTERS: &str = "#@T%Xx*█+";
/// A space is a free cell too, but other text is full of spaces, so a space says little about a line.
const FLOOR_CHARACTERS: &str = ".-";
/// The letters mark the start and the goal.
pub const ALLOWED: &str = "#@T%Xx*█+.- SGEABPsgeabp";
pub const RULE: &str = "In a maze of blocks, # @ T % X * █ and + are solid, and a dot, a - or a space is free. \
    The ends are S and G or E, A and B, or P and a dot";

pub fn is_solid(character: char) -> bool {
    SOLID_CHARACTERS.contains(character)
}

pub fn is_floor(character: char) -> bool {
    FLOOR_CHARACTERS.contains(character)
}

pub fn is_solid_or_floor(character: char) -> bool {
    is_solid(character) || is_floor(character)
}

pub fn is_allowed(character: char) -> bool {
    ALLOWED.contains(character)
}

/// Whether the line has nothing but cells after its indentation.
pub fn could_be_a_row(line: TextSpan) -> bool {
    line.text.trim_start().chars().all(is_allowed)
}
