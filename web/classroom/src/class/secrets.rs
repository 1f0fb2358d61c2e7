//! The class code, the students' words, and tokens.

use std::fmt;

use axum::http::StatusCode;
use rand::random_range;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::lesson::digest;
use crate::limits;
use crate::refusal::{Result, refuse};

/// No vowels, so no words; and nothing that looks like something else from the back row.
const CODE_LETTERS: &[u8] = b"3478CDFHJKMNPRTWX";
const CODE_LENGTH: usize = 6;
const SHORTEST_SECRET: usize = 20;
const CHANGED_IN_AN_ADDRESS: &str = "\"#%&+<>`";
const WORDS: &str = "acorn amber anchor apple arrow badge bamboo basil beach berry birch bridge brook cabin cactus \
    candle canoe castle cedar cloud clover comet coral cosmos crane daisy delta dune eagle ember falcon fern flint \
    forest garden glacier harp hazel heron island ivy jade kayak kite lagoon lantern lemon lotus magnet mango maple \
    marble meadow mint moon moss ocean olive orbit otter panda pearl pebble piano pine planet pond quartz raven river \
    robin rocket saddle silver spruce star summit tiger topaz tulip valley velvet violin willow winter zebra";

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Code(String);

impl Code {
    pub fn random() -> Code {
        Code(
            (0..CODE_LENGTH).map(|_| char::from(CODE_LETTERS[random_range(0..CODE_LETTERS.len())])).collect(),
        )
    }

    pub fn chosen(typed: &str) -> Result<Code> {
        let code = typed.trim();
        if plain(code).is_empty()
            || code.chars().count() > limits::CODE_CHARACTERS
            || code.contains(char::is_control)
        {
            let sentence = format!("A class code has 1 to {} letters or digits.", limits::CODE_CHARACTERS);
            return Err(refuse(StatusCode::BAD_REQUEST, sentence));
        }
        Ok(Code(code.into()))
    }

    pub fn is_short(&self) -> bool {
        plain(&self.0).chars().count() < CODE_LENGTH
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Such as `otter4827`.
pub fn word() -> String {
    let words = Vec::from_iter(WORDS.split_whitespace());
    format!("{}{}", words[random_range(0..words.len())], random_range(1000..10_000))
}

pub fn token() -> String {
    format!("{:032x}", rand::random::<u128>())
}

/// The teacher may edit the secret, and with an empty one every stranger would be the teacher.
pub fn check_secret(secret: &str) -> std::result::Result<(), String> {
    let can_travel = |c: char| c.is_ascii_graphic() && !CHANGED_IN_AN_ADDRESS.contains(c);
    let fault = if let Some(wrong) = secret.chars().find(|&c| !can_travel(c)) {
        format!("has the character {wrong:?}, which cannot be part of a web address")
    } else if secret.len() < SHORTEST_SECRET {
        format!("is too short: it must have at least {SHORTEST_SECRET} characters")
    } else {
        return Ok(());
    };
    Err(format!(
        "the \"secret\" in its class.json {fault}. Put random letters and digits there, such as \"{}\"",
        token()
    ))
}

/// Codes and words are copied from a wall or from paper, so only their letters and digits count.
pub fn is_typed_right(typed: &str, right: &str) -> bool {
    is_the_same(&plain(typed), &plain(right))
}

/// By their digests, so that the time it takes tells nothing.
pub fn is_the_same(given: &str, secret: &str) -> bool {
    digest(given) == digest(secret)
}

fn plain(text: &str) -> String {
    text.nfkc().filter(|character| character.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
