//! Carries mazes, pictures and fonts between files on the disk and the core, which knows only bytes.

pub mod opening;
pub mod outline_file;
pub mod saving;
