use std::time::{Duration, Instant};

use nannou::app::Proxy;

/// Input that comes during a nap waits for its end.
const LONGEST_NAP: Duration = Duration::from_millis(50);

/// Wakes nannou's loop, which otherwise sleeps until the user does something.
///
/// It naps on the loop's own thread. Called from any other, nannou's `wakeup` has a race after which it never
/// works again.
pub struct Alarm {
    proxy: Proxy,
    due: Option<Instant>,
}

impl Alarm {
    pub fn new(proxy: Proxy) -> Alarm {
        Alarm { proxy, due: None }
    }

    /// egui asks for `Duration::MAX` when it needs no more frames.
    pub fn ring_after(&mut self, delay: Duration) {
        // Waking fails only while the window is closing.
        let is_set = delay != Duration::MAX && self.proxy.wakeup().is_ok();
        self.due = is_set.then(|| Instant::now() + delay.min(LONGEST_NAP));
    }

    pub fn ring_now(&mut self) {
        self.due = None;
    }

    pub fn wait(&mut self) {
        if let Some(due) = self.due.take() {
            std::thread::sleep(due.saturating_duration_since(Instant::now()));
        }
    }
}
