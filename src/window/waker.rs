//! Lets another thread wake nannou's loop, which sleeps while nothing moves.
//!
//! nannou's `wakeup` sends an event and then sets a flag, which the loop clears when it gets that event. If the loop
//! is quicker than the other thread, the flag stays set, and `wakeup` never works again. So the loop holds a lock
//! whenever it is awake, and the other thread holds the same lock while it calls `wakeup`.

use std::sync::{Mutex, MutexGuard, PoisonError};

use nannou::app::Proxy;
use nannou::event::{LoopEvent, Update};
use nannou::winit::event::Event;

static AWAKE: Mutex<()> = Mutex::new(());

/// The only events of the loop that matter here.
pub enum Turn {
    Begins,
    Ends,
    Other,
}

impl From<Update> for Turn {
    fn from(_: Update) -> Turn {
        Turn::Other
    }
}

impl LoopEvent for Turn {
    fn from_winit_event<T>(event: &Event<T>, _: &nannou::App) -> Option<Turn> {
        match event {
            Event::NewEvents(_) => Some(Turn::Begins),
            Event::RedrawEventsCleared => Some(Turn::Ends),
            _ => None,
        }
    }
}

/// The loop's end of the lock.
#[derive(Default)]
pub struct LoopLock(Option<MutexGuard<'static, ()>>);

impl LoopLock {
    pub fn handle(&mut self, turn: Turn) {
        match turn {
            Turn::Begins if self.0.is_none() => self.0 = Some(lock()),
            Turn::Ends => self.0 = None,
            Turn::Begins | Turn::Other => {}
        }
    }
}

fn lock() -> MutexGuard<'static, ()> {
    AWAKE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Returns a function that any thread can call to ask for a frame.
pub fn waker(proxy: Proxy) -> impl Fn() + Send {
    move || {
        let _loop_is_asleep = lock();
        // This fails only while the window is closing.
        proxy.wakeup().ok();
    }
}
