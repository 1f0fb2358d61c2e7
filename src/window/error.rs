//! Why no window can open. nannou, winit and wgpu report that only by a panic, but a student should get a sentence.

use std::cell::Cell;
use std::panic;

use super::backend;

#[derive(Clone, Copy)]
pub enum WindowError {
    NoDisplay,
    NoAdapter,
    DriverFailed,
}

impl WindowError {
    /// Says what is wrong, and how to fix it.
    pub fn message(self) -> String {
        let fix = if backend::from_environment().is_some() {
            "Unset WGPU_BACKEND, so that every graphics system is tried"
        } else if cfg!(target_os = "linux") {
            "Install or update the graphics driver, such as mesa-vulkan-drivers"
        } else {
            "Install or update the graphics driver"
        };
        match self {
            WindowError::NoDisplay => {
                "there is no display. Run this on a desktop, or connect with ssh -X".into()
            }
            WindowError::NoAdapter => format!("there is no graphics adapter that works. {fix}"),
            WindowError::DriverFailed => format!("the graphics driver has failed. {fix}"),
        }
    }
}

thread_local! {
    /// What a panic on the window's thread would mean at this moment. `None` means a bug in this program.
    static CAUSE_OF_PANIC: Cell<Option<WindowError>> = const { Cell::new(None) };
}

/// After this call, a panic with a known cause prints nothing.
pub fn install_panic_hook() {
    let previous_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if CAUSE_OF_PANIC.get().is_some() {
            return;
        }
        let is_in_wgpu = panic.location().is_some_and(|location| location.file().contains("wgpu"));
        if is_in_wgpu {
            CAUSE_OF_PANIC.set(Some(WindowError::DriverFailed));
        } else {
            previous_hook(panic);
        }
    }));
}

pub fn treat_panics_as(error: Option<WindowError>) {
    CAUSE_OF_PANIC.set(error);
}

pub fn take_cause_of_panic() -> Option<WindowError> {
    CAUSE_OF_PANIC.take()
}

pub fn has_no_display() -> bool {
    let variables = ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"];
    cfg!(target_os = "linux") && variables.iter().all(|name| std::env::var_os(name).is_none())
}
