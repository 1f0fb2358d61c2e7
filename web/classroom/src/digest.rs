//! Computes the short text that stands for a longer one, or for a secret one.

use sha2::{Digest, Sha256};

/// Returns the SHA-256 hash in hexadecimal. It serves as a file's version, and is stored in place of a token.
pub fn digest(text: &str) -> String {
    format!("{:x}", Sha256::digest(text))
}
