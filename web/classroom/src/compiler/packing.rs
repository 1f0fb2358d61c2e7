//! Makes a compiled program ready to be sent to a browser.

use std::io::{Read, Write};

use axum::body::Bytes;
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

const CUSTOM_SECTION_ID: u8 = 0;
const SECTION_NAME: &str = "warnings";

/// Appends the warnings to the program as a custom section, which WebAssembly ignores and the page can read.
pub fn append_warnings(program: &mut Vec<u8>, warnings: &[u8]) {
    let mut section = Vec::new();
    write_length(&mut section, SECTION_NAME.len());
    section.extend_from_slice(SECTION_NAME.as_bytes());
    section.extend_from_slice(warnings);

    program.push(CUSTOM_SECTION_ID);
    write_length(program, section.len());
    program.extend(section);
}

/// WebAssembly writes a length as LEB128: seven bits in each byte, and the top bit set if another byte follows.
fn write_length(bytes: &mut Vec<u8>, mut length: usize) {
    while length > 0x7f {
        bytes.push(0x80 | (length & 0x7f) as u8);
        length >>= 7;
    }
    bytes.push(length as u8);
}

pub fn gzip(program: &[u8]) -> Bytes {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(program).expect("writing to memory cannot fail");
    let mut compressed = encoder.finish().expect("writing to memory cannot fail");
    // The cache counts a program by its length, so the program must hold no spare memory.
    compressed.shrink_to_fit();
    compressed.into()
}

pub fn gunzip(compressed: &[u8]) -> Vec<u8> {
    let mut program = Vec::new();
    GzDecoder::new(compressed).read_to_end(&mut program).expect("these bytes came from `gzip`");
    program
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::{Rng, SeedableRng};

    use super::*;

    #[test]
    fn random_bytes_survive_compression() {
        for length in [3 << 20, 0, 1, 70_000] {
            let mut noise = vec![0; length];
            StdRng::seed_from_u64(1).fill_bytes(&mut noise);
            assert!(gunzip(&gzip(&noise)) == noise, "{length}");
        }
    }

    #[test]
    fn a_long_section_has_its_length_in_two_bytes() {
        let mut program = Vec::new();
        append_warnings(&mut program, &[b' '; 291]);
        assert!(program.starts_with(b"\0\xac\x02\x08warnings "));
    }
}
