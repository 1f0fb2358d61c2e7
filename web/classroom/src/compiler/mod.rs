//! From a student's source to a program for their browser, through the guards.

mod advice;
mod complaint;
mod confined;
mod queue;
mod rustc;
mod screening;

use std::io;
use std::sync::{Arc, LazyLock, Mutex};

use axum::body::Bytes;
use flate2::{Compress, Compression, FlushCompress};
use quick_cache::Weighter;
use quick_cache::sync::Cache;

pub use complaint::Complaint;
pub use queue::Turn;

use crate::lesson::{Lesson, digest};
use crate::limits;
use queue::Queue;
use rustc::{Output, Rustc};

/// Each takes up to 200 MB, so this many stay under a gigabyte.
const MOST_AT_ONCE: usize = 4;

/// With a new one for each program, the heap would fill with holes, and the server would grow all day.
static GZIP: LazyLock<Mutex<Compress>> =
    LazyLock::new(|| Mutex::new(Compress::new_gzip(Compression::new(5), 15)));

pub struct Compiler {
    rustc: Rustc,
    queue: Queue,
    cache: Cache<Key, Compiled, BySize>,
}

/// The file's name, and the digest of its text.
type Key = (&'static str, String);

#[derive(Clone)]
pub enum Compiled {
    /// WebAssembly, packed by gzip.
    Program(Bytes),
    /// The first is an error.
    Broken(Arc<[Complaint]>),
}

#[derive(Clone)]
struct BySize;

impl Weighter<Key, Compiled> for BySize {
    fn weight(&self, _: &Key, compiled: &Compiled) -> u64 {
        let bytes = match compiled {
            Compiled::Program(packed) => packed.len(),
            Compiled::Broken(complaints) => as_json(complaints).len(),
        };
        1024 + bytes as u64
    }
}

impl Compiler {
    pub fn new(built: &site::classroom::Built) -> Compiler {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Compiler {
            rustc: Rustc::new(&built.sysroot, &built.library),
            queue: Queue::new(cores.min(MOST_AT_ONCE)),
            cache: new_cache(),
        }
    }

    pub async fn compile(&self, lesson: Lesson, source: &str, turn: &mut Turn) -> io::Result<Compiled> {
        let source = source.trim_start_matches('\u{feff}');
        let key = (lesson.file_name(), digest(source));
        if let Some(compiled) = self.cache.get(&key) {
            return Ok(compiled);
        }
        let screened = match screening::screen(source) {
            Ok(screened) => screened,
            Err(complaint) => return Ok(Compiled::Broken([complaint].into())),
        };
        let Output { program, complaints, is_lasting } =
            self.queue.run(turn, || self.rustc.compile(lesson.file_name(), source, screened)).await?;
        let compiled = match program {
            Some(program) => {
                let packed = tokio::task::spawn_blocking(move || packed(&program, &complaints)).await??;
                // Without its spare room, and off that thread's heap, so that the cache holds what it weighs.
                Compiled::Program(Bytes::copy_from_slice(&packed))
            }
            None => Compiled::Broken(complaints.into()),
        };
        if is_lasting {
            self.cache.insert(key, compiled.clone());
        }
        Ok(compiled)
    }
}

fn new_cache() -> Cache<Key, Compiled, BySize> {
    Cache::with_weighter(100, limits::CACHE_BYTES as u64, BySize)
}

/// The warnings ride along in a custom section, which WebAssembly ignores.
fn packed(program: &[u8], warnings: &[Complaint]) -> io::Result<Vec<u8>> {
    let section = [b"\x08warnings", &as_json(warnings)[..]].concat();
    // The length is written seven bits to a byte, and may be padded.
    let length =
        [0, 7, 14, 21].map(|shift| (section.len() >> shift) as u8 & 0x7f | if shift < 21 { 0x80 } else { 0 });
    let whole = [program, &[0], &length, &section].concat();
    let mut gzip = GZIP.lock().expect("no holder panics");
    gzip.reset();
    // Room for the worst case, as it writes no further.
    let mut packed = Vec::with_capacity(2 * whole.len() + 1024);
    gzip.compress_vec(&whole, &mut packed, FlushCompress::Finish)?;
    Ok(packed)
}

fn as_json(complaints: &[Complaint]) -> Vec<u8> {
    serde_json::to_vec(complaints).expect("it is plain data")
}

#[test]
fn the_cache_is_bounded() {
    let (cache, program) = (new_cache(), Bytes::from(vec![0; 300_000]));
    (0..1000).for_each(|number| cache.insert(("", number.to_string()), Compiled::Program(program.clone())));
    assert!((50..=limits::CACHE_BYTES / program.len()).contains(&cache.len()), "{}", cache.len());
}
