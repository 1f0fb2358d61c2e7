//! The few small things that every other folder uses.

pub mod error;
pub mod failure;
pub mod geometry;
pub mod guard;
pub mod number;
pub mod progress;
pub mod source;
pub mod table;
pub mod words;
