//! The footer is the line under a printed maze. It has everything that decides the maze, so it opens like a link.
//!
//! ```text
//!   Easy · 12 cols × 12 rows · backtracker · top-bottom · loops 20% · seed friday-2
//! ```

mod outline;
mod parser;
mod reading;
mod words;
mod writing;

pub use reading::{LINE_CONTINUATION, read, remark_on_seed};
pub use writing::{write, write_with_level};
