//! The trace sheet and the carving sheet. Each is a problem as in an exam: a rule, a lettered maze, and a table.

mod carving;
mod letters;
mod pictures;
mod search;
mod sheet;
mod table;

pub use carving::carving;
pub use search::search;
