//! Asks for the next frame. Without this, nannou's loop would sleep until the user does something.

use std::time::{Duration, Instant};

use nannou::app::Proxy;

/// Input that arrives during a sleep has to wait, so no sleep is longer than this.
const MAX_SLEEP: Duration = Duration::from_millis(50);

/// The timer wakes the loop at once, and then sleeps on the loop's own thread until the frame is due.
///
/// This needs no second thread, which would have to wait for the lock of `waker.rs` in every frame.
pub struct WakeTimer {
    proxy: Proxy,
    due: Option<Instant>,
}

impl WakeTimer {
    pub fn new(proxy: Proxy) -> WakeTimer {
        WakeTimer { proxy, due: None }
    }

    /// egui asks for a delay of `Duration::MAX` when it needs no more frames.
    pub fn wake_after(&mut self, delay: Duration) {
        self.due = None;
        // `wakeup` fails only while the window is closing.
        if delay != Duration::MAX && self.proxy.wakeup().is_ok() {
            self.due = Some(Instant::now() + delay.min(MAX_SLEEP));
        }
    }

    /// The next frame will not wait.
    pub fn cancel(&mut self) {
        self.due = None;
    }

    pub fn wait(&mut self) {
        if let Some(due) = self.due.take() {
            std::thread::sleep(due.saturating_duration_since(Instant::now()));
        }
    }
}
