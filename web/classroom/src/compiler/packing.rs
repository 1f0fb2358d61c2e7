//! Makes a compiled program ready to be sent to a browser.

use std::io::Write;

use axum::body::Bytes;
use flate2::Compression;
use flate2::write::GzEncoder;

/// The warnings ride along in a custom section, which WebAssembly ignores.
pub fn with_warnings(program: &[u8], warnings: &[u8]) -> Vec<u8> {
    let section = [b"\x08warnings", warnings].concat();
    // The length is written seven bits to a byte, and may be padded.
    let length =
        [0, 7, 14, 21].map(|shift| (section.len() >> shift) as u8 & 0x7f | if shift < 21 { 0x80 } else { 0 });
    [program, &[0], &length, &section].concat()
}

pub fn gzip(program: &[u8]) -> Bytes {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(program).expect("writing to memory cannot fail");
    let mut compressed = encoder.finish().expect("writing to memory cannot fail");
    // The cache counts a program by its length, so the program must hold no spare memory.
    compressed.shrink_to_fit();
    compressed.into()
}
