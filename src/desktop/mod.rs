//! All that needs an operating system: files, threads, processes, the clock, the terminal and the window.
//!
//! Every other folder is the core, which needs none of these, and compiles for the web too.

pub mod cli;
mod file;
mod interrupt;
mod job;
pub mod launch;
pub mod opening;
pub mod outline_file;
mod running_sketch;
mod saving;
pub mod student_thread;
pub mod supervisor;
#[cfg(feature = "window")]
mod window;
pub mod workshop;
