//! Connects the core to the page's TypeScript. It is compiled only for WebAssembly, as two programs.
//!
//! `bin/page` is small and loads first. `bin/worker.rs` has the font and the file formats, and loads when it is needed.

mod error;
pub mod job;
pub mod opening;
pub mod programs;
pub mod queries;

pub use error::PageError;

/// After a panic the browser tells the page only that the program has stopped, so the cause goes to the console.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
