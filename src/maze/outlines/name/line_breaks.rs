//! Breaks a text into lines of about equal width: between words if it can, and else between syllables.
//!
//! Printed mazes depend on every rule and number here.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::maze::outlines::lettering::to_letters;

const VOWELS: &str = "AEIOUYÆŒØƏΑΕΗΙΟΥΩАЕИОУЫЭЮЯІЄ";
/// Each of these pairs begins a syllable together, as in SO-PHIA and GA-BRIEL.
const PAIRS: [&str; 17] =
    ["CH", "SH", "TH", "PH", "CK", "BR", "CR", "DR", "FR", "GR", "PR", "TR", "BL", "CL", "FL", "GL", "PL"];
/// The room that a letter takes besides its own width, in the alphabet's units.
const LETTER_SPACING: i32 = 5;
// A line costs the square of its width, so lines of equal width are cheapest. A break inside a word costs extra.
const COST_BETWEEN_SYLLABLES: i32 = 3000;
const COST_INSIDE_A_SYLLABLE: i32 = 3600;

/// One way to write the beginning of the text.
#[derive(Clone)]
struct Attempt {
    lines: Vec<String>,
    cost: i32,
}

/// Returns `None` if the text has too few letters for so many lines.
pub fn break_into_lines(text: &str, line_count: usize) -> Option<Vec<String>> {
    let characters: Vec<char> = text.chars().collect();
    let widths: Vec<i32> = characters.iter().map(|&character| width_of(character)).collect();
    // `best[end]` is the cheapest way to write the first `end` characters on the lines so far.
    let mut best: Vec<Option<Attempt>> = vec![None; characters.len() + 1];
    best[0] = Some(Attempt { lines: Vec::new(), cost: 0 });
    for _ in 0..line_count {
        let mut with_another_line: Vec<Option<Attempt>> = vec![None; characters.len() + 1];
        for end in 1..=characters.len() {
            let Some(break_cost) = cost_of_break(&characters, end) else { continue };
            for start in 0..end {
                let Some(before) = &best[start] else { continue };
                let visible_end = if characters[end - 1] == ' ' { end - 1 } else { end };
                let width: i32 = widths[start..visible_end].iter().sum();
                let cost = before.cost + width * width + break_cost;
                if with_another_line[end].as_ref().is_none_or(|other| cost < other.cost) {
                    let mut lines = before.lines.clone();
                    lines.push(characters[start..visible_end].iter().collect());
                    with_another_line[end] = Some(Attempt { lines, cost });
                }
            }
        }
        best = with_another_line;
    }
    Some(best.pop()??.lines)
}

/// An accent that is a character of its own has no width.
fn width_of(character: char) -> i32 {
    let letters = to_letters(&character.to_string()).unwrap_or_default();
    letters.iter().map(|letter| letter.width + LETTER_SPACING).sum()
}

/// The cost of ending a line before the character with this index. Returns `None` if a line cannot begin there.
fn cost_of_break(characters: &[char], index: usize) -> Option<i32> {
    let Some(&next) = characters.get(index) else { return Some(0) };
    if next == ' ' || is_combining_mark(next) {
        None
    } else if matches!(characters[index - 1], ' ' | '-') {
        Some(0)
    } else if begins_a_syllable(characters, index) {
        Some(COST_BETWEEN_SYLLABLES)
    } else {
        Some(COST_INSIDE_A_SYLLABLE)
    }
}

/// A syllable begins with the consonant, or the pair of consonants, before its vowel. An X ends one, as in ALEX-ANDER.
fn begins_a_syllable(characters: &[char], index: usize) -> bool {
    let is_vowel_at = |index: usize| characters.get(index).is_some_and(|&character| is_vowel(character));
    let is_pair_at = |index: usize| {
        let pair: String = characters.iter().skip(index).take(2).collect();
        PAIRS.contains(&pair.as_str())
    };
    let mut word_so_far = characters[..index].iter().rev().take_while(|character| character.is_alphabetic());
    if !word_so_far.any(|&character| is_vowel(character)) || is_pair_at(index - 1) {
        return false;
    }
    if is_vowel_at(index) {
        return characters[index - 1] == 'X';
    }
    let consonants = if is_pair_at(index) { 2 } else { 1 };
    characters[index].is_alphabetic() && characters[index] != 'X' && is_vowel_at(index + consonants)
}

fn is_vowel(character: char) -> bool {
    character.nfd().next().is_some_and(|plain| VOWELS.contains(plain))
}
