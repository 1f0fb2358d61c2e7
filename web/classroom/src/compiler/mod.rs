//! From a student's source to a program for their browser, through the guards.

// The table is all that the server needs of the library, which would take minutes to build for it.
#[path = "../../../../src/course/advice.rs"]
mod advice;
mod complaint;
mod confined;
mod packing;
mod queue;
mod rustc;
mod screening;

use std::io;
use std::sync::Arc;

use axum::body::Bytes;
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
                let whole = packing::with_warnings(&program, &as_json(&complaints));
                Compiled::Program(tokio::task::spawn_blocking(move || packing::gzipped(&whole)).await??)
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

fn as_json(complaints: &[Complaint]) -> Vec<u8> {
    serde_json::to_vec(complaints).expect("it is plain data")
}

#[test]
fn the_cache_is_bounded() {
    let (cache, program) = (new_cache(), Bytes::from(vec![0; 300_000]));
    (0..1000).for_each(|number| cache.insert(("", number.to_string()), Compiled::Program(program.clone())));
    assert!((50..=limits::CACHE_BYTES / program.len()).contains(&cache.len()), "{}", cache.len());
}
