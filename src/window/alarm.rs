use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use nannou::app::Proxy;

/// Wakes nannou's loop, which otherwise sleeps until the user does something.
pub struct Alarm {
    proxy: Proxy,
    delays: Sender<Duration>,
}

impl Alarm {
    pub fn new(proxy: Proxy) -> Alarm {
        let ((delays, asked), bell) = (mpsc::channel(), proxy.clone());
        thread::spawn(move || {
            let mut delay = Duration::MAX;
            loop {
                delay = match asked.recv_timeout(delay) {
                    Ok(next) => next,
                    Err(RecvTimeoutError::Timeout) if bell.wakeup().is_ok() => Duration::MAX,
                    Err(_) => return,
                };
            }
        });
        Alarm { proxy, delays }
    }

    /// Replaces any alarm that was set before. Either call fails only while the window is closing.
    pub fn ring_after(&self, delay: Duration) {
        if delay.is_zero() {
            self.proxy.wakeup().ok();
        } else {
            self.delays.send(delay).ok();
        }
    }
}
