//! The lesson that the teacher has last sent the class to. A device goes there once, also if it comes late.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use serde::Serialize;

use crate::class::secrets::random_token;
use crate::lesson::Lesson;

/// Students who open the page for their homework must find their own last lesson.
const FORGOTTEN_AFTER: Duration = Duration::from_secs(45 * 60);

#[derive(Clone, Serialize)]
pub struct Destination {
    /// The id differs each time, so the teacher can send the class to the same lesson again.
    id: String,
    lesson: Lesson,
    #[serde(skip)]
    sent_at: Instant,
}

#[derive(Default)]
pub struct LastDestination(Mutex<Option<Destination>>);

impl LastDestination {
    pub fn set(&self, lesson: Lesson) {
        *self.0.lock().unwrap() = Some(Destination { id: random_token(), lesson, sent_at: Instant::now() });
    }

    pub fn get(&self) -> Option<Destination> {
        self.0.lock().unwrap().clone().filter(|destination| destination.sent_at.elapsed() < FORGOTTEN_AFTER)
    }
}
