//! From a student's source to a program for their browser, through the guards.

mod packing;
mod queue;

use std::sync::{Arc, Mutex};

use axum::body::Bytes;
use axum::http::StatusCode;
use quick_cache::Weighter;
use quick_cache::sync::Cache;
use sandbox::{Complaint, Failure, Forbidden, Program, Purpose, Sandbox, Trouble};
use serde_json::json;

pub use queue::Turn;

use crate::lesson::{Lesson, digest};
use crate::limits;
use crate::refusal::{Refusal, refuse};
use queue::Queue;

/// Each takes up to 200 MB, so this many stay under a gigabyte.
const MOST_AT_ONCE: usize = 4;

pub struct Compiler {
    sandbox: Sandbox,
    queue: Queue,
    cache: Cache<Key, Compiled, BySize>,
    /// Why nothing at all can be compiled, while that is so.
    outage: Mutex<Option<String>>,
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
    /// It fails if not even a trial program compiles.
    pub async fn new() -> toolchain::Result<Compiler> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Ok(Compiler {
            sandbox: Sandbox::new(Purpose::Browser).await?,
            queue: Queue::new(cores.min(MOST_AT_ONCE)),
            cache: new_cache(),
            outage: Mutex::default(),
        })
    }

    pub async fn compile(&self, lesson: Lesson, source: &str, turn: &mut Turn) -> Result<Compiled, Trouble> {
        let key = (lesson.file_name(), digest(source));
        if let Some(compiled) = self.cache.get(&key) {
            return Ok(compiled);
        }
        let compiled = match self.queue.run(turn, || self.sandbox.compile(lesson.file_name(), source)).await {
            Ok(program) => {
                self.outage.lock().expect("no holder panics").take();
                Compiled::Program(pack(program).await)
            }
            Err(Failure::Errors(complaints)) => Compiled::Broken(complaints.into()),
            Err(Failure::Forbidden(forbidden)) => Compiled::Broken([not_allowed(forbidden, source)].into()),
            Err(Failure::NotChecked(trouble)) => {
                self.tell_the_teacher(&trouble);
                return Err(trouble);
            }
        };
        self.cache.insert(key, compiled.clone());
        Ok(compiled)
    }

    pub fn outage(&self) -> Option<String> {
        self.outage.lock().expect("no holder panics").clone()
    }

    /// Only trouble that the trial program has too goes on the board, so no student's file can raise an alarm.
    fn tell_the_teacher(&self, trouble: &Trouble) {
        let mut outage = self.outage.lock().expect("no holder panics");
        if outage.is_none() {
            eprintln!("A file was not checked. {trouble}");
        }
        if matches!(trouble, Trouble::CompilerIsBroken(_) | Trouble::DiskIsFull) {
            *outage = Some(trouble.to_string());
        }
    }
}

async fn pack(Program { wasm, warnings }: Program) -> Bytes {
    let whole = packing::with_warnings(&wasm, &as_json(&warnings));
    tokio::task::spawn_blocking(move || packing::gzip(&whole)).await.expect("it does not panic")
}

fn not_allowed(Forbidden { what, bytes }: Forbidden, source: &str) -> Complaint {
    let message =
        format!("the classroom does not allow {what}, as it could read from the teacher's computer");
    Complaint::refusing(source.trim_start_matches('\u{feff}'), bytes, message)
}

/// The compiler's own words may name the teacher's folders, so a student gets none of them.
pub fn refusal_for_a_student(trouble: Trouble) -> Refusal {
    let cause = match trouble {
        Trouble::TooSlow => {
            "Compiling took more than the limit of 20 seconds. Press Run again. If this happens again, look for a \
             constant or a macro that never ends, or ask your teacher."
        }
        Trouble::Unexplained(_) => {
            "The compiler could not finish, and found no error in your code. Press Run again. If this happens \
             again, ask your teacher."
        }
        Trouble::CompilerIsBroken(_) => {
            "The compiler on the teacher's computer is not working. This is not your fault. Tell your teacher."
        }
        Trouble::DiskIsFull => "The disk of the teacher's computer is full. Tell your teacher.",
    };
    not_checked(&trouble, format!("Your program was not checked. {cause}"))
}

pub fn refusal_for_the_teacher(trouble: Trouble) -> Refusal {
    not_checked(&trouble, trouble.to_string())
}

fn not_checked(trouble: &Trouble, sentence: String) -> Refusal {
    let status = match trouble {
        Trouble::DiskIsFull => StatusCode::INSUFFICIENT_STORAGE,
        _ => StatusCode::SERVICE_UNAVAILABLE,
    };
    refuse(status, sentence).with(json!({ "notChecked": true }))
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
