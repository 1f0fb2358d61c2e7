//! Throws away the whole process's output for a while.

use std::io::{self, Write};
use std::sync::{Arc, Mutex, PoisonError, Weak};

use gag::Gag;

/// The window and a GIF's thread may both want silence. They share it, and it ends when both are done.
static CURRENT: Mutex<Weak<Gags>> = Mutex::new(Weak::new());

/// The output comes back when this is dropped.
pub struct Silence {
    _shared: Arc<Gags>,
}

/// If a stream cannot be redirected, it only shows some lines twice.
struct Gags {
    _streams: [Option<Gag>; 2],
}

impl Silence {
    pub fn begin() -> Silence {
        let mut current = CURRENT.lock().unwrap_or_else(PoisonError::into_inner);
        let shared = current.upgrade().unwrap_or_else(|| {
            io::stdout().flush().ok();
            Arc::new(Gags { _streams: [Gag::stdout().ok(), Gag::stderr().ok()] })
        });
        *current = Arc::downgrade(&shared);
        Silence { _shared: shared }
    }
}

impl Drop for Gags {
    /// Rust holds back an unfinished line, which would otherwise come out later.
    fn drop(&mut self) {
        io::stdout().flush().ok();
    }
}
