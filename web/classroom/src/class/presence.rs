//! Knows whether a student has the class's page open at the moment. This is never saved.

use std::sync::Mutex;
use std::time::{Duration, Instant};

/// A page in view asks for news every second, and a page in the background every ten.
const GONE_AFTER: Duration = Duration::from_secs(25);

#[derive(Default)]
pub struct Presence {
    last_request: Mutex<Option<Instant>>,
}

impl Presence {
    pub fn note_request(&self) {
        *self.last_request.lock().unwrap() = Some(Instant::now());
    }

    pub fn note_leaving(&self) {
        *self.last_request.lock().unwrap() = None;
    }

    pub fn is_here(&self) -> bool {
        self.last_request.lock().unwrap().is_some_and(|time| time.elapsed() < GONE_AFTER)
    }
}
