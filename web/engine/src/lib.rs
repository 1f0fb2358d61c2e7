//! Between the core and the page's TypeScript. It is compiled for WebAssembly alone, as two programs.
//!
//! `bin/page` is small and loads first. `bin/worker.rs` has the font and the writers of files, and loads when needed.

pub mod job;
pub mod opening;
pub mod programs;
mod refusal;

pub use refusal::Refusal;

/// After a panic the browser tells the page only that the program has stopped, so the cause goes to the console.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
}
