//! Makes and compares the class code, the students' passwords, and tokens.

use std::fmt;

use axum::http::StatusCode;
use rand::random_range;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::digest::digest;
use crate::error::{ApiError, Result};
use crate::limits;

/// With no vowels, a code cannot spell a rude word. No two of these look alike from the back of a classroom.
const CODE_ALPHABET: &[u8] = b"3478CDFHJKMNPRTWX";
const RANDOM_CODE_LENGTH: usize = 6;
const MIN_SECRET_LENGTH: usize = 20;
/// A browser changes these characters in a web address, or gives them a meaning.
const UNSAFE_IN_URL: &str = "\"#%&+<>`";
const PASSWORD_WORDS: &str = "acorn amber anchor apple arrow badge bamboo basil beach berry birch bridge brook cabin \
    cactus candle canoe castle cedar cloud clover comet coral cosmos crane daisy delta dune eagle ember falcon fern \
    flint forest garden glacier harp hazel heron island ivy jade kayak kite lagoon lantern lemon lotus magnet mango \
    maple marble meadow mint moon moss ocean olive orbit otter panda pearl pebble piano pine planet pond quartz raven \
    river robin rocket saddle silver spruce star summit tiger topaz tulip valley velvet violin willow winter zebra";

/// The code that students type to join the class.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ClassCode(String);

impl ClassCode {
    pub fn random() -> ClassCode {
        let mut code = String::new();
        for _ in 0..RANDOM_CODE_LENGTH {
            let index = random_range(0..CODE_ALPHABET.len());
            code.push(char::from(CODE_ALPHABET[index]));
        }
        ClassCode(code)
    }

    pub fn parse(typed: &str) -> Result<ClassCode> {
        let code = typed.trim();
        let is_too_long = code.chars().count() > limits::MAX_CODE_CHARACTERS;
        if letters_and_digits(code).is_empty() || is_too_long || code.contains(char::is_control) {
            let message = format!("A class code has 1 to {} letters or digits.", limits::MAX_CODE_CHARACTERS);
            return Err(ApiError::new(StatusCode::BAD_REQUEST, message));
        }
        Ok(ClassCode(code.into()))
    }

    pub fn is_short(&self) -> bool {
        letters_and_digits(&self.0).chars().count() < RANDOM_CODE_LENGTH
    }
}

impl fmt::Display for ClassCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Returns a password that is easy to write down, such as `otter4827`.
pub fn random_password() -> String {
    let words: Vec<&str> = PASSWORD_WORDS.split_whitespace().collect();
    let word = words[random_range(0..words.len())];
    let number = random_range(1000..10_000);
    format!("{word}{number}")
}

pub fn random_token() -> String {
    format!("{:032x}", rand::random::<u128>())
}

/// The teacher may edit the secret in class.json. If it were empty, every visitor would be signed in as the teacher.
pub fn check_teacher_secret(secret: &str) -> std::result::Result<(), String> {
    let is_unsafe = |c: &char| !c.is_ascii_graphic() || UNSAFE_IN_URL.contains(*c);
    let problem = if let Some(character) = secret.chars().find(is_unsafe) {
        format!("has the character {character:?}, which cannot be part of a web address")
    } else if secret.len() < MIN_SECRET_LENGTH {
        format!("is too short: it must have at least {MIN_SECRET_LENGTH} characters")
    } else {
        return Ok(());
    };
    let example = random_token();
    Err(format!(
        "the \"secret\" in its class.json {problem}. Put random letters and digits there, such as \"{example}\""
    ))
}

/// Students copy codes and passwords from a wall or from paper, so spaces, punctuation and letter case do not count.
pub fn is_typed_correctly(typed: &str, expected: &str) -> bool {
    is_same_secret(&letters_and_digits(typed), &letters_and_digits(expected))
}

/// Compares the digests, so that the time taken does not show how many characters were right.
pub fn is_same_secret(given: &str, secret: &str) -> bool {
    digest(given) == digest(secret)
}

fn letters_and_digits(text: &str) -> String {
    text.nfkc().filter(|character| character.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
