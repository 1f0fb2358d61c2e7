//! Makes a program ready to be sent. Nothing large is put on the heap by the threads that compress: their heaps would
//! fill with holes, and the server would grow all day.

use std::io;
use std::sync::{LazyLock, Mutex};

use axum::body::Bytes;
use flate2::{Compress, Compression, FlushCompress, Status};
use memmap2::MmapMut;

static GZIP: LazyLock<Mutex<Compress>> =
    LazyLock::new(|| Mutex::new(Compress::new_gzip(Compression::new(7), 15)));

/// The warnings ride along in a custom section, which WebAssembly ignores.
pub fn with_warnings(program: &[u8], warnings: &[u8]) -> Vec<u8> {
    let section = [b"\x08warnings", warnings].concat();
    // The length is written seven bits to a byte, and may be padded.
    let length =
        [0, 7, 14, 21].map(|shift| (section.len() >> shift) as u8 & 0x7f | if shift < 21 { 0x80 } else { 0 });
    [program, &[0], &length, &section].concat()
}

/// In pages of its own, which go back to the system when the cache lets it go.
pub fn gzipped(whole: &[u8]) -> io::Result<Bytes> {
    // Room for the worst case. Pages that are never written take no memory.
    let mut pages = MmapMut::map_anon(whole.len() + whole.len() / 8 + 1024)?;
    let mut gzip = GZIP.lock().expect("no holder panics");
    gzip.reset();
    match gzip.compress(whole, &mut pages, FlushCompress::Finish)? {
        Status::StreamEnd => Ok(Bytes::from_owner(pages).slice(..gzip.total_out() as usize)),
        Status::Ok | Status::BufError => Err(io::Error::other("the packed program had no room")),
    }
}

#[test]
fn even_noise_is_packed_whole() {
    use rand::{Rng, SeedableRng, rngs::StdRng};

    for length in [3 << 20, 0, 1, 70_000] {
        let (mut noise, mut unpacked) = (vec![0; length], Vec::new());
        StdRng::seed_from_u64(1).fill_bytes(&mut noise);
        let packed = gzipped(&noise).unwrap();
        io::copy(&mut flate2::read::MultiGzDecoder::new(&packed[..]), &mut unpacked).unwrap();
        assert!(unpacked == noise, "{length}");
    }
}
