//! Compresses the long parts of a PDF, which it calls streams.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;

pub fn compress(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("writing to memory cannot fail")
}
