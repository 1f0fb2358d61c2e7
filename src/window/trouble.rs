//! Why no window can open. nannou, winit and wgpu say so only by a panic, and a student should get a sentence.

use std::cell::Cell;
use std::panic;

use super::graphics;

#[derive(Clone, Copy)]
pub enum Trouble {
    NoDisplay,
    NoAdapter,
    DriverFailed,
}

thread_local! {
    /// What a panic on the window's thread would mean now. With none, it is a bug of ours.
    static MEANING: Cell<Option<Trouble>> = const { Cell::new(None) };
}

/// From now on, a panic that has a meaning prints nothing.
pub fn hush_panics() {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if MEANING.get().is_none() && panic.location().is_some_and(|place| place.file().contains("wgpu")) {
            MEANING.set(Some(Trouble::DriverFailed));
        }
        if MEANING.get().is_none() {
            usual(panic);
        }
    }));
}

pub fn a_panic_means(trouble: Option<Trouble>) {
    MEANING.set(trouble);
}

pub fn of_the_last_panic() -> Option<Trouble> {
    MEANING.take()
}

pub fn is_without_display() -> bool {
    cfg!(target_os = "linux")
        && ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
            .iter()
            .all(|name| std::env::var_os(name).is_none())
}

impl Trouble {
    pub fn cause_and_cure(self) -> String {
        let cure = match graphics::asked_for() {
            Some(_) => "Unset WGPU_BACKEND, so that every graphics system is tried",
            None if cfg!(target_os = "linux") => {
                "Install or update the graphics driver, such as mesa-vulkan-drivers"
            }
            None => "Install or update the graphics driver",
        };
        match self {
            Trouble::NoDisplay => "there is no display. Run this on a desktop, or connect with ssh -X".into(),
            Trouble::NoAdapter => format!("there is no graphics adapter that works. {cure}"),
            Trouble::DriverFailed => format!("the graphics driver has failed. {cure}"),
        }
    }
}
