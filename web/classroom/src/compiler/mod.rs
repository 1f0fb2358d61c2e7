//! Compiles a student's source to a program for their browser, with a cache and a queue in front of the sandbox.

pub mod packing;
mod queue;

use std::sync::{Arc, Mutex};

use axum::body::Bytes;
use quick_cache::Weighter;
use quick_cache::sync::Cache;
use sandbox::{CompileError, CompilerMessage, CompilerProblem, Forbidden, Program, Purpose, Sandbox};

pub use queue::CompileSlot;

use crate::digest::digest;
use crate::lesson::Lesson;
use crate::limits;
use queue::Queue;

/// A compile needs up to 200 MB of memory, so this many stay under a gigabyte.
const MAX_FAST_COMPILES: usize = 4;
/// The cache uses this number only to decide how much memory to reserve.
const EXPECTED_CACHE_ENTRIES: usize = 100;
/// Even an empty entry of the cache needs memory for its key.
const BYTES_PER_CACHE_ENTRY: u64 = 1024;

pub struct Compiler {
    sandbox: Sandbox,
    queue: Queue,
    cache: Cache<CacheKey, Compiled, BySize>,
    /// While nothing at all can be compiled, this says why.
    outage: Mutex<Option<String>>,
}

#[derive(Clone)]
pub enum Compiled {
    /// The program is WebAssembly, compressed with gzip.
    Program(Bytes),
    /// The first item is an error. Later ones may be warnings.
    Errors(Arc<[CompilerMessage]>),
}

#[derive(PartialEq, Eq, Hash)]
struct CacheKey {
    file_name: &'static str,
    source_digest: String,
}

/// This makes the cache count bytes, and not entries.
#[derive(Clone)]
struct BySize;

impl Weighter<CacheKey, Compiled> for BySize {
    fn weight(&self, _: &CacheKey, compiled: &Compiled) -> u64 {
        let bytes = match compiled {
            Compiled::Program(program) => program.len(),
            Compiled::Errors(errors) => to_json(errors).len(),
        };
        BYTES_PER_CACHE_ENTRY + bytes as u64
    }
}

impl Compiler {
    /// Fails if the sandbox cannot compile its trial program.
    pub async fn new() -> toolchain::Result<Compiler> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Ok(Compiler {
            sandbox: Sandbox::new(Purpose::Browser).await?,
            queue: Queue::new(cores.min(MAX_FAST_COMPILES)),
            cache: new_cache(),
            outage: Mutex::default(),
        })
    }

    /// An `Err` means that the source could not be checked. Errors in the source are `Ok(Compiled::Errors(…))`.
    pub async fn compile(
        &self,
        lesson: &Lesson,
        source: &str,
        slot: &mut CompileSlot,
    ) -> Result<Compiled, CompilerProblem> {
        let file_name = lesson.file_name();
        let key = CacheKey { file_name, source_digest: digest(source) };
        if let Some(compiled) = self.cache.get(&key) {
            return Ok(compiled);
        }
        let compiled = match self.queue.run(slot, || self.sandbox.compile(file_name, source)).await {
            Ok(program) => {
                *self.outage.lock().unwrap() = None;
                Compiled::Program(pack(program).await)
            }
            Err(CompileError::Errors(errors)) => Compiled::Errors(errors.into()),
            Err(CompileError::Forbidden(forbidden)) => {
                Compiled::Errors([not_allowed_error(forbidden, source)].into())
            }
            Err(CompileError::NotChecked(problem)) => {
                self.report_to_teacher(&problem);
                return Err(problem);
            }
        };
        self.cache.insert(key, compiled.clone());
        Ok(compiled)
    }

    pub fn outage(&self) -> Option<String> {
        self.outage.lock().unwrap().clone()
    }

    /// The board shows only problems that the trial program has too, so that no student's file can raise an alarm.
    fn report_to_teacher(&self, problem: &CompilerProblem) {
        let mut outage = self.outage.lock().unwrap();
        if outage.is_none() {
            eprintln!("A file was not checked. {problem}");
        }
        if matches!(problem, CompilerProblem::CompilerIsBroken(_) | CompilerProblem::DiskIsFull) {
            *outage = Some(problem.to_string());
        }
    }
}

async fn pack(program: Program) -> Bytes {
    let mut wasm = program.wasm;
    packing::append_warnings(&mut wasm, &to_json(&program.warnings));
    tokio::task::spawn_blocking(move || packing::gzip(&wasm)).await.expect("compressing does not panic")
}

fn not_allowed_error(forbidden: Forbidden, source: &str) -> CompilerMessage {
    let Forbidden { what, bytes } = forbidden;
    let message =
        format!("the classroom does not allow {what}, as it could read from the teacher's computer");
    // The sandbox counts its positions from after the byte order mark.
    CompilerMessage::error_at(source.trim_start_matches('\u{feff}'), bytes, message)
}

fn new_cache() -> Cache<CacheKey, Compiled, BySize> {
    Cache::with_weighter(EXPECTED_CACHE_ENTRIES, limits::MAX_CACHE_BYTES as u64, BySize)
}

fn to_json(errors: &[CompilerMessage]) -> Vec<u8> {
    serde_json::to_vec(errors).expect("plain data can always be written as JSON")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cache_is_bounded() {
        let cache = new_cache();
        let program = Bytes::from(vec![0; 300_000]);
        for number in 0..1000 {
            let key = CacheKey { file_name: "", source_digest: number.to_string() };
            cache.insert(key, Compiled::Program(program.clone()));
        }
        let max_entries = limits::MAX_CACHE_BYTES / program.len();
        assert!((50..=max_entries).contains(&cache.len()), "{}", cache.len());
    }
}
